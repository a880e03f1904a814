/* Repeated keys are found by sorting, so that a long file is checked quickly.
 */
#include "files/ini/schema.h"

#include <strings.h>

/* An entry, and what makes its key the same as another's. */
typedef struct {
    const Line *line;
    int scope; /* a titled section's index, or below 0 for all of one name */
} Keyed;

typedef LIST(Keyed) KeyedLines;

static const SectionSchema *find_schema(const SectionSchema *schema,
                                        const char *name)
{
    for (; schema->name; schema++)
        if (!strcasecmp(schema->name, name))
            return schema;
    return NULL;
}

static void check_section(const Document *document, const Section *section,
                          const SectionSchema *schema, Diagnostics *faults)
{
    const SectionSchema *known = find_schema(schema, section->name);
    Position position = document_section_position(document, section);
    NearMiss miss = {.typed = section->name};

    if (known) {
        if (!known->titled && *section->argument)
            diagnostics_warn(faults, position,
                             "[%s] takes no title, so '%s' is ignored",
                             known->name, excerpt(section->argument).chars);
        return;
    }
    for (; schema->name; schema++)
        near_miss_offer(&miss, schema->name);
    diagnostics_warn(faults, position, "unknown section [%s]%s",
                     excerpt(section->name).chars,
                     near_miss_advice(&miss).chars);
}

void schema_report_repeat(const Line *line, int first_line, Diagnostics *faults)
{
    diagnostics_error(faults, line_position(line, line->start),
                      "'%s' is repeated: it was already given on line %d",
                      excerpt(line->key).chars, first_line);
}

static int by_key(const void *first, const void *second)
{
    const Keyed *a = first, *b = second;
    int order = a->scope != b->scope ? a->scope - b->scope
                                     : strcasecmp(a->line->key, b->line->key);
    return order ? order : a->line->number - b->line->number;
}

static void check_repeats(KeyedLines *entries, Diagnostics *faults)
{
    LIST_SORT(*entries, by_key);
    for (int i = 1; i < entries->count; i++) {
        const Keyed *before = &entries->items[i - 1];
        const Keyed *entry = &entries->items[i];
        if (before->scope == entry->scope &&
            !strcasecmp(before->line->key, entry->line->key))
            schema_report_repeat(entry->line, before->line->number, faults);
    }
}

/* Returns whether the line is an entry that must not be repeated. */
static bool check_line(const Line *line, const SectionSchema *known,
                       Diagnostics *faults)
{
    Position position = line_position(line, line->start);

    if (!line->key) {
        /* A map may be a bare picture. */
        if (strcmp(known->name, "map") != 0)
            diagnostics_error(faults, position,
                              "expected 'key = value', not '%s'",
                              excerpt(line->text + line->start).chars);
        return false;
    }
    if (!known->keys)
        return false;
    if (words_find(known->keys, line->key) < 0)
        diagnostics_warn(faults, position, "unknown key '%s' in [%s]%s",
                         excerpt(line->key).chars, known->name,
                         words_advice(known->keys, line->key).chars);
    return !known->repeatable || words_find(known->repeatable, line->key) < 0;
}

void schema_check(const Document *document, const SectionSchema *schema,
                  Diagnostics *faults)
{
    KeyedLines entries = {0};

    LIST_EACH (const Section, section, document->sections)
        check_section(document, section, schema, faults);
    LIST_EACH (const Line, line, document->lines) {
        if (line->kind != LINE_ENTRY && line->kind != LINE_BARE)
            continue;
        if (line->section < 0) {
            diagnostics_warn(
                faults, line_position(line, line->start),
                "'%s' comes before any section, such as [%s], and is ignored",
                excerpt(line->text + line->start).chars, schema->name);
            continue;
        }
        const SectionSchema *known =
            find_schema(schema, document->sections.items[line->section].name);
        if (known && check_line(line, known, faults))
            LIST_PUSH(entries, (Keyed){line, known->titled
                                                 ? line->section
                                                 : -1 - (int)(known - schema)});
    }
    check_repeats(&entries, faults);
    free(entries.items);
}

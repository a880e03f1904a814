#include "files/outline.h"

#include <strings.h>

/* An entry, and what makes its key the same as another's. */
typedef struct {
    const Line *line;
    int scope;
} Keyed;

typedef LIST(Keyed) KeyedLines;

static const SectionOutline *find_outline(const SectionOutline *outline,
                                          const char *name)
{
    for (; outline->name; outline++)
        if (!strcasecmp(outline->name, name))
            return outline;
    return NULL;
}

static void check_section(const Document *document, const Section *section,
                          const SectionOutline *outline, Faults *faults)
{
    const SectionOutline *known = find_outline(outline, section->name);
    Position position = document_section_position(document, section);
    NearMiss miss = {.typed = section->name};

    if (known) {
        if (!known->titled && *section->argument)
            faults_warn(faults, position,
                        "[%s] takes no title, so '%s' is ignored", known->name,
                        excerpt(section->argument).chars);
        return;
    }
    for (; outline->name; outline++)
        near_miss_offer(&miss, outline->name);
    faults_warn(faults, position, "unknown section [%s]%s",
                excerpt(section->name).chars, near_miss_advice(&miss).chars);
}

void outline_report_repeat(const Line *line, int first_line, Faults *faults)
{
    faults_error(faults, line_position(line, line->start),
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

static void check_repeats(KeyedLines *entries, Faults *faults)
{
    if (!entries->count)
        return;
    qsort(entries->items, entries->count, sizeof(Keyed), by_key);
    for (int i = 1; i < entries->count; i++) {
        const Keyed *before = &entries->items[i - 1],
                    *entry = &entries->items[i];
        if (before->scope == entry->scope &&
            !strcasecmp(before->line->key, entry->line->key))
            outline_report_repeat(entry->line, before->line->number, faults);
    }
}

/* Returns whether the line is an entry that must not be repeated. */
static bool check_line(const Line *line, const SectionOutline *known,
                       Faults *faults)
{
    Position position = line_position(line, line->start);

    if (!line->key) {
        /* A map may be a bare picture. */
        if (strcmp(known->name, "map") != 0)
            faults_error(faults, position, "expected 'key = value', not '%s'",
                         excerpt(line->text + line->start).chars);
        return false;
    }
    if (!known->keys)
        return false;
    if (words_find(known->keys, line->key) < 0)
        faults_warn(faults, position, "unknown key '%s' in [%s]%s",
                    excerpt(line->key).chars, known->name,
                    words_advice(known->keys, line->key).chars);
    return !known->repeatable || strcasecmp(known->repeatable, line->key) != 0;
}

void outline_check(const Document *document, const SectionOutline *outline,
                   Faults *faults)
{
    KeyedLines entries = {0};

    LIST_EACH (const Section, section, document->sections)
        check_section(document, section, outline, faults);
    LIST_EACH (const Line, line, document->lines) {
        if (line->kind != LINE_ENTRY && line->kind != LINE_BARE)
            continue;
        if (line->section < 0) {
            faults_warn(
                faults, line_position(line, line->start),
                "'%s' comes before any section, such as [%s], and is ignored",
                excerpt(line->text + line->start).chars, outline->name);
            continue;
        }
        const SectionOutline *known =
            find_outline(outline, document->sections.items[line->section].name);
        if (known && check_line(line, known, faults))
            LIST_PUSH(entries,
                      (Keyed){line, known->titled
                                        ? line->section
                                        : -1 - (int)(known - outline)});
    }
    check_repeats(&entries, faults);
    free(entries.items);
}

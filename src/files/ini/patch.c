/* A patch notes what is to become of each line, and which sections are to be
 * added. The document itself is never changed, so its lines stay valid. */
#include "files/ini/patch.h"

#include <strings.h>

typedef struct {
    char *key, *value; /* NULL where they stay */
    Span span;         /* of the old value, with its quotes */
    bool dropped;
    Text before, after; /* whole lines, each ending in \n */
} Change;

typedef struct {
    char *name;
    Text lines;
} NewSection;

struct Patch {
    const Document *document;
    Change *changes;
    LIST(NewSection) sections;
};

Patch *patch_new(const Document *document)
{
    Patch *patch = xcalloc(1, sizeof *patch);

    patch->document = document;
    patch->changes = xcalloc(document->lines.count, sizeof(Change));
    return patch;
}

static Change *change_of(Patch *patch, const Line *line)
{
    return &patch->changes[line->number - 1];
}

void patch_set_value(Patch *patch, const Line *line, ValueStyle style,
                     const char *value)
{
    Change *change = change_of(patch, line);
    Span span = value_span(line, style);

    change->span = span_with_quotes(span);
    /* After an empty value, keep a space on either side. */
    bool empty = change->span.start == change->span.end;
    string_replace(&change->value,
                   xformat("%s%s%s",
                           empty && span.start == line->value_at ? " " : "",
                           value, empty && line->text[span.end] ? " " : ""));
}

void patch_set_key(Patch *patch, const Line *line, const char *key)
{
    string_replace(&change_of(patch, line)->key, xstrdup(key));
}

void patch_drop(Patch *patch, const Line *line)
{
    change_of(patch, line)->dropped = true;
}

void patch_add_after(Patch *patch, const Line *line, const char *text)
{
    text_printf(&change_of(patch, line)->after, "%.*s%s\n",
                line->kind == LINE_SECTION ? 0 : line->start, line->text, text);
}

void patch_drop_section(Patch *patch, const Section *section)
{
    const Document *document = patch->document;

    LIST_EACH (const Line, line, document->lines)
        if (line->section == section - document->sections.items &&
            line->kind != LINE_COMMENT)
            patch_drop(patch, line);
}

void patch_add_section(Patch *patch, const char *name)
{
    NewSection added = {.name = xstrdup(name)};

    text_printf(&added.lines, "[%s]\n", name);
    LIST_PUSH(patch->sections, added);
}

static NewSection *added_section(Patch *patch, const char *name)
{
    for (int i = patch->sections.count - 1; i >= 0; i--)
        if (!strcasecmp(patch->sections.items[i].name, name))
            return &patch->sections.items[i];
    return NULL;
}

static const Section *old_section(Patch *patch, const char *name)
{
    size_t length = strcspn(name, " ");

    LIST_EACH (const Section, section, patch->document->sections)
        if (strlen(section->name) == length &&
            !strncasecmp(section->name, name, length) &&
            (!name[length] || !strcmp(section->argument, name + length + 1)))
            return added_section(patch, name) ? NULL : section;
    return NULL;
}

static const Line *last_line(const Document *document, const Section *section)
{
    const Line *last = &document->lines.items[section->line - 1];

    for (const Line *line = last;
         line < document->lines.items + document->lines.count &&
         line->section == last->section;
         line++)
        if (line->key)
            last = line;
    return last;
}

void patch_add(Patch *patch, const char *section, const char *text)
{
    const Section *old = old_section(patch, section);

    if (old) {
        patch_add_after(patch, last_line(patch->document, old), text);
        return;
    }
    if (!added_section(patch, section))
        patch_add_section(patch, section);
    text_printf(&added_section(patch, section)->lines, "%s\n", text);
}

void patch_put_in(Patch *patch, const Section *section, const char *key,
                  ValueStyle style, const char *value)
{
    const Document *document = patch->document;
    const Line *found = NULL;

    LIST_EACH (const Line, line, document->lines) {
        /* A section with no title may come in several parts. */
        bool inside = *section->argument || !strcasecmp(section->name, "task")
                          ? line->section == section - document->sections.items
                          : document_line_is_in(document, line, section->name);
        if (inside && line->key && !strcasecmp(line->key, key))
            found = line;
    }
    if (found && value) {
        patch_set_value(patch, found, style, value);
    } else if (found) {
        patch_drop(patch, found);
    } else if (value) {
        char *text = xformat("%s = %s", key, value);
        patch_add_after(patch, last_line(document, section), text);
        free(text);
    }
}

void patch_put(Patch *patch, const char *section, const char *key,
               ValueStyle style, const char *value)
{
    const Section *old = old_section(patch, section);

    if (old) {
        patch_put_in(patch, old, key, style, value);
    } else if (value) {
        char *text = xformat("%s = %s", key, value);
        patch_add(patch, section, text);
        free(text);
    }
}

Square patch_find_origin(const void *old, Square old_size, const void *resized,
                         Square size, SquaresAlike *alike)
{
    enum { SAMPLES = 64 }; /* a side, so that a large map takes no longer */

    int wider = size.x - old_size.x;
    int taller = size.y - old_size.y;
    int most = -1;
    int stride = 1 + int_max(old_size.x, old_size.y) / (SAMPLES + 1);
    Square best = {0, 0};

    EACH_SQUARE (shift, abs(wider) + 1, abs(taller) + 1) {
        Square origin = {shift.x * int_sign(wider), shift.y * int_sign(taller)};
        int count = 0;
        EACH_SQUARE (sample, old_size.x / stride, old_size.y / stride) {
            Square at = {sample.x * stride, sample.y * stride};
            Square moved = {at.x + origin.x, at.y + origin.y};
            if (square_within(moved, size.x, size.y) &&
                alike(old, at, resized, moved))
                count++;
        }
        if (count > most) {
            most = count;
            best = origin;
        }
    }
    return best;
}

/* A row that is not in the old picture is typed like its nearest neighbour. */
static void add_row(Patch *patch, const MapRows *old, int old_y,
                    const char *row)
{
    if (!old->height) {
        char *text = xformat("row = %s", row);
        patch_add(patch, "map", text);
        free(text);
        return;
    }
    const Row *like = &old->rows[old_y < 0 ? 0 : old->height - 1];
    Change *change = change_of(patch, like->line);
    text_printf(old_y < 0 ? &change->before : &change->after, "%.*s%s\n",
                span_with_quotes(like->span).start, like->line->text, row);
}

void patch_draw(Patch *patch, const MapRows *old, const char *symbols,
                int width, int height, Square origin)
{
    for (int y = 0; y < old->height; y++)
        if (y + origin.y < 0 || y + origin.y >= height)
            patch_drop(patch, old->rows[y].line);
    for (int y = 0; y < height; y++) {
        char *row = xstrndup(symbols + (ptrdiff_t)y * width, width);
        int old_y = y - origin.y;
        if (old_y < 0 || old_y >= old->height)
            add_row(patch, old, old_y, row);
        else if (width != old->width ||
                 memcmp(row, old->symbols + (ptrdiff_t)old_y * width, width) !=
                     0)
            patch_set_value(patch, old->rows[old_y].line, VALUE_ROW, row);
        free(row);
    }
}

static void add_lines(Text *out, Text *lines, const char *ending)
{
    if (lines->length && out->length &&
        !strchr("\r\n", out->chars[out->length - 1]))
        text_add(out, ending);
    for (const char *at = text_string(lines); *at; at++) {
        if (*at == '\n')
            text_add(out, ending);
        else
            text_add_char(out, *at);
    }
    text_free(lines);
}

static void add_changed_line(Text *out, const Line *line, const Change *change)
{
    int at = 0;

    if (change->key) {
        text_printf(out, "%.*s%s", line->start, line->text, change->key);
        at = trim_blanks(line->text, line->value_at - 1);
    }
    if (change->value) {
        text_printf(out, "%.*s%s", change->span.start - at, line->text + at,
                    change->value);
        at = change->span.end;
    }
    text_printf(out, "%s%s", line->text + at, line->ending);
}

char *patch_finish(Patch *patch)
{
    const Document *document = patch->document;
    const char *ending =
        document->lines.count && *document->lines.items[0].ending
            ? document->lines.items[0].ending
            : "\n";
    Text out = {0};

    LIST_EACH (const Line, line, document->lines) {
        Change *change = change_of(patch, line);
        add_lines(&out, &change->before, ending);
        if (!change->dropped)
            add_changed_line(&out, line, change);
        add_lines(&out, &change->after, ending);
        free(change->key);
        free(change->value);
    }
    LIST_EACH (NewSection, added, patch->sections) {
        Text gap = {0};
        text_add(&gap, out.length ? "\n" : "");
        add_lines(&out, &gap, ending);
        add_lines(&out, &added->lines, ending);
        free(added->name);
    }
    char *revised = xformat("%s%s", document->has_bom ? "\xef\xbb\xbf" : "",
                            text_string(&out));
    text_free(&out);
    free(patch->sections.items);
    free(patch->changes);
    free(patch);
    return revised;
}

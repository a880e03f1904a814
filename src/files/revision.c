#include "files/revision.h"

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

struct Revision {
    const Document *document;
    Change *changes;
    LIST(NewSection) sections;
};

Revision *revision_new(const Document *document)
{
    Revision *revision = xcalloc(1, sizeof *revision);

    revision->document = document;
    revision->changes = xcalloc(document->lines.count, sizeof(Change));
    return revision;
}

static Change *change_of(Revision *revision, const Line *line)
{
    return &revision->changes[line->number - 1];
}

void revision_set_value(Revision *revision, const Line *line, ValueStyle style,
                        const char *value)
{
    Change *change = change_of(revision, line);
    Span span = value_span(line, style);

    change->span =
        (Span){span.start - span.quoted, span.end + span.quoted, false};
    /* After an empty value, keep a space on either side. */
    bool empty = change->span.start == change->span.end;
    string_replace(&change->value,
                   xformat("%s%s%s",
                           empty && span.start == line->value_at ? " " : "",
                           value, empty && line->text[span.end] ? " " : ""));
}

void revision_set_key(Revision *revision, const Line *line, const char *key)
{
    string_replace(&change_of(revision, line)->key, xstrdup(key));
}

void revision_drop(Revision *revision, const Line *line)
{
    change_of(revision, line)->dropped = true;
}

void revision_add_after(Revision *revision, const Line *line, const char *text)
{
    text_printf(&change_of(revision, line)->after, "%.*s%s\n",
                line->kind == LINE_SECTION ? 0 : line->start, line->text, text);
}

void revision_add(Revision *revision, const char *section, const char *text)
{
    const Line *last = NULL;

    LIST_EACH (const Line, line, revision->document->lines)
        if (line->kind != LINE_BLANK && line->kind != LINE_COMMENT &&
            document_line_is_in(revision->document, line, section))
            last = line;
    if (last) {
        revision_add_after(revision, last, text);
        return;
    }
    LIST_EACH (NewSection, added, revision->sections) {
        if (!strcasecmp(added->name, section)) {
            text_printf(&added->lines, "%s\n", text);
            return;
        }
    }
    NewSection added = {.name = xstrdup(section)};
    text_printf(&added.lines, "[%s]\n%s%s", section, text, *text ? "\n" : "");
    LIST_PUSH(revision->sections, added);
}

void revision_put(Revision *revision, const char *section, const char *key,
                  ValueStyle style, const char *value)
{
    const Line *line = document_entry(revision->document, section, key);

    if (line && value) {
        revision_set_value(revision, line, style, value);
    } else if (line) {
        revision_drop(revision, line);
    } else if (value) {
        char *text = xformat("%s = %s", key, value);
        revision_add(revision, section, text);
        free(text);
    }
}

/* A row that is not in the old picture is typed like its nearest neighbour. */
static void add_row(Revision *revision, const Picture *old, int old_y,
                    const char *row)
{
    if (!old->height) {
        char *text = xformat("row = %s", row);
        revision_add(revision, "map", text);
        free(text);
        return;
    }
    const Row *like = &old->rows[old_y < 0 ? 0 : old->height - 1];
    Change *change = change_of(revision, like->line);
    text_printf(old_y < 0 ? &change->before : &change->after, "%.*s%s\n",
                like->span.start - like->span.quoted, like->line->text, row);
}

void revision_draw(Revision *revision, const Picture *old, const char *symbols,
                   int width, int height, Square origin)
{
    for (int y = 0; y < old->height; y++)
        if (y + origin.y < 0 || y + origin.y >= height)
            revision_drop(revision, old->rows[y].line);
    for (int y = 0; y < height; y++) {
        char *row = xstrndup(symbols + (ptrdiff_t)y * width, width);
        int old_y = y - origin.y;
        if (old_y < 0 || old_y >= old->height)
            add_row(revision, old, old_y, row);
        else if (width != old->width ||
                 memcmp(row, old->symbols + (ptrdiff_t)old_y * width, width) !=
                     0)
            revision_set_value(revision, old->rows[old_y].line, VALUE_ROW, row);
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

char *revision_finish(Revision *revision)
{
    const Document *document = revision->document;
    const char *ending =
        document->lines.count && *document->lines.items[0].ending
            ? document->lines.items[0].ending
            : "\n";
    Text out = {0};

    LIST_EACH (const Line, line, document->lines) {
        Change *change = change_of(revision, line);
        add_lines(&out, &change->before, ending);
        if (!change->dropped)
            add_changed_line(&out, line, change);
        add_lines(&out, &change->after, ending);
        free(change->key);
        free(change->value);
    }
    LIST_EACH (NewSection, added, revision->sections) {
        Text gap = {0};
        text_add(&gap, out.length ? "\n" : "");
        add_lines(&out, &gap, ending);
        add_lines(&out, &added->lines, ending);
        free(added->name);
    }
    char *revised = xformat("%s%s", document->has_bom ? "\xef\xbb\xbf" : "",
                            text_string(&out));
    text_free(&out);
    free(revision->sections.items);
    free(revision->changes);
    free(revision);
    return revised;
}

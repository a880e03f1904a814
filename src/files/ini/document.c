/* inih tells entries from other lines and finds their keys, fed by a reader of
 * our own. Left alone it would cut long lines and section names, join indented
 * lines, pass over empty sections and give no line numbers. So the reader takes
 * the sections and comments, and each value stays in its line, where value.c
 * can tell a comment from a wall or from free text. */
#include "files/ini/document.h"

#include "base/disk.h"

#include <ini.h>
#include <stdio.h>
#include <strings.h>

typedef struct {
    Document *document;
    Diagnostics *faults;
    int next; /* the index of the line after the one that inih has */
} Reader;

static const char separators[] = "=:";
static const char bom[] = "\xef\xbb\xbf";
static const char no_break_space[] = "\xc2\xa0";

int skip_blanks(const char *text, int at)
{
    for (;;) {
        if (text[at] == ' ' || text[at] == '\t')
            at++;
        else if (!strncmp(text + at, no_break_space, 2))
            at += 2;
        else
            return at;
    }
}

int trim_blanks(const char *text, int length)
{
    for (;;) {
        if (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t'))
            length--;
        else if (length > 1 && !strncmp(text + length - 2, no_break_space, 2))
            length -= 2;
        else
            return length;
    }
}

Position line_position(const Line *line, int offset)
{
    return (Position){line->number, string_characters(line->text, offset) + 1};
}

static const char *line_ending(const char *end)
{
    if (end[0] == '\r')
        return end[1] == '\n' ? "\r\n" : "\r";
    return end[0] == '\n' ? "\n" : "";
}

static bool split_lines(Document *document, Diagnostics *faults)
{
    char *at = document->storage + (document->has_bom ? sizeof bom - 1 : 0);

    while (*at) {
        char *end = at + strcspn(at, "\r\n");
        const char *ending = line_ending(end);
        if (document->lines.count == DOCUMENT_MOST_LINES) {
            diagnostics_error(faults, WHOLE_FILE,
                              "the file is longer than the limit of %d lines",
                              DOCUMENT_MOST_LINES);
            return false;
        }
        *end = '\0';
        LIST_PUSH(document->lines, (Line){.text = at,
                                          .ending = ending,
                                          .number = document->lines.count + 1});
        at = end + strlen(ending);
    }
    return true;
}

const char *document_name_binary(const char *bytes)
{
    /* What people get from DROD and its forums, by how it begins. */
    static const char *const kinds[][2] = {
        {"PK\x03", "this is a zip archive: unpack it, and open what is inside"},
        {"PK\x05", "this is an empty zip archive"},
        {"7z\xbc\xaf",
         "this is a 7z archive: unpack it, and open what is inside"},
        {"Rar!\x1a",
         "this is a RAR archive: unpack it, and open what is inside"},
        {"\x87", "this is one of DROD's own files, not a room or a dungeon"},
        {"\x1f\x8b", "this file is compressed: unpack it or, if it is a DROD "
                     "hold, end its name in .hold"},
        {"\x89PNG", "this is a picture, not a room or a dungeon"},
        {"\xff\xd8\xff", "this is a picture, not a room or a dungeon"}};

    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (!strncmp(bytes, kinds[i][0], strlen(kinds[i][0])))
            return kinds[i][1];
    return NULL;
}

static void refuse_encoding(Document *document, size_t valid,
                            Diagnostics *faults)
{
    Position position = {1, 1};
    const char *advice = document_name_binary(document->storage);

    if (!advice)
        advice = "the file is not UTF-8 text (is it UTF-16 or Latin-1?); save "
                 "it as UTF-8";

    document->storage[valid] = '\0';
    if (split_lines(document, faults) && document->lines.count) {
        const Line *last = &document->lines.items[document->lines.count - 1];
        position = *last->ending ? (Position){last->number + 1, 1}
                                 : line_position(last, (int)strlen(last->text));
    }
    diagnostics_error(faults, position, "%s", advice);
}

/* Quotes let a chapter's title hold anything, even what looks like the end of
 * the line. Returns where its closing quote is, or 0 if it is not quoted. */
static int find_closing_quote(const char *text, int start)
{
    const char *last = NULL;

    if (text[start] != '"')
        return 0;
    for (const char *at = strstr(text + start + 1, "\"]"); at;
         at = strstr(at + 1, "\"]"))
        last = at;
    return last ? (int)(last - text) : 0;
}

static void read_section(Reader *reader, const Line *line)
{
    const char *text = line->text;
    int name = skip_blanks(text, line->start + 1);
    int close = name + (int)strcspn(text + name, "]");

    /* A chapter's title may hold brackets of its own. */
    for (int next = close;
         text[next] && !strchr(";#", text[skip_blanks(text, next + 1)]);) {
        next += 1 + (int)strcspn(text + next + 1, "]");
        if (text[next])
            close = next;
    }
    int name_end = name + (int)strcspn(text + name, " \t]");
    int argument = skip_blanks(text, name_end);
    int quote = find_closing_quote(text, argument);
    if (quote)
        close = quote + 1;
    if (!text[close])
        diagnostics_error(reader->faults, line_position(line, line->start),
                          "this section's name has no closing ']'");
    else if (!strchr(";#", text[skip_blanks(text, close + 1)]))
        diagnostics_error(reader->faults,
                          line_position(line, skip_blanks(text, close + 1)),
                          "a section's name must stand alone on its line");
    LIST_PUSH(
        reader->document->sections,
        (Section){
            xstrndup(text + name, name_end - name),
            quote ? xstrndup(text + argument + 1, quote - argument - 1)
                  : xstrndup(text + argument,
                             trim_blanks(text + argument, close - argument)),
            line->number});
}

/* A line is bare until inih finds a key in it. */
static void classify(Reader *reader, Line *line)
{
    line->start = skip_blanks(line->text, 0);
    line->value_at = line->start;
    char first = line->text[line->start];

    if (!first) {
        line->kind = LINE_BLANK;
    } else if (first == ';' || first == '#') {
        line->kind = LINE_COMMENT;
    } else if (first == '[') {
        line->kind = LINE_SECTION;
        read_section(reader, line);
    } else {
        line->kind = LINE_BARE;
    }
    line->section = reader->document->sections.count - 1;
}

/* Copies a line up to its comment. The dot keeps inih from reading anything
 * into the first byte. Where the buffer cuts the line short, a separator in the
 * rest must still be seen. */
static void copy_for_inih(char *buffer, int size, const char *text)
{
    enum { SPARE = 8 };

    int length = (int)strcspn(text, ";");
    const char *comment = memmem(text, length, " #", 2);

    if (comment)
        length = (int)(comment - text);
    int copied = int_min(length, size - SPARE);
    bool separator_is_cut =
        copied + (int)strcspn(text + copied, separators) < length;
    snprintf(buffer, size, ".%.*s%s", copied, text,
             separator_is_cut ? "=" : "");
}

static char *feed_inih(char *buffer, int size, void *user)
{
    Reader *reader = user;

    while (reader->next < reader->document->lines.count) {
        Line *line = &reader->document->lines.items[reader->next++];
        classify(reader, line);
        if (line->kind == LINE_BARE) {
            copy_for_inih(buffer, size, line->text + line->start);
            return buffer;
        }
    }
    return NULL;
}

static int take_entry(void *user, const char *section, const char *dotted_key,
                      const char *value)
{
    Reader *reader = user;
    Line *line = &reader->document->lines.items[reader->next - 1];
    const char *key = dotted_key + 1;

    (void)section;
    (void)value;
    line->kind = LINE_ENTRY;
    line->key = xstrndup(key, trim_blanks(key, (int)strlen(key)));
    line->value_at = (int)strcspn(line->text, separators) + 1;
    return true;
}

Document *document_parse(const char *bytes, size_t length, Diagnostics *faults)
{
    Document *document = xcalloc(1, sizeof *document);
    Reader reader = {document, faults, 0};

    document->storage = xcalloc(length + 1, 1);
    if (length)
        memcpy(document->storage, bytes, length);
    document->has_bom = !strncmp(document->storage, bom, sizeof bom - 1);
    size_t valid = string_valid_length(document->storage);
    if (valid < length)
        refuse_encoding(document, valid, faults);
    if (valid < length || !split_lines(document, faults)) {
        document_free(document);
        return NULL;
    }
    /* What inih calls an error is a bare line, which the schema judges. */
    ini_parse_stream(feed_inih, &reader, take_entry, &reader);
    return document;
}

Document *document_load(const char *path, Diagnostics *faults)
{
    Text bytes = {0};
    Document *document = NULL;

    if (string_has_suffix(path, ".zip"))
        diagnostics_error(faults, WHOLE_FILE, "%s",
                          document_name_binary("PK\x03"));
    else if (string_has_suffix(path, ".slb"))
        diagnostics_error(faults, WHOLE_FILE,
                          "this is a KeeperFX map: 'clew dig' opens it");
    else if (disk_read(path, DOCUMENT_MOST_BYTES, &bytes, faults))
        document = document_parse(text_string(&bytes), bytes.length, faults);
    text_free(&bytes);
    return document;
}

void document_free(Document *document)
{
    if (!document)
        return;
    LIST_EACH (Line, line, document->lines)
        free(line->key);
    LIST_EACH (Section, section, document->sections) {
        free(section->name);
        free(section->argument);
    }
    free(document->lines.items);
    free(document->sections.items);
    free(document->storage);
    free(document);
}

const Section *document_section(const Document *document, const char *name)
{
    LIST_EACH (const Section, section, document->sections)
        if (!strcasecmp(section->name, name))
            return section;
    return NULL;
}

bool document_line_is_in(const Document *document, const Line *line,
                         const char *section)
{
    return line->section >= 0 &&
           !strcasecmp(document->sections.items[line->section].name, section);
}

const Line *document_entry(const Document *document, const char *section,
                           const char *key)
{
    LIST_EACH (const Line, line, document->lines)
        if (line->key && !strcasecmp(line->key, key) &&
            document_line_is_in(document, line, section))
            return line;
    return NULL;
}

const Line *document_entry_in(const Document *document, const Section *section,
                              const char *key)
{
    for (const Line *line = &document->lines.items[section->line - 1];
         line < document->lines.items + document->lines.count &&
         line->section == section - document->sections.items;
         line++)
        if (line->key && !strcasecmp(line->key, key))
            return line;
    return NULL;
}

Position document_section_position(const Document *document,
                                   const Section *section)
{
    const Line *line = &document->lines.items[section->line - 1];
    return line_position(line, line->start);
}

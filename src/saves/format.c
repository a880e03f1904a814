/* Saves are INI files, which a person can read and mend. */
#include "saves/format.h"

#include "files/ini/schema.h"
#include "files/ini/value.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>

void save_clear(const SaveType *type, void *save)
{
    type->clear(save);
    memset(save, 0, type->size);
}

char *save_text(const SaveType *type, const void *save)
{
    Text text = {0};

    text_printf(&text, "[clew]\nversion = %d\n", type->version);
    type->write(&text, save);
    text_add(&text, "\n[end]\n");
    return text_take(&text);
}

/* Adds a string, with \xHH for each byte that is no UTF-8. */
static void add_as_utf8(Text *text, const char *string)
{
    while (*string) {
        size_t valid = string_valid_length(string);
        text_append(text, string, valid);
        string += valid;
        if (*string)
            text_printf(text, "\\x%02x", (unsigned char)*string++);
    }
}

void save_is_damaged(Diagnostics *faults)
{
    diagnostics_error(faults, WHOLE_FILE, "it is damaged");
}

static void check_frame(const SaveType *type, const Document *document,
                        Diagnostics *faults)
{
    int version =
        save_read_count(document_entry(document, "clew", "version"), faults);

    if (version > type->version)
        diagnostics_error(faults, WHOLE_FILE,
                          "it is from a newer version of clew");
    else if (!version || !document_section(document, "end"))
        save_is_damaged(faults);
}

bool save_parse(const SaveType *type, const char *bytes, size_t length,
                void *save, Diagnostics *faults)
{
    char *string = xstrndup(bytes, length);
    Text text = {0};

    /* Release 1.0 wrote paths raw. */
    add_as_utf8(&text, string);
    Document *document =
        document_parse(text_string(&text), text.length, faults);
    if (document)
        check_frame(type, document, faults);
    if (!faults->count)
        type->read(document, save, faults);
    if (faults->count)
        save_clear(type, save);
    document_free(document);
    text_free(&text);
    free(string);
    return !faults->count;
}

void save_add_string(Text *text, const char *key, const char *string)
{
    Text escaped = {0};

    if (!string)
        return;
    for (const char *at = string; *at; at++) {
        if (strchr("\n\r\\\"", *at))
            text_printf(&escaped, "\\x%02x", *at);
        else
            text_add_char(&escaped, *at);
    }
    text_printf(text, "%s = \"", key);
    add_as_utf8(text, text_string(&escaped));
    text_add(text, "\"\n");
    text_free(&escaped);
}

void save_add_moves(Text *text, const char *key, Moves moves)
{
    char *typed = moves_text(moves);

    text_add_entry(text, key, typed);
    free(typed);
}

static bool is_hex_escape(const char *at)
{
    return at[0] == '\\' && at[1] == 'x' && isxdigit((unsigned char)at[2]) &&
           isxdigit((unsigned char)at[3]);
}

char *save_read_string(const Line *line)
{
    if (!line)
        return NULL;
    Span span = value_span(line, VALUE_TEXT);
    Text string = {0};

    for (const char *at = line->text + span.start; at < line->text + span.end;
         at++) {
        char byte = *at;
        if (is_hex_escape(at)) {
            byte = (char)strtol((char[]){at[2], at[3], '\0'}, NULL, 16);
            at += 3;
        } else if (byte == '\\' && (at[1] == 'n' || at[1] == '\\')) {
            at++;
            byte = *at == 'n' ? '\n' : '\\';
        }
        text_add_char(&string, byte);
    }
    return text_take(&string);
}

int save_read_count(const Line *line, Diagnostics *faults)
{
    return line ? value_number(line, INT_MAX / 2, 0, faults) : 0;
}

uint64_t save_read_number(const Line *line, Diagnostics *faults)
{
    char *typed = line ? value_words(line) : NULL;
    uint64_t number = 0;

    if (typed && !string_to_number(typed, UINT64_MAX, &number))
        save_is_damaged(faults);
    free(typed);
    return number;
}

bool save_read_yes(const Line *line, Diagnostics *faults)
{
    static const char *const answers[] = {"no", "yes", NULL};

    return value_choice(line, answers, 0, faults) == 1;
}

Moves save_read_moves(const Line *line, Diagnostics *faults)
{
    char *typed = line ? value_text(line) : NULL;
    Moves moves = {0};

    if (typed && moves_parse(typed, &moves))
        save_is_damaged(faults);
    free(typed);
    return moves;
}

Square save_read_square(const Line *line, Diagnostics *faults)
{
    char *typed = line ? value_words(line) : NULL;
    Square square = NOWHERE;

    if (typed && !square_parse(typed, &square))
        save_is_damaged(faults);
    free(typed);
    return square;
}

const Line *save_entry(const Document *document, const char *key)
{
    return document_entry(document, "bookmark", key);
}

void save_check_keys(const Document *document, const char *const *keys,
                     Diagnostics *faults)
{
    const SectionSchema schema[] = {{.name = "bookmark", .keys = keys},
                                    {.name = "clew"},
                                    {.name = "room", .titled = true},
                                    {.name = "branch", .titled = true},
                                    {.name = "end"},
                                    {0}};

    schema_check(document, schema, faults);
}

Excerpt save_key_of_number(uint64_t number)
{
    Excerpt key;

    snprintf(key.chars, sizeof key.chars, "%016llx",
             (unsigned long long)number);
    return key;
}

Excerpt save_key_of_hold(const char *hold)
{
    return save_key_of_number(string_hash(0, hold));
}

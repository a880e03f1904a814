/* Where a value ends depends on what it is: words stop at a comment, a row may
 * hold '#', and free text runs on. Also the escapes of free text. */
#include "files/ini/value.h"

#include <ctype.h>

static bool starts_comment(const char *text, int at, int start,
                           ValueStyle style)
{
    if (text[at] == ';')
        return true;
    if (text[at] != '#' || at == 0 || !isblank((unsigned char)text[at - 1]))
        return false;
    /* After a row it may be more wall, with a stray blank before it. */
    return style == VALUE_WORDS ||
           (at > start && (isalpha((unsigned char)text[at + 1]) ||
                           (isblank((unsigned char)text[at + 1]) &&
                            !strchr("#", text[skip_blanks(text, at + 1)]))));
}

/* Where the value stops, before any comment. */
static int value_end(const char *text, int start, ValueStyle style)
{
    int end = start;

    if (style == VALUE_WORDS || style == VALUE_ROW) {
        while (text[end] && !starts_comment(text, end, start, style))
            end++;
        return end;
    }
    /* Quotes show where a text ends, so a comment may follow them. */
    const char *close =
        text[start] == '"' ? strchr(text + start + 1, '"') : NULL;
    if (close && !strchr(close + 1, '"') &&
        (close[1] != ';' || style == VALUE_SCROLL) &&
        close[skip_blanks(close, 1)] == ';')
        return (int)(close + 1 - text);
    return (int)strlen(text);
}

/* Whether the quotes at the ends of a text belong to two quotations, as in
 * `"Run," he said, "now"`. They do if the first is closed early, unless what is
 * between them is something that has to be quoted. */
static bool is_two_quotations(const char *inside, int length)
{
    const char *quote = memchr(inside, '"', length);

    return quote && quote > inside && !strchr(" \t([", quote[-1]) &&
           !skip_blanks(inside, 0) && trim_blanks(inside, length) == length;
}

Span value_span(const Line *line, ValueStyle style)
{
    const char *text = line->text;
    int start = skip_blanks(text, line->value_at);
    int end = start +
              trim_blanks(text + start, value_end(text, start, style) - start);

    if (end - start >= 2 && text[start] == '"' && text[end - 1] == '"' &&
        (style != VALUE_TEXT ||
         !is_two_quotations(text + start + 1, end - start - 2)))
        return (Span){start + 1, end - 1, true};
    return (Span){start, end, false};
}

Span span_with_quotes(Span span)
{
    return span.quoted ? (Span){span.start - 1, span.end + 1, false} : span;
}

Position value_position(const Line *line)
{
    return line_position(line, value_span(line, VALUE_WORDS).start);
}

char *value_words(const Line *line)
{
    Span span = value_span(line, VALUE_WORDS);
    char *words = xstrndup(line->text + span.start, span.end - span.start);

    /* Blanks of every kind become spaces, byte for byte. */
    for (int at = 0, end = 0; words[at]; at = int_max(end, at + 1)) {
        end = skip_blanks(words, at);
        memset(words + at, ' ', end - at);
    }
    return words;
}

void path_use_slashes(char *path)
{
    for (; *path; path++)
        if (*path == '\\')
            *path = '/';
}

char *value_path(const Line *line)
{
    char *path = value_words(line);

    path_use_slashes(path);
    return path;
}

char *value_text(const Line *line)
{
    Span span = value_span(line, VALUE_TEXT);
    return text_unescape(line->text + span.start, span.end - span.start);
}

char *document_text(const Document *document, const char *section,
                    const char *key)
{
    const Line *line = document_entry(document, section, key);
    return line ? value_text(line) : NULL;
}

int value_choice(const Line *line, const char *const *words, int otherwise,
                 Diagnostics *faults)
{
    if (!line)
        return otherwise;
    char *typed = value_words(line);
    int choice = words_find(words, typed);

    if (choice < 0) {
        char *list = words_list(words);
        diagnostics_error(faults, value_position(line), "%s is %s, not '%s'%s",
                          line->key, list, excerpt(typed).chars,
                          words_advice(words, typed).chars);
        free(list);
    }
    free(typed);
    return choice < 0 ? otherwise : choice;
}

int value_number(const Line *line, int most, int otherwise, Diagnostics *faults)
{
    if (!line)
        return otherwise;
    char *typed = value_words(line);
    uint64_t number = otherwise;

    if (!string_to_number(typed, most, &number))
        diagnostics_error(
            faults, value_position(line),
            "%s is a whole number from 0 to the limit of %d, not '%s'",
            line->key, most, excerpt(typed).chars);
    free(typed);
    return (int)number;
}

char *text_unescape(const char *typed, size_t length)
{
    Text text = {0};

    for (size_t i = 0; i < length; i++) {
        bool escape = typed[i] == '\\' && i + 1 < length &&
                      (typed[i + 1] == 'n' || typed[i + 1] == '\\');
        if (escape)
            i++;
        text_append(&text, escape && typed[i] == 'n' ? "\n" : &typed[i], 1);
    }
    return text_take(&text);
}

char *text_escape(const char *text)
{
    Text typed = {0};

    for (const char *valid = text; text && *text; text++) {
        if (text >= valid)
            valid = text + string_valid_length(text);
        if (text == valid)
            text_add_char(&typed, '?');
        else if (*text == '\n' || *text == '\r')
            text_add(&typed, "\\n");
        else if (*text == '\\')
            text_add(&typed, "\\\\");
        else
            text_add_char(&typed, *text);
    }
    return text_take(&typed);
}

char *text_as_value(const char *text)
{
    if (!text || !*text)
        return NULL;
    int length = (int)strlen(text);
    char *value = text_escape(text);

    if (*text == '"' || skip_blanks(text, 0) ||
        trim_blanks(text, length) < length)
        string_replace(&value, xformat("\"%s\"", value));
    return value;
}

void text_add_entry(Text *file, const char *key, const char *text)
{
    char *value = text_as_value(text);

    if (value)
        text_printf(file, "%s = %s\n", key, value);
    free(value);
}

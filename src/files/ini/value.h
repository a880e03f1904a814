/* The value on a line, without its quotes and its comment. */
#pragma once

#include "files/ini/document.h"

typedef enum {
    VALUE_WORDS,  /* ';' or ' #' starts a comment */
    VALUE_ROW,    /* '#' is a wall, so only ';' or ' # ' does */
    VALUE_TEXT,   /* runs to the end of the line, and may begin with a quotation
                   */
    VALUE_SCROLL, /* words, and then a text to the end of the line */
} ValueStyle;

/* Offsets into the line. The quotes, if any, lie just outside. */
typedef struct {
    int start, end;
    bool quoted;
} Span;

Span value_span(const Line *line, ValueStyle style);
/* The span that takes in the quotes too. */
Span span_with_quotes(Span span);
Position value_position(const Line *line);
char *value_words(const Line *line);
/* Free text, with \n and \\ turned into what they stand for. */
char *value_text(const Line *line);
/* The same for a key of a section, or NULL if it is not there. */
char *document_text(const Document *document, const char *section,
                    const char *key);
/* The index of the value among `words`, or an error and `otherwise`, which is
 * also the answer for no line. */
int value_choice(const Line *line, const char *const *words, int otherwise,
                 Diagnostics *faults);
int value_number(const Line *line, int most, int otherwise,
                 Diagnostics *faults);

/* The same as value_words, for a path that may have been typed on Windows. */
char *value_path(const Line *line);
void path_use_slashes(char *path);

char *text_unescape(const char *typed, size_t length);
/* The reverse of that, which puts any text on one line. */
char *text_escape(const char *text);
/* What to type so that value_text gives this text back. NULL for no text. */
char *text_as_value(const char *text);

/* Adds a line "key = text" to a file, unless there is no text. */
void text_add_entry(Text *file, const char *key, const char *text);

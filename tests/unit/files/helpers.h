/* What the tests of file formats share. A '|' in a text is a line break. */
#pragma once

#include "support.h"

static inline char *lines_of(const char *text)
{
    char *lines = xstrdup(text);

    for (char *at = lines; *at; at++)
        if (*at == '|')
            *at = '\n';
    return lines;
}

static inline Document *document_of(const char *text, Diagnostics *faults)
{
    char *lines = lines_of(text);
    Document *document = document_parse(lines, strlen(lines), faults);

    free(lines);
    return document;
}

/* Frees what is checked. */
static inline void expect_text(char *actual, const char *expected)
{
    char *lines = lines_of(expected);

    cr_expect(string_equal(actual, lines), "expected:\n%s\nbut got:\n%s", lines,
              actual);
    free(lines);
    free(actual);
}

/* The faults must be as many as the expected lines, and each must contain its
 * line, in which $ is the end. Frees the faults. */
static inline void expect_faults(Diagnostics *faults, const char *expected,
                                 const char *input)
{
    char *parts = xstrdup(expected);
    char *rest = NULL;
    char *part = strtok_r(parts, "|", &rest);
    bool alike = true;

    LIST_EACH (const Diagnostic, fault, *faults) {
        char *line = diagnostic_describe(fault, "f");
        char *ended = xformat("%s$", line);
        alike = alike && part && strstr(ended, part);
        part = strtok_r(NULL, "|", &rest);
        free(ended);
        free(line);
    }
    char *described = describe_diagnostics(faults);
    cr_expect(alike && !part, "%.300s\nshould give %s\nbut gives:\n%.2000s",
              input, expected, described);
    free(described);
    free(parts);
}

static inline char *repeated(const char *first, const char *piece, int count)
{
    Text text = {0};

    text_add(&text, first);
    for (int i = 0; i < count; i++)
        text_add(&text, piece);
    return text_take(&text);
}

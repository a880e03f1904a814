/* Printing results, faults and progress, with users' text made harmless. */
#include "cli/command.h"

#include <unistd.h>

void print_line(FILE *stream, const char *format, ...)
{
    Text line = {0};

    TEXT_ADD_ARGUMENTS(&line, format);
    char *harmless = string_harmless(text_string(&line));
    /* Both may go to one place, where a message must not split a line. */
    if (stream == stderr)
        fflush(stdout);
    fprintf(stream, "%s\n", harmless);
    free(harmless);
    text_free(&line);
}

void report_diagnostics(FILE *stream, const char *path, Diagnostics *faults)
{
    LIST_EACH (const Diagnostic, diagnostic, *faults) {
        char *line = diagnostic_describe(diagnostic, path);
        fprintf(stream, "%s\n", line);
        free(line);
    }
    diagnostics_free(faults);
}

void show_progress(const char *line)
{
    enum { WIDTH = 78 };

    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r%-*.*s\r", WIDTH, WIDTH, line);
}

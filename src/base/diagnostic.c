#include "base/diagnostic.h"

/* Twice the squares of the largest room: beyond that nobody is reading. */
enum { MOST_DIAGNOSTICS = 8192 };

static bool is_full(const Diagnostics *diagnostics, Severity severity)
{
    /* Warnings stop sooner, so that they cannot crowd out an error. */
    return diagnostics->count >=
           (severity == SEVERITY_ERROR ? 2 : 1) * MOST_DIAGNOSTICS;
}

__attribute__((format(printf, 3, 0))) static void add(Diagnostics *diagnostics,
                                                      Diagnostic diagnostic,
                                                      const char *format,
                                                      va_list arguments)
{
    Text message = {0};

    if (is_full(diagnostics, diagnostic.severity))
        return;
    text_vprintf(&message, format, arguments);
    diagnostic.order = diagnostics->count;
    if (diagnostic.order + 1 == MOST_DIAGNOSTICS)
        text_add(&message, " (there are too many faults to list them all)");
    diagnostic.message = text_take(&message);
    LIST_PUSH(*diagnostics, diagnostic);
}

void diagnostics_error(Diagnostics *diagnostics, Position position,
                       const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add(diagnostics,
        (Diagnostic){.severity = SEVERITY_ERROR,
                     .position = position,
                     .square = NOWHERE},
        format, arguments);
    va_end(arguments);
}

void diagnostics_warn(Diagnostics *diagnostics, Position position,
                      const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add(diagnostics, (Diagnostic){.position = position, .square = NOWHERE},
        format, arguments);
    va_end(arguments);
}

void diagnostics_warn_square(Diagnostics *diagnostics, Square square,
                             const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add(diagnostics, (Diagnostic){.square = square}, format, arguments);
    va_end(arguments);
}

bool diagnostics_overflow(const Diagnostics *diagnostics)
{
    return is_full(diagnostics, SEVERITY_ERROR);
}

int diagnostics_errors(const Diagnostics *diagnostics)
{
    int errors = 0;

    LIST_EACH (const Diagnostic, diagnostic, *diagnostics)
        errors += diagnostic->severity == SEVERITY_ERROR;
    return errors;
}

static int by_position(const void *first, const void *second)
{
    const Diagnostic *a = first, *b = second;

    if (a->position.line != b->position.line)
        return a->position.line - b->position.line;
    if (a->position.column != b->position.column)
        return a->position.column - b->position.column;
    return a->order - b->order;
}

void diagnostics_sort(Diagnostics *diagnostics)
{
    if (diagnostics->count)
        qsort(diagnostics->items, diagnostics->count, sizeof(Diagnostic),
              by_position);
}

void diagnostics_free(Diagnostics *diagnostics)
{
    LIST_EACH (Diagnostic, diagnostic, *diagnostics)
        free(diagnostic->message);
    free(diagnostics->items);
    *diagnostics = (Diagnostics){0};
}

char *diagnostic_describe(const Diagnostic *diagnostic, const char *path)
{
    char *raw =
        xformat("%s:%d:%d: %s: %s", path, int_max(1, diagnostic->position.line),
                int_max(1, diagnostic->position.column),
                diagnostic->severity == SEVERITY_ERROR ? "error" : "warning",
                diagnostic->message);
    char *line = string_harmless(raw);

    free(raw);
    return line;
}

char *diagnostics_first_error(const Diagnostics *diagnostics, const char *path)
{
    int others = diagnostics_errors(diagnostics) - 1;
    Text line = {0};

    LIST_EACH (const Diagnostic, diagnostic, *diagnostics) {
        if (diagnostic->severity != SEVERITY_ERROR || line.length)
            continue;
        text_add(&line, path);
        if (diagnostic->position.line)
            text_printf(&line, ", line %d", diagnostic->position.line);
        text_printf(&line, ": %s", diagnostic->message);
    }
    if (others > 0)
        text_printf(&line, " (and %d more)", others);
    return text_take(&line);
}

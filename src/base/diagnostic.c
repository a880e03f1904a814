/* A list of faults with a bound on its length, so that a file which is all
 * faults is refused quickly; and the two ways of putting one into words. */
#include "base/diagnostic.h"

/* Twice the squares of the largest room: beyond that nobody is reading. */
enum { MOST_DIAGNOSTICS = 8192 };

static bool is_full(const Diagnostics *faults, Severity severity)
{
    /* Warnings stop sooner, so that they cannot crowd out an error. */
    if (severity == SEVERITY_ERROR)
        return faults->count >= 2 * MOST_DIAGNOSTICS;
    return faults->count >= MOST_DIAGNOSTICS;
}

void diagnostics_add(Diagnostics *faults, Severity severity, Position position,
                     Square square, const char *format, ...)
{
    Text message = {0};

    if (is_full(faults, severity))
        return;
    TEXT_ADD_ARGUMENTS(&message, format);
    if (faults->count + 1 == MOST_DIAGNOSTICS)
        text_add(&message, " (there are too many faults to list them all)");
    LIST_PUSH(*faults, (Diagnostic){severity, position, square,
                                    text_take(&message), faults->count, NULL});
}

void diagnostics_add_in(Diagnostics *faults, const Diagnostic *fault,
                        const char *path)
{
    if (is_full(faults, fault->severity))
        return;
    diagnostics_add(faults, fault->severity, fault->position, fault->square,
                    "%s", fault->message);
    faults->items[faults->count - 1].path = xstrdup(path);
}

void diagnostics_adopt(Diagnostics *faults, Diagnostics *others,
                       const char *path)
{
    LIST_EACH (const Diagnostic, other, *others)
        diagnostics_add_in(faults, other, path);
    diagnostics_free(others);
}

bool diagnostics_overflow(const Diagnostics *faults)
{
    return is_full(faults, SEVERITY_ERROR);
}

int diagnostics_errors(const Diagnostics *faults)
{
    int errors = 0;

    LIST_EACH (const Diagnostic, diagnostic, *faults)
        if (diagnostic->severity == SEVERITY_ERROR)
            errors++;
    return errors;
}

const Diagnostic *diagnostics_first(const Diagnostics *faults)
{
    const Diagnostic *first = faults->items;

    assert(diagnostics_errors(faults));
    while (first->severity != SEVERITY_ERROR)
        first++;
    return first;
}

static int by_position(const void *first, const void *second)
{
    const Diagnostic *a = first;
    const Diagnostic *b = second;

    if (a->position.line != b->position.line)
        return a->position.line - b->position.line;
    if (a->position.column != b->position.column)
        return a->position.column - b->position.column;
    return a->order - b->order;
}

void diagnostics_sort(Diagnostics *faults)
{
    LIST_SORT(*faults, by_position);
}

void diagnostics_free(Diagnostics *faults)
{
    LIST_EACH (Diagnostic, diagnostic, *faults) {
        free(diagnostic->message);
        free(diagnostic->path);
    }
    free(faults->items);
    *faults = (Diagnostics){0};
}

char *diagnostic_describe(const Diagnostic *diagnostic, const char *path)
{
    static const char *const words[] = {"note", "warning", "error"};
    char *raw =
        xformat("%s:%d:%d: %s: %s", diagnostic->path ? diagnostic->path : path,
                int_max(1, diagnostic->position.line),
                int_max(1, diagnostic->position.column),
                words[diagnostic->severity], diagnostic->message);
    char *line = string_harmless(raw);

    free(raw);
    return line;
}

char *diagnostics_first_error(const Diagnostics *faults, const char *path)
{
    int others = diagnostics_errors(faults) - 1;
    Text line = {0};

    LIST_EACH (const Diagnostic, diagnostic, *faults) {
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

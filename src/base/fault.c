#include "base/fault.h"

/* Twice the squares of the largest room: beyond that nobody is reading. */
enum { MOST_FAULTS = 8192 };

static bool is_full(const Faults *faults, Severity severity)
{
    /* Warnings stop sooner, so that they cannot crowd out an error. */
    return faults->count >= (severity == FAULT_ERROR ? 2 : 1) * MOST_FAULTS;
}

__attribute__((format(printf, 3, 0))) static void
add(Faults *faults, Fault fault, const char *format, va_list arguments)
{
    Text message = {0};

    if (is_full(faults, fault.severity))
        return;
    text_vprintf(&message, format, arguments);
    fault.order = faults->count;
    if (fault.order + 1 == MOST_FAULTS)
        text_add(&message, " (there are too many faults to list them all)");
    fault.message = text_take(&message);
    LIST_PUSH(*faults, fault);
}

void faults_error(Faults *faults, Position position, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add(faults,
        (Fault){
            .severity = FAULT_ERROR, .position = position, .square = NOWHERE},
        format, arguments);
    va_end(arguments);
}

void faults_warn(Faults *faults, Position position, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add(faults, (Fault){.position = position, .square = NOWHERE}, format,
        arguments);
    va_end(arguments);
}

void faults_warn_square(Faults *faults, Square square, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add(faults, (Fault){.square = square}, format, arguments);
    va_end(arguments);
}

bool faults_overflow(const Faults *faults)
{
    return is_full(faults, FAULT_ERROR);
}

int faults_errors(const Faults *faults)
{
    int errors = 0;

    LIST_EACH (const Fault, fault, *faults)
        errors += fault->severity == FAULT_ERROR;
    return errors;
}

static int by_position(const void *first, const void *second)
{
    const Fault *a = first, *b = second;

    if (a->position.line != b->position.line)
        return a->position.line - b->position.line;
    if (a->position.column != b->position.column)
        return a->position.column - b->position.column;
    return a->order - b->order;
}

void faults_sort(Faults *faults)
{
    if (faults->count)
        qsort(faults->items, faults->count, sizeof(Fault), by_position);
}

void faults_free(Faults *faults)
{
    LIST_EACH (Fault, fault, *faults)
        free(fault->message);
    free(faults->items);
    *faults = (Faults){0};
}

char *fault_describe(const Fault *fault, const char *path)
{
    char *raw = xformat(
        "%s:%d:%d: %s: %s", path, int_max(1, fault->position.line),
        int_max(1, fault->position.column),
        fault->severity == FAULT_ERROR ? "error" : "warning", fault->message);
    char *line = string_harmless(raw);

    free(raw);
    return line;
}

char *faults_first_error(const Faults *faults, const char *path)
{
    int others = faults_errors(faults) - 1;
    Text line = {0};

    LIST_EACH (const Fault, fault, *faults) {
        if (fault->severity != FAULT_ERROR || line.length)
            continue;
        text_add(&line, path);
        if (fault->position.line)
            text_printf(&line, ", line %d", fault->position.line);
        text_printf(&line, ": %s", fault->message);
    }
    if (others > 0)
        text_printf(&line, " (and %d more)", others);
    return text_take(&line);
}

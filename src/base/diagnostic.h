/* What is wrong with some input, and where. Readers collect every fault. */
#pragma once

#include "base/square.h"
#include "base/text.h"

/* Counted from 1. Line 0 stands for the file as a whole. */
typedef struct {
    int line, column;
} Position;

#define WHOLE_FILE ((Position){0, 0})

typedef enum { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct {
    Severity severity;
    Position position;
    Square square; /* NOWHERE unless the fault is about a square */
    char *message;
    int order;
    char *path; /* NULL unless it is in another file than the one asked for */
} Diagnostic;

typedef LIST(Diagnostic) Diagnostics;

void diagnostics_add(Diagnostics *faults, Severity severity, Position position,
                     Square square, const char *format, ...) PRINTF_LIKE(5);
#define diagnostics_error(faults, position, ...) \
    diagnostics_add(faults, SEVERITY_ERROR, position, NOWHERE, __VA_ARGS__)
#define diagnostics_warn(faults, position, ...) \
    diagnostics_add(faults, SEVERITY_WARNING, position, NOWHERE, __VA_ARGS__)
/* A warning about a square, for code that knows of no file. */
#define diagnostics_warn_square(faults, square, ...) \
    diagnostics_add(faults, SEVERITY_WARNING, WHOLE_FILE, square, __VA_ARGS__)

/* Adds a copy of a fault that is in another file. */
void diagnostics_add_in(Diagnostics *faults, const Diagnostic *fault,
                        const char *path);
/* The same for all of that file's, and leaves `others` empty. */
void diagnostics_adopt(Diagnostics *faults, Diagnostics *others,
                       const char *path);

/* Whether there are so many that a reader may as well stop. */
bool diagnostics_overflow(const Diagnostics *faults);
int diagnostics_errors(const Diagnostics *faults);
/* The first error, of which there must be one. */
const Diagnostic *diagnostics_first(const Diagnostics *faults);

void diagnostics_sort(Diagnostics *faults);
void diagnostics_free(Diagnostics *faults);
/* "FILE:LINE:COLUMN: error: message", safe to print. */
char *diagnostic_describe(const Diagnostic *diagnostic, const char *path);

/* The same for the first error, with a count of the others. */
char *diagnostics_first_error(const Diagnostics *faults, const char *path);

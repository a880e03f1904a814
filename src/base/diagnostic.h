/* What is wrong with some input, and where. Readers collect every fault. */
#ifndef CLEW_BASE_DIAGNOSTIC_H
#define CLEW_BASE_DIAGNOSTIC_H

#include "base/square.h"
#include "base/text.h"

/* Counted from 1. Line 0 stands for the file as a whole. */
typedef struct {
    int line, column;
} Position;

#define WHOLE_FILE ((Position){0, 0})

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct {
    Severity severity;
    Position position;
    Square square; /* NOWHERE unless the fault is about a square */
    char *message;
    int order;
} Diagnostic;

typedef LIST(Diagnostic) Diagnostics;

void diagnostics_error(Diagnostics *diagnostics, Position position,
                       const char *format, ...) PRINTF_LIKE(3);
void diagnostics_warn(Diagnostics *diagnostics, Position position,
                      const char *format, ...) PRINTF_LIKE(3);
/* A warning about a square, for code that knows of no file. */
void diagnostics_warn_square(Diagnostics *diagnostics, Square square,
                             const char *format, ...) PRINTF_LIKE(3);
/* Whether there are so many that a reader may as well stop. */
bool diagnostics_overflow(const Diagnostics *diagnostics);
int diagnostics_errors(const Diagnostics *diagnostics);
void diagnostics_sort(Diagnostics *diagnostics);
void diagnostics_free(Diagnostics *diagnostics);
/* "FILE:LINE:COLUMN: error: message", safe to print. */
char *diagnostic_describe(const Diagnostic *diagnostic, const char *path);

/* The same for the first error, with a count of the others. */
char *diagnostics_first_error(const Diagnostics *diagnostics, const char *path);

#endif

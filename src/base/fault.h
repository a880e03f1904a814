/* What is wrong with some input, and where. Readers collect every fault. */
#ifndef CLEW_BASE_FAULT_H
#define CLEW_BASE_FAULT_H

#include "base/square.h"
#include "base/text.h"

/* Counted from 1. Line 0 stands for the file as a whole. */
typedef struct {
    int line, column;
} Position;

#define WHOLE_FILE ((Position){0, 0})

typedef enum { FAULT_WARNING, FAULT_ERROR } Severity;

typedef struct {
    Severity severity;
    Position position;
    Square square; /* NOWHERE unless the fault is about a square */
    char *message;
    int order;
} Fault;

typedef LIST(Fault) Faults;

void faults_error(Faults *faults, Position position, const char *format, ...)
    PRINTF_LIKE(3);
void faults_warn(Faults *faults, Position position, const char *format, ...)
    PRINTF_LIKE(3);
/* A warning about a square, for code that knows of no file. */
void faults_warn_square(Faults *faults, Square square, const char *format, ...)
    PRINTF_LIKE(3);
/* Whether there are so many that a reader may as well stop. */
bool faults_overflow(const Faults *faults);
int faults_errors(const Faults *faults);
void faults_sort(Faults *faults);
void faults_free(Faults *faults);
/* "FILE:LINE:COLUMN: error: message", safe to print. */
char *fault_describe(const Fault *fault, const char *path);

/* The same for the first error, with a count of the others. */
char *faults_first_error(const Faults *faults, const char *path);

#endif

/* DROD's .hold files. */
#pragma once

#include "files/hold/hold.h"

#include <stdio.h>

/* Whether a file begins as DROD's do. It reads nothing from a pipe. */
bool drod_recognises(const char *path);
/* Both return NULL if there are errors. */
Hold *drod_read(FILE *file, Scripts scripts, Diagnostics *faults);
Hold *drod_load(const char *path, Scripts scripts, Diagnostics *faults);

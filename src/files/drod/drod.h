/* DROD's .hold files. */
#pragma once

#include "files/hold/hold.h"

#include <stdio.h>

/* Both return NULL if there are errors. */
Hold *drod_read(FILE *file, Scripts scripts, Diagnostics *faults);
Hold *drod_load(const char *path, Scripts scripts, Diagnostics *faults);

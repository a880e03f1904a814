/* DROD's .hold files. */
#ifndef CLEW_FILES_DROD_DROD_H
#define CLEW_FILES_DROD_DROD_H

#include "files/hold.h"

#include <stdio.h>

/* Both return NULL if there are errors. */
Hold *drod_read(FILE *file, Diagnostics *diagnostics);
Hold *drod_load(const char *path, Diagnostics *diagnostics);

#endif

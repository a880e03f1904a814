/* DROD's .hold files. */
#ifndef CLEW_FILES_DROD_DROD_H
#define CLEW_FILES_DROD_DROD_H

#include "files/hold.h"

#include <stdio.h>

/* The largest hold that was measured inflates to 6 MB, nests 4 deep and has
 * 350 rooms. */
enum {
    DROD_MOST_INFLATED = 192 << 20,
    DROD_MOST_ELEMENT = 48 << 20, /* one tag with its attributes */
    DROD_MOST_KEPT = 64 << 20,    /* what is not media and has to be stored */
    DROD_MOST_DEPTH = 32,
    DROD_MOST_NAMES = 50000,
    DROD_MOST_ROOMS = 5000,
};

/* Both return NULL if there are errors. */
Hold *drod_read(FILE *file, Diagnostics *diagnostics);
Hold *drod_load(const char *path, Diagnostics *diagnostics);

#endif

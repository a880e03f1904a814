/* Spare copies of unsaved work, in case clew is killed. Each editor of a
 * file has a copy of its own, which it holds a lock on. A copy that nobody
 * holds was left behind, and stays until it is recovered or discarded. */
#pragma once

#include <stdbool.h>

/* Empty when zeroed. */
typedef struct {
    char *path; /* NULL unless a copy is held */
    int lock;
} Spare;

/* Takes a place for a new copy of a file, and returns whether it could. */
bool spare_claim(Spare *spare, const char *folder, const char *file);
/* Takes a copy that was left behind, if there is one. */
bool spare_claim_orphan(Spare *spare, const char *folder, const char *file);
/* Lets go of it. Both do nothing if none is held. */
void spare_leave(Spare *spare);
void spare_discard(Spare *spare);

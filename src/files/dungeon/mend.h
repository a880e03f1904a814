/* A dungeon file's [patch] as lines for its base's level script. */
#pragma once

#include "files/dungeon/dungeon_file.h"

typedef struct {
    char *lines;
    int slabs;        /* of the patch, that the lines change */
    Strings left_out; /* one for each that they cannot */
    Strings warnings;
    char *script_path; /* where they are to be pasted, which may not be there */
} Mend;

/* The file must be sound, and have a base. */
Mend mend_new(const DungeonFile *file);
void mend_free(Mend *mend);
/* Whether that is the path of its script. */
bool mend_is_for(const Mend *mend, const char *path);
/* No level script is to be replaced. Says whose that file is, or is NULL. */
const char *mend_would_replace(const Mend *mend, const char *path);

/* KeeperFX maps: a .slb, with the files of the same name that lie beside it. */
#pragma once

#include "dig/dungeon.h"
#include "files/dungeon/script_syntax.h"

/* Those from PART_SCRIPT on are no name for a map, and never make it faulty. */
typedef enum {
    PART_SLB,
    PART_OWN,
    PART_LOF,
    PART_LIF,
    PART_SCRIPT,
    PART_TERRAIN,
    PART_COUNT
} MapPart;

typedef struct {
    char *paths[PART_COUNT]; /* NULL for a file that is missing */
    Text texts[PART_COUNT];
    bool has_unread_script; /* a .lua, or a .txt that could not be loaded */
} MapFiles;

/* Whether the path names such a map, by any of its first four files. */
bool path_is_keeperfx(const char *path);
/* The .slb that has this file's base name, or NULL. The caller frees it. */
char *keeperfx_map_beside(const char *path);
/* Where the editor keeps its changes to a map. The caller frees it. */
char *keeperfx_patch_path(const char *path);
MapFiles map_files_load(const char *path, Diagnostics *faults);
void map_files_free(MapFiles *files);
/* It has no commands if there is none. */
Script map_files_script(const MapFiles *files, Diagnostics *faults);

/* Both return NULL if there are errors. */
Dungeon *keeperfx_read(const MapFiles *files, Diagnostics *faults);
Dungeon *keeperfx_load(const char *path, Diagnostics *faults);

/* Dungeon files, as clew-dungeon(5) describes them. */
#pragma once

#include "files/dungeon/dungeon_values.h"
#include "files/ini/map_rows.h"

/* A dungeon, and how its file says it. */
typedef struct {
    Document *document;
    Dungeon *dungeon; /* NULL if the file has errors */
    MapRows map;
    /* The path of the KeeperFX map that stands for [map], or NULL. */
    char *base;
    Map unpatched; /* before [patch] */
    bool known[SYMBOL_COUNT];
    Slab symbols[SYMBOL_COUNT];
} DungeonFile;

extern const char *const dungeon_keys[];
extern const char *const keeper_keys[];
extern const char *const task_keys[];

/* Takes the document, which may be NULL. Never returns NULL. A `base` goes from
 * the folder of the document's path, and is refused if that is NULL. */
DungeonFile *dungeon_file_read(Document *document, const char *path,
                               Diagnostics *faults);
void dungeon_file_free(DungeonFile *file);
/* The slabs of its [patch]. The caller frees the list. */
Squares dungeon_file_patched(const DungeonFile *file);
/* Adds what a designer would not notice. */
void dungeon_file_check(const DungeonFile *file, Diagnostics *faults);

/* Both return NULL if there are errors. The path may be a KeeperFX map's. */
Dungeon *dungeon_load(const char *path, Diagnostics *faults);
Dungeon *dungeon_parse(const char *text, const char *path, Diagnostics *faults);

/* dungeon_writer.c. What to type for a key, or NULL where the default will
 * do. */
char *keeper_value(const KeeperSetup *keeper, const char *key);
char *order_value(const Order *order, const char *key);
/* The file's text, with only those lines changed that must be. */
char *dungeon_rewrite(const DungeonFile *file, const Dungeon *dungeon);
char *dungeon_write(const Dungeon *dungeon);
/* The start of a file that patches a KeeperFX map, up to its empty [patch]. */
char *dungeon_write_patch(const char *base);
/* The same text, but with any `base` as it would be from anywhere. */
char *dungeon_rebase(const DungeonFile *file);
/* "door owner 1" */
Excerpt slab_words(Slab slab);

/* The input is the level script and the .terrain.cfg of a small map with every
 * slab number on it. Neither may ever be an error, and a slab that can have no
 * owner must come out neutral. */
#include "fuzz.h"

#include "files/dungeon/keeperfx.h"

enum { SIDE = 8 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diagnostics faults = {0};
    MapFiles files = {0};

    for (MapPart part = 0; part < PART_COUNT; part++)
        files.paths[part] = part == PART_OWN ? NULL : xstrdup("map");
    text_printf(&files.texts[PART_LOF], "MAPSIZE = %d %d", SIDE, SIDE);
    for (int number = 0; number < SIDE * SIDE; number++)
        text_append(&files.texts[PART_SLB], (char[]){(char)number, 0}, 2);
    text_append(&files.texts[PART_SCRIPT], (const char *)data, size);
    text_append(&files.texts[PART_TERRAIN], (const char *)data, size);

    Dungeon *dungeon = keeperfx_read(&files, &faults);
    assert(dungeon && !diagnostics_errors(&faults));
    for (int i = 0; i < map_area(&dungeon->map); i++) {
        Slab slab = dungeon->map.slabs[i];
        assert(slab_kinds[slab.kind].ownable ? slab.owner < OWNER_COUNT
                                             : slab.owner == OWNER_NEUTRAL);
    }
    dungeon_free(dungeon);
    map_files_free(&files);
    diagnostics_free(&faults);
    return 0;
}

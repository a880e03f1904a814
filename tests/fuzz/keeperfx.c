/* The one input serves as all of a map's files. */
#include "fuzz.h"

#include "files/dungeon/keeperfx.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diagnostics faults = {0};
    MapFiles files = {0};

    for (MapPart part = 0; part < PART_COUNT; part++) {
        if (part == PART_OWN && size % 2 == 0)
            continue;
        files.paths[part] = xstrdup("map");
        text_append(&files.texts[part], (const char *)data, size);
    }
    dungeon_free(keeperfx_read(&files, &faults));
    map_files_free(&files);
    diagnostics_free(&faults);
    return 0;
}

#include "fuzz.h"

#include "dig/simulation.h"
#include "dig/world.h"
#include "files/dungeon/dungeon_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diagnostics faults = {0};
    DungeonFile *file =
        dungeon_file_read(fuzz_document(data, size, &faults), NULL, &faults);

    if (file->dungeon) {
        World *world = world_new(file->dungeon);
        DigEvents news = {0};
        dungeon_file_check(file, &faults);
        free(dungeon_rewrite(file, file->dungeon));
        while (world->frame < 60)
            world_advance(world, &news);
        free(news.items);
        world_free(world);
    }
    dungeon_file_free(file);
    diagnostics_free(&faults);
    return 0;
}

/* The processor time of a change in the hold editor. It makes a level of so
 * many rooms in a new folder, and marks one secret and back again. */
#include "base/disk.h"
#include "edit/hold_edit.h"
#include "edit/new_room.h"

#include <stdio.h>
#include <time.h>

enum { ROUNDS = 20, ROOMS_A_ROW = 50 };

static double milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static bool write_in(const char *folder, const char *name, const char *text)
{
    char *path = xformat("%s/%s.ini", folder, name);
    bool is_written = disk_write(path, text, SURVIVES_KILL);

    free(path);
    return is_written;
}

static bool make_level(const char *folder, int rooms)
{
    Text hold = {0}, room = {0};
    bool is_made = !disk_exists(folder) && disk_make_folders(folder);

    text_add(&room, "[map]\n@X....................................\n");
    for (int y = 1; y < DROD_ROOM_SIZE.y; y++)
        text_add(&room, "......................................\n");
    text_add(&hold, "[level Many]");
    for (int i = 0; i < rooms && is_made; i++) {
        char *name = xformat("r%d", i);
        text_printf(&hold, "%s %s", i % ROOMS_A_ROW ? "" : "\nrow =", name);
        is_made = write_in(folder, name, room.chars);
        free(name);
    }
    text_add(&hold, "\n");
    is_made = is_made && write_in(folder, "hold", hold.chars);
    text_free(&hold);
    text_free(&room);
    return is_made;
}

int main(int argc, char **argv)
{
    int rooms = argc == 3 ? (int)strtol(argv[2], NULL, 10) : 0;
    Diagnostics faults = {0};

    if (rooms < 1 || !make_level(argv[1], rooms)) {
        fputs("usage: hold_edits NEW-FOLDER ROOMS\n", stderr);
        return EXIT_FAILURE;
    }
    double began = milliseconds();
    HoldDraft *draft = hold_draft_open(argv[1], &faults);
    double opened = milliseconds();

    assert(draft && draft->is_sound);
    for (int i = 0; i < ROUNDS; i++) {
        free(hold_draft_commit(draft,
                               hold_draft_set_standing(draft, 0, ROOM_SECRET)));
        assert(draft->hold->levels->rooms.items[0].standing == ROOM_SECRET);
        free(hold_draft_travel(draft, true));
    }
    printf("a hold of %d rooms: %.0f ms to open, %.2f ms a change\n", rooms,
           opened - began, (milliseconds() - opened) / (2 * ROUNDS));
    hold_draft_free(draft);
    diagnostics_free(&faults);
    return EXIT_SUCCESS;
}

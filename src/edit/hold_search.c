/* A room's file says nothing of its hold, so the folders above it are asked. */
#include "edit/hold_search.h"

#include "base/disk.h"
#include "files/hold/hold_file.h"
#include "files/hold/level_reader.h"

static bool is_listed(const Strings *paths, const char *path)
{
    for (int i = 0; i < paths->count; i++)
        if (!strcmp(paths->items[i], path))
            return true;
    return false;
}

/* The path starts from the root. */
static void add_holds_above(Strings *found, const char *path)
{
    char *folder = xstrdup(path);

    while (strcmp(folder, "/") != 0 && strcmp(folder, ".") != 0) {
        string_replace(&folder, path_folder(folder));

        char *real = path_absolute(folder),
             *index = path_join(real, "hold.ini");
        if (disk_exists(index) && !is_listed(found, index))
            LIST_PUSH(*found, xstrdup(index));
        free(index);
        free(real);
    }
    free(folder);
}

Strings hold_search_above(const char *room_path)
{
    Strings found = {0};
    char *here = path_absolute("."), *given = path_join(here, room_path),
         *real = path_absolute(room_path);

    add_holds_above(&found, given);
    add_holds_above(&found, real);
    free(real);
    free(given);
    free(here);
    return found;
}

static void find_places(HomeHold *home, const char *room_path)
{
    const Levels *levels = home->hold->levels;
    char *wanted = path_absolute(room_path);

    for (int i = 0; levels && i < levels->rooms.count; i++) {
        const char *path = levels->rooms.items[i].path;
        char *real = path ? path_absolute(path) : NULL;
        if (string_equal(real, wanted))
            LIST_PUSH(home->places, i);
        free(real);
    }
    free(wanted);
}

bool home_hold_read(HomeHold *home, const char *path, const char *room_path)
{
    Diagnostics faults = {0};
    Text bytes = {0};
    char *folder = path_folder(path);

    *home = (HomeHold){0};
    if (disk_read(path, DOCUMENT_MOST_BYTES, &bytes, &faults))
        home->document =
            document_parse(text_string(&bytes), bytes.length, &faults);
    home->text = text_take(&bytes);
    if (home->document) {
        home->hold = hold_read(home->document, folder, &faults);
        home->is_sound = levels_are_sound(home->hold->levels, &faults);
        find_places(home, room_path);
    }
    diagnostics_free(&faults);
    free(folder);
    if (home->places.count)
        return true;
    home_hold_free(home);
    return false;
}

void home_hold_free(HomeHold *home)
{
    free(home->text);
    document_free(home->document);
    hold_free(home->hold);
    free(home->places.items);
}

Hold *hold_search(const char *room_path, int *room, bool *is_sound)
{
    Strings paths = hold_search_above(room_path);
    Hold *hold = NULL;
    HomeHold home;

    *room = NO_ROOM;
    for (int i = 0; i < paths.count && !hold; i++) {
        if (!home_hold_read(&home, paths.items[i], room_path))
            continue;
        hold = hold_share(home.hold);
        *room = home.places.items[0];
        *is_sound = home.is_sound;
        home_hold_free(&home);
    }
    strings_free(&paths);
    return hold;
}

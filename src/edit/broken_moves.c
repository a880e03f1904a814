/* Stored moves turn with their room, but monsters break ties by the compass, so
 * even a mirror image may play differently. */
#include "edit/broken_moves.h"

#include "files/room/room_file.h"
#include "level/levels.h"
#include "room/turn.h"

static bool finishes(const Room *room, const Demo *demo)
{
    if (!demo || !demo->moves.count || !demo_can_start(room, demo))
        return false;
    Setup setup = setup_of_demo(room, demo);

    return turn_moves_to_finish(room, &setup, NULL, demo->moves) >= 0;
}

static char *name_broken(const Room *before, const Room *room)
{
    Demo was = room_solution_as_demo(before);
    Demo now = room_solution_as_demo(room);
    Text names = {0};

    if (now.moves.count && finishes(before, &was) && !finishes(room, &now))
        text_add(&names, "its stored solution");
    LIST_EACH (const Demo, demo, room->demos) {
        if (!finishes(before, room_find_demo(before, demo->title)) ||
            finishes(room, demo))
            continue;
        text_separate(&names, ", nor by ");
        text_printf(&names, "the demo '%s'", excerpt(demo->title).chars);
    }
    return names.chars;
}

char *broken_moves_since(const char *text, const Room *room)
{
    Diagnostics faults = {0};
    Room *before = text && room ? room_parse(text, &faults) : NULL;
    char *words = before ? name_broken(before, room) : NULL;

    if (words)
        string_replace(&words,
                       xformat("The room is no longer finished by %s.", words));
    room_free(before);
    diagnostics_free(&faults);
    return words;
}

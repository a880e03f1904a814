/* A victory is played again whenever it is loaded, so that one is never shown
 * which does not win. */
#include "play/victory.h"

#include "base/disk.h"
#include "files/room/room_writer.h"
#include "level/levels.h"
#include "room/turn.h"

#include <errno.h>

Setup victory_setup(const Room *room, const Victory *victory)
{
    Setup setup = setup_of_demo(room, &victory->demo);

    setup.rule = victory->rule;
    return setup;
}

/* -1 if they do not. */
static int moves_to_finish(const Room *room, const Victory *victory)
{
    if (!demo_can_start(room, &victory->demo))
        return -1;
    Setup setup = victory_setup(room, victory);
    return turn_moves_to_finish(room, &setup, NULL, victory->demo.moves);
}

static Excerpt key_of(const Room *room)
{
    return save_key_of_number(room_fingerprint(room));
}

bool victory_load(Saves *saves, const Room *room, Victory *victory)
{
    if (saves_load(saves, &victory_type, key_of(room).chars, victory) &&
        moves_to_finish(room, victory) > 0)
        return true;
    save_clear(&victory_type, victory);
    return false;
}

int victory_length(Saves *saves, const Room *room)
{
    Victory victory;
    int length =
        victory_load(saves, room, &victory) ? victory.demo.moves.count : -1;

    save_clear(&victory_type, &victory);
    return length;
}

/* A demo has no rule of its own, so it is played under its room's. */
static bool holds_as_demo(const Room *room, Victory victory)
{
    victory.rule = room->rule;
    return moves_to_finish(room, &victory) > 0;
}

static bool is_better(const Room *room, const Victory *victory,
                      const Victory *old)
{
    bool holds = holds_as_demo(room, *victory),
         from_own_start = victory->demo.start.x < 0;

    if (holds != holds_as_demo(room, *old))
        return holds;
    return from_own_start != (old->demo.start.x < 0)
               ? from_own_start
               : victory->demo.moves.count < old->demo.moves.count;
}

void victory_keep(Saves *saves, const Room *room, const Setup *setup,
                  Moves moves)
{
    Victory old,
        victory = {{NULL, moves, setup->start, setup->facing}, setup->rule};

    if (square_equal(setup->start, room->start) &&
        setup->facing == room->facing)
        victory.demo.start = NOWHERE;
    int used = moves_to_finish(room, &victory);
    if (used <= 0)
        return;
    victory.demo.moves = moves_before(moves, used);
    if (!victory_load(saves, room, &old) || is_better(room, &victory, &old))
        saves_store(saves, &victory_type, key_of(room).chars, &victory);
    save_clear(&victory_type, &old);
}

/* A copy of the room that has the demo, under a title that is free. */
static Room *with_demo(const Room *room, Demo demo)
{
    Room *copy = room_clone(room);

    LIST_EACH (const Demo, old, room->demos)
        if (moves_equal(old->moves, demo.moves) &&
            square_equal(old->start, demo.start) && old->facing == demo.facing)
            return copy;
    demo.title = xformat("Won in %d", demo.moves.count);
    for (int number = 2; room_find_demo(room, demo.title); number++)
        string_replace(&demo.title,
                       xformat("Won in %d (%d)", demo.moves.count, number));
    demo.moves = moves_clone(demo.moves);
    LIST_PUSH(copy->demos, demo);
    return copy;
}

char *victory_save_demo(const Room *room, const Victory *victory,
                        const char *path)
{
    Diagnostics faults = {0};
    RoomFile *file = disk_exists(path)
                         ? room_file_read(document_load(path, &faults), &faults)
                         : NULL;
    char *refusal = NULL;

    if (!holds_as_demo(room, *victory)) {
        refusal = xstrdup("These moves win only under the other rule, and a "
                          "demo is played under the room's own.");
    } else if (file && (!file->room || room_fingerprint(file->room) !=
                                           room_fingerprint(room))) {
        refusal = xstrdup("That file is already there, and is not this room. "
                          "Choose another name.");
    } else {
        Room *copy = with_demo(file ? file->room : room, victory->demo);
        char *text = file ? room_rewrite(file, copy) : room_write(copy);
        if (copy->demos.count > ROOM_MOST_DEMOS)
            refusal = xformat("A room has at most %d demos.", ROOM_MOST_DEMOS);
        else if (!(file ? disk_write(path, text, SURVIVES_POWER_CUT)
                        : disk_create(path, text)))
            refusal = xformat("It cannot be written: %s.", strerror(errno));
        free(text);
        room_free(copy);
    }
    if (file)
        room_file_free(file);
    diagnostics_free(&faults);
    return refusal;
}

/* Storing a solution in its room's file, and a walk in its level's. Each file
 * is read again, in case it was edited during the search. */
#include "cli/command.h"

#include "base/disk.h"
#include "files/hold/level_reader.h"
#include "files/ini/patch.h"
#include "files/room/room_writer.h"
#include "level/level_check.h"
#include "room/guess.h"

#include <errno.h>
#include <strings.h>

static void warn_if_longer(const char *what, Moves old, Moves moves)
{
    char *text = moves_text(old);

    if (old.count < moves.count)
        complain("warning: these %d moves are longer than the %s that they "
                 "replace, which took %d: %s",
                 moves.count, what, old.count, text);
    free(text);
}

/* Frees the text. */
static bool write_text(const char *path, char *text)
{
    bool stored = disk_write(path, text, SURVIVES_POWER_CUT);

    if (!stored)
        complain("cannot write %s: %s", path, strerror(errno));
    free(text);
    return stored;
}

bool store_solution(const char *path, const Setup *from, Moves moves)
{
    Diagnostics faults = {0};
    RoomFile *file = room_file_read(document_load(path, &faults), &faults);
    Room *room = file->room ? room_clone(file->room) : NULL;
    Setup setup = room ? setup_alone(room) : (Setup){0};
    bool stored = false;

    if (room && start_is_guessed(room, &setup) &&
        start_is_vacant(room, from->start)) {
        guess_move(room, from);
        setup = setup_alone(room);
    }
    if (!room || turn_moves_to_finish(room, &setup, NULL, moves) < 0) {
        complain("%s has changed meanwhile, so the solution is not stored",
                 path);
    } else {
        if (turn_moves_to_finish(room, &setup, NULL, room->solution) > 0)
            warn_if_longer("solution", room->solution, moves);
        moves_replace(&room->solution, moves_clone(moves));
        stored = write_text(path, room_rewrite(file, room));
    }
    room_free(room);
    diagnostics_free(&faults);
    room_file_free(file);
    return stored;
}

static char *with_walk(const Document *document, const char *title, Moves moves)
{
    Patch *patch = patch_new(document);
    char *walk = moves_text(moves);

    LIST_EACH (const Section, section, document->sections)
        if (!strcasecmp(section->name, "level") &&
            !strcasecmp(section->argument, title))
            patch_put_in(patch, section, "walk", VALUE_WORDS, walk);
    free(walk);
    return patch_finish(patch);
}

bool store_walk(const char *folder, const char *title, Moves moves)
{
    Diagnostics faults = {0};
    char *path = path_join(folder, "hold.ini");
    Document *document = document_load(path, &faults);
    Levels *levels =
        document ? levels_read(document, folder, NULL, &faults) : NULL;
    int level = levels && levels_are_sound(levels, &faults)
                    ? levels_find_title(levels, title)
                    : -1;
    bool stored = false;

    if (level < 0 || level >= levels->levels.count ||
        !level_is_finished_by(levels, level, moves)) {
        complain("the level has changed meanwhile, so the walk is not stored");
    } else if (moves.count > MOST_MOVES) {
        complain("the walk is longer than the limit of %d moves, so it is not "
                 "stored",
                 MOST_MOVES);
    } else {
        Moves old = levels->levels.items[level].walk;
        if (level_is_finished_by(levels, level, old))
            warn_if_longer("walk", old, moves);
        stored = write_text(path, with_walk(document, title, moves));
    }
    levels_free(levels);
    document_free(document);
    diagnostics_free(&faults);
    free(path);
    return stored;
}

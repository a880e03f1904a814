/* Storing a solution in its room's file. */
#include "cli/command.h"

#include "base/disk.h"
#include "files/room/room_writer.h"

#include <errno.h>

/* The file is read again, in case it was edited during the search. */
bool store_solution(const char *path, Moves moves)
{
    Diagnostics faults = {0};
    RoomFile *file = room_file_read(document_load(path, &faults), &faults);
    Setup setup = file->room ? setup_alone(file->room) : (Setup){0};
    bool stored = false;

    if (!file->room ||
        turn_moves_to_finish(file->room, &setup, NULL, moves) < 0) {
        complain("%s has changed meanwhile, so the solution is not stored",
                 path);
    } else {
        Room *room = room_clone(file->room);
        if (room->solution.count < moves.count &&
            turn_moves_to_finish(room, &setup, NULL, room->solution) > 0) {
            char *old = moves_text(room->solution);
            complain("warning: these %d moves are longer than the solution "
                     "that they replace, which took %d: %s",
                     moves.count, room->solution.count, old);
            free(old);
        }
        moves_replace(&room->solution, moves_clone(moves));
        char *text = room_rewrite(file, room);
        stored = disk_write(path, text, SURVIVES_POWER_CUT);
        if (!stored)
            complain("cannot write %s: %s", path, strerror(errno));
        free(text);
        room_free(room);
    }
    diagnostics_free(&faults);
    room_file_free(file);
    return stored;
}

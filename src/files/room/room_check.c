/* What 'check' says of a room file that has no errors: the design's warnings,
 * and whether the solution works. */
#include "files/room/room_file.h"

#include "room/turn.h"
#include "room/warnings.h"

static void check_solution(const RoomFile *file, Diagnostics *faults)
{
    static const char *const endings[] = {
        [STATUS_PLAYING] = "monsters are still alive",
        [STATUS_CLEARED] = "the room is clear, but Beethro has not left it",
        [STATUS_DEAD] = "Beethro is killed",
        [STATUS_WON] = "",
        [STATUS_FLED] = "Beethro leaves with monsters still alive"};
    const Room *room = file->room;
    Setup setup = setup_alone(room);

    if (!room->solution.count)
        return;
    Position position =
        value_position(document_entry(file->document, "room", "solution"));
    int used = turn_moves_to_finish(room, &setup, NULL, room->solution);
    char *refusal =
        used < 0 ? turn_find_refusal(room, &setup, room->solution) : NULL;
    if (refusal) {
        diagnostics_error(faults, position, "in the solution, %s", refusal);
        free(refusal);
    } else if (used < 0) {
        Workspace *workspace = workspace_new(room, &setup);
        State *state = turn_replay(workspace, room->solution);
        diagnostics_error(
            faults, position,
            "the solution does not finish the room: on turn %d %s", state->turn,
            endings[state->status]);
        free(state);
        workspace_free(workspace);
    } else if (used < room->solution.count) {
        diagnostics_warn(
            faults, position,
            "the room is finished after %d of the solution's %d moves", used,
            room->solution.count);
    }
}

void room_file_check(const RoomFile *file, Diagnostics *faults)
{
    room_find_warnings(file->room, WARN_OF_ALL, faults);
    room_file_locate(file, faults);
    check_solution(file, faults);
    diagnostics_sort(faults);
}

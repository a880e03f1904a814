/* Each solution and demo goes out as a demo, if DROD can play it. */
#include "export/exporter.h"

#include "room/turn.h"

static const char plays_differently[] = "does not play the same in 38 by 32";

/* Adds the moves that take a demo out by a doorway. Returns why not, or NULL.
 */
static const char *lead_out(const Exporter *exporter, int room,
                            PaddedDemo *played)
{
    int level_room = exporter->sources.items[room].level_room;
    const Room *padded = exporter->out.rooms.items[room].room;
    Doorway doorway = {.kind = DOORWAY_NONE};

    if (level_room != NO_ROOM)
        doorway = layout_doorway(&exporter->layout, level_room, played->edge,
                                 edge_offset(played->edge, played->last_at));
    if (doorway.kind == DOORWAY_NONE || doorway.kind == DOORWAY_LOST)
        return "leaves over an edge where no room beyond lets him in";
    Setup setup = setup_of_demo(padded, &played->demo);
    Workspace *workspace = workspace_new(padded, &setup);
    State *state = turn_replay(workspace, played->demo.moves);
    bool leaves = doorway_walk_out(doorway, played->last_move, workspace, state,
                                   &played->demo.moves);
    played->status = state->status;
    free(state);
    workspace_free(workspace);
    return leaves ? NULL : plays_differently;
}

/* DROD lets a demo start only on an edge, or at an entrance and with its
 * facing. Returns whether it now can. */
static bool provide_start(Exporter *exporter, int room, Demo demo)
{
    if (room_on_edge(exporter->out.rooms.items[room].room, demo.start))
        return true;
    int entrance = exporter_provide_entrance(
        exporter, (Entrance){NULL, NULL, room, demo.start, demo.facing});
    return exporter->out.entrances.items[entrance].facing == demo.facing;
}

/* Returns why it cannot go out, or NULL. */
static const char *make_playable(Exporter *exporter, int room, int index,
                                 PaddedDemo *played)
{
    const Room *drawn = exporter->sources.items[room].room;

    if (index >= 0 && !demo_can_start(drawn, &drawn->demos.items[index]))
        return "cannot start where it says";
    if (!played->agrees)
        return plays_differently;
    const char *refusal =
        played->edge == DIR_NONE ? NULL : lead_out(exporter, room, played);
    if (!refusal && !provide_start(exporter, room, played->demo))
        return "starts on an entrance that has another facing";
    return refusal;
}

/* Index -1 is the solution. */
static void add_demo(Exporter *exporter, int room, int index)
{
    static char solution[] = "Solution";
    const Source *source = &exporter->sources.items[room];
    PaddedDemo played = padded_play_demo(
        source->room,
        (Padded){exporter->out.rooms.items[room].room, source->origin}, index);
    const char *refusal = make_playable(exporter, room, index, &played);

    if (index < 0)
        played.demo.title = solution;
    if (refusal) {
        exporter_warn(exporter, "%s: goes without the demo '%s', which %s",
                      source->label, excerpt(played.demo.title).chars, refusal);
        free(played.demo.moves.items);
    } else {
        LIST_PUSH(exporter->out.demos,
                  (DrodDemo){played.demo, room, played.status == STATUS_WON});
    }
}

void exporter_add_demos(Exporter *exporter)
{
    int before = exporter->out.entrances.count;

    for (int room = 0; room < exporter->sources.count; room++) {
        const Room *drawn = exporter->sources.items[room].room;
        for (int i = drawn->solution.count ? -1 : 0; i < drawn->demos.count;
             i++)
            add_demo(exporter, room, i);
    }
    int added = exporter->out.entrances.count - before;
    if (added)
        LIST_PUSH(
            exporter->export->notes,
            xformat("demos add %d entrance%s that no stairs lead to, since "
                    "DROD starts a demo only at one or on an edge",
                    added, plural(added)));
}

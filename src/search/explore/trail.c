/* Snapshots are counted, and freed when the last holder lets go. Steps are
 * small, so those to a freed snapshot are left where they are. */
#include "search/explore/trail.h"

enum { ALLOCATOR_BYTES = 16 /* on top of each block */ };

int trail_step(Trail *trail, int parent, Move move)
{
    LIST_PUSH(trail->steps, (Footstep){parent, move});
    return trail->steps.count - 1;
}

void trail_trim(Trail *trail)
{
    trail->steps.count = trail->needed;
}

Moves trail_moves(const Trail *trail, int node)
{
    const Footstep *steps = trail->steps.items;
    Moves moves = {0};

    for (int at = node; at != TRAIL_START; at = steps[at].parent)
        LIST_PUSH(moves, MOVE_WAIT);
    for (int at = node, i = moves.count - 1; i >= 0; at = steps[at].parent, i--)
        moves.items[i] = steps[at].move;
    return moves;
}

static size_t snapshot_bytes(const State *state)
{
    return ALLOCATOR_BYTES + sizeof(Snapshot) + state_size(state);
}

Snapshot *trail_snapshot(Trail *trail, int node, const State *state,
                         const Reading *reading)
{
    Snapshot *snapshot = xmalloc(sizeof *snapshot + state_size(state));

    *snapshot = (Snapshot){.node = node, .reading = *reading};
    memcpy(snapshot->state, state, state_size(state));
    trail->needed = int_max(trail->needed, node + 1);
    trail->snapshot_bytes += snapshot_bytes(state);
    return snapshot;
}

void trail_hold(Trail *trail, Snapshot **holder, Snapshot *snapshot)
{
    Snapshot *old = *holder;

    *holder = snapshot;
    if (snapshot)
        snapshot->holders++;
    if (old && !--old->holders) {
        trail->snapshot_bytes -= snapshot_bytes(snapshot_state(old));
        free(old);
    }
}

size_t trail_bytes(const Trail *trail)
{
    return trail->snapshot_bytes + sizeof(Footstep) * trail->steps.capacity;
}

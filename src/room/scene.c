#include "room/scene.h"

void scene_record(const Scene *scene, Event event)
{
    LIST_PUSH(*scene->events, event);
}

static Barrier find_barrier(const Board *board, const Monster *mover,
                            Direction direction, unsigned bars)
{
    int from = mover->cell, to = cell_step(from, direction);
    unsigned there = board->bars[to];
    Tile tile = board->tiles[to];

    if (!(board->exits[from] >> direction & 1))
        return BARRIER_MARK;
    if (there & BARS_EDGE)
        return BARRIER_EDGE;
    if (there & bars & BARS_MONSTER_THERE)
        return BARRIER_MONSTER;
    if (!(there & bars & ~BARS_SWORD_THERE))
        return BARRIER_SWORD;
    return tile.item && gait_covers(elements[mover->kind].gait, tile.terrain)
               ? BARRIER_ITEM
               : BARRIER_TERRAIN;
}

void scene_report_barrier(const Scene *scene, const Monster *mover,
                          Direction direction, unsigned bars)
{
    Square from = monster_square(mover);

    SCENE_REPORT(scene, .kind = EVENT_BLOCKED, .who = mover->kind, .from = from,
                 .to = square_step(from, direction),
                 .barrier = find_barrier(scene->board, mover, direction, bars));
}

void scene_remove_monster(Scene *scene, int index)
{
    Monster *monster = &state_edit_monsters(scene->state)[index];

    scene->board->bars[monster->cell] &= ~BARS_MONSTER_THERE;
    memmove(monster, monster + 1,
            sizeof *monster * (--scene->state->monster_count - index));
}

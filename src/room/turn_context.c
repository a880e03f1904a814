#include "room/turn_context.h"

void turn_record(const Turn *turn, Event event)
{
    LIST_PUSH(*turn->events, event);
}

static Barrier find_barrier(const Board *board, const Creature *mover,
                            Direction direction, unsigned blocked)
{
    int from = mover->cell, to = cell_step(from, direction);
    unsigned there = board->blocked[to];
    Tile tile = board->tiles[to];

    if (!(board->exits[from] >> direction & 1))
        return BARRIER_MARK;
    if (there & BLOCKED_BY_EDGE)
        return BARRIER_EDGE;
    if (there & blocked & BLOCKED_BY_CREATURE)
        return BARRIER_MONSTER;
    if (!(there & blocked & ~BLOCKED_BY_SWORD))
        return BARRIER_SWORD;
    return tile.item && mover_covers(elements[mover->kind].mover, tile.terrain)
               ? BARRIER_ITEM
               : BARRIER_TERRAIN;
}

void turn_report_barrier(const Turn *turn, const Creature *mover,
                         Direction direction, unsigned blocked)
{
    Square from = creature_square(mover);

    TURN_REPORT(turn, .kind = EVENT_BLOCKED, .who = mover->kind, .from = from,
                .to = square_step(from, direction),
                .barrier =
                    find_barrier(turn->board, mover, direction, blocked));
}

void turn_remove_creature(Turn *turn, int index)
{
    Creature *monster = &state_edit_creatures(turn->state)[index];

    assert(index >= 0 && index < turn->state->creature_count);
    turn->board->blocked[monster->cell] &= ~BLOCKED_BY_CREATURE;
    memmove(monster, monster + 1,
            sizeof *monster * (--turn->state->creature_count - index));
}

void turn_add_creature(Turn *turn, Creature creature)
{
    const Room *room = turn->board->room;

    /* One creature a square, which is also why the list has room for it. */
    assert(!(turn->board->blocked[creature.cell] & BLOCKED_BY_CREATURE));
    assert(turn->state->creature_count < room->width * room->height);
    state_edit_creatures(turn->state)[turn->state->creature_count++] = creature;
    turn->board->blocked[creature.cell] |= BLOCKED_BY_CREATURE;
}

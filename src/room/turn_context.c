/* What the rules share during a turn: reporting events, adding and removing
 * creatures, and marking the squares that swords bar. */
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

    if (there & BLOCKED_BY_EDGE &&
        !(mark_forbids(board->tiles[from].mark) >> direction & 1))
        return BARRIER_EDGE;
    if (!(board->exits[from] >> direction & 1))
        return BARRIER_MARK;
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

    TURN_REPORT(
        turn, .kind = EVENT_BLOCKED, .who = mover->kind, .from = from,
        .to = square_step(from, direction),
        .item = turn->board->tiles[cell_step(mover->cell, direction)].item,
        .barrier = find_barrier(turn->board, mover, direction, blocked));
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
    int index = creature.kind == EL_MIMIC ? state_count_mimics(turn->state)
                                          : turn->state->creature_count;
    Creature *place = &state_edit_creatures(turn->state)[index];
    memmove(place + 1, place,
            sizeof *place * (turn->state->creature_count++ - index));
    *place = creature;
    turn->board->blocked[creature.cell] |= BLOCKED_BY_CREATURE;
}

void turn_bear(Turn *turn, Square parent, Square at, Element kind,
               Direction facing)
{
    turn_add_creature(turn, creature_new(at, kind, facing));
    TURN_REPORT(turn, .kind = kind == EL_ROACH ? EVENT_HATCHED : EVENT_BORN,
                .who = kind, .from = parent, .to = at);
}

void turn_kill(Turn *turn, int index, EventKind how)
{
    const Creature *victim = &state_creatures(turn->state)[index];

    TURN_REPORT(turn, .kind = how, .who = victim->kind,
                .from = creature_square(victim), .to = creature_square(victim));
    turn_remove_creature(turn, index);
}

static uint16_t *sword_of(Turn *turn, int mimic)
{
    const Creature *bearer = mimic < 0 ? &turn->state->beethro
                                       : &state_creatures(turn->state)[mimic];

    return &turn->board->blocked[cell_step(bearer->cell, bearer->facing)];
}

void turn_bar_swords(Turn *turn, const Creature *except)
{
    const State *state = turn->state;

    for (int i = state_count_mimics(state) - 1; i >= -1; i--)
        if (except != (i < 0 ? &state->beethro : &state_creatures(state)[i]))
            *sword_of(turn, i) |= BLOCKED_BY_SWORD;
}

void turn_clear_swords(Turn *turn)
{
    for (int i = state_count_mimics(turn->state) - 1; i >= -1; i--)
        *sword_of(turn, i) &= ~BLOCKED_BY_SWORD;
}

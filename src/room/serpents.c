/* A serpent's move. Its body is the entries after its head in the list of
 * creatures, and each follows the one before. */
#include "room/serpents.h"

static Direction downhill(const Turn *turn, const Creature *head)
{
    unsigned open = 0;

    for (Direction way = DIR_N; way < DIR_NONE; way += 2)
        if (board_is_open(turn->board, head->cell, way,
                          step_blockers(MOVER_SERPENT)))
            open |= 1U << way;
    return pathmap_best_way(turn->board, turn->beethro, creature_square(head),
                            open);
}

Step serpent_choose(Turn *turn, const Creature *head)
{
    int dx = turn->beethro.x - head->x;
    int dy = turn->beethro.y - head->y;
    Direction way = turn->brained ? downhill(turn, head) : DIR_NONE;

    if (way != DIR_NONE)
        return (Step){way, way, REASON_LOWEST_SCORE};
    if (!(direction_dx(head->facing) ? dy : dx) &&
        step_try(turn, head, MOVER_SERPENT, head->facing))
        return (Step){head->facing, head->facing, REASON_IN_LINE};

    bool across =
        turn_phase(turn->state, EL_SERPENT) < elements[EL_SERPENT].period / 2;
    way = (across && dx) || !dy ? direction_of(dx, 0) : direction_of(0, dy);
    if (step_try(turn, head, MOVER_SERPENT, way))
        return (Step){way, way,
                      across ? REASON_ACROSS_FIRST : REASON_DOWN_FIRST};
    for (way = DIR_N; way < DIR_NONE; way += 2)
        if (board_is_open(turn->board, head->cell, way,
                          step_blockers(MOVER_SERPENT)))
            return (Step){way, way, REASON_FIRST_OPEN};
    return (Step){DIR_NONE, head->facing, REASON_STUCK};
}

/* Those who act later in the turn see the change. */
static void put_body(Turn *turn, Square at, bool there)
{
    board_put_body(turn->board, at, there);
    memset((void *)turn->maps, 0, sizeof turn->maps);
}

void serpent_follow(Turn *turn, Creature *head)
{
    int body = creature_length(head, state_creatures_end(turn->state)) - 1;
    Direction back = direction_opposite(head->facing);
    Creature neck = creature_new(square_step(creature_square(head), back),
                                 EL_SERPENT_BODY, back);

    assert(body > 0);
    turn->board->blocked[head[body].cell] &= ~BLOCKED_BY_CREATURE;
    put_body(turn, creature_square(&head[body]), false);
    memmove(head + 2, head + 1, sizeof *head * (body - 1));
    head[1] = neck;
    turn->board->blocked[neck.cell] |= BLOCKED_BY_CREATURE;
    put_body(turn, creature_square(&neck), true);
}

int serpent_shrink(Turn *turn, Creature *head)
{
    int index = (int)(head - state_creatures(turn->state));
    int body = creature_length(head, state_creatures_end(turn->state)) - 1;

    assert(body > 0);
    TURN_REPORT(turn, .kind = EVENT_SHRANK, .who = EL_SERPENT,
                .from = creature_square(head),
                .to = creature_square(&head[body]));
    put_body(turn, creature_square(&head[body]), false);
    turn_remove_creature(turn, index + body);
    if (body > 1)
        return 1;
    turn_kill(turn, index, EVENT_WITHERED);
    return 2;
}

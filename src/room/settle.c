/* Walks one monster by the rules' own chase until it repeats a square. The
 * squares from that one on are the cycle in which it settles. */
#include "room/settle.h"

#include "room/monsters.h"
#include "room/step.h"

Settling settle(Workspace *workspace, const State *state, Creature monster,
                Square beethro, Rule rule, bool brained)
{
    Board *board = &workspace->board;
    Turn turn = {.workspace = workspace,
                 .board = board,
                 .rule = rule,
                 .beethro = beethro,
                 .brained = brained};
    Mover mover = elements[monster.kind].mover;
    Settling settling = {0};
    Bitboard visited = {{0}};
    Square at = creature_square(&monster);

    board_show(board, state);
    board->bodies = (Bitboard){{0}};
    board->bodies_stamp = 0;

    board->blocked[cell_at(beethro)] |= BLOCKED_BY_CREATURE;
    do {
        bitboard_put(&visited, at, true);
        LIST_PUSH(settling.path, at);
        monster = creature_new(at, monster.kind, monster.facing);
        if (!square_equal(at, beethro) &&
            monsters_sense(state, brained, at, beethro))
            at = square_step(at, step_chase(&turn, &monster, mover).way);
    } while (!bitboard_has(&visited, at));
    board->blocked[cell_at(beethro)] &= ~BLOCKED_BY_CREATURE;
    while (!square_equal(settling.path.items[settling.cycle], at))
        settling.cycle++;
    return settling;
}

bool settling_includes(const Settling *settling, Square at)
{
    for (int i = settling->cycle; i < settling->path.count; i++)
        if (square_equal(settling->path.items[i], at))
            return true;
    return false;
}

Squares settling_haunt(const Settling *settling)
{
    Squares haunt = {0};

    for (int i = settling->cycle; i < settling->path.count; i++)
        LIST_PUSH(haunt, settling->path.items[i]);
    LIST_SORT(haunt, square_compare);
    return haunt;
}

int settling_steps_to_strike(const Settling *settling, const Board *board,
                             Element kind, Square beethro)
{
    /* A seep or a skipper lunges out of its own terrain. */
    unsigned blockers = elements[kind].lurks ? 0 : 1U << elements[kind].mover;

    for (int steps = 0; steps < settling->path.count; steps++) {
        Square at = settling->path.items[steps];
        if (square_distance(at, beethro) == 1 &&
            board_is_open(board, cell_at(at), square_toward(at, beethro),
                          blockers))
            return steps;
    }
    return -1;
}

bool settlings_agree(const Settling *a, const Settling *b)
{
    if (a->path.count - a->cycle != b->path.count - b->cycle)
        return false;
    for (int i = a->cycle; i < a->path.count; i++)
        if (!settling_includes(b, a->path.items[i]))
            return false;
    return true;
}

bool settle_depends_on_rule(Workspace *workspace, const State *state,
                            Square beethro)
{
    bool agree = true;

    for (int i = 0; i < state->creature_count && agree; i++) {
        Creature monster = state_creatures(state)[i];
        if (!elements[monster.kind].lurks)
            continue;
        Settling classic =
            settle(workspace, state, monster, beethro, RULE_CLASSIC, true);
        Settling direct =
            settle(workspace, state, monster, beethro, RULE_DIRECT, true);
        agree = settlings_agree(&classic, &direct);
        free(classic.path.items);
        free(direct.path.items);
    }
    return !agree;
}

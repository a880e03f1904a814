#include "room/settle.h"

#include "room/stride.h"

Settling settle(Workspace *workspace, const State *state, Monster monster,
                Square beethro, Rule rule, bool brained)
{
    Board *board = &workspace->board;
    Scene scene = {.workspace = workspace,
                   .board = board,
                   .rule = rule,
                   .beethro = beethro,
                   .brained = brained};
    Gait gait = elements[monster.kind].gait;
    Settling settling = {0};
    Bitboard visited = {{0}};
    Square at = monster_square(&monster);

    board_show(board, state);

    board->bars[cell_at(beethro)] |= BARS_MONSTER_THERE;
    do {
        bitboard_put(&visited, at, true);
        LIST_PUSH(settling.path, at);
        monster = monster_new(at, monster.kind, monster.facing);
        if (!square_equal(at, beethro))
            at = square_step(at, stride_chase(&scene, &monster, gait).step);
    } while (!bitboard_has(&visited, at));
    board->bars[cell_at(beethro)] &= ~BARS_MONSTER_THERE;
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

static bool settlings_agree(const Settling *a, const Settling *b)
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

    for (int i = 0; i < state->monster_count && agree; i++) {
        Monster monster = state_monsters(state)[i];
        if (!element_lurks(monster.kind))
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

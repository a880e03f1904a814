/* The plain reading of the rule, lowest score first, is the yardstick. */
#include "support.h"

SUITE(room_pathmap);

static bool is_clear(const Board *board, PathmapKind map_kind, Square at)
{
    const Tile *tile = board_tile(board, at);
    return pathmap_covers(map_kind, tile->terrain) && !tile->item &&
           !element_is_arrow(tile->mark);
}

static Score offer(const Board *board, const State *state, PathmapKind map_kind,
                   Square to, Score from)
{
    if (is_clear(board, map_kind, to))
        return from + 1;
    if (!pathmap_crosses(map_kind))
        return NO_SCORE;
    return 1001 * (board->room->rule == RULE_DIRECT
                       ? (Score)square_distance(to, state_beethro(state))
                       : 1 + from % 1000);
}

static void plain_pathmap(const Board *board, const State *state,
                          PathmapKind map_kind, Score *scores)
{
    const Room *room = board->room;
    LIST(Square) waiting = {0};

    EACH_SQUARE (at, room->width, room->height)
        scores[cell_at(at)] = NO_SCORE;
    scores[state->beethro.cell] = 0;
    LIST_PUSH(waiting, state_beethro(state));
    while (waiting.count) {
        int lowest = 0;
        for (int i = 1; i < waiting.count; i++)
            lowest = scores[cell_at(waiting.items[i])] <
                             scores[cell_at(waiting.items[lowest])]
                         ? i
                         : lowest;
        Square from = waiting.items[lowest];
        waiting.items[lowest] = waiting.items[--waiting.count];
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            Square to = square_step(from, way);
            Score score =
                room_contains(room, to)
                    ? offer(board, state, map_kind, to, scores[cell_at(from)])
                    : NO_SCORE;
            if (score < NO_SCORE && score < scores[cell_at(to)]) {
                scores[cell_at(to)] = score;
                LIST_PUSH(waiting, to);
            }
        }
    }
    free(waiting.items);
}

static void compare_maps(Workspace *workspace, const State *state,
                         PathmapKind map_kind)
{
    static Score plain[CELL_COUNT];
    Score *whole = xmalloc(sizeof(Score) * CELL_COUNT);
    pathmap_compute(workspace_board(workspace, state), map_kind,
                    workspace->setup.rule, state_beethro(state),
                    SCORE_EVERY_SQUARE, whole);
    const Score *quick = workspace_pathmap(
        workspace, map_kind, workspace->setup.rule, state_beethro(state));
    const Board *board = &workspace->board;
    int wrong = 0;

    plain_pathmap(board, state, map_kind, plain);
    EACH_SQUARE (at, board->room->width, board->room->height) {
        int cell = cell_at(at);
        wrong +=
            (whole[cell] < NO_SCORE ? whole[cell] : NO_SCORE) != plain[cell];
        wrong +=
            !(board->blocked[cell] & 1U << map_kind) &&
            (quick[cell] < NO_SCORE ? quick[cell] : NO_SCORE) != plain[cell];
    }
    assert_int(wrong, 0);
    free(whole);
}

Test(room_pathmap, the_wave_equals_the_plain_search)
{
    Rng rng = {2};

    for (int i = 0; i < 400; i++) {
        Room *room = random_room(&rng, i % 10 ? 20 : ROOM_MOST_SIDE, 0);
        Workspace *workspace = workspace_alone(room);
        char *moves = random_moves(&rng, 12);
        State *state = turn_replay(workspace, moves_of(moves));
        for (PathmapKind map_kind = 0; map_kind < PATHMAP_KINDS; map_kind++)
            compare_maps(workspace, state, map_kind);
        free(state);
        free(moves);
        workspace_free(workspace);
        room_free(room);
    }
}

Test(room_pathmap, a_route_may_be_longer_than_999_steps)
{
    Room *room = room_new(ROOM_MOST_SIDE, ROOM_MOST_SIDE);

    EACH_SQUARE (at, room->width, room->height)
        if (at.y % 2 == 0 || at.x == (at.y % 4 == 1 ? room->width - 1 : 0))
            room_tile(room, at)->terrain = EL_WATER;
    Workspace *workspace = workspace_alone(room);
    const Score *scores =
        workspace_pathmap(workspace, PATHMAP_WATER, RULE_CLASSIC, room->start);
    assert_int(scores[cell_at((Square){0, 62})], 32 * 63);
    workspace_free(workspace);
    room_free(room);
}

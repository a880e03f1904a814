/* clew pathmap: printing the scores that brained monsters steer by. */
#include "cli/command.h"
#include "words/explain.h"

static void print_raw(const Room *room, const Score *scores)
{
    EACH_SQUARE (at, room->width, room->height) {
        if (scores[cell_at(at)] < NO_SCORE)
            printf("%u", scores[cell_at(at)]);
        else
            putchar('-');
        putchar(at.x + 1 < room->width ? ' ' : '\n');
    }
}

static const char *tile_symbol(const Tile *tile)
{
    if (tile->item)
        return elements[tile->item].ascii;
    if (element_is_arrow(tile->mark))
        return elements[tile->mark].ascii;
    return tile->terrain == EL_PIT ? "_" : elements[tile->terrain].ascii;
}

/* A blocked square shows its terrain, so that the room can be recognised. */
static Excerpt describe(const Board *board, const State *state,
                        const Chart *chart, Square at)
{
    PathmapKind map_kind = chart->kind;
    const Tile *tile = board_tile(board, at);
    Score score = chart->scores[cell_at(at)];
    int monster = state_creature_at(state, at);
    const char *creature =
        monster < 0 ? "" : elements[state_creatures(state)[monster].kind].ascii;
    Excerpt cell;

    if (square_equal(at, state_beethro(state)))
        return excerpt("@");
    if (score >= NO_SCORE || !bitboard_has(&chart->clear, at))
        snprintf(cell.chars, sizeof cell.chars, "%.1s",
                 *creature ? creature : tile_symbol(tile));
    else if (pathmap_crosses(map_kind))
        snprintf(cell.chars, sizeof cell.chars, "%.1s%u:%u", creature,
                 chart_crossings(chart, at), chart->steps[cell_at(at)]);
    else
        snprintf(cell.chars, sizeof cell.chars, "%.1s%u", creature, score);
    return cell;
}

static void print_grid(const Board *board, const State *state,
                       const Chart *chart)
{
    PathmapKind map_kind = chart->kind;
    const Room *room = board->room;
    int widths[ROOM_MOST_SIDE] = {0};

    EACH_SQUARE (at, room->width, room->height)
        widths[at.x] =
            int_max(int_max(widths[at.x], 2),
                    (int)strlen(describe(board, state, chart, at).chars));
    printf("The %s pathmap under the %s rule, on turn %d, with Beethro (@) at "
           "%d,%d.\n",
           pathmap_words[map_kind], rule_words[chart->rule], state->turn,
           state->beethro.x, state->beethro.y);
    puts(pathmap_crosses(map_kind)
             ? "A clear square shows crossings:steps, and "
               "scores 1000 x crossings + steps."
             : "A clear square shows its steps to Beethro.");
    printf("Any other shows what is on it; --raw gives every score.\n\n  ");
    for (int x = 0; x < room->width; x++)
        printf(" %*d", widths[x], x);
    EACH_SQUARE (at, room->width, room->height) {
        if (!at.x)
            printf("\n%2d", at.y);
        printf(" %*s", widths[at.x], describe(board, state, chart, at).chars);
    }
    putchar('\n');
}

static ExitStatus run(Call *call)
{
    if (!call->options[OPT_FOR])
        return call_misuse(call,
                           "--for is missing: ground, air, wall or water");

    Room *room = open_room(call->operands[0]);
    if (!room)
        return EXIT_BAD_INPUT;
    PathmapKind map_kind =
        (PathmapKind)call_choice(call, OPT_FOR, pathmap_words, PATHMAP_GROUND);
    Setup setup = call_setup(call, room);
    Moves moves = call_moves(call, NO_MOVES);
    call_check_moves(call, room, &setup, moves);
    if (!call->misused) {
        Workspace *workspace = workspace_new(room, &setup);
        State *state = turn_replay(workspace, moves);
        const Board *board = workspace_board(workspace, state);
        Chart *chart =
            explain_chart(board, map_kind, setup.rule, state_beethro(state));
        if (call->options[OPT_RAW])
            print_raw(room, chart->scores);
        else
            print_grid(board, state, chart);
        free(chart);
        free(state);
        workspace_free(workspace);
    }
    free(moves.items);
    room_free(room);
    return EXIT_DONE;
}

const Command pathmap_command = {
    "pathmap",
    "ROOM",
    "Print the scores that brained monsters steer by.",
    1,
    1,
    {{OPT_FOR, "KIND", "ground, air, wall or water (required)"},
     {OPT_MOVES, "MOVES", "play these first"},
     {OPT_RULE, "RULE", "classic or direct"},
     {OPT_START, "X,Y[,DIR]", "put Beethro there"},
     {OPT_RAW, NULL, "nothing but the scores, for scripts"}},
    run};

/* clew explain: Look's words for a monster, and its lure map, as text. */
#include "cli/command.h"

#include "room/lure_map.h"
#include "ui/view/look.h"
#include "words/explain.h"
#include "words/narrate.h"

enum { COLUMNS = 78 };

Game *call_game(Call *call, Room *room, int rule)
{
    Setup setup = call_setup(call, room);
    Moves moves = call_moves(call, NO_MOVES);
    Game *game = game_new(room);

    if (rule >= 0)
        setup.rule = (Rule)rule;
    call_check_moves(call, room, &setup, moves);
    if (!call->misused) {
        /* As in a trace, moves go on after a room is cleared. */
        setup.goal = GOAL_EXIT;
        game_begin(game, room, setup);
        game_set_future(game, moves);
        game_seek(game, moves.count);
    }
    free(moves.items);
    return game;
}

int call_monster(Call *call, const Game *game)
{
    Square at =
        call_square(call, OPT_AT, game->room->width, game->room->height);
    const Creature *creatures = state_creatures(game->state);

    if (call->misused)
        return -1;
    int index = state_creature_at(game->state, at);
    while (index >= 0 && elements[creatures[index].kind].part_of)
        index--;
    if (index >= 0 && !elements[creatures[index].kind].armed)
        return index;
    complain("there is no monster at %d,%d on turn %d", at.x, at.y,
             game->state->turn);
    return -1;
}

/* The next seep or waterskipper from an index on, or -1. */
static int find_lurker(const State *state, int from)
{
    for (int i = from; i < state->creature_count; i++)
        if (elements[state_creatures(state)[i].kind].lurks)
            return i;
    return -1;
}

static int first_monster(Call *call, const Game *game)
{
    if (call->options[OPT_AT])
        return call_monster(call, game);
    int index = find_lurker(game->state, 0);
    if (index < 0)
        complain("there is no seep or waterskipper on turn %d; --at X,Y names "
                 "any other monster",
                 game->state->turn);
    return index;
}

int call_lured_monster(Call *call, const Game *game)
{
    int index = first_monster(call, game);

    if (index < 0)
        return -1;
    const Creature *monster = &state_creatures(game->state)[index];
    if (elements[monster->kind].chases)
        return index;
    complain("the %s at %d,%d does not simply chase, so it has no lure map",
             element_name(monster->kind).chars, monster->x, monster->y);
    return -1;
}

static void print_indented(char *text)
{
    Text line = {0};
    char *rest = NULL;

    for (const char *word = strtok_r(text, " \n", &rest); word;
         word = strtok_r(NULL, " \n", &rest)) {
        if (line.length && line.length + strlen(word) >= COLUMNS) {
            print_line(stdout, " %s", line.chars);
            text_free(&line);
        }
        text_printf(&line, " %s", word);
    }
    if (line.length)
        print_line(stdout, " %s", line.chars);
    text_free(&line);
}

static void print_words(const RoomView *view, int index)
{
    Sheet unseen = sheet_new(view->game->room->width, view->game->room->height);
    Prose prose = {0};
    Pen pen = pen_recording(&prose);

    overlay_look_at_monster(view, &unseen, &pen, index);
    /* The first only names the monster. */
    for (int i = 1; i < prose.paragraphs.count; i++) {
        char *text = paragraph_text(&prose.paragraphs.items[i]);
        print_indented(text);
        free(text);
    }
    prose_free(&prose);
    sheet_free(&unseen);
}

static void print_route(const Chase *chase)
{
    Chart *chart = explain_chart(game_board(chase->game),
                                 elements[chase->monster.kind].pathmap,
                                 chase->game->setup.rule, chase->beethro);
    ScoreRoute route = explain_route(chart, creature_square(&chase->monster));

    if (route.count)
        printf("route %d,%d=0", chase->beethro.x, chase->beethro.y);
    for (int i = route.count - 1; i >= 0; i--) {
        Square at = route.items[i].at;
        printf(" %d,%d=%u%s", at.x, at.y, chart->scores[cell_at(at)],
               i ? "" : "\n");
    }
    free(route.items);
    free(chart);
}

static void print_squares(const char *heading, const Squares *squares)
{
    fputs(heading, stdout);
    LIST_EACH (const Square, at, *squares)
        printf(" %d,%d", at->x, at->y);
    putchar('\n');
}

/* Settling is defined for a monster that is brained, whether or not it is. */
static void print_settling(Chase chase)
{
    if (!chase.is_brained)
        puts("  With a brain to guide it, it would settle as below.");
    chase.is_brained = true;
    Settling settling = chase_settling(&chase, chase.game->setup.rule);
    Squares haunt = settling_haunt(&settling);

    print_squares("settles", &haunt);
    free(haunt.items);
    free(settling.path.items);
}

static void explain(const RoomView *view, int index)
{
    Chase chase = room_view_chase(view, index);
    const ElementInfo *kind = &elements[chase.monster.kind];

    printf("monster %s %d,%d\n", kind->word, chase.monster.x, chase.monster.y);
    print_words(view, index);
    if (chase.is_brained && kind->steered)
        print_route(&chase);
    if (kind->chases)
        print_settling(chase);
}

static char ground_symbol(const Board *board, Square at)
{
    Element terrain = board_tile(board, at)->terrain;

    if (pathmap_covers(PATHMAP_WALL, terrain))
        return '#';
    return terrain == EL_WATER ? '~' : '.';
}

static void print_lure_map(const RoomView *view, int index)
{
    const Game *game = view->game;
    LureMap *map = lure_map_new(game->workspace, game->state,
                                state_creatures(game->state)[index],
                                game->setup.rule, true);

    EACH_SQUARE (at, game->room->width, game->room->height) {
        int zone = map->zone_at[room_index(game->room, at)];
        putchar(zone == NO_ZONE ? ground_symbol(game_board(game), at)
                                : zone_letter(zone));
        if (at.x == game->room->width - 1)
            putchar('\n');
    }
    putchar('\n');
    for (int zone = 0; zone < map->zones.count && zone < LETTERED_ZONES; zone++)
        print_squares((char[]){zone_letter(zone), '\0'},
                      &map->zones.items[zone].haunt);
    fflush(stdout);
    if (!room_view_is_brained(view))
        complain(
            "no brain guides it now; the map shows where it would go with one");
    lure_map_free(map);
}

static ExitStatus explain_game(Call *call, Game *game)
{
    RoomView view = {.game = game, .is_poster = true, .shows_both_rules = true};
    bool wants_map = call->options[OPT_SQUARES] != NULL;
    int index =
        wants_map ? call_lured_monster(call, game) : first_monster(call, game);

    if (index < 0)
        return EXIT_NO;
    if (wants_map)
        print_lure_map(&view, index);
    else if (call->options[OPT_AT])
        explain(&view, index);
    else
        for (; index >= 0; index = find_lurker(game->state, index + 1))
            explain(&view, index);
    return EXIT_DONE;
}

static ExitStatus run(Call *call)
{
    Room *room = open_room(call->operands[0]);
    Settings plain = {.theme = theme_plain()};

    if (!room)
        return EXIT_BAD_INPUT;
    Game *game = call_game(call, room, -1);
    canvas_use_unseen(&plain, NULL);
    ExitStatus status =
        call->misused ? EXIT_BAD_INPUT : explain_game(call, game);
    game_free(game);
    return status;
}

const Command explain_command = {
    "explain",
    "ROOM",
    "Say where each seep and waterskipper is going, and why.",
    1,
    1,
    {{OPT_AT, "X,Y", "explain the monster there instead"},
     {OPT_SQUARES, NULL, "print its lure map: where to stand"},
     {OPT_MOVES, "MOVES", "play these first"},
     {OPT_RULE, "RULE", "classic or direct"},
     {OPT_START, "X,Y[,DIR]", "put Beethro there"}},
    run};

/* clew draw: a room or a map as SVG. */
#include "cli/command.h"

#include "base/disk.h"
#include "files/hold/hold_file.h"
#include "room/settle.h"
#include "ui/view/map_picture.h"
#include "ui/view/overlays.h"
#include "ui/view/room_picture.h"
#include "ui/view/svg.h"
#include "watch/race.h"
#include "words/narrate.h"

enum { MOST_CAPTIONS = 8 };

static void add_settlings(const RoomView *view, Sheet *sheet, Strokes *strokes)
{
    const Game *game = view->game;

    for (int i = 0; i < game->state->creature_count; i++) {
        Creature monster = state_creatures(game->state)[i];
        if (!elements[monster.kind].lurks)
            continue;
        Settling way = settle(game->workspace, game->state, monster,
                              room_view_beethro(view), game->setup.rule,
                              room_view_is_brained(view));
        Square end = way.path.items[way.cycle];
        sheet_mark(sheet, end, "◆", "<>", INK_SETTLE);
        LIST_PUSH(*strokes,
                  (Stroke){{way.path.items, way.path.count, way.path.capacity},
                           INK_PATH,
                           strokes->count >= MOST_CAPTIONS
                               ? NULL
                               : xformat("The %s at %d,%d settles at %d,%d.",
                                         element_name(monster.kind).chars,
                                         monster.x, monster.y, end.x, end.y)});
    }
}

static void draw_game(Game *game, const char *path, int map_kind)
{
    RoomView view = {.game = game,
                     .map_kind = (PathmapKind)int_max(map_kind, 0)};
    Sheet sheet = picture_of_ground(game);
    Strokes strokes = {0};
    char *title = xformat("%s, turn %d, %s rule",
                          game->room->name ? game->room->name : path_base(path),
                          game->state->turn, rule_words[game->setup.rule]);

    if (map_kind >= 0) {
        overlay_pathmap(&view, &sheet, &(Pen){0});
        LIST_PUSH(strokes,
                  (Stroke){.ink = INK_TITLE,
                           .caption = xformat(
                               "The scores are those of the %s pathmap.",
                               pathmap_words[map_kind])});
    }
    add_settlings(&view, &sheet, &strokes);
    picture_add_creatures(&sheet, game);
    svg_write(stdout, title, &sheet, &strokes);
    strokes_free(&strokes);
    sheet_free(&sheet);
    free(title);
}

static ExitStatus draw_room(Call *call)
{
    Room *room = open_room(call->operands[0]);

    if (!room)
        return EXIT_BAD_INPUT;
    Setup setup = call_setup(call, room);
    Moves moves = call_moves(call, NO_MOVES);
    int map_kind = call_choice(call, OPT_PATHMAP, pathmap_words, -1);
    Game *game = game_new(room);
    call_check_moves(call, room, &setup, moves);
    if (!call->misused) {
        /* As in a trace, moves go on after a room is cleared. */
        setup.goal = GOAL_EXIT;
        game_begin(game, room, setup);
        game_set_future(game, moves);
        game_seek(game, moves.count);
        draw_game(game, call->operands[0], map_kind);
    }
    game_free(game);
    free(moves.items);
    return EXIT_DONE;
}

static Stroke stroke_of_route(const Map *map, const Planner *planner,
                              Square from, RouteRequest request, Ink ink)
{
    RouteSteps steps = {0};
    Route route = route_simulate(map, planner, from, request, &steps);
    Stroke stroke = {.ink = ink,
                     .caption = xformat("%s: %s after %d step%s, cost %d",
                                        planner_words(planner).chars,
                                        result_word(route.result), route.steps,
                                        plural(route.steps), route.cost)};

    LIST_EACH (const RouteStep, step, steps)
        LIST_PUSH(stroke.squares, step->at);
    free(steps.items);
    return stroke;
}

static ExitStatus draw_map(Call *call)
{
    static const Ink inks[] = {INK_RIGHT, INK_LEFT, INK_KEY, INK_GOOD,
                               INK_TRAIL};
    Dungeon *dungeon = open_dungeon(call->operands[0]);

    if (!dungeon)
        return EXIT_BAD_INPUT;
    const Map *map = &dungeon->map;
    Square from = call_square(call, OPT_FROM, map->width, map->height);
    RouteRequest request = {
        .flags = call_flags(call, FLAG_DIG),
        .target = call_square(call, OPT_TO, map->width, map->height)};
    Sheet sheet = picture_of_map(map);
    Strokes strokes = {0};
    Planners chosen = call_planners(call);
    if (!chosen.count)
        LIST_PUSH(chosen, planner_usual(planners[0]));
    for (int i = 0; from.x >= 0 && i < chosen.count && !call->misused; i++) {
        request.keeper = route_digger(map, from);
        LIST_PUSH(strokes, stroke_of_route(map, &chosen.items[i], from, request,
                                           inks[i % COUNT_OF(inks)]));
    }
    free(chosen.items);
    picture_add_traveller(&sheet, from);
    picture_add_target(&sheet, request.target);
    if (!call->misused)
        svg_write(stdout,
                  dungeon->name ? dungeon->name : path_base(call->operands[0]),
                  &sheet, &strokes);
    strokes_free(&strokes);
    sheet_free(&sheet);
    dungeon_free(dungeon);
    return EXIT_DONE;
}

static ExitStatus run(Call *call)
{
    static const Option of_rooms[] = {OPT_MOVES, OPT_RULE, OPT_PATHMAP,
                                      OPT_START};
    static const Option of_maps[] = {OPT_FROM, OPT_TO, OPT_FLAGS, OPT_PLANNER};
    bool is_map = path_is_dungeon(call->operands[0]);
    const Option *foreign = is_map ? of_rooms : of_maps;
    Settings settings;
    Sprites sprites;

    for (int i = 0; i < COUNT_OF(of_rooms); i++)
        if (call->options[foreign[i]])
            return call_misuse(call,
                               is_map ? "--moves, --rule, --pathmap and "
                                        "--start are for a room, not a map"
                                      : "--from, --to, --flags and --planner "
                                        "are for a map, not a room");
    for (int i = 0; i < COUNT_OF(of_maps); i++)
        call_requires(call, of_maps[i], i ? OPT_FROM : OPT_TO);
    if (call->misused || !load_looks(&settings, &sprites))
        return EXIT_BAD_INPUT;
    /* With no colours there would be nothing to see. */
    if (settings.theme.styles[INK_SLAB + SLAB_WATER].fore == NO_COLOUR)
        settings_read(&settings, NULL, &(Diagnostics){0});
    canvas_use_unseen(&settings, &sprites);
    return is_map ? draw_map(call) : draw_room(call);
}

const Command draw_command = {
    "draw",
    "ROOM|MAP",
    "Print a room or a map as a picture, in SVG.",
    1,
    1,
    {{OPT_MOVES, "MOVES", "play these first"},
     {OPT_RULE, "RULE", "classic or direct"},
     {OPT_START, "X,Y[,DIR]", "put Beethro there"},
     {OPT_PATHMAP, "KIND", "show the scores: ground, air, wall or water"},
     {OPT_FROM, "X,Y", "the start of a route on a map"},
     {OPT_TO, "X,Y", "its target"},
     {OPT_FLAGS, "LIST", "any of dig,gold,bridge, or none; dig by default"},
     {OPT_PLANNER, "NAME", NULL}},
    run};

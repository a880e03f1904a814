/* clew draw: a room, a level or a map as a picture. Each fills a poster with
 * the sheets and the words that the screen would show. */
#include "cli/command.h"

#include "base/disk.h"
#include "files/hold/hold_file.h"
#include "ui/view/level_poster.h"
#include "ui/view/map_picture.h"
#include "ui/view/poster.h"
#include "ui/view/room_draw.h"
#include "watch/race.h"

#include <errno.h>

typedef enum { SUBJECT_ROOM, SUBJECT_LEVEL, SUBJECT_MAP } Subject;

static const char *const subject_words[] = {"room", "level", "map"};

static const struct {
    Option option;
    Subject subject;
} special_options[] = {{OPT_MOVES, SUBJECT_ROOM},   {OPT_RULE, SUBJECT_ROOM},
                       {OPT_PATHMAP, SUBJECT_ROOM}, {OPT_START, SUBJECT_ROOM},
                       {OPT_AT, SUBJECT_ROOM},      {OPT_SQUARES, SUBJECT_ROOM},
                       {OPT_LEVEL, SUBJECT_LEVEL},  {OPT_FROM, SUBJECT_MAP},
                       {OPT_TO, SUBJECT_MAP},       {OPT_FLAGS, SUBJECT_MAP},
                       {OPT_PLANNER, SUBJECT_MAP}};

/* Returns false if there is no such monster. */
static bool set_up_view(Call *call, RoomView *view)
{
    int map_kind = call_choice(call, OPT_PATHMAP, pathmap_words, -1);
    int index = 0;

    if (map_kind >= 0) {
        view->overlay = OVERLAY_PATHMAP;
        view->map_kind = (PathmapKind)map_kind;
    }
    if (call->options[OPT_SQUARES]) {
        view->overlay = OVERLAY_LURE;
        index = call_lured_monster(call, view->game);
    } else if (call->options[OPT_AT]) {
        index = call_monster(call, view->game);
    } else {
        return true;
    }
    if (index < 0)
        return false;
    view->cursor = creature_square(&state_creatures(view->game->state)[index]);
    room_view_choose(view, view->cursor);
    if (call->options[OPT_AT])
        view->cursor_use = CURSOR_LOOK;
    return true;
}

static bool add_room_plate(Call *call, Poster *poster, const Room *room,
                           int rule)
{
    Game *game = call_game(call, room_clone(room), rule);
    RoomView view = {.game = game, .is_poster = true, .shows_settling = true};
    bool is_sound = !call->misused && set_up_view(call, &view);

    if (is_sound) {
        const char *rule_word = rule_words[game->setup.rule];
        Plate plate = {
            .heading = rule < 0 ? NULL : xformat("By the %s rule", rule_word),
            .legend = legend_list(game)};
        Pen pen = pen_recording(&plate.words);
        Square interest = NOWHERE;
        /* Look sets one rule against the other, unless a second plate does. */
        view.shows_both_rules = view.cursor_use && rule < 0;
        room_view_compose(&view, &plate.sheet, &pen, &interest);
        LIST_PUSH(poster->plates, plate);
        string_replace(
            &poster->title,
            xformat("%s, turn %d, %s rule%s",
                    room->name ? room->name : path_base(call->operands[0]),
                    game->state->turn, rule < 0 ? rule_word : "both",
                    rule < 0 ? "" : "s"));
    }
    game_free(game);
    return is_sound;
}

static bool draw_room(Call *call, Poster *poster)
{
    static const char *const choices[] = {"classic", "direct", "both", NULL};
    bool wants_both = call_choice(call, OPT_RULE, choices, -1) == RULE_COUNT;
    Room *room = call->misused ? NULL : open_room(call->operands[0]);

    if (!room)
        return false;
    if (wants_both)
        call->options[OPT_RULE] = NULL;
    bool is_drawn = wants_both
                        ? add_room_plate(call, poster, room, RULE_CLASSIC) &&
                              add_room_plate(call, poster, room, RULE_DIRECT)
                        : add_room_plate(call, poster, room, -1);
    poster->has_axes = true;
    room_free(room);
    return is_drawn;
}

static bool draw_level(Call *call, Poster *poster)
{
    Hold *hold = open_levels(call->operands[0], call_scripts(call));

    if (!hold)
        return false;
    int level = call_level(call, hold->levels);
    Plate plate = {0};
    bool is_drawn =
        !call->misused &&
        picture_of_level(hold->levels, level, &plate.sheet, &plate.words);

    if (is_drawn) {
        poster->title = xstrdup(level_title(hold->levels, level));
        LIST_PUSH(poster->plates, plate);
    } else if (!call->misused) {
        complain("the level is too large to draw: a picture has at most %d "
                 "squares a side",
                 MOST_LEVEL_SIDE);
    }
    hold_free(hold);
    return is_drawn;
}

static void add_route(Plate *plate, const Map *map, const Planner *planner,
                      Square from, RouteRequest request, Ink ink)
{
    RouteSteps steps = {0};
    Route route = route_simulate(map, planner, from, request, &steps);

    for (int i = 1; i < steps.count; i++)
        sheet_add_step(&plate->sheet, steps.items[i - 1].at, steps.items[i].at,
                       ink);
    prose_printf(&plate->words, ink, "%s: %s after %d step%s, cost %d",
                 planner_words(planner).chars, result_word(route.result),
                 route.steps, plural(route.steps), route.cost);
    prose_end_paragraph(&plate->words);
    free(steps.items);
}

static bool draw_map(Call *call, Poster *poster)
{
    static const Ink inks[] = {INK_RIGHT, INK_LEFT, INK_KEY, INK_GOOD,
                               INK_TRAIL};
    Dungeon *dungeon = open_dungeon(call->operands[0]);

    if (!dungeon)
        return false;
    const Map *map = &dungeon->map;
    Square from = call_square(call, OPT_FROM, map->width, map->height);
    RouteRequest request = {
        .flags = call_flags(call, FLAG_DIG),
        .target = call_square(call, OPT_TO, map->width, map->height)};
    Plate plate = {.sheet = picture_of_map(map)};
    Planners chosen = call_planners(call);

    if (!chosen.count)
        LIST_PUSH(chosen, planner_usual(planners[0]));
    for (int i = 0; from.x >= 0 && i < chosen.count && !call->misused; i++) {
        request.keeper = route_digger(map, from);
        plate.sheet.lane = sheet_lane(i, chosen.count);
        add_route(&plate, map, &chosen.items[i], from, request,
                  inks[i % COUNT_OF(inks)]);
    }
    if (from.x >= 0 && !call->misused)
        tell_of_games_digger(call, dungeon);
    picture_add_traveller(&plate.sheet, from);
    picture_add_target(&plate.sheet, request.target);
    LIST_PUSH(poster->plates, plate);
    poster->title =
        xstrdup(dungeon->name ? dungeon->name : path_base(call->operands[0]));
    poster->has_axes = true;
    free(chosen.items);
    dungeon_free(dungeon);
    return true;
}

static Subject subject_of(const char *path)
{
    if (path_is_hold(path))
        return SUBJECT_LEVEL;
    return path_is_dungeon(path) ? SUBJECT_MAP : SUBJECT_ROOM;
}

static void check_options(Call *call, Subject subject)
{
    const char *output = call->options[OPT_OUTPUT];

    if (call->options[OPT_TO] && !call->options[OPT_FROM] && !output &&
        strchr(call->options[OPT_TO], '.'))
        call_misuse(call, "--to is a route's target; did you mean '--output'?");
    for (int i = 0; i < COUNT_OF(special_options) && !call->misused; i++)
        if (call->options[special_options[i].option] &&
            special_options[i].subject != subject)
            call_misuse(call, "--%s is for a %s, not a %s",
                        option_name(special_options[i].option),
                        subject_words[special_options[i].subject],
                        subject_words[subject]);
    if (call->misused)
        return;
    call_requires(call, OPT_FROM, OPT_TO);
    call_requires(call, OPT_TO, OPT_FROM);
    call_requires(call, OPT_FLAGS, OPT_FROM);
    call_requires(call, OPT_PLANNER, OPT_FROM);
    call_requires(call, OPT_FORCE, OPT_OUTPUT);
    call_excludes(call, OPT_SQUARES, OPT_PATHMAP);
    if (output && !string_has_suffix(output, ".svg") &&
        !string_has_suffix(output, ".png"))
        call_misuse(
            call,
            "--output takes a name that ends in .svg or .png, and %s does not",
            output);
    else if (output && disk_exists(output) && !call->options[OPT_FORCE])
        call_misuse(call, "%s is already there; --force overwrites it", output);
}

static ExitStatus write_poster(const Poster *poster, const char *path)
{
    Text bytes = poster_draw(poster, path && string_has_suffix(path, ".png")
                                         ? POSTER_PNG
                                         : POSTER_SVG);
    ExitStatus status = EXIT_BAD_INPUT;

    if (!bytes.length)
        complain("the picture would be too large");
    else if (path &&
             !disk_write_bytes(path, bytes.chars, bytes.length, SURVIVES_KILL))
        complain("cannot write %s: %s", path, strerror(errno));
    else
        status = EXIT_DONE;
    if (!path && bytes.length)
        fwrite(bytes.chars, 1, bytes.length, stdout);
    text_free(&bytes);
    return status;
}

static ExitStatus run(Call *call)
{
    static bool (*const drawers[])(Call *, Poster *) = {draw_room, draw_level,
                                                        draw_map};
    Subject subject = subject_of(call->operands[0]);
    Poster poster = {0};
    Settings settings;
    Sprites sprites;
    Art art;

    if (!posters_can_be_drawn) {
        complain("this clew was built without cairo, and so cannot draw");
        return EXIT_BAD_INPUT;
    }
    check_options(call, subject);
    if (call->misused || !load_looks(&settings, &sprites, &art))
        return EXIT_BAD_INPUT;
    /* With no colours there would be nothing to see. */
    if (!theme_has_colour(&settings.theme))
        settings_read(&settings, NULL, &(Diagnostics){0});
    canvas_use_unseen(&settings, &art);
    ExitStatus status = drawers[subject](call, &poster) && !call->misused
                            ? write_poster(&poster, call->options[OPT_OUTPUT])
                            : EXIT_BAD_INPUT;
    poster_free(&poster);
    art_free(&art);
    return status;
}

const Command draw_command = {
    "draw",
    "ROOM|FOLDER|HOLD|MAP",
    "Make a picture of a room, a level or a map, as SVG or PNG.",
    1,
    1,
    {{OPT_OUTPUT, "FILE", "write this .svg or .png, and not SVG to the output"},
     {OPT_FORCE, NULL, "overwrite it"},
     {OPT_MOVES, "MOVES", "play these first"},
     {OPT_RULE, "RULE", "classic, direct, or both side by side"},
     {OPT_START, "X,Y[,DIR]", "put Beethro there"},
     {OPT_AT, "X,Y", "explain the monster there, as Look does"},
     {OPT_SQUARES, NULL, "show its lure map: where to stand"},
     {OPT_PATHMAP, "KIND", "show the scores: ground, air, wall or water"},
     {OPT_LEVEL, "N", "the level of a folder or a hold"},
     {OPT_FROM, "X,Y", "the start of a route on a map"},
     {OPT_TO, "X,Y", "its target"},
     {OPT_FLAGS, "LIST", "any of dig,gold,bridge, or none; dig by default"},
     {OPT_PLANNER, "NAME", NULL},
     IGNORE_SCRIPTS_USE},
    run};

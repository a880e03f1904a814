/* A journey through a hold's levels, with its menu: going back, other journeys,
 * and playing a room alone. */
#include "play/journey_session.h"
#include "ui/play/play_files.h"
#include "ui/play/play_screen.h"
#include "ui/screens.h"

typedef struct {
    PlayScreen play;
    JourneySession *trip;
    KeptJourneys others; /* as the menu has them */
} JourneyScreen;

enum {
    GO_ON,
    REDO_ALL,
    ROOM_ALONE,
    NEW_JOURNEY,
    BACK_TO_LEVEL,                                    /* and on, one a level */
    OTHER_JOURNEY = BACK_TO_LEVEL + LEVELS_MOST_ROOMS /* the same */
};

static void list_others(JourneyScreen *screen)
{
    kept_journeys_free(&screen->others);
    screen->others = journey_session_others(screen->trip);
}

/* After a journey has been begun or resumed, and shown. */
static void greet(JourneyScreen *screen)
{
    const Game *game = screen->play.view.game;
    Message *message = &screen->play.view.message;
    Excerpt menu = app_key(screen->play.screen.app, ACTION_ROOMS);
    Rule rule = game->setup.rule;

    if (screen->trip->resumed == RESUMED_SOME_MOVES) {
        message_set(message, INK_WARNING,
                    "Not all of your last moves still apply here, so you are "
                    "back on turn %d. Every conquest is kept.",
                    game->state->turn);
    } else if (rule != journey_rule(game->journey,
                                    journey_visit(game->journey)->room)) {
        message_set(
            message, INK_PLAIN,
            "Back where you left off. This room alone goes on under the "
            "%s rule, as you began it.",
            rule_words[rule]);
    } else if (screen->trip->resumed == RESUMED_ALL_MOVES) {
        message_set(
            message, INK_PLAIN,
            "Back where you left off. Press %s for other levels and rooms.",
            menu.chars);
    } else {
        list_others(screen);
        if (screen->others.count)
            message_set(message, INK_PLAIN,
                        "This is a new journey. Your other, in %s, is kept: "
                        "press %s to go on with that.",
                        screen->others.items[0].place, menu.chars);
    }
}

static void fill_levels(Picker *picker)
{
    const Levels *levels =
        ((JourneyScreen *)picker->context)->trip->hold->levels;

    for (int i = 0; i < levels->levels.count; i++) {
        char *rooms = xformat("%d room%s", levels->levels.items[i].count,
                              plural(levels->levels.items[i].count));
        picker_add(picker, i, level_title(levels, i), rooms,
                   levels->entrances.items[i].about);
        free(rooms);
    }
}

static void choose_level(Picker *picker, int level)
{
    JourneyScreen *screen = picker->context;

    journey_session_begin(screen->trip, level);
    play_show(&screen->play);
    greet(screen);
}

static void open_rooms(JourneyScreen *screen, bool with_list)
{
    PlayChoices choices = screen->trip->choices;

    choices.starts_with_list = with_list;
    char *refusal =
        screen->trip->hold->rooms.count
            ? rooms_screen_open(screen->play.screen.app,
                                hold_share(screen->trip->hold), choices, NULL)
            : xstrdup("This folder has no room files of its own.");
    if (refusal)
        message_set(&screen->play.view.message, INK_BAD, "%s", refusal);
    free(refusal);
}

static void add_other_journeys(Picker *picker, const KeptJourneys *others)
{
    if (others->count)
        picker_add_heading(picker, "Go on with another journey");
    for (int i = 0; i < others->count; i++) {
        const KeptJourney *other = &others->items[i];
        char *detail =
            xformat("%s%d room%s, %d move%s", other->has_ended ? "ended, " : "",
                    other->conquests, plural(other->conquests), other->moves,
                    plural(other->moves));
        picker_add(picker, OTHER_JOURNEY + i, other->place, detail,
                   "The one that you are on is kept as well.");
        free(detail);
    }
}

static void add_ways_back(Picker *picker, const Game *game)
{
    const Journey *journey = game->journey;

    picker_add_heading(picker, "Go back to the start of");
    for (int level = 0; level < journey->levels->levels.count; level++) {
        int arrival = journey_level_arrival(journey, level);
        int undone = game->played - arrival;
        char *moves = xformat("undoes %d move%s", undone, plural(undone));
        if (arrival >= 0)
            picker_add(picker, BACK_TO_LEVEL + level,
                       level_title(journey->levels, level), moves,
                       "The journey as it is now is kept, and offered here.");
        free(moves);
    }
}

static void fill_menu(Picker *picker)
{
    JourneyScreen *screen = picker->context;
    const Game *game = screen->play.view.game;

    if (!game->journey->has_ended)
        picker_add(
            picker, GO_ON, "Go on", NULL,
            "The level's map can take you back to the start of any room.");
    if (game->played < game->moves.count)
        picker_add(picker, REDO_ALL, "Redo all the moves that you have undone",
                   NULL, NULL);
    picker_add(picker, ROOM_ALONE, "Play any room alone", NULL,
               "The journey waits for you meanwhile.");
    picker_add(picker, NEW_JOURNEY, "Begin a new journey, at any level", NULL,
               "This one is kept, and offered here.");
    list_others(screen);
    add_other_journeys(picker, &screen->others);
    add_ways_back(picker, game);
}

static void take_up(JourneyScreen *screen, const KeptJourney *other)
{
    if (journey_session_take_up(screen->trip, other->key)) {
        play_show(&screen->play);
        greet(screen);
        journey_session_make_latest(screen->trip);
    } else {
        message_set(&screen->play.view.message, INK_WARNING,
                    "None of that journey's rooms is in the hold now.");
    }
}

static void go_back_to(JourneyScreen *screen, int level)
{
    Game *game = screen->play.view.game;
    const App *app = screen->play.screen.app;

    game_go_back(game, journey_level_arrival(game->journey, level));
    play_follow(&screen->play);
    message_set(&screen->play.view.message, INK_PLAIN,
                "Back at the start of %s. Press %s to undo that.",
                level_title(game->journey->levels, level),
                app_key(app, ACTION_UNDO).chars);
}

static void choose_from_menu(Picker *picker, int id)
{
    static const PickerType levels = {
        .fill = fill_levels, .choose = choose_level, .fills_screen = true};
    JourneyScreen *screen = picker->context;
    Game *game = screen->play.view.game;

    if (id >= OTHER_JOURNEY) {
        take_up(screen, &screen->others.items[id - OTHER_JOURNEY]);
    } else if (id >= BACK_TO_LEVEL) {
        go_back_to(screen, id - BACK_TO_LEVEL);
    } else if (id == ROOM_ALONE) {
        open_rooms(screen, true);
    } else if (id == NEW_JOURNEY) {
        picker_open(picker->screen.app, &levels, "Begin at which level?",
                    screen, journey_room(game->journey)->level);
    } else if (id == REDO_ALL) {
        game_seek(game, game->moves.count);
        message_clear(&screen->play.view.message);
        play_follow(&screen->play);
    }
}

static void open_menu(JourneyScreen *screen)
{
    static const PickerType menu = {.fill = fill_menu,
                                    .choose = choose_from_menu};
    const Hold *hold = screen->trip->hold;

    occasion_clear(&screen->play.view.banner);
    picker_open(screen->play.screen.app, &menu,
                hold->name && *hold->name ? hold->name : path_base(hold->path),
                screen, GO_ON);
}

static bool act(PlayScreen *play, Action action)
{
    if (action == ACTION_ROOMS)
        open_menu((JourneyScreen *)play);
    return action == ACTION_ROOMS;
}

static void go_on(PlayScreen *play, Next next)
{
    if (next == NEXT_ENDING)
        open_menu((JourneyScreen *)play);
}

static const Hold *hold_of(const PlayScreen *play)
{
    return ((const JourneyScreen *)play)->trip->hold;
}

static void release(PlayScreen *play)
{
    kept_journeys_free(&((JourneyScreen *)play)->others);
}

static const KeyHint keys[] = {{ACTION_N, "move"},
                               {ACTION_ANTICLOCKWISE, "swing"},
                               {ACTION_UNDO, "undo"},
                               {ACTION_LEVEL_MAP, "map"},
                               {ACTION_STAIRS, "stairs"},
                               {ACTION_TRAVEL, "travel"},
                               {ACTION_RUN, "run"},
                               {ACTION_LOOK, "look"},
                               {ACTION_OVERLAY, "overlay"},
                               {ACTION_HINT, "hint"},
                               {ACTION_RESTART, "restart"},
                               {ACTION_ROOMS, "rooms"},
                               {0}};

static const PlayWay way = {
    .size = sizeof(JourneyScreen),
    .help = "Kill a room's monsters and leave it, and it stays conquered. "
            "Edges that lead on are marked with triangles. When all of a "
            "level's required rooms are conquered, its blue doors open. Stairs "
            "lead to the next level.",
    .keys = keys,
    .edit = edit_open,
    .act = act,
    .go_on = go_on,
    .hold = hold_of,
    .release = release};

void journey_screen_open(App *app, Hold *hold, PlayChoices choices)
{
    JourneySession *trip = journey_session_open(hold, app->saves, choices);
    JourneyScreen *screen = play_open(app, &way, &trip->session);

    screen->trip = trip;
    greet(screen);
    files_tell_of_hold(&screen->play, hold);
    if (journey_session_yields(trip))
        open_rooms(screen, false);
}

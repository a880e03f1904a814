/* A journey through a hold's levels, with the ways of going back, starting
 * again and playing a room alone. */
#include "base/disk.h"
#include "files/hold/hold_file.h"
#include "files/room/room_file.h"
#include "play/journey_progress.h"
#include "ui/play/demo_list.h"
#include "ui/play/play_screen.h"
#include "ui/screens.h"
#include "ui/view/room_draw.h"
#include "ui/widget/file_watch.h"
#include "ui/widget/picker.h"

typedef struct {
    PlayScreen play;
    JourneyProgress progress;
    FileWatch room_watch, index_watch;
    FileStamp *stamps; /* of each room's file, when the hold was read */
} JourneyScreen;

enum {
    GO_ON,
    REDO_ALL,
    SAVED_JOURNEY,
    ROOM_ALONE,
    NEW_JOURNEY,
    BACK_TO_LEVEL /* and on, one a level */
};

static void stamp_rooms(JourneyScreen *screen, const Levels *levels)
{
    screen->stamps =
        xrealloc(screen->stamps, sizeof *screen->stamps * levels->rooms.count);
    for (int i = 0; i < levels->rooms.count; i++)
        screen->stamps[i] = levels->rooms.items[i].path
                                ? disk_stamp(levels->rooms.items[i].path)
                                : (FileStamp){0};
}

/* A room that was saved while he was elsewhere is reloaded as he comes in. */
static void watch_room(JourneyScreen *screen)
{
    const Journey *journey = screen->progress.game->journey;

    if (string_equal(journey_room(journey)->path, screen->room_watch.path))
        return;
    file_watch_begin(&screen->room_watch, journey_room(journey)->path);
    screen->room_watch.stamp = screen->stamps[journey_visit(journey)->room];
}

static void show_game(JourneyScreen *screen, Resumed resumed)
{
    const JourneyProgress *progress = &screen->progress;
    Message *message = &screen->play.view.message;
    App *app = screen->play.screen.app;

    play_show(&screen->play, progress->game);
    watch_room(screen);
    if (resumed == RESUMED_SOME_MOVES)
        message_set(message, INK_WARNING,
                    "A room has changed, and only %d of your %d moves still "
                    "apply. Your next move drops the rest.",
                    progress->game->played, progress->save.played);
    else if (resumed == RESUMED_ALL_MOVES)
        message_set(
            message, INK_PLAIN,
            "Back where you left off. Press %s for other levels and rooms.",
            app_key(app, ACTION_ROOMS).chars);
    else if (progress->save.played)
        message_set(
            message, INK_WARNING,
            "Your first move replaces your saved journey, of %d move%s. "
            "Press %s to go back to that.",
            progress->save.played, plural(progress->save.played),
            app_key(app, ACTION_ROOMS).chars);
    message_take_trouble(message, app);
}

static void fill_levels(Picker *picker)
{
    const Levels *levels =
        ((JourneyScreen *)picker->context)->progress.hold->levels;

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

    journey_progress_begin(&screen->progress, level);
    show_game(screen, RESUMED_NOTHING);
}

static void open_rooms(JourneyScreen *screen, bool with_list)
{
    PlayChoices choices = screen->progress.choices;

    choices.starts_with_list = with_list;
    char *refusal =
        screen->progress.hold->rooms.count
            ? hold_screen_open(screen->play.screen.app,
                               hold_share(screen->progress.hold), choices, NULL)
            : xstrdup("This folder has no room files of its own.");
    if (refusal)
        message_set(&screen->play.view.message, INK_BAD, "%s", refusal);
    free(refusal);
}

static void fill_menu(Picker *picker)
{
    const JourneyProgress *progress =
        &((JourneyScreen *)picker->context)->progress;
    const Journey *journey = progress->game->journey;

    if (!journey->has_ended)
        picker_add(
            picker, GO_ON, "Go on", NULL,
            "The level's map can take you back to the start of any room.");
    if (progress->game->played < progress->game->moves.count)
        picker_add(picker, REDO_ALL, "Redo all the moves that you have undone",
                   NULL, NULL);
    if (progress->is_new && progress->save.level)
        picker_add(picker, SAVED_JOURNEY, "Go on with the saved journey",
                   progress->save.place, NULL);
    picker_add(picker, ROOM_ALONE, "Play any room alone", NULL,
               "The journey waits for you meanwhile.");
    picker_add(picker, NEW_JOURNEY, "Begin a new journey, at any level", NULL,
               "It replaces this one when you make its first move.");
    picker_add(picker, -1, "Go back to the start of", NULL, NULL)->is_heading =
        true;
    for (int level = 0; level < journey->levels->levels.count; level++) {
        int arrival = journey_level_arrival(journey, level),
            undone = progress->game->played - arrival;
        char *moves = xformat("undoes %d move%s", undone, plural(undone));
        if (arrival >= 0)
            picker_add(picker, BACK_TO_LEVEL + level,
                       level_title(journey->levels, level), moves,
                       "They can be redone until you make another.");
        free(moves);
    }
}

static void choose_from_menu(Picker *picker, int id)
{
    static const PickerType levels = {
        .fill = fill_levels, .choose = choose_level, .fills_screen = true};
    JourneyScreen *screen = picker->context;
    Game *game = screen->progress.game;

    if (id == SAVED_JOURNEY) {
        show_game(screen, journey_progress_resume(&screen->progress));
    } else if (id == ROOM_ALONE) {
        open_rooms(screen, true);
    } else if (id == NEW_JOURNEY) {
        picker_open(picker->screen.app, &levels, "Begin at which level?",
                    screen, journey_room(game->journey)->level);
    } else if (id != GO_ON) {
        game_seek(game, id == REDO_ALL
                            ? game->moves.count
                            : journey_level_arrival(game->journey,
                                                    id - BACK_TO_LEVEL));
        journey_progress_keep(&screen->progress);
        play_show(&screen->play, game);
        watch_room(screen);
        if (game->played < game->moves.count)
            message_set(&screen->play.view.message, INK_WARNING,
                        "Your next move drops the %d that you have undone. "
                        "Press %s to redo them all.",
                        game->moves.count - game->played,
                        app_key(picker->screen.app, ACTION_ROOMS).chars);
    }
}

static void open_menu(JourneyScreen *screen)
{
    static const PickerType menu = {.fill = fill_menu,
                                    .choose = choose_from_menu};
    const Hold *hold = screen->progress.hold;

    picker_open(screen->play.screen.app, &menu,
                hold->name && *hold->name ? hold->name : path_base(hold->path),
                screen, GO_ON);
}

static void open_editor(JourneyScreen *screen)
{
    const char *path = screen->room_watch.path;
    char *refusal =
        path ? edit_open(screen->play.screen.app, path, false)
             : xstrdup("This room has no file to edit. 'clew import' makes "
                       "files of a DROD hold's rooms.");

    if (refusal)
        message_set(&screen->play.view.message, INK_WARNING, "%s", refusal);
    free(refusal);
}

static void act_on_journey(JourneyScreen *screen, Action action)
{
    App *app = screen->play.screen.app;
    Message *message = &screen->play.view.message;
    const Game *game = screen->progress.game;

    if (action == ACTION_ROOMS ||
        (action == ACTION_CONFIRM && game_is_finished(game)))
        open_menu(screen);
    else if (action == ACTION_SWITCH)
        open_editor(screen);
    else if (action == ACTION_SOLUTION)
        demo_list_open(app, game->room, journey_room(game->journey)->name,
                       message);
    else if (action == ACTION_BACK && app->screens.count > 1)
        screen->play.screen.closed = true;
    else if (action == ACTION_BACK)
        message_set(message, INK_PLAIN,
                    "Press %s to quit, or %s for other levels and rooms.",
                    app_key(app, ACTION_QUIT).chars,
                    app_key(app, ACTION_ROOMS).chars);
}

static void act(Screen *base, Action action)
{
    JourneyScreen *screen = (JourneyScreen *)base;
    bool has_banner = screen->play.view.banner.title;

    if (journey_progress_catch_up(&screen->progress)) {
        show_game(screen, RESUMED_ALL_MOVES);
        message_set(&screen->play.view.message, INK_WARNING,
                    "Another copy of clew has moved on this journey, and you "
                    "are now where it left off.");
        return;
    }
    if (!play_act(&screen->play, action) &&
        !(has_banner && action == ACTION_BACK))
        act_on_journey(screen, action);
    journey_progress_keep(&screen->progress);
    watch_room(screen);
    message_take_trouble(&screen->play.view.message, base->app);
}

static void reload(JourneyScreen *screen)
{
    Diagnostics faults = {0};

    /* The room's own faults say more than the hold's word of them. */
    room_free(screen->room_watch.path
                  ? room_load(screen->room_watch.path, &faults)
                  : NULL);
    file_watch_take_errors(&screen->room_watch, &faults);
    if (screen->room_watch.errors.count)
        return;
    Hold *hold = hold_open(screen->progress.hold->path, &faults);
    file_watch_take_errors(&screen->index_watch, &faults);
    if (!hold || !hold->levels) {
        hold_free(hold);
        return;
    }
    stamp_rooms(screen, hold->levels);
    Resumed resumed = journey_progress_reload(&screen->progress, hold);
    show_game(screen, resumed);
    occasion_clear(&screen->play.view.banner);
    if (resumed != RESUMED_SOME_MOVES)
        message_set(&screen->play.view.message, INK_GOOD, "Reloaded.");
    play_judge_room(&screen->play);
}

static bool tick(Screen *base, double now)
{
    JourneyScreen *screen = (JourneyScreen *)base;
    bool saved = file_watch_check(&screen->room_watch, base, now);

    saved |= file_watch_check(&screen->index_watch, base, now);
    if (saved)
        reload(screen);
    return play_tick(base, now) || saved;
}

static void draw(Screen *base, Box box)
{
    JourneyScreen *screen = (JourneyScreen *)base;
    RoomView *view = &screen->play.view;

    file_watch_draw(screen->room_watch.errors.count ? &screen->room_watch
                                                    : &screen->index_watch,
                    &box);
    Frame frame = room_view_frame(view, box);
    room_view_title_journey(view, frame.title, room_view_status(view).chars);
    room_view_draw(view, &base->app->settings.keymap, frame, journey_keys);
}

static void release(Screen *base)
{
    JourneyScreen *screen = (JourneyScreen *)base;

    play_release(base);
    file_watch_end(&screen->room_watch);
    file_watch_end(&screen->index_watch);
    journey_progress_release(&screen->progress);
    free(screen->stamps);
}

static const ScreenType type = {
    .where = ON_PLAY,
    .help = "Kill a room's monsters and leave it, and it stays conquered. "
            "Edges that lead on are marked with triangles. When all of a "
            "level's required rooms are conquered, its blue doors open. Stairs "
            "lead to the next level.",
    .lacks = play_lacks,
    .draw = draw,
    .act = act,
    .point = play_point,
    .tick = tick,
    .release = release};

void journey_screen_open(App *app, Hold *hold, PlayChoices choices)
{
    JourneyScreen *screen = app_push(app, &type, sizeof *screen);
    char *index = hold->from_drod ? NULL : path_join(hold->path, "hold.ini");

    stamp_rooms(screen, hold->levels);
    show_game(screen, journey_progress_open(&screen->progress, hold, app->saves,
                                            choices));
    file_watch_begin(&screen->index_watch, index);
    free(index);
    if (journey_progress_yields(&screen->progress))
        open_rooms(screen, false);
}

/* Playing the rooms of a hold. Any room can be chosen at any time, so that
 * being stuck on one shuts nobody out. */
#include "ui/screens.h"

#include "files/room/room_file.h"
#include "ui/play/demo_list.h"
#include "ui/play/play_screen.h"
#include "ui/play/room_list.h"
#include "ui/widget/file_watch.h"

typedef struct {
    PlayScreen play;
    Progress progress;
    FileWatch file_watch;
    Sequel *sequel;
    bool tries_other_rule; /* in the list of rooms */
} HoldScreen;

enum { ENDING_ROOMS, ENDING_LEVELS, ENDING_RAID, ENDING_LEAVE };

/* After a room has been entered. */
static void show_room(HoldScreen *screen)
{
    const Progress *progress = &screen->progress;
    const HoldRoom *entry = progress_room(progress);
    const Chapter *chapter = &progress->hold->chapters.items[entry->chapter];

    play_show(&screen->play, progress->game);
    screen->play.view.overlay = OVERLAY_NONE;
    file_watch_begin(&screen->file_watch,
                     progress->hold->from_drod ? NULL : entry->path);
    if (chapter->about &&
        (!progress->index || entry[-1].chapter != entry->chapter))
        message_set(&screen->play.view.message, INK_TITLE, "%s: %s",
                    chapter->name, chapter->about);
}

static void fill_rooms(Picker *picker)
{
    const HoldScreen *screen = picker->context;

    room_list_fill(picker, &screen->progress, screen->tries_other_rule);
}

static void act_on_list(Picker *picker, Action action, int index)
{
    HoldScreen *screen = picker->context;

    if (action == ACTION_SOLUTION) {
        room_list_watch(picker, &screen->progress, index);
        return;
    }
    screen->tries_other_rule = !screen->tries_other_rule;
    if (screen->tries_other_rule)
        room_list_tell_breakage(picker, &screen->progress);
}

static void choose_room(Picker *picker, int index)
{
    HoldScreen *screen = picker->context;
    Progress *progress = &screen->progress;

    if (progress->game && index == progress->index &&
        !game_has_ended(progress->game))
        return;
    char *refusal = progress_enter(progress, index);
    if (!refusal)
        show_room(screen);
    picker->screen.closed = !refusal;
    free(refusal);
}

/* A hold with nothing to play has only its list, which says why. */
static void close_if_unplayable(Picker *picker)
{
    HoldScreen *screen = picker->context;

    screen->play.screen.closed |= !screen->progress.game;
}

static void open_list(HoldScreen *screen)
{
    static const KeyHint keys[] = {
        {ACTION_SOLUTION, "watch"}, {ACTION_OTHER_RULE, "other rule"}, {0}};
    static const PickerType type = {.fill = fill_rooms,
                                    .keys = keys,
                                    .act = act_on_list,
                                    .choose = choose_room,
                                    .release = close_if_unplayable,
                                    .fills_screen = true};
    const Hold *hold = screen->progress.hold;

    screen->tries_other_rule = false;
    picker_open(screen->play.screen.app, &type,
                hold->name && *hold->name ? hold->name : path_base(hold->path),
                screen, screen->progress.index);
}

static void fill_ending(Picker *picker)
{
    const HoldScreen *screen = picker->context;
    const Progress *progress = &screen->progress;
    int finished = 0, count = 0;

    for (int i = 0; i < progress->hold->rooms.count; i++) {
        count += progress_in_same_part(progress, i);
        finished += progress_in_same_part(progress, i) &&
                    progress_best(progress, i) >= 0;
    }
    bool ends_labyrinth =
        screen->sequel && !hold_lays_out(progress->hold, progress->index);

    const char *words =
        finished < count
            ? "That was the last room, but some are still waiting for you."
        : ends_labyrinth
            ? "The last brain is still, and the thread has led you out. You "
              "can now read a pathmap, which few delvers can say."
            : "Every room is finished. Well played!";
    picker_add_heading(picker, "%d of %d rooms finished", finished, count);
    picker_add(picker, ENDING_ROOMS,
               finished < count ? "Choose a room" : "Go back for par", NULL,
               words);
    if (ends_labyrinth)
        picker_add(picker, ENDING_LEVELS, "Go down into the Undercroft", NULL,
                   words);
    picker_add(picker, ENDING_RAID, "Raid a keeper", NULL, words);
    picker_add(picker, ENDING_LEAVE, "Leave", NULL, words);
}

static void choose_ending(Picker *picker, int id)
{
    HoldScreen *screen = picker->context;

    screen->play.screen.closed = id != ENDING_ROOMS;
    if (id == ENDING_ROOMS)
        open_list(screen);
    else if (id == ENDING_LEVELS)
        screen->sequel(picker->screen.app);
    else if (id == ENDING_RAID)
        raid_menu_open(picker->screen.app);
}

/* To the next room, or to the ending. */
static void go_on(HoldScreen *screen)
{
    static const PickerType ending = {.fill = fill_ending,
                                      .choose = choose_ending};
    App *app = screen->play.screen.app;
    int next = progress_next(&screen->progress);
    char *refusal = next < 0 ? NULL : progress_enter(&screen->progress, next);

    if (screen->progress.hold->rooms.count == 1)
        screen->play.screen.closed = true;
    else if (next < 0)
        picker_open(app, &ending, "The End", screen, ENDING_ROOMS);
    else if (refusal)
        message_set(&screen->play.view.message, INK_BAD,
                    "%s. Press %s to choose another room.", refusal,
                    app_key(app, ACTION_ROOMS).chars);
    else
        show_room(screen);
    free(refusal);
}

static void next_entry(HoldScreen *screen)
{
    Message *message = &screen->play.view.message;
    int number = progress_next_entry(&screen->progress);

    if (!number) {
        message_set(message, INK_PLAIN, "This room has no other entry.");
        return;
    }
    play_show(&screen->play, screen->progress.game);
    message_set(message, INK_PLAIN, "Entry %d of %d.", number,
                progress_room(&screen->progress)->entries.count);
}

static void open_editor(HoldScreen *screen)
{
    char *refusal =
        screen->progress.hold->from_drod
            ? xstrdup("A room of a hold can be edited once 'clew import' has "
                      "made a file of it.")
            : edit_open(screen->play.screen.app,
                        progress_room(&screen->progress)->path, false);

    if (refusal)
        message_set(&screen->play.view.message, INK_WARNING, "%s", refusal);
    free(refusal);
}

static void keep_progress(HoldScreen *screen)
{
    App *app = screen->play.screen.app;
    const Game *game = screen->progress.game;
    int moves = game->played, par = screen->play.view.par, best = 0;
    const char *praise = moves < par           ? " That beats par!"
                         : par && moves == par ? " That is par!"
                                               : "";

    if (progress_keep(&screen->progress, &best)) {
        occasion_clear(&screen->play.view.banner);
        screen->play.view.banner = room_occasion(moves, par, best);
        message_set(&screen->play.view.message, INK_GOOD,
                    "Finished in %d move%s.%s%s Press %s %s.", moves,
                    plural(moves), praise,
                    best > moves ? " Your best yet." : "",
                    app_key(app, ACTION_CONFIRM).chars,
                    progress_next(&screen->progress) >= 0 ? "for the next room"
                                                          : "to go on");
    }
    message_take_trouble(&screen->play.view.message, app);
}

/* An action that is the hold's, not the game's. */
static void act_on_hold(HoldScreen *screen, Action action)
{
    App *app = screen->play.screen.app;
    Message *message = &screen->play.view.message;
    const Game *game = screen->progress.game;

    if (action == ACTION_CONFIRM && game_is_finished(game))
        go_on(screen);
    else if (action == ACTION_ROOMS)
        open_list(screen);
    else if (action == ACTION_ENTRY)
        next_entry(screen);
    else if (action == ACTION_SWITCH)
        open_editor(screen);
    else if (action == ACTION_SOLUTION)
        demo_list_open(app, game->room, progress_room(&screen->progress)->path,
                       message);
    else if (action == ACTION_BACK && app->screens.count > 1)
        screen->play.screen.closed = true;
    else if (action == ACTION_BACK)
        message_set(
            message, INK_PLAIN, "Press %s to quit, or %s to choose a room.",
            app_key(app, ACTION_QUIT).chars, app_key(app, ACTION_ROOMS).chars);
}

static void act(Screen *base, Action action)
{
    HoldScreen *screen = (HoldScreen *)base;

    if (!play_act(&screen->play, action))
        act_on_hold(screen, action);
    keep_progress(screen);
}

static void reload(HoldScreen *screen)
{
    Diagnostics faults = {0};
    Game *game = screen->progress.game;
    Room *room = room_load(screen->file_watch.path, &faults);
    int played = game->played;

    file_watch_take_errors(&screen->file_watch, &faults);
    if (!room)
        return;
    bool whole = progress_reload(&screen->progress, room);
    play_show(&screen->play, game);
    if (whole)
        message_set(&screen->play.view.message, INK_GOOD, "Reloaded.");
    else
        message_set(&screen->play.view.message, INK_WARNING,
                    "Reloaded. Only %d of your %d moves still apply.",
                    game->played, played);
    play_judge_room(&screen->play);
}

static bool tick(Screen *base, double now)
{
    HoldScreen *screen = (HoldScreen *)base;
    bool saved = file_watch_check(&screen->file_watch, base, now);

    if (saved)
        reload(screen);
    return play_tick(base, now) || saved;
}

/* "Still Waters 3/9" */
static char *place_in_hold(const Progress *progress)
{
    const Hold *hold = progress->hold;
    int chapter = progress_room(progress)->chapter, number = 0, count = 0;

    for (int i = 0; i < hold->rooms.count; i++) {
        count += hold->rooms.items[i].chapter == chapter;
        number = i == progress->index ? count : number;
    }
    return hold->rooms.count == 1
               ? xstrdup("")
               : xformat("%s %d/%d",
                         hold->from_drod ? "room"
                                         : hold->chapters.items[chapter].name,
                         number, count);
}

static void draw(Screen *base, Box box)
{
    HoldScreen *screen = (HoldScreen *)base;
    RoomView *view = &screen->play.view;
    const char *name = view->game->room->name;
    char *place = place_in_hold(&screen->progress);

    file_watch_draw(&screen->file_watch, &box);
    Frame frame = room_view_frame(view, box);
    frame_title(frame.title,
                name ? name : path_base(progress_room(&screen->progress)->path),
                place, room_view_status(view).chars);
    room_view_draw(view, &base->app->settings.keymap, frame, play_keys);
    free(place);
}

static void release(Screen *base)
{
    HoldScreen *screen = (HoldScreen *)base;

    play_release(base);
    file_watch_end(&screen->file_watch);
    progress_release(&screen->progress);
}

static const ScreenType type = {
    .where = ON_PLAY,
    .help =
        "Kill every monster, then leave by the stairs or the edge if the room "
        "has a way out. Each turn you step, swing or wait, and your sword "
        "strikes the square that it points at. Then the monsters move.",
    .lacks = play_lacks,
    .draw = draw,
    .act = act,
    .point = play_point,
    .tick = tick,
    .release = release};

char *hold_screen_open(App *app, Hold *hold, PlayChoices choices,
                       Sequel *sequel)
{
    HoldScreen *screen = app_push(app, &type, sizeof *screen);
    Message *message = &screen->play.view.message;
    screen->sequel = sequel;
    screen->progress = progress_open(hold, app->saves, choices);
    Resumed resumed = progress_resume(&screen->progress);
    char *refusal =
        resumed ? NULL : progress_enter_first_unfinished(&screen->progress);
    if (refusal && !hold->from_drod) {
        screen->play.screen.closed = true;
        return refusal;
    }
    if (!refusal)
        show_room(screen);
    if (resumed >= RESUMED_SOME_MOVES)
        message_set(
            message, INK_PLAIN, "Back %s, on turn %d. Press %s to restart.",
            resumed == RESUMED_ALL_MOVES ? "where you left off"
                                         : "as far as your moves still apply",
            screen->progress.game->state->turn,
            app_key(app, ACTION_RESTART).chars);
    message_take_trouble(message, app);
    if (choices.starts_with_list || (hold->from_drod && !hold->levels))
        open_list(screen);
    free(refusal);
    return NULL;
}

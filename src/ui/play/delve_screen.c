/* A Delve run: the keeper digs a floor, Beethro clears it, and meanwhile the
 * next is being made. */
#include "base/clock.h"
#include "base/disk.h"
#include "delve/generate.h"
#include "files/room/room_writer.h"
#include "play/delve.h"
#include "ui/play/play_screen.h"
#include "ui/screens.h"
#include "ui/view/map_picture.h"
#include "ui/widget/pace.h"
#include "words/narrate.h"

#include <errno.h>

static const double late_skip_seconds = 0.75;

/* A floor that is being made in the background. */
typedef struct {
    uint64_t seed;
    int depth;
    Floor floor;
} Commission;

typedef enum { DELVE_WAITING, DELVE_DIGGING, DELVE_PLAYING } DelvePhase;

typedef struct {
    PlayScreen play;
    Picker *menu;
    DelveRun run;
    DelvePhase phase;
    Floor floor;
    Commission next;
    Job *making;
    int steps_dug;
    double skippable_until; /* a key meant to skip the digging may come late */
    Pace pace;
    Message reward;
} Delve;

static void make_floor(void *context, const atomic_bool *cancel)
{
    Commission *commission = context;
    commission->floor =
        floor_generate(commission->seed, commission->depth, cancel);
}

static void commission(Delve *delve, int depth)
{
    delve->next = (Commission){
        delve->run.save.seed, int_min(depth, FLOOR_MOST_DEPTH), {0}};
    delve->making = job_start(make_floor, &delve->next, terminal_wake_fd());
}

static void keep_progress(Delve *delve)
{
    delve_keep(&delve->run);
    message_take_trouble(&delve->play.view.message, delve->play.screen.app);
}

static void tell_stakes(Delve *delve)
{
    const Game *run = delve->run.game;
    App *app = delve->play.screen.app;
    Message *message = &delve->play.view.message;
    char *story = narrate_turn(&run->events);

    if (game_is_finished(run) && !delve->play.view.banner.title)
        delve->play.view.banner =
            room_occasion(run->played, run->room->solution.count, -1);
    if (game_is_finished(run))
        message_set(message, INK_GOOD,
                    "Down the stairs in %d moves. Press %s to go on.",
                    run->played, app_key(app, ACTION_CONFIRM).chars);
    else if (game_has_ended(run) && run->stakes.undos)
        message_set(message, INK_BAD,
                    "%s Press %s to spend an undo, or %s to end the run.",
                    story, app_key(app, ACTION_UNDO).chars,
                    app_key(app, ACTION_CONFIRM).chars);
    else if (game_has_ended(run))
        message_set(message, INK_BAD, "%s You have no undos left. Press %s.",
                    story, app_key(app, ACTION_CONFIRM).chars);
    free(story);
}

static void begin_playing(Delve *delve)
{
    int par = delve->floor.room->solution.count;

    delve->phase = DELVE_PLAYING;
    delve->play.screen.wake_at = 0;
    delve_enter_floor(&delve->run, room_clone(delve->floor.room));
    play_show(&delve->play, delve->run.game);
    message_set(
        &delve->play.view.message, INK_PLAIN,
        "Finish in %d moves to earn an undo, or in %d for two and a hint.",
        delve_close_to(par), par);
    tell_stakes(delve);
    keep_progress(delve);
}

static void take_floor(Delve *delve)
{
    job_end(&delve->making);
    floor_free(&delve->floor);
    delve->floor = delve->next.floor;
    commission(delve, delve->run.save.depth + 1);
    delve->phase = DELVE_DIGGING;
    delve->steps_dug = 0;
    if (delve->run.save.moves.count)
        begin_playing(delve);
}

static void descend(Delve *delve)
{
    Reward reward = delve_descend(&delve->run);

    if (reward.hints)
        message_set(&delve->reward, INK_GOOD,
                    "Par! You earn %d points, %d undos and a hint.",
                    reward.points, reward.undos);
    else
        message_set(&delve->reward, INK_GOOD, "You earn %d points%s.",
                    reward.points, reward.undos ? " and an undo" : "");
    delve->phase = DELVE_WAITING;
    delve->play.view.game = NULL;
}

static void end_run(Delve *delve)
{
    if (!delve_end(&delve->run.save, delve->run.saves)) {
        message_set(&delve->play.view.message, INK_WARNING, "%s",
                    delve_unended);
        return;
    }
    delve->play.screen.closed = true;
    message_set(&delve->menu->message, INK_TITLE,
                "Your run ended at depth %d with %d points. Its seed was %llu.",
                delve->run.save.depth, delve->run.save.points,
                (unsigned long long)delve->run.save.seed);
}

static void fill_death(Picker *picker)
{
    picker_add(picker, false, "Spend an undo, and go on", NULL, NULL);
    picker_add(picker, true, "End the run", NULL, "Its score is kept.");
}

static void choose_after_death(Picker *picker, int ends)
{
    Delve *delve = picker->context;

    if (ends) {
        end_run(delve);
    } else {
        play_act(&delve->play, ACTION_UNDO);
        keep_progress(delve);
    }
}

static void accept_death(Delve *delve)
{
    static const PickerType type = {.fill = fill_death,
                                    .choose = choose_after_death};
    int undos = delve->run.game->stakes.undos;
    char *title = xformat("You still have %d undo%s", undos, plural(undos));

    if (undos)
        picker_open(delve->play.screen.app, &type, title, delve, false);
    else
        end_run(delve);
    free(title);
}

static char *accept_path(void *context, const char *path)
{
    Delve *delve = context;
    char *text = room_write(delve->floor.room);
    char *objection =
        disk_create(path, text)
            ? NULL
            : xformat("It cannot be written: %s.", strerror(errno));

    if (!objection)
        message_set(&delve->play.view.message, INK_GOOD, "Saved %s.", path);
    free(text);
    return objection;
}

static void save_floor(Delve *delve)
{
    char *name =
        xformat("delve-%llu-%d.ini", (unsigned long long)delve->run.save.seed,
                delve->run.save.depth);

    prompt_open(delve->play.screen.app, "Save this floor as a room file",
                "It can then be played and edited like any other.", name,
                accept_path, delve);
    free(name);
}

static void act(Screen *screen, Action action)
{
    Delve *delve = (Delve *)screen;
    const Game *game = delve->run.game;

    if (!game) {
        screen->closed = action == ACTION_BACK && delve->phase == DELVE_WAITING;
        if (delve->phase == DELVE_DIGGING)
            begin_playing(delve);
        return;
    }
    bool is_late_skip = clock_seconds() < delve->skippable_until;
    delve->skippable_until = 0;
    if (is_late_skip)
        return;
    bool refused = game_refusal(game, action);
    if (play_act(&delve->play, action)) {
        if (!refused)
            tell_stakes(delve);
    } else if (action == ACTION_CONFIRM && game_is_finished(game)) {
        descend(delve);
    } else if (action == ACTION_CONFIRM && game_has_ended(game)) {
        accept_death(delve);
        return;
    } else if (action == ACTION_SAVE) {
        save_floor(delve);
    } else {
        screen->closed = action == ACTION_BACK;
    }
    keep_progress(delve);
}

static bool tick(Screen *screen, double now)
{
    Delve *delve = (Delve *)screen;
    bool changed = delve->phase == DELVE_WAITING && job_is_done(delve->making);

    if (changed)
        take_floor(delve);
    while (delve->phase == DELVE_DIGGING &&
           pace_is_due(&delve->pace, screen, now)) {
        changed = true;
        if (delve->steps_dug++ == delve->floor.steps.count) {
            begin_playing(delve);
            delve->skippable_until = now + late_skip_seconds;
        }
        pace_spend(&delve->pace,
                   delve->steps_dug == delve->floor.steps.count ? 4 : 0.25);
    }
    bool hinted = play_tick(screen, now);
    if (hinted)
        keep_progress(delve);
    return hinted || changed;
}

static void draw_digging(Delve *delve, Box box)
{
    const RouteSteps *steps = &delve->floor.steps;
    Sheet sheet = picture_of_map(&delve->floor.site->map);
    Viewport viewport = {0};
    int dug = int_clamp(delve->steps_dug, 1, steps->count), last = dug - 1;

    picture_add_route(&sheet, steps, dug);
    while (last + 1 < steps->count && steps->items[last + 1].how != HOW_START)
        last++;
    picture_add_target(&sheet, steps->items[last].at);
    picture_add_traveller(&sheet, steps->items[dug - 1].at);
    viewport_fit(&viewport, (Square){sheet.width, sheet.height}, box, box);
    viewport_place(&viewport, box, &sheet);
    viewport_draw(&viewport, &sheet);
}

static void draw(Screen *screen, Box box)
{
    static const KeyHint keys[] = {{ACTION_N, "move"},
                                   {ACTION_ANTICLOCKWISE, "swing"},
                                   {ACTION_REST, "rest"},
                                   {ACTION_LOOK, "look"},
                                   {ACTION_UNDO, "undo"},
                                   {ACTION_HINT, "hint"},
                                   {ACTION_PATHMAP, "pathmap"},
                                   {ACTION_SAVE, "save the floor"},
                                   {0}};
    Delve *delve = (Delve *)screen;
    const DelveSave *run = &delve->run.save;
    char *place = xformat("%d undo%s  %d hint%s  %d points", run->stakes.undos,
                          plural(run->stakes.undos), run->stakes.hints,
                          plural(run->stakes.hints), run->points);
    char *status =
        delve->phase == DELVE_PLAYING
            ? xformat("turn %d  par %d", delve->play.view.game->state->turn,
                      delve->floor.room->solution.count)
            : xformat("seed %llu", (unsigned long long)run->seed);

    if (delve->phase == DELVE_PLAYING) {
        Frame frame = room_view_frame(&delve->play.view, box);
        frame_title(frame.title, delve->floor.room->name, place, status);
        room_view_draw(&delve->play.view, &screen->app->settings.keymap, frame,
                       keys);
    } else {
        frame_title(box_take_top(&box, 1),
                    delve->phase == DELVE_WAITING ? "Delve"
                                                  : delve->floor.room->name,
                    place, status);
        Pen pen = pen_in(box_centred(box_take_bottom(&box, 2), 78, 2));
        pen_printf(&pen, INK_GOOD, "%s\n",
                   delve->reward.text ? delve->reward.text : "");
        pen_write(
            &pen, INK_PLAIN,
            delve->phase == DELVE_WAITING
                ? "The keeper is choosing its ground..."
                : "The keeper digs the floor by wallhug. Any key skips this.");
        if (delve->phase == DELVE_DIGGING)
            draw_digging(delve, box);
    }
    free(place);
    free(status);
}

static void release(Screen *screen)
{
    Delve *delve = (Delve *)screen;

    job_end(&delve->making);
    floor_free(&delve->next.floor);
    floor_free(&delve->floor);
    play_release(screen);
    delve_release(&delve->run);
    delve->menu->screen.wake_at = 1;
    message_clear(&delve->reward);
}

static const ScreenType type = {
    .where = ON_PLAY,
    .help = "Clear each floor and take its stairs. Death ends the run unless "
            "you have an undo, and coming close to par earns more. A monster "
            "that no sword can reach needs a living brain to lead it out.",
    .lacks = play_lacks,
    .draw = draw,
    .act = act,
    .point = play_point,
    .tick = tick,
    .release = release};

void delve_open(Picker *menu, uint64_t seed)
{
    Delve *delve = app_push(menu->screen.app, &type, sizeof *delve);

    delve->menu = menu;
    delve->run = delve_resume(menu->screen.app->saves, seed);
    delve->pace = pace_new();
    commission(delve, delve->run.save.depth);
}

/* A Delve run: the keeper digs a floor, Beethro clears it, and meanwhile the
 * next is being made. */
#include "base/clock.h"
#include "delve/floor.h"
#include "files/room/room_writer.h"
#include "game/delve.h"
#include "game/narrate.h"
#include "ui/dialogs.h"
#include "ui/play_screen.h"
#include "ui/screens.h"
#include "ui/view/map_picture.h"

#include <errno.h>

/* Hints are scarce here, so each goes further. */
enum { MOVES_OF_A_HINT = 8 };

typedef struct {
    uint64_t seed;
    int depth;
    Floor floor;
} Commission;

typedef enum { DELVE_WAITING, DELVE_DIGGING, DELVE_PLAYING } DelvePhase;

typedef struct {
    Screen screen;
    Player player;
    Bookmark run;
    DelvePhase phase;
    Floor floor;
    Commission next;
    Job *making;
    int steps_dug;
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
    delve->next =
        (Commission){delve->run.seed, int_min(depth, FLOOR_MOST_DEPTH), {0}};
    delve->making = job_start(make_floor, &delve->next, terminal_wake_fd());
}

static void keep_progress(Delve *delve)
{
    if (delve->phase == DELVE_PLAYING)
        string_replace(&delve->run.moves,
                       game_moves_played(delve->player.view.game));
    saves_store_bookmark(delve->screen.app->saves, BOOKMARK_DELVE, &delve->run);
    message_take_trouble(&delve->player.view.message, delve->screen.app);
}

static void tell_stakes(Delve *delve)
{
    const Game *run = delve->player.view.game;
    App *app = delve->screen.app;
    Message *message = &delve->player.view.message;
    char *story = narrate_turn(&run->events);

    if (game_is_finished(run))
        message_set(message, INK_GOOD,
                    "Down the stairs in %d moves. Press %s to go on.",
                    run->state->turn, app_key(app, ACTION_CONFIRM).chars);
    else if (game_has_ended(run) && delve->run.undos)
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
    Game *run = game_new(room_clone(delve->floor.room));

    delve->phase = DELVE_PLAYING;
    delve->screen.wake_at = 0;
    /* A death is replayed too: quitting is no way round it. */
    game_set_future(run, delve->run.moves ? delve->run.moves : "");
    game_seek(run, MOST_MOVES);
    player_begin(&delve->player, delve->screen.app, run);
    message_set(
        &delve->player.view.message, INK_PLAIN,
        "Finish in %d moves to earn an undo, or in %d for two and a hint.",
        delve_close_to(room_par(run->room)), room_par(run->room));
    tell_stakes(delve);
    keep_progress(delve);
}

static void take_floor(Delve *delve)
{
    job_end(&delve->making);
    floor_free(&delve->floor);
    delve->floor = delve->next.floor;
    commission(delve, delve->run.depth + 1);
    delve->phase = DELVE_DIGGING;
    delve->steps_dug = 0;
    if (delve->run.moves && *delve->run.moves)
        begin_playing(delve);
}

static void descend(Delve *delve)
{
    Reward reward =
        delve_descend(&delve->run, delve->player.view.game->state->turn,
                      room_par(delve->floor.room));

    if (reward.hints)
        message_set(&delve->reward, INK_GOOD,
                    "Par! You earn %d points, %d undos and a hint.",
                    reward.points, reward.undos);
    else
        message_set(&delve->reward, INK_GOOD, "You earn %d points%s.",
                    reward.points, reward.undos ? " and an undo" : "");
    delve->phase = DELVE_WAITING;
}

static void end_run(Delve *delve)
{
    App *app = delve->screen.app;

    delve_end(&delve->run, app->saves);
    delve->screen.closed = true;
    Picker *menu = delve_menu_open(app);
    message_set(&menu->message, INK_TITLE,
                "Your run ended at depth %d with %d points. Its seed was %llu.",
                delve->run.depth, delve->run.points,
                (unsigned long long)delve->run.seed);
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
        message_set(&delve->player.view.message, INK_GOOD, "Saved %s.", path);
    free(text);
    return objection;
}

static void save_floor(Delve *delve)
{
    char *name = xformat("delve-%llu-%d.ini",
                         (unsigned long long)delve->run.seed, delve->run.depth);

    prompt_open(delve->screen.app, "Save this floor as a room file",
                "It can then be played and edited like any other.", name,
                accept_path, delve);
    free(name);
}

static bool lacks(const Screen *screen, Action action)
{
    (void)screen;
    return action == ACTION_RESTART || action == ACTION_CHECKPOINT ||
           action == ACTION_REDO || action == ACTION_SWITCH_RULE ||
           action == ACTION_DANGER || action == ACTION_SOLUTION ||
           action == ACTION_ROOMS || action == ACTION_ENTRY ||
           action == ACTION_SWITCH;
}

static void leave(Delve *delve)
{
    delve->screen.closed = true;
    delve_menu_open(delve->screen.app);
}

/* Returns whether the run's rules let the player do this now. */
static bool allows(Delve *delve, Action action)
{
    const Game *run = delve->player.view.game;
    const char *refusal = NULL;

    if (action == ACTION_UNDO && !delve->run.undos)
        refusal = "You have no undos left.";
    else if (action == ACTION_HINT && !delve->run.hints)
        refusal = "You have no hints left.";
    else if (lacks(&delve->screen, action))
        refusal = "Not in Delve. If you are stuck, go back to its menu and end "
                  "the run.";
    if (refusal)
        message_set(&delve->player.view.message, INK_WARNING, "%s", refusal);
    else
        delve->run.undos -= action == ACTION_UNDO && run->state->turn;
    return !refusal;
}

static void act(Screen *screen, Action action)
{
    Delve *delve = (Delve *)screen;

    if (delve->phase != DELVE_PLAYING) {
        if (action == ACTION_BACK && delve->phase == DELVE_WAITING)
            leave(delve);
        else if (delve->phase == DELVE_DIGGING)
            begin_playing(delve);
        return;
    }
    const Game *run = delve->player.view.game;
    if (!allows(delve, action))
        return;
    if (player_act(&delve->player, action))
        tell_stakes(delve);
    else if (action == ACTION_CONFIRM && game_is_finished(run))
        descend(delve);
    else if (action == ACTION_SAVE)
        save_floor(delve);
    else if (action == ACTION_BACK)
        leave(delve);
    else if (action == ACTION_CONFIRM && game_has_ended(run)) {
        end_run(delve);
        return;
    }
    keep_progress(delve);
}

/* A hint is paid for when it tells something, and buys no way back. */
static bool take_hint(Delve *delve)
{
    if (!player_tick(&delve->player))
        return false;
    delve->run.hints -= delve->player.hint->outcome == OUTCOME_SOLVED;
    if (delve->player.hint->outcome == OUTCOME_IMPOSSIBLE)
        message_set(&delve->player.view.message, INK_BAD,
                    "The floor can no longer be won. Undo, or end the run in "
                    "the Delve menu.");
    delve->player.offered_turn = -1;
    keep_progress(delve);
    return true;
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
        if (delve->steps_dug++ == delve->floor.steps.count)
            begin_playing(delve);
        pace_spend(&delve->pace,
                   delve->steps_dug == delve->floor.steps.count ? 4 : 0.25);
    }
    return take_hint(delve) || changed;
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
    const Bookmark *run = &delve->run;
    char *place = xformat("%d undo%s  %d hint%s  %d points", run->undos,
                          plural(run->undos), run->hints, plural(run->hints),
                          run->points);
    char *status =
        delve->phase == DELVE_PLAYING
            ? xformat("turn %d  par %d", delve->player.view.game->state->turn,
                      room_par(delve->floor.room))
            : xformat("seed %llu", (unsigned long long)run->seed);

    if (delve->phase == DELVE_PLAYING) {
        Frame frame = room_view_frame(&delve->player.view, box);
        frame_title(frame.title, delve->floor.room->name, place, status);
        room_view_draw(&delve->player.view, screen->app, frame, keys);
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

static void point(Screen *screen, Input input)
{
    if (((Delve *)screen)->phase == DELVE_PLAYING)
        player_screen_point(screen, input);
}

static void release(Screen *screen)
{
    Delve *delve = (Delve *)screen;

    job_end(&delve->making);
    floor_free(&delve->next.floor);
    floor_free(&delve->floor);
    player_release(&delve->player);
    bookmark_clear(&delve->run);
    message_clear(&delve->reward);
}

static const ScreenType type = {
    .where = ON_PLAY,
    .help = "Clear each floor and take its stairs. Death ends the run unless "
            "you have an undo, and coming close to par earns more. A monster "
            "that no sword can reach needs a living brain to lead it out.",
    .lacks = lacks,
    .draw = draw,
    .act = act,
    .point = point,
    .tick = tick,
    .release = release};

void delve_open(App *app, const uint64_t *seed)
{
    Delve *delve = app_push(app, &type, sizeof *delve);
    bool running = saves_load_bookmark(app->saves, BOOKMARK_DELVE, &delve->run);

    if (!running || (seed && *seed != delve->run.seed)) {
        /* A run that is given up for another still counts. */
        if (running)
            delve_end(&delve->run, app->saves);
        bookmark_clear(&delve->run);
        delve->run = delve_begin(seed ? *seed : seed_from_clock());
    }
    delve->run.depth = int_clamp(delve->run.depth, 1, FLOOR_MOST_DEPTH);
    delve->player.hint_length = MOVES_OF_A_HINT;
    delve->pace = pace_new();
    commission(delve, delve->run.depth);
}

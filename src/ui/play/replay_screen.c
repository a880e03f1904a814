/* Watching a solution or a demo. */
#include "base/clock.h"
#include "play/journey_session.h"
#include "ui/play/timeline_bar.h"
#include "ui/screens.h"
#include "ui/view/room_draw.h"
#include "ui/widget/pace.h"
#include "ui/widget/prompt.h"
#include "words/narrate.h"

/* A long jump is made in parts, between which keys are read. */
enum { MOVES_A_STRIDE = 256 };

static const double longest_jump_seconds = 0.03;

typedef struct {
    Screen screen;
    RoomView view;
    RoomView beside; /* the room's solution, if it has a game */
    Pace pace;
    TimelineBar bar;
    int goal; /* the moves that a jump has yet to come to, or 0 */
    bool started, is_in_series;
} Replay;

static bool is_at_end(const Game *game)
{
    return game_has_ended(game) || game->played == game->moves.count;
}

/* Of the game that has got further, when there are two. */
static int moves_shown(const Replay *replay)
{
    return int_max(replay->view.game->played,
                   replay->beside.game ? replay->beside.game->played : 0);
}

static bool has_more(const Replay *replay)
{
    return !is_at_end(replay->view.game) ||
           (replay->beside.game && !is_at_end(replay->beside.game));
}

static void seek(Replay *replay, int played)
{
    Game *game = replay->view.game;

    if (replay->beside.game)
        game_seek(replay->beside.game, played);
    game_seek(game, played);
    room_view_set_game(&replay->view, game);
    char *story = narrate_turn(&game->events);
    const char *ending =
        !is_at_end(game) ? ""
        : game_is_finished(game)
            ? (game->journey ? "The journey is over." : "The room is finished.")
        : state_is_over(game->state) ? "The game is over."
                                     : "There are no more moves.";
    message_set(&replay->view.message,
                game_is_finished(game)               ? INK_GOOD
                : game->state->status == STATUS_DEAD ? INK_BAD
                                                     : INK_PLAIN,
                "%s%s%s", story, *story ? " " : "", ending);
    free(story);
}

static void go_on_jumping(Replay *replay)
{
    double began = clock_seconds();

    do {
        seek(replay,
             int_min(replay->goal, moves_shown(replay) + MOVES_A_STRIDE));
        if (moves_shown(replay) == replay->goal || !has_more(replay))
            replay->goal = 0;
    } while (replay->goal && clock_seconds() - began < longest_jump_seconds);
}

static void jump(Replay *replay, int played)
{
    replay->pace.paused = true;
    replay->goal = played;
    go_on_jumping(replay);
}

static char *accept_turn(void *context, const char *text)
{
    Replay *replay = context;
    Moves moves = replay->view.game->moves;
    int turns = moves_count_turns(moves);
    uint64_t turn = 0;

    if (!string_to_number(text, turns, &turn))
        return xformat("Type a turn from 0 to %d.", turns);
    jump(replay, moves_until_turn(moves, (int)turn));
    return NULL;
}

static void ask_for_turn(Replay *replay)
{
    char *advice =
        xformat("From 0 to %d.", moves_count_turns(replay->view.game->moves));

    replay->pace.paused = true;
    prompt_open(replay->screen.app, "Jump to which turn?", advice, "",
                accept_turn, replay);
    free(advice);
}

/* The moves that a key jumps to, or -1. The diagonals are also Home and End,
 * and PgUp and PgDn. */
static int goal_of(const Replay *replay, Action action)
{
    int played = moves_shown(replay);
    int tenth = int_max(replay->bar.length / 10, 1);

    switch (action) {
    case ACTION_FRAME:
    case ACTION_REDO:
    case ACTION_E:
        return played + 1;
    case ACTION_UNDO:
    case ACTION_W:
        return int_max(played - 1, 0);
    case ACTION_SE:
        return played + tenth;
    case ACTION_NE:
        return int_max(played - tenth, 0);
    case ACTION_NEXT_MOMENT:
        return timeline_after(&replay->bar.ticks, played);
    case ACTION_LAST_MOMENT:
        return timeline_before(&replay->bar.ticks, played);
    case ACTION_TO_END:
    case ACTION_SW:
        return replay->bar.length;
    case ACTION_NW:
        return 0;
    default:
        return -1;
    }
}

static void switch_rule(Replay *replay)
{
    Game *game = replay->view.game;
    int played = game->played;
    const char *refusal = stakes_refusal(&game->stakes, ACTION_SWITCH_RULE);

    if (refusal) {
        message_set(&replay->view.message, INK_WARNING, "%s", refusal);
        return;
    }
    game_act(game, ACTION_SWITCH_RULE);
    room_view_tell_rule(&replay->view, played);
    free(replay->bar.ticks.items);
    replay->bar.ticks = timeline_of(game);
}

static void act(Screen *screen, Action action)
{
    Replay *replay = (Replay *)screen;
    int goal = goal_of(replay, action);

    replay->goal = 0;
    if (room_view_act(&replay->view, action)) {
        if (replay->view.cursor_use)
            replay->pace.paused = true;
    } else if (goal >= 0) {
        jump(replay, goal);
    } else if (action == ACTION_TO_TURN) {
        ask_for_turn(replay);
    } else if (action == ACTION_RESTART) {
        seek(replay, 0);
    } else if (action == ACTION_SWITCH_RULE) {
        switch_rule(replay);
    } else if (action == ACTION_BACK || action == ACTION_SWITCH) {
        screen->closed = true;
    } else if (!pace_act(&replay->pace, action)) {
        screen_tell_idle_key(screen, &replay->view.message, NULL);
    }
}

static bool tick(Screen *screen, double now)
{
    Replay *replay = (Replay *)screen;
    int before = moves_shown(replay);

    if (replay->goal)
        go_on_jumping(replay);
    screen->wake_at = replay->goal ? now : 0;
    if (replay->goal)
        return true;
    while (has_more(replay) && pace_is_due(&replay->pace, screen, now)) {
        /* The first tick only starts the clock, so that the start can be
         * seen. */
        if (replay->started)
            seek(replay, moves_shown(replay) + 1);
        pace_spend(&replay->pace,
                   replay->started && has_more(replay) ? 1.5 : 4);
        replay->started = true;
    }
    screen->closed = replay->is_in_series && !has_more(replay) &&
                     pace_is_due(&replay->pace, screen, now);
    return moves_shown(replay) != before;
}

static void caption(const Game *game, const char *whose, Box box)
{
    char *words =
        xformat("%s: %d of %d moves", whose, game->played, game->moves.count);
    Pen pen = pen_in(box_centred(box, canvas_width(words), 1));

    pen_write(&pen, game_is_finished(game) ? INK_GOOD : INK_TITLE, words);
    free(words);
}

/* Draws the solution in the right half, and returns a frame that has the left.
 */
static Frame draw_beside(Replay *replay, Box box)
{
    RoomView *beside = &replay->beside;
    Square size = {beside->game->room->width, beside->game->room->height},
           interest = NOWHERE;
    Frame frame = frame_fold(box, LEAST_FOLDED_ROWS, 1);
    Box right = box_take_right(&frame.map, frame.map.width / 2);
    Pen nowhere = pen_in((Box){0});
    Sheet sheet;

    caption(replay->view.game, "Yours", box_take_top(&frame.map, 1));
    caption(beside->game, "The designer's", box_take_top(&right, 1));
    viewport_fit(&replay->view.viewport, size, right, right);
    beside->viewport.scale = replay->view.viewport.scale;
    room_view_compose(beside, &sheet, &nowhere, &interest);
    room_view_paint(beside, &sheet, right, interest);
    return frame;
}

static void draw(Screen *screen, Box box)
{
    static const KeyHint keys[] = {{ACTION_PAUSE, "pause"},
                                   {ACTION_FRAME, "step"},
                                   {ACTION_UNDO, "rewind"},
                                   {ACTION_FASTER, "speed"},
                                   {ACTION_TO_END, "end"},
                                   {ACTION_TO_TURN, "jump"},
                                   {ACTION_LOOK, "look"},
                                   {ACTION_BACK, "back"},
                                   {ACTION_OVERLAY, "overlay"},
                                   {ACTION_RESTART, "restart"},
                                   {ACTION_OTHER_RULE, "other rule"},
                                   {0}};
    Replay *replay = (Replay *)screen;
    const Game *game = replay->view.game;
    bool shows_rule = room_view_shows_rules(&replay->view);
    /* The frame is laid out a row short, and its keys go under the bar. */
    Box keys_row = box_take_bottom(&box, 1);
    Frame frame = replay->beside.game ? draw_beside(replay, box)
                                      : room_view_frame(&replay->view, box);
    char *status =
        xformat("%s  turn %d of %d%s%s", pace_words(&replay->pace).chars,
                moves_count_turns(game_moves_played(game)),
                moves_count_turns(game->moves), shows_rule ? "  " : "",
                shows_rule ? rule_words[game->setup.rule] : "");
    Heading heading =
        game->journey
            ? journey_heading(game->journey)
            : (Heading){
                  .name = xstrdup(game->room->name ? game->room->name : "Room"),
                  .place = xstrdup("replay")};

    replay->bar.box = frame.keys;
    frame.keys.y = keys_row.y;
    timeline_bar_draw(&replay->bar, moves_shown(replay));
    frame_title(frame.title, heading.name, heading.place, status);
    heading_free(&heading);
    room_view_draw(&replay->view, &screen->app->settings.keymap, frame, keys);
    free(status);
}

static void point(Screen *screen, Input input)
{
    Replay *replay = (Replay *)screen;

    replay->pace.paused = true;
    if (box_contains(replay->bar.box, input.at))
        jump(replay, timeline_bar_moves_at(&replay->bar, input.at.x));
    else
        room_view_point(&replay->view, input);
}

static bool lacks(const Screen *screen, Action action)
{
    return action_is_about_rules(action) &&
           !room_view_shows_rules(&((const Replay *)screen)->view);
}

static void release(Screen *screen)
{
    game_free(((Replay *)screen)->view.game);
    game_free(((Replay *)screen)->beside.game);
    free(((Replay *)screen)->bar.ticks.items);
    message_clear(&((Replay *)screen)->view.message);
}

static const ScreenType type = {
    .where = ON_REPLAY,
    .help = "The moves play by themselves. Pause on any turn to look at a "
            "monster or a pathmap. East and west step through the turns, PgUp "
            "and PgDn go by tenths, and Home and End to the ends. "
            "The line under the room is all of them, with ticks for kills, new "
            "rooms and a death.",
    .lacks = lacks,
    .draw = draw,
    .act = act,
    .point = point,
    .tick = tick,
    .release = release};

static void begin(App *app, Game *game, Moves moves)
{
    Replay *replay = app_push(app, &type, sizeof *replay);

    game_set_future(game, moves);
    replay->screen.viewport = &replay->view.viewport;
    replay->screen.message = &replay->view.message;
    replay->pace = pace_new();
    replay->bar =
        (TimelineBar){.ticks = timeline_of(game), .length = moves.count};
    room_view_set_game(&replay->view, game);
}

void replay_open(App *app, const Room *room, Setup setup, Moves moves)
{
    Game *game = game_new(room_clone(room));

    game_begin(game, game->room, setup);
    begin(app, game, moves);
}

void replay_add_solution(App *app)
{
    Replay *replay = (Replay *)app->screens.items[app->screens.count - 1];
    Game *game = game_new(room_clone(replay->view.game->room));

    assert(replay->screen.type == &type);
    game_set_future(game, game->room->solution);
    room_view_set_game(&replay->beside, game);
    replay->bar.length = int_max(replay->bar.length, game->moves.count);
}

void replay_journey_open(App *app, Journey *journey, Moves moves)
{
    begin(app, game_of_journey(journey), moves);
}

void replay_open_in_series(App *app, const Room *room, Moves moves)
{
    replay_open(app, room, setup_alone(room), moves);
    ((Replay *)app->screens.items[app->screens.count - 1])->is_in_series = true;
}

/* Watching a solution or a demo. */
#include "game/narrate.h"
#include "ui/room/stage.h"
#include "ui/screens.h"

typedef struct {
    Screen screen;
    Stage stage;
    Pace pace;
    bool started;
} Replay;

static bool is_at_end(const Run *run)
{
    return run_has_ended(run) || run->state->turn == (int)run->moves.length;
}

static void seek(Replay *replay, int turn)
{
    Run *run = replay->stage.run;

    run_seek(run, turn);
    char *story = narrate_turn(&run->events);
    const char *ending = !is_at_end(run)        ? ""
                         : run_is_finished(run) ? "The room is finished."
                         : state_is_over(run->state)
                             ? "The game is over."
                             : "There are no more moves.";
    message_set(&replay->stage.message,
                run_is_finished(run)                ? INK_GOOD
                : run->state->status == STATUS_DEAD ? INK_BAD
                                                    : INK_PLAIN,
                "%s%s%s", story, *story ? " " : "", ending);
    free(story);
}

static void act(Screen *screen, Act action)
{
    Replay *replay = (Replay *)screen;
    int turn = replay->stage.run->state->turn;

    if (stage_act(&replay->stage, action)) {
        replay->pace.paused |= replay->stage.cursor_use != CURSOR_NONE;
        return;
    }
    if (action == ACT_FRAME || action == ACT_REDO || action == ACT_E ||
        action == ACT_UNDO || action == ACT_W) {
        replay->pace.paused = true;
        seek(replay,
             action == ACT_UNDO || action == ACT_W ? turn - 1 : turn + 1);
    } else if (action == ACT_RESTART) {
        seek(replay, 0);
    } else if (action == ACT_SWITCH_RULE) {
        stage_switch_rule(&replay->stage);
    } else if (action == ACT_BACK || action == ACT_SWITCH) {
        screen->closed = true;
    } else {
        pace_act(&replay->pace, action);
    }
}

static bool tick(Screen *screen, double now)
{
    Replay *replay = (Replay *)screen;
    int before = replay->stage.run->state->turn;

    screen->wake_at = 0;
    while (!is_at_end(replay->stage.run) &&
           pace_is_due(&replay->pace, screen, now)) {
        /* The first tick only starts the clock, so that the start can be
         * seen. */
        if (replay->started)
            seek(replay, replay->stage.run->state->turn + 1);
        pace_spend(&replay->pace, replay->started ? 1.5 : 4);
        replay->started = true;
    }
    return replay->stage.run->state->turn != before;
}

static void draw(Screen *screen, Box box)
{
    static const KeyHint keys[] = {{ACT_PAUSE, "pause"},
                                   {ACT_FRAME, "step"},
                                   {ACT_UNDO, "rewind"},
                                   {ACT_FASTER, "speed"},
                                   {ACT_LOOK, "look"},
                                   {ACT_PATHMAP, "pathmap"},
                                   {ACT_BACK, "back"},
                                   {ACT_RESTART, "restart"},
                                   {ACT_OTHER_RULE, "other rule"},
                                   {0}};
    Replay *replay = (Replay *)screen;
    const Run *run = replay->stage.run;
    Frame frame = stage_frame(&replay->stage, box);
    char *status = xformat("%s  turn %d of %zu  %s",
                           pace_words(&replay->pace).chars, run->state->turn,
                           run->moves.length, rule_words[run->room->rule]);

    frame_title(frame.title, run->room->name ? run->room->name : "Room",
                "replay", status);
    stage_draw(&replay->stage, screen->app, frame, keys);
    free(status);
}

static void point(Screen *screen, Input input)
{
    Replay *replay = (Replay *)screen;

    replay->pace.paused = true;
    stage_point(&replay->stage, input);
}

static void release(Screen *screen)
{
    stage_release(&((Replay *)screen)->stage);
}

static const ScreenType type = {
    .where = ON_REPLAY,
    .help = "The moves play by themselves. Pause on any turn to look at a "
            "monster or a pathmap. East and west step through the turns.",
    .draw = draw,
    .act = act,
    .point = point,
    .tick = tick,
    .release = release};

void replay_open(App *app, Room *room, const char *moves)
{
    Replay *replay = app_push(app, &type, sizeof *replay);

    replay->pace = pace_new();
    stage_set_run(&replay->stage, run_new(room));
    run_set_future(replay->stage.run, moves ? moves : room->solution);
}

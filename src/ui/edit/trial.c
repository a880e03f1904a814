/* Playing the room that is being edited. */
#include "ui/edit/editor.h"
#include "ui/room/player.h"

typedef struct {
    Screen screen;
    Player player;
    Editor *editor;
} Trial;

/* Moves from anywhere else, or under the other rule, solve another room. */
static bool may_keep(const Trial *trial)
{
    const Run *run = trial->player.stage.run;
    const Room *room = editor_design(trial->editor).room;

    return run_is_finished(run) && run->state->turn &&
           square_equal(run->room->start, room->start) &&
           run->room->rule == room->rule;
}

static void keep_solution(Trial *trial)
{
    Design design = design_clone(editor_design(trial->editor));

    string_replace(&design.room->solution,
                   run_moves_played(trial->player.stage.run));
    editor_commit(trial->editor, design);
    message_set(&trial->editor->stage.message, INK_GOOD,
                "Your moves are now the room's solution.");
}

static void act(Screen *screen, Act action)
{
    Trial *trial = (Trial *)screen;
    bool taken = player_act(&trial->player, action);
    const Run *run = trial->player.stage.run;

    if (!taken && action == ACT_CONFIRM && may_keep(trial)) {
        keep_solution(trial);
        screen->closed = true;
    } else if (!taken && (action == ACT_SWITCH || action == ACT_BACK)) {
        screen->closed = true;
    } else if (may_keep(trial)) {
        message_set(&trial->player.stage.message, INK_GOOD,
                    "Finished in %d. Press %s to keep these moves as the "
                    "solution, or %s not to.",
                    run->state->turn, app_key(screen->app, ACT_CONFIRM).chars,
                    app_key(screen->app, ACT_SWITCH).chars);
    } else if (run_is_finished(run)) {
        message_set(&trial->player.stage.message, INK_GOOD,
                    "Finished in %d. Press %s to edit.", run->state->turn,
                    app_key(screen->app, ACT_SWITCH).chars);
    }
}

static void draw(Screen *screen, Box box)
{
    static const KeyHint keys[] = {
        {ACT_SWITCH, "edit"},         {ACT_N, "move"},
        {ACT_ANTICLOCKWISE, "swing"}, {ACT_UNDO, "undo"},
        {ACT_LOOK, "look"},           {ACT_HINT, "hint"},
        {ACT_PATHMAP, "pathmap"},     {0}};
    Trial *trial = (Trial *)screen;
    Frame frame = stage_frame(&trial->player.stage, box);

    frame_title(frame.title, path_base(trial->editor->draft->path),
                "trying it out", stage_status(&trial->player.stage).chars);
    stage_draw(&trial->player.stage, screen->app, frame, keys);
}

static const ScreenType type = {
    .where = ON_PLAY,
    .help = "You are playing the room as it stands in the editor. Nothing that "
            "happens here changes it.",
    .draw = draw,
    .act = act,
    .point = player_screen_point,
    .tick = player_screen_tick,
    .release = player_screen_release};

void trial_open(Editor *editor, bool from_cursor)
{
    Room *room = room_clone(editor_design(editor).room);
    Trial *trial = app_push(editor->screen.app, &type, sizeof *trial);

    if (from_cursor) {
        room_remove_monster(room, editor->stage.cursor);
        room->start = editor->stage.cursor;
    }
    trial->editor = editor;
    player_begin(&trial->player, editor->screen.app, run_new(room));
}

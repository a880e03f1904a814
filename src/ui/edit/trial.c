/* Playing the room that is being edited. */
#include "ui/edit/editor.h"
#include "ui/play_screen.h"

typedef struct {
    Screen screen;
    Player player;
    Editor *editor;
} Trial;

/* Moves from anywhere else, or under the other rule, solve another room. */
static bool may_keep(const Trial *trial)
{
    const Game *game = trial->player.view.game;
    const Room *room = editor_design(trial->editor).room;

    return game_is_finished(game) && game->state->turn &&
           square_equal(game->room->start, room->start) &&
           game->room->rule == room->rule;
}

static void keep_solution(Trial *trial)
{
    Design design = design_clone(editor_design(trial->editor));

    string_replace(&design.room->solution,
                   game_moves_played(trial->player.view.game));
    editor_commit(trial->editor, design);
    message_set(&trial->editor->view.message, INK_GOOD,
                "Your moves are now the room's solution.");
}

static void act(Screen *screen, Action action)
{
    Trial *trial = (Trial *)screen;
    bool taken = player_act(&trial->player, action);
    const Game *game = trial->player.view.game;

    if (!taken && action == ACTION_CONFIRM && may_keep(trial)) {
        keep_solution(trial);
        screen->closed = true;
    } else if (!taken && (action == ACTION_SWITCH || action == ACTION_BACK)) {
        screen->closed = true;
    } else if (may_keep(trial)) {
        message_set(&trial->player.view.message, INK_GOOD,
                    "Finished in %d. Press %s to keep these moves as the "
                    "solution, or %s not to.",
                    game->state->turn,
                    app_key(screen->app, ACTION_CONFIRM).chars,
                    app_key(screen->app, ACTION_SWITCH).chars);
    } else if (game_is_finished(game)) {
        message_set(&trial->player.view.message, INK_GOOD,
                    "Finished in %d. Press %s to edit.", game->state->turn,
                    app_key(screen->app, ACTION_SWITCH).chars);
    }
}

static void draw(Screen *screen, Box box)
{
    static const KeyHint keys[] = {
        {ACTION_SWITCH, "edit"},         {ACTION_N, "move"},
        {ACTION_ANTICLOCKWISE, "swing"}, {ACTION_UNDO, "undo"},
        {ACTION_LOOK, "look"},           {ACTION_HINT, "hint"},
        {ACTION_PATHMAP, "pathmap"},     {0}};
    Trial *trial = (Trial *)screen;
    Frame frame = room_view_frame(&trial->player.view, box);

    frame_title(frame.title, path_base(trial->editor->draft->path),
                "trying it out", room_view_status(&trial->player.view).chars);
    room_view_draw(&trial->player.view, screen->app, frame, keys);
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
        room_remove_creature(room, editor->view.cursor);
        room->start = editor->view.cursor;
    }
    trial->editor = editor;
    player_begin(&trial->player, editor->screen.app, game_new(room));
}

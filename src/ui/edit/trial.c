/* A trial on the play screen, and keeping its moves as the room's solution. */
#include "ui/edit/trial.h"

#include "play/trial_session.h"
#include "ui/play/play_screen.h"
#include "ui/widget/confirm.h"

typedef struct {
    PlayScreen play;
    Editor *editor; /* NULL for a level */
} Trial;

static void keep_solution(Trial *trial)
{
    Design design = design_clone(editor_design(trial->editor));

    moves_replace(&design.room->solution,
                  moves_clone(game_moves_played(trial->play.view.game)));
    editor_commit(trial->editor, design);
    message_set(&trial->editor->view.message, INK_GOOD,
                "Your moves are now the room's solution.");
    trial->play.screen.closed = true;
}

static void answer_longer(void *context, bool replaces)
{
    Trial *trial = context;

    trial->play.screen.closed = true;
    if (replaces)
        keep_solution(trial);
}

static void go_on(PlayScreen *play, Next next)
{
    const RoomView *view = &play->view;

    if (next != NEXT_ENDING)
        return;
    if (!view->par || view->game->played <= view->par) {
        keep_solution((Trial *)play);
        return;
    }
    char *title = xformat("You took %d moves, and the stored solution takes %d",
                          view->game->played, view->par);
    confirm_open(play->screen.app,
                 (Confirmation){title, "Keep the stored solution",
                                "Replace it with my longer one",
                                "Its length is the room's par.", answer_longer,
                                play});
    free(title);
}

static void tell(PlayScreen *play, bool has_changed)
{
    const Game *game = play->view.game;
    Message *message = &play->view.message;
    Excerpt back = app_key(play->screen.app, ACTION_SWITCH);

    (void)has_changed;
    if (trial_has_solution(play->session)) {
        message_set(message, INK_GOOD,
                    "Finished in %d. Press %s to keep these moves as the "
                    "solution, or %s not to.",
                    game->played,
                    app_key(play->screen.app, ACTION_CONFIRM).chars,
                    back.chars);
    } else if (game_is_finished(game) && game->journey) {
        int left = journey_rooms_left(game->journey,
                                      journey_room(game->journey)->level);
        message_set(message, left ? INK_WARNING : INK_GOOD,
                    "Out by the stairs in %d, with %d required room%s "
                    "unconquered. Press %s to edit.",
                    game->played, left, plural(left), back.chars);
    } else if (game_is_finished(game)) {
        message_set(message, INK_GOOD, "Finished in %d. Press %s to edit.",
                    game->played, back.chars);
    }
}

static bool act(PlayScreen *play, Action action)
{
    play->screen.closed = action == ACTION_SWITCH;
    return play->screen.closed;
}

static const KeyHint keys[] = {
    {ACTION_SWITCH, "edit"},         {ACTION_N, "move"},
    {ACTION_ANTICLOCKWISE, "swing"}, {ACTION_UNDO, "undo"},
    {ACTION_LOOK, "look"},           {ACTION_HINT, "hint"},
    {ACTION_OVERLAY, "overlay"},     {0}};

static const PlayWay way = {
    .size = sizeof(Trial),
    .help = "You are playing the room as it stands in the editor. Nothing that "
            "happens here changes it.",
    .keys = keys,
    .act = act,
    .tell = tell,
    .go_on = go_on};

void trial_walk(App *app, const Levels *levels, Visit first)
{
    play_open(app, &way, trial_of_level(levels, first));
}

void trial_open(Editor *editor, bool from_cursor)
{
    Room *room = room_clone(editor_design(editor).room);
    Square start = from_cursor ? editor->view.cursor : room->start;
    Tile *tile = room_tile(room, start);

    room_remove_creature(room, start);
    if (from_cursor && !element_may_be_on(EL_BEETHRO, tile->item))
        tile->item = EL_NONE;
    Trial *trial = play_open(editor->screen.app, &way,
                             trial_of_room(room, editor->draft->path, start));
    trial->editor = editor;
    trial->play.view.is_in_level = editor->view.is_in_level;
}

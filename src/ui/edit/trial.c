#include "ui/edit/trial.h"
#include "ui/play/play_screen.h"

typedef struct {
    PlayScreen play;
    Editor *editor; /* NULL for a level */
} Trial;

/* Moves from anywhere else, or under the other rule, solve another room. */
static bool may_keep(const Trial *trial)
{
    const Game *game = trial->play.view.game;
    const Room *room = game->room;

    return !game->journey && game_is_finished(game) && game->played &&
           square_equal(game->setup.start, room->start) &&
           game->setup.rule == room->rule;
}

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

static void fill_longer(Picker *picker)
{
    picker_add(picker, false, "Keep the stored solution", NULL, NULL);
    picker_add(picker, true, "Replace it with my longer one", NULL,
               "Its length is the room's par.");
}

static void choose_longer(Picker *picker, int replaces)
{
    Trial *trial = picker->context;

    trial->play.screen.closed = true;
    if (replaces)
        keep_solution(trial);
}

static void offer_solution(Trial *trial)
{
    static const PickerType longer = {.fill = fill_longer,
                                      .choose = choose_longer};
    const RoomView *view = &trial->play.view;
    char *title = xformat("You took %d moves, and the stored solution takes %d",
                          view->game->played, view->par);

    if (view->par && view->par < view->game->played)
        picker_open(trial->play.screen.app, &longer, title, trial, false);
    else
        keep_solution(trial);
    free(title);
}

static void act(Screen *screen, Action action)
{
    Trial *trial = (Trial *)screen;
    bool taken = play_act(&trial->play, action);
    const Game *game = trial->play.view.game;

    if (!taken && action == ACTION_CONFIRM && may_keep(trial)) {
        offer_solution(trial);
    } else if (!taken && (action == ACTION_SWITCH || action == ACTION_BACK)) {
        screen->closed = true;
    } else if (may_keep(trial)) {
        message_set(&trial->play.view.message, INK_GOOD,
                    "Finished in %d. Press %s to keep these moves as the "
                    "solution, or %s not to.",
                    game->played, app_key(screen->app, ACTION_CONFIRM).chars,
                    app_key(screen->app, ACTION_SWITCH).chars);
    } else if (game_is_finished(game) && game->journey) {
        int left = journey_rooms_left(game->journey,
                                      journey_room(game->journey)->level);
        message_set(&trial->play.view.message, left ? INK_WARNING : INK_GOOD,
                    "Out by the stairs in %d, with %d required room%s "
                    "unconquered. Press %s to edit.",
                    game->played, left, plural(left),
                    app_key(screen->app, ACTION_SWITCH).chars);
    } else if (game_is_finished(game)) {
        message_set(&trial->play.view.message, INK_GOOD,
                    "Finished in %d. Press %s to edit.", game->played,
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
    Frame frame = room_view_frame(&trial->play.view, box);

    if (!trial->editor)
        room_view_title_journey(&trial->play.view, frame.title,
                                "trying it out");
    else
        frame_title(frame.title, path_base(trial->editor->draft->path),
                    "trying it out", room_view_status(&trial->play.view).chars);
    room_view_draw(&trial->play.view, &screen->app->settings.keymap, frame,
                   keys);
}

static void release(Screen *screen)
{
    play_release(screen);
    game_free(((Trial *)screen)->play.view.game);
}

static const ScreenType type = {
    .where = ON_PLAY,
    .help = "You are playing the room as it stands in the editor. Nothing that "
            "happens here changes it.",
    .draw = draw,
    .act = act,
    .lacks = play_lacks,
    .point = play_point,
    .tick = play_tick,
    .release = release};

void trial_walk(App *app, const Levels *levels, Visit first)
{
    Trial *trial = app_push(app, &type, sizeof *trial);

    play_show(&trial->play,
              game_of_journey(journey_new(levels, first, RULE_COUNT)));
}

void trial_open(Editor *editor, bool from_cursor)
{
    Room *room = room_clone(editor_design(editor).room);
    Setup setup = setup_alone(room);
    Trial *trial = app_push(editor->screen.app, &type, sizeof *trial);

    if (from_cursor) {
        room_remove_creature(room, editor->view.cursor);
        setup.start = editor->view.cursor;
        Element *item = &room_tile(room, setup.start)->item;
        *item = element_may_be_on(EL_BEETHRO, *item) ? *item : EL_NONE;
    }
    trial->editor = editor;
    Game *game = game_new(room);
    game_begin(game, room, setup);
    play_show(&trial->play, game);
}

/* The editor's screen: which key goes to which tool or dialog. */

#include "files/paths.h"
#include "game/narrate.h"

#include "ui/edit/editor_dialogs.h"
#include "ui/edit/editor_view.h"
#include "ui/edit/saving.h"
#include "ui/edit/tools.h"
#include "ui/edit/trial.h"
#include "ui/screens.h"

static void turn(Editor *editor, int eighths)
{
    Design design = design_clone(editor_design(editor));
    Brush *brush = &editor->brush;

    if (design.room && !room_turn(design.room, editor->view.cursor, eighths)) {
        if (element_is_arrow(brush->element))
            brush->element =
                EL_ARROW_N +
                direction_turn((Direction)(brush->element - EL_ARROW_N),
                               eighths);
        else
            brush->facing = direction_turn(brush->facing, eighths);
    }
    editor_commit(editor, design);
}

static void reorder(Editor *editor, int places)
{
    Design design = design_clone(editor_design(editor));
    int place = design.room
                    ? room_reorder(design.room, editor->view.cursor, places)
                    : 0;

    if (!place)
        message_set(&editor->view.message, INK_WARNING,
                    "Put the cursor on a monster first.");
    else
        message_set(&editor->view.message, INK_PLAIN, "It moves %s.",
                    ordinal(place).chars);
    editor_commit(editor, design);
}

static void travel(Editor *editor, int steps)
{
    editor->tool = TOOL_BRUSH;
    if (draft_travel(editor->draft, steps))
        editor_refresh(editor);
    else
        message_set(&editor->view.message, INK_PLAIN, "There is nothing to %s.",
                    steps < 0 ? "undo" : "redo");
}

static void show_solution(Editor *editor)
{
    const Room *room = editor_design(editor).room;

    if (editor->analysis && editor->analysis->own.outcome == OUTCOME_SOLVED)
        replay_open(editor->screen.app, room, setup_alone(room),
                    editor->analysis->own.moves);
    else
        message_set(&editor->view.message, INK_WARNING,
                    "The solver has no solution to show.");
}

static void try_out(Editor *editor, bool from_cursor)
{
    Design design = editor_design(editor);
    DigChoices choices = NO_DIG_CHOICES;

    editor->tool = TOOL_BRUSH;
    choices.to = from_cursor ? editor->view.cursor : NOWHERE;
    if (design.room)
        trial_open(editor, from_cursor);
    else
        watch_open(editor->screen.app, dungeon_clone(design.dungeon), NULL,
                   choices, NULL);
}

static void act(Screen *screen, Action action)
{
    Editor *editor = (Editor *)screen;
    const Room *room = editor_design(editor).room;

    message_clear(&editor->view.message);
    if (tools_act(editor, action) ||
        (room && room_view_act(&editor->view, action)))
        return;
    switch (action) {
    case ACTION_PALETTE:
        palette_open(editor);
        break;
    case ACTION_ANTICLOCKWISE:
    case ACTION_CLOCKWISE:
        turn(editor, action == ACTION_CLOCKWISE ? 1 : -1);
        break;
    case ACTION_EARLIER:
    case ACTION_LATER:
        reorder(editor, action == ACTION_LATER ? 1 : -1);
        break;
    case ACTION_UNDO:
    case ACTION_REDO:
        travel(editor, action == ACTION_REDO ? 1 : -1);
        break;
    case ACTION_OWNER:
        editor->brush.owner = (editor->brush.owner + 1) % OWNER_COUNT;
        break;
    case ACTION_TEXTS:
        (room && room_tile(room, editor->view.cursor)->item == EL_SCROLL
             ? scroll_text_open
             : fields_open)(editor);
        break;
    case ACTION_SOLUTION:
        show_solution(editor);
        break;
    case ACTION_SWITCH:
    case ACTION_PLAY_HERE:
        try_out(editor, action == ACTION_PLAY_HERE);
        break;
    case ACTION_SAVE:
        editor_save(editor);
        break;
    case ACTION_BACK:
        screen->closed =
            screen->app->screens.count > 1 && editor_may_close(screen);
        break;
    default:
        break;
    }
}

/* A map symbol that is not a key paints what it stands for. */
static bool take_key(Screen *screen, Key key)
{
    Editor *editor = (Editor *)screen;

    if (keymap_action(&screen->app->settings.keymap, ON_EDIT, key) !=
            ACTION_NONE ||
        !brush_take_symbol(&editor->brush, editor_design(editor), key))
        return false;
    if (editor->tool <= TOOL_SELECT)
        act(screen, ACTION_PAINT);
    return true;
}

static void point(Screen *screen, Input input)
{
    tools_point((Editor *)screen, input);
}

static void paste(Screen *screen, const char *text)
{
    tools_paste_text((Editor *)screen, text);
}

/* The solver starts here and not at each change, so that a run of keys that
 * come together starts it once. */
static bool tick(Screen *screen, double now)
{
    Editor *editor = (Editor *)screen;
    bool saved = file_watch_check(&editor->file_watch, screen, now);

    if (saved)
        editor_notice_file(editor);
    if (!editor->analysis && editor_design(editor).room)
        editor->analysis =
            analysis_start(editor_design(editor).room, terminal_wake_fd());
    return analysis_poll(editor->analysis) || saved;
}

static void release(Screen *screen)
{
    Editor *editor = (Editor *)screen;

    analysis_free(editor->analysis);
    diagnostics_free(&editor->warnings);
    design_free(editor->clipboard);
    game_free(editor->view.game);
    message_clear(&editor->view.message);
    file_watch_end(&editor->file_watch);
    draft_free(editor->draft);
}

static bool lacks(const Screen *screen, Action action)
{
    if (editor_design((const Editor *)screen).room)
        return action == ACTION_OWNER;
    return action == ACTION_ANTICLOCKWISE || action == ACTION_CLOCKWISE ||
           action == ACTION_PATHMAP || action == ACTION_POOLS ||
           action == ACTION_OTHER_RULE || action == ACTION_SOLUTION ||
           action == ACTION_WIRE || action == ACTION_EARLIER ||
           action == ACTION_LATER;
}

static const ScreenType type = {
    .where = ON_EDIT,
    .help = "Choose from the palette, by arrows or by map symbol, and paint. "
            "A symbol that is not a key below, such as # or ~, paints at once. "
            "Erasing a selection clears it of everything.",
    .lacks = lacks,
    .draw = editor_draw,
    .take_key = take_key,
    .act = act,
    .point = point,
    .paste = paste,
    .tick = tick,
    .may_close = editor_may_close,
    .release = release};

char *edit_open(App *app, const char *path, bool dungeon)
{
    Diagnostics faults = {0};
    char *spares = paths_state("unsaved");
    Draft *draft = draft_open(path, dungeon, spares, &faults);
    char *refusal =
        draft ? NULL : diagnostics_first_error(&faults, path_base(path));

    diagnostics_free(&faults);
    free(spares);
    if (!draft)
        return refusal;
    Editor *editor = app_push(app, &type, sizeof *editor);
    Design design = draft_design(draft);
    editor->draft = draft;
    editor->brush = (Brush){EL_WALL, DIR_S, SLAB_ROCK, 0};
    editor->view.shows_settling = true;
    editor->view.cursor =
        (Square){design_size(design).x / 2, design_size(design).y / 2};
    file_watch_begin(&editor->file_watch, path);
    editor_refresh(editor);
    if (!draft->saved)
        message_set(&editor->view.message, INK_PLAIN,
                    "This is a new file: change it as you like, and press %s "
                    "to save it.",
                    app_key(app, ACTION_SAVE).chars);
    if (draft_find_orphan(draft))
        editor_offer_spare(editor);
    return NULL;
}

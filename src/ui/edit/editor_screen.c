/* The editor's screen: which key goes to which tool or dialog. */
#include "ui/edit/audit_view.h"
#include "ui/edit/editor_beyond.h"
#include "ui/edit/editor_dialogs.h"
#include "ui/edit/editor_open.h"
#include "ui/edit/editor_view.h"
#include "ui/edit/export_dialog.h"
#include "ui/edit/jumps.h"
#include "ui/edit/mend_dialog.h"
#include "ui/edit/saving.h"
#include "ui/edit/tools.h"
#include "ui/edit/trial.h"
#include "ui/screens.h"
#include "words/narrate.h"

#include <ctype.h>
#include <limits.h>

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

static EditorOpener resume;

static void try_out(Editor *editor, bool from_cursor)
{
    Design design = editor_design(editor);
    DigChoices choices = editor_choices(editor);

    editor->tool = TOOL_BRUSH;
    if (from_cursor)
        choices.to = editor->view.cursor;
    Square at = editor->view.cursor;
    if (from_cursor && editor->can_walk &&
        !level_obstacle(design.room, at, false))
        trial_walk(editor->screen.app, editor->hold->levels,
                   (Visit){editor->place, at, design.room->facing, -1, 0});
    else if (design.room)
        trial_open(editor, from_cursor);
    else
        watch_open(editor->screen.app, dungeon_clone(design.dungeon), NULL,
                   choices, resume);
}

static void survey(Editor *editor)
{
    Scene scene = {editor_design(editor).dungeon, .choices = NO_DIG_CHOICES,
                   .focus = NOWHERE};

    editor->tool = TOOL_BRUSH;
    scene.choices.planner = editor->choices.planner;
    message_clear(&editor->view.message);
    if (!survey_open(editor->screen.app, &scene, resume))
        message_set(&editor->view.message, INK_WARNING,
                    "There is no route to survey.");
}

static void export_design(Editor *editor)
{
    const Room *room = editor_design(editor).room;

    if (room)
        export_dialog_open(editor->screen.app,
                           hold_of_room(editor->draft->path, room_clone(room)),
                           &editor->view.message);
    else
        mend_dialog_open(editor->screen.app, editor->draft,
                         &editor->view.message);
}

static void act(Screen *screen, Action action)
{
    Editor *editor = (Editor *)screen;
    const Room *room = editor_design(editor).room;

    message_clear(&editor->view.message);
    editor_note_cursor(editor);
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
        if (room && room_tile(room, editor->view.cursor)->item == EL_SCROLL)
            scroll_text_open(editor);
        else
            fields_open(editor);
        break;
    case ACTION_SOLUTION:
        show_solution(editor);
        break;
    case ACTION_SWITCH:
    case ACTION_PLAY_HERE:
        try_out(editor, action == ACTION_PLAY_HERE);
        break;
    case ACTION_GO_TO:
        jumps_open(editor);
        break;
    case ACTION_GO_AGAIN:
        jump_again(editor);
        break;
    case ACTION_NEXT_ROOM:
        editor_step_beyond(editor);
        break;
    case ACTION_EXPORT:
        export_design(editor);
        break;
    case ACTION_AUDIT:
        if (room)
            audit_open(editor);
        break;
    case ACTION_SAVE:
        editor_save(editor);
        break;
    case ACTION_BACK:
        screen->closed = !audit_close(editor) &&
                         screen->app->screens.count > 1 &&
                         editor_may_close(screen);
        break;
    default:
        if (action == ACTION_NONE && !room)
            screen_tell_idle_key(screen, &editor->view.message, NULL);
        break;
    }
}

/* Letters are only commands, but any other map symbol that is not a key paints
 * what it stands for. */
static bool take_key(Screen *screen, Key key)
{
    Editor *editor = (Editor *)screen;
    const Keymap *keymap = &screen->app->settings.keymap;
    Brush brush = editor->brush;

    if (keymap_action(keymap, ON_EDIT, key) != ACTION_NONE)
        return false;
    if (editor_design(editor).dungeon &&
        keymap_action(keymap, ON_WATCH, key) == ACTION_SURVEY) {
        survey(editor);
        return true;
    }
    if (key > CHAR_MAX ||
        !brush_take_symbol(&brush, editor_design(editor), key))
        return false;
    message_clear(&editor->view.message);
    if (isalpha(key)) {
        message_set(
            &editor->view.message, INK_WARNING,
            "Letters are commands here. To paint %c, press %s and then %c.",
            key, app_key(screen->app, ACTION_PALETTE).chars, key);
    } else {
        editor->brush = brush;
        tools_dab(editor);
    }
    return true;
}

static void point(Screen *screen, Input input)
{
    Editor *editor = (Editor *)screen;

    editor_note_cursor(editor);
    tools_point(editor, input);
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
    editor_analyse(editor);
    bool has_ruling = verdict_poll(&editor->verdict);
    return analysis_poll(editor->analysis) || has_ruling || saved;
}

static void release(Screen *screen)
{
    Editor *editor = (Editor *)screen;

    analysis_free(editor->analysis);
    verdict_clear(&editor->verdict);
    diagnostics_free(&editor->warnings);
    design_free(editor->clipboard);
    free(editor->ghost.steps.items);
    game_free(editor->view.game);
    message_clear(&editor->view.message);
    file_watch_end(&editor->file_watch);
    editor_leave_hold(editor, editor->draft->ties.saved);
    draft_free(editor->draft);
}

static bool lacks(const Screen *screen, Action action)
{
    if (editor_design((const Editor *)screen).room)
        return action == ACTION_OWNER ||
               (action == ACTION_NEXT_ROOM && !((const Editor *)screen)->hold);
    return action == ACTION_ANTICLOCKWISE || action == ACTION_CLOCKWISE ||
           action == ACTION_OVERLAY || action == ACTION_PATHMAP ||
           action == ACTION_POOLS || action == ACTION_OTHER_RULE ||
           action == ACTION_SOLUTION || action == ACTION_WIRE ||
           action == ACTION_NEXT_ROOM || action == ACTION_AUDIT ||
           action == ACTION_EARLIER || action == ACTION_LATER;
}

static const Action basics[] = {
    ACTION_PALETTE, ACTION_PAINT, ACTION_ERASE, ACTION_RECTANGLE, ACTION_FILL,
    ACTION_SELECT,  ACTION_UNDO,  ACTION_TEXTS, ACTION_OVERLAY,   ACTION_SWITCH,
    ACTION_SAVE,    ACTION_BACK,  ACTION_QUIT,  ACTION_NONE};

static const ScreenType type = {
    .where = ON_EDIT,
    .help =
        "To paint, open the palette and type a map symbol, such as B for a "
        "brain. That stays on the brush. Letters by themselves are only "
        "commands, but a sign that is no key, such as # or ~, paints at once.",
    .basics = basics,
    .lacks = lacks,
    .draw = editor_draw,
    .take_key = take_key,
    .act = act,
    .point = point,
    .paste = paste,
    .tick = tick,
    .may_close = editor_may_close,
    .release = release};

static char *resume(App *app, const Scene *scene)
{
    editor_resume(app, &type, scene);
    return NULL;
}

char *edit_open(App *app, const char *path, bool dungeon)
{
    return editor_open_in_hold(app, &type, path, dungeon, NULL, NO_ROOM);
}

char *edit_scene(App *app, const Scene *scene)
{
    return editor_open_scene(app, &type, scene);
}

/* The editor's screen: which key goes to which tool or dialog. */

#include "config/paths.h"
#include "words/narrate.h"

#include "edit/hold_draft.h"
#include "files/dungeon/dungeon_file.h"
#include "files/dungeon/keeperfx.h"
#include "files/room/room_file.h"
#include "ui/edit/audit_view.h"
#include "ui/edit/editor_dialogs.h"
#include "ui/edit/editor_view.h"
#include "ui/edit/export_dialog.h"
#include "ui/edit/jumps.h"
#include "ui/edit/mend_dialog.h"
#include "ui/edit/saving.h"
#include "ui/edit/tools.h"
#include "ui/edit/trial.h"
#include "ui/screens.h"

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
                   choices, NULL);
}

static char *open_in_hold(App *app, const char *path, bool dungeon,
                          const Editor *from, int place);

static Direction nearest_edge(const Editor *editor)
{
    const Room *room = editor_design(editor).room;
    Direction best = DIR_NONE;
    int nearest = INT_MAX;

    for (Direction edge = DIR_N; editor->hold && edge < DIR_NONE; edge += 2) {
        int distance = square_distance(
            editor->view.cursor,
            room_edge_square(room, edge,
                             edge_offset(edge, editor->view.cursor)));
        if (editor_place(editor)->neighbours[edge / 2] != NO_ROOM &&
            distance < nearest) {
            nearest = distance;
            best = edge;
        }
    }
    return best;
}

/* Brings to the top the editor of a room of the same hold, if one is open. */
static bool raise_editor(const Editor *from, int place)
{
    App *app = from->screen.app;

    for (int i = 0; i < app->screens.count; i++) {
        Screen *screen = app->screens.items[i];
        if (screen->type != from->screen.type ||
            ((Editor *)screen)->hold != from->hold ||
            ((Editor *)screen)->place != place)
            continue;
        LIST_REMOVE(app->screens, i);
        LIST_PUSH(app->screens, screen);
        return true;
    }
    return false;
}

/* The room that is left stays open underneath, with any unsaved work. */
static void step_beyond(Editor *editor)
{
    App *app = editor->screen.app;
    Direction edge = nearest_edge(editor);
    int place = edge == DIR_NONE ? NO_ROOM
                                 : editor_place(editor)->neighbours[edge / 2],
        below = app->screens.count;
    const char *path =
        place == NO_ROOM ? NULL : editor->hold->levels->rooms.items[place].path;
    char *refusal = NULL;

    if (place == NO_ROOM)
        refusal = xstrdup("No room of a level lies beside this one.");
    else if (!path)
        refusal = xstrdup("The room on that side is missing.");
    else if (!raise_editor(editor, place))
        refusal = open_in_hold(app, path, false, editor, place);
    if (refusal) {
        message_set(&editor->view.message, INK_WARNING, "%s", refusal);
        free(refusal);
        return;
    }
    Editor *next =
        (Editor *)app->screens.items[int_min(below, app->screens.count - 1)];
    design_free(next->clipboard);
    next->clipboard = design_clone(editor->clipboard);
    next->clipped = editor->clipped;
    next->brush = editor->brush;
    next->view.cursor = viewport_step(
        &next->view.viewport,
        room_edge_square(editor_design(next).room, direction_opposite(edge),
                         edge_offset(edge, editor->view.cursor)),
        DIR_NONE);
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
        step_beyond(editor);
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
    editor_analyse(editor);
    return analysis_poll(editor->analysis) || saved;
}

static void release(Screen *screen)
{
    Editor *editor = (Editor *)screen;

    analysis_free(editor->analysis);
    diagnostics_free(&editor->warnings);
    design_free(editor->clipboard);
    free(editor->ghost.steps.items);
    game_free(editor->view.game);
    message_clear(&editor->view.message);
    file_watch_end(&editor->file_watch);
    /* Changes that were discarded must not stay in the others' level. */
    Diagnostics faults = {0};
    Room *saved =
        editor->hold ? room_load(editor_place(editor)->path, &faults) : NULL;
    if (saved) {
        room_free(editor_place(editor)->room);
        editor_place(editor)->room = saved;
    }
    diagnostics_free(&faults);
    hold_free(editor->hold);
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

static void keep_first_route(Editor *editor)
{
    DigChoices choices = editor_choices(editor);

    free(editor->ghost.steps.items);
    editor->ghost = ghost_run(editor_design(editor).dungeon, &choices);
}

static Editor *open_draft(App *app, Draft *draft, const Editor *from, int place)
{
    const char *path = draft->path;
    Editor *editor = app_push(app, &type, sizeof *editor);
    Design design = draft_design(draft);
    editor->screen.viewport = &editor->view.viewport;
    editor->draft = draft;
    editor->place = place;
    editor->can_walk = from && from->can_walk;
    if (from)
        editor->hold = hold_share(from->hold);
    else if (design.room)
        editor->hold =
            hold_draft_find_room(path, &editor->place, &editor->can_walk);
    editor->brush = (Brush){EL_WALL, DIR_S, SLAB_ROCK, 0};
    editor->view.shows_settling = true;
    editor->view.cursor =
        (Square){design_size(design).x / 2, design_size(design).y / 2};
    file_watch_begin(&editor->file_watch, path);
    editor->choices = NO_DIG_CHOICES;
    if (design.dungeon)
        keep_first_route(editor);
    editor_refresh(editor);
    if (!draft->saved)
        message_set(&editor->view.message, INK_PLAIN,
                    "This is a new file: change it as you like, and press %s "
                    "to save it.",
                    app_key(app, ACTION_SAVE).chars);
    if (draft_find_orphan(draft))
        editor_offer_spare(editor);
    return editor;
}

/* A file that is not there begins as the starter, unless that is NULL. */
static Draft *load_draft(const char *path, bool dungeon, const char *starter,
                         char **refusal)
{
    Diagnostics faults = {0};
    char *spares = paths_state("unsaved");
    Draft *draft = starter ? draft_open_from(path, starter, spares, &faults)
                           : draft_open(path, dungeon, spares, &faults);

    *refusal = draft ? NULL : diagnostics_first_error(&faults, path_base(path));
    diagnostics_free(&faults);
    free(spares);
    return draft;
}

static char *open_in_hold(App *app, const char *path, bool dungeon,
                          const Editor *from, int place)
{
    char *refusal = NULL;
    Draft *draft = load_draft(path, dungeon, NULL, &refusal);

    if (draft)
        open_draft(app, draft, from, place);
    return refusal;
}

static void set_scene(Editor *editor, const Scene *scene)
{
    Design design = design_clone(editor_design(editor));

    editor->choices = scene->choices;
    keep_first_route(editor);
    if (map_contains(&design.dungeon->map, scene->focus))
        editor->view.cursor = scene->focus;
    LIST_EACH (const Square, at, scene->rocks)
        if (map_contains(&design.dungeon->map, *at))
            map_toggle_rock(&design.dungeon->map, *at);
    editor_commit(editor, design);
}

char *edit_scene(App *app, const Scene *scene)
{
    char *starter = scene->path ? NULL : dungeon_write(scene->dungeon),
         *refusal = NULL,
         *name = xformat("%s.ini", scene->dungeon->name ? scene->dungeon->name
                                                        : "dungeon");

    for (char *at = name; *at; at++)
        *at = (char)(*at == ' ' || *at == '/' ? '-'
                                              : tolower((unsigned char)*at));
    Draft *draft =
        load_draft(scene->path ? scene->path : name, true, starter, &refusal);
    Editor *editor = draft ? open_draft(app, draft, NULL, NO_ROOM) : NULL;
    if (editor && editor_design(editor).dungeon)
        set_scene(editor, scene);
    if (editor && scene->path && path_is_keeperfx(scene->path) &&
        disk_exists(draft->path))
        message_set(&editor->view.message, INK_WARNING,
                    "This is the map with your earlier patch, %s.",
                    path_base(draft->path));
    free(starter);
    free(name);
    return refusal;
}

char *edit_open(App *app, const char *path, bool dungeon)
{
    return open_in_hold(app, path, dungeon, NULL, NO_ROOM);
}

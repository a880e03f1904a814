/* The editor's tools: what each makes of the cursor's moves and of a press. */
#include "ui/edit/tools.h"

static Rect whole(Design design)
{
    return (Rect){{0, 0}, design_size(design)};
}

Rect tools_extent(const Editor *editor)
{
    Square cursor = editor->view.cursor;

    if (editor->tool == TOOL_SELECT)
        return rect_between(editor->anchor, cursor);
    if (editor->tool == TOOL_PASTE)
        return (Rect){cursor, editor->clipped.size};
    if (editor->tool != TOOL_MOVE)
        return (Rect){0};
    return (Rect){{editor->selection.corner.x + cursor.x - editor->anchor.x,
                   editor->selection.corner.y + cursor.y - editor->anchor.y},
                  editor->selection.size};
}

Design tools_preview(const Editor *editor)
{
    Design design = editor_design(editor);
    Square cursor = editor->view.cursor;

    if (editor->tool == TOOL_MOVE)
        return design_rearrange(
            design, editor->selection,
            (Placing){.corner = tools_extent(editor).corner},
            design_size(design));
    design = design_clone(design);
    if (editor->tool == TOOL_LINE) {
        design_paint(design, editor->anchor, editor->brush);
        design_stroke(design, editor->anchor, cursor, editor->brush);
    } else if (editor->tool == TOOL_RECTANGLE) {
        design_paint_rect(design, rect_between(editor->anchor, cursor), false,
                          editor->brush);
    } else if (editor->tool == TOOL_PASTE) {
        design_paste(design, editor->clipboard, editor->clipped,
                     (Placing){.corner = cursor});
    }
    return design;
}

static void connect_wire(Editor *editor)
{
    Design design = design_clone(editor_design(editor));
    Square door = editor->view.cursor;

    if (!element_is_yellow_door(room_tile(design.room, door)->terrain)) {
        message_set(
            &editor->view.message, INK_WARNING,
            "An orb works yellow doors only. Move to one, or press %s to stop.",
            app_key(editor->screen.app, ACTION_BACK).chars);
    } else {
        const Wire *wire = room_cycle_wire(design.room, editor->anchor, door);
        message_set(&editor->view.message, INK_GOOD,
                    "The orb %ss this door. Press again for the next of "
                    "toggle, open, close and nothing.",
                    wire ? verb_words[wire->verb] : "ignore");
    }
    editor_commit(editor, design);
}

/* What is left to do after painting one square. */
static void tell_next_step(Editor *editor)
{
    const App *app = editor->screen.app;
    Message *message = &editor->view.message;
    Element element = editor->brush.element;

    if (element == EL_ORB)
        message_set(message, INK_PLAIN, "Press %s here to wire it to a door.",
                    app_key(app, ACTION_WIRE).chars);
    else if (element == EL_SCROLL)
        message_set(message, INK_PLAIN, "Press %s here to write on it.",
                    app_key(app, ACTION_TEXTS).chars);
    else if (element_is_serpent(element))
        message_set(message, INK_PLAIN,
                    "Draw a serpent from its head, over ground: drag, or move "
                    "with the pen down (%s). Going back shortens it.",
                    app_key(app, ACTION_PEN).chars);
}

static void stroke(Editor *editor, Square from)
{
    Design design = design_clone(editor_design(editor));

    design_stroke(design, from, editor->view.cursor, editor->brush);
    if (design.room && element_is_serpent(editor->brush.element) &&
        !element_is_serpent(room_top_element(design.room, editor->view.cursor)))
        message_set(&editor->view.message, INK_WARNING,
                    "The serpent stops short: it needs free ground. Go on from "
                    "its tail.");
    editor->draft->amends =
        editor->draft->history.present == editor->stroke_from + 1;
    editor_commit(editor, design);
    editor->draft->amends = false;
}

static void apply(Editor *editor)
{
    Design design = tools_preview(editor);
    bool single = editor->tool <= TOOL_PEN;

    if (single)
        design_paint(design, editor->view.cursor, editor->brush);
    else if (editor->tool == TOOL_SELECT)
        design_paint_rect(design, tools_extent(editor), true, editor->brush);
    if (editor->tool != TOOL_PEN)
        editor->tool = TOOL_BRUSH;
    editor->stroke_from = editor->draft->history.present;
    editor_commit(editor, design);
    if (single && editor_design(editor).room)
        tell_next_step(editor);
}

static void put_down(Editor *editor)
{
    Mapping mapping = {editor->selection,
                       {.corner = tools_extent(editor).corner}};

    editor->tool = TOOL_BRUSH;
    editor_rearrange(editor, mapping, design_size(editor_design(editor)));
}

static void confirm(Editor *editor)
{
    if (editor->tool == TOOL_MOVE)
        put_down(editor);
    else if (editor->tool == TOOL_WIRE)
        connect_wire(editor);
    else if (editor->tool >= TOOL_GROW)
        editor->tool = TOOL_BRUSH;
    else
        apply(editor);
}

static void resize(Editor *editor, Direction side)
{
    Design design = editor_design(editor);
    int change = editor->tool == TOOL_GROW ? 1 : -1, dx = direction_dx(side),
        dy = direction_dy(side);
    Square size = {design_size(design).x + abs(dx) * change,
                   design_size(design).y + abs(dy) * change};
    Square corner = {dx < 0 ? change : 0, dy < 0 ? change : 0};

    if (int_min(size.x, size.y) < 1 ||
        int_max(size.x, size.y) > design_most_side(design)) {
        message_set(&editor->view.message, INK_WARNING,
                    "A side is from 1 to %d squares.",
                    design_most_side(design));
        return;
    }
    if (dx)
        editor->view.cursor.x = dx < 0 ? 0 : size.x - 1;
    if (dy)
        editor->view.cursor.y = dy < 0 ? 0 : size.y - 1;
    editor_rearrange(editor, (Mapping){whole(design), {.corner = corner}},
                     size);
}

static void move_cursor(Editor *editor, Direction way)
{
    if (editor->tool >= TOOL_GROW) {
        resize(editor, way);
        return;
    }
    Square from = editor->view.cursor;
    editor->view.cursor = viewport_step(&editor->view.viewport, from, way);
    if (editor->tool == TOOL_PEN)
        stroke(editor, from);
}

static void reflect(Editor *editor, bool rotated)
{
    Design design = editor_design(editor);
    bool selected = editor->tool == TOOL_SELECT;
    Rect rect = selected ? tools_extent(editor) : whole(design);
    Square turned = rotated ? (Square){rect.size.y, rect.size.x} : rect.size,
           far = {rect.corner.x + turned.x - 1, rect.corner.y + turned.y - 1};

    if (selected && !rect_contains(whole(design), far)) {
        message_set(&editor->view.message, INK_WARNING,
                    "Turned, the selection would not fit.");
        return;
    }
    if (selected) {
        editor->anchor = rect.corner;
        editor->view.cursor = far;
    } else {
        editor->tool = TOOL_BRUSH;
    }
    editor_rearrange(editor, (Mapping){rect, {!rotated, rotated, rect.corner}},
                     selected ? design_size(design) : turned);
}

static void erase(Editor *editor)
{
    Design design = design_clone(editor_design(editor));

    if (editor->tool == TOOL_SELECT)
        design_clear_rect(design, tools_extent(editor));
    else
        design_erase(design, editor->view.cursor);
    editor->tool = TOOL_BRUSH;
    editor_commit(editor, design);
}

static void take_selection(Editor *editor, Action action)
{
    Rect rect = editor->tool == TOOL_SELECT
                    ? tools_extent(editor)
                    : (Rect){editor->view.cursor, {1, 1}};

    editor->tool = action == ACTION_MOVE ? TOOL_MOVE : TOOL_BRUSH;
    editor->selection = rect;
    editor->has_dabbed = false;
    editor->anchor = editor->view.cursor;
    if (action == ACTION_MOVE)
        return;
    design_free(editor->clipboard);
    editor->clipboard = design_clone(editor_design(editor));
    editor->clipped = rect;
    message_set(&editor->view.message, INK_PLAIN,
                "Copied %dx%d. Press %s to paste.", rect.size.x, rect.size.y,
                app_key(editor->screen.app, ACTION_PASTE).chars);
}

/* A tool's own key, pressed again, finishes it. */
static void take_up(Editor *editor, Tool tool)
{
    const Room *room = editor_design(editor).room;

    if (editor->tool == tool &&
        (tool == TOOL_LINE || tool == TOOL_RECTANGLE || tool == TOOL_PASTE)) {
        apply(editor);
    } else if (editor->tool == tool) {
        editor->tool = tool == TOOL_GROW ? TOOL_SHRINK : TOOL_BRUSH;
    } else if (tool == TOOL_WIRE &&
               (!room ||
                room_tile(room, editor->view.cursor)->item != EL_ORB)) {
        message_set(&editor->view.message, INK_WARNING,
                    "Put the cursor on an orb first.");
    } else if (tool == TOOL_PASTE && !editor->clipped.size.x) {
        message_set(&editor->view.message, INK_WARNING,
                    "Select and copy something first.");
    } else {
        editor->tool = tool;
        editor->has_dabbed = false;
        editor->anchor = editor->view.cursor;
        if (tool == TOOL_PEN)
            apply(editor);
    }
}

void tools_dab(Editor *editor)
{
    int step = editor->draft->history.present;
    bool is_single = editor->tool == TOOL_BRUSH;

    if (!is_single && editor->tool != TOOL_PEN && editor->tool != TOOL_SELECT)
        return;
    apply(editor);
    editor->anchor = editor->view.cursor;
    editor->has_dabbed = is_single && editor->draft->history.present > step;
}

static void fill(Editor *editor)
{
    /* What is meant is the ground that was there before the symbol. */
    if (editor->has_dabbed &&
        square_equal(editor->anchor, editor->view.cursor) &&
        draft_travel(editor->draft, -1))
        editor_refresh(editor);

    Design design = design_clone(editor_design(editor));
    design_fill(design, editor->view.cursor, editor->brush);
    editor_commit(editor, design);
}

bool tools_act(Editor *editor, Action act)
{
    static const Tool tools[ACTION_NONE + 1] = {[ACTION_PEN] = TOOL_PEN,
                                                [ACTION_LINE] = TOOL_LINE,
                                                [ACTION_RECTANGLE] =
                                                    TOOL_RECTANGLE,
                                                [ACTION_SELECT] = TOOL_SELECT,
                                                [ACTION_PASTE] = TOOL_PASTE,
                                                [ACTION_WIRE] = TOOL_WIRE,
                                                [ACTION_RESIZE] = TOOL_GROW};

    switch (act) {
    case ACTION_PAINT:
    case ACTION_CONFIRM:
        confirm(editor);
        break;
    case ACTION_ERASE:
        erase(editor);
        break;
    case ACTION_FILL:
        if (editor->tool == TOOL_SELECT)
            apply(editor);
        else
            fill(editor);
        break;
    case ACTION_PICK:
        editor->brush = design_pick(editor_design(editor), editor->view.cursor,
                                    editor->brush);
        break;

    case ACTION_COPY:
    case ACTION_MOVE:
        take_selection(editor, act);
        break;
    case ACTION_MIRROR:
    case ACTION_ROTATE:
        reflect(editor, act == ACTION_ROTATE);
        break;
    case ACTION_BACK:
        if (editor->tool == TOOL_BRUSH)
            return false;
        editor->tool = TOOL_BRUSH;
        break;
    default:
        if (tools[act])
            take_up(editor, tools[act]);
        else if (act < ACTION_WAIT)
            move_cursor(editor, (Direction)act);
        else
            return false;
    }
    return true;
}

void tools_point(Editor *editor, Input input)
{
    Square at = viewport_square(&editor->view.viewport, input),
           before = editor->view.cursor;

    if (!rect_contains(whole(editor_design(editor)), at) ||
        editor->tool >= TOOL_GROW)
        return;
    message_clear(&editor->view.message);
    editor->view.cursor = at;
    if (input.kind == INPUT_RIGHT_CLICK) {
        erase(editor);
    } else if (input.kind == INPUT_DRAG && editor->tool <= TOOL_PEN) {
        stroke(editor, before);
    } else if (input.kind == INPUT_CLICK && editor->tool != TOOL_SELECT) {
        confirm(editor);
    }
}

/* The length of a message without any advice on typing files. */
static int without_aside(const char *message)
{
    const char *aside = strstr(message, " (in [map]");

    return (int)(aside ? (size_t)(aside - message) : strlen(message));
}

void tools_paste_text(Editor *editor, const char *text)
{
    Diagnostics faults = {0};
    Design old = editor_design(editor),
           picture = design_from_picture(old, text, &faults);

    if (!picture.room && !picture.dungeon) {
        message_set(&editor->view.message, INK_WARNING,
                    "What was pasted is not a picture of squares: %.*s.",
                    without_aside(diagnostics_first(&faults)->message),
                    diagnostics_first(&faults)->message);
        diagnostics_free(&faults);
        return;
    }
    Square size = design_size(picture), at = editor->view.cursor;
    at = (Square){int_min(at.x, design_most_side(old) - size.x),
                  int_min(at.y, design_most_side(old) - size.y)};
    Square grown = {int_max(design_size(old).x, at.x + size.x),
                    int_max(design_size(old).y, at.y + size.y)};
    Design design = design_rearrange(old, whole(old), (Placing){0}, grown);
    if (picture.room && picture.room->start.x >= 0)
        design.room->start = (Square){at.x + picture.room->start.x,
                                      at.y + picture.room->start.y};
    design_paste(design, picture, whole(picture), (Placing){.corner = at});
    editor->tool = TOOL_BRUSH;
    editor_commit(editor, design);
    message_set(&editor->view.message, INK_PLAIN,
                "Pasted %dx%d squares at %d,%d. Press %s to undo.", size.x,
                size.y, at.x, at.y,
                app_key(editor->screen.app, ACTION_UNDO).chars);
    design_free(picture);
    diagnostics_free(&faults);
}

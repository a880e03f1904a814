/* The dialogs of the editor of rooms and dungeons. */
#include "ui/edit/editor_dialogs.h"

#include "files/dungeon/dungeon_file.h"
#include "files/room/room_file.h"
#include "ui/edit/editor_view.h"
#include "ui/edit/tools.h"
#include "ui/view/look.h"

#include <stdio.h>

enum {
    IDS_A_PART = 100000,
    IDS_AN_INDEX = 10,
    ID_SIZE = -2,
    ID_NEW_TASK = -3,
    KEY_REMOVE = IDS_AN_INDEX - 1
};

static void fill_palette(Picker *picker)
{
    const Editor *editor = picker->context;
    bool room = editor_design(editor).room != NULL;

    for (int id = room ? EL_FLOOR : 0;
         id < (room ? ELEMENT_COUNT : SLAB_KIND_COUNT); id++) {
        if (room && elements[id].born)
            continue;
        Brush brush = editor->brush;
        const char *symbols =
            room ? elements[id].symbol : slab_kinds[id].symbols;
        char symbol[2] = {*(room || symbols[0] ? symbols : symbols + 2), '\0'};
        if (room)
            brush.element = (Element)id;
        else
            brush.slab = (SlabKind)id;
        Item *item = picker_add(
            picker, id, room ? elements[id].word : slab_kinds[id].word, symbol,
            room ? look_note_on(&editor->view, (Element)id)
                 : slab_kinds[id].note);
        item->glyph = brush_glyph(editor, brush);
        item->detail_ink = INK_KEY;
    }
}

static void choose_brush(Picker *picker, int id)
{
    Editor *editor = picker->context;

    if (editor_design(editor).room)
        editor->brush.element = (Element)id;
    else
        editor->brush.slab = (SlabKind)id;
    /* A portal is there to be claimed. */
    if (editor_design(editor).dungeon &&
        (id == SLAB_ENTRANCE || editor->brush.owner == OWNER_NEUTRAL))
        editor->brush.owner = id == SLAB_ENTRANCE ? OWNER_NEUTRAL : 0;
}

static bool paint_symbol(Picker *picker, Key key)
{
    Editor *editor = picker->context;

    if (!brush_take_symbol(&editor->brush, editor_design(editor), key))
        return false;
    picker->screen.closed = true;
    tools_dab(editor);
    return true;
}

void palette_open(Editor *editor)
{
    static const PickerType type = {.fill = fill_palette,
                                    .choose = choose_brush,
                                    .take_key = paint_symbol,
                                    .in_columns = true};
    picker_open(editor->screen.app, &type,
                "Type a symbol to paint it, or choose a brush with Enter",
                editor,
                editor_design(editor).room ? (int)editor->brush.element
                                           : (int)editor->brush.slab);
}

static const char *const *keys_of(const Editor *editor, int part)
{
    return design_keys_beside(editor_design(editor),
                              (DesignField){.part = part});
}

static const char *advice_on(const char *key)
{
    static const char *const advice[][2] = {
        {"about", "A hint, shown beside the map. \\n starts a new line."},
        {"rule", "classic (the default) or direct."},
        {"goal",
         "clear, exit or escape. By default, exit if there is a way out."},
        {"facing", "Beethro's: n, ne, e (the default), se, s, sw, w or nw."},
        {"needs",
         "What it cannot be finished without: steering, rule, digs or x,y. "
         "The solver checks each."},
        {"solution",
         "Moves. Finishing the room with Tab offers to store yours."},
        {"gold", "1000 by default."},
        {"imps", "4 by default."},
        {"bridges", "yes (the default) or no."},
        {"planner", "Parameters may follow, as in wallhug:rounds=300. The "
                    "first by default:"},
        {"kind",
         "entrance, gold, attack, neutral, passage, route or simulate."},
        {"keeper", "0 by default."},
        {"from", "x,y. By default, the nearest room."},
        {"to", "x,y. By default, the task's own choice."},
        {"flags",
         "Any of dig, gold and bridge, or none. By default, the task's own."}};

    for (int i = 0; i < COUNT_OF(advice); i++)
        if (!strcmp(advice[i][0], key))
            return advice[i][1];
    return "Any text.";
}

/* The same with the choices that come from a table. The caller frees it. */
static char *whole_advice(const char *key)
{
    char *names =
        strcmp(key, "planner") ? NULL : words_list(planner_names().words);

    string_replace(&names, names ? xformat("%s %s.", advice_on(key), names)
                                 : xstrdup(advice_on(key)));
    return names;
}

static const char *unset_words(const char *key)
{
    return strstr(advice_on(key), "default") ? "the default" : "none";
}

static void add_fields(Picker *picker, int part, int index, const char *heading)
{
    const Editor *editor = picker->context;
    const char *const *keys = keys_of(editor, part);

    if (heading)
        picker_add_heading(picker, "%s", heading);
    for (int key = 0; keys[key]; key++) {
        char *value = design_get(editor_design(editor),
                                 (DesignField){part, index, keys[key]});
        char *advice = whole_advice(keys[key]);
        picker_add(picker, part * IDS_A_PART + index * IDS_AN_INDEX + key,
                   keys[key], value ? value : unset_words(keys[key]), advice)
            ->detail_ink = value ? INK_PLAIN : INK_DIM;
        free(advice);
        free(value);
    }
}

static Excerpt size_words(Design design)
{
    Excerpt words;

    snprintf(words.chars, sizeof words.chars, "%dx%d", design_size(design).x,
             design_size(design).y);
    return words;
}

static void fill_fields(Picker *picker)
{
    Design design = editor_design(picker->context);

    add_fields(picker, FIELD_OF_HEADER, 0, NULL);
    picker_add(picker, ID_SIZE, "size", size_words(design).chars,
               "Changes the right and bottom sides.")
        ->detail_ink = INK_PLAIN;
    for (int keeper = 0; design.dungeon && keeper < OWNER_COUNT; keeper++) {
        char *heading = xformat("keeper %d", keeper);
        if (owner_is_keeper(keeper) &&
            map_heart(&design.dungeon->map, keeper).x >= 0)
            add_fields(picker, FIELD_OF_KEEPER, keeper, heading);
        free(heading);
    }
    for (int task = 0; design.dungeon && task < design.dungeon->orders.count;
         task++) {
        char *heading =
            xformat("task %s", design.dungeon->orders.items[task].name);
        add_fields(picker, FIELD_OF_TASK, task, heading);
        picker_add(picker,
                   FIELD_OF_TASK * IDS_A_PART + task * IDS_AN_INDEX +
                       KEY_REMOVE,
                   "(remove this task)", NULL, NULL);
        free(heading);
    }
    if (design.dungeon && design.dungeon->orders.count < MOST_ORDERS)
        picker_add(
            picker, ID_NEW_TASK, "(add a task)", NULL,
            "It digs to the slab under the cursor, until you change it.");
}

static char *accept_field(void *context, const char *text)
{
    Editor *editor = context;
    Design design = design_clone(editor_design(editor));
    char *objection = design_set(design, editor->field, text);

    editor_commit(editor, design);
    return objection;
}

static char *accept_size(void *context, const char *text)
{
    Editor *editor = context;
    Design design = editor_design(editor);
    char *typed = xstrdup(text), *by = strpbrk(typed, "xX");
    Square size = NOWHERE;

    if (by)
        *by = ',';
    bool sound = square_parse(typed, &size) && int_min(size.x, size.y) >= 1 &&
                 int_max(size.x, size.y) <= design_most_side(design);
    free(typed);
    if (!sound)
        return xformat(
            "Type a width and a height, such as 13x9, each from 1 to %d.",
            design_most_side(design));
    editor_rearrange(editor, (Mapping){.rect.size = design_size(design)}, size);
    return NULL;
}

/* Adds a task or, given its index, removes one. */
static void change_tasks(Editor *editor, int removed)
{
    Design design = design_clone(editor_design(editor));
    Dungeon *dungeon = design.dungeon;
    NamedOrder added = {.order = order_new(TASK_ROUTE, 0)};

    if (removed >= 0) {
        free(dungeon->orders.items[removed].name);
        LIST_REMOVE(dungeon->orders, removed);
    } else {
        added.name = xformat("%d", dungeon->orders.count + 1);
        added.order.to = editor->view.cursor;
        LIST_PUSH(dungeon->orders, added);
    }
    editor_commit(editor, design);
}

static void choose_field(Picker *picker, int id)
{
    Editor *editor = picker->context;
    int part = id / IDS_A_PART, index = id % IDS_A_PART / IDS_AN_INDEX,
        key = id % IDS_AN_INDEX;

    picker->screen.closed = false;
    if (id == ID_SIZE) {
        prompt_open(
            editor->screen.app, "size", "Width and height, such as 13x9.",
            size_words(editor_design(editor)).chars, accept_size, editor);
    } else if (id == ID_NEW_TASK || key == KEY_REMOVE) {
        change_tasks(editor, id == ID_NEW_TASK ? -1 : index);
    } else {
        editor->field = (DesignField){part, index, keys_of(editor, part)[key]};
        char *value = design_get(editor_design(editor), editor->field);
        char *advice = whole_advice(editor->field.key);
        prompt_open(editor->screen.app, editor->field.key, advice, value,
                    accept_field, editor);
        free(advice);
        free(value);
    }
}

void fields_open(Editor *editor)
{
    static const PickerType type = {.fill = fill_fields,
                                    .choose = choose_field};
    picker_open(editor->screen.app, &type,
                "Enter changes a line; Esc goes back", editor, 0);
}

static char *accept_scroll(void *context, const char *typed)
{
    Editor *editor = context;
    Design design = design_clone(editor_design(editor));
    char *text = text_unescape(typed, strlen(typed));

    room_set_scroll_text(design.room, editor->view.cursor, text);
    editor_commit(editor, design);
    free(text);
    return NULL;
}

void scroll_text_open(Editor *editor)
{
    char *value = text_escape(
        room_scroll_text(editor_design(editor).room, editor->view.cursor));

    prompt_open(
        editor->screen.app, "scroll",
        "What Beethro reads when he stands here. \\n starts a new line.", value,
        accept_scroll, editor);
    free(value);
}

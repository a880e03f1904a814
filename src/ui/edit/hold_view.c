#include "ui/edit/hold_view.h"

#include "base/disk.h"
#include "files/hold/level_writer.h"
#include "files/ini/value.h"
#include "ui/view/level_picture.h"

enum { PLACE_WIDTH = 12, PLACE_HEIGHT = 4, MINIATURE_ROWS = 7 };

static const char *const standing_words[] = {"required", "optional", "secret"};

static Square cell_size(const HoldEditor *editor)
{
    return editor->part == PART_CHAPTERS ? (Square){editor->grid.width, 1}
                                         : (Square){PLACE_WIDTH, PLACE_HEIGHT};
}

bool hold_editor_find(const HoldEditor *editor, Square on_screen, Square *at)
{
    if (!box_contains(editor->grid, on_screen))
        return false;
    *at = (Square){editor->origin.x +
                       (on_screen.x - editor->grid.x) / cell_size(editor).x,
                   editor->origin.y +
                       (on_screen.y - editor->grid.y) / cell_size(editor).y};
    return true;
}

static bool is_about(const Diagnostic *fault, const LevelRoom *room)
{
    return fault->position.line == room->position.line &&
           fault->position.column == room->position.column;
}

static void draw_place(const HoldEditor *editor, Square place, Box box)
{
    const Levels *levels = editor->draft->hold->levels;
    int index = level_room_at(levels, editor->part, place);
    bool chosen = square_equal(place, editor->cursor), faulty = false;

    if (index == NO_ROOM && !chosen) {
        canvas_put(box.x + box.width / 2, box.y + 1, L'.', ink_style(INK_DIM));
        return;
    }
    const LevelRoom *room =
        index == NO_ROOM ? NULL : &levels->rooms.items[index];
    canvas_frame(box, "");
    Pen name = pen_in((Box){box.x + 1, box.y + 1, box.width - 2, 1}),
        marks = pen_in((Box){box.x + 1, box.y + 2, box.width - 2, 1});
    if (chosen)
        canvas_fill(name.box, INK_CHOSEN);
    pen_clip(&name, chosen ? INK_CHOSEN : INK_TITLE,
             level_room_label(chosen && editor->carried ? editor->carried
                              : room                    ? room->name
                                                        : "(empty)",
                              name.box.width)
                 .chars,
             name.box.width);
    if (!room)
        return;
    LIST_EACH (const Diagnostic, fault, editor->draft->faults)
        faulty |= is_about(fault, room);
    pen_write(&marks, INK_BAD, faulty ? "!" : "");
    pen_write(&marks, INK_KEY,
              levels->entrances.items[editor->part].room == index ? "@" : "");
    pen_write(&marks, INK_KEY,
              room->room && room_has_terrain(room->room, EL_STAIRS) ? ">" : "");
    pen_clip(&marks, INK_DIM,
             room->lacks      ? "missing"
             : room->standing ? standing_words[room->standing]
                              : "",
             marks.box.width);
}

static void draw_grid(HoldEditor *editor, Box box)
{
    Square size = level_size(editor->draft->hold->levels, editor->part),
           count = {int_min(size.x + 2, box.width / PLACE_WIDTH),
                    int_min(size.y + 2, box.height / PLACE_HEIGHT)};

    editor->origin = (Square){
        int_clamp(editor->cursor.x - count.x / 2, -1, size.x + 1 - count.x),
        int_clamp(editor->cursor.y - count.y / 2, -1, size.y + 1 - count.y)};
    editor->grid = box =
        box_centred(box, count.x * PLACE_WIDTH, count.y * PLACE_HEIGHT);
    EACH_SQUARE (at, count.x, count.y)
        draw_place(
            editor, (Square){editor->origin.x + at.x, editor->origin.y + at.y},
            (Box){box.x + at.x * PLACE_WIDTH, box.y + at.y * PLACE_HEIGHT,
                  PLACE_WIDTH, PLACE_HEIGHT});
}

static void draw_list(HoldEditor *editor, Box box)
{
    Listing listing = hold_draft_listing(editor->draft);

    box_take_top(&box, 1);
    editor->grid = box;
    editor->origin = (Square){0, int_clamp(editor->cursor.y - box.height / 2, 0,
                                           listing.count - box.height)};
    for (int i = editor->origin.y; i < listing.count && box.height; i++) {
        const Line *line = listing.items[i];
        Pen pen = pen_in(box_take_top(&box, 1));
        char *text =
            line->key
                ? value_words(line)
                : xstrdup(editor->draft->document->sections.items[line->section]
                              .argument);
        bool chosen = i == editor->cursor.y;
        if (chosen)
            canvas_fill(pen.box, INK_CHOSEN);
        pen.x = !line->key ? 0 : chosen && editor->carried ? 4 : 2;
        pen_clip(&pen,
                 chosen      ? INK_CHOSEN
                 : line->key ? INK_PLAIN
                             : INK_TITLE,
                 text, pen.box.width);
        free(text);
    }
    if (!listing.count)
        pen_printf(&(Pen){.box = box}, INK_PLAIN,
                   "This folder has no levels and no chapters yet. Press %s to "
                   "add one.",
                   app_key(editor->screen.app, ACTION_ADD).chars);
    free((void *)listing.items);
}

static void tell_room(const HoldEditor *editor, int index, Box *box)
{
    const Levels *levels = editor->draft->hold->levels;
    const LevelRoom *room = &levels->rooms.items[index];

    if (room->room) {
        Game *game = game_new(room_clone(room->room));
        picture_miniature(
            box_take_top(box, int_max(MINIATURE_ROWS, box->height / 3)), game);
        game_free(game);
    }
    Pen pen = pen_in(*box);
    pen_write(&pen, INK_TITLE, room->name);
    pen_printf(&pen, INK_PLAIN, " is %s%s.",
               room->lacks ? "missing" : standing_words[room->standing],
               levels->entrances.items[editor->part].room == index
                   ? ", and the entrance (@)"
                   : "");
    Staircases all =
        room->room ? level_staircases(levels, index) : (Staircases){0};
    LIST_EACH (const Stairs, stairs, all)
        pen_printf(&pen, INK_PLAIN, " Stairs (>) at %d,%d lead to %s.",
                   stairs->least.x, stairs->least.y,
                   stairs->to == END_OF_HOLD
                       ? "the end"
                       : levels->entrances.items[stairs->to].title);
    free(all.items);
    box_take_top(box, int_min(pen_rows(&pen) + 1, box->height));
}

/* Those of the room under the cursor come first. */
static void tell_faults(const HoldEditor *editor, int index, Box box)
{
    Pen pen = pen_with_pages(box);

    for (int pass = 0; pass < 2 && box.height; pass++) {
        LIST_EACH (const Diagnostic, fault, editor->draft->faults)
            if ((index != NO_ROOM &&
                 is_about(fault,
                          &editor->draft->hold->levels->rooms.items[index])) !=
                pass)
                pen_printf(
                    &pen,
                    fault->severity == SEVERITY_ERROR ? INK_BAD : INK_WARNING,
                    "! line %d: %s\n", fault->position.line, fault->message);
    }
}

void hold_editor_draw(Screen *screen, Box box)
{
    static const KeyHint level_keys[] = {{ACTION_CONFIRM, "edit"},
                                         {ACTION_ADD, "add"},
                                         {ACTION_CARRY, "move"},
                                         {ACTION_OPTIONAL, "optional"},
                                         {ACTION_WAY_DOWN, "stairs"},
                                         {ACTION_SWITCH, "walk"},
                                         {ACTION_NEXT_PART, "levels"},
                                         {ACTION_UNDO, "undo"},
                                         {ACTION_WAY_IN, "entrance"},
                                         {ACTION_REMOVE, "remove"},
                                         {0}};
    static const KeyHint list_keys[] = {
        {ACTION_CONFIRM, "edit"},
        {ACTION_ADD, "add"},
        {ACTION_CARRY, "move"},
        {ACTION_REMOVE, "remove"},
        {ACTION_NEXT_PART, "levels and chapters"},
        {ACTION_UNDO, "undo"},
        {0}};
    static const KeyHint carrying_keys[] = {{ACTION_N, "carry it"},
                                            {ACTION_CONFIRM, "put it down"},
                                            {ACTION_BACK, "stop"},
                                            {0}};
    HoldEditor *editor = (HoldEditor *)screen;
    const Hold *hold = editor->draft->hold;
    bool is_list = editor->part == PART_CHAPTERS;
    Frame frame = frame_lay_out(box, &(Viewport){.wanted = SCALE_GLYPHS},
                                (Square){box.width / 3, 1});
    int room = hold_editor_room(editor);

    frame_title(frame.title,
                hold->name && *hold->name ? hold->name
                                          : path_base(editor->draft->folder),
                is_list ? "the chapters"
                        : level_title(hold->levels, editor->part),
                "saved as you go");
    (is_list ? draw_list : draw_grid)(editor, frame.map);
    if (room != NO_ROOM)
        tell_room(editor, room, &frame.panel);
    tell_faults(editor, room, frame.panel);
    message_draw(&editor->message, frame.message);
    frame_keys(&screen->app->settings.keymap, frame.keys,
               editor->carried ? carrying_keys
               : is_list       ? list_keys
                               : level_keys);
}

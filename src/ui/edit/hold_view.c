/* Draws the hold's editor: a level as a grid, or the chapters as a list. */
#include "ui/edit/hold_view.h"

#include "base/disk.h"
#include "files/hold/level_writer.h"
#include "files/ini/value.h"
#include "ui/edit/editor_footer.h"
#include "ui/view/level_picture.h"

/* A place grows with the screen, and shows its room once it is tall enough. */
enum { NARROWEST_PLACE = 12, WIDEST_PLACE = 26 };

enum { LOWEST_PLACE = 4, PICTURED_PLACE = 7, TALLEST_PLACE = 12 };

enum { MINIATURE_ROWS = 7 };

static const char *const standing_words[] = {"required", "optional", "secret"};

static bool is_about(const Diagnostic *fault, const LevelRoom *room)
{
    return fault->position.line == room->position.line &&
           fault->position.column == room->position.column;
}

static void draw_miniature(const Room *room, Box box)
{
    Game *game = game_new(room_clone(room));

    picture_miniature(box, game);
    game_free(game);
}

static void draw_name(const char *name, Box box, bool chosen)
{
    Pen pen = pen_in(box);

    if (chosen)
        canvas_fill(box, INK_CHOSEN);
    if (canvas_width(name) > box.width &&
        !strncmp(name, "the-", strlen("the-")))
        name += strlen("the-");
    pen_clip(&pen, chosen ? INK_CHOSEN : INK_TITLE,
             level_room_label(name, box.width).chars, box.width);
}

static void draw_marks(const HoldEditor *editor, int index, Box box)
{
    const Levels *levels = editor->draft->hold->levels;
    const LevelRoom *room = &levels->rooms.items[index];
    Pen pen = pen_in(box);
    bool faulty = false;

    LIST_EACH (const Diagnostic, fault, editor->draft->faults)
        if (is_about(fault, room))
            faulty = true;
    pen_write(&pen, INK_BAD, faulty ? "!" : "");
    pen_write(&pen, INK_KEY,
              levels->entrances.items[editor->part].room == index ? "@" : "");
    pen_write(&pen, INK_KEY,
              room->room && room_has_terrain(room->room, EL_STAIRS) ? ">" : "");
    if (room->lacks)
        pen_clip(&pen, INK_DIM, "missing", box.width);
    else if (room->standing != ROOM_REQUIRED)
        pen_clip(&pen, INK_DIM, standing_words[room->standing], box.width);
}

static void draw_place(const HoldEditor *editor, Square place, Box box)
{
    const Levels *levels = editor->draft->hold->levels;
    int index = level_room_at(levels, editor->part, place);
    const LevelRoom *room =
        index == NO_ROOM ? NULL : &levels->rooms.items[index];
    bool chosen = square_equal(place, editor->cursor);
    Box inside = {box.x + 1, box.y + 1, box.width - 2, box.height - 2};

    if (!room && !chosen) {
        canvas_put(box.x + box.width / 2, box.y + (box.height - 1) / 2, L'.',
                   ink_style(INK_DIM));
        return;
    }
    const char *name = room ? room->name : "(empty)";
    canvas_frame(box, "");
    draw_name(chosen && editor->carried ? editor->carried : name,
              box_take_top(&inside, 1), chosen);
    if (room && room->room && box.height >= PICTURED_PLACE) {
        draw_miniature(room->room, inside);
        inside.y += inside.height; /* the marks go on the frame */
    }
    if (room)
        draw_marks(editor, index, box_take_top(&inside, 1));
}

static void draw_grid(HoldEditor *editor, Box box)
{
    Square size = level_size(editor->draft->hold->levels, editor->part);
    CellGrid *grid = &editor->grid;

    /* There is an empty place beyond each side, for a new room. */
    Square cell = {
        int_clamp(box.width / (size.x + 2), NARROWEST_PLACE, WIDEST_PLACE),
        int_clamp(box.height / (size.y + 2), LOWEST_PLACE, TALLEST_PLACE)};

    if (cell.y < PICTURED_PLACE)
        cell.y = LOWEST_PLACE;
    *grid = grid_lay_out(box, cell, (Square){-1, -1}, size, editor->cursor);
    EACH_SQUARE (at, grid->count.x, grid->count.y)
        draw_place(editor, grid_place(grid, at), grid_cell(grid, at));
}

static void draw_list(HoldEditor *editor, Box box)
{
    Listing listing = hold_draft_listing(editor->draft);

    box_take_top(&box, 1);
    int first = int_clamp(editor->cursor.y - box.height / 2, 0,
                          listing.count - box.height);
    editor->grid = (CellGrid){.box = box,
                              .cell = {box.width, 1},
                              .origin = {0, first},
                              .count = {1, box.height}};
    for (int i = first; i < listing.count && box.height; i++) {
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
        if (line->key)
            pen.x = chosen && editor->carried ? 4 : 2;
        Ink ink = line->key ? INK_PLAIN : INK_TITLE;
        pen_clip(&pen, chosen ? INK_CHOSEN : ink, text, pen.box.width);
        free(text);
    }
    if (!listing.count && editor->outer)
        pen_printf(
            &(Pen){.box = box}, INK_PLAIN,
            "This folder lies inside a hold. For the levels and chapters "
            "of that, edit %s. Or press %s to make it a hold of its own.",
            editor->outer, app_key(editor->screen.app, ACTION_ADD).chars);
    else if (!listing.count)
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

    if (room->room)
        draw_miniature(room->room, box_take_top(box, int_max(MINIATURE_ROWS,
                                                             box->height / 3)));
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

static void tell_faults_about(const HoldEditor *editor, int index,
                              bool this_room, Pen *pen)
{
    const Levels *levels = editor->draft->hold->levels;

    LIST_EACH (const Diagnostic, fault, editor->draft->faults) {
        bool is_here =
            index != NO_ROOM && is_about(fault, &levels->rooms.items[index]);
        if (is_here == this_room)
            pen_printf(
                pen, fault->severity == SEVERITY_ERROR ? INK_BAD : INK_WARNING,
                "! hold.ini, line %d: %s\n", fault->position.line,
                fault->message);
    }
}

/* Those of the room under the cursor come first. */
static void tell_faults(const HoldEditor *editor, int index, Box box)
{
    Pen pen = pen_with_pages(box);

    if (!box.height)
        return;
    tell_faults_about(editor, index, true, &pen);
    tell_faults_about(editor, index, false, &pen);
}

static void draw_level_keys(const HoldEditor *editor, int index, Box box)
{
    const Levels *levels = editor->draft->hold->levels;
    bool has_room = index != NO_ROOM;
    const Room *room = has_room ? levels->rooms.items[index].room : NULL;
    bool is_entrance = levels->entrances.items[editor->part].room == index;
    const KeyHint all[] = {
        {ACTION_CONFIRM, has_room ? "edit" : "add a room"},
        {ACTION_SWITCH, "walk"},
        {ACTION_NEXT_PART, "levels"},
        {ACTION_UNDO, editor->draft->history.present ? "undo" : NULL},
        {ACTION_WAY_DOWN,
         room && room_has_terrain(room, EL_STAIRS) ? "stairs" : NULL},
        {ACTION_CARRY, has_room ? "move" : NULL},
        {ACTION_REMOVE, has_room ? "remove" : NULL},
        {ACTION_OPTIONAL, has_room ? "optional" : NULL},
        {ACTION_WAY_IN, has_room && !is_entrance ? "entrance" : NULL},
        {ACTION_EXPORT, "export"}};

    footer_draw(&editor->screen, box, all, COUNT_OF(all));
}

static void draw_list_keys(const HoldEditor *editor, Box box)
{
    const Hold *hold = editor->draft->hold;
    bool has_rooms = hold->chapters.count && hold->rooms.count;
    const KeyHint all[] = {
        {ACTION_CONFIRM, has_rooms ? "edit" : NULL},
        {ACTION_ADD, "add"},
        {ACTION_CARRY, has_rooms ? "move" : NULL},
        {ACTION_REMOVE, has_rooms ? "remove" : NULL},
        {ACTION_NEXT_PART, "levels and chapters"},
        {ACTION_UNDO, editor->draft->history.present ? "undo" : NULL}};

    footer_draw(&editor->screen, box, all, COUNT_OF(all));
}

void hold_editor_draw(Screen *screen, Box box)
{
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
    char *folder = path_absolute(editor->draft->folder);

    frame_title(
        frame.title, hold->name && *hold->name ? hold->name : path_base(folder),
        is_list ? "the chapters" : level_title(hold->levels, editor->part),
        "saved as you go");
    if (is_list)
        draw_list(editor, frame.map);
    else
        draw_grid(editor, frame.map);
    if (room != NO_ROOM)
        tell_room(editor, room, &frame.panel);
    tell_faults(editor, room, frame.panel);
    message_draw(&editor->message, frame.message);
    if (editor->carried)
        frame_keys(&screen->app->settings.keymap, frame.keys, carrying_keys);
    else if (is_list)
        draw_list_keys(editor, frame.keys);
    else
        draw_level_keys(editor, room, frame.keys);
    free(folder);
}

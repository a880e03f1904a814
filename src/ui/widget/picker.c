/* The items are made again whenever they may have changed, and the cursor stays
 * on the same id. */
#include "ui/widget/picker.h"

enum { WIDTH = 66, NOTE_ROWS = 3, COLUMNS_OF_ITEMS = 3, PAGE = 10 };

Item *picker_add(Picker *picker, int id, const char *label, const char *detail,
                 const char *note)
{
    LIST_PUSH(picker->items,
              (Item){xstrdup(label), xstrdup(detail ? detail : ""),
                     xstrdup(note ? note : ""), .detail_ink = INK_DIM,
                     .id = id});
    return &picker->items.items[picker->items.count - 1];
}

void picker_add_heading(Picker *picker, const char *format, ...)
{
    Text label = {0};

    TEXT_ADD_ARGUMENTS(&label, format);
    picker_add(picker, -1, text_string(&label), NULL, NULL)->is_heading = true;
    text_free(&label);
}

static void empty(Picker *picker)
{
    LIST_EACH (Item, item, picker->items) {
        free(item->label);
        free(item->detail);
        free(item->note);
    }
    LIST_FREE(picker->items);
}

/* Goes to the nearest item that can be chosen, looking first the way it
 * moved. */
static void move_to(Picker *picker, int index, int way)
{
    int count = picker->items.count;

    index = int_clamp(index, 0, count - 1);
    for (int tries = 0;
         tries < 2 * count && picker->items.items[index].is_heading; tries++) {
        if (index + way < 0 || index + way >= count)
            way = -way;
        index = int_clamp(index + way, 0, count - 1);
    }
    picker->chosen = index;
    picker->wanted_id = picker->items.items[index].id;
}

static void refill(Picker *picker)
{
    int index = picker->chosen;

    picker->is_stale = false;
    empty(picker);
    picker->type->fill(picker);
    for (int i = picker->items.count - 1; i >= 0; i--)
        if (picker->items.items[i].id == picker->wanted_id &&
            !picker->items.items[i].is_heading)
            index = i;
    move_to(picker, index, 1);
}

void picker_refill_soon(Picker *picker)
{
    picker->is_stale = true;
}

static int columns_of(const Picker *picker)
{
    return picker->type->in_columns ? COLUMNS_OF_ITEMS : 1;
}

static int rows_of(const Picker *picker)
{
    return (picker->items.count + columns_of(picker) - 1) / columns_of(picker);
}

static void draw_item(const Item *item, Box box, bool chosen)
{
    Pen pen = pen_in(box);
    int detail = int_min(canvas_width(item->detail), box.width / 2);

    if (chosen)
        canvas_fill(box, INK_CHOSEN);
    if (!item->is_heading)
        pen_write(&pen, chosen ? INK_CHOSEN : INK_PLAIN, chosen ? "> " : "  ");
    if (item->glyph.chars[0]) {
        pen_glyph(&pen, item->glyph);
        pen.x++;
    }
    pen_clip(&pen,
             chosen             ? INK_CHOSEN
             : item->is_heading ? INK_TITLE
                                : INK_PLAIN,
             item->label, box.width - pen.x - (detail ? detail + 2 : 0));
    pen.x = box.width - detail - 1;
    pen_clip(&pen, chosen ? INK_CHOSEN : item->detail_ink, item->detail,
             detail);
}

/* At the far end, its key would seem to be that of the next column. */
static void draw_item_in_column(const Item *item, Box box, bool chosen)
{
    Pen pen = pen_in(box);

    if (chosen)
        canvas_fill(box, INK_CHOSEN);
    pen_write(&pen, chosen ? INK_CHOSEN : INK_PLAIN, chosen ? "> " : "  ");
    pen_clip(&pen, chosen ? INK_CHOSEN : item->detail_ink,
             *item->detail ? item->detail : " ", 1);
    pen.x++;
    pen_glyph(&pen, item->glyph);
    pen.x++;
    pen_clip(&pen, chosen ? INK_CHOSEN : INK_PLAIN, item->label,
             box.width - pen.x);
}

static void draw_items(Picker *picker, Box box)
{
    int rows = rows_of(picker), row = picker->chosen % rows,
        width = box.width / columns_of(picker);

    picker->list = box;
    picker->first_shown =
        int_clamp(int_clamp(picker->first_shown, row + 2 - box.height, row - 1),
                  0, rows - box.height);
    for (int i = 0; i < picker->items.count; i++) {
        int y = i % rows - picker->first_shown;
        Box line = {box.x + i / rows * width, box.y + y, width, 1};
        const Item *item = &picker->items.items[i];
        if (y < 0 || y >= box.height)
            continue;
        if (picker->type->in_columns)
            draw_item_in_column(item, line, i == picker->chosen);
        else
            draw_item(item, line, i == picker->chosen);
    }
    if (picker->first_shown)
        canvas_put(box.x + box.width, box.y, canvas_has_unicode() ? L'▴' : L'^',
                   ink_style(INK_KEY));
    if (picker->first_shown + box.height < rows)
        canvas_put(box.x + box.width, box.y + box.height - 1,
                   canvas_has_unicode() ? L'▾' : L'v', ink_style(INK_KEY));
}

static void draw_keys(const Picker *picker, Box box)
{
    LIST(KeyHint) hints = {0};

    LIST_PUSH(hints, (KeyHint){ACTION_N, "move"});
    LIST_PUSH(hints, (KeyHint){ACTION_CONFIRM, "choose"});
    for (const KeyHint *key = picker->named_keys; key && key->label; key++)
        LIST_PUSH(hints, *key);
    if (!picker->type->is_home)
        LIST_PUSH(hints, (KeyHint){ACTION_BACK, "back"});
    LIST_PUSH(hints, (KeyHint){ACTION_QUIT, "quit"});
    LIST_PUSH(hints, (KeyHint){0});
    frame_keys(&picker->screen.app->settings.keymap, box, hints.items);
    free(hints.items);
}

static bool has_key(const KeyHint *keys, Action action)
{
    for (const KeyHint *key = keys; key && key->label; key++)
        if (key->act == action)
            return true;
    return false;
}

static bool lacks(const Screen *screen, Action action)
{
    return action < ACTION_MORE &&
           !has_key(((const Picker *)screen)->named_keys, action);
}

static void draw(Screen *screen, Box box)
{
    Picker *picker = (Picker *)screen;
    int height = rows_of(picker) + NOTE_ROWS + 1;
    Box keys = box_take_bottom(&box, 1);

    if (picker->type->fills_screen) {
        frame_title(box_take_top(&box, 1), picker->title, "", "");
        box_take_top(&box, 1);
        if (picker->type->adorn)
            picker->type->adorn(picker, &box, height);
        else
            box = box_centred(box, WIDTH, height);
    } else {
        box = canvas_frame(
            box_centred(box, picker->type->in_columns ? WIDTH + 12 : WIDTH + 4,
                        height + 2),
            picker->title);
    }
    Box foot = box_take_bottom(&box, NOTE_ROWS);
    Pen pen = pen_with_pages(foot);
    box.height--;
    draw_items(picker, box);
    pen_write(&pen, INK_DIM, picker->items.items[picker->chosen].note);
    message_draw(&picker->message, foot);
    /* A dialog's keys replace those of the screen beneath. */
    canvas_fill(keys, INK_PLAIN);
    draw_keys(picker, (Box){1, keys.y, keys.width - 2, 1});
}

static void choose(Picker *picker)
{
    if (picker->items.items[picker->chosen].is_heading)
        return;
    picker->screen.closed = true;
    picker->type->choose(picker, picker->items.items[picker->chosen].id);
    /* Whatever it opened may change the items before they are seen again. */
    picker_refill_soon(picker);
}

static bool tick(Screen *screen, double now)
{
    Picker *picker = (Picker *)screen;

    (void)now;
    if (picker->type->poll && picker->type->poll(picker))
        picker->is_stale = true;
    if (!picker->is_stale)
        return false;
    refill(picker);
    return true;
}

static bool take_key(Screen *screen, Key key)
{
    Picker *picker = (Picker *)screen;

    tick(screen, 0);
    if (keymap_action(&screen->app->settings.keymap, ON_MENU, key) !=
        ACTION_MORE)
        message_clear(&picker->message);
    if (picker->type->take_key && picker->type->take_key(picker, key))
        return true;
    for (int i = 0; i < picker->items.count; i++) {
        if (picker->items.items[i].shortcut == key) {
            move_to(picker, i, 1);
            choose(picker);
            return true;
        }
    }
    if (key == ' ')
        choose(picker);
    return key == ' ';
}

/* The diagonals are also PgUp and PgDn, and Home and End. */
static int stride_of(const Picker *picker, Direction way)
{
    int dx = direction_dx(way);
    int dy = direction_dy(way);

    if (!dx)
        return dy;
    if (!dy)
        return picker->type->in_columns ? dx * rows_of(picker) : 0;
    return dy * (dx > 0 ? PAGE : picker->items.count);
}

static void act(Screen *screen, Action action)
{
    Picker *picker = (Picker *)screen;

    if (action < ACTION_WAIT) {
        int stride = stride_of(picker, (Direction)action);
        if (stride)
            move_to(picker, picker->chosen + stride, int_sign(stride));
    } else if (action == ACTION_CONFIRM) {
        choose(picker);
    } else if (action == ACTION_BACK && !picker->type->is_home) {
        screen->closed = true;
        screen->app->quitting = false;
    } else if (has_key(picker->type->keys, action)) {
        picker->type->act(picker, action,
                          picker->items.items[picker->chosen].id);
        picker_refill_soon(picker);
    } else if (action != ACTION_BACK) {
        screen_tell_idle_key(screen, &picker->message, NULL);
    }
}

static void point(Screen *screen, Input input)
{
    Picker *picker = (Picker *)screen;
    Box list = picker->list;

    tick(screen, 0);
    if (input.kind != INPUT_CLICK || !box_contains(list, input.at))
        return;
    int index = (input.at.x - list.x) * columns_of(picker) / list.width *
                    rows_of(picker) +
                input.at.y - list.y + picker->first_shown;
    if (index < picker->items.count && !picker->items.items[index].is_heading) {
        message_clear(&picker->message);
        move_to(picker, index, 1);
        choose(picker);
    }
}

static void release(Screen *screen)
{
    Picker *picker = (Picker *)screen;

    if (picker->type->release)
        picker->type->release(picker);
    empty(picker);
    message_clear(&picker->message);
    free(picker->title);
}

static const ScreenType screen_type = {
    .where = ON_MENU,
    .help = "Move to a line and press Enter, or click it.",
    .lacks = lacks,
    .draw = draw,
    .take_key = take_key,
    .act = act,
    .point = point,
    .tick = tick,
    .release = release};

Picker *picker_open(App *app, const PickerType *type, const char *title,
                    void *context, int id)
{
    Picker *picker = app_push(app, &screen_type, sizeof *picker);

    picker->screen.is_dialog = !type->fills_screen;

    picker->type = type;
    picker->named_keys = type->keys;
    picker->context = context;
    picker->title = xstrdup(title);
    picker->wanted_id = id;
    refill(picker);
    return picker;
}

/* The panel goes beside the map where there is width for it, and else under it.
 */
#include "ui/view/frame.h"

#include <stdio.h>

enum { NARROWEST_PANEL = 28, WIDEST_PANEL = 44 };

/* A picture gains from every row and column, since its squares grow with them.
 */
enum { PANEL_BY_PICTURE = 25, MESSAGE_ROWS_IN_PANEL = 5 };

/* The title, the keys, and what lies between. */
static Frame take_bars(Box box)
{
    Frame frame = {.title = box_take_top(&box, 1)};

    frame.map = box_centred(box, box.width - 2, box.height);
    frame.keys = box_take_bottom(&frame.map, 1);
    return frame;
}

static Frame with_panel(Box box, int columns)
{
    Frame frame = take_bars(box);

    frame.message = box_take_bottom(&frame.map, 2);
    if (!columns) {
        frame.panel = pen_unseen(WIDEST_PANEL, INT16_MAX).box;
        return frame;
    }
    frame.panel = box_take_right(&frame.map, columns);
    box_take_top(&frame.panel, 1);
    frame.map.width -= 2;
    return frame;
}

static Frame beside(Box box, const Viewport *viewport, Square size)
{
    int spare = box.width - 8 - viewport_extent(viewport, size).x;

    return with_panel(box,
                      viewport->hides_panel
                          ? 0
                          : int_clamp(int_min(spare, (box.width - 2) * 2 / 5),
                                      NARROWEST_PANEL, WIDEST_PANEL));
}

/* With the message at the foot of the panel, so that the map has its rows. */
static Frame with_tall_map(Box box, int columns)
{
    Frame frame = take_bars(box);

    frame.panel = box_take_right(&frame.map, columns);
    frame.message = box_take_bottom(&frame.panel, MESSAGE_ROWS_IN_PANEL);
    frame.map.width -= 2;
    return frame;
}

/* Whether a picture is so small that it needs those rows. */
static bool needs_tall_map(Box box, const Viewport *viewport, Square size)
{
    if (!canvas_has_pictures() || viewport->hides_panel)
        return false;
    int side = picture_side(with_panel(box, NARROWEST_PANEL).map, size);

    return side < canvas_cell_pixels().y &&
           side < picture_side(with_tall_map(box, PANEL_BY_PICTURE).map, size);
}

Frame frame_lay_out(Box box, Viewport *viewport, Square size)
{
    bool is_tall = needs_tall_map(box, viewport, size);
    Box most =
        is_tall
            ? with_tall_map(box, PANEL_BY_PICTURE).map
            : with_panel(box, viewport->hides_panel ? 0 : NARROWEST_PANEL).map;

    viewport_fit(viewport, size, most, most);
    if (!is_tall)
        return beside(box, viewport, size);
    int spare = box.width - 4 - viewport_extent(viewport, size).x;
    return with_tall_map(box, int_clamp(spare, PANEL_BY_PICTURE, WIDEST_PANEL));
}

Frame frame_fold(Box box, int panel_rows, int message_rows)
{
    Frame frame = take_bars(box);

    frame.message = box_take_bottom(&frame.map, message_rows);
    frame.panel = box_take_bottom(&frame.map, panel_rows);
    return frame;
}

bool frame_folds(Box box, Viewport *viewport, Square size)
{
    Box most = with_panel(box, NARROWEST_PANEL).map;

    /* On a wide screen, a panel is worth more than the next scale up. */
    if (viewport->hides_panel || canvas_has_pictures() ||
        box.width - 2 >= 4 * NARROWEST_PANEL)
        return false;
    viewport_fit(viewport, size, most,
                 frame_fold(box, LEAST_FOLDED_ROWS, 0).map);
    return viewport_extent(viewport, size).x > most.width;
}

void frame_title(Box box, const char *name, const char *place,
                 const char *status)
{
    int right = canvas_width(status) + 1, left = box.width - right - 3;
    Pen pen = pen_in(box);

    canvas_fill(box, INK_BAR);
    pen.x = 1;
    pen_clip(&pen, INK_CHOSEN, " ", 1);
    pen_clip(&pen, INK_CHOSEN, name,
             left - 2 - int_min(canvas_width(place) + 2, left / 3));
    pen_clip(&pen, INK_CHOSEN, " ", 1);
    pen.x += 2;
    pen_clip(&pen, INK_BAR, place, left + 2 - pen.x);
    pen.x = box.width - right;
    pen_clip(&pen, INK_BAR, status, right);
}

static Excerpt hint_keys(const Keymap *keymap, Action act)
{

    Excerpt keys = keymap_first(keymap, act);

    if (act == ACTION_ANTICLOCKWISE || act == ACTION_ZOOM_OUT ||
        act == ACTION_FASTER || act == ACTION_LAST_MOMENT)
        snprintf(keys.chars, sizeof keys.chars, "%.20s %.20s",
                 keymap_first(keymap, act).chars,
                 keymap_first(keymap, act + 1).chars);
    if (act != ACTION_N)
        return keys;
    if (keymap->keys[ACTION_SW][0] == '1' && keymap->keys[ACTION_SW][1] == 'b')
        return excerpt("1-9 hjklyubn");
    Text all = {0};
    static const Action reading_order[] = {ACTION_NW, ACTION_N, ACTION_NE,
                                           ACTION_W,  ACTION_E, ACTION_SW,
                                           ACTION_S,  ACTION_SE};
    for (int i = 0; i < COUNT_OF(reading_order); i++)
        text_add(&all, keymap_first(keymap, reading_order[i]).chars);
    keys = excerpt(text_string(&all));
    text_free(&all);
    return keys;
}

static void draw_hint(const Keymap *keymap, Pen *pen, KeyHint hint,
                      int reserved)
{
    Excerpt keys = hint_keys(keymap, hint.act);

    if (!*keys.chars || pen->x + canvas_width(keys.chars) + 1 +
                                canvas_width(hint.label) + reserved >
                            pen->box.width)
        return;
    pen_write(pen, INK_KEY, keys.chars);
    pen_printf(pen, INK_DIM, " %s", hint.label);
    pen->x += 2;
}

void frame_keys(const Keymap *keymap, Box box, const KeyHint *hints)
{
    Pen pen = pen_in(box);

    if (canvas_has_more())
        draw_hint(keymap, &pen,
                  (KeyHint){ACTION_MORE, canvas_pick("more ▾", "more v")}, 0);
    for (; hints->label; hints++)
        draw_hint(keymap, &pen, *hints,
                  canvas_width(keymap_first(keymap, ACTION_HELP).chars) + 7);
    draw_hint(keymap, &pen, (KeyHint){ACTION_HELP, "help"}, 0);
}

void message_set(Message *message, Ink ink, const char *format, ...)
{
    Text text = {0};

    TEXT_ADD_ARGUMENTS(&text, format);
    string_replace(&message->text, text_take(&text));
    message->ink = ink;
}

void message_clear(Message *message)
{
    string_replace(&message->text, NULL);
}

Frame frame_lend_message(Frame frame, const Message *message)
{
    if (frame.message.x != frame.panel.x)
        return frame;
    frame.panel.height += frame.message.height;
    frame.message = box_take_bottom(
        &frame.panel, canvas_rows(message->text ? message->text : "",
                                  frame.panel.width, frame.panel.height / 2));
    return frame;
}

void message_draw(const Message *message, Box box)
{
    if (!message->text || !*message->text)
        return;
    /* Its page is its own only if it needs several. */
    Pen pen = canvas_rows(message->text, box.width, box.height + 1) > box.height
                  ? pen_with_pages(box)
                  : pen_in(box);
    canvas_fill(box, INK_PLAIN);
    pen_write(&pen, message->ink, message->text);
}

#include "ui/view/viewport.h"

#include "ui/view/paint.h"

Square scale_extent(Scale scale, Square size)
{
    if (scale == SCALE_DOTS)
        return (Square){size.x, (size.y + 1) / 2};

    int columns = scale == SCALE_LARGE   ? SPRITE_LARGE
                  : scale == SCALE_SMALL ? SPRITE_SMALL
                                         : 2;
    return (Square){size.x * columns, size.y * columns / 2};
}

static Square cell_size(const Viewport *viewport)
{
    return scale_extent(viewport->scale, (Square){1, 1});
}

/* How many squares are in view. */
static Square span(const Viewport *viewport)
{
    if (viewport->scale == SCALE_DOTS)
        return viewport->size;
    return (Square){viewport->box.width / cell_size(viewport).x,
                    viewport->box.height / cell_size(viewport).y};
}

static Scale largest_scale(void)
{
    return canvas_sprites() ? SCALE_LARGE : SCALE_GLYPHS;
}

static bool holds(Box space, Square extent)
{
    return extent.x <= space.width && extent.y <= space.height;
}

void viewport_fit(Viewport *viewport, Square size, Box space, Box other)
{
    Scale scale = largest_scale();

    while (scale > SCALE_GLYPHS && !holds(space, scale_extent(scale, size)) &&
           !holds(other, scale_extent(scale, size)))
        scale--;
    viewport->fitting = scale;
    viewport->scale = viewport->wanted
                          ? (Scale)int_min(viewport->wanted, largest_scale())
                          : scale;
}

bool viewport_zoom(Viewport *viewport, int steps)
{
    int scale = (int)(viewport->scale ? viewport->scale : SCALE_GLYPHS) + steps;

    if (scale < SCALE_DOTS || scale > (int)largest_scale())
        return false;
    viewport->scale = (Scale)scale;
    viewport->wanted =
        viewport->scale == viewport->fitting ? SCALE_FITTING : viewport->scale;
    return true;
}

static void keep_inside(Viewport *viewport)
{
    viewport->origin.x =
        int_clamp(viewport->origin.x, 0, viewport->size.x - span(viewport).x);
    viewport->origin.y =
        int_clamp(viewport->origin.y, 0, viewport->size.y - span(viewport).y);
}

void viewport_place(Viewport *viewport, Box space, const Sheet *sheet)
{
    Square cell = cell_size(viewport),
           extent = scale_extent(
               viewport->scale,
               (Square){
                   int_min(sheet->width, space.width / cell.x),
                   int_min(sheet->height, int_max(1, space.height / cell.y))});

    viewport->size = (Square){sheet->width, sheet->height};
    viewport->box = viewport->scale == SCALE_DOTS
                        ? space
                        : box_centred(space, extent.x, extent.y);
    keep_inside(viewport);
}

bool viewport_scrolls(const Viewport *viewport)
{
    return !square_equal(span(viewport), viewport->size);
}

static int follow(int origin, int count, int at, int margin)
{
    margin = int_min(margin, (count - 1) / 2);
    return int_clamp(origin, at + margin - count + 1, at - margin);
}

void viewport_follow(Viewport *viewport, Square at, int margin)
{
    if (at.x < 0)
        return;
    viewport->origin.x =
        follow(viewport->origin.x, span(viewport).x, at.x, margin);
    viewport->origin.y =
        follow(viewport->origin.y, span(viewport).y, at.y, margin);
    keep_inside(viewport);
}

Square viewport_square(const Viewport *viewport, Square on_screen)
{
    if (!box_contains(viewport->box, on_screen))
        return NOWHERE;
    if (viewport->scale == SCALE_DOTS)
        return dots_square(viewport->box, viewport->size, on_screen);
    return (Square){viewport->origin.x +
                        (on_screen.x - viewport->box.x) / cell_size(viewport).x,
                    viewport->origin.y + (on_screen.y - viewport->box.y) /
                                             cell_size(viewport).y};
}

static void draw_scroll_signs(const Viewport *viewport)
{
    const wchar_t *signs = canvas_has_unicode() ? L"▴▾◂▸" : L"^v<>";
    Box box = viewport->box;
    Style style = ink_style(INK_KEY);

    if (viewport->origin.y)
        canvas_put(box.x + box.width, box.y, signs[0], style);
    if (viewport->origin.y + span(viewport).y < viewport->size.y)
        canvas_put(box.x + box.width, box.y + box.height - 1, signs[1], style);
    if (viewport->origin.x)
        canvas_put(box.x - 1, box.y + box.height / 2, signs[2], style);
    if (viewport->origin.x + span(viewport).x < viewport->size.x)
        canvas_put(box.x + box.width, box.y + box.height / 2, signs[3], style);
}

/* Each goes on the side that it is beyond, in line with it. */
static void draw_monsters_beyond(const Viewport *viewport, const Sheet *sheet)
{
    Square count = span(viewport), cell = cell_size(viewport);
    Box box = viewport->box;

    EACH_SQUARE (at, sheet->width, sheet->height) {
        Element kind = ink_element(sheet_cell(sheet, at)->figure.ink);
        Square in = {at.x - viewport->origin.x, at.y - viewport->origin.y};
        if (!kind || elements[kind].part_of ||
            square_within(in, count.x, count.y))
            continue;
        Square place = {in.x < 0          ? -1
                        : in.x >= count.x ? box.width
                                          : (in.x + 1) * cell.x - 1,
                        int_clamp(in.y * cell.y, 0, box.height - 1)};
        Glyph glyph = element_glyph(kind);
        canvas_put(box.x + place.x, box.y + place.y, glyph.chars[0],
                   (Style){glyph.style.back == NO_COLOUR ? glyph.style.fore
                                                         : glyph.style.back,
                           NO_COLOUR, STYLE_REVERSE});
    }
}

static void paint(Scale scale, Box box, const Sheet *sheet, Window window)
{
    if (scale == SCALE_DOTS)
        paint_dots(box, sheet);
    else if (scale >= SCALE_SMALL)
        paint_sprites(box,
                      scale == SCALE_LARGE ? &canvas_sprites()->large
                                           : &canvas_sprites()->small,
                      sheet, window);
    else
        paint_glyphs(box, sheet, window);
}

void viewport_draw(const Viewport *viewport, Sheet *sheet)
{
    paint(viewport->scale, viewport->box, sheet,
          (Window){viewport->origin, span(viewport)});
    if (viewport_scrolls(viewport)) {
        draw_scroll_signs(viewport);
        draw_monsters_beyond(viewport, sheet);
    }
    sheet_free(sheet);
}

void viewport_draw_beside(const Viewport *viewport, Sheet *strip,
                          Direction edge)
{
    Square count = span(viewport), cell = cell_size(viewport),
           origin = viewport->origin;
    bool across = direction_dy(edge);
    bool in_view = edge == DIR_N   ? !origin.y
                   : edge == DIR_W ? !origin.x
                   : edge == DIR_S ? origin.y + count.y == viewport->size.y
                                   : origin.x + count.x == viewport->size.x;
    Window window =
        across ? (Window){{origin.x, 0},
                          {int_min(count.x, strip->width - origin.x), 1}}
               : (Window){{0, origin.y},
                          {1, int_min(count.y, strip->height - origin.y)}};
    Box box = {viewport->box.x + (edge == DIR_W   ? -cell.x - 1
                                  : edge == DIR_E ? viewport->box.width + 1
                                                  : 0),
               viewport->box.y + (edge == DIR_N   ? -cell.y - 1
                                  : edge == DIR_S ? viewport->box.height + 1
                                                  : 0),
               window.count.x * cell.x, window.count.y * cell.y};

    if (in_view && viewport->scale != SCALE_DOTS && box.width > 0 &&
        box.height > 0)
        paint(viewport->scale, box, strip, window);
    sheet_free(strip);
}

Square viewport_step(const Viewport *viewport, Square cursor, Direction way)
{
    cursor = square_step(cursor, way);
    return (Square){int_clamp(cursor.x, 0, viewport->size.x - 1),
                    int_clamp(cursor.y, 0, viewport->size.y - 1)};
}

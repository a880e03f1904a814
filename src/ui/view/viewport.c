/* In characters a square has one of a few sizes. In a picture it may have any,
 * and takes the largest that fits. */
#include "ui/view/viewport.h"

#include "ui/view/paint.h"

/* In hundredths of a character's height: the sides of a picture's squares. */
enum { LEAST_UNASKED = 50, MOST_UNASKED = 300 };

/* For all but the dots. */
static Square characters_of(Scale scale)
{
    if (scale == SCALE_LARGE)
        return (Square){SPRITE_LARGE, SPRITE_LARGE / 2};
    return scale == SCALE_SMALL ? (Square){SPRITE_SMALL, SPRITE_SMALL / 2}
                                : (Square){2, 1};
}

static Square scale_extent(Scale scale, Square count)
{
    if (scale == SCALE_DOTS)
        return (Square){count.x, (count.y + 1) / 2};
    return (Square){count.x * characters_of(scale).x,
                    count.y * characters_of(scale).y};
}

Square viewport_extent(const Viewport *viewport, Square count)
{
    Square cell = canvas_cell_pixels();

    if (!viewport->side)
        return scale_extent(viewport->scale, count);
    return (Square){(count.x * viewport->side + cell.x - 1) / cell.x,
                    (count.y * viewport->side + cell.y - 1) / cell.y};
}

bool viewport_shows_labels(const Viewport *viewport)
{
    return viewport->side ? viewport->side >= LEAST_LABELLED_SIDE
                          : viewport->scale == SCALE_LARGE;
}

bool viewport_is_fine(const Viewport *viewport)
{
    return viewport->side || viewport->scale >= SCALE_SMALL;
}

static Scale largest_scale(void)
{
    return canvas_sprites() ? SCALE_LARGE : SCALE_GLYPHS;
}

static bool holds(Box space, Square extent)
{
    return extent.x <= space.width && extent.y <= space.height;
}

int picture_side(Box space, Square count)
{
    Square cell = canvas_cell_pixels();

    return int_max(1, int_min(space.width * cell.x / count.x,
                              space.height * cell.y / count.y));
}

static int side_at(const Viewport *viewport, Scale scale)
{
    if (scale == SCALE_FITTING)
        return viewport->fitting_side;
    if (scale == SCALE_DOTS)
        return int_min(viewport->whole_side, viewport->fitting_side);
    return characters_of(scale).y * canvas_cell_pixels().y;
}

static void fit_picture(Viewport *viewport, Square size, Box space, Box other)
{
    int row = canvas_cell_pixels().y;

    viewport->whole_side =
        int_max(picture_side(space, size), picture_side(other, size));
    viewport->fitting_side =
        int_clamp(viewport->whole_side, int_max(1, row * LEAST_UNASKED / 100),
                  row * MOST_UNASKED / 100);
    viewport->side = side_at(viewport, viewport->wanted);
    viewport->fitting = viewport->scale = SCALE_GLYPHS;
}

void viewport_fit(Viewport *viewport, Square size, Box space, Box other)
{
    Square largest = {int_max(size.x, viewport->largest.x),
                      int_max(size.y, viewport->largest.y)};
    Square extent = scale_extent(SCALE_LARGE, largest);

    if (canvas_has_pictures()) {
        fit_picture(viewport, size, space, other);
        return;
    }
    viewport->side = 0;
    /* The small sprites are harder to read than letters, and must be asked for.
     */
    viewport->fitting = holds(space, extent) || holds(other, extent)
                            ? largest_scale()
                            : SCALE_GLYPHS;
    viewport->scale = viewport->wanted
                          ? (Scale)int_min(viewport->wanted, largest_scale())
                          : viewport->fitting;
}

/* To the nearest side that is larger, or smaller. */
static bool zoom_picture(Viewport *viewport, int steps)
{
    int best = 0;

    for (Scale scale = SCALE_FITTING; scale <= SCALE_LARGE; scale++) {
        int side = side_at(viewport, scale);
        if ((side - viewport->side) * steps > 0 &&
            (!best || (best - side) * steps > 0)) {
            best = side;
            viewport->wanted = scale;
        }
    }
    if (best)
        viewport->side = best;
    return best != 0;
}

bool viewport_zoom(Viewport *viewport, int steps)
{
    int scale = (int)(viewport->scale ? viewport->scale : SCALE_GLYPHS) + steps;

    if (viewport->side)
        return zoom_picture(viewport, steps);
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
        int_clamp(viewport->origin.x, 0, viewport->size.x - viewport->span.x);
    viewport->origin.y =
        int_clamp(viewport->origin.y, 0, viewport->size.y - viewport->span.y);
}

/* How many squares a space has room for. */
static Square capacity(const Viewport *viewport, Box space)
{
    Square cell = canvas_cell_pixels();
    Square characters = characters_of(viewport->scale);

    if (viewport->side)
        return (Square){space.width * cell.x / viewport->side,
                        space.height * cell.y / viewport->side};
    if (viewport->scale == SCALE_DOTS)
        return viewport->size;
    return (Square){space.width / characters.x, space.height / characters.y};
}

void viewport_place(Viewport *viewport, Box space, const Sheet *sheet)
{
    viewport->size = (Square){sheet->width, sheet->height};
    /* The space may have lost a little since the scale was chosen. */
    if (viewport->side && viewport->side <= viewport->whole_side &&
        viewport->wanted <= SCALE_DOTS)
        viewport->side =
            int_min(viewport->side, picture_side(space, viewport->size));
    Square room = capacity(viewport, space);

    viewport->span = (Square){int_clamp(room.x, 1, sheet->width),
                              int_clamp(room.y, 1, sheet->height)};
    Square extent = viewport_extent(viewport, viewport->span);
    viewport->box = viewport->scale == SCALE_DOTS
                        ? space
                        : box_centred(space, extent.x, extent.y);
    keep_inside(viewport);
}

bool viewport_scrolls(const Viewport *viewport)
{
    return !square_equal(viewport->span, viewport->size);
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
        follow(viewport->origin.x, viewport->span.x, at.x, margin);
    viewport->origin.y =
        follow(viewport->origin.y, viewport->span.y, at.y, margin);
    keep_inside(viewport);
}

static int centre(int origin, int count, int least, int most)
{
    int spare = count - (most - least + 1);

    return spare < 0 ? origin : least - spare / 2;
}

void viewport_centre(Viewport *viewport, Square least, Square most)
{
    viewport->origin.x =
        centre(viewport->origin.x, viewport->span.x, least.x, most.x);
    viewport->origin.y =
        centre(viewport->origin.y, viewport->span.y, least.y, most.y);
    keep_inside(viewport);
}

/* Where the terminal does not say where in a character, it is the middle. */
static Square square_in_picture(const Viewport *viewport, Input click)
{
    Square cell = canvas_cell_pixels();
    Square margin =
        picture_margin(viewport->box, viewport->span, viewport->side);
    Square pixel = click.pixel;

    if (pixel.x < 0)
        pixel = (Square){click.at.x * cell.x + cell.x / 2,
                         click.at.y * cell.y + cell.y / 2};
    return (Square){int_min((pixel.x - viewport->box.x * cell.x - margin.x) /
                                viewport->side,
                            viewport->span.x - 1),
                    int_min((pixel.y - viewport->box.y * cell.y - margin.y) /
                                viewport->side,
                            viewport->span.y - 1)};
}

Square viewport_square(const Viewport *viewport, Input click)
{
    Square characters = characters_of(viewport->scale);
    Square in = {(click.at.x - viewport->box.x) / characters.x,
                 (click.at.y - viewport->box.y) / characters.y};

    if (!box_contains(viewport->box, click.at))
        return NOWHERE;
    if (viewport->scale == SCALE_DOTS)
        return dots_square(viewport->box, viewport->size, click.at);
    if (viewport->side)
        in = square_in_picture(viewport, click);
    return (Square){viewport->origin.x + int_max(in.x, 0),
                    viewport->origin.y + int_max(in.y, 0)};
}

static void draw_scroll_signs(const Viewport *viewport)
{
    const wchar_t *signs = canvas_has_unicode() ? L"▴▾◂▸" : L"^v<>";
    Box box = viewport->box;
    Style style = ink_style(INK_KEY);

    if (viewport->origin.y)
        canvas_put(box.x + box.width, box.y, signs[0], style);
    if (viewport->origin.y + viewport->span.y < viewport->size.y)
        canvas_put(box.x + box.width, box.y + box.height - 1, signs[1], style);
    if (viewport->origin.x)
        canvas_put(box.x - 1, box.y + box.height / 2, signs[2], style);
    if (viewport->origin.x + viewport->span.x < viewport->size.x)
        canvas_put(box.x + box.width, box.y + box.height / 2, signs[3], style);
}

/* Each goes on the side that it is beyond, in line with it. */
static void draw_monsters_beyond(const Viewport *viewport, const Sheet *sheet)
{
    Square count = viewport->span;
    Box box = viewport->box;

    EACH_SQUARE (at, sheet->width, sheet->height) {
        Element kind = ink_element(sheet_cell(sheet, at)->figure.ink);
        Square in = {at.x - viewport->origin.x, at.y - viewport->origin.y};
        if (!kind || elements[kind].part_of ||
            square_within(in, count.x, count.y))
            continue;
        Square end = viewport_extent(viewport, (Square){in.x + 1, in.y + 1});
        Square place = {in.x < count.x ? int_max(end.x - 1, -1) : box.width,
                        int_clamp(end.y - 1, 0, box.height - 1)};
        Glyph glyph = element_glyph(kind);
        canvas_put(box.x + place.x, box.y + place.y, glyph.chars[0],
                   (Style){glyph.style.back == NO_COLOUR ? glyph.style.fore
                                                         : glyph.style.back,
                           NO_COLOUR, STYLE_REVERSE});
    }
}

void viewport_paint(const Viewport *viewport, Box box, const Sheet *sheet,
                    Window window)
{
    if (viewport->side)
        paint_picture(box, sheet, window, viewport->side);
    else if (viewport->scale == SCALE_DOTS)
        paint_dots(box, sheet);
    else if (viewport->scale == SCALE_LARGE)
        paint_sprites(box, &canvas_sprites()->large, sheet, window);
    else if (viewport->scale == SCALE_SMALL)
        paint_sprites(box, &canvas_sprites()->small, sheet, window);
    else
        paint_glyphs(box, sheet, window);
}

void viewport_draw(const Viewport *viewport, Sheet *sheet)
{
    viewport_paint(viewport, viewport->box, sheet,
                   (Window){viewport->origin, viewport->span});
    if (viewport_scrolls(viewport)) {
        draw_scroll_signs(viewport);
        draw_monsters_beyond(viewport, sheet);
    }
    sheet_free(sheet);
}

static bool shows_edge(const Viewport *viewport, Direction edge)
{
    Square origin = viewport->origin;

    switch (edge) {
    case DIR_N:
        return !origin.y;
    case DIR_W:
        return !origin.x;
    case DIR_S:
        return origin.y + viewport->span.y == viewport->size.y;
    default:
        return origin.x + viewport->span.x == viewport->size.x;
    }
}

void viewport_draw_beside(const Viewport *viewport, Sheet *strip,
                          Direction edge)
{
    Square origin = viewport->origin;
    Window window =
        direction_dy(edge)
            ? (Window){{origin.x, 0},
                       {int_min(viewport->span.x, strip->width - origin.x), 1}}
            : (Window){
                  {0, origin.y},
                  {1, int_min(viewport->span.y, strip->height - origin.y)}};
    Square extent = viewport_extent(viewport, window.count);
    Box box = {viewport->box.x, viewport->box.y, extent.x, extent.y};

    if (edge == DIR_W)
        box.x -= extent.x + 1;
    else if (edge == DIR_E)
        box.x += viewport->box.width + 1;
    else if (edge == DIR_N)
        box.y -= extent.y + 1;
    else
        box.y += viewport->box.height + 1;
    if (shows_edge(viewport, edge) && viewport->scale != SCALE_DOTS &&
        window.count.x > 0 && window.count.y > 0)
        viewport_paint(viewport, box, strip, window);
    sheet_free(strip);
}

Square viewport_step(const Viewport *viewport, Square cursor, Direction way)
{
    cursor = square_step(cursor, way);
    return (Square){int_clamp(cursor.x, 0, viewport->size.x - 1),
                    int_clamp(cursor.y, 0, viewport->size.y - 1)};
}

/* Stamps for the screen are kept as pixels, and those for SVG as recordings,
 * which the file then defines once and uses many times. */
#include "base/rng.h"
#include "ui/term/colour.h"
#include "ui/view/paint.h"

#ifdef HAVE_CAIRO

#include "ui/view/stamps.h"

#include <math.h>

enum { SLOTS = 4096, OUTLINE_WIDTH = 9, FULL_TURN = 8 };

typedef struct {
    uint64_t key;
    cairo_surface_t *surface;
} Kept;

static struct {
    Kept slots[SLOTS];
    int count, edition;
} cache;

uint32_t ink_rgb(Ink ink)
{
    return colour_rgb(ink_colour(ink));
}

uint32_t ink_fore_rgb(Ink ink)
{
    int16_t fore = ink_style(ink).fore;

    return fore == NO_COLOUR ? ink_rgb(INK_PLAIN) : colour_rgb(fore);
}

uint32_t ink_back_rgb(Ink ink)
{
    return colour_rgb(ink_back_colour(ink));
}

void set_colour(cairo_t *cairo, uint32_t rgb, double opacity)
{
    cairo_set_source_rgba(cairo, rgb_channel(rgb, 2) / 255.0,
                          rgb_channel(rgb, 1) / 255.0,
                          rgb_channel(rgb, 0) / 255.0, opacity);
}

static void set_paint(cairo_t *cairo, Paint paint, Stamp stamp)
{
    uint32_t rgb = paint.rgb;

    if (paint.pigment == PIGMENT_FORE)
        rgb = ink_rgb(stamp.colour);
    else if (paint.pigment == PIGMENT_BACK)
        rgb = ink_back_rgb(stamp.ink);
    set_colour(cairo,
               rgb_blend(rgb, paint.light > 0 ? 0xffffff : 0, abs(paint.light)),
               paint.opacity / 100.0);
}

static void trace_box(cairo_t *cairo, Square a, Square b, double radius)
{
    double left = int_min(a.x, b.x) + radius,
           right = int_max(a.x, b.x) - radius;
    double top = int_min(a.y, b.y) + radius, foot = int_max(a.y, b.y) - radius;

    cairo_arc(cairo, right, top, radius, -M_PI_2, 0);
    cairo_arc(cairo, right, foot, radius, 0, M_PI_2);
    cairo_arc(cairo, left, foot, radius, M_PI_2, M_PI);
    cairo_arc(cairo, left, top, radius, M_PI, 3 * M_PI_2);
    cairo_close_path(cairo);
}

static void trace_oval(cairo_t *cairo, Square middle, Square radii)
{
    cairo_save(cairo);
    cairo_translate(cairo, middle.x, middle.y);
    cairo_scale(cairo, int_max(radii.x, 1), int_max(radii.y, 1));
    cairo_arc(cairo, 0, 0, 1, 0, 2 * M_PI);
    cairo_close_path(cairo);
    cairo_restore(cairo);
}

static Square point_of(Squares points, int index, bool is_closed)
{
    return points.items[is_closed ? (index + points.count) % points.count
                                  : int_clamp(index, 0, points.count - 1)];
}

/* A Catmull-Rom spline, which goes through its points. */
static void trace_smoothly(cairo_t *cairo, Squares points, bool is_closed)
{
    int count = is_closed ? points.count : points.count - 1;

    cairo_move_to(cairo, points.items[0].x, points.items[0].y);
    for (int i = 0; i < count; i++) {
        Square before = point_of(points, i - 1, is_closed);
        Square from = point_of(points, i, is_closed);
        Square to = point_of(points, i + 1, is_closed);
        Square after = point_of(points, i + 2, is_closed);
        cairo_curve_to(cairo, from.x + (to.x - before.x) / 6.0,
                       from.y + (to.y - before.y) / 6.0,
                       to.x - (after.x - from.x) / 6.0,
                       to.y - (after.y - from.y) / 6.0, to.x, to.y);
    }
}

static void trace(cairo_t *cairo, const Shape *shape)
{
    const Square *points = shape->points.items;

    cairo_new_sub_path(cairo);
    switch (shape->kind) {
    case SHAPE_BOX:
        trace_box(cairo, points[0], points[1], shape->width);
        break;
    case SHAPE_OVAL:
    case SHAPE_RING:
        trace_oval(cairo, points[0], points[1]);
        break;
    case SHAPE_BLOB:
    case SHAPE_CURVE:
        trace_smoothly(cairo, shape->points, shape->kind == SHAPE_BLOB);
        break;
    case SHAPE_POLYGON:
    case SHAPE_LINE:
        LIST_EACH (const Square, point, shape->points)
            cairo_line_to(cairo, point->x, point->y);
        break;
    }
    if (shape->kind == SHAPE_POLYGON || shape->kind == SHAPE_BLOB)
        cairo_close_path(cairo);
}

static bool joins(Stamp stamp, int way)
{
    return (stamp.joins & 1U << way % FULL_TURN) != 0;
}

/* Whether a shape is drawn when turned by so many eighths, which are even. */
static bool is_drawn(Placement placement, Stamp stamp, int way)
{
    switch (placement) {
    case PLACED_FOUR:
        return true;
    case PLACED_ODD:
        return way == DIR_N && stamp.is_odd;
    case PLACED_EVEN:
        return way == DIR_N && !stamp.is_odd;
    case PLACED_TOP:
        return way == DIR_N && !joins(stamp, DIR_N);
    case PLACED_FOOT:
        return way == DIR_N && !joins(stamp, DIR_S);
    case PLACED_EDGE:
        return !joins(stamp, way);
    case PLACED_JOIN:
        return joins(stamp, way);
    case PLACED_FILL:
        return joins(stamp, way) && joins(stamp, way + 1) &&
               joins(stamp, way + 2);
    default:
        return way == DIR_N;
    }
}

static void draw_once(cairo_t *cairo, const Shape *shape, bool is_outline)
{
    bool is_stroked = shape_is_stroked(shape);
    double width = is_stroked ? shape->width : 0;

    trace(cairo, shape);
    cairo_set_line_width(cairo, is_outline ? width + OUTLINE_WIDTH : width);
    if (is_stroked || is_outline)
        cairo_stroke(cairo);
    else
        cairo_fill(cairo);
}

static void draw_shape(cairo_t *cairo, const Shape *shape, Stamp stamp,
                       bool is_outline)
{
    for (int way = DIR_N; way < FULL_TURN; way += 2) {
        if (!is_drawn(shape->placement, stamp, way))
            continue;
        cairo_save(cairo);
        cairo_rotate(cairo, way * M_PI_4);
        draw_once(cairo, shape, is_outline);
        cairo_scale(cairo, -1, 1);
        if (shape->placement == PLACED_BOTH)
            draw_once(cairo, shape, is_outline);
        cairo_restore(cairo);
    }
}

/* How far a stamp's surface reaches past its square. */
static int margin_of(Stamp stamp)
{
    return stamp.is_ground ? 0 : (stamp.side + 1) / 2;
}

static void draw(cairo_t *cairo, Stamp stamp)
{
    const Drawing *drawing = &canvas_art()->of[stamp.ink];
    double middle = margin_of(stamp) + stamp.side / 2.0;
    double scale = stamp.side * stamp.size / (100.0 * 2 * ART_RADIUS);

    if (stamp.is_ground) {
        set_colour(cairo, ink_back_rgb(stamp.ink), 1);
        cairo_paint(cairo);
    }
    cairo_translate(cairo, middle, middle);
    cairo_scale(cairo, scale, scale);
    if (drawing->turns)
        cairo_rotate(cairo, stamp.facing * M_PI_4);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    set_colour(cairo, 0x101014, 1);
    LIST_EACH (const Shape, shape, drawing->shapes)
        if (drawing->is_outlined && shape->paint.opacity == 100)
            draw_shape(cairo, shape, stamp, true);
    LIST_EACH (const Shape, shape, drawing->shapes) {
        set_paint(cairo, shape->paint, stamp);
        draw_shape(cairo, shape, stamp, false);
    }
}

static cairo_surface_t *make_surface(Stamp stamp, bool as_pixels)
{
    int side = stamp.side + 2 * margin_of(stamp);
    cairo_surface_t *surface =
        as_pixels
            ? cairo_image_surface_create(stamp.is_ground ? CAIRO_FORMAT_RGB24
                                                         : CAIRO_FORMAT_ARGB32,
                                         side, side)
            : cairo_recording_surface_create(
                  CAIRO_CONTENT_COLOR_ALPHA,
                  &(cairo_rectangle_t){0, 0, side, side});
    cairo_t *cairo = cairo_create(surface);

    draw(cairo, stamp);
    cairo_destroy(cairo);
    return surface;
}

static void empty_cache(void)
{
    for (int slot = 0; slot < SLOTS; slot++)
        cairo_surface_destroy(cache.slots[slot].surface);
    memset(&cache, 0, sizeof cache);
    cache.edition = canvas_edition();
}

static uint64_t key_of(Stamp stamp, bool as_pixels)
{
    uint64_t key = stamp.ink;

    key = key << 10 | stamp.colour;
    key = key << 12 | (uint64_t)stamp.side;
    key = key << 8 | (uint64_t)stamp.size;
    key = key << 8 | stamp.joins;
    key = key << 4 | stamp.facing;
    return key << 3 | (stamp.is_odd ? 1 : 0) | (stamp.is_ground ? 2 : 0) |
           (as_pixels ? 4 : 0);
}

static cairo_surface_t *surface_of(Stamp stamp, bool as_pixels)
{
    uint64_t key = key_of(stamp, as_pixels);
    size_t slot = rng_mix(key) % SLOTS;

    if (cache.edition != canvas_edition() || cache.count > SLOTS / 2)
        empty_cache();
    while (cache.slots[slot].surface && cache.slots[slot].key != key)
        slot = (slot + 1) % SLOTS;
    if (!cache.slots[slot].surface) {
        cache.slots[slot] = (Kept){key, make_surface(stamp, as_pixels)};
        cache.count++;
    }
    return cache.slots[slot].surface;
}

void stamp_put(cairo_t *cairo, Stamp stamp, Square corner)
{
    bool as_pixels = cairo_surface_get_type(cairo_get_target(cairo)) ==
                     CAIRO_SURFACE_TYPE_IMAGE;

    cairo_set_source_surface(cairo, surface_of(stamp, as_pixels),
                             corner.x - margin_of(stamp),
                             corner.y - margin_of(stamp));
    cairo_paint(cairo);
}

#endif

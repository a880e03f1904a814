/* A sheet is painted in passes: all the ground, the ways, and then what lies
 * and stands on the squares. So a line never hides what it crosses, and a sword
 * may reach into the next square. */
#include "ui/term/colour.h"
#include "ui/view/paint.h"

#ifdef HAVE_CAIRO

#include "ui/view/picture.h"

#include <math.h>

enum { WHOLE = 100, LEAST_LETTERED_SIDE = 8 };

typedef struct {
    cairo_t *cairo;
    const Sheet *sheet;
    Window window;
    int side;
} Painter;

typedef struct {
    double x, y;
} Point;

static Square corner_of(const Painter *painter, Square at)
{
    return (Square){(at.x - painter->window.first.x) * painter->side,
                    (at.y - painter->window.first.y) * painter->side};
}

static Point middle_of(const Painter *painter, Square at)
{
    Square corner = corner_of(painter, at);

    return (Point){corner.x + painter->side / 2.0,
                   corner.y + painter->side / 2.0};
}

static void choose_font(cairo_t *cairo, double size)
{
    cairo_select_font_face(cairo, "sans-serif", CAIRO_FONT_SLANT_NORMAL,
                           CAIRO_FONT_WEIGHT_BOLD);
    cairo_set_font_size(cairo, size);
}

double picture_text_width(cairo_t *cairo, const char *text, double size)
{
    char *harmless = string_harmless(text);
    cairo_text_extents_t extents;

    choose_font(cairo, size);
    cairo_text_extents(cairo, harmless, &extents);
    free(harmless);
    return extents.x_advance;
}

void picture_write(cairo_t *cairo, const char *text, Lettering lettering,
                   double x, double y)
{
    const double half_a_capital = 0.365;
    char *harmless = string_harmless(text);
    double left =
        round(x - picture_text_width(cairo, text, lettering.size) / 2);
    double base = round(y + lettering.size * half_a_capital);

    if (lettering.has_halo) {
        cairo_move_to(cairo, left, base);
        cairo_text_path(cairo, harmless);
        set_colour(cairo, ink_back_rgb(INK_PLAIN), 0.85);
        cairo_set_line_width(cairo, lettering.size / 4);
        cairo_stroke(cairo);
    }
    cairo_move_to(cairo, left, base);
    set_colour(cairo, lettering.rgb, 1);
    cairo_show_text(cairo, harmless);
    cairo_new_path(cairo);
    free(harmless);
}

static Stamp stamp_of(const Painter *painter, Ink ink)
{
    return (Stamp){
        .ink = ink, .colour = ink, .side = painter->side, .size = WHOLE};
}

static bool is_solid_slab(Ink ink)
{
    return ink >= INK_SLAB && slab_kinds[ink - INK_SLAB].solid;
}

/* Rock, earth and veins are one mass, and so is a room's wall among them. */
static bool is_same_ground(const Cell *cell, const Cell *other)
{
    if (is_solid_slab(cell->ground) || is_solid_slab(other->ground))
        return (is_solid_slab(cell->ground) ||
                cell->ground == element_ink(EL_WALL)) &&
               (is_solid_slab(other->ground) ||
                other->ground == element_ink(EL_WALL));
    return cell->ground == other->ground && cell->owner == other->owner;
}

static uint8_t ground_joins(const Sheet *sheet, Square at)
{
    const Cell *cell = sheet_cell(sheet, at);
    uint8_t joins = 0;

    for (Direction way = DIR_N; way < DIR_NONE; way++) {
        const Cell *next = sheet_cell(sheet, square_step(at, way));
        /* A sheet of one square is a sample, to be seen with its edges. */
        if (next ? is_same_ground(cell, next)
                 : sheet->width * sheet->height > 1)
            joins |= 1U << way;
    }
    return joins;
}

static uint8_t item_joins(const Sheet *sheet, Square at)
{
    Ink item = sheet_cell(sheet, at)->things[THING_ITEM];
    uint8_t joins = 0;

    for (Direction way = DIR_N; way < DIR_NONE; way++) {
        const Cell *next = sheet_cell(sheet, square_step(at, way));
        if (next && next->things[THING_ITEM] == item && !next->swell)
            joins |= 1U << way;
    }
    return joins;
}

static void put_thing(const Painter *painter, Square at, Thing thing)
{
    const Cell *cell = sheet_cell(painter->sheet, at);
    Stamp stamp = stamp_of(painter, cell->things[thing]);
    Element element = ink_element(stamp.ink);

    if (element_is_arrow(element))
        stamp.facing = (Direction)(element - EL_ARROW_N);
    if (thing == THING_ITEM && cell->swell)
        stamp.size = cell->swell;
    else if (element == EL_TAR)
        stamp.joins = item_joins(painter->sheet, at);
    stamp_put(painter->cairo, stamp, corner_of(painter, at));
}

/* With a gap between squares, so that they can still be counted. */
static void shade(const Painter *painter, Square at, Ink ink, double opacity)
{
    Square corner = corner_of(painter, at);
    int gap = painter->side < LEAST_LETTERED_SIDE ? 0 : 1;

    set_colour(painter->cairo, ink_rgb(ink), opacity);
    cairo_rectangle(painter->cairo, corner.x + gap, corner.y + gap,
                    painter->side - gap, painter->side - gap);
    cairo_fill(painter->cairo);
}

static void put_ground(const Painter *painter, Square at, const Cell *cell)
{
    Stamp stamp = stamp_of(painter, cell->ground);

    if (!cell->ground)
        return;
    if (cell->owner)
        stamp.colour = cell->owner;
    stamp.joins = ground_joins(painter->sheet, at);
    stamp.is_odd = (at.x + at.y) % 2 != 0;
    stamp.is_ground = true;
    stamp_put(painter->cairo, stamp, corner_of(painter, at));
}

static bool is_tar(Ink ink)
{
    return ink == element_ink(EL_TAR);
}

/* What covers a square, and so may have a way over it. */
static void put_cover(const Painter *painter, Square at, const Cell *cell)
{
    if (cell->has_remains)
        stamp_put(painter->cairo, stamp_of(painter, INK_REMAINS),
                  corner_of(painter, at));
    if (is_tar(cell->things[THING_ITEM]))
        put_thing(painter, at, THING_ITEM);
    if (cell->tint)
        shade(painter, at, cell->tint, 0.42);
}

static Point on_way(const Painter *painter, const Way *way, int index)
{
    const double lane_width = 0.17;
    Point point = middle_of(painter, way->squares.items[index]);
    double aside = way->lane * lane_width / 2 * painter->side;

    return (Point){point.x + aside, point.y + aside};
}

/* Each corner is rounded, from the middle of one step to that of the next. */
static void trace_way(const Painter *painter, const Way *way)
{
    int last = way->squares.count - 1;
    Point start = on_way(painter, way, 0);
    Point end = on_way(painter, way, last);

    cairo_move_to(painter->cairo, start.x, start.y);
    for (int i = 1; i < last; i++) {
        const Square *at = &way->squares.items[i];
        if (square_toward(at[-1], at[0]) == square_toward(at[0], at[1]))
            continue;
        Point before = on_way(painter, way, i - 1);
        Point corner = on_way(painter, way, i);
        Point after = on_way(painter, way, i + 1);
        cairo_line_to(painter->cairo, (before.x + corner.x) / 2,
                      (before.y + corner.y) / 2);
        cairo_curve_to(painter->cairo, corner.x, corner.y, corner.x, corner.y,
                       (corner.x + after.x) / 2, (corner.y + after.y) / 2);
    }
    cairo_line_to(painter->cairo, end.x, end.y);
}

/* Where a monster will go is dotted, and all else is a line. */
static void put_way(const Painter *painter, const Way *way)
{
    cairo_t *cairo = painter->cairo;
    double width = fmax(1.2, painter->side * (way->lane ? 0.13 : 0.16));
    const double dots[] = {0, 2.2 * width};

    cairo_set_dash(cairo, dots, way->ink == INK_PATH ? COUNT_OF(dots) : 0, 0);
    trace_way(painter, way);
    set_colour(cairo, ink_rgb(way->ink), 1);
    cairo_set_line_width(cairo, width);
    cairo_stroke(cairo);
    cairo_set_dash(cairo, NULL, 0, 0);
}

static void put_things(const Painter *painter, Square at, const Cell *cell)
{
    for (Thing thing = 0; thing < THING_COUNT; thing++)
        if (cell->things[thing] && !is_tar(cell->things[thing]))
            put_thing(painter, at, thing);
    if (cell->highlight)
        shade(painter, at, cell->highlight, 0.45);
}

static void put_disc(const Painter *painter, Point middle, double radius,
                     uint32_t rgb)
{
    cairo_arc(painter->cairo, middle.x, middle.y, radius, 0, 2 * M_PI);
    set_colour(painter->cairo, rgb, 1);
    cairo_fill(painter->cairo);
}

/* Small enough to fit the square. */
static void write_in(const Painter *painter, Square at, const char *text,
                     Lettering lettering)
{
    Point middle = middle_of(painter, at);
    double width = picture_text_width(painter->cairo, text, lettering.size);

    if (width > painter->side - 1)
        lettering.size *= (painter->side - 1) / width;
    picture_write(painter->cairo, text, lettering, middle.x, middle.y);
}

static void write_sign(const Painter *painter, Square at, const Cell *cell)
{
    Style style = cell->sign.style;
    Lettering lettering = {.size = painter->side * 0.72,
                           .rgb = style.fore == NO_COLOUR
                                      ? ink_rgb(INK_PLAIN)
                                      : colour_rgb(style.fore)};
    Text text = {0};

    for (int i = 0; i < 2; i++)
        if (cell->sign.chars[i] != L' ')
            text_add_character(&text, cell->sign.chars[i]);
    if (style.emphasis & STYLE_REVERSE) {
        put_disc(painter, middle_of(painter, at), painter->side * 0.52,
                 lettering.rgb);
        lettering.rgb = ink_back_rgb(INK_PLAIN);
    }
    if (painter->side >= LEAST_LETTERED_SIDE)
        write_in(painter, at, text_string(&text), lettering);
    text_free(&text);
}

/* The dots and arrows that stand for a way among glyphs. */
static bool sign_is_way(const Cell *cell)
{
    return cell->track_ink &&
           (cell->sign_ink == cell->track_ink || cell->sign_ink == INK_PATH ||
            cell->sign_ink == INK_ROUTE);
}

static bool has_label(const Painter *painter, const Cell *cell)
{
    return cell->label[0] && painter->side >= LEAST_LABELLED_SIDE;
}

static void put_sign(const Painter *painter, Square at, const Cell *cell)
{
    Stamp stamp = stamp_of(painter, cell->sign_ink);

    if (cell->sign_owner)
        stamp.colour = cell->sign_owner;
    if (cell->sign_ink && canvas_art()->of[cell->sign_ink].shapes.count)
        stamp_put(painter->cairo, stamp, corner_of(painter, at));
    else if (cell->sign_ink && !sign_is_way(cell) && !has_label(painter, cell))
        write_sign(painter, at, cell);
}

/* Of a score's last digit and its arrow, only the arrow is worth the room. */
static void put_reading(const Painter *painter, Square at, const Cell *cell)
{
    wchar_t character = cell->reading[cell->label[0] ? 1 : 0];
    Text text = {0};

    if (!cell->reading[0] || has_label(painter, cell) ||
        painter->side < LEAST_LETTERED_SIDE)
        return;
    text_add_character(&text, character);
    Point middle = middle_of(painter, at);
    picture_write(
        painter->cairo, text.chars,
        (Lettering){fmax(8, painter->side * (cell->tint ? 0.45 : 0.7)),
                    ink_fore_rgb(cell->reading_ink), false},
        middle.x, middle.y);
    text_free(&text);
}

static void put_figure(const Painter *painter, Square at, Figure figure,
                       Ink art)
{
    Stamp stamp = stamp_of(painter, art);
    Square corner = corner_of(painter, at);

    stamp.colour = figure.ink;
    stamp.facing = figure.facing;
    stamp.joins = figure.joins;
    if (figure.is_gliding) {
        corner.x += painter->side / 2 * direction_dx(figure.lag);
        corner.y += painter->side / 2 * direction_dy(figure.lag);
    }
    stamp_put(painter->cairo, stamp, corner);
}

static void put_creature(const Painter *painter, Square at, const Cell *cell)
{
    if (cell->figure.ink)
        put_figure(painter, at, cell->figure, cell->figure.ink);
}

static void put_badge(const Painter *painter, Square at, wchar_t badge, Ink ink)
{
    Point middle = middle_of(painter, at);
    Lettering lettering = {fmax(9, painter->side * 0.45), ink_fore_rgb(ink),
                           true};
    double aside = (painter->side - lettering.size * 0.75) / 2;
    Text text = {0};

    text_add_character(&text, badge);
    picture_write(painter->cairo, text.chars, lettering, middle.x + aside,
                  middle.y + aside);
    text_free(&text);
}

static void put_top(const Painter *painter, Square at, const Cell *cell)
{
    if (cell->sword.ink)
        put_figure(painter, at, cell->sword, INK_SWORD);
    if (has_label(painter, cell) && !cell->figure.ink)
        write_in(painter, at, cell->label,
                 (Lettering){painter->side * 0.36,
                             ink_fore_rgb(cell->reading_ink ? cell->reading_ink
                                                            : INK_DIM),
                             false});
    if (cell->figure.ink && cell_is_zone_goal(cell))
        put_badge(painter, at, cell->sign.chars[0], cell->sign_ink);
    /* The tint says that a square is vacant. */
    if (cell->badge && cell->badge_ink != INK_VACANT &&
        painter->side >= LEAST_LETTERED_SIDE)
        put_badge(painter, at, cell->badge,
                  cell->badge_ink ? cell->badge_ink : INK_TITLE);
    if (cell->has_cursor)
        stamp_put(painter->cairo, stamp_of(painter, INK_CURSOR),
                  corner_of(painter, at));
}

/* How much a note would hide in a row of squares. */
static int clutter_of(const Painter *painter, Square first, int count,
                      const Squares *taken)
{
    Window window = painter->window;
    int clutter = 0;

    for (Square at = first; at.x < first.x + count; at.x++) {
        const Cell *cell = sheet_cell(painter->sheet, at);
        if (!cell || !square_within(
                         (Square){at.x - window.first.x, at.y - window.first.y},
                         window.count.x, window.count.y))
            clutter += 10;
        else if (cell->figure.ink || cell->sword.ink ||
                 cell->things[THING_ITEM])
            clutter += 4;
        else if (cell->track_ink || cell->sign_ink)
            clutter += 2;
        if (squares_include(*taken, at))
            clutter += 10;
    }
    return clutter;
}

/* In the clearest place beside its square. */
static void put_note(const Painter *painter, const Note *note, Squares *taken)
{
    Lettering lettering = {fmax(11, painter->side * 0.5), ink_rgb(note->ink),
                           true};
    int count = (int)ceil(
        picture_text_width(painter->cairo, note->text, lettering.size) /
        painter->side);
    const Square offsets[] = {{1, 0},           {-count, 0},    {1, -1},
                              {-count, 1},      {1, 1},         {-count, -1},
                              {-count / 2, -1}, {-count / 2, 1}};
    Square best = NOWHERE;
    int least = 0;

    for (int i = 0; i < COUNT_OF(offsets); i++) {
        Square first = {note->at.x + offsets[i].x, note->at.y + offsets[i].y};
        int clutter = clutter_of(painter, first, count, taken);
        if (!i || clutter < least) {
            least = clutter;
            best = first;
        }
    }
    Point middle = middle_of(painter, best);
    picture_write(painter->cairo, note->text, lettering,
                  middle.x + (count - 1) * painter->side / 2.0, middle.y);
    for (int i = 0; i < count; i++)
        LIST_PUSH(*taken, (Square){best.x + i, best.y});
}

typedef void Pass(const Painter *painter, Square at, const Cell *cell);

static void run_pass(const Painter *painter, Pass *pass)
{
    Window window = painter->window;

    EACH_SQUARE (in, window.count.x, window.count.y) {
        Square at = {window.first.x + in.x, window.first.y + in.y};
        pass(painter, at, sheet_cell(painter->sheet, at));
    }
}

void picture_paint(cairo_t *cairo, const Sheet *sheet, Window window, int side)
{
    const Painter painter = {cairo, sheet, window, side};
    Squares taken = {0};

    cairo_save(cairo);
    cairo_rectangle(cairo, 0, 0, window.count.x * side, window.count.y * side);
    cairo_clip(cairo);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    run_pass(&painter, put_ground);
    run_pass(&painter, put_cover);
    LIST_EACH (const Way, way, sheet->ways)
        put_way(&painter, way);
    run_pass(&painter, put_reading);
    run_pass(&painter, put_things);
    run_pass(&painter, put_sign);
    run_pass(&painter, put_creature);
    run_pass(&painter, put_top);
    LIST_EACH (const Note, note, sheet->notes)
        put_note(&painter, note, &taken);
    cairo_restore(cairo);
    free(taken.items);
}

void paint_picture(Box box, const Sheet *sheet, Window window, int side)
{
    Square margin = picture_margin(box, window.count, side);
    Raster raster = canvas_picture(box, (Lattice){margin, side});

    if (!raster.pixels)
        return;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)raster.pixels, CAIRO_FORMAT_RGB24, raster.width,
        raster.height, raster.stride * (int)sizeof *raster.pixels);
    cairo_t *cairo = cairo_create(surface);

    /* Only the margin, since the squares are about to cover the rest. */
    cairo_rectangle(cairo, 0, 0, raster.width, raster.height);
    cairo_rectangle(cairo, margin.x, margin.y, window.count.x * side,
                    window.count.y * side);
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
    set_colour(cairo, ink_back_rgb(INK_PLAIN), 1);
    cairo_fill(cairo);
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_WINDING);
    cairo_translate(cairo, margin.x, margin.y);
    picture_paint(cairo, sheet, window, side);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}

#else

/* No frame has pictures, so this is never called. */
void paint_picture(Box box, const Sheet *sheet, Window window, int side)
{
    (void)box;
    (void)sheet;
    (void)window;
    (void)side;
}

#endif

/* Draws big squares: first all that stays on its square, then the figures,
 * which may be between two, and last any text. */
#include "ui/view/paint.h"

#include <string.h>

#include "ui/term/colour.h"

enum { NO_PIXEL = -1 };

typedef struct {
    const SpriteSet *set;
    const Sheet *sheet;
    Window window;
    int side, width, height; /* in pixels */
    int16_t *pixels;
} Picture;

/* A sprite, and how it is to be put down. */
typedef struct {
    Ink ink;
    int16_t colour, back; /* the background may be NO_PIXEL */
    Direction facing;
    unsigned edges; /* the sides on which something else begins, by Direction */
    int size;       /* in hundredths, or 0 for whole */
} Stamp;

static int16_t or_else(int16_t colour, int16_t otherwise)
{
    return (int16_t)(colour == NO_COLOUR ? otherwise : colour);
}

static int16_t fore_of(Ink ink)
{
    return or_else(ink_style(ink).fore,
                   or_else(ink_style(INK_PLAIN).fore, COLOUR_WHITE));
}

int16_t ink_back_colour(Ink ink)
{
    return or_else(ink_style(ink).back,
                   or_else(ink_style(INK_PLAIN).back, COLOUR_BLACK));
}

int16_t ink_colour(Ink ink)
{
    Layer layer = elements[ink_element(ink)].layer;

    /* A letter on a patch of colour is known by the patch. */
    return ink >= INK_SLAB || layer == LAYER_TERRAIN || layer == LAYER_ITEM
               ? fore_of(ink)
               : or_else(ink_style(ink).back, fore_of(ink));
}

static int16_t colour_of(const Stamp *stamp, char letter)
{
    switch (letter) {
    case 'X':
        return stamp->colour;
    case 'x':
        return colour_blend(stamp->colour, COLOUR_BLACK, 35);
    case 'o':
        return colour_blend(stamp->colour, COLOUR_WHITE, 45);
    case '+':
        return colour_blend(ink_back_colour(stamp->ink), stamp->colour, 25);
    case '-':
        return colour_blend(ink_back_colour(stamp->ink), COLOUR_BLACK, 40);
    case 'W':
        return COLOUR_WHITE;
    case 'K':
        return COLOUR_BLACK;
    case 'R':
        return 196;
    case 'Y':
        return 214;
    case 'F':
        return 217;
    case 'B':
        return 130;
    default:
        return stamp->back;
    }
}

static void put(Picture *picture, Square at, int16_t colour)
{
    if (colour != NO_PIXEL &&
        square_within(at, picture->width, picture->height))
        picture->pixels[at.y * picture->width + at.x] = colour;
}

static char letter_at(const Sprite *sprite, const Stamp *stamp, Square at,
                      int side)
{
    int last = side - 1;

    if (stamp->edges && sprite->edge) {
        const bool is_on[SIDES] = {!at.y, at.x == last, at.y == last, !at.x};
        int rims = 0;
        for (int i = 0; i < SIDES; i++)
            if (is_on[i] && stamp->edges & 1U << 2 * i)
                rims++;
        if (rims)
            return (char)(rims > 1 && sprite->corner ? sprite->corner
                                                     : sprite->edge);
    }
    for (int turns = sprite->turns ? stamp->facing / 2 : 0; turns; turns--)
        at = (Square){at.y, last - at.x};
    bool is_diagonal = sprite->turns && direction_is_diagonal(stamp->facing);

    return sprite->pictures[is_diagonal ? 1 : 0][at.y][at.x];
}

static void put_sprite(Picture *picture, Square corner, const Sprite *sprite,
                       Stamp stamp)
{
    int side = picture->side,
        inset =
            stamp.size ? (side - int_max(1, side * stamp.size / 100)) / 2 : 0,
        span = side - 2 * inset;
    char last = 0;
    int16_t colour = stamp.back;

    EACH_SQUARE (at, span, span) {
        char letter = letter_at(
            sprite, &stamp,
            inset ? (Square){at.x * side / span, at.y * side / span} : at,
            side);
        if (letter != last)
            colour = colour_of(&stamp, letter);
        last = letter;
        put(picture, (Square){corner.x + inset + at.x, corner.y + inset + at.y},
            colour);
    }
}

static void put_plain(Picture *picture, Square corner, Ink ink, int16_t colour)
{
    put_sprite(picture, corner, &picture->set->of[ink],
               (Stamp){ink, colour, NO_PIXEL, DIR_N, 0, 0});
}

static void shade(Picture *picture, Square corner, int16_t toward, int percent)
{
    EACH_SQUARE (at, picture->side, picture->side) {
        int16_t *pixel =
            &picture
                 ->pixels[(corner.y + at.y) * picture->width + corner.x + at.x];
        *pixel = colour_blend(*pixel, toward, percent);
    }
}

/* Of the ground, or of the item. */
static unsigned edges_of(const Sheet *sheet, Square at, bool of_item)
{
    const Cell *cell = sheet_cell(sheet, at);
    unsigned edges = 0;

    for (Direction way = DIR_N; way < DIR_NONE; way += 2) {
        const Cell *next = sheet_cell(sheet, square_step(at, way));
        bool differs = of_item;
        if (next && of_item)
            differs = next->things[THING_ITEM] != cell->things[THING_ITEM];
        else if (next)
            differs = next->ground != cell->ground;
        if (differs)
            edges |= 1U << way;
    }
    return edges;
}

/* One pixel wide, from the middle of a square to its side or corner. */
static void put_track(Picture *picture, Square corner, const Cell *cell)
{
    int half = picture->side / 2;
    Square middle = {corner.x + half, corner.y + half};

    put(picture, middle, ink_colour(cell->track_ink));
    for (Direction way = DIR_N; way < DIR_NONE; way++)
        for (int i = 1; cell->track >> way & 1 && i <= half; i++)
            put(picture,
                (Square){middle.x + i * direction_dx(way),
                         middle.y + i * direction_dy(way)},
                ink_colour(cell->track_ink));
}

static void put_ground(Picture *picture, Square at, Square corner)
{
    const Cell *cell = sheet_cell(picture->sheet, at);
    const Sprite *sprites = picture->set->of;

    put_sprite(
        picture, corner, &sprites[cell->ground],
        (Stamp){cell->ground, fore_of(cell->owner ? cell->owner : cell->ground),
                ink_back_colour(cell->ground), DIR_N,
                sprites[cell->ground].edge ? edges_of(picture->sheet, at, false)
                                           : 0,
                0});
    if (cell->has_remains)
        put_plain(picture, corner, INK_REMAINS, ink_colour(INK_REMAINS));
    for (Thing thing = 0; thing < THING_COUNT; thing++) {
        Ink ink = cell->things[thing];
        bool is_item = thing == THING_ITEM;
        if (ink)
            put_sprite(picture, corner, &sprites[ink],
                       (Stamp){ink, ink_colour(ink), NO_PIXEL,
                               element_is_arrow(ink_element(ink))
                                   ? (Direction)(ink_element(ink) - EL_ARROW_N)
                                   : DIR_N,
                               is_item ? edges_of(picture->sheet, at, true) : 0,
                               is_item ? cell->swell : 0});
    }
    if (cell->tint)
        shade(picture, corner, ink_colour(cell->tint), 60);
    if (cell->highlight)
        shade(picture, corner, ink_colour(cell->highlight), 45);
    if (cell->has_cursor)
        shade(picture, corner, fore_of(INK_CURSOR), 45);
}

static void put_figure(Picture *picture, Square corner, Figure figure,
                       const Sprite *sprite)
{
    const ElementInfo *kind = &elements[ink_element(figure.ink)];
    Stamp stamp = {
        figure.ink, ink_colour(figure.ink), NO_PIXEL, figure.facing, 0, 0};
    int half = picture->side / 2, last = picture->side - 1;

    if (figure.is_gliding)
        corner = (Square){corner.x + half * direction_dx(figure.lag),
                          corner.y + half * direction_dy(figure.lag)};
    if (!kind->part_of)
        put_sprite(picture, corner, sprite, stamp);
    /* A square of a serpent is its sprite once for each part that it joins. */
    for (stamp.facing = DIR_N; kind->part_of && stamp.facing < DIR_NONE;
         stamp.facing += 2) {
        Sprite stub = *sprite;
        stub.turns = true;
        if (figure.joins >> stamp.facing & 1)
            put_sprite(picture, corner, &stub, stamp);
    }
    /* One that does not turn shows its facing by a spot on that side. */
    for (int i = 0; i < 2 && kind->faces && !kind->armed && !sprite->turns; i++)
        put(picture,
            (Square){
                corner.x + (last + i + last * direction_dx(figure.facing)) / 2,
                corner.y + (last + i + last * direction_dy(figure.facing)) / 2},
            fore_of(INK_TITLE));
}

static void put_top(Picture *picture, const Cell *cell, Square corner)
{
    const Sprite *sprites = picture->set->of;
    int last = picture->side - 1;

    if (cell->sword.ink)
        put_figure(picture, corner, cell->sword, &sprites[INK_SWORD]);
    if (cell->figure.ink)
        put_figure(picture, corner, cell->figure, &sprites[cell->figure.ink]);
    EACH_SQUARE (at, cell->has_cursor ? 2 : 0, 2)
        put(picture, (Square){corner.x + at.x * last, corner.y + at.y * last},
            fore_of(INK_CURSOR));
}

/* The colours of a window's pixels in reading order, for the caller to free. */
static int16_t *sprites_render(const SpriteSet *set, const Sheet *sheet,
                               Window window)
{
    int side = set->side;
    Picture picture = {
        set, sheet, window, side, window.count.x * side, window.count.y * side,
        NULL};

    picture.pixels =
        xcalloc((size_t)picture.width * picture.height, sizeof *picture.pixels);
    for (int layer = 0; layer < 3; layer++) {
        EACH_SQUARE (in, window.count.x, window.count.y) {
            Square at = {window.first.x + in.x, window.first.y + in.y},
                   corner = {in.x * side, in.y * side};
            const Cell *cell = sheet_cell(sheet, at);
            if (layer == 0)
                put_ground(&picture, at, corner);
            if (layer == 1 && cell->track_ink)
                put_track(&picture, corner, cell);
            if (layer == 1 && set->of[cell->sign_ink].is_drawn)
                put_plain(&picture, corner, cell->sign_ink,
                          or_else(cell->sign.style.back,
                                  or_else(cell->sign.style.fore,
                                          fore_of(INK_PLAIN))));
            if (layer == 2)
                put_top(&picture, cell, corner);
        }
    }
    return picture.pixels;
}

/* On the colour that it covers, unless it has a background of its own. */
static void put_text(Box box, const int16_t *pixels, Square at,
                     wchar_t character, Style style)
{
    style.back = or_else(style.back, pixels[2 * at.y * box.width + at.x]);
    if (character != L' ')
        canvas_put(box.x + at.x, box.y + at.y, character, style);
}

static void put_texts(Box box, const SpriteSet *set, const int16_t *pixels,
                      const Cell *cell, Square corner)
{
    int side = set->side, length = (int)strlen(cell->label);
    bool labelled = length && side == SPRITE_LARGE,
         is_bare = !cell->figure.ink && !cell->sword.ink;
    /* A line says the same as the dots and arrows that stand for it among
     * glyphs. */
    bool signs = cell->sign_ink && !set->of[cell->sign_ink].is_drawn &&
                 cell->sign_ink != cell->track_ink && !labelled && is_bare;
    bool reads = cell->reading[0] && !labelled && !signs && is_bare;
    Style style = ink_style(cell->reading_ink ? cell->reading_ink : INK_DIM);

    style.back = NO_COLOUR;
    for (int i = 0; labelled && is_bare && i < length; i++)
        put_text(box, pixels,
                 (Square){corner.x + int_max(0, side - 1 - length) + i,
                          corner.y + 1},
                 cell->label[i], style);
    for (int i = 0; reads && i < 2; i++)
        put_text(box, pixels,
                 (Square){corner.x + side / 2 - 1 + i,
                          corner.y + (side / 2 - 1) / 2},
                 cell->reading[i], style);
    if (!is_bare && cell_is_zone_goal(cell))
        put_text(box, pixels, corner, cell->sign.chars[0], cell->sign.style);
    for (int i = 0; signs && i < 2; i++)
        put_text(box, pixels,
                 (Square){corner.x + side / 2 - 1 + i,
                          corner.y + (side / 2 - 1) / 2},
                 cell->sign.chars[i], cell->sign.style);
    style = ink_style(cell->badge_ink ? cell->badge_ink : INK_TITLE);
    style.back = cell->badge_ink == INK_VACANT
                     ? NO_COLOUR
                     : ink_back_colour(cell->badge_ink);
    if (cell->badge)
        put_text(box, pixels,
                 (Square){corner.x + side - 1, corner.y + side / 2 - 1},
                 cell->badge, style);
}

void paint_sprites(Box box, const SpriteSet *set, const Sheet *sheet,
                   Window window)
{
    int16_t *pixels = sprites_render(set, sheet, window);

    box.width = window.count.x * set->side;
    for (int row = 0; row < window.count.y * set->side / 2; row++)
        canvas_put_pixels(
            box.x, box.y + row, pixels + (ptrdiff_t)2 * row * box.width,
            pixels + (ptrdiff_t)(2 * row + 1) * box.width, box.width);
    EACH_SQUARE (in, window.count.x, window.count.y)
        put_texts(box, set, pixels,
                  sheet_cell(sheet, (Square){window.first.x + in.x,
                                             window.first.y + in.y}),
                  (Square){in.x * set->side, in.y * set->side / 2});
    free(pixels);
}

/* Sprites, read back as pixels: W, R, Y and K as in their files, '.' for the
 * floor and '?' for any other colour. */
#include "unseen_screen.h"

#include "ui/term/colour.h"

SUITE(ui_big_squares);

static Sprite *define(Ink ink, const char *north, const char *north_east)
{
    Sprite *sprite = &sprites.small.of[ink];

    EACH_SQUARE (at, 4, 4) {
        sprite->pictures[0][at.y][at.x] = north[5 * at.y + at.x];
        sprite->pictures[1][at.y][at.x] =
            (north_east ? north_east : north)[5 * at.y + at.x];
    }
    sprite->is_drawn = true;
    sprite->turns = north_east != NULL;
    return sprite;
}

static int pixel_at(int x, int y)
{
    Glyph glyph = shown_at(x, y / 2);

    return glyph.chars[0] == (y % 2 ? L'▄' : L'▀') ? glyph.style.fore
                                                   : glyph.style.back;
}

static void paint_row(const SpriteSet *set, Cell *cells, int count)
{
    for (int i = 0; i < count; i++)
        cells[i].ground = INK_OF(FLOOR);
    open_screen(IN_UNICODE);
    paint_sprites((Box){0, 0, 40, 9}, set,
                  &(Sheet){.width = count, .height = 1, .cells = cells},
                  (Window){{0, 0}, {count, 1}});
}

static const char *pixels_of(Cell *cells, int count)
{
    static char letters[64];
    char *next = letters;

    paint_row(&sprites.small, cells, count);
    const int colours[] = {COLOUR_WHITE, 196, 214, COLOUR_BLACK,
                           ink_style(INK_OF(FLOOR)).back};
    EACH_SQUARE (at, 4 * count, 4) {
        int i = 0;
        while (i < COUNT_OF(colours) && colours[i] != pixel_at(at.x, at.y))
            i++;
        if (at.y && !at.x)
            *next++ = '|';
        *next++ = "WRYK.?"[i];
    }
    *next = '\0';
    return letters;
}

static const char *words_of(const SpriteSet *set, Cell cell)
{
    paint_row(set, &cell, 1);
    return shown_in((Box){0, 0, set->side, set->side / 2});
}

#define assert_pixels(expected, ...) \
    assert_text(pixels_of(&(Cell){__VA_ARGS__}, 1), expected)
#define assert_words(size, expected, ...) \
    assert_text(words_of(&sprites.size, (Cell){__VA_ARGS__}), expected)

Test(ui_big_squares, swords_and_arrows_turn)
{
    define(INK_SWORD, "RY..|....|....|....", "K...|....|....|....");
    define(INK_OF(ARROW_S), "RY..|....|....|....", "K...|....|....|....");
    assert_pixels("RY..|....|....|....", .sword = {INK_SWORD, .facing = DIR_N});
    assert_pixels("...R|...Y|....|....", .sword = {INK_SWORD, .facing = DIR_E});
    assert_pixels("...K|....|....|....",
                  .sword = {INK_SWORD, .facing = DIR_SE});
    assert_pixels("....|....|....|..YR", .things[THING_MARK] = INK_OF(ARROW_S));
}

Test(ui_big_squares, a_monster_that_does_not_turn_has_a_spot_where_it_faces)
{
    define(INK_OF(ROACH), "R...|....|....|....", NULL);
    define(INK_OF(GOBLIN), "R...|....|....|....", "K...|....|....|....");
    assert_pixels("R...|...W|...W|....",
                  .figure = {INK_OF(ROACH), .facing = DIR_E});
    assert_pixels("R...|....|....|.WW.",
                  .figure = {INK_OF(ROACH), .facing = DIR_S});
    assert_pixels("...R|....|....|....",
                  .figure = {INK_OF(GOBLIN), .facing = DIR_E});
    assert_pixels("....|....|....|....",
                  .figure = {INK_OF(BRAIN), .facing = DIR_E});
    assert_pixels("....|....|....|....",
                  .figure = {INK_OF(MIMIC), .facing = DIR_E});
}

Test(ui_big_squares, serpents_join_and_gliders_lag_by_half_a_square)
{
    define(INK_OF(SERPENT_BODY), ".R..|....|....|....", NULL);
    define(INK_OF(BRAIN), "....|....|..RY|....", NULL);
    assert_pixels(
        "....|...R|....|..R.",
        .figure = {INK_OF(SERPENT_BODY), .joins = 1 << DIR_E | 1 << DIR_S});
    assert_pixels("RY..|....|....|....",
                  .figure = {INK_OF(BRAIN), .lag = DIR_NW, .is_gliding = true});
    assert_pixels("....|....|..RY|....",
                  .figure = {INK_OF(BRAIN), .lag = DIR_NW});
}

Test(ui_big_squares, tar_has_one_rim_and_swells_from_its_middle)
{
    Sprite *tar = define(INK_OF(TAR), "RRRR|RRRR|RRRR|RRRR", NULL);
    Cell cells[3] = {{.things[THING_ITEM] = INK_OF(TAR)},
                     {.things[THING_ITEM] = INK_OF(TAR)}};

    assert_pixels("....|.RR.|.RR.|....", .things[THING_ITEM] = INK_OF(TAR),
                  .swell = 50);
    tar->edge = 'Y';
    tar->corner = 'K';
    assert_text(pixels_of(cells, 3),
                "KYYYYYYK....|YRRRRRRY....|YRRRRRRY....|KYYYYYYK....");
}

Test(ui_big_squares, tracks_signs_and_remains_lie_on_the_ground)
{
    define(INK_REMAINS, "K...|....|....|....", NULL);
    define(INK_TARGET, "...R|....|....|....", NULL);
    assert_pixels("..W.|..W.|..WW|....", .track_ink = INK_TRAIL,
                  .track = 1 | 1 << DIR_E);
    assert_pixels("W...|.W..|..W.|....", .track_ink = INK_TRAIL,
                  .track = 1 << DIR_NW);
    assert_pixels("....|....|..W.|....", .track_ink = INK_TRAIL);
    assert_pixels("K..R|....|....|....", .has_remains = true,
                  .sign_ink = INK_TARGET, .sign.chars = {L'>', L'<'});
}

Test(ui_big_squares, tints_highlights_and_the_cursor_shade_a_square)
{
    Cell cells[] = {
        {.tint = INK_BAD}, {.highlight = INK_GOOD}, {.has_cursor = true}};

    paint_row(&sprites.small, cells, 3);
    int floor = ink_style(INK_OF(FLOOR)).back;
    assert_int(pixel_at(1, 1), colour_blend(floor, ink_colour(INK_BAD), 60));
    assert_int(pixel_at(5, 1), colour_blend(floor, ink_colour(INK_GOOD), 45));
    assert_pixels("W??W|????|????|W??W", .has_cursor = true);
}

Test(ui_big_squares, a_patch_of_colour_stands_for_its_letter)
{
    open_screen(IN_UNICODE);
    assert_int(ink_colour(INK_OF(SEEP)), ink_style(INK_OF(SEEP)).back);
    assert_int(ink_colour(INK_OF(ROACH)), ink_style(INK_OF(ROACH)).fore);
    assert_int(ink_colour(INK_OF(TAR)), ink_style(INK_OF(TAR)).fore);
    assert_int(ink_colour(INK_OF(WATER)), ink_style(INK_OF(WATER)).fore);
    assert_int(ink_colour(INK_SLAB + SLAB_LAVA),
               ink_style(INK_SLAB + SLAB_LAVA).fore);
}

Test(ui_big_squares, a_label_outranks_a_sign_and_that_a_reading)
{
    Glyph sign = {{L'<', L'>'}, {1, NO_COLOUR, 0}};

    assert_words(small, " 2v|", .label = "12", .reading = {L'2', L'v'});
    assert_words(large, "|  2v|", .reading = {L'2', L'v'});
    assert_words(large, "|   12|", .label = "12", .reading = {L'2', L'v'},
                 .sign = sign, .sign_ink = INK_GOOD);
    assert_words(small, " <>|", .reading = {L'2', L'v'}, .sign = sign,
                 .sign_ink = INK_GOOD);
    assert_int(shown_at(1, 0).style.back, ink_style(INK_OF(FLOOR)).back);
    assert_words(large, "||", .label = "12", .figure.ink = INK_OF(BRAIN));
    assert_words(small, "|", .reading = {L'2', L'v'}, .sword.ink = INK_SWORD);
    assert_words(small, "|", .sign = sign, .sign_ink = INK_GOOD,
                 .figure.ink = INK_OF(BRAIN));
    assert_words(small, "<|", .sign = sign, .sign_ink = INK_ZONE,
                 .figure.ink = INK_OF(BRAIN));
    assert_words(small, " <>|", .sign = sign, .sign_ink = INK_ZONE);
    assert_lacks(words_of(&sprites.small, (Cell){.sign = sign,
                                                 .sign_ink = INK_PATH,
                                                 .track_ink = INK_PATH}),
                 "<");
    assert_words(large, "||     7", .badge = L'7', .badge_ink = INK_MARKED);
    assert_int(shown_at(5, 2).style.back, ink_style(INK_MARKED).back);
    assert_words(small, "|   7", .badge = L'7', .badge_ink = INK_VACANT);
    assert_int(shown_at(3, 1).style.back, ink_style(INK_OF(FLOOR)).back);
}

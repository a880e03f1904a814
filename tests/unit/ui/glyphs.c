/* What a square's layers come to in two characters. */
#include "unseen_screen.h"

SUITE(ui_glyphs);

static const char *text_of(Cell cell)
{
    return sheet_text(&(Sheet){.width = 1, .height = 1, .cells = &cell});
}

#define assert_cell(text, on, ...) \
    assert_text(text_of((Cell){.ground = (on), __VA_ARGS__}), text)
#define style_of(...) \
    cell_glyph(&(Cell){.ground = INK_OF(FLOOR), __VA_ARGS__}).style

Test(ui_glyphs, what_lies_on_a_square_leaves_a_column_to_the_ground)
{
    Ink orb = INK_OF(ORB), tar = INK_OF(TAR);

    open_screen(IN_UNICODE);
    assert_cell("●≈", INK_OF(WATER), .things[THING_ITEM] = orb);
    assert_cell("●", INK_OF(WALL), .things[THING_ITEM] = orb);
    assert_cell("▓▓", INK_OF(WATER), .things[THING_ITEM] = tar);
    assert_cell("▪", INK_OF(FLOOR), .things[THING_ITEM] = tar, .swell = 33);
    assert_cell("×", INK_OF(FLOOR), .things = {INK_OF(CHECKPOINT)}, .swell = 3);
    assert_cell("∴", INK_OF(FLOOR), .has_remains = true);
    assert_cell("w", INK_OF(WATER), .figure.ink = INK_OF(WATERSKIPPER));
    open_screen(WITHOUT_COLOUR);
    assert_cell("w≈", INK_OF(WATER), .figure.ink = INK_OF(WATERSKIPPER));
    assert_cell("s▐", INK_OF(WALL), .figure.ink = INK_OF(SEEP));
}

Test(ui_glyphs, a_sword_hides_no_orb_or_potion_and_no_badge_hides_it)
{
    Figure north = {.ink = INK_SWORD};
    Figure south_west = {.ink = INK_SWORD, .facing = DIR_SW};
    Ink floor = INK_OF(FLOOR);

    open_screen(IN_UNICODE);
    assert_cell("↑", floor, .sword = north);
    assert_cell(" ↙", floor, .sword = south_west);
    assert_cell("●↑", floor, .sword = north, .things[THING_ITEM] = INK_OF(ORB));
    assert_cell("!↙", floor, .sword = south_west,
                .things[THING_ITEM] = INK_OF(MIMIC_POTION));
    assert_cell("↙3", floor, .sword = south_west, .badge = L'3');
    assert_cell("↑3", floor, .sword = north, .badge = L'3');
    assert_cell(" 3", floor, .sign.chars = {L' ', L'r'}, .sign_ink = INK_RIGHT,
                .badge = L'3');
}

Test(ui_glyphs, figures_show_their_hilts_gazes_and_joints)
{
    Ink floor = INK_OF(FLOOR), body = INK_OF(SERPENT_BODY);

    open_screen(IN_UNICODE);
    assert_cell("@─", floor, .figure = {INK_OF(BEETHRO), .facing = DIR_E});
    assert_cell("@", floor, .figure = {INK_OF(BEETHRO), .facing = DIR_W});
    assert_cell("@─", floor, .figure = {INK_GHOST, .facing = DIR_E});
    assert_cell("r", floor, .figure = {INK_OF(ROACH), .facing = DIR_E});
    assert_cell("e↓", floor, .figure = {INK_OF(EYE), .facing = DIR_S});
    assert_cell("┗━", floor, .figure = {body, .joins = 1 | 1 << DIR_E});
    assert_cell("┓", floor, .figure = {body, .joins = 1 << DIR_S | 1 << DIR_W});
    assert_cell("S━", floor, .figure = {INK_OF(SERPENT), .joins = 1 << DIR_E});
    open_screen(IN_ASCII);
    assert_cell("e2", floor, .figure = {INK_OF(EYE), .facing = DIR_S});
    assert_cell("m-", floor, .figure = {INK_OF(MIMIC), .facing = DIR_E});
}

Test(ui_glyphs, a_reading_covers_only_ground_that_is_told_without_characters)
{
    open_screen(IN_UNICODE);
    assert_cell("7>", INK_OF(FLOOR), .reading = {L'7', L'>'});
    assert_cell("7>", INK_OF(WATER), .reading = {L'7', L'>'});
    assert_cell("7>", INK_OF(WALL), .reading = {L'7', L'>'});
    assert_cell("□7", INK_OF(TRAPDOOR), .reading = {L'7', L'>'});
    assert_cell("≈7", INK_OF(WATER), .reading = {L'7', L'>'}, .tint = INK_ZONE);
    assert_cell("×7", INK_OF(FLOOR), .reading = {L'7', L'>'},
                .things = {INK_OF(CHECKPOINT)});
    assert_cell("!7", INK_OF(FLOOR), .reading = {L'7', L'>'},
                .sign.chars = {L'!', L' '}, .sign_ink = INK_BAD);
    assert_int(style_of(.reading = {L'7'}, .reading_ink = INK_ZONE).back,
               ink_style(INK_OF(FLOOR)).back);
    open_screen(WITHOUT_COLOUR);
    assert_cell("≈7", INK_OF(WATER), .reading = {L'7', L'>'});
}

Test(ui_glyphs, tracks_are_lines_on_a_map_and_not_in_a_room)
{
    Ink path = INK_SLAB + SLAB_PATH;

    open_screen(IN_UNICODE);
    assert_cell("└─", path, .track_ink = INK_TRAIL, .track = 1 | 1 << DIR_E);
    assert_cell("┘", path, .track_ink = INK_TRAIL, .track = 1 | 1 << DIR_W);
    assert_cell("•", INK_SLAB + SLAB_ROCK, .track_ink = INK_TRAIL);
    assert_cell("∙", INK_OF(FLOOR), .track_ink = INK_TRAIL, .track = 1);
    assert_cell("▒▒", INK_SLAB + SLAB_EARTH, .tint = INK_MARKED);
    assert_cell("░░", INK_SLAB + SLAB_EARTH, .tint = INK_FLASH);
    assert_cell("$░", INK_SLAB + SLAB_GOLD, .tint = INK_MARKED);
}

Test(ui_glyphs, tints_badges_and_highlights_lend_their_colours)
{
    open_screen(IN_UNICODE);
    assert_int(style_of(.tint = INK_VACANT).back, ink_style(INK_VACANT).back);
    assert_int(style_of(.highlight = INK_BAD).fore, ink_style(INK_BAD).fore);
    assert_int(style_of(.badge = L'!', .badge_ink = INK_GOOD).fore,
               ink_style(INK_GOOD).fore);
    assert_int(style_of(.badge = L'!').fore, ink_style(INK_OF(FLOOR)).fore);
    assert_int(style_of(.has_cursor = true).emphasis, STYLE_REVERSE);
    Cell owned = {.ground = INK_SLAB + SLAB_ROOM, .owner = INK_OWNER + 1};
    assert_int(cell_glyph(&owned).style.fore, ink_style(owned.owner).fore);
}

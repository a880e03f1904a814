#include "ui/view/room_picture.h"

#include "game/explain.h"
#include "game/narrate.h"

#include <stdio.h>

Glyph element_glyph(Element element)
{
    return glyph_new(elements[element].glyph, elements[element].ascii,
                     INK_ELEMENT + element);
}

Glyph direction_glyph(Direction way, Ink ink)
{
    static const char *const arrows[][2] = {
        {"↑", "^"}, {"↗", "/"}, {"→", ">"},  {"↘", "\\"}, {"↓", "v"},
        {"↙", "/"}, {"←", "<"}, {"↖", "\\"}, {"∘", "o"}};
    return glyph_new(arrows[way][0], arrows[way][1], ink);
}

/* What lies on a square takes the left column, and leaves the right to say
 * what is underneath, so that this is not told by colour alone. */
static void lay_on(Glyph *glyph, Glyph over)
{
    wchar_t under = glyph->chars[1];

    /* A solid block would take on the colour of what lies on it. */
    if (under == L'█')
        under = canvas_has_shades() ? L' ' : L'▐';
    glyph_overlay(glyph, over);
    if (over.chars[1] == L' ')
        glyph->chars[1] = under;
}

Sheet picture_of_ground(const Game *game)
{
    const Board *board = game_board(game);
    Sheet sheet = sheet_new(game->room->width, game->room->height);

    EACH_SQUARE (at, sheet.width, sheet.height) {
        const Tile *tile = board_tile(board, at);
        Glyph *glyph = sheet_at(&sheet, at);
        *glyph = element_glyph(tile->terrain);
        if (tile->checkpoint)
            lay_on(glyph, element_glyph(EL_CHECKPOINT));
        if (tile->mark)
            lay_on(glyph, element_glyph(tile->mark));
        if (tile->item)
            lay_on(glyph, element_glyph(tile->item));
    }
    LIST_EACH (const Dig, dig, game->room->digs) {
        int left = dig->turn - game->state->turn;
        if (left > 0)
            glyph_overlay(sheet_at(&sheet, dig->at),
                          (Glyph){{sheet_at(&sheet, dig->at)->chars[0],
                                   left < 10 ? L'0' + left : L'+'},
                                  ink_style(INK_MARKED)});
    }
    return sheet;
}

/* A square of a serpent, joined to the ones before and after it. */
static Glyph serpent_glyph(const Creature *part, const Creature *end)
{ /* By the sides that it is joined on: north 1, east 2, south 4, west 8. */
    const wchar_t *lines =
        canvas_has_unicode() ? L" ╹╺┗╻┃┏ ╸┛━ ┓" : L" zz+z|+ z+- +";
    Glyph glyph = element_glyph(part->kind);
    unsigned sides = 1U << direction_opposite(part->facing) / 2;

    if (elements[part->kind].part_of && part + 1 < end &&
        elements[part[1].kind].part_of)
        sides |= 1U << part[1].facing / 2;
    if (elements[part->kind].part_of)
        glyph.chars[0] = lines[sides];
    glyph.chars[1] = sides & 2 ? lines[10] : L' ';
    return glyph;
}

static void add_creature(Sheet *sheet, const State *state,
                         const Creature *creature)
{
    static const wchar_t *const pad = L"89632147";
    Glyph glyph = element_is_serpent(creature->kind)
                      ? serpent_glyph(creature, state_creatures_end(state))
                      : element_glyph(creature->kind);

    if (elements[creature->kind].sleeps)
        glyph.chars[1] =
            canvas_has_unicode()
                ? direction_glyph(creature->facing, INK_PLAIN).chars[0]
                : pad[creature->facing];
    else if (elements[creature->kind].armed && creature->facing == DIR_E)
        glyph.chars[1] = canvas_has_unicode() ? L'─' : L'-';
    if (creature == &state->beethro && state->invisible)
        glyph.style = ink_style(INK_GHOST);
    if (canvas_has_shades())
        glyph_overlay(sheet_at(sheet, creature_square(creature)), glyph);
    else
        lay_on(sheet_at(sheet, creature_square(creature)), glyph);
}

static void add_sword(Sheet *sheet, const Creature *bearer)
{
    static const char *const blades[][2] = {
        {"↑", "|"}, {"↗", "/"},   {"→", "-"},   {"↘", "\\"},
        {"↓", "|"}, {" ↙", " /"}, {"←─", "--"}, {" ↖", " \\"}};
    Direction facing = bearer->facing;
    Glyph *tip = sheet_at(sheet, square_step(creature_square(bearer), facing)),
          blade = glyph_new(blades[facing][0], blades[facing][1],
                            bearer->kind == EL_BEETHRO
                                ? INK_SWORD
                                : INK_ELEMENT + bearer->kind);

    /* An orb or a potion is still worth seeing under the sword. */
    if (tip->chars[0] == element_glyph(EL_ORB).chars[0] ||
        tip->chars[0] == element_glyph(EL_MIMIC_POTION).chars[0])
        blade = (Glyph){{tip->chars[0], blade.chars[blade.chars[0] == L' ']},
                        blade.style};
    lay_on(tip, blade);
}

void picture_add_mimic(Sheet *sheet, const State *state, Square at)
{
    Creature mimic = creature_new(at, element_placed(), state->beethro.facing);

    if (square_equal(at, state_beethro(state)))
        return;
    add_sword(sheet, &mimic);
    add_creature(sheet, state, &mimic);
}

void picture_add_creatures(Sheet *sheet, const State *state)
{
    bool has_left = state_has_left(state);

    for (const Creature *mimic = state_creatures(state);
         mimic < state_monsters(state); mimic++)
        add_sword(sheet, mimic);
    if (!has_left)
        add_sword(sheet, &state->beethro);
    if (!has_left || sheet_at(sheet, state_beethro(state))->chars[0] ==
                         element_glyph(EL_STAIRS).chars[0])
        add_creature(sheet, state, &state->beethro);
    for (const Creature *creature = state_creatures(state);
         creature < state_creatures_end(state); creature++)
        if (!elements[creature->kind].hidden)
            add_creature(sheet, state, creature);
    if (state->status == STATUS_DEAD) {
        sheet_at(sheet, state_beethro(state))->chars[1] = L'@';
        glyph_tint(sheet_at(sheet, state_beethro(state)), INK_BAD);
    }
}

void picture_legend(Pen *pen, const Game *game)
{
    const Board *board = game_board(game);
    int counts[ELEMENT_COUNT] = {0};
    bool tall = pen->box.height > 6, arrow_shown = false;

    EACH_SQUARE (at, game->room->width, game->room->height) {
        const Tile *tile = board_tile(board, at);
        counts[tile->terrain] = counts[tile->mark] = counts[tile->item] =
            counts[tile->checkpoint ? EL_CHECKPOINT : EL_NONE] = 1;
    }
    for (int i = 0; i < game->state->creature_count; i++)
        counts[state_creatures(game->state)[i].kind]++;
    for (Element element = ELEMENT_COUNT - 1; element > EL_FLOOR; element--) {
        Excerpt name = element_name(element);
        size_t length = strlen(name.chars);
        if (elements[element].breeds)
            snprintf(name.chars + length, sizeof name.chars - length,
                     " (in %d)", explain_countdown(game->state, element));
        if (!counts[element] || elements[element].hidden ||
            elements[element].part_of ||
            (element_is_arrow(element) && arrow_shown))
            continue;
        arrow_shown |= element_is_arrow(element);
        if (pen->x + canvas_width(name.chars) + (counts[element] > 1 ? 8 : 4) >
            pen->box.width)
            pen_break(pen);
        pen_glyph(pen, element_glyph(element));
        pen_printf(pen, INK_PLAIN, " %s", name.chars);
        if (counts[element] > 1)
            pen_printf(pen, INK_DIM, " %s%d", canvas_pick("×", "x"),
                       counts[element]);
        if (tall && pen->y < pen->box.height - 4)
            pen_break(pen);
        else
            pen->x += 2;
    }
}

#include "ui/view/room_picture.h"

#include <string.h>

#include "room/monsters.h"
#include "words/explain.h"
#include "words/narrate.h"

enum { LONGEST_COUNTDOWN = 9 };

Cell tile_cell(Tile tile)
{
    return (Cell){
        .ground = element_ink(tile.terrain),
        .things = {element_ink(tile.checkpoint ? EL_CHECKPOINT : EL_NONE),
                   element_ink(tile.mark), element_ink(tile.item)}};
}

Sheet picture_of_ground(const Game *game)
{
    const Board *board = game_board(game);
    Sheet sheet = sheet_new(game->room->width, game->room->height);

    EACH_SQUARE (at, sheet.width, sheet.height)
        *sheet_at(&sheet, at) = tile_cell(*board_tile(board, at));
    LIST_EACH (const Remains, remains, game->remains)
        sheet_at(&sheet, remains->at)->has_remains =
            board_tile(board, remains->at)->terrain == EL_FLOOR;
    LIST_EACH (const Dig, dig, game->room->digs) {
        int left = dig->turn - game->state->turn;
        if (left <= 0)
            continue;
        sheet_at(&sheet, dig->at)->tint = INK_MARKED;
        sheet_badge(&sheet, dig->at,
                    left <= LONGEST_COUNTDOWN ? L'0' + left : L'+', INK_MARKED);
    }
    return sheet;
}

static void add_gaze(Sheet *sheet, const Game *game, const Creature *eye)
{
    const Board *board = game_board(game);

    for (Square at = square_step(creature_square(eye), eye->facing);
         room_contains(game->room, at) && monsters_eye_sees(board, eye, at) &&
         monsters_sense(game->state, false, creature_square(eye), at);
         at = square_step(at, eye->facing)) {
        const Cell *cell = sheet_at(sheet, at);
        if (cell->ground == element_ink(EL_FLOOR) && !cell->sign_ink &&
            !cell->things[THING_ITEM] && !cell->things[THING_MARK])
            sheet_mark(sheet, at, "··", "''", INK_BAD);
    }
}

static void add_creature(Sheet *sheet, const State *state,
                         const Creature *creature)
{
    const ElementInfo *kind = &elements[creature->kind];
    Square at = creature_square(creature);
    Figure figure = {.ink = creature == &state->beethro && state->invisible
                                ? INK_GHOST
                                : element_ink(creature->kind),
                     .facing = creature->facing};

    if (element_is_serpent(creature->kind))
        figure.joins = 1U << direction_opposite(creature->facing);
    if (kind->part_of && creature + 1 < state_creatures_end(state) &&
        elements[creature[1].kind].part_of)
        figure.joins |= 1U << creature[1].facing;
    sheet_at(sheet, at)->figure = figure;
    sheet_at(sheet, at)->badge = 0;
    if (kind->armed)
        sheet_at(sheet, square_step(at, creature->facing))->sword = (Figure){
            .ink = creature->kind == EL_BEETHRO ? INK_SWORD : figure.ink,
            .facing = creature->facing};
    if (kind->breeds &&
        explain_countdown(state, creature->kind) <= LONGEST_COUNTDOWN)
        sheet_badge(sheet, at, L'0' + explain_countdown(state, creature->kind),
                    INK_PLAIN);
}

void picture_add_mimic(Sheet *sheet, const State *state, Square at)
{
    Creature mimic = creature_new(at, element_placed(), state->beethro.facing);

    if (!square_equal(at, state_beethro(state)))
        add_creature(sheet, state, &mimic);
}

static void point_at_killer(Sheet *sheet, const Game *game)
{
    Square beethro = state_beethro(game->state);

    sheet_at(sheet, beethro)->highlight = INK_BAD;
    sheet_badge(sheet, beethro, L'@', INK_BAD);
    LIST_EACH (const Event, event, game->events) {
        if (event->kind != EVENT_DEATH)
            continue;
        sheet_sign(
            sheet, event->from,
            direction_glyph(square_toward(event->from, beethro), INK_BAD),
            INK_BAD);
        sheet_at(sheet, event->from)->highlight = INK_BAD;
        sheet_join(sheet, event->from, beethro, INK_FLASH);
    }
}

void picture_add_creatures(Sheet *sheet, const Game *game)
{
    const State *state = game->state;

    for (const Creature *eye = state_creatures(state);
         eye < state_creatures_end(state); eye++)
        if (elements[eye->kind].sleeps)
            add_gaze(sheet, game, eye);
    if (!state_has_left(state))
        add_creature(sheet, state, &state->beethro);
    else if (state->left_by == DIR_NONE)
        sheet_at(sheet, state_beethro(state))->figure.ink =
            element_ink(EL_BEETHRO);
    for (const Creature *creature = state_creatures(state);
         creature < state_creatures_end(state); creature++)
        if (!elements[creature->kind].hidden)
            add_creature(sheet, state, creature);
    if (state->status == STATUS_DEAD)
        point_at_killer(sheet, game);
}

static void count_elements(const Game *game, int counts[ELEMENT_COUNT])
{
    const Board *board = game_board(game);

    EACH_SQUARE (at, game->room->width, game->room->height) {
        const Tile *tile = board_tile(board, at);
        counts[tile->terrain] =
            counts[element_is_arrow(tile->mark) ? EL_ARROW_N : tile->mark] =
                counts[tile->item] =
                    counts[tile->checkpoint ? EL_CHECKPOINT : EL_NONE] = 1;
    }
    for (const Creature *creature = state_creatures(game->state);
         creature < state_creatures_end(game->state); creature++)
        counts[creature->kind] += !elements[creature->kind].hidden &&
                                  !elements[creature->kind].part_of;
}

/* Two rows high, so the pen must have those to spare. */
static void draw_sprite(Pen *pen, Element element)
{
    Layer layer = elements[element].layer;
    Element habitat = elements[element].habitat;
    Cell cell = tile_cell((Tile){
        layer == LAYER_TERRAIN                     ? element
        : elements[habitat].layer == LAYER_TERRAIN ? habitat
                                                   : EL_FLOOR,
        layer == LAYER_MARK ? element : EL_NONE,
        layer == LAYER_ITEM ? element : EL_NONE, layer == LAYER_CHECKPOINT});

    cell.figure.ink =
        layer == LAYER_CREATURE ? element_ink(element) : INK_PLAIN;
    paint_sprites(
        (Box){pen->box.x + pen->x, pen->box.y + pen->y, SPRITE_SMALL, 2},
        &canvas_sprites()->small, &(Sheet){1, 1, &cell, {0}},
        (Window){{0, 0}, {1, 1}});
    pen->x += SPRITE_SMALL;
}

void picture_legend(Pen *pen, const Game *game, bool with_sprites)
{
    int counts[ELEMENT_COUNT] = {0}, left = 0;

    count_elements(game, counts);
    for (Element element = EL_FLOOR + 1; element < ELEMENT_COUNT; element++)
        left += counts[element] > 0;
    for (Element element = ELEMENT_COUNT - 1; element > EL_FLOOR; element--) {
        Text name = {0};
        if (!counts[element])
            continue;
        text_printf(&name, " %s", element_name(element).chars);
        if (elements[element].breeds)
            text_printf(&name, " (in %d)",
                        explain_countdown(game->state, element));
        /* Those that are left must still fit, two to a row. */
        bool is_big = with_sprites && !pen->x && !canvas_page() &&
                      pen->y + 3 + left-- / 2 < pen->box.height;
        if (pen->x + canvas_width(name.chars) + (counts[element] > 1 ? 7 : 3) >
            pen->box.width)
            pen_break(pen);
        if (is_big)
            draw_sprite(pen, element);
        else
            pen_glyph(pen, with_sprites
                               ? (Glyph){{L'█', L'█'},
                                         {ink_colour(element_ink(element)),
                                          NO_COLOUR, 0}}
                               : element_glyph(element));
        pen_write(pen, INK_PLAIN, name.chars);
        if (counts[element] > 1)
            pen_printf(pen, INK_DIM, " %s%d", canvas_pick("×", "x"),
                       counts[element]);
        pen->y += 2 * is_big;
        if (is_big || (pen->box.height > 6 && pen->y < pen->box.height - 4))
            pen_break(pen);
        else
            pen->x += 2;
        text_free(&name);
    }
}

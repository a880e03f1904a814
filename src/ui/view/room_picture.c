/* The sheet has what a player could see, so a hidden spider is not on it. */
#include "ui/view/room_picture.h"

#include "room/monsters.h"
#include "words/explain.h"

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
    if (!cell_is_zone_goal(sheet_at(sheet, at)))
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

void picture_remove_beethro(Sheet *sheet)
{
    EACH_SQUARE (at, sheet->width, sheet->height) {
        Cell *cell = sheet_at(sheet, at);
        if (cell->figure.ink == element_ink(EL_BEETHRO))
            cell->figure.ink = INK_PLAIN;
        if (cell->sword.ink == INK_SWORD)
            cell->sword.ink = INK_PLAIN;
    }
}

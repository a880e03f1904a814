/* Each is a few marks on the sheet, and a sentence that says what they mean. */
#include "ui/view/overlays.h"

#include "room/mimics.h"
#include "room/monsters.h"
#include "words/explain.h"
#include "words/narrate.h"

static const char verb_signs[] = {
    [VERB_TOGGLE] = '~', [VERB_OPEN] = 'O', [VERB_CLOSE] = 'X'};

void overlay_danger(const RoomView *view, Sheet *sheet, Pen *pen)
{
    unsigned deadly = explain_danger(view->game);
    const char *between = " ";

    if (state_is_over(view->game->state))
        return;
    pen_gap(pen);
    pen_write(pen, deadly ? INK_BAD : INK_GOOD,
              deadly ? "Deadly (!):" : "No move kills you this turn.");
    for (Move move = 0; move < MOVE_COUNT; move++) {
        if (!(deadly >> move & 1))
            continue;
        if (move <= MOVE_WAIT) {
            Square at =
                square_step(state_beethro(view->game->state), (Direction)move);
            sheet_badge(sheet, at, L'!', INK_BAD);
            sheet_at(sheet, at)->highlight = INK_BAD;
        }
        pen_printf(pen, INK_PLAIN, "%s%s", between, move_name(move).chars);
        between = ", ";
    }
    pen_write(pen, INK_PLAIN, deadly ? "." : "");
    pen_gap(pen);
}

void overlay_vacancies(const RoomView *view, Sheet *sheet, Pen *pen)
{
    const Game *game = view->game;
    Bitboard vacant = mimics_vacancies(game->workspace, game->state);
    State *placed = game_foresee(game, move_placing(view->spot), NULL);
    int count = 0;

    /* A gap would give a hidden monster away. */
    for (const Creature *monster = state_creatures(game->state);
         monster < state_creatures_end(game->state); monster++)
        if (elements[monster->kind].hidden)
            bitboard_put(&vacant, creature_square(monster),
                         board_is_vacant(game_board(game), monster->cell));
    EACH_SQUARE (at, sheet->width, sheet->height) {
        if (!bitboard_has(&vacant, at))
            continue;
        sheet_badge(sheet, at, canvas_has_unicode() ? L'⁺' : L'`', INK_VACANT);
        sheet_at(sheet, at)->tint = INK_VACANT;
        count++;
    }
    pen_write(pen, INK_TITLE, "Place the mimic");
    pen_printf(pen, INK_PLAIN, " on a square marked %s. ",
               canvas_pick("⁺", "`"));
    if (!count)
        pen_write(pen, INK_BAD, "There is none, so undo.");
    else if (placed->status == STATUS_DEAD)
        pen_write(pen, INK_BAD, "There its sword would kill you.");
    else if (!square_equal(view->spot, state_beethro(game->state)))
        pen_printf(pen,
                   bitboard_has(&vacant, view->spot) ? INK_GOOD : INK_WARNING,
                   "%d,%d is %svacant.", view->spot.x, view->spot.y,
                   bitboard_has(&vacant, view->spot) ? "" : "not ");
    pen_gap(pen);
    free(placed);
}

void overlay_sensing(const RoomView *view, Sheet *sheet, Pen *pen)
{
    const State *state = view->game->state;
    int aware = 0;

    if (!state->invisible)
        return;
    EACH_SQUARE (at, sheet->width, sheet->height)
        if (square_distance(at, state_beethro(state)) <= SENSING_RANGE &&
            mover_covers(MOVER_BEETHRO,
                         board_tile(game_board(view->game), at)->terrain))
            sheet_at(sheet, at)->tint = INK_VACANT;
    for (int i = state_count_mimics(state); i < state->creature_count; i++) {
        Square at = creature_square(&state_creatures(state)[i]);
        aware += room_view_creature_at(view, at) == i &&
                 explain_sensing(view->game, at);
    }
    if (room_view_is_brained(view))
        pen_write(pen, INK_WARNING,
                  "You are invisible, but a brain is near, and tells every "
                  "monster where you are.");
    else
        pen_printf(pen, INK_GOOD,
                   "You are invisible: only monsters within %d squares sense "
                   "you, and %d %s.",
                   SENSING_RANGE, aware, aware == 1 ? "does" : "do");
    pen_gap(pen);
}

static void mark_door(Sheet *sheet, Square at, Verb verb)
{
    static const Ink inks[] = {[VERB_TOGGLE] = INK_KEY,
                               [VERB_OPEN] = INK_GOOD,
                               [VERB_CLOSE] = INK_BAD};
    Style style = ink_style(inks[verb]);

    style.emphasis |= STYLE_REVERSE;
    sheet_sign(sheet, at, (Glyph){{verb_signs[verb], L' '}, style}, inks[verb]);
    sheet_at(sheet, at)->track_ink = INK_PLAIN;
}

void overlay_wires(const Room *room, Square at, Sheet *sheet, Pen *pen)
{
    int doors[ROOM_MOST_SQUARES];

    room_number_doors(room, doors);
    LIST_EACH (const Wire, wire, room->wires) {
        int door = doors[room_index(room, wire->door)];
        if (!square_equal(wire->orb, at) &&
            (!door || door != doors[room_index(room, at)]))
            continue;
        int length = square_distance(wire->orb, wire->door);
        for (int i = 1; i <= length; i++) {
            Square next = square_between(wire->orb, wire->door, i);
            sheet_join(sheet, square_between(wire->orb, wire->door, i - 1),
                       next, INK_ROUTE);
            if (i < length)
                sheet_mark(sheet, next, "·", "'", INK_ROUTE);
        }
        EACH_SQUARE (part, room->width, room->height)
            if (door && doors[room_index(room, part)] == door)
                mark_door(sheet, part, wire->verb);
        if (square_equal(wire->orb, at))
            pen_printf(pen, INK_ROUTE, " It %ss (%c) %d,%d.",
                       verb_words[wire->verb], verb_signs[wire->verb],
                       wire->door.x, wire->door.y);
        else
            pen_printf(pen, INK_ROUTE, " The orb at %d,%d %ss it.", wire->orb.x,
                       wire->orb.y, verb_words[wire->verb]);
    }
}

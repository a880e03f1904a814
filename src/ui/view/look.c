#include "ui/view/look.h"

#include "room/monsters.h"
#include "room/tar.h"
#include "ui/view/overlays.h"
#include "words/explain.h"
#include "words/narrate.h"

/* The monster's own map, or the overlay's, or the one that the terrain
 * suits. */
static PathmapKind pathmap_to_explain(const RoomView *view,
                                      const Creature *monster)
{
    const Game *game = view->game;
    unsigned map_kinds = explain_pathmaps(game->state);
    Element terrain = board_tile(game_board(game), view->cursor)->terrain;

    if (monster && elements[monster->kind].steered)
        return elements[monster->kind].pathmap;
    if (view->overlay)
        return view->map_kind;
    for (int map_kind = PATHMAP_WATER; map_kind >= 0; map_kind--)
        if (map_kinds >> map_kind & 1 &&
            pathmap_covers((PathmapKind)map_kind, terrain))
            return (PathmapKind)map_kind;
    for (int map_kind = PATHMAP_WATER; map_kind >= 0; map_kind--)
        if (map_kinds >> map_kind & 1)
            return (PathmapKind)map_kind;
    return PATHMAP_GROUND;
}

static void show_score(const RoomView *view, Sheet *sheet, Pen *pen,
                       PathmapKind map_kind)
{
    const Game *game = view->game;
    Square beethro = state_beethro(game->state), charged = NOWHERE;
    Chart *chart =
        explain_chart(game_board(game), map_kind, game->setup.rule, beethro);
    ScoreRoute route = explain_route(chart, view->cursor);

    for (int i = 0; i < route.count; i++) {
        Waypoint point = route.items[i];
        Square next = i + 1 < route.count ? route.items[i + 1].at : beethro;
        sheet_join(sheet, point.at, next, INK_ROUTE);
        if (i)
            sheet_sign(
                sheet, point.at,
                direction_glyph(square_toward(point.at, next), INK_ROUTE),
                INK_ROUTE);
        if (i && point.charged)
            sheet_mark(sheet, point.at, "✱", "$", INK_BAD);
        charged = point.charged && charged.x < 0 ? point.at : charged;
    }
    pen_printf(pen, INK_PLAIN, "Its %s score is ", pathmap_words[map_kind]);
    pen_write(pen, INK_ROUTE, explain_score(chart, view->cursor).chars);
    if (route.count > 1)
        pen_write(pen, INK_ROUTE,
                  view->viewport.scale >= SCALE_SMALL ? " by the line"
                                                      : " by the arrows");
    if (charged.x >= 0) {
        pen_write(pen, INK_PLAIN, "; at ");
        pen_printf(pen, INK_BAD, "%s %d,%d", canvas_pick("✱", "$"), charged.x,
                   charged.y);
        pen_printf(pen, INK_PLAIN, " steps along %s became crossings",
                   pathmap_words[map_kind]);
    }
    pen_write(pen, INK_PLAIN, ".");
    if (pathmap_crosses(map_kind) && pen->box.height > 12)
        pen_printf(pen, INK_DIM,
                   " A crossing is a step that is charged as out of the %s.",
                   pathmap_words[map_kind]);
    pen_gap(pen);
    free(route.items);
    free(chart);
}

static void show_gaze(const RoomView *view, Sheet *sheet, Pen *pen,
                      const Creature *eye)
{
    const Board *board = game_board(view->game);

    for (Square at = square_step(creature_square(eye), eye->facing);
         room_contains(board->room, at) && monsters_eye_sees(board, eye, at);
         at = square_step(at, eye->facing))
        if (!(board->blocked[cell_at(at)] & BLOCKS_BEETHRO) &&
            monsters_sense(view->game->state, false, creature_square(eye), at))
            sheet_sign(sheet, at, direction_glyph(eye->facing, INK_BAD),
                       INK_BAD);
    pen_write(pen, INK_BAD, "The arrows are the line that it watches.");
    pen_gap(pen);
}

static void show_growth(const Game *game, Sheet *sheet, Pen *pen)
{
    Growth growth = explain_growth(game);

    LIST_EACH (const Square, at, growth.tar)
        sheet_mark(sheet, *at, "░░", "&+", INK_PATH);
    LIST_EACH (const Square, at, growth.babies)
        sheet_mark(sheet, *at, "b+", "b+", INK_PATH);
    if (!growth.turns) {
        pen_write(pen, INK_PLAIN, "With no mother, the tar never grows.");
    } else {
        pen_printf(
            pen, INK_PLAIN,
            "The tar grows in %d turn%s%s. As things stand it would gain ",
            growth.turns, plural(growth.turns),
            growth.is_called ? "" : " if a mother senses you by then");
        pen_printf(pen, INK_PATH, "%d square%s (%s)", growth.tar.count,
                   plural(growth.tar.count), canvas_pick("░░", "&+"));
        if (growth.babies.count)
            pen_printf(pen, INK_PATH, " and %d bab%s (b+)", growth.babies.count,
                       growth.babies.count == 1 ? "y" : "ies");
        pen_write(pen, INK_PLAIN, ".");
    }
    pen_gap(pen);
    growth_free(&growth);
}

static void look_at_tar(const RoomView *view, Sheet *sheet, Pen *pen)
{
    const Bitboard *tar = &game_board(view->game)->tar;
    Bitboard edges = {{0}};

    EACH_SQUARE (at, sheet->width, sheet->height) {
        bitboard_put(&edges, at, tar_can_be_cut(tar, at));
        if (bitboard_has(&edges, at))
            sheet_mark(sheet, at, "//", "//", INK_GOOD);
    }
    if (room_view_creature_at(view, view->cursor) < 0)
        pen_write(pen, INK_PLAIN,
                  bitboard_has(&edges, view->cursor)
                      ? "It can be cut here. "
                      : "It cannot be cut here. ");
    pen_write(pen, INK_GOOD, "// ");
    pen_write(pen, INK_PLAIN, "marks the flat edges, where a sword cuts.");
    pen_gap(pen);
    show_growth(view->game, sheet, pen);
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

static Square look_at_monster(const RoomView *view, Sheet *sheet, Pen *pen,
                              int index)
{
    const Creature *monster = &state_creatures(view->game->state)[index];
    Forecast forecast = explain_monster(view->game, index);
    Square interest = NOWHERE;

    pen_printf(pen, INK_TITLE, "%s %d,%d", element_name(monster->kind).chars,
               monster->x, monster->y);
    pen_printf(pen, INK_PLAIN, " is %s to move.",
               ordinal(state_rank(view->game->state, index)).chars);
    if (elements[monster->kind].body)
        pen_printf(
            pen, INK_PLAIN, " It is %d long.",
            creature_length(monster, state_creatures_end(view->game->state)));
    if (view->game->state->invisible && !elements[monster->kind].armed)
        pen_write(pen, INK_PLAIN,
                  explain_sensing(view->game, creature_square(monster))
                      ? " It senses you."
                      : " It does not sense you.");
    int countdown = elements[monster->kind].breeds
                        ? explain_countdown(view->game->state, monster->kind)
                        : 0;
    if (countdown && elements[monster->kind].habitat != EL_TAR)
        pen_printf(pen, INK_PLAIN, " It breeds in %d turn%s.", countdown,
                   plural(countdown));
    pen_gap(pen);
    if (elements[monster->kind].habitat == EL_TAR)
        look_at_tar(view, sheet, pen);
    else if (elements[monster->kind].sleeps)
        show_gaze(view, sheet, pen, monster);
    else if (elements[monster->kind].steered &&
             (view->overlay || elements[monster->kind].lurks ||
              room_view_is_brained(view)))
        show_score(view, sheet, pen, pathmap_to_explain(view, monster));
    LIST_EACH (const Square, at, forecast.path) {
        sheet_join(sheet,
                   at == forecast.path.items ? creature_square(monster)
                                             : at[-1],
                   *at, INK_PATH);
        if (!square_equal(*at, view->cursor))
            sheet_mark(sheet, *at, "•", ":", INK_PATH);
    }
    if (elements[monster->kind].lurks)
        interest = overlay_settling(view, sheet, pen, index);
    pen_printf(pen, INK_PATH, "%s Next, ", canvas_pick("•", ":"));
    pen_printf(pen, INK_PLAIN, "%s.", forecast.reason);
    pen_gap(pen);
    if (!elements[monster->kind].lurks)
        pen_write(pen, INK_DIM, elements[monster->kind].note);
    forecast_free(&forecast);
    return interest;
}

static void look_at_square(const RoomView *view, Sheet *sheet, Pen *pen)
{
    const Game *game = view->game;
    Tile tile = *board_tile(game_board(game), view->cursor);
    Element layers[] = {
        square_equal(view->cursor, state_beethro(game->state)) ? EL_BEETHRO
                                                               : EL_NONE,
        tile.item, tile.mark, tile.checkpoint ? EL_CHECKPOINT : EL_NONE,
        tile.terrain};
    Element top = EL_NONE;

    for (int i = 0; i < COUNT_OF(layers); i++) {
        if (layers[i])
            pen_printf(pen, INK_TITLE, "%s%s", top ? " on " : "",
                       element_name(layers[i]).chars);
        top = top ? top : layers[i];
    }
    pen_printf(pen, INK_TITLE, " %d,%d.", view->cursor.x, view->cursor.y);
    pen_gap(pen);
    const char *note =
        view->annotate ? view->annotate(view->context, view->cursor) : NULL;
    if (note)
        pen_printf(pen, INK_PLAIN, "%s ", note);
    int dug = room_dig_turn(game->room, view->cursor);
    if (dug > game->state->turn)
        pen_printf(pen, INK_MARKED, "It becomes floor on turn %d. ", dug);
    if (tile.item == EL_TAR)
        look_at_tar(view, sheet, pen);
    else if (top == EL_BEETHRO)
        overlay_sensing(view, sheet, pen);
    else if (tile.item != EL_ORB && (!note || view->overlay))
        show_score(view, sheet, pen, pathmap_to_explain(view, NULL));
    pen_write(pen, INK_DIM, elements[top].note);
    overlay_wires(game->room, view->cursor, sheet, pen);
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
                sheet_at(sheet, part)->highlight = INK_SELECTION;
        if (square_equal(wire->orb, at))
            pen_printf(pen, INK_ROUTE, " It %ss %d,%d.", verb_words[wire->verb],
                       wire->door.x, wire->door.y);
        else
            pen_printf(pen, INK_ROUTE, " The orb at %d,%d %ss it.", wire->orb.x,
                       wire->orb.y, verb_words[wire->verb]);
    }
}

Square overlay_look(const RoomView *view, Sheet *sheet, Pen *pen)
{
    int index = room_view_creature_at(view, view->cursor);

    if (index >= 0)
        return look_at_monster(view, sheet, pen, index);
    look_at_square(view, sheet, pen);
    return NOWHERE;
}

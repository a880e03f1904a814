/* Plain words come first: what is there, where it is going and why. Scores and
 * tie-breaks follow, for those who read on. */
#include "ui/view/look.h"

#include "room/monsters.h"
#include "room/tar.h"
#include "ui/view/overlays.h"
#include "ui/view/pathmap_overlay.h"
#include "ui/view/settling_overlay.h"
#include "words/explain.h"
#include "words/narrate.h"

/* The overlay's map, or the one that the terrain suits. */
static PathmapKind pathmap_of_square(const RoomView *view)
{
    unsigned map_kinds = explain_pathmaps(view->game->state);
    Element terrain = board_tile(game_board(view->game), view->cursor)->terrain;

    if (view->overlay == OVERLAY_PATHMAP || view->overlay == OVERLAY_POOLS)
        return view->map_kind;
    for (int map_kind = PATHMAP_WATER; map_kind >= 0; map_kind--)
        if (map_kinds >> map_kind & 1 &&
            pathmap_covers((PathmapKind)map_kind, terrain))
            return (PathmapKind)map_kind;
    return PATHMAP_KINDS;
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

static void show_forecast(Sheet *sheet, Square from, const Forecast *forecast)
{
    LIST_EACH (const Square, at, forecast->path) {
        sheet_join(sheet, at == forecast->path.items ? from : at[-1], *at,
                   INK_PATH);
        if (!square_equal(*at, from))
            sheet_mark(sheet, *at, "•", ":", INK_PATH);
    }
}

static void tell_particulars(const Game *game, Pen *pen, int index)
{
    const Creature *monster = &state_creatures(game->state)[index];
    const ElementInfo *kind = &elements[monster->kind];

    if (kind->body)
        pen_printf(pen, INK_PLAIN, "It is %d long. ",
                   creature_length(monster, state_creatures_end(game->state)));
    if (game->state->invisible && !kind->armed)
        pen_write(pen, INK_PLAIN,
                  explain_sensing(game, creature_square(monster))
                      ? "It senses you. "
                      : "It does not sense you. ");
    if (kind->breeds && kind->habitat != EL_TAR) {
        int countdown = explain_countdown(game->state, monster->kind);
        pen_printf(pen, INK_PLAIN, "It breeds in %d turn%s. ", countdown,
                   plural(countdown));
    }
}

Square overlay_look_at_monster(const RoomView *view, Sheet *sheet, Pen *pen,
                               int index)
{
    const Creature *monster = &state_creatures(view->game->state)[index];
    const ElementInfo *kind = &elements[monster->kind];
    Square at = creature_square(monster);
    Forecast forecast = explain_monster(view->game, index);
    Square end = NOWHERE;

    pen_printf(pen, INK_TITLE, "%s %d,%d.", element_name(monster->kind).chars,
               at.x, at.y);
    pen_gap(pen);
    if (kind->chases) {
        end = overlay_chase(view, sheet, pen, index);
    } else {
        show_forecast(sheet, at, &forecast);
        pen_write(pen, INK_PLAIN, kind->note);
        pen_gap(pen);
    }
    if (kind->habitat == EL_TAR)
        look_at_tar(view, sheet, pen);
    else if (kind->sleeps)
        show_gaze(view, sheet, pen, monster);
    tell_particulars(view->game, pen, index);
    pen_printf(pen, INK_PLAIN, "It moves %s. ",
               ordinal(state_rank(view->game->state, index)).chars);
    pen_write(pen, INK_PATH, "Next, ");
    pen_printf(pen, INK_PLAIN, "%s.", forecast.reason);
    pen_gap(pen);
    /* A lurker's trail is the part outside its pool, which is what chose its
     * end. */
    if (kind->steered && !kind->sleeps && view->overlay != OVERLAY_LURE &&
        (view->overlay || room_view_is_brained(view)))
        overlay_trail(view, sheet, pen, kind->pathmap, kind->lurks ? end : at);
    if (kind->chases)
        pen_write(pen, INK_DIM, kind->note);
    forecast_free(&forecast);
    return kind->lurks ? end : NOWHERE;
}

/* Names what is on a square, from the top down, and returns the topmost. */
static Element name_layers(const RoomView *view, Pen *pen, Tile tile)
{
    bool is_here = square_equal(view->cursor, state_beethro(view->game->state));
    const Element layers[] = {
        is_here ? EL_BEETHRO : EL_NONE, tile.item, tile.mark,
        tile.checkpoint ? EL_CHECKPOINT : EL_NONE, tile.terrain};
    Element top = EL_NONE;

    for (int i = 0; i < COUNT_OF(layers); i++) {
        if (!layers[i])
            continue;
        pen_printf(pen, INK_TITLE, "%s%s", top ? " on " : "",
                   element_name(layers[i]).chars);
        if (!top)
            top = layers[i];
    }
    pen_printf(pen, INK_TITLE, " %d,%d.", view->cursor.x, view->cursor.y);
    pen_gap(pen);
    return top;
}

const char *look_note_on(const RoomView *view, Element element)
{
    bool is_blue = element == EL_BLUE_DOOR || element == EL_OPEN_BLUE_DOOR;

    if (is_blue && (view->game->journey || view->is_in_level))
        return element == EL_BLUE_DOOR
                   ? "Opens once every required room of the level is conquered."
                   : "Closes once every required room of the level is "
                     "conquered.";
    return elements[element].note;
}

static Square show_what_if(const RoomView *view, Sheet *sheet, Pen *pen)
{
    int index = room_view_chosen(view);
    const Creature *monster = &state_creatures(view->game->state)[index];

    pen_printf(pen, INK_TITLE, "With you here, the %s at %d,%d: ",
               element_name(monster->kind).chars, monster->x, monster->y);
    return overlay_chase(view, sheet, pen, index);
}

static Square look_at_square(const RoomView *view, Sheet *sheet, Pen *pen)
{
    const Game *game = view->game;
    Tile tile = *board_tile(game_board(game), view->cursor);
    Element top = name_layers(view, pen, tile);
    char *note =
        view->annotate ? view->annotate(view->context, view->cursor) : NULL;
    int dug = room_dig_turn(game->room, view->cursor);
    PathmapKind map_kind = pathmap_of_square(view);
    bool wants_score = view->overlay == OVERLAY_PATHMAP ||
                       (room_view_is_brained(view) && !note && !tile.item &&
                        view->overlay != OVERLAY_LURE);
    Square interest = NOWHERE;

    if (note)
        pen_printf(pen, INK_PLAIN, "%s ", note);
    free(note);
    if (dug > game->state->turn)
        pen_printf(pen, INK_MARKED, "It becomes floor on turn %d. ", dug);
    if (top != EL_FLOOR)
        pen_write(pen, INK_PLAIN, look_note_on(view, top));
    overlay_wires(game->room, view->cursor, sheet, pen);
    pen_gap(pen);
    if (tile.item == EL_TAR)
        look_at_tar(view, sheet, pen);
    else if (top == EL_BEETHRO)
        overlay_sensing(view, sheet, pen);
    else if (room_view_has_ghost(view))
        interest = show_what_if(view, sheet, pen);
    else if (wants_score && map_kind != PATHMAP_KINDS)
        overlay_trail(view, sheet, pen, map_kind, view->cursor);
    return interest;
}

Square overlay_look(const RoomView *view, Sheet *sheet, Pen *pen)
{
    int index = room_view_creature_at(view, view->cursor);

    if (index >= 0)
        return overlay_look_at_monster(view, sheet, pen, index);
    return look_at_square(view, sheet, pen);
}

/* On the screen, the squares that bring the monster into reach have capitals
 * and colours, and the rest small letters in grey. A poster has the letters
 * that `clew explain --squares` prints. */
#include "ui/view/lure_overlay.h"

#include "ui/view/settling_overlay.h"
#include "words/lure_words.h"

/* Writes the prose, and empties it. */
static void flush(Pen *pen, Prose *prose)
{
    pen_write_prose(pen, prose);
    prose_free(prose);
}

static void show_coming(Sheet *sheet, Pen *pen, const Chase *chase,
                        const LureMap *map, const Range *range)
{
    Squares coming = {0};
    Prose prose = {0};
    int stands = 0;

    EACH_SQUARE (at, sheet->width, sheet->height) {
        if (map->zone_at[room_index(chase->game->room, at)] == NO_ZONE ||
            !bitboard_has(&range->walkable, at))
            continue;
        stands++;
        if (bitboard_has(&map->deadly, at))
            LIST_PUSH(coming, at);
    }
    for (int i = 0; coming.count < stands && i < coming.count; i++)
        sheet_zone(sheet, coming.items[i], STRIKE_MARK, zone_ink(0));
    lure_say_coming(&prose, chase->monster, coming.count, stands);
    flush(pen, &prose);
    pen_gap(pen);
    free(coming.items);
}

/* A picture has the letter on a disc instead. */
static wchar_t goal_badge(const RoomView *view)
{
    if (view->is_poster || view->viewport.side)
        return 0;
    return canvas_has_unicode() ? L'◆' : L'*';
}

/* The last ink is kept for the small letters. */
static Ink lure_ink(int index)
{
    return zone_ink(index % (ZONE_INKS - 1));
}

/* Returns whether any square is marked as one where Beethro can be struck. */
static bool add_lures(const RoomView *view, Sheet *sheet, const LureMap *map,
                      const Lures *lures)
{
    bool warns = false;

    for (int i = 0; i < lures->count; i++) {
        const Lure *lure = &lures->items[i];
        LIST_EACH (const Square, at, lure->stands) {
            sheet_zone(sheet, *at, lure->letter, lure_ink(i));
            if (bitboard_has(&map->deadly, *at)) {
                sheet_badge(sheet, *at, STRIKE_MARK, INK_PLAIN);
                warns = true;
            }
        }
    }
    for (int i = 0; i < lures->count && i < LETTERED_ZONES; i++) {
        LIST_EACH (const Square, at, lures->items[i].haunt) {
            sheet_zone_goal(sheet, *at, lures->items[i].letter, lure_ink(i));
            sheet_badge(sheet, *at, goal_badge(view), INK_PLAIN);
        }
    }
    return warns;
}

/* The best keep their goals. Returns whether there are any others. */
static bool add_lesser_lures(const RoomView *view, Sheet *sheet,
                             const LureMap *map, const Range *range,
                             const Lures *best)
{
    const Ink grey = zone_ink(ZONE_INKS - 1);
    Lures lures = lures_besides(best, map, view->game->room, range);
    bool has_any = lures.count > 0;

    LIST_EACH (const Lure, lure, lures) {
        LIST_EACH (const Square, at, lure->stands)
            sheet_zone(sheet, *at, lure->letter, grey);
        LIST_EACH (const Square, at, lure->haunt) {
            if (cell_is_zone_goal(sheet_at(sheet, *at)))
                continue;
            sheet_zone_goal(sheet, *at, lure->letter, grey);
            sheet_badge(sheet, *at, goal_badge(view), INK_PLAIN);
        }
    }
    lures_free(&lures);
    return has_any;
}

static void list_lures(Pen *pen, const Lures *lures)
{
    Prose prose = {0};

    for (int i = 0; i < lures->count && i < LETTERED_ZONES; i++) {
        lure_say_one(&prose, &lures->items[i], lure_ink(i));
        flush(pen, &prose);
        pen_next_item(pen);
    }
    if (lures->count > LETTERED_ZONES)
        pen_printf(pen, INK_DIM, "%c: anywhere else.",
                   zone_letter(LETTERED_ZONES));
    if (lures->count)
        pen_gap(pen);
}

/* In Look's words, so that the two agree. */
static Square tell_own_square(const RoomView *view, Sheet *sheet, Pen *pen,
                              const Chase *chase, const Lures *lures)
{
    Settling settling = chase_settling(chase, view->game->setup.rule);
    Square end = settling_end(&settling);
    Prose prose = {0};

    if (!view->cursor_use) {
        LIST_EACH (const Lure, lure, *lures)
            if (squares_include(lure->stands, chase->beethro))
                prose_printf(&prose, INK_PLAIN, "You are on %c. ",
                             lure->letter);
        if (!prose.paragraphs.count)
            prose_add(&prose, INK_PLAIN, "If you stay here: ");
        sheet_add_haunt(sheet, &settling);
        whither_say_where(&prose, chase, &settling, settling_mark(view));
        whither_say_reach(&prose, chase, &settling);
        if (!chase->is_brained)
            prose_add(&prose, INK_PLAIN, " No brain guides it.");
        flush(pen, &prose);
        pen_gap(pen);
    }
    free(settling.path.items);
    return end;
}

static Square show_lures(const RoomView *view, Sheet *sheet, Pen *pen,
                         const Chase *chase, const LureMap *map,
                         const Range *range)
{
    const Room *room = view->game->room;
    Lures lures = view->is_poster ? lures_all(map, room, range)
                                  : lures_best(map, room, range);
    bool warns = add_lures(view, sheet, map, &lures);
    bool has_lesser =
        !view->is_poster && add_lesser_lures(view, sheet, map, range, &lures);
    Prose prose = {0};

    lure_say_key(&prose, chase->monster, &lures,
                 goal_badge(view) ? canvas_pick("◆", "*") : "disc");
    if (has_lesser)
        prose_add(&prose, INK_DIM,
                  " Small letters and - may leave it out of reach.");
    flush(pen, &prose);
    pen_gap(pen);
    Square end = NOWHERE;
    /* Look needs the rest of the panel. */
    if (view->is_poster || view->cursor_use != CURSOR_LOOK) {
        if (view->is_poster)
            prose_printf(&prose, INK_DIM,
                         "A disc with two letters belongs to both.%s",
                         warns ? " At a ! it can strike you first." : "");
        else if (lures.count)
            lure_say_how_to_strike(&prose, warns);
        flush(pen, &prose);
        pen_gap(pen);
        end = tell_own_square(view, sheet, pen, chase, &lures);
        list_lures(pen, &lures);
    }
    lures_free(&lures);
    return end;
}

Square overlay_lure(const RoomView *view, Sheet *sheet, Pen *pen)
{
    const Game *game = view->game;
    int index = room_view_chosen(view);
    Square interest = NOWHERE;

    if (index < 0) {
        pen_write(pen, INK_PLAIN, "There is no monster here to lure.");
        pen_gap(pen);
        return NOWHERE;
    }
    Chase chase = room_view_chase(view, index);
    LureMap *map = lure_map_new(game->workspace, game->state, chase.monster,
                                game->setup.rule, chase.is_brained);
    Range range = range_of(game_board(game), state_beethro(game->state));

    if (elements[chase.monster.kind].lurks || view->is_poster)
        interest = show_lures(view, sheet, pen, &chase, map, &range);
    else
        show_coming(sheet, pen, &chase, map, &range);
    lure_map_free(map);
    return interest;
}

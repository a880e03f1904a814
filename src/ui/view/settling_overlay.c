/* All of it comes from `settle`, and so leaves out the sword and the other
 * monsters. */
#include "ui/view/settling_overlay.h"

#include "room/lure_map.h"
#include "room/reach.h"
#include "words/narrate.h"

enum { MONSTERS_NAMED = 4 };

void sheet_add_way(Sheet *sheet, const Settling *settling)
{
    for (int i = 1; i < settling->path.count; i++)
        sheet_join(sheet, settling->path.items[i - 1], settling->path.items[i],
                   INK_PATH);
}

static const char *own_mark(const RoomView *view)
{
    return room_view_mark(view, "◆ ", "<> ");
}

static void mark_settling(const RoomView *view, Sheet *sheet,
                          const Settling *settling)
{
    bool has_dots = view->overlay != OVERLAY_PATHMAP;

    sheet_add_way(sheet, settling);
    /* The lure map's own letters say more. */
    for (int i = 1; has_dots && i < settling->cycle; i++)
        if (!cell_is_zone_goal(sheet_at(sheet, settling->path.items[i])))
            sheet_mark(sheet, settling->path.items[i], "•", ":", INK_PATH);
    for (int i = settling->cycle; i < settling->path.count; i++)
        if (!cell_is_zone_goal(sheet_at(sheet, settling->path.items[i])))
            sheet_mark(sheet, settling->path.items[i], "◆", "<>", INK_SETTLE);
}

/* Marks and says what the other rule would make of a chase. */
static void compare_rules(const RoomView *view, Sheet *sheet, Pen *pen,
                          const Chase *chase, const Settling *own)
{
    Rule rule = rule_other(view->game->setup.rule);
    Settling other = chase_settling(chase, rule);
    Square end = settling_end(&other);

    if (settlings_agree(own, &other)) {
        pen_write(pen, INK_PLAIN, " Both rules agree.");
    } else {
        for (int i = other.cycle; i < other.path.count; i++)
            if (!settling_includes(own, other.path.items[i]))
                sheet_mark(sheet, other.path.items[i], "◇", "()",
                           INK_OTHER_RULE);
        pen_printf(pen, INK_PLAIN, " By the %s rule it would go to ",
                   rule_words[rule]);
        pen_printf(pen, INK_OTHER_RULE, "%s%d,%d",
                   room_view_mark(view, "◇ ", "() "), end.x, end.y);
        pen_write(pen, INK_PLAIN, ".");
    }
    free(other.path.items);
}

/* From where Beethro can walk to, with the doors as they are. */
static Bitboard within_reach(const RoomView *view)
{
    const Board *board = game_board(view->game);
    Bitboard walkable;

    reach_by_foot(board, state_beethro(view->game->state), REACH_AS_IT_STANDS,
                  &walkable);
    return reach_by_sword(board->room, &walkable);
}

static bool has_any(const Bitboard *bits, const Squares *squares)
{
    LIST_EACH (const Square, at, *squares)
        if (bitboard_has(bits, *at))
            return true;
    return false;
}

static void tell_reach(const RoomView *view, Pen *pen, const Settling *settling)
{
    Bitboard struck = within_reach(view);
    Squares haunt = settling_haunt(settling);

    if (has_any(&struck, &haunt))
        pen_write(pen, INK_GOOD, " Your sword can get there.");
    else
        pen_write(pen, INK_WARNING, " Your sword cannot get there.");
    free(haunt.items);
}

Square overlay_chase(const RoomView *view, Sheet *sheet, Pen *pen, int index)
{
    Chase chase = room_view_chase(view, index);
    Settling settling = chase_settling(&chase, view->game->setup.rule);
    Square end = settling_end(&settling);
    bool lurks = elements[chase.monster.kind].lurks;
    Prose prose = {0};

    mark_settling(view, sheet, &settling);
    whither_say_where(&prose, &chase, &settling, own_mark(view));
    prose_add(&prose, INK_PLAIN, " ");
    whither_say_why(&prose, &chase, &settling);
    pen_write_prose(pen, &prose);
    if (lurks && chase_steps_to_strike(&chase, &settling) < 0)
        tell_reach(view, pen, &settling);
    if (lurks && chase.is_brained && room_view_shows_rules(view))
        compare_rules(view, sheet, pen, &chase, &settling);
    pen_gap(pen);
    prose_free(&prose);
    free(settling.path.items);
    return end;
}

static Square tell_settling(const RoomView *view, Sheet *sheet, Pen *pen,
                            Chase chase)
{
    /* The rules differ only for a monster that is brained. */
    chase.is_brained = chase.is_brained || view->shows_both_rules;
    Settling settling = chase_settling(&chase, view->game->setup.rule);
    Square end = settling_end(&settling);

    mark_settling(view, sheet, &settling);
    pen_printf(pen, INK_PLAIN, "The %s at %d,%d settles at ",
               element_name(chase.monster.kind).chars, chase.monster.x,
               chase.monster.y);
    pen_printf(pen, INK_SETTLE, "%s%d,%d", own_mark(view), end.x, end.y);
    pen_write(pen, INK_PLAIN, ".");
    if (view->shows_both_rules)
        compare_rules(view, sheet, pen, &chase, &settling);
    pen_write(pen, INK_PLAIN, " ");
    free(settling.path.items);
    return end;
}

Square overlay_settling(const RoomView *view, Sheet *sheet, Pen *pen)
{
    const State *state = view->game->state;
    Square first = NOWHERE;
    Pen mute = {0};
    int count = 0;

    for (int i = 0; i < state->creature_count; i++) {
        if (!elements[state_creatures(state)[i].kind].lurks)
            continue;
        Square end =
            tell_settling(view, sheet, count < MONSTERS_NAMED ? pen : &mute,
                          room_view_chase(view, i));
        if (!count)
            first = end;
        count++;
    }
    if (count > MONSTERS_NAMED)
        pen_printf(pen, INK_DIM, "And %d more.", count - MONSTERS_NAMED);
    if (!count && (view->shows_both_rules || view->cursor_use == CURSOR_GHOST))
        pen_write(pen, INK_PLAIN,
                  "There is no seep or waterskipper here to settle anywhere.");
    if (pen->x || pen->record)
        pen_gap(pen);
    return first;
}

static void add_zones(Sheet *sheet, const LureMap *map, const Room *room)
{
    EACH_SQUARE (at, sheet->width, sheet->height) {
        int zone = map->zone_at[room_index(room, at)];
        if (zone != NO_ZONE)
            sheet_zone(sheet, at, zone_letter(zone), zone_ink(zone));
    }
    for (int zone = 0; zone < map->zones.count && zone < LETTERED_ZONES; zone++)
        LIST_EACH (const Square, at, map->zones.items[zone].haunt)
            sheet_zone_goal(sheet, *at, zone_letter(zone), zone_ink(zone));
}

static void name_zone(Pen *pen, int zone)
{
    pen_printf(pen, zone_ink(zone), "%c", zone_letter(zone));
}

/* Those that bring the monster to the sword are what a player is after. */
static void list_zones(const RoomView *view, Pen *pen, const LureMap *map,
                       bool in_reach)
{
    Bitboard struck = within_reach(view);
    int listed = 0;

    for (int zone = 0; zone < map->zones.count && zone < LETTERED_ZONES;
         zone++) {
        const Squares *haunt = &map->zones.items[zone].haunt;
        if (has_any(&struck, haunt) != in_reach)
            continue;
        if (!listed)
            pen_write(pen, in_reach ? INK_GOOD : INK_WARNING,
                      in_reach ? "In your sword's reach:" : "Out of reach:");
        pen_write(pen, INK_PLAIN, listed ? "  " : " ");
        /* A letter stays on one line with its square. */
        if (!pen->record && pen->x + (int)sizeof "A 00,00" > pen->box.width)
            pen_break(pen);
        name_zone(pen, zone);
        pen_printf(pen, INK_PLAIN, " %d,%d", haunt->items[0].x,
                   haunt->items[0].y);
        listed++;
    }
    if (in_reach && !listed)
        pen_write(pen, INK_WARNING,
                  "As things are, no letter brings it to your sword.");
    if (listed || in_reach)
        pen_gap(pen);
}

Square overlay_lure(const RoomView *view, Sheet *sheet, Pen *pen)
{
    const Game *game = view->game;
    int index = room_view_chosen(view);

    if (index < 0) {
        pen_write(pen, INK_PLAIN, "There is no monster here to lure.");
        pen_gap(pen);
        return NOWHERE;
    }
    Chase chase = room_view_chase(view, index);
    LureMap *map = lure_map_new(game->workspace, game->state, chase.monster,
                                game->setup.rule, chase.is_brained);
    int own = map->zone_at[room_index(game->room, chase.beethro)];

    add_zones(sheet, map, game->room);
    pen_printf(
        pen, INK_TITLE,
        "Stand on a letter, and the %s at %d,%d goes to the same letter.",
        element_name(chase.monster.kind).chars, chase.monster.x,
        chase.monster.y);
    if (own != NO_ZONE) {
        pen_write(pen, INK_PLAIN, " You are on ");
        name_zone(pen, own);
        pen_write(pen, INK_PLAIN, ".");
    }
    if (!chase.is_brained)
        pen_write(pen, INK_PLAIN, " No brain guides it.");
    pen_gap(pen);
    list_zones(view, pen, map, true);
    list_zones(view, pen, map, false);
    Square interest =
        own == NO_ZONE ? NOWHERE : map->zones.items[own].haunt.items[0];
    lure_map_free(map);
    return interest;
}

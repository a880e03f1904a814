/* A room's picture knows nothing of gold, earth or imps, so they are put on the
 * sheet here. */
#include "ui/play/raid/raid_view.h"

#include "base/clock.h"
#include "ui/view/legend.h"
#include "ui/view/map_picture.h"

#include <stdio.h>

enum {
    DIGS_FORESEEN = 6,
    THOUGHTS_A_SECOND = 22,
    LONGEST_THINKING = 4 /* seconds */
};

static bool is_bare(const Cell *cell)
{
    return !cell->figure.ink && !cell->sword.ink && !cell->sign_ink;
}

/* The room's own picture counts down to every dig, and a raider sees only the
 * next. */
static void add_digs(const RaidScreen *screen, Sheet *sheet, bool shows_all)
{
    const Room *room = raid_screen_floor(screen)->room;
    int shown = 0;

    LIST_EACH (const Dig, dig, screen->play.view.game->room->digs) {
        Cell *cell = sheet_at(sheet, dig->at);
        if (cell->tint == INK_MARKED)
            cell->tint = INK_PLAIN;
        if (cell->badge_ink == INK_MARKED)
            cell->badge = 0;
    }
    LIST_EACH (const Dig, dig, room->digs) {
        int left = dig->turn - screen->play.view.game->state->turn;
        if (left <= 0 || (shown == DIGS_FORESEEN && !shows_all))
            continue;
        shown++;
        Cell *cell = sheet_at(sheet, dig->at);
        if (!cell->tint)
            cell->tint = INK_MARKED;
        /* Two inks by turns, or the numbers of a straight tunnel run together.
         */
        Ink ink = (dig->at.x + dig->at.y) % 2 ? INK_MARKED : INK_TITLE;
        if (left < 100 && is_bare(cell))
            sheet_sign(
                sheet, dig->at,
                (Glyph){{left < 10 ? L' ' : L'0' + left / 10, L'0' + left % 10},
                        ink_style(ink)},
                ink);
    }
}

static void add_dot(Sheet *sheet, Square at, Ink ink)
{
    if (is_bare(sheet_at(sheet, at)))
        picture_add_dot(sheet, at, ink);
}

/* Returns whether it has all been shown. */
static bool add_thinking(const RaidScreen *screen, Sheet *sheet)
{
    const PlannerEvents *all = &screen->thinking;
    double now = clock_seconds(),
           rate = int_max(THOUGHTS_A_SECOND, all->count / LONGEST_THINKING),
           due = (now - screen->thinking_since) * rate;
    int shown = canvas_has_motion() && due < all->count ? (int)due : all->count,
        first_robot = shown;

    if (shown == all->count)
        return true;
    while (first_robot && all->items[first_robot - 1].kind != PLANNER_STEP &&
           all->items[first_robot - 1].kind != PLANNER_WALL)
        first_robot--;
    for (int i = 0; i < first_robot; i++)
        if (all->items[i].kind == PLANNER_STEP)
            add_dot(sheet, all->items[i].at, how_ink(all->items[i].how));
    if (shown && all->items[shown - 1].kind == PLANNER_HAND)
        shown--;
    picture_add_robots(sheet,
                       &(PlannerEvents){all->items + first_robot,
                                        int_max(0, shown - first_robot), 0});
    canvas_redraw_at(now + 1.0 / THOUGHTS_A_SECOND);
    return false;
}

static bool has_imp_at(const RaidFloor *floor, int index, int turn)
{
    const Advance *advance = &floor->route.items[index];

    return advance->turn <= turn && index + 1 < floor->route.count &&
           advance[1].tunnel == advance->tunnel && advance[1].turn > turn;
}

static void add_keeper(const RaidScreen *screen, Sheet *sheet, bool shows_all)
{
    const RaidFloor *floor = raid_screen_floor(screen);
    int turn = screen->play.view.game->state->turn;

    for (int i = 0; i < floor->route.count; i++) {
        const Advance *advance = &floor->route.items[i];
        if (has_imp_at(floor, i, turn) && is_bare(sheet_at(sheet, advance->at)))
            sheet_mark(sheet, advance->at, "i*", "i*", INK_IMP);
        else if (shows_all && advance->turn > turn)
            add_dot(sheet, advance->at, INK_ROUTE);
    }
}

static void add_treasure(const RaidScreen *screen, Sheet *sheet)
{
    const RaidFloor *floor = raid_screen_floor(screen);
    const Haul *haul = &screen->raider->haul;

    for (int i = 0; i < floor->piles.count; i++) {
        Square at = floor->piles.items[i];
        if (haul->piles[i] != PILE_LYING || !is_bare(sheet_at(sheet, at)))
            continue;
        sheet_mark(sheet, at, "$", "$", INK_GOLD);
        if (raid_floor_arrival(floor, at))
            sheet_badge(sheet, at, L'!', INK_BAD);
    }
    if (!haul->has_prize && floor->vault.x >= 0 &&
        is_bare(sheet_at(sheet, floor->vault)))
        sheet_mark(sheet, floor->vault, "♦", "&", INK_PRIZE);
    for (int i = 0; i < STAIRS_OF_A_FLOOR && floor->depth < RAID_FLOORS; i++)
        sheet_badge(sheet, floor->stairs[i], L'1' + i, INK_TITLE);

    Cell *heart = sheet_at(sheet, floor->heart);
    if (elements[ink_element(heart->figure.ink)].steers) {
        heart->figure.ink = INK_PLAIN;
        heart->ground = INK_SLAB + SLAB_HEART;
        heart->owner = INK_OWNER;
    }
}

void raid_adorn(const void *context, Sheet *sheet)
{
    const RaidScreen *screen = context;
    const RaidFloor *floor = raid_screen_floor(screen);
    bool is_planning = raider_is_planning(screen->raider),
         shows_all = is_planning ||
                     has_relic(screen->raider->raid.purse.relics, RELIC_GLASS);

    EACH_SQUARE (at, sheet->width, sheet->height)
        if (sheet_at(sheet, at)->ground == element_ink(EL_WALL) &&
            !bitboard_has(&floor->rock, at))
            sheet_at(sheet, at)->ground = INK_SLAB + SLAB_EARTH;
    add_treasure(screen, sheet);
    bool has_thought = !is_planning || add_thinking(screen, sheet);
    add_digs(screen, sheet, shows_all && has_thought);
    add_keeper(screen, sheet, shows_all && has_thought);
    if (screen->is_placing_tool)
        sheet_at(sheet, screen->use.at)->has_cursor = true;
}

const char *raid_annotate(const void *context, Square at)
{
    const RaidScreen *screen = context;
    const RaidFloor *floor = raid_screen_floor(screen);

    for (int i = 0; i < floor->piles.count; i++)
        if (square_equal(floor->piles.items[i], at) &&
            screen->raider->haul.piles[i] == PILE_LYING)
            return raid_floor_arrival(floor, at)
                       ? "Gold, on the keeper's route: it goes to whoever is "
                         "first."
                       : "Gold: step on it to take it.";
    if (square_equal(at, floor->vault) && !screen->raider->haul.has_prize)
        return "The vault's prize: clear the floor, and step on it.";
    if (board_tile(game_board(screen->play.view.game), at)->terrain != EL_WALL)
        return NULL;
    return bitboard_has(&floor->rock, at)
               ? "This is rock, which the keeper must go round."
               : "This is earth, which the keeper can dig.";
}

static void tell_verdict(const LossCheck *check, Pen *pen)
{
    Outcome leaving = inquiry_is_pending(&check->inquiry)
                          ? OUTCOME_UNKNOWN
                          : check->inquiry.answer.outcome;

    if (inquiry_is_pending(&check->inquiry))
        pen_write(pen, INK_DIM, "The solver is looking...");
    else if (check->clearing == OUTCOME_SOLVED)
        pen_write(pen, INK_GOOD, "It can be cleared and left.");
    else if (leaving == OUTCOME_SOLVED)
        pen_write(
            pen, INK_WARNING,
            check->clearing == OUTCOME_IMPOSSIBLE
                ? "It can be left, but not cleared."
                : "It can be left; whether cleared, the solver cannot tell.");
    else
        pen_write(pen, INK_BAD,
                  leaving == OUTCOME_IMPOSSIBLE
                      ? "It cannot be left like this!"
                      : "The solver cannot tell whether it can be left.");
    pen_break(pen);
}

static void tell_gold(const RaidScreen *screen, Pen *pen)
{
    const RaidFloor *floor = raid_screen_floor(screen);
    const Haul *haul = &screen->raider->haul;
    int lost = haul->lost * GOLD_A_PILE;
    int next = 0;

    for (int i = 0; i < floor->piles.count; i++) {
        int arrival = raid_floor_arrival(floor, floor->piles.items[i]);
        if (haul->piles[i] == PILE_LYING && arrival &&
            (!next || arrival < next))
            next = arrival;
    }
    if (next) {
        pen_write(pen, INK_GOLD, "$! ");
        pen_printf(pen, INK_PLAIN, "is the keeper's in %d\n",
                   next - screen->raider->haul.turn);
    }
    if (lost && floor->depth < RAID_FLOORS)
        pen_printf(pen, INK_WARNING, "%d lost gold will buy monsters\n", lost);
}

static void tell_diggers(const RaidScreen *screen, Pen *pen)
{
    const RaidFloor *floor = raid_screen_floor(screen);
    bool has_imp = false, has_robots = false;

    for (int i = 0; i < floor->route.count; i++)
        if (has_imp_at(floor, i, screen->play.view.game->state->turn))
            has_imp = true;
    LIST_EACH (const PlannerEvent, event, screen->thinking)
        if (event->kind == PLANNER_ROBOT && event->how != HOW_DIRECT)
            has_robots = true;
    if (raider_is_planning(screen->raider) && has_robots) {
        pen_write(pen, how_ink(HOW_LEFT), "L");
        pen_write(pen, how_ink(HOW_RIGHT), "R ");
        pen_write(pen, INK_PLAIN, "robots, only scouts\n");
    } else if (has_imp) {
        pen_write(pen, INK_IMP, "i* ");
        pen_write(pen, INK_PLAIN, "imp, only a digger\n");
    }
}

void raid_describe(const void *context, Pen *pen)
{
    const RaidScreen *screen = context;
    const RaidFloor *floor = raid_screen_floor(screen);

    if (raider_is_planning(screen->raider)) {
        pen_write(pen, INK_PLAIN, floor->room->about ? floor->room->about : "");
        pen_break(pen);
        if (!screen->is_placing_tool)
            tell_verdict(&screen->raider->loss_check, pen);
        pen_gap(pen);
    }
    tell_diggers(screen, pen);
    legend_add_cell(pen, slab_cell(slab_new(SLAB_EARTH, 0)));
    pen_write(pen, INK_PLAIN, " earth, soft to dig\n");
    tell_gold(screen, pen);
    if (floor->vault.x >= 0) {
        pen_glyph(pen, glyph_new("♦", "&", INK_PRIZE));
        pen_printf(pen, INK_PLAIN, " %s%s\n", prizes[floor->self.prize].name,
                   screen->raider->haul.has_prize    ? ": yours"
                   : screen->raider->haul.is_cleared ? ": open"
                                                     : ", if you clear");
    }
    for (int i = 0; i < STAIRS_OF_A_FLOOR && floor->depth < RAID_FLOORS; i++) {
        pen_printf(pen, INK_TITLE, ">%d ", i + 1);
        pen_write(pen, INK_PLAIN,
                  floor_kinds[floor->below[i].kind].name + strlen("The "));
        if (floor->depth + 1 < RAID_FLOORS)
            pen_printf(pen, INK_DIM, ": %s",
                       prizes[floor->below[i].prize].word);
        pen_break(pen);
    }
}

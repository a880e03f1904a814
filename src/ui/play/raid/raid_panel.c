/* From the top: the bell, what is buried, the stairs, and the twist. Each keeps
 * its rows from turn to turn, so that the eye knows where to find it. */
#include "ui/play/raid/raid_panel.h"

#include "ui/play/raid/raid_board.h"
#include "ui/view/legend.h"
#include "words/explain.h"

static Cell monster_cell(Element kind)
{
    Cell cell = tile_cell((Tile){.terrain = EL_FLOOR});

    cell.figure.ink = element_ink(kind);
    return cell;
}

static void tell_wave(const RaidScreen *screen, Pen *pen, Bell bell)
{
    const RaidFloor *floor = raid_screen_floor(screen);
    const State *state = screen->play.view.game->state;
    int count = 0;

    pen_write(pen, INK_PLAIN, "lets out ");
    for (int i = 0; i < bell.count; i++) {
        Flood chamber = raid_floor_chamber(
            floor, floor->tunnels.items[bell.first + i].from);
        for (const Creature *monster = state_monsters(state);
             monster < state_creatures_end(state); monster++) {
            const ElementInfo *kind = &elements[monster->kind];
            if (kind->steers || kind->part_of ||
                !flood_reaches(&chamber, creature_square(monster)))
                continue;
            legend_add_cell(pen, monster_cell(monster->kind));
            count++;
        }
        flood_free(&chamber);
    }
    pen_write(pen, INK_PLAIN, count ? "\n" : "nobody\n");
}

static void tell_opening(const RaidScreen *screen, Pen *pen,
                         const BellMap *bell_map)
{
    const RaidFloor *floor = raid_screen_floor(screen);
    PocketSet opened =
        bell_map_opens(bell_map, state_beethro(screen->play.view.game->state));

    char *words = pockets_in_words(floor, opened);

    pen_write(pen, opened ? INK_GOOD : INK_PLAIN, "from here: ");
    /* Signs stand in where words would push the rows below about. */
    if (canvas_width(words) <= pen->box.width - pen->x)
        pen_write(pen, opened ? INK_GOOD : INK_DIM, words);
    else
        for (int i = 0; i < floor->pocket_count; i++)
            if (pocket_is_in(opened, i))
                legend_add_cell(pen, raid_mark_cell(floor->pockets[i].kind));
    free(words);
    pen_break(pen);
}

static void tell_bell(const RaidScreen *screen, Pen *pen)
{
    const BellMap *bell_map = raid_screen_bell_map(screen);
    int count = bell_count(raid_screen_floor(screen));

    if (!bell_map) {
        pen_write(pen, INK_DIM,
                  game_has_ended(screen->play.view.game) ? ""
                                                         : "No more bells.");
        pen->x = 0;
        pen->y += 3;
        return;
    }
    Ink ink = bell_map->turns_left == 1 ? INK_CHOSEN : INK_KEY;
    pen_write(pen, ink, canvas_pick("♪ ", "^ "));
    if (bell_map->bell.number < count)
        pen_printf(pen, ink, "Bell %d of %d ", bell_map->bell.number + 1,
                   count);
    else
        pen_write(pen, ink, "Bell again ");
    if (bell_map->turns_left == 1)
        pen_write(pen, ink, "next turn\n");
    else
        pen_printf(pen, ink, "in %d turns\n", bell_map->turns_left);
    tell_wave(screen, pen, bell_map->bell);
    tell_opening(screen, pen, bell_map);
}

/* The board has the steps. */
static void tell_deadly_moves(const RaidScreen *screen, Pen *pen)
{
    const Game *game = screen->play.view.game;
    unsigned deadly = game_has_ended(game) ? 0 : explain_danger(game);
    int top = pen->y;

    if (deadly)
        pen_write(pen, INK_BAD, "Deadly: ");
    for (Move move = MOVE_WAIT; move < MOVE_COUNT; move++)
        if (deadly >> move & 1)
            pen_printf(
                pen, INK_BAD, "%s, ",
                move == MOVE_WAIT
                    ? "wait"
                    : app_key(screen->play.screen.app, (Action)move).chars);
    if (deadly)
        pen_write(pen, INK_BAD, "! steps");
    pen_break(pen);
    pen->y = int_max(pen->y, top + 1);
}

/* Which bells can still open it, or when it will be his. */
static void tell_chances(const RaidScreen *screen, Pen *pen, int index)
{
    const Outlook *outlook = raid_screen_outlook(screen);
    const Pocket *pocket = &raid_screen_floor(screen)->pockets[index];
    const RaidFloor *floor = raid_screen_floor(screen);
    bool is_loot = pocket->kind <= POCKET_PRIZE;
    /* Loot is his with its bell's last dig. The rest he must walk to. */
    int turn = is_loot
                   ? pocket->opens_at
                   : raid_floor_turn_of_way(floor, floor->room->start, pocket);
    int left = turn - screen->play.view.game->state->turn;
    int chances = 0;

    if (pocket->opens_at && left > 0)
        pen_printf(pen, INK_GOOD, "%s in %d", is_loot ? "yours" : "open", left);
    else if (pocket->opens_at && pocket->kind == POCKET_PRIZE)
        pen_write(pen, INK_GOOD, "yours on leaving");
    else if (pocket->opens_at)
        pen_write(pen, INK_GOOD, is_loot ? "yours" : "open");
    for (int i = 0; i < outlook->count; i++) {
        if (!pocket_is_in(bell_map_chances(&outlook->bells[i]), index))
            continue;
        pen_printf(pen, i ? INK_PLAIN : INK_KEY, "%s%d",
                   chances ? "," : "bell ", outlook->bells[i].bell.number + 1);
        chances++;
    }
    if (pocket->kind == POCKET_STAIRS && outlook_is_last_chance(outlook, index))
        pen_write(pen, INK_WARNING, ": last chance");
    if (pocket->opens_at || chances)
        return;
    /* A new tunnel is new ground to stand on, so there may yet be a mark. */
    if (game_has_ended(screen->play.view.game))
        pen_write(pen, INK_DIM, "unopened");
    else
        pen_write(pen, INK_DIM, outlook->count ? "no mark now" : "missed");
}

static void tell_pocket(const RaidScreen *screen, Pen *pen, int index)
{
    const RaidFloor *floor = raid_screen_floor(screen);
    PocketKind kind = floor->pockets[index].kind;

    legend_add_cell(pen, kind == POCKET_BRAIN ? raid_mark_cell(kind)
                                              : raid_pocket_cell(kind));
    if (kind == POCKET_GOLD)
        pen_printf(pen, INK_PLAIN,
                   " %d gold: ", stay_gold_a_pile(raid_screen_stay(screen)));
    else if (kind == POCKET_PRIZE)
        pen_printf(pen, INK_PRIZE, " %s: ", prizes[floor->self.prize].name);
    else
        pen_write(pen, INK_PLAIN,
                  kind == POCKET_BRAIN ? " the brain: " : " the heart: ");
    tell_chances(screen, pen, index);
    pen_break(pen);
}

static void tell_pockets(const RaidScreen *screen, Pen *pen)
{
    const RaidFloor *floor = raid_screen_floor(screen);

    for (PocketKind kind = 0; kind < POCKET_KINDS; kind++)
        for (int i = 0; i < floor->pocket_count; i++)
            if (floor->pockets[i].kind == kind && kind != POCKET_STAIRS)
                tell_pocket(screen, pen, i);
}

/* The guardroom's tunnel is the way to them. */
static void tell_first_stairs(const RaidScreen *screen, Pen *pen)
{
    const RaidFloor *floor = raid_screen_floor(screen);
    Flood guardroom = raid_floor_chamber(floor, floor->stairs[0]);

    for (int number = 0; number < bell_count(floor); number++) {
        Bell bell = bell_numbered(floor, number);
        for (int i = 0; i < bell.count; i++) {
            if (!flood_reaches(&guardroom,
                               floor->tunnels.items[bell.first + i].from))
                continue;
            if (number < floor->rung)
                pen_write(pen, INK_GOOD, "up the guards' tunnel");
            else
                pen_printf(pen, INK_PLAIN, "after bell %d", number + 1);
        }
    }
    flood_free(&guardroom);
}

static void tell_stairs(const RaidScreen *screen, Pen *pen, int stairs)
{
    const RaidFloor *floor = raid_screen_floor(screen);
    const Pocket *buried = raid_floor_pocket(floor, POCKET_STAIRS);
    FloorOffer below = floor->below[stairs];

    if (floor->stairs[stairs].x < 0 || floor->depth == RAID_FLOORS)
        return;
    legend_add_cell(pen, raid_stairs_cell(stairs));
    pen_printf(pen, INK_PLAIN, " to %s",
               twists_name(below.twists, floor->depth + 1).chars);
    if (floor->depth + 1 < RAID_FLOORS)
        pen_printf(pen, INK_DIM, " (%s)", prizes[below.prize].name);
    pen_break(pen);
    if (!raid_floor_has_bells(floor))
        return;
    pen->x += 3;
    if (stairs && buried)
        tell_chances(screen, pen, (int)(buried - floor->pockets));
    else
        tell_first_stairs(screen, pen);
    pen_break(pen);
}

static void tell_signs(Pen *pen)
{
    legend_add_cell(pen, raid_mark_cell(POCKET_GOLD));
    legend_add_cell(pen, raid_mark_cell(POCKET_STAIRS));
    legend_add_cell(pen, raid_mark_cell(POCKET_PRIZE));
    pen_write(pen, INK_DIM, " be there at the bell\n");
    pen_glyph(pen,
              glyph_new(canvas_has_pictures() ? "──" : "•", "+", INK_ROUTE));
    pen_write(pen, INK_DIM, " its tunnel, from here\n");
    legend_add_cell(pen, raid_countdown_cell(3));
    pen_write(pen, INK_DIM, " is dug in 3 turns\n");
}

static void tell_twists(const RaidScreen *screen, Pen *pen)
{
    const RaidFloor *floor = raid_screen_floor(screen);

    for (Twist twist = 0; twist < TWIST_COUNT; twist++)
        if (has_twist(floor->self.twists, twist))
            pen_printf(pen, INK_WARNING, "%s\n", twist_rows[twist].note);
    if (floor->depth == RAID_FLOORS)
        pen_printf(pen, INK_WARNING,
                   "Clear the floor and leave, for %d gold.\n",
                   raid_pay_for_leaving(&screen->raider->raid));
    if (floor->depth == 1)
        tell_signs(pen);
}

static void tell_fixed_floor(const RaidScreen *screen, Pen *pen)
{
    const RaidFloor *floor = raid_screen_floor(screen);

    pen_write(pen, INK_PLAIN, floor->room->about ? floor->room->about : "");
    pen_gap(pen);
    if (!raid_floor_pocket(floor, POCKET_PRIZE))
        return;
    legend_add_cell(pen, raid_pocket_cell(POCKET_PRIZE));
    pen_printf(pen, INK_PRIZE, " %s%s\n", prizes[floor->self.prize].name,
               raid_screen_stay(screen)->haul.has_prize ? ": yours"
                                                        : ", if you clear");
}

void raid_describe(const void *context, Pen *pen)
{
    const RaidScreen *screen = context;
    bool has_bells = raid_floor_has_bells(raid_screen_floor(screen));

    if (has_bells) {
        tell_bell(screen, pen);
        tell_deadly_moves(screen, pen);
        tell_pockets(screen, pen);
    } else {
        tell_fixed_floor(screen, pen);
    }
    for (int stairs = 0; stairs < STAIRS_OF_A_FLOOR; stairs++)
        tell_stairs(screen, pen, stairs);
    if (has_bells)
        tell_twists(screen, pen);
}

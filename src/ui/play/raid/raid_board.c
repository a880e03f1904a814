/* A room's picture knows nothing of earth, pockets or bells, so they are put on
 * the sheet here. */
#include "ui/play/raid/raid_board.h"

#include "words/explain.h"

/* Of the lure map's inks. */
enum {
    ZONE_AMBER,
    ZONE_GREEN,
    ZONE_PURPLE,
    ZONE_RED,
    ZONE_TEAL,
    ZONE_OLIVE,
    ZONE_PINK
};

/* A picture's tints are thin, so they take brighter inks than glyphs do. */
static const struct {
    wchar_t unicode, ascii;
    int zone;
    Ink bright;
} marks[POCKET_KINDS] = {[POCKET_GOLD] = {L'$', L'$', ZONE_OLIVE, INK_GOLD},
                         [POCKET_PRIZE] = {L'♦', L'&', ZONE_TEAL, INK_PRIZE},
                         [POCKET_STAIRS] = {L'>', L'>', ZONE_GREEN, INK_GOOD},
                         [POCKET_BRAIN] = {L'*', L'*', ZONE_PINK, INK_PATH},
                         [POCKET_HEART] = {L'♥', L'*', ZONE_PINK, INK_PATH}};

static const Square only_square = {0, 0};

static wchar_t mark_letter(PocketKind kind)
{
    return canvas_has_unicode() ? marks[kind].unicode : marks[kind].ascii;
}

static Ink mark_ink(PocketKind kind)
{
    return canvas_has_pictures() ? marks[kind].bright
                                 : zone_ink(marks[kind].zone);
}

static bool is_bare(const Cell *cell)
{
    return !cell->figure.ink && !cell->sword.ink && !cell->sign_ink;
}

static void put_pocket(Sheet *sheet, Square at, PocketKind kind)
{
    Cell *cell = sheet_at(sheet, at);

    if (kind == POCKET_GOLD) {
        sheet_mark(sheet, at, "$", "$", INK_GOLD);
    } else if (kind == POCKET_PRIZE) {
        sheet_mark(sheet, at, "♦", "&", INK_PRIZE);
    } else if (kind == POCKET_HEART) {
        cell->figure.ink = INK_PLAIN;
        cell->ground = INK_SLAB + SLAB_HEART;
        cell->owner = INK_OWNER;
    }
}

/* Among glyphs the letter goes beside the floor's own, so that it is not only
 * colour that tells it from a pile. */
static void put_mark(Sheet *sheet, Square at, PocketKind kind, Ink ink)
{
    sheet_zone(sheet, at, mark_letter(kind), ink);
    if (canvas_has_pictures())
        return;
    sheet_at(sheet, at)->reading[0] = 0;
    sheet_badge(sheet, at, mark_letter(kind), INK_PLAIN);
}

static Cell floor_cell(void)
{
    return tile_cell((Tile){.terrain = EL_FLOOR});
}

Cell raid_pocket_cell(PocketKind kind)
{
    Cell cell = floor_cell();

    put_pocket(&(Sheet){.width = 1, .height = 1, .cells = &cell}, only_square,
               kind);
    return cell;
}

Cell raid_stairs_cell(int stairs)
{
    Cell cell = tile_cell((Tile){.terrain = EL_STAIRS});

    cell.badge = L'1' + stairs;
    return cell;
}

Cell raid_mark_cell(PocketKind kind)
{
    Cell cell = floor_cell();

    put_mark(&(Sheet){.width = 1, .height = 1, .cells = &cell}, only_square,
             kind, mark_ink(kind));
    return cell;
}

/* In a picture there is no fear of numbers running together. */
static void enlarge_countdown(Cell *cell)
{
    if (!canvas_has_pictures() || cell->badge_ink != INK_MARKED || !cell->badge)
        return;
    cell->sign = (Glyph){{cell->badge, L' '}, ink_style(INK_TITLE)};
    cell->sign_ink = INK_TITLE;
    cell->badge = 0;
}

Cell raid_countdown_cell(int turns)
{
    Cell cell = {.ground = INK_SLAB + SLAB_EARTH,
                 .tint = INK_MARKED,
                 .badge = L'0' + turns,
                 .badge_ink = INK_MARKED};

    enlarge_countdown(&cell);
    return cell;
}

static void add_ground(const RaidScreen *screen, Sheet *sheet)
{
    const RaidFloor *floor = raid_screen_floor(screen);

    EACH_SQUARE (at, sheet->width, sheet->height)
        if (sheet_at(sheet, at)->ground == element_ink(EL_WALL) &&
            !bitboard_has(&floor->rock, at))
            sheet_at(sheet, at)->ground = INK_SLAB + SLAB_EARTH;
    for (int i = 0; i < STAIRS_OF_A_FLOOR && floor->depth < RAID_FLOORS; i++)
        sheet_badge(sheet, floor->stairs[i], raid_stairs_cell(i).badge,
                    INK_PLAIN);
    LIST_EACH (const Dig, dig, floor->room->digs)
        enlarge_countdown(sheet_at(sheet, dig->at));
    if (floor->lure.x >= 0)
        sheet_mark(sheet, floor->lure, "><", "><", INK_TARGET);
}

/* Those that the bell would open are lit like the mark that he is on. */
static void add_pockets(const RaidScreen *screen, Sheet *sheet, PocketSet lit)
{
    const RaidFloor *floor = raid_screen_floor(screen);
    const Haul *haul = &raid_screen_stay(screen)->haul;

    for (int i = 0; i < floor->pocket_count; i++) {
        const Pocket *pocket = &floor->pockets[i];
        Cell *cell = sheet_at(sheet, pocket->at);
        bool is_there = !pocket_is_in(haul->taken | haul->lost, i);
        if (pocket->kind == POCKET_HEART
                ? elements[ink_element(cell->figure.ink)].steers
                : is_there && is_bare(cell))
            put_pocket(sheet, pocket->at, pocket->kind);
        if (pocket_is_in(lit, i))
            cell->tint = mark_ink(pocket->kind);
        if (!is_there || pocket->kind > POCKET_PRIZE)
            continue;
        if (pocket->opens_at)
            sheet_badge(sheet, pocket->at, canvas_has_unicode() ? L'✓' : L'+',
                        INK_GOOD);
        else if (pocket->lost_at)
            sheet_badge(sheet, pocket->at, L'!', INK_BAD);
    }
}

static bool is_beside_a_lurker(const State *state, Square at)
{
    for (const Creature *monster = state_monsters(state);
         monster < state_creatures_end(state); monster++)
        if (elements[monster->kind].lurks &&
            square_distance(creature_square(monster), at) == 1)
            return true;
    return false;
}

/* The two that matter most, and how many there are. */
static int list_kinds(const RaidFloor *floor, PocketSet opened,
                      PocketKind kinds[2])
{
    int count = 0;

    for (int kind = POCKET_KINDS - 1; kind >= 0; kind--)
        for (int left = pockets_of_kind(floor, opened, (PocketKind)kind);
             left && count < 2; left--)
            kinds[count++] = (PocketKind)kind;
    return count;
}

static void add_mark(const RaidScreen *screen, Sheet *sheet,
                     const BellMap *bell_map, Square at)
{
    const RaidFloor *floor = raid_screen_floor(screen);
    Cell *cell = sheet_at(sheet, at);
    PocketKind kinds[2];
    int count = list_kinds(floor, bell_map_opens(bell_map, at), kinds);

    if (!count || !bell_map_is_in_time(bell_map, at))
        return;
    bool is_later = bell_map->bell.number > floor->rung;
    Ink ink = mark_ink(kinds[0]);
    if (is_later)
        ink = zone_ink(ZONE_PURPLE);
    else if (is_beside_a_lurker(screen->play.view.game->state, at))
        ink = canvas_has_pictures() ? INK_BAD : zone_ink(ZONE_RED);
    if (cell->figure.ink || cell->sword.ink) {
        cell->tint = ink;
        sheet_badge(sheet, at, mark_letter(kinds[0]), INK_PLAIN);
    } else if (is_later || count > 1) {
        sheet_zone(sheet, at, mark_letter(kinds[0]), ink);
        sheet_badge(sheet, at,
                    is_later ? L'1' + bell_map->bell.number
                             : mark_letter(kinds[1]),
                    ink);
    } else {
        put_mark(sheet, at, kinds[0], ink);
    }
}

/* A picture has the whole way as a line, and glyphs a dot on each square that
 * would be dug. */
static void add_routes(const RaidScreen *screen, Sheet *sheet, Bell bell,
                       Square target)
{
    const RaidFloor *floor = raid_screen_floor(screen);
    Map map = raid_floor_map(floor);
    Digging digging = bell_plan(floor, &map, bell, target);

    if (digging.route.count)
        sheet_add_step(sheet, floor->tunnels.items[bell.first].from,
                       digging.route.items[0], INK_ROUTE);
    for (int i = 1; i < digging.route.count; i++)
        sheet_add_step(sheet, digging.route.items[i - 1],
                       digging.route.items[i], INK_ROUTE);
    LIST_EACH (const Dig, dig, digging.digs) {
        if (sheet_at(sheet, dig->at)->sign_ink)
            continue;
        sheet_track(sheet, dig->at, dig->at, INK_ROUTE);
        sheet_mark(sheet, dig->at, "•", "+", INK_ROUTE);
    }
    for (int i = 0; i < bell.count; i++)
        sheet_badge(sheet, floor->tunnels.items[bell.first + i].from,
                    canvas_has_unicode() ? L'♪' : L'^', INK_KEY);
    digging_free(&digging);
    free(map.slabs);
}

/* Returns what it would open. */
static PocketSet add_bell(const RaidScreen *screen, Sheet *sheet,
                          const BellMap *bell_map)
{
    const RoomView *view = &screen->play.view;
    Square target =
        view->cursor_use ? view->cursor : state_beethro(view->game->state);

    LIST_EACH (const Square, at, bell_map->walk.squares)
        add_mark(screen, sheet, bell_map, *at);
    if (!flood_reaches(&bell_map->walk, target))
        return 0;
    add_routes(screen, sheet, bell_map->bell, target);
    return bell_map_opens(bell_map, target);
}

/* A step that is blocked is only a wait, which his own square stands for. */
static void add_deadly_steps(const Game *game, Sheet *sheet)
{
    unsigned deadly = explain_danger(game);

    for (Direction way = DIR_N; way <= DIR_NONE; way++) {
        Square at = square_step(state_beethro(game->state), way);
        if (!(deadly >> way & 1) || !room_contains(game->room, at) ||
            (way != DIR_NONE &&
             (game_board(game)->blocked[cell_at(at)] & BLOCKS_BEETHRO ||
              state_creature_at(game->state, at) >= 0)))
            continue;
        /* A mark moves over, to make room. */
        Cell *cell = sheet_at(sheet, at);
        if (cell->tint && cell->badge && !cell->reading[0] &&
            !cell->figure.ink && !cell->sword.ink)
            sheet_zone(sheet, at, cell->badge, cell->tint);
        sheet_badge(sheet, at, L'!', INK_BAD);
        if (canvas_has_pictures())
            cell->highlight = INK_BAD;
    }
}

/* The game does not know of the digs that a tool would make or move. */
static void add_trial(const RaidScreen *screen, Sheet *sheet)
{
    const Game *game = screen->play.view.game;

    LIST_EACH (const Dig, dig, screen->trial.floor.room->digs)
        if (dig->turn != room_dig_turn(game->room, dig->at))
            sheet_mark(sheet, dig->at, "•", "+", INK_KEY);
    sheet_at(sheet, screen->trial.use.at)->has_cursor = true;
}

void raid_adorn(const void *context, Sheet *sheet)
{
    const RaidScreen *screen = context;
    const RoomView *view = &screen->play.view;
    const BellMap *bell_map = raid_screen_bell_map(screen);
    PocketSet lit = 0;

    add_ground(screen, sheet);
    /* Another overlay has its own use for the floor. */
    if (bell_map && !view->overlay)
        lit = add_bell(screen, sheet, bell_map);
    add_pockets(screen, sheet, lit);
    if (raid_screen_has_trial(screen))
        add_trial(screen, sheet);
    else if (!view->cursor_use && !view->is_placing &&
             !game_has_ended(view->game))
        add_deadly_steps(view->game, sheet);
}

/* Generate, check, try again. The keeper joins the chambers by wallhug; what it
 * digs becomes floor, and the rest wall. Then the cast moves in, and the floor
 * is kept if the solver can win it, and cannot by those moves without
 * steering. */
#include "search/plot.h"

#include "dig/generate.h"

#include "room/warnings.h"
#include "search/solve.h"

enum {
    MOST_PLOTS = 8,
    SAFE_DISTANCE = 5,
    SOLVER_STATES = 60000,
    PAR_STATES = 150000,
    FAILURES_OF_A_THEME = 64,
    SOLVER_BYTES = 256 << 20,
    LONGEST_ROUTE = 70
};

/* What gives a floor its character. */
typedef struct {
    const char *name;
    int from_depth;
    SlabKind liquid;
    int puddles;
    Element favourite;
    Element litter; /* on some squares of the passages */
} Character;

static const Character characters[] = {
    {"Warren", 1, SLAB_WATER, 1, EL_ROACH, EL_NONE},
    {"Quarry", 2, SLAB_WATER, 0, EL_ROACH, EL_CRUMBLY_WALL},
    {"Cisterns", 1, SLAB_WATER, 5, EL_ROACH, EL_NONE},
    {"Gallery", 2, SLAB_LAVA, 1, EL_EYE, EL_NONE},
    {"Chasms", 5, SLAB_LAVA, 5, EL_WRAITHWING, EL_NONE},
    {"Locks", 4, SLAB_WATER, 2, EL_EYE, EL_YELLOW_DOOR},
    {"Hatchery", 6, SLAB_WATER, 2, EL_QUEEN, EL_NONE},
    {"Barracks", 8, SLAB_LAVA, 2, EL_GOBLIN, EL_CRUMBLY_WALL},
};

typedef struct {
    const Character *character;
    LairKind lair; /* the first */
} Theme;

typedef struct {
    Floor floor;
    Rng *rng;
    int depth;
    const Character *character;
    LairKind lair;
    Plot plots[MOST_PLOTS];
    int plot_count;
    Text about;
    Region passages; /* dug, and outside every chamber */
} Site;

static Square chamber_middle(const Plot *plot)
{
    return (Square){plot->chamber.x + plot->chamber_size.x / 2,
                    plot->chamber.y + plot->chamber_size.y / 2};
}

static void lay_chamber(Site *site, Plot *plot)
{
    Rng *rng = site->rng;

    if (!plot->has_lair) {
        plot->chamber_size.x = rng_between(rng, 3, 6);
        plot->chamber_size.y = rng_between(rng, 3, 5);
        plot->chamber.x =
            plot->corner.x + rng_below(rng, PLOT_WIDTH - plot->chamber_size.x);
        plot->chamber.y =
            plot->corner.y + rng_below(rng, PLOT_HEIGHT - plot->chamber_size.y);
    }
    EACH_SQUARE (in, plot->chamber_size.x, plot->chamber_size.y) {
        Square at = {plot->chamber.x + in.x, plot->chamber.y + in.y};
        *map_slab(&site->floor.site->map, at) =
            slab_new(plot == site->plots ? SLAB_FLOOR : SLAB_PATH, 0);
        room_tile(site->floor.room, at)->terrain = EL_FLOOR;
    }
}

static void lay_plots(Site *site)
{
    int across = int_min(2 + site->depth / 4, 4),
        down = site->depth < 2 ? 1 : 2;
    int lairs = site->depth < FLOOR_FIRST_LAIR_DEPTH
                    ? 0
                    : int_min(1 + site->depth / 7, 3);
    Dungeon *dungeon = site->floor.site =
        dungeon_new(across * PLOT_WIDTH + 1, down * PLOT_HEIGHT + 2);
    Room *room = site->floor.room =
        room_new(dungeon->map.width, dungeon->map.height);

    EACH_SQUARE (at, room->width, room->height)
        room_tile(room, at)->terrain = EL_WALL;
    EACH_SQUARE (at, across, down) {
        int other = rng_below(site->rng, ++site->plot_count);
        site->plots[site->plot_count - 1] = site->plots[other];
        site->plots[other] =
            (Plot){.corner = {1 + at.x * PLOT_WIDTH, 1 + at.y * PLOT_HEIGHT}};
    }
    for (int i = 1; i <= lairs; i++) {
        LairKind kind = i == 1 ? site->lair : lair_pick(site->depth, site->rng);
        const char *rumour =
            lair_build(room, &dungeon->map, &site->plots[i],
                       site->plots[i].corner.y > 1, kind, site->rng);
        if (i == 1)
            text_add(&site->about, rumour);
    }
    for (int i = 0; i < site->plot_count; i++)
        lay_chamber(site, &site->plots[i]);
    room->start = chamber_middle(site->plots);
    *map_slab(&dungeon->map, room->start) = slab_new(SLAB_HEART, 0);
}

static void roughen(Site *site)
{
    Map *map = &site->floor.site->map;

    for (int i = 0; i < site->plot_count; i++) {
        Square from = generate_spot(map, site->rng, 2);
        generate_ridge(map, site->rng, SLAB_ROCK, from,
                       (Direction)(2 * rng_below(site->rng, 4)), 6);
    }
    for (int i = 0; i < site->character->puddles * site->plot_count / 4; i++) {
        Square middle = generate_spot(map, site->rng, 2);
        generate_blob(map, site->rng, site->character->liquid, middle,
                      rng_between(site->rng, 4, 12));
    }
    EACH_SQUARE (at, map->width, map->height)
        if (slab_is_liquid(*map_slab(map, at)))
            room_tile(site->floor.room, at)->terrain =
                map_slab(map, at)->kind == SLAB_WATER ? EL_WATER : EL_PIT;
}

static bool dig(Site *site, const Plot *from, const Plot *to)
{
    RouteSteps *steps = &site->floor.steps;
    int first = steps->count;
    Route route = route_simulate(
        &site->floor.site->map, planners[0], chamber_middle(from),
        (Errand){.flags = FLAG_DIG | FLAG_BRIDGE, .target = chamber_middle(to)},
        steps);

    for (int i = first; i < steps->count; i++) {
        Tile *tile = room_tile(site->floor.room, steps->items[i].at);
        if (tile->terrain != EL_FLOOR)
            LIST_PUSH(site->passages, steps->items[i].at);
        tile->terrain = EL_FLOOR;
    }
    return route.result == RESULT_REACHED && route.steps <= LONGEST_ROUTE;
}

/* Each chamber is dug to from the nearest before it, and one more route makes
 * a loop to run round. */
static bool dig_passages(Site *site)
{
    for (const Plot *plot = site->plots + 1;
         plot < site->plots + site->plot_count; plot++) {
        const Plot *nearest = site->plots;
        for (const Plot *other = site->plots; other < plot; other++)
            if (square_distance2(chamber_middle(other), chamber_middle(plot)) <
                square_distance2(chamber_middle(nearest), chamber_middle(plot)))
                nearest = other;
        if (!dig(site, nearest, plot))
            return false;
    }
    return site->plot_count < 4 ||
           dig(site, &site->plots[site->plot_count - 1], site->plots);
}

static bool is_buried(const Site *site, Square at)
{
    for (Direction way = DIR_N; way <= DIR_NONE; way++) {
        Square next = square_step(at, way);
        if (!room_contains(site->floor.room, next) ||
            room_tile(site->floor.room, next)->terrain != EL_WALL)
            return false;
    }
    return map_slab(&site->floor.site->map, at)->kind == SLAB_EARTH;
}

/* In an alcove behind a green door, so that nobody leaves too soon. */
static bool add_stairs(Site *site)
{
    Room *room = site->floor.room;
    Square door = NOWHERE, stairs = room->start;

    EACH_SQUARE (at, room->width, room->height) {
        for (Direction way = DIR_N; way < DIR_NONE && is_buried(site, at);
             way += 2) {
            Square beside = square_step(at, way),
                   beyond = square_step(beside, way);
            if (room_contains(room, beyond) &&
                room_tile(room, beyond)->terrain == EL_FLOOR &&
                square_distance2(at, room->start) >
                    square_distance2(stairs, room->start)) {
                stairs = at;
                door = beside;
            }
        }
    }
    if (door.x < 0)
        return false;
    room_tile(room, stairs)->terrain = EL_STAIRS;
    room_tile(room, door)->terrain = EL_GREEN_DOOR;
    return true;
}

/* A free square of a chamber, or NOWHERE. */
static Square find_lodging(Site *site, const Plot *plot, int from_start)
{
    const Room *room = site->floor.room;

    for (int tries = 0; tries < 20; tries++) {
        int x = rng_below(site->rng, plot->chamber_size.x),
            y = rng_below(site->rng, plot->chamber_size.y);
        Square at = {plot->chamber.x + x, plot->chamber.y + y};
        if (!room_tile(room, at)->item && room_monster_at(room, at) < 0 &&
            square_distance(at, room->start) >= from_start)
            return at;
    }
    return NOWHERE;
}

static void add_litter(Site *site)
{
    Room *room = site->floor.room;
    Element litter = site->character->litter;

    for (int i = 0; litter && site->passages.count &&
                    i < (litter == EL_YELLOW_DOOR ? 2 : site->plot_count);
         i++) {
        Square at =
            site->passages.items[rng_below(site->rng, site->passages.count)];
        Square orb = litter == EL_YELLOW_DOOR
                         ? find_lodging(site, &site->plots[i], 2)
                         : NOWHERE;
        if (litter == EL_YELLOW_DOOR && orb.x < 0)
            continue;
        room_tile(room, at)->terrain = litter;
        if (orb.x >= 0) {
            room_tile(room, orb)->item = EL_ORB;
            LIST_PUSH(room->wires, (Wire){orb, VERB_OPEN, at});
        }
    }
}

static void lodge(Site *site, const Plot *plot, Element kind)
{
    Square at = find_lodging(site, plot, SAFE_DISTANCE);
    Direction facing =
        kind == EL_EYE ? (Direction)rng_below(site->rng, 8) : DIR_S;

    if (at.x >= 0)
        room_add_monster(site->floor.room, at, kind, facing);
}

static int by_reading_order(const void *a, const void *b)
{
    return ((const Monster *)a)->cell - ((const Monster *)b)->cell;
}

static void add_cast(Site *site, int count)
{
    Room *room = site->floor.room;
    Element favourite = site->character->favourite;
    int favourites = favourite == EL_QUEEN || favourite == EL_GOBLIN
                         ? 1 + site->depth / 12
                         : count / 2;

    if (site->plots[1].has_lair)
        lodge(site, &site->plots[1], EL_BRAIN);
    for (int i = 0; i < count; i++) {
        const Plot *plot =
            &site->plots[rng_between(site->rng, 1, site->plot_count - 1)];
        lodge(site, plot,
              i < int_min(favourites, 3 + 9 * (favourite == EL_EYE)) ? favourite
              : site->depth > 4 && rng_percent(site->rng, 20)        ? EL_EYE
                                                              : EL_ROACH);
    }
    if (room->monsters.count)
        qsort(room->monsters.items, room->monsters.count, sizeof(Monster),
              by_reading_order);
}

static bool is_cancelled(void *context)
{
    return *(const atomic_bool **)context && **(const atomic_bool **)context;
}

static bool is_well_made(const Room *room)
{
    Faults faults = {0};

    room_find_warnings(room, &faults);
    bool clean = !faults.count;
    faults_free(&faults);
    return clean && room->monsters.count;
}

/* Keeps the solution that it finds, if that is the shortest so far. */
static void seek_solution(Room *room, Want want, uint64_t states,
                          const atomic_bool *cancel)
{
    Workspace *workspace = workspace_new(room);
    State *start = turn_replay(room, room->rule, NULL, workspace);
    char *moves = solve(&(Problem){room, start, GOAL_EXIT}, want,
                        (Budget){states, SOLVER_BYTES, is_cancelled, &cancel})
                      .moves;

    if (moves && (!room->solution || strlen(moves) < strlen(room->solution)))
        string_replace(&room->solution, moves);
    else
        free(moves);
    free(start);
    workspace_free(workspace);
}

static bool solution_needs_steering(Room *room)
{
    room->unsteered = true;
    bool needs = turn_moves_to_finish(room, room->rule, room->solution) < 0;
    room->unsteered = false;
    return needs;
}

/* Only a floor that is quickly won is worth the search for a fair par. */
static bool prove(Room *room, bool steered, const atomic_bool *cancel)
{
    seek_solution(room, WANT_HUNT, SOLVER_STATES, cancel);
    if (!room->solution || (steered && !solution_needs_steering(room)))
        return false;
    seek_solution(room, WANT_SHORT, PAR_STATES, cancel);
    return !steered || solution_needs_steering(room);
}

static bool build(Site *site, int failures, const atomic_bool *cancel)
{
    bool steered = site->depth >= FLOOR_FIRST_LAIR_DEPTH;

    lay_plots(site);
    roughen(site);
    if (!dig_passages(site) || !add_stairs(site))
        return false;
    add_litter(site);
    /* The cast thins if floor after floor proves too hard, so one always
     * comes. */
    add_cast(site, int_max(2, int_min(2 + site->depth, 24) - failures / 16));
    return is_well_made(site->floor.room) &&
           (!steered || lair_needs_steering(site->floor.room)) &&
           prove(site->floor.room, steered, cancel);
}

/* Each floor of a run differs in both from the two before it. Every depth has
 * enough of each for that. */
static Theme pick_theme(uint64_t seed, int depth)
{

    Rng rng = {rng_mix(~seed)};
    Theme theme = {0}, last = {NULL, LAIR_KINDS}, before = last;

    for (int level = 1; level <= depth; level++) {
        do
            theme.character =
                &characters[rng_below(&rng, COUNT_OF(characters))];
        while (theme.character->from_depth > level ||
               theme.character == last.character ||
               theme.character == before.character);
        do
            theme.lair = lair_pick(level, &rng);
        while (theme.lair == last.lair || theme.lair == before.lair);
        before = last;
        last = theme;
    }
    return theme;
}

Floor floor_generate(uint64_t seed, int depth, const atomic_bool *cancel)
{
    Rng rng = {rng_mix(seed) + (uint64_t)depth * 0x51ed270b9f3U};
    Theme theme = pick_theme(seed, depth);
    const Character *character = theme.character;

    for (int failures = 0; !is_cancelled(&cancel); failures++) {
        Site site = {.rng = &rng,
                     .depth = depth,
                     .character = character,
                     .lair = failures < FAILURES_OF_A_THEME
                                 ? theme.lair
                                 : lair_pick(depth, &rng)};
        bool built = build(&site, failures, cancel) && !is_cancelled(&cancel);
        free(site.passages.items);
        text_separate(&site.about, " ");
        text_add(&site.about, "Kill everything, then take the stairs.");
        site.floor.room->about = text_take(&site.about);
        site.floor.room->name =
            xformat("Depth %d: The %s", depth, character->name);
        site.floor.room->author =
            xformat("Delve, seed %llu", (unsigned long long)seed);
        if (built)
            return site.floor;
        floor_free(&site.floor);
    }
    return (Floor){0};
}

void floor_free(Floor *floor)
{
    room_free(floor->room);
    dungeon_free(floor->site);
    free(floor->steps.items);
    *floor = (Floor){0};
}

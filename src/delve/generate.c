/* Generate, check, try again. A floor is dug and furnished, and is kept if the
 * solver can win it, and cannot by those moves without steering. */
#include "delve/generate.h"

#include "delve/portfolio.h"
#include "delve/site.h"
#include "room/warnings.h"
#include "search/solve.h"

enum {
    SOLVER_STATES = 60000,
    PAR_STATES = 150000,
    FAILURES_OF_A_THEME = 64,
    SOLVER_BYTES = 256 << 20
};

static const FloorStyle styles[] = {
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
    const FloorStyle *style;
    LairKind lair; /* the first */
} Theme;

static bool is_well_made(const Room *room)
{
    Diagnostics faults = {0};

    room_find_warnings(
        room, WARN_PLACEMENT | WARN_WIRING | WARN_BRAINS | WARN_TURN_ZERO,
        &faults);
    bool clean = !faults.count;
    diagnostics_free(&faults);
    return clean && room->creatures.count;
}

/* Keeps the solution that it finds, if that is the shortest so far. */
static void seek_solution(Room *room, SolveMode mode, uint64_t states,
                          const atomic_bool *cancel)
{
    Setup setup = setup_alone(room);
    Problem problem = problem_new(room, &setup, NO_MOVES);
    Moves moves =
        solve(&problem, delve_portfolio, mode,
              (Budget){states, SOLVER_BYTES, budget_is_cancelled, &cancel})
            .moves;

    if (moves.count &&
        (!room->solution.count || moves.count < room->solution.count))
        moves_replace(&room->solution, moves);
    else
        free(moves.items);
    problem_free(&problem);
}

static bool solution_needs_steering(const Room *room)
{
    Setup setup = setup_alone(room);

    setup.unsteered = true;
    return turn_moves_to_finish(room, &setup, NULL, room->solution) < 0;
}

/* Only a floor that is quickly won is worth the search for a fair par. */
static bool prove(Room *room, bool steered, const atomic_bool *cancel)
{
    seek_solution(room, SOLVE_UNPROVED, SOLVER_STATES, cancel);
    if (!room->solution.count || (steered && !solution_needs_steering(room)))
        return false;
    seek_solution(room, SOLVE_SHORT, PAR_STATES, cancel);
    return !steered || solution_needs_steering(room);
}

static bool build(Site *site, int failures, const atomic_bool *cancel)
{
    bool steered = site->depth >= FLOOR_FIRST_LAIR_DEPTH;

    if (!site_dig(site))
        return false;
    /* The cast thins if floor after floor proves too hard, so one always
     * comes. */
    site_populate(site,
                  int_max(2, int_min(2 + site->depth, 24) - failures / 16));
    return is_well_made(site->floor.room) &&
           (!steered || lair_needs_steering(site->floor.room)) &&
           prove(site->floor.room, steered, cancel);
}

/* Each floor of a run differs in both from the two before it. Every depth has
 * enough of each for that. */
static Theme pick_theme(uint64_t seed, int depth)
{
    Rng rng = {rng_mix(~seed)};
    Theme theme = {styles, LAIR_CANAL};
    Theme last = {NULL, LAIR_KINDS};
    Theme before = last;

    for (int level = 1; level <= depth; level++) {
        do
            theme.style = &styles[rng_below(&rng, COUNT_OF(styles))];
        while (theme.style->from_depth > level || theme.style == last.style ||
               theme.style == before.style);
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
    const FloorStyle *style = theme.style;

    for (int failures = 0; !budget_is_cancelled(&cancel); failures++) {
        Site site = {.rng = &rng,
                     .depth = depth,
                     .style = style,
                     .lair = failures < FAILURES_OF_A_THEME
                                 ? theme.lair
                                 : lair_pick(depth, &rng)};
        bool built =
            build(&site, failures, cancel) && !budget_is_cancelled(&cancel);
        free(site.passages.items);
        text_separate(&site.about, " ");
        text_add(&site.about, "Kill everything, then take the stairs.");
        site.floor.room->about = text_take(&site.about);
        site.floor.room->name = xformat("Depth %d: The %s", depth, style->name);
        site.floor.room->author =
            xformat("Delve, seed %llu", (unsigned long long)seed);
        if (built)
            return site.floor;
        floor_free(&site.floor);
    }
    return (Floor){0};
}

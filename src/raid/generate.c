/* Draw, solve, try again. A bot plays to the last bell, and the solver does the
 * rest. */
#include "raid/generate.h"

#include "raid/bot.h"
#include "raid/chambers.h"
#include "raid/hall.h"
#include "raid/keepers.h"
#include "raid/pockets.h"
#include "raid/populate.h"
#include "search/solve.h"

enum {
    SOLVER_STATES = 40000,
    SOLVER_BYTES = 64 << 20,
    WHIM_A_TRY = 30,
    MOST_BELLS_HEARD = 8,
    BURIALS_A_LENIENCY = 200,
    DRAWINGS_A_HALL = 40, /* since a hall with a stream is dear */
    DRAWINGS_A_SHAPE = 5000,
    FAILED_HALLS_A_SHAPE = 300,
    HOPELESS_DRAWINGS = 20000, /* after which the usual planner stands in */
    TURNS_OF_A_RELIC = 2
};

/* How hard a solution is looked for. */
typedef struct {
    int tries;
    int longest_wait;
    int zeal; /* what each further try adds to the worth of the prize */
} Effort;

/* A new floor can be drawn again, but the player would miss a relic. */
static const Effort for_a_new_floor = {3, 6, 0},
                    for_a_relic = {8, MOST_MOVES, 100};

static bool waits_too_long(const Stay *stay, int longest)
{
    int waits = 0;

    LIST_EACH (const Move, move, stay->log.moves) {
        waits = *move == MOVE_WAIT ? waits + 1 : 0;
        if (waits > longest)
            return true;
    }
    return false;
}

/* Returns whether it is alive, and has dug to the prize or the heart. */
static bool hear_the_bells(Stay *stay, const Taste *taste, int longest_wait,
                           Rng *rng, const atomic_bool *cancel)
{
    const RaidFloor *floor = &stay->floor;

    while (bell_next(floor).turn && floor->rung < MOST_BELLS_HEARD &&
           !state_is_over(stay->state) && !budget_is_cancelled(&cancel))
        stay_play(stay, bot_await_bell(stay, taste, rng));

    const Pocket *aim = raid_floor_pocket(
        floor, floor->depth == RAID_FLOORS ? POCKET_HEART : POCKET_PRIZE);
    return !bell_next(floor).turn && aim->opens_at && !stay->had_stand_in &&
           !waits_too_long(stay, longest_wait);
}

static bool finish(Stay *stay, int longest_wait, const atomic_bool *cancel)
{
    Setup setup = stay->workspace->setup;

    setup.goal = GOAL_EXIT;
    Problem problem = problem_new(stay->floor.room, &setup, stay->log.moves);
    Moves rest = solve(&problem, tuned_portfolio, SOLVE_UNPROVED,
                       (Budget){SOLVER_STATES, SOLVER_BYTES,
                                budget_is_cancelled, &cancel})
                     .moves;

    problem_free(&problem);
    LIST_EACH (const Move, move, rest)
        stay_play(stay, *move);
    free(rest.items);
    return stay->state->status == STATUS_WON &&
           !waits_too_long(stay, longest_wait) &&
           (stay->haul.has_prize || stay->floor.depth == RAID_FLOORS);
}

/* Replaces the solution if it finds one, and returns whether it did. */
static bool seek_solution(RaidFloor *floor, Effort effort, Rng *rng,
                          const atomic_bool *cancel)
{
    bool is_solved = false;

    for (int tries = 0; tries < effort.tries && !is_solved; tries++) {
        Stay stay = stay_new(raid_floor_clone(floor), 0);
        Taste taste = usual_taste;
        taste.whim = tries * WHIM_A_TRY;
        taste.worth[POCKET_PRIZE] += tries * effort.zeal;
        is_solved =
            hear_the_bells(&stay, &taste, effort.longest_wait, rng, cancel) &&
            finish(&stay, effort.longest_wait, cancel);
        if (is_solved)
            moves_replace(&floor->room->solution, moves_clone(stay.log.moves));
        stay_free(&stay);
    }
    return is_solved;
}

static void describe(RaidFloor *floor, FloorOrder order)
{
    Room *room = floor->room;

    floor->self = order.offer;
    for (int stairs = 0; stairs < STAIRS_OF_A_FLOOR; stairs++)
        floor->below[stairs] = floor_order_below(order, stairs).offer;
    room->goal = order.depth == RAID_FLOORS ? GOAL_EXIT : GOAL_ESCAPE;
    room->name = xformat("Floor %d: %s", order.depth,
                         twists_name(order.offer.twists, order.depth).chars);
    bells_space_out(floor, -keeper_rules(&order.keeper)->haste);
}

/* The search for one floor. */
typedef struct {
    FloorOrder order;
    Rng rng;
    int side_barracks;
    int drawings, failed_halls, failed_burials;
    const atomic_bool *cancel;
} Draft;

/* It has no room if any step fails. */
static RaidFloor draw_round(Draft *draft, const Site *hall)
{
    Site site = site_clone(hall);
    Burial burial = BURIAL_BAD_ROUTES;
    RaidFloor floor = {0};

    draft->drawings++;
    if (chambers_draw(&site))
        burial = pockets_bury(&site, draft->side_barracks,
                              draft->failed_burials / BURIALS_A_LENIENCY);
    if (burial == BURIAL_NO_PLACE)
        draft->failed_burials++;
    if (burial == BURIAL_DONE && populate(&site)) {
        describe(&site.floor, draft->order);
        if (seek_solution(&site.floor, for_a_new_floor, &draft->rng,
                          draft->cancel))
            floor = raid_floor_clone(&site.floor);
    }
    site_free(&site);
    return floor;
}

RaidFloor raid_floor_generate(FloorOrder order, const atomic_bool *cancel)
{
    uint64_t place =
        (uint64_t)order.depth + (uint64_t)RAID_FLOORS * order.offer.twists;
    Draft draft = {
        order, {rng_mix(rng_mix(order.seed) + place)}, .cancel = cancel};
    Recipe recipe = recipe_for(order.depth, order.offer.twists);
    int first_shape = rng_below(&draft.rng, SHAPE_COUNT);
    RaidFloor floor = {0};

    /* The very first bell is for gold alone, and no gate opens by a first. */
    draft.side_barracks =
        order.depth == 1 || has_twist(order.offer.twists, TWIST_GATE)
            ? 1
            : rng_below(&draft.rng, 2);
    for (; !floor.room && !budget_is_cancelled(&cancel); draft.drawings++) {
        Site hall = site_new(
            &recipe,
            draft.drawings < HOPELESS_DRAWINGS ? order.keeper : raid_ladder(0),
            &draft.rng);
        /* Some twists do not fit some shapes. */
        int shape = first_shape + draft.drawings / DRAWINGS_A_SHAPE +
                    draft.failed_halls / FAILED_HALLS_A_SHAPE;
        bool has_hall = hall_draw(&hall, (HallShape)(shape % SHAPE_COUNT));
        if (!has_hall)
            draft.failed_halls++;
        for (int i = 0; has_hall && i < DRAWINGS_A_HALL && !floor.room; i++)
            floor = draw_round(&draft, &hall);
        site_free(&hall);
    }
    return floor;
}

/* Of the sealed room that has this square. */
static void thin_wave(RaidFloor *floor, Square within)
{
    Flood chamber = raid_floor_chamber(floor, within);
    Creatures *creatures = &floor->room->creatures;
    int last = -1, count = 0;

    for (int i = 0; i < creatures->count; i++) {
        Element kind = creatures->items[i].kind;
        if ((kind == EL_ROACH || kind == EL_GOBLIN || kind == EL_WRAITHWING) &&
            flood_reaches(&chamber, creature_square(&creatures->items[i]))) {
            last = i;
            count++;
        }
    }
    if (count > 1)
        LIST_REMOVE(*creatures, last);
    flood_free(&chamber);
}

int relics_delay(Relics owned)
{
    return (has_relic(owned, RELIC_HOURGLASS) ? TURNS_OF_A_RELIC : 0) -
           (has_relic(owned, RELIC_GREED) ? TURNS_OF_A_RELIC : 0);
}

void raid_floor_fit(RaidFloor *floor, Relics owned, const atomic_bool *cancel)
{
    if (!relics_delay(owned) && !has_relic(owned, RELIC_EMBARGO))
        return;
    RaidFloor trial = raid_floor_clone(floor);
    const Pocket *heart = raid_floor_pocket(&trial, POCKET_HEART);
    Rng rng = {room_fingerprint(floor->room)};

    bells_space_out(&trial, relics_delay(owned));
    if (has_relic(owned, RELIC_EMBARGO)) {
        LIST_EACH (const Tunnel, tunnel, trial.tunnels)
            thin_wave(&trial, tunnel->from);
        if (heart)
            thin_wave(&trial, heart->at);
    }
    if (seek_solution(&trial, for_a_relic, &rng, cancel)) {
        raid_floor_free(floor);
        *floor = trial;
        return;
    }
    floor->shaken = owned & (1U << RELIC_HOURGLASS | 1U << RELIC_GREED |
                             1U << RELIC_EMBARGO);
    raid_floor_free(&trial);
}

RaidFloor raid_floor_as_solved(const RaidFloor *floor)
{
    Stay stay = stay_new(raid_floor_clone(floor), 0);

    stay_redo(&stay, &(StayLog){.moves = floor->room->solution});
    RaidFloor solved = raid_floor_clone(&stay.floor);
    Square last = floor->tunnels.items[floor->tunnels.count - 1].from;
    for (int i = bell_count(floor); i < stay.log.ringings.count; i++) {
        const Ringing *again = &stay.log.ringings.items[i];
        LIST_PUSH(solved.tunnels, (Tunnel){again->turn, last, again->target});
    }
    stay_free(&stay);
    return solved;
}

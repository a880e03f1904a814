/* Plays raids' floors with bots that want different things, each a control for
 * the others, and prints what shows whether the floors are good.
 *
 *     raids [SEEDS [FIRST-FLOOR LAST-FLOOR]]
 */
#include "raid/bot.h"
#include "raid/keepers.h"
#include "raid/raid.h"
#include "room/settle.h"

#include <stdio.h>
#include <time.h>

enum {
    ACTS = 4, /* the heart is the last */
    FLOORS_AN_ACT = 4,
    PATIENCE = 150, /* turns, after which a bot is stuck */
    RESTLESS = 55,
    RESIGNED = 100,
    EARLY = 32,
    NEAR = 3,
    CROWD = 3,
    LURKER_TURNS = 3
};

typedef enum {
    STAYER,
    HASTY,
    BOLTER,
    PRIZER,
    TEMPTED,
    HERDER,
    BLIND,
    PLAYERS
} Player;

static const struct {
    const char *name;
    Taste taste;
} players[PLAYERS] = {{"stayer", {3, {50, 100, 0, 200, 200}, 0, 0, 0}},
                      {"one move ahead", {1, {50, 100, 0, 200, 200}, 0, 0, 0}},
                      {"bolter", {3, {50, 0, 200, 0, 200}, 0, 0, 0}},
                      {"prize bot", {3, {50, 200, 200, 0, 200}, 0, 0, 0}},
                      {"tempted bot", {3, {50, 200, 200, 0, 200}, 0, 0, 0}},
                      {"herder", {3, {50, 100, 0, 200, 200}, 200, 0, 0}},
                      {"blind bot", {3, {0}, 0, 0, 0}}};

/* Sums over floors. Gold, prizes, loot and crushes are of those left alive. */
typedef struct {
    int floors, left, dead, gold, loot, crushed, prizes, early_prizes;
    int choices,
        fatal_choices; /* with the prize won and the second stairs open */
    int last_turns, turns, idle, crowded, odd, menaced;
} Tally;

typedef struct {
    Tally acts[ACTS][PLAYERS], twists[TWIST_COUNT][PLAYERS];
    int made, solved, need_steering;
    double seconds, slowest;
    FloorOrder hardest; /* to make */
} Figures;

static bool is_owed_pay(const Stay *stay, Player player)
{
    for (int i = 0; i < stay->floor.pocket_count; i++) {
        const Pocket *pocket = &stay->floor.pockets[i];
        if (pocket->opens_at > stay->state->turn &&
            (player != PRIZER || pocket->kind == POCKET_PRIZE))
            return true;
    }
    return false;
}

/* What must die before it leaves: the brain or, at the heart, everything. */
static void add_quarry(const Stay *stay, Squares *goals)
{
    for (const Creature *monster = state_monsters(stay->state);
         monster < state_creatures_end(stay->state); monster++)
        if (elements[monster->kind].steers || stay->floor.depth == RAID_FLOORS)
            LIST_PUSH(*goals, creature_square(monster));
}

static bool second_stairs_are_open(const Stay *stay)
{
    const Pocket *stairs = raid_floor_pocket(&stay->floor, POCKET_STAIRS);

    return stairs && stairs->opens_at;
}

/* Or, while it waits, the squares beside the second. */
static void add_stairs(const Stay *stay, bool waits, Squares *goals)
{
    const Square *stairs = stay->floor.stairs;

    if (!waits)
        LIST_PUSH(*goals, stairs[0]);
    if (!second_stairs_are_open(stay))
        return;
    if (!waits)
        LIST_PUSH(*goals, stairs[1]);
    for (Direction way = DIR_N; waits && way < DIR_NONE; way++)
        if (room_dig_turn(stay->floor.room, square_step(stairs[1], way)))
            LIST_PUSH(*goals, square_step(stairs[1], way));
}

static bool has_way_out(const Stay *stay)
{
    return second_stairs_are_open(stay) ||
           (has_twist(stay->floor.self.twists, TWIST_GUARDS) &&
            stay->floor.rung);
}

static Move choose(const Stay *stay, Player player, Rng *rng)
{
    if (player == TEMPTED)
        player = stay->haul.has_prize ? STAYER : PRIZER;

    Taste taste = players[player].taste;
    bool hurries = player == BOLTER || player == PRIZER;
    bool waits = player != BOLTER && is_owed_pay(stay, player);
    Squares goals = {0};

    if (bell_next(&stay->floor).turn &&
        !(player == BOLTER && has_way_out(stay)))
        return bot_await_bell(stay, &taste, rng);
    /* One that has been at it for long is shaken out of its rut. */
    if (stay->state->turn > RESTLESS) {
        taste.daring = int_min(100, 4 * (stay->state->turn - RESTLESS));
        taste.whim = taste.daring / 4;
    }
    if (!waits)
        taste.crush = 0;
    /* A goblin can keep it from the brain for ever. */
    if (stay->state->turn > RESIGNED && stay->floor.depth < RAID_FLOORS)
        hurries = true;
    if (!waits && !hurries)
        add_quarry(stay, &goals);
    if (!goals.count && (hurries || !waits))
        add_stairs(stay, waits, &goals);
    Move move = bot_make_for(stay, &taste, goals, rng);
    free(goals.items);
    return move;
}

static bool lurker_makes_a_move_fatal(const Stay *stay)
{
    State *state = workspace_new_state(stay->workspace);
    Events events = {0};
    bool is_fatal = false;

    for (Move move = 0; move < MOVE_COUNT; move++) {
        state_copy(state, stay->state);
        turn_play(stay->workspace, state, move, &events);
    }
    LIST_EACH (const Event, event, events)
        if (event->kind == EVENT_DEATH && elements[event->who].lurks)
            is_fatal = true;
    free(events.items);
    free(state);
    return is_fatal;
}

static void watch_turn(const Stay *stay, Player player, Tally *tally)
{
    Square beethro = state_beethro(stay->state);
    int moving = 0, walkers = 0;

    for (const Creature *monster = state_monsters(stay->state);
         monster < state_creatures_end(stay->state); monster++) {
        const ElementInfo *kind = &elements[monster->kind];
        if (kind->harmless || kind->part_of ||
            square_distance(creature_square(monster), beethro) > NEAR)
            continue;
        moving++;
        if (!kind->lurks)
            walkers++;
    }
    tally->turns++;
    if (!moving)
        tally->idle++;
    if (walkers >= CROWD)
        tally->crowded++;
    if (player != STAYER)
        return;
    if (lurker_makes_a_move_fatal(stay))
        tally->menaced++;
    if (settle_depends_on_rule(stay->workspace, stay->state, beethro))
        tally->odd++;
}

static Tally play(const RaidFloor *floor, Player player)
{
    Stay stay = stay_new(raid_floor_clone(floor), 0);
    const Haul *haul = &stay.haul;
    Tally tally = {.floors = 1};
    Rng rng = {1};

    while (!state_is_over(stay.state) && stay.state->turn < PATIENCE) {
        watch_turn(&stay, player, &tally);
        stay_play(&stay, choose(&stay, player, &rng));
    }
    tally.menaced = tally.menaced >= LURKER_TURNS ? 1 : 0;
    tally.dead = haul->killer ? 1 : 0;
    if (haul->has_prize && second_stairs_are_open(&stay)) {
        tally.choices = 1;
        tally.fatal_choices = tally.dead;
    }
    if (state_finishes(stay.state, floor->room->goal)) {
        tally.left = 1;
        tally.gold = haul->gold;
        tally.crushed = haul->crushed;
        tally.prizes = haul->has_prize ? 1 : 0;
        tally.early_prizes = stay.state->turn <= EARLY ? tally.prizes : 0;
        tally.loot =
            pockets_of_kind(floor, haul->taken, POCKET_GOLD) + tally.prizes;
        tally.last_turns = stay.state->turn;
    }
    stay_free(&stay);
    return tally;
}

static void add_tally(Tally *sum, Tally more)
{
    sum->floors += more.floors;
    sum->left += more.left;
    sum->dead += more.dead;
    sum->gold += more.gold;
    sum->loot += more.loot;
    sum->crushed += more.crushed;
    sum->prizes += more.prizes;
    sum->early_prizes += more.early_prizes;
    sum->choices += more.choices;
    sum->fatal_choices += more.fatal_choices;
    sum->last_turns += more.last_turns;
    sum->turns += more.turns;
    sum->idle += more.idle;
    sum->crowded += more.crowded;
    sum->odd += more.odd;
    sum->menaced += more.menaced;
}

static void check_solution(const RaidFloor *floor, Figures *figures)
{
    RaidFloor solved = raid_floor_as_solved(floor);
    const Room *room = solved.room;
    Setup setup = setup_alone(room);

    setup.goal = GOAL_EXIT;
    if (turn_moves_to_finish(room, &setup, NULL, room->solution) >= 0)
        figures->solved++;
    setup.unsteered = true;
    if (turn_moves_to_finish(room, &setup, NULL, room->solution) < 0)
        figures->need_steering++;
    raid_floor_free(&solved);
}

static void try_floor(FloorOrder order, Figures *figures)
{
    clock_t began = clock();
    RaidFloor floor = raid_floor_generate(order, NULL);
    double seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
    bool is_heart = order.depth == RAID_FLOORS;
    int act = is_heart ? ACTS - 1 : (order.depth - 1) / FLOORS_AN_ACT;

    figures->made++;
    figures->seconds += seconds;
    if (seconds > figures->slowest) {
        figures->slowest = seconds;
        figures->hardest = order;
    }
    check_solution(&floor, figures);
    for (Player player = 0; player < (is_heart ? BOLTER : PLAYERS); player++) {
        Tally tally = play(&floor, player);
        add_tally(&figures->acts[act][player], tally);
        for (Twist twist = 0; twist < TWIST_COUNT; twist++)
            if (has_twist(order.offer.twists, twist))
                add_tally(&figures->twists[twist][player], tally);
    }
    raid_floor_free(&floor);
}

static double share(int part, int whole)
{
    return whole ? (double)part / whole : 0;
}

static void print_heading(const char *title)
{
    printf("\n%-24s floors left dead stuck prize early gold loot crush turn "
           "idle crowd choice fatal menace odd\n",
           title);
}

static void print_row(const char *group, Player player, const Tally *sum)
{
    if (!sum->floors)
        return;
    printf("%-9s %-14s %6d %3.0f%% %3.0f%% %4.0f%% %4.0f%% %4.0f%% %4.0f %4.1f "
           "%5.1f %4.0f %3.0f%% %4.0f%% %6d %4.0f%%",
           group, players[player].name, sum->floors,
           100 * share(sum->left, sum->floors),
           100 * share(sum->dead, sum->floors),
           100 * share(sum->floors - sum->left - sum->dead, sum->floors),
           100 * share(sum->prizes, sum->left),
           100 * share(sum->early_prizes, sum->floors),
           share(sum->gold, sum->left), share(sum->loot, sum->left),
           share(sum->crushed, sum->left), share(sum->last_turns, sum->left),
           100 * share(sum->idle, sum->turns),
           100 * share(sum->crowded, sum->turns), sum->choices,
           100 * share(sum->fatal_choices, sum->choices));
    if (player == STAYER)
        printf(" %5.0f%% %2.0f%%", 100 * share(sum->menaced, sum->floors),
               100 * share(sum->odd, sum->turns));
    putchar('\n');
}

static void print_figures(const Figures *figures)
{
    static const char *const acts[ACTS] = {"1 to 4", "5 to 8", "9 to 11", "12"};

    print_heading("by floor");
    for (int act = 0; act < ACTS; act++)
        for (Player player = 0; player < PLAYERS; player++)
            print_row(acts[act], player, &figures->acts[act][player]);
    print_heading("by twist");
    for (Twist twist = 0; twist < TWIST_COUNT; twist++) {
        print_row(twist_rows[twist].word, STAYER,
                  &figures->twists[twist][STAYER]);
        print_row(twist_rows[twist].word, PRIZER,
                  &figures->twists[twist][PRIZER]);
    }
    printf("\nof %d floors, %d have a solution, and %d need steering for it\n"
           "making a floor: %.2f s of processor time, and %.2f s at worst "
           "(seed %d, floor %d)\n",
           figures->made, figures->solved, figures->need_steering,
           figures->seconds / figures->made, figures->slowest,
           (int)figures->hardest.seed, figures->hardest.depth);
}

static int argument(int count, char **words, int index, int otherwise)
{
    uint64_t number = 0;

    return index < count && string_to_number(words[index], INT16_MAX, &number)
               ? (int)number
               : otherwise;
}

int main(int count, char **words)
{
    int seeds = argument(count, words, 1, 100);
    int first = argument(count, words, 2, 1);
    int last = int_min(argument(count, words, 3, RAID_FLOORS), RAID_FLOORS);
    Figures figures = {0};

    for (int seed = 1; seed <= seeds; seed++)
        for (FloorOrder order = floor_order_first(seed, raid_ladder(0));
             order.depth <= last; order = floor_order_below(order, 0))
            if (order.depth >= first)
                try_floor(order, &figures);
    print_figures(&figures);
    return figures.solved == figures.made ? EXIT_SUCCESS : EXIT_FAILURE;
}

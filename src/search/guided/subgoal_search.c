/* Search over quests, for orb puzzles, luring and long journeys. Wherever a
 * quest ends is a camp, and camps with the same kills and doors are a stage.
 * Each outing picks a stage, then a camp in it, and runs a few quests at
 * random from there.
 *
 * A stage loses favour with the logarithm of its outings. So the best one gets
 * most of them, but one that is secretly a dead end cannot take them all. */
#include "search/guided/attempt.h"
#include "search/guided/frontier.h"
#include "search/guided/whim.h"

enum { STAGE_SLOTS = 1 << 15, DISTRICT = 3 };

typedef struct {
    uint64_t hash;
    Frontier waypoints;
    int progress; /* of its best camp */
    int rollouts;
} Stage;

typedef struct {
    Attempt *attempt;
    LIST(Stage) stages;
    uint16_t *slots; /* a hash table of stages' numbers plus one */
    Frontier agenda; /* of stages */
    size_t waypoint_bytes;
    bool trusts_is_lost; /* when it calls a state lost */
} SubgoalSearch;

/* In sixteenths, and straight between the powers of two. */
static int logarithm(int number)
{
    int whole = 31 - __builtin_clz(number);
    return 16 * whole + (int)(((uint64_t)number << 4 >> whole) & 15);
}

static void put_on_agenda(SubgoalSearch *search, int index)
{
    const Stage *stage = &search->stages.items[index];
    int disfavour = search->attempt->weights.restlessness *
                    logarithm(4 + stage->rollouts) / 16;

    frontier_push(&search->agenda, 0,
                  (Candidate){stage->progress + disfavour, index});
}

static Stage *find_stage(SubgoalSearch *search, Evaluation evaluation)
{
    unsigned at = evaluation.stage % STAGE_SLOTS;

    while (search->slots[at] &&
           search->stages.items[search->slots[at] - 1].hash != evaluation.stage)
        at = (at + 1) % STAGE_SLOTS;
    if (!search->slots[at]) {
        LIST_PUSH(search->stages, (Stage){.hash = evaluation.stage,
                                          .progress = evaluation.progress});
        search->slots[at] = (uint16_t)search->stages.count;
        put_on_agenda(search, search->stages.count - 1);
    }
    return &search->stages.items[search->slots[at] - 1];
}

static bool has_room(const SubgoalSearch *search)
{
    return search->stages.count < STAGE_SLOTS / 2;
}

/* Returns whether it is worth going on from. */
static bool add_waypoint(SubgoalSearch *search, int node, const State *state)
{
    Attempt *attempt = search->attempt;
    Evaluation evaluation = attempt_evaluate(attempt, node, state);

    if (!search->stages.count)
        search->trusts_is_lost = !evaluation.is_lost;
    if (evaluation.is_lost && search->trusts_is_lost)
        return false;
    tree_store(&attempt->tree, node, state);

    Stage *stage = find_stage(search, evaluation);
    int neighbours =
        attempt_tally(attempt, evaluation.stage,
                      state->beethro.y / DISTRICT * ROOM_MOST_SIDE +
                          state->beethro.x / DISTRICT);
    search->waypoint_bytes -= stage->waypoints.bytes;
    frontier_push(&stage->waypoints, 0,
                  (Candidate){evaluation.cost +
                                  attempt->weights.district_seen * neighbours,
                              node});
    search->waypoint_bytes += stage->waypoints.bytes;
    stage->progress = int_min(stage->progress, evaluation.progress);
    return has_room(search);
}

static void roll_out(SubgoalSearch *search, int node)
{
    Attempt *attempt = search->attempt;
    State *here = attempt->here;
    Subgoal subgoal = {0};

    state_copy(here, tree_state(&attempt->tree, node));
    do {
        const Board *board = workspace_board(attempt->workspace, here);
        Situation situation = {
            here, board,
            distances_get(attempt->distances[OPTIMISTIC], board, here),
            subgoal.kind == SUBGOAL_VISIT};
        subgoal = pick_subgoal(&situation, &attempt->weights, &attempt->rng);
        SubgoalResult result =
            runner_run(attempt->runner, here, &subgoal, &attempt->rng);
        attempt->work += result.work;
        budget_spend(attempt->budget, 1 + result.tries);
        if (!result.length)
            return;
        state_copy(here, result.state);
        node = attempt_add(attempt, node, result.moves, result.length, here);
    } while (node >= 0 && add_waypoint(search, node, here) &&
             rng_percent(&attempt->rng, attempt->weights.stamina));
}

void subgoal_search(Attempt *attempt)
{
    SubgoalSearch search = {
        attempt, .slots = xcalloc(STAGE_SLOTS, sizeof *search.slots)};

    state_copy(attempt->here, tree_state(&attempt->tree, attempt->best));
    add_waypoint(&search, attempt->best, attempt->here);
    while (
        has_room(&search) &&
        attempt_goes_on(attempt, search.waypoint_bytes + search.agenda.bytes +
                                     sizeof(Stage) * search.stages.capacity)) {
        int index = frontier_pop(&search.agenda).item;
        Stage *stage = &search.stages.items[index];
        Candidate waypoint = frontier_pop(&stage->waypoints);
        waypoint.cost += attempt->weights.waypoint_used;
        frontier_push(&stage->waypoints, 0, waypoint);
        stage->rollouts++;
        roll_out(&search, waypoint.item);
        put_on_agenda(&search, index);
    }
    LIST_EACH (Stage, stage, search.stages)
        frontier_free(&stage->waypoints);
    LIST_FREE(search.stages);
    frontier_free(&search.agenda);
    free(search.slots);
}

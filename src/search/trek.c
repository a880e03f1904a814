/* Search over quests, for orb puzzles, luring and long journeys. Wherever a
 * quest ends is a camp, and camps with the same kills and doors are a stage.
 * Each outing picks a stage, then a camp in it, and runs a few quests at
 * random from there.
 *
 * A stage loses favour with the logarithm of its outings. So the best one gets
 * most of them, but one that is secretly a dead end cannot take them all. */
#include "search/attempt.h"
#include "search/frontier.h"
#include "search/whim.h"

enum { STAGE_SLOTS = 1 << 15, DISTRICT = 3 };

typedef struct {
    uint64_t hash;
    Frontier camps;
    int essence; /* of its best camp */
    int outings;
} Stage;

typedef struct {
    Attempt *attempt;
    LIST(Stage) stages;
    uint16_t *slots; /* a hash table of stages' numbers plus one */
    Frontier agenda; /* of stages */
    size_t camp_bytes;
    bool trusts_the_temper; /* when it calls a state lost */
} Trek;

/* In sixteenths, and straight between the powers of two. */
static int logarithm(int number)
{
    int whole = 31 - __builtin_clz(number);
    return 16 * whole + (int)(((uint64_t)number << 4 >> whole) & 15);
}

static void put_on_agenda(Trek *trek, int index)
{
    const Stage *stage = &trek->stages.items[index];
    int disfavour =
        trek->attempt->temper.restlessness * logarithm(4 + stage->outings) / 16;

    frontier_push(&trek->agenda, 0,
                  (Candidate){stage->essence + disfavour, index});
}

static Stage *find_stage(Trek *trek, Judgement judgement)
{
    unsigned at = judgement.stage % STAGE_SLOTS;

    while (trek->slots[at] &&
           trek->stages.items[trek->slots[at] - 1].hash != judgement.stage)
        at = (at + 1) % STAGE_SLOTS;
    if (!trek->slots[at]) {
        LIST_PUSH(trek->stages, (Stage){.hash = judgement.stage,
                                        .essence = judgement.essence});
        trek->slots[at] = (uint16_t)trek->stages.count;
        put_on_agenda(trek, trek->stages.count - 1);
    }
    return &trek->stages.items[trek->slots[at] - 1];
}

static bool has_room(const Trek *trek)
{
    return trek->stages.count < STAGE_SLOTS / 2;
}

/* Returns whether it is worth going on from. */
static bool pitch_camp(Trek *trek, int knot, const State *state)
{
    Attempt *attempt = trek->attempt;
    Judgement judgement = attempt_judge(attempt, knot, state);

    if (!trek->stages.count)
        trek->trusts_the_temper = !judgement.is_lost;
    if (judgement.is_lost && trek->trusts_the_temper)
        return false;
    trail_store(&attempt->trail, knot, state);

    Stage *stage = find_stage(trek, judgement);
    int neighbours =
        attempt_tally(attempt, judgement.stage,
                      state->beethro.y / DISTRICT * ROOM_MOST_SIDE +
                          state->beethro.x / DISTRICT);
    trek->camp_bytes -= stage->camps.bytes;
    frontier_push(
        &stage->camps, 0,
        (Candidate){judgement.cost + attempt->temper.district_seen * neighbours,
                    knot});
    trek->camp_bytes += stage->camps.bytes;
    stage->essence = int_min(stage->essence, judgement.essence);
    return has_room(trek);
}

static void go_on_an_outing(Trek *trek, int knot)
{
    Attempt *attempt = trek->attempt;
    State *here = attempt->here;
    Quest quest = {0};

    state_copy(here, trail_state(&attempt->trail, knot));
    do {
        const Board *board = workspace_board(attempt->workspace, here);
        Situation situation = {
            here, board,
            outlooks_get(attempt->outlooks[OUTLOOK_HOPEFUL], board, here),
            quest.kind == QUEST_VISIT};
        quest = whim_pick(&situation, &attempt->temper, &attempt->rng);
        QuestResult result =
            runner_run(attempt->runner, here, &quest, &attempt->rng);
        attempt->work += result.work;
        budget_spend(attempt->budget, 1 + result.tries);
        if (!result.length)
            return;
        state_copy(here, result.state);
        knot = attempt_add(attempt, knot, result.moves, result.length, here);
    } while (knot >= 0 && pitch_camp(trek, knot, here) &&
             rng_percent(&attempt->rng, attempt->temper.stamina));
}

void trek(Attempt *attempt)
{
    Trek trek = {attempt, .slots = xcalloc(STAGE_SLOTS, sizeof *trek.slots)};

    state_copy(attempt->here, trail_state(&attempt->trail, attempt->best));
    pitch_camp(&trek, attempt->best, attempt->here);
    while (has_room(&trek) &&
           attempt_goes_on(attempt, trek.camp_bytes + trek.agenda.bytes +
                                        sizeof(Stage) * trek.stages.capacity)) {
        int index = frontier_pop(&trek.agenda).item;
        Stage *stage = &trek.stages.items[index];
        Candidate camp = frontier_pop(&stage->camps);
        camp.cost += attempt->temper.camp_used;
        frontier_push(&stage->camps, 0, camp);
        stage->outings++;
        go_on_an_outing(&trek, camp.item);
        put_on_agenda(&trek, index);
    }
    LIST_EACH (Stage, stage, trek.stages)
        frontier_free(&stage->camps);
    LIST_FREE(trek.stages);
    frontier_free(&trek.agenda);
    free(trek.slots);
}

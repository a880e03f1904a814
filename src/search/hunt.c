/* No one way of searching suits every room, and a search that has gone wrong
 * early seldom recovers. So the hunt is many short attempts, each with another
 * temper. */
#include "search/hunt.h"

#include "search/attempt.h"

enum { WORK_OF_AN_ATTEMPT = 2000000 /* without progress */ };

typedef enum { BY_TREK, BY_SKIRMISH, BY_TURNS } Method;

static const Method methods[] = {BY_TREK, BY_SKIRMISH, BY_TREK, BY_TURNS};

struct Hunt {
    Atlas *atlas;
    Attempt attempt;
};

/* 1 1 2 1 1 2 4 ...: within a small factor of the best fixed length, whatever
 * that is (Luby, Sinclair and Zuckerman). */
static uint64_t luby(int index)
{
    for (int size = 1;; size = 2 * size + 1) {
        if (size == index)
            return (size + 1) / 2;
        if (size > index) {
            index -= size / 2;
            size = 0;
        }
    }
}

static void take_turns(Attempt *attempt)
{
    for (int before = -1; attempt->winner < 0 && attempt->best != before;) {
        attempt->work = 0;
        trek(attempt);
        before = attempt->best;
        attempt->work = 0;
        skirmish(attempt);
    }
}

static bool needs_luring(Attempt *attempt, const State *state)
{
    const Outlook *outlook =
        outlooks_get(attempt->outlooks[OUTLOOK_HOPEFUL],
                     workspace_board(attempt->workspace, state), state);

    for (int i = 0; i < state->monster_count; i++)
        if (outlook->prospects[state_monsters(state)[i].cell].gap > 1)
            return true;
    return false;
}

static void begin(Attempt *attempt, int number, Method method, Budget *budget)
{
    const State *start = attempt->problem->start;

    attempt->rng = (Rng){rng_mix(number)};
    attempt->temper = temper_pick(&attempt->rng, method != BY_SKIRMISH);
    if (needs_luring(attempt, start) && rng_percent(&attempt->rng, 50))
        temper_put_luring_first(&attempt->temper);
    if (attempt->to_beat)
        temper_hurry(&attempt->temper, &attempt->rng, method != BY_SKIRMISH);
    attempt->budget = budget;
    trail_begin(&attempt->trail, start);
    memset(attempt->tallies, 0, sizeof attempt->tallies);
    attempt->most_work =
        attempt->to_beat
            ? WORK_OF_AN_ATTEMPT / 4
            : WORK_OF_AN_ATTEMPT * luby(number / COUNT_OF(methods) + 1);
    attempt->cheapest = attempt->least_essence = INT32_MAX;
    attempt->winner = -1;
    attempt_judge(attempt, 0, start);
}

char *hunt_attempt(Hunt *hunt, int number, int to_beat, Budget *budget)
{
    Attempt *attempt = &hunt->attempt;
    Method method = methods[number % COUNT_OF(methods)];

    attempt->to_beat = to_beat;
    begin(attempt, number, method, budget);
    if (method == BY_TREK)
        trek(attempt);
    else if (method == BY_SKIRMISH)
        skirmish(attempt);
    else
        take_turns(attempt);

    char *moves = attempt->winner < 0
                      ? NULL
                      : trail_string(&attempt->trail, attempt->winner);
    trail_free(&attempt->trail);
    return moves;
}

Hunt *hunt_new(const Problem *problem, size_t most_bytes)
{
    const Room *room = problem->room;
    Hunt *hunt = xcalloc(1, sizeof *hunt);
    Attempt *attempt = &hunt->attempt;
    size_t share = most_bytes / 16;

    hunt->atlas = atlas_new(room, share);
    attempt->problem = problem;
    attempt->workspace = workspace_new(room);
    for (Mood mood = 0; mood < OUTLOOK_MOODS; mood++)
        attempt->outlooks[mood] = outlooks_new(room, hunt->atlas, mood, share);
    attempt->runner = runner_new(problem, attempt->workspace, share);
    attempt->here = state_new(room, problem->start->rule);
    attempt->next = state_new(room, problem->start->rule);
    attempt->fewest_monsters = problem->start->monster_count;

    size_t fixed = sizeof *hunt + (2 + OUTLOOK_MOODS) * share +
                   workspace_limit(attempt->workspace, 2 * share);
    attempt->most_bytes = most_bytes > fixed ? most_bytes - fixed : 0;
    return hunt;
}

void hunt_free(Hunt *hunt)
{
    if (!hunt)
        return;
    Attempt *attempt = &hunt->attempt;
    runner_free(attempt->runner);
    workspace_free(attempt->workspace);
    for (Mood mood = 0; mood < OUTLOOK_MOODS; mood++)
        outlooks_free(attempt->outlooks[mood]);
    atlas_free(hunt->atlas);
    free(attempt->here);
    free(attempt->next);
    free(hunt);
}

int hunt_fewest_monsters(const Hunt *hunt)
{
    return hunt->attempt.fewest_monsters;
}

/* Takes the detours out of a solution, by local search. Wherever Beethro
 * takes longer between two poses than a beeline would, the beeline is tried,
 * and kept if the rest of the moves still finish the room. */
#include "search/guided/shorten.h"
#include "search/guided/subgoal.h"

enum {
    FARTHEST_CUT = 64,   /* in moves; few longer beelines are clear */
    MOST_WORK = 6000000, /* about a tenth of a second */
    WORK_OF_A_STATE = 50 /* what the budget is charged by */
};

typedef struct {
    const Problem *problem;
    Workspace *workspace;
    State *here, *trial; /* before the move being cut from, and scratch */
    Move *moves;
    int length;
    Creature *poses; /* before each move */
    uint64_t work;
} Shortener;

/* Returns whether the game goes on. */
static bool play(Shortener *shortener, State *state, Move move)
{
    bool allowed = turn_play(shortener->workspace, state, move, NULL);
    shortener->work += work_of_a_turn(state);
    return allowed && !state_has_ended(state, shortener->problem->setup.goal);
}

/* Plays on from `here`, and drops any moves that are left at the finish. */
static void note_poses(Shortener *shortener, int from)
{
    state_copy(shortener->trial, shortener->here);
    for (bool going = true; going; from++) {
        assert(from < shortener->length);
        shortener->poses[from] = shortener->trial->beethro;
        going = play(shortener, shortener->trial, shortener->moves[from]);
    }
    shortener->length = from;
}

static int beeline(Creature from, Creature to, Move *moves)
{
    int length = 0;

    while (from.facing != to.facing) {
        bool clockwise = ((to.facing - from.facing) & 7) <= 4;
        from.facing = direction_turn(from.facing, clockwise ? 1 : -1);
        moves[length++] = clockwise ? MOVE_CLOCKWISE : MOVE_ANTICLOCKWISE;
    }
    while (from.cell != to.cell) {
        Direction way =
            square_toward(creature_square(&from), creature_square(&to));
        creature_step(&from, way);
        moves[length++] = way;
    }
    return length;
}

/* The beeline is padded with waits, so that the saving is in whole periods. */
static bool try_cut(Shortener *shortener, int from, int to, int period)
{
    Move cut[FARTHEST_CUT + ROOM_MOST_SIDE + 8];
    int length = beeline(shortener->poses[from], shortener->poses[to], cut);
    while (length < to - from && (to - from - length) % period)
        cut[length++] = MOVE_WAIT;
    State *state = shortener->trial;
    bool going = true;

    if (length >= to - from)
        return false;
    state_copy(state, shortener->here);
    for (int i = 0; i < length && going; i++)
        going = play(shortener, state, cut[i]);
    for (int i = to; i < shortener->length && going &&
                     state->beethro.cell == shortener->poses[i].cell;
         i++)
        going = play(shortener, state, shortener->moves[i]);
    if (!problem_is_solved(shortener->problem, state))
        return false;
    memcpy(shortener->moves + from, cut, sizeof *cut * length);
    memmove(shortener->moves + from + length, shortener->moves + to,
            sizeof *cut * (shortener->length - to));
    shortener->length -= to - from - length;
    note_poses(shortener, from);
    return true;
}

/* One pass. From each move it tries cuts over `farthest` moves down to a
 * quarter of that, in a dozen strides; the next pass takes the shorter ones. */
static void sweep(Shortener *shortener, int farthest, const Budget *budget)
{
    int period = 1;

    /* Serpents turn by the clock, so a cut that shifts it seldom holds. */
    LIST_EACH (const Creature, creature, shortener->problem->room->creatures)
        period = elements[creature->kind].body ? elements[creature->kind].period
                                               : period;
    state_copy(shortener->here, shortener->problem->start);
    note_poses(shortener, 0);
    for (int from = 0; from < shortener->length - 1 &&
                       shortener->work < MOST_WORK && !budget_is_spent(budget);
         from++) {
        for (int to = int_min(from + farthest, shortener->length - 1);
             to > from + farthest / 4 && !try_cut(shortener, from, to, 1) &&
             !(period > 1 && try_cut(shortener, from, to, period));)
            to -= 1 + farthest / 16;
        play(shortener, shortener->here, shortener->moves[from]);
    }
}

void shorten(const Problem *problem, Moves *moves, Budget *budget)
{
    Shortener shortener = {.problem = problem,
                           .workspace =
                               problem_workspace(problem, budget->bytes / 4),
                           .moves = moves->items,
                           .length = moves->count};
    shortener.here = workspace_new_state(shortener.workspace);
    shortener.trial = workspace_new_state(shortener.workspace);
    shortener.poses = xmalloc(sizeof(Creature) * shortener.length);
    for (int before = 0;
         before != shortener.length && shortener.work < MOST_WORK;) {
        before = shortener.length;
        for (int farthest = FARTHEST_CUT; farthest; farthest /= 4)
            sweep(&shortener, farthest, budget);
    }
    moves->count = shortener.length;
    budget_spend(budget, shortener.work / WORK_OF_A_STATE);
    free(shortener.poses);
    free(shortener.here);
    free(shortener.trial);
    workspace_free(shortener.workspace);
}

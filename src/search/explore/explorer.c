/* A rollout starts from a state of the archive, and offers it every state on
 * the way. It wanders, runs a few subgoals, or bides its time. */
#include "search/explore/explorer.h"

#include "search/explore/archive.h"
#include "search/explore/posting.h"
#include "search/explore/sketch.h"
#include "search/explore/wander.h"
#include "search/guided/runner.h"
#include "search/guided/subgoal_search.h"

enum {
    FIRST_PATIENCE = 200000, /* turns with no better line or new ground */
    MORE_PATIENCE = 50000,   /* for each exploration before */
    LONGEST_WANDER = 2000,
    GAIN_OF_KILLING_A_BLOCKER = -20,
    /* In a hundred. */
    CHANCE_OF_GOING_ON = 75, /* to another subgoal */
    CHANCE_OF_BIDING = 25    /* in place of a wander */
};

struct Explorer {
    const Problem *problem;
    Workspace *workspace;
    DoorGraph *graph;
    Reader reader;
    Runner *runner;
    DistanceMap *sketch;
    size_t most_bytes; /* for the archive and the trail */
    int fewest_monsters;

    /* For one exploration. */
    Tactics tactics;
    Rng rng;
    Taste taste;
    Trail trail;
    Archive *archive;
    Snapshot *best;
    int best_score;
    Bitboard trodden, trodden_by_mimics;
    uint64_t turns, patience, turns_at_progress;
    bool has_won;

    /* Where the rollout is. */
    State *here, *next;
    Reading reading;
    int node;
};

/* Plays a move on `next`. Returns whether he lives, and has not fled. */
static bool try_move(Explorer *explorer, Move move)
{
    state_copy(explorer->next, explorer->here);
    turn_play(explorer->workspace, explorer->next, move, NULL);
    explorer->turns++;
    return !state_is_over(explorer->next) ||
           problem_is_solved(explorer->problem, explorer->next);
}

static bool looks_more_lost(const Reading *reading, const Reading *other)
{
    const int16_t *own = reading->features.of, *others = other->features.of;

    return own[FEATURE_LOST] > others[FEATURE_LOST] ||
           own[FEATURE_SEALED] > others[FEATURE_SEALED];
}

/* With as many monsters left, what else has been done decides. */
static bool is_best_yet(const Explorer *explorer, int score)
{
    const Reading *own = &explorer->reading;

    if (!explorer->best)
        return true;
    const Reading *best = &explorer->best->reading;
    if (looks_more_lost(own, best) || score > explorer->best_score)
        return false;
    return score < explorer->best_score ||
           taste_rank(&explorer->taste, &own->features) <
               taste_rank(&explorer->taste, &best->features);
}

static void tread(Explorer *explorer, Bitboard *trodden, Square at)
{
    if (!bitboard_has(trodden, at))
        explorer->turns_at_progress = explorer->turns;
    bitboard_put(trodden, at, true);
}

static void note_progress(Explorer *explorer)
{
    const State *state = explorer->here;
    int score = elite_score(state);

    tread(explorer, &explorer->trodden, state_beethro(state));
    for (const Creature *mimic = state_creatures(state);
         mimic < state_monsters(state); mimic++)
        tread(explorer, &explorer->trodden_by_mimics, creature_square(mimic));
    if (!is_best_yet(explorer, score))
        return;
    trail_hold(&explorer->trail, &explorer->best,
               trail_snapshot(&explorer->trail, explorer->node, state,
                              &explorer->reading));
    explorer->best_score = score;
    explorer->turns_at_progress = explorer->turns;
    explorer->fewest_monsters =
        int_min(explorer->fewest_monsters, state_count_monsters(state));
}

/* Returns whether it is news. */
static bool offer_here(Explorer *explorer, const State *before)
{
    const State *state = explorer->here;
    const Board *board = workspace_board(explorer->workspace, state);
    Atoms atoms;

    explorer->reading =
        features_read(&explorer->reader, board, state, &explorer->reading);
    atoms_find(&atoms, &explorer->tactics, board, state, before,
               &explorer->reading);
    note_progress(explorer);
    return archive_offer(explorer->archive, explorer->node, state,
                         &explorer->reading, &atoms);
}

/* Makes `next` the present state, and `here` the one before it. */
static void swap_states(Explorer *explorer)
{
    State *before = explorer->here;

    explorer->here = explorer->next;
    explorer->next = before;
}

/* Goes on to the state that the move has just been tried on. Returns whether it
 * is news. */
static bool advance(Explorer *explorer, Move move)
{
    swap_states(explorer);
    explorer->node = trail_step(&explorer->trail, explorer->node, move);
    explorer->has_won = problem_is_solved(explorer->problem, explorer->here);
    return !explorer->has_won && offer_here(explorer, explorer->next);
}

static void follow(Explorer *explorer, Moves moves)
{
    for (int i = 0; i < moves.count && !explorer->has_won &&
                    try_move(explorer, moves.items[i]);
         i++)
        advance(explorer, moves.items[i]);
}

/* Returns whether there was anywhere to put it. */
static bool place_mimic(Explorer *explorer)
{
    Move move = MOVE_WAIT;

    if (!posting_choose(explorer->workspace, explorer->reader.regions,
                        explorer->here, explorer->next, &explorer->rng,
                        &move) ||
        !try_move(explorer, move))
        return false;
    advance(explorer, move);
    return true;
}

/* A move that has been tried and is safe, or MOVE_COUNT. */
static Move find_safe_move(Explorer *explorer, Wander *wander)
{
    for (unsigned fatal = 0;;) {
        Move move = wander_choose(
            wander, workspace_board(explorer->workspace, explorer->here),
            explorer->here, fatal, &explorer->rng);
        if (move == MOVE_COUNT || try_move(explorer, move))
            return move;
        fatal |= 1U << move;
    }
}

static void wander_about(Explorer *explorer)
{
    Wander wander = wander_begin(&explorer->rng);

    for (int moves = 0, dull = 0;
         moves < LONGEST_WANDER && dull < explorer->tactics.patience &&
         !explorer->has_won;
         moves++) {
        if (explorer->here->placing) {
            if (!place_mimic(explorer))
                return;
            continue;
        }
        Move move = find_safe_move(explorer, &wander);
        if (move == MOVE_COUNT)
            return;
        dull = advance(explorer, move) ? 0 : dull + 1;
    }
}

/* Offers the archive what each move leads to. Unless one wins, it stays put. */
static void try_every_move(Explorer *explorer)
{
    Reading reading = explorer->reading;
    int node = explorer->node;

    for (Move move = 0; move < MOVE_COUNT; move++) {
        if (!try_move(explorer, move))
            continue;
        advance(explorer, move);
        if (explorer->has_won)
            return;
        swap_states(explorer);
        explorer->reading = reading;
        explorer->node = node;
    }
}

/* For a step that is safe on only one turn, which a wander would miss. */
static void bide_time(Explorer *explorer)
{
    for (int turns = ONE_OF(&explorer->rng, 1, 2, 4, 10); turns > 0; turns--) {
        try_every_move(explorer);
        if (explorer->has_won || !try_move(explorer, MOVE_WAIT))
            return;
        advance(explorer, MOVE_WAIT);
        if (explorer->has_won)
            return;
    }
}

static void run_subgoals(Explorer *explorer)
{
    Subgoal subgoal = {0};

    do {
        if (explorer->here->placing) {
            if (!place_mimic(explorer))
                return;
            continue;
        }
        const State *here = explorer->here;
        const Board *board = workspace_board(explorer->workspace, here);
        sketch_draw(explorer->sketch, &explorer->reader, board, here);
        subgoal =
            subgoal_pick(explorer->problem, here, board, explorer->sketch,
                         &subgoal, &explorer->tactics.subgoals, &explorer->rng);
        /* So that a monster can be led to where it blocks a serpent. */
        if (explorer->tactics.spares && board->has_serpents &&
            subgoal.kind != SUBGOAL_SLAY)
            subgoal.kill_gain = GAIN_OF_KILLING_A_BLOCKER;

        SubgoalResult result =
            runner_run(explorer->runner, here, &subgoal, &explorer->rng);
        explorer->turns += (uint64_t)result.tries;
        if (!result.moves.count)
            return;
        follow(explorer, result.moves);
    } while (!explorer->has_won &&
             rng_percent(&explorer->rng, CHANCE_OF_GOING_ON));
}

static void roll_out(Explorer *explorer)
{
    const Snapshot *from = archive_draw(explorer->archive);

    trail_trim(&explorer->trail);
    state_copy(explorer->here, snapshot_state(from));
    explorer->reading = from->reading;
    explorer->node = from->node;
    explorer->turns++; /* even for one that makes no move */
    if (rng_percent(&explorer->rng, explorer->tactics.running))
        run_subgoals(explorer);
    else if (!explorer->here->placing &&
             rng_percent(&explorer->rng, CHANCE_OF_BIDING))
        bide_time(explorer);
    else
        wander_about(explorer);
}

static void forget(Explorer *explorer)
{
    archive_free(explorer->archive);
    trail_hold(&explorer->trail, &explorer->best, NULL);
    free(explorer->trail.steps.items);
    explorer->trail = (Trail){0};
}

static Reading read_state(Explorer *explorer, const State *state)
{
    return features_read(&explorer->reader,
                         workspace_board(explorer->workspace, state), state,
                         &explorer->reading);
}

/* Goes along a line from the start, but stops short of a move that loses. */
static void take_up(Explorer *explorer, Moves line)
{
    state_copy(explorer->here, explorer->problem->start);
    explorer->node = TRAIL_START;
    explorer->reading = (Reading){0};
    explorer->reading = read_state(explorer, explorer->here);
    LIST_EACH (const Move, move, line) {
        try_move(explorer, *move);

        Reading reading = read_state(explorer, explorer->next);
        if (looks_more_lost(&reading, &explorer->reading))
            return;
        swap_states(explorer);
        explorer->reading = reading;
        explorer->node = trail_step(&explorer->trail, explorer->node, *move);
    }
}

/* Short tries from many ways in would otherwise all draw the same few tactics.
 */
static uint64_t seed_of(const Explorer *explorer, int number)
{
    const Creature *beethro = &explorer->problem->start->beethro;

    return rng_mix(rng_mix(beethro->cell * DIR_NONE + beethro->facing) +
                   (uint64_t)number);
}

void explorer_begin(Explorer *explorer, int number, Moves line)
{
    forget(explorer);
    explorer->rng = (Rng){seed_of(explorer, number)};
    explorer->tactics = tactics_draw(&explorer->rng);
    explorer->taste = taste_draw(&explorer->rng);
    explorer->archive = archive_new(&explorer->trail, &explorer->tactics,
                                    explorer->taste, &explorer->rng);
    explorer->patience = FIRST_PATIENCE + (uint64_t)number * MORE_PATIENCE;
    explorer->trodden = explorer->trodden_by_mimics = (Bitboard){{0}};
    explorer->has_won = false;
    reader_forget(&explorer->reader);
    take_up(explorer, line);
    offer_here(explorer, explorer->here);
}

/* Lists double as they grow, and for a moment the old and the new both exist.
 */
bool explorer_is_under_way(const Explorer *explorer)
{
    return explorer->archive && !explorer->has_won &&
           explorer->turns - explorer->turns_at_progress < explorer->patience &&
           2 * (archive_bytes(explorer->archive) +
                trail_bytes(&explorer->trail)) <
               explorer->most_bytes;
}

Moves explorer_run(Explorer *explorer, Budget *budget)
{
    while (explorer_is_under_way(explorer) && !budget_is_spent(budget)) {
        uint64_t before = explorer->turns;
        roll_out(explorer);
        budget_spend(budget, explorer->turns - before);
    }
    return explorer->has_won ? trail_moves(&explorer->trail, explorer->node)
                             : NO_MOVES;
}

Lead explorer_best_line(const Explorer *explorer)
{
    return (Lead){trail_moves(&explorer->trail, explorer->best->node),
                  explorer->best_score};
}

int explorer_fewest_monsters(const Explorer *explorer)
{
    return explorer->fewest_monsters;
}

Explorer *explorer_new(const Problem *problem, size_t most_bytes)
{
    const Room *room = problem->room;
    Explorer *explorer = xcalloc(1, sizeof *explorer);
    size_t share = most_bytes / 32; /* of each cache */
    Workspace *workspace = problem_workspace(problem, 2 * share);

    explorer->problem = problem;
    explorer->workspace = workspace;
    explorer->graph = door_graph_new(room, &problem->setup, share);
    explorer->reader =
        reader_new(workspace, explorer->graph, &explorer->tactics, 3 * share);
    explorer->runner = runner_new(problem, workspace, share);
    explorer->sketch = sketch_new(room);
    explorer->here = workspace_new_state(workspace);
    explorer->next = workspace_new_state(workspace);
    explorer->fewest_monsters = state_count_monsters(problem->start);

    size_t fixed = 5 * share + workspace_bytes(workspace);
    explorer->most_bytes = most_bytes > fixed ? most_bytes - fixed : 0;
    return explorer;
}

void explorer_free(Explorer *explorer)
{
    if (!explorer)
        return;
    forget(explorer);
    runner_free(explorer->runner);
    reader_free(&explorer->reader);
    door_graph_free(explorer->graph);
    workspace_free(explorer->workspace);
    free(explorer->sketch);
    free(explorer->here);
    free(explorer->next);
    free(explorer);
}

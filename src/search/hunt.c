/* The next state to expand is the one that its temper likes best, less a charge
 * for how often its pose and its stage have come up before. The charge is what
 * gets the hunt out of a dead end, and lets it wander off to lure a monster.
 * Besides the eleven moves it tries long ones: a walk to strike each orb within
 * reach, to the nearest monsters, and to a few poses at random.
 *
 * States are told apart by a hash, so running out of them proves nothing. Only
 * expanded ones are stored; the rest are a parent and the moves from it. */
#include "search/hunt.h"

#include "search/frontier.h"
#include "search/temper.h"
#include "search/walks.h"

enum {
    TALLY_BITS = 18,
    FIRST_SEEN_SLOTS = 1 << 12,
    MONSTERS_WALKED_TO = 3,
    RANDOM_WALKS = 4,
    LONG_WAIT = 24,
    STEPS_SHORT_OF_DEATH = 3,
    /* Work is counted in monster moves, and these are the other costs. */
    TURN_WORK = 8,
    OUTLOOK_WORK = 600,
    WALKS_WORK = 4000,
    WORK_OF_AN_ATTEMPT = 1000000, /* without progress */
};

typedef struct {
    int parent;
    uint32_t moves_at; /* in `moves` */
    uint32_t state_at; /* in `states`, once it has been expanded */
    int length;
} Node;

struct Hunt {
    const Problem *problem;
    Workspace *workspace;
    Outlooks *outlooks[OUTLOOK_MOODS];
    size_t most_bytes;
    int fewest_monsters;
    State *parent, *child;
    Walks walks;
    uint32_t key[KEY_MOST_WORDS];

    /* For one attempt. */
    Temper temper;
    Rng rng;
    LIST(Node) nodes;
    Frontier frontier;
    LIST(Move) moves;
    Text states;
    uint64_t *seen;
    size_t seen_slots;
    uint16_t tallies[1 << TALLY_BITS];
    uint64_t work; /* since the cheapest state so far was found */
    int cheapest;
    int winner;
};

static bool add_hash(uint64_t *slots, size_t count, uint64_t hash)
{
    size_t at = hash >> 1 & (count - 1);

    while (slots[at] && slots[at] != hash)
        at = (at + 1) & (count - 1);
    bool added = !slots[at];
    slots[at] = hash;
    return added;
}

static bool is_new(Hunt *hunt, const State *state)
{
    if ((size_t)hunt->nodes.count > hunt->seen_slots / 2) {
        uint64_t *larger = xcalloc(2 * hunt->seen_slots, sizeof *larger);
        for (size_t i = 0; i < hunt->seen_slots; i++)
            if (hunt->seen[i])
                add_hash(larger, 2 * hunt->seen_slots, hunt->seen[i]);
        free(hunt->seen);
        hunt->seen = larger;
        hunt->seen_slots *= 2;
    }
    return add_hash(hunt->seen, hunt->seen_slots,
                    key_hash(hunt->key, key_pack(state, hunt->key)) | 1);
}

typedef enum {
    TALLY_STAGE,
    TALLY_POSE,
    TALLY_PLACE,
    TALLY_MONSTER,
    TALLY_EXPANDED
} TallyKind;

/* How often something has come up in a stage before now. */
static int tally(Hunt *hunt, uint64_t stage, TallyKind kind, int what)
{
    uint16_t *count = &hunt->tallies[(stage + (uint64_t)what * 8 + kind) *
                                         0x9e3779b97f4a7c15U >>
                                     (64 - TALLY_BITS)];
    return *count < UINT16_MAX ? (*count)++ : *count;
}

static int staleness(Hunt *hunt, const State *state, uint64_t stage)
{
    const Monster *beethro = &state->beethro;
    int pose = 4 * tally(hunt, stage, TALLY_POSE,
                         beethro->cell * 8 + beethro->facing) +
               tally(hunt, stage, TALLY_PLACE, beethro->cell);

    for (int i = 0;
         hunt->temper.heeds_monster_places && i < state->monster_count; i++) {
        const Monster *monster = &state_monsters(state)[i];
        pose =
            int_min(pose, tally(hunt, stage, TALLY_MONSTER,
                                monster->cell * ELEMENT_COUNT + monster->kind));
    }
    return hunt->temper.pose_seen * pose / 4 +
           hunt->temper.stage_seen * tally(hunt, stage, TALLY_STAGE, 0) / 64;
}

static Judgement judge(Hunt *hunt, const State *state)
{
    return temper_judge(&hunt->temper, hunt->outlooks,
                        workspace_board(hunt->workspace, state), state,
                        hunt->problem->goal);
}

/* Plays moves on a state, and returns how many it took before the game
 * ended. */
static int play(Hunt *hunt, State *state, const Move *moves, int length)
{
    int played = 0;

    while (played < length && !state_is_over(state) &&
           !state_finishes(state, hunt->problem->goal)) {
        turn_play(hunt->problem->room, state, moves[played++], hunt->workspace,
                  NULL);
        hunt->work += TURN_WORK + state->monster_count;
    }
    return played;
}

static void try_moves(Hunt *hunt, int parent, const Move *moves, int length)
{
    State *state = hunt->child;

    state_copy(state, hunt->parent);
    length = play(hunt, state, moves, length);
    /* A walk into danger stops short, and single moves take it from there. */
    if (state->status == STATUS_DEAD && length > STEPS_SHORT_OF_DEATH + 1) {
        state_copy(state, hunt->parent);
        length = play(hunt, state, moves, length - STEPS_SHORT_OF_DEATH);
    }
    if (state_finishes(state, hunt->problem->goal))
        hunt->winner = hunt->nodes.count;
    else if (state_is_over(state) || !is_new(hunt, state))
        return;
    LIST_PUSH(hunt->nodes,
              (Node){parent, (uint32_t)hunt->moves.count, 0, length});
    for (int i = 0; i < length; i++)
        LIST_PUSH(hunt->moves, moves[i]);
    hunt->fewest_monsters =
        int_min(hunt->fewest_monsters, state->monster_count);
    if (hunt->winner >= 0)
        return;

    Judgement judgement = judge(hunt, state);
    int cost = judgement.cost - hunt->temper.turn * state->turn;
    hunt->work = cost < hunt->cheapest
                     ? 0
                     : hunt->work + TURN_WORK + state->monster_count;
    hunt->cheapest = int_min(hunt->cheapest, cost);
    frontier_push(&hunt->frontier, state->turn - hunt->problem->start->turn,
                  (Candidate){judgement.cost +
                                  staleness(hunt, state, judgement.stage) +
                                  rng_below(&hunt->rng, hunt->temper.noise),
                              hunt->nodes.count - 1});
}

static void try_walk(Hunt *hunt, int parent, int pose)
{
    Move moves[LONGEST_WALK];
    int length = walks_moves(&hunt->walks, pose, moves);

    if (length > 1 && hunt->winner < 0)
        try_moves(hunt, parent, moves, length);
}

static void try_walks(Hunt *hunt, int parent)
{
    enum { NOTHING, ORB, MONSTER };

    const Walks *walks = &hunt->walks;
    uint8_t wanted[CELL_COUNT] = {NOTHING};
    int monsters = 0;

    walks_find(&hunt->walks, workspace_board(hunt->workspace, hunt->parent),
               hunt->parent);
    hunt->work += WALKS_WORK;
    LIST_EACH (const Wire, wire, hunt->problem->room->wires)
        wanted[cell_at(wire->orb)] = ORB;
    for (int i = 0; i < hunt->parent->monster_count; i++)
        wanted[state_monsters(hunt->parent)[i].cell] = MONSTER;
    for (int i = 1; i < walks->count; i++) {
        uint8_t *target = &wanted[pose_sword(walks->poses[i])];
        if (*target == ORB ||
            (*target == MONSTER && monsters++ < MONSTERS_WALKED_TO))
            try_walk(hunt, parent, walks->poses[i]);
        *target = NOTHING;
    }
    for (int i = 0; i < RANDOM_WALKS; i++)
        try_walk(hunt, parent,
                 walks->poses[rng_below(&hunt->rng, walks->count)]);
    Move waits[LONG_WAIT];
    memset(waits, MOVE_WAIT, sizeof waits);
    if (hunt->winner < 0)
        try_moves(hunt, parent, waits,
                  rng_between(&hunt->rng, LONG_WAIT / 4, LONG_WAIT));
}

/* Rebuilds a node's state as the parent of the next children, and stores it. */
static void recall(Hunt *hunt, int index)
{
    Node *node = &hunt->nodes.items[index];
    const State *before =
        index
            ? (const State *)(hunt->states.chars +
                              (size_t)hunt->nodes.items[node->parent].state_at *
                                  sizeof(uint64_t))
            : hunt->problem->start;

    state_copy(hunt->parent, before);
    if (index)
        play(hunt, hunt->parent, hunt->moves.items + node->moves_at,
             node->length);
    node->state_at = (uint32_t)(hunt->states.length / sizeof(uint64_t));
    text_append(&hunt->states, (const char *)hunt->parent,
                (state_size(hunt->parent) + 7) / 8 * 8);
}

static void expand(Hunt *hunt, int index)
{
    recall(hunt, index);
    uint64_t stage = judge(hunt, hunt->parent).stage;
    for (unsigned moves = problem_moves(hunt->workspace, hunt->parent);
         moves && hunt->winner < 0; moves &= moves - 1)
        try_moves(hunt, index, &(Move){(Move)__builtin_ctz(moves)}, 1);
    /* In a fight a new stage comes every move, and a walk would not get far. */
    const Prospect *prospects =
        outlooks_get(hunt->outlooks[OUTLOOK_HOPEFUL],
                     workspace_board(hunt->workspace, hunt->parent),
                     hunt->parent)
            ->prospects;
    bool fighting = false;
    for (int i = 0; i < hunt->parent->monster_count && !fighting; i++) {
        Prospect prospect = prospects[state_monsters(hunt->parent)[i].cell];
        fighting = prospect.steps < 4 && !prospect.doors && !prospect.gap;
    }
    if (!hunt->temper.beam && tally(hunt, stage, TALLY_EXPANDED, fighting) %
                                      hunt->temper.walk_every ==
                                  (fighting ? hunt->temper.walk_every - 1 : 0))
        try_walks(hunt, index);
}

/* Lists double as they grow, and for a moment the old and the new both
 * exist. */
static bool is_full(const Hunt *hunt)
{
    size_t bytes = sizeof(Node) * hunt->nodes.capacity + hunt->frontier.bytes +
                   hunt->moves.capacity + hunt->states.capacity +
                   sizeof(uint64_t) * hunt->seen_slots;
    return 2 * bytes > hunt->most_bytes || hunt->moves.capacity > INT32_MAX / 4;
}

static char *winning_moves(const Hunt *hunt)
{
    int length = 0;

    for (int index = hunt->winner; index;
         index = hunt->nodes.items[index].parent)
        length += hunt->nodes.items[index].length;
    char *moves = xcalloc(length + 1, 1);
    for (int index = hunt->winner; index;
         index = hunt->nodes.items[index].parent) {
        const Node *node = &hunt->nodes.items[index];
        for (int i = node->length; i; i--)
            moves[--length] =
                move_symbol(hunt->moves.items[node->moves_at + i - 1]);
    }
    return moves;
}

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

static void begin_attempt(Hunt *hunt, int attempt)
{
    hunt->rng = (Rng){rng_mix(attempt)};
    hunt->temper = temper_pick(
        &hunt->rng, outlooks_have_perils(hunt->outlooks[OUTLOOK_WARY]));
    hunt->cheapest = INT32_MAX;
    hunt->seen_slots = FIRST_SEEN_SLOTS;
    hunt->seen = xcalloc(FIRST_SEEN_SLOTS, sizeof(uint64_t));
    hunt->work = 0;
    hunt->winner = -1;
    memset(hunt->tallies, 0, sizeof hunt->tallies);
    is_new(hunt, hunt->problem->start);
    LIST_PUSH(hunt->nodes, (Node){0});
    hunt->frontier.width = hunt->temper.beam;
    frontier_push(&hunt->frontier, 0, (Candidate){0, 0});
}

static void end_attempt(Hunt *hunt)
{
    LIST_FREE(hunt->nodes);
    frontier_free(&hunt->frontier);
    LIST_FREE(hunt->moves);
    text_free(&hunt->states);
    free(hunt->seen);
}

char *hunt_attempt(Hunt *hunt, int attempt, Budget *budget)
{
    enum { EXPANSIONS_BETWEEN_CHECKS = 16, ATTEMPTS_OF_ONE_LENGTH = 4 };

    uint64_t allowed = WORK_OF_AN_ATTEMPT *
                       luby(attempt / ATTEMPTS_OF_ONE_LENGTH + 1),
             outlooks = outlooks_computed(hunt->outlooks[OUTLOOK_HOPEFUL]);

    begin_attempt(hunt, attempt);
    /* A beam often has to get worse for a good many turns before it gets
     * better. */
    allowed *= hunt->temper.beam ? 2 : 1;
    while (hunt->frontier.count && hunt->winner < 0 && hunt->work < allowed &&
           !is_full(hunt) && !budget_is_spent(budget)) {
        int before = hunt->nodes.count;
        for (int i = 0; i < EXPANSIONS_BETWEEN_CHECKS && hunt->frontier.count &&
                        hunt->winner < 0;
             i++)
            expand(hunt, frontier_pop(&hunt->frontier));
        uint64_t computed = outlooks_computed(hunt->outlooks[OUTLOOK_HOPEFUL]);
        hunt->work += OUTLOOK_WORK * (computed - outlooks);
        outlooks = computed;
        budget_spend(budget, 1 + hunt->nodes.count - before);
    }

    char *moves = hunt->winner < 0 ? NULL : winning_moves(hunt);
    end_attempt(hunt);
    return moves;
}

Hunt *hunt_new(const Problem *problem, size_t most_bytes)
{
    Hunt *hunt = xcalloc(1, sizeof *hunt);

    hunt->problem = problem;
    hunt->workspace = workspace_new(problem->room);
    for (Mood mood = 0; mood < OUTLOOK_MOODS; mood++)
        hunt->outlooks[mood] =
            outlooks_new(problem->room, mood, most_bytes / 16);
    size_t fixed = sizeof *hunt + most_bytes / 8 +
                   workspace_limit(hunt->workspace, most_bytes / 8);
    hunt->most_bytes = most_bytes > fixed ? most_bytes - fixed : 0;
    hunt->fewest_monsters = problem->start->monster_count;
    hunt->parent = state_new(problem->room, problem->start->rule);
    hunt->child = state_new(problem->room, problem->start->rule);
    return hunt;
}

void hunt_free(Hunt *hunt)
{
    if (!hunt)
        return;
    workspace_free(hunt->workspace);
    for (Mood mood = 0; mood < OUTLOOK_MOODS; mood++)
        outlooks_free(hunt->outlooks[mood]);
    free(hunt->parent);
    free(hunt->child);
    free(hunt);
}

int hunt_fewest_monsters(const Hunt *hunt)
{
    return hunt->fewest_monsters;
}

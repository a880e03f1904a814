/* Effort is shared out in rounds, as FESS does over a space of features. Each
 * round has a taste of its own, and goes to the groups that it ranks best, less
 * those that have had many rollouts or fruitless ones. Within a stage it goes
 * to the cell that has been seen least. */
#include "search/explore/archive.h"

#include "search/explore/numbering.h"
#include "search/guided/frontier.h"

enum {
    OVERALL = 0, /* the number of that stage, and of its group */
    ROLLOUTS_A_PICK = 4,
    GROUPS_A_PICK = 48, /* a round is longer if there is more to rank */
    STAGES_COMPARED = 3,
    TURNS_A_RANK = 16,
    FIRST_TAKEOVER = 32, /* sighting, at which any state takes a cell */
    SEEN_A_DRAW = 4,
    MOST_SEEN_A_DRAW = 1000,
    MOST_SEEN = 1 << 30,
    FUTILE_UNIT = 16, /* for one fruitless rollout */
    MOST_FUTILE = 1 << 18,
    FREE_ROLLOUTS = 16, /* so that a group's first few cost it little favour */
    SMALLEST_LIST = 8   /* as LIST_PUSH makes them */
};

typedef struct {
    Snapshot *snapshot;
    int cost;        /* of that state */
    int rank, least; /* of the last that was news, and the lowest cost since */
    int sightings;   /* since then */
    int seen;        /* the same, but being drawn adds to it */
    int queued;      /* what `seen` was when it was last put in its queue */
} Cell;

typedef struct {
    Frontier queues[ATOM_KINDS]; /* of cells */
    int rollouts;
} Stage;

typedef struct {
    Features features;
    LIST(int) stages;
    int rollouts, futile;
} Group;

struct Archive {
    Trail *trail;
    const Tactics *tactics;
    Taste taste;
    Rng *rng;
    LIST(Cell) cells;
    LIST(Stage) stages;
    LIST(Group) groups;
    Numbering cell_numbers, stage_numbers, group_numbers;
    size_t small_bytes; /* of the lists in stages and groups */

    /* The present round. */
    Taste round_taste;
    int restlessness;
    Frontier agenda; /* of groups */
    int picks_left, rollouts_left;
    int group;
    bool has_news;
};

/* A state that is being offered. */
typedef struct {
    int node;
    const State *state;
    const Reading *reading;
    int rank, cost;
    Snapshot *snapshot; /* NULL until a cell wants it */
} Offer;

static void put_on_agenda(Archive *archive, int index)
{
    const Group *group = &archive->groups.items[index];
    int weariness = int_log_sixteenths(FREE_ROLLOUTS + group->rollouts) +
                    group->futile / FUTILE_UNIT;

    frontier_push(
        &archive->agenda, 0,
        (Candidate){taste_rank(&archive->round_taste, &group->features) +
                        archive->restlessness * weariness / 16,
                    index});
}

static int find_stage(Archive *archive, const Reading *reading)
{
    Features features = archive->tactics->merges
                            ? features_merge(reading->features)
                            : reading->features;
    uint64_t hash = features_hash(&features);
    int stage = numbering_find(&archive->stage_numbers,
                               rng_mix(hash + reading->layout));

    if (stage < archive->stages.count)
        return stage;
    LIST_PUSH(archive->stages, (Stage){0});

    int group = numbering_find(&archive->group_numbers, hash);
    if (group == archive->groups.count) {
        LIST_PUSH(archive->groups, (Group){.features = features});
        put_on_agenda(archive, group);
    }
    LIST_PUSH(archive->groups.items[group].stages, stage);
    archive->small_bytes += SMALLEST_LIST * sizeof stage;
    return stage;
}

static void queue(Archive *archive, int stage, AtomKind kind, int index)
{
    Frontier *cells = &archive->stages.items[stage].queues[kind];
    Cell *cell = &archive->cells.items[index];
    size_t bytes = cells->bytes;

    cell->queued = cell->seen;
    frontier_push(cells, 0, (Candidate){cell->seen, index});
    archive->small_bytes += cells->bytes - bytes;
    if (!bytes)
        archive->small_bytes += SMALLEST_LIST * sizeof(Heap);
}

static void take_cell(Archive *archive, Cell *cell, Offer *offer)
{
    if (!offer->snapshot)
        offer->snapshot = trail_snapshot(archive->trail, offer->node,
                                         offer->state, offer->reading);
    trail_hold(archive->trail, &cell->snapshot, offer->snapshot);
    cell->cost = offer->cost;
}

/* So that a doomed state cannot hold a cell for good. */
static bool is_takeover(int sightings)
{
    return sightings >= FIRST_TAKEOVER && !(sightings & (sightings - 1));
}

/* Returns whether it is news. A much quicker way to an old cell is, or what it
 * saves would never be passed on to the cells beyond. */
static bool offer_to_cell(Archive *archive, int stage, Atom atom, Offer *offer)
{
    uint64_t name =
        ((uint64_t)stage * ATOM_KINDS + atom.kind) << 32 | atom.what;
    int index = numbering_find(&archive->cell_numbers, rng_mix(name));

    if (index == archive->cells.count)
        LIST_PUSH(archive->cells,
                  (Cell){.rank = INT32_MAX, .least = INT32_MAX});

    Cell *cell = &archive->cells.items[index];
    if (stage == OVERALL && offer->rank > cell->rank)
        return false;

    bool is_news = offer->cost <= cell->least - archive->tactics->haste ||
                   (stage == OVERALL && offer->rank < cell->rank);
    if (is_news) {
        cell->seen = cell->sightings = 0;
        cell->rank = offer->rank;
        cell->least = offer->cost;
        queue(archive, stage, atom.kind, index);
    } else if (cell->seen < MOST_SEEN) {
        cell->seen++;
        cell->sightings++;
        cell->least = int_min(cell->least, offer->cost);
    }
    if (is_news || offer->cost < cell->cost || is_takeover(cell->sightings))
        take_cell(archive, cell, offer);
    return is_news;
}

bool archive_offer(Archive *archive, int node, const State *state,
                   const Reading *reading, const Atoms *atoms)
{
    int stage = find_stage(archive, reading);
    int rank = taste_rank(&archive->taste, &reading->features);
    Offer offer = {node, state, reading, rank,
                   .cost = TURNS_A_RANK * rank + state->turn +
                           archive->tactics->brood_turns * reading->brood};
    bool is_news = false;

    for (int i = 0; i < atoms->count; i++) {
        is_news |= offer_to_cell(archive, stage, atoms->items[i], &offer);
        if (archive->tactics->overall)
            is_news |= offer_to_cell(archive, OVERALL, atoms->items[i], &offer);
    }
    archive->has_news |= is_news;
    return is_news;
}

static void begin_round(Archive *archive)
{
    Rng *rng = archive->rng;

    archive->round_taste = rng_percent(rng, archive->tactics->flat)
                               ? taste_flat()
                               : taste_draw(rng);
    archive->restlessness = ONE_OF(rng, 50, 150, 500, 1500);
    archive->picks_left = 1 + archive->groups.count / GROUPS_A_PICK;
    frontier_clear(&archive->agenda);
    for (int group = OVERALL + 1; group < archive->groups.count; group++)
        put_on_agenda(archive, group);
}

static void pick_group(Archive *archive)
{
    if (archive->group != OVERALL)
        put_on_agenda(archive, archive->group);
    archive->group = OVERALL;
    archive->rollouts_left = ROLLOUTS_A_PICK;
    if (rng_percent(archive->rng, archive->tactics->overall))
        return;
    if (!archive->picks_left)
        begin_round(archive);
    archive->picks_left--;
    archive->group = frontier_pop(&archive->agenda).item;
}

static int pick_stage(Archive *archive, const Group *group)
{
    const Stage *stages = archive->stages.items;
    int best = -1;

    for (int i = 0; i < STAGES_COMPARED; i++) {
        int stage =
            group->stages.items[rng_below(archive->rng, group->stages.count)];
        if (best < 0 || stages[stage].rollouts < stages[best].rollouts)
            best = stage;
    }
    return best;
}

/* A sighting leaves the queue as it is, so the head may be out of date. NULL if
 * the stage has no cell of the kind that is drawn. */
static const Cell *pick_cell(Archive *archive, int stage)
{
    AtomKind kind = (AtomKind)rng_below(archive->rng, ATOM_KINDS);
    Frontier *cells = &archive->stages.items[stage].queues[kind];

    while (cells->count) {
        Candidate head = frontier_pop(cells);
        Cell *cell = &archive->cells.items[head.item];
        bool is_least = head.cost == cell->seen;
        if (head.cost != cell->queued)
            continue;
        if (is_least && cell->seen < MOST_SEEN)
            cell->seen +=
                SEEN_A_DRAW + int_min(cell->seen / 4, MOST_SEEN_A_DRAW);
        queue(archive, stage, kind, head.item);
        if (is_least)
            return cell;
    }
    return NULL;
}

static void judge_rollout(Archive *archive)
{
    Group *group = &archive->groups.items[archive->group];

    group->rollouts++;
    group->futile = archive->has_news
                        ? group->futile * 9 / 10
                        : int_min(group->futile + FUTILE_UNIT, MOST_FUTILE);
    archive->has_news = false;
}

const Snapshot *archive_draw(Archive *archive)
{
    const Cell *cell = NULL;

    judge_rollout(archive);
    while (!cell) {
        if (!archive->rollouts_left)
            pick_group(archive);
        archive->rollouts_left--;

        int stage = pick_stage(archive, &archive->groups.items[archive->group]);
        archive->stages.items[stage].rollouts++;
        for (int i = 0; i < 4 * ATOM_KINDS && !cell; i++)
            cell = pick_cell(archive, stage);
    }
    return cell->snapshot;
}

Archive *archive_new(Trail *trail, const Tactics *tactics, Taste taste,
                     Rng *rng)
{
    Archive *archive = xmalloc(sizeof *archive);

    *archive = (Archive){trail, tactics, taste, .rng = rng};
    numbering_find(&archive->stage_numbers, 0);
    numbering_find(&archive->group_numbers, 0);
    LIST_PUSH(archive->stages, (Stage){0});
    LIST_PUSH(archive->groups, (Group){0});
    LIST_PUSH(archive->groups.items[OVERALL].stages, OVERALL);
    return archive;
}

void archive_free(Archive *archive)
{
    if (!archive)
        return;
    LIST_EACH (Cell, cell, archive->cells)
        trail_hold(archive->trail, &cell->snapshot, NULL);
    LIST_EACH (Stage, stage, archive->stages)
        for (AtomKind kind = 0; kind < ATOM_KINDS; kind++)
            frontier_free(&stage->queues[kind]);
    LIST_EACH (Group, group, archive->groups)
        free(group->stages.items);
    free(archive->cells.items);
    free(archive->stages.items);
    free(archive->groups.items);
    numbering_free(&archive->cell_numbers);
    numbering_free(&archive->stage_numbers);
    numbering_free(&archive->group_numbers);
    frontier_free(&archive->agenda);
    free(archive);
}

size_t archive_bytes(const Archive *archive)
{
    return sizeof(Cell) * archive->cells.capacity +
           sizeof(Stage) * archive->stages.capacity +
           sizeof(Group) * archive->groups.capacity +
           numbering_bytes(&archive->cell_numbers) +
           numbering_bytes(&archive->stage_numbers) +
           numbering_bytes(&archive->group_numbers) + archive->agenda.bytes +
           archive->small_bytes;
}

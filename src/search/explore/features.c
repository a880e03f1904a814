/* Most features come from one pass over the monsters. The last two need a
 * distance map, so they are worked out only when the stage changes. */
#include "search/explore/features.h"

#include "search/heuristic/evaluation.h"

enum {
    MAJORS_A_BREEDER = 4,
    STILL_BREEDING = 20, /* majors more: the last breeder goes first */
    SWARM = 16,
    TAR_A_UNIT = 4,
    LEAST_CROWD = 5, /* of majors */
    PLAIN_DOORS = 8, /* more squares of them are counted on a log scale */
    MOST_DOORS = 6,  /* to one monster: more say nothing */
    FARTHEST_GAP = 24,
    GAP_A_DOOR = 3,
    LEAST_MERGED = 4,
    ESTIMATES = 1 << 12
};

/* The last two features of some state. */
struct Estimate {
    uint64_t key;
    int obstacles;
    bool is_lost;
};

Reader reader_new(const Workspace *workspace, DoorGraph *graph,
                  const Tactics *tactics, size_t most_bytes)
{
    const Room *room = workspace->board.room;
    Distances *distances =
        distances_new(workspace, graph, OPTIMISTIC, most_bytes / 3 * 2);

    distances_heed_reach(distances);
    return (Reader){.regions = regions_new(workspace, most_bytes / 3),
                    .distances = distances,
                    .tactics = tactics,
                    .estimates = xcalloc(ESTIMATES, sizeof(Estimate)),
                    .goal = workspace->setup.goal,
                    .has_red_door = room_has_terrain(room, EL_RED_DOOR) ||
                                    room_has_terrain(room, EL_OPEN_RED_DOOR),
                    .has_black_door = room_has_terrain(room, EL_BLACK_DOOR)};
}

void reader_forget(Reader *reader)
{
    memset(reader->estimates, 0, ESTIMATES * sizeof(Estimate));
}

void reader_free(Reader *reader)
{
    regions_free(reader->regions);
    distances_free(reader->distances);
    free(reader->estimates);
}

/* The majors of a state, added up. */
typedef struct {
    uint64_t parts; /* a hash of how many each part holds */
    uint64_t held;  /* a bit for each part that holds any, by its hash */
} Whereabouts;

static bool is_breeding(const State *state)
{
    for (const Creature *monster = state_monsters(state);
         monster < state_creatures_end(state); monster++)
        if (elements[monster->kind].breeds)
            return true;
    return false;
}

/* A serpent that goes round and round dies only if something gets in its way.
 */
static bool serpents_lack_a_blocker(const State *state)
{
    bool has_serpent = false;

    for (const Creature *monster = state_monsters(state);
         monster < state_creatures_end(state); monster++) {
        if (element_is_serpent(monster->kind))
            has_serpent = true;
        else if (!elements[monster->kind].rooted)
            return false;
    }
    return has_serpent && !state_count_mimics(state);
}

static void count_major(const Region *region, const Creature *monster,
                        int16_t *features)
{
    const ElementInfo *kind = &elements[monster->kind];
    Square at = creature_square(monster);

    features[FEATURE_MAJORS] += kind->breeds ? MAJORS_A_BREEDER : 1;
    if (!kind->body && !bitboard_has(&region->struck, at))
        features[FEATURE_SHUT]++;
    if (kind->rooted && bitboard_has(&region->sealed, at))
        features[FEATURE_SEALED]++;
}

/* One that is only passing through a door or over an arrow is nowhere. */
static void note_part(Whereabouts *whereabouts, const Regions *regions,
                      const Creature *monster)
{
    if (!regions_is_plain(regions, creature_square(monster)))
        return;

    uint64_t part = rng_mix(regions_part(regions, monster->cell));
    whereabouts->parts += part;
    whereabouts->held |= UINT64_C(1) << part % 64;
}

static void count_monsters(const Reader *reader, const Region *region,
                           const Board *board, const State *state,
                           Reading *reading)
{
    int16_t *features = reading->features.of;
    bool breeding = is_breeding(state);
    Whereabouts whereabouts = {0};

    for (const Creature *monster = state_monsters(state);
         monster < state_creatures_end(state); monster++) {
        const ElementInfo *kind = &elements[monster->kind];
        if (kind->part_of) {
            features[FEATURE_SEGMENTS]++;
        } else if (breeding && kind->bred) {
            reading->brood++;
        } else {
            reading->majors++;
            count_major(region, monster, features);
            note_part(&whereabouts, reader->regions, monster);
        }
    }
    if (breeding)
        features[FEATURE_MAJORS] += STILL_BREEDING;
    if (breeding && reader->tactics->mouths && board->tar_count)
        features[FEATURE_ENCROACHING] =
            (int16_t)(regions_count_encroaching(reader->regions, board) /
                      TAR_A_UNIT);
    if (reader->tactics->spares && serpents_lack_a_blocker(state))
        features[FEATURE_SEALED]++;
    if (reading->brood >= SWARM)
        features[FEATURE_SWARM] = 1;
    /* A crowd can be shared among the parts in too many ways. */
    if (reading->majors < LEAST_CROWD)
        reading->layout += whereabouts.parts;
    else
        reading->layout += rng_mix(whereabouts.held);
}

static int whole_logarithm(int number)
{
    return 31 - __builtin_clz(number);
}

static void count_terrain(const Reader *reader, const Region *region,
                          const Board *board, int16_t *features)
{
    int doors = region->doors;

    if (reader->goal != GOAL_CLEAR && !region->has_exit)
        features[FEATURE_SHUT]++;
    if (reader->goal != GOAL_CLEAR && region->is_sealed_in)
        features[FEATURE_SEALED]++;
    if (reader->has_red_door)
        features[FEATURE_TRAPDOORS] = (int16_t)board->trapdoors;
    if (reader->has_black_door)
        features[FEATURE_TAR] =
            (int16_t)((board->tar_count + TAR_A_UNIT - 1) / TAR_A_UNIT);
    features[FEATURE_PRIZES] = (int16_t)region->prizes;
    if (doors > PLAIN_DOORS)
        doors = PLAIN_DOORS + whole_logarithm(doors / PLAIN_DOORS);
    features[FEATURE_DOORS] = (int16_t)doors;
}

static int obstacles_to(Distance distance)
{
    if (distance.gap > 1)
        return MOST_DOORS + int_min(distance.gap, FARTHEST_GAP) / GAP_A_DOOR;
    return int_min(distance.doors, MOST_DOORS);
}

/* A crowd behind a door counts like a few. */
static int obstacles_to_monsters(const DistanceMap *map, const State *state)
{
    int obstacles = 0;
    int obstructed = 0;

    for (const Creature *monster = state_monsters(state);
         monster < state_creatures_end(state); monster++) {
        int more = element_is_serpent(monster->kind)
                       ? 0
                       : obstacles_to(map->cells[monster->cell]);
        obstacles += more;
        if (more)
            obstructed++;
    }
    return obstacles * LEAST_CROWD / int_max(obstructed, LEAST_CROWD);
}

static const Estimate *estimate(const Reader *reader, const Board *board,
                                const State *state, uint64_t key)
{
    Distances *const distances[RELAXATIONS] = {reader->distances};
    Estimate *known = &reader->estimates[key % ESTIMATES];

    if (known->key == key)
        return known;

    const DistanceMap *map = distances_get(reader->distances, board, state);
    *known = (Estimate){.key = key};
    if (reader->goal != GOAL_ESCAPE)
        known->obstacles += obstacles_to_monsters(map, state);
    if (reader->goal != GOAL_CLEAR)
        known->obstacles += obstacles_to(map->exit);
    known->is_lost = evaluate(&reader->tactics->subgoals, distances, board,
                              state, reader->goal)
                         .is_lost;
    return known;
}

static uint64_t glance_at(const Reading *reading)
{
    Features steady = reading->features;

    steady.of[FEATURE_ENCROACHING] = 0;
    return reading->layout ^ features_hash(&steady);
}

Reading features_read(const Reader *reader, const Board *board,
                      const State *state, const Reading *before)
{
    const Region *region = regions_get(reader->regions, board, state);
    Reading reading = {.layout = region->hash};
    int16_t *features = reading.features.of;

    if (reader->goal != GOAL_ESCAPE)
        count_monsters(reader, region, board, state, &reading);
    count_terrain(reader, region, board, features);
    features[FEATURE_MIMICS] = (int16_t)state_count_mimics(state);
    if (state->placing) {
        features[FEATURE_MIMICS]++;
        reading.layout = rng_mix(reading.layout + 1);
    }
    if (state->invisible)
        reading.layout = rng_mix(reading.layout + 2);

    reading.glance = glance_at(&reading);
    if (reading.glance == before->glance) {
        features[FEATURE_OBSTACLES] = before->features.of[FEATURE_OBSTACLES];
        features[FEATURE_LOST] = before->features.of[FEATURE_LOST];
        return reading;
    }
    /* Where every trapdoor has to drop, it matters which are left. */
    const Estimate *known =
        estimate(reader, board, state,
                 reading.glance ^ (reader->has_red_door ? region->key : 0));
    features[FEATURE_OBSTACLES] = (int16_t)known->obstacles;
    features[FEATURE_LOST] = known->is_lost ? 1 : 0;
    return reading;
}

Features features_merge(Features features)
{
    for (Feature feature = 0; feature < FEATURES; feature++)
        if (features.of[feature] > LEAST_MERGED)
            features.of[feature] =
                (int16_t)(1 << whole_logarithm(features.of[feature]));
    return features;
}

uint64_t features_hash(const Features *features)
{
    uint64_t hash = 1;

    for (Feature feature = 0; feature < FEATURES; feature++)
        hash = hash * 0x9e3779b97f4a7c15U + (uint64_t)features->of[feature];
    return rng_mix(hash);
}

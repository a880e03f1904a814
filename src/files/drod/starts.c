/* A DROD room stores no start. It takes one from a demo, or else from an
 * entrance, or else from where Beethro could walk in. */
#include "files/drod/records.h"

#include "files/drod/demos.h"
#include "room/guess.h"
#include "room/obstruction.h"
#include "room/reach.h"
#include "room/turn.h"

enum { ROLE_BEETHRO = 10008 };

static int by_room(const void *first, const void *second)
{
    const Record *a = *(const Record *const *)first,
                 *b = *(const Record *const *)second;

    if (a->fields[FIELD_OWNER] != b->fields[FIELD_OWNER])
        return compare_numbers(a->fields[FIELD_OWNER], b->fields[FIELD_OWNER]);
    if (a->fields[FIELD_ORDER] != b->fields[FIELD_ORDER])
        return compare_numbers(a->fields[FIELD_ORDER], b->fields[FIELD_ORDER]);
    return compare_numbers(a - b, 0);
}

static int by_id(const void *first, const void *second)
{
    int64_t a = (*(Record *const *)first)->fields[FIELD_ID],
            b = (*(Record *const *)second)->fields[FIELD_ID];
    return compare_numbers(a, b);
}

static bool is_of_beethro_with_sword(const Record *game)
{
    int64_t role = game->fields[FIELD_ROLE];
    bool is_swordless = game->fields[FIELD_TYPE] > 0;

    return (role == ABSENT || role == ROLE_BEETHRO) &&
           game->fields[FIELD_WEAPON] <= 0 && !is_swordless;
}

void survey_begin(Survey *survey)
{
    LIST(Record *) games = {0};

    LIST_EACH (Record, record, *survey->records)
        if (record->tag == TAG_SAVED_GAME && is_of_beethro_with_sword(record))
            LIST_PUSH(games, record);
    LIST_SORT(games, by_id);
    LIST_EACH (const Record, record, *survey->records) {
        Record wanted = {.fields[FIELD_ID] = record->fields[FIELD_OWNER]};
        Record *key = &wanted;
        Record **game = record->tag == TAG_DEMO && games.count
                            ? bsearch(&key, games.items, games.count,
                                      sizeof(Record *), by_id)
                            : NULL;
        if (record->tag == TAG_ENTRANCE || record->tag == TAG_LEVEL)
            LIST_PUSH(survey->starts, record);
        if (game && (*game)->fields[FIELD_ORDER] == ABSENT) {
            (*game)->fields[FIELD_ORDER] = record - survey->records->items;
            LIST_PUSH(survey->starts, *game);
        }
    }
    LIST_SORT(survey->starts, by_room);
    free(games.items);
}

static void add_entry(HoldRoom *room, Square at)
{
    if (!squares_include(room->entries, at))
        LIST_PUSH(room->entries, at);
}

/* The better a start, the higher. */
typedef enum {
    RANK_NONE,
    RANK_ENTRANCE,
    RANK_MAIN_ENTRANCE,
    RANK_DEMO,
    RANK_SOLUTION
} Rank;

/* Keeps the moves of a saved game too. */
static Rank take_start(const Survey *survey, Room *room, const Record *record)
{
    if (record->tag != TAG_SAVED_GAME)
        return record->fields[FIELD_TYPE] ? RANK_MAIN_ENTRANCE : RANK_ENTRANCE;
    if (!room->solution.count && demo_adopt(room, record))
        return RANK_SOLUTION;
    demo_keep(survey, room, record);
    return RANK_DEMO;
}

static bool start_from_records(const Survey *survey, const Placed *placed,
                               HoldRoom *entry)
{
    Room *room = entry->room;
    const Record *best = NULL;
    Rank best_rank = RANK_NONE;

    for (int i = 0; i < survey->starts.count; i++) {
        const Record *record = survey->starts.items[i];
        if (record->fields[FIELD_OWNER] != placed->record->fields[FIELD_ID] ||
            !start_is_vacant(room, record_square(record)))
            continue;
        Rank rank = take_start(survey, room, record);
        if (rank > best_rank) {
            best = record;
            best_rank = rank;
        }
        add_entry(entry, record_square(record));
    }
    if (best)
        record_give_start(room, best);
    LIST_EACH (Demo, demo, room->demos)
        if (square_equal(demo->start, room->start) &&
            demo->facing == room->facing)
            demo->start = NOWHERE;
    return best != NULL;
}

static const Room *neighbour(const Survey *survey, const Placed *placed,
                             Direction way)
{
    for (const Placed *other = survey->rooms;
         other < survey->rooms + survey->room_count; other++)
        if (other->level == placed->level &&
            other->x == placed->x + direction_dx(way) &&
            other->y == placed->y + direction_dy(way))
            return other->shape;
    return NULL;
}

static bool may_give_footing(Element terrain)
{
    return elements[terrain].class == CLASS_GROUND || elements[terrain].door ||
           terrain == EL_CRUMBLY_WALL;
}

/* Whether he could stand at the near edge of the room that lies that way, and
 * step from there to `at`. */
static bool can_walk_in(const Room *room, const Room *beyond, Square at,
                        Direction way)
{
    Square from = square_step(at, way);

    from = (Square){(from.x + beyond->width) % beyond->width,
                    (from.y + beyond->height) % beyond->height};
    Tile there = *room_tile(beyond, from);
    Tile here = *room_tile(room, at);
    unsigned forbidden = mark_forbids(there.mark) | mark_forbids(here.mark);
    return may_give_footing(there.terrain) && may_give_footing(here.terrain) &&
           !element_is_bulky(there.item) && start_is_vacant(room, at) &&
           !(forbidden & (1U << direction_opposite(way)));
}

static void add_edge_entries(const Survey *survey, const Placed *placed,
                             HoldRoom *entry)
{
    const Room *room = entry->room;

    for (Direction way = DIR_N; way < DIR_NONE; way += 2) {
        const Room *beyond = neighbour(survey, placed, way);
        if (!beyond || beyond->width != room->width ||
            beyond->height != room->height)
            continue;
        bool across = way == DIR_N || way == DIR_S;
        EACH_SQUARE (along, across ? room->width : 1,
                     across ? 1 : room->height) {
            Square at = {way == DIR_E ? room->width - 1 : along.x,
                         way == DIR_S ? room->height - 1 : along.y};
            if (can_walk_in(room, beyond, at, way))
                add_entry(entry, at);
        }
    }
}

/* Whether he can step to and fro between an entry and the one before it, so
 * that the same squares can be reached from both. */
static bool is_like_one_before(const Board *board, const Squares *entries,
                               const Square *at)
{
    if (at == entries->items || square_distance(at[-1], *at) != 1)
        return false;
    Direction way = square_toward(at[-1], *at);
    return board_is_open(board, cell_at(at[-1]), way, BLOCKS_BEETHRO) &&
           board_is_open(board, cell_at(*at), direction_opposite(way),
                         BLOCKS_BEETHRO);
}

/* What speaks for a start, the weightiest first. */
enum {
    MERIT_POSSIBLE, /* the quick proof does not rule it out */
    MERIT_FOOTING,  /* it is not inside a door or a crumbly wall */
    MERIT_TARGETS,
    MERIT_ONCE_OPENED,
    MERIT_AS_IT_STANDS,
    MERITS
};

typedef struct {
    int of[MERITS];
} Merit;

static bool is_ruled_out(const Room *room, Square at)
{
    Setup setup = setup_alone(room);

    setup.start = at;
    setup.facing = facing_inward(room, at);
    Workspace *workspace = workspace_new(room, &setup);
    State *state = turn_replay(workspace, NO_MOVES);
    bool is_obstructed = !state_has_ended(state, setup.goal) &&
                         obstruction_find(workspace, state).kind;

    free(state);
    workspace_free(workspace);
    return is_obstructed;
}

/* The monsters that he can get his sword to, and the potions that he can drink.
 */
static int count_targets(const Room *room, const Bitboard *walkable)
{
    Bitboard struck = reach_by_sword(room, walkable);
    int count = 0;

    LIST_EACH (const Creature, monster, room->creatures)
        if (bitboard_has(&struck, creature_square(monster)))
            count++;
    EACH_SQUARE (at, room->width, room->height)
        if (element_is_potion(room_tile(room, at)->item) &&
            bitboard_has(walkable, at))
            count++;
    return count;
}

static Merit merit_of(const Board *board, Square at)
{
    Merit merit = {{0}};
    Bitboard walkable;

    if (!is_ruled_out(board->room, at))
        merit.of[MERIT_POSSIBLE] = 1;
    if (reach_can_stand(board, at, REACH_AS_IT_STANDS))
        merit.of[MERIT_FOOTING] = 1;
    merit.of[MERIT_AS_IT_STANDS] =
        reach_by_foot(board, at, REACH_AS_IT_STANDS, &walkable);
    merit.of[MERIT_ONCE_OPENED] =
        reach_by_foot(board, at, REACH_ONCE_OPENED, &walkable);
    merit.of[MERIT_TARGETS] = count_targets(board->room, &walkable);
    return merit;
}

static bool is_better(Merit a, Merit b)
{
    for (int i = 0; i < MERITS; i++)
        if (a.of[i] != b.of[i])
            return a.of[i] > b.of[i];
    return false;
}

static void start_at_best_entry(HoldRoom *entry)
{
    Room *room = entry->room;
    Setup setup = setup_alone(room);
    Workspace *workspace = workspace_new(room, &setup);
    Square best = NOWHERE;
    Merit most = {{0}};

    LIST_EACH (const Square, at, entry->entries) {
        if (is_like_one_before(&workspace->board, &entry->entries, at))
            continue;
        Merit merit = merit_of(&workspace->board, *at);
        if (best.x < 0 || is_better(merit, most)) {
            most = merit;
            best = *at;
        }
    }
    workspace_free(workspace);
    room->start = best;
    room->facing = facing_inward(room, best);
}

/* On ground if there is any, and then on the edge if it can be. */
static bool start_anywhere(Room *room)
{
    int best = -1;

    EACH_SQUARE (at, room->width, room->height) {
        int merit = 0;
        if (elements[room_tile(room, at)->terrain].class == CLASS_GROUND)
            merit += 2;
        if (room_on_edge(room, at))
            merit++;
        if (merit > best && start_is_vacant(room, at)) {
            best = merit;
            room->start = at;
        }
    }
    room->facing = facing_inward(room, room->start);
    return best >= 0;
}

void survey_start_room(const Survey *survey, const Placed *placed,
                       HoldRoom *room)
{
    bool started = start_from_records(survey, placed, room);

    add_edge_entries(survey, placed, room);
    if (started)
        return;
    if (room->entries.count)
        start_at_best_entry(room);
    else if (!start_anywhere(room->room))
        LIST_PUSH(room->lacks, xstrdup("space-for-beethro"));
    room->room->guess = (Guess){true, room->room->start, room->entries};
    LIST_UNSHARE(room->room->guess.ways_in);
}

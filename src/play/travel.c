/* The way is found by breadth-first search, playing real turns. It keeps only
 * the first state to reach each square under each setting of the doors, so it
 * is quick, and may miss a way that is a puzzle. */
#include "play/travel.h"

#include "base/rng.h"
#include "room/pathmap.h"

enum { MOST_NODES = 300000, SEEN_SLOTS = 1 << 19, DANGER_RANGE = 3 };

enum { THIS_VISIT = NO_ROOM };

typedef struct {
    State *state;
    int room; /* of the journey, or THIS_VISIT */
    int parent;
    Move move;
} Node;

typedef struct {
    const Game *game;
    Journey *journey; /* a copy, as it will be when he has left, or NULL */
    Destination destination;
    bool may_disturb; /* orbs, trapdoors, walls and tar, in a room that is clear
                       */
    LIST(Node) nodes;
    uint64_t *seen;
    State *state; /* scratch, for the room that is being searched */
    int state_room;
} Search;

static Workspace *workspace_of(const Search *search, int room)
{
    return room == THIS_VISIT ? search->game->workspace
                              : search->journey->rooms[room].workspace;
}

static bool is_worth_striking(const Board *board, int cell)
{
    return board->tiles[cell].item == EL_ORB ||
           board->tiles[cell].item == EL_TAR ||
           board->tiles[cell].terrain == EL_CRUMBLY_WALL;
}

/* Elsewhere, one facing is as good as another. */
static bool facing_matters(const Search *search, const Board *board,
                           const State *state)
{
    bool matters = false;

    for (Direction way = DIR_N; way < DIR_NONE && !matters; way++)
        matters = is_worth_striking(board, cell_step(state->beethro.cell, way));
    return matters && (search->may_disturb || state->status == STATUS_PLAYING);
}

static void add_if_new(Search *search, Node node, const State *state)
{
    const Board *board =
        workspace_board(workspace_of(search, node.room), state);
    uint64_t hash = rng_mix(
        (uint64_t)(node.room + 1) << 32 | (uint64_t)state->beethro.cell << 8 |
        (facing_matters(search, board, state) ? state->beethro.facing
                                              : DIR_NONE));

    for (int word = 0; word * 64 < board->terrain_bits; word++)
        hash = rng_mix(hash ^ (state->flipped[word] & board->door_bits[word]));
    size_t slot = hash % SEEN_SLOTS;
    for (hash |= 1; search->seen[slot]; slot = (slot + 1) % SEEN_SLOTS)
        if (search->seen[slot] == hash)
            return;
    search->seen[slot] = hash;
    node.state = state_snapshot(state);
    LIST_PUSH(search->nodes, node);
}

/* What the timetable digs is not his doing. */
static bool disturbs(const Room *room, const State *before, const State *after)
{
    LIST_EACH (const Dig, dig, room->digs)
        if (dig->turn == after->turn)
            return false;
    return memcmp(before->flipped, after->flipped,
                  sizeof(uint64_t) * after->change_words) != 0;
}

/* Follows a move that has left a room. Returns whether it is the last of the
 * way. */
static bool go_beyond(Search *search, Node node)
{
    Journey *journey = search->journey;
    Destination destination = search->destination;

    if (search->state->left_by == DIR_NONE)
        return destination.kind == TO_STAIRS ||
               (destination.kind == TO_SQUARE &&
                square_equal(destination.at, state_beethro(search->state)));
    if (!journey || destination.kind == TO_SQUARE)
        return false;

    int room =
        node.room == THIS_VISIT ? journey_visit(journey)->room : node.room;
    Visit visit = journey_next(journey, room, search->state);
    const Explored *beyond = &journey->rooms[visit.room];
    if (destination.kind == TO_ROOM && visit.room == destination.room)
        return true;
    if (beyond->conquered ||
        (beyond->visited && journey->levels->rooms.items[visit.room].lacks)) {
        State *arrived =
            turn_replay(journey_workspace(journey, visit), NO_MOVES);
        node.room = visit.room;
        if (arrived->status == STATUS_CLEARED && !arrived->placing)
            add_if_new(search, node, arrived);
        free(arrived);
    }
    return false;
}

/* Returns whether the move is the last of the way. */
static bool try_move(Search *search, int parent, Move move)
{
    Node from = search->nodes.items[parent],
         node = {NULL, from.room, parent, move};
    State *state = search->state;

    state_copy(state, from.state);
    if (!turn_play(workspace_of(search, from.room), state, move, NULL) ||
        state->status == STATUS_DEAD)
        return false;
    if (state_has_left(state))
        return go_beyond(search, node);
    bool was_clear = from.state->status == STATUS_CLEARED;
    if (search->destination.kind == TO_SQUARE &&
        square_equal(state_beethro(state), search->destination.at))
        return true;
    if (!state->placing && state->invisible == from.state->invisible &&
        (!was_clear || state->status == STATUS_CLEARED) &&
        (!disturbs(
             workspace_board(workspace_of(search, from.room), state)->room,
             from.state, state) ||
         (was_clear && search->may_disturb)))
        add_if_new(search, node, state);
    return false;
}

/* The move that ends the way, or MOVE_WAIT if none does. */
static Move expand(Search *search, int index)
{
    Node node = search->nodes.items[index];
    Workspace *workspace = workspace_of(search, node.room);

    if (node.room != search->state_room || !search->state) {
        free(search->state);
        search->state = workspace_new_state(workspace);
        search->state_room = node.room;
    }
    bool swings = facing_matters(search, workspace_board(workspace, node.state),
                                 node.state);
    /* Straight steps come first, so that the way does not zigzag. */
    for (int i = 0; i < DIR_NONE; i++)
        if (try_move(search, index, (Move)rank_order[i]))
            return (Move)rank_order[i];
    for (Move move = MOVE_ANTICLOCKWISE; swings && move <= MOVE_CLOCKWISE;
         move++)
        if (try_move(search, index, move))
            return move;
    return MOVE_WAIT;
}

static Moves find_moves(const Game *game, Journey *journey,
                        Destination destination, bool may_disturb)
{
    Search search = {game, journey, destination, may_disturb,
                     .seen = xcalloc(SEEN_SLOTS, sizeof(uint64_t))};
    Moves backwards = {0}, way = {0};

    add_if_new(&search, (Node){.room = THIS_VISIT}, game->state);
    for (int next = 0; next < search.nodes.count &&
                       search.nodes.count < MOST_NODES && !backwards.count;
         next++) {
        Move last = expand(&search, next);
        if (last == MOVE_WAIT)
            continue;
        LIST_PUSH(backwards, last);
        for (int at = next; at; at = search.nodes.items[at].parent)
            LIST_PUSH(backwards, search.nodes.items[at].move);
    }
    for (int i = backwards.count - 1; i >= 0; i--)
        LIST_PUSH(way, backwards.items[i]);
    LIST_EACH (Node, node, search.nodes)
        free(node->state);
    free(search.nodes.items);
    free(search.seen);
    free(search.state);
    free(backwards.items);
    return way;
}

static Moves find_way(const Game *game, Destination destination)
{
    Journey *journey = game->journey ? journey_clone(game->journey) : NULL;

    /* Leaving will conquer the room, and that may open blue doors on the way.
     */
    if (journey && game->state->status == STATUS_CLEARED)
        journey_conquer(journey, journey_visit(journey)->room, game->played);
    Moves way = find_moves(game, journey, destination, false);
    if (!way.count)
        way = find_moves(game, journey, destination, true);
    journey_free(journey);
    return way;
}

static bool is_in_danger(const State *state)
{
    for (const Creature *monster = state_monsters(state);
         monster < state_creatures_end(state); monster++) {
        const ElementInfo *kind = &elements[monster->kind];
        if (!kind->harmless && !kind->hidden &&
            square_distance(creature_square(monster), state_beethro(state)) <=
                DANGER_RANGE)
            return true;
    }
    return false;
}

Travelled travel_to(Game *game, Destination destination)
{
    Moves way = game_has_ended(game) ? NO_MOVES : find_way(game, destination);
    Travelled result = way.count ? TRAVEL_ARRIVED : TRAVEL_NO_WAY;

    if (destination.kind == TO_STAIRS && way.count > 1)
        way.count--;
    for (int i = 0; i < way.count && result == TRAVEL_ARRIVED; i++)
        if ((i && is_in_danger(game->state)) || !game_play(game, way.items[i]))
            result = TRAVEL_IN_DANGER;
    free(way.items);
    return result;
}

typedef struct {
    bool left, right;
} OpenSides;

static OpenSides open_sides(const Game *game, Direction way)
{
    const Board *board = game_board(game);
    int left = cell_step(game->state->beethro.cell, direction_turn(way, -2));
    int right = cell_step(game->state->beethro.cell, direction_turn(way, 2));

    return (OpenSides){!(board->blocked[left] & BLOCKS_BEETHRO),
                       !(board->blocked[right] & BLOCKS_BEETHRO)};
}

/* Whether he has come to a side passage, or to something on the ground. */
static bool is_worth_a_look(const Game *game, Direction way, OpenSides before)
{
    OpenSides now = open_sides(game, way);
    bool has_opening =
        (now.left && !before.left) || (now.right && !before.right);

    /* Going slantwise, that is only a wall falling behind. */
    return (has_opening && !direction_is_diagonal(way)) ||
           board_tile(game_board(game), state_beethro(game->state))->item;
}

/* Whether the step does no more than take him a square on, or into the next
 * room from a clear one. */
static bool is_plain_step(const Game *game, const State *after)
{
    const Board *board = game_board(game);

    if (state_has_left(after))
        return game->journey && after->status == STATUS_WON &&
               after->left_by != DIR_NONE;
    return !disturbs(game->room, game->state, after) &&
           !element_is_trapdoor(board->tiles[after->beethro.cell].terrain);
}

Travelled travel_run(Game *game, Direction way)
{
    int first = game->first, began = game->played;

    for (bool going = !game_has_ended(game); going;) {
        State *after = game_foresee(game, way, NULL);
        OpenSides sides = open_sides(game, way);
        bool deadly = after->status == STATUS_DEAD,
             moves = state_has_left(after) ||
                     after->beethro.cell != game->state->beethro.cell;
        going = !deadly && moves &&
                (game->played == began || is_plain_step(game, after)) &&
                game_play(game, way);
        free(after);
        if (deadly || (going && is_in_danger(game->state)))
            return TRAVEL_IN_DANGER;
        going = going && !game_has_ended(game) && game->first == first &&
                !is_worth_a_look(game, way, sides);
    }
    return game->played > began ? TRAVEL_ARRIVED : TRAVEL_NO_WAY;
}

Travelled travel_by_held_key(Game *game, Move move)
{
    State *after = game_foresee(game, move, NULL);
    bool is_deadly = after->status == STATUS_DEAD;
    bool is_blocked = move < MOVE_WAIT && !state_has_left(after) &&
                      after->beethro.cell == game->state->beethro.cell;

    free(after);
    if (is_deadly || is_in_danger(game->state))
        return TRAVEL_IN_DANGER;
    return !is_blocked && game_play(game, move) ? TRAVEL_ARRIVED
                                                : TRAVEL_NO_WAY;
}

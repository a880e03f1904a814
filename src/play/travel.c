/* The way is found by breadth-first search, playing real turns. It keeps only
 * the first state to reach each square under each setting of the doors, so it
 * is quick, and may miss a way that is a puzzle. */
#include "play/travel.h"

#include "base/rng.h"
#include "room/pathmap.h"

enum { MOST_NODES = 300000, SEEN_SLOTS = 1 << 19, DANGER_RANGE = 3 };

typedef struct {
    State *state;
    int room, parent;
    Move move;
} Node;

typedef struct {
    Game *game;
    Destination destination;
    bool may_disturb; /* orbs, trapdoors, walls and tar, in a room that is clear
                       */
    LIST(Node) nodes;
    uint64_t *seen;
    State *state; /* scratch, for the room that is being searched */
    int state_room;
} Planner;

static int present_room(const Game *game)
{
    return game->journey ? journey_visit(game->journey)->room : NO_ROOM;
}

static Workspace *workspace_of(const Planner *planner, int room)
{
    return room == NO_ROOM ? planner->game->workspace
                           : planner->game->journey->rooms[room].workspace;
}

static bool is_worth_striking(const Board *board, int cell)
{
    return board->tiles[cell].item == EL_ORB ||
           board->tiles[cell].item == EL_TAR ||
           board->tiles[cell].terrain == EL_CRUMBLY_WALL;
}

/* Elsewhere, one facing is as good as another. */
static bool facing_matters(const Planner *planner, const Board *board,
                           const State *state)
{
    bool matters = false;

    for (Direction way = DIR_N; way < DIR_NONE && !matters; way++)
        matters = is_worth_striking(board, cell_step(state->beethro.cell, way));
    return matters && (planner->may_disturb || state->status == STATUS_PLAYING);
}

static void add_if_new(Planner *planner, Node node, const State *state)
{
    const Board *board =
        workspace_board(workspace_of(planner, node.room), state);
    uint64_t hash = rng_mix(
        (uint64_t)(node.room + 1) << 32 | (uint64_t)state->beethro.cell << 8 |
        (facing_matters(planner, board, state) ? state->beethro.facing
                                               : DIR_NONE));

    for (int word = 0; word * 64 < board->terrain_bits; word++)
        hash = rng_mix(hash ^ (state->flipped[word] & board->door_bits[word]));
    size_t slot = hash % SEEN_SLOTS;
    for (hash |= 1; planner->seen[slot]; slot = (slot + 1) % SEEN_SLOTS)
        if (planner->seen[slot] == hash)
            return;
    planner->seen[slot] = hash;
    node.state = state_snapshot(state);
    LIST_PUSH(planner->nodes, node);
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
static bool go_beyond(Planner *planner, Node node)
{
    Journey *journey = planner->game->journey;
    Destination destination = planner->destination;

    if (planner->state->left_by == DIR_NONE)
        return destination.kind == TO_STAIRS ||
               (destination.kind == TO_SQUARE &&
                square_equal(destination.at, state_beethro(planner->state)));
    if (!journey || destination.kind == TO_SQUARE)
        return false;

    Visit visit = journey_next(journey, node.room, planner->state);
    const Explored *beyond = &journey->rooms[visit.room];
    if (destination.kind == TO_ROOM && visit.room == destination.room)
        return true;
    if (beyond->conquered ||
        (beyond->visited && journey->levels->rooms.items[visit.room].lacks)) {
        State *arrived =
            turn_replay(journey_workspace(journey, visit), NO_MOVES);
        node.room = visit.room;
        if (arrived->status == STATUS_CLEARED && !arrived->placing)
            add_if_new(planner, node, arrived);
        free(arrived);
    }
    return false;
}

/* Returns whether the move is the last of the way. */
static bool try_move(Planner *planner, int parent, Move move)
{
    Node from = planner->nodes.items[parent],
         node = {NULL, from.room, parent, move};
    State *state = planner->state;

    state_copy(state, from.state);
    if (!turn_play(workspace_of(planner, from.room), state, move, NULL) ||
        state->status == STATUS_DEAD)
        return false;
    if (state_has_left(state))
        return go_beyond(planner, node);
    bool was_clear = from.state->status == STATUS_CLEARED;
    if (planner->destination.kind == TO_SQUARE &&
        square_equal(state_beethro(state), planner->destination.at))
        return true;
    if (!state->placing && state->invisible == from.state->invisible &&
        (!was_clear || state->status == STATUS_CLEARED) &&
        (!disturbs(
             workspace_board(workspace_of(planner, from.room), state)->room,
             from.state, state) ||
         (was_clear && planner->may_disturb)))
        add_if_new(planner, node, state);
    return false;
}

/* The move that ends the way, or MOVE_WAIT if none does. */
static Move expand(Planner *planner, int index)
{
    Node node = planner->nodes.items[index];
    Workspace *workspace = workspace_of(planner, node.room);

    if (node.room != planner->state_room || !planner->state) {
        free(planner->state);
        planner->state = workspace_new_state(workspace);
        planner->state_room = node.room;
    }
    bool swings = facing_matters(
        planner, workspace_board(workspace, node.state), node.state);
    /* Straight steps come first, so that the way does not zigzag. */
    for (int i = 0; i < (swings ? 10 : 8); i++) {
        Move move = (Move)(i < 8 ? rank_order[i] : MOVE_ANTICLOCKWISE + i - 8);
        if (try_move(planner, index, move))
            return move;
    }
    return MOVE_WAIT;
}

static Moves search(Game *game, Destination destination, bool may_disturb)
{
    Planner planner = {game, destination, may_disturb,
                       .seen = xcalloc(SEEN_SLOTS, sizeof(uint64_t))};
    Moves backwards = {0}, way = {0};

    add_if_new(&planner, (Node){.room = present_room(game)}, game->state);
    for (int next = 0; next < planner.nodes.count &&
                       planner.nodes.count < MOST_NODES && !backwards.count;
         next++) {
        Move last = expand(&planner, next);
        if (last == MOVE_WAIT)
            continue;
        LIST_PUSH(backwards, last);
        for (int at = next; at; at = planner.nodes.items[at].parent)
            LIST_PUSH(backwards, planner.nodes.items[at].move);
    }
    while (backwards.count)
        LIST_PUSH(way, backwards.items[--backwards.count]);
    LIST_EACH (Node, node, planner.nodes)
        free(node->state);
    free(planner.nodes.items);
    free(planner.seen);
    free(planner.state);
    free(backwards.items);
    return way;
}

static Moves find_way(Game *game, Destination destination)
{
    int untaken = 0,
        *conquered = game->journey
                         ? &game->journey->rooms[present_room(game)].conquered
                         : &untaken,
        before = *conquered;

    /* Leaving will conquer the room, and that may open blue doors on the way.
     */
    *conquered |= game->state->status == STATUS_CLEARED &&
                  !(game->journey && journey_room(game->journey)->lacks);
    Moves way = search(game, destination, false);
    if (!way.count)
        way = search(game, destination, true);
    *conquered = before;
    workspace_set_up(game->workspace, &game->setup);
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

    way.count -= destination.kind == TO_STAIRS && way.count > 1;
    for (int i = 0; i < way.count && result == TRAVEL_ARRIVED; i++)
        if ((i && is_in_danger(game->state)) || !game_play(game, way.items[i]))
            result = TRAVEL_IN_DANGER;
    free(way.items);
    return result;
}

/* The sides that are open, a bit each. */
static unsigned open_sides(const Game *game, Direction way)
{
    const Board *board = game_board(game);
    int cell = game->state->beethro.cell;

    return (unsigned)!(board->blocked[cell_step(cell, direction_turn(way, 2))] &
                       BLOCKS_BEETHRO) |
           (unsigned)!(
               board->blocked[cell_step(cell, direction_turn(way, -2))] &
               BLOCKS_BEETHRO)
               << 1;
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
        unsigned sides = open_sides(game, way);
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
                !(open_sides(game, way) & ~sides) &&
                !board_tile(game_board(game), state_beethro(game->state))->item;
    }
    return game->played > began ? TRAVEL_ARRIVED : TRAVEL_NO_WAY;
}

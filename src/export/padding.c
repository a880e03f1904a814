/* Padding can change play: queens flee by the room's middle, seep live in walls
 * and edges move. So each filling and place is tried by playing the demos in
 * both rooms. Other moves may still play differently. */
#include "export/padding.h"

#include "edit/design.h"
#include "files/drod/writer.h"
#include "room/turn.h"

static const Square full_size = {DROD_ROOM_WIDTH, DROD_ROOM_HEIGHT};

static Square shifted(Square at, Square origin)
{
    return (Square){at.x + origin.x, at.y + origin.y};
}

static bool is_opening(const Room *room, Square at)
{
    Tile tile = *room_tile(room, at);

    return (mover_covers(MOVER_BEETHRO, tile.terrain) ||
            elements[tile.terrain].door || tile.terrain == EL_CRUMBLY_WALL) &&
           !element_is_bulky(tile.item);
}

static Padded pad_with(const Room *room, Square origin, Tile filling,
                       unsigned joined)
{
    Rect inside = {origin, {room->width, room->height}};
    Room *small = room_clone(room),
         *large = design_rearrange((Design){.room = small},
                                   (Rect){{0, 0}, inside.size},
                                   (Placing){.corner = origin}, full_size)
                      .room;

    EACH_SQUARE (at, full_size.x, full_size.y)
        if (!rect_contains(inside, at))
            *room_tile(large, at) = filling;
    for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2) {
        for (int i = 0; joined >> edge & 1 && i < room_edge_length(room, edge);
             i++) {
            Square opening = room_edge_square(room, edge, i);
            for (Square at = square_step(shifted(opening, origin), edge);
                 is_opening(room, opening) && room_contains(large, at);
                 at = square_step(at, edge))
                *room_tile(large, at) = (Tile){.terrain = EL_FLOOR};
        }
    }
    room_free(small);
    return (Padded){large, origin};
}

static bool is_same_creature(Creature small, Creature large, Square origin)
{
    return small.kind == large.kind && small.facing == large.facing &&
           square_equal(shifted(creature_square(&small), origin),
                        creature_square(&large));
}

static bool is_same_play(const State *small, const State *large, Square origin)
{
    bool same = small->status == large->status && small->turn == large->turn &&
                small->creature_count == large->creature_count &&
                is_same_creature(small->beethro, large->beethro, origin);

    for (int i = 0; same && i < small->creature_count; i++)
        same = is_same_creature(state_creatures(small)[i],
                                state_creatures(large)[i], origin);
    return same;
}

static Demo demo_at(const Room *room, int index)
{
    return index < 0 ? room_solution_as_demo(room) : room->demos.items[index];
}

/* Returns whether he gets out by that edge. */
static bool walk_out(Workspace *workspace, State *state, Direction edge,
                     Moves *moves)
{
    for (int i = 0; i < full_size.x && !state_is_over(state); i++) {
        turn_play(workspace, state, (Move)edge, NULL);
        LIST_PUSH(*moves, (Move)edge);
    }
    return state_has_left(state) && state->left_by == edge;
}

PaddedDemo padded_play_demo(const Room *room, Padded padded, int index)
{
    Demo demos[] = {demo_at(room, index), demo_at(padded.room, index)};
    Setup setups[] = {setup_of_demo(room, &demos[0]),
                      setup_of_demo(padded.room, &demos[1])};
    PaddedDemo played = {
        .demo = {demos[0].title, NO_MOVES, setups[1].start, setups[1].facing}};
    Moves *moves = &played.demo.moves;

    if (!demos[0].moves.count || !demo_can_start(room, &demos[0]))
        return played;
    Workspace *workspaces[] = {workspace_new(room, &setups[0]),
                               workspace_new(padded.room, &setups[1])};
    State *small = turn_replay(workspaces[0], NO_MOVES),
          *large = turn_replay(workspaces[1], NO_MOVES);
    bool agrees = is_same_play(small, large, padded.origin);
    for (int i = 0; agrees && i < demos[0].moves.count && !state_is_over(small);
         i++) {
        LIST_PUSH(*moves, demos[1].moves.items[i]);
        agrees =
            turn_play(workspaces[0], small, demos[0].moves.items[i], NULL) &&
            turn_play(workspaces[1], large, demos[1].moves.items[i], NULL) &&
            (state_has_left(small) && small->left_by != DIR_NONE
                 ? walk_out(workspaces[1], large, (Direction)small->left_by,
                            moves) &&
                       small->status == large->status
                 : is_same_play(small, large, padded.origin));
    }
    if (!agrees)
        moves_replace(moves, NO_MOVES);
    played.status = small->status;
    played.left_by = (Direction)small->left_by;
    played.last_at = state_beethro(small);
    free(large);
    free(small);
    workspace_free(workspaces[1]);
    workspace_free(workspaces[0]);
    return played;
}

/* 0 if every demo plays the same. The solution outweighs all the others. */
static int count_losses(const Room *room, Padded padded)
{
    int losses = 0;

    for (int i = -1; i < room->demos.count; i++) {
        Demo demo = demo_at(room, i);
        Moves moves = padded_play_demo(room, padded, i).demo.moves;
        if (demo.moves.count && demo_can_start(room, &demo) && !moves.count)
            losses += i < 0 ? ROOM_MOST_DEMOS + 1 : 1;
        free(moves.items);
    }
    return losses;
}

/* The middle, then the squares beside it, then against each edge. */
static int nth_offset(int spare, int n)
{
    return (int[]){spare / 2, (spare + 1) / 2, 0, spare}[n];
}

Padded room_pad(const Room *room, bool is_in_level, unsigned joined)
{
    enum { OFFSETS = 4 };

    static const Tile fillings[] = {{.terrain = EL_WALL},
                                    {.terrain = EL_PIT},
                                    {.terrain = EL_FLOOR, .item = EL_OBSTACLE}};
    Square spare = {full_size.x - room->width, full_size.y - room->height};
    int offsets = is_in_level ? 1 : OFFSETS, least = INT32_MAX, first = 0;
    Padded best = {0};

    if (!spare.x && !spare.y)
        return (Padded){room_clone(room), spare};
    /* Wall would give seep new ways, whatever the demos do. */
    LIST_EACH (const Creature, monster, room->creatures)
        first |= mover_covers(elements[monster->kind].mover, EL_WALL);
    EACH_SQUARE (nth, offsets, offsets) {
        for (int i = 0; least && i < COUNT_OF(fillings); i++) {
            Padded trial =
                pad_with(room,
                         (Square){nth_offset(spare.x, nth.x),
                                  nth_offset(spare.y, nth.y)},
                         fillings[(first + i) % COUNT_OF(fillings)], joined);
            int losses = count_losses(room, trial);
            room_free(losses < least ? best.room : trial.room);
            best = losses < least ? trial : best;
            least = int_min(least, losses);
        }
    }
    return best;
}

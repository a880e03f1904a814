/* Padding can change play: queens flee by the room's middle, seep live in walls
 * and edges move. So each filling and place is tried by playing the demos in
 * both rooms. Other moves may still play differently. */
#include "export/padding.h"

#include "edit/design.h"
#include "files/drod/writer.h"
#include "room/turn.h"

static const Square full_size = {DROD_ROOM_WIDTH, DROD_ROOM_HEIGHT};

Square padding_middle(const Room *room)
{
    return (Square){full_size.x / 2 - room->width / 2,
                    full_size.y / 2 - room->height / 2};
}

int padding_depth(const Room *room, Square origin, Direction edge)
{
    switch (edge) {
    case DIR_N:
        return origin.y;
    case DIR_W:
        return origin.x;
    case DIR_S:
        return full_size.y - room->height - origin.y;
    default:
        return full_size.x - room->width - origin.x;
    }
}

static Padded pad_with(const Room *room, Square origin, Tile filling)
{
    Rect inside = {origin, room_extent(room)};
    Room *small = room_clone(room);
    Design large =
        design_rearrange((Design){.room = small}, (Rect){{0, 0}, inside.size},
                         (Placing){.corner = origin}, full_size);

    EACH_SQUARE (at, full_size.x, full_size.y)
        if (!rect_contains(inside, at))
            *room_tile(large.room, at) = filling;
    room_free(small);
    return (Padded){large.room, origin};
}

static bool is_same_creature(Creature small, Creature large, Square origin)
{
    return small.kind == large.kind && small.facing == large.facing &&
           square_equal(padding_shift(creature_square(&small), origin),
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

PaddedDemo padded_play_demo(const Room *room, Padded padded, int index)
{
    Demo demos[] = {demo_at(room, index), demo_at(padded.room, index)};
    Setup setups[] = {setup_of_demo(room, &demos[0]),
                      setup_of_demo(padded.room, &demos[1])};
    PaddedDemo played = {
        .demo = {demos[0].title, NO_MOVES, setups[1].start, setups[1].facing},
        .edge = DIR_NONE};

    if (!demos[0].moves.count || !demo_can_start(room, &demos[0]))
        return played;
    Workspace *workspaces[] = {workspace_new(room, &setups[0]),
                               workspace_new(padded.room, &setups[1])};
    State *small = turn_replay(workspaces[0], NO_MOVES);
    State *large = turn_replay(workspaces[1], NO_MOVES);
    played.agrees = is_same_play(small, large, padded.origin);
    for (int i = 0;
         played.agrees && i < demos[0].moves.count && !state_is_over(small);
         i++) {
        played.last_move = demos[0].moves.items[i];
        played.agrees = turn_play(workspaces[0], small, played.last_move, NULL);
        if (state_has_left(small))
            played.edge = (Direction)small->left_by;
        if (!played.agrees || played.edge != DIR_NONE)
            break;
        LIST_PUSH(played.demo.moves, demos[1].moves.items[i]);
        played.agrees =
            turn_play(workspaces[1], large, demos[1].moves.items[i], NULL) &&
            is_same_play(small, large, padded.origin);
    }
    played.status = small->status;
    played.last_at = state_beethro(small);
    free(large);
    free(small);
    workspace_free(workspaces[1]);
    workspace_free(workspaces[0]);
    return played;
}

/* 0 if every demo plays the same. The solution outweighs all the others. With
 * `keeps_edges`, an edge that one leaves over has to stay an edge. */
static int count_losses(const Room *room, Padded padded, bool keeps_edges)
{
    int losses = 0;

    for (int i = -1; i < room->demos.count; i++) {
        Demo demo = demo_at(room, i);
        PaddedDemo played = padded_play_demo(room, padded, i);
        bool is_walled_in = keeps_edges && played.edge != DIR_NONE &&
                            padding_depth(room, padded.origin, played.edge);
        if (demo.moves.count && demo_can_start(room, &demo) &&
            (!played.agrees || is_walled_in))
            losses += i < 0 ? ROOM_MOST_DEMOS + 1 : 1;
        free(played.demo.moves.items);
    }
    return losses;
}

static const Tile fillings[] = {{.terrain = EL_WALL},
                                {.terrain = EL_PIT},
                                {.terrain = EL_FLOOR, .item = EL_OBSTACLE}};

static bool lets_a_monster_in(const Room *room, Tile filling)
{
    LIST_EACH (const Creature, monster, room->creatures)
        if (!filling.item &&
            mover_covers(elements[monster->kind].mover, filling.terrain))
            return true;
    return false;
}

/* The middle, then the square beside it, then against each edge. */
static int nth_offset(int spare, int middle, int n)
{
    return (int[]){middle, spare - middle, 0, spare}[n];
}

Padded room_pad(const Room *room, Square origin)
{
    enum { OFFSETS = 4 };

    Square spare = {full_size.x - room->width, full_size.y - room->height};
    bool may_move = origin.x < 0;
    int offsets = may_move ? OFFSETS : 1;
    int least = INT32_MAX;
    Padded best = {0};

    if (!spare.x && !spare.y)
        return (Padded){room_clone(room), spare};
    if (may_move)
        origin = padding_middle(room);
    EACH_SQUARE (nth, offsets, offsets) {
        Square at = {nth_offset(spare.x, origin.x, nth.x),
                     nth_offset(spare.y, origin.y, nth.y)};
        for (int i = 0; least && i < COUNT_OF(fillings); i++) {
            if (lets_a_monster_in(room, fillings[i]))
                continue;
            Padded trial = pad_with(room, at, fillings[i]);
            int losses = count_losses(room, trial, may_move);
            room_free(losses < least ? best.room : trial.room);
            best = losses < least ? trial : best;
            least = int_min(least, losses);
        }
    }
    return best;
}

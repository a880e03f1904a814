/* A lair is a winding strip that a monster can live in (water between walls, or
 * wall across a pit), with one end by the chamber. The bends hold a monster
 * that only slides toward Beethro, so the brain has to outlive it. */
#include "delve/site.h"

#include "room/reach.h"
#include "room/settle.h"
#include "room/turn.h"

enum { LAIR_WIDTH = 8, LAIR_HEIGHT = 6, LONGEST_STRIP = 20, GOOD_STRIP = 10 };

/* In the lair's own squares, with the chamber below its last row. */
typedef struct {
    Square squares[LONGEST_STRIP];
    int length;
} Strip;

typedef struct {
    Room *room;
    const Plot *plot;
    bool upside_down;
} Lair;

static Square place(const Lair *lair, Square in)
{
    return (Square){lair->plot->corner.x + in.x,
                    lair->plot->corner.y +
                        (lair->upside_down ? PLOT_HEIGHT - 1 - in.y : in.y)};
}

static Tile *tile_in(const Lair *lair, Square in)
{
    return room_tile(lair->room, place(lair, in));
}

/* A strip never touches itself, so there is one way along it. */
static bool can_extend(const Strip *strip, Square to)
{
    if (to.x < 1 || to.y < 1 || to.x > LAIR_WIDTH - 2 || to.y > LAIR_HEIGHT - 2)
        return false;
    for (int i = 0; i < strip->length - 1; i++)
        if (square_distance(strip->squares[i], to) <
            (i < strip->length - 2 ? 2 : 1))
            return false;
    return true;
}

static Strip wind_strip(int mouth, Rng *rng)
{
    Strip best = {0};

    for (int tries = 0; tries < 40 && best.length < GOOD_STRIP + 2; tries++) {
        Strip strip = {{{mouth, LAIR_HEIGHT - 1}}, 1};
        for (int failures = 0; failures < 12 && strip.length < LONGEST_STRIP;) {
            Square to = square_step(strip.squares[strip.length - 1],
                                    (Direction)(2 * rng_below(rng, 4)));
            failures = can_extend(&strip, to) ? 0 : failures + 1;
            if (!failures)
                strip.squares[strip.length++] = to;
        }
        if (strip.length > best.length)
            best = strip;
    }
    return best;
}

/* The strip stops short of the chamber, and one of its stones is a door. */
static void loosen_stone(const Lair *lair, const Strip *strip, Rng *rng)
{
    Square door = place(lair, strip->squares[rng_between(rng, 1, 3)]);
    Square orb = {
        lair->plot->chamber.x +
            (rng_percent(rng, 50) ? 0 : lair->plot->chamber_size.x - 1),
        lair->plot->chamber.y + 1};

    tile_in(lair, strip->squares[0])->terrain = EL_PIT;
    room_tile(lair->room, door)->terrain = EL_YELLOW_DOOR;
    room_tile(lair->room, orb)->item = EL_ORB;
    LIST_PUSH(lair->room->wires, (Wire){orb, VERB_TOGGLE, door});
}

LairKind lair_pick(int depth, Rng *rng)
{
    return (LairKind)rng_below(
        rng, int_clamp(depth - 1, LAIR_LOOSE_STONE, LAIR_KINDS));
}

const char *lair_build(Room *room, Map *map, Plot *plot, bool upside_down,
                       LairKind kind, Rng *rng)
{
    static const char *const rumours[LAIR_KINDS] = {
        [LAIR_CANAL] = "A skipper lies up a crooked canal, and only a brain "
                       "knows the way out.",
        [LAIR_SPUR] =
            "A seep waits on a spur over the pit. Let a brain lead it in.",
        [LAIR_SLUICE] = "A trapdoor stands between a skipper and the shore.",
        [LAIR_LOOSE_STONE] = "No sword reaches the seep over the pit, but one "
                             "of its stones is a door.",
        [LAIR_SHOAL] =
            "Skippers queue in a canal, and will come one behind another."};

    bool watery = kind != LAIR_SPUR && kind != LAIR_LOOSE_STONE;
    Lair lair = {room, plot, upside_down};
    int mouth = rng_between(rng, 2, LAIR_WIDTH - 3);
    Strip strip = wind_strip(mouth, rng);

    plot->has_lair = true;
    plot->chamber_size = (Square){5, PLOT_HEIGHT - LAIR_HEIGHT};
    plot->chamber = (Square){plot->corner.x + mouth - 2,
                             plot->corner.y + (upside_down ? 0 : LAIR_HEIGHT)};
    EACH_SQUARE (in, LAIR_WIDTH, LAIR_HEIGHT) {
        tile_in(&lair, in)->terrain = watery ? EL_WALL : EL_PIT;
        *map_slab(map, place(&lair, in)) = slab_new(SLAB_ROCK, OWNER_NEUTRAL);
    }
    for (int i = 0; i < strip.length; i++)
        tile_in(&lair, strip.squares[i])->terrain = watery ? EL_WATER : EL_WALL;
    if (kind == LAIR_SLUICE)
        tile_in(&lair, strip.squares[0])->terrain = EL_WATER_TRAPDOOR;
    else if (kind == LAIR_LOOSE_STONE)
        loosen_stone(&lair, &strip, rng);
    for (int i = 0; i < (kind == LAIR_SHOAL ? 3 : 1) && i < strip.length - 1;
         i++)
        room_add_creature(room,
                          place(&lair, strip.squares[strip.length - 1 - i]),
                          watery ? EL_WATERSKIPPER : EL_SEEP, DIR_S);
    return rumours[kind];
}

/* Wherever Beethro stands, does it come beside him, or into a door? */
static bool comes_only_when_brained(Workspace *workspace, const State *state,
                                    const Bitboard *walkable, Creature monster)
{
    const Room *room = workspace->board.room;
    bool comes_brained = false;
    bool comes_anyway = false;

    EACH_SQUARE (at, room->width, room->height) {
        if (!bitboard_has(walkable, at) ||
            square_distance(at, creature_square(&monster)) > PLOT_HEIGHT)
            continue;
        for (int brained = 0; brained < 2; brained++) {
            Settling settling =
                settle(workspace, state, monster, at, room->rule, brained);
            LIST_EACH (const Square, step, settling.path) {
                bool exposed =
                    square_distance(*step, at) <= 1 ||
                    room_tile(room, *step)->terrain == EL_YELLOW_DOOR;
                if (exposed && brained)
                    comes_brained = true;
                else if (exposed)
                    comes_anyway = true;
            }
            free(settling.path.items);
        }
    }
    return comes_brained && !comes_anyway;
}

bool lair_needs_steering(const Room *room)
{
    Setup setup = setup_alone(room);
    Workspace *workspace = workspace_new(room, &setup);
    State *state = workspace_new_state(workspace);
    Bitboard walkable;
    bool needed = false;

    reach_by_foot(&workspace->board, room->start, REACH_ONCE_OPENED, &walkable);
    LIST_EACH (const Creature, monster, room->creatures)
        needed = needed || (elements[monster->kind].lurks &&
                            comes_only_when_brained(workspace, state, &walkable,
                                                    *monster));
    free(state);
    workspace_free(workspace);
    return needed;
}

/* A room as its designer drew it. Play never changes one: see state.h. */
#pragma once

#include "room/cell.h"
#include "room/element.h"
#include "room/move.h"

enum {
    ROOM_MOST_SQUARES = ROOM_MOST_SIDE * ROOM_MOST_SIDE,
    ROOM_MOST_WIRES = 65536,
    ROOM_MOST_DEMOS = 1000
};

typedef enum { RULE_CLASSIC, RULE_DIRECT, RULE_COUNT } ONE_BYTE Rule;

/* Unless the file says otherwise, the goal follows from the drawing. */
typedef enum { GOAL_CLEAR, GOAL_EXIT, GOAL_ESCAPE, GOAL_AS_DRAWN } Goal;

typedef enum { VERB_TOGGLE, VERB_OPEN, VERB_CLOSE } Verb;

extern const char *const rule_words[];
extern const char *const goal_words[];
extern const char *const verb_words[];

typedef struct {
    Element terrain, mark, item;
    bool checkpoint;
} Tile;

/* A serpent is its head, followed in any list by a creature for each square of
 * its body. Each of those faces the way that leads to it from the one before.
 */
typedef struct {
    uint8_t x, y;
    uint16_t cell; /* the same place again: it saves a tenth of a turn's work */
    Element kind;
    Direction facing;
} Creature;

typedef LIST(Creature) Creatures;

/* One action of an orb. An orb's wires fire in the order of the room's list. */
typedef struct {
    Square orb;
    Verb verb;
    Square door;
} Wire;

typedef struct {
    Square at;
    char *text;
} Scroll;

/* A square that becomes floor on a turn. */
typedef struct {
    int turn;
    Square at;
} Dig;

typedef struct {
    enum { NEED_STEERING, NEED_RULE, NEED_DIGS, NEED_SQUARE } kind;

    Square at;
} Need;

typedef LIST(Need) Needs;

/* Moves that a room keeps besides its solution. They need not finish it. */
typedef struct {
    char *title;
    Moves moves;
    Square start; /* NOWHERE for the room's own, and its facing */
    Direction facing;
} Demo;

/* That a start was only guessed, which has no effect on play: see guess.h. */
typedef struct {
    bool is_made;
    Square at;
    Squares ways_in; /* where he can walk in over an edge */
} Guess;

typedef struct {
    char *name, *author, *about; /* each may be NULL */
    Moves solution;              /* empty if there is none */
    LIST(Demo) demos;
    Rule rule;
    Goal goal;
    Needs needs;
    int width, height;
    Tile *tiles;
    Square start;
    Direction facing;
    Guess guess;
    Creatures creatures; /* in move order, except that mimics will go first */
    LIST(Wire) wires;
    LIST(Scroll) scrolls;
    LIST(Dig) digs; /* by turn, and then in reading order */

} Room;

/* Bare floor, with Beethro at the top left. */
Room *room_new(int width, int height);
Room *room_clone(const Room *room);
void room_free(Room *room);
bool room_equal(const Room *a, const Room *b);

/* A hash of all that bears on play, and of no text. Records go by it, so it
 * must stay the same from release to release. It is never 0. */
uint64_t room_fingerprint(const Room *room);

static inline bool room_contains(const Room *room, Square at)
{
    return square_within(at, room->width, room->height);
}

static inline Square room_extent(const Room *room)
{
    return (Square){room->width, room->height};
}

static inline int room_index(const Room *room, Square at)
{
    return at.y * room->width + at.x;
}

static inline Tile *room_tile(const Room *room, Square at)
{
    return &room->tiles[room_index(room, at)];
}

static inline bool room_on_edge(const Room *room, Square at)
{
    return !at.x || !at.y || at.x == room->width - 1 ||
           at.y == room->height - 1;
}

/* The edge that a step crosses, or DIR_NONE. At a corner, north and south win.
 */
static inline Direction room_edge_crossed(const Room *room, Square from,
                                          Direction way)
{
    Square to = square_step(from, way);

    if (to.y < 0 || to.y >= room->height)
        return to.y < 0 ? DIR_N : DIR_S;
    if (to.x < 0 || to.x >= room->width)
        return to.x < 0 ? DIR_W : DIR_E;
    return DIR_NONE;
}

/* How far along an edge a square is, and the square that is so far along. */
static inline int edge_offset(Direction edge, Square at)
{
    return direction_dy(edge) ? at.x : at.y;
}

static inline Square room_edge_square(const Room *room, Direction edge,
                                      int offset)
{
    if (direction_dy(edge))
        return (Square){offset, edge == DIR_N ? 0 : room->height - 1};
    return (Square){edge == DIR_W ? 0 : room->width - 1, offset};
}

static inline int room_edge_length(const Room *room, Direction edge)
{
    return direction_dy(edge) ? room->width : room->height;
}

static inline Creature creature_new(Square at, Element kind, Direction facing)
{
    return (Creature){(uint8_t)at.x, (uint8_t)at.y, (uint16_t)cell_at(at), kind,
                      facing};
}

static inline void creature_step(Creature *monster, Direction way)
{
    monster->x += direction_dx(way);
    monster->y += direction_dy(way);
    monster->cell = (uint16_t)cell_step(monster->cell, way);
}

static inline Square creature_square(const Creature *monster)
{
    return (Square){monster->x, monster->y};
}

/* How many entries from this one on are one creature: more than 1 only for a
 * serpent. */
static inline int creature_length(const Creature *first, const Creature *end)
{
    const Creature *next = first + 1;

    while (next < end && next->kind == EL_SERPENT_BODY)
        next++;
    return (int)(next - first);
}

/* Adds a serpent's body as the letters of its steps. */
void serpent_write_body(Text *text, const Creature *head, const Creature *end);
/* When a creature of a list gets to move, from 1: mimics go first, and a
 * serpent counts once. */
int creature_rank(const Creature *first, const Creature *end,
                  const Creature *creature);

static inline Rule rule_other(Rule rule)
{
    return rule == RULE_CLASSIC ? RULE_DIRECT : RULE_CLASSIC;
}

/* How one visit to a room is played. The rules go by this, and never by the
 * room's own start, rule or goal. */
typedef struct {
    Square start;
    Direction facing;
    Rule rule;
    Goal goal; /* never GOAL_AS_DRAWN */
    bool unsteered, red_doors_stuck,
        undug;                /* by a need that has been taken away */
    bool conquered;           /* so its monsters are gone */
    bool level_is_complete;   /* so its blue doors swap */
    uint64_t refusing[SIDES]; /* squares along each edge that do not lead on, a
                                 bit each */
    /* Stairs that are no way out to a search, a bit a square of each row. The
     * rules are the same. */
    uint64_t shunned[ROOM_MOST_SIDE];
} Setup;

static inline bool setup_shuns(const Setup *setup, Square stairs)
{
    return setup->shunned[stairs.y] >> stairs.x & 1;
}

/* For a search that is to leave only by the ways that are then opened. */
static inline void setup_close_ways_out(Setup *setup)
{
    memset(setup->refusing, UINT8_MAX, sizeof setup->refusing);
    memset(setup->shunned, UINT8_MAX, sizeof setup->shunned);
}

static inline void setup_open_stairs(Setup *setup, Square stairs)
{
    setup->shunned[stairs.y] &= ~(UINT64_C(1) << stairs.x);
}

static inline bool setup_same_ways_out(const Setup *a, const Setup *b)
{
    return !memcmp(a->refusing, b->refusing, sizeof a->refusing) &&
           !memcmp(a->shunned, b->shunned, sizeof a->shunned);
}

/* As the room's file says. */
Setup setup_alone(const Room *room);

/* The same, from where a demo starts. */
Setup setup_of_demo(const Room *room, const Demo *demo);
/* The solution, as a demo without a title that borrows its moves. */
Demo room_solution_as_demo(const Room *room);
/* By its title, in any case, or NULL. */
Demo *room_find_demo(const Room *room, const char *title);
bool demo_equal(const Demo *a, const Demo *b);

/* What shows of a tile: its item, or else its mark, checkpoint or terrain. */
Element tile_top(Tile tile);

/* Whether Beethro could ever step on to a tile, once doors had opened and
 * crumbly walls and tar had been cut. */
static inline bool tile_may_be_stood_on(Tile tile, bool will_be_dug)
{
    if (element_is_bulky(tile.item))
        return false;
    return mover_covers(MOVER_BEETHRO, tile.terrain) ||
           elements[tile.terrain].flips_to || will_be_dug;
}

/* The same for a square as drawn, with the room's own digs. */
bool room_may_be_stood_on(const Room *room, Square at);

bool tile_equal(Tile a, Tile b);
/* The place in the move order of the monster on a square, or -1. */
int room_creature_at(const Room *room, Square at);
void room_add_creature(Room *room, Square at, Element kind, Direction facing);

/* Adds a square at the tail of the serpent whose head has that place. */
void room_add_body(Room *room, int head, Direction way);
/* The place of the creature, or the serpent's head, that holds a square. */
int room_head_at(const Room *room, Square at);
bool room_has_monsters(const Room *room);
bool room_has_terrain(const Room *room, Element terrain);

static inline const Creature *room_creatures_end(const Room *room)
{
    return room->creatures.items + room->creatures.count;
}

/* Of the creature that holds a square. */
static inline int room_rank(const Room *room, Square at)
{
    return creature_rank(room->creatures.items, room_creatures_end(room),
                         &room->creatures.items[room_head_at(room, at)]);
}

static inline bool element_can_be_dug(Element terrain)
{
    return terrain == EL_WALL || terrain == EL_CRUMBLY_WALL ||
           terrain == EL_WATER;
}

/* The turn on which a square is dug, or 0 for never. */
int room_dig_turn(const Room *room, Square at);
void room_set_dig(Room *room, Square at, int turn);
const char *room_scroll_text(const Room *room, Square at);
void room_set_scroll_text(Room *room, Square at, const char *text);
/* Drops the wires of an orb. */
void room_unwire(Room *room, Square orb);
/* Gives each yellow door, as drawn, a number from 1 in `doors`, which has an
 * entry a square. Returns how many doors there are. */
int room_number_doors(const Room *room, int *doors);

/* Whether an orb does the same in two rooms that share those door numbers. */
bool room_same_wiring(const Room *a, const Room *b, const int *doors,
                      Square orb);

Element room_top_element(const Room *room, Square at);

/* Whether two rooms, or parts of them, are the same. Wires are compared by
 * the door that they work, whichever square of it they name. */
#include "room/room.h"

bool tile_equal(Tile a, Tile b)
{
    return a.terrain == b.terrain && a.mark == b.mark && a.item == b.item &&
           a.checkpoint == b.checkpoint;
}

static bool same_items(const void *a, const void *b, int count, size_t size)
{
    return !count || !memcmp(a, b, count * size);
}

/* A wire may aim at any square of its door. */
static bool same_wire(const Room *room, const int *doors, Wire a, Wire b)
{
    int door = doors[room_index(room, a.door)];
    return a.verb == b.verb && (door ? door == doors[room_index(room, b.door)]
                                     : square_equal(a.door, b.door));
}

bool room_same_wiring(const Room *a, const Room *b, const int *doors,
                      Square orb)
{
    for (int i = 0, j = 0;; i++, j++) {
        while (i < a->wires.count && !square_equal(a->wires.items[i].orb, orb))
            i++;
        while (j < b->wires.count && !square_equal(b->wires.items[j].orb, orb))
            j++;
        if (i == a->wires.count || j == b->wires.count)
            return i == a->wires.count && j == b->wires.count;
        if (!same_wire(a, doors, a->wires.items[i], b->wires.items[j]))
            return false;
    }
}

static bool same_squares(const Room *a, const Room *b)
{
    int doors[ROOM_MOST_SQUARES];

    room_number_doors(a, doors);
    EACH_SQUARE (at, a->width, a->height) {
        Tile tile = *room_tile(a, at);
        if (!tile_equal(tile, *room_tile(b, at)) ||
            (tile.item == EL_ORB && !room_same_wiring(a, b, doors, at)) ||
            (tile.item == EL_SCROLL &&
             !string_equal(room_scroll_text(a, at), room_scroll_text(b, at))))
            return false;
    }
    return true;
}

bool demo_equal(const Demo *a, const Demo *b)
{
    return string_equal(a->title, b->title) &&
           moves_equal(a->moves, b->moves) &&
           square_equal(a->start, b->start) &&
           (a->start.x < 0 || a->facing == b->facing);
}

static bool same_demos(const Room *a, const Room *b)
{
    for (int i = 0; i < int_min(a->demos.count, b->demos.count); i++)
        if (!demo_equal(&a->demos.items[i], &b->demos.items[i]))
            return false;
    return a->demos.count == b->demos.count;
}

bool room_equal(const Room *a, const Room *b)
{
    return string_equal(a->name, b->name) &&
           string_equal(a->author, b->author) &&
           string_equal(a->about, b->about) &&
           moves_equal(a->solution, b->solution) && a->rule == b->rule &&
           a->goal == b->goal && a->width == b->width &&
           a->height == b->height && square_equal(a->start, b->start) &&
           a->facing == b->facing && a->needs.count == b->needs.count &&
           same_items(a->needs.items, b->needs.items, a->needs.count,
                      sizeof(Need)) &&
           a->creatures.count == b->creatures.count &&
           same_items(a->creatures.items, b->creatures.items,
                      a->creatures.count, sizeof(Creature)) &&
           a->digs.count == b->digs.count &&
           same_items(a->digs.items, b->digs.items, a->digs.count,
                      sizeof(Dig)) &&
           same_demos(a, b) && same_squares(a, b);
}

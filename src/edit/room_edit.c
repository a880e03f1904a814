/* Painting gives way to nothing but Beethro: whatever cannot share a square
 * with the new thing goes, and so does all that referred to it. */
#include "edit/room_edit.h"

#include "room/need.h"
#include "room/warnings.h"

static int length_at(const Room *room, int index)
{
    return creature_length(&room->creatures.items[index],
                           room_creatures_end(room));
}

static void remove_from(Room *room, int index)
{
    for (int left = length_at(room, index); left; left--)
        LIST_REMOVE(room->creatures, index);
}

void room_remove_creature(Room *room, Square at)
{
    int index = room_creature_at(room, at), head = room_head_at(room, at);

    /* A head cannot be left with no body. */
    if (index >= 0)
        remove_from(room, index == head + 1 ? head : index);
}

static void clear_footing(Room *room, Element kind, Square at)
{
    if (!element_may_be_on(kind, room_tile(room, at)->item))
        room_tile(room, at)->item = elements[kind].habitat;
}

void room_tidy(Room *room)
{
    clear_footing(room, EL_BEETHRO, room->start);
    LIST_EACH (const Creature, creature, room->creatures)
        clear_footing(room, creature->kind, creature_square(creature));
    for (int i = room->digs.count - 1; i >= 0; i--)
        if (!element_can_be_dug(
                room_tile(room, room->digs.items[i].at)->terrain))
            LIST_REMOVE(room->digs, i);
    for (int i = room->wires.count - 1; i >= 0; i--) {
        Wire wire = room->wires.items[i];
        if (!room_contains(room, wire.orb) || !room_contains(room, wire.door) ||
            room_tile(room, wire.orb)->item != EL_ORB)
            LIST_REMOVE(room->wires, i);
    }
    for (int i = room->scrolls.count - 1; i >= 0; i--) {
        Square at = room->scrolls.items[i].at;
        if (!room_contains(room, at) ||
            room_tile(room, at)->item != EL_SCROLL) {
            free(room->scrolls.items[i].text);
            LIST_REMOVE(room->scrolls, i);
        }
    }
    for (int i = room->needs.count - 1; i >= 0; i--)
        if (!need_fits(room, room->needs.items[i]))
            LIST_REMOVE(room->needs, i);
}

/* Wires to a square that stops being a door go to what is left of that door. */
static void give_up_door(Room *room, Square at, Element door)
{
    Square heir = NOWHERE;

    for (Direction way = DIR_N; way < DIR_NONE; way += 2) {
        Square next = square_step(at, way);
        if (room_contains(room, next) && room_tile(room, next)->terrain == door)
            heir = next;
    }
    LIST_EACH (Wire, wire, room->wires)
        if (square_equal(wire->door, at))
            wire->door = heir;
}

static void paint_terrain(Room *room, Square at, Element terrain)
{
    Tile *tile = room_tile(room, at);

    if (element_is_yellow_door(tile->terrain) &&
        !element_is_yellow_door(terrain))
        give_up_door(room, at, tile->terrain);
    tile->terrain = terrain;
}

/* Moves a whole creature up the list. */
static void move_earlier(Room *room, int index, int to)
{
    Creature *list = room->creatures.items;

    for (int end = index + length_at(room, index); index < end; index++, to++) {
        Creature part = list[index];
        memmove(&list[to + 1], &list[to], sizeof part * (index - to));
        list[to] = part;
    }
}

static bool takes_body(const Room *room, Square at)
{
    if (!room_contains(room, at))
        return false;
    Tile tile = *room_tile(room, at);
    return room_creature_at(room, at) < 0 && !square_equal(at, room->start) &&
           !element_is_bulky(tile.item) && tile.item != EL_TAR &&
           (elements[tile.terrain].class == CLASS_GROUND ||
            elements[tile.terrain].door);
}

/* Behind a head that is to face that way, or else on any side with space. */
static Direction way_for_body(const Room *room, Square head, Direction facing)
{
    for (int turn = 0; turn < 8; turn++) {
        Direction way = direction_turn(facing, 4 + turn);
        if (!direction_is_diagonal(way) &&
            takes_body(room, square_step(head, way)))
            return way;
    }
    return DIR_NONE;
}

/* A new monster takes the place of the one that was there, or its place in
 * reading order, as it would if typed. */
static void paint_monster(Room *room, Square at, Element kind, Direction facing)
{
    int index = room_creature_at(room, at) == room_head_at(room, at)
                    ? room_creature_at(room, at)
                    : -1;

    room_remove_creature(room, at);
    int added = room->creatures.count;
    room_add_creature(room, at, kind, facing);
    if (elements[kind].body)
        room_add_body(room, added, way_for_body(room, at, facing));
    if (index < 0) {
        index = 0;
        for (int i = 0; i < added; i += length_at(room, i))
            if (room->creatures.items[i].cell < cell_at(at))
                index = i + length_at(room, i);
    }
    move_earlier(room, added, index);
}

/* A square of body can only lengthen a serpent whose tail is beside it. */
static void paint_body(Room *room, Square at)
{
    for (int head = 0; head < room->creatures.count && takes_body(room, at);
         head += length_at(room, head)) {
        Square tail = creature_square(
            &room->creatures.items[head + length_at(room, head) - 1]);
        if (length_at(room, head) > 1 && square_straight_steps(tail, at) == 1)
            room_add_body(room, head, square_toward(tail, at));
    }
}

/* One straight step. Returns whether the stroke got there. */
static bool draw_step(Room *room, Square from, Direction way)
{
    Square to = square_step(from, way);
    int head = room_head_at(room, from), index = room_creature_at(room, from),
        next = room_creature_at(room, to);
    bool is_own = room_contains(room, to) && room_head_at(room, to) == head;

    if (is_own && next == index - 1) {
        if (next > head)
            remove_from(room, index);
        return true;
    }
    if (is_own ? next < index : !takes_body(room, to))
        return false;
    if (index + 1 < head + length_at(room, head))
        remove_from(room, index + 1);
    room_add_body(room, head, way);
    return true;
}

void room_draw_serpent(Room *room, Square from, Square to)
{
    while (!square_equal(from, to) &&
           element_is_serpent(room_top_element(room, from))) {
        Direction way = abs(to.x - from.x) >= abs(to.y - from.y)
                            ? direction_of(to.x - from.x, 0)
                            : direction_of(0, to.y - from.y);
        if (!draw_step(room, from, way))
            return;
        from = square_step(from, way);
    }
}

static bool is_at_home(Element kind, Element terrain)
{
    if (elements[elements[kind].habitat].layer == LAYER_TERRAIN)
        return mover_covers(elements[kind].mover, terrain);
    if (kind == EL_BEETHRO)
        return elements[terrain].class == CLASS_GROUND;
    return element_suits_terrain(kind, terrain);
}

static void paint_creature(Room *room, Square at, Element kind,
                           Direction facing)
{
    Tile *tile = room_tile(room, at);
    Element habitat = elements[kind].habitat;
    bool has_terrain = elements[habitat].layer == LAYER_TERRAIN;

    /* A stroke that begins on a serpent goes on with that one. */
    if (square_equal(at, room->start) ||
        (elements[kind].body &&
         (element_is_serpent(room_top_element(room, at)) ||
          way_for_body(room, at, facing) == DIR_NONE)))
        return;
    if (!is_at_home(kind, tile->terrain))
        paint_terrain(room, at, has_terrain ? habitat : EL_FLOOR);
    if (element_is_bulky(tile->item) || tile->item == EL_TAR)
        tile->item = EL_NONE;
    if (elements[habitat].layer == LAYER_ITEM)
        tile->item = habitat;
    if (kind != EL_BEETHRO) {
        paint_monster(room, at, kind, facing);
        return;
    }
    room_remove_creature(room, at);
    room->start = at;
}

static void paint_item(Room *room, Square at, Element item)
{
    Element top = room_top_element(room, at);
    bool displaces = elements[top].habitat == EL_TAR
                         ? item != EL_TAR
                         : element_is_bulky(item) || item == EL_TAR;

    if (displaces && top == EL_BEETHRO)
        return;
    if (!element_suits_terrain(item, room_tile(room, at)->terrain))
        paint_terrain(room, at, EL_FLOOR);
    if (displaces)
        room_remove_creature(room, at);
    room_tile(room, at)->item = item;
}

void room_paint(Room *room, Square at, Element element, Direction facing)
{
    Tile *tile = room_tile(room, at);
    Layer layer = elements[element].layer;

    if (layer == LAYER_TERRAIN) {
        paint_terrain(room, at, element);
    } else if (elements[element].part_of) {
        paint_body(room, at);
    } else if (layer == LAYER_CREATURE) {
        paint_creature(room, at, element, facing);
    } else if (layer == LAYER_CHECKPOINT) {
        tile->checkpoint = true;
    } else if (layer == LAYER_MARK) {
        tile->mark = element;
    } else {
        paint_item(room, at, element);
    }
    room_tidy(room);
}

void room_erase(Room *room, Square at)
{
    Tile *tile = room_tile(room, at);

    if (room_creature_at(room, at) >= 0)
        room_remove_creature(room, at);
    else if (tile->item)
        tile->item = EL_NONE;
    else if (tile->mark)
        tile->mark = EL_NONE;
    else if (tile->checkpoint)
        tile->checkpoint = false;
    else
        paint_terrain(room, at, EL_FLOOR);
    room_tidy(room);
}

bool room_turn(Room *room, Square at, int eighths)
{
    Element top = room_top_element(room, at),
            *mark = &room_tile(room, at)->mark;

    if (element_takes_facing(top)) {
        Direction *facing =
            top == EL_BEETHRO
                ? &room->facing
                : &room->creatures.items[room_creature_at(room, at)].facing;
        *facing = direction_turn(*facing, eighths);
    } else if (element_is_arrow(*mark)) {
        *mark = EL_ARROW_N +
                direction_turn((Direction)(*mark - EL_ARROW_N), eighths);
    }
    return element_takes_facing(top) || element_is_arrow(*mark);
}

int room_reorder(Room *room, Square at, int places)
{
    int index = room_head_at(room, at), other = index + places;
    const Creature *list = room->creatures.items;

    if (index < 0)
        return 0;
    /* Mimics and monsters each have an order of their own. */
    while (
        other >= 0 && other < room->creatures.count &&
        (elements[list[other].kind].part_of ||
         elements[list[other].kind].armed != elements[list[index].kind].armed))
        other += places;
    if (other >= 0 && other < room->creatures.count)
        move_earlier(room, int_max(index, other), int_min(index, other));
    return room_rank(room, at);
}

const Wire *room_cycle_wire(Room *room, Square orb, Square door)
{
    int doors[ROOM_MOST_SQUARES];

    room_number_doors(room, doors);
    for (int i = 0; i < room->wires.count; i++) {
        Wire *wire = &room->wires.items[i];
        if (!square_equal(wire->orb, orb) ||
            doors[room_index(room, wire->door)] !=
                doors[room_index(room, door)])
            continue;
        if (wire->verb != VERB_CLOSE) {
            wire->verb++;
            return wire;
        }
        LIST_REMOVE(room->wires, i);
        return NULL;
    }
    LIST_PUSH(room->wires, (Wire){orb, VERB_TOGGLE, door});
    return &room->wires.items[room->wires.count - 1];
}

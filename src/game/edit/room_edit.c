#include "game/edit/room_edit.h"

#include "room/need.h"
#include "room/warnings.h"

void room_remove_creature(Room *room, Square at)
{
    int index = room_creature_at(room, at);

    if (index >= 0)
        LIST_REMOVE(room->creatures, index);
}

void room_tidy(Room *room)
{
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

/* A new monster takes its place in reading order, as it would if typed. */
static void paint_monster(Room *room, Square at, Element kind, Direction facing)
{
    int index = room_creature_at(room, at);

    room_add_creature(room, at, kind, facing);
    Creature *monsters = room->creatures.items,
             added = monsters[room->creatures.count - 1];
    if (index >= 0) {
        room->creatures.count--;
    } else {
        for (index = room->creatures.count - 1;
             index && monsters[index - 1].cell > added.cell; index--)
            monsters[index] = monsters[index - 1];
    }
    monsters[index] = added;
}

static void paint_creature(Room *room, Square at, Element kind,
                           Direction facing)
{
    Tile *tile = room_tile(room, at);
    bool at_home = elements[kind].habitat
                       ? mover_covers(elements[kind].mover, tile->terrain)
                   : kind == EL_BEETHRO
                       ? elements[tile->terrain].class == CLASS_GROUND
                       : element_suits_terrain(kind, tile->terrain);

    if (square_equal(at, room->start))
        return;
    if (!at_home)
        paint_terrain(room, at,
                      elements[kind].habitat ? elements[kind].habitat
                                             : EL_FLOOR);
    if (element_is_bulky(tile->item))
        tile->item = EL_NONE;
    if (kind != EL_BEETHRO) {
        paint_monster(room, at, kind, facing);
        return;
    }
    room_remove_creature(room, at);
    room->start = at;
}

void room_paint(Room *room, Square at, Element element, Direction facing)
{
    Tile *tile = room_tile(room, at);
    Layer layer = elements[element].layer;

    if (layer == LAYER_TERRAIN) {
        paint_terrain(room, at, element);
    } else if (layer == LAYER_CREATURE) {
        paint_creature(room, at, element, facing);
    } else if (layer == LAYER_CHECKPOINT) {
        tile->checkpoint = true;
    } else if (layer == LAYER_MARK) {
        tile->mark = element;
    } else if (!element_is_bulky(element) || !square_equal(at, room->start)) {
        if (!element_suits_terrain(element, tile->terrain))
            paint_terrain(room, at, EL_FLOOR);
        if (element_is_bulky(element))
            room_remove_creature(room, at);
        tile->item = element;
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

    if (elements[top].faces) {
        Direction *facing =
            top == EL_BEETHRO
                ? &room->facing
                : &room->creatures.items[room_creature_at(room, at)].facing;
        *facing = direction_turn(*facing, eighths);
    } else if (element_is_arrow(*mark)) {
        *mark = EL_ARROW_N +
                direction_turn((Direction)(*mark - EL_ARROW_N), eighths);
    }
    return elements[top].faces || element_is_arrow(*mark);
}

int room_reorder(Room *room, Square at, int places)
{
    int index = room_creature_at(room, at), other = index + places;

    if (index < 0 || other < 0 || other >= room->creatures.count)
        return index;
    Creature monster = room->creatures.items[index];
    room->creatures.items[index] = room->creatures.items[other];
    room->creatures.items[other] = monster;
    return other;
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
        if (wire->verb++ != VERB_CLOSE)
            return wire;
        LIST_REMOVE(room->wires, i);
        return NULL;
    }
    LIST_PUSH(room->wires, (Wire){orb, VERB_TOGGLE, door});
    return &room->wires.items[room->wires.count - 1];
}

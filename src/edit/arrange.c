/* Pasting, moving, mirroring, rotating and resizing are all one thing: putting
 * a rectangle down somewhere. */
#include "edit/design.h"

static bool is_covered(Mapping mapping, Square at)
{
    return rect_contains(mapping_target(mapping), at);
}

static void place_ground(Design design, Design source, Mapping mapping)
{
    Square size = design_size(design), source_size = design_size(source);

    EACH_SQUARE (from, source_size.x, source_size.y) {
        Square to = mapping_square(mapping, from);
        if (!rect_contains(mapping.rect, from) ||
            !square_within(to, size.x, size.y))
            continue;
        if (design.dungeon) {
            *map_slab(&design.dungeon->map, to) =
                *map_slab(&source.dungeon->map, from);
            continue;
        }
        Tile tile = *room_tile(source.room, from);
        if (element_is_arrow(tile.mark))
            tile.mark =
                EL_ARROW_N +
                mapping_direction(mapping, (Direction)(tile.mark - EL_ARROW_N));
        *room_tile(design.room, to) = tile;
    }
}

static bool is_free(const Room *room, Square at)
{
    return room_contains(room, at) && !square_equal(at, room->start) &&
           room_creature_at(room, at) < 0;
}

/* A serpent goes where its head goes, with as much of its body as fits. */
static void add_monster(Room *room, Mapping mapping, const Creature *monster,
                        const Creature *end)
{
    bool moves = rect_contains(mapping.rect, creature_square(monster));
    Square to = mapping_destination(mapping, creature_square(monster));

    room_remove_creature(room, to);
    if (!is_free(room, to))
        return;
    int head = room->creatures.count;
    room_add_creature(room, to, monster->kind,
                      moves ? mapping_direction(mapping, monster->facing)
                            : monster->facing);
    for (int i = 1; i < creature_length(monster, end); i++) {
        Direction way = moves ? mapping_direction(mapping, monster[i].facing)
                              : monster[i].facing;
        to = square_step(to, way);
        if (!is_free(room, to) || (!moves && is_covered(mapping, to)))
            break;
        room_add_body(room, head, way);
    }
    if (elements[monster->kind].body && room->creatures.count == head + 1)
        room->creatures.count--;
}

static void add_dig(Room *room, Square at, int turn)
{
    if (room_contains(room, at))
        room_set_dig(room, at, turn);
}

void design_paste(Design design, Design source, Rect rect, Placing placing)
{
    Mapping mapping = {rect, placing};
    Room *room = design.room;

    place_ground(design, source, mapping);
    if (!room)
        return;
    EACH_SQUARE (at, room->width, room->height) {
        if (is_covered(mapping, at)) {
            room_remove_creature(room, at);
            room_unwire(room, at);
            room_set_dig(room, at, 0);
            room_set_scroll_text(room, at, NULL);
        }
    }
    LIST_EACH (const Creature, monster, source.room->creatures)
        if (rect_contains(rect, creature_square(monster)) &&
            !elements[monster->kind].part_of)
            add_monster(room, mapping, monster,
                        room_creatures_end(source.room));
    LIST_EACH (const Dig, dig, source.room->digs)
        if (rect_contains(rect, dig->at))
            add_dig(room, mapping_transform(mapping, dig->at), dig->turn);
    LIST_EACH (const Wire, wire, source.room->wires)
        if (rect_contains(rect, wire->orb) &&
            room->wires.count < ROOM_MOST_WIRES)
            LIST_PUSH(room->wires,
                      (Wire){mapping_square(mapping, wire->orb), wire->verb,
                             mapping_square(mapping, wire->door)});
    LIST_EACH (const Scroll, scroll, source.room->scrolls)
        if (rect_contains(rect, scroll->at))
            room_set_scroll_text(room, mapping_square(mapping, scroll->at),
                                 scroll->text);
    room_tidy(room);
}

/* Where a wire now aims. If its own square has gone, another of its door will
 * do. */
static Square aim_of(const Room *room, const Room *old, const int *doors,
                     Mapping mapping, Square aim)
{
    int door = doors[room_index(old, aim)];
    Square to = mapping_destination(mapping, aim);

    if (!door)
        return to;
    EACH_SQUARE (at, old->width, old->height) {
        if (room_contains(room, to))
            break;
        if (doors[room_index(old, at)] == door)
            to = mapping_destination(mapping, at);
    }
    return to;
}

static Move turn_placement(const Room *room, Mapping mapping, Move move)
{
    Square at = mapping_transform(mapping, move_square(move));

    return room_contains(room, at) ? move_placing(at) : move;
}

/* For a room that has been mirrored, rotated or shifted whole. */
static void turn_moves(const Room *room, Mapping mapping, Moves moves)
{
    LIST_EACH (Move, move, moves)
        *move = move_is_placement(*move) ? turn_placement(room, mapping, *move)
                                         : mapping_move(mapping, *move);
}

static void turn_demos(Room *room, Mapping mapping)
{
    turn_moves(room, mapping, room->solution);
    LIST_EACH (Demo, demo, room->demos) {
        Square start = mapping_square(mapping, demo->start);
        turn_moves(room, mapping, demo->moves);
        if (demo->start.x < 0)
            continue;
        demo->start = (Square){int_max(start.x, 0), int_max(start.y, 0)};
        demo->facing = mapping_direction(mapping, demo->facing);
    }
}

static void move_contents(Room *room, const Room *old, Mapping mapping)
{
    Square start = mapping_square(mapping, old->start);
    int doors[ROOM_MOST_SQUARES];

    room_number_doors(old, doors);
    if (square_equal(mapping.rect.size, (Square){old->width, old->height}))
        turn_demos(room, mapping);

    room->start = (Square){int_clamp(start.x, 0, room->width - 1),
                           int_clamp(start.y, 0, room->height - 1)};
    if (rect_contains(mapping.rect, old->start))
        room->facing = mapping_direction(mapping, old->facing);
    room->creatures.count = room->digs.count = 0;
    LIST_EACH (const Creature, monster, old->creatures)
        if (!elements[monster->kind].part_of)
            add_monster(room, mapping, monster, room_creatures_end(old));
    LIST_EACH (const Dig, dig, old->digs)
        add_dig(room, mapping_destination(mapping, dig->at), dig->turn);
    LIST_EACH (Wire, wire, room->wires)
        *wire = (Wire){mapping_destination(mapping, wire->orb), wire->verb,
                       aim_of(room, old, doors, mapping, wire->door)};
    LIST_EACH (Scroll, scroll, room->scrolls)
        scroll->at = mapping_destination(mapping, scroll->at);
    LIST_EACH (Need, need, room->needs)
        if (need->kind == NEED_SQUARE)
            need->at = mapping_destination(mapping, need->at);
    room_tidy(room);
}

static void move_orders(Dungeon *dungeon, Mapping mapping)
{
    LIST_EACH (NamedOrder, named, dungeon->orders) {
        Square *places[] = {&named->order.from, &named->order.to};
        for (int i = 0; i < COUNT_OF(places); i++) {
            Square to = mapping_square(mapping, *places[i]);
            if (places[i]->x >= 0)
                *places[i] =
                    (Square){int_clamp(to.x, 0, dungeon->map.width - 1),
                             int_clamp(to.y, 0, dungeon->map.height - 1)};
        }
    }
}

/* Floor, or whichever of wall, water and pit lies round most of a rectangle. */
static Element surroundings(const Room *room, Rect rect)
{
    static const Element plain[] = {EL_WALL, EL_WATER, EL_PIT};
    int counts[ELEMENT_COUNT] = {0}, total = 0;

    EACH_SQUARE (in, rect.size.x + 2, rect.size.y + 2) {
        Square at = {rect.corner.x + in.x - 1, rect.corner.y + in.y - 1};
        if (room_contains(room, at) && !rect_contains(rect, at)) {
            counts[room_tile(room, at)->terrain]++;
            total++;
        }
    }
    for (int i = 0; i < COUNT_OF(plain); i++)
        if (4 * counts[plain[i]] > 3 * total)
            return plain[i];
    return EL_FLOOR;
}

/* A creature leaves the terrain that it stood on, so a nest leaves its lake
 * whole. */
static Element left_behind(const Room *room, Square at, Element surrounding)
{
    Element terrain = room_tile(room, at)->terrain;

    return elements[room_top_element(room, at)].layer == LAYER_CREATURE &&
                   !elements[terrain].flips_to &&
                   (terrain != EL_FLOOR || surrounding == EL_WALL)
               ? terrain
               : surrounding;
}

/* What a moved rectangle leaves is like what lies round it. What a resize adds
 * is like the edge. */
static void lay_background(Design design, Design old, Mapping mapping,
                           Square size)
{
    Square old_size = design_size(old);
    bool resized = !square_equal(size, old_size);
    Element surrounding =
        old.room ? surroundings(old.room, mapping.rect) : EL_NONE;

    assert(design.dungeon ? old.dungeon != NULL : old.room != NULL);
    EACH_SQUARE (at, size.x, size.y) {
        Square shift = mapping.placing.corner, like = at;
        bool bare = !resized && rect_contains(mapping.rect, at);
        if (resized)
            like = (Square){int_clamp(at.x - shift.x, 0, old_size.x - 1),
                            int_clamp(at.y - shift.y, 0, old_size.y - 1)};
        if (design.dungeon)
            *map_slab(&design.dungeon->map, at) =
                bare ? slab_new(SLAB_EARTH, OWNER_NEUTRAL)
                     : *map_slab(&old.dungeon->map, like);
        else if (bare || resized)
            *room_tile(design.room, at) =
                (Tile){.terrain = bare ? left_behind(old.room, at, surrounding)
                                       : room_tile(old.room, like)->terrain};
        else
            *room_tile(design.room, at) = *room_tile(old.room, at);
    }
}

Design design_rearrange(Design design, Rect rect, Placing placing, Square size)
{
    Mapping mapping = {rect, placing};
    Design result = design_clone(design);

    if (result.room) {
        result.room->width = size.x;
        result.room->height = size.y;
        result.room->tiles =
            xrealloc(result.room->tiles, sizeof(Tile) * size.x * size.y);
    } else {
        result.dungeon->map = (Map){size.x, size.y,
                                    xrealloc(result.dungeon->map.slabs,
                                             sizeof(Slab) * size.x * size.y)};
    }
    lay_background(result, design, mapping, size);
    place_ground(result, design, mapping);
    if (result.room)
        move_contents(result.room, design.room, mapping);
    else
        move_orders(result.dungeon, mapping);
    return result;
}

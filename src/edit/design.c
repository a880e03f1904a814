/* What the brush does, to a room or a dungeon alike. */
#include "edit/design.h"

#include "base/flood.h"

Design design_clone(Design design)
{
    return (Design){design.room ? room_clone(design.room) : NULL,
                    design.dungeon ? dungeon_clone(design.dungeon) : NULL};
}

void design_free(Design design)
{
    room_free(design.room);
    dungeon_free(design.dungeon);
}

Square design_size(Design design)
{
    return design.room ? (Square){design.room->width, design.room->height}
                       : (Square){design.dungeon->map.width,
                                  design.dungeon->map.height};
}

int design_most_side(Design design)
{
    return design.room ? ROOM_MOST_SIDE : DUNGEON_MOST_SIDE;
}

void design_paint(Design design, Square at, Brush brush)
{
    if (design.room)
        room_paint(design.room, at, brush.element, brush.facing);
    else
        *map_slab(&design.dungeon->map, at) = slab_new(brush.slab, brush.owner);
}

void design_stroke(Design design, Square from, Square to, Brush brush)
{
    if (design.room && element_is_serpent(brush.element)) {
        room_draw_serpent(design.room, from, to);
        return;
    }
    for (int i = 1; i <= square_distance(from, to); i++)
        design_paint(design, square_between(from, to, i), brush);
}

void design_erase(Design design, Square at)
{
    if (design.room)
        room_erase(design.room, at);
    else
        *map_slab(&design.dungeon->map, at) =
            slab_new(SLAB_EARTH, OWNER_NEUTRAL);
}

static bool same_terrain(const void *room, Square a, Square b)
{
    return room_tile(room, a)->terrain == room_tile(room, b)->terrain;
}

static Squares terrain_region(const Room *room, Square at)
{
    FloodRules rules = {.size = {room->width, room->height},
                        .spread = FLOOD_SIDES,
                        .may_step = same_terrain,
                        .context = room};
    Flood flood = flood_from(rules, at);
    Squares region = flood.squares;

    LIST_UNSHARE(region);
    flood_free(&flood);
    return region;
}

void design_fill(Design design, Square at, Brush brush)
{
    Squares region = design.room ? terrain_region(design.room, at)
                                 : map_region(&design.dungeon->map, at);

    LIST_EACH (const Square, square, region)
        design_paint(design, *square, brush);
    free(region.items);
}

Brush design_pick(Design design, Square at, Brush brush)
{
    if (design.room) {
        int monster = room_creature_at(design.room, at);
        brush.element = room_top_element(design.room, at);
        if (monster >= 0)
            brush.facing = design.room->creatures.items[monster].facing;
    } else {
        Slab slab = *map_slab(&design.dungeon->map, at);
        brush.slab = slab.kind;
        if (slab_kinds[slab.kind].ownable)
            brush.owner = slab.owner;
    }
    return brush;
}

bool brush_take_symbol(Brush *brush, Design design, int symbol)
{
    static const int owners[] = {0, 1, OWNER_NEUTRAL};

    for (Element element = EL_FLOOR; design.room && element < ELEMENT_COUNT;
         element++) {
        if (*elements[element].symbol == symbol) {
            brush->element = element;
            return true;
        }
    }
    for (int i = 0; design.dungeon && i < SLAB_KIND_COUNT * COUNT_OF(owners);
         i++) {
        SlabKind kind = (SlabKind)(i / COUNT_OF(owners));
        if (slab_kinds[kind].symbols[i % COUNT_OF(owners)] != symbol)
            continue;
        brush->slab = kind;
        if (slab_kinds[kind].ownable)
            brush->owner = owners[i % COUNT_OF(owners)];
        return true;
    }
    return false;
}

void design_paint_rect(Design design, Rect rect, bool filled, Brush brush)
{
    EACH_SQUARE (in, rect.size.x, rect.size.y)
        if (filled || !in.x || !in.y || in.x == rect.size.x - 1 ||
            in.y == rect.size.y - 1)
            design_paint(design,
                         (Square){rect.corner.x + in.x, rect.corner.y + in.y},
                         brush);
}

void design_clear_rect(Design design, Rect rect)
{
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        EACH_SQUARE (in, rect.size.x, rect.size.y)
            design_erase(design,
                         (Square){rect.corner.x + in.x, rect.corner.y + in.y});
}

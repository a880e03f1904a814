#include "game/edit/design.h"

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

Rect rect_between(Square a, Square b)
{
    return (Rect){{int_min(a.x, b.x), int_min(a.y, b.y)},
                  {abs(a.x - b.x) + 1, abs(a.y - b.y) + 1}};
}

bool rect_contains(Rect rect, Square at)
{
    return square_within((Square){at.x - rect.corner.x, at.y - rect.corner.y},
                         rect.size.x, rect.size.y);
}

void design_paint(Design design, Square at, Brush brush)
{
    if (design.room)
        room_paint(design.room, at, brush.element, brush.facing);
    else
        *map_slab(&design.dungeon->map, at) = slab_new(brush.slab, brush.owner);
}

void design_erase(Design design, Square at)
{
    if (design.room)
        room_erase(design.room, at);
    else
        *map_slab(&design.dungeon->map, at) =
            slab_new(SLAB_EARTH, OWNER_NEUTRAL);
}

static bool same_ground(Design design, Square a, Square b)
{
    if (design.room)
        return room_tile(design.room, a)->terrain ==
               room_tile(design.room, b)->terrain;
    return slab_same(*map_slab(&design.dungeon->map, a),
                     *map_slab(&design.dungeon->map, b));
}

void design_fill(Design design, Square at, Brush brush)
{
    Square size = design_size(design);
    bool *found = xcalloc((size_t)size.x * size.y, sizeof *found);
    Squares region = {0};

    found[at.y * size.x + at.x] = true;
    LIST_PUSH(region, at);
    for (int next = 0; next < region.count; next++) {
        for (Direction way = DIR_N; way < DIR_NONE; way += 2) {
            Square to = square_step(region.items[next], way);
            if (square_within(to, size.x, size.y) &&
                !found[to.y * size.x + to.x] && same_ground(design, at, to)) {
                found[to.y * size.x + to.x] = true;
                LIST_PUSH(region, to);
            }
        }
    }
    LIST_EACH (const Square, square, region)
        design_paint(design, *square, brush);
    free(region.items);
    free(found);
}

Brush design_pick(Design design, Square at, Brush brush)
{
    if (design.room) {
        int monster = room_creature_at(design.room, at);
        brush.element = room_top_element(design.room, at);
        brush.facing = monster < 0
                           ? brush.facing
                           : design.room->creatures.items[monster].facing;
    } else {
        Slab slab = *map_slab(&design.dungeon->map, at);
        brush.slab = slab.kind;
        brush.owner = slab_kinds[slab.kind].ownable ? slab.owner : brush.owner;
    }
    return brush;
}

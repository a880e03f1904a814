/* A mirror swaps east and west, and a rotation is a quarter turn clockwise. */
#include "edit/mapping.h"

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

Rect mapping_target(Mapping mapping)
{
    Square size = mapping.rect.size;

    return (Rect){mapping.placing.corner,
                  mapping.placing.rotated ? (Square){size.y, size.x} : size};
}

Square mapping_transform(Mapping mapping, Square at)
{
    Square in = {at.x - mapping.rect.corner.x, at.y - mapping.rect.corner.y};

    if (mapping.placing.mirrored)
        in.x = mapping.rect.size.x - 1 - in.x;
    if (mapping.placing.rotated)
        in = (Square){mapping.rect.size.y - 1 - in.y, in.x};
    return (Square){mapping.placing.corner.x + in.x,
                    mapping.placing.corner.y + in.y};
}

Square mapping_square(Mapping mapping, Square at)
{
    return rect_contains(mapping.rect, at) ? mapping_transform(mapping, at)
                                           : at;
}

Square mapping_destination(Mapping mapping, Square at)
{
    if (rect_contains(mapping.rect, at))
        return mapping_transform(mapping, at);
    return rect_contains(mapping_target(mapping), at) ? NOWHERE : at;
}

Direction mapping_direction(Mapping mapping, Direction way)
{
    if (mapping.placing.mirrored)
        way = direction_turn(DIR_N, DIR_NONE - way);
    return mapping.placing.rotated ? direction_turn(way, 2) : way;
}

Move mapping_move(Mapping mapping, Move move)
{
    assert(!move_is_placement(move));
    if (move < MOVE_WAIT)
        return mapping_direction(mapping, (Direction)move);
    if (move == MOVE_WAIT || !mapping.placing.mirrored)
        return move;
    return move == MOVE_CLOCKWISE ? MOVE_ANTICLOCKWISE : MOVE_CLOCKWISE;
}

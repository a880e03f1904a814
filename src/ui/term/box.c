/* Laying a screen out is cutting boxes off a box. */
#include "ui/term/box.h"

Box box_take_top(Box *box, int rows)
{
    Box part = {box->x, box->y, box->width, rows};

    box->y += rows;
    box->height -= rows;
    return part;
}

Box box_take_bottom(Box *box, int rows)
{
    box->height -= rows;
    return (Box){box->x, box->y + box->height, box->width, rows};
}

Box box_take_right(Box *box, int columns)
{
    box->width -= columns;
    return (Box){box->x + box->width, box->y, columns, box->height};
}

Box box_centred(Box within, int width, int height)
{
    width = int_min(width, within.width);
    height = int_min(height, within.height);
    return (Box){within.x + (within.width - width) / 2,
                 within.y + (within.height - height) / 2, width, height};
}

bool box_contains(Box box, Square at)
{
    return square_within((Square){at.x - box.x, at.y - box.y}, box.width,
                         box.height);
}

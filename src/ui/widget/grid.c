/* A grid is laid out afresh for each drawing, and kept to look clicks up in. */
#include "ui/widget/grid.h"

CellGrid grid_lay_out(Box box, Square cell, Square least, Square most,
                      Square cursor)
{
    Square count = {int_min(most.x - least.x + 1, box.width / cell.x),
                    int_min(most.y - least.y + 1, box.height / cell.y)};
    Square origin = {
        int_clamp(cursor.x - count.x / 2, least.x, most.x - count.x + 1),
        int_clamp(cursor.y - count.y / 2, least.y, most.y - count.y + 1)};

    return (CellGrid){.box =
                          box_centred(box, count.x * cell.x, count.y * cell.y),
                      .cell = cell,
                      .origin = origin,
                      .count = count};
}

Square grid_place(const CellGrid *grid, Square shown)
{
    return (Square){grid->origin.x + shown.x, grid->origin.y + shown.y};
}

Box grid_cell(const CellGrid *grid, Square shown)
{
    return (Box){grid->box.x + shown.x * grid->cell.x,
                 grid->box.y + shown.y * grid->cell.y, grid->cell.x,
                 grid->cell.y};
}

bool grid_find(const CellGrid *grid, Square on_screen, Square *place)
{
    if (!box_contains(grid->box, on_screen))
        return false;
    *place =
        grid_place(grid, (Square){(on_screen.x - grid->box.x) / grid->cell.x,
                                  (on_screen.y - grid->box.y) / grid->cell.y});
    return true;
}

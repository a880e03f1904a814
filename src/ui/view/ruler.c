/* Each number is written at the middle of its square. Where squares are too
 * small for that, only every second or fifth has one. */
#include "ui/view/ruler.h"

#include "ui/view/paint.h"

enum { DIGITS = 2, SPARSE = 5 };

/* The character that holds the middle of a square that is in view. */
static Square middle_of(const Viewport *viewport, Square in)
{
    if (!viewport->side) {
        Square size = viewport_extent(viewport, (Square){1, 1});
        return (Square){viewport->box.x + in.x * size.x + (size.x - 1) / 2,
                        viewport->box.y + in.y * size.y + (size.y - 1) / 2};
    }
    int side = viewport->side;
    Square cell = canvas_cell_pixels();
    Square margin = picture_margin(viewport->box, viewport->span, side);

    return (Square){
        viewport->box.x + (margin.x + in.x * side + side / 2) / cell.x,
        viewport->box.y + (margin.y + in.y * side + side / 2) / cell.y};
}

static bool is_sparse(const Viewport *viewport)
{
    return viewport->side && viewport->side < canvas_cell_pixels().y;
}

Box ruler_leaves(const Viewport *viewport, Box space, Square size)
{
    Square extent = viewport_extent(viewport, size);
    int spare_rows = space.height - extent.y;

    if (viewport->scale == SCALE_DOTS || is_sparse(viewport))
        return space;
    if (spare_rows < 2 && (spare_rows || viewport->side))
        box_take_top(&space, 1);
    if (viewport->side && space.width - extent.x < 2 * DIGITS) {
        space.x += DIGITS;
        space.width -= DIGITS;
    }
    return space;
}

static void write_number(Square at, int width, int number)
{
    Pen pen = pen_in((Box){at.x, at.y, DIGITS, 1});

    if (number < 10)
        pen.x = width - 1;
    pen_printf(&pen, INK_DIM, "%d", number);
}

static void number_columns(const Viewport *viewport)
{
    bool is_narrow =
        viewport->side ? viewport->side < (DIGITS + 1) * canvas_cell_pixels().x
                       : viewport->scale == SCALE_GLYPHS;

    for (int in = 0; in < viewport->span.x; in++) {
        int x = viewport->origin.x + in;
        int every = is_narrow && x >= 10 ? 2 : 1;
        if (x % (is_sparse(viewport) ? SPARSE : every) == 0)
            write_number((Square){middle_of(viewport, (Square){in, 0}).x,
                                  viewport->box.y - 1},
                         1, x);
    }
}

static void number_rows(const Viewport *viewport, int column)
{
    for (int in = 0; in < viewport->span.y; in++) {
        int y = viewport->origin.y + in;
        if (!is_sparse(viewport) || y % SPARSE == 0)
            write_number(
                (Square){column, middle_of(viewport, (Square){0, in}).y},
                DIGITS, y);
    }
}

void ruler_draw(const Viewport *viewport, Box space)
{
    int column = viewport->box.x - DIGITS - 1;

    if (viewport->scale == SCALE_DOTS)
        return;
    if (viewport->box.y > space.y)
        number_columns(viewport);
    /* The column beside the map is for signs of what is scrolled away. */
    if (column >= 0)
        number_rows(viewport, column);
    else if (column == -1 && !viewport->origin.x)
        number_rows(viewport, 0);
}

/* An entry is a sheet of one square, and a name. */
#include "ui/view/legend.h"

#include "ui/view/room_picture.h"
#include "words/explain.h"

enum { TALL_PANEL = 7 };

static const Window one_square = {{0, 0}, {1, 1}};

static void add_sample(Pen *pen, Cell cell, const Viewport *painter)
{
    Sheet sheet = {.width = 1, .height = 1, .cells = &cell};
    Box box;

    if (!viewport_is_fine(painter))
        pen_glyph(pen, cell_glyph(&cell));
    else if (pen_reserve(pen, viewport_extent(painter, one_square.count), &box))
        viewport_paint(painter, box, &sheet, one_square);
}

/* A picture is two columns wide, like a glyph, or twice that. */
static Viewport small_painter(int rows)
{
    Square cell = canvas_cell_pixels();

    return (Viewport){.scale = SCALE_GLYPHS,
                      .side = rows * int_min(2 * cell.x, cell.y)};
}

void legend_add_cell(Pen *pen, Cell cell)
{
    Viewport painter = small_painter(1);

    add_sample(pen, cell, &painter);
}

/* On the ground that it is usually seen on. */
static Cell cell_of(Element element, const Game *game)
{
    Element habitat = elements[element].habitat;
    Tile tile = {.terrain = EL_FLOOR};

    if (habitat && elements[habitat].layer == LAYER_TERRAIN)
        tile.terrain = habitat;
    switch (elements[element].layer) {
    case LAYER_TERRAIN:
        tile.terrain = element;
        break;
    case LAYER_MARK:
        tile.mark = element;
        break;
    case LAYER_ITEM:
        tile.item = element;
        break;
    default:
        tile.checkpoint = elements[element].layer == LAYER_CHECKPOINT;
    }
    Cell cell = tile_cell(tile);

    if (elements[element].layer == LAYER_CREATURE)
        cell.figure.ink = element == EL_BEETHRO && game->state->invisible
                              ? INK_GHOST
                              : element_ink(element);
    return cell;
}

/* Only creatures are counted past 1. */
static void count_elements(const Game *game, int counts[ELEMENT_COUNT])
{
    const Board *board = game_board(game);

    EACH_SQUARE (at, game->room->width, game->room->height) {
        const Tile *tile = board_tile(board, at);
        counts[tile->terrain] = 1;
        counts[element_is_arrow(tile->mark) ? EL_ARROW_N : tile->mark] = 1;
        counts[tile->item] = 1;
        if (tile->checkpoint)
            counts[EL_CHECKPOINT] = 1;
    }
    for (const Creature *creature = state_creatures(game->state);
         creature < state_creatures_end(game->state); creature++)
        if (!elements[creature->kind].hidden &&
            !elements[creature->kind].part_of)
            counts[creature->kind]++;
    counts[EL_BEETHRO] = 1;
    counts[EL_NONE] = counts[EL_FLOOR] = 0;
}

Legend legend_list(const Game *game)
{
    int counts[ELEMENT_COUNT] = {0};
    Legend legend = {0};

    count_elements(game, counts);
    for (Element element = ELEMENT_COUNT - 1; element > EL_NONE; element--)
        if (counts[element])
            LIST_PUSH(legend, (LegendEntry){cell_of(element, game), element,
                                            counts[element]});
    return legend;
}

static char *name_of(Element element, const Game *game)
{
    if (!elements[element].breeds)
        return xformat(" %s", element_name(element).chars);
    return xformat(" %s (in %d)", element_name(element).chars,
                   explain_countdown(game->state, element));
}

static void next_line(Pen *pen, int rows)
{
    if (pen->x)
        pen->y += rows - 1;
    pen_break(pen);
}

static void add_entry(Pen *pen, const LegendEntry *entry, const Game *game,
                      const Viewport *painter)
{
    Square extent = viewport_extent(painter, one_square.count);
    char *name = name_of(entry->element, game);
    char *number = entry->count > 1
                       ? xformat(" %s%d", canvas_pick("×", "x"), entry->count)
                       : xstrdup("");

    if (pen->x + extent.x + canvas_width(name) + canvas_width(number) >=
        pen->box.width)
        next_line(pen, extent.y);
    add_sample(pen, entry->cell, painter);
    int top = pen->y;
    pen->y += (extent.y - 1) / 2;
    pen_clip(pen, INK_PLAIN, name, pen->box.width);
    pen_clip(pen, INK_DIM, number, pen->box.width);
    pen->y = top;
    pen->x += 2;
    free(number);
    free(name);
}

void legend_of_room(Pen *pen, const Game *game, const Viewport *board)
{
    Legend legend = legend_list(game);
    int room = pen->box.height - pen->y;
    Viewport painter =
        board->side ? small_painter(2 * legend.count <= room ? 2 : 1) : *board;

    if (painter.scale == SCALE_DOTS)
        painter.scale = SCALE_GLYPHS;
    int rows = viewport_extent(&painter, one_square.count).y;
    bool is_tall = pen->box.height >= TALL_PANEL;
    for (int i = 0; i < legend.count && (rows == 1 || is_tall); i++) {
        add_entry(pen, &legend.items[i], game, &painter);
        /* Each has a line of its own, as long as the rest still fit. */
        if (is_tall && pen->y + rows * (legend.count - i) <= pen->box.height)
            next_line(pen, rows);
    }
    free(legend.items);
}

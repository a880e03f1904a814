/* A dungeon's map as a sheet of cells, and the signs that the digging screens
 * lay over it: trails, dots, the ring and the robots. */
#include "ui/view/map_picture.h"

#include "ui/view/legend.h"
#include "ui/view/paint.h"

Cell slab_cell(Slab slab)
{
    /* Whose it is must not be told by colour alone. */
    bool numbered =
        slab.owner != OWNER_NEUTRAL &&
        (slab.kind >= SLAB_HEART || (slab.owner && !canvas_has_colour()));

    return (Cell){.ground = INK_SLAB + slab.kind,
                  .owner = slab_kinds[slab.kind].ownable
                               ? INK_OWNER + slab.owner
                               : INK_PLAIN,
                  .tint = slab.marks ? INK_MARKED : INK_PLAIN,
                  .badge = numbered ? L'0' + slab.owner : 0};
}

Glyph slab_glyph(Slab slab)
{
    Cell cell = slab_cell(slab);

    return cell_glyph(&cell);
}

Sheet picture_of_map(const Map *map)
{
    Sheet sheet = sheet_new(map->width, map->height);

    EACH_SQUARE (at, map->width, map->height) {
        Slab slab = *map_slab(map, at);
        *sheet_at(&sheet, at) = slab_cell(slab);
        /* With colour, one number is enough for a whole heart or entrance. */
        if (canvas_has_colour() &&
            (slab_same(slab, map_get(map, square_step(at, DIR_N))) ||
             slab_same(slab, map_get(map, square_step(at, DIR_W)))))
            sheet_at(&sheet, at)->badge = 0;
    }
    return sheet;
}

Ink how_ink(How how)
{
    if (how == HOW_LEFT)
        return INK_LEFT;
    return how == HOW_RIGHT ? INK_RIGHT : INK_TRAIL;
}

void picture_add_track(Sheet *sheet, Square before, Square at, Square after,
                       Ink ink)
{
    Cell *cell = sheet_at(sheet, at);

    cell->track = 0;
    cell->badge = 0;
    cell->sign_ink = INK_PLAIN;
    if (square_straight_steps(at, before) == 1)
        sheet_add_step(sheet, before, at, ink);
    sheet_track(sheet, at, square_straight_steps(at, before) == 1 ? before : at,
                ink);
    sheet_track(sheet, at, square_straight_steps(at, after) == 1 ? after : at,
                ink);
}

void picture_add_route(Sheet *sheet, const RouteSteps *steps, int count)
{
    for (int i = 0; i < count; i++) {
        const RouteStep *step = &steps->items[i];
        picture_add_track(sheet, steps->items[int_max(i - 1, 0)].at, step->at,
                          steps->items[int_min(i + 1, count - 1)].at,
                          how_ink(step->how));
    }
}

void picture_add_dot(Sheet *sheet, Square at, Ink ink)
{
    const Cell *cell = sheet_at(sheet, at);

    if (!cell->sign_ink && !cell->track_ink &&
        cell->ground != INK_SLAB + SLAB_HEART)
        sheet_mark(sheet, at, "• ", "+ ", ink);
}

void picture_add_ghost(Sheet *sheet, const RouteSteps *steps, Ink ink)
{
    LIST_EACH (const RouteStep, step, *steps)
        picture_add_dot(sheet, step->at, ink);
}

void picture_add_target(Sheet *sheet, Square at)
{
    sheet_mark(sheet, at, "><", "><", INK_TARGET);
    sheet_at(sheet, at)->badge = 0;
}

void picture_add_traveller(Sheet *sheet, Square at)
{
    sheet_mark(sheet, at, "@ ", "@ ", INK_TRAVELLER);
    sheet_at(sheet, at)->badge = 0;
}

void picture_add_retreat(Sheet *sheet, Square at)
{
    sheet_mark(sheet, at, "« ", "<<", INK_WARNING);
}

void picture_map_legend(Pen *pen, const Map *map)
{
    bool present[SLAB_KIND_COUNT] = {false};

    for (int i = 0; i < map_area(map); i++)
        present[map->slabs[i].kind] = true;
    for (SlabKind kind = 0; kind < SLAB_KIND_COUNT; kind++) {
        if (!present[kind])
            continue;
        if (pen->x + 4 + canvas_width(slab_kinds[kind].word) > pen->box.width)
            pen_break(pen);
        legend_add_cell(pen,
                        slab_cell(slab_new(
                            kind, kind == SLAB_ENTRANCE ? OWNER_NEUTRAL : 0)));
        pen_printf(pen, INK_DIM, " %s", slab_kinds[kind].word);
        pen->x++;
    }
}

void picture_add_ring(Sheet *sheet, Square target, int best,
                      int (*distance)(Square at, Square target))
{
    if (!best)
        return;
    EACH_SQUARE (at, sheet->width, sheet->height) {
        Square outward = {at.x + (at.x < target.x ? -1 : 1),
                          at.y + (at.y < target.y ? -1 : 1)};
        bool rim = distance((Square){outward.x, at.y}, target) >= best ||
                   distance((Square){at.x, outward.y}, target) >= best;
        /* With a blank beside it, the ring would look like a tunnel. */
        Glyph ring = glyph_new("∘", "o", INK_RING);
        if (distance(at, target) >= best || !rim)
            continue;
        ring.chars[1] = canvas_has_shades()
                            ? ring.chars[0]
                            : cell_glyph(sheet_at(sheet, at)).chars[1];
        sheet_sign(sheet, at, ring, INK_RING);
    }
}

void picture_add_robots(Sheet *sheet, const PlannerEvents *robots)
{
    int round = robots->count ? robots->items[robots->count - 1].round : 0;

    LIST_EACH (const PlannerEvent, robot, *robots) {
        if (robot->kind >= PLANNER_LOOKED || robot->how == HOW_DIRECT) {
            if (robot->kind == PLANNER_LOOKED)
                sheet_at(sheet, robot->at)->tint =
                    INK_SHADE + (robot->round == round ? 0 : 3);
            else
                picture_add_dot(sheet, robot->at, INK_RING);
            continue;
        }
        const Glyph *glyph = &sheet_at(sheet, robot->at)->sign;
        /* The left robot walks in a slab's left column, so both can be seen. */
        bool left = robot->how == HOW_LEFT;
        bool shared = left ? glyph->chars[1] == L'r' : glyph->chars[0] == L'l';
        Glyph print = {
            {left || shared ? L'l' : L' ', !left || shared ? L'r' : L' '},
            ink_style(how_ink(robot->how))};
        print.style.emphasis = 0;
        sheet_sign(sheet, robot->at, print, how_ink(robot->how));
    }
    LIST_EACH (const PlannerEvent, robot, *robots) {
        Glyph head = {{robot->how == HOW_LEFT ? L'L' : L'R',
                       robot->kind == PLANNER_STOPPED ? L'x' : L' '},
                      ink_style(how_ink(robot->how))};
        head.style.emphasis |= STYLE_REVERSE;
        if (robot->kind == PLANNER_STOPPED ||
            (robot->round == round && robot->kind == PLANNER_ROBOT &&
             robot->how != HOW_DIRECT))
            sheet_sign(sheet, robot->at, head, how_ink(robot->how));
    }
}

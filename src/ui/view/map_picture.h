/* A dungeon as glyphs. */
#pragma once

#include "dig/route.h"
#include "dig/study.h"
#include "ui/view/viewport.h"

Cell slab_cell(Slab slab);
Glyph slab_glyph(Slab slab);
Sheet picture_of_map(const Map *map);
/* A stretch of trail on a slab, with the slabs before and after it. */
void picture_add_track(Sheet *sheet, Square before, Square at, Square after,
                       Ink ink);
/* The first so many steps of a route, in the ink of the hand that made each. */
void picture_add_route(Sheet *sheet, const RouteSteps *steps, int count);
/* Dots, on the slabs that have no other sign or trail. */
void picture_add_dot(Sheet *sheet, Square at, Ink ink);
void picture_add_ghost(Sheet *sheet, const RouteSteps *steps, Ink ink);
/* The slabs inside a hug's best distance that are at its rim. */
void picture_add_ring(Sheet *sheet, Square target, int best,
                      int (*distance)(Square at, Square target));
/* What robots, or a search, have been over. */
void picture_add_robots(Sheet *sheet, const PlannerEvents *robots);
void picture_add_target(Sheet *sheet, Square at);
void picture_add_traveller(Sheet *sheet, Square at);
/* Where the game's digger has backed off to. */
void picture_add_retreat(Sheet *sheet, Square at);
Ink how_ink(How how);
/* A glyph and a name for each kind of slab on the map. */
void picture_map_legend(Pen *pen, const Map *map);

/* Scores are written on the squares as readings, so that the terrain shows
 * through them and a marker stands beside them. */
#include "ui/view/pathmap_overlay.h"

#include "base/flood.h"
#include "room/reach.h"
#include "ui/view/settling_overlay.h"
#include "words/explain.h"

#include <stdio.h>

enum { LONGEST_LABEL = 999999 };

static Chart *chart_for(const RoomView *view, PathmapKind map_kind)
{
    return explain_chart(game_board(view->game), map_kind,
                         view->game->setup.rule, room_view_beethro(view));
}

static bool is_scored(const Chart *chart, Square at)
{
    return bitboard_has(&chart->clear, at) &&
           chart->scores[cell_at(at)] < NO_SCORE;
}

/* The way of each monster that simply goes down the map. */
static void add_chases(const RoomView *view, Sheet *sheet)
{
    const State *state = view->game->state;

    for (int i = 0; i < state->creature_count; i++) {
        Chase chase = room_view_chase(view, i);
        const ElementInfo *kind = &elements[chase.monster.kind];
        if (!kind->chases || kind->hidden || kind->pathmap != view->map_kind)
            continue;
        Settling settling = chase_settling(&chase, view->game->setup.rule);
        sheet_add_way(sheet, &settling);
        free(settling.path.items);
    }
}

static void add_scores(const RoomView *view, const Chart *chart, Sheet *sheet)
{
    int fewest = NO_SCORE;
    int most = 0;

    EACH_SQUARE (at, sheet->width, sheet->height) {
        if (is_scored(chart, at)) {
            fewest = int_min(fewest, (int)chart->steps[cell_at(at)]);
            most = int_max(most, (int)chart->steps[cell_at(at)]);
        }
    }
    EACH_SQUARE (at, sheet->width, sheet->height) {
        Cell *cell = sheet_at(sheet, at);
        int steps = (int)chart->steps[cell_at(at)];
        if (chart->scores[cell_at(at)] <= LONGEST_LABEL)
            snprintf(cell->label, sizeof cell->label, "%u",
                     chart->scores[cell_at(at)]);
        if (!is_scored(chart, at))
            continue;
        Direction flow = explain_flow(game_board(view->game), chart, at);
        cell->reading[0] = L'0' + steps % 10;
        cell->reading[1] = direction_glyph(flow, INK_PLAIN).chars[0];
        cell->reading_ink =
            INK_SHADE + (steps - fewest) * SHADES / (most - fewest + 1);
    }
}

void overlay_pathmap(const RoomView *view, Sheet *sheet, Pen *pen)
{
    Chart *chart = chart_for(view, view->map_kind);
    const char *shown =
        "how many steps the brain counts from each square to you. Only the "
        "last digit shows, so 12 is 2. Monsters move to fewer steps.";

    add_scores(view, chart, sheet);
    if (room_view_is_brained(view) && room_view_is_fine(view))
        add_chases(view, sheet);
    if (view->is_poster || viewport_shows_labels(&view->viewport))
        shown = "each square's score. Monsters go to the lowest beside them.";
    else if (view->viewport.side)
        shown = "the way that the brain sends a monster from each square. Zoom "
                "in for the scores.";
    pen_printf(pen, INK_TITLE,
               "The %s pathmap: ", pathmap_words[view->map_kind]);
    pen_write(pen, INK_PLAIN, shown);
    if (!room_view_is_brained(view))
        pen_write(pen, INK_WARNING, " With no brain, nothing follows it.");
    pen_gap(pen);
    free(chart);
}

static bool stays_in_pool(const void *clear, Square from, Square to)
{
    (void)from;
    return bitboard_has(clear, to);
}

/* Numbers a pool and takes it out of `left`. Returns its squares in reach. */
static int number_pool(Sheet *sheet, Bitboard *left, const Bitboard *struck,
                       Square first, int number)
{
    Flood pool = flood_from((FloodRules){{sheet->width, sheet->height},
                                         FLOOD_SIDES_AND_CORNERS,
                                         stays_in_pool,
                                         left},
                            first);
    int in_reach = 0;

    LIST_EACH (const Square, at, pool.squares) {
        bitboard_put(left, *at, false);
        sheet_zone(sheet, *at, L'0' + (number + 1) % 10, zone_ink(number));
        if (bitboard_has(struck, *at)) {
            sheet_at(sheet, *at)->tint = INK_REACH;
            sheet_at(sheet, *at)->reading_ink = INK_REACH;
            sheet_mark(sheet, *at, "!", "!", INK_REACH);
            in_reach++;
        }
    }
    flood_free(&pool);
    return in_reach;
}

void overlay_pools(const RoomView *view, Sheet *sheet, Pen *pen)
{
    const Board *board = game_board(view->game);
    Chart *chart = chart_for(view, view->map_kind);
    Bitboard walkable, left = chart->clear;
    int number = 0;

    reach_by_foot(board, room_view_beethro(view), REACH_AS_IT_STANDS,
                  &walkable);
    Bitboard struck = reach_by_sword(board->room, &walkable);
    pen_printf(pen, INK_TITLE, "Pools of %s. ", pathmap_words[view->map_kind]);
    pen_write(pen, INK_PLAIN, "! is where a sword can reach.");
    EACH_SQUARE (at, sheet->width, sheet->height) {
        if (!bitboard_has(&left, at))
            continue;
        Score crossings = chart_crossings(chart, at);
        int in_reach = number_pool(sheet, &left, &struck, at, number);
        pen_next_item(pen);
        pen_printf(pen, INK_KEY, "%d: ", ++number);
        pen_printf(pen, INK_PLAIN, "%u crossing%s, %d in reach.", crossings,
                   plural(crossings), in_reach);
    }
    pen_gap(pen);
    free(chart);
}

/* The first square from Beethro at which steps along a pool are charged as
 * crossings, as an index of the route, or -1. */
static int find_charge(const ScoreRoute *route)
{
    for (int i = route->count - 1; i >= 0; i--)
        if (route->items[i].charged)
            return i;
    return -1;
}

/* It changes colour where its steps become crossings. */
static void add_trail(Sheet *sheet, const Chart *chart, const ScoreRoute *route)
{
    int charge = find_charge(route);

    for (int i = 0; i < route->count; i++) {
        Waypoint point = route->items[i];
        Square next =
            i + 1 < route->count ? route->items[i + 1].at : chart->beethro;
        Ink ink = i <= charge ? INK_BAD : INK_ROUTE;
        sheet_join(sheet, point.at, next, ink);
        if (i && point.charged)
            sheet_mark(sheet, point.at, "✱", "$", INK_BAD);
        else if (i)
            sheet_sign(sheet, point.at,
                       direction_glyph(square_toward(point.at, next), ink),
                       ink);
        if (!i || i == charge || (charge >= 0 && i == charge + 1))
            sheet_note(sheet, point.at, i ? ink : INK_SETTLE,
                       (int)chart->scores[cell_at(point.at)]);
    }
}

void overlay_trail(const RoomView *view, Sheet *sheet, Pen *pen,
                   PathmapKind map_kind, Square from)
{
    Chart *chart = chart_for(view, map_kind);
    ScoreRoute route = explain_route(chart, from);
    const char *home = pathmap_words[map_kind];
    int charge = find_charge(&route);

    add_trail(sheet, chart, &route);
    if (charge >= 0) {
        Square at = route.items[charge].at;
        pen_write(pen, INK_PLAIN, "Where the trail leaves the other ");
        pen_printf(pen, INK_PLAIN, "%s, at ", home);
        pen_printf(pen, INK_BAD, "%s%d,%d", room_view_mark(view, "✱ ", "$ "),
                   at.x, at.y);
        pen_printf(pen, INK_PLAIN,
                   ", its %u steps so far all turn into crossings. ",
                   chart->steps[cell_at(route.items[charge + 1].at)]);
    }
    pen_printf(pen, INK_PLAIN, "On the %s pathmap %d,%d scores ", home, from.x,
               from.y);
    pen_write(pen, INK_ROUTE, explain_score(chart, from).chars);
    pen_write(pen, INK_PLAIN, ".");
    if (pathmap_crosses(map_kind))
        pen_printf(pen, INK_DIM,
                   " A crossing is a step out of the %s, and costs 1000 more.",
                   home);
    pen_gap(pen);
    free(route.items);
    free(chart);
}

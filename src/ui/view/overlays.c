#include "ui/view/overlays.h"

#include "room/mimics.h"
#include "room/monsters.h"
#include "room/reach.h"
#include "room/settle.h"
#include "words/explain.h"
#include "words/narrate.h"

#include <stdio.h>

enum { MONSTERS_NAMED = 4 };

static Chart *chart_for(const RoomView *view)
{
    return explain_chart(game_board(view->game), view->map_kind,
                         view->game->setup.rule, room_view_beethro(view));
}

static bool is_scored(const Chart *chart, Square at)
{
    return bitboard_has(&chart->clear, at) &&
           chart->scores[cell_at(at)] < NO_SCORE;
}

static void add_way(Sheet *sheet, const Settling *settling)
{
    for (int i = 1; i < settling->path.count; i++)
        sheet_join(sheet, settling->path.items[i - 1], settling->path.items[i],
                   INK_PATH);
}

/* The way of each monster that simply goes down the map. */
static void add_chases(const RoomView *view, Sheet *sheet)
{
    const Game *game = view->game;

    for (int i = 0;
         i < game->state->creature_count && room_view_is_brained(view) &&
         view->viewport.scale >= SCALE_SMALL;
         i++) {
        Creature monster = state_creatures(game->state)[i];
        const ElementInfo *kind = &elements[monster.kind];
        if (!kind->steered || kind->pathmap != view->map_kind ||
            kind->roundabout || kind->rooted || kind->sleeps || kind->hidden)
            continue;
        Settling settling =
            settle(game->workspace, game->state, monster,
                   room_view_beethro(view), game->setup.rule, true);
        add_way(sheet, &settling);
        free(settling.path.items);
    }
}

void overlay_pathmap(const RoomView *view, Sheet *sheet, Pen *pen)
{
    Chart *chart = chart_for(view);
    Score fewest = NO_SCORE, most = 0;

    EACH_SQUARE (at, sheet->width, sheet->height) {
        Score steps = chart->steps[cell_at(at)];
        if (is_scored(chart, at)) {
            fewest = steps < fewest ? steps : fewest;
            most = steps > most ? steps : most;
        }
    }
    EACH_SQUARE (at, sheet->width, sheet->height) {
        Score steps = chart->steps[cell_at(at)];
        if (is_scored(chart, at)) {
            Ink ink =
                INK_SHADE + (steps - fewest) * SHADES / (most - fewest + 1);
            Glyph glyph = direction_glyph(
                explain_flow(game_board(view->game), chart, at), ink);
            sheet_sign(sheet, at,
                       (Glyph){{L'0' + (wchar_t)(steps % 10), glyph.chars[0]},
                               glyph.style},
                       ink);
            sheet_at(sheet, at)->tint = ink;
        }
        if (chart->scores[cell_at(at)] < 1000000)
            snprintf(sheet_at(sheet, at)->label, sizeof sheet->cells->label,
                     "%u", chart->scores[cell_at(at)]);
    }
    add_chases(view, sheet);
    pen_printf(pen, INK_TITLE,
               "The %s pathmap: ", pathmap_words[view->map_kind]);
    pen_write(
        pen, INK_PLAIN,
        view->viewport.scale == SCALE_LARGE
            ? "each square's score. Monsters go to the lowest beside them."
            : "the last digit of each square's steps, and the way downhill.");
    if (!room_view_is_brained(view))
        pen_write(pen, INK_WARNING, " With no brain, nothing follows it.");
    pen_gap(pen);
    free(chart);
}

/* Numbers a pool and takes it out of `left`. Returns its squares in reach. */
static int number_pool(Sheet *sheet, Bitboard *left, const Bitboard *struck,
                       Square first, int number)
{
    LIST(Square) pool = {0};
    int in_reach = 0;

    bitboard_put(left, first, false);
    LIST_PUSH(pool, first);
    for (int next = 0; next < pool.count; next++) {
        Square at = pool.items[next];
        bool reached = bitboard_has(struck, at);
        in_reach += reached;
        Ink ink = reached ? INK_REACH : INK_SHADE + 1 + number % (SHADES - 1);
        sheet_sign(sheet, at,
                   (Glyph){{L'0' + (number + 1) % 10, reached ? L'!' : L' '},
                           ink_style(ink)},
                   ink);
        sheet_at(sheet, at)->tint = ink;
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            Square to = square_step(at, way);
            if (square_within(to, sheet->width, sheet->height) &&
                bitboard_has(left, to)) {
                bitboard_put(left, to, false);
                LIST_PUSH(pool, to);
            }
        }
    }
    free(pool.items);
    return in_reach;
}

void overlay_pools(const RoomView *view, Sheet *sheet, Pen *pen)
{
    const Board *board = game_board(view->game);
    Chart *chart = chart_for(view);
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
        pen_write(pen, INK_PLAIN, pen->box.height > 6 ? "\n" : " ");
        pen_printf(pen, INK_KEY, "%d: ", ++number);
        pen_printf(pen, INK_PLAIN, "%u crossing%s, %d in reach.", crossings,
                   plural(crossings), in_reach);
    }
    pen_gap(pen);
    free(chart);
}

void overlay_danger(const RoomView *view, Sheet *sheet, Pen *pen)
{
    unsigned deadly = explain_danger(view->game);
    const char *between = " ";

    if (state_is_over(view->game->state))
        return;
    pen_gap(pen);
    pen_write(pen, deadly ? INK_BAD : INK_GOOD,
              deadly ? "Deadly (!):" : "No move kills you this turn.");
    for (Move move = 0; move < MOVE_COUNT; move++) {
        if (!(deadly >> move & 1))
            continue;
        if (move <= MOVE_WAIT) {
            Square at =
                square_step(state_beethro(view->game->state), (Direction)move);
            sheet_badge(sheet, at, L'!', INK_BAD);
            sheet_at(sheet, at)->highlight = INK_BAD;
        }
        pen_printf(pen, INK_PLAIN, "%s%s", between, move_name(move).chars);
        between = ", ";
    }
    pen_write(pen, INK_PLAIN, deadly ? "." : "");
    pen_gap(pen);
}

void overlay_vacancies(const RoomView *view, Sheet *sheet, Pen *pen)
{
    const Game *game = view->game;
    Bitboard vacant = mimics_vacancies(game->workspace, game->state);
    State *placed = game_foresee(game, move_placing(view->spot), NULL);
    int count = 0;

    /* A gap would give a hidden monster away. */
    for (const Creature *monster = state_creatures(game->state);
         monster < state_creatures_end(game->state); monster++)
        if (elements[monster->kind].hidden)
            bitboard_put(&vacant, creature_square(monster),
                         board_is_vacant(game_board(game), monster->cell));
    EACH_SQUARE (at, sheet->width, sheet->height) {
        if (!bitboard_has(&vacant, at))
            continue;
        sheet_badge(sheet, at, canvas_has_unicode() ? L'⁺' : L'`', INK_VACANT);
        sheet_at(sheet, at)->tint = INK_VACANT;
        count++;
    }
    pen_write(pen, INK_TITLE, "Place the mimic");
    pen_printf(pen, INK_PLAIN, " on a square marked %s. ",
               canvas_pick("⁺", "`"));
    if (!count)
        pen_write(pen, INK_BAD, "There is none, so undo.");
    else if (placed->status == STATUS_DEAD)
        pen_write(pen, INK_BAD, "There its sword would kill you.");
    else if (!square_equal(view->spot, state_beethro(game->state)))
        pen_printf(pen,
                   bitboard_has(&vacant, view->spot) ? INK_GOOD : INK_WARNING,
                   "%d,%d is %svacant.", view->spot.x, view->spot.y,
                   bitboard_has(&vacant, view->spot) ? "" : "not ");
    pen_gap(pen);
    free(placed);
}

/* Draws one rule's answer for one monster, and returns where it ends. */
static Square show_settling(const RoomView *view, Sheet *sheet, Pen *pen,
                            Creature monster, Rule rule)
{
    const Game *game = view->game;
    bool own = rule == game->setup.rule;
    Settling settling =
        settle(game->workspace, game->state, monster, room_view_beethro(view),
               rule, room_view_is_brained(view) || view->shows_both_rules);
    Glyph sign = own ? glyph_new("◆", "<>", INK_SETTLE)
                     : glyph_new("◇", "()", INK_OTHER_RULE);
    Square end = settling.path.items[settling.cycle];

    for (int i = 1; own && !view->overlay && view->cursor_use != CURSOR_LOOK &&
                    i < settling.cycle;
         i++)
        sheet_mark(sheet, settling.path.items[i], "•", ":", INK_PATH);
    if (own)
        add_way(sheet, &settling);
    for (int i = settling.cycle; i < settling.path.count; i++) {
        Cell *cell = sheet_at(sheet, settling.path.items[i]);
        /* The overlays' backgrounds are too bright for it. */
        cell->tint = view->overlay ? INK_PLAIN : cell->tint;
        if (own || cell->sign_ink != INK_SETTLE)
            sheet_sign(sheet, settling.path.items[i], sign,
                       own ? INK_SETTLE : INK_OTHER_RULE);
        else
            sheet_badge(sheet, settling.path.items[i],
                        canvas_has_unicode() ? sign.chars[0] : sign.chars[1],
                        INK_PLAIN);
    }
    pen_write(pen, INK_PLAIN, own ? "settles at " : "; under ");
    if (!own)
        pen_printf(pen, INK_PLAIN, "%s at ", rule_words[rule]);
    pen_printf(pen, own ? INK_SETTLE : INK_OTHER_RULE, "%s %d,%d",
               own ? canvas_pick("◆", "<>") : canvas_pick("◇", "()"), end.x,
               end.y);
    if (own && settling.path.count - settling.cycle > 1)
        pen_printf(pen, INK_PLAIN, " (shuttling over %d squares)",
                   settling.path.count - settling.cycle);
    free(settling.path.items);
    return end;
}

Square overlay_settling(const RoomView *view, Sheet *sheet, Pen *pen, int only)
{
    const State *state = view->game->state;
    Square first = NOWHERE;
    Pen mute = {0};
    int named = 0;

    if (view->cursor_use == CURSOR_GHOST)
        pen_printf(pen, INK_TITLE,
                   "If Beethro stood at %d,%d: ", view->cursor.x,
                   view->cursor.y);
    for (int i = 0; i < state->creature_count; i++) {
        Creature monster = state_creatures(state)[i];
        if (!elements[monster.kind].lurks || (only >= 0 && i != only))
            continue;
        Pen *words = named++ < MONSTERS_NAMED ? pen : &mute;
        pen_printf(words, INK_PLAIN, only < 0 ? "The %s at %d,%d " : "It ",
                   element_name(monster.kind).chars, monster.x, monster.y);
        Square end =
            show_settling(view, sheet, words, monster, view->game->setup.rule);
        first = named == 1 ? end : first;
        if (view->shows_both_rules || only >= 0)
            show_settling(view, sheet, words, monster,
                          rule_other(view->game->setup.rule));
        pen_write(words, INK_PLAIN, ". ");
    }
    if (!named && (view->shows_both_rules || view->cursor_use == CURSOR_GHOST))
        pen_write(pen, INK_PLAIN,
                  "There is no seep or waterskipper here to settle anywhere.");
    if (pen->x)
        pen_gap(pen);
    return first;
}

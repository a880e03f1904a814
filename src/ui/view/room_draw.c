/* The room is composed twice for a frame: once unseen, to learn how many rows
 * its panel needs, and once to be shown. */
#include "ui/view/room_draw.h"

#include "base/clock.h"
#include "ui/view/effects.h"
#include "ui/view/legend.h"
#include "ui/view/level_picture.h"
#include "ui/view/look.h"
#include "ui/view/lure_overlay.h"
#include "ui/view/overlays.h"
#include "ui/view/pathmap_overlay.h"
#include "ui/view/ruler.h"
#include "ui/view/settling_overlay.h"

#include <stdio.h>

enum { SCROLL_MARGIN = 6, MOST_FOLDED_ROWS = 6 };

/* Returns a square that is worth keeping in view, or NOWHERE. */
static Square add_explanations(const RoomView *view, Sheet *sheet, Pen *pen)
{
    bool is_looking = view->cursor_use == CURSOR_LOOK;
    Pen mute = {0};
    Pen *legend = is_looking && !view->is_poster ? &mute : pen;
    Square interest = NOWHERE;

    if (view->overlay == OVERLAY_LURE)
        interest = overlay_lure(view, sheet, pen);
    else if (view->overlay == OVERLAY_PATHMAP)
        overlay_pathmap(view, sheet, legend);
    else if (view->overlay == OVERLAY_POOLS)
        overlay_pools(view, sheet, legend);
    if (is_looking)
        return overlay_look(view, sheet, pen);
    if (view->cursor_use == CURSOR_GHOST)
        pen_printf(pen, INK_TITLE,
                   "If Beethro stood at %d,%d: ", view->cursor.x,
                   view->cursor.y);
    if (view->cursor_use == CURSOR_GHOST || view->shows_both_rules)
        return overlay_settling(view, sheet, pen);
    if (view->overlay == OVERLAY_LURE)
        return interest;
    if (view->shows_settling ||
        (view->overlay && pathmap_crosses(view->map_kind)))
        return overlay_settling(view, sheet, pen);
    return NOWHERE;
}

/* On a journey it is told beside the map, so that it covers no way out. */
static bool tells_of_arrival(const RoomView *view)
{
    return view->banner.title && view->game->journey &&
           !view->game->journey->has_ended;
}

bool room_view_compose(const RoomView *view, Sheet *sheet, Pen *pen,
                       Square *interest)
{
    bool is_placing = view->is_placing && !view->cursor_use;

    if (tells_of_arrival(view)) {
        pen_printf(pen, INK_CHOSEN, " %s ", view->banner.title);
        pen_gap(pen);
        pen_write(pen, INK_TITLE, view->banner.text);
        pen_gap(pen);
    }
    if (view->advice) {
        pen_write(pen, INK_GOOD, view->advice);
        pen_gap(pen);
    }
    *sheet = picture_of_ground(view->game);
    if (view->game->journey)
        picture_add_exits(sheet, view->game);
    if (is_placing)
        overlay_vacancies(view, sheet, pen);
    else if (!view->cursor_use)
        overlay_sensing(view, sheet, pen);
    *interest = add_explanations(view, sheet, pen);
    picture_add_creatures(sheet, view->game);
    if (view->adorn)
        view->adorn(view->context, sheet);
    if (is_placing) {
        picture_add_mimic(sheet, view->game->state, view->spot);
        sheet_at(sheet, view->spot)->has_cursor = true;
    } else if (view->shows_danger) {
        overlay_danger(view, sheet, pen);
    }
    if (room_view_has_ghost(view))
        sheet_at(sheet, view->cursor)->figure = (Figure){.ink = INK_GHOST};
    if (view->cursor_use == CURSOR_GHOST)
        sheet_badge(sheet, view->cursor, L'?', INK_PLAIN);
    if (view->cursor_use == CURSOR_LOOK && !view->is_poster)
        sheet_at(sheet, view->cursor)->has_cursor = true;
    return view->overlay || view->cursor_use || view->shows_both_rules ||
           view->shows_danger;
}

static bool stands_on_scroll(const Game *game)
{
    return board_tile(game_board(game), state_beethro(game->state))->item ==
           EL_SCROLL;
}

static const char *room_advice(const Game *game)
{
    if (game->room->about)
        return game->room->about;
    if (game->setup.goal == GOAL_CLEAR)
        return "Kill every monster.";
    if (game->setup.goal == GOAL_ESCAPE)
        return "Escape by the stairs or the edge. You need not kill anything.";
    return state_has_monsters(game->state)
               ? "Kill every monster, then leave by the stairs or the edge."
               : "Leave by the stairs or the edge.";
}

/* The scroll that he stands on, or else what the room is about. */
static void write_text_at_hand(const Game *game, Pen *pen)
{
    const char *scroll =
        room_scroll_text(game->room, state_beethro(game->state));

    if (stands_on_scroll(game)) {
        pen_glyph(pen, element_glyph(EL_SCROLL));
        pen_write(pen, INK_TITLE, *scroll ? scroll : "The scroll is blank.");
        return;
    }
    char *advice =
        game->journey ? journey_advice(game) : xstrdup(room_advice(game));
    pen_write(pen,
              game->journey && journey_room(game->journey)->lacks ? INK_WARNING
                                                                  : INK_PLAIN,
              advice);
    free(advice);
}

/* An explanation gets the rows that it needs. So does a text while it is new or
 * being read, unless big squares would then not fit. */
static int folded_rows(const RoomView *view, Box box, int message_rows)
{
    const Game *game = view->game;
    Pen pen = pen_unseen(box.width - 2, MOST_FOLDED_ROWS);
    Square interest = NOWHERE;
    Sheet sheet;
    bool explains = room_view_compose(view, &sheet, &pen, &interest);
    int spare =
        box.height - 2 - message_rows -
        viewport_extent(&view->viewport, (Square){sheet.width, sheet.height}).y;

    if (!explains && (game->played == game->first || stands_on_scroll(game) ||
                      game_has_ended(game)))
        write_text_at_hand(game, &pen);
    sheet_free(&sheet);
    int rows = explains || tells_of_arrival(view) || view->advice ||
                       view->viewport.scale < SCALE_SMALL ||
                       stands_on_scroll(game)
                   ? pen_rows(&pen)
                   : 0;
    /* With nothing to report, a flat panel has the message's line too. */
    return int_max(
        rows, int_clamp(spare,
                        int_max(LEAST_FOLDED_ROWS - message_rows,
                                view->viewport.scale < SCALE_SMALL ? 2 : 1),
                        5));
}

Frame room_view_frame(RoomView *view, Box box)
{
    Square size = {view->game->room->width, view->game->room->height};
    int message_rows = canvas_rows(view->message.text ? view->message.text : "",
                                   box.width - 2, 2);

    if (view->describe || !frame_folds(box, &view->viewport, size))
        return frame_lend_message(frame_lay_out(box, &view->viewport, size),
                                  &view->message);
    return frame_fold(box, folded_rows(view, box, message_rows), message_rows);
}

static void describe_room(const RoomView *view, Pen *pen)
{
    const Game *game = view->game;

    if (game->journey && pen->box.height > MOST_FOLDED_ROWS &&
        !stands_on_scroll(game))
        picture_level(pen, game->journey);
    if (view->describe)
        view->describe(view->context, pen);
    else
        write_text_at_hand(game, pen);
    pen_gap(pen);
    legend_of_room(pen, game, &view->viewport);
}

/* In the half of the map that Beethro is not in. */
static void draw_banner(const RoomView *view, Box map)
{
    enum { WIDEST = 64 };

    const Viewport *viewport = &view->viewport;
    int width = int_min(int_min(WIDEST, map.width),
                        int_max(canvas_width(view->banner.text),
                                canvas_width(view->banner.title) + 2) +
                            6),
        rows = canvas_rows(view->banner.text, width - 4, map.height / 2 - 2);
    bool is_low =
        2 * viewport_extent(viewport, (Square){0, view->game->state->beethro.y -
                                                      viewport->origin.y})
                .y >=
        viewport->box.height;
    Box half = is_low ? box_take_top(&map, map.height / 2)
                      : box_take_bottom(&map, map.height / 2);
    Pen pen = pen_with_pages(
        canvas_frame(box_centred(half, width, rows + 2), view->banner.title));

    pen_write(&pen, INK_PLAIN, view->banner.text);
}

/* In a larger room half a step is hardly seen, and costs a second frame. */
enum { MOST_SQUARES_GLIDING = 600 };

/* A small room goes to DROD in the midst of wall, pit or rock, which is not
 * worth scrolling for. One square of that is kept, as the room's own wall. */
static void look_past_padding(Viewport *viewport, const Game *game)
{
    const Room *room = game->room;
    Square corner = {0, 0};
    Square least = state_beethro(game->state), most = least;

    if (!viewport_scrolls(viewport) || room->digs.count ||
        room_may_be_stood_on(room, corner))
        return;
    EACH_SQUARE (at, room->width, room->height) {
        if (tile_equal(*room_tile(room, at), *room_tile(room, corner)))
            continue;
        least = (Square){int_min(least.x, at.x), int_min(least.y, at.y)};
        most = (Square){int_max(most.x, at.x), int_max(most.y, at.y)};
    }
    viewport_centre(viewport, square_step(least, DIR_NW),
                    square_step(most, DIR_SE));
}

void room_view_paint(RoomView *view, Sheet *sheet, Box space, Square interest)
{
    Square beethro = state_beethro(view->game->state);
    double now = clock_seconds();

    if (view->game->played != view->shown)
        view->moved_at = view->game->played > view->shown ? now : 0;
    view->shown = view->game->played;
    effects_add(sheet, view->game, view->moved_at, now,
                viewport_is_fine(&view->viewport) &&
                    sheet->width * sheet->height <= MOST_SQUARES_GLIDING);
    viewport_place(&view->viewport, space, sheet);
    viewport_follow(&view->viewport, beethro, SCROLL_MARGIN);
    look_past_padding(&view->viewport, view->game);
    viewport_follow(&view->viewport, interest, SCROLL_MARGIN / 2);
    viewport_follow(&view->viewport,
                    view->cursor_use   ? view->cursor
                    : view->is_placing ? view->spot
                                       : beethro,
                    view->is_placing);
    viewport_draw(&view->viewport, sheet);
}

/* A game with a panel of its own has its own ways of pointing. */
static bool names_squares(const RoomView *view)
{
    return !view->describe &&
           (view->overlay || view->cursor_use || view->shows_both_rules);
}

/* When not all of the room is in view, zooming comes first. */
static void draw_keys(const RoomView *view, const Keymap *keymap, Box box,
                      const KeyHint *keys)
{
    LIST(KeyHint) hints = {0};

    for (const KeyHint *key = keys; key->label; key++) {
        if (!action_is_about_rules(key->act) || room_view_shows_rules(view))
            LIST_PUSH(hints, *key);
        if (key == keys &&
            (view->viewport.wanted || viewport_scrolls(&view->viewport)))
            LIST_PUSH(hints, (KeyHint){ACTION_ZOOM_OUT, "zoom"});
    }
    LIST_PUSH(hints, (KeyHint){0});
    frame_keys(keymap, box, hints.items);
    free(hints.items);
}

void room_view_draw(RoomView *view, const Keymap *keymap, Frame frame,
                    const KeyHint *keys)
{
    static const KeyHint look_keys[] = {
        {ACTION_N, "try a square"}, {ACTION_LOOK, "next monster"},
        {ACTION_BACK, "done"},      {ACTION_OVERLAY, "overlay"},
        {ACTION_TRAVEL, "travel"},  {0}};
    static const KeyHint ghost_keys[] = {{ACTION_N, "move the ghost"},
                                         {ACTION_OTHER_RULE, "other rule"},
                                         {ACTION_BACK, "done"},
                                         {ACTION_OVERLAY, "overlay"},
                                         {0}};
    static const KeyHint placing_keys[] = {{ACTION_N, "choose a square"},
                                           {ACTION_CONFIRM, "place (or click)"},
                                           {ACTION_UNDO, "undo"},
                                           {ACTION_HINT, "hint"},
                                           {0}};
    Pen pen = pen_with_pages(frame.panel);
    Square interest = NOWHERE;
    Sheet sheet;

    if (!room_view_compose(view, &sheet, &pen, &interest))
        describe_room(view, &pen);
    bool has_ruler = names_squares(view);
    Square size = {sheet.width, sheet.height};
    room_view_paint(view, &sheet,
                    has_ruler ? ruler_leaves(&view->viewport, frame.map, size)
                              : frame.map,
                    interest);
    if (has_ruler)
        ruler_draw(&view->viewport, frame.map);
    if (view->banner.title && !tells_of_arrival(view))
        draw_banner(view, frame.map);
    if (tells_of_arrival(view) && view->viewport.hides_panel)
        message_draw(&(Message){view->banner.text, INK_TITLE}, frame.message);
    else
        message_draw(&view->message, frame.message);
    draw_keys(view, keymap, frame.keys,
              view->cursor_use == CURSOR_LOOK ? look_keys
              : view->cursor_use              ? ghost_keys
              : view->is_placing              ? placing_keys
                                              : keys);
}

Excerpt room_view_status(const RoomView *view)
{
    int par = view->par;
    bool shows_rule = room_view_shows_rules(view);
    Excerpt status;
    int length = snprintf(status.chars, sizeof status.chars, "turn %d",
                          view->game->state->turn);

    if (par)
        length += snprintf(status.chars + length, sizeof status.chars - length,
                           "  par %d", par);
    snprintf(status.chars + length, sizeof status.chars - length, "%s%s%s",
             view->game->state->invisible ? "  invisible" : "",
             shows_rule ? "  " : "",
             shows_rule ? rule_words[view->game->setup.rule] : "");
    return status;
}

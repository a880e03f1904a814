#include "ui/view/room_view.h"

#include "game/explain.h"

#include <stdio.h>

enum { SCROLL_MARGIN = 6, FOLDED_ROWS = 2, MOST_FOLDED_ROWS = 6 };

void room_view_set_game(RoomView *view, Game *game)
{
    game_free(view->game);
    view->game = game;
    if (!room_contains(game->room, view->cursor))
        view->cursor = game->room->start;
    view->viewport.size = (Square){game->room->width, game->room->height};
}

void room_view_release(RoomView *view)
{
    game_free(view->game);
    message_clear(&view->message);
}

Square room_view_beethro(const RoomView *view)
{
    return view->cursor_use == CURSOR_GHOST ? view->cursor
                                            : state_beethro(view->game->state);
}

/* Goes through the maps that matter here, wall and water first, and then
 * off. */
static void next_overlay(RoomView *view, Overlay overlay)
{
    unsigned map_kinds = explain_pathmaps(view->game->state),
             crossing = 1U << PATHMAP_WALL | 1U << PATHMAP_WATER;
    int map_kind = view->overlay == overlay ? view->map_kind : PATHMAP_KINDS;

    if (overlay == OVERLAY_POOLS)
        map_kinds = map_kinds & crossing ? map_kinds & crossing : crossing;
    else if (!map_kinds)
        map_kinds = 1U << PATHMAP_GROUND;
    while (--map_kind >= 0 && !(map_kinds >> map_kind & 1))
        continue;
    view->overlay = map_kind < 0 ? OVERLAY_NONE : overlay;
    view->map_kind = (PathmapKind)int_max(map_kind, 0);
}

/* The first look is at the most interesting monster; each after at the next. */
static void look_at_next(RoomView *view)
{
    const State *state = view->game->state;
    int index = view->cursor_use == CURSOR_LOOK
                    ? state_creature_at(state, view->cursor) + 1
                    : 0;

    for (int i = state->creature_count - 1, best = 0;
         view->cursor_use != CURSOR_LOOK && i >= 0; i--) {
        Element kind = state_creatures(state)[i].kind;
        int interest = element_lurks(kind) + elements[kind].steered;
        if (interest >= best) {
            best = interest;
            index = i;
        }
    }
    view->cursor_use = CURSOR_LOOK;
    view->cursor = state->creature_count
                       ? creature_square(&state_creatures(
                             state)[index % state->creature_count])
                       : state_beethro(state);
}

static bool put_something_away(RoomView *view)
{
    bool overlaid =
        view->overlay || view->shows_both_rules || view->shows_danger;

    if (view->cursor_use) {
        view->cursor_use = CURSOR_NONE;
        return true;
    }
    view->overlay = OVERLAY_NONE;
    view->shows_both_rules = view->shows_danger = false;
    return overlaid;
}

bool room_view_act(RoomView *view, Action act)
{
    switch (act) {
    case ACTION_LOOK:
        look_at_next(view);
        break;
    case ACTION_PATHMAP:
        next_overlay(view, OVERLAY_PATHMAP);
        break;
    case ACTION_POOLS:
        next_overlay(view, OVERLAY_POOLS);
        break;
    case ACTION_OTHER_RULE:
        view->shows_both_rules = !view->shows_both_rules;
        break;
    case ACTION_DANGER:
        view->shows_danger = !view->shows_danger;
        break;
    case ACTION_GHOST:
        view->cursor_use =
            view->cursor_use == CURSOR_GHOST ? CURSOR_NONE : CURSOR_GHOST;
        view->cursor = state_beethro(view->game->state);
        break;
    case ACTION_BACK:
        return put_something_away(view);
    default:
        if (act >= ACTION_WAIT || !view->cursor_use)
            return false;
        view->cursor =
            viewport_step(&view->viewport, view->cursor, (Direction)act);
    }
    message_clear(&view->message);
    return true;
}

void room_view_point(RoomView *view, Input input)
{
    Square at = viewport_square(&view->viewport, input.at);

    message_clear(&view->message);
    if (!room_contains(view->game->room, at) ||
        input.kind == INPUT_RIGHT_CLICK) {
        view->cursor_use = CURSOR_NONE;
        return;
    }
    view->cursor = at;
    if (!view->cursor_use)
        view->cursor_use = CURSOR_LOOK;
}

void room_view_switch_rule(RoomView *view)
{
    Room *room = room_clone(view->game->room);
    int played = view->game->state->turn;

    room->rule = rule_other(room->rule);
    Game *game = game_new(room);
    if (game_follow(game, view->game))
        message_set(&view->message, INK_PLAIN, "The rule is now %s.",
                    rule_words[room->rule]);
    else
        message_set(&view->message, INK_WARNING,
                    "The rule is now %s. Only %d of your %d moves still apply.",
                    rule_words[room->rule], game->state->turn, played);
    room_view_set_game(view, game);
}

bool room_view_compose(const RoomView *view, Sheet *sheet, Pen *pen,
                       Square *interest)
{
    bool looking = view->cursor_use == CURSOR_LOOK,
         ghost = view->cursor_use == CURSOR_GHOST;
    /* In a flat panel, a look takes all the room there is. */
    Pen mute = {0},
        *overlay_pen = looking && pen->box.height <= 6 ? &mute : pen;

    *sheet = picture_of_ground(view->game);
    if (view->overlay)
        (view->overlay == OVERLAY_PATHMAP ? overlay_pathmap : overlay_pools)(
            view, sheet, looking ? &mute : pen);
    if (looking)
        *interest = overlay_look(view, sheet, pen);
    else if (ghost || view->shows_both_rules || view->shows_settling ||
             (view->overlay && pathmap_crosses(view->map_kind)))
        *interest = overlay_settling(view, sheet, pen, -1);
    picture_add_creatures(sheet, view->game->state);
    if (view->shows_danger)
        overlay_danger(view, sheet, overlay_pen);
    if (ghost)
        sheet_mark(sheet, view->cursor, "@?", "@?", INK_GHOST);
    if (looking)
        glyph_point_at(sheet_at(sheet, view->cursor));
    return view->overlay || view->cursor_use || view->shows_both_rules ||
           view->shows_danger;
}

static bool stands_on_scroll(const Game *game)
{
    return board_tile(game_board(game), state_beethro(game->state))->item ==
           EL_SCROLL;
}

/* The scroll that he stands on, or else what the room is about. */
static const char *text_at_hand(const Game *game)
{
    const char *scroll =
        room_scroll_text(game->room, state_beethro(game->state));

    if (stands_on_scroll(game))
        return *scroll ? scroll : "The scroll is blank.";
    if (game->room->about)
        return game->room->about;
    if (room_goal(game->room) == GOAL_CLEAR)
        return "Kill every monster.";
    return game->state->creature_count
               ? "Kill every monster, then leave by the stairs or the edge."
               : "Leave by the stairs or the edge.";
}

/* A text gets the rows that it needs while it is new, or being read. */
static int folded_rows(const RoomView *view, Box box)
{
    const Game *game = view->game;
    const char *message = view->message.text;
    int rows = box.height - game->room->height >= 8 ? 5 : FOLDED_ROWS;

    if (view->cursor_use || view->overlay || view->shows_both_rules)
        return int_max(rows, FOLDED_ROWS + 1);
    if (game->state->turn && !stands_on_scroll(game) && !game_has_ended(game))
        return rows;
    return int_max(
        rows, canvas_rows(text_at_hand(game), box.width - 4, MOST_FOLDED_ROWS) +
                  (message && canvas_width(message) > box.width - 2));
}

Frame room_view_frame(const RoomView *view, Box box)
{
    Frame frame =
        frame_lay_out(box, view->game->room->width, folded_rows(view, box));

    /* With nothing to report, a flat panel has the message's line too. */
    if (frame.message.height == 1 &&
        (!view->message.text || !*view->message.text))
        frame.panel.height++;
    return frame;
}

static void describe_room(const RoomView *view, Pen *pen)
{
    const Game *game = view->game;
    if (stands_on_scroll(game))
        pen_glyph(pen, element_glyph(EL_SCROLL));
    pen_write(pen, stands_on_scroll(game) ? INK_TITLE : INK_PLAIN,
              text_at_hand(game));
    pen_gap(pen);
    picture_legend(pen, game);
}

void room_view_draw(RoomView *view, const App *app, Frame frame,
                    const KeyHint *keys)
{
    static const KeyHint look_keys[] = {
        {ACTION_N, "look round"},          {ACTION_LOOK, "next monster"},
        {ACTION_OTHER_RULE, "both rules"}, {ACTION_BACK, "done"},
        {ACTION_PATHMAP, "map"},           {0}};
    static const KeyHint ghost_keys[] = {{ACTION_N, "move the ghost"},
                                         {ACTION_OTHER_RULE, "both rules"},
                                         {ACTION_BACK, "done"},
                                         {ACTION_PATHMAP, "pathmap"},
                                         {0}};
    Pen pen = pen_in(frame.panel);
    Square interest = NOWHERE, beethro = state_beethro(view->game->state);
    Sheet sheet;

    if (!room_view_compose(view, &sheet, &pen, &interest))
        describe_room(view, &pen);
    viewport_place(&view->viewport, frame.map, &sheet);
    viewport_follow(&view->viewport, beethro, SCROLL_MARGIN);
    viewport_follow(&view->viewport, interest, 0);
    viewport_follow(&view->viewport, view->cursor_use ? view->cursor : beethro,
                    0);
    viewport_draw(&view->viewport, &sheet);
    message_draw(&view->message, frame.message);
    frame_keys(app, frame.keys,
               view->cursor_use == CURSOR_LOOK ? look_keys
               : view->cursor_use              ? ghost_keys
                                               : keys);
}

Excerpt room_view_status(const RoomView *view)
{
    const Room *room = view->game->room;
    Excerpt status;
    int length = snprintf(status.chars, sizeof status.chars, "turn %d",
                          view->game->state->turn);

    if (room->solution)
        length += snprintf(status.chars + length, sizeof status.chars - length,
                           "  par %d", room_par(room));
    snprintf(status.chars + length, sizeof status.chars - length, "  %s",
             rule_words[room->rule]);
    return status;
}

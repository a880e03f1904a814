/* The keys and clicks that change how a game is seen, and never the game. */
#include "ui/view/room_view.h"

#include "room/lure_map.h"
#include "room/monsters.h"
#include "words/explain.h"

#include <stdio.h>

void room_view_set_game(RoomView *view, Game *game)
{
    view->game = game;
    view->has_chosen = false;
    if (!room_contains(game->room, view->cursor))
        view->cursor = game->room->start;
    view->viewport.size = (Square){game->room->width, game->room->height};
}

static bool can_be_lured(const Creature *creature)
{
    return elements[creature->kind].chases && !elements[creature->kind].hidden;
}

void room_view_choose(RoomView *view, Square at)
{
    int index = state_creature_at(view->game->state, at);

    if (index >= 0 &&
        can_be_lured(&state_creatures(view->game->state)[index])) {
        view->has_chosen = true;
        view->chosen = index;
    }
}

int room_view_chosen(const RoomView *view)
{
    const State *state = view->game->state;
    const Creature *creatures = state_creatures(state);
    int first = -1;

    if (view->has_chosen && view->chosen < state->creature_count &&
        can_be_lured(&creatures[view->chosen]))
        return view->chosen;
    for (int i = 0; i < state->creature_count; i++) {
        if (elements[creatures[i].kind].lurks)
            return i;
        if (first < 0 && can_be_lured(&creatures[i]))
            first = i;
    }
    return first;
}

/* Over a pathmap the cursor asks for a square's score instead. */
bool room_view_has_ghost(const RoomView *view)
{
    const Game *game = view->game;

    if (view->cursor_use != CURSOR_LOOK)
        return view->cursor_use == CURSOR_GHOST;
    return view->overlay != OVERLAY_PATHMAP && room_view_chosen(view) >= 0 &&
           !square_equal(view->cursor, state_beethro(game->state)) &&
           lure_square_is_free(game_board(game), game->state, view->cursor);
}

Chase room_view_chase(const RoomView *view, int index)
{
    return (Chase){view->game, state_creatures(view->game->state)[index],
                   room_view_beethro(view), room_view_is_brained(view)};
}

static bool has_lurker(const State *state)
{
    for (int i = 0; i < state->creature_count; i++)
        if (elements[state_creatures(state)[i].kind].lurks)
            return true;
    return false;
}

static bool has_brain(const State *state)
{
    for (int i = 0; i < state->creature_count; i++)
        if (elements[state_creatures(state)[i].kind].steers)
            return true;
    return false;
}

bool room_view_shows_rules(const RoomView *view)
{
    const Game *game = view->game;

    if (view->shows_both_rules || game->setup.rule != RULE_CLASSIC ||
        game->room->rule != RULE_CLASSIC)
        return true;
    LIST_EACH (const Need, need, game->room->needs)
        if (need->kind == NEED_RULE)
            return true;
    /* Its designer has not said what it depends on. */
    return !game->room->needs.count && game->past.count &&
           has_lurker(game->past.items[0]) && has_brain(game->past.items[0]);
}

bool room_view_is_fine(const RoomView *view)
{
    return view->is_poster || viewport_is_fine(&view->viewport);
}

const char *room_view_mark(const RoomView *view, const char *unicode,
                           const char *ascii)
{
    return view->is_poster || view->viewport.side ? ""
                                                  : canvas_pick(unicode, ascii);
}

Square room_view_beethro(const RoomView *view)
{
    return room_view_has_ghost(view) ? view->cursor
                                     : state_beethro(view->game->state);
}

bool room_view_is_brained(const RoomView *view)
{
    return monsters_are_brained(&view->game->setup, view->game->state,
                                room_view_beethro(view));
}

int room_view_creature_at(const RoomView *view, Square at)
{
    const Creature *creatures = state_creatures(view->game->state);
    int index = state_creature_at(view->game->state, at);

    while (index >= 0 && elements[creatures[index].kind].part_of)
        index--;
    return index >= 0 && elements[creatures[index].kind].hidden ? -1 : index;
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

/* The lure map, and then what a brain sees, where each means something. */
static void go_round_overlays(RoomView *view)
{
    const State *state = view->game->state;
    bool is_brained = room_view_is_brained(view);
    bool lurks = has_lurker(state);
    Overlay last = view->overlay;

    if (view->shows_danger) {
        view->shows_danger = false;
        return;
    }
    if (last == OVERLAY_NONE && room_view_chosen(view) >= 0 &&
        (lurks || is_brained))
        view->overlay = OVERLAY_LURE;
    else if (last < OVERLAY_POOLS && is_brained)
        next_overlay(view, OVERLAY_PATHMAP);
    else if (last < OVERLAY_POOLS)
        view->overlay = OVERLAY_NONE;
    if (last == OVERLAY_POOLS || (!view->overlay && lurks && is_brained))
        next_overlay(view, OVERLAY_POOLS);
    view->shows_danger =
        !view->overlay && state_has_monsters(state) && !view->shows_settling;
}

static int interest_of(const ElementInfo *kind)
{
    if (kind->lurks)
        return 3;
    if (kind->steered && kind->breeds)
        return 2;
    return kind->steered || kind->breeds ? 1 : 0;
}

/* The first look is at the most interesting monster; each after at the next. */
static void look_at_next(RoomView *view)
{
    const State *state = view->game->state;
    bool looking = view->cursor_use == CURSOR_LOOK;
    int first = looking ? room_view_creature_at(view, view->cursor) + 1 : 0,
        best = -1;

    view->cursor_use = CURSOR_LOOK;
    view->cursor = state_beethro(state);
    for (int i = 0; i < state->creature_count; i++) {
        const Creature *creature =
            &state_creatures(state)[(first + i) % state->creature_count];
        const ElementInfo *kind = &elements[creature->kind];
        int interest = looking ? 0 : interest_of(kind);
        if (interest > best && !kind->hidden && !kind->part_of) {
            best = interest;
            view->cursor = creature_square(creature);
        }
    }
    room_view_choose(view, view->cursor);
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
    case ACTION_OVERLAY:
        go_round_overlays(view);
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
        room_view_choose(view, view->cursor);
    }
    message_clear(&view->message);
    return true;
}

void room_view_point(RoomView *view, Input input)
{
    Square at = viewport_square(&view->viewport, input);

    message_clear(&view->message);
    if (!room_contains(view->game->room, at) ||
        input.kind == INPUT_RIGHT_CLICK) {
        view->cursor_use = CURSOR_NONE;
        return;
    }
    view->cursor = at;
    room_view_choose(view, at);
    if (!view->cursor_use)
        view->cursor_use = CURSOR_LOOK;
}

void room_view_tell_rule(RoomView *view, int played)
{
    const char *rule = rule_words[view->game->setup.rule];

    view->par = room_par(view->game->room, &view->game->setup);

    if (view->game->played == played)
        message_set(&view->message, INK_PLAIN, "The rule is now %s.", rule);
    else
        message_set(&view->message, INK_WARNING,
                    "The rule is now %s. Only %d of your %d moves still apply.",
                    rule, view->game->played, played);
}

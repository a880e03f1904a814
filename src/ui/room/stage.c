#include "ui/room/stage.h"

#include "game/explain.h"

#include <stdio.h>

enum { SCROLL_MARGIN = 6, FOLDED_ROWS = 2, MOST_FOLDED_ROWS = 6 };

void stage_set_run(Stage *stage, Run *run)
{
    run_free(stage->run);
    stage->run = run;
    if (!room_contains(run->room, stage->cursor))
        stage->cursor = run->room->start;
    stage->viewport.size = (Square){run->room->width, run->room->height};
}

void stage_release(Stage *stage)
{
    run_free(stage->run);
    message_clear(&stage->message);
}

Square stage_beethro(const Stage *stage)
{
    return stage->cursor_use == CURSOR_GHOST ? stage->cursor
                                             : state_beethro(stage->run->state);
}

/* Goes through the maps that matter here, wall and water first, and then
 * off. */
static void next_overlay(Stage *stage, Overlay overlay)
{
    unsigned gaits = explain_gaits(stage->run->state),
             crossing = 1U << GAIT_WALL | 1U << GAIT_WATER;
    int gait = stage->overlay == overlay ? stage->gait : GAIT_COUNT;

    if (overlay == OVERLAY_POOLS)
        gaits = gaits & crossing ? gaits & crossing : crossing;
    else if (!gaits)
        gaits = 1U << GAIT_GROUND;
    while (--gait >= 0 && !(gaits >> gait & 1))
        continue;
    stage->overlay = gait < 0 ? OVERLAY_NONE : overlay;
    stage->gait = (Gait)int_max(gait, 0);
}

/* The first look is at the most interesting monster; each after at the next. */
static void look_at_next(Stage *stage)
{
    const State *state = stage->run->state;
    int index = stage->cursor_use == CURSOR_LOOK
                    ? state_monster_at(state, stage->cursor) + 1
                    : 0;

    for (int i = state->monster_count - 1, best = 0;
         stage->cursor_use != CURSOR_LOOK && i >= 0; i--) {
        Element kind = state_monsters(state)[i].kind;
        int interest = element_lurks(kind) + elements[kind].steered;
        if (interest >= best) {
            best = interest;
            index = i;
        }
    }
    stage->cursor_use = CURSOR_LOOK;
    stage->cursor = state->monster_count
                        ? monster_square(&state_monsters(
                              state)[index % state->monster_count])
                        : state_beethro(state);
}

static bool put_something_away(Stage *stage)
{
    bool overlaid =
        stage->overlay || stage->shows_both_rules || stage->shows_danger;

    if (stage->cursor_use) {
        stage->cursor_use = CURSOR_NONE;
        return true;
    }
    stage->overlay = OVERLAY_NONE;
    stage->shows_both_rules = stage->shows_danger = false;
    return overlaid;
}

bool stage_act(Stage *stage, Act act)
{
    switch (act) {
    case ACT_LOOK:
        look_at_next(stage);
        break;
    case ACT_PATHMAP:
        next_overlay(stage, OVERLAY_PATHMAP);
        break;
    case ACT_POOLS:
        next_overlay(stage, OVERLAY_POOLS);
        break;
    case ACT_OTHER_RULE:
        stage->shows_both_rules = !stage->shows_both_rules;
        break;
    case ACT_DANGER:
        stage->shows_danger = !stage->shows_danger;
        break;
    case ACT_GHOST:
        stage->cursor_use =
            stage->cursor_use == CURSOR_GHOST ? CURSOR_NONE : CURSOR_GHOST;
        stage->cursor = state_beethro(stage->run->state);
        break;
    case ACT_BACK:
        return put_something_away(stage);
    default:
        if (act >= ACT_WAIT || !stage->cursor_use)
            return false;
        stage->cursor =
            viewport_step(&stage->viewport, stage->cursor, (Direction)act);
    }
    message_clear(&stage->message);
    return true;
}

void stage_point(Stage *stage, Input input)
{
    Square at = viewport_square(&stage->viewport, input.at);

    message_clear(&stage->message);
    if (!room_contains(stage->run->room, at) ||
        input.kind == INPUT_RIGHT_CLICK) {
        stage->cursor_use = CURSOR_NONE;
        return;
    }
    stage->cursor = at;
    if (!stage->cursor_use)
        stage->cursor_use = CURSOR_LOOK;
}

void stage_switch_rule(Stage *stage)
{
    Room *room = room_clone(stage->run->room);
    int played = stage->run->state->turn;

    room->rule = rule_other(room->rule);
    Run *run = run_new(room);
    if (run_follow(run, stage->run))
        message_set(&stage->message, INK_PLAIN, "The rule is now %s.",
                    rule_words[room->rule]);
    else
        message_set(&stage->message, INK_WARNING,
                    "The rule is now %s. Only %d of your %d moves still apply.",
                    rule_words[room->rule], run->state->turn, played);
    stage_set_run(stage, run);
}

bool stage_compose(const Stage *stage, Sheet *sheet, Pen *pen, Square *interest)
{
    bool looking = stage->cursor_use == CURSOR_LOOK,
         ghost = stage->cursor_use == CURSOR_GHOST;
    /* In a flat panel, a look takes all the room there is. */
    Pen mute = {0},
        *overlay_pen = looking && pen->box.height <= 6 ? &mute : pen;

    *sheet = picture_of_ground(stage->run);
    if (stage->overlay)
        (stage->overlay == OVERLAY_PATHMAP ? overlay_pathmap : overlay_pools)(
            stage, sheet, looking ? &mute : pen);
    if (looking)
        *interest = overlay_look(stage, sheet, pen);
    else if (ghost || stage->shows_both_rules || stage->shows_settling ||
             (stage->overlay && gait_crosses(stage->gait)))
        *interest = overlay_settling(stage, sheet, pen, -1);
    picture_add_creatures(sheet, stage->run->state);
    if (stage->shows_danger)
        overlay_danger(stage, sheet, overlay_pen);
    if (ghost)
        sheet_mark(sheet, stage->cursor, "@?", "@?", INK_GHOST);
    if (looking)
        glyph_point_at(sheet_at(sheet, stage->cursor));
    return stage->overlay || stage->cursor_use || stage->shows_both_rules ||
           stage->shows_danger;
}

static bool stands_on_scroll(const Run *run)
{
    return board_tile(run_board(run), state_beethro(run->state))->item ==
           EL_SCROLL;
}

/* The scroll that he stands on, or else what the room is about. */
static const char *text_at_hand(const Run *run)
{
    const char *scroll = room_scroll_text(run->room, state_beethro(run->state));

    if (stands_on_scroll(run))
        return *scroll ? scroll : "The scroll is blank.";
    if (run->room->about)
        return run->room->about;
    if (room_goal(run->room) == GOAL_CLEAR)
        return "Kill every monster.";
    return run->state->monster_count
               ? "Kill every monster, then leave by the stairs or the edge."
               : "Leave by the stairs or the edge.";
}

/* A text gets the rows that it needs while it is new, or being read. */
static int folded_rows(const Stage *stage, Box box)
{
    const Run *run = stage->run;
    const char *message = stage->message.text;
    int rows = box.height - run->room->height >= 8 ? 5 : FOLDED_ROWS;

    if (stage->cursor_use || stage->overlay || stage->shows_both_rules)
        return int_max(rows, FOLDED_ROWS + 1);
    if (run->state->turn && !stands_on_scroll(run) && !run_has_ended(run))
        return rows;
    return int_max(
        rows, canvas_rows(text_at_hand(run), box.width - 4, MOST_FOLDED_ROWS) +
                  (message && canvas_width(message) > box.width - 2));
}

Frame stage_frame(const Stage *stage, Box box)
{
    Frame frame =
        frame_lay_out(box, stage->run->room->width, folded_rows(stage, box));

    /* With nothing to report, a flat panel has the message's line too. */
    if (frame.message.height == 1 &&
        (!stage->message.text || !*stage->message.text))
        frame.panel.height++;
    return frame;
}

static void describe_room(const Stage *stage, Pen *pen)
{
    const Run *run = stage->run;
    if (stands_on_scroll(run))
        pen_glyph(pen, element_glyph(EL_SCROLL));
    pen_write(pen, stands_on_scroll(run) ? INK_TITLE : INK_PLAIN,
              text_at_hand(run));
    pen_gap(pen);
    picture_legend(pen, run);
}

void stage_draw(Stage *stage, const App *app, Frame frame, const KeyHint *keys)
{
    static const KeyHint look_keys[] = {
        {ACT_N, "look round"},          {ACT_LOOK, "next monster"},
        {ACT_OTHER_RULE, "both rules"}, {ACT_BACK, "done"},
        {ACT_PATHMAP, "map"},           {0}};
    static const KeyHint ghost_keys[] = {{ACT_N, "move the ghost"},
                                         {ACT_OTHER_RULE, "both rules"},
                                         {ACT_BACK, "done"},
                                         {ACT_PATHMAP, "pathmap"},
                                         {0}};
    Pen pen = pen_in(frame.panel);
    Square interest = NOWHERE, beethro = state_beethro(stage->run->state);
    Sheet sheet;

    if (!stage_compose(stage, &sheet, &pen, &interest))
        describe_room(stage, &pen);
    viewport_place(&stage->viewport, frame.map, &sheet);
    viewport_follow(&stage->viewport, beethro, SCROLL_MARGIN);
    viewport_follow(&stage->viewport, interest, 0);
    viewport_follow(&stage->viewport,
                    stage->cursor_use ? stage->cursor : beethro, 0);
    viewport_draw(&stage->viewport, &sheet);
    message_draw(&stage->message, frame.message);
    frame_keys(app, frame.keys,
               stage->cursor_use == CURSOR_LOOK ? look_keys
               : stage->cursor_use              ? ghost_keys
                                                : keys);
}

Excerpt stage_status(const Stage *stage)
{
    const Room *room = stage->run->room;
    Excerpt status;
    int length = snprintf(status.chars, sizeof status.chars, "turn %d",
                          stage->run->state->turn);

    if (room->solution)
        length += snprintf(status.chars + length, sizeof status.chars - length,
                           "  par %d", room_par(room));
    snprintf(status.chars + length, sizeof status.chars - length, "  %s",
             rule_words[room->rule]);
    return status;
}

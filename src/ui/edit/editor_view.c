#include "ui/edit/editor.h"

#include "game/narrate.h"
#include "game/race.h"
#include "room/need.h"

Glyph brush_glyph(const Editor *editor, Brush brush)
{
    return editor_design(editor).room
               ? element_glyph(brush.element)
               : slab_glyph(slab_new(brush.slab, brush.owner));
}

static void tell_owner(Pen *pen, Slab slab)
{
    if (slab_kinds[slab.kind].ownable)
        pen_printf(pen, INK_DIM,
                   slab.owner == OWNER_NEUTRAL ? " neutral" : " of owner %d",
                   slab.owner);
}

static void tell_brush(const Editor *editor, Pen *pen)
{
    Brush brush = editor->brush;
    bool room = editor_design(editor).room != NULL;

    pen_write(pen, INK_DIM, "brush ");
    pen_glyph(pen, brush_glyph(editor, brush));
    pen_printf(pen, INK_TITLE, " %s",
               room ? elements[brush.element].word
                    : slab_kinds[brush.slab].word);
    if (!room)
        tell_owner(pen, slab_new(brush.slab, brush.owner));
    else if (elements[brush.element].faces && brush.element != EL_BEETHRO)
        pen_printf(pen, INK_DIM, " facing %s", direction_word(brush.facing));
    pen_break(pen);
}

static void tell_answer(Pen *pen, const Answer *answer, bool pending)
{
    if (answer->moves)
        pen_printf(pen, INK_GOOD, "solvable in %zu%s", strlen(answer->moves),
                   answer->fewest ? ", the fewest" : " or fewer");
    else if (answer->outcome == OUTCOME_IMPOSSIBLE)
        pen_write(pen, INK_BAD, "impossible");
    else
        pen_write(pen, INK_WARNING,
                  pending ? "not known yet..."
                          : "not known: the solver gave up");
    pen_break(pen);
}

static void tell_appraisal(const Appraisal *appraisal, Pen *pen)
{
    const Room *room = appraisal->room;
    const Answer *own = &appraisal->own, *other = &appraisal->other;
    bool same = own->outcome == other->outcome &&
                own->outcome != OUTCOME_UNKNOWN &&
                (!own->fewest || !other->fewest ||
                 strlen(own->moves) == strlen(other->moves));

    pen_printf(pen, INK_DIM, "%s: ", rule_words[room->rule]);
    tell_answer(pen, own, appraisal->question <= ASK_FEWEST);
    pen_printf(pen, INK_DIM, "%s: ", rule_words[rule_other(room->rule)]);
    if (same)
        pen_write(pen, INK_PLAIN, "the same answer\n");
    else
        tell_answer(pen, other, appraisal->question <= ASK_OTHER_RULE);
    if (room->solution) {
        pen_write(pen, INK_DIM, "stored solution: ");
        pen_write(pen, appraisal->solution_moves < 0 ? INK_BAD : INK_GOOD,
                  appraisal->solution_moves < 0 ? "fails\n" : "works\n");
    }
    for (int i = 0; i < room->needs.count && pen->y < pen->box.height; i++) {
        Outcome outcome = appraisal->without[i];
        pen_printf(pen, INK_DIM,
                   "needs %s: ", need_word(room->needs.items[i]).chars);
        pen_write(pen,
                  outcome == OUTCOME_IMPOSSIBLE ? INK_GOOD
                  : outcome == OUTCOME_SOLVED   ? INK_BAD
                                                : INK_WARNING,
                  outcome == OUTCOME_IMPOSSIBLE ? "holds\n"
                  : outcome == OUTCOME_SOLVED   ? "does not hold\n"
                                                : "not known yet\n");
    }
}

static void tell_square(const Editor *editor, const Room *room, Pen *pen)
{
    Square at = editor->stage.cursor;
    Element top = room_top_element(room, at),
            terrain = room_tile(room, at)->terrain;
    int monster = room_monster_at(room, at);

    pen_printf(pen, INK_PLAIN, "%d,%d %s", at.x, at.y, elements[top].word);
    if (top != terrain && terrain != EL_FLOOR)
        pen_printf(pen, INK_DIM, " on %s", elements[terrain].word);
    if (elements[top].faces)
        pen_printf(pen, INK_DIM, " facing %s",
                   direction_word(monster < 0
                                      ? room->facing
                                      : room->monsters.items[monster].facing));
    if (monster >= 0)
        pen_printf(pen, INK_DIM, ", %s to move", ordinal(monster + 1).chars);
    pen_write(pen, INK_PLAIN, ".");
}

/* The one under the cursor comes first. */
static void tell_warnings(const Editor *editor, Sheet *sheet, Pen *pen)
{
    for (int pass = 0; pass < 2; pass++) {
        LIST_EACH (const Fault, warning, editor->warnings) {
            if (square_equal(warning->square, editor->stage.cursor) == pass)
                continue;
            sheet_at(sheet, warning->square)->chars[1] = L'!';
            glyph_tint(sheet_at(sheet, warning->square), INK_WARNING);
            pen_printf(pen, INK_WARNING, "! %s\n", warning->message);
        }
    }
}

static Sheet compose_room(const Editor *editor, Design shown, Pen *pen)
{
    Stage stage = editor->stage;
    Square interest = NOWHERE;
    Pen mute = {0};
    Sheet sheet;

    /* Turn 0 may already have changed things, and the designer needs the
     * drawing. */
    stage.run = run_new(room_clone(shown.room));
    state_reset(stage.run->state, stage.run->room, stage.run->room->rule);
    bool overlaid = stage.overlay || stage.shows_both_rules;
    stage_compose(&stage, &sheet, overlaid ? pen : &mute, &interest);
    tell_square(editor, shown.room, pen);
    overlay_wires(shown.room,
                  editor->tool == TOOL_WIRE ? editor->anchor : stage.cursor,
                  &sheet, pen);
    for (int i = 1; editor->tool == TOOL_WIRE &&
                    i < square_distance(editor->anchor, stage.cursor);
         i++)
        sheet_mark(&sheet, square_between(editor->anchor, stage.cursor, i), "•",
                   "*", INK_KEY);
    pen_gap(pen);
    if (editor->appraisal)
        tell_appraisal(editor->appraisal, pen);
    pen_gap(pen);
    tell_warnings(editor, &sheet, pen);
    run_free(stage.run);
    return sheet;
}

static Sheet compose_dungeon(const Editor *editor, const Dungeon *dungeon,
                             Pen *pen)
{
    Sheet sheet = picture_of_map(&dungeon->map);
    Slab slab = *map_slab(&dungeon->map, editor->stage.cursor);
    RouteSteps steps = {0};
    Square from = NOWHERE;
    Errand errand;

    pen_printf(pen, INK_PLAIN, "%d,%d %s", editor->stage.cursor.x,
               editor->stage.cursor.y, slab_kinds[slab.kind].word);
    tell_owner(pen, slab);
    pen_gap(pen);
    if (!race_find_course(dungeon, &from, &errand)) {
        pen_write(pen, INK_WARNING,
                  "Paint a heart, and an entrance or gold to dig to.");
        return sheet;
    }
    const Planner *ordered = dungeon->orders.count
                                 ? dungeon->orders.items[0].order.planner
                                 : NULL,
                  *planner = ordered ? ordered
                                     : dungeon->keepers[errand.keeper].planner;
    Route route = route_simulate(&dungeon->map, planner, from, errand, &steps);
    picture_add_route(&sheet, &steps, steps.count);
    /* The two ends stay visible, since they are what the designer painted. */
    *sheet_at(&sheet, from) = slab_glyph(*map_slab(&dungeon->map, from));
    *sheet_at(&sheet, errand.target) =
        slab_glyph(*map_slab(&dungeon->map, errand.target));
    pen_printf(pen, INK_DIM, "%s to %d,%d:\n", planner->name, errand.target.x,
               errand.target.y);
    pen_printf(pen, route.result == RESULT_REACHED ? INK_GOOD : INK_BAD,
               "%s after %d step%s\n", result_word(route.result), route.steps,
               plural(route.steps));
    pen_printf(pen, INK_PLAIN, "%d dug, %d bridged, cost %d", route.digs,
               route.bridges, route.cost);
    pen_gap(pen);
    picture_map_legend(pen, &dungeon->map);
    free(steps.items);
    return sheet;
}

static const KeyHint *keys_for(Tool tool)
{
    static const KeyHint keys[][11] = {
        [TOOL_BRUSH] = {{ACT_PALETTE, "palette"},
                        {ACT_PAINT, "paint"},
                        {ACT_ERASE, "erase"},
                        {ACT_SELECT, "select"},
                        {ACT_SWITCH, "play"},
                        {ACT_SAVE, "save"},
                        {ACT_UNDO, "undo"},
                        {ACT_TEXTS, "texts"},
                        {ACT_RECTANGLE, "rectangle"},
                        {ACT_FILL, "fill"}},
        [TOOL_PEN] = {{ACT_N, "draw"},
                      {ACT_PEN, "lift the pen"},
                      {ACT_PALETTE, "palette"}},
        [TOOL_LINE] = {{ACT_N, "move the end"},
                       {ACT_CONFIRM, "draw the line"},
                       {ACT_BACK, "cancel"}},
        [TOOL_RECTANGLE] = {{ACT_N, "move the corner"},
                            {ACT_CONFIRM, "draw the rectangle"},
                            {ACT_BACK, "cancel"}},
        [TOOL_SELECT] = {{ACT_PAINT, "paint"},
                         {ACT_ERASE, "erase"},
                         {ACT_COPY, "copy"},
                         {ACT_MOVE, "move"},
                         {ACT_MIRROR, "mirror"},
                         {ACT_ROTATE, "rotate"},
                         {ACT_BACK, "done"}},
        [TOOL_MOVE] = {{ACT_N, "carry it"},
                       {ACT_CONFIRM, "put it down"},
                       {ACT_BACK, "cancel"}},
        [TOOL_PASTE] = {{ACT_N, "carry it"},
                        {ACT_CONFIRM, "put it down"},
                        {ACT_BACK, "cancel"}},
        [TOOL_WIRE] = {{ACT_N, "go to a door"},
                       {ACT_CONFIRM, "wire it, or change how"},
                       {ACT_BACK, "done"}},
        [TOOL_GROW] = {{ACT_N, "GROW that side"},
                       {ACT_RESIZE, "shrink instead"},
                       {ACT_BACK, "done"}},
        [TOOL_SHRINK] = {{ACT_N, "SHRINK that side"},
                         {ACT_RESIZE, "grow instead"},
                         {ACT_BACK, "done"}},
    };
    return keys[tool];
}

void editor_draw(Screen *screen, Box box)
{
    Editor *editor = (Editor *)screen;
    Stage *stage = &editor->stage;
    Design shown = tools_preview(editor);
    Rect extent = tools_extent(editor);
    char *status =
        xformat("%dx%d  %s", design_size(shown).x, design_size(shown).y,
                draft_is_changed(editor->draft) ? "unsaved"
                : editor->draft->saved          ? "saved"
                                                : "new");

    vigil_draw(&editor->vigil, &box);
    Frame frame = frame_lay_out(box, design_size(shown).x, 0);
    Pen pen = pen_in(frame.panel);
    frame_title(frame.title, path_base(editor->draft->path), "editing", status);
    tell_brush(editor, &pen);
    Sheet sheet = shown.room ? compose_room(editor, shown, &pen)
                             : compose_dungeon(editor, shown.dungeon, &pen);
    EACH_SQUARE (at, sheet.width, sheet.height)
        if (rect_contains(extent, at))
            glyph_tint(sheet_at(&sheet, at), INK_SELECTION);
    glyph_point_at(sheet_at(&sheet, stage->cursor));
    viewport_place(&stage->viewport, frame.map, &sheet);
    viewport_follow(&stage->viewport, stage->cursor, 2);
    viewport_draw(&stage->viewport, &sheet);
    message_draw(&stage->message, frame.message);
    frame_keys(screen->app, frame.keys, keys_for(editor->tool));
    design_free(shown);
    free(status);
}

/* Draws the editor: the map, and what is known of it in the panel. */
#include "ui/edit/editor_view.h"

#include "room/guess.h"
#include "room/need.h"
#include "ui/dig/script_banner.h"
#include "ui/edit/audit_view.h"
#include "ui/edit/editor_footer.h"
#include "ui/edit/tools.h"
#include "ui/view/overlays.h"
#include "watch/race.h"
#include "words/narrate.h"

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
    else if (element_takes_facing(brush.element) && brush.element != EL_BEETHRO)
        pen_printf(pen, INK_DIM, " facing %s", direction_word(brush.facing));
    pen_break(pen);
}

static void tell_answer(Pen *pen, const Answer *answer, bool pending)
{
    char *why = obstruction_words(answer->why);

    if (why)
        pen_printf(pen, INK_BAD, "impossible: %s", why);
    else if (answer->outcome == OUTCOME_SOLVED)
        pen_printf(pen, INK_GOOD, "solvable in %d%s", answer->moves.count,
                   answer->fewest ? ", the fewest" : " or fewer");
    else if (answer->outcome == OUTCOME_IMPOSSIBLE)
        pen_write(pen, INK_BAD, "impossible: no moves win it");
    else
        pen_write(pen, INK_WARNING,
                  pending ? "not known yet..."
                          : "not known: the solver gave up");
    free(why);
    pen_break(pen);
}

static void tell_ways_in(const RoomVerdict *verdict, Pen *pen)
{
    char *last = NULL;

    if (!verdict->ways.count)
        pen_write(pen, INK_BAD, "Its level has no way into it.\n");
    for (int i = 0; i < verdict->ways.count; i++) {
        const Ruling *ruling = &verdict->rulings[i];
        Answer answer = ruling->answer;
        char *why = answer.outcome == OUTCOME_IMPOSSIBLE
                        ? way_in_explain(&verdict->ways.items[i],
                                         verdict->inquiry.room, answer.why)
                        : NULL;
        pen_printf(pen, INK_DIM,
                   "from %s%s: ", way_in_name(&verdict->ways.items[i]).chars,
                   answer.outcome == OUTCOME_SOLVED &&
                           ruling->won.level_is_complete &&
                           verdict->ways.items[i].may_be_complete
                       ? ", once the level is complete"
                       : "");
        /* The panel is small, so a reason is not given twice running. */
        if (why)
            pen_printf(pen, INK_BAD, "impossible: %s\n",
                       string_equal(why, last) ? "likewise" : why);
        else
            tell_answer(pen, &answer, i >= verdict->answered);
        string_replace(&last, why);
    }
    free(last);
    pen_write(pen, INK_DIM, "Played alone, from its @:\n");
}

static void tell_analysis(const Analysis *analysis, Pen *pen)
{
    const Room *room = analysis->room;
    const Answer *own = &analysis->own, *other = &analysis->other;
    bool same = own->outcome == other->outcome &&
                own->outcome != OUTCOME_UNKNOWN &&
                (!own->fewest || !other->fewest ||
                 own->moves.count == other->moves.count);

    pen_printf(pen, INK_DIM, "%s: ", rule_words[room->rule]);
    tell_answer(pen, own, analysis->question <= ASK_FEWEST);
    pen_printf(pen, INK_DIM, "%s: ", rule_words[rule_other(room->rule)]);
    if (same)
        pen_write(pen, INK_PLAIN, "the same answer\n");
    else
        tell_answer(pen, other, analysis->question <= ASK_OTHER_RULE);
    Setup setup = setup_alone(room);
    if (own->outcome == OUTCOME_IMPOSSIBLE && start_is_guessed(room, &setup))
        pen_write(pen, INK_WARNING, "but import only guessed this start\n");
    if (room->solution.count) {
        pen_write(pen, INK_DIM, "stored solution: ");
        pen_write(pen, analysis->solution_moves < 0 ? INK_BAD : INK_GOOD,
                  analysis->solution_moves < 0 ? "fails\n" : "works\n");
    }
    for (int i = 0; i < room->needs.count; i++) {
        Outcome outcome = analysis->without[i].outcome;
        pen_printf(pen, INK_DIM,
                   "needs %s: ", need_word(room->needs.items[i]).chars);
        if (outcome == OUTCOME_IMPOSSIBLE)
            pen_write(pen, INK_GOOD, "holds\n");
        else if (outcome == OUTCOME_SOLVED)
            pen_write(pen, INK_BAD, "does not hold\n");
        else
            pen_write(pen, INK_WARNING, "not known yet\n");
    }
}

static void tell_square(const Editor *editor, const Room *room, Pen *pen)
{
    Square at = editor->view.cursor;
    Element top = room_top_element(room, at),
            terrain = room_tile(room, at)->terrain;
    int monster = room_creature_at(room, at);

    pen_printf(pen, INK_PLAIN, "%d,%d %s", at.x, at.y, elements[top].word);
    if (top != terrain && terrain != EL_FLOOR)
        pen_printf(pen, INK_DIM, " on %s", elements[terrain].word);
    if (elements[top].faces)
        pen_printf(pen, INK_DIM, " facing %s",
                   direction_word(monster < 0
                                      ? room->facing
                                      : room->creatures.items[monster].facing));
    if (monster >= 0)
        pen_printf(pen, INK_DIM, ", %s to move",
                   ordinal(room_rank(room, at)).chars);
    if (room_dig_turn(room, at))
        pen_printf(pen, INK_DIM, ", dug on turn %d", room_dig_turn(room, at));
    pen_write(pen, INK_PLAIN, ".");
}

static void tell_warnings(const Editor *editor, bool under_cursor, Sheet *sheet,
                          Pen *pen)
{
    LIST_EACH (const Diagnostic, warning, editor->warnings) {
        if (square_equal(warning->square, editor->view.cursor) != under_cursor)
            continue;
        sheet_badge(sheet, warning->square, L'!', INK_WARNING);
        pen_printf(pen, INK_WARNING, "! %s\n", warning->message);
    }
}

static Sheet compose_room(const Editor *editor, Design shown, Pen *pen)
{
    RoomView view = editor->view;
    Square interest = NOWHERE;
    Pen mute = {0};
    Sheet sheet;

    view.game = editor_game_as_drawn(shown.room);
    editor_choose_lured(editor, &view);
    tell_square(editor, shown.room, pen);
    bool overlaid = view.overlay || view.shows_both_rules;
    if (overlaid)
        pen_gap(pen);
    room_view_compose(&view, &sheet, overlaid ? pen : &mute, &interest);
    overlay_wires(shown.room,
                  editor->tool == TOOL_WIRE ? editor->anchor : view.cursor,
                  &sheet, pen);
    for (int i = 1; editor->tool == TOOL_WIRE &&
                    i < square_distance(editor->anchor, view.cursor);
         i++)
        sheet_mark(&sheet, square_between(editor->anchor, view.cursor, i), "•",
                   "*", INK_KEY);
    pen_gap(pen);
    if (editor->analysis && editor->analysis->is_auditing)
        audit_draw(editor, &sheet, pen);
    if (editor->analysis && editor->hold)
        tell_ways_in(&editor->verdict, pen);
    if (editor->analysis)
        tell_analysis(editor->analysis, pen);
    pen_gap(pen);
    tell_warnings(editor, true, &sheet, pen);
    tell_warnings(editor, false, &sheet, pen);
    game_free(view.game);
    return sheet;
}

static Sheet compose_dungeon(const Editor *editor, const Dungeon *dungeon,
                             Pen *pen)
{
    Sheet sheet = picture_of_map(&dungeon->map);
    Slab slab = *map_slab(&dungeon->map, editor->view.cursor);
    DigChoices choices = editor_choices(editor);
    Ghost now = {0};
    Course course;

    pen_printf(pen, INK_PLAIN, "%d,%d %s", editor->view.cursor.x,
               editor->view.cursor.y, slab_kinds[slab.kind].word);
    tell_owner(pen, slab);
    pen_gap(pen);
    if (!race_find_course(dungeon, &choices, &course)) {
        pen_write(pen, INK_WARNING,
                  "Paint a heart, and an entrance or gold to dig to.");
        return sheet;
    }
    Square target = course.request.target;
    Route route = now.route = course_run(&dungeon->map, &course, &now.steps);
    picture_add_route(&sheet, &now.steps, now.steps.count);
    /* The two ends stay visible, since they are what the designer painted. */
    sheet_at(&sheet, course.from)->track_ink =
        sheet_at(&sheet, target)->track_ink = INK_PLAIN;
    if (editor->ghost.steps.count &&
        (editor->ghost.route.steps != route.steps ||
         editor->ghost.route.result != route.result)) {
        picture_add_ghost(&sheet, &editor->ghost.steps, INK_DIM);
        pen_printf(
            pen, INK_TITLE, "%s\n",
            ghost_change_words(&editor->ghost, &now, canvas_pick("→", "->"))
                .chars);
    }
    pen_printf(pen, INK_DIM, "%s to %d,%d:\n",
               planner_words(&course.planner).chars, target.x, target.y);
    pen_printf(pen, route.result == RESULT_REACHED ? INK_GOOD : INK_BAD,
               "%s after %d step%s\n", result_word(route.result), route.steps,
               plural(route.steps));
    pen_printf(pen, INK_PLAIN, "%d dug, %d bridged, cost %d", route.digs,
               route.bridges, route.cost);
    pen_gap(pen);
    picture_map_legend(pen, &dungeon->map);
    free(now.steps.items);
    return sheet;
}

/* The near edge of each neighbour, just outside the room, where that side is in
 * view. */
static void draw_neighbours(const Editor *editor, const Room *room)
{
    const Viewport *viewport = &editor->view.viewport;

    for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2) {
        int index = editor_place(editor)->neighbours[edge / 2];
        const Room *beyond =
            index == NO_ROOM ? NULL
                             : editor->hold->levels->rooms.items[index].room;
        if (!beyond)
            continue;
        int length = int_min(room_edge_length(room, edge),
                             room_edge_length(beyond, edge));
        Sheet strip =
            direction_dy(edge) ? sheet_new(length, 1) : sheet_new(1, length);
        for (int i = 0; i < length; i++)
            strip.cells[i] = tile_cell(*room_tile(
                beyond, room_edge_square(beyond, direction_opposite(edge), i)));
        viewport_draw_beside(viewport, &strip, edge);
    }
}

static bool has_neighbours(const Editor *editor)
{
    for (Direction edge = DIR_N; editor->hold && edge < DIR_NONE; edge += 2)
        if (editor_place(editor)->neighbours[edge / 2] != NO_ROOM)
            return true;
    return false;
}

static void tell_level(const Editor *editor, Pen *pen)
{
    const App *app = editor->screen.app;

    pen_printf(pen, INK_DIM, "In %s: ",
               level_title(editor->hold->levels, editor_place(editor)->level));
    if (has_neighbours(editor))
        pen_printf(pen, INK_DIM,
                   "%s edits the room beyond the nearest edge, and ",
                   app_key(app, ACTION_NEXT_ROOM).chars);
    pen_printf(pen, INK_DIM, "%s walks the level.\n",
               app_key(app, ACTION_PLAY_HERE).chars);
}

static const char *saving_word(const Draft *draft)
{
    if (draft_is_changed(draft))
        return "unsaved";
    return draft->saved ? "saved" : "new";
}

void editor_draw(Screen *screen, Box box)
{
    Editor *editor = (Editor *)screen;
    RoomView *view = &editor->view;
    Design shown = tools_preview(editor);
    Rect extent = tools_extent(editor);
    int border = has_neighbours(editor) ? 3 : 0; /* in squares, for them */
    char *status = xformat("%dx%d  %s", design_size(shown).x,
                           design_size(shown).y, saving_word(editor->draft));

    if (!shown.room)
        script_banner_draw(shown.dungeon, &box);
    file_watch_draw(&editor->file_watch, &box);
    Frame frame = frame_lay_out(
        box, &view->viewport,
        (Square){design_size(shown).x + border, design_size(shown).y + border});
    frame = frame_lend_message(frame, &view->message);
    Pen pen = pen_with_pages(frame.panel);
    frame_title(frame.title, path_base(editor->draft->path), "editing", status);
    tell_brush(editor, &pen);
    Sheet sheet = shown.room ? compose_room(editor, shown, &pen)
                             : compose_dungeon(editor, shown.dungeon, &pen);
    EACH_SQUARE (at, sheet.width, sheet.height)
        if (rect_contains(extent, at))
            sheet_at(&sheet, at)->highlight = INK_SELECTION;
    sheet_at(&sheet, view->cursor)->has_cursor = true;
    if (editor->hold)
        tell_level(editor, &pen);
    if (border) {
        Square cell = viewport_extent(&view->viewport, (Square){1, 1});
        frame.map = box_centred(frame.map, frame.map.width - 2 * cell.x - 2,
                                frame.map.height - 2 * cell.y - 2);
    }
    viewport_place(&view->viewport, frame.map, &sheet);
    viewport_follow(&view->viewport, view->cursor, 2);
    viewport_draw(&view->viewport, &sheet);
    if (border && shown.room)
        draw_neighbours(editor, shown.room);
    message_draw(&view->message, frame.message);
    editor_footer_draw(editor, frame.keys);
    design_free(shown);
    free(status);
}

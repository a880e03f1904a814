/* All of it comes from `settle`, and so leaves out the sword and the other
 * monsters. */
#include "ui/view/settling_overlay.h"

#include "words/narrate.h"

enum { MONSTERS_NAMED = 4 };

void sheet_add_way(Sheet *sheet, const Settling *settling)
{
    for (int i = 1; i < settling->path.count; i++)
        sheet_join(sheet, settling->path.items[i - 1], settling->path.items[i],
                   INK_PATH);
}

const char *settling_mark(const RoomView *view)
{
    return room_view_mark(view, "◆ ", "<> ");
}

void sheet_add_haunt(Sheet *sheet, const Settling *settling)
{
    for (int i = settling->cycle; i < settling->path.count; i++)
        if (!cell_is_zone_goal(sheet_at(sheet, settling->path.items[i])))
            sheet_mark(sheet, settling->path.items[i], "◆", "<>", INK_SETTLE);
}

static void mark_settling(const RoomView *view, Sheet *sheet,
                          const Settling *settling)
{
    bool has_dots = view->overlay != OVERLAY_PATHMAP;

    sheet_add_way(sheet, settling);
    /* The lure map's own letters say more. */
    for (int i = 1; has_dots && i < settling->cycle; i++)
        if (!cell_is_zone_goal(sheet_at(sheet, settling->path.items[i])))
            sheet_mark(sheet, settling->path.items[i], "•", ":", INK_PATH);
    sheet_add_haunt(sheet, settling);
}

static void write_haunt(Pen *pen, Ink ink, const Settling *settling,
                        const char *mark)
{
    Prose prose = {0};

    whither_say_haunt(&prose, ink, settling, mark);
    pen_write_prose(pen, &prose);
    pen_write(pen, INK_PLAIN, ".");
    prose_free(&prose);
}

/* Marks and says what the other rule would make of a chase. */
static void compare_rules(const RoomView *view, Sheet *sheet, Pen *pen,
                          const Chase *chase, const Settling *own)
{
    Rule rule = rule_other(view->game->setup.rule);
    Settling other = chase_settling(chase, rule);

    if (settlings_agree(own, &other)) {
        pen_write(pen, INK_PLAIN, " Both rules agree.");
    } else {
        for (int i = other.cycle; i < other.path.count; i++)
            if (!settling_includes(own, other.path.items[i]) &&
                !cell_is_zone_goal(sheet_at(sheet, other.path.items[i])))
                sheet_mark(sheet, other.path.items[i], "◇", "()",
                           INK_OTHER_RULE);
        pen_printf(pen, INK_PLAIN, " By the %s rule it would %s ",
                   rule_words[rule],
                   settling_paces(&other) ? "pace between" : "go to");
        write_haunt(pen, INK_OTHER_RULE, &other,
                    room_view_mark(view, "◇ ", "() "));
    }
    free(other.path.items);
}

Square overlay_chase(const RoomView *view, Sheet *sheet, Pen *pen, int index)
{
    Chase chase = room_view_chase(view, index);
    Settling settling = chase_settling(&chase, view->game->setup.rule);
    Square end = settling_end(&settling);
    bool lurks = elements[chase.monster.kind].lurks;
    Prose prose = {0};

    mark_settling(view, sheet, &settling);
    whither_say_where(&prose, &chase, &settling, settling_mark(view));
    prose_add(&prose, INK_PLAIN, " ");
    whither_say_why(&prose, &chase, &settling);
    whither_say_reach(&prose, &chase, &settling);
    pen_write_prose(pen, &prose);
    if (lurks && chase.is_brained && room_view_shows_rules(view))
        compare_rules(view, sheet, pen, &chase, &settling);
    pen_gap(pen);
    prose_free(&prose);
    free(settling.path.items);
    return end;
}

static Square tell_settling(const RoomView *view, Sheet *sheet, Pen *pen,
                            Chase chase)
{
    /* The rules differ only for a monster that is brained. */
    bool supposes_brain = !chase.is_brained && view->shows_both_rules;

    chase.is_brained = chase.is_brained || supposes_brain;
    Settling settling = chase_settling(&chase, view->game->setup.rule);
    Square end = settling_end(&settling);

    mark_settling(view, sheet, &settling);
    pen_printf(pen, INK_PLAIN, "%s %s at %d,%d %s ",
               supposes_brain ? "With a brain, the" : "The",
               element_name(chase.monster.kind).chars, chase.monster.x,
               chase.monster.y,
               settling_paces(&settling) ? "will pace between" : "settles at");
    write_haunt(pen, INK_SETTLE, &settling, settling_mark(view));
    if (chase_steps_to_strike(&chase, &settling) >= 0)
        pen_write(pen, INK_BAD, " It gets to strike you.");
    if (view->shows_both_rules)
        compare_rules(view, sheet, pen, &chase, &settling);
    pen_write(pen, INK_PLAIN, " ");
    free(settling.path.items);
    return end;
}

Square overlay_settling(const RoomView *view, Sheet *sheet, Pen *pen)
{
    const State *state = view->game->state;
    Square first = NOWHERE;
    Pen mute = {0};
    int count = 0;

    for (int i = 0; i < state->creature_count; i++) {
        if (!elements[state_creatures(state)[i].kind].lurks)
            continue;
        Square end =
            tell_settling(view, sheet, count < MONSTERS_NAMED ? pen : &mute,
                          room_view_chase(view, i));
        if (!count)
            first = end;
        count++;
    }
    if (count > MONSTERS_NAMED)
        pen_printf(pen, INK_DIM, "And %d more.", count - MONSTERS_NAMED);
    if (!count && (view->shows_both_rules || view->cursor_use == CURSOR_GHOST))
        pen_write(pen, INK_PLAIN,
                  "There is no seep or waterskipper here to settle anywhere.");
    if (pen->x || pen->record)
        pen_gap(pen);
    return first;
}

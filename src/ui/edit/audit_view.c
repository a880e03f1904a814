/* Shows what a room turns out not to need, and plays the way round it. */
#include "ui/edit/audit_view.h"

#include "room/need.h"
#include "ui/screens.h"
#include "words/narrate.h"

static void fill(Picker *picker)
{
    const Editor *editor = picker->context;
    const Analysis *analysis = editor->analysis;

    for (int i = 0; analysis && i < analysis->needs.count; i++) {
        Need need = analysis->needs.items[i];
        if (analysis->without[i].outcome != OUTCOME_SOLVED)
            continue;
        char *label = need.kind != NEED_SQUARE
                          ? xstrdup(need.kind == NEED_RULE ? "its pathmap rule"
                                    : need.kind == NEED_DIGS
                                        ? "its digs"
                                        : "its brains' steering")
                          : xformat("the %s at %s",
                                    element_name(tile_top(*room_tile(
                                                     analysis->room, need.at)))
                                        .chars,
                                    need_word(need).chars),
             *moves = xformat("%d moves without it",
                              analysis->without[i].moves.count);
        picker_add(picker, i, label, moves,
                   "Watch the way round it. If that is much shorter than par, "
                   "it is an obstacle, and may be the puzzle.");
        free(moves);
        free(label);
    }
}

static void choose(Picker *picker, int index)
{
    const Analysis *analysis = ((Editor *)picker->context)->analysis;
    Room *lesser = room_clone(analysis->room);
    Setup setup = analysis->setup;

    need_take_away(lesser, &setup, analysis->needs.items[index]);
    replay_open(picker->screen.app, lesser, setup,
                analysis->without[index].moves);
    room_free(lesser);
}

static int count_unneeded(const Analysis *analysis)
{
    int count = 0;

    for (int i = 0; i < analysis->needs.count; i++)
        if (analysis->without[i].outcome == OUTCOME_SOLVED)
            count++;
    return count;
}

void audit_open(Editor *editor)
{
    static const PickerType type = {.fill = fill, .choose = choose};
    int here = 0;

    editor_analyse(editor);
    const Analysis *analysis = editor->analysis;
    if (!analysis->is_auditing) {
        analysis_audit(editor->analysis);
        return;
    }
    for (int i = 0; i < analysis->needs.count; i++)
        if (analysis->needs.items[i].kind == NEED_SQUARE &&
            square_equal(analysis->needs.items[i].at, editor->view.cursor))
            here = i;
    if (count_unneeded(analysis))
        picker_open(editor->screen.app, &type, "It can be finished without",
                    editor, here);
}

void audit_draw(const Editor *editor, Sheet *sheet, Pen *pen)
{
    const Analysis *analysis = editor->analysis;
    int count = count_unneeded(analysis), undecided = 0;

    for (int i = 0; i < analysis->needs.count; i++) {
        Need need = analysis->needs.items[i];
        if (analysis->without[i].outcome == OUTCOME_UNKNOWN)
            undecided++;
        if (need.kind == NEED_SQUARE &&
            analysis->without[i].outcome == OUTCOME_SOLVED)
            sheet_badge(sheet, need.at, L'?', INK_WARNING);
    }
    pen_write(pen, INK_DIM, "audit: ");
    if (!analysis_is_working(analysis) &&
        analysis->own.outcome != OUTCOME_SOLVED) {
        pen_write(pen, INK_WARNING, "it needs a solution first\n");
        return;
    }
    pen_printf(pen, count ? INK_WARNING : INK_GOOD, "%d of %d not needed",
               count, analysis->needs.count);
    if (undecided)
        pen_printf(pen, INK_DIM,
                   analysis_is_working(analysis) ? ", %d to go"
                                                 : ", %d undecided",
                   undecided);
    if (count)
        pen_printf(pen, INK_DIM, "; ? marks them, and %s shows the way round",
                   app_key(editor->screen.app, ACTION_AUDIT).chars);
    pen_break(pen);
}

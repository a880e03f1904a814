/* Shows what a room turns out to need and not to need, and plays the way round
 * the latter. */
#include "ui/edit/audit_view.h"

#include "room/need.h"
#include "ui/screens.h"
#include "words/audit_words.h"

/* The other items go by the index of their need. */
enum { TAKE_NEEDS = INT32_MAX };

static AuditSummary sum_up(const Analysis *analysis)
{
    return audit_sum_up(analysis->room, analysis->needs, analysis->without);
}

/* What is proved needed, and what the room lists that is not yet disproved. */
static Needs needs_to_keep(const Analysis *analysis)
{
    Needs needs = {0};

    for (int i = 0; i < analysis->needs.count; i++) {
        Outcome outcome = analysis->without[i].outcome;
        if (outcome == OUTCOME_IMPOSSIBLE ||
            (outcome == OUTCOME_UNKNOWN && i < analysis->room->needs.count))
            LIST_PUSH(needs, analysis->needs.items[i]);
    }
    return needs;
}

static void add_finding(Picker *picker, const Analysis *analysis,
                        const AuditNote *finding)
{
    char *place = finding_place(finding);
    char *label = finding->squares.count
                      ? xformat("%s at %s", finding_name(finding).chars, place)
                      : xstrdup(finding_name(finding).chars);
    char *moves = xformat(
        "%d moves without %s", analysis->without[finding->index].moves.count,
        finding->squares.count > 1 ? need_word(finding->need).chars : "it");

    picker_add(picker, finding->index, label, moves,
               "Watch the way round it. If that is much shorter than par, "
               "it is an obstacle, and may be the puzzle.");
    free(moves);
    free(label);
    free(place);
}

static void fill(Picker *picker)
{
    const Analysis *analysis = ((Editor *)picker->context)->analysis;

    if (!analysis)
        return;
    AuditSummary summary = sum_up(analysis);
    Needs kept = needs_to_keep(analysis);
    char *needs = needs_text(kept);

    if (summary.findings.count)
        picker_add_heading(picker, "It can be finished without");
    LIST_EACH (const AuditNote, finding, summary.findings)
        add_finding(picker, analysis, finding);
    if (summary.needed.count) {
        picker_add_heading(picker, "It cannot be finished without");
        string_replace(&needs, xformat("needs = %s", needs));
        picker_add(picker, TAKE_NEEDS, needs, NULL,
                   "Make this the room's list of needs.");
    }
    free(needs);
    free(kept.items);
    audit_summary_free(&summary);
}

static void take_needs(Editor *editor)
{
    Design design = design_clone(editor_design(editor));

    free(design.room->needs.items);
    design.room->needs = needs_to_keep(editor->analysis);
    editor_commit(editor, design);
}

static void choose(Picker *picker, int index)
{
    Editor *editor = picker->context;
    const Analysis *analysis = editor->analysis;

    /* The file may have been reloaded under the list. */
    if (!analysis || !analysis->is_auditing)
        return;
    if (index == TAKE_NEEDS) {
        take_needs(editor);
        return;
    }
    Room *lesser = room_clone(analysis->room);
    Setup setup = analysis->setup;
    need_take_away(lesser, &setup, analysis->needs.items[index]);
    replay_open(picker->screen.app, lesser, setup,
                analysis->without[index].moves);
    room_free(lesser);
}

/* The index of the finding that has a square, or else -1. */
static int finding_at(const AuditSummary *summary, Square square)
{
    LIST_EACH (const AuditNote, finding, summary->findings)
        if (squares_include(finding->squares, square))
            return finding->index;
    return -1;
}

void audit_open(Editor *editor)
{
    static const PickerType type = {.fill = fill, .choose = choose};

    editor_analyse(editor);
    if (!editor->analysis->is_auditing) {
        analysis_audit(editor->analysis);
        return;
    }
    if (editor->analysis->own.outcome != OUTCOME_SOLVED)
        return;
    AuditSummary summary = sum_up(editor->analysis);
    if (summary.findings.count || summary.needed.count)
        picker_open(editor->screen.app, &type, "Audit", editor,
                    finding_at(&summary, editor->view.cursor));
    audit_summary_free(&summary);
}

bool audit_close(Editor *editor)
{
    if (!editor->analysis || !editor->analysis->is_auditing)
        return false;
    analysis_end_audit(editor->analysis);
    return true;
}

/* The news has a line each, and the squares are only named. */
static void tell_findings(const AuditSummary *summary, Sheet *sheet, Pen *pen)
{
    enum { MOST_NAMED = 4 };

    Text names = {0};
    int named = 0;

    LIST_EACH (const AuditNote, finding, summary->findings) {
        LIST_EACH (const Square, at, finding->squares)
            sheet_badge(sheet, *at, L'?', INK_WARNING);
        if (!finding->squares.count) {
            pen_printf(pen, INK_WARNING, "%s is not needed\n",
                       need_word(finding->need).chars);
            continue;
        }
        named++;
        if (named > MOST_NAMED)
            continue;
        text_separate(&names, ", ");
        text_add(&names, finding_name(finding).chars);
        if (finding->squares.count == 1)
            text_printf(&names, " at %s", need_word(finding->need).chars);
    }
    if (named)
        pen_printf(pen, INK_WARNING, "? not needed: %s%s\n", names.chars,
                   named > MOST_NAMED ? " and more" : "");
    text_free(&names);
}

void audit_draw(const Editor *editor, Sheet *sheet, Pen *pen)
{
    const App *app = editor->screen.app;
    const Analysis *analysis = editor->analysis;
    bool is_working = analysis_is_working(analysis);

    pen_write(pen, INK_DIM,
              editor->hold ? "audit, alone and from its @: " : "audit: ");
    if (analysis->own.outcome != OUTCOME_SOLVED) {
        pen_write(pen, INK_WARNING, "it needs a solution first");
        pen_gap(pen);
        return;
    }
    AuditSummary summary = sum_up(analysis);
    int undecided = summary.undecided.count;
    int spare = analysis->needs.count - summary.needed.count - undecided;
    char *needed = needs_text(summary.needed);

    pen_printf(pen, spare ? INK_WARNING : INK_GOOD, "%d of %d not needed",
               spare, analysis->needs.count);
    if (undecided)
        pen_printf(pen, INK_DIM, is_working ? ", %d to go" : ", %d undecided",
                   undecided);
    pen_break(pen);
    tell_findings(&summary, sheet, pen);
    if (needed)
        pen_printf(pen, INK_GOOD, "needs = %s\n", needed);
    if (spare || needed)
        pen_printf(pen, INK_DIM, "%s lists them. ",
                   app_key(app, ACTION_AUDIT).chars);
    pen_printf(pen, INK_DIM, "%s ends the audit.",
               app_key(app, ACTION_BACK).chars);
    pen_gap(pen);
    free(needed);
    audit_summary_free(&summary);
}

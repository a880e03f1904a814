/* What the editor learns from the solver. */
#include "support.h"

#include "edit/analysis.h"

#include <unistd.h>

SUITE(edit_analysis);

static Analysis *analyse(const char *drawing, bool audits)
{
    Room *room = draw_room(drawing);
    int wake[2];
    char byte;

    cr_assert(!pipe(wake));
    Analysis *analysis = analysis_start(room, setup_alone(room), wake[1]);
    if (audits)
        analysis_audit(analysis);
    while (analysis_is_working(analysis)) {
        cr_assert(read(wake[0], &byte, 1) == 1);
        cr_assert(analysis_poll(analysis));
    }
    cr_assert(!analysis_poll(analysis));
    close(wake[0]);
    close(wake[1]);
    room_free(room);
    return analysis;
}

Test(edit_analysis, a_stored_solution_is_checked_and_bettered)
{
    Analysis *analysis =
        analyse("@...B|[room]|goal = clear|solution = 55666", false);

    assert_int(analysis->solution_moves, 5);
    assert_int(analysis->own.moves.count, 3);
    cr_assert(analysis->own.fewest);
    assert_int(analysis->other.outcome, OUTCOME_SOLVED);
    assert_int(analysis->needs.count, 0);
    analysis_free(analysis);
}

Test(edit_analysis, an_impossible_room_is_not_audited)
{
    Analysis *analysis = analyse("@>##B", true);

    assert_int(analysis->solution_moves, -1);
    assert_int(analysis->own.outcome, OUTCOME_IMPOSSIBLE);
    assert_int(analysis->other.outcome, OUTCOME_IMPOSSIBLE);
    assert_int(analysis->needs.count, 0);
    analysis_free(analysis);
}

Test(edit_analysis, an_audit_asks_once_about_each_thing)
{
    Analysis *analysis = analyse("@>.>.B|[room]|needs = 3,0", true);
    int asked[6] = {0};

    for (int i = 0; i < analysis->needs.count; i++) {
        if (analysis->needs.items[i].kind != NEED_SQUARE)
            continue;
        asked[analysis->needs.items[i].at.x]++;
        assert_int(analysis->without[i].outcome, OUTCOME_SOLVED);
    }
    assert_int(asked[1], 1);
    assert_int(asked[3], 1);
    analysis_free(analysis);
}

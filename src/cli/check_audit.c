/* clew check --audit: takes a room's parts away in turn, and says which it can
 * be finished without and which it needs. */
#include "cli/check_audit.h"

#include "edit/hold_search.h"
#include "room/need.h"
#include "words/audit_words.h"

static void print_note(const char *path, Position position, const char *format,
                       ...) PRINTF_LIKE(3);

static void print_note(const char *path, Position position, const char *format,
                       ...)
{
    Diagnostics notes = {0};
    Text words = {0};

    TEXT_ADD_ARGUMENTS(&words, format);
    diagnostics_add(&notes, SEVERITY_NOTE, position, NOWHERE, "%s",
                    text_string(&words));
    report_diagnostics(stdout, path, &notes);
    text_free(&words);
}

/* Scripts read the note, so what is on the squares has a line of its own. */
static void print_finding(const char *path, const RoomFile *file,
                          const AuditNote *finding, Moves way_round)
{
    Need need = finding->need;
    char *place = finding_place(finding);
    char *moves = moves_text(way_round);

    print_note(path,
               need.kind == NEED_SQUARE ? map_rows_position(&file->map, need.at)
                                        : WHOLE_FILE,
               "%s is not needed: %s", place, moves);
    if (finding->squares.count > 1)
        print_line(stdout, "  %s, each taken alone; the moves do without %s",
                   finding_name(finding).chars, need_word(need).chars);
    else
        print_line(stdout, "  those moves finish the room without %s",
                   finding_name(finding).chars);
    free(moves);
    free(place);
}

static void print_summary(const char *path, const RoomFile *file, Needs needs,
                          const Answer *without)
{
    AuditSummary summary = audit_sum_up(file->room, needs, without);
    char *needed = needs_text(summary.needed);
    char *undecided = needs_text(summary.undecided);

    LIST_EACH (const AuditNote, finding, summary.findings)
        print_finding(path, file, finding, without[finding->index].moves);
    if (undecided)
        print_note(path, WHOLE_FILE, "undecided in the time: %s", undecided);
    if (needed)
        print_note(path, WHOLE_FILE, "needs = %s", needed);
    free(undecided);
    free(needed);
    audit_summary_free(&summary);
}

static Answer find_solution(const Room *room, const SolveOptions *options)
{
    Setup setup = setup_alone(room);

    if (turn_moves_to_finish(room, &setup, NULL, room->solution) < 0)
        return solve_in_time(room, &setup, NO_MOVES, options);
    return (Answer){.outcome = OUTCOME_SOLVED,
                    .moves = moves_clone(room->solution)};
}

/* Scripts read the notes, so this goes with the messages. */
static void tell_of_level(const char *path, const Room *room)
{
    int index = NO_ROOM;
    bool is_sound = false;
    Hold *hold = hold_search(path, &index, &is_sound);

    if (hold)
        complain(
            "%s is audited alone, from its own @ at %d,%d: what is not "
            "needed from there may matter from where Beethro comes in, in '%s'",
            path, room->start.x, room->start.y,
            excerpt(level_title(hold->levels,
                                hold->levels->rooms.items[index].level))
                .chars);
    hold_free(hold);
}

bool audit_room(const char *path, const RoomFile *file,
                const SolveOptions *options)
{
    const Room *room = file->room;

    if (*options->cancel)
        return false;
    Answer known = find_solution(room, options);
    show_progress("");
    /* Of a room that cannot be finished, everything would seem needed. */
    if (known.outcome != OUTCOME_SOLVED) {
        print_note(path, WHOLE_FILE, "not audited: %s",
                   known.outcome == OUTCOME_IMPOSSIBLE
                       ? "the room is impossible as it stands"
                       : "no solution was found in the time");
        Setup setup = setup_alone(room);
        tell_of_guess(path, room, &setup, "");
        return false;
    }
    Needs needs = audit_list(room, known.moves);
    Answer *without = xcalloc(needs.count, sizeof *without);
    for (int i = 0; i < needs.count && !*options->cancel; i++)
        without[i] =
            solve_in_time_without(room, needs.items[i], known.moves, options);
    show_progress("");
    tell_of_level(path, room);
    print_summary(path, file, needs, without);
    for (int i = 0; i < needs.count; i++)
        free(without[i].moves.items);
    free(without);
    free(needs.items);
    free(known.moves.items);
    return !*options->cancel;
}

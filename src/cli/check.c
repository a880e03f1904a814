/* clew check: the faults of files, their needs and their audit. */
#include "cli/command.h"

#include "base/disk.h"
#include "files/dungeon/dungeon_file.h"
#include "files/dungeon/keeperfx.h"
#include "files/hold/level_reader.h"
#include "files/room/room_file.h"
#include "level/level_check.h"
#include "room/need.h"
#include "search/audit.h"
#include "search/compare.h"

#include <errno.h>

enum { USUAL_STATES = 5000000, MOST_STATES = 2000000000, MEGABYTES = 4096 };

typedef struct {
    bool proves_needs, audits;
    SolveOptions solver; /* for the audit */
    uint64_t states;
    int errors;
    bool in_folder; /* so each room's file gets its own turn */
} Checker;

static void check_need(const Checker *checker, const Room *room, Need need,
                       Position position, Diagnostics *faults)
{
    Excerpt word = need_word(need);

    if (!room->solution.count) {
        diagnostics_warn(
            faults, position,
            "the need '%s' is undecided: the room has no solution to "
            "show that it can be finished at all",
            word.chars);
        return;
    }
    Answer answer =
        solve_without(room, need,
                      (Budget){.states = checker->states,
                               .bytes = alloc_allowance(MEGABYTES)});
    char *moves = moves_text(answer.moves);
    if (answer.outcome == OUTCOME_SOLVED)
        diagnostics_error(
            faults, position,
            "the room does not need '%s': without it, %s finishes the room",
            word.chars, moves);
    else if (answer.outcome == OUTCOME_UNKNOWN)
        diagnostics_warn(faults, position,
                         "the need '%s' is undecided within %llu states",
                         word.chars, (unsigned long long)checker->states);
    free(answer.moves.items);
    free(moves);
}

static void audit(const Checker *checker, const RoomFile *file,
                  Diagnostics *faults)
{
    const Room *room = file->room;
    Setup setup = setup_alone(room);
    Moves known =
        turn_moves_to_finish(room, &setup, NULL, room->solution) >= 0
            ? moves_clone(room->solution)
            : solve_in_time(room, &setup, NO_MOVES, &checker->solver).moves;
    Needs needs = audit_list(room, known);

    for (int i = 0; i < needs.count && !*checker->solver.cancel; i++) {
        Need need = needs.items[i];
        Answer answer =
            solve_in_time_without(room, need, known, &checker->solver);
        char *moves = moves_text(answer.moves);
        if (answer.outcome == OUTCOME_SOLVED)
            diagnostics_add(faults, SEVERITY_NOTE,
                            need.kind == NEED_SQUARE
                                ? map_rows_position(&file->map, need.at)
                                : WHOLE_FILE,
                            NOWHERE, "%s is not needed: %s",
                            need_word(need).chars, moves);
        free(moves);
        free(answer.moves.items);
    }
    show_progress("");
    free(needs.items);
    free(known.items);
}

static void check_room(const Checker *checker, Document *document,
                       Diagnostics *faults)
{
    RoomFile *file = room_file_read(document, faults);

    if (file->room)
        room_file_check(file, faults);
    for (int i = 0;
         file->room && checker->proves_needs && i < file->room->needs.count;
         i++) {
        show_progress("Proving needs");
        check_need(checker, file->room, file->room->needs.items[i],
                   value_position(document_entry(document, "room", "needs")),
                   faults);
        show_progress("");
    }
    if (file->room && checker->audits)
        audit(checker, file, faults);
    room_file_free(file);
}

static void check_hold(const Checker *checker, const char *path,
                       Document *document, Diagnostics *faults)
{
    char *folder = path_folder(path);
    Hold *hold = hold_read(document, folder, faults);

    if (!checker->in_folder)
        levels_blame_rooms(hold->levels, faults);
    if (levels_are_sound(hold->levels, faults))
        levels_check(hold->levels, faults);
    hold_free(hold);
    document_free(document);
    free(folder);
}

static void check_document(const Checker *checker, const char *path,
                           Diagnostics *faults)
{
    Document *document = document_load(path, faults);

    if (document && document_section(document, "dungeon")) {
        DungeonFile *file = dungeon_file_read(document, path, faults);
        if (file->dungeon)
            dungeon_file_check(file, faults);
        dungeon_file_free(file);
    } else if (document && path_is_hold_ini(path)) {
        check_hold(checker, path, document, faults);
    } else {
        check_room(checker, document, faults);
    }
}

static void report(Checker *checker, const char *path, Diagnostics *faults)
{
    checker->errors += diagnostics_errors(faults);
    diagnostics_sort(faults);
    report_diagnostics(stdout, path, faults);
}

static void check_file(Checker *checker, const char *path)
{
    Diagnostics faults = {0};

    if (path_is_keeperfx(path))
        dungeon_free(keeperfx_load(path, &faults));
    else if (path_is_drod_hold(path))
        hold_free(hold_open(path, &faults));
    else
        check_document(checker, path, &faults);
    report(checker, path, &faults);
}

static void check_folder(Checker *checker, const char *folder)
{
    Strings paths = {0};
    Diagnostics faults = {0};

    if (!disk_list_ini(folder, &paths))
        diagnostics_error(&faults, WHOLE_FILE, "cannot read the folder: %s",
                          strerror(errno));
    else if (!paths.count)
        diagnostics_warn(&faults, WHOLE_FILE, "the folder holds no .ini files");
    report(checker, folder, &faults);
    checker->in_folder = true;
    for (int i = 0; i < paths.count && !ferror(stdout); i++)
        check_file(checker, paths.items[i]);
    checker->in_folder = false;
    strings_free(&paths);
}

static ExitStatus run(Call *call)
{
    Checker checker = {
        .proves_needs = call->options[OPT_NEEDS] != NULL,
        .audits = call->options[OPT_AUDIT] != NULL,
        .states = call_number(call, OPT_STATES, 1, MOST_STATES, USUAL_STATES)};

    call_requires(call, OPT_TIME, OPT_AUDIT);
    if (checker.audits)
        checker.solver = call_solve_options(call, SOLVE_ANY);
    checker.solver.polish = POLISH_BRIEF;

    for (int i = 0; i < call->operand_count && !call->misused; i++) {
        if (disk_is_folder(call->operands[i]))
            check_folder(&checker, call->operands[i]);
        else
            check_file(&checker, call->operands[i]);
    }
    return checker.errors ? EXIT_NO : EXIT_DONE;
}

const Command check_command = {
    "check",
    "PATH...",
    "List every fault in rooms, dungeons or folders of them.",
    1,
    INT32_MAX,
    {{OPT_NEEDS, NULL, "also prove each room's needs"},
     {OPT_STATES, "N", "for each need; 5000000 by default"},
     {OPT_AUDIT, NULL, "list what each room can be finished without"},
     {OPT_TIME, "SECONDS", "for each search of the audit; 30 by default"}},
    run};

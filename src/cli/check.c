/* clew check: the faults of files, their needs and their audit. */
#include "cli/check_audit.h"

#include "base/disk.h"
#include "files/dungeon/dungeon_file.h"
#include "files/dungeon/keeperfx.h"
#include "files/hold/level_reader.h"
#include "files/room/room_file.h"
#include "level/level_check.h"
#include "room/need.h"
#include "search/compare.h"
#include "search/lost_rooms.h"

#include <errno.h>

enum { USUAL_STATES = 5000000, MOST_STATES = 2000000000, MEGABYTES = 4096 };

typedef struct {
    bool proves_needs, audits;
    SolveOptions solver; /* for the audit */
    uint64_t states;
    int errors;
    int rooms, audited;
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

static void report(Checker *checker, const char *path, Diagnostics *faults)
{
    checker->errors += diagnostics_errors(faults);
    diagnostics_sort(faults);
    report_diagnostics(stdout, path, faults);
}

static void check_room(Checker *checker, const char *path, Document *document,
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
    report(checker, path, faults);
    checker->rooms++;
    if (file->room && checker->audits &&
        audit_room(path, file, &checker->solver))
        checker->audited++;
    room_file_free(file);
}

/* These go by the room's own file, since that is what has to be redrawn. */
static void check_ways_in(Checker *checker, const Levels *levels)
{
    Prover prover = prover_new(levels, PROVE_BY_SEARCH, NULL);

    for (int i = 0; i < levels->rooms.count; i++) {
        char *warning = prover_warning(&prover, i);
        Diagnostics faults = {0};
        if (warning)
            diagnostics_warn(&faults, WHOLE_FILE, "%s", warning);
        report(checker, levels->rooms.items[i].path, &faults);
        free(warning);
    }
    prover_free(&prover);
}

static void check_hold(Checker *checker, const char *path, Document *document,
                       Diagnostics *faults)
{
    char *folder = path_folder(path);
    Hold *hold = hold_read(document, folder, faults);

    if (!checker->in_folder)
        levels_blame_rooms(hold->levels, faults);
    if (levels_are_sound(hold->levels, faults)) {
        levels_check(hold->levels, faults);
        report(checker, path, faults);
        check_ways_in(checker, hold->levels);
    }
    hold_free(hold);
    document_free(document);
    free(folder);
}

static void check_document(Checker *checker, const char *path,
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
        check_room(checker, path, document, faults);
    }
}

static void check_drod_hold(Checker *checker, const char *path,
                            Diagnostics *faults)
{
    Hold *hold = hold_open(path, faults);

    if (hold && checker->audits) {
        checker->rooms += hold->rooms.count;
        diagnostics_add(faults, SEVERITY_NOTE, WHOLE_FILE, NOWHERE,
                        "not audited: 'clew import' makes room files of a "
                        "hold, and those can be");
    }
    hold_free(hold);
}

static void check_file(Checker *checker, const char *path)
{
    Diagnostics faults = {0};

    if (path_is_keeperfx(path))
        dungeon_free(keeperfx_load(path, &faults));
    else if (path_is_drod_hold(path))
        check_drod_hold(checker, path, &faults);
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
    if (checker.audits && !call->misused)
        complain("%d of %d rooms audited", checker.audited, checker.rooms);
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

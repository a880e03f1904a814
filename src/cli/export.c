/* clew export: writing rooms and levels as a hold for DROD. */
#include "cli/command.h"

#include "base/clock.h"
#include "base/disk.h"
#include "export/export.h"
#include "files/hold/hold_file.h"

#include <errno.h>

static ExitStatus write_hold(const Hold *hold, const char *path)
{
    show_progress("Trying the rooms and levels as DROD will have them");
    Export export = export_hold(hold, clock_unix_time(), NULL);
    ExitStatus status =
        export.left_out.count || export.unfinished.count ? EXIT_NO : EXIT_DONE;

    show_progress("");
    for (int i = 0; i < export.left_out.count; i++)
        print_line(stdout, "%s", export.left_out.items[i]);
    for (int i = 0; i < export.unfinished.count; i++)
        print_line(stdout, "%s", export.unfinished.items[i]);
    for (int i = 0; i < export.warnings.count; i++)
        complain("%s", export.warnings.items[i]);
    char *news = export.rooms ? export_write(&export, path) : NULL;
    if (!export.rooms) {
        complain("no room can go out, so %s is not written", path);
    } else if (news) {
        print_line(stdout, "%s", news);
    } else {
        complain("cannot write %s: %s", path, strerror(errno));
        status = EXIT_BAD_INPUT;
    }
    free(news);
    export_free(&export);
    return status;
}

static bool ignore_room(void *context, const char *label, const Room *room)
{
    (void)context;
    (void)label;
    (void)room;
    return true;
}

static ExitStatus run(Call *call)
{
    const char *path = call->options[OPT_TO];
    const char *source = call->operands[0];
    Diagnostics faults = {0};

    if (!path)
        return call_misuse(call, "--to FILE.hold is missing");
    if (!string_has_suffix(path, ".hold"))
        return call_misuse(
            call, "DROD wants a name that ends in .hold, and %s does not",
            path);
    if (disk_exists(path) && !call->options[OPT_FORCE])
        return call_misuse(call, "%s is already there; --force overwrites it",
                           path);
    /* A faulty file is to be mended, and not quietly left out. */
    if (!visit_rooms(source, stderr, ignore_room, NULL))
        return EXIT_BAD_INPUT;
    Hold *hold = hold_open(source, &faults);
    ExitStatus status = hold ? write_hold(hold, path) : EXIT_BAD_INPUT;
    diagnostics_free(&faults);
    hold_free(hold);
    return status;
}

const Command export_command = {
    "export",
    "ROOM|FOLDER",
    "Write rooms and levels as a hold that DROD imports.",
    1,
    1,
    {{OPT_TO, "FILE", "the .hold to write (required)"},
     {OPT_FORCE, NULL, "overwrite it"}},
    run};

/* clew export: writing rooms and levels as a hold for DROD, and a patch as
 * lines for a KeeperFX level script. */
#include "cli/command.h"

#include "base/clock.h"
#include "base/disk.h"
#include "export/export.h"
#include "files/dungeon/keeperfx.h"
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
    for (int i = 0; i < export.notes.count; i++)
        complain("%s", export.notes.items[i]);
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

ExitStatus report_mend(const Mend *mend, FILE *stream)
{
    for (int i = 0; i < mend->left_out.count; i++)
        print_line(stream, "%s", mend->left_out.items[i]);
    for (int i = 0; i < mend->warnings.count; i++)
        complain("warning: %s", mend->warnings.items[i]);
    return mend->left_out.count ? EXIT_NO : EXIT_DONE;
}

static ExitStatus write_mend(Call *call, const Mend *mend, const char *path)
{
    const char *script = mend_would_replace(mend, path);

    if (script)
        return call_misuse(
            call,
            "%s is %s, which even --force leaves alone: write the lines "
            "elsewhere, and paste them at the end of %s",
            path, script, mend->script_path);
    if (disk_exists(path) && !call->options[OPT_FORCE])
        return call_misuse(call, "%s is already there; --force overwrites it",
                           path);
    if (!disk_write(path, mend->lines, SURVIVES_POWER_CUT)) {
        complain("cannot write %s: %s", path, strerror(errno));
        return EXIT_BAD_INPUT;
    }
    ExitStatus status = report_mend(mend, stdout);
    if (mend_is_for(mend, path))
        complain("wrote %d slab%s to %s, which is now the map's script",
                 mend->slabs, plural(mend->slabs), path);
    else
        complain("wrote %d slab%s to %s, to be pasted at the end of %s",
                 mend->slabs, plural(mend->slabs), path, mend->script_path);
    return status;
}

static ExitStatus export_patch(Call *call, const char *source, const char *path)
{
    if (path_is_keeperfx(source))
        return call_misuse(call,
                           "%s is a map, with no patch: 'clew edit' and 'clew "
                           "survey --fix' make one",
                           source);
    if (!string_has_suffix(path, ".txt"))
        return call_misuse(
            call, "a patch goes out as script lines, to a FILE.txt, not to %s",
            path);

    DungeonFile *file = open_dungeon_file(source);
    ExitStatus status = EXIT_BAD_INPUT;
    if (file && file->base) {
        Mend mend = mend_new(file);
        status = write_mend(call, &mend, path);
        mend_free(&mend);
    } else if (file) {
        complain("%s has no base, so there is no level script to write for",
                 source);
    }
    dungeon_file_free(file);
    return status;
}

static ExitStatus run(Call *call)
{
    const char *path = call->options[OPT_TO];
    const char *source = call->operands[0];
    Diagnostics faults = {0};

    if (!path)
        return call_misuse(call, "--to %s is missing",
                           path_is_dungeon(source) ? "FILE.txt" : "FILE.hold");
    if (path_is_dungeon(source) ||
        (string_has_suffix(path, ".txt") && !disk_exists(source)))
        return export_patch(call, source, path);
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
    "ROOM|FOLDER|PATCH",
    "Write a hold for DROD, or a patch as KeeperFX script lines.",
    1,
    1,
    {{OPT_TO, "FILE", "the .hold or .txt to write (required)"},
     {OPT_FORCE, NULL, "overwrite it"}},
    run};

/* clew edit: opening the editor that suits a path. */
#include "cli/command.h"

#include "edit/draft.h"
#include "files/dungeon/keeperfx.h"

static ExitStatus edit_hold(const char *path)
{
    char *folder = path_is_hold_ini(path) ? path_folder(path) : xstrdup(path);
    App *app = open_app();
    ExitStatus status =
        app ? run_app(app, hold_editor_open(app, folder)) : EXIT_BAD_INPUT;

    free(folder);
    return status;
}

static ExitStatus refuse_drods(Call *call, const char *path)
{
    bool faulty = false;

    /* A demo or a player is refused for what it is. */
    if (disk_exists(path))
        hold_free(open_hold(path, SCRIPTS_HEEDED, &faulty));
    return faulty ? EXIT_BAD_INPUT
                  : call_misuse(call, "a DROD hold cannot be edited, but 'clew "
                                      "import' makes files of it that can");
}

static ExitStatus run(Call *call)
{
    const char *path = call->operands[0];
    bool dungeon = call->options[OPT_DUNGEON] != NULL;
    Diagnostics faults = {0};

    if (path_is_drod_hold(path))
        return refuse_drods(call, path);
    if (disk_is_folder(path) || path_is_hold_ini(path) ||
        string_has_suffix(path, "/"))
        return dungeon ? call_misuse(call, "%s is a hold, not a dungeon", path)
                       : edit_hold(path);
    /* A first reading, so that every fault is listed before there is a
     * screen. */
    Draft *draft = draft_open(path, dungeon, NULL, &faults);
    report_diagnostics(stderr, path, &faults);
    if (!draft)
        return EXIT_BAD_INPUT;
    bool is_room = draft_design(draft).room != NULL;
    draft_free(draft);
    if (dungeon && is_room)
        return call_misuse(call, "%s is a room, not a dungeon", path);

    App *app = open_app();
    return app ? run_app(app, edit_open(app, path, dungeon)) : EXIT_BAD_INPUT;
}

const Command edit_command = {
    "edit",
    "FILE|FOLDER",
    "Edit a room, a map or a folder's levels; a new one if need be.",
    1,
    1,
    {{OPT_DUNGEON, NULL, "make a new file a dungeon"}},
    run};

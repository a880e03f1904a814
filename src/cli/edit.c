#include "cli/command.h"

#include "files/dungeon/keeperfx.h"
#include "game/edit/draft.h"

static ExitStatus run(Call *call)
{
    const char *path = call->operands[0];
    bool dungeon = call->options[OPT_DUNGEON] != NULL;
    Diagnostics faults = {0};

    if (path_is_drod_hold(path) || path_is_keeperfx(path))
        return call_misuse(
            call,
            "only room and dungeon files can be edited, and %s is neither",
            path);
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
    "FILE",
    "Edit a room or dungeon; a new one if the file is not there.",
    1,
    1,
    {{OPT_DUNGEON, NULL, "make a new file a dungeon"}},
    run};

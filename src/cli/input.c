/* Opening what a command is given, and reporting its faults. */
#include "cli/command.h"

#include "base/disk.h"
#include "files/dungeon/dungeon_file.h"
#include "files/room/room_file.h"

/* Only reading it tells a hold from a demo or a player. */
static void refuse_as_room(const char *path, Diagnostics *faults)
{
    Hold *hold = hold_open(path, faults);

    if (hold)
        diagnostics_error(
            faults, WHOLE_FILE,
            "this is a DROD hold, not a room: 'clew import' makes rooms of it");
    hold_free(hold);
}

Room *open_room(const char *path)
{
    Diagnostics faults = {0};
    Room *room = NULL;

    if (path_is_drod_hold(path))
        refuse_as_room(path, &faults);
    else if (disk_is_folder(path))
        diagnostics_error(&faults, WHOLE_FILE,
                          "this is a folder: name one of its rooms");
    else
        room = room_load(path, &faults);
    report_diagnostics(stderr, path, &faults);
    return room;
}

Scripts call_scripts(const Call *call)
{
    return call->options[OPT_IGNORE_SCRIPTS] ? SCRIPTS_IGNORED : SCRIPTS_HEEDED;
}

void tell_of_scripts(const Hold *hold)
{
    char *notice = hold_script_notice(hold);

    if (notice)
        complain("%s%s: %s",
                 hold->scripts == SCRIPTS_IGNORED ? "warning: " : "",
                 hold->path, notice);
    free(notice);
}

Hold *open_hold(const char *path, Scripts scripts, bool *faulty)
{
    Diagnostics faults = {0};
    show_progress(path_is_drod_hold(path) ? "Reading the hold" : "");
    Hold *hold = hold_open_with(path, scripts, &faults);
    show_progress("");
    char *blamed = hold_faulty_path(path);

    if (diagnostics_errors(&faults) > 0)
        *faulty = true;
    report_diagnostics(stderr, blamed, &faults);
    if (hold)
        tell_of_scripts(hold);
    free(blamed);
    return hold;
}

Dungeon *open_dungeon(const char *path)
{
    Diagnostics faults = {0};
    Dungeon *dungeon = dungeon_load(path, &faults);

    report_diagnostics(stderr, path, &faults);
    return dungeon;
}

DungeonFile *open_dungeon_file(const char *path)
{
    Diagnostics faults = {0};
    DungeonFile *file =
        dungeon_file_read(document_load(path, &faults), path, &faults);

    report_diagnostics(stderr, path, &faults);
    if (file->dungeon)
        return file;
    dungeon_file_free(file);
    return NULL;
}

bool path_is_hold(const char *path)
{
    return disk_is_folder(path) || path_is_hold_ini(path) ||
           path_is_drod_hold(path);
}

Hold *open_levels(const char *path, Scripts scripts)
{
    bool faulty = false;
    Hold *hold = open_hold(path, scripts, &faulty);

    if (hold && hold->levels)
        return hold;
    char *outer = hold && !faulty ? hold_folder_around(path) : NULL;
    if (outer)
        complain("%s has no levels of its own: it lies inside the hold %s",
                 path, outer);
    else if (hold && !faulty && !hold_is_stopped_by_script(hold))
        complain(
            "%s has no levels%s", path,
            hold->from_drod
                ? " that clew can play, but 'clew import' makes rooms of it"
                : ": name a room, or give its hold.ini a [level]");
    free(outer);
    hold_free(hold);
    return NULL;
}

bool visit_hold(const Hold *hold, FILE *skipped, RoomVisitor *visit,
                void *context)
{
    bool faulty = false;
    bool going = true;

    for (int i = 0; i < hold->rooms.count && going && !ferror(stdout); i++) {
        const HoldRoom *entry = &hold->rooms.items[i];
        char *label = hold->from_drod
                          ? xformat("%s:%s", hold->path, entry->path)
                          : xstrdup(entry->path);
        Room *room = NULL;
        if (entry->room)
            room = room_clone(entry->room);
        else if (!hold->from_drod)
            room = open_room(entry->path);
        char *lacks = !room && hold->from_drod ? hold_room_lacks(entry) : NULL;
        if (room)
            going = visit(context, label, room);
        else if (lacks)
            print_line(skipped, "%s skipped (lacks %s)", label, lacks);
        if (!room && !lacks)
            faulty = true;
        free(lacks);
        room_free(room);
        free(label);
    }
    return !faulty;
}

bool visit_rooms(const char *path, FILE *skipped, RoomVisitor *visit,
                 void *context)
{
    bool faulty = false;
    Hold *hold = open_hold(path, SCRIPTS_HEEDED, &faulty);
    bool is_sound = hold && visit_hold(hold, skipped, visit, context);

    hold_free(hold);
    return is_sound && !faulty;
}

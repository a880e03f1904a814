/* Opening what a command is given, and reporting its faults. */
#include "cli/command.h"

#include "base/disk.h"
#include "files/dungeon/dungeon_file.h"
#include "files/room/room_file.h"

Room *open_room(const char *path)
{
    Diagnostics faults = {0};
    Room *room = NULL;

    if (path_is_drod_hold(path))
        diagnostics_error(
            &faults, WHOLE_FILE,
            "this is a DROD hold, not a room: 'clew import' makes rooms of it");
    else
        room = room_load(path, &faults);
    report_diagnostics(stderr, path, &faults);
    return room;
}

Hold *open_hold(const char *path, bool *faulty)
{
    Diagnostics faults = {0};
    show_progress(path_is_drod_hold(path) ? "Reading the hold" : "");
    Hold *hold = hold_open(path, &faults);
    show_progress("");
    char *blamed = hold_faulty_path(path);

    if (diagnostics_errors(&faults) > 0)
        *faulty = true;
    report_diagnostics(stderr, blamed, &faults);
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

Hold *open_levels(const char *path)
{
    bool faulty = false;
    Hold *hold = open_hold(path, &faulty);

    if (hold && hold->levels)
        return hold;
    if (hold && !faulty)
        complain(
            "%s has no levels%s", path,
            hold->from_drod
                ? " that clew can play, but 'clew import' makes rooms of it"
                : ": name a room, or give its hold.ini a [level]");
    hold_free(hold);
    return NULL;
}

bool visit_rooms(const char *path, FILE *skipped, RoomVisitor *visit,
                 void *context)
{
    bool faulty = false;
    bool going = true;
    Hold *hold = open_hold(path, &faulty);

    for (int i = 0; hold && i < hold->rooms.count && going && !ferror(stdout);
         i++) {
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
    hold_free(hold);
    return !faulty;
}

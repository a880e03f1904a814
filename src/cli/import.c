/* clew import: writing a DROD hold as a folder of files. */
#include "cli/command.h"

#include "base/disk.h"
#include "files/drod/drod.h"
#include "files/hold/level_writer.h"
#include "files/room/room_writer.h"
#include "search/other_starts.h"

#include <errno.h>

typedef struct {
    const Hold *hold;
    const char *folder;
    int written, kept;
    bool has_other_index; /* the folder had a hold.ini already */
} Import;

/* Returns false on a failure that ends the import. */
static bool create(Import *import, const char *name, const char *text,
                   int *count)
{
    char *path = path_join(import->folder, name), *folder = path_folder(path);
    bool placed = disk_make_folders(folder);
    bool created = placed && disk_create(path, text);
    int cause = errno;
    bool existed = placed && !created && cause == EEXIST;

    if (!created)
        show_progress("");
    if (existed)
        complain("%s is already there, and is left as it is%s", path,
                 count ? "" : ": for the levels, import into a new folder");
    else if (!created)
        complain("cannot write %s: %s", path, strerror(cause));
    if (!count && existed)
        import->has_other_index = true;
    if (count && created)
        (*count)++;
    if (count && existed)
        import->kept++;
    free(folder);
    free(path);
    return created || existed;
}

static bool write_room(Import *import, const HoldRoom *room)
{
    Room *started = room_clone(room->room);

    guess_improve(started);
    char *text = room_write(started);
    bool written = create(import, room->path, text, &import->written);
    room_free(started);
    free(text);
    return written;
}

static bool write_index(Import *import)
{
    const Hold *hold = import->hold;
    Text index = {0};
    int chapter = -1;

    text_add(&index, "[hold]\n");
    text_add_entry(&index, "name", hold->name);
    text_add_entry(&index, "author", hold->author);
    text_add_entry(&index, "about", hold->about);
    if (hold->levels && hold->levels->start)
        text_printf(&index, "start = %s\n",
                    level_title(hold->levels, hold->levels->start));
    LIST_EACH (const HoldRoom, room, hold->rooms) {
        if (!room->room)
            continue;
        if (room->chapter != chapter) {
            text_add(&index, "\n");
            section_write(&index, "chapter",
                          hold->chapters.items[room->chapter].name);
        }
        chapter = room->chapter;
        text_printf(&index, "room = %s\n", room->path);
    }
    if (hold->levels)
        levels_write(&index, hold->levels);
    bool written = create(import, "hold.ini", index.chars, NULL);
    text_free(&index);
    return written;
}

static void list_refused(const Hold *hold)
{
    Strings lacks = {0};

    LIST_EACH (const HoldRoom, room, hold->rooms) {
        char *list = hold_room_lacks(room);
        if (!room->room)
            print_line(stdout, "%s: lacks %s", room->name, list);
        for (int i = 0; i < room->lacks.count; i++)
            LIST_PUSH(lacks, xstrdup(room->lacks.items[i]));
        free(list);
    }
    strings_sort(&lacks);
    if (lacks.count)
        puts("\nRooms left out, by the element that clew lacks:");
    for (int first = 0, end = 0; first < lacks.count; first = end) {
        while (end < lacks.count &&
               !strcmp(lacks.items[end], lacks.items[first]))
            end++;
        printf("%6d  %s\n", end - first, lacks.items[first]);
    }
    strings_free(&lacks);
}

static bool has_world_map(const Levels *levels, int room)
{
    LIST_EACH (const Stairs, stairs, levels->rooms.items[room].stairs)
        if (stairs->to_world_map)
            return true;
    return false;
}

static void list_world_maps(const Levels *levels)
{
    for (int i = 0; levels && i < levels->rooms.count; i++) {
        if (!has_world_map(levels, i))
            continue;
        const LevelRoom *room = &levels->rooms.items[i];
        char *name =
            xformat("%s: %s", level_title(levels, room->level), room->name);
        tell_of_world_map(name);
        free(name);
    }
}

static bool write_rooms(Import *import)
{
    const Hold *hold = import->hold;
    bool going = true;

    for (int i = 0; i < hold->rooms.count && going; i++) {
        char *progress =
            xformat("Importing room %d of %d", i + 1, hold->rooms.count);
        show_progress(progress);
        free(progress);
        going = !hold->rooms.items[i].room ||
                write_room(import, &hold->rooms.items[i]);
    }
    show_progress("");
    return going && (!(import->written + import->kept) || write_index(import));
}

static ExitStatus run(Call *call)
{
    Diagnostics faults = {0};

    if (!call->options[OPT_TO] || !*call->options[OPT_TO])
        return call_misuse(call, "--to FOLDER is missing");
    show_progress("Reading the hold");
    Hold *hold = drod_load(call->operands[0], call_scripts(call), &faults);
    show_progress("");
    report_diagnostics(stderr, call->operands[0], &faults);
    if (!hold)
        return EXIT_BAD_INPUT;

    Import import = {.hold = hold, .folder = call->options[OPT_TO]};
    bool whole = write_rooms(&import);
    if (whole) {
        list_refused(hold);
        tell_of_scripts(hold);
        list_world_maps(hold->levels);
        print_line(stdout, "Wrote %d of %d room%s to %s.", import.written,
                   hold->rooms.count, plural(hold->rooms.count), import.folder);
        if (import.kept)
            printf("%d more were already there.\n", import.kept);
        if (import.written && import.has_other_index && !import.kept)
            puts("They are not part of the hold that was already there.");
        else if (import.written)
            print_line(stdout, "To play them: clew play %s", import.folder);
    }
    hold_free(hold);
    if (!whole)
        return EXIT_BAD_INPUT;
    return import.written ? EXIT_DONE : EXIT_NO;
}

const Command import_command = {
    "import",
    "HOLD",
    "Turn a DROD hold into a folder of room files.",
    1,
    1,
    {{OPT_TO, "FOLDER",
      "where to write them (required); nothing is overwritten"},
     IGNORE_SCRIPTS_USE},
    run};

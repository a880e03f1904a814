/* Tells by its path what kind of hold something is, and reads a folder: the
 * chapters of its hold.ini, and then the rooms that those leave out. */
#include "files/hold/hold_file.h"

#include "base/disk.h"
#include "files/drod/drod.h"
#include "files/dungeon/keeperfx.h"
#include "files/hold/level_reader.h"
#include "files/ini/schema.h"
#include "files/room/room_file.h"
#include "level/level_check.h"
#include "search/lost_rooms.h"

#include <errno.h>
#include <strings.h>

enum { CHAPTERS_MOST_ROOMS = 10000 };

/* The keys that may repeat come last. */
static const char *const hold_keys[] = {"name", "author", "about", "start",
                                        NULL};
static const char *const chapter_keys[] = {"about", "room", NULL};
static const char *const level_keys[] = {
    "about",    "folder", "entrance", "walk",    "row",
    "optional", "secret", "stairs",   "missing", NULL};
static const char *const entrance_keys[] = {"about", "level", "at", NULL};
static const SectionSchema schema[] = {
    {.name = "hold", .keys = hold_keys},
    {.name = "chapter",
     .keys = chapter_keys,
     .repeatable = chapter_keys + 1,
     .titled = true},
    {.name = "level",
     .keys = level_keys,
     .repeatable = level_keys + 4,
     .titled = true},
    {.name = "entrance", .keys = entrance_keys, .titled = true},
    {0}};

bool path_is_drod_hold(const char *path)
{
    static const char *const endings[] = {".hold", ".drh", ".demo", ".player"};

    for (int i = 0; i < COUNT_OF(endings); i++)
        if (string_has_suffix(path, endings[i]))
            return !disk_is_folder(path);
    return drod_recognises(path);
}

bool path_is_hold_ini(const char *path)
{
    return !strcasecmp(path_base(path), "hold.ini");
}

/* A room's file, and the line of hold.ini that names it. */
typedef struct {
    char *real_path;
    const Line *line;
} Naming;

typedef LIST(Naming) Namings;

static int by_file(const void *first, const void *second)
{
    const Naming *a = first, *b = second;
    int order = strcmp(a->real_path, b->real_path);

    return order ? order : a->line->number - b->line->number;
}

/* Frees the list. */
static void warn_of_repeats(Namings *namings, Diagnostics *faults)
{
    LIST_SORT(*namings, by_file);
    for (int i = namings->count - 1; i >= 0; i--) {
        const Naming *naming = &namings->items[i];
        if (i && !strcmp(naming->real_path, naming[-1].real_path))
            diagnostics_warn(
                faults, value_position(naming->line),
                "the room '%s' is named twice: it is already on line %d",
                excerpt(path_base(naming->real_path)).chars,
                naming[-1].line->number);
        free(naming->real_path);
    }
    free(namings->items);
}

static void read_room_line(Hold *hold, const Line *line, Namings *namings,
                           Shelf *shelf, Diagnostics *faults)
{
    char *name = value_path(line);
    char *path = path_join(hold->path, name);
    if (!shelf_has_file(shelf, path))
        diagnostics_error(faults, value_position(line),
                          "there is no room file '%s'", excerpt(name).chars);
    else {
        LIST_PUSH(hold->rooms, (HoldRoom){.path = xstrdup(path),
                                          .chapter = hold->chapters.count - 1});
        LIST_PUSH(*namings, (Naming){shelf_real_path(shelf, path), line});
    }
    free(path);
    free(name);
}

static bool names_room(const Document *document, const Line *line)
{
    return line->key && !strcasecmp(line->key, "room") &&
           document_line_is_in(document, line, "chapter");
}

static bool chapters_fit(const Document *document, Diagnostics *faults)
{
    int count = 0;

    LIST_EACH (const Line, line, document->lines) {
        if (!names_room(document, line))
            continue;
        count++;
        if (count > CHAPTERS_MOST_ROOMS) {
            diagnostics_error(
                faults, value_position(line),
                "the chapters name more rooms than the limit of %d",
                CHAPTERS_MOST_ROOMS);
            return false;
        }
    }
    return true;
}

Hold *hold_read(const Document *document, const char *folder,
                Diagnostics *faults)
{
    return hold_read_shelved(document, folder, NULL, faults);
}

Hold *hold_read_shelved(const Document *document, const char *folder,
                        Shelf *shelf, Diagnostics *faults)
{
    Hold *hold = xcalloc(1, sizeof *hold);
    Namings namings = {0};

    schema_check(document, schema, faults);
    bool fits = chapters_fit(document, faults);
    hold->path = xstrdup(folder);
    hold->name = document_text(document, "hold", "name");
    hold->author = document_text(document, "hold", "author");
    hold->about = document_text(document, "hold", "about");
    LIST_EACH (const Line, line, document->lines) {
        if (!document_line_is_in(document, line, "chapter"))
            continue;
        if (line->kind == LINE_SECTION)
            LIST_PUSH(
                hold->chapters,
                (Chapter){
                    .name = xstrdup(
                        document->sections.items[line->section].argument)});
        else if (line->key && !strcasecmp(line->key, "about"))
            string_replace(
                &hold->chapters.items[hold->chapters.count - 1].about,
                value_text(line));
        else if (fits && names_room(document, line))
            read_room_line(hold, line, &namings, shelf, faults);
    }
    warn_of_repeats(&namings, faults);
    hold->levels = levels_read(document, folder, shelf, faults);
    diagnostics_sort(faults);
    return hold;
}

bool path_is_dungeon(const char *path)
{
    if (path_is_keeperfx(path))
        return true;
    if (path_is_drod_hold(path))
        return false;
    Diagnostics faults = {0};
    Document *document = document_load(path, &faults);
    bool dungeon = document && document_section(document, "dungeon");

    document_free(document);
    diagnostics_free(&faults);
    return dungeon;
}

static int compare_paths(const void *path, const void *entry)
{
    return strcmp(path, *(char *const *)entry);
}

/* Rooms that hold.ini does not name come last, so that none is lost. */
static void add_unnamed_rooms(Hold *hold, Diagnostics *faults)
{
    Strings paths = {0};
    Strings named = {0};
    int chapter = hold->chapters.count;

    if (!disk_list_ini(hold->path, &paths))
        diagnostics_error(faults, WHOLE_FILE, "cannot read the folder: %s",
                          strerror(errno));
    LIST_EACH (const HoldRoom, room, hold->rooms)
        LIST_PUSH(named, path_absolute(room->path));
    strings_sort(&named);
    for (int i = 0; i < paths.count; i++) {
        char *real = named.count ? path_absolute(paths.items[i]) : NULL;
        bool is_named = real && bsearch(real, named.items, named.count,
                                        sizeof(char *), compare_paths);
        free(real);
        if (is_named || path_is_hold_ini(paths.items[i]) ||
            path_is_dungeon(paths.items[i]))
            continue;
        if (hold->chapters.count == chapter)
            LIST_PUSH(hold->chapters,
                      (Chapter){.name = xstrdup(chapter ? "Other rooms" : "")});
        LIST_PUSH(hold->rooms, (HoldRoom){.path = xstrdup(paths.items[i]),
                                          .chapter = chapter});
        hold->unnamed++;
    }
    strings_free(&paths);
    strings_free(&named);
}

char *hold_faulty_path(const char *path)
{
    char *index = path_join(path, "hold.ini");

    if (!disk_exists(index))
        string_replace(&index, xstrdup(path));
    return index;
}

static bool has_hold_ini(const char *folder)
{
    char *index = path_join(folder, "hold.ini");
    bool has_it = disk_exists(index);

    free(index);
    return has_it;
}

char *hold_folder_around(const char *folder)
{
    if (!disk_is_folder(folder) || has_hold_ini(folder))
        return NULL;
    char *outer = path_absolute(folder);

    while (*outer == '/' && *path_base(outer)) {
        string_replace(&outer, path_folder(outer));
        if (has_hold_ini(outer))
            return outer;
    }
    free(outer);
    return NULL;
}

static void copy_warnings(Diagnostics *to, const Diagnostics *from)
{
    LIST_EACH (const Diagnostic, fault, *from)
        if (fault->severity == SEVERITY_WARNING)
            diagnostics_warn(to, fault->position, "%s", fault->message);
}

void hold_find_warnings(const Hold *hold, Diagnostics *faults)
{
    copy_warnings(faults, &hold->warnings);
    if (hold->levels && !hold->from_drod) {
        levels_check(hold->levels, faults);
        levels_warn_of_lost_rooms(hold->levels, PROVE_AT_A_GLANCE, NULL,
                                  faults);
    }
    diagnostics_sort(faults);
}

static Hold *open_folder(const char *folder, Diagnostics *faults)
{
    char *index = path_join(folder, "hold.ini");
    Document *document = disk_exists(index) ? document_load(index, faults)
                                            : document_parse("", 0, faults);
    Hold *hold = document ? hold_read(document, folder, faults) : NULL;

    if (hold) {
        copy_warnings(&hold->warnings, faults);
        add_unnamed_rooms(hold, faults);
        levels_blame_rooms(hold->levels, faults);
        if (!levels_are_sound(hold->levels, faults)) {
            levels_free(hold->levels);
            hold->levels = NULL;
        }
    }
    if (hold && !hold->rooms.count && !hold->levels &&
        !diagnostics_errors(faults))
        diagnostics_error(faults, WHOLE_FILE, "the folder holds no room files");
    document_free(document);
    free(index);
    return hold;
}

Hold *hold_of_room(const char *path, Room *room)
{
    Hold *hold = xcalloc(1, sizeof *hold);

    hold->path = xstrdup(path);
    LIST_PUSH(hold->chapters, (Chapter){.name = xstrdup("")});
    LIST_PUSH(hold->rooms, (HoldRoom){.path = xstrdup(path), .room = room});
    return hold;
}

Hold *hold_open_with(const char *path, Scripts scripts, Diagnostics *faults)
{
    char *folder = path_is_hold_ini(path) && disk_exists(path)
                       ? path_folder(path)
                       : xstrdup(path);
    Hold *hold = NULL;

    if (disk_is_folder(folder))
        hold = open_folder(folder, faults);
    else if (path_is_drod_hold(path))
        hold = drod_load(path, scripts, faults);
    else
        hold = hold_of_room(path, NULL);
    free(folder);
    if (hold && (hold->rooms.count || hold->levels))
        return hold;
    hold_free(hold);
    return NULL;
}

Hold *hold_open(const char *path, Diagnostics *faults)
{
    return hold_open_with(path, SCRIPTS_HEEDED, faults);
}

Room *hold_load_room(const Hold *hold, int index, Diagnostics *faults)
{
    const HoldRoom *entry = &hold->rooms.items[index];

    if (entry->room)
        return room_clone(entry->room);
    if (!hold->from_drod)
        return room_load(entry->path, faults);
    char *lacks = hold_room_lacks(entry);
    diagnostics_error(faults, WHOLE_FILE, "the room needs what clew lacks: %s",
                      lacks);
    free(lacks);
    return NULL;
}

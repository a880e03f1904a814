/* A draft never writes its file afresh: each design is patched into the text
 * that was read, so that comments and layout outlast an edit. */
#include "edit/draft.h"

#include "base/rng.h"
#include "files/dungeon/dungeon_file.h"
#include "files/dungeon/keeperfx.h"
#include "files/room/room_writer.h"

#include <errno.h>
#include <unistd.h>

static const char starter_room[] =
    "; A room for clew. 'man clew-room' lists every symbol and word.\n"
    "[room]\n"
    "name = A New Room\n"
    "\n"
    "; # wall   . floor   @ Beethro   r roach   X stairs\n"
    "[map]\n"
    "row = #############\n"
    "row = #...........#\n"
    "row = #.@.........#\n"
    "row = #...........#\n"
    "row = #...........#\n"
    "row = #........r..#\n"
    "row = #..........X#\n"
    "row = #############\n"
    "\n"
    "; Symbols of your own go here, such as '1 = orb open +'.\n"
    "[legend]\n";

static const char starter_dungeon[] =
    "; A dungeon for clew. 'man clew-dungeon' lists every symbol and key.\n"
    "[dungeon]\nname = A New Dungeon\n\n"
    "; # rock   . earth   h heart   f floor   $ gold   E entrance\n"
    "[map]\n"
    "row = ####################\n"
    "row = #..................#\n"
    "row = #.........#......$$#\n"
    "row = #.fff.....#.......$#\n"
    "row = #.fhf.....#....E...#\n"
    "row = #.fff.....#........#\n"
    "row = #.........#........#\n"
    "row = #.........#........#\n"
    "row = #..................#\n"
    "row = ####################\n";

/* Starts the last line of a spare copy. */
static const char origin_mark[] = "; Unsaved work on version ";

static Design read_text(const char *text, size_t length, const char *path,
                        Diagnostics *faults)
{
    Document *document = document_parse(text, length, faults);
    bool dungeon = document && document_section(document, "dungeon"),
         readable = document != NULL;

    document_free(document);
    return (Design){readable && !dungeon ? room_parse(text, faults) : NULL,
                    dungeon ? dungeon_parse(text, path, faults) : NULL};
}

static char *revise(const Draft *draft, Design design)
{
    const char *text = draft->base;
    Diagnostics faults = {0};
    Document *document = document_parse(text, strlen(text), &faults);
    char *revised = NULL;

    if (design.room) {
        RoomFile *file = room_file_read(document, &faults);
        revised = file->room ? room_rewrite(file, design.room)
                             : room_write(design.room);
        room_file_free(file);
    } else {
        DungeonFile *file = dungeon_file_read(document, draft->path, &faults);
        revised = file->dungeon ? dungeon_rewrite(file, design.dungeon)
                                : dungeon_write(design.dungeon);
        dungeon_file_free(file);
    }
    diagnostics_free(&faults);
    return revised;
}

/* NULL in both if the file cannot be read or has errors. It is read as if it
 * lay at `home`. */
static char *read_file(const char *path, const char *home, Design *design,
                       Diagnostics *faults)
{
    Text bytes = {0};

    *design = disk_read(path, DOCUMENT_MOST_BYTES, &bytes, faults)
                  ? read_text(bytes.chars, bytes.length, home, faults)
                  : (Design){0};
    if (!design->room && !design->dungeon)
        text_free(&bytes);
    return bytes.chars;
}

static void note_saved(Draft *draft, const char *text)
{
    string_replace(&draft->saved, xstrdup(text));
    draft->origin = string_hash(0, text);
}

Draft *draft_open(const char *path, bool dungeon, const char *spare_folder,
                  Diagnostics *faults)
{
    if (!path_is_keeperfx(path))
        return draft_open_from(path, dungeon ? starter_dungeon : starter_room,
                               spare_folder, faults);
    char *patch_path =
             xformat("%.*s-patch.ini", (int)(strrchr(path, '.') - path), path),
         *starter = dungeon_write_patch(path_base(path));
    Draft *draft = draft_open_from(patch_path, starter, spare_folder, faults);
    free(starter);
    free(patch_path);
    return draft;
}

Draft *draft_open_from(const char *path, const char *starter,
                       const char *spare_folder, Diagnostics *faults)
{
    bool fresh =
        !disk_exists(path) || (!disk_stamp(path).size && !disk_is_folder(path));
    Design design = {0};
    char *text = NULL;

    if (fresh) {
        design = read_text(starter, strlen(starter), path, faults);
        if (design.room || design.dungeon)
            text = xstrdup(starter);
    } else {
        text = read_file(path, path, &design, faults);
    }

    if (!text)
        return NULL;
    Draft *draft = xmalloc(sizeof *draft);
    *draft = (Draft){.path = xstrdup(path),
                     .starter = xstrdup(starter),
                     .base = text,
                     .text = xstrdup(text),
                     .spare_folder = xstrdup(spare_folder),
                     .design = design,
                     .history.text = xstrdup(text)};
    if (fresh)
        note_saved(draft, disk_exists(path) ? "" : NULL);
    else
        note_saved(draft, text);
    return draft;
}

void draft_free(Draft *draft)
{
    design_free(draft->design);
    history_free(&draft->history);
    spare_leave(&draft->spare);
    spare_leave(&draft->orphan);
    free(draft->path);
    free(draft->starter);
    free(draft->base);
    free(draft->saved);
    free(draft->text);
    free(draft->spare_folder);
    free(draft);
}

bool draft_is_changed(const Draft *draft)
{
    return strcmp(draft->text, draft->saved && *draft->saved
                                   ? draft->saved
                                   : draft->starter) != 0;
}

static void keep_spare(Draft *draft)
{
    if (!draft->spare_folder || !draft_is_changed(draft)) {
        spare_discard(&draft->spare);
        return;
    }
    char *spare = xformat("%s\n%s%llx\n", draft->text, origin_mark,
                          (unsigned long long)draft->origin);
    bool kept =
        (draft->spare.path ||
         spare_claim(&draft->spare, draft->spare_folder, draft->path)) &&
        disk_write(draft->spare.path, spare, SURVIVES_KILL);
    draft->spare_error = kept ? 0 : errno;
    free(spare);
}

/* Takes the text and the design. */
static void add_step(Draft *draft, char *text, Design design)
{
    if (draft->amends)
        history_amend(&draft->history, text);
    else
        history_add(&draft->history, text);
    design_free(draft->design);
    draft->design = design;
    string_replace(&draft->text, text);
    keep_spare(draft);
}

bool draft_commit(Draft *draft, Design design)
{
    char *text = revise(draft, design);
    bool changed = strcmp(text, draft->text) != 0;

    if (changed) {
        add_step(draft, text, design);
    } else {
        free(text);
        design_free(design);
    }
    return changed;
}

bool draft_travel(Draft *draft, int steps)
{
    Diagnostics faults = {0};

    if (!history_travel(&draft->history, steps < 0))
        return false;
    Design design = read_text(draft->history.text, strlen(draft->history.text),
                              draft->path, &faults);
    diagnostics_free(&faults);
    /* Every step was sound once, but the map under a patch may have gone since.
     */
    if (!design.room && !design.dungeon) {
        history_travel(&draft->history, steps > 0);
        return false;
    }
    design_free(draft->design);
    draft->design = design;
    string_replace(&draft->text, revise(draft, design));
    keep_spare(draft);
    return true;
}

bool draft_is_stale(const Draft *draft)
{
    Text bytes = {0};
    Diagnostics faults = {0};
    bool stale = disk_read(draft->path, DOCUMENT_MOST_BYTES, &bytes, &faults)
                     ? !draft->saved || bytes.length != strlen(draft->saved) ||
                           strcmp(bytes.chars, draft->saved) != 0
                     : disk_stamp(draft->path).size > DOCUMENT_MOST_BYTES;

    text_free(&bytes);
    diagnostics_free(&faults);
    return stale || draft->origin != string_hash(0, draft->saved);
}

SaveResult draft_save(Draft *draft, bool force)
{
    if (!force && draft_is_stale(draft))
        return SAVE_CLASHES;
    if (!disk_write(draft->path, draft->text, SURVIVES_POWER_CUT))
        return SAVE_FAILED;
    string_replace(&draft->base, xstrdup(draft->text));
    note_saved(draft, draft->text);
    spare_discard(&draft->spare);
    return SAVE_DONE;
}

SaveResult draft_save_as(Draft *draft, const char *path)
{
    if (draft->design.dungeon) {
        Diagnostics faults = {0};
        DungeonFile *file = dungeon_file_read(
            document_parse(draft->text, strlen(draft->text), &faults),
            draft->path, &faults);
        string_replace(&draft->text, dungeon_rebase(file));
        dungeon_file_free(file);
        diagnostics_free(&faults);
    }
    if (!disk_create(path, draft->text))
        return errno == EEXIST ? SAVE_CLASHES : SAVE_FAILED;

    spare_discard(&draft->spare);
    string_replace(&draft->path, xstrdup(path));

    return draft_save(draft, true);
}

/* Cuts the last line off the text of a spare copy, and returns what it says. */
static uint64_t take_origin(char *text)
{
    char *last = NULL;

    for (char *at = strstr(text + 1, origin_mark); at;
         at = strstr(at + 1, origin_mark))
        last = at;
    if (!last)
        return 0;
    last[-1] = '\0';
    return strtoull(last + strlen(origin_mark), NULL, 16);
}

/* A text of the other kind would leave a history that is half room. */
static bool adopt(Draft *draft, const char *path, bool is_saved,
                  Diagnostics *faults)
{
    Design design;
    char *text = read_file(path, draft->path, &design, faults);

    if (text && !design.room != !draft_design(draft).room) {
        diagnostics_error(
            faults, WHOLE_FILE,
            "the file has changed from a room to a dungeon, or back");
        design_free(design);
        string_replace(&text, NULL);
    }
    if (!text)
        return false;
    if (is_saved)
        note_saved(draft, text);
    else
        draft->origin = take_origin(text);
    string_replace(&draft->base, xstrdup(text));

    add_step(draft, text, design);
    return true;
}

bool draft_reload(Draft *draft, Diagnostics *faults)
{
    return adopt(draft, draft->path, true, faults);
}

bool draft_find_orphan(Draft *draft)
{
    return draft->spare_folder &&
           spare_claim_orphan(&draft->orphan, draft->spare_folder, draft->path);
}

bool draft_recover(Draft *draft)
{
    Diagnostics faults = {0};
    bool recovered =
        draft->orphan.path && adopt(draft, draft->orphan.path, false, &faults);

    if (recovered && !draft->spare_error)
        spare_discard(&draft->orphan);
    diagnostics_free(&faults);
    return recovered;
}

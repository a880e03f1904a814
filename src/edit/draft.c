/* A draft never writes its file afresh: each design is patched into the text
 * that was read, so that comments and layout outlast an edit. */
#include "edit/draft.h"

#include "base/rng.h"
#include "edit/broken_moves.h"
#include "edit/starters.h"
#include "files/dungeon/dungeon_file.h"
#include "files/dungeon/keeperfx.h"
#include "files/room/room_writer.h"

#include <errno.h>
#include <unistd.h>

/* Starts the last line of a spare copy, which ends with how the squares have
 * drifted from that version. */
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
    char *patch_path = keeperfx_patch_path(path),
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
    LIST_PUSH(draft->layouts, FIRST_LAYOUT);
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
    free(draft->layouts.items);
    ties_free(&draft->ties);
    spare_leave(&draft->spare);
    spare_leave(&draft->orphan);
    free(draft->path);
    free(draft->starter);
    free(draft->base);
    free(draft->saved);
    free(draft->text);
    free(draft->spare_folder);
    free(draft->broken_moves);
    free(draft);
}

int draft_layout(const Draft *draft)
{
    return draft->layouts.items[draft->history.present];
}

static bool text_is_changed(const Draft *draft)
{
    return strcmp(draft->text, draft->saved && *draft->saved
                                   ? draft->saved
                                   : draft->starter) != 0;
}

bool draft_is_changed(const Draft *draft)
{
    return draft->changes_only_holds || text_is_changed(draft);
}

static void keep_spare(Draft *draft)
{
    if (!draft->spare_folder || !draft_is_changed(draft)) {
        spare_discard(&draft->spare);
        return;
    }
    Drift drift = layouts_drift(&draft->ties.layouts, draft->ties.saved,
                                draft_layout(draft));
    Text spare = {0};
    text_printf(&spare, "%s\n%s%llx", draft->text, origin_mark,
                (unsigned long long)draft->origin);
    drift_write(&spare, drift);
    text_add(&spare, "\n");
    bool kept =
        (draft->spare.path ||
         spare_claim(&draft->spare, draft->spare_folder, draft->path)) &&
        disk_write(draft->spare.path, spare.chars, SURVIVES_KILL);
    draft->spare_error = kept ? 0 : errno;
    text_free(&spare);
    free(drift.items);
}

/* Takes the text and the design, which are those of the present step. */
static void show_step(Draft *draft, char *text, Design design)
{
    design_free(draft->design);
    draft->design = design;
    string_replace(&draft->text, text);
    draft->changes_only_holds =
        !text_is_changed(draft) &&
        ties_differ(&draft->ties, draft->path, design.room, draft->ties.saved,
                    draft_layout(draft));
    keep_spare(draft);
}

static void add_step(Draft *draft, char *text, Design design, int layout)
{
    if (draft->amends)
        history_amend(&draft->history, text);
    else
        history_add(&draft->history, text);
    draft->layouts.count = draft->history.present;
    LIST_PUSH(draft->layouts, layout);
    show_step(draft, text, design);
}

static bool commit(Draft *draft, Design design, int layout)
{
    char *text = revise(draft, design);
    bool changed = strcmp(text, draft->text) != 0 ||
                   ties_differ(&draft->ties, draft->path, design.room,
                               draft_layout(draft), layout);

    if (changed) {
        add_step(draft, text, design, layout);
    } else {
        free(text);
        design_free(design);
    }
    return changed;
}

bool draft_commit(Draft *draft, Design design)
{
    return commit(draft, design, draft_layout(draft));
}

bool draft_rearrange(Draft *draft, Mapping mapping, Square size)
{
    Design old = draft->design;
    int layout = draft_layout(draft);

    /* Only a room has holds that name its squares. */
    if (old.room)
        layout = layouts_add(&draft->ties.layouts, layout,
                             (Rearrangement){mapping, design_size(old), size});
    return commit(draft,
                  design_rearrange(old, mapping.rect, mapping.placing, size),
                  layout);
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
    show_step(draft, revise(draft, design), design);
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
    ties_prepare(&draft->ties, draft->path, draft->design.room,
                 draft_layout(draft));
    if (!disk_write(draft->path, draft->text, SURVIVES_POWER_CUT))
        return SAVE_FAILED;
    if (!ties_write(&draft->ties)) {
        int cause = errno;
        /* The room must not go on without its hold. */
        if (draft->saved)
            disk_write(draft->path, draft->saved, SURVIVES_POWER_CUT);
        errno = cause;
        return SAVE_HOLD_FAILED;
    }
    draft->ties.saved = draft_layout(draft);
    draft->changes_only_holds = false;
    string_replace(&draft->broken_moves,
                   broken_moves_since(draft->saved, draft->design.room));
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
    /* The holds stay with the old file. */
    ties_forget_holds(&draft->ties);
    draft->ties.saved = draft_layout(draft);
    return draft_save(draft, true);
}

/* Cuts the last line off the text of a spare copy, and takes the origin from
 * it. Returns the layout that it gives. */
static int take_origin(Draft *draft, char *text)
{
    char *last = NULL, *rest = NULL;
    int layout = draft->ties.saved;

    for (char *at = strstr(text + 1, origin_mark); at;
         at = strstr(at + 1, origin_mark))
        last = at;
    draft->origin = 0;
    if (!last)
        return layout;
    last[-1] = '\0';
    draft->origin = strtoull(last + strlen(origin_mark), &rest, 16);

    Drift drift = draft->design.room ? drift_read(rest) : (Drift){0};
    LIST_EACH (const Rearrangement, change, drift)
        layout = layouts_add(&draft->ties.layouts, layout, *change);
    free(drift.items);
    return layout;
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
    int layout = draft->ties.saved;
    if (is_saved) {
        note_saved(draft, text);
        ties_forget_holds(&draft->ties);
    } else {
        layout = take_origin(draft, text);
    }
    string_replace(&draft->base, xstrdup(text));
    add_step(draft, text, design, layout);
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

/* The text of hold.ini is the truth. After each change it is read again, just
 * as it would be for play, but with the rooms that have been read already. */
#include "edit/hold_draft.h"

#include <errno.h>
#include <string.h>

#include "base/disk.h"
#include "files/hold/hold_file.h"
#include "files/hold/level_reader.h"
#include "level/level_check.h"
#include "search/lost_rooms.h"

/* So many are checked in less time than a screen takes to draw. */
enum { FEW_ROOMS = 16 };

/* NULL unless it is text. No file is an empty one. */
static char *read_text(const char *path, Diagnostics *faults)
{
    Text bytes = {0};
    Document *document =
        !disk_exists(path) ||
                disk_read(path, DOCUMENT_MOST_BYTES, &bytes, faults)
            ? document_parse(text_string(&bytes), bytes.length, faults)
            : NULL;
    char *text = document ? xstrdup(text_string(&bytes)) : NULL;

    document_free(document);
    text_free(&bytes);
    return text;
}

static void forget_hold(HoldDraft *draft)
{
    job_end(&draft->check);
    diagnostics_free(&draft->found);
    if (draft->hold)
        shelf_take_back(draft->hold->levels);
    hold_free(draft->hold);
    draft->hold = NULL;
    document_free(draft->document);
    draft->document = NULL;
    diagnostics_free(&draft->faults);
}

static bool has_few_rooms(const Hold *hold)
{
    return hold && hold->rooms.count <= FEW_ROOMS &&
           (!hold->levels || hold->levels->rooms.count <= FEW_ROOMS);
}

static void interpret(HoldDraft *draft, bool rereads_rooms)
{
    if (has_few_rooms(draft->hold))
        rereads_rooms = true;
    forget_hold(draft);
    if (rereads_rooms)
        shelf_refresh(draft->shelf);
    draft->document = document_parse(
        draft->history.text, strlen(draft->history.text), &draft->faults);
    draft->hold = hold_read_shelved(draft->document, draft->folder,
                                    draft->shelf, &draft->faults);
    levels_blame_rooms(draft->hold->levels, &draft->faults);
    draft->is_sound = levels_are_sound(draft->hold->levels, &draft->faults);
    draft->is_checked = false;
    if (draft->is_sound && has_few_rooms(draft->hold))
        levels_check(draft->hold->levels, &draft->faults);
    diagnostics_sort(&draft->faults);
}

static void check(void *context, const atomic_bool *cancel)
{
    HoldDraft *draft = context;

    if (draft->is_sound && !has_few_rooms(draft->hold))
        levels_check_until(draft->hold->levels, cancel, &draft->found);
    if (draft->is_sound)
        levels_warn_of_lost_rooms(draft->hold->levels, PROVE_BY_SEARCH, cancel,
                                  &draft->found);
    draft->found_stale = !*cancel && shelf_is_stale(draft->shelf);
}

bool hold_draft_poll(HoldDraft *draft, int wake_fd)
{
    if (!draft->is_checked && !draft->check)
        draft->check = job_start(check, draft, wake_fd);
    if (!job_is_done(draft->check))
        return false;
    job_end(&draft->check);
    if (draft->found_stale) {
        interpret(draft, true);
        return true;
    }
    LIST_EACH (const Diagnostic, fault, draft->found)
        diagnostics_add(&draft->faults, fault->severity, fault->position,
                        fault->square, "%s", fault->message);
    diagnostics_sort(&draft->faults);
    draft->is_checked = true;
    return true;
}

Hold *hold_draft_copy(const HoldDraft *draft)
{
    Diagnostics faults = {0};
    Hold *hold = hold_read(draft->document, draft->folder, &faults);

    if (!levels_are_sound(hold->levels, &faults)) {
        hold_free(hold);
        hold = NULL;
    }
    diagnostics_free(&faults);
    return hold;
}

HoldDraft *hold_draft_open(const char *folder, Diagnostics *faults)
{
    char *path = path_join(folder, "hold.ini"), *text = read_text(path, faults);

    if (!text) {
        free(path);
        return NULL;
    }
    HoldDraft *draft = xmalloc(sizeof *draft);
    *draft = (HoldDraft){.folder = xstrdup(folder),
                         .path = path,
                         .history.text = text,
                         .shelf = shelf_new()};
    interpret(draft, false);
    return draft;
}

void hold_draft_free(HoldDraft *draft)
{
    forget_hold(draft);
    shelf_free(draft->shelf);
    history_free(&draft->history);
    free(draft->folder);
    free(draft->path);
    free(draft);
}

/* NULL unless the file has become another text. */
static char *changed_text(const HoldDraft *draft)
{
    Diagnostics faults = {0};
    char *text = read_text(draft->path, &faults);

    diagnostics_free(&faults);
    if (string_equal(text, draft->history.text))
        string_replace(&text, NULL);
    return text;
}

bool hold_draft_reload(HoldDraft *draft)
{
    char *text = changed_text(draft);
    bool changed = text;

    if (changed)
        history_add(&draft->history, text);
    free(text);
    interpret(draft, true);
    return changed;
}

void hold_draft_forget_past(HoldDraft *draft)
{
    History present = {.text = xstrdup(draft->history.text)};

    history_free(&draft->history);
    draft->history = present;
}

bool hold_draft_is_stale(const HoldDraft *draft)
{
    Diagnostics faults = {0};
    char *text = read_text(draft->path, &faults);
    bool stale = !text || strcmp(text, draft->history.text) != 0;

    diagnostics_free(&faults);
    free(text);
    return stale;
}

static char *refuse_if_stale(HoldDraft *draft)
{
    if (!hold_draft_is_stale(draft))
        return NULL;
    hold_draft_reload(draft);
    return xstrdup("hold.ini had changed on the disk, so nothing was done. "
                   "Try again.");
}

static char *store(const HoldDraft *draft, const char *text)
{
    return disk_make_folders(draft->folder) &&
                   disk_write(draft->path, text, SURVIVES_POWER_CUT)
               ? NULL
               : xformat("hold.ini cannot be written: %s.", strerror(errno));
}

char *hold_draft_commit(HoldDraft *draft, char *text)
{
    char *refusal = refuse_if_stale(draft);
    bool changes = !refusal && strcmp(text, draft->history.text) != 0;

    if (changes)
        refusal = store(draft, text);
    if (changes && !refusal)
        history_add(&draft->history, text);
    if (!refusal)
        interpret(draft, false);
    free(text);
    return refusal;
}

char *hold_draft_travel(HoldDraft *draft, bool back)
{
    char *refusal = refuse_if_stale(draft);

    if (refusal)
        return refusal;
    if (!history_travel(&draft->history, back))
        return xformat("There is nothing to %s.", back ? "undo" : "redo");
    refusal = store(draft, draft->history.text);
    if (refusal)
        history_travel(&draft->history, !back);
    interpret(draft, false);
    return refusal;
}

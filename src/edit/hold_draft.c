/* The text of hold.ini is the truth. After each change it is read again, with
 * its rooms, just as it would be for play. */
#include "edit/hold_draft.h"

#include <errno.h>
#include <string.h>

#include "base/disk.h"
#include "files/hold/hold_file.h"
#include "files/hold/level_reader.h"
#include "files/room/room_writer.h"
#include "level/level_check.h"

enum { USUAL_WIDTH = 17, USUAL_HEIGHT = 11, FOLDERS_SEARCHED = 3 };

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

static void interpret(HoldDraft *draft)
{
    hold_free(draft->hold);
    document_free(draft->document);
    diagnostics_free(&draft->faults);
    draft->document = document_parse(
        draft->history.text, strlen(draft->history.text), &draft->faults);
    draft->hold = hold_read(draft->document, draft->folder, &draft->faults);
    levels_blame_rooms(draft->hold->levels, &draft->faults);
    draft->is_sound = levels_are_sound(draft->hold->levels, &draft->faults);
    if (draft->is_sound)
        levels_check(draft->hold->levels, &draft->faults);
    diagnostics_sort(&draft->faults);
}

HoldDraft *hold_draft_open(const char *folder, Diagnostics *faults)
{
    char *path = path_join(folder, "hold.ini"), *text = read_text(path, faults);

    if (!text) {
        free(path);
        return NULL;
    }
    HoldDraft *draft = xmalloc(sizeof *draft);
    *draft = (HoldDraft){
        .folder = xstrdup(folder), .path = path, .history.text = text};
    interpret(draft);
    return draft;
}

void hold_draft_free(HoldDraft *draft)
{
    hold_free(draft->hold);
    document_free(draft->document);
    diagnostics_free(&draft->faults);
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
    interpret(draft);
    return changed;
}

static char *refuse_if_stale(HoldDraft *draft)
{
    Diagnostics faults = {0};
    char *text = read_text(draft->path, &faults);
    bool stale = !text || strcmp(text, draft->history.text) != 0;

    diagnostics_free(&faults);
    free(text);
    if (stale)
        hold_draft_reload(draft);
    return stale ? xstrdup("hold.ini had changed on the disk, so nothing was "
                           "done. Try again.")
                 : NULL;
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
        interpret(draft);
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
    interpret(draft);
    return refusal;
}

static int find_file(const Levels *levels, const char *real_path)
{
    int found = NO_ROOM;

    for (int i = 0; levels && i < levels->rooms.count && found == NO_ROOM;
         i++) {
        char *real = levels->rooms.items[i].path
                         ? path_absolute(levels->rooms.items[i].path)
                         : NULL;
        if (string_equal(real, real_path))
            found = i;
        free(real);
    }
    return found;
}

Hold *hold_draft_find_room(const char *path, int *room, bool *is_sound)
{
    char *real_path = path_absolute(path), *folder = xstrdup(real_path);
    Hold *hold = NULL;

    for (int i = 0; i < FOLDERS_SEARCHED && !hold; i++) {
        Diagnostics faults = {0};
        string_replace(&folder, path_folder(folder));
        HoldDraft *draft = hold_draft_open(folder, &faults);
        *room = draft ? find_file(draft->hold->levels, real_path) : NO_ROOM;
        if (*room != NO_ROOM) {
            hold = hold_share(draft->hold);
            *is_sound = draft->is_sound;
        }
        if (draft)
            hold_draft_free(draft);
        diagnostics_free(&faults);
    }
    free(real_path);
    free(folder);
    return hold;
}

static const Room *room_beside(const Levels *levels, int level, Square place,
                               Direction edge)
{
    int index = levels && level < levels->levels.count
                    ? level_room_at(levels, level, square_step(place, edge))
                    : NO_ROOM;

    return index == NO_ROOM ? NULL : levels->rooms.items[index].room;
}

/* Any neighbour's size will do, except along the side that another shares. */
static Square fitting_size(const Levels *levels, int level, Square place)
{
    Square size = {USUAL_WIDTH, USUAL_HEIGHT};

    for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2) {
        const Room *beyond = room_beside(levels, level, place, edge);
        if (beyond)
            size = (Square){beyond->width, beyond->height};
    }
    for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2) {
        const Room *beyond = room_beside(levels, level, place, edge);
        if (beyond && (edge == DIR_N || edge == DIR_S))
            size.x = beyond->width;
        else if (beyond)
            size.y = beyond->height;
    }
    return size;
}

static Room *fitting_room(const Levels *levels, int level, Square place)
{
    Square size = fitting_size(levels, level, place);
    Room *room = level_blank(size.x, size.y);
    EACH_SQUARE (at, size.x, size.y)
        if (room_on_edge(room, at) && !square_equal(at, room->start))
            room_tile(room, at)->terrain = EL_WALL;
    for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2) {
        const Room *beyond = room_beside(levels, level, place, edge);
        for (int i = 0; beyond && i < int_min(room_edge_length(room, edge),
                                              room_edge_length(beyond, edge));
             i++) {
            const ElementInfo *facing =
                &elements[room_tile(beyond,
                                    room_edge_square(
                                        beyond, direction_opposite(edge), i))
                              ->terrain];
            if (facing->class == CLASS_GROUND || facing->door)
                room_tile(room, room_edge_square(room, edge, i))->terrain =
                    EL_FLOOR;
        }
    }
    return room;
}

char *hold_draft_create_room(const HoldDraft *draft, int level, Square place,
                             const char *name)
{
    const Levels *levels = draft->hold->levels;
    const char *inner = levels && level < levels->levels.count
                            ? levels->levels.items[level].folder
                            : NULL;
    char *path =
             xformat("%s/%s/%s.ini", draft->folder, inner ? inner : ".", name),
         *folder = path_folder(path);
    Room *room = fitting_room(levels, level, place);
    char *text = room_write(room);
    char *refusal =
        disk_exists(path) ||
                (disk_make_folders(folder) && disk_create(path, text))
            ? NULL
            : xformat("%s.ini cannot be written: %s.", name, strerror(errno));

    free(text);
    free(folder);
    free(path);
    room_free(room);
    return refusal;
}

#include "files/saves.h"

#include "base/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

typedef enum { SAVED_RECORDS, SAVED_ROOM, SAVED_DELVE } SaveKind;

static const char *const names[] = {"records.ini", "bookmark.ini", "delve.ini"};

/* NULL if there is nowhere to write. */
static char *path_of(const Saves *saves, SaveKind kind)
{
    return saves->folder ? path_join(saves->folder, names[kind]) : NULL;
}

static void cannot_write(Saves *saves, const char *cause)
{
    if (!saves->warned)
        string_replace(&saves->trouble,
                       xformat("Progress cannot be saved: %s.", cause));
    saves->warned = true;
}

/* If it cannot be moved, nothing more is written, so that it stays as it is. */
static void set_aside(Saves *saves, const char *path, const char *reason)
{
    char *aside = NULL;

    for (int number = 1; !aside || disk_exists(aside); number++)
        string_replace(&aside, xformat("%s.unread-%d", path, number));
    if (rename(path, aside)) {
        cannot_write(saves, "a save that cannot be read is in the way");
        string_replace(&saves->folder, NULL);
    } else {
        string_replace(&saves->trouble,
                       xformat("A save was set aside as %s: %s.",
                               path_base(aside), reason));
    }
    free(aside);
}

/* Reads into a zeroed struct of that kind, and leaves it zeroed on failure. */
static bool load(Saves *saves, SaveKind kind, void *save)
{
    char *path = path_of(saves, kind);
    Diagnostics faults = {0};
    Document *document =
        path && disk_exists(path) ? document_load(path, &faults) : NULL;

    if (document && kind == SAVED_RECORDS &&
        !achievements_read(document, save, &faults))
        achievements_clear(save);
    if (document && kind == SAVED_ROOM &&
        !room_save_read(document, save, &faults))
        room_save_clear(save);
    if (document && kind == SAVED_DELVE &&
        !delve_save_read(document, save, &faults))
        delve_save_clear(save);
    bool sound = document && !faults.count;
    if (faults.count)
        set_aside(saves, path,
                  faults.items[0].position.line ? "it is damaged"
                                                : faults.items[0].message);
    document_free(document);
    diagnostics_free(&faults);
    free(path);
    return sound;
}

/* Takes the text. */
static void store(Saves *saves, SaveKind kind, char *text,
                  Durability durability)
{
    char *path = path_of(saves, kind);

    if (!path)
        cannot_write(saves, "there is no home folder");
    else if (!disk_make_folders(saves->folder) ||
             !disk_write(path, text, durability))
        cannot_write(saves, strerror(errno));
    free(path);
    free(text);
}

Saves *saves_open(const char *folder)
{
    Saves *saves = xcalloc(1, sizeof *saves);
    RoomSave room;
    DelveSave run;

    saves->folder = xstrdup(folder);
    load(saves, SAVED_RECORDS, &saves->records);
    /* Read now, so that one which is not ours to overwrite is out of the way.
     */
    saves_load_room(saves, &room);
    saves_load_delve(saves, &run);
    room_save_clear(&room);
    delve_save_clear(&run);
    return saves;
}

void saves_close(Saves *saves)
{
    achievements_clear(&saves->records);
    free(saves->folder);
    free(saves->trouble);
    free(saves);
}

int saves_best(const Saves *saves, const char *room)
{
    LIST_EACH (const RoomRecord, record, saves->records.rooms)
        if (!strcmp(record->room, room))
            return record->best;
    return -1;
}

/* Locks the folder and brings the records up to date. Returns the lock. */
static int begin_update(Saves *saves)
{
    int lock = saves->folder && disk_make_folders(saves->folder)
                   ? open(saves->folder, O_RDONLY | O_CLOEXEC)
                   : -1;
    Achievements stored = {0};

    if (lock >= 0)
        flock(lock, LOCK_EX);
    if (load(saves, SAVED_RECORDS, &stored)) {
        LIST_EACH (const RoomRecord, record, saves->records.rooms)
            achievements_add_room(&stored, record->room, record->best);
        achievements_clear(&saves->records);
        saves->records = stored;
    }
    return lock;
}

static void end_update(Saves *saves, int lock)
{
    store(saves, SAVED_RECORDS, achievements_text(&saves->records),
          SURVIVES_POWER_CUT);
    if (lock >= 0)
        close(lock);
}

void saves_record_room(Saves *saves, const char *room, int moves)
{
    int lock = begin_update(saves);

    achievements_add_room(&saves->records, room, moves);
    end_update(saves, lock);
}

void saves_record_delve(Saves *saves, DelveScore score)
{
    int lock = begin_update(saves);

    achievements_add_score(&saves->records, score);
    end_update(saves, lock);
}

bool saves_load_room(Saves *saves, RoomSave *save)
{
    *save = (RoomSave){0};
    return load(saves, SAVED_ROOM, save);
}

bool saves_load_delve(Saves *saves, DelveSave *save)
{
    *save = (DelveSave){0};
    return load(saves, SAVED_DELVE, save);
}

void saves_store_room(Saves *saves, const RoomSave *save)
{
    store(saves, SAVED_ROOM, room_save_text(save), SURVIVES_KILL);
}

void saves_store_delve(Saves *saves, const DelveSave *save)
{
    char *path = path_of(saves, SAVED_DELVE);

    if (save)
        store(saves, SAVED_DELVE, delve_save_text(save), SURVIVES_KILL);
    else if (path)
        unlink(path);
    free(path);
}

static double saved_at(const Saves *saves, SaveKind kind)
{
    char *path = path_of(saves, kind);
    struct timespec changed = disk_stamp(path ? path : "").changed;

    free(path);
    return (double)changed.tv_sec + (double)changed.tv_nsec / 1e9;
}

bool saves_delve_is_newer(const Saves *saves)
{
    return saved_at(saves, SAVED_DELVE) > saved_at(saves, SAVED_ROOM);
}

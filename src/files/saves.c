#include "files/saves.h"

#include "base/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

static const char records_name[] = "records.ini";
static const char *const bookmark_names[] = {"bookmark.ini", "delve.ini"};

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

/* Reads into whichever of the two is not NULL. */
static bool load(Saves *saves, const char *name, Achievements *records,
                 Bookmark *bookmark)
{
    char *path = saves->folder ? path_join(saves->folder, name) : NULL;
    Diagnostics diagnostics = {0};
    Document *document =
        path && disk_exists(path) ? document_load(path, &diagnostics) : NULL;
    bool sound = document &&
                 (records ? achievements_read(document, records, &diagnostics)
                          : bookmark_read(document, bookmark, &diagnostics));

    if (diagnostics.count)
        set_aside(saves, path,
                  diagnostics.items[0].position.line
                      ? "it is damaged"
                      : diagnostics.items[0].message);
    if (!sound && records)
        achievements_clear(records);
    else if (!sound)
        bookmark_clear(bookmark);
    document_free(document);
    diagnostics_free(&diagnostics);
    free(path);
    return sound;
}

/* Takes the text. */
static void store(Saves *saves, const char *name, char *text,
                  Durability durability)
{
    char *path = saves->folder ? path_join(saves->folder, name) : NULL;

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
    Bookmark bookmark = {0};

    saves->folder = xstrdup(folder);
    load(saves, records_name, &saves->records, NULL);
    /* Read now, so that one which is not ours to overwrite is out of the
     * way. */
    for (int kind = 0; kind < COUNT_OF(bookmark_names); kind++) {
        load(saves, bookmark_names[kind], NULL, &bookmark);
        bookmark_clear(&bookmark);
    }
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
    if (load(saves, records_name, &stored, NULL)) {
        LIST_EACH (const RoomRecord, record, saves->records.rooms)
            achievements_add_room(&stored, record->room, record->best);
        achievements_clear(&saves->records);
        saves->records = stored;
    }
    return lock;
}

static void end_update(Saves *saves, int lock)
{
    store(saves, records_name, achievements_text(&saves->records),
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

bool saves_load_bookmark(Saves *saves, BookmarkKind kind, Bookmark *bookmark)
{
    *bookmark = (Bookmark){0};
    return load(saves, bookmark_names[kind], NULL, bookmark);
}

void saves_store_bookmark(Saves *saves, BookmarkKind kind,
                          const Bookmark *bookmark)
{
    if (bookmark) {
        store(saves, bookmark_names[kind], bookmark_text(bookmark),
              SURVIVES_KILL);
    } else if (saves->folder) {
        char *path = path_join(saves->folder, bookmark_names[kind]);
        unlink(path);
        free(path);
    }
}

bool saves_delve_is_newer(const Saves *saves)
{
    double times[COUNT_OF(bookmark_names)] = {0};

    for (int kind = 0; saves->folder && kind < COUNT_OF(bookmark_names);
         kind++) {
        char *path = path_join(saves->folder, bookmark_names[kind]);
        struct timespec changed = disk_stamp(path).changed;
        times[kind] = (double)changed.tv_sec + (double)changed.tv_nsec / 1e9;
        free(path);
    }
    return times[BOOKMARK_DELVE] > times[BOOKMARK_ROOM];
}

#include "saves/saves.h"

#include "base/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

typedef enum {
    SAVED_RECORDS,
    SAVED_ROOM,
    SAVED_VICTORY,
    SAVED_JOURNEY,
    SAVED_DELVE,
    SAVED_RAID
} SaveKind;

typedef struct {
    RaidReader *read;
    void *raid;
} RaidLoading;

static const char *const lock_names[RUN_KINDS] = {"delve.lock", "raid.lock"};

static const char records_name[] = "records.ini", delve_name[] = "delve.ini",
                  raid_name[] = "raid.ini", morgues_name[] = "morgues",
                  places_name[] = "places", journeys_name[] = "journeys",
                  victories_name[] = "victories",
                  old_place_name[] =
                      "bookmark.ini"; /* the one place that release 1.0 kept */

/* NULL if there is nowhere to write. */
static char *path_of(const Saves *saves, const char *name)
{
    return saves->folder ? path_join(saves->folder, name) : NULL;
}

static Excerpt name_by_hash(const char *folder, uint64_t hash)
{
    Excerpt name;

    snprintf(name.chars, sizeof name.chars, "%s/%016llx.ini", folder,
             (unsigned long long)hash);
    return name;
}

static Excerpt name_in(const char *folder, const char *hold)
{
    return name_by_hash(folder, string_hash(0, hold));
}

static bool make_folder_for(const char *path)
{
    char *folder = path_folder(path);
    bool made = disk_make_private_folders(folder);

    free(folder);
    return made;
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
static bool load(Saves *saves, const char *name, SaveKind kind, void *save)
{
    char *path = path_of(saves, name);
    Diagnostics faults = {0};
    Text bytes = {0};
    Document *document =
        path && disk_exists(path) &&
                disk_read(path, DOCUMENT_MOST_BYTES, &bytes, &faults)
            ? save_parse(text_string(&bytes), bytes.length, &faults)
            : NULL;

    if (document && kind == SAVED_RECORDS &&
        !achievements_read(document, save, &faults))
        achievements_clear(save);
    if (document && kind == SAVED_ROOM &&
        !room_save_read(document, save, &faults))
        room_save_clear(save);
    if (document && kind == SAVED_VICTORY &&
        !victory_read(document, save, &faults))
        victory_clear(save);
    if (document && kind == SAVED_JOURNEY &&
        !journey_save_read(document, save, &faults))
        journey_save_clear(save);
    if (document && kind == SAVED_DELVE &&
        !delve_save_read(document, save, &faults))
        delve_save_clear(save);
    if (document && kind == SAVED_RAID)
        ((RaidLoading *)save)
            ->read(document, ((RaidLoading *)save)->raid, &faults);
    bool sound = document && !faults.count;
    if (faults.count)
        set_aside(saves, path,
                  faults.items[0].position.line ? "it is damaged"
                                                : faults.items[0].message);
    document_free(document);
    text_free(&bytes);
    diagnostics_free(&faults);
    free(path);
    return sound;
}

/* Takes the text. */
static bool store(Saves *saves, const char *name, char *text,
                  Durability durability)
{
    char *path = path_of(saves, name);
    bool stored =
        path && make_folder_for(path) && disk_write(path, text, durability);

    if (!stored)
        cannot_write(saves, path ? strerror(errno) : "there is no home folder");
    free(path);
    free(text);
    return stored;
}

/* Moves release 1.0's one place in among the others. */
static void migrate_place(Saves *saves)
{
    RoomSave save = {0};

    if (!load(saves, old_place_name, SAVED_ROOM, &save))
        return;
    char *from = path_of(saves, old_place_name),
         *to = path_of(saves, name_in(places_name, save.hold).chars);
    if (!make_folder_for(to) || rename(from, to))
        cannot_write(saves, strerror(errno));
    free(from);
    free(to);
    room_save_clear(&save);
}

Saves *saves_open(const char *folder)
{
    Saves *saves = xcalloc(1, sizeof *saves);
    DelveSave run;

    saves->folder = xstrdup(folder);
    saves->locks[RUN_DELVE] = saves->locks[RUN_RAID] = -1;
    load(saves, records_name, SAVED_RECORDS, &saves->records);
    migrate_place(saves);
    /* Read now, so that one which is not ours to overwrite is out of the way.
     */
    saves_load_delve(saves, &run);
    delve_save_clear(&run);
    return saves;
}

void saves_close(Saves *saves)
{
    for (RunKind kind = 0; kind < RUN_KINDS; kind++)
        saves_release_run(saves, kind);
    achievements_clear(&saves->records);
    free(saves->folder);
    free(saves->trouble);
    free(saves);
}

int saves_best(const Saves *saves, uint64_t fingerprint)
{
    LIST_EACH (const RoomRecord, record, saves->records.rooms)
        if (record->fingerprint == fingerprint)
            return record->best;
    return -1;
}

int saves_best_by_name(const Saves *saves, const char *room)
{
    LIST_EACH (const RoomRecord, record, saves->records.rooms)
        if (!record->fingerprint && !strcmp(record->room, room))
            return record->best;
    return -1;
}

/* Locks the folder and brings the records up to date. Returns the lock. */
static int begin_update(Saves *saves)
{
    int lock = saves->folder && disk_make_private_folders(saves->folder)
                   ? open(saves->folder, O_RDONLY | O_CLOEXEC)
                   : -1;
    Achievements stored = {0};

    if (lock >= 0)
        flock(lock, LOCK_EX);
    if (load(saves, records_name, SAVED_RECORDS, &stored)) {
        LIST_EACH (const RoomRecord, record, saves->records.rooms)
            achievements_add_room(&stored, *record);
        achievements_clear(&saves->records);
        saves->records = stored;
    }
    return lock;
}

static bool store_records(Saves *saves)
{
    return store(saves, records_name, achievements_text(&saves->records),
                 SURVIVES_POWER_CUT);
}

void saves_record_rooms(Saves *saves, const RoomRecord *records, int count)
{
    int lock = begin_update(saves);

    for (int i = 0; i < count; i++)
        achievements_add_room(&saves->records, records[i]);
    store_records(saves);
    if (lock >= 0)
        close(lock);
}

bool saves_load_victory(Saves *saves, uint64_t fingerprint, Victory *victory)
{
    *victory = (Victory){0};
    return load(saves, name_by_hash(victories_name, fingerprint).chars,
                SAVED_VICTORY, victory);
}

void saves_store_victory(Saves *saves, uint64_t fingerprint,
                         const Victory *victory)
{
    store(saves, name_by_hash(victories_name, fingerprint).chars,
          victory_text(victory), SURVIVES_KILL);
}

bool saves_end_delve(Saves *saves, DelveScore score)
{
    int lock = begin_update(saves);
    char *path = path_of(saves, delve_name);

    achievements_add_score(&saves->records, score);
    bool ended = store_records(saves) || !path || !disk_exists(path);
    if (ended && path) {
        unlink(path);
    } else if (!ended) {
        achievements_clear(&saves->records);
        load(saves, records_name, SAVED_RECORDS, &saves->records);
    }
    if (lock >= 0)
        close(lock);
    free(path);
    return ended;
}

bool saves_load_room(Saves *saves, const char *hold, RoomSave *save)
{
    *save = (RoomSave){0};
    /* The old place is still there if the folder cannot be written. */
    if (load(saves, old_place_name, SAVED_ROOM, save) &&
        string_equal(save->hold, hold))
        return true;
    room_save_clear(save);
    return load(saves, name_in(places_name, hold).chars, SAVED_ROOM, save);
}

bool saves_load_delve(Saves *saves, DelveSave *save)
{
    *save = (DelveSave){0};
    return load(saves, delve_name, SAVED_DELVE, save);
}

static double saved_at(const char *path)
{
    struct timespec changed = disk_stamp(path).changed;

    return (double)changed.tv_sec + (double)changed.tv_nsec / 1e9;
}

static int latest_first(const void *a, const void *b)
{
    double lead = saved_at(*(char *const *)a) - saved_at(*(char *const *)b);

    return (lead < 0) - (lead > 0);
}

bool saves_load_journey(Saves *saves, const char *hold, JourneySave *save)
{
    *save = (JourneySave){0};
    return load(saves, name_in(journeys_name, hold).chars, SAVED_JOURNEY, save);
}

FileStamp saves_journey_stamp(const Saves *saves, const char *hold)
{
    char *path = path_of(saves, name_in(journeys_name, hold).chars);
    FileStamp stamp = path ? disk_stamp(path) : (FileStamp){0};

    free(path);
    return stamp;
}

bool saves_room_is_later(const Saves *saves, const char *hold)
{
    char *room = path_of(saves, name_in(places_name, hold).chars),
         *journey = path_of(saves, name_in(journeys_name, hold).chars);
    bool later = room && saved_at(room) > saved_at(journey);

    free(room);
    free(journey);
    return later;
}

/* Returns whether it is a save of a hold that is still there. */
static bool load_either(Saves *saves, const char *path, bool is_journey,
                        RoomSave *room, JourneySave *journey)
{
    char *whole = path_absolute(path);
    bool loaded = is_journey ? load(saves, whole, SAVED_JOURNEY, journey)
                             : load(saves, whole, SAVED_ROOM, room);
    const char *hold = is_journey ? journey->hold : room->hold;

    free(whole);
    if (loaded && (!hold || disk_exists(hold)))
        return true;
    room_save_clear(room);
    journey_save_clear(journey);
    return false;
}

bool saves_load_latest(Saves *saves, RoomSave *room, JourneySave *journey)
{
    char *places = path_of(saves, places_name),
         *journeys = path_of(saves, journeys_name),
         *run = path_of(saves, delve_name);
    Strings paths = {0};
    bool found = false;

    *room = (RoomSave){0};
    *journey = (JourneySave){0};
    if (places) {
        disk_list_ini(places, &paths);
        disk_list_ini(journeys, &paths);
        LIST_PUSH(paths, path_of(saves, old_place_name));
    }
    LIST_SORT(paths, latest_first);
    for (int i = 0;
         i < paths.count && !found && saved_at(paths.items[i]) >= saved_at(run);
         i++)
        found =
            load_either(saves, paths.items[i],
                        !strncmp(paths.items[i], journeys, strlen(journeys)),
                        room, journey);
    strings_free(&paths);
    free(places);
    free(journeys);
    free(run);
    return found;
}

void saves_store_journey(Saves *saves, const JourneySave *save)
{
    store(saves, name_in(journeys_name, save->hold).chars,
          journey_save_text(save), SURVIVES_KILL);
}

void saves_store_room(Saves *saves, const RoomSave *save)
{
    store(saves, name_in(places_name, save->hold).chars, room_save_text(save),
          SURVIVES_KILL);
}

void saves_store_delve(Saves *saves, const DelveSave *save)
{
    store(saves, delve_name, delve_save_text(save), SURVIVES_KILL);
}

bool saves_claim_run(Saves *saves, RunKind kind)
{
    char *path = path_of(saves, lock_names[kind]);
    bool lockable = path && saves->locks[kind] < 0 && make_folder_for(path);

    if (lockable)
        saves->locks[kind] = disk_lock(path);
    /* Where no lock can be made, no run can be overwritten either. */
    bool claimed = !lockable || saves->locks[kind] >= 0 || errno != EWOULDBLOCK;
    free(path);
    return claimed;
}

void saves_release_run(Saves *saves, RunKind kind)
{
    char *path = path_of(saves, lock_names[kind]);

    disk_unlock(path ? path : "", saves->locks[kind]);
    saves->locks[kind] = -1;
    free(path);
}

bool saves_load_raid(Saves *saves, RaidReader *read, void *raid)
{
    return load(saves, raid_name, SAVED_RAID, &(RaidLoading){read, raid});
}

void saves_store_raid(Saves *saves, char *text)
{
    store(saves, raid_name, text, SURVIVES_KILL);
}

char *saves_end_raid(Saves *saves, const char *name, char *morgue)
{
    char *inner = NULL, *path = NULL, *save = path_of(saves, raid_name);

    for (int number = 1; number == 1 || (path && disk_exists(path)); number++) {
        string_replace(&inner,
                       xformat("%s/%s-%d.ini", morgues_name, name, number));
        string_replace(&path, path_of(saves, inner));
    }
    if (store(saves, inner, morgue, SURVIVES_POWER_CUT))
        unlink(save);
    else
        string_replace(&path, NULL);
    free(inner);
    free(save);
    return path;
}

void saves_list_morgues(const Saves *saves, Strings *paths)
{
    char *folder = path_of(saves, morgues_name);

    if (folder)
        disk_list_ini(folder, paths);
    free(folder);
}

bool saves_raid_is_latest(const Saves *saves)
{
    char *raid = path_of(saves, raid_name),
         *morgues = path_of(saves, morgues_name);
    Strings paths = {0};
    bool is_latest =
        raid && disk_exists(raid) && disk_list_ini(saves->folder, &paths);

    for (int i = 0; i < paths.count && is_latest; i++)
        is_latest = saved_at(paths.items[i]) <= saved_at(raid) ||
                    !strncmp(paths.items[i], morgues, strlen(morgues));
    strings_free(&paths);
    free(morgues);
    free(raid);
    return is_latest;
}

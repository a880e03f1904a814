/* Every write joins a list of unwritten files, and leaves it on reaching the
 * disk. A file's time of change is set by the store, more finely than the disk
 * would, so that it orders the saves and tells when another copy has written.
 */
#include "saves/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NANOSECONDS = 1000000000 };

typedef struct {
    char *name; /* from the store's folder */
    char *text;
    const SaveType *type;
    SaveTime time;
    SaveTime replaces; /* the time of the file that it was meant to */
} Unwritten;

typedef struct {
    const SaveType *type;
    int lock;
} Claim;

struct Saves {
    char *folder;
    LIST(Unwritten) unwritten;
    char *trouble;
    Text news;
    Strings in_the_way; /* names of files that can be neither read nor moved */
    LIST(Claim) claims;
    int update_lock;
    SaveTime last_time;
};

static char *name_of(const SaveType *type, const char *key)
{
    return key ? xformat("%s/%s.ini", type->name, key)
               : xformat("%s.ini", type->name);
}

static char *path_of(const Saves *saves, const char *name)
{
    return saves->folder ? path_join(saves->folder, name) : NULL;
}

char *saves_path(const Saves *saves, const SaveType *type, const char *key)
{
    char *name = name_of(type, key);

    string_replace(&name, path_of(saves, name));
    return name;
}

static SaveTime nanoseconds(struct timespec time)
{
    return (SaveTime)time.tv_sec * NANOSECONDS + time.tv_nsec;
}

/* Later than any that it has given before. */
static SaveTime next_time(Saves *saves)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    saves->last_time++;
    if (nanoseconds(now) > saves->last_time)
        saves->last_time = nanoseconds(now);
    return saves->last_time;
}

static SaveTime time_on_disk(const Saves *saves, const char *name)
{
    char *path = path_of(saves, name);
    FileStamp stamp = path ? disk_stamp(path) : (FileStamp){0};

    free(path);
    /* Some archives give their files a time of 0. */
    if (stamp.exists && nanoseconds(stamp.changed) <= 0)
        return 1;
    return nanoseconds(stamp.changed);
}

static Unwritten *find_unwritten(const Saves *saves, const char *name)
{
    LIST_EACH (Unwritten, file, saves->unwritten)
        if (!strcmp(file->name, name))
            return file;
    return NULL;
}

static void drop_unwritten(Saves *saves, Unwritten *file)
{
    string_replace(&file->name, NULL);
    string_replace(&file->text, NULL);
    LIST_REMOVE(saves->unwritten, file - saves->unwritten.items);
}

Saves *saves_open(const char *folder)
{
    Saves *saves = xmalloc(sizeof *saves);
    Strings names = {0};

    *saves = (Saves){.folder = xstrdup(folder), .update_lock = -1};
    if (!folder)
        return saves;
    disk_sweep(folder);
    disk_list(folder, &names);
    for (int i = 0; i < names.count; i++) {
        char *inner = path_join(folder, names.items[i]);
        disk_sweep(inner);
        free(inner);
    }
    strings_free(&names);
    return saves;
}

void saves_close(Saves *saves)
{
    while (saves->claims.count)
        saves_release(saves, saves->claims.items[0].type);
    while (saves->unwritten.count)
        drop_unwritten(saves, saves->unwritten.items);
    free(saves->claims.items);
    free(saves->unwritten.items);
    strings_free(&saves->in_the_way);
    text_free(&saves->news);
    free(saves->trouble);
    free(saves->folder);
    free(saves);
}

/* Returns whether the file is out of the way. */
static bool set_aside(Saves *saves, const char *path, const char *reason)
{
    char *aside = NULL;

    for (int number = 1; !aside || disk_exists(aside); number++)
        string_replace(&aside, xformat("%s.unread-%d", path, number));
    bool moved = !rename(path, aside);
    if (moved && strstr(text_string(&saves->news), reason)) {
        text_printf(&saves->news, " So was %s.", path_base(aside));
    } else if (moved) {
        text_separate(&saves->news, " ");
        text_printf(&saves->news, "A save was set aside as %s: %s.",
                    path_base(aside), reason);
    }
    free(aside);
    return moved;
}

static bool is_in_the_way(const Saves *saves, const char *name)
{
    for (int i = 0; i < saves->in_the_way.count; i++)
        if (!strcmp(saves->in_the_way.items[i], name))
            return true;
    return false;
}

static void give_up_reading(Saves *saves, const char *name, const char *reason)
{
    char *path = path_of(saves, name);

    if (!set_aside(saves, path, reason) && !is_in_the_way(saves, name)) {
        LIST_PUSH(saves->in_the_way, xstrdup(name));
        text_separate(&saves->news, " ");
        text_printf(&saves->news, "The save %s was left unread: %s.", name,
                    reason);
    }
    free(path);
}

static bool make_folder_for(const char *path)
{
    char *folder = path_folder(path);
    bool made = disk_make_private_folders(folder);

    free(folder);
    return made;
}

/* Takes in a file that has turned up since the save was made, if it can. */
static bool merge_with_disk(Unwritten *file, const char *path)
{
    const SaveType *type = file->type;
    void *own = xcalloc(1, type->size), *other = xcalloc(1, type->size);
    Diagnostics faults = {0};
    Text bytes = {0};

    disk_read(path, DOCUMENT_MOST_BYTES, &bytes, &faults);
    bool can_merge =
        type->merge && !faults.count &&
        save_parse(type, text_string(&bytes), bytes.length, other, &faults) &&
        save_parse(type, file->text, strlen(file->text), own, &faults);
    if (can_merge) {
        type->merge(own, other);
        string_replace(&file->text, save_text(type, own));
    }
    save_clear(type, own);
    save_clear(type, other);
    free(own);
    free(other);
    text_free(&bytes);
    diagnostics_free(&faults);
    return can_merge;
}

/* Only a save's own next version may replace it. */
static bool clear_the_way(Saves *saves, Unwritten *file, const char *path)
{
    SaveTime found = time_on_disk(saves, file->name);

    if (!found)
        return true;
    if (found != file->replaces)
        return merge_with_disk(file, path) ||
               set_aside(saves, path,
                         "it turned up while this one was unsaved");
    if (is_in_the_way(saves, file->name))
        return set_aside(saves, path, "it cannot be read");
    return true;
}

static void forget_obstacle(Saves *saves, const char *name)
{
    for (int i = saves->in_the_way.count - 1; i >= 0; i--) {
        if (!strcmp(saves->in_the_way.items[i], name)) {
            free(saves->in_the_way.items[i]);
            LIST_REMOVE(saves->in_the_way, i);
        }
    }
}

static bool write_file(Saves *saves, Unwritten *file)
{
    char *path = path_of(saves, file->name);
    struct timespec time = {file->time / NANOSECONDS, file->time % NANOSECONDS};
    bool written = path && make_folder_for(path) &&
                   clear_the_way(saves, file, path) &&
                   disk_write(path, file->text, file->type->durability);

    if (written) {
        utimensat(AT_FDCWD, path, (struct timespec[]){time, time}, 0);
        forget_obstacle(saves, file->name);
    } else {
        string_replace(
            &saves->trouble,
            path ? xformat("%s, in %s", strerror(errno), saves->folder)
                 : xstrdup("there is no home folder"));
    }
    free(path);
    return written;
}

void saves_retry(Saves *saves)
{
    for (int i = 0; i < saves->unwritten.count;) {
        if (write_file(saves, &saves->unwritten.items[i]))
            drop_unwritten(saves, &saves->unwritten.items[i]);
        else
            i++;
    }
}

bool saves_store_as_of(Saves *saves, const SaveType *type, const char *key,
                       const void *save, SaveTime time)
{
    char *name = name_of(type, key);

    if (!find_unwritten(saves, name))
        LIST_PUSH(saves->unwritten,
                  (Unwritten){.name = xstrdup(name),
                              .type = type,
                              .replaces = time_on_disk(saves, name)});
    Unwritten *file = find_unwritten(saves, name);
    string_replace(&file->text, save_text(type, save));
    file->time = time;
    saves_retry(saves);
    bool stored = !find_unwritten(saves, name);
    free(name);
    return stored;
}

bool saves_store(Saves *saves, const SaveType *type, const char *key,
                 const void *save)
{
    return saves_store_as_of(saves, type, key, save, next_time(saves));
}

void saves_withdraw(Saves *saves, const SaveType *type, const char *key)
{
    char *name = name_of(type, key);
    Unwritten *file = find_unwritten(saves, name);

    if (file)
        drop_unwritten(saves, file);
    free(name);
}

void saves_remove(Saves *saves, const SaveType *type, const char *key)
{
    char *path = saves_path(saves, type, key);

    saves_withdraw(saves, type, key);
    if (path)
        unlink(path);
    free(path);
}

bool saves_load(Saves *saves, const SaveType *type, const char *key, void *save)
{
    char *name = name_of(type, key);
    char *path = path_of(saves, name);
    const Unwritten *unwritten = find_unwritten(saves, name);
    Diagnostics faults = {0};
    Text bytes = {0};
    bool is_there = unwritten || (path && disk_exists(path));

    memset(save, 0, type->size);
    if (unwritten)
        text_add(&bytes, unwritten->text);
    else if (is_there)
        disk_read(path, DOCUMENT_MOST_BYTES, &bytes, &faults);
    bool is_sound =
        is_there && !faults.count &&
        save_parse(type, text_string(&bytes), bytes.length, save, &faults);
    if (!unwritten && faults.count)
        give_up_reading(saves, name,
                        faults.items[0].position.line
                            ? "it is damaged"
                            : faults.items[0].message);
    text_free(&bytes);
    diagnostics_free(&faults);
    free(path);
    free(name);
    return is_sound;
}

SaveTime saves_time(const Saves *saves, const SaveType *type, const char *key)
{
    char *name = name_of(type, key);
    const Unwritten *file = find_unwritten(saves, name);
    SaveTime time = file ? file->time : time_on_disk(saves, name);

    free(name);
    return time;
}

bool saves_is_on_disk(const Saves *saves, const SaveType *type, const char *key)
{
    char *name = name_of(type, key);
    bool is_there = time_on_disk(saves, name) != 0;

    free(name);
    return is_there;
}

typedef struct {
    char *key;
    SaveTime time;
} DatedKey;

static int latest_first(const void *first, const void *second)
{
    const DatedKey *a = first, *b = second;

    if (a->time != b->time)
        return a->time > b->time ? -1 : 1;
    return strcmp(b->key, a->key);
}

/* The files of a kind, on the disk or on their way to it. */
static Strings list_files(const Saves *saves, const SaveType *type)
{
    char *folder = path_of(saves, type->name);
    Strings files = {0};

    if (folder)
        disk_list(folder, &files);
    LIST_EACH (const Unwritten, file, saves->unwritten) {
        char *its_folder = path_folder(file->name);
        if (!strcmp(its_folder, type->name) && !time_on_disk(saves, file->name))
            LIST_PUSH(files, xstrdup(path_base(file->name)));
        free(its_folder);
    }
    free(folder);
    return files;
}

Strings saves_keys(const Saves *saves, const SaveType *type, const char *prefix)
{
    Strings files = list_files(saves, type);
    LIST(DatedKey) dated = {0};
    Strings keys = {0};

    for (int i = 0; i < files.count; i++) {
        if (string_has_suffix(files.items[i], ".ini") &&
            !strncmp(files.items[i], prefix, strlen(prefix))) {
            char *key = path_stem(files.items[i]);
            LIST_PUSH(dated, (DatedKey){key, saves_time(saves, type, key)});
        }
    }
    LIST_SORT(dated, latest_first);
    LIST_EACH (const DatedKey, entry, dated)
        LIST_PUSH(keys, entry->key);
    free(dated.items);
    strings_free(&files);
    return keys;
}

char *saves_new_key(Saves *saves, const char *prefix)
{
    return xformat("%s-%llx", prefix, (unsigned long long)next_time(saves));
}

const char *saves_trouble(const Saves *saves)
{
    return saves->unwritten.count ? saves->trouble : NULL;
}

bool saves_have_home(const Saves *saves)
{
    return saves->folder != NULL;
}

char *saves_take_news(Saves *saves)
{
    return saves->news.length ? text_take(&saves->news) : NULL;
}

static char *lock_path(const Saves *saves, const SaveType *type)
{
    return xformat("%s/%s.lock", saves->folder, type->name);
}

bool saves_claim(Saves *saves, const SaveType *type)
{
    LIST_EACH (const Claim, claim, saves->claims)
        if (claim->type == type)
            return true;
    /* Where no lock can be made, no run can be overwritten either. */
    if (!saves->folder || !disk_make_private_folders(saves->folder))
        return true;
    char *path = lock_path(saves, type);
    int lock = disk_lock(path);
    bool is_taken = lock < 0 && errno == EWOULDBLOCK;

    if (lock >= 0)
        LIST_PUSH(saves->claims, (Claim){type, lock});
    free(path);
    return !is_taken;
}

void saves_release(Saves *saves, const SaveType *type)
{
    for (int i = 0; i < saves->claims.count; i++) {
        if (saves->claims.items[i].type == type) {
            char *path = lock_path(saves, type);
            disk_unlock(path, saves->claims.items[i].lock);
            LIST_REMOVE(saves->claims, i);
            free(path);
            return;
        }
    }
}

void saves_begin_update(Saves *saves)
{
    if (!saves->folder || !disk_make_private_folders(saves->folder))
        return;
    saves->update_lock = open(saves->folder, O_RDONLY | O_CLOEXEC);
    flock(saves->update_lock, LOCK_EX);
}

void saves_end_update(Saves *saves)
{
    if (saves->update_lock >= 0)
        close(saves->update_lock);
    saves->update_lock = -1;
}

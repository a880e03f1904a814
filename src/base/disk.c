/* A file is written as a hidden draft beside it, which is then renamed, so that
 * no reader and no crash sees half of one. */
#include "base/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool disk_read(const char *path, size_t most_bytes, Text *bytes,
               Diagnostics *faults)
{
    FILE *file = fopen(path, "rb");
    char block[16384];

    if (!file) {
        diagnostics_error(faults, WHOLE_FILE, "cannot open the file: %s",
                          strerror(errno));
        return false;
    }
    for (size_t length = 1; length && bytes->length <= most_bytes;) {
        length = fread(block, 1, sizeof block, file);
        text_append(bytes, block, length);
    }
    bool failed = ferror(file);
    if (failed)
        diagnostics_error(faults, WHOLE_FILE, "cannot read the file: %s",
                          strerror(errno));
    else if (bytes->length > most_bytes)
        diagnostics_error(faults, WHOLE_FILE,
                          "the file is larger than the limit of %zu MB",
                          most_bytes >> 20);
    fclose(file);
    return !failed && bytes->length <= most_bytes;
}

static void discard(char *draft)
{
    int cause = errno;

    unlink(draft);
    free(draft);
    errno = cause;
}

static char *draft_name(long process)
{
    return xformat(".clew-%ld.tmp", process);
}

static bool is_abandoned_draft(const char *name)
{
    if (strncmp(name, ".clew-", strlen(".clew-")) != 0)
        return false;
    long process = strtol(name + strlen(".clew-"), NULL, 10);
    char *draft = draft_name(process);
    bool is_draft = process > 0 && !strcmp(name, draft);

    free(draft);
    return is_draft && kill((pid_t)process, 0) && errno == ESRCH;
}

void disk_sweep(const char *folder)
{
    DIR *listing = opendir(folder);

    if (!listing)
        return;
    for (const struct dirent *entry = readdir(listing); entry;
         entry = readdir(listing))
        if (is_abandoned_draft(entry->d_name))
            unlinkat(dirfd(listing), entry->d_name, 0);
    closedir(listing);
}

/* Writes a hidden file beside `path` and returns its name, or NULL. */
static char *write_draft(const char *path, const char *bytes, size_t length,
                         Durability durability)
{
    char *folder = path_folder(path);
    char *draft = draft_name(getpid());

    string_replace(&draft, path_join(folder, draft));
    /* Such a write waits for the disk anyway, so there is time to tidy. */
    if (durability == SURVIVES_POWER_CUT)
        disk_sweep(folder);
    free(folder);
    unlink(draft);
    FILE *file = fopen(draft, "wbx");
    bool written = file && fwrite(bytes, 1, length, file) == length &&
                   !fflush(file) &&
                   (durability == SURVIVES_KILL || !fsync(fileno(file)));
    if (file && fclose(file))
        written = false;
    if (written)
        return draft;
    discard(draft);
    return NULL;
}

/* Makes a rename last. Not every file system can, and that is no failure. */
static void sync_folder_of(const char *path)
{
    char *name = path_folder(path);
    int folder = open(name, O_RDONLY | O_CLOEXEC);

    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    free(name);
}

static bool write_at(int file, const char *string, off_t from, off_t to)
{
    for (ssize_t written = 0; from < to; from += written)
        if ((written = pwrite(file, string + from, to - from, from)) <= 0)
            return false;
    return true;
}

/* What makes the file longer goes first, so that a full disk harms nothing. */
static bool overwrite(const char *path, const char *bytes, size_t length,
                      off_t old_size)
{
    off_t size = (off_t)length;
    int file = open(path, O_WRONLY | O_CLOEXEC);

    if (file < 0)
        return false;
    bool written = write_at(file, bytes, old_size, size) &&
                   write_at(file, bytes, 0, size < old_size ? size : old_size);
    int cause = errno;
    written =
        !ftruncate(file, written ? size : old_size) && written && !fsync(file);
    close(file);
    errno = cause;
    return written;
}

/* The draft is all that a crash would leave whole, so it is renamed to
 * something that no sweep takes. */
static void protect(char **draft)
{
    char *name = xformat("%s.whole", *draft);

    if (rename(*draft, name))
        free(name);
    else
        string_replace(draft, name);
}

bool disk_write_bytes(const char *path, const char *bytes, size_t length,
                      Durability durability)
{
    char *target = path_absolute(path);
    struct stat old;
    bool existed = !stat(target, &old), written = false;
    char *draft = NULL;

    /* Renaming would get round a file that its owner has made read-only. */
    if (existed && (!S_ISREG(old.st_mode) || !(old.st_mode & 0222)))
        errno = EACCES;
    else if (existed ? !access(target, W_OK) : errno == ENOENT)
        draft = write_draft(target, bytes, length, durability);
    if (draft && existed &&
        (old.st_nlink > 1 || chown(draft, old.st_uid, old.st_gid))) {
        protect(&draft);
        written = overwrite(target, bytes, length, old.st_size);
    } else if (draft) {
        written = (!existed || !chmod(draft, old.st_mode & 07777)) &&
                  !rename(draft, target);
    }
    if (written && durability == SURVIVES_POWER_CUT)
        sync_folder_of(target);
    if (draft)
        discard(draft);
    free(target);
    return written;
}

bool disk_write(const char *path, const char *string, Durability durability)
{
    return disk_write_bytes(path, string, strlen(string), durability);
}

bool disk_create(const char *path, const char *string)
{
    char *draft = write_draft(path, string, strlen(string), SURVIVES_KILL);
    /* An empty file holds the name, since not every disk has hard links. */
    FILE *claim = draft ? fopen(path, "wbx") : NULL;
    bool created = claim && !fclose(claim) && !rename(draft, path);

    if (draft)
        discard(draft);
    return created;
}

static bool make_folders(const char *path, mode_t mode)
{
    char *partial = path_join(path, "");
    bool made = true;

    for (char *slash = strchr(partial + 1, '/'); slash && made;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = !mkdir(partial, mode) || disk_is_folder(partial);
        *slash = '/';
    }
    free(partial);
    return made;
}

bool disk_make_folders(const char *path)
{
    return make_folders(path, 0777);
}

bool disk_make_private_folders(const char *path)
{
    return make_folders(path, 0700);
}

int disk_lock(const char *path)
{
    for (;;) {
        struct stat held, named;
        int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
        if (lock < 0)
            return -1;
        bool taken = !flock(lock, LOCK_EX | LOCK_NB);
        int cause = errno;
        /* Its last holder may have removed it since it was opened. */
        if (taken && !fstat(lock, &held) && !stat(path, &named) &&
            held.st_ino == named.st_ino)
            return lock;
        close(lock);
        errno = cause;
        if (!taken)
            return -1;
    }
}

void disk_unlock(const char *path, int lock)
{
    if (lock >= 0) {
        unlink(path);
        close(lock);
    }
}

bool disk_exists(const char *path)
{
    return !access(path, F_OK);
}

bool disk_is_folder(const char *path)
{
    struct stat status;
    int cause = errno;
    bool folder = !stat(path, &status) && S_ISDIR(status.st_mode);

    errno = cause;
    return folder;
}

bool disk_list(const char *folder, Strings *names)
{
    DIR *listing = opendir(folder);

    for (const struct dirent *entry = NULL;
         listing && (entry = readdir(listing));)
        if (entry->d_name[0] != '.')
            LIST_PUSH(*names, xstrdup(entry->d_name));
    return listing && !closedir(listing);
}

/* The folders that a walk is inside, since a link may lead back to one. */
typedef struct Ancestor {
    struct stat status;
    const struct Ancestor *parent;
} Ancestor;

/* Returns 0, or the cause of some failure. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static int walk(const char *path, const Ancestor *parent, Strings *paths)
{
    Ancestor here = {.parent = parent};
    Strings names = {0};
    bool dangles = stat(path, &here.status) != 0;

    if (parent && (dangles || !S_ISDIR(here.status.st_mode))) {
        if (string_has_suffix(path, ".ini") &&
            (dangles || S_ISREG(here.status.st_mode)))
            LIST_PUSH(*paths, xstrdup(path));
        return 0;
    }
    for (; parent; parent = parent->parent)
        if (parent->status.st_ino == here.status.st_ino &&
            parent->status.st_dev == here.status.st_dev)
            return 0;
    int failure = disk_list(path, &names) ? 0 : errno;
    for (int i = 0; i < names.count; i++) {
        char *inner = path_join(path, names.items[i]);
        failure = int_max(failure, walk(inner, &here, paths));
        free(inner);
    }
    strings_free(&names);
    return failure;
}

bool disk_list_ini(const char *folder, Strings *paths)
{
    int failure = walk(folder, NULL, paths);

    strings_sort(paths);
    errno = failure;
    return !failure;
}

FileStamp disk_stamp(const char *path)
{
    struct stat status;

    if (stat(path, &status))
        return (FileStamp){0};
    return (FileStamp){true, status.st_ino, status.st_size, status.st_mtim};
}

bool stamps_equal(FileStamp a, FileStamp b)
{
    return a.exists == b.exists && a.inode == b.inode && a.size == b.size &&
           a.changed.tv_sec == b.changed.tv_sec &&
           a.changed.tv_nsec == b.changed.tv_nsec;
}

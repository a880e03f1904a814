#include "base/disk.h"

#include <errno.h>
#include <fts.h>
#include <stdio.h>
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

/* Writes a hidden file beside `path` and returns its name, or NULL. */
static char *write_draft(const char *path, const char *string,
                         Durability durability)
{
    char *folder = path_folder(path);
    char *draft = xformat("%s/.clew-%ld.tmp", folder, (long)getpid());

    free(folder);
    unlink(draft);
    FILE *file = fopen(draft, "wbx");
    bool written = file && fputs(string, file) != EOF && !fflush(file) &&
                   (durability == SURVIVES_KILL || !fsync(fileno(file)));
    if (file && fclose(file))
        written = false;
    if (written)
        return draft;
    discard(draft);
    return NULL;
}

bool disk_write(const char *path, const char *string, Durability durability)
{
    char *target = path_absolute(path);
    struct stat old;
    bool existed = !stat(target, &old);
    char *draft = NULL;

    /* Renaming would get round a file that its owner has made read-only. */
    if (existed && (!S_ISREG(old.st_mode) || !(old.st_mode & 0222)))
        errno = EACCES;
    else if (!existed || !access(target, W_OK))
        draft = write_draft(target, string, durability);
    bool written = draft && (!existed || !chmod(draft, old.st_mode & 07777)) &&
                   !rename(draft, target);
    if (draft)
        discard(draft);
    free(target);
    return written;
}

bool disk_create(const char *path, const char *string)
{
    char *draft = write_draft(path, string, SURVIVES_KILL);
    /* An empty file holds the name, since not every disk has hard links. */
    FILE *claim = draft ? fopen(path, "wbx") : NULL;
    bool created = claim && !fclose(claim) && !rename(draft, path);

    if (draft)
        discard(draft);
    return created;
}

bool disk_make_folders(const char *path)
{
    char *partial = path_join(path, "");
    bool made = true;

    for (char *slash = strchr(partial + 1, '/'); slash && made;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = !mkdir(partial, 0777) || disk_is_folder(partial);
        *slash = '/';
    }
    free(partial);
    return made;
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

bool disk_list_ini(const char *folder, Strings *paths)
{
    char *roots[] = {path_join(folder, ""), NULL};
    FTS *walk = fts_open(roots, FTS_LOGICAL, NULL);
    int failure = walk ? 0 : errno;

    for (FTSENT *entry = NULL; walk && (entry = fts_read(walk));) {
        if (entry->fts_level > 0 && entry->fts_name[0] == '.')
            fts_set(walk, entry, FTS_SKIP);
        else if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR)
            failure = entry->fts_errno;
        else if ((entry->fts_info == FTS_F || entry->fts_info == FTS_SLNONE) &&
                 string_has_suffix(entry->fts_name, ".ini"))
            LIST_PUSH(*paths, xstrdup(entry->fts_path));
    }
    if (walk)
        fts_close(walk);
    free(roots[0]);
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

char *path_join(const char *folder, const char *name)
{
    if (name[0] == '/')
        return xstrdup(name);
    return xformat("%s%s%s", folder, string_has_suffix(folder, "/") ? "" : "/",
                   name);
}

const char *path_base(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_folder(const char *path)
{
    size_t length = path_base(path) - path;
    return length ? xstrndup(path, length > 1 ? length - 1 : 1) : xstrdup(".");
}

char *path_stem(const char *path)
{
    const char *base = path_base(path), *dot = strrchr(base, '.');
    return xstrndup(base,
                    dot && dot != base ? (size_t)(dot - base) : strlen(base));
}

char *path_absolute(const char *path)
{
    char *real = realpath(path, NULL);

    if (real)
        return real;
    char *folder = path_folder(path), *real_folder = realpath(folder, NULL);
    real = path_join(real_folder ? real_folder : folder, path_base(path));
    free(folder);
    free(real_folder);
    return real;
}

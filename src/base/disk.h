/* Whole files and folders. A function that fails leaves the cause in errno,
 * unless it takes a list of faults. */
#pragma once

#include "base/diagnostic.h"
#include "base/path.h"

#include <time.h>

bool disk_read(const char *path, size_t most_bytes, Text *bytes,
               Diagnostics *faults);

/* Waiting for the disk is too slow for a file that is written every move. */
typedef enum { SURVIVES_KILL, SURVIVES_POWER_CUT } Durability;

/* Keeps the file's mode and owner, and links to it of either kind. It is atomic
 * unless only writing in place can keep those. */
bool disk_write(const char *path, const char *string, Durability durability);
bool disk_write_bytes(const char *path, const char *bytes, size_t length,
                      Durability durability);
/* Atomic, and fails with EEXIST rather than overwrite anything. */
bool disk_create(const char *path, const char *string);
/* Removes the drafts that were left in a folder by copies of clew that were
 * killed while they wrote. */
void disk_sweep(const char *folder);
bool disk_make_folders(const char *path);
/* The same for clew's own folders, which are nobody else's to read. */
bool disk_make_private_folders(const char *path);
/* Takes a lock that lasts until it is given back or the program ends. Returns
 * it, or -1, with EWOULDBLOCK if another holds it. */
int disk_lock(const char *path);
/* Does nothing with -1. */
void disk_unlock(const char *path, int lock);
bool disk_exists(const char *path);
bool disk_is_folder(const char *path);
/* Adds the names in a folder, but for hidden ones. */
bool disk_list(const char *folder, Strings *names);
/* Adds the .ini files in and below a folder, sorted by path. */
bool disk_list_ini(const char *folder, Strings *paths);

/* Enough about a file to tell that it has been saved again. */
typedef struct {
    bool exists;
    uint64_t inode, size;
    struct timespec changed;
} FileStamp;

FileStamp disk_stamp(const char *path);
bool stamps_equal(FileStamp a, FileStamp b);

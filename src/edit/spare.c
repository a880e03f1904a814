/* A copy is named by a hash of its file's path, and a number if that is taken.
 */
#include "edit/spare.h"

#include "base/disk.h"

#include <errno.h>
#include <unistd.h>

enum { MOST_COPIES = 100 };

static bool claim(Spare *spare, const char *folder, const char *file,
                  bool orphan)
{
    char *absolute = path_absolute(file);
    unsigned long long hash = string_hash(0, absolute);

    free(absolute);
    for (int number = 0; number < MOST_COPIES && !spare->path; number++) {
        char *path = number ? xformat("%s/%016llx-%d.ini", folder, hash, number)
                            : xformat("%s/%016llx.ini", folder, hash);
        char *lock = xformat("%s.lock", path);
        *spare =
            (Spare){path, disk_exists(path) == orphan ? disk_lock(lock) : -1};
        /* Its last holder may have written or removed it meanwhile. */
        if (spare->lock < 0 || disk_exists(path) != orphan)
            spare_leave(spare);
        free(lock);
    }
    return spare->path != NULL;
}

bool spare_claim(Spare *spare, const char *folder, const char *file)
{
    return disk_make_private_folders(folder) &&
           claim(spare, folder, file, false);
}

bool spare_claim_orphan(Spare *spare, const char *folder, const char *file)
{
    return claim(spare, folder, file, true);
}

void spare_leave(Spare *spare)
{
    char *lock = spare->path ? xformat("%s.lock", spare->path) : NULL;
    int cause = errno;

    if (lock)
        disk_unlock(lock, spare->lock);
    free(lock);
    string_replace(&spare->path, NULL);
    errno = cause;
}

void spare_discard(Spare *spare)
{
    if (spare->path)
        unlink(spare->path);
    spare_leave(spare);
}

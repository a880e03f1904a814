/* For suites whose tests each run in a new folder, and write files there. */
#pragma once

#include "base/disk.h"
#include "saves/store.h"
#include "support.h"

#include <signal.h>
#include <sys/resource.h>

#define FOLDER_SUITE(name) \
    TestSuite(name, .timeout = 900, .init = enter_folder, .fini = leave_folder)

static char *scratch_folder;
/* Of the folder "data". */
static Saves *saves;

static inline void enter_folder(void)
{
    use_utf8();
    scratch_folder = enter_scratch_folder();
    saves = saves_open("data");
}

static inline void leave_folder(void)
{
    saves_close(saves);
    leave_scratch_folder(scratch_folder);
}

/* With '|' for the end of a line. */
static inline void put_file(const char *path, const char *lines)
{
    char *text = xformat("%s\n", lines);
    char *folder = path_folder(path);

    for (char *at = text; *at; at++)
        if (*at == '|')
            *at = '\n';
    cr_assert(disk_make_folders(folder) &&
              disk_write(path, text, SURVIVES_KILL));
    free(folder);
    free(text);
}

/* Makes every write fail, or work again, even for root. */
static inline void set_disk_full(bool is_full)
{
    struct rlimit limit;

    signal(SIGXFSZ, SIG_IGN);
    cr_assert(!getrlimit(RLIMIT_FSIZE, &limit));
    limit.rlim_cur = is_full ? 0 : limit.rlim_max;
    cr_assert(!setrlimit(RLIMIT_FSIZE, &limit));
}

static inline int count_files(const char *folder)
{
    Strings names = {0};

    disk_list(folder, &names);
    int count = names.count;
    strings_free(&names);
    return count;
}

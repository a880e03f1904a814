/* A hold is read when the room is saved, so whatever else has been done to it
 * meanwhile is kept. But as long as it is just as it was last written here, the
 * first reading is used again: then an undo brings back even the squares that a
 * saved change had cut off. */
#include "edit/ties.h"

#include "base/disk.h"
#include "edit/hold_follow.h"

#include <errno.h>

static void remove_tie(Ties *ties, int index)
{
    Tie *tie = &ties->holds.items[index];

    free(tie->path);
    home_hold_free(&tie->home);
    free(tie->written);
    free(tie->next);
    LIST_REMOVE(ties->holds, index);
}

static bool is_as_written(const Tie *tie)
{
    Text bytes = {0};
    Diagnostics faults = {0};
    bool same = tie->written &&
                disk_read(tie->path, DOCUMENT_MOST_BYTES, &bytes, &faults) &&
                !strcmp(text_string(&bytes), tie->written);

    text_free(&bytes);
    diagnostics_free(&faults);
    return same;
}

static bool is_tied(const Ties *ties, const char *path)
{
    LIST_EACH (const Tie, tie, ties->holds)
        if (!strcmp(tie->path, path))
            return true;
    return false;
}

static void drop_outdated(Ties *ties)
{
    for (int i = ties->holds.count - 1; i >= 0; i--)
        if (!is_as_written(&ties->holds.items[i]))
            remove_tie(ties, i);
}

static void read_holds(Ties *ties, const char *room_path)
{
    Strings paths = hold_search_above(room_path);
    HomeHold home;

    drop_outdated(ties);
    for (int i = 0; i < paths.count; i++)
        if (!is_tied(ties, paths.items[i]) &&
            home_hold_read(&home, paths.items[i], room_path))
            LIST_PUSH(ties->holds, (Tie){.path = xstrdup(paths.items[i]),
                                         .home = home,
                                         .layout = ties->saved});
    strings_free(&paths);
}

static char *text_for(const Ties *ties, const Tie *tie, const Room *room,
                      int layout, Strings *regrets)
{
    Drift drift = layouts_drift(&ties->layouts, tie->layout, layout);
    char *text = hold_follow_room(&tie->home, room, drift, regrets);

    free(drift.items);
    return text;
}

bool ties_differ(Ties *ties, const char *path, const Room *room, int layout,
                 int other)
{
    Strings regrets = {0};
    bool differ = false;

    if (layout == other)
        return false;
    read_holds(ties, path);
    LIST_EACH (const Tie, tie, ties->holds) {
        char *first = text_for(ties, tie, room, layout, &regrets),
             *second = text_for(ties, tie, room, other, &regrets);
        if (strcmp(first, second) != 0)
            differ = true;
        free(first);
        free(second);
    }
    strings_free(&regrets);
    return differ;
}

void ties_prepare(Ties *ties, const char *path, const Room *room, int layout)
{
    bool is_news = layout != ties->saved;

    strings_free(&ties->regrets);
    ties->has_written = false;
    /* Even with no squares moved, stairs that were lost may be back. */
    if (layout == ties->saved)
        drop_outdated(ties);
    else
        read_holds(ties, path);
    LIST_EACH (Tie, tie, ties->holds) {
        string_replace(&tie->next,
                       text_for(ties, tie, room, layout, &ties->regrets));
        if (!strcmp(tie->next, tie->written ? tie->written : tie->home.text))
            string_replace(&tie->next, NULL);
        else
            is_news = true;
    }
    if (!is_news)
        strings_free(&ties->regrets);
}

/* Puts back the holds before one that could not be written. */
static void unwrite(const Ties *ties, const Tie *failed)
{
    int cause = errno;

    for (const Tie *tie = ties->holds.items; tie < failed; tie++)
        if (tie->next)
            disk_write(tie->path, tie->written ? tie->written : tie->home.text,
                       SURVIVES_POWER_CUT);
    errno = cause;
}

bool ties_write(Ties *ties)
{
    LIST_EACH (const Tie, tie, ties->holds) {
        if (tie->next &&
            !disk_write(tie->path, tie->next, SURVIVES_POWER_CUT)) {
            unwrite(ties, tie);
            return false;
        }
    }
    LIST_EACH (Tie, tie, ties->holds) {
        if (!tie->next)
            continue;
        string_replace(&tie->written, xstrdup(tie->next));
        ties->has_written = true;
    }
    return true;
}

void ties_forget_holds(Ties *ties)
{
    while (ties->holds.count)
        remove_tie(ties, ties->holds.count - 1);
}

void ties_free(Ties *ties)
{
    ties_forget_holds(ties);
    free(ties->holds.items);
    free(ties->layouts.items);
    strings_free(&ties->regrets);
}

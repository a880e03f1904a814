/* Raids that are saved part of the way down, with the drawn floor at every
 * depth. */
#pragma once
#include "wide.h"

#include "raid/drawn_floor.h"

/* What is done on a floor. To bolt earns only the stairs' 10 times the depth.
 * To stay earns a pile, a crush and the prize as well: 175 more. */
#define BOLT "moves = 666\nleave = yes\n"
#define STAY "moves = 5555555555666\nleave = yes\n"

#define ROACH_BESIDE CHANGES("..@..X", ".r@..X")
/* The brain at 11,7 becomes the heart. */
#define LAST_FLOOR                                         \
    CHANGES("goal = escape", "goal = exit", "vault = 8,2", \
            "vault =", "heart =", "heart = 11,7")

static Text saved_floors;
static int saved_depth;

static inline void add_floor(const char *const *changes, const char *deeds)
{
    char *depth = xformat("depth = %d", ++saved_depth);
    char *deep = with_changes(DRAWN_FLOOR, CHANGES("depth = 1", depth));
    char *floor = with_changes(deep, changes);

    text_printf(&saved_floors, "[floor %d]\n%s[play %d]\n%s", saved_depth,
                floor, saved_depth, deeds);
    free(floor);
    free(deep);
    free(depth);
}

static inline void bolt_through(int floors)
{
    for (int i = 0; i < floors; i++)
        add_floor(AS_DRAWN, BOLT);
}

static inline void resume_raid(const char *then_see)
{
    char *text = xformat(
        "[clew]\nversion = 2\n[raider]\nseed = 5\nkeeper = wallhug\n%s[end]\n",
        text_string(&saved_floors));

    text_free(&saved_floors);
    saved_depth = 0;
    if (pty)
        pty_free(pty);
    pty = NULL;
    cr_assert(disk_make_folders(".local/share/clew"));
    write_file(".local/share/clew/raid.ini", text);
    free(text);
    start_wide("raid", then_see);
}

static inline void start_on_floor(int depth, const char *const *changes)
{
    bolt_through(depth - 1);
    add_floor(changes, "");
    resume_raid("turn 0");
}

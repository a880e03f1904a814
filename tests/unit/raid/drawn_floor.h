/* A floor with bells, whose tunnels are straight. On turn 2 the barracks at 1,4
 * digs east, through a nest and past the gold at 3,3. On turn 6 the one at 7,1
 * digs south, past the prize at 8,2. */
#pragma once
#include "support.h"

#include "files/raid/floor_file.h"

#define DRAWN_FLOOR                                                         \
    "[room]\nname = Hall\ngoal = escape\nfacing = s\n\n[map]\n"             \
    "row = #############\n"                                                 \
    "row = #######.#####\n"                                                 \
    "row = ########.####\n"                                                 \
    "row = ###.#########\n"                                                 \
    "row = #.#N#..@..X##\n"                                                 \
    "row = #############\n"                                                 \
    "row = ###.#X#######\n"                                                 \
    "row = ###########B#\n"                                                 \
    "row = #############\n\n"                                               \
    "[raid]\ndepth = 1\ntwist =\nkind-prize = gold\nplanner = wallhug\n"    \
    "bells = 2 6\nbarracks = 1,4 7,1\ngap = 4\nshaken =\nbrain =\n"         \
    "gold = 3,3 3,6\nvault = 8,2\nstairs = 10,4 5,6\nheart =\nrock = 9,6\n" \
    "first-twist = gate\nfirst-prize = relic\n"                             \
    "second-twist = twins nursery\nsecond-prize = tool\n"

/* Each two strings, up to a NULL, are an old text and its new one. */
static inline char *with_changes(const char *text, const char *const *changes)
{
    char *changed = xstrdup(text);

    for (; *changes; changes += 2) {
        const char *at = strstr(changed, changes[0]);
        cr_assert(at, "no '%s'", changes[0]);
        string_replace(&changed,
                       xformat("%.*s%s%s", (int)(at - changed), changed,
                               changes[1], at + strlen(changes[0])));
    }
    return changed;
}

#define CHANGES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define AS_DRAWN ((const char *const[]){NULL})

static inline RaidFloor drawn_floor(const char *const *changes)
{
    char *text = with_changes(DRAWN_FLOOR, changes);
    Diagnostics faults = {0};
    RaidFloor floor = floor_file_parse(text, &faults);

    cr_assert(floor.room, "%s", describe_diagnostics(&faults));
    diagnostics_free(&faults);
    free(text);
    return floor;
}

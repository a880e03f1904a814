/* Levels are matched first, best pair first, by their titles and by how many
 * rooms they have in common. Names alone will not do: every level of an
 * imported hold has "the-entrance". Then rooms are matched in passes, from the
 * surest evidence to the least. */
#include "play/room_matching.h"

#include <strings.h>

/* A title counts for more than a room's name, and less than a whole room. */
enum { SAME_TITLE = 3, SAME_NAME = 2, SAME_DRAWING = 2, NO_LEVEL = -1 };

Atlas atlas_new(const Levels *levels)
{
    Atlas atlas = {levels, xcalloc(levels->rooms.count, sizeof(uint64_t))};

    for (int i = 0; i < levels->rooms.count; i++)
        atlas.fingerprints[i] = room_fingerprint(levels->rooms.items[i].room);
    return atlas;
}

void atlas_free(Atlas *atlas)
{
    free(atlas->fingerprints);
    *atlas = (Atlas){0};
}

/* A known level goes by the index of its first room. */
typedef struct {
    int known, level, score;
} Pairing;

typedef LIST(Pairing) Pairings;

static bool are_on_one_level(KnownRooms known, int a, int b)
{
    return !strcmp(known.items[a].level, known.items[b].level);
}

static int first_of_level(KnownRooms known, int index)
{
    int first = 0;

    while (!are_on_one_level(known, first, index))
        first++;
    return first;
}

static int likeness(const Atlas *atlas, const KnownRoom *known, int level)
{
    bool has_name = false;
    bool has_drawing = false;

    EACH_ROOM_OF (index, atlas->levels, level) {
        if (!strcmp(atlas->levels->rooms.items[index].name, known->name))
            has_name = true;
        if (atlas->fingerprints[index] == known->fingerprint)
            has_drawing = true;
    }
    return (has_name ? SAME_NAME : 0) + (has_drawing ? SAME_DRAWING : 0);
}

static void add_pairings(Pairings *pairings, const Atlas *atlas,
                         KnownRooms known, const int *firsts, int first)
{
    for (int level = 0; level < atlas->levels->levels.count; level++) {
        Pairing pairing = {first, level, 0};
        if (!strcasecmp(level_title(atlas->levels, level),
                        known.items[first].level))
            pairing.score = SAME_TITLE;
        for (int i = first; i < known.count; i++)
            if (firsts[i] == first)
                pairing.score += likeness(atlas, &known.items[i], level);
        /* One name in common is chance. */
        if (pairing.score > SAME_NAME)
            LIST_PUSH(*pairings, pairing);
    }
}

static int best_first(const void *first, const void *second)
{
    const Pairing *a = first, *b = second;

    if (a->score != b->score)
        return b->score - a->score;
    return a->known != b->known ? a->known - b->known : a->level - b->level;
}

/* For each known room, the level that its own has become, or NO_LEVEL. */
static int *match_levels(const Atlas *atlas, KnownRooms known)
{
    int *levels = xcalloc(known.count, sizeof(int));
    int *firsts = xcalloc(known.count, sizeof(int));
    bool *is_taken = xcalloc(atlas->levels->levels.count, sizeof(bool));
    Pairings pairings = {0};

    for (int i = 0; i < known.count; i++) {
        levels[i] = NO_LEVEL;
        firsts[i] = first_of_level(known, i);
    }
    for (int i = 0; i < known.count; i++)
        if (firsts[i] == i)
            add_pairings(&pairings, atlas, known, firsts, i);
    LIST_SORT(pairings, best_first);
    LIST_EACH (const Pairing, pairing, pairings) {
        if (levels[pairing->known] == NO_LEVEL && !is_taken[pairing->level]) {
            levels[pairing->known] = pairing->level;
            is_taken[pairing->level] = true;
        }
    }
    for (int i = 0; i < known.count; i++)
        levels[i] = levels[firsts[i]];
    free(pairings.items);
    free(is_taken);
    free(firsts);
    return levels;
}

typedef struct {
    bool level, name, drawing; /* must be the same */
} Evidence;

static bool fits(const Atlas *atlas, int index, const KnownRoom *known,
                 int level, Evidence evidence)
{
    const LevelRoom *room = &atlas->levels->rooms.items[index];

    return (!evidence.level || room->level == level) &&
           (!evidence.drawing ||
            atlas->fingerprints[index] == known->fingerprint) &&
           (!evidence.name || !strcmp(room->name, known->name));
}

int *atlas_match(const Atlas *atlas, KnownRooms known)
{
    static const Evidence passes[] = {
        {.level = true, .name = true},
        {.level = true, .drawing = true}, /* renamed */
        {.name = true, .drawing = true}}; /* moved to another level */
    int count = atlas->levels->rooms.count;
    int *levels = match_levels(atlas, known);
    int *rooms = xcalloc(known.count, sizeof(int));
    bool *is_taken = xcalloc(count, sizeof(bool));

    for (int i = 0; i < known.count; i++)
        rooms[i] = NO_ROOM;
    for (int pass = 0; pass < COUNT_OF(passes); pass++) {
        for (int i = 0; i < known.count; i++) {
            for (int index = 0; index < count && rooms[i] == NO_ROOM; index++) {
                if (!is_taken[index] && fits(atlas, index, &known.items[i],
                                             levels[i], passes[pass])) {
                    rooms[i] = index;
                    is_taken[index] = true;
                }
            }
        }
    }
    free(is_taken);
    free(levels);
    return rooms;
}

bool atlas_recognises(const Atlas *atlas, KnownRooms known)
{
    int *rooms = atlas_match(atlas, known);
    int unchanged = 0;

    for (int i = 0; i < known.count; i++)
        if (rooms[i] != NO_ROOM &&
            atlas->fingerprints[rooms[i]] == known.items[i].fingerprint)
            unchanged++;
    free(rooms);
    return unchanged > 0 && 2 * unchanged >= known.count;
}

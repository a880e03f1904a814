/* Each kind that can be gone on with is a row. Only as many saves are read as
 * it takes to find one that can be. */
#include "saves/latest.h"

#include "saves/delve_save.h"
#include "saves/journey_save.h"
#include "saves/place.h"
#include "saves/raids.h"

static Latest of_place(const void *save)
{
    const Place *place = save;
    char *name = path_stem(place->room);
    int turn = moves_count_turns(
        moves_before(place->history.moves, place->history.played));

    for (char *at = name; *at; at++)
        if (*at == '-')
            *at = ' ';
    string_replace(&name, xformat("%s, turn %d", name, turn));
    return (Latest){LATEST_ROOM, xstrdup(place->hold), name};
}

static Latest of_journey(const void *save)
{
    const JourneySave *journey = save;

    return (Latest){LATEST_JOURNEY, xstrdup(journey->hold),
                    xstrdup(journey->place)};
}

static Latest of_delve(const void *save)
{
    const DelveSave *delve = save;

    return (Latest){LATEST_DELVE, NULL,
                    xformat("Delve, depth %d", delve->run.depth)};
}

static Latest of_raid(const void *save)
{
    const Raid *raid = save;

    return (Latest){LATEST_RAID, NULL,
                    xformat("your raid, on floor %d", raid->order.depth)};
}

typedef struct {
    const SaveType *type;
    bool has_keys;
    Latest (*describe)(const void *save);
} Resumable;

static const Resumable resumables[] = {{&place_type, true, of_place},
                                       {&journey_type, true, of_journey},
                                       {&delve_type, false, of_delve},
                                       {&raid_type, false, of_raid}};

void latest_free(Latest *latest)
{
    free(latest->hold);
    free(latest->where);
    *latest = (Latest){0};
}

static Latest describe(Saves *saves, const Resumable *row, const char *key)
{
    void *save = xmalloc(row->type->size);
    Latest latest = {0};

    if (saves_load(saves, row->type, key, save))
        latest = row->describe(save);
    if (latest.hold && !disk_exists(latest.hold))
        latest_free(&latest);
    save_clear(row->type, save);
    free(save);
    return latest;
}

Latest latest_find(Saves *saves)
{
    Latest latest = {0};
    SaveTime latest_time = 0;

    places_migrate(saves);
    for (int i = 0; i < COUNT_OF(resumables); i++) {
        const Resumable *row = &resumables[i];
        Strings keys = {0};
        if (row->has_keys)
            keys = saves_keys(saves, row->type, "");
        else
            LIST_PUSH(keys, NULL);
        for (int j = 0; j < keys.count; j++) {
            SaveTime time = saves_time(saves, row->type, keys.items[j]);
            if (time <= latest_time)
                break;
            Latest found = describe(saves, row, keys.items[j]);
            if (found.kind) {
                latest_free(&latest);
                latest = found;
                latest_time = time;
            }
        }
        strings_free(&keys);
    }
    return latest;
}

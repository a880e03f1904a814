/* The keys of a hold's places all begin with the hash of its name. They are
 * few, since a place goes when its room is finished, so they are all read. */
#include "play/hold_saves.h"

#include "play/choices.h"
#include "saves/journey_save.h"
#include "saves/records.h"

const char *hold_inner_path(const Hold *hold, int index)
{
    const char *path = hold->rooms.items[index].path;
    size_t length = strlen(hold->path);

    if (hold->from_drod || strncmp(path, hold->path, length) != 0)
        return path;
    return path[length] ? path + length + strspn(path + length, "/")
                        : path_base(path);
}

static int find_room(const Hold *hold, const char *inner_path)
{
    for (int i = 0; i < hold->rooms.count; i++)
        if (!strcmp(hold_inner_path(hold, i), inner_path))
            return i;
    return -1;
}

uint64_t hold_fingerprint(const Hold *hold, int index)
{
    Diagnostics faults = {0};
    Room *room = hold_load_room(hold, index, &faults);
    uint64_t fingerprint = room ? room_fingerprint(room) : 0;

    room_free(room);
    diagnostics_free(&faults);
    return fingerprint;
}

static char *record_name(HoldSaves own, int index)
{
    if (own.name && !own.hold->from_drod)
        return path_absolute(own.hold->rooms.items[index].path);
    return xformat("%s:%s", own.name ? own.name : "campaign",
                   hold_inner_path(own.hold, index));
}

int hold_saves_record(HoldSaves own, int index, const Room *room, int moves)
{
    RoomRecord record = {record_name(own, index), room_fingerprint(room),
                         moves};
    Records records = records_load(own.saves);
    int best = records_best(&records, record.fingerprint);

    records_add_rooms(own.saves, &record, 1);
    save_clear(&records_type, &records);
    free(record.room);
    return best;
}

/* A record of version 1 is taken to be for its room as that now stands. */
static void adopt_records(HoldSaves own)
{
    Records records = records_load(own.saves);
    LIST(RoomRecord) adopted = {0};

    for (int i = 0; records.rooms.count && i < own.hold->rooms.count; i++) {
        char *name = record_name(own, i);
        int best = records_best_by_name(&records, name);
        uint64_t fingerprint = best < 0 ? 0 : hold_fingerprint(own.hold, i);
        if (fingerprint)
            LIST_PUSH(adopted, (RoomRecord){name, fingerprint, best});
        else
            free(name);
    }
    if (adopted.count)
        records_add_rooms(own.saves, adopted.items, adopted.count);
    LIST_EACH (RoomRecord, record, adopted)
        free(record->room);
    free(adopted.items);
    save_clear(&records_type, &records);
}

/* The room that a place of a hold that has gone is for, or -1. */
static int find_moved_room(HoldSaves own, const Place *place)
{
    /* A file that is played alone may have been renamed too. */
    int index =
        own.hold->rooms.count == 1 ? 0 : find_room(own.hold, place->room);

    if (index < 0)
        return -1;
    bool is_same = place->fingerprint
                       ? place->fingerprint == hold_fingerprint(own.hold, index)
                       : !strcmp(path_base(place->hold), path_base(own.name));
    return is_same ? index : -1;
}

static void adopt_place(HoldSaves own, const char *key, Place *place, int index)
{
    char *new_key = saves_new_key(own.saves, save_key_of_hold(own.name).chars);

    string_replace(&place->hold, xstrdup(own.name));
    string_replace(&place->room, xstrdup(hold_inner_path(own.hold, index)));
    if (saves_store_as_of(own.saves, &place_type, new_key, place,
                          saves_time(own.saves, &place_type, key)))
        saves_remove(own.saves, &place_type, key);
    free(new_key);
}

static void adopt_places(HoldSaves own)
{
    Strings keys = saves_keys(own.saves, &place_type, "");

    for (int i = 0; i < keys.count; i++) {
        Place place;
        if (!saves_load(own.saves, &place_type, keys.items[i], &place))
            continue;
        int index =
            hold_has_gone(place.hold) ? find_moved_room(own, &place) : -1;
        if (index >= 0)
            adopt_place(own, keys.items[i], &place, index);
        save_clear(&place_type, &place);
    }
    strings_free(&keys);
}

void hold_saves_adopt(HoldSaves own)
{
    adopt_records(own);
    places_migrate(own.saves);
    if (own.name)
        adopt_places(own);
}

static Strings place_keys(HoldSaves own)
{
    return saves_keys(own.saves, &place_type, save_key_of_hold(own.name).chars);
}

typedef enum { FIT_NONE, FIT_BUT_FOR_RULE, FIT_WHOLE } Fit;

static Fit fit_of(HoldSaves own, const Place *place, PlaceWish wish)
{
    if (strcmp(place->room, hold_inner_path(own.hold, wish.index)) != 0 ||
        (wish.has_start && !square_equal(place->start, wish.start)))
        return FIT_NONE;
    bool has_rule =
        wish.is_rule_forced ? place->rule == wish.rule : !place->is_rule_forced;
    return has_rule ? FIT_WHOLE : FIT_BUT_FOR_RULE;
}

char *hold_saves_find_place(HoldSaves own, PlaceWish wish, Place *place)
{
    Strings keys = place_keys(own);
    char *key = NULL;
    Fit best = FIT_NONE;

    *place = (Place){0};
    for (int i = 0; i < keys.count && best != FIT_WHOLE; i++) {
        Place other;
        if (!saves_load(own.saves, &place_type, keys.items[i], &other))
            continue;
        Fit fit = fit_of(own, &other, wish);
        if (fit <= best) {
            save_clear(&place_type, &other);
            continue;
        }
        best = fit;
        save_clear(&place_type, place);
        *place = other;
        string_replace(&key, xstrdup(keys.items[i]));
    }
    strings_free(&keys);
    return key;
}

/* Returns its time, or 0 if there is none. */
static SaveTime load_last_place(HoldSaves own, Place *place)
{
    Strings keys = place_keys(own);
    SaveTime time = 0;

    *place = (Place){0};
    for (int i = 0; i < keys.count && !time; i++)
        if (saves_load(own.saves, &place_type, keys.items[i], place))
            time = saves_time(own.saves, &place_type, keys.items[i]);
    strings_free(&keys);
    return time;
}

static bool last_journey_ignores_scripts(HoldSaves own)
{
    Strings keys =
        saves_keys(own.saves, &journey_type, save_key_of_hold(own.name).chars);
    JourneySave save = {0};

    for (int i = 0; i < keys.count; i++)
        if (saves_load(own.saves, &journey_type, keys.items[i], &save))
            break;
    bool ignores = save.ignores_scripts;
    save_clear(&journey_type, &save);
    strings_free(&keys);
    return ignores;
}

Scripts hold_saves_scripts(Saves *saves, const char *path)
{
    if (!path_is_drod_hold(path))
        return SCRIPTS_HEEDED;
    char *name = path_absolute(path);
    HoldSaves own = {.saves = saves, .name = name};
    Place place;

    load_last_place(own, &place);
    bool ignores = place.ignores_scripts || last_journey_ignores_scripts(own);
    save_clear(&place_type, &place);
    free(name);
    return ignores ? SCRIPTS_IGNORED : SCRIPTS_HEEDED;
}

int hold_saves_last_room(HoldSaves own)
{
    Place place;
    int index =
        load_last_place(own, &place) ? find_room(own.hold, place.room) : -1;

    save_clear(&place_type, &place);
    return index;
}

SaveTime hold_saves_time_in_progress(HoldSaves own)
{
    Place place;
    SaveTime time = load_last_place(own, &place);
    bool is_in_progress = place.history.played > 0;

    save_clear(&place_type, &place);
    return is_in_progress ? time : 0;
}

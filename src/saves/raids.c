/* The text of a raid is in files/raid/, since a morgue is also a user's file.
 */
#include "saves/raids.h"

#include "base/clock.h"
#include "raid/keepers.h"

static void read_raid(const Document *document, void *raid, Diagnostics *faults)
{
    raid_file_read(document, raid, faults);
}

static void write_raid(Text *text, const void *raid)
{
    raid_file_add(text, raid, clock_today().chars);
}

static void clear_raid(void *raid)
{
    raid_free(raid);
}

const SaveType raid_type = {.name = "raid",
                            .version = RAID_FILE_VERSION,
                            .size = sizeof(Raid),
                            .read = read_raid,
                            .write = write_raid,
                            .clear = clear_raid};

const SaveType morgue_type = {.name = "morgues",
                              .version = RAID_FILE_VERSION,
                              .size = sizeof(Raid),
                              .durability = SURVIVES_POWER_CUT,
                              .read = read_raid,
                              .write = write_raid,
                              .clear = clear_raid};

bool raid_bury(Saves *saves, const Raid *raid, char **path)
{
    char *key = NULL;

    for (int number = 1; !key || saves_time(saves, &morgue_type, key); number++)
        string_replace(&key,
                       xformat("%s-%llu-%d", clock_today().chars,
                               (unsigned long long)raid->order.seed, number));
    bool is_stored = saves_store(saves, &morgue_type, key, raid);
    bool is_buried = is_stored || !saves_is_on_disk(saves, &raid_type, NULL);

    if (is_buried)
        saves_remove(saves, &raid_type, NULL);
    else
        saves_withdraw(saves, &morgue_type, key);
    *path = is_stored ? saves_path(saves, &morgue_type, key) : NULL;
    free(key);
    return is_buried;
}

static void read_result(const Document *document, void *result,
                        Diagnostics *faults)
{
    if (!raid_file_result(document, result))
        save_is_damaged(faults);
}

static void clear_result(void *result)
{
    (void)result;
}

static int best_first(const void *first, const void *second)
{
    const RaidResult *a = first, *b = second;

    return int_sign(b->score - a->score);
}

RaidResults raid_results(Saves *saves)
{
    /* A morgue for what it says of itself, which is much quicker to read. */
    static const SaveType result_type = {.name = "morgues",
                                         .version = RAID_FILE_VERSION,
                                         .size = sizeof(RaidResult),
                                         .read = read_result,
                                         .clear = clear_result};
    Strings keys = saves_keys(saves, &result_type, "");
    RaidResults results = {0};

    for (int i = 0; i < keys.count; i++) {
        RaidResult result;
        if (saves_load(saves, &result_type, keys.items[i], &result))
            LIST_PUSH(results, result);
    }
    LIST_SORT(results, best_first);
    strings_free(&keys);
    return results;
}

int raid_rungs_earned(const RaidResults *results)
{
    int earned = 1;

    LIST_EACH (const RaidResult, result, *results)
        if (result->is_won)
            earned = int_max(earned,
                             keeper_rungs_earned(&result->keeper,
                                                 !result->is_of_release_1_1));
    return earned;
}

bool raid_is_scored(const RaidResults *results, uint64_t seed)
{
    LIST_EACH (const RaidResult, result, *results)
        if (result->seed == seed)
            return true;
    return false;
}

Raid raid_of_today(Saves *saves, Planner keeper)
{
    RaidResults results = raid_results(saves);
    Raid raid = raid_new(seed_of_today(), keeper);

    raid.is_daily = true;
    raid.is_practice = raid_is_scored(&results, raid.order.seed);
    free(results.items);
    return raid;
}

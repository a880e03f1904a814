#include "saves/raids.h"

#include "base/clock.h"

static const char *const ladder[] = {"wallhug", "pledge", "chain", "astar"};

static void read_save(const Document *document, void *raid, Diagnostics *faults)
{
    raid_file_read(document, raid, faults);
}

bool raid_load(Saves *saves, Raid *raid)
{
    *raid = (Raid){0};
    if (saves_load_raid(saves, read_save, raid))
        return true;
    raid_free(raid);
    return false;
}

void raid_keep(Saves *saves, const Raid *raid)
{
    saves_store_raid(saves, raid_file_text(raid, clock_today().chars));
}

char *raid_bury(Saves *saves, const Raid *raid)
{
    char *name = xformat("%s-%llu", clock_today().chars,
                         (unsigned long long)raid->order.seed),
         *path = saves_end_raid(saves, name,
                                raid_file_text(raid, clock_today().chars));

    free(name);
    return path;
}

static int best_first(const void *first, const void *second)
{
    const RaidResult *a = first, *b = second;

    return (a->score < b->score) - (a->score > b->score);
}

RaidResults raid_results(const Saves *saves)
{
    RaidResults results = {0};
    Strings paths = {0};

    saves_list_morgues(saves, &paths);
    for (int i = 0; i < paths.count; i++) {
        Diagnostics faults = {0};
        Document *document = document_load(paths.items[i], &faults);
        RaidResult result;
        if (document && raid_file_result(document, &result))
            LIST_PUSH(results, result);
        document_free(document);
        diagnostics_free(&faults);
    }
    LIST_SORT(results, best_first);
    strings_free(&paths);
    return results;
}

Planner raid_ladder(int rung)
{
    return planner_usual(
        planners[words_find(planner_names().words, ladder[rung])]);
}

int raid_rungs_earned(const RaidResults *results)
{
    int earned = 1;

    for (int rung = 0; rung + 1 < COUNT_OF(ladder); rung++)
        LIST_EACH (const RaidResult, result, *results)
            if (result->is_won && result->keeper.type == raid_ladder(rung).type)
                earned = rung + 2;
    return earned;
}

Raid raid_of_today(const Saves *saves, Planner keeper)
{
    RaidResults results = raid_results(saves);
    Raid raid = raid_new(seed_of_today(), keeper);

    raid.is_daily = true;
    LIST_EACH (const RaidResult, result, results)
        raid.is_practice |= result->seed == raid.order.seed;
    free(results.items);
    return raid;
}

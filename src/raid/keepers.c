/* The ladder of keepers. */
#include "raid/keepers.h"

const KeeperRules raid_keepers[RAID_RUNGS] = {
    {"wallhug", "the Digger",
     "It hugs the walls, and gives each floor a twist.", 1, 0},
    {"chain", "the Schemer",
     "It digs along a chain, and gives each floor two twists.", 2, 0},
    {"wallhug:rounds=0", "the Tyrant",
     "It always takes the right hand, gives each floor two twists, and rings "
     "every fifth turn.",
     2, 2}};

/* Also the ladder of release 1.1, in its order. */
static const char *const diggers[] = {"wallhug", "pledge", "chain", "astar",
                                      NULL};

Planner raid_ladder(int rung)
{
    Planner planner;

    free(planner_parse(raid_keepers[rung].planner, &planner));
    return planner;
}

const KeeperRules *keeper_rules(const Planner *planner)
{
    for (int rung = 1; rung < RAID_RUNGS; rung++)
        if (!strcmp(planner_words(planner).chars, raid_keepers[rung].planner))
            return &raid_keepers[rung];
    return &raid_keepers[0];
}

int keeper_rungs_earned(const Planner *planner, bool had_bells)
{
    /* Under the old ladder, whoever had earned pledge has chain, and whoever
     * had earned astar has all three. */
    static const int by_digger[] = {2, 2, 3, 3};
    int digger = words_find(diggers, planner->type->name);

    if (!had_bells && digger >= 0)
        return by_digger[digger];
    return int_min((int)(keeper_rules(planner) - raid_keepers) + 2, RAID_RUNGS);
}

char *keeper_parse(const char *typed, Planner *planner)
{
    char *name = xstrndup(typed, strcspn(typed, ":"));
    char *refusal = planner_parse(typed, planner);

    if (word_equal(name, "keeperfx")) {
        string_replace(&refusal,
                       xstrdup("cannot be keeperfx: it wades through water, "
                               "which a raid's tunnels must bridge"));
    } else if (words_find(diggers, refusal ? name : planner->type->name) < 0) {
        char *names = words_list(diggers);
        string_replace(&refusal,
                       xformat("is %s, not '%s'%s", names, excerpt(name).chars,
                               words_advice(diggers, name).chars));
        free(names);
    }
    free(name);
    return refusal;
}

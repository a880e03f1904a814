/* All of it is counted from the floors, which a raid keeps. */
#include "words/raid_story.h"

#include "files/raid/raid_file.h"
#include "raid/keepers.h"

typedef struct {
    int turns, bells, digs, piles, crushed, threads, earned;
} Totals;

static Totals add_up(const Raid *raid)
{
    Totals totals = {0};

    LIST_EACH (const Descent, descent, raid->descents) {
        const Stay *stay = &descent->stay;
        totals.turns += stay->state->turn;
        totals.bells += stay->floor.rung;
        totals.digs += stay->floor.room->digs.count;
        totals.piles +=
            pockets_of_kind(&stay->floor, stay->haul.taken, POCKET_GOLD);
        totals.crushed += stay->haul.crushed;
        totals.earned += descent->earned;
        totals.threads += descent->threads;
    }
    return totals;
}

static void add_victory(Text *text, const Raid *raid)
{
    const KeeperRules *beaten = keeper_rules(&raid->order.keeper);

    text_printf(text,
                "All through the dark, the digging stops. You have beaten %s, "
                "and climb out with %s gold.",
                beaten->name, numeral(raid->purse.gold).chars);
    if (beaten + 1 < raid_keepers + RAID_RUNGS)
        text_printf(text, " Somewhere below, %s has heard.", beaten[1].name);
}

Occasion raid_occasion(const Raid *raid)
{
    bool is_killed = raid->descents.count && raid_stay(raid)->haul.killer;
    Totals totals = add_up(raid);
    Text text = {0};

    if (raid->phase == RAID_WON)
        add_victory(&text, raid);
    else
        text_printf(&text, "You %s%s on floor %d, with %s gold.",
                    is_killed ? "were " : "", raid_fate(raid).chars,
                    raid->descents.count, numeral(raid->purse.gold).chars);
    text_printf(&text,
                " In %s turn%s and %d bell%s the keeper dug %s square%s for "
                "you, turned up %d pile%s of gold, and crushed %d of its own.",
                numeral(totals.turns).chars, plural(totals.turns), totals.bells,
                plural(totals.bells), numeral(totals.digs).chars,
                plural(totals.digs), totals.piles, plural(totals.piles),
                totals.crushed);
    if (totals.earned > raid->purse.gold)
        text_printf(&text, " The pedlar had %s.",
                    numeral(totals.earned - raid->purse.gold).chars);
    if (raid->phase == RAID_WON && !totals.threads)
        text_add(&text, " You never needed your thread.");
    return (Occasion){xstrdup(raid->phase == RAID_WON ? "The heart is still"
                                                      : "The raid is over"),
                      text_take(&text)};
}

static const char *prize_name(const Descent *descent)
{
    if (descent->relic >= 0)
        return relics[descent->relic].name;
    return descent->ware_won >= 0 ? wares[descent->ware_won].name : "purse";
}

char *descent_deeds(const Descent *descent)
{
    const Stay *stay = &descent->stay;
    Text deeds = {0};

    if (stay->haul.killer)
        text_printf(&deeds, "fell to a%s %s",
                    article_ending(elements[stay->haul.killer].word),
                    element_name(stay->haul.killer).chars);
    else if (stay->haul.has_prize && state_has_left(stay->state))
        text_printf(&deeds, "won %s%s", descent->relic < 0 ? "a " : "",
                    prize_name(descent));
    else if (state_has_left(stay->state))
        text_add(&deeds, stay->haul.is_cleared ? "cleared" : "got away");
    if (descent->threads) {
        text_separate(&deeds, ", ");
        text_printf(&deeds, "%d thread%s spent", descent->threads,
                    plural(descent->threads));
    }
    if (stay->haul.crushed) {
        text_separate(&deeds, ", ");
        text_printf(&deeds, "%d crushed", stay->haul.crushed);
    }
    return text_take(&deeds);
}

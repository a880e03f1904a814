#include "ui/play/raid/raid_dialogs.h"

#include "words/narrate.h"

enum { GO_ON = 100, FIRST_RELIC };

static char *prices_words(const Raid *raid)
{
    Text words = {0};

    for (const Hireling *hireling = hirelings; hireling->kind; hireling++)
        if (hireling->shallowest <= raid->order.depth + 1)
            text_printf(&words, "%s a %s for %d",
                        words.length ? ","
                                     : "Gold that it reaches first buys "
                                       "monsters for the next floor:",
                        element_name(hireling->kind).chars,
                        hireling_price(hireling, raid->purse.relics));
    text_add(&words, ".");
    return text_take(&words);
}

static void fill_kit(Picker *picker)
{
    const Raider *raider = picker->context;
    const Purse *purse = &raider->raid.purse;
    char *prices = prices_words(&raider->raid);

    picker_add_heading(picker, "%s",
                       !purse_count_tools(purse) ? "You have no tools"
                       : raider_is_planning(raider)
                           ? "Choose a tool to place"
                           : "Tools, for before a floor's first move");
    for (RaidTool tool = 0; tool < TOOL_KINDS; tool++)
        for (int i = 0; i < purse->tools[tool]; i++)
            picker_add(picker, tool, wares[tool].name, NULL, wares[tool].note);
    picker_add_heading(picker, "Also");
    for (Relic relic = 0; relic < RELIC_COUNT; relic++)
        if (has_relic(purse->relics, relic))
            picker_add(picker, FIRST_RELIC + (int)relic, relics[relic].name,
                       "relic", relics[relic].note);
    picker_add(picker, GO_ON, "The keeper",
               planner_words(&raider->raid.plan.planner).chars, prices);
    free(prices);
}

static void choose_from_kit(Picker *picker, int id)
{
    Raider *raider = picker->context;
    const Room *room = raider->raid.plan.room;

    if (id >= TOOL_KINDS || !raider_is_planning(raider))
        return;
    raider->tool = id;
    raider->spot = id <= TOOL_LURE && room->digs.count
                       ? room->digs.items[room->digs.count / 4].at
                       : room->start;
    raider->play.view.cursor_use = CURSOR_NONE;
    raider_preview(raider);
    message_set(&raider->play.view.message, INK_TITLE,
                "%s The numbers show what the keeper would do.",
                wares[id].note);
}

void raid_kit_open(Raider *raider)
{
    static const PickerType type = {.fill = fill_kit,
                                    .choose = choose_from_kit};

    picker_open(raider->play.screen.app, &type, "What you carry", raider, -1);
}

static void fill_relics(Picker *picker)
{
    Relic offered[RELICS_ON_OFFER];

    raid_relics_on_offer(&((Raider *)picker->context)->raid, offered);
    for (int i = 0; i < RELICS_ON_OFFER; i++)
        picker_add(picker, offered[i], relics[offered[i]].name, NULL,
                   relics[offered[i]].note);
}

static void choose_relic(Picker *picker, int relic)
{
    Raider *raider = picker->context;

    raider->awaits_choice = false;
    raid_take_relic(&raider->raid, (Relic)relic);
    raider_keep(raider);
}

void raid_relics_open(Raider *raider)
{
    static const PickerType type = {.fill = fill_relics,
                                    .choose = choose_relic};

    raider->awaits_choice = true;

    picker_open(raider->play.screen.app, &type,
                "The vault held three relics. Take one", raider, -1);
}

static void fill_shop(Picker *picker)
{
    const Raid *raid = &((Raider *)picker->context)->raid;
    int tools = purse_count_tools(&raid->purse);

    picker_add_heading(picker, "You have %d gold, %d thread and %d tool%s",
                       raid->purse.gold, raid->purse.thread, tools,
                       plural(tools));
    picker_add(picker, GO_ON, "Go on down", NULL,
               "Your gold is also your score.");
    for (int ware = WARE_COUNT - 1; ware >= 0; ware--)
        picker_add(picker, ware, wares[ware].name,
                   numeral(raid_price(raid, ware)).chars, wares[ware].note)
            ->detail_ink = raid_refuses_sale(raid, ware) ? INK_DIM : INK_GOLD;
}

static void choose_ware(Picker *picker, int id)
{
    Raider *raider = picker->context;

    picker->screen.closed = raider->has_shopped = id == GO_ON;
    raider->awaits_choice = id != GO_ON;
    if (id == GO_ON)
        return;
    if (raid_buy(&raider->raid, id))
        raider_keep(raider);
    else
        message_set(&picker->message, INK_WARNING, "%s",
                    raid_refuses_sale(&raider->raid, id));
}

void raid_shop_open(Raider *raider)
{
    static const PickerType type = {.fill = fill_shop, .choose = choose_ware};

    raider->awaits_choice = true;
    picker_open(raider->play.screen.app, &type, "A pedlar on the stairs",
                raider, GO_ON);
}

enum { SPEND_THREAD, LOOK_ROUND, END_RAID };

static void fill_defeat(Picker *picker)
{
    const Raider *raider = picker->context;

    if (raider->raid.purse.thread)
        picker_add(picker, SPEND_THREAD, "Follow the thread back",
                   numeral(raider->raid.purse.thread).chars,
                   game_has_ended(raider->game)
                       ? "To a few turns before your death."
                       : "To the last turn on which the floor was not lost.");
    picker_add(picker, LOOK_ROUND, "Look round first", NULL, NULL);
    picker_add(picker, END_RAID, "End the raid", NULL,
               "Its score and its morgue are kept.");
}

static void choose_after_defeat(Picker *picker, int id)
{
    Raider *raider = picker->context;

    if (id == SPEND_THREAD)
        raider_spend_thread(raider);
    if (id == END_RAID && raid_give_up(&raider->raid))
        raider_keep(raider);
}

void raid_defeat_open(Raider *raider)
{
    static const PickerType type = {.fill = fill_defeat,
                                    .choose = choose_after_defeat};

    picker_open(raider->play.screen.app, &type,
                raider->haul.killer ? "You are dead"
                                    : "The floor can no longer be left",
                raider, raider->raid.purse.thread ? SPEND_THREAD : END_RAID);
}

void raid_ending_open(Raider *raider)
{
    const Raid *raid = &raider->raid;
    char *path = raid_bury(raider->play.screen.app->saves, raid);
    Occasion *banner = &raider->play.view.banner;
    int moves = 0;

    LIST_EACH (const Stay, stay, raid->stays)
        moves += stay->moves.count;
    occasion_clear(banner);
    banner->title = xstrdup(raid->phase == RAID_WON ? "The heart is still"
                                                    : "The raid is over");
    banner->text = xformat(
        "%sYou %s%s on floor %d, after %s moves, with %s gold.%s",
        raid->phase == RAID_WON ? "The digging stops, all through the dark. "
                                : "",
        raider->haul.killer ? "were " : "", raid_fate(raid).chars,
        raid->stays.count, numeral(moves).chars,
        numeral(raid->purse.gold).chars,
        raid->phase == RAID_WON && raid->order.keeper.type != &astar_planner
            ? " A cleverer keeper now waits in the menu."
            : "");
    if (path)
        message_set(&raider->play.view.message, INK_PLAIN,
                    "The morgue, for 'clew replay', is %s", path);
    else
        message_set(&raider->play.view.message, INK_WARNING,
                    "The morgue cannot be written (is the disk full?), so the "
                    "raid is kept.");
    free(path);
}

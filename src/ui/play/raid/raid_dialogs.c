/* Each dialog is a picker whose choice goes to the session. */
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
    const RaidScreen *screen = picker->context;
    const Purse *purse = &screen->raider->raid.purse;
    char *prices = prices_words(&screen->raider->raid);

    picker_add_heading(picker, "%s",
                       !purse_count_tools(purse) ? "You have no tools"
                       : raider_is_planning(screen->raider)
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
               planner_words(&screen->raider->raid.plan.planner).chars, prices);
    free(prices);
}

static void choose_from_kit(Picker *picker, int id)
{
    RaidScreen *screen = picker->context;
    const Room *room = screen->raider->raid.plan.room;

    if (id >= TOOL_KINDS || !raider_is_planning(screen->raider))
        return;
    screen->is_placing_tool = true;
    screen->use = (ToolUse){(RaidTool)id, room->start};
    /* One that changes the digging starts on the route. */
    if (id <= TOOL_LURE && room->digs.count)
        screen->use.at = room->digs.items[room->digs.count / 4].at;
    screen->play.view.cursor_use = CURSOR_NONE;
    raid_screen_preview(screen);
    message_set(&screen->play.view.message, INK_TITLE,
                "%s The numbers show what the keeper would do.",
                wares[id].note);
}

void raid_kit_open(RaidScreen *screen)
{
    static const PickerType type = {.fill = fill_kit,
                                    .choose = choose_from_kit};

    picker_open(screen->play.screen.app, &type, "What you carry", screen, -1);
}

static void fill_relics(Picker *picker)
{
    Relic offered[RELICS_ON_OFFER];

    raid_relics_on_offer(&((RaidScreen *)picker->context)->raider->raid,
                         offered);
    for (int i = 0; i < RELICS_ON_OFFER; i++)
        picker_add(picker, offered[i], relics[offered[i]].name, NULL,
                   relics[offered[i]].note);
}

static void choose_relic(Picker *picker, int relic)
{
    RaidScreen *screen = picker->context;

    screen->awaits_choice = false;
    raider_take_relic(screen->raider, (Relic)relic);
}

void raid_relics_open(RaidScreen *screen)
{
    static const PickerType type = {.fill = fill_relics,
                                    .choose = choose_relic};

    screen->awaits_choice = true;

    picker_open(screen->play.screen.app, &type,
                "The vault held three relics. Take one", screen, -1);
}

static void fill_shop(Picker *picker)
{
    const Raid *raid = &((RaidScreen *)picker->context)->raider->raid;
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
    RaidScreen *screen = picker->context;

    picker->screen.closed = screen->raider->has_shopped = id == GO_ON;
    screen->awaits_choice = id != GO_ON;
    if (id != GO_ON && !raider_buy(screen->raider, id))
        message_set(&picker->message, INK_WARNING, "%s",
                    raid_refuses_sale(&screen->raider->raid, id));
}

void raid_shop_open(RaidScreen *screen)
{
    static const PickerType type = {.fill = fill_shop, .choose = choose_ware};

    screen->awaits_choice = true;
    picker_open(screen->play.screen.app, &type, "A pedlar on the stairs",
                screen, GO_ON);
}

enum { SPEND_THREAD, LOOK_ROUND, END_RAID };

static void fill_defeat(Picker *picker)
{
    const RaidScreen *screen = picker->context;

    if (screen->raider->raid.purse.thread)
        picker_add(picker, SPEND_THREAD, "Follow the thread back",
                   numeral(screen->raider->raid.purse.thread).chars,
                   game_has_ended(screen->play.view.game)
                       ? "To a few turns before your death."
                       : "To the last turn on which the floor was not lost.");
    picker_add(picker, LOOK_ROUND, "Look round first", NULL, NULL);
    picker_add(picker, END_RAID, "End the raid", NULL,
               "Its score and its morgue are kept.");
}

static void choose_after_defeat(Picker *picker, int id)
{
    RaidScreen *screen = picker->context;

    if (id == END_RAID)
        raider_give_up(screen->raider);
    if (id != SPEND_THREAD || !raider_spend_thread(screen->raider))
        return;
    raid_screen_show(screen);
    message_set(&screen->play.view.message, INK_TITLE,
                "You follow the thread back to turn %d. You have %d left.",
                screen->raider->haul.turn, screen->raider->raid.purse.thread);
}

void raid_defeat_open(RaidScreen *screen)
{
    static const PickerType type = {.fill = fill_defeat,
                                    .choose = choose_after_defeat};

    picker_open(screen->play.screen.app, &type,
                screen->raider->haul.killer ? "You are dead"
                                            : "The floor can no longer be left",
                screen,
                screen->raider->raid.purse.thread ? SPEND_THREAD : END_RAID);
}

void raid_ending_open(RaidScreen *screen)
{
    const Raid *raid = &screen->raider->raid;
    char *path = NULL;
    bool is_buried = raid_bury(screen->play.screen.app->saves, raid, &path);
    Occasion *banner = &screen->play.view.banner;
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
        screen->raider->haul.killer ? "were " : "", raid_fate(raid).chars,
        raid->stays.count, numeral(moves).chars,
        numeral(raid->purse.gold).chars,
        raid->phase == RAID_WON && raid->order.keeper.type != &astar_planner
            ? " A cleverer keeper now waits in the menu."
            : "");
    if (path)
        message_set(&screen->play.view.message, INK_PLAIN,
                    "The morgue, for 'clew replay', is %s", path);
    else if (!is_buried)
        message_set(&screen->play.view.message, INK_WARNING, "%s",
                    run_is_unended);
    else
        message_clear(&screen->play.view.message);
    free(path);
}

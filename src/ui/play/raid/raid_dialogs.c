/* Each dialog is a picker whose choice goes to the session. */
#include "ui/play/raid/raid_dialogs.h"

#include "raid/keepers.h"

enum { GO_ON = 100, THE_KEEPER, FIRST_RELIC };

static void fill_kit(Picker *picker)
{
    const Raid *raid = &((const RaidScreen *)picker->context)->raider->raid;
    const Purse *purse = &raid->purse;

    picker_add_heading(picker, "%s",
                       purse_count_tools(purse)
                           ? "Choose a tool: it takes no turn"
                           : "You have no tools");
    for (RaidTool tool = 0; tool < TOOL_KINDS; tool++)
        for (int i = 0; i < purse->tools[tool]; i++)
            picker_add(picker, tool, wares[tool].name, NULL, wares[tool].note);
    picker_add_heading(picker, "This raid, whose seed is %llu",
                       (unsigned long long)raid->order.seed);
    picker_add(picker, GO_ON, wares[WARE_THREAD].name,
               numeral(purse->thread).chars, wares[WARE_THREAD].note);
    for (Relic relic = 0; relic < RELIC_COUNT; relic++)
        if (has_relic(purse->relics, relic))
            picker_add(picker, FIRST_RELIC + (int)relic, relics[relic].name,
                       "relic", relics[relic].note);
    picker_add(picker, THE_KEEPER, "The keeper",
               planner_words(&raid->order.keeper).chars,
               keeper_rules(&raid->order.keeper)->note);
}

/* The nearest on which the tool may be used, or else his own. */
static Square first_square_for(const Stay *stay, RaidTool tool)
{
    Square beethro = state_beethro(stay->state), best = beethro;
    int least = INT32_MAX;

    EACH_SQUARE (at, stay->floor.room->width, stay->floor.room->height) {
        if (square_distance2(at, beethro) >= least)
            continue;
        RaidFloor copy = raid_floor_clone(&stay->floor);
        if (!stay_try(stay, (ToolUse){.tool = tool, .at = at}, &copy)) {
            best = at;
            least = square_distance2(at, beethro);
        }
        raid_floor_free(&copy);
    }
    return best;
}

static void choose_from_kit(Picker *picker, int id)
{
    RaidScreen *screen = picker->context;

    if (id >= TOOL_KINDS)
        return;
    screen->play.view.cursor_use = CURSOR_NONE;
    raid_screen_try(screen,
                    (ToolUse){.tool = (RaidTool)id,
                              .at = first_square_for(raid_screen_stay(screen),
                                                     (RaidTool)id)});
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
    int count = raid_relics_on_offer(
        &((RaidScreen *)picker->context)->raider->raid, offered);

    for (int i = 0; i < count; i++)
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
                "Your prize is a relic. Take one", screen, -1);
}

static void fill_shop(Picker *picker)
{
    const Raid *raid = &((RaidScreen *)picker->context)->raider->raid;
    int tools = purse_count_tools(&raid->purse);

    picker_add_heading(picker, "You have %d gold, %d thread%s and %d tool%s",
                       raid->purse.gold, raid->purse.thread,
                       plural(raid->purse.thread), tools, plural(tools));
    picker_add(picker, GO_ON, "Go on down", NULL,
               "Your gold is also your score.");
    for (int ware = WARE_COUNT - 1; ware >= 0; ware--)
        if (!wares[ware].is_retired)
            picker_add(picker, ware, wares[ware].name,
                       numeral(raid_price(raid, ware)).chars, wares[ware].note)
                ->detail_ink =
                raid_refuses_sale(raid, ware) ? INK_DIM : INK_GOLD;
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
        picker_add(
            picker, SPEND_THREAD, "Follow the thread back",
            numeral(screen->raider->raid.purse.thread).chars,
            game_has_ended(screen->play.view.game)
                ? "To some turns before the end, with your bells, gold and "
                  "tools as they were."
                : "To before the floor was lost.");
    picker_add(picker, LOOK_ROUND, "Look round first", NULL, NULL);
    picker_add(picker, END_RAID, "End the raid", NULL,
               "Its score and its morgue are kept.");
}

static void choose_after_defeat(Picker *picker, int id)
{
    RaidScreen *screen = picker->context;

    if (id == END_RAID && raider_give_up(screen->raider))
        raid_screen_show(screen);
    if (id != SPEND_THREAD || !raider_spend_thread(screen->raider))
        return;
    raid_screen_show(screen);
    message_set(&screen->play.view.message, INK_TITLE,
                "You follow the thread back to turn %d. You have %d left.",
                raid_screen_stay(screen)->state->turn,
                screen->raider->raid.purse.thread);
}

void raid_defeat_open(RaidScreen *screen)
{
    static const PickerType type = {.fill = fill_defeat,
                                    .choose = choose_after_defeat};

    picker_open(screen->play.screen.app, &type,
                raid_screen_stay(screen)->haul.killer
                    ? "You are dead"
                    : "The floor can no longer be left",
                screen,
                screen->raider->raid.purse.thread ? SPEND_THREAD : END_RAID);
}

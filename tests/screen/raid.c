#include "script.h"

#include "dig/planner/planners.h"
#include "raid/raid.h"

SCREEN_SUITE(raid);

/* The same raid is kept here, to know each floor's solution. */
static void play_floor(Raid *raid)
{
    RaidFloor floor = raid_floor_generate(raid->order, NULL);
    Relic offered[RELICS_ON_OFFER];

    raid_floor_prepare(&floor, raid->purse.relics, raid->purse.keeper_gold,
                       NULL);
    cr_assert(raid_arrive(raid, floor) &&
              raid_set_moves(raid, floor.room->solution) &&
              raid_leave_floor(raid));
    see(floor.room->name);
    press_moves(floor.room->solution, "You have cleared the floor.");
    pty_send(pty, "\r");
    if (raid->phase == RAID_LANDING && raid->purse.is_owed_relic) {
        see("three relics");
        raid_relics_on_offer(raid, offered);
        cr_assert(raid_take_relic(raid, offered[0]));
        pty_send(pty, "\r");
    }
    if (raid->phase == RAID_LANDING && raid_has_shop(raid)) {
        see("A pedlar");
        press(ESC, "Go on with your raid");
        press("\r", "A pedlar");
        pty_send(pty, "\r");
    }
}

Test(raid, it_is_played_to_its_ending_and_earns_the_next_keeper)
{
    Raid raid = raid_new(2, planner_usual(&wallhug_planner));

    start("raid --seed 2", "Floor 1");
    while (raid.phase == RAID_LANDING)
        play_floor(&raid);
    assert_int(raid.stays.count, RAID_FLOORS);
    see("The heart is still");
    press("\r", "beat wallhug");
    see("pledge");
    quit("Q");
    raid_free(&raid);
}

Test(raid, it_resumes_with_its_tool_and_is_never_ended_unasked)
{
    start("raid --seed 5", "It can be cleared and left.");
    press("T", "Choose a tool");
    press("\r", "place it");
    press("\r", "takes it back");
    press("55", "turn 2");
    quit("Q");
    start("raid --seed 6", "End your raid, at floor 1");
    press("\r", "Go on with your raid");
    press("\r", "turn 2");
    press("T", "You have no tools");
}

Test(raid, todays_seed_is_practice_after_one_try_however_it_is_asked_for)
{
    start("raid --seed daily", "Floor 1");
    press(ESC, "Go on with your raid");
    click_on("End your raid", 0, 0);
    see("Keep my raid");
    press("2\r", "Best raids");
    click_on("gold, floor 1", 0, 0);
    see("turn 0  practice");
}

#include "script.h"

#include "raid/drawn_floor.h"
#include "raid/keepers.h"
#include "raid/raid.h"

#include <stdio.h>

SCREEN_SUITE(raid);

#define SAVES ".local/share/clew"

static bool has_died(const Raid *raid)
{
    LIST_EACH (const Descent, descent, raid->descents)
        if (descent->threads)
            return true;
    return false;
}

/* If waiting kills him soon: by that, and then with a thread back to the start.
 */
static void die_and_come_back(Raid *raid)
{
    const Stay *stay = raid_stay(raid);

    while (!state_is_over(stay->state) && stay->state->turn < 15)
        raid_play(raid, moves_of("5"));
    if (!stay->haul.killer) {
        stay_rewind(raid_stay(raid), 0);
        return;
    }
    press_moves(stay->log.moves, "would kill you");
    press("\r", "kills you");
    press("\r", "Follow the thread back");
    press("\r", "back to turn 0.");
    cr_assert(raid_spend_thread(raid, 0));
}

static void shop(Raid *raid)
{
    see("A pedlar");
    if (raid->order.depth == 4) {
        press(ESC, "Go on with your raid");
        press("\r", "A pedlar");
    }
    if (raid_buy(raid, TOOL_LURE)) {
        char *left = xformat("You have %d gold", raid->purse.gold);
        press("22\r", left);
        pty_send(pty, "88");
        free(left);
    }
    pty_send(pty, "\r");
}

/* The same raid is kept here, to know each floor's solution. */
static void play_floor(Raid *raid)
{
    RaidFloor floor = raid_floor_generate(raid->order, NULL);
    Relic offered[RELICS_ON_OFFER];

    raid_floor_fit(&floor, raid->purse.relics, NULL);
    cr_assert(raid_arrive(raid, floor));
    see(floor.room->name);
    if (!has_died(raid))
        die_and_come_back(raid);
    Moves solution = raid_stay(raid)->found.room->solution;
    cr_assert(raid_play(raid, solution) && raid_leave_floor(raid));
    press_moves(solution, "You have cleared the floor.");
    pty_send(pty, "\r");
    if (raid->purse.is_owed_relic) {
        raid_relics_on_offer(raid, offered);
        see(relics[offered[0]].name);
        cr_assert(raid_take_relic(raid, offered[0]));
        pty_send(pty, "\r");
    }
    if (raid_has_shop(raid))
        shop(raid);
}

Test(raid, it_is_played_with_purchases_relics_and_a_thread_to_its_ending)
{
    Raid raid = raid_new(2, raid_ladder(0));

    start("raid --seed 2", "Floor 1");
    while (raid.phase == RAID_LANDING)
        play_floor(&raid);
    cr_assert(raid.phase == RAID_WON && raid.purse.relics &&
              raid.purse.tools[TOOL_LURE]);
    see("The heart is still");
    see("1 thread spent");
    see("Floor 12: The Heart");
    char *score = xformat("%d gold, beat wallhug", raid.purse.gold);
    press("\r", score);
    see("the Schemer");
    quit("Q");
    free(score);
    raid_free(&raid);
}

static void start_on_drawn_floor(const char *const *changes)
{
    char *text = with_changes(
        "[clew]\nversion = 2\n[raider]\nseed = 5\nkeeper = wallhug\n"
        "[floor 1]\n" DRAWN_FLOOR "[play 1]\n[end]\n",
        changes);

    cr_assert(disk_make_folders(SAVES));
    write_file(SAVES "/raid.ini", text);
    start("raid", "Hall");
    free(text);
}

Test(raid, the_board_and_the_panel_follow_a_bell_from_its_marks_to_its_pay)
{
    start_on_drawn_floor(AS_DRAWN);
    see("Bell 1 of 2 in 2 turns");
    see("∙♪• N • ∙$∙$@$∙$∙$▄1");
    see("50 gold: bell 1");
    see("From here, the tunnel will pass");
    press("B", "Bell 2 of 2 in 6 turns");
    see("♦2♦2▄1");
    press("5", "Bell 1 of 2 next turn");
    press("5", "will open gold");
    see("∙ ▒1N");
    see("50 gold: yours in 3");
    see("$✓");
    press("55", "crushed! +25 gold");
    press("5", "75 gold");
    see_no("✓");
    press("x", "done");
    press(ESC, "Bell 2 of 2");
    press("555", "You have the prize");
    see("No more bells");
}

Test(raid, a_tool_is_shown_before_it_is_placed_and_is_there_on_resuming)
{
    start_on_drawn_floor(AS_DRAWN);
    press("5T", "Choose a tool");
    press("\r", "place it");
    press("2", "needs a square of earth");
    press("8\r", "takes it back");
    press("z", "1 tool");
    press("T\r\r5", "turn 2");
    quit("Q");
    start("raid --seed 6", "End your raid, at floor 1");
    press("\r", "Go on with your raid");
    press("\r", "turn 2");
    press("T", "You have no tools");
}

Test(raid, the_first_floor_warns_of_a_seep_before_it_says_to_wait)
{
    start_on_drawn_floor(CHANGES("###.#########", "###.##s######"));
    see("A seep is next to you");
    see("@!");
}

Test(raid, the_scores_tell_a_death_from_a_resignation)
{
    start_on_drawn_floor(CHANGES("..@..X", ".r@..X"));
    see("Deadly: wait");
    press("5\r\r", "You are dead");
    press("22\r", "You were killed by a roach on floor 1");
    press("\r", "floor 1, killed by a roach");
    start("raid --seed daily", "Floor 1");
    press(ESC, "Go on with your raid");
    click_on("End your raid", 0, 0);
    see("Keep my raid");
    press("2\r", "floor 1, resigned");
    click_on("floor 1, resigned", 0, 0);
    see("turn 0  practice");
}

Test(raid, a_save_that_fails_is_marked_until_it_succeeds)
{
    start_on_drawn_floor(AS_DRAWN);
    cr_assert(!rename(SAVES, "elsewhere"));
    write_file(SAVES, "not a folder");
    press("5", "NOT SAVED");
    see("Bell 1 of 2 next turn");
    press("Q", "Your latest progress is not saved");
    cr_assert(!unlink(SAVES) && !rename("elsewhere", SAVES));
    press("\r5", "turn 2");
    press("5", "turn 3");
    cr_assert(!strstr(pty->screen.chars, "NOT SAVED"));
    quit("Q");
    start("raid", "turn 3");
}

Test(raid, a_damaged_save_is_set_aside_and_the_player_is_told)
{
    cr_assert(disk_make_folders(SAVES));
    write_file(SAVES "/raid.ini", "[clew]\nversion = 2\n[raider]\nseed = 5\n");
    start("raid --seed 5", "Floor 1");
    see("raid.ini");
    see("damaged");
    quit("Q");
}

Test(raid, the_stairs_say_where_they_lead_and_what_leaving_now_would_lose)
{
    start_on_drawn_floor(AS_DRAWN);
    press("55", "will open gold");
    press("66", "Leave now, and you lose gold,");
    press("55", "75 gold");
    quit("Q");
    start_on_drawn_floor(CHANGES("bells = 2 6", "bells = 2 16"));
    press("55555566",
          "lead to Gate, where the prize is a relic. Strike the orb");
    quit("Q");
    start_on_drawn_floor(CHANGES("#..@..X", "#....@X"));
    press("44", "Bell 2 of 2");
    press("666", "You leave gold, which");
}

Test(raid, a_mark_does_not_hide_the_sword)
{
    start_on_drawn_floor(CHANGES("facing = s", "facing = w"));
    see("←$@$");
    start_on_drawn_floor(
        CHANGES("facing = s", "facing = nw", "###.#########", "###.##..#####"));
    see("↖$");
}

Test(raid, the_panel_says_which_bell_opens_the_guardroom)
{
    start("raid --seed 2", "after bell 3");
    press("T", "seed is 2");
}

Test(raid, only_the_first_floor_explains_the_signs)
{
    start_on_drawn_floor(AS_DRAWN);
    see("∙$∙>∙♦ be there at the bell");
    see("•  its tunnel, from here");
    see("▒3 is dug in 3 turns");
    see("lets out nobody");
    see("from here: gold");
    see("▄1 to Gate (a relic)");
    see("▄2 to Twins+Nursery (a tool)");
    press("666", "You get away");
    press("\r", "Floor 2: Gate");
    see("Strike the orb to open");
    see_no("be there at the bell");
}

Test(raid, the_ending_stays_until_it_is_left)
{
    start_on_drawn_floor(CHANGES("###.#########", "###.##s######"));
    press("5\r", "kills you");
    press("\r", "You are dead");
    press("22\r", "The raid is over  seed 5");
    see("killed by a seep on floor 1, with 0 gold");
    see("fell to a seep");
    press("5x?", "Help");
    press(ESC, "The raid is over");
    press("\r", "0 gold, floor 1, killed by a seep");
}

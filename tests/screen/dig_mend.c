/* The game's digger on the screen, and a map maker's way from a route that
 * fails to lines for the level script. */
#include "dig_script.h"

SCREEN_SUITE(dig_mend);

#define LESSON "data/dungeons/10-as-the-game-does-it.ini"

static void start_wide(const char *arguments, const char *then_see)
{
    start_with(arguments, (TerminalSetup){.columns = 150, .rows = 40},
               then_see);
}

/* The lesson's cave as a KeeperFX map, in which keeper 0 gets stuck. */
static void write_map(void)
{
    static const char cave[] = "#######################"
                               "#.............#.......#"
                               "#......#......#.....E.#"
                               "#......#......#.......#"
                               "#.h....#......#...#...#"
                               "#...............#.#...#"
                               "#........#......#.#...#"
                               "#######################";
    static const char numbers[128] = {['.'] = 2, ['E'] = 14, ['h'] = 26};
    char slb[2 * (sizeof cave - 1)] = {0};
    char own[70 * 25];

    for (size_t i = 0; cave[i]; i++)
        slb[2 * i] = numbers[(int)cave[i]];
    memset(own, 5, sizeof own);
    own[(3 * 4 + 2) * 70 + 3 * 2 + 2] = 0;
    cr_assert(disk_write_bytes("m.slb", slb, sizeof slb, SURVIVES_KILL));
    cr_assert(disk_write_bytes("m.own", own, sizeof own, SURVIVES_KILL));
    write_file("m.lof", "MAPSIZE = 23 8\n");
    write_file("m.txt", "LEVEL_VERSION(1)\nCOMPUTER_PLAYER(PLAYER0,0)\n");
}

Test(dig_mend,
     from_the_survey_by_the_cure_to_lines_that_make_the_computer_arrive)
{
    write_map();
    start_wide("dig m.slb --survey", "stuck, though 64 would do");
    see("keeperfx with dig,gold: it backed off to 15,5");
    press("\r", "The cure: earth at 14,1");
    see("ends as stuck (it");
    see("┐ ? ░░");
    see("└───« ██");
    see("• Rx██");
    see("long way");
    see("6 times, for 233");
    press("\r", "stuck → 22 steps. Press Tab");
    see("No harmless change was found");
    see("takes 22 steps");
    press("\t", "reached after 22 steps");
    press("E", "CHANGE_SLAB_TYPE(14,1,DIRT)");
    press("\r", "m-mend.txt");
    press("\025m.txt\r", "the map's own script");
    press("\025lines.txt\r", "Paste its lines at the end of m.txt.");

    char *lines = read_whole("lines.txt");
    cr_assert_str_eq(lines, "CHANGE_SLAB_TYPE(14,1,DIRT)\n");
    string_replace(&lines, xformat("LEVEL_VERSION(1)\n%s", lines));
    write_file("m.txt", lines);
    free(lines);
    start_wide("dig m.slb --survey", "costs 64, best 64");
    quit("Q");
}

Test(dig_mend, a_maker_gets_the_games_digger_unless_another_is_chosen)
{
    write_map();
    start_wide("edit m.slb", "keeperfx to 20,2");
    press("E", "nothing to export");
    start_wide("dig m.slb --at 0", "wallhug");
    press("S", "keeperfx with");
    press(ESC, "frame 0");
    press("\t", "keeperfx to 20,2");
    start_wide("dig m.slb --at 0", "wallhug");
    press("gp", "now chain");
    press("S", "chain with dig:");
    start_wide("dig m.slb --at 0 --planner wallhug", "wallhug");
    press("S", "wallhug with");
    see("costs 152, best 64: 2.4 times");
    copy_from_source(LESSON, "a.ini");
    start_wide("edit a.ini", "editing");
    press("E", "Only a patch over a KeeperFX map");
}

Test(dig_mend, the_lesson_shows_why_it_gives_up_and_then_how_it_thinks)
{
    copy_from_source(LESSON, "a.ini");
    start_wide("dig a.ini --at 0", "paused");
    press(",", "fails: it backed off to 15,5 twice running, by stop 11.");
    press(">>", "keeper 0 meets a wall at 6,4");
    see("> gold");
    see("350 turns left, 1 stop");
    see("∘∘");
    press(".", "« ");
    press("x", "straight, and open along a wall");
    press("e", "in 60 steps by changing 1 slab");
    do_not_see("wins on");
    quit("Q");
}

Test(dig_mend, a_race_says_why_the_games_digger_gave_up)
{
    copy_from_source(LESSON, "a.ini");
    start("dig a.ini --race --planner keeperfx --planner wallhug",
          "2,4 to 20,2");
    press(" Rp", "keeperfx digs as the released game does");
    press("\r", "keeperfx gives up: it backed off to 15,5");
    see("k keeperfx             stuck        248   46       0   340      ");
    see("w wallhug              reached       56   48       0   152      2.38");
    press("p", "wallhug hugs a wall");
    quit("Q");
}

Test(dig_mend, the_card_names_the_winner_and_says_why)
{
    write_file("a.ini", "[dungeon]\n[map]\nhfffff\n######\nH_E###\n");
    start("dig a.ini --at 0", "paused");
    press("e", "Keeper 1 wins on portals: 1 to 0.");
    write_file("a.ini", "[dungeon]\n[map]\nh#H\n");
    start("dig a.ini --at 0", "paused");
    press("e", "Keepers 0 and 1 draw");
    quit("Q");
}

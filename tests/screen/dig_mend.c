/* The game's digger on the screen, and a map maker's way from a route that
 * fails to lines for the level script. */
#include "dig_script.h"

#include <stdio.h>

SCREEN_SUITE(dig_mend);

#define LESSON "data/dungeons/10-as-the-game-does-it.ini"

static void start_wide(const char *arguments, const char *then_see)
{
    start_with(arguments, (TerminalSetup){.columns = 150, .rows = 40},
               then_see);
}

/* As m.slb and its other files, with keeper 0 for a computer. */
static void write_cave(const char *cave, int width)
{
    static const char numbers[128] = {
        ['.'] = 2, ['E'] = 14, ['h'] = 26, ['W'] = 4};
    int height = (int)strlen(cave) / width, row = 3 * width + 1;
    char *slb = xcalloc(strlen(cave), 2),
         *own = xmalloc(row * (3 * height + 1));
    char *lof = xformat("MAPSIZE = %d %d\n", width, height);

    memset(own, 5, row * (3 * height + 1));
    for (int i = 0; cave[i]; i++) {
        slb[2 * i] = numbers[(int)cave[i]];
        if (cave[i] == 'h')
            own[(i / width * 3 + 2) * row + i % width * 3 + 2] = 0;
    }
    cr_assert(disk_write_bytes("m.slb", slb, 2 * strlen(cave), SURVIVES_KILL));
    cr_assert(
        disk_write_bytes("m.own", own, row * (3 * height + 1), SURVIVES_KILL));
    write_file("m.lof", lof);
    write_file("m.txt", "LEVEL_VERSION(1)\nCOMPUTER_PLAYER(PLAYER0,0)\n");
    free(lof);
    free(own);
    free(slb);
}

/* The lesson's cave, in which keeper 0 gets stuck. */
static void write_map(void)
{
    write_cave("#######################"
               "#.............#.......#"
               "#......#......#.....E.#"
               "#......#......#.......#"
               "#.h....#......#...#...#"
               "#...............#.#...#"
               "#........#......#.#...#"
               "#######################",
               23);
}

/* Two portals, each behind a ridge that is too long to dig round: the near one
 * is of rock, and the far one of wall. */
static void write_ridges(void)
{
    Text cave = {0};

    text_add(&cave, "##########"
                    "#E#.h..WE#");
    for (int y = 2; y < 198; y++)
        text_add(&cave, "#.#....W.#");
    text_add(&cave, "#........#"
                    "##########");
    write_cave(cave.chars, 10);
    text_free(&cave);
}

Test(dig_mend,
     from_the_survey_by_the_cure_to_lines_that_make_the_computer_arrive)
{
    write_map();
    start_wide("dig m.slb --survey", "stuck; best cost 64");
    see("keeperfx with dig,gold: it backed off to 15,5");
    press("\r", "The cure: earth at 14,1");
    see("ends as stuck (it");
    see("┐ ? ░░");
    see("└───« ██");
    see("• Rx██");
    see("22 steps would");
    see("233 of its 248");
    see("Enter cure");
    press("\r", "stuck → 22 steps. Press Tab");
    see("No harmless change was found");
    see("takes 22 steps");
    do_not_see("Enter cure");
    press("\t", "reached after 22 steps");
    press("E", "CHANGE_SLAB_TYPE(14,1,DIRT)");
    press("\r", "m-mend.txt");
    press("\025m.txt\r", "the map's own script");
    press("\025lines.txt\r", "/lines.txt.");

    char *lines = read_whole("lines.txt");
    cr_assert_str_eq(lines, "REM It was rock.\nCHANGE_SLAB_TYPE(14,1,DIRT)\n");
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
    press("e", "Keeper 1 wins on entrances: 1 to 0.");
    write_file("a.ini", "[dungeon]\n[map]\nh#H\n");
    start("dig a.ini --at 0", "paused");
    press("e", "Keepers 0 and 1 draw");
    quit("Q");
}

Test(dig_mend, a_second_cure_joins_the_first_in_the_editor)
{
    write_ridges();
    start_wide("dig m.slb --survey", "too-long; best cost");
    press("\r", "The cure: earth at");
    press("\r", "to keep it");
    press("\t", "editing");
    press("\t", "frame ");
    press("S", "too-long; best cost");
    press("\r", "The cure: earth at");
    press("\r", "to keep it");
    press("\t", "editing");
    press("E", "Write 2 slabs");
    see("CHANGE_SLAB_TYPE(2,1,DIRT)");
    see("CHANGE_SLAB_TYPE(7,1,DIRT)");
    press(ESC, "S survey");
    press("S", "Survey: the most");
    do_not_see("too-long");
}

Test(dig_mend, a_cure_is_not_dropped_unawares_nor_undone_by_being_kept_twice)
{
    write_map();
    start_wide("dig m.slb --survey", "stuck; best");
    press("\r", "The cure");
    press("\r", "to keep it");
    press(ESC, "The cure is not kept yet");
    press(ESC, "stuck; best");
    press("\r", "The cure");
    press("\r\t", "editing");
    press("s", "  saved");
    press(ESC, "one route");
    press("\t", "your earlier patch");
    see("reached after 22 steps");
    press(ESC, "one route");
    press(ESC, "without your saved m-patch.ini");
    quit("Q");
}

Test(dig_mend, the_editor_opens_on_the_worst_route_and_answers_every_key)
{
    write_cave("#########"
               "#E.h.#.E#"
               "#....#..#"
               "#....#..#"
               "#.......#"
               "#########",
               9);
    start_wide("edit m.slb", "keeperfx to 7,1");
    press("\x14", "does nothing here");
    press("S", "Keeper 0, entrance at 1,1");
    press("j\r", "From 3,1 to 1,1");
    press("\t", "keeperfx to 1,1");
    quit("Q");
}

Test(dig_mend, lines_go_beside_their_map_and_over_no_other_maps_script)
{
    write_map();
    write_file("other.slb", "");
    write_file("other.txt", "REM mine\n");
    cr_assert(disk_make_folders("maps"));
    cr_assert(!rename("m.slb", "maps/m.slb") &&
              !rename("m.lof", "maps/m.lof") &&
              !rename("m.own", "maps/m.own") && !rename("m.txt", "maps/m.txt"));
    start_wide("edit maps/m.slb", "editing");
    press("8#E\r", "maps/m-mend.txt");
    press("\025other.txt\r\r", "a map's level script");
    press("\025m.txt\r", "maps/m.txt.");
    press("E\r\r", "maps/m-mend.txt.");
    cr_assert(disk_exists("maps/m-mend.txt"));
}

Test(dig_mend, every_screen_says_that_a_script_cannot_be_read)
{
    static const char warning[] = "the level script cannot be read";

    write_map();
    cr_assert(disk_write_bytes("m.txt", "\xff\xfeR\0E\0M\0", 8, SURVIVES_KILL));
    start("dig m.slb --survey", warning);
    press("\r", "one route");
    see(warning);
    press("c", "best possible");
    see(warning);
    press(ESC, "one route");
    press("\t", "editing");
    see(warning);
    press("\t", "frame ");
    see(warning);
    quit("Q");
}

Test(dig_mend, the_survey_lists_what_is_wrong_with_the_script)
{
    write_map();
    write_file("m.txt", "LEVEL_VERSION(1)\nCHANGE_SLAB_TYP(14,1,DIRT)\n"
                        "CHANGE_SLAB_TYPE(14,1,EARTH)\n");
    start("dig m.slb --survey", "clew skips 1 line of the script");
    do_not_see("cannot be read");
    press("k\r", "CHANGE_SLAB_TYP?");
    press("j\r", "one route");
    quit("Q");
}

Test(dig_mend, a_run_says_how_it_is_not_the_games)
{
    write_map();
    start("dig m.slb --at 0", "this run is not the game's");
    start("dig m.slb --at 0 --planner keeperfx", "are clew's own");
    copy_from_source(LESSON, "a.ini");
    start("dig a.ini --at 0", "paused");
    do_not_see("Note:");
    quit("Q");
}

Test(dig_mend, a_race_keeps_the_planner_that_gives_up_in_view)
{
    write_ridges();
    start("dig m.slb --race --from 4,1 --to 1,1 --planner astar --planner "
          "keeperfx",
          "best possible");
    press(" R", "><");
    press("\r", "too-long");
    do_not_see("><");
    do_not_see("Ω");
    press("p", "@ ██┌");
    quit("Q");
}

static VTermScreenCell look_of(const char *text)
{
    VTermScreenCell cell;
    VTermPos at = {0};

    cr_assert(pty_find(pty, text, &at.col, &at.row), "%s", pty->screen.chars);
    vterm_screen_get_cell(vterm_obtain_screen(pty->vterm), at, &cell);
    return cell;
}

Test(dig_mend, a_survey_stresses_the_routes_that_waste_most)
{
    write_ridges();
    write_file("m.txt", "LEVEL_VERSION(1)\nCHANGE_SLAB_TYPE(7,1,DIRT)\n"
                        "CHANGE_SLAB_TYPE(0,0,CHEESE)\n");
    start("dig m.slb --survey", "1.0 times");
    press("k", "> ! clew skips");
    cr_assert(look_of("too-long; best").attrs.bold);
    cr_assert(!look_of("1.0 times").attrs.bold);
    quit("Q");
}

Test(dig_mend, a_studied_route_loses_its_start_when_that_is_cut_off_the_map)
{
    write_file("a.ini",
               "[dungeon]\n[map]\n..E..\n.....\n.....\n.....\n..h..\n");
    start_with("edit a.ini", (TerminalSetup){.columns = 132}, "wallhug to 2,0");
    press("\t", "frame");
    press("w", "one route");
    press("r4r\t", "editing");
    press("RR22", "5x3");
    see("Paint a heart");
    quit("sQ");
}

Test(dig_mend, a_survey_of_many_routes_comes_when_it_is_ready)
{
    enum { VEINS = 24, ROWS = 10 };

    Text map = {0};

    text_add(&map, "[dungeon]\n[map]\nrow = h");
    for (int row = 0; row < ROWS; row++) {
        for (int vein = 0; vein < VEINS; vein++)
            text_add(&map, ".$");
        text_add(&map, "\nrow = .");
        for (int vein = 0; vein < VEINS; vein++)
            text_add(&map, "..");
        text_add(&map, row + 1 < ROWS ? "\nrow = ." : "\n");
    }
    write_file("veins.ini", map.chars);
    text_free(&map);
    start_wide("dig veins.ini --survey", "> Keeper 0, gold at");
    do_not_see("Running the routes");
    press("\r", "one route");
}

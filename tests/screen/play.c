#include "script.h"

#include "delve/floor.h"
#include "delve/generate.h"
#include "files/hold/hold.h"
#include "files/hold/hold_file.h"
#include "play/game.h"

SCREEN_SUITE(play);

static const char corridor[] = "[room]\nname = "
                               "Corridor\n[map]\n##########\n#r..@?..r#\n######"
                               "####\n[legend]\n? = scroll Mind your back.\n";

Test(play, death_names_the_killer_and_can_be_undone)
{
    write_file("a.ini", corridor);
    start("play a.ini", "r ∙ ∙ @─→ ∙ ∙ r");
    press("6", "Mind your back.");
    press("6", "turn 2");
    press("55555", "A roach kills you, from the west. Press z to undo");
    press("R", "turn 0");
    press("ZZ", "turn 2");
    press("?", "swing anticlockwise");
    quit("Q");
}

Test(play, a_mimic_is_placed_by_cursor_or_click_and_can_be_undone)
{
    write_file("a.ini", "[map]\n#########\n#@!.#..B#\n#...#..B#\n#########\n");
    start("play a.ini", "turn 0");
    press("6", "Place the mimic");
    press("66\r", "Not there");
    press("66\r", "A mimic cuts down a brain.");
    see("turn 1");
    press("z", "6,1 is vacant");
    click_on("@─→", 8, 1);
    see("A mimic appears.");
    quit("Q");
    start("play a.ini", "m─→");
    press("zz", "turn 0");
}

Test(play, look_explains_tar_and_serpents_but_shows_no_hidden_spider)
{
    write_file("a.ini", "[map]\n###########\n#@i...ttT.#\n#.....ttt.#\n########"
                        "###\n#Szz..#p###\n###########\n");
    start("play a.ini", "tar mother");
    cr_assert(!strstr(pty->screen.chars, "spider"));
    press("x", "The tar grows in 30 turns");
    press("x", "is 3 long");
    press("x", "flat edges");
    press(ESC, "tar mother");
    press("6", "You are invisible");
}

Test(play, every_kind_of_movement_key_works_at_once)
{
    write_file("a.ini", "[map]\n.......\n.......\n...@...\n.......\n......B\n");
    start("play a.ini", "turn 0");
    press("8k" ESC "OB" ESC "Or" ESC "OH" ESC "[6~" ESC "Oq" ESC "OE" ESC "[99~"
          "g",
          "If Beethro stood at 2,3");
    see("turn 8");
}

Test(play, a_hint_gives_a_move_or_a_way_back)
{
    write_file("a.ini", "[map]\n_______\n_B.@,._\n_______\n");
    start("play a.ini", "turn 0");
    press("H", "Hint: ");
    press("66H", "can no longer be won");
    press("\r", "turn 1");
}

Test(play, look_shows_what_a_sleeping_eye_watches)
{
    write_file("a.ini",
               "[map]\n@.....\n......\na...#.\n[legend]\na = eye facing e\n");
    start("play a.ini", "Kill every monster, then leave");
    press("x", "→ → → ██∙");
}

Test(play, two_paths_can_be_read_off_the_screen)
{
    copy_from_source("tests/cases/rooms/two-paths/rivulet.ini", "a.ini");
    copy_from_source("tests/cases/rooms/two-paths/no-rivulet.ini", "b.ini");
    start("play a.ini", "makes for the lake");
    press("x", "It is going to ◆ 15,5.");
    see("to ◇ 16,19.");
    see("≈≈• ◆ ∙");
    press(ESC, "makes for the lake");
    press("2x", "◆ 15,22");
    click_on("◆ ∙", 0, 0);
    see("22023 = 22 crossings, 23");
    see("✱ 17,24");
    press("33", "With you here");
    press(ESC, "makes for the lake");
    press("Sx", "going to ◆ 16,19");
    start("play b.ini", "turn 0");
    press("x", "going to ◆ 16,19");
}

Test(play, every_overlay_can_be_read_without_colour_or_unicode)
{
    write_file(
        "a.ini",
        "[map]\n#########\n#w~~~~#~#\n#####~###\n#B..@...#\n#########\n");
    start_with("play a.ini",
               (TerminalSetup){.term = "vt100", .environment = "LANG=C"},
               "@-- .");
    press("p", "w5~4~3~2~2");
    press("a", "1: 0 crossings, 1 in reach");
    see("w1:1:1:1~1");
    press(ESC, "waterskipper");
    press("g6", "If Beethro stood at 5,3");
    press(ESC, "turn 0");
    press("P", "Both rules agree");
    press("P5554d", "No move kills you");
    press("566", "turn 7");
}

Test(play, a_saved_file_is_reloaded_and_a_faulty_one_shown)
{
    write_file("a.ini", "[map]\n@....._r\n");
    start("play a.ini", "turn 0");
    press("666", "turn 3");
    write_file("a.ini", "[map]\n@..#.._r\n");
    see("Only 2 of your 3 moves still apply");
    write_file("a.ini", "[map]\n@..a.._r\n[legend]\na = watr\n");
    see("line 4, column 5: unknown word 'watr'; did you mean 'water'?");
    see("turn 2");
}

Test(play, continue_resumes_after_a_kill)
{
    start("", "Campaign");
    press("\r", "First Blood");
    press("66", "turn 2");
    pty_wait_for_exit(pty, SIGKILL);
    start("", "turn 2");
    press("\r", "Back where you left off, on turn 2");
}

Test(play, with_nowhere_to_write_the_game_says_so_and_plays)
{
    start_with("play", (TerminalSetup){.environment = "HOME=/dev/null"},
               "First Blood");
    press("6", "Progress cannot be saved");
    press("6", "turn 2");
}

Test(play, the_whole_campaign_plays_to_its_ending)
{
    Diagnostics faults = {0};
    Hold *hold = hold_open(SOURCE_FOLDER "/rooms", &faults);

    start("play", "turn 0");
    for (int i = 0; i < 39; i++) {
        Room *room = hold_load_room(hold, i, &faults);
        see(room->name);
        /* The rules are first spoken of in Two Paths. */
        if (i < 28) {
            see_no("classic");
            see_no("rule");
        }
        press_moves(room->solution, "That is par!");
        pty_send(pty, "\r");
        room_free(room);
    }
    see("39 of 39 rooms finished");
    press("2\r", "The Cellars");
    hold_free(hold);
    quit("Q");
}

/* A mimic's cursor starts on Beethro. */
static void add_placement(Text *keys, Square from, Square to)
{
    for (; from.x != to.x; from.x += from.x < to.x ? 1 : -1)
        text_add(keys, from.x < to.x ? "6" : "4");
    for (; from.y != to.y; from.y += from.y < to.y ? 1 : -1)
        text_add(keys, from.y < to.y ? "2" : "8");
    text_add(keys, "\r");
}

/* All at once, so that no stall makes them look like a held key. */
static void press_walk(const Levels *levels, int level)
{
    Game *game = game_of_journey(
        journey_new(levels, visit_by_entrance(levels, level), RULE_COUNT));
    Moves walk = levels->levels.items[level].walk;
    Text keys = {0};

    game_set_future(game, walk);
    for (int i = 0; i < walk.count; i++) {
        char *key = moves_text((Moves){&walk.items[i], 1, 0});
        game_seek(game, i);
        if (move_is_placement(walk.items[i]))
            add_placement(&keys, state_beethro(game->state),
                          move_square(walk.items[i]));
        else
            text_add(&keys, key);
        free(key);
    }
    pty_send(pty, keys.chars);
    text_free(&keys);
    game_free(game);
}

Test(play, the_undercroft_is_walked_from_its_first_level_to_its_end)
{
    Diagnostics faults = {0};
    Hold *hold = hold_open(SOURCE_FOLDER "/rooms", &faults);

    assert_int(hold->levels->levels.count, 4);
    start("", "The Undercroft");
    pty_send(pty, "2\r");
    for (int level = 0; level < 4; level++) {
        see(level_title(hold->levels, level));
        press_walk(hold->levels, level);
    }
    see("The End");
    hold_free(hold);
    quit("Q");
}

Test(play, a_replay_pauses_steps_and_rewinds)
{
    write_file("a.ini", corridor);
    start("replay a.ini --moves 5555 --watch", "The game is over");
    press("z", "paused  turn 2 of 4");
    press("R.", "turn 1 of 4");
    press("x", "No brain guides it");
    quit("Q");
}

Test(play, delve_pays_for_par_and_ends_in_death)
{
    Floor floor = floor_generate(5, 1, NULL);

    start("delve --seed 5", "Depth 1");
    press("\r", "turn 0");
    press("?", "Death ends the run unless");
    cr_assert(!strstr(pty->screen.chars, "restart"));
    press("x5z", "2 undos");
    press_moves(floor.room->solution, "Down the stairs");
    press("\r", "Depth 2");
    press("\r", "4 undos  2 hints  100 points");
    press("s\r", "Saved delve-5-2.ini");
    quit("Q");
    start("", "depth 2");
    press("2222\r", "Go on with your run");
    press("2222\r", "End your run");
    press("2\r", "100 points, depth 2");
    floor_free(&floor);
}

Test(play, settings_are_changed_in_the_game_and_kept_in_the_file)
{
    unlink(SETTINGS);
    start("", "Settings");
    press("2222222\r\r", "laptop");
    press("kkkkkkk\r\025k\r", "bound twice");
    press(ESC, "north-east");
    quit("Q");
    char *text = read_whole(".config/clew/settings.ini");
    cr_assert_str_eq(text, "[settings]\nkeys = laptop\n");
    free(text);
    start("play", "789uojkl move");
}

/* What players who come from other games will try. */
#include "script.h"

#define SHIFT(arrow) ESC "[1;2" arrow
#define CTRL(arrow) ESC "[1;5" arrow
#define CTRL_SHIFT(arrow) ESC "[1;6" arrow
#define F5 ESC "[15~"

SCREEN_SUITE(habits);

static const char hall[] =
    "[map]\n_________B\n_......._#\n_......._#\n_...@..._#\n"
    "_......._#\n_......._#\n__________\n";

static void see_beethro_at(const char *square)
{
    char *words = xformat("If Beethro stood at %s:", square);

    press("g", words);
    press("g", "swing");
    free(words);
}

Test(habits, shift_with_an_arrow_is_a_diagonal_and_ctrl_runs)
{
    static const char *const terms[] = {"xterm-256color", "screen"};

    write_file("a.ini", hall);
    for (int i = 0; i < COUNT_OF(terms); i++) {
        start_with("play a.ini --start 4,3", (TerminalSetup){.term = terms[i]},
                   "turn 0");
        press(SHIFT("A") SHIFT("C") SHIFT("C") SHIFT("B") SHIFT("D"), "turn 5");
        see_beethro_at("5,4");
        press(CTRL("D"), "turn 9");
        see_beethro_at("1,4");
        press("x" CTRL_SHIFT("A"), "turn 12");
        see_beethro_at("4,1");
        press(CTRL("A"), "That way is blocked.");
        /* As rxvt sends Ctrl-Down. */
        press(ESC "Ob", "turn 16");
    }
    quit("Q");
}

Test(habits, function_keys_and_control_l_can_be_bound)
{
    write_file("a.ini", hall);
    start("play a.ini", "turn 0");
    text_free(&pty->raw);
    press("\f5", "turn 1");
    /* Only the next frame shows that all of that one has come. */
    press("5", "turn 2");
    cr_assert(strstr(pty->raw.chars, "Kill every monster"),
              "it was not redrawn");
    write_file(SETTINGS, "[keys]\nwait = F5 ^L\nundo = Shift-Up\n");
    start("play a.ini", "Shift-Up undo");
    press(F5 "\f\f" SHIFT("A"), "turn 4");
    quit("Q");
}

Test(habits, a_key_that_does_nothing_says_so)
{
    write_file("a.ini", "[map]\n######\n#r.@.#\n######\n");
    start("play a.ini", "turn 0");
    press("V", "The key V does nothing here. Press ? for help.");
    press("K", "The key K does nothing here. Is Caps Lock on?");
    press(F5, "The key F5 does nothing");
    press("\r", "The key Enter does nothing");
    press("Z", "There is nothing to redo. Is Caps Lock on?");
    press("z", "There is nothing to undo.");
    see_no("for help");
    press("r", "You are at the start already.");
    press("m", "played alone has no map");
    press("55", "A roach kills you");
    press("W", "Is Caps Lock on? A roach kills you");
    see("turn 2");
    press("cJ", "The key J does nothing here. Is Caps Lock on?");
    quit("Q");
    start("dig --seed 1", "help");
    press(" V", "The key V does nothing");
    quit("Q");
}

/* As a keyboard repeats. A busy machine may spoil the rhythm, so it goes on
 * until the program has noticed. */
static void hold_until(const char *key, const char *words)
{
    for (int tries = 0; tries < 50 && !strstr(pty->screen.chars, words);
         tries++) {
        for (int i = 0; i < 8; i++) {
            cr_assert(pty_send(pty, key) && pty_catch_up(pty));
            poll(NULL, 0, i ? 30 : 300);
        }
        see("turn");
    }
    see(words);
}

Test(habits, a_held_key_stops_at_a_wall_and_by_a_monster)
{
    write_file("a.ini",
               "[map]\n__________\n_@.......#\n__________\n________r_\n");
    start("play a.ini", "turn 0");
    press("4444", "turn 4");
    hold_until("4", "You stop: the way is blocked.");
    hold_until("6", "You stop: a monster is near.");
    press("R6666666", "turn 7");
    quit("Q");
}

Test(habits, the_footer_and_the_first_page_of_help_name_what_is_needed)
{
    write_file("a.ini", "[map]\n#######\n#@.r.X#\n#######\n");
    write_file("b.ini",
               "[map]\n#######\n#@.c_w#\n#######\n[legend]\nc = checkpoint\n");
    start("play a.ini", "z undo  x look  H hint  c rooms  ? help");
    press("?", "swing clockwise");
    see("5 . Centre (wait)");
    see("9 u PgUp Shift-Up");
    see("hint: what to do next");
    see("leave clew");
    see_no("overlay");
    see_no("checkpoint");
    see_no("zoom");
    press(" ", "each pathmap in turn");
    see("Ctrl-Up");
    see_no("map of the level");
    press(" 6", "z undo  H hint  > stairs  R restart");
    press("p", "pathmap");
    start("play b.ini", "x look  o overlay");
    press("?", "where to stand");
    see("back to the last checkpoint");
    press(" "
          " [?",
          "zoom in");
    quit("Q");
}

static void write_levels(void)
{
    write_file("hold.ini",
               "[level Cellars]\nabout = Mind the step, which has been worn "
               "away by a great many delvers.\nrow = . up .\nrow = left hall "
               "right\nrow = . down .\nentrance = hall\n"
               "optional = left up down\n[level Sewers]\nrow = end\n");
    write_file("hall.ini", "[map]\n##.##\n#...#\n#...#\n#...#\n#...#\n#...#\n.."
                           "@..\n#...#\n#...#\n#...#\n#...#\n#...#\n##.##\n");
    write_file("up.ini", "[map]\n#####\n#.@.#\n##.##\n");
    write_file("down.ini", "[map]\n##.##\n#.@.#\n#####\n");
    write_file("left.ini", "[map]\n#####\n#####\n#####\n#####\n#####\n#####\n#."
                           "@..\n#####\n#####\n#####\n#####\n#####\n#####\n");
    write_file("right.ini",
               "[room]\nname = The "
               "Larder\n[map]\n######\n######\n######\n######\n######\n######"
               "\n@..rX#\n######\n######\n######\n######\n######\n######\n");
    write_file("end.ini", "[map]\n#####\n#@.X#\n#####\n");
}

Test(habits, nothing_covers_an_exit_on_arriving)
{
    write_levels();
    start("play .", "Mind the step");
    see("▲");
    see("▼");
    see("◀");
    see("▶");
    press("\\",
          "Mind the step, which has been worn away by a great many delvers.");
    see("▲");
    see("▼");
    press("\\\r", "Nothing stirs here");
    see_no("Mind the step");
    see_no("does nothing");
    quit("Q");
}

Test(habits, a_level_tells_what_was_left_and_what_was_done)
{
    write_levels();
    start_with("play .", (TerminalSetup){.columns = 160}, "Mind the step");
    press("666", "The Larder");
    see_no("unconquered");
    press("4", "You leave The Larder unconquered.");
    press("6qqqq", "A roach kills you");
    press("R6666", "Sewers");
    see("Cellars is complete.");
    see("9 moves, 1 kill and 1 death.");
    press("zm", "This room is");
    see("Best: 4 moves.");
    press("4", "conquered.  @ is you");
    press("mc22\r", "best 4 on a journey");
    quit("Q");
}

static int row_of_timeline(void)
{
    int column = 0, row = 0;

    cr_assert(pty_find(pty, "●", &column, &row));
    return row;
}

Test(habits, a_replay_has_a_timeline_and_jumps)
{
    Text file = {0};

    text_add(&file,
             "[map]\n_________\n_@.B..B__\n_________\n[room]\nsolution = ");
    for (int i = 0; i < 300; i++)
        text_add(&file, i == 150 ? "65" : "qw");
    text_add(&file, "666\n");
    write_file("a.ini", file.chars);
    text_free(&file);
    start("replay a.ini --watch", "of 603");
    press("e", "paused  turn 603 of 603");
    see("The room is finished.");
    see("─×─");
    see("──●\n");
    see_no("classic");
    press("<", "turn 301 of");
    press("<", "turn 0 of");
    press("z4>", "turn 301 of");
    press("3", "turn 361 of");
    press("99", "turn 241 of");
    press("66z", "turn 242 of");
    press("J604\r", "Type a turn from 0 to 603.");
    press("\025450\r", "turn 450 of");
    press(ESC "[H", "turn 0 of");
    see(" ●──");
    press(ESC "[F", "turn 603 of");
    pty_click(pty, 12, row_of_timeline());
    see("turn 87 of");
    press("d", "No move kills you");
    press("\r", "The key Enter does nothing");
    press("?", "jump to the end");
    see_no("rule");
    quit("Q");
}

Test(habits, a_long_jump_goes_on_by_itself)
{
    Text file = {0};

    text_add(&file, "[map]\n_____\n_@.B_\n_____\n[room]\nsolution = ");
    for (int i = 0; i < 150000; i++)
        text_add(&file, "qw");
    text_add(&file, "6\n");
    write_file("a.ini", file.chars);
    text_free(&file);
    start("replay a.ini --watch", "of 300001");
    press("e", "turn 300001 of");
    quit("Q");
}

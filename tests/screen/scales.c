/* Sprites, zooming, and the rest of what makes a room look like a game. */
#include "script.h"

SCREEN_SUITE(scales);

#define HALL "[map]\n#######\n#@...r#\n#######\n"

static void start_big(const char *arguments, int columns, int rows,
                      const char *then_see)
{
    write_file(SETTINGS, "[settings]\nmotion = off\n");
    start_with(arguments, (TerminalSetup){.columns = columns, .rows = rows},
               then_see);
}

/* How many columns of the screen's middle have a background of their own. */
static int width_of_picture(int columns, int rows)
{
    VTermScreen *screen = vterm_obtain_screen(pty->vterm);
    VTermScreenCell blank, cell;
    int widest = 0;

    cr_assert(pty_catch_up(pty));
    vterm_screen_get_cell(screen, (VTermPos){rows - 1, 0}, &blank);
    for (int row = 1; row < rows - 3; row++) {
        for (int column = 0, run = 0; column < columns; column++) {
            vterm_screen_get_cell(screen, (VTermPos){row, column}, &cell);
            run = vterm_color_is_equal(&cell.bg, &blank.bg) ? 0 : run + 1;
            widest = int_max(widest, run);
        }
    }
    return widest;
}

Test(scales, the_largest_that_fits_is_chosen_and_keys_zoom)
{
    static const int columns_a_square[] = {6, 4, 2};

    write_file("a.ini", HALL);
    start_big("play a.ini", 120, 36, "turn 0");
    for (int i = 0; i < COUNT_OF(columns_a_square); i++) {
        press("5z", "turn 0");
        press("?", "Help");
        press(ESC, "Kill every monster");
        assert_int(width_of_picture(120, 36), 7 * columns_a_square[i]);
        press("[", "turn 0");
    }
    quit("Q");
}

Test(scales, one_alphabet_serves_a_whole_hold)
{
    cr_assert(disk_make_folders("hold"));
    write_file("hold/a.ini", HALL);
    start_big("play hold", 120, 36, "turn 0");
    cr_assert(!strstr(pty->screen.chars, "@─→"));
    write_file("hold/b.ini", "[map]\n@.......................r\n");
    start_big("play hold", 120, 36, "██@─→ ∙ ∙ r ██");
    quit("Q");
}

Test(scales, the_overview_shows_all_of_a_large_room)
{
    Text room = {0};

    text_add(&room, "[map]\n@.....................................\n");
    for (int row = 0; row < 31; row++)
        text_add(&room, "......................................\n");
    write_file("a.ini", room.chars);
    start_big("play a.ini", 80, 24, "▾");
    press("[?", "zoom");
    press(ESC, "turn 0");
    assert_int(width_of_picture(80, 24), 38);
    cr_assert(!strstr(pty->screen.chars, "▾"));
    quit("Q");
    text_free(&room);
}

Test(scales, glyphs_remain_where_sprites_cannot_be_shown)
{
    static const TerminalSetup setups[] = {{.term = "xterm"},
                                           {.environment = "NO_COLOR=1"},
                                           {.environment = "LANG=C"}};

    write_file("a.ini", HALL);
    write_file(SETTINGS, "");
    for (int i = 0; i < COUNT_OF(setups); i++) {
        start_with("play a.ini", setups[i], "@");
        press("]]q", "turn 1");
        see("@");
        quit("RQ");
    }
}

Test(scales, a_large_square_shows_its_whole_score)
{
    write_file("a.ini", "[map]\n#######\n#@.B~w#\n#######\n");
    start_big("play a.ini", 120, 36, "turn 0");
    press("p", "3003");
    quit("Q");
}

Test(scales, a_players_sprite_replaces_ours_and_a_faulty_one_is_named)
{
    write_file("a.ini", HALL);
    write_file(".config/clew/sprites/6.ini", "[roach]\nXXXXXX\nXX\n");
    start_big("play a.ini", 120, 36, "6.ini:3");
    assert_int(pty_wait_for_exit(pty, 0), 2);
    write_file(".config/clew/sprites/6.ini",
               "[roach]\nXXXXXX\nXXXXXX\nXXXXXX\nXXXXXX\nXXXXXX\nXXXXXX\n");
    start_big("play a.ini", 120, 36, "turn 0");
    quit("Q");
}

static bool is_red(VTermColor colour)
{
    vterm_screen_convert_color_to_rgb(vterm_obtain_screen(pty->vterm), &colour);
    return colour.rgb.red > 200 && colour.rgb.green < 100 &&
           colour.rgb.blue < 100;
}

/* Each character is two pixels. */
static int count_red_pixels(int columns, int rows)
{
    int count = 0;

    EACH_SQUARE (at, columns, rows) {
        VTermScreenCell cell;
        vterm_screen_get_cell(vterm_obtain_screen(pty->vterm),
                              (VTermPos){at.y, at.x}, &cell);
        bool is_halved = cell.chars[0] == L'▀' || cell.chars[0] == L'▄';
        if (is_red(cell.bg))
            count++;
        if (is_red(is_halved ? cell.fg : cell.bg))
            count++;
    }
    return count;
}

Test(scales, a_sprites_edge_goes_only_round_the_outside_of_its_kind)
{
    write_file("a.ini", "[map]\n.....\n.###.\n...@.\n");
    write_file(".config/clew/sprites/6.ini",
               "[wall]\nedge = R\nKKKKKK\nKKKKKK\nKKKKKK\nKKKKKK\nKKKKKK\n"
               "KKKKKK\n[beethro]\n......\n......\n......\n......\n......\n"
               "......\n");
    start_big("play a.ini", 120, 36, "turn 0");
    press("\\5", "turn 1");
    assert_int(count_red_pixels(120, 36), 2 * 18 + 2 * 4);
}

Test(scales, a_win_is_framed_and_the_messages_can_be_read_again)
{
    write_file("a.ini", "[room]\ngoal = clear\nsolution = 66\n" HALL);
    start_big("play a.ini", 120, 36, "Kill every monster");
    press("\\", "turn 0");
    press("?" ESC, "turn 0");
    cr_assert(!strstr(pty->screen.chars, "Kill every monster"));
    press("566", "par 2");
    press("zM", "The last messages");
    quit("xQ");
}

Test(scales, the_editor_goes_to_a_square_or_a_monster)
{
    write_file("a.ini", HALL);
    start("edit a.ini", "a.ini");
    press("Jm", "5,1");
    press("Js2,1\r", "2,1");
    press(";", "5,1");
    quit("Q");
}

Test(scales, a_room_tried_from_another_start_is_not_saved)
{
    write_file("a.ini", HALL);
    start("play a.ini --start 3,1,e", "turn 0");
    press("6", "Finished in 1 move");
    quit("Q");
    start("play a.ini", "turn 0");
    quit("Q");
}

/* True pictures, by both protocols, as the terminal would show them. The
 * player's art here is a flat colour for each thing, so that a picture can be
 * read back as a map. */
#include "script.h"

#ifdef HAVE_CAIRO

SCREEN_SUITE(pictures);

#define HALL "[map]\n#########\n#@.....r#\n#########\n"
#define FLAT(name, colour) "[" name "]\nbox = " colour " -50,-50 50,50\n"

static const Says protocols[] = {SAYS_KITTY, SAYS_SIXEL};

static const struct {
    int32_t colour;
    char symbol;
} colours[] = {
    {0x0000ff, '#'}, {0x333333, '.'}, {0x00ff00, '@'}, {0xff0000, 'r'}};

typedef struct {
    Square least, most; /* of the walls, in pixels */
} Bounds;

static void start_flat(const char *arguments, TerminalSetup setup,
                       const char *then_see)
{
    write_file(SETTINGS, "[settings]\nmotion = off\n");
    write_file(".config/clew/art.ini",
               FLAT("wall", "0000ff") FLAT("floor", "333333")
                   FLAT("beethro", "00ff00")
                       FLAT("roach", "ff0000") "[sword]\n");
    start_with(arguments, setup, then_see);
}

static char symbol_at(const Pty *terminal, Square pixel)
{
    int32_t colour = images_pixel(&terminal->images, pixel);

    for (int i = 0; i < COUNT_OF(colours); i++)
        if (colours[i].colour == colour)
            return colours[i].symbol;
    return colour == NO_PIXEL ? ' ' : '?';
}

/* The board's top wall is the longest run of its colour, and the legend's
 * sample is far shorter. */
static Bounds find_board(const Pty *terminal)
{
    Square size = terminal->images.painted.size;
    Bounds board = {{0, 0}, {0, 0}};

    for (int y = 0; y < size.y; y++) {
        for (int x = 0, run = 0; x < size.x; x++) {
            run = symbol_at(terminal, (Square){x, y}) == '#' ? run + 1 : 0;
            if (run > board.most.x - board.least.x)
                board = (Bounds){{x + 1 - run, y}, {x + 1, y}};
            else if (run == board.most.x - board.least.x)
                board.most.y = y + 1;
        }
    }
    return board;
}

static Square middle_of(Bounds board, Square size, Square at)
{
    int side = (board.most.x - board.least.x) / size.x;

    return (Square){board.least.x + at.x * side + side / 2,
                    board.least.y + at.y * side + side / 2};
}

static Square size_of(const char *map)
{
    int width = (int)strcspn(map, "\n");

    return (Square){width, (int)strlen(map) / (width + 1)};
}

static char *read_board(const Pty *terminal, Square size)
{
    Bounds board = find_board(terminal);
    Text map = {0};

    EACH_SQUARE (at, size.x, size.y) {
        text_add_char(&map, symbol_at(terminal, middle_of(board, size, at)));
        if (at.x == size.x - 1)
            text_add_char(&map, '\n');
    }
    return text_take(&map);
}

static bool shows_map(const Pty *terminal, const void *map)
{
    char *shown = read_board(terminal, size_of(map));
    bool is_same = string_equal(shown, map);

    free(shown);
    return is_same;
}

static void see_map(const char *map)
{
    cr_assert(pty_wait_until(pty, shows_map, map), "not\n%sbut\n%s%s", map,
              read_board(pty, size_of(map)), pty->screen.chars);
}

static void see_hall(const char *middle)
{
    char *map = xformat("#########\n%s\n#########\n", middle);

    see_map(map);
    free(map);
}

static bool is_covered(const Pty *terminal, Square character)
{
    Square middle = {character.x * CELL_WIDTH + CELL_WIDTH / 2,
                     character.y * CELL_HEIGHT + CELL_HEIGHT / 2};

    return symbol_at(terminal, middle) != ' ';
}

/* With `only_text`, wherever there is a character to be read. */
static bool is_uncovered(const Pty *terminal, const void *only_text)
{
    Square size = terminal->images.painted.size;

    EACH_SQUARE (at, size.x / CELL_WIDTH, size.y / CELL_HEIGHT) {
        VTermScreenCell cell;
        vterm_screen_get_cell(vterm_obtain_screen(terminal->vterm),
                              (VTermPos){at.y, at.x}, &cell);
        if (is_covered(terminal, at) && (!only_text || cell.chars[0] > ' '))
            return false;
    }
    return true;
}

static void see_no_picture(void)
{
    cr_assert(pty_wait_until(pty, is_uncovered, NULL));
}

static void see_all_text(void)
{
    cr_assert(pty_wait_until(pty, is_uncovered, ""), "%s", pty->screen.chars);
}

static void start_in_hall(Says says)
{
    write_file("a.ini", HALL);
    start_flat("play a.ini --start 1,1,n", (TerminalSetup){.says = says},
               "turn 0");
    see_hall("#@.....r#");
}

Test(pictures, the_board_follows_moves_and_undo)
{
    for (int i = 0; i < COUNT_OF(protocols); i++) {
        start_in_hall(protocols[i]);
        press("6", "turn 1");
        see_hall("#.@...r.#");
        press("5", "turn 2");
        see_hall("#.@..r..#");
        press("zz", "turn 0");
        see_hall("#@.....r#");
        see_all_text();
        quit("Q");
    }
}

static char *large_room(Square beethro)
{
    Text map = {0};

    EACH_SQUARE (at, 38, 32) {
        bool is_wall = at.x % 37 == 0 || at.y % 31 == 0 || at.x + at.y == 40;
        if (square_equal(at, beethro))
            text_add(&map, "@");
        else
            text_add(&map, is_wall ? "#" : ".");
        text_add(&map, at.x == 37 ? "\n" : "");
    }
    return text_take(&map);
}

Test(pictures, a_whole_room_fits_and_a_move_sends_little_of_it)
{
    char *before = large_room((Square){1, 1});
    char *after = large_room((Square){2, 2});
    char *file = xformat("[room]\ngoal = exit\n[map]\n%s", before);

    write_file("a.ini", file);
    for (int i = 0; i < COUNT_OF(protocols); i++) {
        start_flat("play a.ini --start 1,1,n",
                   (TerminalSetup){.says = protocols[i]}, "turn 0");
        see_map(before);
        Bounds board = find_board(pty);
        assert_int(board.most.x - board.least.x, 38 * 13);
        size_t whole = pty->raw.length;
        press("3", "turn 1");
        see_map(after);
        cr_assert(pty->raw.length - whole < whole / 5);
        quit("Q");
    }
    free(file);
    free(after);
    free(before);
}

Test(pictures, none_hides_a_dialog_and_all_comes_back_after_it)
{
    for (int i = 0; i < COUNT_OF(protocols); i++) {
        start_in_hall(protocols[i]);
        press("?", "undo");
        see_all_text();
        press(ESC, "Kill every monster");
        see_hall("#@.....r#");
        press("M", "The last messages");
        see_all_text();
        press(ESC, "Kill every monster");
        see_hall("#@.....r#");
        quit("Q");
    }
}

Test(pictures, a_resize_redraws_and_a_tiny_window_has_none)
{
    for (int i = 0; i < COUNT_OF(protocols); i++) {
        start_in_hall(protocols[i]);
        pty_resize(pty, 60, 10);
        see("too small");
        see_no_picture();
        pty_resize(pty, 110, 30);
        see("turn 0");
        see_hall("#@.....r#");
        see_all_text();
        quit("Q");
    }
}

Test(pictures, none_stays_after_quitting_a_signal_or_a_crash)
{
    static const int signals[] = {SIGTERM, SIGABRT};

    for (int i = 0; i < COUNT_OF(protocols); i++) {
        start_in_hall(protocols[i]);
        quit("Q");
        see_no_picture();
        for (int j = 0; j < COUNT_OF(signals); j++) {
            start_in_hall(protocols[i]);
            pty_wait_for_exit(pty, signals[j]);
            see_no_picture();
        }
    }
}

static bool has_sent(const Pty *terminal, const void *bytes)
{
    return strstr(text_string(&terminal->raw), bytes) != NULL;
}

/* A shell with job control, which has started clew by way of a script. */
static void start_from_script(Says says)
{
    write_file("a.ini", HALL);
    write_file("script", "\"$CLEW\" play a.ini --start 1,1,n\necho ended $?\n");
    start_flat("--norc -i",
               (TerminalSetup){.says = says,
                               .program = "/bin/bash",
                               .environment = "PS1=ready> "},
               "ready>");
    press("sh script\n", "turn 0");
    see_hall("#@.....r#");
}

Test(pictures, ctrl_z_takes_them_away_and_one_fg_brings_them_back)
{
    for (int i = 0; i < COUNT_OF(protocols); i++) {
        start_from_script(protocols[i]);
        pty_send(pty, "\032");
        cr_assert(pty_wait_until(pty, has_sent, "Stopped"));
        see_no_picture();
        press("fg\n", "turn 0");
        see_hall("#@.....r#");
        press("6", "turn 1");
        press("Q", "ended 0");
        see_no_picture();
    }
}

Test(pictures, a_click_lands_on_the_square_under_it)
{
    for (int i = 0; i < COUNT_OF(protocols); i++) {
        start_in_hall(protocols[i]);
        Bounds board = find_board(pty);
        press("x", "roach 7,1");
        for (int x = 2; x < 7; x++) {
            Square pixel = middle_of(board, (Square){9, 3}, (Square){x, 1});
            char *named = xformat("floor %d,1", x);
            pty_click(pty, pixel.x / CELL_WIDTH, pixel.y / CELL_HEIGHT);
            see(named);
            free(named);
        }
        quit("Q");
    }
}

Test(pictures, a_late_answer_is_not_keys)
{
    write_file("a.ini", HALL);
    start_with("play a.ini", (TerminalSetup){.says = SAYS_NOTHING}, "@─→");
    press(ESC "_Gi=1;ENOTSUPPORTED:66" ESC "\\" ESC "[?62;22c"
              "q",
          "turn 1");
    see("██@");
    press("z", "turn 0");
    see("██@─→ ∙ ∙ ∙ ∙ r ██");
    quit("Q");
}

static void expect_glyphs(const char *settings, TerminalSetup setup)
{
    write_file(SETTINGS, settings);
    start_with("play a.ini --start 1,1,n", setup, "turn 0");
    press("5", "turn 1");
    press("?" ESC, "Kill every monster");
    cr_assert(!strstr(pty->raw.chars, "a=t"), "%s", settings);
    cr_assert(!strstr(pty->raw.chars, ESC "P"), "%s", settings);
    cr_assert(!strstr(pty->screen.chars, "AAAA"), "%s", pty->screen.chars);
    quit("Q");
}

Test(pictures, none_are_sent_where_they_are_not_wanted)
{
    static const char *const refusals[] = {
        "[settings]\npictures = off\n", "[settings]\ntheme = none\n",
        "[settings]\nglyphs = ascii\n", "[settings]\nsprites = off\n"};

    write_file("a.ini", HALL);
    for (int i = 0; i < COUNT_OF(refusals); i++)
        expect_glyphs(refusals[i], (TerminalSetup){.says = SAYS_KITTY});
    expect_glyphs(
        "", (TerminalSetup){.says = SAYS_SIXEL, .environment = "NO_COLOR=1"});
    expect_glyphs("", (TerminalSetup){.says = SAYS_NO,
                                      .environment = "KITTY_WINDOW_ID=1"});
    expect_glyphs("", (TerminalSetup){.says = SAYS_NOTHING});
}

Test(pictures, a_setting_chooses_the_protocol_whatever_is_said)
{
    write_file("a.ini", HALL);
    write_file(SETTINGS, "[settings]\npictures = sixel\n");
    start_with("play a.ini", (TerminalSetup){.says = SAYS_NOTHING}, "");
    cr_assert(pty_wait_until(pty, has_sent, ESC "P"));
    write_file(SETTINGS, "[settings]\npictures = kitty\n");
    start_with("play a.ini", (TerminalSetup){.says = SAYS_NOTHING}, "");
    cr_assert(pty_wait_until(pty, has_sent, ESC "_Ga=t"));
}

static bool has_picture(const Pty *terminal, const void *wish)
{
    (void)wish;
    return !is_uncovered(terminal, NULL);
}

Test(pictures, every_kind_of_screen_has_one_and_its_text_stays_clear)
{
    static const char *const commands[] = {"", "edit a.ini", "dig --seed 1",
                                           "dig --seed 1 --race",
                                           "play --level 1"};

    write_file("a.ini", HALL);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        start_flat(commands[i], (TerminalSetup){.says = SAYS_KITTY}, "help");
        cr_assert(pty_wait_until(pty, has_picture, NULL), "%s", commands[i]);
        see_all_text();
    }
}

static bool has_sample_beside_roach(const Pty *terminal, const void *name)
{
    Square at = *(const Square *)name;

    return symbol_at(terminal,
                     (Square){(at.x - 2) * CELL_WIDTH - 1,
                              at.y * CELL_HEIGHT + CELL_HEIGHT / 2}) == 'r';
}

Test(pictures, the_legend_has_each_picture_beside_its_name)
{
    Square name;

    write_file("a.ini", HALL);
    start_flat("play a.ini", (TerminalSetup){.says = SAYS_KITTY}, "turn 0");
    see_hall("#@.....r#");
    cr_assert(pty_find(pty, "roach", &name.x, &name.y));
    cr_assert(pty_wait_until(pty, has_sample_beside_roach, &name), "%s",
              pty->screen.chars);
}

typedef struct {
    const char *art;
    Square at;
    const char *ninths; /* of that square, in three rows */
} Placing;

static bool shows_ninths(const Pty *terminal, const void *wish)
{
    const Placing *placing = wish;
    const Square size = {7, 4};
    Bounds board = find_board(terminal);
    Square middle = middle_of(board, size, placing->at);
    int third = (board.most.x - board.least.x) / size.x / 3;

    EACH_SQUARE (ninth, 3, 3)
        if (symbol_at(terminal, (Square){middle.x + (ninth.x - 1) * third,
                                         middle.y + (ninth.y - 1) * third}) !=
            placing->ninths[4 * ninth.y + ninth.x])
            return false;
    return true;
}

#define NORTH " ff0000 -16,-50 16,-18\n"
#define NORTH_EAST " ff0000 18,-50 50,-18\n"

Test(pictures, each_placement_puts_a_shape_where_the_manual_says)
{
    static const Placing placings[] = {
        {"box =" NORTH_EAST, {3, 1}, "..r ... ..."},
        {"box = both" NORTH_EAST, {3, 1}, "r.r ... ..."},
        {"box = four" NORTH_EAST, {3, 1}, "r.r ... r.r"},
        {"box = fill" NORTH_EAST, {3, 1}, "... ... r.r"},
        {"box = edge" NORTH, {3, 1}, ".r. ... ..."},
        {"box = edge" NORTH, {1, 2}, "... r.. .r."},
        {"box = join" NORTH, {3, 1}, "... r.r .r."},
        {"box = top" NORTH "box = foot" NORTH_EAST, {3, 1}, ".r. ... ..."},
        {"box = top" NORTH "box = foot" NORTH_EAST, {3, 2}, "..r ... ..."},
        {"box = even" NORTH "box = odd" NORTH_EAST, {3, 1}, ".r. ... ..."},
        {"box = even" NORTH "box = odd" NORTH_EAST, {3, 2}, "..r ... ..."},
        {"[roach]\nbox =" NORTH_EAST, {5, 2}, "..r ... ..."},
        {"[roach]\nturns = yes\nbox =" NORTH_EAST, {5, 2}, "... ... r.."}};

    write_file("a.ini", "[map]\n#######\n#@....#\n#....r#\n#######\n");
    for (int i = 0; i < COUNT_OF(placings); i++) {
        char *art = xformat(FLAT("wall", "0000ff") FLAT("floor", "333333") "%s",
                            placings[i].art);
        write_file(SETTINGS, "[settings]\nmotion = off\n");
        write_file(".config/clew/art.ini", art);
        start_with("play a.ini", (TerminalSetup){.says = SAYS_KITTY}, "turn 0");
        cr_assert(pty_wait_until(pty, shows_ninths, &placings[i]), "%s", art);
        free(art);
    }
}

Test(pictures, a_fault_in_a_players_art_is_named)
{
    write_file(".config/clew/art.ini", "[roach]\novel = fore 0,0 9,9\n");
    start("play", "art.ini:2:1");
    assert_int(pty_wait_for_exit(pty, 0), 2);
}

#endif

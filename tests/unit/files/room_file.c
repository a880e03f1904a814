/* Reading room files, and writing them so that they read back. */
#include "support.h"

#include "files/room/room_writer.h"

SUITE(files_room);

static const char tidy[] =
    "[room]\nname = A; b # c\nfacing = ne\nsolution = 66q\nneeds = rule "
    "2,1\n[map]\nrow = ####\nrow = #@1a\nrow = ####\n[legend]\na = "
    "yellow-door\n1 = orb open a close 3,1\n[squares]\n0,1 = seep facing nw "
    "scroll Go ; now\n";

Test(files_room, a_file_reads_the_same_however_it_is_typed)
{
    static const char *const typed[] = {
        "\xef\xbb\xbf[ROOM]\r\n  Name: A; b # c\r\n\r\n  FACING = North-East ; "
        "why\r\n solution = \"6 6 Q\" # so\r\nneeds = RULE, 2, 1\r\n[ Map ] ; "
        "here\r\n# a comment\r\n01 = ####\r\n\t01 : \"#@1a\" ; "
        "me\r\n####\r\n[legend]\r\na = Yellow-Door\r\n1 = orb, open a, close "
        "3, 1\r\n[squares]\r\n0, 1 = seep, facing northwest, scroll Go ; now",
        "[squares]\r0,1 = \"seep facing nw scroll Go ; now\"\r[legend]\r1 = "
        "orb open a close 3,1 # c\ra = yellow-door\r[map]\r  ####\r  #@1a ; "
        "note: x = y\r  ####\r[room]\rname = \"A; b # c\"\rfacing\xc2\xa0= "
        "ne\xc2\xa0\rsolution=66q\rneeds=rule 2,1\r"};
    Diagnostics faults = {0};
    Room *expected = room_parse(tidy, &faults);

    cr_assert_str_eq(expected->name, "A; b # c");
    cr_assert_str_eq(room_scroll_text(expected, (Square){0, 1}), "Go ; now");
    for (int i = 0; i < COUNT_OF(typed); i++) {
        Room *room = room_parse(typed[i], &faults);
        cr_assert(!faults.count, "%s", describe_diagnostics(&faults));
        cr_assert(room_equal(room, expected), "variant %d", i);
        room_free(room);
    }
    room_free(expected);
}

Test(files_room, a_comment_may_follow_a_row)
{
    static const char *const typed[] = {"[map]\nrow = #@.#  #start",
                                        "[map]\nrow = #@.# #\tstart"};

    for (int i = 0; i < COUNT_OF(typed); i++) {
        Room *room = room_parse(typed[i], &(Diagnostics){0});
        cr_assert(room && room->width == 4, "variant %d", i);
        room_free(room);
    }
    Room *bare = room_parse("[map]\n@.. # start: here", &(Diagnostics){0});
    cr_assert(bare && bare->width == 3);
    room_free(bare);
}

static void assert_fault(const char *text, const char *expected)
{
    Diagnostics faults = {0};
    RoomFile *file =
        room_file_read(document_parse(text, strlen(text), &faults), &faults);

    if (file->room)
        room_file_check(file, &faults);
    char *described = describe_diagnostics(&faults);
    cr_expect(strstr(described, expected), "'%s' is not in:\n%s", expected,
              described);
    free(described);
    room_file_free(file);
}

Test(files_room, one_long_text_on_many_scrolls_meets_a_limit)
{
    Text text = {0};

    text_add(&text, "[map]\n@");
    for (int i = 1; i < ROOM_MOST_SIDE; i++)
        text_add_char(&text, 'a');
    text_printf(&text, "\n[legend]\na = scroll x%*s", DOCUMENT_MOST_BYTES / 32,
                "x");
    assert_fault(text.chars, "add up to more than the limit");
    text_free(&text);
}

Test(files_room, a_fault_has_its_place_its_cause_and_the_word_meant)
{
    static const char *const cases[][2] = {
        {"[map]\nrow = @..\nrow = ..\nrow = ...",
         "f:3:7: error: this row has 2 squares, but the others have 3"},
        {"[map]\n@é.y", "f:2:4: error: unknown symbol 'y'"},
        {"[map]\n@.q", "did you mean 'Q'?"},
        {"[map]\n# my room\n@..\n...",
         "f:2:1: error: this row has 9 squares, but the others have 3 (in "
         "[map] a line that starts with '#' is a row; ';' starts a comment "
         "there)"},
        {"[map]\nrow = @.\n#row = ..", "';' starts a comment there"},
        {"[map]\n@@", "f:2:2: error: a second Beethro"},
        {"[map]\n..", "there is no Beethro"},
        {"[room]", "there is no [map] section"},
        {"[map]\n@a\n[legend]\na = water skiper",
         "f:4:11: error: unknown word 'skiper'"},
        {"[map]\n@a\n[legend]\na = wall seeep", "did you mean 'seep'?"},
        {"[map]\n@a\n[legend]\na = wall pit", "cannot hold both wall and pit"},
        {"[map]\n@a\n[legend]\na = egg", "arises only in play"},
        {"[map]\n@a\n[legend]\na = pit\na = pit",
         "f:5:1: error: 'a' is repeated"},
        {"[map]\n@.\n[legend]\n# = floor", "'#' cannot be redefined"},
        {"[map]\n@.\n[legend]\nab = floor", "one ASCII character"},
        {"[map]\n@a\n[legend]\na = facing n",
         "'facing' must follow a creature"},
        {"[map]\n@a\n[legend]\na = open 0,0", "'open' must follow 'orb'"},
        {"[map]\n@a\n[legend]\na = orb open z",
         "no yellow door on the map is drawn with 'z'"},
        {"[map]\n@.\n[squares]\n1,0 = orb toggle", "'toggle' takes a place"},
        {"[map]\n@.\n[squares]\n2,0 = pit", "2,0 is outside the room"},
        {"[map]\n@.\n[squares]\n1,0 = pit\n1, 0 = pit", "is repeated"},
        {"[map]\n@.\n[room]\nrule = clasic", "did you mean 'classic'?"},
        {"[map]\n@.\n[room]\nname = a\nNAME = b",
         "f:5:1: error: 'NAME' is repeated"},
        {"[map]\n@.\n[room]\nautor = a", "f:4:1: warning: unknown key 'autor' "
                                         "in [room]; did you mean 'author'?"},
        {"[map]\n@.\n[legand]",
         "warning: unknown section [legand]; did you mean 'legend'?"},
        {"[map]\n@.\n[room]\nsolution = 66x",
         "f:4:14: error: 'x' is not a move"},
        {"[map]\n@.\n[room]\nneeds = 1,0", "1,0 cannot be a need"},
        {"[map]\n@.\n[room]\nneeds = steerin", "did you mean 'steering'?"},
        {"[map]\n@..r\n[room]\nsolution = 4",
         "f:4:12: error: the solution does not finish the room"},
        {"[map]\n@.\n[room\nname", "f:4:1: error: expected 'key = value'"},
        {"[map]\n@.\n[room]\nname = caf\xe9",
         "f:4:11: error: the file is not UTF-8"},
        {"[map]\n@............................................................."
         "...",
         "the limit is 64"},
        {"[map]\n@.\n..o", "f:3:1: error"},
        {"[map]\n@..\n..o", "f:3:3: warning: the orb at 2,1"},
        {"[map]\n@a\n[legend]\na = eye facing nort", "did you mean 'north'?"},
        {"[map]\n@a\n[legend]\na = eye facing n facing s", "is given twice"},
        {"[map]\n@a\n[legend]\na =", "'a' is given no words"},
        {"[map]\n@a\n[legend]\na = orb open 5,5", "5,5 is outside the room"},
        {"[map]\nrow = @ .", "a space is not a map symbol"},
        {"[map]\n@.\n[squares]\nhere = pit", "is x,y, not 'here'"},
        {"[map]\n@.\n[room big]", "takes no title, so 'big' is ignored"},
        {"[map]\n@.\n[room]\ngoal = exti", "did you mean 'exit'?"},
        {"[map]\n@.\n[room]\nsolution = 6é", "'é' is not a move"},
        {"[map]\n@.X\n[room]\nsolution = 665",
         "finished after 2 of the solution's 3"},
        {"[dungeon]", "this is a dungeon"}};

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_fault(cases[i][0], cases[i][1]);
}

Test(files_room, faults_of_serpents_tar_digs_and_placements_have_their_places)
{
    static const char *const cases[][2] = {
        {"[map]\n@Sz\n.z.", "f:2:2: error: from 1,0 the serpent's body could "
                            "go on in 2 ways: give it a 'body'"},
        {"[map]\n@.S", "f:2:3: error: the serpent at 2,0 has no body"},
        {"[map]\n@Sz.z", "f:2:5: error: no serpent has the serpent-body"},
        {"[map]\n@S.\n[squares]\n1,0 = body ee",
         "f:4:7: error: the body of the serpent at 1,0 leaves the room"},
        {"[map]\n@S.\n[squares]\n1,0 = body ew", "meets itself"},
        {"[map]\n@S.\n[squares]\n1,0 = body w", "meets Beethro"},
        {"[map]\n@.r\n[squares]\n1,0 = serpent body e", "meets the roach"},
        {"[map]\n@..\n[squares]\n1,0 = serpent body up",
         "f:4:20: error: 'body' takes the letters"},
        {"[map]\n@r.\n[squares]\n1,0 = body e", "must follow 'serpent'"},
        {"[map]\n@Sz\n[squares]\n1,0 = facing n", "takes no 'facing'"},
        {"[map]\n@.\n[squares]\n0,0 = tar",
         "f:4:7: error: a square cannot hold both beethro and tar"},
        {"[map]\n@a\n[legend]\na = mimic tar",
         "f:2:2: error: a square cannot hold both mimic and tar"},
        {"[map]\n@a\n[legend]\na = tar-mother orb", "tar-mother and orb"},
        {"[map]\n@.#\n[digs]\n3 = 2,0 1,0", "f:4:9: error: 1,0 is floor"},
        {"[map]\n@.#\n[digs]\n3 = 2,0\n4 = 2,0",
         "f:5:5: error: 2,0 is listed twice"},
        {"[map]\n@##\n[digs]\n3 = 2,0\n3 = 1,0",
         "f:5:1: error: '3' is repeated"},
        {"[map]\n@.#\n[digs]\n0 = 2,0", "f:4:1: error: a key in [digs]"},
        {"[map]\n@.#\n[digs]\n1 = 9,0", "outside the room"},
        {"[map]\n@!.r\n[room]\nsolution = 66", "move 2 must place a mimic"},
        {"[map]\n@!.r\n[room]\nsolution = 6(2,0)",
         "move 2 places a mimic at 2,0, which is not vacant"}};

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_fault(cases[i][0], cases[i][1]);
}

Test(files_room, a_serpent_reads_the_same_drawn_or_spelt_and_stays_as_typed)
{
    static const char *const typed[] = {
        "[map]\n@S.\n...\n[squares]\n1,0 = Body E, S ; so\n",
        "[map]\n@..\n..z\n[squares]\n1,0 = serpent body es\n",
        "[map]\n@ay\n..y\n[legend]\na = serpent\ny = serpent body\n"};
    Room *expected = draw_room("@Sz|..z");

    for (int i = 0; i < COUNT_OF(typed); i++) {
        Diagnostics faults = {0};
        RoomFile *file = room_file_read(
            document_parse(typed[i], strlen(typed[i]), &faults), &faults);
        cr_assert(file->room && room_equal(file->room, expected), "%d", i);
        char *text = room_rewrite(file, file->room);
        cr_assert_str_eq(text, typed[i]);
        free(text);
        room_file_free(file);
    }
    room_free(expected);
}

Test(files_room, every_fault_comes_at_once)
{
    Diagnostics faults = {0};

    cr_assert(!room_parse("[room]\nrule = x\n[map]\n@yy\n[legend]\nk = wal",
                          &faults));
    assert_int(diagnostics_errors(&faults), 4);
    diagnostics_free(&faults);
}

Test(files_room, a_line_may_be_of_any_length)
{
    Rng rng = {5};
    char *moves = random_moves(&rng, 20000);
    char *drawing = xformat("@|[room]|solution = %s", moves);
    Room *room = draw_room(drawing);

    cr_assert(moves_equal(room->solution, moves_of(moves)));
    room_free(room);
    free(drawing);
    free(moves);
}

Test(files_room, a_written_room_reads_back_the_same)
{
    Rng rng = {6};

    for (int i = 0; i < 400; i++) {
        Room *room = random_room(&rng, i % 20 ? 12 : 40, i % 20 ? 10 : 200);
        Diagnostics faults = {0};
        room->name = xstrdup(i % 2 ? "\"Quoted\" ; \\n" : " 名前\n[map] ");
        char *text = room_write(room);
        Room *read = room_parse(text, &faults);
        cr_assert(read && room_equal(room, read), "room %d:\n%s\n%s", i, text,
                  describe_diagnostics(&faults));
        room_free(read);
        free(text);
        room_free(room);
    }
}

Test(files_room, a_written_room_looks_typed)
{
    Room *room =
        draw_room("@.s+|.r.+|..o.|[squares]|2,2 = open 3,0|0,1 = brain");
    char *text = room_write(room);

    cr_assert_str_eq(
        text,
        "[room]\n\n[map]\nrow = @.sa\nrow = .r.a\nrow = ..1.\n\n[legend]\na = "
        "yellow-door\n1 = orb open a\n\n[squares]\n0,1 = brain\n");
    free(text);
    room_free(room);
}

Test(files_room, a_rewrite_changes_only_the_lines_that_it_must)
{
    static const char before[] =
        "\xef\xbb\xbf; mine\r\n[Room]\r\n mood: odd\r\n Rule = classic ; for "
        "now\r\n[map]\r\n 1: @.k. ; top\r\n 2: ..z1\r\n[legend]\r\nk = "
        "water\r\nz = yellow-door\r\n1 = orb open z ; lever";
    Diagnostics faults = {0};
    RoomFile *file = room_file_read(
        document_parse(before, strlen(before), &faults), &faults);
    Room *room = room_clone(file->room);
    char *same = room_rewrite(file, room);

    room->rule = RULE_DIRECT;
    room->wires.items[0].verb = VERB_TOGGLE;
    room->solution = moves_clone(moves_of("5"));
    room_tile(room, (Square){3, 0})->terrain = EL_WALL;
    char *after = room_rewrite(file, room);
    cr_assert_str_eq(same, before);
    cr_assert_str_eq(after,
                     "\xef\xbb\xbf; mine\r\n[Room]\r\n mood: odd\r\n Rule = "
                     "direct ; for now\r\n solution = 5\r\n[map]\r\n 1: @.k# ; "
                     "top\r\n 2: ..z1\r\n[legend]\r\nk = water\r\nz = "
                     "yellow-door\r\n1 = orb toggle z ; lever");
    free(same);
    free(after);
    room_free(room);
    room_file_free(file);
    diagnostics_free(&faults);
}

Test(files_room, drods_own_names_and_spaces_for_hyphens_are_read)
{
    Room *plain = draw_room(
        "@1a.bcf|..d.geh|[room]|facing = north east|[legend]|a = yellow "
        "door|d = Open Yellow Door|b = roach queen|c = evil eye facing "
        "south west|f = arrow north east|"
        "1 = orb open a d, 2,0 close d|g = water trapdoor|h = crumbly wall");
    Room *terse = draw_room(
        "@1a.bcf|..d.geh|[room]|facing = ne|[legend]|a = yellow-door|d = "
        "open-yellow-door|b = queen|c = eye facing sw|f = arrow-ne|"
        "1 = orb open a open d open 2,0 close d|g = water-trapdoor|h = "
        "crumbly-wall");

    cr_assert(room_equal(plain, terse));
    room_free(plain);
    room_free(terse);
}

Test(files_room, quotes_are_taken_off_only_if_they_go_round_the_whole_text)
{
    static const char *const cases[][2] = {
        {"\"Run,\" he said, \"now\"", NULL},
        {"\"Run\"; then hide", NULL},
        {"\"Run\" ; a comment", "Run"},
        {"\"He said \"go\" twice\"", "He said \"go\" twice"},
        {"\"\"a\" and \"b\"\"", "\"a\" and \"b\""}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *drawing = xformat("@|[room]|name = %s", cases[i][0]);
        Room *room = draw_room(drawing);
        cr_expect_str_eq(room->name, cases[i][1] ? cases[i][1] : cases[i][0]);
        room_free(room);
        free(drawing);
    }
}

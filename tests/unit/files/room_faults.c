/* Each mistake in a room file gets its own message, and no others. */
#include "helpers.h"

SUITE(files_room_faults);

static void expect_room_faults(const char *text, const char *expected)
{
    Diagnostics faults = {0};
    RoomFile *file = room_file_read(document_of(text, &faults), &faults);

    cr_expect((file->room == NULL) == (strstr(expected, "error") != NULL),
              "%.200s", text);
    expect_faults(&faults, expected, text);
    room_file_free(file);
}

Test(files_room_faults, a_faulty_map_is_blamed_once_and_where_it_is_wrong)
{
    static const char *const cases[][2] = {
        {"[map]|@.|...|...",
         "2:1: error: this row has 2 squares, but the others have 3$"},
        {"[map]|@.|..r", "3:1: error: this row has 3"},
        {"[map]|@..|y .y",
         "3:1: error: this row has 4|3:1: error: unknown symbol 'y'|3:2: "
         "error: a space|3:4: error: unknown"},
        {"[map]|@..|# no row", "3:1: error: this row has 8"},
        {"[map]|@..|#y",
         "3:1: error: this row has 2|3:2: error: unknown symbol 'y'"},
        {"[map]|@é", "2:2: error: unknown symbol 'é': [legend]"},
        {"[map]|@E", "error: unknown symbol 'E'; did you mean 'e'?$"},
        {"[room]|a = 1|[map]|@..|# .", "unknown key|5:2: error: a space"},
        {"[room]|[map]|; none", "2:1: error: [map] has no rows"},
        {"[squares]|1,1 = pit", "error: there is no [map]"},
        {"[map]|@.|[map]|..", "3:1: warning: a second [map]: its rows are "
                              "added below those of the one on line 1"},
        {"[map]|@y|[room]|needs = 1,0|[digs]|1 = 1,0|[demo a]|moves = x",
         "2:2: error: unknown symbol"},
        {"[map]|@.|[legend]|# a comment|#: 1|; x|#=", ""},
        {"[map]|@.|[legend]|# : pit", "4:1: error: '#' cannot"},
        {"[map]|@.|[legend]|\" = pit|= = pit",
         "4:1: error: '\"' is never|5:1: error: '=' is never"},
        {"[map]|@.|[legend]|é = pit", "4:1: error: a symbol is one ASCII"},
        {"[map]|@~|[legend]|~ = pit|! = pit", ""}};

    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_room_faults(cases[i][0], cases[i][1]);
}

Test(files_room_faults, a_fault_in_the_words_of_a_square_has_its_column)
{
    static const char *const cases[][2] = {
        {"[map]|@aa|[legend]|a = orb open 9,9", "4:14: error: 9,9 is outside"},
        {"[map]|@a.|[legend]|a = orb open .", "4:14: error: no yellow door"},
        {"[map]|@a+|[legend]|a = orb open + and 2,0, and close +", ""},
        {"[map]|@a,|[legend]|, = yellow-door|a = orb open , close , , toggle ,",
         ""},
        {"[map]|@a+|[legend]|a = orb open, + close , + toggle , 2,0", ""},
        {"[map]|@a+|[legend]|a = orb open + ,, 2,0", ""},
        {"[map]|@a|[legend]|a = orb open door",
         "4:14: error: 'open' takes a place"},
        {"[map]|@a|[legend]|a = é togle",
         "4:5: error: unknown word|4:7: error: unknown word 'togle'; did you "
         "mean 'toggle'"},
        {"[map]|@a|[legend]|a = facng bodyy",
         "error: unknown word 'facng'; did you mean 'facing'|did you mean "
         "'body'"},
        {"[map]|@a|[legend]|a = yellow, door",
         "error: unknown word 'yellow'|unknown word 'door'"},
        {"[map]|@a|[legend]|a = pit pit ; scroll", ""},
        {"[map]|@r|[squares]|1,0 = brain",
         "4:7: error: a square cannot hold both roach and brain"},
        {"[map]|@r|[squares]|1,0 = pit roach", ""},
        {"[map]|@S.|[squares]|1,0 = body e body e",
         "4:14: error: 'body' is given twice"},
        {"[map]|@Sa|[legend]|a = serpent body pit", ""},
        {"[map]|@Sa|[legend]|a = serpent-body e",
         "4:18: error: unknown word 'e'"},
        {"[map]|@Szz|[squares]|1,0 = body wee",
         "4:7: error: the body of the serpent at 1,0 meets Beethro, at 0,0"},
        {"[map]|@S.|..S|[squares]|1,0 = body e|2,1 = body n",
         "6:7: error: the body of the serpent at 2,1 meets the serpent"},
        {"[map]|@SzzS|[squares]|4,0 = body w", ""},
        {"[map]|@.|[squares]|1,0 = beethro",
         "4:7: error: a second Beethro: the first is at 0,0, on line 2"},
        {"[map]|@.|[squares]|0,0 = facing n|[room]|facing = s",
         "6:10: error: Beethro's facing is given twice"},
        {"[map]|@.|[squares]|0,0 = facing n|[room]|facing = n", ""},
        {"[map]|@.|[squares]|x = pit", "4:1: error: a key in [squares]"},
        {"[room]|rule = x|[map]|@y|[legend]|k = wal",
         "2:8: error|4:2: error|6:5: error"}};

    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_room_faults(cases[i][0], cases[i][1]);
}

Test(files_room_faults, needs_digs_and_demos_are_held_against_the_map)
{
    static const char *const cases[][2] = {
        {"[map]|@#|[room]|needs = rule, x 1,0 0,0",
         "4:15: error: a need is|4:21: error: 0,0 cannot"},
        {"[map]|@#|[room]|facing = nort", "4:10: error: facing is"},
        {"[map]|@#|[digs]|1 = 1,0 x y",
         "4:9: error: a turn in [digs] lists squares"},
        {"[map]|@##|[digs]|; c|1 = 1,0|01 = 2,0",
         "6:1: error: '01' is repeated: it was already given on line 5"},
        {"[map]|@#|[raid]|1 = 0,0", ""},
        {"[map]|@o|[demo]|moves = 5", "3:1: warning: a demo needs a title"},
        {"[map]|@o|[demo a]", "3:1: warning: a demo needs a title"},
        {"[map]|@o|[demo a]|moves = 5|[demo a]|moves = 5",
         "5:1: error: there is already a demo"},
        {"[map]|@o|[demo a]|moves = 5x", "4:10: error: 'x' is not a move"},
        {"[map]|@o|[demo a]|moves = 5|start = here",
         "5:9: error: a demo's start"},
        {"[map]|@o|[demo a]|moves = 5|start = 0,0 facing up",
         "5:9: error: a demo's start"},
        {"[map]|@o|[demo a]|moves = 5|start = 1,0",
         "5:9: warning: Beethro cannot stand on 1,0"},
        {"[map]|@o|[demo a]|moves = 5|start = 0,0, n", ""}};

    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_room_faults(cases[i][0], cases[i][1]);
}

Test(files_room_faults, each_limit_can_be_reached_but_not_passed)
{
    static const struct {
        const char *first;
        const char *piece;
        int most;
        const char *fault;
    } cases[] = {{"[map]|@", "|.", ROOM_MOST_SIDE - 1,
                  "66:1: error: the map has 65 rows"},
                 {"[map]|@", ".", ROOM_MOST_SIDE - 1,
                  "2:1: error: the map is 65 squares wide"},
                 {"[map]|@|[room]|solution = ", "5", MOST_MOVES,
                  "error: the solution is longer"},
                 {"[map]|@|[room]|needs =", " rule", ROOM_MOST_SQUARES,
                  "error: there are more needs"},
                 {"[map]|@aa+|[legend]|a = orb open", " +", ROOM_MOST_WIRES / 2,
                  "error: the orbs have more actions"}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text = repeated(cases[i].first, cases[i].piece, cases[i].most);
        expect_room_faults(text, "");
        string_replace(&text, xformat("%s%s", text, cases[i].piece));
        expect_room_faults(text, cases[i].fault);
        free(text);
    }
}

Test(files_room_faults, a_room_keeps_so_many_demos_and_no_more)
{
    Text text = {0};

    text_add(&text, "[map]|@");
    for (int i = 0; i <= ROOM_MOST_DEMOS; i++)
        text_printf(&text, "|[demo %d]|moves = 5", i);
    expect_room_faults(text.chars, "2003:1: error: there are more demos");
    text_free(&text);
}

Test(files_room_faults, check_says_how_a_solution_falls_short_in_file_order)
{
    static const char *const cases[][2] = {
        {"[map]|@.r|[room]|goal = clear|solution = 6", ""},
        {"[map]|@....r|[room]|solution = 5",
         "on turn 1 monsters are still alive"},
        {"[map]|@..|[room]|solution = 5", "on turn 1 the room is clear"},
        {"[map]|r@.|[room]|solution = 5", "on turn 1 Beethro is killed"},
        {"[room]|solution = 4|[map]|@..ro",
         "2:12: error: the solution does not|4:5: warning: the orb"}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics faults = {0};
        RoomFile *file =
            room_file_read(document_of(cases[i][0], &faults), &faults);
        room_file_check(file, &faults);
        expect_faults(&faults, cases[i][1], cases[i][0]);
        room_file_free(file);
    }
}

Test(files_room_faults, only_a_part_of_a_room_may_lack_beethro)
{
    Diagnostics faults = {0};
    Room *part = room_parse_part("[map]\nzS", &faults);

    cr_assert(part && square_equal(part->start, NOWHERE));
    assert_int(part->creatures.count, 2);
    room_free(part);
}

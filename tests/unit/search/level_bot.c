/* Whole levels, the plain reasons for "impossible", and the audit's list. */
#include "play/driving.h"
#include "support.h"

#include "base/clock.h"
#include "base/disk.h"
#include "files/hold/hold_file.h"
#include "play/hint.h"
#include "room/need.h"
#include "search/audit.h"
#include "search/level_bot.h"
#include "words/narrate.h"

static char *scratch;
static Hold *hold;

static void begin_test(void)
{
    use_utf8();
    scratch = enter_scratch_folder();
}

static void end_test(void)
{
    hold_free(hold);
    leave_scratch_folder(scratch);
}

TestSuite(search_level_bot, .timeout = 900, .init = begin_test,
          .fini = end_test);

/* Names and texts by turns, then NULL. */
static const Levels *write_level(const char *const *files)
{
    Diagnostics faults = {0};

    for (; *files; files += 2)
        cr_assert(disk_create(files[0], files[1]));
    hold = hold_open(".", &faults);
    cr_assert(hold && hold->levels, "%s", describe_diagnostics(&faults));
    return hold->levels;
}

/* Returns how many required rooms its moves leave, or -1 if they finish. */
static int play_level(const Levels *levels)
{
    LevelOptions options = {
        {.seconds = 600, .bytes = 64 << 20, .threads = 1}, clock_seconds, NULL};
    LevelAnswer answer = level_solve(levels, 0, &options);
    Journey *journey =
        journey_new(levels, visit_by_entrance(levels, 0), RULE_COUNT);
    int played = 0;

    free(journey_replay(journey, answer.moves, true, &played));
    int left = journey_rooms_left(journey, 0);
    cr_assert(played == answer.moves.count && left == answer.rooms_left &&
              journey->has_ended == answer.finished);
    journey_free(journey);
    level_answer_free(&answer);
    return answer.finished && !left ? -1 : left;
}

Test(search_level_bot, it_keeps_off_the_stairs_until_every_room_is_conquered)
{
    assert_int(play_level(write_level((const char *[]){
                   "hold.ini", "[level One]\nrow = a b c\nentrance = b\n",
                   "a.ini", "[map]\n#####\n#B..@\n#####\n", "b.ini",
                   "[map]\n##X##\n..@.r\n#####\n", "c.ini",
                   "[map]\n#####\n@..B#\n#####\n", NULL})),
               -1);
}

Test(search_level_bot, it_comes_round_to_the_way_in_that_works)
{
    assert_int(
        play_level(write_level((const char *[]){
            "hold.ini", "[level One]\nrow = a b\n", "a.ini",
            "[map]\n#####\n#@...\n#.###\n#.UX#\n#.###\n#....\n#####\n", "b.ini",
            "[map]\n#####\n@..##\n#####\n#####\n#####\n...B#\n#####\n", NULL})),
        -1);
}

Test(search_level_bot, it_leaves_a_room_of_no_return_until_last)
{
    assert_int(play_level(write_level((const char *[]){
                   "hold.ini", "[level One]\nrow = a b c d\nentrance = c\n",
                   "a.ini", "[map]\n###\n#B.\n#@#\n", "b.ini",
                   "[map]\n#######\n...@...\n#######\n", "c.ini",
                   "[map]\n###\n.@.\n###\n", "d.ini",
                   "[map]\n#######\n@>..BX#\n#######\n", NULL})),
               -1);
}

Test(search_level_bot,
     it_conquers_an_optional_room_whose_green_door_bars_the_stairs)
{
    assert_int(play_level(write_level((const char *[]){
                   "hold.ini", "[level One]\nrow = a b\noptional = b\n",
                   "a.ini", "[map]\n###\n#@.\n#.#\n#..\n###\n", "b.ini",
                   "[map]\n#####\n@..B#\n#####\n..GX#\n#####\n", NULL})),
               -1);
}

Test(search_level_bot, it_gives_the_moves_that_conquer_the_most)
{
    assert_int(play_level(write_level((const char *[]){
                   "hold.ini", "[level One]\nrow = a b c\nentrance = b\n",
                   "a.ini", "[map]\n#####\n#B#.@\n#####\n", "b.ini",
                   "[map]\n##X##\n..@..\n#####\n", "c.ini",
                   "[map]\n#####\n@..B#\n#####\n", NULL})),
               1);
}

Test(search_level_bot, it_waits_for_a_way_out_to_be_dug)
{
    assert_int(play_level(write_level((const char *[]){
                   "hold.ini", "[level One]\nrow = a b\n", "a.ini",
                   "[map]\n####\n#@.#\n####\n[digs]\n4 = 3,1\n", "b.ini",
                   "[map]\n#####\n@.BX#\n#####\n", NULL})),
               -1);
}

Test(search_level_bot, it_finds_the_one_square_of_a_doorway_that_leads_on)
{
    assert_int(
        play_level(write_level((const char *[]){
            "hold.ini", "[level One]\nrow = a b\n", "a.ini",
            "[map]\n###\n#..\n#..\n#..\n#@.\n#..\n#..\n#..\n###\n", "b.ini",
            "[map]\n####\n@.X#\n+###\n.###\n.###\n.###\n+###\n..B#\n####\n",
            NULL})),
        -1);
}

Test(search_level_bot, it_crosses_a_room_by_the_upper_end_of_a_row_of_arrows)
{
    assert_int(play_level(write_level((const char *[]){
                   "hold.ini", "[level One]\nrow = a b c\n", "a.ini",
                   "[map]\n###\n#..\n#..\n#..\n#@.\n#..\n###\n", "b.ini",
                   "[map]\n###\n.@.\nv##\nv##\nv##\nv##\n###\n", "c.ini",
                   "[map]\n####\n@BX#\n####\n####\n####\n####\n####\n", NULL})),
               -1);
}

/* The roach is on him before he can swing twice. */
Test(search_level_bot, it_comes_in_with_the_facing_that_works)
{
    assert_int(play_level(write_level((const char *[]){
                   "hold.ini", "[level One]\nrow = a b\n", "a.ini",
                   "[map]\n#####\n#...#\n#@...\n#####\n", "b.ini",
                   "[map]\n###\nr##\n@X#\n###\n", NULL})),
               -1);
}

static void assert_hint_leads(const Levels *levels, const char *moves,
                              const char *room)
{
    Game *game = game_of_journey(
        journey_new(levels, visit_by_entrance(levels, 0), RULE_COUNT));
    Hint hint = {0};

    press_keys(game, moves);
    hint_ask(&hint, game, wake_fd());
    wait_for_wake();
    cr_assert(inquiry_poll(&hint.inquiry) &&
              hint.inquiry.answer.outcome == OUTCOME_SOLVED);
    LIST_EACH (const Move, move, hint.line)
        game_play(game, *move);
    cr_assert_str_eq(journey_room(game->journey)->name, room);
    hint_clear(&hint);
    game_free(game);
}

Test(search_level_bot, a_hint_leads_toward_what_is_left_to_conquer)
{
    assert_hint_leads(
        write_level((const char *[]){
            "hold.ini",
            "[level One]\nrow = a b c\nentrance = b\noptional = a\n", "a.ini",
            "[map]\n#####\n#X..@\n#####\n", "b.ini",
            "[map]\n#####\n@....\n#####\n", "c.ini",
            "[map]\n#####\n@..B#\n#####\n", NULL}),
        "", "c");
}

Test(search_level_bot, a_hint_leaves_a_fight_by_the_way_that_leads_on)
{
    assert_hint_leads(
        write_level((const char *[]){
            "hold.ini",
            "[level One]\nrow = a b c\nentrance = b\noptional = a\n", "a.ini",
            "[map]\n#####\n#X..@\n#####\n", "b.ini",
            "[map]\n#########\n@.B......\n#########\n", "c.ini",
            "[map]\n#####\n@..B#\n#####\n", NULL}),
        "", "c");
}

Test(search_level_bot, a_hint_does_not_lead_back_into_a_room_that_was_fled)
{
    assert_hint_leads(
        write_level((const char *[]){
            "hold.ini", "[level One]\nrow = a b c\nentrance = b\n", "a.ini",
            "[map]\n#####\n#B..@\n#####\n", "b.ini",
            "[map]\n##X##\n@....\n#####\n", "c.ini",
            "[map]\n#####\n@..B#\n#####\n", NULL}),
        "46", "c");
}

static void assert_why(const char *drawing, const char *reason)
{
    Room *room = draw_room(drawing);
    Workspace *workspace = workspace_alone(room);
    State *state = turn_replay(workspace, NO_MOVES);
    char *words = obstruction_words(obstruction_find(workspace, state));

    cr_assert(string_equal(words, reason), "%s: %s", drawing,
              words ? words : "none");
    free(words);
    free(state);
    workspace_free(workspace);
    room_free(room);
}

Test(search_level_bot,
     a_square_that_will_be_dug_is_an_obstacle_only_without_digs)
{
    Room *room = draw_room("#######|#@.~~N#|#######|[digs]|9 = 3,1 4,1");
    Setup setup = setup_alone(room);

    for (int undug = 0; undug < 2; undug++) {
        setup.undug = undug;
        Workspace *workspace = workspace_new(room, &setup);
        State *state = turn_replay(workspace, NO_MOVES);
        assert_int(obstruction_find(workspace, state).kind ==
                       OBSTRUCTION_OUT_OF_REACH,
                   undug);
        free(state);
        workspace_free(workspace);
    }
    room_free(room);
}

Test(search_level_bot, a_plain_reason_is_named)
{
    assert_why("#######|#@.~~N#|#######", "no sword can reach the nest at 5,1");
    assert_why("#######|#@._.r#|#######",
               "no sword can reach the roach at 5,1");
    assert_why("#######|#@._.W#|#######", NULL);
    assert_why("#######|#@.G.B#|#######",
               "no sword can reach the brain at 5,1, and the green door at 3,1 "
               "cannot be opened first");
    assert_why("#######|#@.+X1#|#######|[legend]|1 = orb open +",
               "Beethro can get to no way out, and the yellow door at 3,1 "
               "cannot be opened");
    assert_why("#######|1@.+X.#|#######|[legend]|1 = orb open +", NULL);
}

Test(search_level_bot, the_audit_tries_a_pool_only_where_play_touches_it)
{
    Room *room = draw_room("#########|#~~~~w~~#|#.@.>.B.#|#########");
    Needs needs = audit_list(room, moves_of("5"));
    Text words = {0};

    LIST_EACH (const Need, need, needs)
        text_printf(&words, "%s ", need_word(*need).chars);
    cr_assert_str_eq(words.chars, "steering rule 4,1 4,2 ");
    text_free(&words);
    free(needs.items);
    room_free(room);
}

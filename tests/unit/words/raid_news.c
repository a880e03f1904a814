/* What is said on coming to a floor, as its bells ring, and at the end. */
#include "raid/drawn_floor.h"

#include "dig/planner/planners.h"
#include "words/raid_news.h"
#include "words/raid_story.h"

SUITE(raid_news);

static RaidSession arrive(const char *const *changes)
{
    RaidSession raider = {.raid = raid_new(1, planner_usual(&wallhug_planner))};
    RaidFloor floor = drawn_floor(changes);

    raider.raid.order.depth = floor.depth;
    cr_assert(raid_arrive(&raider.raid, floor));
    return raider;
}

static char *greeting_on(const char *const *changes)
{
    RaidSession raider = arrive(changes);
    Keymap keys = keymap_new();
    char *words = raid_greeting(&raider, &keys).text;

    raid_free(&raider.raid);
    return words;
}

Test(raid_news, a_plain_floor_below_the_first_has_no_greeting)
{
    char *words = greeting_on(CHANGES("depth = 1", "depth = 2"));

    cr_assert_str_eq(words, "");
    free(words);
}

Test(raid_news, the_last_floor_tells_of_the_heart)
{
    char *words = greeting_on(CHANGES("depth = 1", "depth = 12", "vault = 8,2",
                                      "vault =", "heart =", "heart = 11,7",
                                      "###########B#", "#########..B#",
                                      "rock = 9,6", "rock ="));

    assert_contains(words, "The keeper's heart is walled in");
    free(words);
}

/* Of the last of some moves on the second floor. */
static void assert_news(const char *earlier, const char *last,
                        const char *expected)
{
    RaidSession raider = arrive(CHANGES("depth = 1", "depth = 2"));
    Keymap keys = keymap_new();

    cr_assert(raid_play(&raider.raid, moves_of(earlier)));
    const Stay *stay = raid_stay(&raider.raid);
    RaidTold before = {stay->haul, stay->floor.rung};
    Game *game = game_new(room_clone(stay->floor.room));
    Moves moves = moves_of(earlier);
    LIST_EACH (const Move, move, moves)
        game_play(game, *move);
    moves = moves_of(last);
    game_play(game, moves.items[0]);
    raider.session.game = game;
    cr_assert(raid_play(&raider.raid, moves));
    char *words = raid_news(&raider, before, &keys).text;

    cr_assert_str_eq(words, expected);
    free(words);
    game_free(game);
    raid_free(&raider.raid);
}

Test(raid_news, a_bell_says_what_it_will_open)
{
    assert_news("5", "5",
                "The bell rings! The keeper digs to where you stand, and will "
                "open gold.");
}

Test(raid_news, the_turn_is_told_without_its_digs)
{
    assert_news("55", "8", "You are blocked by the terrain.");
}

Test(raid_news, the_story_counts_turns_bells_and_digs)
{
    RaidSession raider = arrive(AS_DRAWN);

    cr_assert(raid_play(&raider.raid, moves_of("55555")));
    cr_assert(raid_give_up(&raider.raid));
    Occasion story = raid_occasion(&raider.raid);
    assert_contains(story.text,
                    "In 5 turns and 1 bell the keeper dug 3 squares for you, "
                    "turned up 1 pile of gold, and crushed 1 of its own.");
    cr_assert(!strstr(story.text, "pedlar"));
    occasion_clear(&story);
    raider.raid.purse.gold -= 40;
    story = raid_occasion(&raider.raid);
    assert_contains(story.text, "of its own. The pedlar had 40.");
    occasion_clear(&story);
    raid_free(&raider.raid);
}

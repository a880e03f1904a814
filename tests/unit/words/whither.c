/* Each sentence that Look may open with, in a room where it is plainly so. */
#include "support.h"

#include "words/whither.h"

SUITE(whither);

static void assert_says(Room *room, Square monster, bool is_brained,
                        const char *expected)
{
    Game *game = game_new(room);
    int index = state_creature_at(game->state, monster);
    Chase chase = {game, state_creatures(game->state)[index],
                   state_beethro(game->state), is_brained};
    Settling settling = chase_settling(&chase, RULE_CLASSIC);
    Prose prose = {0};

    whither_say_where(&prose, &chase, &settling, "*");
    prose_add(&prose, INK_PLAIN, " ");
    whither_say_why(&prose, &chase, &settling);
    char *said = paragraph_text(&prose.paragraphs.items[0]);
    cr_assert_str_eq(said, expected);
    free(said);
    prose_free(&prose);
    free(settling.path.items);
    game_free(game);
}

Test(whither, a_roach_with_no_brain)
{
    assert_says(draw_room("r@"), (Square){0, 0}, false,
                "It can strike you from where it is. No brain guides it, so it "
                "heads straight for you.");
    assert_says(draw_room("r..@"), (Square){0, 0}, false,
                "It is coming for you, and can strike after 2 steps, from "
                "*2,0. No brain guides it, so it heads straight for you.");
    assert_says(draw_room("r#.@"), (Square){0, 0}, false,
                "It stays at *0,0. No brain guides it, so it heads straight "
                "for you, and sticks where that way is shut.");
}

Test(whither, a_roach_with_a_brain)
{
    assert_says(draw_room("r#@B|.###|####"), (Square){0, 0}, true,
                "It stays at *0,0. The brain knows no way to you, so it heads "
                "straight for you, and sticks where that way is shut.");
    assert_says(draw_room("r#@B|#.##"), (Square){0, 0}, true,
                "It is coming for you, and can strike after 1 step, from *1,1. "
                "The brain shows it the shortest way.");
}

Test(whither, a_lurker_goes_to_the_nearest_part_of_its_pool)
{
    assert_says(draw_room("w~~..@.B"), (Square){0, 0}, true,
                "It is going to *2,0. The brain sends it to the part of its "
                "water that is nearest to you.");
    assert_says(draw_room("s##@.B"), (Square){0, 0}, true,
                "It is coming for you, and can strike after 2 steps, from "
                "*2,0. The brain sends it to the part of its wall that is "
                "nearest to you.");
}

Test(whither, a_monster_that_paces_has_both_its_squares_named)
{
    assert_says(draw_room("~~~w~|_____|.@...|B...."), (Square){3, 0}, true,
                "It is going to pace between *0,0 and 1,0. The brain sends it "
                "to the part of its water that is nearest to you.");
    assert_says(draw_room("~w~~~|_____|.@...|B...."), (Square){1, 0}, true,
                "It paces between *0,0 and 1,0. The brain sends it to the part "
                "of its water that is nearest to you.");
}

static void assert_names(int count, const char *expected)
{
    Square row[] = {{1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}};
    Prose prose = {0};

    whither_say_squares(&prose, INK_PLAIN,
                        &(Squares){.items = row, .count = count}, "or");
    char *said = paragraph_text(&prose.paragraphs.items[0]);
    cr_assert_str_eq(said, expected);
    free(said);
    prose_free(&prose);
}

Test(whither, a_long_list_of_squares_is_cut_short)
{
    assert_names(1, "1,0");
    assert_names(4, "1,0, 2,0, 3,0 or 4,0");
    assert_names(5, "1,0, 2,0, 3,0 or 2 more");
}

static void assert_reach(const char *drawing, const char *expected)
{
    Game *game = game_new(draw_room(drawing));
    Chase chase = {game, *state_monsters(game->state),
                   state_beethro(game->state), true};
    Settling settling = chase_settling(&chase, RULE_CLASSIC);
    Prose prose = {0};

    prose_add(&prose, INK_PLAIN, "So.");
    whither_say_reach(&prose, &chase, &settling);
    char *said = paragraph_text(&prose.paragraphs.items[0]);
    cr_assert_str_eq(said, expected);
    free(said);
    prose_free(&prose);
    free(settling.path.items);
    game_free(game);
}

Test(whither, reach_is_told_of_a_lurker_that_does_not_come_to_him)
{
    assert_reach("w~..@", "So. Your sword can get there.");
    assert_reach("w~_.@", "So. Your sword cannot get there.");
    assert_reach("~w___|__.__|.@...", "So. That is in and out of reach.");
    assert_reach("w~@", "So.");
    assert_reach("r_.@", "So.");
}

Test(whither, in_two_paths_the_stream_is_blamed)
{
    Diagnostics faults = {0};

    assert_says(
        room_load(SOURCE_FOLDER "/tests/cases/rooms/two-paths/rivulet.ini",
                  &faults),
        (Square){2, 13}, true,
        "It is going to *15,5. There the brain's trail from you first meets "
        "its water. That is not the nearest part, since other water on the "
        "way bends the trail.");
    diagnostics_free(&faults);
}

/* The lures that a player is shown, and what is said of them. The first monster
 * of each drawing is lured, as if brained. */
#include "support.h"

#include "words/lure_words.h"

SUITE(lure_words);

typedef Lures Choice(const LureMap *map, const Room *room, const Range *range);

static void assert_said(Prose *prose, const char *expected)
{
    char *said = paragraph_text(&prose->paragraphs.items[0]);

    cr_assert_str_eq(said, expected);
    free(said);
    prose_free(prose);
}

static Lures lures_in(const char *drawing, Choice *choose)
{
    Game *game = game_new(draw_room(drawing));
    LureMap *map =
        lure_map_new(game->workspace, game->state, *state_monsters(game->state),
                     RULE_CLASSIC, true);
    Range range = range_of(game_board(game), state_beethro(game->state));
    Lures lures = choose(map, game->room, &range);

    lure_map_free(map);
    game_free(game);
    return lures;
}

/* Each lure's sentence, and then its stands in brackets. */
static void assert_lures(const char *drawing, Choice *choose,
                         const char *expected)
{
    Lures lures = lures_in(drawing, choose);
    Prose prose = {0};

    LIST_EACH (const Lure, lure, lures) {
        lure_say_one(&prose, lure, INK_PLAIN);
        LIST_EACH (const Square, at, lure->stands)
            prose_printf(&prose, INK_PLAIN, "(%d,%d)", at->x, at->y);
    }
    assert_said(&prose, expected);
    lures_free(&lures);
}

Test(lure_words, a_square_that_he_cannot_walk_to_is_no_lure)
{
    assert_lures("@.~w~...", lures_best, "A: stops at 2,0.(0,0)(1,0)");
    assert_lures("@.~w~...", lures_all,
                 "A: stops at 4,0, out of reach.(5,0)(6,0)(7,0)"
                 "B: stops at 2,0.(0,0)(1,0)");
}

Test(lure_words, there_is_none_across_a_pit)
{
    assert_int(lures_in("@._w~", lures_best).count, 0);
}

/* From 5,4 it paces between 3,2 and 3,3, and only the second is beside 4,4. */
Test(lure_words, pacing_in_and_out_of_reach_gives_way_to_staying_in_reach)
{
    assert_lures("_w~~~~~_|_~~~~~~_|_~~~____|__~~____|___~..@_", lures_all,
                 "A: paces between 3,1 and 4,1, out of reach.(6,4)"
                 "B: paces between 3,2 and 3,3, in and out of reach.(5,4)"
                 "C: paces between 3,3 and 3,4.(4,4)");
    assert_lures("_w~~~~~_|_~~~~~~_|_~~~____|__~~____|___~..@_", lures_best,
                 "A: paces between 3,3 and 3,4.(4,4)");
}

Test(lure_words, pacing_in_and_out_of_reach_is_better_than_nothing)
{
    assert_lures("~w___|__B__|_@___", lures_best,
                 "A: paces between 0,0 and 1,0, in and out of reach.(1,2)");
}

Test(lure_words, zones_that_share_a_square_share_a_letter)
{
    assert_lures("~w_|...|@..", lures_best,
                 "A: keeps to 0,0 or 1,0.(0,1)(1,1)(2,1)(0,2)(1,2)(2,2)");
}

Test(lure_words, along_a_shore_no_square_has_two_letters_and_none_is_a_monsters)
{
    Lures lures = lures_in("w~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~|"
                           "......................................|"
                           "@.....................................",
                           lures_best);
    Bitboard taken = {{0}};
    int stands = 0;

    LIST_EACH (const Lure, lure, lures) {
        for (Element kind = 0; kind < ELEMENT_COUNT; kind++)
            cr_assert(lure->letter == '+' ||
                      elements[kind].ascii[0] != lure->letter);
        cr_assert(lure->haunt.count <= 3);
        LIST_EACH (const Square, at, lure->haunt) {
            cr_assert(!bitboard_has(&taken, *at));
            bitboard_put(&taken, *at, true);
        }
        stands += lure->stands.count;
    }
    assert_int(stands, 2 * 38);
    Prose prose = {0};
    lure_say_one(&prose, &lures.items[lures.count - 1], INK_PLAIN);
    assert_said(&prose, "+: other spots; look at one to see where.");
    lures_free(&lures);
}

static void assert_key(const char *drawing, const char *expected)
{
    Lures lures = lures_in(drawing, lures_best);
    Prose prose = {0};

    lure_say_key(&prose, creature_new((Square){3, 1}, EL_SEEP, DIR_N), &lures,
                 "disc");
    assert_said(&prose, expected);
    lures_free(&lures);
}

Test(lure_words, the_key_promises_a_hit_only_if_every_letter_gives_one)
{
    assert_key("@.~w", "Stand on a letter, and the seep at 3,1 goes to that "
                       "letter's disc, where you can walk up and hit it.");
    assert_key("~w___|__B__|_@___", "Stand on a letter, and the seep at 3,1 "
                                    "goes to that letter's disc.");
    assert_key("@._w", "As things are, no square brings the seep at 3,1 to "
                       "where you can strike it.");
}

static void assert_coming(int coming, const char *expected)
{
    Prose prose = {0};

    lure_say_coming(&prose, creature_new((Square){1, 2}, EL_ROACH, DIR_N),
                    coming, 5);
    assert_said(&prose, expected);
}

Test(lure_words, a_roach_comes_everywhere_somewhere_or_nowhere)
{
    assert_coming(5, "The roach at 1,2 comes to you, wherever you stand.");
    assert_coming(4, "The roach at 1,2 comes to you if you stand on a !. "
                     "Elsewhere it stops short.");
    assert_coming(0, "The roach at 1,2 cannot get to you, wherever you stand.");
}

Test(lure_words, the_strike_mark_is_explained_only_where_there_is_one)
{
    Prose prose = {0};

    lure_say_how_to_strike(&prose, false);
    assert_said(&prose, "Let it arrive, then step or swing: a sword held there "
                        "only blocks it.");
    lure_say_how_to_strike(&prose, true);
    assert_said(&prose, "Let it arrive, then step or swing: a sword held there "
                        "only blocks it. On a ! it can strike you.");
}

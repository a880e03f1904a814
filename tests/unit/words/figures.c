/* Words that are made of numbers: a result, a place, and a score's route. */
#include "support.h"

#include "words/audit_words.h"
#include "words/explain.h"
#include "words/occasions.h"

SUITE(figures);

Test(figures, a_win_is_set_against_par_and_the_best_if_there_are_any)
{
    static const struct {
        int moves, par, best;
        const char *title, *text;
    } wins[] = {{1, 0, -1, "Won!", "1 move."},
                {5, 5, 7, "Won, and perfectly!",
                 "5 moves, which is par. Your best was 7."},
                {8, 5, 8, "Won!",
                 "8 moves against a par of 5: 3 over. Your best is 8."},
                {4, 5, -1, "Won, and perfectly!",
                 "4 moves against a par of 5: 1 under."}};

    for (int i = 0; i < COUNT_OF(wins); i++) {
        Occasion won = room_occasion(wins[i].moves, wins[i].par, wins[i].best);
        cr_expect_str_eq(won.title, wins[i].title);
        cr_expect_str_eq(won.text, wins[i].text);
        occasion_clear(&won);
    }
}

Test(figures, squares_are_told_by_their_longer_runs)
{
    Square squares[] = {{1, 1}, {2, 1}, {1, 2}, {1, 3}, {5, 5}, {6, 5}};
    char *place = finding_place(&(AuditNote){
        .need.kind = NEED_SQUARE,
        .squares = {.items = squares, .count = COUNT_OF(squares)}});

    cr_assert_str_eq(place, "1,1-1,3 2,1 5,5-6,5");
    free(place);
}

/* From 0,0, with a star where steps become crossings. */
static void assert_route(const char *drawing, Rule rule, const char *expected)
{
    Game *game = game_new(draw_room(drawing));
    Chart *chart = explain_chart(game_board(game), PATHMAP_WATER, rule,
                                 state_beethro(game->state));
    ScoreRoute route = explain_route(chart, (Square){0, 0});
    Text text = {0};

    LIST_EACH (const Waypoint, point, route)
        text_printf(&text, "%d,%d%s ", point->at.x, point->at.y,
                    point->charged ? "*" : "");
    cr_assert_str_eq(text.chars, expected);
    text_free(&text);
    free(route.items);
    free(chart);
    game_free(game);
}

Test(figures, only_the_classic_rule_charges_for_leaving_other_water)
{
    assert_route("w.~~.@", RULE_CLASSIC, "0,0 1,0* 2,0 3,0 4,0 ");
    assert_route("w.~~.@", RULE_DIRECT, "0,0 1,0 2,0 3,0 4,0 ");
}

Test(figures, a_route_keeps_to_its_pool_and_goes_straight_where_it_can)
{
    assert_route("w.~.@|.~...", RULE_DIRECT, "0,0 1,1 2,0 3,0 ");
    assert_route("w~~~@|~~~~.", RULE_CLASSIC, "0,0 1,0 2,0 3,0 ");
}

static int turns_to_growth(const char *drawing)
{
    Game *game = game_new(draw_room(drawing));
    Growth growth = explain_growth(game);
    int turns = growth.turns;

    growth_free(&growth);
    game_free(game);
    return turns;
}

Test(figures, only_a_mother_counts_down_to_the_tars_growth)
{
    assert_int(turns_to_growth("Tt..@|tt..."), 30);
    assert_int(turns_to_growth("tt..@|tt..Q"), 0);
}

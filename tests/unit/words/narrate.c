/* What the message line says of a turn. */
#include "support.h"

#include "play/game.h"
#include "words/explain.h"
#include "words/narrate.h"

SUITE(narrate);

static Game *play(const char *drawing, const char *typed)
{
    Game *game = game_new(draw_room(drawing));
    Moves moves = moves_of(typed);

    LIST_EACH (const Move, move, moves)
        game_play(game, *move);
    return game;
}

Test(narrate, the_last_turn)
{
    static const struct {
        const char *drawing, *moves, *story;
    } turns[] = {{"@..#r", "5", ""},
                 {"@.r#r", "6", "You cut down a roach."},
                 {"@#.r", "6", "You are blocked by the terrain."},
                 {"@,.#r", "66", "The trapdoor drops behind you."},
                 {"@O.#r", "6", "You are blocked by an obstacle."},
                 {"@.%#r", "6", "The wall crumbles."},
                 {"@i.#r", "6", "You drink the invisibility potion."},
                 {"r.@.r", "56", "You cut down a roach."},
                 {"r@.r", "5", "A roach kills you, from the west."}};

    for (int i = 0; i < COUNT_OF(turns); i++) {
        Game *game = play(turns[i].drawing, turns[i].moves);
        char *story = narrate_turn(&game->events);
        cr_expect_str_eq(story, turns[i].story, "%s: %s", turns[i].drawing,
                         story);
        free(story);
        game_free(game);
    }
}

Test(narrate, ordinals)
{
    static const char *const words[] = {"1st",  "2nd",  "3rd",  "4th",  "11th",
                                        "12th", "13th", "21st", "112th"};

    for (int i = 0; i < COUNT_OF(words); i++)
        cr_expect_str_eq(ordinal((int)strtol(words[i], NULL, 10)).chars,
                         words[i]);
}

Test(narrate, a_monsters_next_move)
{
    static const struct {
        const char *drawing, *reason;
    } rooms[] = {
        {"r..@", "it goes east: it is not brained, so it slides toward you"},
        {"r#.@", "it stays: it is not brained, so it slides toward you; east "
                 "is blocked by the terrain"},
        {"s@", "it goes east: it kills you"},
        {"r..@.B", "it goes east: the lowest score open to it"},
        {"B..@", "it stays: it never moves"}};

    for (int i = 0; i < COUNT_OF(rooms); i++) {
        Game *game = play(rooms[i].drawing, "");
        Forecast forecast = explain_monster(
            game, state_creature_at(game->state, (Square){0, 0}));
        cr_expect_str_eq(forecast.reason, rooms[i].reason, "%s: %s",
                         rooms[i].drawing, forecast.reason);
        forecast_free(&forecast);
        game_free(game);
    }
}

Test(narrate, only_moves_that_stay_beside_a_roach_are_deadly)
{
    Game *game = play("r@..", "");
    unsigned deadly = explain_danger(game);

    cr_assert(deadly & 1U << MOVE_WAIT);
    cr_assert(!(deadly & 1U << moves_of("6").items[0]));
    game_free(game);
}

Test(narrate, an_egg_that_is_about_to_hatch_is_not_said_to_die)
{
    Game *game = play("Q.#@|..##", "");
    int egg = -1;

    /* It is laid on turn 30, and hatches on turn 34. */
    for (int turn = 0; turn < 33; turn++)
        game_play(game, MOVE_WAIT);
    for (int i = 0; i < game->state->creature_count; i++)
        if (state_creatures(game->state)[i].kind == EL_EGG)
            egg = i;
    cr_assert(egg >= 0);
    Forecast forecast = explain_monster(game, egg);
    cr_assert_str_eq(forecast.reason, "it hatches");
    forecast_free(&forecast);
    game_free(game);
}

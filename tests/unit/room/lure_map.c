/* The zones are worked out by hand: a lurker goes to the square of its pool
 * that is nearest to Beethro. */
#include "support.h"

#include "play/game.h"
#include "room/lure_map.h"

SUITE(lure_map);

/* Rows of letters with '|' between, and then each zone's squares. */
static void assert_lures(const char *drawing, Square monster,
                         const char *expected)
{
    Game *game = game_new(draw_room(drawing));
    int index = state_creature_at(game->state, monster);
    LureMap *map =
        lure_map_new(game->workspace, game->state,
                     state_creatures(game->state)[index], RULE_CLASSIC, true);
    Text text = {0};

    EACH_SQUARE (at, game->room->width, game->room->height) {
        int zone = map->zone_at[room_index(game->room, at)];
        text_add_char(&text, (char)(zone == NO_ZONE ? '-' : zone_letter(zone)));
        if (at.x == game->room->width - 1)
            text_add(&text, "|");
    }
    LIST_EACH (const Zone, zone, map->zones) {
        text_printf(&text, " %d:", zone->size);
        LIST_EACH (const Square, at, zone->haunt)
            text_printf(&text, " %d,%d", at->x, at->y);
    }
    cr_assert_str_eq(text.chars, expected);
    text_free(&text);
    lure_map_free(map);
    game_free(game);
}

Test(lure_map, the_largest_zone_is_first_and_a_monsters_square_is_in_none)
{
    assert_lures("@.~w~...B", (Square){3, 0}, "BB---AAA-| 3: 4,0 2: 2,0");
}

Test(lure_map, zones_of_one_size_go_in_reading_order)
{
    assert_lures(".|.|~|w|~|@|.|B", (Square){0, 3},
                 "A|A|-|-|-|B|B|-| 2: 0,2 2: 0,4");
}

Test(lure_map, only_ground_that_can_be_stood_on_has_a_letter)
{
    assert_lures("@_.~w#B", (Square){4, 0}, "A-A----| 2: 3,0");
}

Test(lure_map, a_square_is_deadly_if_the_monster_gets_beside_it)
{
    Game *game = game_new(draw_room("w~.@"));
    LureMap *map =
        lure_map_new(game->workspace, game->state, *state_monsters(game->state),
                     RULE_CLASSIC, true);

    cr_assert(bitboard_has(&map->deadly, (Square){2, 0}));
    cr_assert(!bitboard_has(&map->deadly, (Square){3, 0}));
    lure_map_free(map);
    game_free(game);
}

Test(lure_map, letters_run_out_after_z)
{
    assert_int(zone_letter(0), 'A');
    assert_int(zone_letter(25), 'Z');
    assert_int(zone_letter(26), '*');
}

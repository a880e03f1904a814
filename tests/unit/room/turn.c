#include "support.h"

SUITE(room_turn);

Test(room_turn, a_step_keeps_the_facing_and_a_swing_keeps_the_square)
{
    assert_plays("...|.@.|...", "7", "cleared beethro:0,0,e");
    assert_plays("...|.@.|...", "qqw", "cleared beethro:1,1,ne");
}

Test(room_turn, marks_bind_on_the_square_left_and_the_square_entered)
{
    assert_plays("@<.", "6", "cleared beethro:0,0,e");
    assert_plays("@>.|...", "64", "cleared beethro:1,0,e");
    assert_plays("@.|.*", "3", "cleared beethro:0,0,e");
}

Test(room_turn, the_sword_strikes_on_every_turn_even_the_start)
{
    assert_plays("@%%", "", "cleared beethro:0,0,e 1,0=floor");
    assert_plays("@1+|[legend]|1 = orb toggle +", "5", "cleared beethro:0,0,e");
    assert_plays("@1+|[legend]|1 = orb toggle +", "66",
                 "cleared beethro:0,0,e 2,0=open-yellow-door");
}

Test(room_turn, leaving_wins_only_a_cleared_room)
{
    assert_plays("@..B", "4", "fled");
    assert_plays("@XB", "6", "won");
    assert_plays("@X1a|[legend]|1 = floor|a = yellow-door seep", "6", "fled");
}

Test(room_turn, the_last_trapdoor_swaps_the_red_doors)
{
    assert_plays("@,'.R", "66", "cleared beethro:2,0,e 1,0=pit");
    assert_plays("@,'.R", "666",
                 "cleared beethro:3,0,e 1,0=pit 2,0=water 4,0=open-red-door");
}

Test(room_turn, the_last_kill_swaps_the_green_doors)
{
    assert_plays("@.BGa|[legend]|a = open-green-door", "6",
                 "cleared beethro:1,0,e 3,0=open-green-door 4,0=green-door");
}

Test(room_turn, doors_join_through_sides_once_their_states_agree)
{
    assert_plays("@.1|+/.|..+|[legend]|1 = orb close 1,1 open 0,1", "6",
                 "cleared beethro:1,0,e 0,1=open-yellow-door");
}

Test(room_turn, a_roach_slides_unless_a_brain_steers_it)
{
    assert_plays("r#@|.#.|...", "5", "playing beethro:2,0,e roach:0,0,e");
    assert_plays("r#@|.#.|..B", "5",
                 "playing beethro:2,0,e roach:0,1,s brain:2,2");
}

Test(room_turn, a_seep_lunges_and_dies_when_its_door_opens)
{
    assert_plays("s#@", "55", "dead");
    assert_plays("@.1_a|[legend]|1 = orb open a|a = yellow-door seep", "6",
                 "cleared beethro:1,0,e 4,0=open-yellow-door");
}

Test(room_turn, only_a_seep_slides_the_longer_way_first)
{
    assert_plays("s#___|#____|____@", "5", "playing beethro:4,2,e seep:1,0,se");
    assert_plays("w~___|~____|____@", "5",
                 "playing beethro:4,2,e waterskipper:0,1,se");
}

Test(room_turn, a_skipper_cannot_lunge_into_a_closed_door)
{
    assert_plays("wa|[legend]|a = yellow-door beethro", "5",
                 "playing beethro:1,0,e waterskipper:0,0,e");
    assert_plays("w@", "5", "dead");
}

Test(room_turn, an_eye_wakes_when_its_line_reaches_beethro)
{
    assert_plays("e.|_.|.@", "5", "playing beethro:1,2,e eye:0,0,s");
    assert_plays("e.|_.|.@", "4", "playing beethro:0,2,e awake-eye:0,0,s");
    assert_plays("e.|O.|.@", "4", "playing beethro:0,2,e eye:0,0,s");
}

Test(room_turn, a_lone_wraithwing_keeps_five_squares_off)
{
    assert_plays("W______@", "5555", "playing beethro:7,0,e wraithwing:2,0,e");
    assert_plays("___W_@", "5", "playing beethro:5,0,e wraithwing:2,0,w");
}

Test(room_turn, a_goblin_keeps_clear_of_the_sword)
{
    assert_plays("@....g", "5555", "playing beethro:0,0,e goblin:3,0,w");
}

Test(room_turn, a_nest_bears_every_tenth_turn)
{
    assert_plays("@._~N", "555555555", "playing beethro:0,0,e nest:4,0");
    assert_plays("@._~N", "5555555555",
                 "playing beethro:0,0,e nest:4,0 waterskipper:3,0,w");
}

Test(room_turn, a_queen_lays_on_turn_thirty_and_the_egg_hatches_four_later)
{
    assert_plays("@._.Q", "555555555555555555555555555555",
                 "playing beethro:0,0,e queen:4,0,e egg:3,0");
    assert_plays("@._.Q", "5555555555555555555555555555555555",
                 "playing beethro:0,0,e queen:4,0,e roach:3,0,nw");
}

Test(room_turn, a_dig_opens_its_square_on_its_turn_and_kills_what_lived_there)
{
    static const char room[] = "@._s_N_%|[digs]|2 = 3,0 7,0|3 = 5,0";

    assert_plays(room, "5", "playing beethro:0,0,e seep:3,0,w nest:5,0");
    assert_plays(room, "55",
                 "playing beethro:0,0,e nest:5,0 3,0=floor 7,0=floor");
    assert_plays(room, "555",
                 "cleared beethro:0,0,e 3,0=floor 5,0=floor 7,0=floor");
    assert_plays("@%.B|[digs]|1 = 1,0", "55",
                 "playing beethro:0,0,e brain:3,0 1,0=floor");
}

Test(room_turn, what_a_workspace_remembers_never_changes_a_result)
{
    Rng rng = {1};

    for (int i = 0; i < 150; i++) {
        Room *room = random_room(&rng, 14, 12);
        Workspace *used = workspace_alone(room);
        for (int game = 0; game < 6; game++) {
            char *moves = random_moves(&rng, 40);
            Workspace *forgetful = workspace_alone(room);
            workspace_limit(forgetful, 0);
            used->setup.rule = forgetful->setup.rule = (Rule)(game % 2);
            State *a = turn_replay(used, moves_of(moves)),
                  *b = turn_replay(forgetful, moves_of(moves));
            cr_assert(state_same_picture(a, b), "room %d, moves %s", i, moves);
            free(a);
            free(b);
            free(moves);
            workspace_free(forgetful);
        }
        workspace_free(used);
        room_free(room);
    }
}

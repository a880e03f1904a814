/* What the explorer makes of a state: its features, its atoms, and the moves of
 * a wander from it. */
#include "support.h"

#include "search/explore/atoms.h"
#include "search/explore/taste.h"
#include "search/explore/wander.h"

SUITE(search_features);

static const Tactics plain = {.subgoals.brood_divisor = 1};

typedef struct {
    Reading reading;
    Atoms atoms;
} Sight;

/* Of the state after the moves, with the last of them as the latest. */
static Sight see(const char *drawing, const char *typed, Tactics tactics)
{
    Room *room = draw_room(drawing);
    Workspace *workspace = workspace_alone(room);
    Moves moves = moves_of(typed);
    State *before = turn_replay(
        workspace, moves_before(moves, int_max(0, moves.count - 1)));
    DoorGraph *graph = door_graph_new(room, &workspace->setup, 1 << 20);
    Reader reader = reader_new(workspace, graph, &tactics, 1 << 20);
    Reading earlier = features_read(&reader, workspace_board(workspace, before),
                                    before, &(Reading){0});
    State *state = turn_replay(workspace, moves);
    const Board *board = workspace_board(workspace, state);
    Sight sight = {.reading = features_read(&reader, board, state, &earlier)};

    atoms_find(&sight.atoms, &tactics, board, state, before, &sight.reading);
    reader_free(&reader);
    door_graph_free(graph);
    free(state);
    free(before);
    workspace_free(workspace);
    room_free(room);
    return sight;
}

static int feature_of(const char *drawing, const char *moves, Feature feature)
{
    return see(drawing, moves, plain).reading.features.of[feature];
}

static int count_atoms(Sight sight, AtomKind kind)
{
    int count = 0;

    for (int i = 0; i < sight.atoms.count; i++)
        if (sight.atoms.items[i].kind == kind)
            count++;
    return count;
}

static uint32_t first_atom(Sight sight, AtomKind kind)
{
    int i = 0;

    cr_assert(count_atoms(sight, kind));
    while (sight.atoms.items[i].kind != kind)
        i++;
    return sight.atoms.items[i].what;
}

Test(search_features, the_brood_is_no_major_while_something_breeds)
{
    Reading breeding = see("@...rrQB", "", plain).reading;

    assert_int(breeding.brood, 2);
    assert_int(breeding.majors, 2);
    assert_int(breeding.features.of[FEATURE_MAJORS], 20 + 4 + 1);
    assert_int(breeding.features.of[FEATURE_SWARM], 0);
    assert_int(feature_of("@...rrB", "", FEATURE_MAJORS), 3);
    assert_int(feature_of("@..rrrrrrrrrrrrrrrrQ", "", FEATURE_SWARM), 1);
    assert_int(feature_of("@..rX|[room]|goal = escape", "", FEATURE_MAJORS), 0);
}

Test(search_features, what_lies_behind_a_door_is_shut_until_it_opens)
{
    static const char room[] = "#########|#@.1#####|#...+.BX#|#########|[room]|"
                               "facing = e|[legend]|1 = orb open +";

    assert_int(feature_of(room, "", FEATURE_SHUT), 2);
    assert_int(feature_of(room, "", FEATURE_OBSTACLES), 2);
    assert_int(feature_of(room, "", FEATURE_PRIZES), 1);
    assert_int(feature_of(room, "", FEATURE_LOST), 0);
    assert_int(feature_of(room, "6", FEATURE_SHUT), 0);
    assert_int(feature_of(room, "6", FEATURE_OBSTACLES), 0);
    assert_int(feature_of(room, "6", FEATURE_DOORS), 1);
}

Test(search_features, a_room_is_lost_once_the_way_back_has_dropped)
{
    static const char room[] = "########|#B..@,.#|########";

    assert_int(feature_of(room, "6", FEATURE_LOST), 0);
    assert_int(feature_of(room, "66", FEATURE_LOST), 1);
    assert_int(feature_of(room, "665", FEATURE_LOST), 1);
}

Test(search_features, trapdoors_and_tar_count_only_where_a_door_waits_on_them)
{
    assert_int(feature_of("@,,,RB", "", FEATURE_TRAPDOORS), 3);
    assert_int(feature_of("@,,,.B", "", FEATURE_TRAPDOORS), 0);
    assert_int(feature_of("@.tttKB|..ttt##", "", FEATURE_TAR), 2);
    assert_int(feature_of("@.ttt.B|..ttt##", "", FEATURE_TAR), 0);
}

Test(search_features, a_plug_seals_off_the_exit_and_what_cannot_come_out)
{
    assert_int(feature_of("##########|#@..tt..X#|#...tt.rB#|##########", "",
                          FEATURE_SEALED),
               2);
}

Test(search_features, a_room_is_lost_once_no_sword_can_let_a_monster_out)
{
    assert_int(feature_of("#########|#@...%.r#|#########", "", FEATURE_LOST),
               0);
    assert_int(feature_of("##########|#@..<.%.r#|##########", "", FEATURE_LOST),
               1);
    assert_int(
        feature_of(
            "############|#@..<.+.r#1#|############|[legend]|1 = orb open +",
            "", FEATURE_LOST),
        1);
    assert_int(
        feature_of(
            "###########|#1@.<.+.r.#|###########|[legend]|1 = orb open +", "",
            FEATURE_LOST),
        0);
}

Test(search_features, serpents_are_sealed_in_once_nothing_could_block_them)
{
    Tactics sparing = plain;

    sparing.spares = true;
    assert_int(
        see("@...Szz.B", "", sparing).reading.features.of[FEATURE_SEALED], 1);
    assert_int(
        see("@.g.Szz.B", "", sparing).reading.features.of[FEATURE_SEALED], 0);
    assert_int(
        see("@.m.Szz.B", "", sparing).reading.features.of[FEATURE_SEALED], 0);
    assert_int(
        see("@.......B", "", sparing).reading.features.of[FEATURE_SEALED], 0);
    assert_int(feature_of("@...Szz.B", "", FEATURE_SEALED), 0);
}

Test(search_features, tar_encroaches_only_while_it_can_grow)
{
    Tactics tactics = plain;

    tactics.mouths = true;
    assert_int(see("...Tttt.####|...tttt.....|@...........", "", tactics)
                   .reading.features.of[FEATURE_ENCROACHING],
               1);
    assert_int(see("B..tttt.####|...tttt.....|@...........", "", tactics)
                   .reading.features.of[FEATURE_ENCROACHING],
               0);
}

Test(search_features, a_serpent_counts_by_its_length_and_is_never_shut_in)
{
    Sight sight = see("#########|#@X##Szz#|#########", "", plain);

    assert_int(sight.reading.features.of[FEATURE_SEGMENTS], 2);
    assert_int(sight.reading.features.of[FEATURE_SHUT], 0);
    assert_int(count_atoms(sight, ATOM_MONSTER), 1);
}

Test(search_features, a_potion_makes_a_new_layout)
{
    assert_int(feature_of("@!..m.B", "6", FEATURE_MIMICS), 2);
    cr_assert(see("@!..B", "6", plain).reading.layout !=
              see(".@..B", "", plain).reading.layout);
}

Test(search_features, the_layout_tells_which_part_a_monster_is_in)
{
    uint64_t layout = see("@.>.B.>..", "", plain).reading.layout;

    cr_assert(see("@.>B..>..", "", plain).reading.layout == layout);
    cr_assert(see("@.>...>.B", "", plain).reading.layout != layout);
}

Test(search_features, merging_rounds_the_larger_counts_down)
{
    Features merged = features_merge((Features){{3, 4, 7, 8, 100}});
    Features expected = {{3, 4, 4, 8, 64}};

    cr_assert_arr_eq(&merged, &expected, sizeof merged);
    cr_assert(features_hash(&(Features){{1, 2}}) !=
              features_hash(&(Features){{2, 1}}));
}

Test(search_features, every_taste_puts_a_lost_room_after_a_full_one)
{
    Rng rng = {1};
    Features one = {{[FEATURE_MAJORS] = 1}}, full = {{[FEATURE_MAJORS] = 50}};
    Features lost = {{[FEATURE_LOST] = 1}};
    Taste flat = taste_flat();

    for (int i = 0; i < 50; i++) {
        Taste taste = taste_draw(&rng);
        cr_assert(taste_rank(&taste, &one) < taste_rank(&taste, &full));
        cr_assert(taste_rank(&taste, &full) < taste_rank(&taste, &lost));
    }
    assert_int(taste_rank(&flat, &full), 0);
}

Test(search_features, whatever_moves_has_an_atom_but_the_brood)
{
    Sight sight = see("@.m...rgQB", "", plain);

    assert_int(count_atoms(sight, ATOM_BEETHRO), 1);
    assert_int(count_atoms(sight, ATOM_MIMIC), 1);
    assert_int(count_atoms(sight, ATOM_MONSTER), 2);
    assert_int(sight.atoms.count, 4);
    assert_int(count_atoms(see("@.gggggggggggg", "", plain), ATOM_MONSTER), 12);
    assert_int(count_atoms(see("@.ggggggggggggQ", "", plain), ATOM_MONSTER), 1);
}

Test(search_features, his_facing_and_his_neighbours_count_if_the_tactics_say_so)
{
    Tactics fine = plain;

    fine.facing = fine.near = true;
    cr_assert(first_atom(see("@..B", "", plain), ATOM_BEETHRO) ==
              first_atom(see("@..B", "w", plain), ATOM_BEETHRO));
    cr_assert(first_atom(see("@..B", "", fine), ATOM_BEETHRO) !=
              first_atom(see("@..B", "w", fine), ATOM_BEETHRO));
    assert_int(count_atoms(see("@..rr", "", fine), ATOM_PAIR), 1);
    fine.pairs = true;
    assert_int(count_atoms(see("@..rr", "", fine), ATOM_PAIR), 2);
}

Test(search_features, a_square_is_an_atom_only_on_the_turn_that_it_drops)
{
    assert_int(count_atoms(see("@,....B", "6", plain), ATOM_CHANGE), 0);
    assert_int(count_atoms(see("@,....B", "66", plain), ATOM_CHANGE), 1);
    assert_int(count_atoms(see("@,....B", "666", plain), ATOM_CHANGE), 0);
}

/* How often, in a hundred, a wander that heads east picks a move. */
static int share_of(Move move, const char *drawing, Wander wander,
                    unsigned fatal)
{
    enum { CHOICES = 1000 };

    Room *room = draw_room(drawing);
    Workspace *workspace = workspace_alone(room);
    State *state = turn_replay(workspace, NO_MOVES);
    Rng rng = {1};
    int count = 0;

    for (int i = 0; i < CHOICES; i++) {
        wander.heading = (Move)DIR_E;
        if (wander_choose(&wander, workspace_board(workspace, state), state,
                          fatal, &rng) == move)
            count++;
    }
    free(state);
    workspace_free(workspace);
    room_free(room);
    return 100 * count / CHOICES;
}

Test(search_features, a_wander_keeps_its_heading_and_slides_along_a_wall)
{
    Wander stubborn = {.persistence = 100};

    assert_int(share_of((Move)DIR_E, "...|.@.|...", stubborn, 0), 100);
    assert_int(share_of((Move)DIR_SE, "..#|.@#|...", stubborn, 0), 100);
    assert_int(share_of((Move)DIR_NE, "...|.@<|..#", stubborn, 0), 100);
    assert_int(share_of((Move)DIR_E, "...|.@.|...", stubborn, 1U << DIR_E), 0);
    assert_int(share_of(MOVE_COUNT, "...|.@.|...", stubborn, ~0U), 100);
}

Test(search_features, a_wander_that_fights_strikes_with_any_sword)
{
    static const char brain[] = "...|.@.|...|.B.|[room]|facing = s";
    static const char mimic[] = ".@.#.m.|...#...|...#.B.|[room]|facing = n";
    static const char wall[] = "...|.@.|...|.%.|[room]|facing = s";
    Wander wander = {.persistence = 100};

    assert_int(share_of((Move)DIR_S, brain, wander, 0), 0);
    wander.fights = true;
    cr_assert(share_of((Move)DIR_S, brain, wander, 0) > 80);
    cr_assert(share_of((Move)DIR_S, mimic, wander, 0) > 80);
    assert_int(share_of((Move)DIR_S, wall, wander, 0), 0);
    wander.cuts = true;
    cr_assert(share_of((Move)DIR_S, wall, wander, 0) > 80);
}

Test(search_features, only_a_wander_that_fights_also_cuts)
{
    Rng rng = {3};
    int cutting = 0, only_fighting = 0;

    for (int i = 0; i < 100; i++) {
        Wander wander = wander_begin(&rng);
        cr_assert(wander.fights || !wander.cuts);
        if (wander.cuts)
            cutting++;
        else if (wander.fights)
            only_fighting++;
    }
    cr_assert(cutting > 10 && only_fighting > 10);
}

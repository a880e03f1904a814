/* What `clew check` says of levels that are otherwise sound. */
#include "drawn_levels.h"

#include "level/level_check.h"

SUITE(level_check);

#define UNREACHED(line, room) \
    line " warning '" room    \
         "' cannot be reached from any entrance of its level\n"
#define NOWHERE_TO(side, line, room)            \
    line " warning the " side " edge of '" room \
         "' leads nowhere: there is no room on that side\n"
#define BLOCKED(side, line, room)                       \
    line " warning some of the " side " edge of '" room \
         "' is blocked from the other side\n"
#define NO_WAY_OUT(line, level) \
    line " warning '" level "' has no way out: Beethro can get to no stairs\n"
#define NO_WAY_IN(line, level) \
    line " warning '" level "' has no way in: no stairs lead to it\n"
#define BAD_WALK(why) "101 error the walk does not finish 'One': " why "\n"

static const char closet[] = "####|#@X#|####";

/* Frees the levels. */
static void assert_faults(Levels *levels, const char *expected)
{
    Diagnostics faults = {0};
    Text found = {0};

    levels_check(levels, &faults);
    diagnostics_sort(&faults);
    LIST_EACH (const Diagnostic, fault, faults)
        text_printf(&found, "%d %s %s\n", fault->position.line,
                    fault->severity == SEVERITY_ERROR ? "error" : "warning",
                    fault->message);
    cr_assert_str_eq(text_string(&found), expected);
    text_free(&found);
    diagnostics_free(&faults);
    levels_free(levels);
}

static Levels *lone_room(const char *drawing)
{
    Levels *levels = begin_levels();

    add_room(levels, 0, 0, drawing);
    return levels;
}

static Levels *with_walk(Levels *levels, int level, const char *moves)
{
    levels->levels.items[level].walk = moves_clone(moves_of(moves));
    return levels;
}

Test(level_check, doors_crumbly_walls_tar_and_creatures_give_way)
{
    for (const char *symbol = ".%+GRUK,'t>*r!#_~oO<"; *symbol; symbol++) {
        char *drawing = xformat("######|#@.%cX#|######", *symbol);
        assert_faults(lone_room(drawing), strchr("#_~oO<", *symbol)
                                              ? NO_WAY_OUT("100", "One")
                                              : "");
        free(drawing);
    }
}

Test(level_check, a_square_that_will_be_dug_gives_way)
{
    assert_faults(lone_room("######|#@#~X#|######|[digs]|4 = 2,1 3,1"), "");
    assert_faults(lone_room("######|#@#~X#|######|[digs]|4 = 2,1"),
                  NO_WAY_OUT("100", "One"));
}

Test(level_check, he_steps_in_all_eight_directions)
{
    for (Direction way = DIR_N; way < DIR_NONE; way++) {
        Levels *levels = lone_room(
            "#######|#######|#######|###@###|#######|#######|#######");
        Room *room = levels->rooms.items[0].room;
        Square next = square_step(room->start, way);

        room_tile(room, next)->terrain = EL_FLOOR;
        room_tile(room, square_step(next, way))->terrain = EL_STAIRS;
        assert_faults(levels, "");
    }
}

Test(level_check, a_mark_binds_a_step_on_to_it_and_a_step_off_it)
{
    assert_faults(lone_room("#####|#@*##|###X#|#####"),
                  NO_WAY_OUT("100", "One"));
    assert_faults(lone_room("#####|#@###|##*X#|#####"),
                  NO_WAY_OUT("100", "One"));
    assert_faults(lone_room("#v##|#@X#|####"), "");
    assert_faults(lone_room("#v.#|#@X#|####"), NOWHERE_TO("north", "1", "a"));
    assert_faults(lone_room("####|#@.>|##X#|####"),
                  NOWHERE_TO("east", "1", "a"));
}

Test(level_check, an_arrow_on_the_edge_keeps_him_in)
{
    assert_faults(lone_room("####|#X.#|#@.<|####"), "");
}

Test(level_check, each_open_side_with_no_neighbour_is_named_once)
{
    assert_faults(lone_room("...|.@X|..."),
                  NOWHERE_TO("north", "1", "a") NOWHERE_TO("east", "1", "a")
                      NOWHERE_TO("south", "1", "a")
                          NOWHERE_TO("west", "1", "a"));
    assert_faults(lone_room("####|.@X#|####"), NOWHERE_TO("west", "1", "a"));
    assert_faults(lone_room("####|#@X#|#.##"), NOWHERE_TO("south", "1", "a"));
}

Test(level_check, the_sides_of_a_blank_are_passed_over)
{
    Levels *levels = lone_room("...|.@X|...");

    levels->rooms.items[0].lacks = xstrdup("mud");
    assert_faults(levels, "");
}

Test(level_check, a_side_is_blocked_if_any_square_of_it_refuses_him)
{
    Levels *levels = lone_room("####|#@.#|#..#");

    add_room(levels, 0, 1, "#._#|#@X#|####");
    assert_faults(levels, BLOCKED("south", "1", "a"));
    assert_faults(side_by_side("###|#@.|#..|###", "###|.X#|o@#|###"),
                  BLOCKED("east", "1", "a"));
    assert_faults(side_by_side("###|#@.|###|###", "###|.X#|@.#|###"),
                  BLOCKED("west", "2", "b"));
    assert_faults(side_by_side("###|#@.|###", "###|#@X|###"),
                  BLOCKED("east", "1", "a") UNREACHED("2", "b")
                      NO_WAY_OUT("100", "One"));
}

Test(level_check, a_serpent_blocks_no_side)
{
    Levels *levels = side_by_side("###|#@.|###", "#####|..@X#|#####");
    Room *east = levels->rooms.items[1].room;

    room_add_creature(east, (Square){0, 1}, EL_SERPENT, DIR_W);
    room_add_body(east, 0, DIR_E);
    assert_faults(levels, "");
}

Test(level_check, he_may_come_back_into_another_part_of_a_room)
{
    assert_faults(side_by_side("###|#@.|###|#X.|###", "##|@#|.#|.#|##"),
                  BLOCKED("west", "2", "b"));
    assert_faults(side_by_side("###|#@.|###|#X.|###", "##|@#|##|.#|##"),
                  NO_WAY_OUT("100", "One"));
}

Test(level_check, he_goes_on_from_stairs_only_if_he_arrived_on_them)
{
    assert_faults(side_by_side("####|#@X.|####", "##|@#|##"),
                  UNREACHED("2", "b"));
    assert_faults(side_by_side("###|#@.|###", "###|X#@|###"), "");
    assert_faults(side_by_side("###|#@.|###", "###|X.@|###"),
                  NOWHERE_TO("east", "2", "b"));
}

Test(level_check, every_entrance_is_a_place_to_start)
{
    Levels *levels = side_by_side("###|#@#|###", "######|#@#.X#|######");

    LIST_PUSH(levels->entrances,
              (Entrance){xstrdup("Back"), NULL, 1, {3, 1}, DIR_N});
    assert_faults(levels, "");
}

Test(level_check, a_level_needs_stairs_to_it_unless_it_is_the_start)
{
    static const struct {
        int start, to;
        const char *faults;
    } cases[] = {{0, 1, ""},
                 {0, 2, ""},
                 {0, END_OF_HOLD, NO_WAY_IN("200", "Two")},
                 {0, 0, NO_WAY_IN("200", "Two")},
                 {1, 1, NO_WAY_IN("100", "One")},
                 {1, 0, ""}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Levels *levels = lone_room(closet);
        LIST_PUSH(levels->rooms.items[0].stairs, ALL_STAIRS(cases[i].to));
        add_level(levels, "Two");
        add_room(levels, 0, 0, closet);
        LIST_PUSH(levels->entrances,
                  (Entrance){xstrdup("Back"), NULL, 1, NOWHERE, DIR_N});
        levels->start = cases[i].start;
        assert_faults(levels, cases[i].faults);
    }
}

Test(level_check, a_level_without_stairs_leads_to_no_other)
{
    Levels *levels = lone_room("###|#@#|###");

    add_level(levels, "Two");
    add_room(levels, 0, 0, closet);
    add_level(levels, "Three");
    add_room(levels, 0, 0, "###|#@#|###");
    assert_faults(levels, NO_WAY_OUT("100", "One") NO_WAY_IN("200", "Two")
                              NO_WAY_OUT("300", "Three"));
}

Test(level_check, a_walk_must_conquer_every_required_room_and_leave)
{
    static const char *const cases[][2] = {
        {"6664448", ""},
        {"8", BAD_WALK("it leaves 1 required room unconquered")},
        {"66", BAD_WALK("it ends in 'b', and not by stairs out of the level")},
        {"5", BAD_WALK("it ends in 'a', and not by stairs out of the level")}};

    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_faults(
            with_walk(side_by_side("###|#X#|#@.|###", "####|####|@.B#|####"), 0,
                      cases[i][0]),
            cases[i][1]);
}

Test(level_check, a_walk_that_dies_or_is_refused_says_at_which_move)
{
    assert_faults(with_walk(lone_room("######|#r.@X#|######"), 0, "556"),
                  BAD_WALK("move 2 gets Beethro killed, in 'a'"));

    Levels *levels = with_walk(lone_room("######|#@!.X#|######"), 0, "666");
    Diagnostics faults = {0};
    levels_check(levels, &faults);
    assert_int(faults.count, 1);
    assert_contains(faults.items[0].message, "move 2 must place a mimic");
    diagnostics_free(&faults);
    levels_free(levels);
}

Test(level_check, a_walk_starts_in_its_own_level_and_ends_on_leaving_it)
{
    Levels *levels = lone_room(closet);

    add_level(levels, "Two");
    add_room(levels, 0, 0, "#####|#X@r#|#####");
    with_walk(levels, 0, "655");
    assert_faults(with_walk(levels, 1, "54"), "");
}

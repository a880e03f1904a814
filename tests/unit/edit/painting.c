/* Each change to a room, as a drawing before and a drawing after. */
#include "support.h"

#include "edit/design.h"
#include "files/dungeon/dungeon_file.h"
#include "files/room/room_writer.h"

SUITE(edit_painting);

#define LEGEND "|[legend]|"
#define SQUARES "|[squares]|"

/* Frees the room. */
static void expect_room(Room *room, const char *drawing)
{
    Room *wanted = draw_room(drawing);
    char *text = room_write(room);

    cr_expect(room_equal(room, wanted), "not %s but\n%s", drawing, text);
    free(text);
    room_free(wanted);
    room_free(room);
}

Test(edit_painting, paint_displaces_only_what_cannot_share_its_square)
{
    static const struct {
        const char *before;
        Element element;
        const char *after;
    } cases[] = {
        {"@.", EL_WALL, "@#"},
        {"@.", EL_CHECKPOINT, "@x"},
        {"@.", EL_ARROW_E, "@>"},
        {"@.", EL_ORB, "@o"},
        {"@r", EL_ORB, "@o"},
        {"@r", EL_TAR, "@t"},
        {"@T", EL_TAR, "@T"},
        {"@T", EL_MIMIC_POTION, "@!"},
        {".@", EL_ORB, ".@"},
        {".@", EL_BRAIN, ".@"},
        {"@#", EL_BRAIN, "@B"},
        {"@o", EL_BRAIN, "@B"},
        {"@t", EL_BRAIN, "@B"},
        {"@.", EL_NEST, "@N"},
        {"@.", EL_TAR_MOTHER, "@T"},
        {"@.", EL_SEEP, "@s"},
        {"@#", EL_BEETHRO, ".@"},
        {"@r", EL_BEETHRO, ".@"},
        {"@_", EL_WRAITHWING, "@1" LEGEND "1 = pit, wraithwing"},
        {"@,", EL_BEETHRO, ".1" LEGEND "1 = trapdoor, beethro"},
        {"@.#", EL_SERPENT, "@.#"},
        {"@.", EL_SERPENT_BODY, "@."},
        {"@.B", EL_SERPENT_BODY, "@.B"},
        {"@.B", EL_ROACH, "@rB"},
        {"B.B@", EL_ROACH, "BrB@"},
        {"@1" LEGEND "1 = scroll \"a\"", EL_ORB, "@o"},
        {"@1+" LEGEND "1 = orb open 2,0", EL_OBSTACLE, "@O+"},
        {"@++1" LEGEND "1 = orb open 1,0", EL_WALL,
         "@#+1" LEGEND "1 = orb open 2,0"},
        {"@+.1" LEGEND "1 = orb open 1,0", EL_WALL, "@#.o"},
        {"@+.1" LEGEND "1 = orb open 1,0", EL_OPEN_YELLOW_DOOR,
         "@/.1" LEGEND "1 = orb open 1,0"},
        {"@>|[room]|needs = 1,0", EL_ARROW_E, "@>|[room]|needs = 1,0"}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Room *room = draw_room(cases[i].before);
        Room *after = draw_room(cases[i].after);
        int there = room_creature_at(after, (Square){1, 0});
        room_paint(room, (Square){1, 0}, cases[i].element,
                   there < 0 ? DIR_S : after->creatures.items[there].facing);
        room_free(after);
        expect_room(room, cases[i].after);
    }
}

Test(edit_painting, erasing_takes_one_layer_at_a_time_from_the_top)
{
    static const Element layers[] = {EL_FLOOR,   EL_TRAPDOOR, EL_CHECKPOINT,
                                     EL_ARROW_E, EL_SCROLL,   EL_ROACH};
    Design design = {.room = draw_room("@.")};
    Square at = {1, 0};

    for (int i = 0; i < COUNT_OF(layers); i++)
        design_paint(design, at,
                     (Brush){.element = layers[i], .facing = DIR_NW});
    assert_int(design_pick(design, at, (Brush){0}).facing, DIR_NW);
    for (int i = COUNT_OF(layers) - 1; i >= 0; i--) {
        assert_int(design_pick(design, at, (Brush){0}).element, layers[i]);
        design_erase(design, at);
    }
    expect_room(design.room, "@.");
}

Test(edit_painting, a_fill_stops_at_corners_and_a_stroke_leaves_out_its_start)
{
    Design design = {.room = draw_room("@#..|#.#.|..#.")};

    design_fill(design, (Square){1, 1}, (Brush){.element = EL_WATER});
    design_stroke(design, (Square){3, 0}, (Square){3, 2},
                  (Brush){.element = EL_PIT});
    expect_room(design.room, "@#..|#~#_|~~#_");
}

Test(edit_painting, turning_takes_the_creature_or_else_the_arrow)
{
    Room *room = draw_room("@1>." LEGEND "1 = eye facing n");

    for (int x = 0; x < 4; x++)
        assert_int(room_turn(room, (Square){x, 0}, 2), x < 3);
    expect_room(room, "@1v." LEGEND "1 = eye facing e|[room]|facing = s");
}

Test(edit_painting, monsters_change_places_past_mimics_and_stop_at_the_ends)
{
    Room *room = draw_room("@rmBg");

    assert_int(room_reorder(room, (Square){0, 0}, 1), 0);
    assert_int(room_reorder(room, (Square){1, 0}, -1), 2);
    assert_int(room_reorder(room, (Square){3, 0}, -1), 2);
    assert_int(room_reorder(room, (Square){1, 0}, 1), 4);
    assert_int(room_reorder(room, (Square){1, 0}, 1), 4);
    assert_int(room_reorder(room, (Square){2, 0}, 1), 1);
    room_paint(room, (Square){1, 0}, EL_QUEEN, DIR_S);
    assert_int(room_rank(room, (Square){1, 0}), 4);
    room_free(room);
}

Test(edit_painting, a_wire_cycles_for_its_own_orb_and_whole_door)
{
    Room *room = draw_room("@oo++.+");
    Square orb = {1, 0};

    assert_int(room_cycle_wire(room, orb, (Square){3, 0})->verb, VERB_TOGGLE);
    assert_int(room_cycle_wire(room, orb, (Square){6, 0})->verb, VERB_TOGGLE);
    assert_int(room_cycle_wire(room, (Square){2, 0}, (Square){3, 0})->verb,
               VERB_TOGGLE);
    assert_int(room_cycle_wire(room, orb, (Square){4, 0})->verb, VERB_OPEN);
    assert_int(room_cycle_wire(room, orb, (Square){3, 0})->verb, VERB_CLOSE);
    cr_assert(!room_cycle_wire(room, orb, (Square){3, 0}));
    expect_room(room, "@12++.+" LEGEND "1 = orb toggle 6,0|2 = orb toggle 3,0");
}

Test(edit_painting, a_serpent_grows_over_free_ground_and_is_cut_where_erased)
{
    Room *room = draw_room("..+.o|@...t");

    room_paint(room, (Square){0, 0}, EL_SERPENT, DIR_W);
    assert_int(room->creatures.count, 2);
    room_draw_serpent(room, (Square){1, 0}, (Square){4, 0});
    assert_int(room->creatures.count, 4);
    room_paint(room, (Square){2, 1}, EL_SERPENT_BODY, DIR_W);
    assert_int(room->creatures.count, 4);
    room_paint(room, (Square){3, 1}, EL_SERPENT_BODY, DIR_W);
    room_paint(room, (Square){4, 1}, EL_SERPENT_BODY, DIR_W);
    assert_int(room->creatures.count, 5);
    room_draw_serpent(room, (Square){3, 1}, (Square){0, 1});
    assert_int(room->creatures.count, 7);
    room_draw_serpent(room, (Square){1, 1}, (Square){1, 0});
    assert_int(room->creatures.count, 7);
    room_erase(room, (Square){2, 0});
    assert_int(room->creatures.count, 2);
    room_erase(room, (Square){1, 0});
    expect_room(room, "..+.o|@...t");
}

Test(edit_painting, a_rectangle_is_put_down_with_all_that_belongs_to_it)
{
    static const struct {
        const char *before;
        Rect rect;
        Placing placing;
        Square size;
        const char *after;
    } cases[] = {
        {"@>#|...",
         {{0, 0}, {3, 2}},
         {.rotated = true},
         {2, 3},
         ".@|.v|.#|[room]|facing = s"},
        {"@>#|.~.",
         {{0, 0}, {3, 2}},
         {.mirrored = true},
         {3, 2},
         "#<@|.~.|[room]|facing = w"},
        {"#@~|_.%",
         {{0, 0}, {3, 2}},
         {.corner = {1, 1}},
         {5, 4},
         "##.~~|##@~~|__.%%|__.%%"},
        {"@..|.B.", {{0, 0}, {3, 2}}, {.corner = {-1, 0}}, {2, 2}, "@.|B."},
        {"B..|..@", {{0, 0}, {3, 2}}, {0}, {2, 1}, "B@"},
        {"~~~@|~%~.|~~~.",
         {{1, 1}, {1, 1}},
         {.corner = {3, 2}},
         {4, 3},
         "~~~@|~~~.|~~~%"},
        {"~~.@|~%~.|~~..",
         {{1, 1}, {1, 1}},
         {.corner = {3, 2}},
         {4, 3},
         "~~.@|~.~.|~~.%"},
        {"###@|#B#.|###.",
         {{1, 1}, {1, 1}},
         {.corner = {3, 2}},
         {4, 3},
         "###@|#.#.|###B"},
        {"@#B", {{1, 0}, {1, 1}}, {.corner = {2, 0}}, {3, 1}, "@.#"},
        {"@>.|[room]|needs = 1,0",
         {{1, 0}, {1, 1}},
         {.corner = {2, 0}},
         {3, 1},
         "@.>|[room]|needs = 2,0"},
        {"@1." LEGEND "1 = scroll \"a\"",
         {{1, 0}, {1, 1}},
         {.corner = {2, 0}},
         {3, 1},
         "@.1" LEGEND "1 = scroll \"a\""},
        {"@1+." LEGEND "1 = orb open 2,0",
         {{2, 0}, {1, 1}},
         {.corner = {3, 0}},
         {4, 1},
         "@1.+" LEGEND "1 = orb open 3,0"}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Design old = {.room = draw_room(cases[i].before)};
        expect_room(design_rearrange(old, cases[i].rect, cases[i].placing,
                                     cases[i].size)
                        .room,
                    cases[i].after);
        expect_room(old.room, cases[i].before);
    }
}

Test(edit_painting, a_paste_replaces_what_it_covers_and_brings_wires_and_texts)
{
    Design source = {.room = draw_room("@1+2B#|B....." LEGEND
                                       "1 = orb open 2,0|2 = scroll \"a\"")};
    Design design = {.room = draw_room("@....+|.3r4.#" LEGEND
                                       "3 = orb close 5,0|4 = scroll \"b\"")};

    room_set_dig(source.room, (Square){5, 0}, 7);
    room_set_dig(design.room, (Square){5, 1}, 3);
    design_paste(design, source, rect_between((Square){5, 0}, (Square){1, 0}),
                 (Placing){.corner = {1, 1}});
    assert_int(room_dig_turn(design.room, (Square){5, 1}), 7);
    room_paint(design.room, (Square){5, 1}, EL_PIT, DIR_S);
    expect_room(design.room,
                "@....+|.1+2B_" LEGEND "1 = orb open 2,1|2 = scroll \"a\"");
    design_free(source);
}

Test(edit_painting, demos_turn_with_the_whole_room)
{
    Design old = {.room = draw_room("@..|...")};

    LIST_PUSH(
        old.room->demos,
        (Demo){xstrdup("a"), moves_clone(moves_of("6qw5")), {1, 0}, DIR_E});
    LIST_PUSH(old.room->demos,
              (Demo){xstrdup("b"), moves_clone(moves_of("2")), NOWHERE, DIR_E});
    Design turned = design_rearrange(
        old, (Rect){{0, 0}, {3, 2}},
        (Placing){.mirrored = true, .rotated = true}, (Square){2, 3});
    const Demo *demos = turned.room->demos.items;
    char *moves = moves_text(demos[0].moves);
    cr_assert_str_eq(moves, "8wq5");
    cr_assert(square_equal(demos[0].start, (Square){1, 1}));
    assert_int(demos[0].facing, DIR_N);
    cr_assert(square_equal(demos[1].start, NOWHERE));
    free(moves);
    design_free(turned);
    design_free(old);
}

Test(edit_painting, pasted_text_is_a_picture_with_or_without_its_heading)
{
    Design like = {.room = draw_room("@")};
    Diagnostics faults = {0};

    expect_room(design_from_picture(like, "@#\n.~", &faults).room, "@#|.~");
    expect_room(
        design_from_picture(like, "[room]\n[MAP]\nrow = @#", &faults).room,
        "@#");
    assert_int(diagnostics_errors(&faults), 0);
    diagnostics_free(&faults);
    design_free(like);
}

Test(edit_painting, a_stroke_back_along_a_serpent_shortens_it_all_the_way)
{
    Room *room = draw_room("Szzzz|@....");

    room_draw_serpent(room, (Square){4, 0}, (Square){1, 0});
    expect_room(room, "Sz...|@....");
}

Test(edit_painting, a_symbol_gives_the_brush_its_slab_and_owner)
{
    Diagnostics faults = {0};
    Design design = {
        .dungeon = dungeon_parse("[dungeon]\n[map]\nh.E\n", NULL, &faults)};
    Brush brush = {.owner = 2};

    cr_assert(brush_take_symbol(&brush, design, '#'));
    cr_assert(brush.slab == SLAB_ROCK && brush.owner == 2);
    cr_assert(brush_take_symbol(&brush, design, 'E'));
    cr_assert(brush.slab == SLAB_ENTRANCE && brush.owner == OWNER_NEUTRAL);
    cr_assert(!brush_take_symbol(&brush, design, '\t'));
    design_free(design);
    diagnostics_free(&faults);

    design = (Design){.room = draw_room("@.")};
    cr_assert(brush_take_symbol(&brush, design, 'B'));
    cr_assert(!brush_take_symbol(&brush, design, 'y'));
    assert_int(brush.element, EL_BRAIN);
    design_free(design);
}

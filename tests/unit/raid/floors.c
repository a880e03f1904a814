/* The floors that the generator makes. */
#include "support.h"

#include "dig/planner/planners.h"
#include "files/raid/floor_file.h"
#include "files/raid/raid_file.h"
#include "raid/review.h"

SUITE(raid_floors);

static Raid raid_on_first_floor(uint64_t seed)
{
    Raid raid = raid_new(seed, planner_usual(&wallhug_planner));

    cr_assert(raid_arrive(&raid, raid_floor_generate(raid.order, NULL)));
    return raid;
}

static RaidReading read_text(const char *text, Raid *raid)
{
    Diagnostics faults = {0};
    Document *document = document_parse(text, strlen(text), &faults);
    RaidReading reading = raid_file_read(document, raid, &faults);

    document_free(document);
    diagnostics_free(&faults);
    return reading;
}

/* With the other doors open. A tunnel, like the green door, may let him in. */
static bool can_reach_vault(const RaidFloor *floor, bool passes_green_doors)
{
    const Room *room = floor->room;
    Bitboard reached = {{0}};

    bitboard_put(&reached, room->start, true);
    for (int round = 0; round < room->width * 2; round++) {
        EACH_SQUARE (at, room->width, room->height) {
            Element terrain = room_tile(room, at)->terrain;
            bool is_open =
                terrain == EL_GREEN_DOOR
                    ? passes_green_doors
                    : mover_covers(MOVER_BEETHRO, terrain) ||
                          elements[terrain].door ||
                          (passes_green_doors && room_dig_turn(room, at));
            for (Direction way = DIR_N; is_open && way < DIR_NONE; way++)
                if (bitboard_has(&reached, square_step(at, way)))
                    bitboard_put(&reached, at, true);
        }
    }
    return bitboard_has(&reached, floor->vault);
}

Test(raid_floors, every_kind_of_floor_can_be_cleared_and_none_is_a_stroll)
{
    for (int kind = 0; kind < FLOOR_KIND_COUNT; kind++) {
        FloorOrder order = {.seed = 3,
                            .keeper = planner_usual(&wallhug_planner),
                            .depth = floor_kinds[kind].deepest,
                            .offer = {kind, PRIZE_GOLD}};
        RaidFloor floor = raid_floor_generate(order, NULL);
        Setup setup = setup_alone(floor.room);
        setup.goal = GOAL_EXIT;
        assert_int(turn_moves_to_finish(floor.room, &setup, NULL,
                                        floor.room->solution),
                   floor.room->solution.count);
        cr_assert(floor.room->digs.count && !review_is_a_stroll(floor.room),
                  "%s", floor_kinds[kind].name);
        cr_expect(floor.vault.x < 0 || (can_reach_vault(&floor, true) &&
                                        !can_reach_vault(&floor, false)),
                  "the vault of %s", floor_kinds[kind].name);
        raid_floor_free(&floor);
    }
}

Test(raid_floors, every_keeper_gets_every_kind_of_floor)
{
    for (int i = 1; planners[i] != &keeperfx_planner; i++) {
        for (int kind = 0; kind < FLOOR_KIND_COUNT; kind++) {
            RaidFloor floor = raid_floor_generate(
                (FloorOrder){.seed = 3,
                             .keeper = planner_usual(planners[i]),
                             .depth = floor_kinds[kind].shallowest,
                             .offer = {kind, PRIZE_GOLD}},
                NULL);
            cr_assert(floor.planner.type == planners[i] &&
                      floor.room->solution.count);
            raid_floor_free(&floor);
        }
    }
}

Test(raid_floors,
     a_boulder_changes_the_plan_and_can_be_taken_back_until_he_moves)
{
    Raid raid = raid_on_first_floor(5);
    ToolUse use = {TOOL_BOULDER, raid.plan.room->digs.items[2].at};

    cr_assert(!raid_use_tool(&raid, use) &&
              !room_dig_turn(raid.plan.room, use.at));
    cr_assert(raid_use_tool(&raid, use), "he had only one");
    cr_assert(raid_take_tool_back(&raid) &&
              room_dig_turn(raid.plan.room, use.at));
    cr_assert(!raid_use_tool(&raid, use) &&
              raid_set_moves(&raid, moves_of("5")));
    cr_assert(!raid_take_tool_back(&raid) && !raid_leave_floor(&raid));
    raid_free(&raid);
}

Test(raid_floors, thread_takes_back_a_death_until_there_is_none)
{
    Raid raid = raid_on_first_floor(5);
    Moves waits = {0};

    for (int thread = 2; thread >= 0; thread--) {
        for (waits.count = 0; !raid_haul(&raid).killer;) {
            LIST_PUSH(waits, MOVE_WAIT);
            cr_assert(waits.count < 200 && raid_set_moves(&raid, waits));
        }
        assert_int(raid.purse.thread, thread);
        assert_int(raid_spend_thread(&raid, raid_moves_before_death(&raid)),
                   thread > 0);
    }
    cr_assert(raid_give_up(&raid));
    assert_contains(raid_fate(&raid).chars, "killed by a");
    free(waits.items);
    raid_free(&raid);
}

Test(raid_floors, a_save_reads_back_the_same_and_holds_no_solution)
{
    Raid raid = raid_on_first_floor(8), again;
    Moves solution = moves_clone(raid.plan.room->solution);
    char *moves = moves_text(solution);

    solution.count /= 2;
    cr_assert(raid_set_moves(&raid, solution));
    char *text = raid_file_text(&raid, NULL);
    assert_int(read_text(text, &again), RAID_READ_SOUND);
    char *second = raid_file_text(&again, NULL);
    cr_assert_str_eq(second, text);
    cr_assert(!strstr(text, moves) && !strstr(text, "solution"));
    free(second);
    free(text);
    free(moves);
    free(solution.items);
    raid_free(&again);
    raid_free(&raid);
}

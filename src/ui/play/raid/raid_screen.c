/* The keeper's thinking is worked out again for each place that a tool is tried
 * in. */
#include "ui/play/raid/raid_screen.h"

#include "base/clock.h"

static void think(RaidScreen *screen)
{
    const RaidFloor *floor = raid_screen_floor(screen);
    Dungeon *dungeon = raid_floor_dungeon(floor);

    screen->thinking.count = 0;
    screen->thinking_since = screen->is_placing_tool ? 0 : clock_seconds();
    for (int tunnel = 0; tunnel < floor->tunnel_count; tunnel++) {
        Course course = raid_floor_course(floor, tunnel);
        PlannerEvents events =
            course_run(&dungeon->map, &course, NULL).result == RESULT_REACHED
                ? study_robots(&dungeon->map, &course, EVERY_WALL)
                : (PlannerEvents){0};
        LIST_EACH (const PlannerEvent, event, events)
            LIST_PUSH(screen->thinking, *event);
        free(events.items);
    }
    dungeon_free(dungeon);
}

void raid_screen_preview(RaidScreen *screen)
{
    raid_floor_free(&screen->preview);
    if (screen->is_placing_tool) {
        screen->preview = raid_floor_clone(&screen->raider->raid.plan);
        raid_floor_use(&screen->preview, screen->use);
    }
    think(screen);
}

void raid_screen_show(RaidScreen *screen)
{
    play_show(&screen->play);
    screen->is_placing_tool = false;
    screen->told = screen->raider->haul;
    raid_screen_preview(screen);
}

#include "ui/play/raid/raider.h"

#include "base/clock.h"

void raider_keep(Raider *raider)
{
    raid_keep(raider->play.screen.app->saves, &raider->raid);
    message_take_trouble(&raider->play.view.message, raider->play.screen.app);
}

static void think(Raider *raider)
{
    const RaidFloor *floor = raider_floor(raider);
    Dungeon *dungeon = raid_floor_dungeon(floor);

    raider->thinking.count = 0;
    raider->thinking_since = raider->tool < 0 ? clock_seconds() : 0;
    for (int tunnel = 0; tunnel < floor->tunnel_count; tunnel++) {
        Course course = raid_floor_course(floor, tunnel);
        PlannerEvents events =
            course_run(&dungeon->map, &course, NULL).result == RESULT_REACHED
                ? study_robots(&dungeon->map, &course, EVERY_WALL)
                : (PlannerEvents){0};
        LIST_EACH (const PlannerEvent, event, events)
            LIST_PUSH(raider->thinking, *event);
        free(events.items);
    }
    dungeon_free(dungeon);
}

void raider_preview(Raider *raider)
{
    raid_floor_free(&raider->preview);
    if (raider->tool >= 0) {
        raider->preview = raid_floor_clone(&raider->raid.plan);
        raid_floor_use(&raider->preview,
                       (ToolUse){(RaidTool)raider->tool, raider->spot});
    }
    think(raider);
}

void raider_show_floor(Raider *raider)
{
    Room *room = room_clone(raider->raid.plan.room);

    room->solution.count = 0;
    game_free(raider->game);
    raider->game = game_new(room);
    raider->game->stakes = (Stakes){.limited = true, .is_raid = true};
    game_set_future(raider->game, raid_stay(&raider->raid)->moves);
    game_seek(raider->game, MOST_MOVES);
    play_show(&raider->play, raider->game);
    raider->haul = raid_haul(&raider->raid);
    raider->tool = -1;
    raider_preview(raider);
    loss_check_stop(&raider->loss_check);
    if (!game_has_ended(raider->game))
        loss_check_start(&raider->loss_check, &raider->raid);
}

void raider_spend_thread(Raider *raider)
{
    Raid *raid = &raider->raid;

    if (!raid_spend_thread(raid, game_has_ended(raider->game)
                                     ? raid_moves_before_death(raid)
                                     : raider->loss_check.winnable))
        return;
    raider_show_floor(raider);
    message_set(&raider->play.view.message, INK_TITLE,
                "You follow the thread back to turn %d. You have %d left.",
                raider->haul.turn, raid->purse.thread);
    raider_keep(raider);
}

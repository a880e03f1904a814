#include "play/raid/floor_builder.h"

static void build(void *context, const atomic_bool *cancel)
{
    FloorBuilder *builder = context;

    for (int i = 0; i < builder->count; i++)
        if (!builder->floors[i].room)
            builder->floors[i] =
                raid_floor_generate(builder->orders[i], cancel);
    if (builder->prepares && builder->floors[0].room)
        raid_floor_prepare(builder->floors, builder->purse.relics,
                           builder->purse.keeper_gold, cancel);
}

void floor_builder_stop(FloorBuilder *builder)
{
    job_end(&builder->job);
    for (int i = 0; i < STAIRS_OF_A_FLOOR; i++)
        raid_floor_free(&builder->floors[i]);
    *builder = (FloorBuilder){.wake_fd = builder->wake_fd};
}

void floor_builder_look_ahead(FloorBuilder *builder, const Raid *raid)
{
    floor_builder_stop(builder);
    if (raid->order.depth == RAID_FLOORS)
        return;
    for (; builder->count < STAIRS_OF_A_FLOOR; builder->count++) {
        builder->orders[builder->count] =
            floor_order_below(raid->order, builder->count);
        builder->orders[builder->count].offer =
            raid->plan.below[builder->count];
    }
    builder->job = job_start(build, builder, builder->wake_fd);
}

RaidFloor floor_builder_take(FloorBuilder *builder, const Raid *raid)
{
    RaidFloor floor = {0};

    if (builder->prepares && !job_is_done(builder->job))
        return floor;
    job_end(&builder->job);
    for (int i = 0; i < builder->count && !floor.room; i++) {
        if (builder->orders[i].offer.kind == raid->order.offer.kind) {
            floor = builder->floors[i];
            builder->floors[i] = (RaidFloor){0};
        }
    }
    bool is_ready = builder->prepares;
    floor_builder_stop(builder);
    if (is_ready)
        return floor;
    *builder = (FloorBuilder){builder->wake_fd,     .orders = {raid->order},
                              .floors = {floor},    .count = 1,
                              .purse = raid->purse, .prepares = true};
    builder->job = job_start(build, builder, builder->wake_fd);
    return (RaidFloor){0};
}

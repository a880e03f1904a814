#include "game/raid/scouts.h"

#include "search/solve.h"

enum {
    PLANNING_STATES = 400000,
    WATCHING_STATES = 60000,
    SOLVER_BYTES = 64 << 20
};

static void build(void *context, const atomic_bool *cancel)
{
    Builder *builder = context;

    for (int i = 0; i < builder->count; i++)
        if (!builder->floors[i].room)
            builder->floors[i] =
                raid_floor_generate(builder->orders[i], cancel);
    if (builder->prepares && builder->floors[0].room)
        raid_floor_prepare(builder->floors, builder->purse.relics,
                           builder->purse.keeper_gold, cancel);
}

void builder_stop(Builder *builder)
{
    job_end(&builder->job);
    for (int i = 0; i < STAIRS_OF_A_FLOOR; i++)
        raid_floor_free(&builder->floors[i]);
    *builder = (Builder){.wake_fd = builder->wake_fd};
}

void builder_look_ahead(Builder *builder, const Raid *raid)
{
    builder_stop(builder);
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

RaidFloor builder_take(Builder *builder, const Raid *raid)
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
    builder_stop(builder);
    if (is_ready)
        return floor;
    *builder =
        (Builder){builder->wake_fd, .orders = {raid->order}, .floors = {floor},
                  .count = 1,       .purse = raid->purse,    .prepares = true};
    builder->job = job_start(build, builder, builder->wake_fd);
    return (RaidFloor){0};
}

static bool is_cancelled(void *context)
{
    return **(const atomic_bool **)context;
}

static Outcome judge(const Lookout *lookout, Goal goal, int played,
                     const atomic_bool *cancel)
{
    Setup setup = setup_alone(lookout->room);

    setup.goal = goal;
    Problem problem = problem_new(lookout->room, &setup,
                                  moves_before(lookout->moves, played));
    Answer answer = solve(&problem, tuned_portfolio, SOLVE_ANY,
                          (Budget){played ? WATCHING_STATES : PLANNING_STATES,
                                   SOLVER_BYTES, is_cancelled, &cancel});
    free(answer.moves.items);
    problem_free(&problem);
    return answer.outcome;
}

static void watch_floor(void *context, const atomic_bool *cancel)
{
    Lookout *lookout = context;
    Goal goal = lookout->room->goal;

    lookout->winnable = lookout->moves.count;
    lookout->leaving = judge(lookout, goal, lookout->winnable, cancel);
    if (!lookout->moves.count)
        lookout->clearing = judge(lookout, GOAL_EXIT, 0, cancel);
    for (Outcome outcome = lookout->leaving;
         outcome == OUTCOME_IMPOSSIBLE && lookout->winnable;)
        outcome = judge(lookout, goal, --lookout->winnable, cancel);
}

void lookout_stop(Lookout *lookout)
{
    job_end(&lookout->job);
    room_free(lookout->room);
    free(lookout->moves.items);
    *lookout = (Lookout){.wake_fd = lookout->wake_fd};
}

void lookout_start(Lookout *lookout, const Raid *raid)
{
    lookout_stop(lookout);
    lookout->room = room_clone(raid->plan.room);
    lookout->moves = moves_clone(raid_stay(raid)->moves);
    lookout->job = job_start(watch_floor, lookout, lookout->wake_fd);
}

bool lookout_poll(Lookout *lookout)
{
    bool is_done = job_is_done(lookout->job);

    if (is_done)
        job_end(&lookout->job);
    return is_done;
}

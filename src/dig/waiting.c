/* Every few frames a wait measures how far off its need is, by the keeper's
 * prospects. It is in vain once that is out of sight, stalls, or is too far. */
#include "dig/waiting.h"

enum {
    FRAMES_BETWEEN_LOOKS = 8,
    STALL = 300, /* frames without coming nearer, as when a rival keeps taking
                    it back */
    PATIENCE = 900,   /* for any one wait */
    FRAMES_A_SLAB = 6 /* to dig and claim one, at best */
};

int waiting_funds(const World *world, const Task *task,
                  const Prospects *prospects)
{
    const Keeper *keeper = &world->keepers[task->request.keeper];
    int slabs = prospects_treasure(prospects, SLAB_GOLD);

    /* Gems, and any other gold task that can go on, each count for one slab. */
    if (prospects_treasure(prospects, SLAB_GEMS))
        slabs++;
    for (const Task *other = keeper->tasks; other < keeper->tasks + MOST_TASKS;
         other++)
        if (other != task && other->id && other->kind == TASK_GOLD &&
            other->wait.failure != FAILURE_NO_GOLD)
            slabs++;
    return int_min(keeper->gold, MOST_GOLD / 2) +
           (keeper->setup.imps ? slabs * GOLD_PAY : 0);
}

/* How far it has to go, in any unit, or NO_PROSPECT. */
static int measure(const World *world, const Task *task)
{
    const Keeper *keeper = &world->keepers[task->request.keeper];
    Prospects prospects =
        prospects_in(world, &world->map, task->request.keeper);
    Square at = task->wait.at;
    int left = prospects_claims(&prospects, at);

    if (task->wait.failure == FAILURE_NO_GOLD)
        left = waiting_funds(world, task, &prospects) > keeper->gold
                   ? ROOM_SLAB_PRICE - keeper->gold
                   : NO_PROSPECT;
    else if (task->wait.failure == FAILURE_NO_BRIDGEHEAD)
        left = prospects_claims_beside(&prospects, at);
    else if (task->wait.failure == FAILURE_NOT_DUG && left == NO_PROSPECT &&
             prospects_reach(&prospects, at))
        left = prospects_treasure(&prospects, SLAB_GOLD);
    prospects_free(&prospects);
    return keeper->setup.imps ? left : NO_PROSPECT;
}

bool waiting_goes_on(const World *world, Task *task, Failure need, Square at)
{
    Wait *wait = &task->wait;

    if (!wait->failure)
        wait->since = world->frame;
    if (wait->failure != need || !square_equal(wait->at, at))
        *wait = (Wait){need, at, wait->since, world->frame, INT32_MAX};
    if ((world->frame - wait->since + 1) % FRAMES_BETWEEN_LOOKS)
        return true;
    int left = measure(world, task);
    if (left < wait->left) {
        wait->left = left;
        wait->gained = world->frame;
    }
    if (left == NO_PROSPECT || world->frame - wait->gained >= STALL)
        return false;
    int frames_to_go = need == FAILURE_NO_GOLD ? 0 : left * FRAMES_A_SLAB;
    return world->frame - wait->since + frames_to_go < PATIENCE;
}

#include "game/delve.h"

#include "delve/floor.h"

#include <time.h>

enum { FIRST_UNDOS = 3, FIRST_HINTS = 1, POINTS_A_DEPTH = 100 };

Bookmark delve_begin(uint64_t seed)
{
    return (Bookmark){.start = NOWHERE,
                      .seed = seed,
                      .depth = 1,
                      .undos = FIRST_UNDOS,
                      .hints = FIRST_HINTS};
}

int delve_close_to(int par)
{
    return par + par / 3;
}

/* Half the points are for getting down at all, and half for economy. */
Reward delve_descend(Bookmark *run, int moves, int par)
{
    int half = POINTS_A_DEPTH * int_min(run->depth, 100) / 2;
    Reward reward = {half + half * par / int_max(moves, 1),
                     (moves <= delve_close_to(par)) + (moves <= par),
                     moves <= par};

    run->points += reward.points;
    run->undos += reward.undos;
    run->hints += reward.hints;
    run->depth = int_min(run->depth + 1, FLOOR_MOST_DEPTH);
    string_replace(&run->moves, NULL);
    return reward;
}

static struct tm today(void)
{
    struct tm date;

    gmtime_r(&(time_t){time(NULL)}, &date);
    return date;
}

uint64_t delve_daily_seed(void)
{
    struct tm date = today();
    return (uint64_t)(date.tm_year + 1900) * 10000 +
           (uint64_t)(date.tm_mon + 1) * 100 + date.tm_mday;
}

void delve_end(const Bookmark *run, Saves *saves)
{
    struct tm date = today();
    char day[16];

    strftime(day, sizeof day, "%Y-%m-%d", &date);
    saves_record_delve(saves,
                       (DelveScore){run->seed, run->depth, run->points, day});
    saves_store_bookmark(saves, BOOKMARK_DELVE, NULL);
}

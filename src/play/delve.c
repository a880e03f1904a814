#include "play/delve.h"

#include "base/clock.h"
#include "delve/floor.h"

enum { FIRST_UNDOS = 3, FIRST_HINTS = 1, POINTS_A_DEPTH = 100 };

const char delve_unended[] = "The score cannot be stored (is the disk full?), "
                             "so the run has not been ended.";

DelveRun delve_resume(Saves *saves, uint64_t seed)
{
    DelveRun run = {.saves = saves};

    if (!saves_load_delve(saves, &run.save))
        run.save =
            (DelveSave){.seed = seed,
                        .depth = 1,
                        .stakes = {true, FIRST_UNDOS, FIRST_HINTS, false}};
    run.save.depth = int_min(run.save.depth, FLOOR_MOST_DEPTH);
    return run;
}

void delve_release(DelveRun *run)
{
    game_free(run->game);
    delve_save_clear(&run->save);
    saves_release_run(run->saves, RUN_DELVE);
}

void delve_enter_floor(DelveRun *run, Room *room)
{
    run->game = game_new(room);
    run->game->stakes = run->save.stakes;
    /* A death is replayed too: quitting is no way round it. */
    game_set_future(run->game, run->save.moves);
    game_seek(run->game, MOST_MOVES);
}

void delve_keep(DelveRun *run)
{
    if (run->game) {
        moves_replace(&run->save.moves,
                      moves_clone(game_moves_played(run->game)));
        run->save.stakes = run->game->stakes;
    }
    saves_store_delve(run->saves, &run->save);
}

int delve_close_to(int par)
{
    return par + par / 3;
}

/* Half the points are for getting down at all, and half for economy. */
Reward delve_descend(DelveRun *run)
{
    DelveSave *save = &run->save;
    int moves = run->game->played, par = run->game->room->solution.count;
    int half = POINTS_A_DEPTH * int_min(save->depth, 100) / 2;
    Reward reward = {half + half * par / int_max(moves, 1),
                     (moves <= delve_close_to(par)) + (moves <= par),
                     moves <= par};

    save->stakes = run->game->stakes;
    save->points += reward.points;
    save->stakes.undos += reward.undos;
    save->stakes.hints += reward.hints;
    save->depth = int_min(save->depth + 1, FLOOR_MOST_DEPTH);
    save->moves.count = 0;
    game_free(run->game);
    run->game = NULL;
    return reward;
}

bool delve_end(const DelveSave *run, Saves *saves)
{
    return saves_end_delve(
        saves,
        (DelveScore){run->seed, run->depth, run->points, clock_today().chars});
}

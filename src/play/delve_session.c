/* The save is the run; the game's stakes and hint are copied to it and back. */
#include "play/delve_session.h"

#include "base/clock.h"
#include "delve/generate.h"
#include "saves/records.h"

#include <stdio.h>

typedef struct {
    uint64_t seed;
    int depth;
    Floor floor;
} Commission;

static void make_floor(void *context, const atomic_bool *cancel)
{
    Commission *commission = context;

    commission->floor =
        floor_generate(commission->seed, commission->depth, cancel);
}

static void clear_commission(void *commission)
{
    floor_free(&((Commission *)commission)->floor);
}

static void commission(DelveSession *delve, int depth)
{
    static const FloorMaker maker = {sizeof(Commission), make_floor,
                                     clear_commission};
    Commission wanted = {.seed = delve->save.run.seed,
                         .depth = int_min(depth, FLOOR_MOST_DEPTH)};

    floor_builder_start(&delve->builder, &maker, &wanted, delve->wake_fd);
}

bool delve_poll(DelveSession *delve)
{
    Commission made;

    if (delve->floor.room || !floor_builder_take(&delve->builder, &made))
        return false;
    delve->floor = made.floor;
    commission(delve, delve->save.run.depth + 1);
    return true;
}

static void store(const DelveSession *delve)
{
    saves_store(delve->session.saves, &delve_type, NULL, &delve->save);
}

void delve_enter_floor(DelveSession *delve)
{
    const DelveSave *save = &delve->save;
    Game *game = game_new(room_clone(delve->floor.room));

    game->stakes = stakes_of_delve(save->run.undos, save->run.hints);
    /* A death is replayed too: quitting is no way round it. */
    game_set_future(game, save->moves);
    game_seek(game, MOST_MOVES);
    moves_replace(&game->advice, moves_clone(save->hint));
    game->advice_length = save->hint_length;
    session_set_game(&delve->session, game);
    store(delve);
}

static void keep(Session *session)
{
    DelveSession *delve = (DelveSession *)session;
    DelveSave *save = &delve->save;
    const Game *game = session->game;

    moves_replace(&save->moves, moves_clone(game_moves_played(game)));
    moves_replace(&save->hint, moves_clone(game->advice));
    save->hint_length = game->advice_length;
    save->run.undos = game->stakes.undos;
    save->run.hints = game->stakes.hints;
    store(delve);
}

static Next confirm(Session *session)
{
    DelveSession *delve = (DelveSession *)session;
    const Game *game = session->game;

    if (!game_has_ended(game))
        return NEXT_NOTHING;
    if (!game_is_finished(game))
        return game->stakes.undos ? NEXT_DEFEAT : NEXT_ENDING;
    delve->reward = delve_descend(&delve->save.run, game->played,
                                  game->room->solution.count);
    delve->save.moves.count = delve->save.hint.count = 0;
    session_set_game(session, NULL);
    floor_free(&delve->floor);
    delve->floor = (Floor){0};
    store(delve);
    return NEXT_GAME;
}

bool delve_end(DelveSession *delve)
{
    return delve_save_end(delve->session.saves, delve->save.run);
}

static Heading heading(const Session *session)
{
    const DelveSession *delve = (const DelveSession *)session;
    const DelveRun *run = &delve->save.run;
    const Room *room = delve->floor.room;

    return (Heading){
        xstrdup(room ? room->name : "Delve"),
        xformat("%d undo%s  %d hint%s  %d points", run->undos,
                plural(run->undos), run->hints, plural(run->hints),
                run->points),
        session->game ? xformat("turn %d  par %d", session->game->state->turn,
                                session->game->room->solution.count)
                      : xformat("seed %llu", (unsigned long long)run->seed)};
}

static void release(Session *session)
{
    DelveSession *delve = (DelveSession *)session;

    floor_builder_stop(&delve->builder);
    floor_free(&delve->floor);
    save_clear(&delve_type, &delve->save);
    saves_release(session->saves, &delve_type);
}

static Session *open_run(Saves *saves, RunWish wish, int wake_fd)
{
    static const SessionType type = {.keep = keep,
                                     .confirm = confirm,
                                     .heading = heading,
                                     .release = release};
    DelveSession *delve = session_new(&type, sizeof *delve, saves);

    if (!saves_load(saves, &delve_type, NULL, &delve->save))
        delve->save.run = delve_new(wish.seed);
    delve->wake_fd = wake_fd;
    commission(delve, delve->save.run.depth);
    return &delve->session;
}

static bool glance(Saves *saves, RunGlance *run)
{
    DelveSave save;

    if (!saves_load(saves, &delve_type, NULL, &save))
        return false;
    run->wish = (RunWish){.seed = save.run.seed, .has_seed = true};
    snprintf(run->where.chars, sizeof run->where.chars, "depth %d, %d points",
             save.run.depth, save.run.points);
    save_clear(&delve_type, &save);
    return true;
}

static bool end(Saves *saves)
{
    DelveSave save;
    bool has_ended = !saves_load(saves, &delve_type, NULL, &save) ||
                     delve_save_end(saves, save.run);

    save_clear(&delve_type, &save);
    return has_ended;
}

static void list(Saves *saves, RunOffers *beginnings, RunOffers *scores)
{
    Records records = records_load(saves);

    LIST_PUSH(*beginnings,
              (RunOffer){{.seed = seed_from_clock(), .has_seed = true},
                         xstrdup("A new run"),
                         NULL,
                         xstrdup("The keeper digs each floor, and you clear "
                                 "it. Death ends the run, and undos and hints "
                                 "have to be earned.")});
    LIST_PUSH(
        *beginnings,
        (RunOffer){{.seed = seed_of_today(), .has_seed = true},
                   xstrdup("Today's run"),
                   xformat("seed %llu", (unsigned long long)seed_of_today()),
                   xstrdup("Everyone gets the same floors today.")});
    LIST_EACH (const DelveScore, score, records.scores)
        LIST_PUSH(*scores, (RunOffer){{.seed = score->seed, .has_seed = true},
                                      xformat("%6d points, depth %d",
                                              score->points, score->depth),
                                      xformat("seed %llu  %s",
                                              (unsigned long long)score->seed,
                                              score->date.chars),
                                      xstrdup("Play this seed again.")});
    save_clear(&records_type, &records);
}

const RunType delve_run_type = {"Delve", "run", &delve_type, glance,
                                end,     list,  open_run};

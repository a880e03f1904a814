/* The caller's thread runs the breadth-first search, as far as that seems
 * worth while, and seeks a solution the rest of the time. The other threads
 * only seek. Each begins with the portfolio's attempts, and gives the explorer
 * a share of its time if those do not do. The first solution is apt to wander,
 * so they go on for a while in search of a shorter one. */
#include "search/parallel.h"

#include "base/clock.h"
#include "base/thread.h"
#include "room/need.h"
#include "search/guided/shorten.h"

#include <pthread.h>
#include <unistd.h>

enum {
    MOST_THREADS = 64,
    ADDRESSES_A_THREAD = 128, /* in megabytes */
    BYTES_A_THREAD = 8 << 20, /* with less, one more thread is no help */
    FEWEST_GUIDED_BYTES = 3 << 20,
    SMALL_AREA = 500, /* in squares: such a room can often be exhausted */
    FEW_MONSTERS = 4  /* and a larger one with so few, now and then */
};

static const double slice_seconds = 0.02, progress_seconds = 0.25,
                    least_shortening_seconds = 0.2, seconds_a_move = 0.004;
/* Of one thread's time, by how likely breadth-first search is to finish. */
static const double share_when_likely = 0.7, share_when_possible = 0.25,
                    share_when_hopeless = 0.03;

/* The portfolio is better at long fights and its solutions are shorter, so it
 * has a head start. The explorer's share is of a thread's seeking after that.
 */
static const double head_start_seconds = 0.25, share_of_exploring = 0.75;

/* What the threads share. */
typedef struct {
    const Problem *problem;
    const SolveOptions *options;
    double began, reported;
    size_t bytes_a_thread;
    Lessons *lessons;
    atomic_int to_beat;
    _Atomic double attempts_end; /* 0 until there is a solution */
    atomic_bool settled;         /* the answer cannot be bettered */
    pthread_mutex_t lock;        /* over the answer and the lessons */
    Answer answer;
} Pool;

/* One thread's slice of time at one of the searches. */
typedef struct {
    Pool *pool;
    double until;
    bool reports;

    enum { PROVING, FINDING, SHORTENING } task;
} Slice;

static bool attempts_are_over(Pool *pool)
{
    double ends = pool->attempts_end;
    return ends && clock_seconds() >= ends;
}

static bool is_over(Pool *pool)
{
    const SolveOptions *options = pool->options;
    return pool->settled ||
           (options->mode == SOLVE_ANY && attempts_are_over(pool)) ||
           (options->cancel && *options->cancel) ||
           clock_seconds() - pool->began >= options->seconds;
}

static void report(Pool *pool, double now)
{
    if (!pool->options->progress || now - pool->reported < progress_seconds)
        return;
    pool->reported = now;
    pthread_mutex_lock(&pool->lock);
    pool->options->progress(&pool->answer, now - pool->began);
    pthread_mutex_unlock(&pool->lock);
}

static bool slice_is_over(void *context)
{
    const Slice *slice = context;
    double now = clock_seconds();

    if (slice->reports)
        report(slice->pool, now);
    return is_over(slice->pool) || (slice->until && now >= slice->until) ||
           (slice->task == FINDING && slice->pool->to_beat) ||
           (slice->task == SHORTENING && attempts_are_over(slice->pool));
}

/* A thorough polish goes on for as long as it keeps gaining. */
static double end_of_polishing(const Pool *pool, int length)
{
    double now = clock_seconds();

    if (pool->options->polish == POLISH_THOROUGH)
        return now + least_shortening_seconds + seconds_a_move * length;
    if (pool->attempts_end)
        return pool->attempts_end;
    return pool->options->polish == POLISH_NONE
               ? now
               : now + least_shortening_seconds + (now - pool->began);
}

/* Call with the lock held. */
static void take_stock(Pool *pool, const Budget *budget)
{
    pool->answer.states += UINT64_MAX - budget->states;
    if (pool->answer.moves.count != pool->to_beat)
        pool->attempts_end = end_of_polishing(pool, pool->answer.moves.count);
    pool->to_beat = pool->answer.moves.count;
    pool->settled = answer_satisfies(&pool->answer, SOLVE_FEWEST);
}

/* One thread's seeking. */
typedef struct {
    Pool *pool;
    bool reports;
    Seeker *seeker; /* NULL until it is wanted */
    double seconds, seconds_exploring;
} Worker;

static bool explorer_is_due(const Worker *worker)
{
    double head_start = head_start_seconds - worker->pool->lessons->seconds;

    return seeker_can_explore(worker->seeker) &&
           worker->seconds_exploring <
               share_of_exploring *
                   (worker->seconds - (head_start > 0 ? head_start : 0));
}

static Moves seek(Worker *worker, Moves known, Slice *slice, Budget *budget)
{
    double began = clock_seconds();
    bool explores = !known.count && explorer_is_due(worker);

    slice->until = explores ? began + slice_seconds : 0;
    Moves moves = explores ? seeker_explore(worker->seeker, budget)
                           : seeker_attempt(worker->seeker, known, budget);
    slice->until = 0;

    double seconds = clock_seconds() - began;
    worker->seconds += seconds;
    if (explores)
        worker->seconds_exploring += seconds;
    return moves;
}

static void seek_a_while(Worker *worker)
{
    Pool *pool = worker->pool;

    pthread_mutex_lock(&pool->lock);
    Moves known = moves_clone(pool->answer.moves);
    if (!worker->seeker)
        worker->seeker =
            seeker_new(pool->problem, pool->lessons, pool->bytes_a_thread);
    pthread_mutex_unlock(&pool->lock);

    Slice slice = {.pool = pool,
                   .reports = worker->reports,
                   .task = known.count ? SHORTENING : FINDING};
    Budget budget = {UINT64_MAX, pool->bytes_a_thread, slice_is_over, &slice};
    Moves moves = seek(worker, known, &slice, &budget);

    free(known.items);
    if (moves.count) {
        slice.task = SHORTENING;
        shorten(pool->problem, &moves, &budget);
    }
    pthread_mutex_lock(&pool->lock);
    if (moves.count)
        answer_add_moves(&pool->answer, pool->problem, moves);
    pool->answer.fewest_monsters = int_min(
        pool->answer.fewest_monsters, seeker_fewest_monsters(worker->seeker));
    take_stock(pool, &budget);
    pthread_mutex_unlock(&pool->lock);
}

static void retire(Worker *worker)
{
    pthread_mutex_lock(&worker->pool->lock);
    seeker_free(worker->seeker);
    pthread_mutex_unlock(&worker->pool->lock);
}

static void *keep_seeking(void *context)
{
    Worker worker = {.pool = context};

    while (!is_over(worker.pool) && !attempts_are_over(worker.pool))
        seek_a_while(&worker);
    retire(&worker);
    return NULL;
}

/* Returns whether there is any point in going on with it. */
static bool prove_a_while(Pool *pool, Bfs *bfs)
{
    Slice slice = {.pool = pool,
                   .until = clock_seconds() + slice_seconds,
                   .reports = true};
    Budget budget = {UINT64_MAX, 0, slice_is_over, &slice};
    BfsProgress progress = bfs_run(bfs, &budget);

    pthread_mutex_lock(&pool->lock);
    answer_add_bfs(&pool->answer, pool->problem, bfs, progress);
    take_stock(pool, &budget);
    pthread_mutex_unlock(&pool->lock);
    return progress.status == BFS_PAUSED;
}

/* The part of the caller's time that goes to breadth-first search. */
static double proving_share(const Pool *pool, int threads)
{
    const Room *room = pool->problem->room;
    const State *start = pool->problem->start;
    int moving = 0;

    if (pool->options->mode != SOLVE_ANY ||
        room->width * room->height <= SMALL_AREA)
        return threads > 1 ? 1 : share_when_likely;
    for (int i = 0; i < start->creature_count; i++)
        if (!elements[state_creatures(start)[i].kind].rooted)
            moving++;
    return moving <= FEW_MONSTERS ? share_when_possible : share_when_hopeless;
}

static void lead(Pool *pool, Bfs *bfs, bool proving, double share)
{
    Worker worker = {pool, .reports = true};
    double seconds_proving = slice_seconds;

    while (!is_over(pool)) {
        bool attempting = pool->bytes_a_thread && !attempts_are_over(pool);
        if (proving &&
            (!attempting || share == 1 ||
             seconds_proving <= share * (clock_seconds() - pool->began))) {
            proving = prove_a_while(pool, bfs);
            seconds_proving += slice_seconds;
        } else if (attempting) {
            seek_a_while(&worker);
        } else {
            break;
        }
    }
    retire(&worker);
}

static Answer solve_on_threads(const Problem *problem,
                               const SolveOptions *options)
{
    Pool pool = {.problem = problem,
                 .options = options,
                 .began = clock_seconds(),
                 .lessons = options->lessons,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .answer = answer_at_a_glance(problem)};
    pthread_t helpers[MOST_THREADS];
    int helper_count = 0;

    if (pool.answer.outcome != OUTCOME_UNKNOWN)
        return pool.answer;
    /* An allocator may reserve far more addresses for a thread than it uses. */
    int most_threads =
        (int)(alloc_allowance(ADDRESSES_A_THREAD * MOST_THREADS) >> 20) /
        ADDRESSES_A_THREAD;
    int threads = options->threads ? options->threads
                                   : (int)sysconf(_SC_NPROCESSORS_ONLN);
    /* A proof is worth three quarters of the memory, and any solution half. */
    size_t guided_bytes = options->bytes / (options->mode == SOLVE_ANY ? 2 : 4);
    if (options->mode == SOLVE_PROOF || guided_bytes < FEWEST_GUIDED_BYTES)
        guided_bytes = 0;
    threads = int_clamp(int_min(threads, (int)(guided_bytes / BYTES_A_THREAD)),
                        1, most_threads);
    pool.bytes_a_thread = guided_bytes / threads;
    pool.reported = pool.began;

    /* Most small rooms are settled before any thread is started. */
    Bfs *bfs = bfs_new(problem, options->bytes - guided_bytes);
    bool proving = prove_a_while(&pool, bfs);
    for (int i = 1; i < threads && !is_over(&pool); i++)
        helper_count +=
            thread_start(&helpers[helper_count], keep_seeking, &pool);
    lead(&pool, bfs, proving, proving_share(&pool, helper_count + 1));
    while (helper_count)
        pthread_join(helpers[--helper_count], NULL);
    bfs_free(bfs);
    pool.lessons->seconds += clock_seconds() - pool.began;
    /* Attempts make do with what they have, so only the clock stops them. */
    if (is_over(&pool))
        pool.answer.out_of_memory = false;
    return pool.answer;
}

Answer solve_in_time(const Room *room, const Setup *setup, Moves opening,
                     const SolveOptions *options)
{
    Problem problem = problem_new(room, setup, opening);
    SolveOptions own = *options;
    Lessons lessons = {0};

    if (!own.lessons)
        own.lessons = &lessons;
    Answer answer = solve_on_threads(&problem, &own);
    lessons_free(&lessons);
    problem_free(&problem);
    return answer;
}

Answer solve_in_time_without(const Room *room, Need need, Moves known,
                             const SolveOptions *options)
{
    Room *lesser = room_clone(room);
    Setup setup = setup_alone(room);

    need_take_away(lesser, &setup, need);
    int used = turn_moves_to_finish(lesser, &setup, NULL, known);
    Answer answer =
        used >= 0 ? (Answer){.outcome = OUTCOME_SOLVED,
                             .moves = moves_clone(moves_before(known, used))}
                  : solve_in_time(lesser, &setup, NO_MOVES, options);
    room_free(lesser);
    return answer;
}

/* The caller's thread exhausts, as far as that seems worth while, and hunts the
 * rest of the time. The other threads only hunt. The first solution is apt to
 * wander, so the hunt goes on for as long again in search of a shorter one. */
#include "base/clock.h"
#include "search/answer.h"
#include "search/hunt.h"
#include "search/shorten.h"

#include <pthread.h>
#include <unistd.h>

enum {
    MOST_THREADS = 64,
    BYTES_A_HUNTER = 8 << 20,
    FEWEST_HUNTING_BYTES = 3 << 20,
    SMALL_AREA = 500,
    FEW_MONSTERS = 4
};

static const double slice_seconds = 0.02, progress_seconds = 0.25,
                    least_polishing_seconds = 0.2;

typedef struct {
    const Problem *problem;
    const Effort *effort;
    double began, reported;
    size_t hunter_bytes;
    atomic_int attempts, to_beat;
    _Atomic double hunt_ends; /* 0 until there is a solution */
    atomic_bool settled;      /* the answer cannot be bettered */
    pthread_mutex_t lock;     /* over the answer */
    Answer answer;
} Team;

/* One thread's stint at one of the searches. */
typedef struct {
    Team *team;
    double until;
    bool reports;

    enum { EXHAUSTING, HUNTING, POLISHING } task;
} Stint;

static bool hunt_is_over(Team *team)
{
    double ends = team->hunt_ends;
    return ends && clock_seconds() >= ends;
}

static bool is_over(Team *team)
{
    const Effort *effort = team->effort;
    return team->settled || (effort->want == WANT_ANY && hunt_is_over(team)) ||
           (effort->cancel && *effort->cancel) ||
           clock_seconds() - team->began >= effort->seconds;
}

static void report(Team *team, double now)
{
    if (!team->effort->progress || now - team->reported < progress_seconds)
        return;
    team->reported = now;
    pthread_mutex_lock(&team->lock);
    team->effort->progress(&team->answer, now - team->began);
    pthread_mutex_unlock(&team->lock);
}

static bool stint_is_over(void *context)
{
    const Stint *stint = context;
    double now = clock_seconds();

    if (stint->reports)
        report(stint->team, now);
    return is_over(stint->team) || (stint->until && now >= stint->until) ||
           (stint->task == HUNTING && stint->team->to_beat) ||
           (stint->task == POLISHING && hunt_is_over(stint->team));
}

/* Call with the lock held. */
static void take_stock(Team *team, const Budget *budget)
{
    team->answer.states += UINT64_MAX - budget->states;
    team->to_beat = answer_length(&team->answer);
    if (team->to_beat && !team->hunt_ends) {
        double now = clock_seconds();
        team->hunt_ends = now + least_polishing_seconds + (now - team->began);
    }
    team->settled = answer_satisfies(&team->answer, WANT_FEWEST);
}

static void hunt_once(Team *team, Hunt *hunt, bool reports)
{
    int to_beat = team->to_beat;
    Stint stint = {.team = team,
                   .reports = reports,
                   .task = to_beat ? POLISHING : HUNTING};
    Budget budget = {UINT64_MAX, team->hunter_bytes, stint_is_over, &stint};
    char *moves = hunt_attempt(hunt, team->attempts++, to_beat, &budget);

    if (moves) {
        stint.task = POLISHING;
        shorten(team->problem, moves, &budget);
    }
    pthread_mutex_lock(&team->lock);
    if (moves)
        answer_add_moves(&team->answer, team->problem, moves);
    team->answer.fewest_monsters =
        int_min(team->answer.fewest_monsters, hunt_fewest_monsters(hunt));
    take_stock(team, &budget);
    pthread_mutex_unlock(&team->lock);
}

static void *keep_hunting(void *context)
{
    Team *team = context;
    Hunt *hunt = hunt_new(team->problem, team->hunter_bytes);

    while (!is_over(team) && !hunt_is_over(team))
        hunt_once(team, hunt, false);
    hunt_free(hunt);
    return NULL;
}

/* Returns whether there is any point in going on with it. */
static bool exhaust_a_while(Team *team, Exhaust *exhaust)
{
    Stint stint = {.team = team,
                   .until = clock_seconds() + slice_seconds,
                   .reports = true};
    Budget budget = {UINT64_MAX, 0, stint_is_over, &stint};
    ExhaustProgress progress = exhaust_run(exhaust, &budget);

    pthread_mutex_lock(&team->lock);
    answer_add_exhaust(&team->answer, team->problem, exhaust, progress);
    take_stock(team, &budget);
    pthread_mutex_unlock(&team->lock);
    return progress.status == EXHAUST_PAUSED;
}

/* The part of the caller's time that goes to exhausting. */
static double exhausting_share(const Team *team, int threads)
{
    const Room *room = team->problem->room;
    const State *start = team->problem->start;

    if (team->effort->want != WANT_ANY ||
        room->width * room->height <= SMALL_AREA)
        return threads > 1 ? 1 : 0.7;
    return start->monster_count - state_count(start, EL_BRAIN) <= FEW_MONSTERS
               ? 0.25
               : 0.03;
}

static void lead(Team *team, Exhaust *exhaust, bool exhausting, double share)
{
    Hunt *hunt = NULL;
    double exhausted = slice_seconds;

    while (!is_over(team)) {
        bool hunting = team->hunter_bytes && !hunt_is_over(team);
        if (exhausting &&
            (!hunting || share == 1 ||
             exhausted <= share * (clock_seconds() - team->began))) {
            exhausting = exhaust_a_while(team, exhaust);
            exhausted += slice_seconds;
        } else if (hunting) {
            hunt = hunt ? hunt : hunt_new(team->problem, team->hunter_bytes);
            hunt_once(team, hunt, true);
        } else {
            break;
        }
    }
    hunt_free(hunt);
}

Answer solve_in_time(const Problem *problem, const Effort *effort)
{
    Team team = {.problem = problem,
                 .effort = effort,
                 .began = clock_seconds(),
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .answer = answer_at_a_glance(problem)};
    pthread_t helpers[MOST_THREADS];
    int helper_count = 0;

    if (team.answer.outcome != OUTCOME_UNKNOWN)
        return team.answer;
    int threads =
        effort->threads ? effort->threads : (int)sysconf(_SC_NPROCESSORS_ONLN);
    size_t hunting_bytes = effort->bytes / (effort->want == WANT_ANY ? 2 : 4);
    if (effort->want == WANT_PROOF || hunting_bytes < FEWEST_HUNTING_BYTES)
        hunting_bytes = 0;
    threads = int_clamp(int_min(threads, (int)(hunting_bytes / BYTES_A_HUNTER)),
                        1, MOST_THREADS);
    team.hunter_bytes = hunting_bytes / threads;
    team.reported = team.began;

    /* Most small rooms are settled before any thread is started. */
    Exhaust *exhaust = exhaust_new(problem, effort->bytes - hunting_bytes);
    bool exhausting = exhaust_a_while(&team, exhaust);
    for (int i = 1; i < threads && !is_over(&team); i++)
        helper_count +=
            !pthread_create(&helpers[helper_count], NULL, keep_hunting, &team);
    lead(&team, exhaust, exhausting, exhausting_share(&team, helper_count + 1));
    while (helper_count)
        pthread_join(helpers[--helper_count], NULL);
    exhaust_free(exhaust);
    /* The hunt makes do with what it has, so only the clock stops it. */
    team.answer.out_of_memory &= !is_over(&team);
    return team.answer;
}

Answer solve_room(const Room *room, const Effort *effort)
{
    Workspace *workspace = workspace_new(room);
    State *start = turn_replay(room, room->rule, NULL, workspace);

    workspace_free(workspace);
    Answer answer =
        solve_in_time(&(Problem){room, start, room_goal(room)}, effort);
    free(start);
    return answer;
}

#include "game/edit/appraisal.h"

#include "room/need.h"

enum { SECONDS = 5, MEGABYTES = 384 };

static void work(void *context, const atomic_bool *cancel)
{
    Appraisal *appraisal = context;
    Room *room = room_clone(appraisal->room);
    /* One thread, so that a core is left for the designer. */
    Effort effort = {.want = appraisal->question == ASK_FEWEST ? WANT_FEWEST
                                                               : WANT_ANY,
                     .seconds = SECONDS,
                     .bytes = (size_t)MEGABYTES << 20,
                     .threads = 1,
                     .cancel = cancel};

    if (appraisal->question == ASK_OTHER_RULE)
        room->rule = rule_other(room->rule);
    else if (appraisal->question >= ASK_NEED)
        need_take_away(room, room->needs.items[appraisal->question - ASK_NEED]);
    appraisal->pending = solve_room(room, &effort);
    room_free(room);
}

static void ask(Appraisal *appraisal)
{
    if (appraisal->question == ASK_FEWEST &&
        (appraisal->own.fewest || appraisal->own.outcome == OUTCOME_IMPOSSIBLE))
        appraisal->question++;
    if (appraisal->question < ASK_NEED + appraisal->room->needs.count)
        appraisal->job = job_start(work, appraisal, appraisal->wake_fd);
}

Appraisal *appraisal_start(const Room *room, int wake_fd)
{
    Appraisal *appraisal = xmalloc(sizeof *appraisal);

    *appraisal =
        (Appraisal){.room = room_clone(room),
                    .wake_fd = wake_fd,
                    .without = xcalloc(room->needs.count, sizeof(Outcome))};
    appraisal->solution_moves =
        room->solution ? turn_moves_to_finish(room, room->rule, room->solution)
                       : -1;
    if (room->solution && appraisal->solution_moves >= 0)
        appraisal->own = (Answer){
            .outcome = OUTCOME_SOLVED,
            .moves = xstrndup(room->solution, appraisal->solution_moves)};
    ask(appraisal);
    return appraisal;
}

void appraisal_free(Appraisal *appraisal)
{
    if (!appraisal)
        return;
    job_end(&appraisal->job);
    free(appraisal->pending.moves);
    free(appraisal->own.moves);
    free(appraisal->other.moves);
    free(appraisal->without);
    room_free(appraisal->room);
    free(appraisal);
}

/* Keeps the better of two answers in the first. */
static void keep_better(Answer *kept, Answer *offered)
{
    bool better = !kept->moves || (offered->moves && strlen(offered->moves) <=
                                                         strlen(kept->moves));
    Answer old = *kept;

    if (better) {
        *kept = *offered;
        *offered = old;
    }
}

bool appraisal_poll(Appraisal *appraisal)
{
    if (!appraisal || !job_is_done(appraisal->job))
        return false;
    job_end(&appraisal->job);
    if (appraisal->question >= ASK_NEED)
        appraisal->without[appraisal->question - ASK_NEED] =
            appraisal->pending.outcome;
    else
        keep_better(appraisal->question == ASK_OTHER_RULE ? &appraisal->other
                                                          : &appraisal->own,
                    &appraisal->pending);
    string_replace(&appraisal->pending.moves, NULL);
    appraisal->question++;
    ask(appraisal);
    return true;
}

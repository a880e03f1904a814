/* Looks ahead by waiting until a key comes round again, and then decides how
 * much of that is worth playing. */
#include "play/rest.h"

#include "room/key.h"

enum {
    LONGEST_REST = 200,
    NEAR = 2,
    LATELY = 8 /* turns: a monster that was on a square so recently is pacing */
};

typedef struct {
    const Room *room;
    LIST(State *) states; /* the recent past, and then the future */
    int now;
    int to_bell;
    int first_stir, first_arrival; /* of a monster nearby, in turns, or 0 */
} Lookahead;

static bool was_there_lately(const Lookahead *ahead, Square at)
{
    for (int i = int_max(0, ahead->states.count - LATELY);
         i < ahead->states.count; i++)
        if (state_creature_at(ahead->states.items[i], at) >= 0)
            return true;
    return false;
}

static bool has_dig_on(const Room *room, int turn)
{
    LIST_EACH (const Dig, dig, room->digs)
        if (dig->turn == turn)
            return true;
    return false;
}

static void note_stirs(Lookahead *ahead, const Events *events,
                       const State *state)
{
    int turns = ahead->states.count - ahead->now;
    Square beethro = state_beethro(state);
    Direction facing = state->beethro.facing;
    bool digs_on = has_dig_on(ahead->room, state->turn + 1);

    LIST_EACH (const Event, event, *events) {
        bool born = event->kind == EVENT_BORN || event->kind == EVENT_HATCHED,
             steps = event->kind == EVENT_ACTED &&
                     !square_equal(event->from, event->to);
        bool reshapes =
            event->kind == EVENT_GREW ||
            (event->kind == EVENT_DUG &&
             (!digs_on || square_distance(event->to, beethro) <= NEAR));
        /* He needs time to bring the sword round. */
        int eighths = (square_toward(beethro, event->to) - facing) & 7,
            near = int_max(NEAR, int_min(eighths, 8 - eighths));
        if (!reshapes &&
            ((!born && !steps) || square_distance(event->to, beethro) > near))
            continue;
        if (!ahead->first_stir)
            ahead->first_stir = turns;
        if (!ahead->first_arrival &&
            (born || reshapes ||
             (square_distance(event->from, beethro) > near &&
              !was_there_lately(ahead, event->to))))
            ahead->first_arrival = turns;
    }
}

static uint64_t hash_of(const State *state)
{
    uint32_t key[KEY_MOST_WORDS];
    int words = state_key(state, key);

    return key_hash(key, words);
}

/* Returns the turns before the game ends or starts to repeat. */
static int look_ahead(Lookahead *ahead, Workspace *workspace, State *state)
{
    uint64_t hashes[LONGEST_REST + 1] = {hash_of(state)};
    Events events = {0};
    int turns = 0, cycle = -1;

    while (turns < LONGEST_REST && cycle < 0 &&
           !state_has_ended(state, workspace->setup.goal)) {
        events.count = 0;
        turn_play(workspace, state, MOVE_WAIT, &events);
        note_stirs(ahead, &events, state);
        LIST_PUSH(ahead->states, state_snapshot(state));
        turns++;
        hashes[turns] = hash_of(state);
        for (cycle = state_is_over(state) ? -1 : turns - 1;
             cycle >= 0 && hashes[cycle] != hashes[turns];)
            cycle--;
    }
    free(events.items);
    if (cycle >= 0)
        return int_max(cycle, ahead->to_bell);
    return state->status == STATUS_DEAD ? turns - 1 : turns;
}

int rest_turns(Workspace *workspace, State *const *past, int played,
               int to_bell)
{
    Lookahead ahead = {.room = workspace->board.room,
                       .now = int_min(played, LATELY),
                       .to_bell = to_bell};
    State *state = workspace_new_state(workspace);

    for (int i = played - ahead.now; i <= played; i++)
        LIST_PUSH(ahead.states, state_snapshot(past[i]));
    state_copy(state, past[played]);
    int turns = look_ahead(&ahead, workspace, state);
    /* With death on the way, every step nearby is worth stopping for. */
    int stop = state->status == STATUS_DEAD && turns < LATELY
                   ? ahead.first_stir
                   : ahead.first_arrival;
    for (int i = 0; i < ahead.states.count; i++)
        free(ahead.states.items[i]);
    free(ahead.states.items);
    free(state);
    return int_max(0, stop ? int_min(stop, turns) : turns);
}

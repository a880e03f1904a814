#include "game/run.h"

enum { LONGEST_REST = 200, NEAR = 2 };

static void remember(Run *run)
{
    if (run->state->turn == run->past.count)
        LIST_PUSH(run->past, xmemdup(run->state, state_size(run->state)));
}

Run *run_new(Room *room)
{
    Run *run = xcalloc(1, sizeof *run);

    run->room = room;
    run->goal = room_goal(room);
    run->workspace = workspace_new(room);
    run->state = state_new(room, room->rule);
    turn_begin(room, run->state, run->workspace, NULL);
    remember(run);
    return run;
}

static void forget_after(Run *run, int turn)
{
    while (run->past.count > turn + 1)
        free(run->past.items[--run->past.count]);
}

void run_free(Run *run)
{
    if (!run)
        return;
    forget_after(run, -1);
    free(run->past.items);
    free(run->events.items);
    text_free(&run->moves);
    free(run->state);
    workspace_free(run->workspace);
    room_free(run->room);
    free(run);
}

void run_set_future(Run *run, const char *moves)
{
    forget_after(run, run->state->turn);
    text_truncate(&run->moves, run->state->turn);
    text_add(&run->moves, moves);
}

void run_seek(Run *run, int turn)
{
    bool forward = turn > run->state->turn;

    turn = int_clamp(turn, 0, (int)run->moves.length);
    if (turn == run->state->turn)
        return;
    run->events.count = 0;
    if (!forward)
        state_copy(run->state, run->past.items[turn]);
    while (run->state->turn < turn && !run_has_ended(run)) {
        run->events.count = 0;
        turn_play(run->room, run->state,
                  move_parse(run->moves.chars[run->state->turn]),
                  run->workspace, &run->events);
        remember(run);
    }
}

void run_play(Run *run, Move move)
{
    if (run_has_ended(run) || run->state->turn == MOST_MOVES)
        return;
    run_set_future(run, (char[]){move_symbol(move), '\0'});
    run_seek(run, run->state->turn + 1);
}

int run_last_checkpoint(const Run *run)
{
    int turn = int_max(run->state->turn - 1, 0);

    for (; turn > 0; turn--) {
        const State *state = run->past.items[turn];
        if (room_tile(run->room, state_beethro(state))->checkpoint &&
            state->beethro.cell != run->past.items[turn - 1]->beethro.cell)
            break;
    }
    return turn;
}

char *run_moves_played(const Run *run)
{
    return xstrndup(text_string(&run->moves), run->state->turn);
}

State *run_foresee(const Run *run, Move move, Events *events)
{
    State *state = state_new(run->room, run->state->rule);

    state_copy(state, run->state);
    if (!state_is_over(state))
        turn_play(run->room, state, move, run->workspace, events);
    return state;
}

static bool something_came_near(const Run *run)
{
    LIST_EACH (const Event, event, run->events) {
        bool stirred = event->kind == EVENT_BORN ||
                       (event->kind == EVENT_ACTED &&
                        !square_equal(event->from, event->to));
        if (stirred &&
            square_distance(event->to, state_beethro(run->state)) <= NEAR)
            return true;
    }
    return false;
}

/* Whether the picture is one that has come up since a turn. */
static bool repeats_since(const Run *run, const State *state, int turn)
{
    for (; turn <= run->state->turn; turn++)
        if (state_same_picture(state, run->past.items[turn]))
            return true;
    return false;
}

int run_rest(Run *run)
{
    int first = run->state->turn;

    for (bool calm = true;
         calm && !run_has_ended(run) &&
         run->state->turn < int_min(first + LONGEST_REST, MOST_MOVES);) {
        State *next = run_foresee(run, MOVE_WAIT, NULL);
        calm = next->status != STATUS_DEAD && !repeats_since(run, next, first);
        free(next);
        if (calm)
            run_play(run, MOVE_WAIT);
        calm = calm && !something_came_near(run);
    }
    return run->state->turn - first;
}

static bool moved(const Run *run, int turn)
{
    return run->past.items[turn]->beethro.cell !=
           run->past.items[turn - 1]->beethro.cell;
}

static bool replay(Run *run, const char *moves, int count, const Run *other)
{
    run_set_future(run, moves);
    for (int turn = 1; turn <= count; turn++) {
        if (run_has_ended(run))
            return false;
        run_seek(run, turn);
        Status status = run->state->status;
        bool ends_badly = (status == STATUS_DEAD || status == STATUS_FLED) &&
                          (!other || other->past.items[turn]->status != status);
        if (ends_badly || (other && moved(run, turn) != moved(other, turn))) {
            run_seek(run, turn - 1);
            return false;
        }
    }
    return true;
}

bool run_replay(Run *run, const char *moves)
{
    return replay(run, moves, (int)strlen(moves), NULL);
}

bool run_follow(Run *run, const Run *other)
{
    return replay(run, text_string(&other->moves), other->state->turn, other);
}

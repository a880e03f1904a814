/* The moves are played ahead on a state of their own, and none is kept. */
#include "play/timeline.h"

#include "play/exploits.h"

/* A longer replay has ticks only for its start, so that it opens at once. */
enum { MOST_MOVES_AHEAD = 20000 };

static bool has_kill(const Events *events)
{
    LIST_EACH (const Event, event, *events)
        if (event_is_kill(event))
            return true;
    return false;
}

Timeline timeline_of(const Game *game)
{
    Journey *journey = game->journey ? journey_clone(game->journey) : NULL;
    Workspace *workspace = game->workspace;
    State *state = turn_replay(workspace, NO_MOVES);
    int count = int_min(game->moves.count, MOST_MOVES_AHEAD);
    Timeline timeline = {0};
    Events events = {0};

    for (int played = 1;
         played <= count && !state_has_ended(state, game->setup.goal);
         played++) {
        events.count = 0;
        if (!turn_play(workspace, state, game->moves.items[played - 1],
                       &events))
            break;
        if (state->status == STATUS_DEAD) {
            LIST_PUSH(timeline, (Tick){played, TICK_DEATH});
        } else if (journey && state_has_left(state) &&
                   journey_go_on(journey, state, played)) {
            LIST_PUSH(timeline, (Tick){played, TICK_ROOM});
            workspace = journey->workspace;
            free(state);
            state = turn_replay(workspace, NO_MOVES);
        } else if (has_kill(&events)) {
            LIST_PUSH(timeline, (Tick){played, TICK_KILL});
        }
    }
    free(events.items);
    free(state);
    journey_free(journey);
    return timeline;
}

int timeline_before(const Timeline *timeline, int played)
{
    int found = 0;

    LIST_EACH (const Tick, tick, *timeline)
        if (tick->played < played)
            found = tick->played;
    return found;
}

int timeline_after(const Timeline *timeline, int played)
{
    LIST_EACH (const Tick, tick, *timeline)
        if (tick->played > played)
            return tick->played;
    return MOST_MOVES;
}

int moves_until_turn(Moves moves, int turn)
{
    int played = 0;

    for (; turn && played < moves.count; played++)
        if (!move_is_placement(moves.items[played]))
            turn--;
    return played;
}

/* The moves are played again, and each visit must end when it did. One that
 * does not is in a room that has changed. That room is taken as conquered, and
 * the way out of it is guessed: the one from which the most of the later visits
 * end on time. */
#include "play/journey_upgrade.h"

#include "play/journey_resume.h"

typedef LIST(Visit) Visits;

static Moves moves_of_visit(const JourneySave *save, int index)
{
    const SavedVisit *arrival = &save->arrivals.items[index];
    int end = index + 1 < save->arrivals.count ? arrival[1].first
                                               : save->history.played;

    return moves_from(moves_before(save->history.moves, end), arrival->first);
}

static int present_index(const Journey *journey)
{
    return journey->visits.count - 1;
}

/* Returns whether the visit ends as it did, and if so goes on from it. */
static bool play_visit(Journey *journey, const JourneySave *save)
{
    int index = present_index(journey);
    int first = journey_visit(journey)->first;
    Moves moves = moves_of_visit(save, index);
    bool leaves = false;
    State *state = journey_play_visit(journey->workspace, moves, &leaves);
    bool is_last = index + 1 == save->arrivals.count;
    bool fits = is_last && !state_is_over(state);

    if (leaves) {
        bool arrives = journey_go_on(journey, state, first + moves.count);
        fits = arrives != is_last;
        if (!fits)
            journey_rewind(journey, first);
    }
    free(state);
    return fits;
}

/* Returns how many visits in all have ended as they did, or been guessed. */
static int play_on(Journey *journey, const JourneySave *save)
{
    int done = present_index(journey);

    while (done < save->arrivals.count && play_visit(journey, save))
        done++;
    return done;
}

static void add_edge(Visits *ways, const Journey *journey, Direction edge,
                     Direction facing)
{
    const LevelRoom *room = journey_room(journey);

    for (int i = 0; i < room_edge_length(room->room, edge); i++) {
        Square at = level_facing_square(
            journey->levels, journey_visit(journey)->room, edge, i, true);
        if (at.x >= 0)
            LIST_PUSH(*ways,
                      (Visit){room->neighbours[edge / 2], at, facing, -1, 0});
    }
}

/* Over the edges that the last move points at, and by any stairs. */
static Visits ways_out(const Journey *journey, Moves moves)
{
    const Room *room = journey_room(journey)->room;
    Direction facing = journey_visit(journey)->facing;
    Move last = moves.items[moves.count - 1];
    Visits ways = {0};
    int listed = END_OF_HOLD;

    LIST_EACH (const Move, move, moves)
        facing = move_turns(*move, facing);
    for (int eighths = -1; last < MOVE_WAIT && eighths <= 1; eighths++) {
        Direction edge = direction_turn((Direction)last, eighths);
        if (!direction_is_diagonal(edge))
            add_edge(&ways, journey, edge, facing);
    }
    EACH_SQUARE (at, room->width, room->height) {
        if (room_tile(room, at)->terrain != EL_STAIRS)
            continue;
        int entrance = level_stairs_lead(journey->levels,
                                         journey_visit(journey)->room, at);
        if (entrance != END_OF_HOLD && entrance != listed)
            LIST_PUSH(ways, visit_by_entrance(journey->levels, entrance));
        listed = entrance;
    }
    return ways;
}

static void leave_by(Journey *journey, Visit way, int played)
{
    journey_conquer(journey, journey_visit(journey)->room, played);
    way.first = played;
    journey_arrive(journey, way);
}

/* Returns whether there is any way out to guess. */
static bool guess_way_out(Journey *journey, const JourneySave *save)
{
    int first = journey_visit(journey)->first;
    Moves moves = moves_of_visit(save, present_index(journey));
    Visits ways = ways_out(journey, moves);
    const Visit *best = NULL;
    int most = -1;

    LIST_EACH (const Visit, way, ways) {
        leave_by(journey, *way, first + moves.count);
        int done = play_on(journey, save);
        journey_rewind(journey, first);
        if (done > most) {
            most = done;
            best = way;
        }
    }
    if (best)
        leave_by(journey, *best, first + moves.count);
    free(ways.items);
    return most >= 0;
}

typedef struct {
    Journey *journey;
    int guesses;
} Replayed;

static Replayed replay(const Levels *levels, const JourneySave *save, int level)
{
    Replayed replayed = {
        journey_new(levels, visit_by_entrance(levels, level), save->rule), 0};

    /* What becomes of the last visit is for journey_from_save to say. */
    while (play_on(replayed.journey, save) < save->arrivals.count - 1) {
        replayed.guesses++;
        if (!guess_way_out(replayed.journey, save)) {
            replayed.guesses +=
                save->arrivals.count - replayed.journey->visits.count - 1;
            break;
        }
    }
    return replayed;
}

/* If its first level has been renamed, it is the one that needs fewest guesses.
 */
static Replayed replay_from_any_level(const Levels *levels,
                                      const JourneySave *save)
{
    Replayed best = replay(levels, save, levels->start);

    for (int level = 0; level < levels->levels.count && best.guesses; level++) {
        Replayed other = replay(levels, save, level);
        if (other.guesses < best.guesses) {
            journey_free(best.journey);
            best = other;
        } else {
            journey_free(other.journey);
        }
    }
    return best;
}

int journey_upgrade(const Atlas *atlas, JourneySave *save)
{
    const Levels *levels = atlas->levels;
    int level = levels_find_title(levels, save->first_level);
    bool has_level = level >= 0 && level < levels->levels.count;
    Replayed replayed = has_level ? replay(levels, save, level)
                                  : replay_from_any_level(levels, save);

    if (!has_level && 2 * replayed.guesses >= save->arrivals.count) {
        journey_free(replayed.journey);
        return -1;
    }
    MoveLog history = save->history;
    if (replayed.journey->visits.count < save->arrivals.count)
        history.played = journey_visit(replayed.journey)->first;
    JourneySave upgraded =
        journey_to_save(atlas, replayed.journey, history, (KnownRooms){0});
    upgraded.hold = xstrdup(save->hold);
    upgraded.rule = save->rule;
    save_clear(&journey_type, save);
    *save = upgraded;
    journey_free(replayed.journey);
    return replayed.guesses;
}

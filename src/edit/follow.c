/* Stairs are followed square by square, since a selection may take only some of
 * those that a line covers, or put them where an earlier line would count. */
#include "edit/follow.h"

#include "level/journey.h"
#include "room/turn.h"

/* In place of the index of a line: for a square that may lead anywhere, since
 * it has no stairs or is new ground. */
enum { ANY_LINE = -1 };

typedef struct {
    const Room *room;
    /* For each square, the line that must count there, or the number of lines
     * if none may. */
    int line_of[ROOM_MOST_SQUARES];
} Claims;

static bool has_stairs(const Room *room, Square at)
{
    return room_contains(room, at) && room_tile(room, at)->terrain == EL_STAIRS;
}

static int first_to_cover(Staircases lines, Square at)
{
    int index = 0;

    while (index < lines.count && !stairs_cover(lines.items[index], at))
        index++;
    return index;
}

static void find_claims(Claims *claims, const Redrawing *redrawing,
                        Staircases lines)
{
    const Room *now = redrawing->now;

    claims->room = now;
    for (int i = 0; i < ROOM_MOST_SQUARES; i++)
        claims->line_of[i] = ANY_LINE;
    EACH_SQUARE (from, redrawing->before->width, redrawing->before->height) {
        Square to = drift_square(redrawing->drift, from);
        if (has_stairs(now, to))
            claims->line_of[room_index(now, to)] = first_to_cover(lines, from);
    }
}

/* Whether a rectangle has all of a line's stairs, and none of a later one's. */
static bool will_do(const Claims *claims, Stairs stairs, int index)
{
    const Room *room = claims->room;
    bool covers_any = false;

    if (!room_contains(room, stairs.least) || !room_contains(room, stairs.most))
        return false;
    EACH_SQUARE (at, room->width, room->height) {
        int line = claims->line_of[room_index(room, at)];
        if (stairs_cover(stairs, at) ? line > index : line == index)
            return false;
        if (stairs_cover(stairs, at) && line == index)
            covers_any = true;
    }
    return covers_any;
}

/* The least rectangle round all that is left of one. */
static Stairs carried(const Redrawing *redrawing, Stairs stairs)
{
    Stairs box = stairs;

    box.least = (Square){ROOM_MOST_SIDE, ROOM_MOST_SIDE};
    box.most = NOWHERE;
    EACH_SQUARE (from, redrawing->before->width, redrawing->before->height) {
        Square to = stairs_cover(stairs, from)
                        ? drift_square(redrawing->drift, from)
                        : NOWHERE;
        if (!room_contains(redrawing->now, to))
            continue;
        box.least =
            (Square){int_min(box.least.x, to.x), int_min(box.least.y, to.y)};
        box.most =
            (Square){int_max(box.most.x, to.x), int_max(box.most.y, to.y)};
    }
    return box;
}

/* A line's stairs, as runs along the rows. */
static Staircases runs_of(const Claims *claims, int index, Stairs line)
{
    Staircases runs = {0};

    EACH_SQUARE (at, claims->room->width, claims->room->height) {
        if (claims->line_of[room_index(claims->room, at)] != index)
            continue;
        Stairs *last = runs.count ? &runs.items[runs.count - 1] : NULL;
        if (last && square_equal(square_step(last->most, DIR_E), at))
            last->most = at;
        else
            LIST_PUSH(runs, (Stairs){at, at, line.to, line.to_world_map});
    }
    return runs;
}

Staircases follow_stairs(const Redrawing *redrawing, Staircases lines,
                         int index)
{
    Stairs old = lines.items[index];
    Staircases now = {0};
    Claims claims;

    if (!redrawing->drift.count || old.most.x >= ROOM_MOST_SIDE) {
        LIST_PUSH(now, old);
        return now;
    }
    find_claims(&claims, redrawing, lines);

    Stairs moved = carried(redrawing, old);
    if (will_do(&claims, moved, index))
        LIST_PUSH(now, moved);
    else
        now = runs_of(&claims, index, old);
    return now;
}

Entrance follow_entrance(const Redrawing *redrawing, Entrance entrance)
{
    const Room *before = redrawing->before;
    bool has_square = entrance.at.x >= 0;
    bool has_facing = entrance.facing != DIR_NONE;
    Stance own =
        drift_stance(redrawing->drift, (Stance){before->start, before->facing});
    Stance moved =
        drift_stance(redrawing->drift,
                     (Stance){has_square ? entrance.at : before->start,
                              has_facing ? entrance.facing : before->facing});

    if (has_square)
        entrance.at = moved.at;
    if (has_facing || moved.facing != own.facing)
        entrance.facing = moved.facing;
    return entrance;
}

Moves follow_walk(const Levels *levels, int room, Drift drift)
{
    int level = levels->rooms.items[room].level;
    Moves walk = moves_clone(levels->levels.items[level].walk);
    Journey *journey =
        journey_new(levels, visit_by_entrance(levels, level), RULE_COUNT);
    State *state = turn_replay(journey->workspace, NO_MOVES);

    for (int i = 0; i < walk.count && !state_is_over(state); i++) {
        Square from = state_beethro(state);
        if (!turn_play(journey->workspace, state, walk.items[i], NULL))
            break;
        if (journey_visit(journey)->room == room)
            walk.items[i] = drift_move(drift, from, walk.items[i]);
        if (state_has_left(state) && journey_go_on(journey, state, i + 1)) {
            free(state);
            state = turn_replay(journey->workspace, NO_MOVES);
        }
    }
    free(state);
    journey_free(journey);
    return walk;
}

Seat seat_take(Levels *levels, int index)
{
    const LevelRoom *place = &levels->rooms.items[index];
    Seat seat = {levels, index, room_clone(place->room), place->stairs, {0}};

    LIST_UNSHARE(seat.stairs);
    LIST_EACH (const Entrance, entrance, levels->entrances)
        LIST_PUSH(seat.entrances, *entrance);
    return seat;
}

void seat_fill(const Seat *seat, const Room *room, Drift drift)
{
    LevelRoom *place = &seat->levels->rooms.items[seat->index];
    Redrawing redrawing = {seat->room, room, drift};

    room_free(place->room);
    place->room = room_clone(room);
    place->stairs.count = 0;
    for (int i = 0; i < seat->stairs.count; i++) {
        Staircases now = follow_stairs(&redrawing, seat->stairs, i);
        LIST_EACH (const Stairs, stairs, now)
            LIST_PUSH(place->stairs, *stairs);
        free(now.items);
    }
    for (int i = 0; i < seat->entrances.count; i++)
        if (seat->entrances.items[i].room == seat->index)
            seat->levels->entrances.items[i] =
                follow_entrance(&redrawing, seat->entrances.items[i]);
}

void seat_leave(Seat *seat)
{
    room_free(seat->room);
    free(seat->stairs.items);
    free(seat->entrances.items);
    *seat = (Seat){0};
}

/* What a planner is. It moves a traveller over a grid of which it knows
 * nothing but weights and footings, and may report to an observer. No planner
 * but A* promises the cheapest route, and only it and chain promise to find one
 * that exists. */
#pragma once

#include "base/square.h"

#include <stdint.h>

/* What comes of a step. On RESULT_PASSABLE the walk goes on; the rest go back
 * to the task. */
typedef enum {
    RESULT_NO_ROUTE = -11,
    RESULT_GAVE_UP,
    RESULT_TOO_LONG,
    RESULT_BAD_START,
    RESULT_STUCK,
    RESULT_BOXED_IN,
    RESULT_REHEARSED, /* as far as the first bridge */
    RESULT_STEPPED_BACK,
    RESULT_BRIDGE_WANTED,
    RESULT_MARKED,
    RESULT_REACHED,
    RESULT_IMPASSABLE,
    RESULT_PASSABLE,
} Result;

static inline bool result_is_error(Result result)
{
    return result <= RESULT_BOXED_IN;
}

/* The game takes a rehearsal that comes to a bridge for one that arrives. */
static inline bool result_is_success(Result result)
{
    return result == RESULT_REACHED || result == RESULT_REHEARSED;
}

const char *result_word(Result result);

/* What a slab needs before a route can go on from it. */
typedef enum {
    SLAB_ACTION_WALK,
    SLAB_ACTION_DIG,
    SLAB_ACTION_BRIDGE,
    SLAB_ACTION_TOUCH
} ONE_BYTE SlabAction;

typedef struct {
    uint8_t weight;
    SlabAction action;
} Verdict;

enum { BRIDGE_WEIGHT = 6 };

/* What is known of a slab so far. */
typedef struct {
    uint8_t weight : 5;
    uint8_t action : 2; /* a SlabAction */
    bool known : 1;
    uint8_t sides; /* for hug.h */
} SlabCost;

typedef enum {
    STRAIGHT_STOP,
    STRAIGHT_WALK,
    STRAIGHT_DIG,
    STRAIGHT_BUILD
} Straight;

/* A slab by two standards, for a planner that goes straight by one and follows
 * walls by another. */
typedef struct {
    uint8_t weight : 4;   /* of digging it, or else walking on it; never 0 */
    uint8_t straight : 2; /* a Straight */
    bool is_open : 1;     /* to one who follows a wall */
    bool is_ford : 1;     /* it can be waded, and also bridged */
} Footing;

/* All that a planner sees of a map. Whoever makes one frees its `costs` and its
 * `footings`. */
typedef struct Grid Grid;

struct Grid {
    int width, height;
    bool is_live;    /* the map may change between one call and the next */
    SlabCost *costs; /* with a border round the map */
    /* At any slab, on the map or off it. Never acts. */
    SlabCost (*look)(const Grid *grid, Square at);
    /* Acts on the slab that the traveller has stepped on. */
    Result (*tread)(Grid *grid, Square at);

    /* The rest is for a planner that chooses its own actions. */
    Footing *footings; /* NULL until one is asked for; no border */
    Footing (*feel)(const Grid *grid, Square at);
    /* Digs or bridges a slab, as its footing allows. */
    Result (*act)(Grid *grid, Square at, SlabAction action);
    /* Whether a route that stands here is as good as at its target. */
    bool (*is_arrival)(const Grid *grid, Square at);
};

/* Robots go over the same slabs again and again, so looks are remembered. */
HOT_INLINE SlabCost *grid_cost(const Grid *grid, Square at)
{
    SlabCost *slab_cost =
        &grid->costs[(at.y + 1) * (grid->width + 2) + at.x + 1];

    if (!slab_cost->known)
        *slab_cost = grid->look(grid, at);
    return slab_cost;
}

/* The weight of a slab, or 0 if it is impassable. */
HOT_INLINE int grid_weight(const Grid *grid, Square at)
{
    return grid_cost(grid, at)->weight;
}

/* At any slab, however far off the map. */
HOT_INLINE Footing grid_footing(Grid *grid, Square at)
{
    if (!square_within(at, grid->width, grid->height))
        return grid->feel(grid, at);
    if (!grid->footings)
        grid->footings =
            xcalloc((size_t)grid->width * grid->height, sizeof(Footing));

    Footing *footing = &grid->footings[at.y * grid->width + at.x];
    if (!footing->weight)
        *footing = grid->feel(grid, at);
    return *footing;
}

/* Whether anything has been asked about a slab of the map. */
static inline bool grid_has_seen(const Grid *grid, Square at)
{
    return grid->costs[(at.y + 1) * (grid->width + 2) + at.x + 1].known ||
           (grid->footings && grid->footings[at.y * grid->width + at.x].weight);
}

/* How a step was chosen. Left and right are the hand that is on the wall. */
typedef enum { HOW_START, HOW_DIRECT, HOW_LEFT, HOW_RIGHT, HOW_PLANNED } How;

extern const char *const how_words[];

/* What a planner tells anyone who is watching. */
typedef struct {
    enum {
        PLANNER_STEP,    /* the traveller is about to tread on `at` */
        PLANNER_WALL,    /* it has met a wall, and robots set out from `at` */
        PLANNER_ROBOT,   /* a robot stepped to `at` */
        PLANNER_STOPPED, /* a robot stopped at `at` */
        PLANNER_HAND,    /* `how` won in `round`, or by default if that is 0 */
        PLANNER_LOOKED,  /* a search has added `at` to its frontier */
        PLANNER_LINE,    /* `at` is on the line that it means to follow */
        PLANNER_LOST,    /* its hug has come right round, at `at` */
        PLANNER_RETREAT, /* it has backed off to `at`, at its stop `round` */
        PLANNER_SCOUTED, /* with no wall in the way, `how` won in `round` */
        PLANNER_BRIDGE,  /* it bridges `at`, without stepping on to it */
    } kind;

    Square at;
    Direction heading; /* DIR_NONE for a jump */
    Verdict verdict;   /* of a step or a bridge */
    How how;
    int round;   /* of the robots, from 1 */
    int best;    /* the distance that the hug has to beat */
    int turns;   /* as the traveller's */
    int checks;  /* slabs that had to be looked at for this, if counted */
    int stopped; /* robots, when the hand was chosen; only INTEREST_ROBOTS knows
                  */
} PlannerEvent;

/* Each takes in those before it. Robots do no more than someone will see. */
typedef enum { INTEREST_STEPS, INTEREST_ROUNDS, INTEREST_ROBOTS } Interest;

/* The first member of whatever listens. Where one is asked for, NULL will do.
 */
typedef struct Observer Observer;

struct Observer {
    void (*see)(Observer *observer, const PlannerEvent *seen);
    Interest interest;
};

static inline Interest observer_interest(const Observer *observer)
{
    return observer ? observer->interest : INTEREST_STEPS;
}

static inline void observer_tell(Observer *observer, PlannerEvent seen)
{
    if (observer)
        observer->see(observer, &seen);
}

static inline void observer_tell_robot(Observer *observer, Square at, How hand,
                                       int round, int checks, bool stopped)
{
    if (observer_interest(observer) == INTEREST_ROBOTS)
        observer_tell(observer, (PlannerEvent){.kind = stopped ? PLANNER_STOPPED
                                                               : PLANNER_ROBOT,
                                               .at = at,
                                               .how = hand,
                                               .round = round,
                                               .checks = checks});
}

/* The weight is as it was when last seen, so that a change can be noticed. */
typedef struct {
    Direction way;
    uint8_t weight;
} PlannedStep;

typedef struct PlannerType PlannerType;

/* planners.c has their names, defaults and ranges. */
typedef enum {
    PARAMETER_ROUNDS,
    PARAMETER_HAND,  /* 0 for left, 1 for right */
    PARAMETER_FIRST, /* the same */
    PARAMETER_LEAVE, /* 1 if as close will do */
    PARAMETER_STEPS_BACK,
    PARAMETER_REHEARSE, /* 1 if a dry run is the game's rehearsal */
    PARAMETER_COUNT
} Parameter;

/* A planner as it has been chosen and tuned. With no type it is no choice. */
typedef struct {
    const PlannerType *type;
    int parameters[PARAMETER_COUNT];
    /* For asking "what if": at this wall, from 1, the robots are overruled. */
    int forced_wall;
    How forced_hand;
} Planner;

/* A slab of a hug, and the way that he came to it. */
typedef struct {
    Square at;
    Direction heading;
} Pose;

/* What KeeperFX's digger remembers from one turn to the next. The cursor and
 * the foot may be off the map. */
typedef struct {
    Square cursor;  /* where the next turn begins */
    Square foot;    /* where it last stood, or built */
    Square listed;  /* the route's last slab, or NOWHERE */
    Square retreat; /* from its last stop */
    How hand;
    Direction facing;
    int stops;
    bool has_foot;
    bool has_dug; /* and has the rest of that turn still to take */
    bool has_arrived;
    Squares new_bridges; /* that the route has not listed since */
} Digger;

/* One route in progress, which can be left and taken up on a later frame. It
 * owns its lists. */
typedef struct {
    Planner planner;
    Square at, before, target;
    Direction heading;
    How how;
    int steps, steps_back, walls;
    bool started;
    int best; /* when hugging: the squared distance, or the range, to beat */
    /* Of a hug, in quarters toward the hand; or those that a digger has had. */
    int turns;
    bool hug_was_left;      /* for a frame, in which the map has changed */
    LIST(Pose) hug;         /* so far, on a live grid */
    LIST(PlannedStep) plan; /* when planning ahead: the last is the next */
    Digger digger;
} Traveller;

struct PlannerType {
    const char *name, *note;
    /* Sets the heading of the next step and how it is made, or gives an
     * error. */
    Result (*choose)(Traveller *traveller, const Grid *grid,
                     Observer *observer);
    /* In place of that, for one that goes by footings: all of the walk. It may
     * wade, jump, and dig what the flags forbid to the others. */
    Result (*advance)(Traveller *traveller, Grid *grid, Observer *observer);
    /* For those that hug walls: why a hug has ended and, if that goes by the
     * traveller's best distance, how that is measured. */
    const char *hug_ends;
    int (*distance)(Square at, Square target);
    unsigned takes; /* its parameters, a bit each */
};

static inline bool planner_goes_by_footings(const Planner *planner)
{
    return planner->type->advance != NULL;
}

/* How far a traveller has got, for telling why it gave up. */
typedef struct {
    Square at;
    Square retreat; /* a digger's, if it has just backed off to there again */
    int stops;
} Ending;

Ending traveller_ending(const Traveller *traveller);
Traveller traveller_new(const Planner *planner, Square start, Square target);
/* Crosses any number of open slabs, until there is something for the task. */
Result traveller_advance(Traveller *traveller, Grid *grid, Observer *observer);
/* Makes a copy by assignment own its lists. */
void traveller_unshare(Traveller *traveller);
void traveller_free(Traveller *traveller);
/* For planners that plan ahead: add the steps last first, then take them. */
void traveller_plan_step(Traveller *traveller, const Grid *grid, Square from,
                         Square to);
Result traveller_follow_plan(Traveller *traveller);

/* A way through a hold's levels: the visits so far, and what they have
 * conquered. The moves of a visit are played by turn_play, on the journey's
 * workspace; the journey says what follows when Beethro has left. */
#pragma once
#include "level/levels.h"
#include "room/workspace.h"

enum { EVERY_LEVEL = -1 };

typedef struct {
    int room;
    Square start;
    Direction facing;
    int entrance; /* that he came by, or -1 for an edge */
    int first;    /* how many moves had been played */
} Visit;

/* What a journey knows of a room. Each time is one more than the moves played
 * by then, or 0 for not yet. */
typedef struct {
    int visited, conquered;
    Workspace *workspace; /* kept for the next visit, or NULL */
    int deaths;           /* which no undo takes back */
} Explored;

/* It borrows the levels, all of whose rooms must be there. The first visit need
 * not begin with the first move, if what came before it is no longer known. */
typedef struct {
    const Levels *levels;
    Rule rule; /* for every room to come, or RULE_COUNT for each one's own */
    LIST(Visit) visits;
    LIST(Rule) rules; /* that each visit was played under */
    Explored *rooms;
    int workspaces;       /* how many are kept */
    Workspace *workspace; /* set up for the present visit */
    bool has_ended;
} Journey;

/* What a visit to an entrance would be. */
Visit visit_by_entrance(const Levels *levels, int entrance);
Journey *journey_new(const Levels *levels, Visit first, Rule rule);
/* For putting a journey together as it was: one with no visits, to which they
 * are added, after `rooms` has been filled in. */
Journey *journey_blank(const Levels *levels, Rule rule);
void journey_add_visit(Journey *journey, Visit visit, Rule rule);
/* Sets the workspace up for the present visit, under a rule. */
void journey_take_up(Journey *journey, Rule rule);
/* One to try things out on. It shares nothing but the levels, and has no
 * workspace until it is taken up. */
Journey *journey_clone(const Journey *journey);
void journey_free(Journey *journey);

static inline const Visit *journey_visit(const Journey *journey)
{
    return &journey->visits.items[journey->visits.count - 1];
}

static inline const LevelRoom *journey_room(const Journey *journey)
{
    return &journey->levels->rooms.items[journey_visit(journey)->room];
}

/* Where a state in which he has left a room leads. Its room is NO_ROOM at the
 * end of the hold. */
Visit journey_next(const Journey *journey, int room, const State *state);
/* Whether that state has ended it by stairs to a world map, which is no win. */
bool journey_ends_at_world_map(const Journey *journey, const State *state);
/* "1 missing room as bare floor: 'hall'", of those that he has been in, in one
 * level or with EVERY_LEVEL in any. NULL if there are none. */
char *journey_blanks_crossed(const Journey *journey, int level);
/* Ends the visit, once he has left after so many moves in all, and begins the
 * next. Returns false, if there is none. */
bool journey_go_on(Journey *journey, const State *state, int played);
/* The two halves of that, for a caller who knows what came of the visit. */
void journey_conquer(Journey *journey, int room, int played);
void journey_arrive(Journey *journey, Visit visit);
/* The nearest that it can go back to so many of its moves. The moves of a room
 * that has changed may no longer lead where they did, and then cannot be gone
 * back into. */
int journey_nearest_past(const Journey *journey, Moves moves, int played);
/* Takes back all that came after so many moves. Returns whether that is another
 * visit. */
bool journey_rewind(Journey *journey, int played);
/* The rule that a visit to a room would be played under. */
Rule journey_rule(const Journey *journey, int room);
/* How such a visit would be played, as things stand. */
Setup journey_setup(const Journey *journey, Visit visit);
/* How the visit of this index was played. */
Setup journey_past_setup(const Journey *journey, int index);
/* The room's workspace, set up for such a visit as things stand. */
Workspace *journey_workspace(Journey *journey, Visit visit);
/* How many of a level's required rooms are not conquered. */
int journey_rooms_left(const Journey *journey, int level);
/* "2 rooms left", of the present level. */
Excerpt journey_tally(const Journey *journey);
int journey_count_conquered(const Journey *journey);
/* Whether the player knows of a room: they have been in it, or in one with an
 * edge that leads to it, and it is no secret. */
bool journey_knows(const Journey *journey, int room);
/* How many moves had been played when the latest visit to a room began, or -1.
 */
int journey_last_arrival(const Journey *journey, int room);
/* The same for the last time that stairs, or the start, brought him into a
 * level. */
int journey_level_arrival(const Journey *journey, int level);
/* Plays a visit from its start. Returns the state, for the caller to
 * free, and sets `is_exact` if he leaves with the last move and no sooner. */
State *journey_play_visit(Workspace *workspace, Moves moves, bool *is_exact);
/* Plays a visit's state through moves, and on into later visits. Returns the
 * last state, for the caller to free. Stops when he dies, the hold ends, a move
 * is refused or, if `in_one_level`, stairs take him to another. */
State *journey_replay(Journey *journey, Moves moves, bool in_one_level,
                      int *played);

/* What goes into a floor: a row for each depth, and a row for each twist on
 * top of that. A wave is written as its monsters' symbols, in their order. */
#pragma once
#include "base/text.h"

enum {
    RAID_FLOORS = 12,
    MOST_BARRACKS = 4,
    GUARDROOM = MOST_BARRACKS, /* its place among the chambers */
    CHAMBERS,
    LARGEST_WAVE = 4,
    USUAL_GAP = 7 /* turns from one bell to the next */
};

typedef enum {
    TWIST_TWINS,
    TWIST_GUARDS,
    TWIST_BRAIN,
    TWIST_NURSERY,
    TWIST_INFESTED,
    TWIST_GATE,
    TWIST_ICE,
    TWIST_TAR,
    TWIST_SERPENT,
    TWIST_STREAM,
    TWIST_COUNT
} Twist;

/* A bit for each Twist. */
typedef unsigned Twists;

typedef struct {
    int seep, pools, skippers, nests;
} Lurkers;

/* What is buried for one of the first bells. */
typedef enum { SIDE_STAIRS, SIDE_NOTHING, SIDE_BRAIN } SidePocket;

typedef struct {
    const char *word; /* in files */
    const char *name;
    const char *note, *omen; /* for the panel, and for coming to the floor */
    int shallowest;
    bool is_light;  /* the last wave and the guards lose their last monster */
    Twists clashes; /* with earlier rows */
    int bells[CHAMBERS];         /* turns, where they are not the usual */
    const char *waves[CHAMBERS]; /* in place of the usual */
    const char *gains[CHAMBERS]; /* added to each wave */
    Lurkers lurkers;             /* more, or fewer */
    SidePocket side;
    bool lacks_piles, doubles_crushes;
} TwistInfo;

extern const TwistInfo twist_rows[TWIST_COUNT];

typedef struct {
    int depth;
    Twists twists;
    char waves[CHAMBERS][LARGEST_WAVE + 1]; /* empty for no such barracks */
    int bells[CHAMBERS];                    /* 0 for none */
    int barracks;
    Lurkers lurkers;
    SidePocket side;
    bool has_piles;
} Recipe;

Recipe recipe_for(int depth, Twists twists);

static inline bool has_twist(Twists twists, Twist twist)
{
    return twists >> twist & 1;
}

/* By its word, or TWIST_COUNT. */
Twist twist_find(const char *word);
/* Whether they go together, and at that depth. */
bool twists_suit(Twists twists, int depth);
bool twists_double_crushes(Twists twists);
/* "Ice+Tar", or else the name of a floor of that depth with no twist. */
Excerpt twists_name(Twists twists, int depth);
/* "The Cisterns" */
const char *act_name(int depth);

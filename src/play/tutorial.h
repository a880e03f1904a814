/* The first room of the campaign with a brain, a seep or a waterskipper walks
 * the player through Look and the lure map. A tutorial only watches: it takes
 * no key, and changes nothing in the game. */
#pragma once

#include "play/session.h"
#include "saves/learnt.h"

/* What the player is being asked to do. */
typedef enum {
    STEP_NONE,
    STEP_LOOK,
    STEP_WHAT_IF,
    STEP_LURE_MAP,
    STEP_PATHMAP, /* only the brain's tutorial has it */
    STEP_PUT_AWAY,
    STEP_WALK /* it is learnt by now, and this is a last word */
} TutorialStep;

/* There is none when it is zeroed. */
typedef struct {
    TutorialStep step;
    Topic topic;
    Element monster; /* to look at */
    int played;      /* when it came to this step */
} Tutorial;

/* What the player has on the screen. */
typedef struct {
    bool is_looking, has_ghost, has_lure_map, has_pathmap;
} Seen;

/* For the visit that the session is in. */
Tutorial tutorial_begin(const Session *session);
/* After anything that the player does. To win the room is to have learnt it
 * too. */
void tutorial_follow(Tutorial *tutorial, const Session *session, Seen seen);

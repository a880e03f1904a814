/* What happened during a turn, and why. The rules report; others pick words. */
#pragma once

#include "room/room.h"

typedef enum {
    EVENT_BLOCKED,  /* `who` would have stepped to `to`, but for `barrier` */
    EVENT_STEPPED,  /* Beethro */
    EVENT_SWUNG,    /* his sword went from `from` to `to` */
    EVENT_SPARKED,  /* an orb at `from` worked the door at `to` */
    EVENT_DROPPED,  /* a trapdoor fell */
    EVENT_SLAIN,    /* the sword killed `who` */
    EVENT_FIRED,    /* an orb was struck */
    EVENT_CRUMBLED, /* a wall was cut down */
    EVENT_DOOR,     /* a square of a door became `who` */
    EVENT_STRANDED, /* `who` died for want of wall or water */
    EVENT_WOKE,
    EVENT_BORN,    /* `who` appeared at `to`, from a parent at `from` */
    EVENT_HATCHED, /* `who` took the place of an egg */
    EVENT_TIED,    /* the step to `to` scored as well as the one taken */
    EVENT_ACTED,   /* a monster went to `to`, or stayed, for `reason` */
    EVENT_DRANK,
    EVENT_PLACED,   /* a mimic */
    EVENT_CUT,      /* tar, which breaks at the end of the turn */
    EVENT_UNCUT,    /* tar was struck where it does not give */
    EVENT_GREW,     /* tar came to `to` */
    EVENT_SHRANK,   /* a serpent at `from` lost the tail at `to` */
    EVENT_WITHERED, /* a serpent died for want of a body */
    EVENT_DUG,      /* `who` became floor, by the timetable */
    EVENT_DEATH,    /* `who` killed Beethro */
} EventKind;

typedef enum {
    BARRIER_NONE,
    BARRIER_EDGE,
    BARRIER_MARK,
    BARRIER_TERRAIN,
    BARRIER_ITEM,
    BARRIER_MONSTER,
    BARRIER_SWORD
} Barrier;

typedef enum {
    REASON_ROOTED, /* it never moves */
    REASON_ASLEEP,
    REASON_LUNGE,
    REASON_LOWEST_SCORE,
    REASON_NO_GOOD_STEP, /* brained, but it slid */
    REASON_NOT_BRAINED,
    REASON_HOVERS, /* a lone wraithwing at distance 5 */
    REASON_SHIES,  /* a lone wraithwing that is nearer */
    REASON_FLEES,
    REASON_SKIRTS_SWORD,
    REASON_CORNERED, /* a goblin that cannot keep clear of the sword */
    REASON_UNAWARE,  /* it does not sense him */
    REASON_COPIES,
    REASON_IN_LINE, /* the rest are a serpent's */
    REASON_ACROSS_FIRST,
    REASON_DOWN_FIRST,
    REASON_FIRST_OPEN,
    REASON_STUCK,
} ONE_BYTE Reason;

typedef struct {
    EventKind kind;
    Element who;
    Square from, to; /* a monster is known by the square that it acts from */
    Reason reason;
    Barrier barrier;
    Element item; /* that is the barrier */
} Event;

typedef LIST(Event) Events;

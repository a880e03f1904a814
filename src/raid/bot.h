/* A player that looks a few moves ahead. The solver cannot play while bells are
 * still to ring, since each rewrites the timetable; this can. It proves
 * nothing, and is sometimes killed. */
#pragma once
#include "base/rng.h"
#include "raid/stay.h"

/* What a bot cares for. */
typedef struct {
    int lookahead;           /* in moves */
    int worth[POCKET_KINDS]; /* of opening each */
    int crush;               /* the worth of one; if any, it spares lurkers */
    int whim;   /* the most that chance adds to a first move's score */
    int daring; /* in hundredths, by which threats count less */
} Taste;

/* For gold, the prize and brains, three moves ahead. */
extern const Taste usual_taste;

/* Makes for the best square from which to hear the next bell, if there is one.
 * It never takes stairs. */
Move bot_await_bell(const Stay *stay, const Taste *taste, Rng *rng);
/* Makes for the nearest of some squares, by way of any that are still to be
 * dug. It takes stairs only if they are among them. */
Move bot_make_for(const Stay *stay, const Taste *taste, Squares goals,
                  Rng *rng);

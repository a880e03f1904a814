/* A weight for each feature, in hundredths. The explorer does not know which of
 * them a room rewards, so it draws new weights all the time. */
#pragma once

#include "search/explore/features.h"

typedef struct {
    int of[FEATURES];
} Taste;

Taste taste_draw(Rng *rng);
/* The one that minds nothing but losing the room. */
Taste taste_flat(void);
/* Lower is better. */
int taste_rank(const Taste *taste, const Features *features);

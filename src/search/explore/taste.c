/* The weights that a taste is drawn from. Tune them freely. */
#include "search/explore/taste.h"

enum {
    CHOICES = 4,
    WEIGHT_OF_A_SEAL = 2000,
    WEIGHT_OF_LOSS = 100000,
    WORST_RANK = 1 << 24 /* so that a multiple of it still fits */
};

static const int choices[FEATURE_LOST][CHOICES] = {
    [FEATURE_MAJORS] = {30, 100, 100, 300},
    [FEATURE_SHUT] = {0, 100, 300, 1000},
    [FEATURE_SEALED] = {1000, 10000, 10000, 10000},
    [FEATURE_ENCROACHING] = {0, 30, 100, 300},
    [FEATURE_SEGMENTS] = {0, 10, 10, 50},
    [FEATURE_TRAPDOORS] = {0, 30, 30, 200},
    [FEATURE_TAR] = {0, 30, 30, 100},
    [FEATURE_SWARM] = {0, 100, 100, 300},
    [FEATURE_PRIZES] = {0, 0, -100, -300},
    [FEATURE_DOORS] = {0, 0, -100, 50},
    [FEATURE_MIMICS] = {0, 0, 200, -200},
    [FEATURE_OBSTACLES] = {0, 10, 30, 100}};

Taste taste_flat(void)
{
    return (Taste){
        {[FEATURE_SEALED] = WEIGHT_OF_A_SEAL, [FEATURE_LOST] = WEIGHT_OF_LOSS}};
}

Taste taste_draw(Rng *rng)
{
    Taste taste = taste_flat();

    for (Feature feature = 0; feature < FEATURE_LOST; feature++)
        taste.of[feature] = choices[feature][rng_below(rng, CHOICES)];
    return taste;
}

int taste_rank(const Taste *taste, const Features *features)
{
    int rank = 0;

    for (Feature feature = 0; feature < FEATURES; feature++)
        rank += taste->of[feature] * features->of[feature];
    return int_min(rank, WORST_RANK);
}

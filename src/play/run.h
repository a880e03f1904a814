/* What Delve and Raid have in common before they are played: one run in
 * progress, ways to begin another, and a table of scores. */
#pragma once

#include "dig/planner/planners.h"
#include "play/session.h"

/* What is asked of a run. With nothing asked, any will do. */
typedef struct {
    uint64_t seed;
    Planner keeper;
    bool has_seed, has_keeper;
} RunWish;

/* A line of a run's menu. */
typedef struct {
    RunWish wish;
    char *label, *detail, *note; /* the last two may be NULL */
} RunOffer;

typedef LIST(RunOffer) RunOffers;

/* A run in progress. */
typedef struct {
    RunWish wish;  /* that it answers */
    Excerpt where; /* "depth 2, 100 points" */
} RunGlance;

typedef struct {
    const char *title, *noun; /* "Delve", "run" */
    const SaveType *save_type;
    /* False if there is none. */
    bool (*glance)(Saves *saves, RunGlance *glance);
    /* Scores the one in progress, and removes it. False if the score cannot be
     * stored, and then the run is still there. */
    bool (*end)(Saves *saves);
    void (*list)(Saves *saves, RunOffers *beginnings, RunOffers *scores);
    /* Goes on with the one in progress, or else begins one with the wish's
     * seed. The run must have been claimed, and the session gives it back. */
    Session *(*open)(Saves *saves, RunWish wish, int wake_fd);
} RunType;

/* What to tell the player when a run cannot be ended. */
extern const char run_is_unended[];

/* Whether a run in progress is the one that is wished for. */
bool run_answers(const RunGlance *run, RunWish wish);
void run_offers_free(RunOffers *offers);

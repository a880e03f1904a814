/* The rooms of levels that are proved lost, however Beethro comes in. */
#pragma once
#include "level/ways_in.h"
#include "search/level_bot.h"

/* The search is a short one that counts states, so every machine agrees. */
typedef enum { PROVE_AT_A_GLANCE, PROVE_BY_SEARCH } ProofEffort;

/* It borrows the levels, all of whose rooms must be there. */
typedef struct {
    const Levels *levels;
    const atomic_bool *cancel;
    Bitboard *reached; /* as by levels_reach */
    bool *is_walked;   /* for each level: its walk finishes it */
    uint64_t states;   /* that a search from one square and facing may make */
} Prover;

/* `cancel` may be NULL. Once it is set, the answers are worthless. */
Prover prover_new(const Levels *levels, ProofEffort effort,
                  const atomic_bool *cancel);
void prover_free(Prover *prover);

/* NULL, or a new string that names the room and its level and says why it
 * cannot be won. One that he cannot get to gets none. */
char *prover_warning(const Prover *prover, int room);
/* Adds those of all rooms, each at its place in hold.ini. */
void levels_warn_of_lost_rooms(const Levels *levels, ProofEffort effort,
                               const atomic_bool *cancel, Diagnostics *faults);
/* "hall: it cannot be won: ...", for each required room of a level that is
 * proved lost or out of reach. If there is one, no walk finishes the level. */
Strings prover_rooms_lost(const Prover *prover, int level);
/* The same for each that the level bot has left, with how it fared there if
 * there is no proof. */
Strings prover_rooms_left(const Prover *prover, int level,
                          const LevelAnswer *answer);

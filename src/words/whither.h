/* Where a monster that chases is going, and why there, in words that need no
 * manual. Scores are for those who read on, and are in explain.h. */
#pragma once

#include "config/prose.h"
#include "play/game.h"
#include "room/settle.h"

typedef struct {
    const Game *game;
    Creature monster;
    Square beethro; /* who need not be where the game has him */
    bool is_brained;
} Chase;

/* Free the path's items. */
Settling chase_settling(const Chase *chase, Rule rule);

static inline Square settling_end(const Settling *settling)
{
    return settling->path.items[settling->cycle];
}

static inline bool settling_paces(const Settling *settling)
{
    return settling->path.count - settling->cycle > 1;
}

/* The steps after which it stands where it can strike Beethro, or -1. */
int chase_steps_to_strike(const Chase *chase, const Settling *settling);
/* "1,3, 2,3 and 3,3". Of many, it names the first few. */
void whither_say_squares(Prose *prose, Ink ink, const Squares *squares,
                         const char *conjunction);
/* Those where it settles, after the mark that stands for them. */
void whither_say_haunt(Prose *prose, Ink ink, const Settling *settling,
                       const char *mark);
/* "It is going to 15,22." A mark that stands for the place goes before it. */
void whither_say_where(Prose *prose, const Chase *chase,
                       const Settling *settling, const char *mark);
/* After a space, whether a sword can get to where a seep or a skipper settles,
 * unless it comes to Beethro. */
void whither_say_reach(Prose *prose, const Chase *chase,
                       const Settling *settling);
void whither_say_why(Prose *prose, const Chase *chase,
                     const Settling *settling);

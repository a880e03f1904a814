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

/* The steps after which it stands where it can strike Beethro, or -1. */
int chase_steps_to_strike(const Chase *chase, const Settling *settling);
/* "It is going to 15,22." A mark that stands for the place goes before it. */
void whither_say_where(Prose *prose, const Chase *chase,
                       const Settling *settling, const char *mark);
void whither_say_why(Prose *prose, const Chase *chase,
                     const Settling *settling);

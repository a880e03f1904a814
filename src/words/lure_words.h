/* What is said beside a lure map. */
#pragma once

#include "room/lure_guide.h"
#include "words/whither.h"

/* On a square from which the monster gets to strike Beethro. */
#define STRIKE_MARK '!'

/* For a monster that is not kept to a pool, and so either comes to Beethro or
 * gets stuck: it comes to so many of the squares that he can stand on. */
void lure_say_coming(Prose *prose, Creature monster, int coming, int stands);
/* How to read the map. `goal` names the mark that is beside a letter where the
 * monster goes. */
void lure_say_key(Prose *prose, Creature monster, const Lures *lures,
                  const char *goal);
/* "A: it stops at 3,4." */
void lure_say_one(Prose *prose, const Lure *lure, Ink ink);
void lure_say_how_to_strike(Prose *prose, bool has_strike_marks);

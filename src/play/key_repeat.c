/* A terminal does not say when a key is let go. But a keyboard repeats in a way
 * that neither fingers nor a script do: once after a pause, and then faster
 * than anyone taps. So keys that are typed ahead are never taken to be held. */
#include "play/key_repeat.h"

/* In seconds. */
static const double shortest_pause = 0.15;
static const double longest_pause = 1.0;
static const double slowest_repeat = 0.1;
static const double longest_stutter = 0.25;

static RepeatPhase next_phase(RepeatPhase phase, double gap, bool was_queued)
{
    if (phase == REPEAT_HELD && (was_queued || gap < longest_stutter))
        return REPEAT_HELD;
    if (was_queued)
        return REPEAT_NONE;
    if (phase == REPEAT_POSSIBLE && gap < slowest_repeat)
        return REPEAT_HELD;
    return gap > shortest_pause && gap < longest_pause ? REPEAT_POSSIBLE
                                                       : REPEAT_NONE;
}

void key_repeat_note(KeyRepeat *repeat, Key key, double now, bool was_queued)
{
    repeat->phase =
        key == repeat->key
            ? next_phase(repeat->phase, now - repeat->at, was_queued)
            : REPEAT_NONE;
    repeat->key = key;
    repeat->at = now;
}

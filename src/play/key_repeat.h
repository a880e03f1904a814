/* Telling a key that is held down from one that is pressed again. */
#pragma once

#include "config/key_names.h"

typedef enum {
    REPEAT_NONE,
    REPEAT_POSSIBLE, /* it came again after a keyboard's pause */
    REPEAT_HELD
} RepeatPhase;

/* Idle when zeroed. */
typedef struct {
    Key key; /* the last */
    double at;
    RepeatPhase phase;
} KeyRepeat;

/* `was_queued` if it was already waiting behind the key before. */
void key_repeat_note(KeyRepeat *repeat, Key key, double now, bool was_queued);

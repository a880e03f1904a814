/* What the player has been shown, so that nothing is taught twice. */
#pragma once

#include "saves/store.h"

typedef enum {
    TOPIC_BRAIN,
    TOPIC_SEEP,
    TOPIC_SKIPPER,
    TOPIC_RULES, /* that there are two */
    TOPIC_COUNT
} Topic;

bool topic_is_learnt(Saves *saves, Topic topic);
void topic_learn(Saves *saves, Topic topic);

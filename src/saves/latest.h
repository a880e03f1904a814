/* What Continue goes on with: the save of any kind that was stored last. */
#pragma once

#include "saves/store.h"

typedef enum {
    LATEST_NOTHING,
    LATEST_ROOM,
    LATEST_JOURNEY,
    LATEST_DELVE,
    LATEST_RAID
} LatestKind;

typedef struct {
    LatestKind kind;
    char *hold;  /* of a room or a journey; NULL for the campaign */
    char *where; /* in words */
} Latest;

/* It passes over a hold that is no longer there. */
Latest latest_find(Saves *saves);
void latest_free(Latest *latest);

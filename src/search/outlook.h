/* What can be told of a visit to a room at a glance, with no search. */
#pragma once

#include "room/room.h"

typedef enum {
    OUTLOOK_FAIR,
    OUTLOOK_POOR,    /* the evaluation calls it lost, which proves nothing */
    OUTLOOK_HOPELESS /* by the quick proof */
} Outlook;

Outlook outlook_of(const Room *room, const Setup *setup);

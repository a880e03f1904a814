/* A keeper's timetable as one line: X,Y@TURN for each slab of a route, with a
 * '*' after one that is dug on that turn, and a '/' before a later tunnel. */
#pragma once

#include "raid/floor.h"

char *timetable_text(const Timetable *timetable);
/* False, with nothing to free, if it is no timetable for this room. */
bool timetable_parse(const char *typed, const Room *room, Timetable *timetable);

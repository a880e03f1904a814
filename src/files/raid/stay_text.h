/* What was done on a raid's floor, as lines of its file:
 *
 *     pick = 3,4 turn 12
 *     bell = 10,7 turn 5 digs 3,2@6 4,2@7
 *     moves = 66q5
 */
#pragma once
#include "raid/stay.h"

void stay_text_add(Text *text, const StayLog *log);
/* Adds a tool or a bell to the log. False if the line is neither. */
bool stay_text_read(StayLog *log, const char *key, const char *value);

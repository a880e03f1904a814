/* Takes detours out of a solution, in place. It stays a solution. */
#ifndef CLEW_SEARCH_GUIDED_SHORTEN_H
#define CLEW_SEARCH_GUIDED_SHORTEN_H

#include "room/problem.h"

void shorten(const Problem *problem, char *moves, Budget *budget);

#endif

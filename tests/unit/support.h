/* What the unit tests share. A drawing is rows with '|' between, then any
 * further lines of the file. */
#pragma once

#include "base/rng.h"
#include "files/dungeon/dungeon_file.h"
#include "files/room/room_file.h"
#include "room/turn.h"

#include <criterion/criterion.h>

/* One value everywhere: Criterion loses timeouts that differ. */
#define SUITE(name) TestSuite(name, .timeout = 900, .init = use_utf8)

#define assert_int(actual, expected) \
    assert_int_at((int)(actual), (int)(expected), #actual, __LINE__)
#define assert_contains(text, part) \
    cr_assert(strstr(text, part), "'%s' is not in:\n%s", part, text)

void assert_int_at(int actual, int expected, const char *what, int line);
void use_utf8(void);
Room *draw_room(const char *drawing);
Dungeon *draw_dungeon(const char *drawing);
/* Checks the last line of the trace, from its status on, terrain and all. */
void assert_plays(const char *drawing, const char *moves, const char *ending);
/* Any mix of elements, legal or not, with at most so many monsters. */
Room *random_room(Rng *rng, int most_side, int monsters);
/* The list lasts until the next call. */
Moves moves_of(const char *typed);
/* A few of the characters that files give a meaning to, and with `raw` also
 * bytes that are no text. */
char *random_text(Rng *rng, bool raw);

char *random_moves(Rng *rng, int count);
/* A placement, if one is due. */
Move random_move(Rng *rng, Workspace *workspace, const State *state);
/* How many of them it takes to finish a room as its file says, or -1. */
int moves_to_finish(const Room *room, Moves moves);
Workspace *workspace_alone(const Room *room);
/* Every fault as 'check' would print it, a line each. Frees the faults. */
char *describe_diagnostics(Diagnostics *faults);
/* A new folder, which is also made the current one until it is left. */
char *enter_scratch_folder(void);
void leave_scratch_folder(char *folder);
char *read_whole(const char *path);

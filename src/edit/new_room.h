/* The files of rooms that are added to a hold. */
#pragma once

#include "edit/hold_draft.h"

/* A room of DROD's size is exported with no padding. A small one shows whole on
 * a screen of 80 by 24. */
#define DROD_ROOM_SIZE ((Square){38, 32})
#define SMALL_ROOM_SIZE ((Square){17, 11})

/* Each returns NULL, or why the room cannot be written. A file that is there is
 * left as it is. */

/* For a place of a level. It has the size of its neighbours, or else of the
 * level's first room, and openings to match theirs. */
char *new_room_in_level(const HoldDraft *draft, int level, Square place,
                        const char *name);
/* For a chapter or a new level. It is walled all round. */
char *new_room_alone(const HoldDraft *draft, const char *name, Square size);
/* Whether the second of those would find no file. */
bool new_room_is_needed(const HoldDraft *draft, const char *name);
/* The name that hold.ini has for a typed name or path, from a folder of the
 * hold, which may be NULL for its own. If it will not do, it is NULL and there
 * is a new string in `objection`. */
char *new_room_name(const HoldDraft *draft, const char *inner,
                    const char *typed, char **objection);

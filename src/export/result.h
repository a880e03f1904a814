/* What an export comes to: the file's bytes, and what there is to say of them.
 */
#pragma once

#include "base/text.h"

typedef struct {
    Text bytes; /* empty if no room can go out */
    int rooms, demos;
    Strings left_out, warnings; /* a line for each room, with the reason */
    Strings unfinished; /* one for each level that can no longer be finished */
    Strings notes;      /* what became of the levels, and how they were tried */
} Export;

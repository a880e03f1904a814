/* Over an edge Beethro keeps his facing, but an entrance has only one. */
#pragma once

#include "export/walk.h"

#include <stdatomic.h>

typedef struct {
    const Walk *walk;
    Journey *journey;          /* at the start of the level as drawn */
    uint64_t states;           /* that the solver may yet spend on the level */
    const atomic_bool *cancel; /* may be NULL */
} FacingChoice;

/* The facing for an entrance that stands in for an arrival over an edge, whose
 * own is the way inward. It is the one that the walk arrives with, or else one
 * from which the room is conquered, or else that. */
Direction facing_choose(FacingChoice *choice, Visit arrival);

/* As much of a character's ExtraVars as it takes to tell what its script may
 * change. Nothing here runs one. */
#pragma once

#include "files/drod/records.h"

typedef struct {
    uint32_t number;
    int32_t x, w;
} ScriptCommand;

typedef struct {
    bool is_readable; /* else the rest means nothing */
    bool is_visible;
    uint32_t id;
    LIST(ScriptCommand) commands; /* for the caller to free */
} Script;

/* Of a monster or a custom character among the records. */
Script script_read(const Records *records, const Record *owner);

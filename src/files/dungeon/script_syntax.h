/* A KeeperFX level script as a list of commands, with no meaning given to any
 * but those that open and close blocks. */
#pragma once

#include "base/diagnostic.h"

enum { MOST_ARGUMENTS = 4 }; /* that any command of interest takes */

typedef struct {
    Position position;
    const char *name;
    const char *arguments[MOST_ARGUMENTS]; /* "" for one that is missing */
    const char *rest;                      /* of its line, but for a remark */
    bool is_closed;                        /* by its bracket */
    bool is_in_block;
} ScriptCommand;

typedef struct {
    char *storage; /* that the commands point into */
    LIST(ScriptCommand) commands;
    int open_line; /* of a block or a comment that is never closed, or 0 */
} Script;

/* Any text is a script. Its only blanks must be spaces. */
Script script_parse(const char *text);
void script_free(Script *script);

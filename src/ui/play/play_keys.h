/* The keys that the play screen names: at its foot, and in its help. */
#pragma once

#include "ui/play/play_state.h"

/* Ends with a NULL label. */
typedef struct {
    KeyHint items[ACTION_NONE + 1];
} Footer;

Footer keys_for_footer(const PlayScreen *play);
/* Brings those for the first page of help up to date. */
void keys_choose_basics(PlayScreen *play);
/* Whether the help has it on no page. */
bool keys_are_unlisted(const PlayScreen *play, Action action);

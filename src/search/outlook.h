/* How far off every square is, as a hopeful Beethro sees it: no monster is in
 * the way, no door ever closes, and a door opens once he can get at an orb that
 * opens it. This guides the hunt, and proves nothing. */
#ifndef CLEW_SEARCH_OUTLOOK_H
#define CLEW_SEARCH_OUTLOOK_H

#include "room/workspace.h"

typedef struct {
    uint16_t steps; /* by way of the orbs that he needs */
    uint8_t doors;  /* that he has to open on the way */
    uint8_t
        gap; /* 0 if he can stand there, 1 if his sword reaches, and so on */
} Prospect;

typedef struct {
    uint64_t terrain; /* a hash */
    int cell;
    Prospect exit;
    int trapdoor_steps, trapdoors_cut_off;
    bool meets_red_door, has_gaps;
    Prospect prospects[]; /* one a cell */
} Outlook;

typedef struct Outlooks Outlooks;

/* A wary outlook takes each door that an orb can close for good as closed, and
 * so shows which monsters have to be lured out before that orb is struck. */
typedef enum { OUTLOOK_HOPEFUL, OUTLOOK_WARY, OUTLOOK_MOODS } Mood;

Outlooks *outlooks_new(const Room *room, Mood mood, size_t most_bytes);
bool outlooks_have_perils(const Outlooks *outlooks);
void outlooks_free(Outlooks *outlooks);
/* The board shows the state. Only the prospects of its monsters are sure to be
 * filled in, and they last until the next call. */
const Outlook *outlooks_get(Outlooks *outlooks, const Board *board,
                            const State *state);
/* How many have had to be worked out. */
uint64_t outlooks_computed(const Outlooks *outlooks);

#endif

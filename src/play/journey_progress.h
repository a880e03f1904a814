/* A player's journey through a hold's levels, kept after every move. The save
 * changes only when they move, so a new journey, or one that a changed room has
 * cut short, loses nothing until then. */
#pragma once
#include "play/progress.h"

/* It owns the hold and the game, and borrows the saves. */
typedef struct {
    Hold *hold;
    Saves *saves;
    PlayChoices choices;
    Game *game;
    JourneySave save; /* as last stored or loaded */
    FileStamp stamp;  /* of its file then */
    bool is_new;      /* the game is not the save's, and has no move yet */
    int played;       /* when the game was last kept or resumed */
} JourneyProgress;

/* Takes the hold, which has levels, and goes on with its journey unless the
 * choices name a level. */
Resumed journey_progress_open(JourneyProgress *progress, Hold *hold,
                              Saves *saves, PlayChoices choices);
void journey_progress_release(JourneyProgress *progress);
/* Each of these replaces the game. */
void journey_progress_begin(JourneyProgress *progress, int level);
Resumed journey_progress_resume(JourneyProgress *progress);
/* Takes a new version of the hold, which has levels. */
Resumed journey_progress_reload(JourneyProgress *progress, Hold *hold);
/* Whether another copy of clew has moved on the journey since this one did. If
 * so, this one now has the same game. */
bool journey_progress_catch_up(JourneyProgress *progress);
/* After every action. */
void journey_progress_keep(JourneyProgress *progress);
/* Whether the player has since played a room of the hold alone, and left it in
 * progress. */
bool journey_progress_yields(const JourneyProgress *progress);

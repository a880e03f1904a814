/* How a game is being looked at: the overlays that are on, and the cursor.
 * Play, replay, Delve and the editor each have one. */
#pragma once

#include "ui/term/terminal.h"
#include "ui/view/frame.h"
#include "ui/view/room_picture.h"
#include "words/occasions.h"
#include "words/whither.h"

typedef enum {
    OVERLAY_NONE,
    OVERLAY_LURE,
    OVERLAY_PATHMAP,
    OVERLAY_POOLS
} Overlay;

/* What the movement keys move, if not Beethro. */
typedef enum { CURSOR_NONE, CURSOR_LOOK, CURSOR_GHOST } CursorUse;

typedef struct {
    Game *game;   /* borrowed */
    int par;      /* or 0 */
    char *advice; /* the rest of a hint, a lesson's step, or NULL */
    Viewport viewport;
    Overlay overlay;
    PathmapKind map_kind; /* of the overlay */
    bool shows_both_rules, shows_danger, shows_settling;
    bool is_poster;   /* it is for a file, and has no viewport */
    bool is_in_level; /* though it is not being played there */
    CursorUse cursor_use;
    Square cursor;
    bool has_chosen;
    int chosen;      /* the creature that was last looked at */
    bool is_placing; /* the player is choosing where a mimic goes */
    Square spot;     /* for the mimic */
    int shown;       /* how many moves had been played when it was last drawn */
    double moved_at; /* when that last went up */
    Occasion banner; /* over the map, until the next key */
    Message message;
    /* For a game that has more to show than its room. Each may be NULL. The
     * second writes the panel, in place of the room's text. The third is a note
     * on a square that is looked at, as a new string, or NULL. */
    void (*adorn)(const void *context, Sheet *sheet);
    void (*describe)(const void *context, Pen *pen);
    char *(*annotate)(const void *context, Square at);
    const void *context;
} RoomView;

/* Also after the game has gone on to another room. */
void room_view_set_game(RoomView *view, Game *game);
/* The keys of the overlays and the cursor. Returns whether it took the key. */
bool room_view_act(RoomView *view, Action act);
void room_view_point(RoomView *view, Input input);
/* Says how many of the moves that had been played apply under the new rule. */
void room_view_tell_rule(RoomView *view, int played);

/* Makes the monster on a square, if it chases, the one that is explained. */
void room_view_choose(RoomView *view, Square at);
/* That monster, or else the first seep or waterskipper, or else the first that
 * chases; or -1. */
int room_view_chosen(const RoomView *view);
/* Whether monsters are shown as if Beethro stood at the cursor. */
bool room_view_has_ghost(const RoomView *view);
Chase room_view_chase(const RoomView *view, int index);
/* The rules are not spoken of until a room may depend on them. */
bool room_view_shows_rules(const RoomView *view);
/* Whether lines are drawn as lines. */
bool room_view_is_fine(const RoomView *view);
/* What to put before a square's name, to match its mark on the board. In a
 * picture the colour does that. */
const char *room_view_mark(const RoomView *view, const char *unicode,
                           const char *ascii);
/* Where Beethro, or his ghost, stands. */
Square room_view_beethro(const RoomView *view);
/* Whether monsters are brained with him there. */
bool room_view_is_brained(const RoomView *view);
/* The creature that the player can see on a square, a serpent by its head, or
 * -1. */
int room_view_creature_at(const RoomView *view, Square at);

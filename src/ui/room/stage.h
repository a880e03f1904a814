/* A run on the screen, with the overlays that explain it. Play, replay, Delve
 * and the editor each put one on show. */
#ifndef CLEW_UI_ROOM_STAGE_H
#define CLEW_UI_ROOM_STAGE_H

#include "ui/frame.h"
#include "ui/room/picture.h"

typedef enum { OVERLAY_NONE, OVERLAY_PATHMAP, OVERLAY_POOLS } Overlay;

/* What the movement keys move, if not Beethro. */
typedef enum { CURSOR_NONE, CURSOR_LOOK, CURSOR_GHOST } CursorUse;

typedef struct {
    Run *run;
    Viewport viewport;
    Overlay overlay;
    Gait gait; /* of the overlay */
    bool shows_both_rules, shows_danger, shows_settling;
    CursorUse cursor_use;
    Square cursor;
    Message message;
} Stage;

/* Takes the run, and frees the one before. */
void stage_set_run(Stage *stage, Run *run);
void stage_release(Stage *stage);
/* The keys of the overlays and the cursor. Returns whether it took the key. */
bool stage_act(Stage *stage, Act act);
void stage_point(Stage *stage, Input input);
/* Goes on under the other rule, as far as the moves so far apply. */
void stage_switch_rule(Stage *stage);
/* The room with its overlays, whose words go to the pen. `interest` is set to a
 * square that is worth keeping in view. Returns whether any was on. */
bool stage_compose(const Stage *stage, Sheet *sheet, Pen *pen,
                   Square *interest);
/* Everything but the title bar. The keys are for when no cursor is out. */
void stage_draw(Stage *stage, const App *app, Frame frame, const KeyHint *keys);
Frame stage_frame(const Stage *stage, Box box);
/* "turn 12  par 31  classic" */
Excerpt stage_status(const Stage *stage);

/* overlays.c. Each draws under the creatures, and explains itself. */
void overlay_pathmap(const Stage *stage, Sheet *sheet, Pen *pen);
void overlay_pools(const Stage *stage, Sheet *sheet, Pen *pen);
void overlay_danger(const Stage *stage, Sheet *sheet, Pen *pen);
/* Where every seep and skipper, or just one, settles. Returns one such
 * place. */
Square overlay_settling(const Stage *stage, Sheet *sheet, Pen *pen, int only);
/* Where Beethro, or his ghost, stands. */
Square stage_beethro(const Stage *stage);

/* look.c */
Square overlay_look(const Stage *stage, Sheet *sheet, Pen *pen);

/* The wires of an orb, or those that lead to a door. */
void overlay_wires(const Room *room, Square at, Sheet *sheet, Pen *pen);

#endif

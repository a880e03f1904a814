/* A run on the screen, with the overlays that explain it. Play, replay, Delve
 * and the editor each put one on show. */
#ifndef CLEW_UI_VIEW_ROOM_VIEW_H
#define CLEW_UI_VIEW_ROOM_VIEW_H

#include "ui/view/frame.h"
#include "ui/view/room_picture.h"

typedef enum { OVERLAY_NONE, OVERLAY_PATHMAP, OVERLAY_POOLS } Overlay;

/* What the movement keys move, if not Beethro. */
typedef enum { CURSOR_NONE, CURSOR_LOOK, CURSOR_GHOST } CursorUse;

typedef struct {
    Game *game;
    Viewport viewport;
    Overlay overlay;
    PathmapKind map_kind; /* of the overlay */
    bool shows_both_rules, shows_danger, shows_settling;
    CursorUse cursor_use;
    Square cursor;
    Message message;
} RoomView;

/* Takes the run, and frees the one before. */
void room_view_set_game(RoomView *view, Game *game);
void room_view_release(RoomView *view);
/* The keys of the overlays and the cursor. Returns whether it took the key. */
bool room_view_act(RoomView *view, Action act);
void room_view_point(RoomView *view, Input input);
/* Goes on under the other rule, as far as the moves so far apply. */
void room_view_switch_rule(RoomView *view);
/* The room with its overlays, whose words go to the pen. `interest` is set to a
 * square that is worth keeping in view. Returns whether any was on. */
bool room_view_compose(const RoomView *view, Sheet *sheet, Pen *pen,
                       Square *interest);
/* Everything but the title bar. The keys are for when no cursor is out. */
void room_view_draw(RoomView *view, const App *app, Frame frame,
                    const KeyHint *keys);
Frame room_view_frame(const RoomView *view, Box box);
/* "turn 12  par 31  classic" */
Excerpt room_view_status(const RoomView *view);

/* overlays.c. Each draws under the creatures, and explains itself. */
void overlay_pathmap(const RoomView *view, Sheet *sheet, Pen *pen);
void overlay_pools(const RoomView *view, Sheet *sheet, Pen *pen);
void overlay_danger(const RoomView *view, Sheet *sheet, Pen *pen);
/* Where every seep and skipper, or just one, settles. Returns one such
 * place. */
Square overlay_settling(const RoomView *view, Sheet *sheet, Pen *pen, int only);
/* Where Beethro, or his ghost, stands. */
Square room_view_beethro(const RoomView *view);

/* look.c */
Square overlay_look(const RoomView *view, Sheet *sheet, Pen *pen);

/* The wires of an orb, or those that lead to a door. */
void overlay_wires(const Room *room, Square at, Sheet *sheet, Pen *pen);

#endif

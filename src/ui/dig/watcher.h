/* The watch screen's state, which its dialogs share. */
#pragma once
#include "ui/screens.h"
#include "ui/widget/file_watch.h"
#include "ui/widget/pace.h"
#include "watch/watch.h"

typedef struct {
    Screen screen;
    Dungeon *drawn; /* without the choices */
    Watch *watch;
    DigChoices choices;
    EditorOpener *editor;
    FileWatch file_watch;
    Pace pace;
    Viewport viewport;
    Box timeline;
    Square cursor;       /* NOWHERE while the traveller is followed */
    Ghost was, would_be; /* the routes of the last "what if" */

    Parameter parameter; /* that a prompt is open for */
    Message message;
} Watcher;

/* The followed route, with the rock dropped so far. The caller frees its rocks.
 */
Scene watcher_scene(const Watcher *watcher);
/* Does it to the followed keeper, and tells what that does to the route. */
void watcher_intervene(Watcher *watcher, Intervention intervention);
/* At the wall of the followed task that is nearest the cursor, or else its
 * last. */
void watcher_try_other_hand(Watcher *watcher);
void watcher_drop_ghosts(Watcher *watcher);

/* watch_keys.c. The screen is a Watcher. */
void watcher_act(Screen *screen, Action action);
void watcher_point(Screen *screen, Input input);

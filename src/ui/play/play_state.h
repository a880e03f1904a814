/* The state of the play screen, which its parts and the ways of playing share.
 */
#pragma once

#include "files/hold/hold.h"
#include "play/hint.h"
#include "play/session.h"
#include "play/tutorial.h"
#include "play/verdict.h"
#include "ui/view/room_draw.h"
#include "ui/widget/file_watch.h"

typedef struct PlayScreen PlayScreen;

/* Every function may be NULL. */
typedef struct {
    size_t size; /* of its struct, which begins with a PlayScreen */
    const char *help;
    const KeyHint *keys;
    /* Opens the editor on a room's file, as in screens.h. */
    char *(*edit)(App *app, const char *path, bool dungeon);
    /* Each sees the input first, and returns whether it took it. */
    bool (*act)(PlayScreen *play, Action action);
    bool (*point)(PlayScreen *play, Input input);
    /* Adds its words, after a change or else to a game that has ended. */
    void (*tell)(PlayScreen *play, bool has_changed);
    /* After the session has said what follows a game. */
    void (*go_on)(PlayScreen *play, Next next);
    bool (*tick)(PlayScreen *play, double now);
    /* All but the title, while there is no game. */
    void (*draw_between)(PlayScreen *play, Box box);
    /* The hold whose hold.ini a reload reads again. */
    const Hold *(*hold)(const PlayScreen *play);
    void (*release)(PlayScreen *play);
} PlayWay;

/* What the next key means. */
typedef enum {
    MODE_PLAYING,
    MODE_PLACING, /* a mimic */
    MODE_LOOKING, /* a cursor is out */
    /* These last for one key. */
    MODE_RUNNING,
    MODE_OFFERED_PAST, /* when the room could still be won */
    MODE_OFFERED_HINT  /* that has to be paid for */
} Mode;

struct PlayScreen {
    Screen screen;
    ScreenType type; /* its own, for the way's help */
    const PlayWay *way;
    const KeyHint *keys;
    Action basics[ACTION_NONE + 1];
    Session *session;
    RoomView view;
    Mode mode;
    Tutorial tutorial;
    bool has_met_rules; /* and that has been noted */
    Hint hint;
    RoomVerdict verdict; /* on a room that has just been reloaded */
    FileWatch room_watch, index_watch;
    bool index_is_news; /* the last reload was for a change to hold.ini */
    int revision;       /* of the game, when it was last followed */
    int visits, first, level, rooms_left; /* of a journey, then */
};

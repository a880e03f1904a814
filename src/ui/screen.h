/* Screens, and the stack that they lie on. app.h serves them. */
#pragma once

#include "play/key_repeat.h"
#include "saves/store.h"
#include "ui/term/terminal.h"
#include "ui/view/frame.h"

typedef struct App App;
typedef struct Screen Screen;

/* Every function but `draw` may be NULL. */
typedef struct {
    Where where;
    const char *help; /* a paragraph above the list of keys */

    /* The few keys for the first page of help, up to ACTION_NONE; or NULL. */
    const Action *basics;

    /* Whether the help leaves out a key that others of its kind have. */
    bool (*lacks)(const Screen *screen, Action act);
    void (*draw)(Screen *screen, Box box);
    /* Gets a key before it is looked up. Returns whether it took it. */
    bool (*take_key)(Screen *screen, Key key);
    void (*act)(Screen *screen, Action act);
    /* `act` gets ACTION_NONE for a key that is not bound. Otherwise a screen
     * with a message has that say so. */
    bool takes_idle_keys;
    void (*point)(Screen *screen, Input input);
    void (*paste)(Screen *screen, const char *text);
    /* Called whenever the loop wakes. Returns whether to draw again. */
    bool (*tick)(Screen *screen, double now);
    /* Before the user quits. Returns false to ask something first. */
    bool (*may_close)(Screen *screen);
    void (*release)(Screen *screen);
} ScreenType;

/* The first member of every screen's own struct. */
struct Screen {
    const ScreenType *type;
    App *app;
    double wake_at;     /* when it next wants a tick; 0 for never */
    Viewport *viewport; /* that zooming and the panel's key act on, or NULL */
    Message *message;   /* whose news is kept to be read again, or NULL */
    bool is_dialog;     /* it is drawn over the screen below */
    bool closed;
};

/* What the player is being told of the saves; see save_status.h. */
typedef struct {
    char *news;      /* of all that have been set aside, or NULL */
    int inputs_left; /* for which that stays in view */
    double retry_at; /* or 0 */
    bool has_asked;  /* whether to quit with something unsaved */
} SaveStatus;

struct App {
    Settings settings;
    Sprites sprites;
    Art art;
    Saves *saves;
    SaveStatus save_status;
    Strings messages; /* the last few, oldest first */
    LIST(Screen *) screens;
    int page;    /* of the texts that are too long for their boxes */
    int key_set; /* which of a move's keys the player last used: 0 for the first
                  */
    KeyRepeat repeat;  /* of the key that is being acted on */
    bool has_read_all; /* the input, since that key */
    bool quitting;     /* but a screen is asking something first */
    bool wants_quit;   /* it has had its answer */
};

/* Returns a zeroed screen of `size` bytes, now on top. */
void *app_push(App *app, const ScreenType *type, size_t size);
/* The name of the first key that does something. */
Excerpt app_key(const App *app, Action act);

/* The same, or the one that goes with the keys that the player is moving by. */
Excerpt app_key_in_use(const App *app, Action action);

/* Says that the key just pressed did nothing, and why if `why` is not NULL. */
void screen_tell_idle_key(const Screen *screen, Message *message,
                          const char *why);

/* Asks for a tick no later than that time. */
void screen_wake_by(Screen *screen, double now, double time);

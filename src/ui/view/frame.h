/* The parts that every map screen has: a title bar, a map, a panel, a line of
 * news and a line of keys. */
#ifndef CLEW_UI_VIEW_FRAME_H
#define CLEW_UI_VIEW_FRAME_H

#include "base/disk.h"
#include "ui/app.h"

typedef struct {
    Box title, map, panel, message, keys;
} Frame;

/* The panel lies beside a map that leaves room for it, and else under it. */
Frame frame_lay_out(Box box, int map_width, int folded_rows);
void frame_title(Box box, const char *name, const char *place,
                 const char *status);

/* ACT_N stands for all the movement keys. */
typedef struct {
    Action act;
    const char *label;
} KeyHint;

/* As many as fit, then the help key. The list ends with a NULL label. */
void frame_keys(const App *app, Box box, const KeyHint *hints);

typedef struct {
    char *text;
    Ink ink;
} Message;

void message_set(Message *message, Ink ink, const char *format, ...)
    PRINTF_LIKE(3);
void message_clear(Message *message);
void message_draw(const Message *message, Box box);
/* Shows, once, anything that has gone wrong with saving progress. */
void message_take_trouble(Message *message, App *app);

/* Notices when a file is saved, and holds the faults of a bad save. */
typedef struct {
    char *path;
    FileStamp stamp, settling;
    Strings diagnostics;
} FileWatch;

void file_watch_begin(FileWatch *file_watch, const char *path);
void file_watch_end(FileWatch *file_watch);
/* Whether the file has a new version. Brings the screen's next tick forward. */
bool file_watch_check(FileWatch *file_watch, Screen *screen, double now);
/* Keeps the errors for vigil_draw, and frees the faults. */
void file_watch_take_errors(FileWatch *file_watch, Diagnostics *diagnostics);
/* Cuts the space that the faults need off the bottom of the box. */
void file_watch_draw(const FileWatch *file_watch, Box *box);

/* The speeds of a show, in steps a second. */
typedef struct {
    int speed;
    bool paused;
    double next_at;
} Pace;

Pace pace_new(void);
/* Handles pause, faster and slower. Returns whether it was one of them. */
bool pace_act(Pace *pace, Action act);
/* Whether a step is due. Asks for a tick when the next one is. */
bool pace_is_due(Pace *pace, Screen *screen, double now);
/* Notes a step that is worth this many at the usual pace. */
void pace_spend(Pace *pace, double steps);
Excerpt pace_words(const Pace *pace);

#endif

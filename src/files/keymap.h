/* What keys do. The reader, the help and the screens all go by one table. */
#ifndef CLEW_FILES_KEYMAP_H
#define CLEW_FILES_KEYMAP_H

#include "files/document.h"

/* A character, or one of these. */
typedef int Key;

enum {
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_CENTRE,
    PRESS_DELETE,
};

/* A key may mean different things on different screens. */
typedef enum {
    ON_MENU = 1,
    ON_PLAY = 2,
    ON_REPLAY = 4,
    ON_WATCH = 8,
    ON_EDIT = 16,
    ON_EVERY_SCREEN = 31
} Where;

/* The first eleven are in the order of Move. */
typedef enum {
    ACT_N,
    ACT_NE,
    ACT_E,
    ACT_SE,
    ACT_S,
    ACT_SW,
    ACT_W,
    ACT_NW,
    ACT_WAIT,
    ACT_ANTICLOCKWISE,
    ACT_CLOCKWISE,
    ACT_REST,
    ACT_CHECKPOINT,
    ACT_RESTART,
    ACT_UNDO,
    ACT_REDO,
    ACT_HINT,
    ACT_LOOK,
    ACT_PATHMAP,
    ACT_POOLS,
    ACT_OTHER_RULE,
    ACT_GHOST,
    ACT_DANGER,
    ACT_SWITCH_RULE,
    ACT_ROOMS,
    ACT_ENTRY,
    ACT_SOLUTION,
    ACT_PAUSE,
    ACT_FRAME,
    ACT_ROBOT_STEP,
    ACT_FASTER,
    ACT_SLOWER,
    ACT_TARGET,
    ACT_ROCK,
    ACT_PLANNER,
    ACT_FLAGS,
    ACT_FOLLOW,
    ACT_NEXT_TASK,
    ACT_OVERVIEW,
    ACT_RACE,
    ACT_PALETTE,
    ACT_PAINT,
    ACT_ERASE,
    ACT_PEN,
    ACT_PICK,
    ACT_LINE,
    ACT_RECTANGLE,
    ACT_FILL,
    ACT_SELECT,
    ACT_COPY,
    ACT_MOVE,
    ACT_PASTE,
    ACT_MIRROR,
    ACT_ROTATE,
    ACT_RESIZE,
    ACT_WIRE,
    ACT_EARLIER,
    ACT_LATER,
    ACT_OWNER,
    ACT_TEXTS,
    ACT_PLAY_HERE,
    ACT_SAVE,
    ACT_SWITCH,
    ACT_CONFIRM,
    ACT_BACK,
    ACT_HELP,
    ACT_QUIT,
    ACT_NONE
} Act;

enum { MOST_KEYS_AN_ACT = 6 };

typedef struct {
    const char *word, *keys;
    Where where;
    const char *help;
} ActInfo;

extern const ActInfo acts[ACT_NONE];

typedef struct {
    Key keys[ACT_NONE][MOST_KEYS_AN_ACT + 1]; /* each ends in 0 */
} Keymap;

/* The keys of the table, in which moving has none until a preset gives them. */
Keymap keymap_new(void);
/* Each entry of [keys] replaces all the keys of its action. */
void keymap_read(Keymap *keymap, const Document *document, Faults *faults);
/* Reports a key that does two things on one screen. */
void keymap_check(const Keymap *keymap, const Document *document,
                  Faults *faults);
Act keymap_act(const Keymap *keymap, Where where, Key key);
Excerpt key_word(Key key);
/* All of an action's keys, as they are typed in a file. */
char *keymap_names(const Keymap *keymap, Act act);

#endif

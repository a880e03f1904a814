/* What keys do. The reader, the help and the screens all go by one table. */
#pragma once

#include "config/key_names.h"
#include "files/ini/document.h"

/* A key may mean different things on different screens. */
typedef enum {
    ON_MENU = 1,
    ON_PLAY = 2,
    ON_REPLAY = 4,
    ON_WATCH = 8,
    ON_EDIT = 16,
    ON_PLAN = 32, /* the editor of a hold */
    ON_EVERY_SCREEN = 63
} Where;

/* The first eleven are in the order of Move. */
typedef enum {
    ACTION_N,
    ACTION_NE,
    ACTION_E,
    ACTION_SE,
    ACTION_S,
    ACTION_SW,
    ACTION_W,
    ACTION_NW,
    ACTION_WAIT,
    ACTION_ANTICLOCKWISE,
    ACTION_CLOCKWISE,
    ACTION_REST,
    ACTION_CHECKPOINT,
    ACTION_RESTART,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_HINT,
    ACTION_LOOK,
    ACTION_OVERLAY,
    ACTION_PATHMAP,
    ACTION_POOLS,
    ACTION_OTHER_RULE,
    ACTION_GHOST,
    ACTION_DANGER,
    ACTION_SWITCH_RULE,
    ACTION_RUN,
    ACTION_RUN_N, /* and on, in the order of Direction */
    ACTION_RUN_NE,
    ACTION_RUN_E,
    ACTION_RUN_SE,
    ACTION_RUN_S,
    ACTION_RUN_SW,
    ACTION_RUN_W,
    ACTION_RUN_NW,
    ACTION_TRAVEL,
    ACTION_STAIRS,
    ACTION_LEVEL_MAP,
    ACTION_ROOMS,
    ACTION_ENTRY,
    ACTION_TOOLS,
    ACTION_BELLS,
    ACTION_SOLUTION,
    ACTION_PAUSE,
    ACTION_FRAME,
    ACTION_TO_TURN,
    ACTION_TO_END,
    ACTION_ROBOT_STEP,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_TARGET,
    ACTION_ROCK,
    ACTION_PLANNER,
    ACTION_FLAGS,
    ACTION_FOLLOW,
    ACTION_NEXT_TASK,
    ACTION_OVERVIEW,
    ACTION_RACE,
    ACTION_INSPECT,
    ACTION_OTHER_HAND,
    ACTION_WHY,
    ACTION_SURVEY,
    ACTION_PARAMETERS,
    ACTION_NEXT_KEEPER,
    ACTION_LAST_MOMENT,
    ACTION_NEXT_MOMENT,
    ACTION_SUMMARY,
    ACTION_PALETTE,
    ACTION_PAINT,
    ACTION_ERASE,
    ACTION_PEN,
    ACTION_PICK,
    ACTION_LINE,
    ACTION_RECTANGLE,
    ACTION_FILL,
    ACTION_SELECT,
    ACTION_COPY,
    ACTION_MOVE,
    ACTION_PASTE,
    ACTION_MIRROR,
    ACTION_ROTATE,
    ACTION_RESIZE,
    ACTION_WIRE,
    ACTION_EARLIER,
    ACTION_LATER,
    ACTION_OWNER,
    ACTION_TEXTS,
    ACTION_PLAY_HERE,
    ACTION_NEXT_ROOM,
    ACTION_AUDIT,
    ACTION_EXPORT,
    ACTION_ADD,
    ACTION_CARRY,
    ACTION_REMOVE,
    ACTION_OPTIONAL,
    ACTION_WAY_IN,
    ACTION_WAY_DOWN,
    ACTION_NEXT_PART,
    ACTION_SAVE,
    ACTION_SWITCH,
    ACTION_GO_TO,
    ACTION_GO_AGAIN,
    ACTION_ZOOM_OUT,
    ACTION_ZOOM_IN,
    ACTION_PANEL,
    ACTION_MESSAGES,
    ACTION_REDRAW,
    ACTION_MORE,
    ACTION_CONFIRM,
    ACTION_BACK,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_NONE
} Action;

static inline bool action_runs(Action action)
{
    return action >= ACTION_RUN_N && action <= ACTION_RUN_NW;
}

static inline bool action_is_about_rules(Action action)
{
    return action == ACTION_OTHER_RULE || action == ACTION_SWITCH_RULE;
}

enum { MOST_KEYS_AN_ACTION = 6 };

typedef struct {
    const char *word, *keys;
    Where where;
    const char *help;
    /* It came after the first release, so a user may have put its default key
     * to another use. That binding then wins. */
    bool yields;
} ActionInfo;

extern const ActionInfo actions[ACTION_NONE];

typedef struct {
    Key keys[ACTION_NONE][MOST_KEYS_AN_ACTION + 1]; /* each ends in 0 */
} Keymap;

/* The keys of the table, in which moving has none until a preset gives them. */
Keymap keymap_new(void);
/* Each entry of [keys] replaces all the keys of its action. */
void keymap_read(Keymap *keymap, const Document *document, Diagnostics *faults);
/* Reports a key that does two things on one screen, unless one yields it. */
void keymap_check(Keymap *keymap, const Document *document,
                  Diagnostics *faults);
Action keymap_action(const Keymap *keymap, Where where, Key key);
/* Whether it is a capital that would do something else as a small letter. */
bool keymap_suspects_caps_lock(const Keymap *keymap, Where where, Key key);
/* The name of the first key that does something. */
Excerpt keymap_first(const Keymap *keymap, Action action);

/* All of an action's keys, as they are typed in a file. */
char *keymap_names(const Keymap *keymap, Action act);

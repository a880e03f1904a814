/* A list to choose from, as a dialog or a whole screen. */
#pragma once

#include "ui/screen.h"

typedef struct {
    char *label, *detail, *note; /* the note shows when the item is chosen */
    Glyph glyph;                 /* none if its first character is 0 */
    Ink detail_ink;
    int id;
    Key shortcut;
    bool is_heading;
} Item;

typedef struct Picker Picker;

typedef struct {
    /* Adds the items. Called again whenever they may have changed. */
    void (*fill)(Picker *picker);
    /* The picker closes afterwards unless this clears `screen.closed`. */
    void (*choose)(Picker *picker, int id);
    void (*release)(Picker *picker); /* may be NULL */
    /* Returns whether work in the background has changed the items. May be
     * NULL. */
    bool (*poll)(Picker *picker);
    /* Draws round the list, and leaves in the box the place for it, with so
     * many rows. May be NULL. */
    void (*adorn)(Picker *picker, Box *box, int rows);
    /* Keys of its own, and what they do to the chosen item. Both may be NULL.
     */
    const KeyHint *keys;
    void (*act)(Picker *picker, Action action, int id);
    /* Gets a key before the items do, and returns whether it took it. May be
     * NULL. */
    bool (*take_key)(Picker *picker, Key key);
    bool fills_screen;
    bool is_home;    /* there is nothing to go back to */
    bool in_columns; /* for many short items, each with a key and a glyph */
} PickerType;

struct Picker {
    Screen screen;
    const PickerType *type;
    const KeyHint
        *named_keys; /* its type's, unless some are kept out of sight */
    void *context;
    char *title;
    LIST(Item) items;
    int chosen, first_shown, wanted_id;
    bool is_stale;
    Box list;
    Message message;
};

/* It starts on the item with this id, or else the first. */
Picker *picker_open(App *app, const PickerType *type, const char *title,
                    void *context, int id);
/* The item lasts until the next is added. `detail` and `note` may be NULL. */
Item *picker_add(Picker *picker, int id, const char *label, const char *detail,
                 const char *note);
/* A line that cannot be chosen. */
void picker_add_heading(Picker *picker, const char *format, ...) PRINTF_LIKE(2);
/* Has it filled again before it is next seen. */
void picker_refill_soon(Picker *picker);

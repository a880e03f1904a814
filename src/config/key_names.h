/* Keys, and what they are called in a file and on the screen. */
#pragma once

#include "base/text.h"

/* A character, or one of these. */
typedef int Key;

enum { FUNCTION_KEYS = 12 };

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
    PRESS_INSERT,
    PRESS_F1, /* and on */
    /* Either or both may be added to a key from Up to PgDn. */
    WITH_SHIFT = 0x200000,
    WITH_CTRL = 0x400000
};

static inline bool key_is_modified(Key key)
{
    return key & (WITH_SHIFT | WITH_CTRL);
}

Excerpt key_word(Key key);
/* 0 if it is no key that a terminal can send. */
Key key_parse(const char *word, NearMiss *miss);

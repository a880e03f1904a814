/* A name is a character, a word from the table, "F5", "^L", or a cursor key
 * after "Shift-" or "Ctrl-". Case does not matter, but for a character. */
#include "config/key_names.h"

#include <ctype.h>
#include <strings.h>

enum { CONTROL_OFFSET = 'A' - 1 };

static const struct {
    const char *name;
    Key key;
} named_keys[] = {
    {"Space", ' '},
    {"Tab", PRESS_TAB},
    {"Enter", PRESS_ENTER},
    {"Esc", PRESS_ESCAPE},
    {"Backspace", PRESS_BACKSPACE},
    {"Delete", PRESS_DELETE},
    {"Insert", PRESS_INSERT},
    {"Up", PRESS_UP},
    {"Down", PRESS_DOWN},
    {"Left", PRESS_LEFT},
    {"Right", PRESS_RIGHT},
    {"Home", PRESS_HOME},
    {"End", PRESS_END},
    {"PgUp", PRESS_PAGE_UP},
    {"PgDn", PRESS_PAGE_DOWN},
    {"Centre", PRESS_CENTRE},
    {"Semicolon", ';'},
    {"Hash", '#'},
    {"Quote", '"'},
};

static void add_bare_name(Text *name, Key key)
{
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].key == key) {
            text_add(name, named_keys[i].name);
            return;
        }
    }
    if (key >= PRESS_F1)
        text_printf(name, "F%d", key - PRESS_F1 + 1);
    else if (key >= ' ')
        text_add_character(name, key);
    else if (key)
        text_printf(name, "^%c", key + CONTROL_OFFSET);
}

Excerpt key_word(Key key)
{
    Text name = {0};

    if (key & WITH_CTRL)
        text_add(&name, "Ctrl-");
    if (key & WITH_SHIFT)
        text_add(&name, "Shift-");
    add_bare_name(&name, key & ~(WITH_CTRL | WITH_SHIFT));
    Excerpt word = excerpt(text_string(&name));
    text_free(&name);
    return word;
}

static Key parse_bare(const char *word, NearMiss *miss)
{
    const char *rest = word;
    Key key = string_next_harmless(&rest);
    uint64_t number = 0;

    if (!*rest)
        return key == '?' && *word != '?' ? 0 : key;
    if ((key == 'F' || key == 'f') &&
        string_to_number(rest, FUNCTION_KEYS, &number) && number)
        return PRESS_F1 + (int)number - 1;
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (!strcasecmp(word, named_keys[i].name))
            return named_keys[i].key;
        near_miss_offer(miss, named_keys[i].name);
    }
    return 0;
}

/* Takes "Shift-" or "Shift+", say, from before the rest of a name. */
static bool take_prefix(const char **word, const char *prefix)
{
    size_t length = strlen(prefix);

    if (strncasecmp(*word, prefix, length) != 0 ||
        ((*word)[length] != '-' && (*word)[length] != '+') ||
        !(*word)[length + 1])
        return false;
    *word += length + 1;
    return true;
}

/* The letters left out are signals, or are sent for Backspace, Tab and Enter.
 */
static Key with_control(Key letter)
{
    if (letter >= PRESS_BACKSPACE || !isalpha(letter) ||
        strchr("CHIJMZ", toupper(letter)))
        return 0;
    return toupper(letter) - CONTROL_OFFSET;
}

Key key_parse(const char *word, NearMiss *miss)
{
    Key modifiers = 0;

    if (word[0] == '^' && word[1])
        return with_control(parse_bare(word + 1, miss));
    for (;;) {
        if (take_prefix(&word, "Shift"))
            modifiers |= WITH_SHIFT;
        else if (take_prefix(&word, "Ctrl"))
            modifiers |= WITH_CTRL;
        else
            break;
    }
    Key key = parse_bare(word, miss);
    if (!modifiers || (key >= PRESS_UP && key <= PRESS_PAGE_DOWN))
        return key | modifiers;
    return modifiers == WITH_CTRL ? with_control(key) : 0;
}

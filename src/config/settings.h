/* The user's settings.ini, with the preset and theme that it names. */
#pragma once

#include "config/keymap.h"
#include "config/theme.h"

typedef enum {
    SETTING_KEYS,
    SETTING_THEME,
    SETTING_GLYPHS,
    SETTING_RULE,
    SETTING_SPRITES,
    SETTING_MOTION,
    SETTING_PICTURES,
    SETTING_COUNT
} Setting;

enum { GLYPHS_AUTO, GLYPHS_UNICODE, GLYPHS_ASCII };

enum { PICTURES_AUTO, PICTURES_KITTY, PICTURES_SIXEL, PICTURES_OFF };

enum { SWITCHED_ON, SWITCHED_OFF };

enum { RULE_OF_THE_ROOM = 0 }; /* otherwise a Rule, plus one */

typedef struct {
    const char *key;
    const char *const *choices;
    const char *help;
} SettingInfo;

extern const SettingInfo settings_table[SETTING_COUNT];

typedef struct {
    int choices[SETTING_COUNT];
    Keymap keymap;
    Theme theme;
    bool theme_is_chosen; /* by the user, which outranks NO_COLOR */
    Theme colourless;     /* for a terminal with no colours */
} Settings;

/* With no document, the defaults. */
void settings_read(Settings *settings, const Document *document,
                   Diagnostics *faults);
/* The text of a settings file with one entry changed, or dropped if NULL. */
char *settings_revise(const Document *document, const char *section,
                      const char *key, const char *value);
/* The user's file; an empty document if there is none. */
Document *settings_load_document(const char *path, Diagnostics *faults);

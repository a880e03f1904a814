/* The shipped preset and theme are read first, and the user's file over them.
 */
#include "config/settings.h"

#include "base/disk.h"
#include "config/paths.h"
#include "files/ini/patch.h"
#include "files/ini/schema.h"

const SettingInfo settings_table[SETTING_COUNT] = {
    [SETTING_KEYS] = {"keys", (const char *const[]){"standard", "laptop", NULL},
                      "The movement keys. Standard: number pad, arrows and "
                      "hjklyubn. Laptop: DROD's 789 uio jkl, and arrows."},
    [SETTING_THEME] =
        {"theme",
         (const char *const[]){"dark", "light", "colour-blind", "none", NULL},
         "Dark, light, dark without red against green, or no colour."},
    [SETTING_GLYPHS] = {"glyphs",
                        (const char *const[]){"auto", "unicode", "ascii", NULL},
                        "Choose ascii if squares do not line up in your font."},
    [SETTING_RULE] = {"rule",
                      (const char *const[]){"room", "classic", "direct", NULL},
                      "The pathmap rule to play by. Some rooms can be won only "
                      "under their own."},
    [SETTING_SPRITES] =
        {"sprites", (const char *const[]){"on", "off", NULL},
         "Big squares, where they fit. They need Unicode and 256 colours."},
    [SETTING_MOTION] =
        {"motion", (const char *const[]){"on", "off", NULL},
         "Gliding, flashes and sparks, and the room that plays itself."},
    [SETTING_PICTURES] =
        {"pictures",
         (const char *const[]){"auto", "kitty", "sixel", "off", NULL},
         "True images, in a terminal that says it can show them, or by either "
         "protocol unasked."},
};

static const char *const setting_keys[] = {
    "keys", "theme", "glyphs", "rule", "sprites", "motion", "pictures", NULL};
static const SectionSchema schema[] = {
    {.name = "settings", .keys = setting_keys},
    {.name = "keys"},
    {.name = "colours"},
    {0}};

/* Reads the keys and colours of a file that ships with clew. */
static void read_shipped(const char *folder, const char *name, Keymap *keymap,
                         Theme *theme, Diagnostics *faults)
{
    char *relative = xformat("data/%s/%s.ini", folder, name),
         *path = paths_shipped(relative);
    Diagnostics own = {0};
    Document *document = document_load(path, &own);

    if (document) {
        keymap_read(keymap, document, &own);
        theme_read(theme, document, &own);
    }
    if (own.count)
        diagnostics_error(faults, WHOLE_FILE, "clew's own %s is faulty: %s",
                          path, own.items[0].message);
    diagnostics_free(&own);
    document_free(document);
    free(relative);
    free(path);
}

static const char *chosen(const Settings *settings, Setting setting)
{
    return settings_table[setting].choices[settings->choices[setting]];
}

void settings_read(Settings *settings, const Document *document,
                   Diagnostics *faults)
{
    *settings = (Settings){.keymap = keymap_new(),
                           .theme = theme_plain(),
                           .colourless = theme_plain()};
    for (Setting setting = 0; document && setting < SETTING_COUNT; setting++) {
        const Line *line =
            document_entry(document, "settings", settings_table[setting].key);
        settings->choices[setting] =
            value_choice(line, settings_table[setting].choices, 0, faults);
    }
    read_shipped("keys", chosen(settings, SETTING_KEYS), &settings->keymap,
                 &settings->theme, faults);
    read_shipped("themes", chosen(settings, SETTING_THEME), &settings->keymap,
                 &settings->theme, faults);
    read_shipped("themes", "none", &settings->keymap, &settings->colourless,
                 faults);
    if (!document)
        return;
    settings->theme_is_chosen =
        document_entry(document, "settings", "theme") != NULL;
    schema_check(document, schema, faults);
    keymap_read(&settings->keymap, document, faults);
    keymap_check(&settings->keymap, document, faults);
    theme_read(&settings->theme, document, faults);
    diagnostics_sort(faults);
}

char *settings_revise(const Document *document, const char *section,
                      const char *key, const char *value)
{
    Patch *patch = patch_new(document);

    patch_put(patch, section, key, VALUE_WORDS, value);
    return patch_finish(patch);
}

Document *settings_load_document(const char *path, Diagnostics *faults)
{
    return path && disk_exists(path) ? document_load(path, faults)
                                     : document_parse("", 0, faults);
}

/* A change is made to the text of the settings file and read back from it, so
 * the screen and the file can never disagree. */
#include "base/disk.h"
#include "config/paths.h"
#include "saves/learnt.h"
#include "ui/screens.h"

#include <errno.h>

typedef struct {
    Picker *picker;
    Document *unsaved; /* the settings, if they could not be stored */
    Action act;
    bool shows_rules;
} Adjuster;

static bool store(Adjuster *adjuster, const char *text)
{
    char *path = paths_config("settings.ini"),
         *folder = path ? path_folder(path) : NULL;

    bool stored = path && disk_make_private_folders(folder) &&
                  disk_write(path, text, SURVIVES_POWER_CUT);

    if (!stored)
        message_set(
            &adjuster->picker->message, INK_WARNING,
            "This lasts only until you quit, since it cannot be saved: %s.",
            path ? strerror(errno) : "there is no home folder");
    free(path);
    free(folder);
    return stored;
}

/* Takes the text, and puts it into force unless it has errors. */
static void apply(Adjuster *adjuster, char *text, Diagnostics *faults)
{
    App *app = adjuster->picker->screen.app;
    Document *revised = document_parse(text, strlen(text), faults);
    Settings settings;

    settings_read(&settings, revised, faults);
    if (!diagnostics_errors(faults)) {
        app->settings = settings;
        canvas_use(&app->settings, &app->sprites, &app->art);
        document_free(adjuster->unsaved);
        adjuster->unsaved = store(adjuster, text) ? NULL : revised;
    }
    if (revised != adjuster->unsaved)
        document_free(revised);
    free(text);
}

/* The file is read afresh, since it may have been edited meanwhile. Returns
 * NULL, or why the change will not do. */
static char *change(Adjuster *adjuster, const char *section, const char *key,
                    const char *value)
{
    char *path = paths_config("settings.ini");
    Diagnostics faults = {0};
    Document *stored =
        adjuster->unsaved ? NULL : settings_load_document(path, &faults);

    bool was_sound = !diagnostics_errors(&faults);

    if (was_sound)
        apply(adjuster,
              settings_revise(stored ? stored : adjuster->unsaved, section, key,
                              value),
              &faults);
    const Diagnostic *first =
        diagnostics_errors(&faults) ? diagnostics_first(&faults) : NULL;
    char *objection =
        !first      ? NULL
        : was_sound ? xformat("Not changed: %s.", first->message)
                    : xformat("Not changed: in settings.ini, line %d, %s.",
                              first->position.line, first->message);
    diagnostics_free(&faults);
    document_free(stored);
    free(path);
    return objection;
}

static void fill(Picker *picker)
{
    const Settings *settings = &picker->screen.app->settings;
    bool shows_rules = ((const Adjuster *)picker->context)->shows_rules;

    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (setting != SETTING_RULE || shows_rules)
            picker_add(
                picker, (int)setting, settings_table[setting].key,
                settings_table[setting].choices[settings->choices[setting]],
                settings_table[setting].help)
                ->detail_ink = INK_KEY;
    picker_add_heading(picker, "%s", "");
    picker_add_heading(picker, "Keys");
    for (Action act = 0; act < ACTION_NONE; act++) {
        if (action_is_about_rules(act) && !shows_rules)
            continue;
        char *names = keymap_names(&settings->keymap, act);
        picker_add(picker, SETTING_COUNT + (int)act, actions[act].word, names,
                   actions[act].help)
            ->detail_ink = INK_KEY;
        free(names);
    }
}

static char *accept_keys(void *context, const char *text)
{
    Adjuster *adjuster = context;
    return change(adjuster, "keys", actions[adjuster->act].word,
                  *text ? text : NULL);
}

static void choose(Picker *picker, int id)
{
    Adjuster *adjuster = picker->context;
    App *app = picker->screen.app;
    char *words = NULL;

    picker->screen.closed = false;
    if (id >= SETTING_COUNT) {
        adjuster->act = (Action)(id - SETTING_COUNT);
        words = keymap_names(&app->settings.keymap, adjuster->act);
        prompt_open(app, actions[adjuster->act].word,
                    "Keys with spaces between: characters, or names such as "
                    "Space, PgDn, Shift-Up, F5 and ^L. Empty for the default.",
                    words, accept_keys, adjuster);
    } else {
        const char *const *choices = settings_table[id].choices,
                          *next = choices[app->settings.choices[id] + 1];
        words = change(adjuster, "settings", settings_table[id].key,
                       next ? next : choices[0]);
        if (words)
            message_set(&picker->message, INK_BAD, "%s", words);
    }
    free(words);
}

static void release(Picker *picker)
{
    Adjuster *adjuster = picker->context;

    document_free(adjuster->unsaved);
    free(adjuster);
}

void settings_open(App *app)
{
    static const PickerType type = {.fill = fill,
                                    .choose = choose,
                                    .release = release,
                                    .fills_screen = true};
    Adjuster *adjuster = xcalloc(1, sizeof *adjuster);

    adjuster->shows_rules = app->settings.choices[SETTING_RULE] ||
                            topic_is_learnt(app->saves, TOPIC_RULES);
    adjuster->picker = picker_open(app, &type, "Settings", adjuster, 0);
}

/* What any screen may ask of the app. */
#include "ui/screen.h"

void *app_push(App *app, const ScreenType *type, size_t size)
{
    Screen *screen = xcalloc(1, size);

    *screen = (Screen){.type = type, .app = app};
    LIST_PUSH(app->screens, screen);
    return screen;
}

Excerpt app_key(const App *app, Action act)
{
    return keymap_first(&app->settings.keymap, act);
}

void screen_wake_by(Screen *screen, double now, double time)
{
    if (screen->wake_at <= now || time < screen->wake_at)
        screen->wake_at = time;
}

Excerpt app_key_in_use(const App *app, Action action)
{
    const Key *keys = app->settings.keymap.keys[action];
    int index = 0;

    while (index < app->key_set && keys[index] && keys[index + 1])
        index++;
    return key_word(keys[index]);
}

void screen_tell_idle_key(const Screen *screen, Message *message,
                          const char *why)
{
    const App *app = screen->app;
    Key key = app->repeat.key;
    Text words = {0};

    if (why)
        text_add(&words, why);
    else
        text_printf(&words, "The key %s does nothing here.",
                    key_word(key).chars);
    if (keymap_suspects_caps_lock(&app->settings.keymap, screen->type->where,
                                  key))
        text_add(&words, " Is Caps Lock on?");
    else if (!why)
        text_printf(&words, " Press %s for help.",
                    app_key(app, ACTION_HELP).chars);
    message_set(message, INK_WARNING, "%s", words.chars);
    text_free(&words);
}

/* The messages that screens have shown, kept to be read again. */
#include "ui/widget/message_log.h"

#include <string.h>

enum { MOST_MESSAGES = 50, WIDTH = 76 };

void message_log_note(const Screen *screen)
{
    Strings *log = &screen->app->messages;
    const char *text = screen->message ? screen->message->text : NULL;

    if (!text || !*text ||
        (log->count && !strcmp(text, log->items[log->count - 1])))
        return;
    if (log->count == MOST_MESSAGES) {
        free(log->items[0]);
        LIST_REMOVE(*log, 0);
    }
    LIST_PUSH(*log, xstrdup(text));
}

static void draw(Screen *screen, Box box)
{
    const Strings *log = &screen->app->messages;
    int first = log->count, rows = 0;

    while (first &&
           rows + canvas_rows(log->items[first - 1], WIDTH - 4, box.height) <=
               box.height - 6)
        rows += canvas_rows(log->items[--first], WIDTH - 4, box.height);
    Pen pen = pen_in(canvas_frame(box_centred(box, WIDTH, int_max(rows, 1) + 2),
                                  "The last messages; any key goes back"));
    if (!log->count)
        pen_write(&pen, INK_DIM, "There have been none.");
    for (int i = first; i < log->count; i++) {
        pen_write(&pen, i + 1 < log->count ? INK_PLAIN : INK_TITLE,
                  log->items[i]);
        pen_break(&pen);
    }
}

static bool take_key(Screen *screen, Key key)
{
    screen->closed = true;
    return keymap_action(&screen->app->settings.keymap, ON_MENU, key) !=
           ACTION_QUIT;
}

void message_log_open(App *app)
{
    static const ScreenType type = {
        .where = ON_MENU, .draw = draw, .take_key = take_key};
    Screen *screen = app_push(app, &type, sizeof *screen);

    screen->is_dialog = true;
}

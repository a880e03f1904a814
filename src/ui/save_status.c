/* The line is the app's, so that no screen can forget it. */
#include "ui/save_status.h"

#include "ui/widget/confirm.h"

#include <stdio.h>

enum { RETRY_SECONDS = 2, INPUTS_OF_NEWS = 20, MOST_ROWS = 2 };

static bool take_news(App *app)
{
    SaveStatus *status = &app->save_status;
    char *news = saves_take_news(app->saves);

    if (!news)
        return false;
    if (status->news)
        string_replace(&news, xformat("%s %s", news, status->news));
    string_replace(&status->news, news);
    status->inputs_left = INPUTS_OF_NEWS;
    return true;
}

bool save_status_tick(App *app, double now)
{
    SaveStatus *status = &app->save_status;
    bool is_due = status->retry_at && status->retry_at <= now;

    if (is_due)
        saves_retry(app->saves);
    if (!saves_trouble(app->saves) || !saves_have_home(app->saves))
        status->retry_at = 0;
    else if (is_due || !status->retry_at)
        status->retry_at = now + RETRY_SECONDS;
    return take_news(app) || (is_due && !saves_trouble(app->saves));
}

void save_status_note_input(App *app)
{
    if (app->save_status.inputs_left)
        app->save_status.inputs_left--;
}

static void draw_line(Box *box, Ink ink, const char *words)
{
    Box rows =
        box_take_bottom(box, canvas_rows(words, box->width - 2, MOST_ROWS));
    Pen pen = pen_in(box_centred(rows, rows.width - 2, rows.height));

    pen_write(&pen, ink, words);
}

void save_status_draw(const App *app, Box *box)
{
    const char *trouble = saves_trouble(app->saves);

    if (trouble) {
        char *words =
            xformat("NOT SAVED. Progress cannot be saved: %s.", trouble);
        draw_line(box, INK_BAD, words);
        free(words);
    }
    if (app->save_status.inputs_left)
        draw_line(box, INK_WARNING, app->save_status.news);
}

static void answer(void *context, bool quits)
{
    App *app = context;

    app->quitting = app->wants_quit = app->save_status.has_asked = quits;
}

bool save_status_may_quit(App *app)
{
    saves_retry(app->saves);
    if (!saves_trouble(app->saves) || !saves_have_home(app->saves) ||
        app->save_status.has_asked)
        return true;
    /* The key that quits then does so at once. */
    app->save_status.has_asked = true;
    confirm_open(app, (Confirmation){"Your latest progress is not saved",
                                     "Stay, while clew keeps trying",
                                     "Quit, and lose it",
                                     "What was saved before is still there.",
                                     answer, app});
    return false;
}

void save_status_finish(App *app)
{
    saves_retry(app->saves);
    take_news(app);
    if (app->save_status.news) {
        char *news = string_harmless(app->save_status.news);
        fprintf(stderr, "clew: %s\n", news);
        free(news);
    }
    if (saves_trouble(app->saves))
        fprintf(stderr, "clew: your latest progress is not saved: %s\n",
                saves_trouble(app->saves));
    free(app->save_status.news);
}

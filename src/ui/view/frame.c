#include "ui/view/frame.h"

#include <stdio.h>

enum {
    NARROWEST_PANEL = 28,
    WIDEST_PANEL = 44,
    MOST_FAULT_ROWS = 8,
    USUAL_SPEED = 2
};

static const double speeds[] = {1.5, 3, 6, 12, 24, 60, 200, 1000};
static const double polling_seconds = 0.1, settling_seconds = 0.02,
                    shortest_frame = 0.025;

Frame frame_lay_out(Box box, int map_width, int folded_rows)
{
    Frame frame = {.title = box_take_top(&box, 1)};

    box.x++;
    box.width -= 2;
    frame.keys = box_take_bottom(&box, 1);
    int spare = box.width - 2 * map_width - 2;
    if (spare >= NARROWEST_PANEL || box.width >= 4 * NARROWEST_PANEL ||
        !folded_rows) {
        frame.message = box_take_bottom(&box, 2);
        frame.panel = box_take_right(
            &box, int_clamp(int_min(spare - 4, box.width * 2 / 5),
                            NARROWEST_PANEL, WIDEST_PANEL));
        box_take_top(&frame.panel, 1);
        box.width -= 2;
    } else {
        frame.message = box_take_bottom(&box, 1);
        frame.panel = box_take_bottom(&box, folded_rows);
    }
    frame.map = box;
    return frame;
}

void frame_title(Box box, const char *name, const char *place,
                 const char *status)
{
    int right = canvas_width(status) + 1, left = box.width - right - 3;
    Pen pen = pen_in(box);

    canvas_fill(box, INK_BAR);
    pen.x = 1;
    pen_clip(&pen, INK_CHOSEN, " ", 1);
    pen_clip(&pen, INK_CHOSEN, name,
             left - 2 - int_min(canvas_width(place) + 2, left / 3));
    pen_clip(&pen, INK_CHOSEN, " ", 1);
    pen.x += 2;
    pen_clip(&pen, INK_BAR, place, left + 2 - pen.x);
    pen.x = box.width - right;
    pen_clip(&pen, INK_BAR, status, right);
}

static Excerpt hint_keys(const App *app, Action act)
{
    const Keymap *keymap = &app->settings.keymap;
    Excerpt keys = app_key(app, act);

    if (act == ACTION_ANTICLOCKWISE || act == ACTION_FASTER)
        snprintf(keys.chars, sizeof keys.chars, "%.20s %.20s",
                 app_key(app, act).chars, app_key(app, act + 1).chars);
    if (act != ACTION_N)
        return keys;
    if (keymap->keys[ACTION_SW][0] == '1' && keymap->keys[ACTION_SW][1] == 'b')
        return excerpt("1-9 hjklyubn");
    Text all = {0};
    static const Action reading_order[] = {ACTION_NW, ACTION_N, ACTION_NE,
                                           ACTION_W,  ACTION_E, ACTION_SW,
                                           ACTION_S,  ACTION_SE};
    for (int i = 0; i < COUNT_OF(reading_order); i++)
        text_add(&all, app_key(app, reading_order[i]).chars);
    keys = excerpt(text_string(&all));
    text_free(&all);
    return keys;
}

static void draw_hint(const App *app, Pen *pen, KeyHint hint, int reserved)
{
    Excerpt keys = hint_keys(app, hint.act);

    if (!*keys.chars || pen->x + canvas_width(keys.chars) + 1 +
                                canvas_width(hint.label) + reserved >
                            pen->box.width)
        return;
    pen_write(pen, INK_KEY, keys.chars);
    pen_printf(pen, INK_DIM, " %s", hint.label);
    pen->x += 2;
}

void frame_keys(const App *app, Box box, const KeyHint *hints)
{
    Pen pen = pen_in(box);

    for (; hints->label; hints++)
        draw_hint(app, &pen, *hints,
                  canvas_width(app_key(app, ACTION_HELP).chars) + 7);
    draw_hint(app, &pen, (KeyHint){ACTION_HELP, "help"}, 0);
}

void message_set(Message *message, Ink ink, const char *format, ...)
{
    Text text = {0};
    va_list arguments;

    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    string_replace(&message->text, text_take(&text));
    message->ink = ink;
}

void message_clear(Message *message)
{
    string_replace(&message->text, NULL);
}

void message_draw(const Message *message, Box box)
{
    if (!message->text || !*message->text)
        return;
    /* A long one borrows a line from above rather than lose its end. */
    if (box.height == 1 && canvas_width(message->text) > box.width) {
        box.y--;
        box.height++;
    }
    Pen pen = pen_in(box);
    canvas_fill(box, INK_PLAIN);
    pen_write(&pen, message->ink, message->text);
}

void message_take_trouble(Message *message, App *app)
{
    if (app->saves->trouble)
        message_set(message, INK_WARNING, "%s", app->saves->trouble);
    string_replace(&app->saves->trouble, NULL);
}

static void wake_by(Screen *screen, double now, double time)
{
    if (screen->wake_at <= now || time < screen->wake_at)
        screen->wake_at = time;
}

void file_watch_begin(FileWatch *file_watch, const char *path)
{
    char *copy = xstrdup(path);

    file_watch_end(file_watch);
    file_watch->path = copy;
    if (copy)
        file_watch->stamp = file_watch->settling = disk_stamp(copy);
}

void file_watch_end(FileWatch *file_watch)
{
    string_replace(&file_watch->path, NULL);
    strings_free(&file_watch->diagnostics);
}

bool file_watch_check(FileWatch *file_watch, Screen *screen, double now)
{
    if (!file_watch->path)
        return false;

    /* An editor may be half way through: wait until it is the same twice. */
    FileStamp stamp = disk_stamp(file_watch->path);
    bool steady = stamps_equal(stamp, file_watch->settling),
         saved =
             steady && stamp.exists && !stamps_equal(stamp, file_watch->stamp);
    file_watch->settling = stamp;
    if (saved)
        file_watch->stamp = stamp;
    wake_by(screen, now, now + (steady ? polling_seconds : settling_seconds));
    return saved;
}

void file_watch_take_errors(FileWatch *file_watch, Diagnostics *diagnostics)
{
    strings_free(&file_watch->diagnostics);
    LIST_EACH (const Diagnostic, diagnostic, *diagnostics) {
        if (diagnostic->severity == SEVERITY_ERROR)
            LIST_PUSH(file_watch->diagnostics,
                      diagnostic->position.line
                          ? xformat("line %d, column %d: %s",
                                    diagnostic->position.line,
                                    diagnostic->position.column,
                                    diagnostic->message)
                          : xstrdup(diagnostic->message));
    }
    diagnostics_free(diagnostics);
}

void file_watch_draw(const FileWatch *file_watch, Box *box)
{
    int rows = 0, count = file_watch->diagnostics.count;

    if (!count)
        return;
    for (int i = 0; i < count; i++)
        rows += 1 + canvas_width(file_watch->diagnostics.items[i]) /
                        (box->width - 12);
    char *title = xformat("%s has %d fault%s; this is its last good version",
                          excerpt(path_base(file_watch->path)).chars, count,
                          plural(count));
    Pen pen = pen_in(canvas_frame(
        box_take_bottom(box, 2 + int_min(rows, MOST_FAULT_ROWS)), title));
    for (int i = 0; i < count; i++) {
        pen_write(&pen, INK_BAD, file_watch->diagnostics.items[i]);
        pen_break(&pen);
    }
    free(title);
}

Pace pace_new(void)
{
    return (Pace){.speed = USUAL_SPEED};
}

bool pace_act(Pace *pace, Action act)
{
    if (act == ACTION_PAUSE)
        pace->paused = !pace->paused;
    else if (act == ACTION_FASTER || act == ACTION_SLOWER)
        pace->speed = int_clamp(pace->speed + (act == ACTION_FASTER ? 1 : -1),
                                0, COUNT_OF(speeds) - 1);
    else
        return false;
    pace->next_at = 0;
    return true;
}

bool pace_is_due(Pace *pace, Screen *screen, double now)
{
    if (screen->wake_at <= now)
        screen->wake_at = 0;
    if (pace->paused)
        return false;
    /* After a pause or a dialog there is nothing to catch up on. */
    if (pace->next_at < now - 4 * shortest_frame)
        pace->next_at = now;
    if (pace->next_at > now)
        wake_by(screen, now,
                pace->next_at > now + shortest_frame ? pace->next_at
                                                     : now + shortest_frame);
    return pace->next_at <= now;
}

void pace_spend(Pace *pace, double steps)
{
    pace->next_at += steps / speeds[pace->speed];
}

Excerpt pace_words(const Pace *pace)
{
    Excerpt words = {"paused"};

    if (!pace->paused)
        snprintf(words.chars, sizeof words.chars, "speed %d", pace->speed + 1);
    return words;
}

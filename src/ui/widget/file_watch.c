/* It polls, which costs a stat ten times a second and works everywhere. */
#include "ui/widget/file_watch.h"

enum { MOST_FAULT_ROWS = 8 };

static const double polling_seconds = 0.1, settling_seconds = 0.02;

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
    strings_free(&file_watch->errors);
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
    screen_wake_by(screen, now,
                   now + (steady ? polling_seconds : settling_seconds));
    return saved;
}

void file_watch_take_errors(FileWatch *file_watch, Diagnostics *faults)
{
    strings_free(&file_watch->errors);
    LIST_EACH (const Diagnostic, diagnostic, *faults) {
        if (diagnostic->severity == SEVERITY_ERROR)
            LIST_PUSH(file_watch->errors,
                      diagnostic->position.line
                          ? xformat("line %d, column %d: %s",
                                    diagnostic->position.line,
                                    diagnostic->position.column,
                                    diagnostic->message)
                          : xstrdup(diagnostic->message));
    }
    diagnostics_free(faults);
}

void file_watch_draw(const FileWatch *file_watch, Box *box)
{
    int rows = 0, count = file_watch->errors.count;

    if (!count)
        return;
    for (int i = 0; i < count; i++)
        rows +=
            1 + canvas_width(file_watch->errors.items[i]) / (box->width - 12);
    char *title = xformat("%s has %d fault%s; this is its last good version",
                          excerpt(path_base(file_watch->path)).chars, count,
                          plural(count));
    Pen pen = pen_with_pages(canvas_frame(
        box_take_bottom(box, 2 + int_min(rows, MOST_FAULT_ROWS)), title));
    for (int i = 0; i < count; i++) {
        pen_write(&pen, INK_BAD, file_watch->errors.items[i]);
        pen_break(&pen);
    }
    free(title);
}

/* Notices when a file is saved, and holds the errors of a bad save. */
#pragma once

#include "base/disk.h"
#include "ui/screen.h"

typedef struct {
    char *path;
    FileStamp stamp, settling;
    Strings errors;
} FileWatch;

void file_watch_begin(FileWatch *file_watch, const char *path);

void file_watch_end(FileWatch *file_watch);

/* Whether the file has a new version. Brings the screen's next tick forward. */
bool file_watch_check(FileWatch *file_watch, Screen *screen, double now);

/* Keeps the errors for file_watch_draw, and frees the faults. */
void file_watch_take_errors(FileWatch *file_watch, Diagnostics *faults);

/* Cuts the space that the faults need off the bottom of the box. */
void file_watch_draw(const FileWatch *file_watch, Box *box);

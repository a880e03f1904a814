#include "cli/command.h"

#include "files/dungeon/dungeon_file.h"
#include "files/room/room_file.h"

#include <unistd.h>

__attribute__((format(printf, 3, 0))) static void
print_harmless(FILE *stream, const char *prefix, const char *format,
               va_list arguments)
{
    Text line = {0};

    text_vprintf(&line, format, arguments);
    char *harmless = string_harmless(text_string(&line));
    fprintf(stream, "%s%s\n", prefix, harmless);
    free(harmless);
    text_free(&line);
}

void print_line(FILE *stream, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    print_harmless(stream, "", format, arguments);
    va_end(arguments);
}

void complain(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    print_harmless(stderr, "clew: ", format, arguments);
    va_end(arguments);
}

void report_diagnostics(FILE *stream, const char *path,
                        Diagnostics *diagnostics)
{
    LIST_EACH (const Diagnostic, diagnostic, *diagnostics) {
        char *line = diagnostic_describe(diagnostic, path);
        fprintf(stream, "%s\n", line);
        free(line);
    }
    diagnostics_free(diagnostics);
}

void show_progress(const char *line)
{
    enum { WIDTH = 78 };

    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r%-*.*s\r", WIDTH, WIDTH, line);
}

Room *open_room(const char *path)
{
    Diagnostics diagnostics = {0};
    Room *room = NULL;

    if (path_is_drod_hold(path))
        diagnostics_error(
            &diagnostics, WHOLE_FILE,
            "this is a DROD hold, not a room: 'clew import' makes rooms of it");
    else
        room = room_load(path, &diagnostics);
    report_diagnostics(stderr, path, &diagnostics);
    return room;
}

Hold *open_hold(const char *path, bool *faulty)
{
    Diagnostics diagnostics = {0};
    Hold *hold = hold_open(path, &diagnostics);
    char *blamed = hold_faulty_path(path);

    *faulty |= diagnostics_errors(&diagnostics) > 0;
    report_diagnostics(stderr, blamed, &diagnostics);
    free(blamed);
    return hold;
}

Dungeon *open_dungeon(const char *path)
{
    Diagnostics diagnostics = {0};
    Dungeon *dungeon = dungeon_load(path, &diagnostics);

    report_diagnostics(stderr, path, &diagnostics);
    return dungeon;
}

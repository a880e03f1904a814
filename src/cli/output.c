#include "cli/command.h"

#include "files/dungeon_file.h"
#include "files/room_file.h"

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

void report_faults(FILE *stream, const char *path, Faults *faults)
{
    LIST_EACH (const Fault, fault, *faults) {
        char *line = fault_describe(fault, path);
        fprintf(stream, "%s\n", line);
        free(line);
    }
    faults_free(faults);
}

void show_progress(const char *line)
{
    enum { WIDTH = 78 };

    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r%-*.*s\r", WIDTH, WIDTH, line);
}

Room *open_room(const char *path)
{
    Faults faults = {0};
    Room *room = NULL;

    if (path_is_drod_hold(path))
        faults_error(
            &faults, WHOLE_FILE,
            "this is a DROD hold, not a room: 'clew import' makes rooms of it");
    else
        room = room_load(path, &faults);
    report_faults(stderr, path, &faults);
    return room;
}

Hold *open_hold(const char *path, bool *faulty)
{
    Faults faults = {0};
    Hold *hold = hold_open(path, &faults);
    char *blamed = hold_faulty_path(path);

    *faulty |= faults_errors(&faults) > 0;
    report_faults(stderr, blamed, &faults);
    free(blamed);
    return hold;
}

Dungeon *open_dungeon(const char *path)
{
    Faults faults = {0};
    Dungeon *dungeon = dungeon_load(path, &faults);

    report_faults(stderr, path, &faults);
    return dungeon;
}

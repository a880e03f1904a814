/* Reads and writes demos. A demo goes by its title, and keeps its section for
 * as long as the room has one of that title. */
#include "files/room/room_demos.h"

#include "files/hold/level_writer.h"
#include "files/ini/value.h"
#include "files/room/room_header.h"

#include <strings.h>

const char *const demo_keys[] = {"moves", "start", NULL};

static bool is_demo(const Section *section)
{
    return !strcasecmp(section->name, "demo");
}

static void read_start(const Line *line, const Room *room, Demo *demo,
                       Diagnostics *faults)
{
    static const char between[] = ", \t";
    static const char word[] = "facing";
    char *typed = value_words(line);
    const char *rest = square_scan(typed, &demo->start);

    if (rest)
        rest += strspn(rest, between);
    if (rest && *rest) {
        if (!strncasecmp(rest, word, strlen(word)))
            rest += strlen(word);
        demo->facing = direction_parse(rest + strspn(rest, between));
    }
    if (!rest || demo->facing == DIR_NONE)
        diagnostics_error(faults, value_position(line),
                          "a demo's start is 'x,y facing DIRECTION', not '%s'",
                          excerpt(typed).chars);
    else if (!demo_can_start(room, demo))
        diagnostics_warn(
            faults, value_position(line),
            "Beethro cannot stand on %d,%d, so this demo cannot be played",
            demo->start.x, demo->start.y);
    free(typed);
}

static void read_demo(const Document *document, const Section *section,
                      Room *room, Diagnostics *faults)
{
    const Line *moves = document_entry_in(document, section, "moves");
    const Line *start = document_entry_in(document, section, "start");
    Position position = document_section_position(document, section);
    Demo demo = {.start = NOWHERE, .facing = room->facing};

    if (room->demos.count == ROOM_MOST_DEMOS) {
        diagnostics_error(faults, position,
                          "there are more demos than the limit of %d",
                          ROOM_MOST_DEMOS);
    } else if (!*section->argument || !moves) {
        diagnostics_warn(
            faults, position,
            "a demo needs a title and 'moves', so this one is ignored");
    } else if (room_find_demo(room, section->argument)) {
        diagnostics_error(faults, position,
                          "there is already a demo called '%s'",
                          excerpt(section->argument).chars);
    } else {
        demo.title = xstrdup(section->argument);
        moves_read(moves, "demo", &demo.moves, faults);
        if (start)
            read_start(start, room, &demo, faults);
        LIST_PUSH(room->demos, demo);
    }
}

void room_demos_read(const Document *document, Room *room, Diagnostics *faults)
{
    LIST_EACH (const Section, section, document->sections)
        if (is_demo(section) && !diagnostics_overflow(faults))
            read_demo(document, section, room, faults);
}

static char *start_value(const Demo *demo)
{
    return demo->start.x < 0
               ? NULL
               : xformat("%d,%d facing %s", demo->start.x, demo->start.y,
                         direction_word(demo->facing));
}

void room_demos_rewrite(Patch *patch, const Document *document, const Room *old,
                        const Room *room)
{
    LIST_EACH (const Section, section, document->sections) {
        if (!old || !is_demo(section))
            continue;
        const Demo *before = room_find_demo(old, section->argument);
        if (!before)
            continue;
        const Demo *demo = room_find_demo(room, section->argument);
        if (!demo)
            patch_drop_section(patch, section);
        if (!demo || demo_equal(before, demo))
            continue;
        char *moves = moves_text(demo->moves);
        char *start = start_value(demo);
        if (!moves_equal(before->moves, demo->moves))
            patch_put_in(patch, section, "moves", VALUE_WORDS, moves);
        patch_put_in(patch, section, "start", VALUE_WORDS, start);
        free(start);
        free(moves);
    }
}

void room_demos_append(Text *file, const Room *old, const Room *room)
{
    LIST_EACH (const Demo, demo, room->demos) {
        if (old && room_find_demo(old, demo->title))
            continue;
        char *moves = moves_text(demo->moves);
        char *start = start_value(demo);
        text_add(file, "\n");
        section_write(file, "demo", demo->title);
        if (start)
            text_printf(file, "start = %s\n", start);
        text_printf(file, "moves = %s\n", moves);
        free(start);
        free(moves);
    }
}

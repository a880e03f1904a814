/* Reads and writes the squares that turn to floor in play, a line for each
 * turn. */
#include "files/room/room_digs.h"

#include "files/ini/schema.h"

#include <string.h>

/* 0 unless it is a line of [digs] whose key is a turn. */
static int turn_of_line(const Document *document, const Line *line)
{
    uint64_t turn = 0;

    if (!line->key || !document_line_is_in(document, line, "digs") ||
        !string_to_number(line->key, MOST_MOVES, &turn))
        return 0;
    return (int)turn;
}

static void add_dig(Room *room, Dig dig, Position position, Diagnostics *faults)
{
    Square at = dig.at;

    if (!room_contains(room, at))
        diagnostics_error(
            faults, position,
            "%d,%d is outside the room, whose last square is %d,%d", at.x, at.y,
            room->width - 1, room->height - 1);
    else if (!element_can_be_dug(room_tile(room, at)->terrain))
        diagnostics_error(
            faults, position,
            "%d,%d is %s, but only wall, crumbly-wall and water can be dug",
            at.x, at.y, elements[room_tile(room, at)->terrain].word);
    else if (room_dig_turn(room, at))
        diagnostics_error(faults, position,
                          "%d,%d is listed twice: it is already dug on turn %d",
                          at.x, at.y, room_dig_turn(room, at));
    else
        room_set_dig(room, at, dig.turn);
}

static void read_squares(const Line *line, int turn, Room *room,
                         Diagnostics *faults)
{
    static const char between[] = ", ";
    char *typed = value_words(line);
    Position first = value_position(line);
    const char *at = typed + strspn(typed, between);

    do {
        Position position = {first.line, first.column + (int)(at - typed)};
        Dig dig = {.turn = turn};
        const char *end = square_scan(at, &dig.at);
        if (!end) {
            diagnostics_error(faults, position,
                              "a turn in [digs] lists squares as x,y, not '%s'",
                              excerpt(at).chars);
            break;
        }
        add_dig(room, dig, position, faults);
        at = end + strspn(end, between);
    } while (*at && !diagnostics_overflow(faults));
    free(typed);
}

static const Line *line_of_turn(const Document *document, int turn)
{
    LIST_EACH (const Line, line, document->lines)
        if (turn_of_line(document, line) == turn)
            return line;
    return NULL;
}

static char *squares_of_turn(const Room *room, int turn)
{
    Text squares = {0};

    LIST_EACH (const Dig, dig, room->digs)
        if (dig->turn == turn)
            text_printf(&squares, "%s%d,%d", squares.length ? " " : "",
                        dig->at.x, dig->at.y);
    return squares.chars;
}

void room_digs_read(const Document *document, Room *room, Diagnostics *faults)
{
    LIST_EACH (const Line, line, document->lines) {
        if (!line->key || !document_line_is_in(document, line, "digs") ||
            diagnostics_overflow(faults))
            continue;
        int turn = turn_of_line(document, line);
        char *earlier = squares_of_turn(room, turn);
        if (!turn)
            diagnostics_error(
                faults, line_position(line, line->start),
                "a key in [digs] is a turn from 1 to %d, not '%s'", MOST_MOVES,
                excerpt(line->key).chars);
        else if (earlier)
            schema_report_repeat(line, line_of_turn(document, turn)->number,
                                 faults);
        else
            read_squares(line, turn, room, faults);
        free(earlier);
    }
}

void room_digs_write(Patch *patch, const Document *document, const Room *old,
                     const Room *room)
{
    LIST_EACH (const Line, line, document->lines) {
        int turn = turn_of_line(document, line);
        if (!turn)
            continue;
        char *before = squares_of_turn(old, turn);
        char *squares = squares_of_turn(room, turn);
        if (!squares)
            patch_drop(patch, line);
        else if (!string_equal(before, squares))
            patch_set_value(patch, line, VALUE_WORDS, squares);
        free(before);
        free(squares);
    }
    LIST_EACH (const Dig, dig, room->digs) {
        if (dig > room->digs.items && dig[-1].turn == dig->turn)
            continue;
        char *before = squares_of_turn(old, dig->turn);
        char *text = squares_of_turn(room, dig->turn);
        string_replace(&text, xformat("%d = %s", dig->turn, text));
        if (!before)
            patch_add(patch, "digs", text);
        free(before);
        free(text);
    }
}

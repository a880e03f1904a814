/* The section has no effect on play, so a fault in it is only a warning. */
#include "files/room/room_guess.h"

#include "files/ini/value.h"

const char *const guess_keys[] = {"start", "ways-in", NULL};

static Squares read_squares(const Line *line, int most, Diagnostics *faults)
{
    static const char between[] = ", \t";
    char *typed = line ? value_words(line) : xstrdup("");
    const char *at = typed + strspn(typed, between);
    Squares squares = {0};

    while (*at) {
        Square square = NOWHERE;
        at = squares.count < most ? square_scan(at, &square) : NULL;
        if (!at) {
            diagnostics_warn(faults, value_position(line),
                             "'%s' takes up to %d square%s such as 3,0, so the "
                             "rest is ignored",
                             line->key, most, plural(most));
            break;
        }
        LIST_PUSH(squares, square);
        at += strspn(at, between);
    }
    free(typed);
    return squares;
}

void room_guess_read(const Document *document, Room *room, Diagnostics *faults)
{
    Squares start =
        read_squares(document_entry(document, "guess", "start"), 1, faults);

    if (start.count)
        room->guess =
            (Guess){true, start.items[0],
                    read_squares(document_entry(document, "guess", "ways-in"),
                                 SIDES * ROOM_MOST_SIDE, faults)};
    free(start.items);
}

void room_guess_append(Text *file, const Room *room)
{
    const Guess *guess = &room->guess;

    if (!guess->is_made)
        return;
    text_printf(file, "\n[guess]\nstart = %d,%d\n", guess->at.x, guess->at.y);
    if (!guess->ways_in.count) {
        text_add(file, "; No demo, entrance or neighbouring room gives a "
                       "start, so this one is arbitrary.\n");
        return;
    }
    text_add(file, "ways-in =");
    LIST_EACH (const Square, at, guess->ways_in)
        text_printf(file, " %d,%d", at->x, at->y);
    text_add(file, "\n");
}

/* The section has no effect on play, so a fault in it is only a warning. */
#include "files/room/room_guess.h"

#include "files/ini/value.h"

const char *const guess_keys[] = {"start", "ways-in", NULL};

static Squares read_squares(const Line *line, int most, Diagnostics *faults)
{
    static const char between[] = ", \t";
    Squares squares = {0};

    if (!line)
        return squares;
    char *typed = value_words(line);
    const char *at = typed + strspn(typed, between);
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

/* NULL for none. */
static char *spell_squares(const Square *squares, int count)
{
    Text words = {0};

    for (int i = 0; i < count; i++) {
        text_separate(&words, " ");
        text_printf(&words, "%d,%d", squares[i].x, squares[i].y);
    }
    return words.chars;
}

/* Frees both values. */
static void put_if_changed(Patch *patch, const char *key, char *old,
                           char *value)
{
    if (!string_equal(old, value))
        patch_put(patch, "guess", key, VALUE_WORDS, value);
    free(old);
    free(value);
}

void room_guess_write(Patch *patch, const Room *old, const Room *room)
{
    const Guess *before = &old->guess;
    const Guess *guess = &room->guess;

    if (!guess->is_made)
        return;
    put_if_changed(patch, "start",
                   before->is_made ? spell_squares(&before->at, 1) : NULL,
                   spell_squares(&guess->at, 1));
    put_if_changed(patch, "ways-in",
                   spell_squares(before->ways_in.items, before->ways_in.count),
                   spell_squares(guess->ways_in.items, guess->ways_in.count));
}

/* The way from one layout to another goes back to the last that both came from,
 * and on from there. So what was done and undone between them loses nothing. */
#include "edit/drift.h"

#include "room/room.h"

Square drift_square(Drift drift, Square at)
{
    LIST_EACH (const Rearrangement, change, drift) {
        at = mapping_destination(change->mapping, at);
        if (!square_within(at, change->after.x, change->after.y))
            return NOWHERE;
    }
    return at;
}

static Square stand_after(const Rearrangement *change, Square at)
{
    Square to = mapping_square(change->mapping, at);

    return (Square){int_clamp(to.x, 0, change->after.x - 1),
                    int_clamp(to.y, 0, change->after.y - 1)};
}

Stance drift_stance(Drift drift, Stance stance)
{
    LIST_EACH (const Rearrangement, change, drift) {
        if (rect_contains(change->mapping.rect, stance.at))
            stance.facing = mapping_direction(change->mapping, stance.facing);
        stance.at = stand_after(change, stance.at);
    }
    return stance;
}

Move drift_move(Drift drift, Square from, Move move)
{
    LIST_EACH (const Rearrangement, change, drift) {
        if (move_is_placement(move))
            move = move_placing(stand_after(change, move_square(move)));
        else if (rect_contains(change->mapping.rect, from))
            move = mapping_move(change->mapping, move);
        from = stand_after(change, from);
    }
    return move;
}

static void write_square(Text *text, Square square)
{
    text_printf(text, " %d %d", square.x, square.y);
}

void drift_write(Text *text, Drift drift)
{
    LIST_EACH (const Rearrangement, change, drift) {
        Placing placing = change->mapping.placing;
        write_square(text, change->mapping.rect.corner);
        write_square(text, change->mapping.rect.size);
        text_add(text, placing.mirrored ? " 1" : " 0");
        text_add(text, placing.rotated ? " 1" : " 0");
        write_square(text, placing.corner);
        write_square(text, change->before);
        write_square(text, change->after);
    }
}

static bool read_number(const char **text, int least, int *number)
{
    char *end = NULL;
    long value = strtol(*text, &end, 10);

    if (end == *text || value < least || value > ROOM_MOST_SIDE)
        return false;
    *text = end;
    *number = (int)value;
    return true;
}

static bool read_square(const char **text, int least, Square *square)
{
    return read_number(text, least, &square->x) &&
           read_number(text, least, &square->y);
}

static bool read_flag(const char **text, bool *flag)
{
    int number = 0;
    bool is_read = read_number(text, 0, &number);

    *flag = number != 0;
    return is_read;
}

Drift drift_read(const char *text)
{
    Drift drift = {0};
    Rearrangement change = {0};
    Mapping *mapping = &change.mapping;

    while (read_square(&text, -ROOM_MOST_SIDE, &mapping->rect.corner) &&
           read_square(&text, 1, &mapping->rect.size) &&
           read_flag(&text, &mapping->placing.mirrored) &&
           read_flag(&text, &mapping->placing.rotated) &&
           read_square(&text, -ROOM_MOST_SIDE, &mapping->placing.corner) &&
           read_square(&text, 1, &change.before) &&
           read_square(&text, 1, &change.after))
        LIST_PUSH(drift, change);
    return drift;
}

int layouts_add(Layouts *layouts, int parent, Rearrangement change)
{
    LIST_PUSH(*layouts, (LayoutLink){parent, change});
    return layouts->count;
}

/* A reflection undoes itself. A rotation is a mirror and then a reflection in a
 * diagonal, so it takes two to undo. */
static void add_reverse(Drift *drift, Rearrangement change)
{
    Rect home = change.mapping.rect;
    Placing placing = change.mapping.placing;
    Placing back = {placing.mirrored || placing.rotated, placing.rotated,
                    home.corner};

    LIST_PUSH(*drift, (Rearrangement){{mapping_target(change.mapping), back},
                                      change.after,
                                      change.before});
    if (placing.rotated && !placing.mirrored)
        LIST_PUSH(*drift, (Rearrangement){
                              {home, {.mirrored = true, .corner = home.corner}},
                              change.before,
                              change.before});
}

Drift layouts_drift(const Layouts *layouts, int from, int to)
{
    Drift drift = {0}, onward = {0};

    /* A layout's number is greater than its parent's. */
    while (from != to) {
        const LayoutLink *link = &layouts->items[int_max(from, to) - 1];
        if (from > to) {
            add_reverse(&drift, link->change);
            from = link->parent;
        } else {
            LIST_PUSH(onward, link->change);
            to = link->parent;
        }
    }
    for (int i = onward.count - 1; i >= 0; i--)
        LIST_PUSH(drift, onward.items[i]);
    free(onward.items);
    return drift;
}

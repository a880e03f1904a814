/* The guess is made in three steps: the shift that fits the tiles best, a
 * mirroring or rotation if one fits them all, and then each line of [squares].
 */
#include "files/room/room_match.h"

#include "files/ini/patch.h"
#include "room/board.h"

static Element any_arrow(Element element)
{
    return element_is_arrow(element) ? EL_ARROW_N : element;
}

Element spec_subject(const SquareSpec *spec)
{
    Element creature = spec->layers[LAYER_CREATURE];

    return creature ? creature : any_arrow(tile_top(spec_tile(spec)));
}

Element room_subject(const Room *room, Square at)
{
    return any_arrow(room_top_element(room, at));
}

Square match_old_square(const RoomMatch *match, Square at)
{
    at.x = match->flipped_x ? match->room->width - 1 - at.x
                            : at.x - match->origin.x;
    at.y = match->flipped_y ? match->room->height - 1 - at.y
                            : at.y - match->origin.y;
    return match->transposed ? (Square){at.y, at.x} : at;
}

int match_old_symbol(const RoomMatch *match, Square at)
{
    const MapRows *old = &match->file->map;

    at = match_old_square(match, at);
    return square_within(at, old->width, old->height) ? map_rows_symbol(old, at)
                                                      : 0;
}

static bool tiles_alike(const void *old, Square before, const void *room,
                        Square after)
{
    Tile a = *room_tile(old, before), b = *room_tile(room, after);

    a.mark = any_arrow(a.mark);
    b.mark = any_arrow(b.mark);
    return tile_equal(a, b);
}

static int likeness(const RoomMatch *match)
{
    const Room *old = match->file->room, *room = match->room;
    Bitboard occupied = {{0}};
    int alike = 0;

    if (square_equal(match_old_square(match, room->start), old->start))
        alike++;

    LIST_EACH (const Creature, creature, old->creatures)
        bitboard_put(&occupied, creature_square(creature), true);
    LIST_EACH (const Creature, creature, room->creatures) {
        Square was = match_old_square(match, creature_square(creature));
        if (room_contains(old, was) && bitboard_has(&occupied, was))
            alike++;
    }
    EACH_SQUARE (at, room->width, room->height) {
        Square was = match_old_square(match, at);
        if (room_contains(old, was) && tiles_alike(old, was, room, at))
            alike++;
    }
    return alike;
}

/* A mirroring or a rotation is believed only if it explains every square. */
static void find_symmetry(RoomMatch *match)
{
    const Room *old = match->file->room, *room = match->room;
    int whole = room->width * room->height + room->creatures.count + 1;
    Square origin = match->origin;

    if (likeness(match) == whole)
        return;
    match->origin = (Square){0, 0};
    for (int symmetry = 1; symmetry < 8; symmetry++) {
        match->flipped_x = symmetry & 1;
        match->flipped_y = symmetry & 2;
        match->transposed = symmetry & 4;
        if (room->width == (match->transposed ? old->height : old->width) &&
            old->width * old->height == room->width * room->height &&
            old->creatures.count == room->creatures.count &&
            likeness(match) == whole)
            return;
    }
    match->transposed = false;
    match->flipped_x = false;
    match->flipped_y = false;
    match->origin = origin;
}

/* Gives a line to a square that has newly got what the line's own has lost. */
static bool follow(RoomMatch *match, const Addition *addition, Element subject)
{
    const Room *old = match->file->room, *room = match->room;

    EACH_SQUARE (at, room->width, room->height) {
        const Addition **line = &match->additions[room_index(room, at)];
        Square was = match_old_square(match, at);
        if (!*line && room_subject(room, at) == subject &&
            (!room_contains(old, was) || room_subject(old, was) != subject)) {
            *line = addition;
            return true;
        }
    }
    return false;
}

static void match_additions(RoomMatch *match)
{
    enum { MOST_FOLLOWED = 64 }; /* each takes a look at the whole room */

    const RoomFile *file = match->file;
    const Room *room = match->room;
    Square *places = xmalloc(sizeof *places * file->additions.count);
    int followed = 0;

    for (int i = 0; i < file->additions.count; i++)
        places[i] = NOWHERE;
    EACH_SQUARE (at, room->width, room->height) {
        const Addition *addition =
            room_file_addition(file, match_old_square(match, at));
        if (addition)
            places[addition - file->additions.items] = at;
        if (addition &&
            room_subject(room, at) == room_subject(file->room, addition->at))
            match->additions[room_index(room, at)] = addition;
    }
    for (int i = 0; i < file->additions.count; i++) {
        const Addition *addition = &file->additions.items[i];
        const Addition **own =
            NULL; /* the line of the square that was its own */
        if (places[i].x >= 0)
            own = &match->additions[room_index(room, places[i])];
        if (own && *own == addition)
            continue;
        followed++;
        if (followed <= MOST_FOLLOWED &&
            follow(match, addition, room_subject(file->room, addition->at)))
            continue;
        if (own && !*own)
            *own = addition;
    }
    free(places);
}

void room_match(RoomMatch *match, const RoomFile *file, const Room *room)
{
    *match = (RoomMatch){.file = file, .room = room};
    if (!file->room)
        return;
    match->origin = patch_find_origin(
        file->room, (Square){file->map.width, file->map.height}, room,
        (Square){room->width, room->height}, tiles_alike);
    find_symmetry(match);
    match_additions(match);
}

/* An action that names a symbol becomes a wire for each door that is drawn with
 * it, aimed at the first such square of that door. */
#include "files/room/room_wiring.h"

static bool wire_symbol(Room *room, const int *doors, const char *symbols,
                        Wire wire, int symbol)
{
    bool wired[ROOM_MOST_SQUARES + 1] = {true}; /* 0 is no door */

    int before = room->wires.count;

    EACH_SQUARE (at, room->width, room->height) {
        int index = room_index(room, at);
        if (symbols[index] != symbol || wired[doors[index]])
            continue;
        wired[doors[index]] = true;
        wire.door = at;
        LIST_PUSH(room->wires, wire);
    }
    return room->wires.count > before;
}

bool room_wire_orb(Room *room, const int *doors, const char *symbols,
                   Square orb, const SquareSpec *spec, Diagnostics *faults)
{
    int before = faults->count;

    LIST_EACH (const Aim, aim, spec->aims) {
        Wire wire = {orb, aim->verb, aim->square};
        if (diagnostics_overflow(faults))
            return false;
        if (aim->symbol) {
            if (!wire_symbol(room, doors, symbols, wire, aim->symbol))
                diagnostics_error(
                    faults, aim->position,
                    "no yellow door on the map is drawn with '%c'",
                    aim->symbol);
        } else if (room_contains(room, aim->square)) {
            LIST_PUSH(room->wires, wire);
        } else {
            diagnostics_error(
                faults, aim->position,
                "%d,%d is outside the room, whose last square is %d,%d",
                aim->square.x, aim->square.y, room->width - 1,
                room->height - 1);
        }
        if (room->wires.count > ROOM_MOST_WIRES) {
            diagnostics_error(faults, aim->position,
                              "the orbs have more actions than the limit of %d",
                              ROOM_MOST_WIRES);
            return false;
        }
    }
    return faults->count == before;
}

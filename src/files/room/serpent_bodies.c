/* Bodies that are spelt out take their squares first. The other heads then
 * trace theirs, in move order, through what is left. */
#include "files/room/serpent_bodies.h"

#define FAULT_AT(faults, at, ...) \
    diagnostics_add(faults, SEVERITY_ERROR, WHOLE_FILE, at, __VA_ARGS__)

typedef struct {
    Room *room;
    Bitboard loose; /* drawn as a body, and not yet any serpent's */
    Bitboard taken;
    Diagnostics *faults;
} Joiner;

int body_ways_on(const Room *room, const Bitboard *loose, Square at,
                 Direction *way)
{
    int count = 0;

    for (Direction side = DIR_N; side < DIR_NONE; side += 2) {
        Square next = square_step(at, side);
        if (room_contains(room, next) && bitboard_has(loose, next)) {
            *way = side;
            count++;
        }
    }
    return count;
}

static Square lengthen(Joiner *joiner, int head, Square tail, Direction way)
{
    tail = square_step(tail, way);
    room_add_body(joiner->room, head, way);
    bitboard_put(&joiner->loose, tail, false);
    bitboard_put(&joiner->taken, tail, true);
    return tail;
}

static void refuse_meeting(Joiner *joiner, int head, Square at)
{
    const Creature *creatures = joiner->room->creatures.items;
    Square first = creature_square(&creatures[head]);
    int other = room_head_at(joiner->room, at);
    const char *article = "";
    const char *name = "Beethro";

    if (other == head) {
        name = "itself";
    } else if (other >= 0) {
        article = "the ";
        name = elements[creatures[other].kind].word;
    }
    FAULT_AT(joiner->faults, first,
             "the body of the serpent at %d,%d meets %s%s, at %d,%d", first.x,
             first.y, article, name, at.x, at.y);
}

static void follow_steps(Joiner *joiner, int head, const char *steps)
{
    const Room *room = joiner->room;
    Square first = creature_square(&room->creatures.items[head]);

    for (Square tail = first; *steps; steps++) {
        Direction way = direction_parse((char[]){*steps, '\0'});
        Square next = square_step(tail, way);
        if (!room_contains(room, next)) {
            FAULT_AT(
                joiner->faults, first,
                "the body of the serpent at %d,%d leaves the room, after %d,%d",
                first.x, first.y, tail.x, tail.y);
            return;
        }
        if (bitboard_has(&joiner->taken, next)) {
            refuse_meeting(joiner, head, next);
            return;
        }
        tail = lengthen(joiner, head, tail, way);
    }
}

static void trace(Joiner *joiner, int head)
{
    Square first = creature_square(&joiner->room->creatures.items[head]);
    Square tail = first;
    Direction way = DIR_NONE;
    int ways = body_ways_on(joiner->room, &joiner->loose, tail, &way);

    while (ways == 1) {
        tail = lengthen(joiner, head, tail, way);
        ways = body_ways_on(joiner->room, &joiner->loose, tail, &way);
    }
    if (ways)
        FAULT_AT(joiner->faults, tail,
                 "from %d,%d the serpent's body could go on in %d ways: give "
                 "it a 'body' in [squares], as in '%d,%d = body eess'",
                 tail.x, tail.y, ways, first.x, first.y);
    else if (square_equal(tail, first))
        FAULT_AT(joiner->faults, first,
                 "the serpent at %d,%d has no body: draw 'z' beside it, or "
                 "give it a 'body'",
                 first.x, first.y);
}

void bodies_attach(Room *room, const char *const *spelt, Bitboard drawn,
                   Diagnostics *faults)
{
    Joiner joiner = {room, drawn, {{0}}, faults};
    int before = faults->count;

    if (room_contains(room, room->start))
        bitboard_put(&joiner.taken, room->start, true);
    LIST_EACH (const Creature, creature, room->creatures)
        bitboard_put(&joiner.taken, creature_square(creature), true);
    for (int i = 0; i < room->creatures.count; i++) {
        const Creature *head = &room->creatures.items[i];
        const char *steps = spelt[room_index(room, creature_square(head))];
        if (elements[head->kind].body && steps)
            follow_steps(&joiner, i, steps);
    }
    for (int i = 0; i < room->creatures.count; i++) {
        const Creature *head = &room->creatures.items[i];
        if (elements[head->kind].body &&
            !spelt[room_index(room, creature_square(head))])
            trace(&joiner, i);
    }
    /* After another error, what is left over is most likely that serpent's. */
    EACH_SQUARE (at, room->width, room->height)
        if (faults->count == before && bitboard_has(&joiner.loose, at))
            FAULT_AT(faults, at,
                     "no serpent has the serpent-body at %d,%d: it must be "
                     "joined to a head by straight steps",
                     at.x, at.y);
}

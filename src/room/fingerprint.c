/* It hashes words and not enums, and a door and not the square of it that a
 * wire happens to name, so that only a real change to a room changes it. */
#include "room/room.h"

#include "base/rng.h"

static uint64_t add_number(uint64_t hash, int number)
{
    return rng_mix(hash + (uint64_t)number + 1);
}

static uint64_t add_pose(uint64_t hash, const Creature *creature)
{
    hash = add_number(add_number(hash, creature->x), creature->y);
    hash = string_hash(hash, elements[creature->kind].word);
    return elements[creature->kind].pose_is_cosmetic
               ? hash
               : string_hash(hash, direction_word(creature->facing));
}

uint64_t room_fingerprint(const Room *room)
{
    Setup setup = setup_alone(room);
    Creature beethro = creature_new(setup.start, EL_BEETHRO, setup.facing);
    uint64_t words[ELEMENT_COUNT];
    uint64_t orbs[ROOM_MOST_SQUARES] = {0};
    uint64_t hash =
        string_hash(string_hash(room->width, rule_words[setup.rule]),
                    goal_words[setup.goal]);
    int doors[ROOM_MOST_SQUARES];

    for (Element element = 0; element < ELEMENT_COUNT; element++)
        words[element] = string_hash(0, elements[element].word);
    room_number_doors(room, doors);
    LIST_EACH (const Wire, wire, room->wires) {
        uint64_t *orb = &orbs[room_index(room, wire->orb)];
        *orb = add_number(string_hash(*orb, verb_words[wire->verb]),
                          doors[room_index(room, wire->door)]);
    }
    for (int i = 0; i < room->width * room->height; i++) {
        Tile tile = room->tiles[i];
        hash = rng_mix(hash + words[tile.terrain] + words[tile.mark] +
                       words[tile.item] + orbs[i]);
    }
    LIST_EACH (const Creature, creature, room->creatures)
        hash = add_pose(hash, creature);
    LIST_EACH (const Dig, dig, room->digs)
        hash =
            add_number(add_number(hash, dig->turn), room_index(room, dig->at));
    return add_pose(hash, &beethro) | 1;
}

#include "room/state.h"

const char *const status_words[] = {"playing", "cleared", "dead",
                                    "won",     "fled",    NULL};

State *state_new(const Room *room, const Setup *setup)
{
    int squares = room->width * room->height;
    int changeable = 0;

    for (int i = 0; i < squares; i++)
        changeable += elements[room->tiles[i].terrain].flips_to != EL_NONE;
    int words = (changeable + 63) / 64;
    State *state = xcalloc(1, sizeof *state + sizeof(uint64_t) * words +
                                  sizeof(Creature) * (squares + 2));
    state->terrain_words = (uint16_t)words;
    state->beethro = creature_new(setup->start, EL_BEETHRO, setup->facing);
    LIST_EACH (const Creature, creature, room->creatures)
        state_edit_creatures(state)[state->creature_count++] = *creature;
    return state;
}

bool state_same_picture(const State *a, const State *b)
{
    return a->status == b->status && a->creature_count == b->creature_count &&
           !memcmp(&a->beethro, &b->beethro, sizeof a->beethro) &&
           !memcmp(a->flipped, b->flipped, state_size(a) - sizeof *a);
}

int state_creature_at(const State *state, Square at)
{
    for (int i = 0; i < state->creature_count; i++)
        if (square_equal(creature_square(&state_creatures(state)[i]), at))
            return i;
    return -1;
}

/* Making a state, and looking things up in one. */
#include "room/state.h"

const char *const status_words[] = {"playing", "cleared", "dead",
                                    "won",     "fled",    NULL};

State *state_new(const Room *room, const Setup *setup, int bits)
{
    int words = (bits + 63) / 64;
    State *state =
        xcalloc(1, sizeof *state + sizeof(uint64_t) * words +
                       sizeof(Creature) * (room->width * room->height + 2));

    state->change_words = (uint16_t)words;
    state->beethro = creature_new(setup->start, EL_BEETHRO, setup->facing);
    state->digging = room->digs.count && !setup->undug;
    for (int mimics = 1; mimics >= (setup->conquered ? 1 : 0); mimics--)
        LIST_EACH (const Creature, creature, room->creatures)
            if ((creature->kind == EL_MIMIC) == mimics)
                state_edit_creatures(state)[state->creature_count++] =
                    *creature;
    return state;
}

bool state_same_picture(const State *a, const State *b)
{
    return a->status == b->status && a->invisible == b->invisible &&
           a->placing == b->placing && a->creature_count == b->creature_count &&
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

#include "room/state.h"

const char *const status_words[] = {"playing", "cleared", "dead",
                                    "won",     "fled",    NULL};

State *state_new(const Room *room, Rule rule)
{
    int squares = room->width * room->height;
    int changeable = 0;

    for (int i = 0; i < squares; i++)
        changeable += elements[room->tiles[i].terrain].flips_to != EL_NONE;
    int words = (changeable + 63) / 64;
    State *state = xcalloc(1, sizeof *state + sizeof(uint64_t) * words +
                                  sizeof(Creature) * (squares + 2));
    state->terrain_words = (uint16_t)words;
    state_reset(state, room, rule);
    return state;
}

void state_reset(State *state, const Room *room, Rule rule)
{
    state->turn = 0;
    state->status = STATUS_PLAYING;
    state->rule = rule;
    state->beethro = creature_new(room->start, EL_BEETHRO, room->facing);
    state->creature_count = (uint16_t)room->creatures.count;
    memset(state->flipped, 0, sizeof(uint64_t) * state->terrain_words);
    for (int i = 0; i < room->creatures.count; i++)
        state_edit_creatures(state)[i] = room->creatures.items[i];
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

int state_count(const State *state, Element kind)
{
    int count = 0;

    for (int i = 0; i < state->creature_count; i++)
        count += state_creatures(state)[i].kind == kind;
    return count;
}

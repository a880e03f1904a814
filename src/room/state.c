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
                                  sizeof(Monster) * (squares + 2));
    state->terrain_words = (uint16_t)words;
    state_reset(state, room, rule);
    return state;
}

void state_reset(State *state, const Room *room, Rule rule)
{
    state->turn = 0;
    state->status = STATUS_PLAYING;
    state->rule = rule;
    state->beethro = monster_new(room->start, EL_BEETHRO, room->facing);
    state->monster_count = (uint16_t)room->monsters.count;
    memset(state->flipped, 0, sizeof(uint64_t) * state->terrain_words);
    for (int i = 0; i < room->monsters.count; i++)
        state_edit_monsters(state)[i] = room->monsters.items[i];
}

bool state_same_picture(const State *a, const State *b)
{
    return a->status == b->status && a->monster_count == b->monster_count &&
           !memcmp(&a->beethro, &b->beethro, sizeof a->beethro) &&
           !memcmp(a->flipped, b->flipped, state_size(a) - sizeof *a);
}

int state_monster_at(const State *state, Square at)
{
    for (int i = 0; i < state->monster_count; i++)
        if (square_equal(monster_square(&state_monsters(state)[i]), at))
            return i;
    return -1;
}

int state_count(const State *state, Element kind)
{
    int count = 0;

    for (int i = 0; i < state->monster_count; i++)
        count += state_monsters(state)[i].kind == kind;
    return count;
}

#include "support.h"

#include "files/room/room_writer.h"
#include "room/key.h"
#include "room/turn.h"

SUITE(room_key);

static bool same_key(const State *a, const State *b)
{
    uint32_t keys[2][KEY_MOST_WORDS];
    int words = state_key(a, keys[0]);

    return words == state_key(b, keys[1]) &&
           !memcmp(keys[0], keys[1], sizeof(uint32_t) * words);
}

/* Plays a move that does not end the game, if there is one. */
static Move play_on(Workspace *workspace, State *state, Rng *rng)
{
    State *before = state_snapshot(state);
    Move moves[MOST_MOVES_OF_A_STATE], move = MOVE_WAIT;
    int count = state_moves(workspace, state, moves);

    for (int tries = 0;
         count && (!tries || (tries < 20 && state_is_over(state))); tries++) {
        move = moves[rng_below(rng, count)];
        state_copy(state, before);
        turn_play(workspace, state, move, NULL);
    }
    free(before);
    return move;
}

/* If this fails, a row calls something cosmetic that is not, or has the wrong
 * period, or the state has a part that the key lacks. */
Test(room_key, a_state_and_its_copy_through_the_key_play_alike)
{
    Rng rng = {12};
    int compared = 0;
    bool met[ELEMENT_COUNT] = {false};

    for (int i = 0; i < 1500; i++) {
        Room *room = random_room(&rng, 12, 5);
        Workspace *workspace = workspace_alone(room);
        State *state = turn_replay(workspace, NO_MOVES),
              *copy = workspace_new_state(workspace);
        uint32_t key[KEY_MOST_WORDS];
        for (int turn = 0; turn < 70 && !state_is_over(state); turn++) {
            for (int j = 0; j < state->creature_count; j++)
                met[state_creatures(state)[j].kind] = true;
            if (!turn || rng_percent(&rng, 20))
                state_from_key(copy, key, state_key(state, key));
            turn_play(workspace, copy, play_on(workspace, state, &rng), NULL);
            assert_int(copy->status, state->status);
            cr_assert(same_key(state, copy), "on move %d of:\n%s", turn,
                      room_write(room));
            compared++;
        }
        free(state);
        free(copy);
        workspace_free(workspace);
        room_free(room);
    }
    cr_assert(compared > 30000);
    for (Element kind = EL_BEETHRO + 1; kind < ELEMENT_COUNT; kind++)
        cr_assert(met[kind], "no %s came up", elements[kind].word);
}

Test(room_key, every_monster_has_a_serial_of_its_own)
{
    bool taken[SERIAL_LIMIT] = {true};

    for (Element kind = EL_BEETHRO + 1; kind < ELEMENT_COUNT; kind++) {
        int serial = elements[kind].serial;
        cr_assert(serial < SERIAL_LIMIT && !taken[serial],
                  "the %s needs a free number from 1 to %d",
                  elements[kind].word, SERIAL_LIMIT - 1);
        taken[serial] = true;
    }
}

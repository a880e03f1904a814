#include "game/trace.h"

static void trace_creature(Text *line, const Creature *creature)
{
    text_printf(line, " %s:%d,%d", elements[creature->kind].word, creature->x,
                creature->y);
    if (elements[creature->kind].faces)
        text_printf(line, ",%s", direction_word(creature->facing));
}

void trace_state(Text *line, const State *state, Moves played)
{
    text_printf(line, "%d %s", state->turn, played.count ? "" : "-");
    if (played.count)
        move_write(line, played.items[played.count - 1]);
    text_printf(line, " %s", status_words[state->status]);
    if (state_is_over(state))
        return;
    trace_creature(line, &state->beethro);
    for (int i = 0; i < state->creature_count; i++)
        trace_creature(line, &state_creatures(state)[i]);
}

void trace_terrain(Text *line, Workspace *workspace, const State *before,
                   const State *state)
{
    const Board *board = workspace_board(workspace, state);

    for (int word = 0; word < state->terrain_words && !state_is_over(state);
         word++) {
        for (uint64_t bits = before->flipped[word] ^ state->flipped[word]; bits;
             bits &= bits - 1) {
            Square at = cell_square(
                board->cell_of_bit[word * 64 + __builtin_ctzll(bits)]);
            text_printf(line, " %d,%d=%s", at.x, at.y,
                        elements[board_tile(board, at)->terrain].word);
        }
    }
}

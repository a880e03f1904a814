/* Other programs read these lines, so their form is fixed. A state's changes
 * are bits, which the board keeps in the order that the trace lists them. */
#include "files/room/trace.h"

static void trace_creature(Text *line, const State *state,
                           const Creature *creature)
{
    if (elements[creature->kind].part_of)
        return;
    text_printf(line, " %s%s:%d,%d",
                creature->kind == EL_BEETHRO && state->invisible ? "invisible-"
                                                                 : "",
                elements[creature->kind].word, creature->x, creature->y);
    if (elements[creature->kind].faces)
        text_printf(line, ",%s", direction_word(creature->facing));
    if (elements[creature->kind].body) {
        text_add(line, ",");
        serpent_write_body(line, creature, state_creatures_end(state));
    }
}

void trace_state(Text *line, const State *state, Moves played)
{
    text_printf(line, "%d %s", state->turn, played.count ? "" : "-");
    if (played.count)
        move_write(line, played.items[played.count - 1]);
    text_printf(line, " %s", status_words[state->status]);
    if (state_is_over(state))
        return;
    trace_creature(line, state, &state->beethro);
    for (int i = 0; i < state->creature_count; i++)
        trace_creature(line, state, &state_creatures(state)[i]);
}

static void trace_change(Text *line, const Board *board, int bit)
{
    int cell = board->cell_of_bit[bit];
    Square at = cell_square(cell);
    Tile tile = board->tiles[cell];

    text_printf(line, " %d,%d", at.x, at.y);
    if (bit < board->terrain_bits)
        text_printf(line, "=%s", elements[tile.terrain].word);
    else if (bit + 1 == board->bit_after[CHANGE_TAR][cell])
        text_add(line, tile.item == EL_TAR ? "+tar" : "-tar");
    else
        text_printf(line, "-%s",
                    elements[room_tile(board->room, at)->item].word);
}

void trace_changes(Text *line, Workspace *workspace, const State *before,
                   const State *state)
{
    const Board *board = workspace_board(workspace, state);

    for (int word = 0; word < state->change_words && !state_is_over(state);
         word++) {
        for (uint64_t bits = before->flipped[word] ^ state->flipped[word]; bits;
             bits &= bits - 1)
            trace_change(line, board, word * 64 + __builtin_ctzll(bits));
    }
}

static const char *room_standing(const Journey *journey)
{
    if (journey_room(journey)->lacks)
        return "missing";
    return journey->rooms[journey_visit(journey)->room].conquered
               ? "conquered"
               : "unconquered";
}

void trace_journey(Text *lines, const Journey *journey)
{
    const LevelRoom *room = journey_room(journey);

    if (journey->has_ended) {
        text_printf(lines, "end %d of %d\n", journey_count_conquered(journey),
                    journey->levels->rooms.count);
        return;
    }
    if (journey_visit(journey)->entrance >= 0)
        text_printf(lines, "level %d\n", room->level + 1);

    char *name = string_harmless(room->name);
    text_printf(lines, "room %s %s %d\n", name, room_standing(journey),
                journey_rooms_left(journey, room->level));
    free(name);
}

static Element top_element(const Board *board, const State *state, Square at)
{
    const Tile *tile = board_tile(board, at);
    int monster = state_creature_at(state, at);

    if (monster >= 0)
        return state_creatures(state)[monster].kind;
    if (square_equal(at, state_beethro(state)))
        return EL_BEETHRO;
    if (tile->item)
        return tile->item;
    return tile->mark ? tile->mark : tile->terrain;
}

char trace_symbol(const Board *board, const State *state, Square at)
{
    Element top = top_element(board, state, at);

    /* Its own symbol is the mark that 'compare --squares' makes. */
    if (top == EL_MIMIC_POTION)
        return 'P';
    return *(*elements[top].symbol ? elements[top].symbol
                                   : elements[top].ascii);
}

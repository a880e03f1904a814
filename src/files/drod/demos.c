/* DROD's commands as moves, and its demos as a room's. */
#include "files/drod/demos.h"

#include "room/turn.h"

enum { NO_COMMAND = UINT16_MAX };

static const Move by_command[] = {
    NO_COMMAND, MOVE_N, MOVE_NE, MOVE_W,         NO_COMMAND,         MOVE_E,
    MOVE_SW,    MOVE_S, MOVE_SE, MOVE_CLOCKWISE, MOVE_ANTICLOCKWISE, MOVE_NW,
    MOVE_WAIT};

int drod_command(Move move)
{
    for (int command = 0; command < COUNT_OF(by_command); command++)
        if (by_command[command] == move)
            return command;
    return COMMAND_PLACE;
}

/* The next command as a move, or NO_COMMAND if it is none of ours. */
static Move next_command(const Text *commands, size_t *at)
{
    const unsigned char *bytes = (const unsigned char *)commands->chars + *at;

    *at += *bytes == COMMAND_PLACE ? 4 : 2;
    if (*bytes == COMMAND_PLACE && *at <= commands->length &&
        bytes[2] < ROOM_MOST_SIDE && bytes[3] < ROOM_MOST_SIDE)
        return move_placing((Square){bytes[2], bytes[3]});
    return *bytes < COUNT_OF(by_command) ? by_command[*bytes] : NO_COMMAND;
}

/* Old demos place a mimic by moving a cursor, so the moves are found by playing
 * them. Stops at the first command that is none of ours. */
static Moves demo_moves(const Room *room, const Setup *setup,
                        const Record *game)
{
    Workspace *workspace = workspace_new(room, setup);
    State *state = turn_replay(workspace, NO_MOVES);
    Square cursor = setup->start;
    Moves moves = {0};

    for (size_t at = 0; at < game->data.length && moves.count < MOST_MOVES;) {
        Move move = next_command(&game->data, &at);
        bool aims =
            state->placing && !state_is_over(state) && !move_is_placement(move);
        if (move == NO_COMMAND)
            break;
        if (aims && move < MOVE_WAIT &&
            room_contains(room, square_step(cursor, (Direction)move)))
            cursor = square_step(cursor, (Direction)move);
        if (aims && move == MOVE_WAIT)
            move = move_placing(cursor);
        if (state_is_over(state) || turn_play(workspace, state, move, NULL)) {
            LIST_PUSH(moves, move);
            cursor = state_beethro(state);
        }
    }
    free(state);
    workspace_free(workspace);
    return moves;
}

void record_give_start(Room *room, const Record *record)
{
    room->start = record_square(record);
    room->facing = record_facing(record, DIR_E);
}

bool demo_adopt(Room *room, const Record *game)
{
    record_give_start(room, game);
    Setup setup = setup_alone(room);
    Moves moves = demo_moves(room, &setup, game);
    if (turn_moves_to_finish(room, &setup, NULL, moves) <= 0) {
        setup.goal = GOAL_CLEAR;
        if (turn_moves_to_finish(room, &setup, NULL, moves) <= 0) {
            free(moves.items);
            return false;
        }
        room->goal = GOAL_CLEAR;
    }
    room->solution = moves;
    return true;
}

/* Like no other in the room. */
static char *title_of_demo(const Room *room, const Record *record)
{
    enum { LONGEST_BYTES = 8192 };

    Text whole = record->description;

    if (whole.length > LONGEST_BYTES)
        whole.length = LONGEST_BYTES;
    char *description = record_text(&whole);
    char *stem = drod_title(description, "Demo");
    char *title = xstrdup(stem);

    for (int number = room->demos.count + 1; room_find_demo(room, title);
         number++)
        string_replace(&title, xformat("%s (%d)", stem, number));
    free(stem);
    free(description);
    return title;
}

void demo_keep(const Survey *survey, Room *room, const Record *game)
{
    Demo demo = {.start = record_square(game),
                 .facing = record_facing(game, DIR_E)};
    Setup setup = setup_of_demo(room, &demo);

    if (room->demos.count < ROOM_MOST_DEMOS)
        demo.moves = demo_moves(room, &setup, game);
    if (!demo.moves.count)
        return;
    demo.title =
        title_of_demo(room, &survey->records->items[game->fields[FIELD_ORDER]]);
    LIST_PUSH(room->demos, demo);
}

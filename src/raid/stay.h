/* One floor being played: moves, the bells that they come to, tools, and the
 * gold that all this earns. The raid, its files and the bots all play through
 * here. */
#pragma once
#include "raid/bells.h"
#include "raid/haul.h"
#include "raid/tools.h"
#include "room/turn.h"

enum { GOLD_A_PILE = 50, GOLD_A_CRUSH = 25, GOLD_A_BOUNTY = 50 };

/* A bell that has rung. A save has these, so that it does not depend on the
 * planner. */
typedef struct {
    int turn;
    Square target;
    Digs digs;
} Ringing;

/* All that was done on a floor. Each list is in the order of time. */
typedef struct {
    Moves moves;
    LIST(ToolUse) uses;
    LIST(Ringing) ringings;
} StayLog;

/* It owns everything that it points to. */
typedef struct {
    RaidFloor found; /* as he found it */
    RaidFloor floor; /* with what the bells and tools have done */
    StayLog log;
    Haul haul;
    Workspace *workspace; /* is replaced when the floor changes */
    State *state;
    bool had_stand_in; /* for the planner, at a bell that was planned here */
} Stay;

/* Takes the floor. */
Stay stay_new(RaidFloor floor, Relics owned);
void stay_free(Stay *stay);
void stay_log_free(StayLog *log);

static inline const Board *stay_board(const Stay *stay)
{
    return workspace_board(stay->workspace, stay->state);
}

/* Plays a move, and rings any bell that is then due. False if the rules refuse
 * it. */
bool stay_play(Stay *stay, Move move);
/* Now, whatever turn it names. Returns NULL, or why not. */
const char *stay_use(Stay *stay, ToolUse use);
/* Does to a copy of the floor what that would, and answers the same. */
const char *stay_try(const Stay *stay, ToolUse use, RaidFloor *copy);
/* On a new stay, does all that a log says. A bell that it lacks is planned.
 * False if the rules refuse something, and then it has stopped there. */
bool stay_redo(Stay *stay, const StayLog *log);
/* Takes back the later moves, with their bells, gold and tools. */
void stay_rewind(Stay *stay, int kept);
/* The last tool, if it was used on this turn. */
bool stay_take_tool_back(Stay *stay);

/* How many moves had been played when a turn ended. */
int stay_moves_by(const Stay *stay, int turn);
/* Which stairs he is on. */
int stay_stairs(const Stay *stay);
int stay_gold_a_pile(const Stay *stay);
int stay_gold_a_crush(const Stay *stay);

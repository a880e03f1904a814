/* The shortest ways from Beethro's pose (a square and a facing) to every other,
 * on the board as it stands, without striking an orb on the way. The hunt takes
 * these as single long moves. */
#ifndef CLEW_SEARCH_WALKS_H
#define CLEW_SEARCH_WALKS_H

#include "room/turn.h"

enum { POSE_COUNT = CELL_COUNT * 8, LONGEST_WALK = 400 };

typedef struct {
    int count;
    uint16_t poses[POSE_COUNT]; /* nearest first */
    uint16_t before[POSE_COUNT];
    uint16_t steps[CELL_COUNT]; /* the open ones, and a ninth bit once known */
    uint8_t moves[POSE_COUNT];  /* the last move into each pose, plus one */
} Walks;

static inline int pose_cell(int pose)
{
    return pose >> 3;
}

static inline int pose_sword(int pose)
{
    return cell_step(pose >> 3, (Direction)(pose & 7));
}

void walks_find(Walks *walks, const Board *board, const State *state);
/* Writes the moves to a pose and returns their number: 0 if it is too far. */
int walks_moves(const Walks *walks, int pose, Move moves[LONGEST_WALK]);

#endif

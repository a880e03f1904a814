/* Where Beethro can get to, judged by terrain and marks alone. */
#pragma once

#include "room/workspace.h"

typedef enum {
    REACH_AS_IT_STANDS,
    REACH_ONCE_OPENED, /* closed doors and crumbly walls count as passable */
} Reach;

bool reach_can_stand(const Board *board, Square at, Reach reach);
/* Marks the squares that he can walk to, and returns how many they are. */
int reach_by_foot(const Board *board, Square from, Reach reach,
                  Bitboard *walkable);
/* The squares that his sword can strike from those. */
Bitboard reach_by_sword(const Room *room, const Bitboard *walkable);

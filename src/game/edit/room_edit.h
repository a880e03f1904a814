/* Changes to a room, a square at a time. */
#pragma once

#include "room/room.h"

void room_paint(Room *room, Square at, Element element, Direction facing);

void room_erase(Room *room, Square at);

/* Turns the creature or arrow on a square. False if there is none. */
bool room_turn(Room *room, Square at, int eighths);

/* Moves a monster one place in the move order, and returns its place or -1. */
int room_reorder(Room *room, Square at, int places);

/* An orb's wire to a door goes toggle, open, close, none. Returns the wire. */
const Wire *room_cycle_wire(Room *room, Square orb, Square door);

/* Drops the wires, texts and needs whose squares no longer hold their
 * things. */
void room_tidy(Room *room);

void room_remove_creature(Room *room, Square at);

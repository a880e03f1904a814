/* Changes to a room, a square at a time. */
#pragma once

#include "room/room.h"

void room_paint(Room *room, Square at, Element element, Direction facing);

void room_erase(Room *room, Square at);
/* Draws the serpent that holds `from` on from there toward `to`, in place of
 * the rest of its body. Going back along it shortens it. */
void room_draw_serpent(Room *room, Square from, Square to);

/* Turns the creature or arrow on a square. False if there is none. */
bool room_turn(Room *room, Square at, int eighths);

/* Moves a creature one place in the move order. Returns its rank, or 0 if there
 * is none. */
int room_reorder(Room *room, Square at, int places);

/* An orb's wire to a door goes toggle, open, close, none. Returns the wire. */
const Wire *room_cycle_wire(Room *room, Square orb, Square door);

/* Drops the wires, texts, digs and needs whose squares no longer hold their
 * things, and any item that a creature cannot be on. */
void room_tidy(Room *room);

/* A serpent loses that square and the rest of its tail. */
void room_remove_creature(Room *room, Square at);

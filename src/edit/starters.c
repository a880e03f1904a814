/* Each is playable as it is, and its comments say where to read on. */
#include "edit/starters.h"

const char starter_room[] =
    "; A room for clew. 'man clew-room' lists every symbol and word.\n"
    "[room]\n"
    "name = A New Room\n"
    "\n"
    "; # wall   . floor   @ Beethro   r roach   X stairs\n"
    "[map]\n"
    "row = #############\n"
    "row = #...........#\n"
    "row = #.@.........#\n"
    "row = #...........#\n"
    "row = #...........#\n"
    "row = #........r..#\n"
    "row = #..........X#\n"
    "row = #############\n"
    "\n"
    "; Symbols of your own go here, such as '1 = orb open +'.\n"
    "[legend]\n";

const char starter_dungeon[] =
    "; A dungeon for clew. 'man clew-dungeon' lists every symbol and key.\n"
    "[dungeon]\nname = A New Dungeon\n\n"
    "; # rock   . earth   h heart   f floor   $ gold   E entrance\n"
    "[map]\n"
    "row = ####################\n"
    "row = #..................#\n"
    "row = #.........#......$$#\n"
    "row = #.fff.....#.......$#\n"
    "row = #.fhf.....#....E...#\n"
    "row = #.fff.....#........#\n"
    "row = #.........#........#\n"
    "row = #.........#........#\n"
    "row = #..................#\n"
    "row = ####################\n";

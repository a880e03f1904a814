/* What the room writer knows as it works, and its words for each square. */
#pragma once

#include "files/ini/patch.h"
#include "files/room/room_file.h"
#include "files/room/room_match.h"

typedef struct {
    const RoomFile *file;
    const Room *room;
    Patch *patch;
    RoomMatch match;
    int first_listed; /* monsters from this one on go in [squares] */
    int doors[ROOM_MOST_SQUARES];
    char symbols[ROOM_MOST_SQUARES];
    bool kept[ROOM_MOST_SQUARES];   /* its line of [squares] stays as it is */
    bool listed[ROOM_MOST_SQUARES]; /* all but its terrain goes in [squares] */
    bool spelt[ROOM_MOST_SQUARES];  /* it is of a serpent that has a `body` */
    bool used[ELEMENT_COUNT];       /* somewhere in the room */
    bool named[SYMBOL_COUNT];       /* some orb's wiring names the symbol */
    char *meanings[SYMBOL_COUNT]; /* the words of symbols that are given here */
} Writer;

typedef enum { WITH_TERRAIN = 1, WITH_THINGS = 2, WITH_CREATURE = 4 } Parts;

static inline const Addition *old_addition(const Writer *writer, Square at)
{
    return writer->match.additions[room_index(writer->room, at)];
}

/* A serpent's body is drawn wherever its head is given. */
static inline bool creature_is_listed(const Writer *writer, Square at)
{
    int index = room_creature_at(writer->room, at);

    return index >= writer->first_listed &&
           !elements[writer->room->creatures.items[index].kind].part_of;
}

/* Beethro, a monster, or one of kind EL_NONE. */
Creature creature_to_write(const Room *room, Square at);
/* Whether a symbol of the old file, with a spec added to it, is this square.
 * With no spec, a listed monster is left for a line of its own. */
bool writer_describes(const Writer *writer, Square at, int symbol,
                      const SquareSpec *added);
/* What to type for those Parts of a square. */
char *writer_words(const Writer *writer, Square at, unsigned parts);

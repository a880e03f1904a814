/* The half of level_reader.c that reads what names a room, a square or a title:
 * stairs and entrances. */
#pragma once

#include "base/name_index.h"
#include "files/hold/level_words.h"
#include "files/hold/shelf.h"

typedef struct {
    const Document *document;
    Levels *levels;
    Diagnostics *faults;
    int *entrance_of; /* for each section, or -1 */
    Square *grids;    /* columns and rows read so far, for each level */
    NameIndex *names; /* of the rooms, for each level */
    Shelf *shelf;     /* or NULL */
} LevelReader;

/* The room that the next word names; NULL after an error. */
LevelRoom *level_take_room(LevelReader *reader, int level, Words *words);
/* Among the first so many entrances; -1 after an error. */
int level_take_title(LevelReader *reader, Words words, int among);

/* The rooms must have been loaded. */
void level_read_stairs(LevelReader *reader, int level, Words words);
void level_read_main_entrance(LevelReader *reader, int level, Words words);
void level_read_entrance(LevelReader *reader, const Section *section);

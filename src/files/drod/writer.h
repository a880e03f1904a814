/* Writing a hold that DROD imports. */
#pragma once

#include "level/levels.h"

enum {
    DROD_ROOM_WIDTH = 38,
    DROD_ROOM_HEIGHT = 32,
    DROD_LEVEL_HEIGHT = 100,
    DROD_LEVEL_MIDDLE = 50
};

typedef struct {
    Demo demo; /* its start is given, and it borrows its title */
    int room;
    bool is_victory;
} DrodDemo;

typedef struct {
    Room *room; /* of DROD's size */
    int level;
    Square place; /* from 0, and below DROD_LEVEL_HEIGHT */
    Standing standing;
    Staircases stairs;
} DrodRoom;

/* Everything goes by its index. Entrances have no defaults left, and borrow
 * their texts. The first are the main ones, a level each, with its title. */
typedef struct {
    const char *name, *author, *about; /* only the last may be NULL */
    int level_count, first_level;
    LIST(Entrance) entrances;
    LIST(DrodRoom) rooms;
    LIST(DrodDemo) demos;
} DrodHold;

/* The bytes of the file. `now` is in seconds since 1970. */
Text drod_write(const DrodHold *hold, long long now);
void drod_hold_free(DrodHold *hold);

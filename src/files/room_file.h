/* Room files, as clew-room(5) describes them. */
#ifndef CLEW_FILES_ROOM_FILE_H
#define CLEW_FILES_ROOM_FILE_H

#include "files/phrase.h"

/* A line of [squares]. */
typedef struct {
    Square at;
    Phrase phrase;
} Addition;

/* A room, and how its file says it. */
typedef struct {
    Document *document;
    Room *room; /* NULL if the file has errors */
    Picture picture;
    bool known[SYMBOL_COUNT];
    Phrase symbols[SYMBOL_COUNT];
    LIST(Addition) additions;
} RoomFile;

/* Takes the document, which may be NULL. Never returns NULL. */
RoomFile *room_file_read(Document *document, Faults *faults);
void room_file_free(RoomFile *file);
/* The line of [squares] for a square, or NULL. */
const Addition *room_file_addition(const RoomFile *file, Square at);
/* Adds what a designer would not notice, and a solution that does not work. */
void room_file_check(const RoomFile *file, Faults *faults);

/* Both return NULL if there are errors. */
Room *room_load(const char *path, Faults *faults);
Room *room_parse(const char *text, Faults *faults);

/* Adds an orb's wires to a room. `doors` is from room_number_doors and
 * `symbols` is the map as drawn. False if an aim has no place in the room. */
bool room_wire_orb(Room *room, const int *doors, const char *symbols,
                   Square orb, const Phrase *phrase, Faults *faults);

/* room_header.c: the [room] section. The room's map must be in place. */
extern const char *const room_keys[];
void room_header_read(const Document *document, Room *room, bool map_is_sound,
                      Faults *faults);
/* What to type for one of the keys, or NULL where the default will do. */
char *room_header_value(const Room *room, const char *key);

bool room_key_is_text(const char *key);

#endif

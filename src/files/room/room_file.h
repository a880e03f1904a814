/* Room files, as clew-room(5) describes them. */
#pragma once

#include "files/room/room_header.h"
#include "files/room/square_spec.h"

/* A line of [squares]. */
typedef struct {
    Square at;
    SquareSpec spec;
} Addition;

/* A room, and how its file says it. */
typedef struct {
    Document *document;
    Room *room; /* NULL if the file has errors */
    MapRows map;
    bool known[SYMBOL_COUNT];
    SquareSpec symbols[SYMBOL_COUNT];
    LIST(Addition) additions;
    bool is_part; /* of a room, which need not have Beethro in it */
} RoomFile;

/* Takes the document, which may be NULL. Never returns NULL. */
RoomFile *room_file_read(Document *document, Diagnostics *faults);
void room_file_free(RoomFile *file);
/* The line of [squares] for a square, or NULL. */
const Addition *room_file_addition(const RoomFile *file, Square at);
/* The steps that the file gives for the body of the serpent whose head is on a
 * square, or NULL. */
const char *room_file_body(const RoomFile *file, Square at);
/* Gives each fault that is about a square the place where that is typed. */
void room_file_locate(const RoomFile *file, Diagnostics *faults);
/* Adds what a designer would not notice, and a solution that does not work. */
void room_file_check(const RoomFile *file, Diagnostics *faults);

/* Both return NULL if there are errors. */
Room *room_load(const char *path, Diagnostics *faults);
Room *room_parse(const char *text, Diagnostics *faults);

/* The same for a part of a room. Its start is NOWHERE if it has no Beethro. */
Room *room_parse_part(const char *text, Diagnostics *faults);

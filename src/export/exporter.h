/* A hold on its way out, as shared by the files that each add a part of it.
 * DROD's hold has its levels' main entrances first, so all the rooms are added
 * before any other entrance. */
#pragma once

#include "export/layout.h"
#include "export/padding.h"
#include "export/result.h"
#include "export/walk.h"
#include "files/drod/writer.h"
#include "files/hold/hold.h"

#include <stdatomic.h>

/* What a room of DROD's hold was made from. */
typedef struct {
    const char *label;
    Room *room;
    int level_room; /* NO_ROOM if it is in no level */
    Square origin;
} Source;

typedef struct {
    const Hold *hold;
    const atomic_bool *cancel; /* may be NULL */
    Export *export;
    DrodHold out;
    LIST(Source) sources; /* one for each of its rooms */
    Strings texts;        /* that it borrows */

    /* Only if the hold has levels. */
    Layout layout;
    int *placed; /* each room's index in DROD's hold, or NO_ROOM */
    Walk *walks; /* for each level */
} Exporter;

/* exporter.c */
/* Takes a text, which lasts until the export is made. */
char *exporter_keep(Exporter *exporter, char *text);
void exporter_warn(Exporter *exporter, const char *format, ...) PRINTF_LIKE(2);
/* The words follow the level's title. */
void exporter_note(Exporter *exporter, int level, const char *words);
/* What to call a room of the levels in a message. */
const char *exporter_label(Exporter *exporter, int level_room);
/* The index that a level has in DROD's hold, or -1 if it is left out. */
int exporter_level_of(const Exporter *exporter, int level);
/* Takes the source's room, and pads it. Its origin may be NOWHERE. */
void exporter_add_room(Exporter *exporter, Source source, DrodRoom placed);
/* Where Beethro is drawn in a room of DROD's hold. */
Entrance exporter_start_of(const Exporter *exporter, int room);
/* The index of the entrance on a square, or -1. */
int exporter_find_entrance(const Exporter *exporter, int room, Square at);
/* The same, after adding the one that is wanted if there is none. Two on one
 * square would be one to DROD. */
int exporter_provide_entrance(Exporter *exporter, Entrance wanted);

/* levels.c */
void exporter_add_levels(Exporter *exporter);
void exporter_join_levels(Exporter *exporter);

/* chapters.c: the rooms that are in no level. */
void exporter_add_chapters(Exporter *exporter);
void exporter_chain_chapters(Exporter *exporter);

/* doorways.c: lays the passages and stairs between a level's rooms. */
void exporter_lay_doorways(Exporter *exporter, int level);

/* demos.c: once the rooms and their entrances are as they will stay. */
void exporter_add_demos(Exporter *exporter);

/* trial.c */
/* Finds a walk for each level that does not go out just as it is drawn. */
void exporter_find_walks(Exporter *exporter);
/* Reads the bytes back, and plays each level that has a walk. */
void exporter_try_levels(Exporter *exporter);

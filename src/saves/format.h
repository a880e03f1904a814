/* What the text of every kind of save has in common. */
#pragma once

#include "base/disk.h"
#include "files/ini/document.h"
#include "room/move.h"

/* One kind of save. The store knows no more of it than this. */
typedef struct {
    const char *name; /* of the file without ".ini", or of the folder */
    int version;
    size_t size;
    Durability durability;
    /* Reads into a zeroed save, and adds a fault unless it is wholly sound. */
    void (*read)(const Document *document, void *save, Diagnostics *faults);
    /* Adds the sections that go between [clew] and [end]. */
    void (*write)(Text *text, const void *save);
    /* Frees what the save owns. */
    void (*clear)(void *save);
    /* Takes the best of both, when two have been made unknown to each other.
     * NULL if two cannot be made one. It may take what `other` owns. */
    void (*merge)(void *save, void *other);
} SaveType;

/* Frees what a save owns, and zeroes it. */
void save_clear(const SaveType *type, void *save);

/* A save as its file has it: its version first, and [end] last, so that one
 * which was cut short is known to be. */
char *save_text(const SaveType *type, const void *save);
/* The reverse, into a zeroed save, which is zeroed again if it is not sound. */
bool save_parse(const SaveType *type, const char *bytes, size_t length,
                void *save, Diagnostics *faults);

/* For a reader that has found something wrong. */
void save_is_damaged(Diagnostics *faults);
/* Any bytes, such as a path, which need not be UTF-8. NULL adds nothing. */
void save_add_string(Text *text, const char *key, const char *string);
void save_add_moves(Text *text, const char *key, Moves moves);

/* Each of these takes NULL for a line that is not there, and then gives NULL, 0
 * or none. */
char *save_read_string(const Line *line);
int save_read_count(const Line *line, Diagnostics *faults);
uint64_t save_read_number(const Line *line, Diagnostics *faults);
bool save_read_yes(const Line *line, Diagnostics *faults);
Moves save_read_moves(const Line *line, Diagnostics *faults);
/* NOWHERE for no line. */
Square save_read_square(const Line *line, Diagnostics *faults);

/* A line of [bookmark], the section that most saves consist of. */
const Line *save_entry(const Document *document, const char *key);
/* Holds that section to the keys that a kind of save has. */
void save_check_keys(const Document *document, const char *const *keys,
                     Diagnostics *faults);

/* The start of the keys of a hold's saves. NULL is the campaign. */
Excerpt save_key_of_hold(const char *hold);
Excerpt save_key_of_number(uint64_t number);

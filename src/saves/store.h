/* The one store: every kind of save, as versioned text in the user's data
 * folder. Nothing here fails. What cannot be written is held in memory, read
 * from there, and tried again; what cannot be read is set aside, never lost.
 *
 * A kind of save is one file, or a folder of files that each have a key. A key
 * of NULL stands for the one file. */
#pragma once

#include "saves/format.h"

typedef struct Saves Saves;

/* In nanoseconds since 1970, or 0 for never. */
typedef int64_t SaveTime;

/* The folder is NULL if there is nowhere to write. */
Saves *saves_open(const char *folder);
void saves_close(Saves *saves);

/* Leaves the save zeroed, and returns false, if there is no sound one. */
bool saves_load(Saves *saves, const SaveType *type, const char *key,
                void *save);
/* Returns whether it has reached the disk. */
bool saves_store(Saves *saves, const SaveType *type, const char *key,
                 const void *save);
/* The same, for an old save under a new name, which keeps its age. */
bool saves_store_as_of(Saves *saves, const SaveType *type, const char *key,
                       const void *save, SaveTime time);
void saves_remove(Saves *saves, const SaveType *type, const char *key);
/* Gives up on a save that has not reached the disk. */
void saves_withdraw(Saves *saves, const SaveType *type, const char *key);

/* When it was last stored, by any copy of clew. */
SaveTime saves_time(const Saves *saves, const SaveType *type, const char *key);
bool saves_is_on_disk(const Saves *saves, const SaveType *type,
                      const char *key);
/* A new string, or NULL if there is nowhere to write. */
char *saves_path(const Saves *saves, const SaveType *type, const char *key);
/* The keys that begin with a prefix, latest first. The caller frees them. */
Strings saves_keys(const Saves *saves, const SaveType *type,
                   const char *prefix);
/* A new string that begins with the prefix, and is no save's key. */
char *saves_new_key(Saves *saves, const char *prefix);

/* NULL, or why something is not on the disk. */
const char *saves_trouble(const Saves *saves);
/* False if trying again can never help. */
bool saves_have_home(const Saves *saves);
void saves_retry(Saves *saves);
/* NULL, or a new string that tells of the saves set aside since it was last
 * asked. */
char *saves_take_news(Saves *saves);

/* Only one copy of clew at a time may play or end a run. False if another has
 * it. */
bool saves_claim(Saves *saves, const SaveType *type);
void saves_release(Saves *saves, const SaveType *type);
/* Makes other copies wait while a shared save is read, changed and stored. */
void saves_begin_update(Saves *saves);
void saves_end_update(Saves *saves);

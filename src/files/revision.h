/* Changes to a document, line by line. Whatever is not changed comes out byte
 * for byte as it went in. */
#ifndef CLEW_FILES_REVISION_H
#define CLEW_FILES_REVISION_H

#include "files/picture.h"

typedef struct Revision Revision;

Revision *revision_new(const Document *document);
/* Returns the revised file, and frees the revision. */
char *revision_finish(Revision *revision);

/* Replaces a line's value and keeps its comment. */
void revision_set_value(Revision *revision, const Line *line, ValueStyle style,
                        const char *value);
void revision_set_key(Revision *revision, const Line *line, const char *key);
void revision_drop(Revision *revision, const Line *line);
void revision_add_after(Revision *revision, const Line *line, const char *text);
void revision_drop_section(Revision *revision, const Section *section);
/* Sections are named with their titles, as in "keeper 0". One that is added
 * hides any older one of its name from the functions below. */
void revision_add_section(Revision *revision, const char *name);
/* Adds a line at the end of a section, and the section if it is not there. */
void revision_add(Revision *revision, const char *section, const char *text);
/* Sets a key, adds it, or, if the value is NULL, drops it. */
void revision_put(Revision *revision, const char *section, const char *key,
                  ValueStyle style, const char *value);
void revision_put_in(Revision *revision, const Section *section,
                     const char *key, ValueStyle style, const char *value);

typedef bool SquaresAlike(const void *old, Square before, const void *resized,
                          Square after);

/* After a resize, where the old grid's top left fits the new one best. */
Square revision_find_origin(const void *old, Square old_size,
                            const void *resized, Square size,
                            SquaresAlike *alike);
/* Redraws the [map]. The old picture's top left now lies at `origin`. */
void revision_draw(Revision *revision, const Picture *old, const char *symbols,
                   int width, int height, Square origin);

#endif

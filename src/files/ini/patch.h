/* Changes to a document, line by line. Whatever is not changed comes out byte
 * for byte as it went in. */
#pragma once

#include "files/ini/map_rows.h"

typedef struct Patch Patch;

Patch *patch_new(const Document *document);
/* Returns the revised file, and frees the patch. */
char *patch_finish(Patch *patch);

/* Replaces a line's value and keeps its comment. */
void patch_set_value(Patch *patch, const Line *line, ValueStyle style,
                     const char *value);
void patch_set_key(Patch *patch, const Line *line, const char *key);
void patch_drop(Patch *patch, const Line *line);
void patch_add_after(Patch *patch, const Line *line, const char *text);
void patch_drop_section(Patch *patch, const Section *section);
/* Sections are named with their titles, as in "keeper 0". One that is added
 * hides any older one of its name from the functions below. */
void patch_add_section(Patch *patch, const char *name);
/* Adds a line at the end of a section, and the section if it is not there. */
void patch_add(Patch *patch, const char *section, const char *text);
/* Sets a key, adds it, or, if the value is NULL, drops it. */
void patch_put(Patch *patch, const char *section, const char *key,
               ValueStyle style, const char *value);
void patch_put_in(Patch *patch, const Section *section, const char *key,
                  ValueStyle style, const char *value);

typedef bool SquaresAlike(const void *old, Square before, const void *resized,
                          Square after);

/* After a resize, where the old grid's top left fits the new one best. */
Square patch_find_origin(const void *old, Square old_size, const void *resized,
                         Square size, SquaresAlike *alike);
/* Redraws the [map]. The old picture's top left now lies at `origin`. */
void patch_draw(Patch *patch, const MapRows *old, const char *symbols,
                int width, int height, Square origin);

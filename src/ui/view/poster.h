/* Sheets as a picture that stands alone, with a title and words under it. */
#pragma once

#include "ui/view/legend.h"

typedef struct {
    Sheet sheet;
    char *heading; /* or NULL */
    Legend legend;
    Prose words;
} Plate;

/* It owns all that it points to. */
typedef struct {
    char *title;
    LIST(Plate) plates; /* side by side */
    bool has_axes;
} Poster;

typedef enum { POSTER_SVG, POSTER_PNG } PosterFormat;

/* False if clew was built without cairo, and can draw none. */
extern const bool posters_can_be_drawn;

/* The bytes of the file; none if it is too large to draw. */
Text poster_draw(const Poster *poster, PosterFormat format);
void poster_free(Poster *poster);

/* The painter of true pictures, for the screen and for files alike. */
#pragma once

#include "ui/view/stamps.h"

/* With the window's first square at the origin, and `side` pixels a square. */
void picture_paint(cairo_t *cairo, const Sheet *sheet, Window window, int side);

typedef struct {
    double size;
    uint32_t rgb;
    bool has_halo; /* of the background's colour, to be read over anything */
} Lettering;

/* The text is made harmless. */
double picture_text_width(cairo_t *cairo, const char *text, double size);
/* Centred on a point. */
void picture_write(cairo_t *cairo, const char *text, Lettering lettering,
                   double x, double y);

/* A sheet as a picture that stands alone, in the large sprites. */
#pragma once
#include <stdio.h>

#include "ui/view/sheet.h"

/* A line through squares, and the words for it under the picture. Either may be
 * missing. */
typedef struct {
    Squares squares;
    Ink ink;
    char *caption;
} Stroke;

typedef LIST(Stroke) Strokes;

void strokes_free(Strokes *strokes);
void svg_write(FILE *out, const char *title, const Sheet *sheet,
               const Strokes *strokes);

/* The art, drawn with cairo. A stamp is one drawing as it looks in one place,
 * and is drawn once and then copied. */
#pragma once

#include "ui/view/sheet.h"

#include <cairo.h>

typedef struct {
    Ink ink;
    Ink colour;    /* whose colour is its "fore" */
    int side;      /* of a square, in pixels */
    int size;      /* in hundredths of that */
    uint8_t joins; /* the ways in which the same thing goes on, a bit each */
    Direction facing;
    bool is_odd;    /* as on a chessboard */
    bool is_ground; /* which fills its square; all else may reach past it */
} Stamp;

/* Puts it on the square that has this top left corner. */
void stamp_put(cairo_t *cairo, Stamp stamp, Square corner);

/* As 0xRRGGBB: the colour that stands for an ink, that of its characters, and
 * that behind it. */
uint32_t ink_rgb(Ink ink);
uint32_t ink_fore_rgb(Ink ink);
uint32_t ink_back_rgb(Ink ink);
void set_colour(cairo_t *cairo, uint32_t rgb, double opacity);

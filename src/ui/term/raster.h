/* Pixels in memory. */
#pragma once

#include "base/square.h"

#include <stddef.h>
#include <stdint.h>

/* A rectangle of pixels, each 0xRRGGBB with any top byte. It borrows them. */
typedef struct {
    uint32_t *pixels;
    int width, height;
    int stride; /* in pixels, from one row to the next */
} Raster;

static inline uint32_t *raster_row(Raster raster, int y)
{
    return raster.pixels + (ptrdiff_t)y * raster.stride;
}

/* Where a picture's squares lie in its raster, in pixels. */
typedef struct {
    Square margin;
    int side;
} Lattice;

/* Arithmetic on xterm's 256 colours. */
#pragma once
#include <stdint.h>

enum { COLOUR_BLACK = 16, COLOUR_WHITE = 231 };

/* As 0xRRGGBB. */
uint32_t colour_rgb(int colour);
/* The colour that is nearest to so many hundredths of the way from one to
 * another. */
int16_t colour_blend(int from, int to, int percent);
/* The same between any two colours as 0xRRGGBB, and exactly. */
uint32_t rgb_blend(uint32_t from, uint32_t to, int percent);

static inline int rgb_channel(uint32_t rgb, int index)
{
    return (int)(rgb >> 8 * index & 0xff);
}

/* The square of the distance between two. */
static inline int rgb_distance2(uint32_t a, uint32_t b)
{
    int sum = 0;

    for (int i = 0; i < 3; i++)
        sum += (rgb_channel(a, i) - rgb_channel(b, i)) *
               (rgb_channel(a, i) - rgb_channel(b, i));
    return sum;
}

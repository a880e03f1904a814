/* Arithmetic on xterm's 256 colours. */
#pragma once
#include <stdint.h>

enum { COLOUR_BLACK = 16, COLOUR_WHITE = 231 };

/* As 0xRRGGBB. */
uint32_t colour_rgb(int colour);
/* The colour that is nearest to so many hundredths of the way from one to
 * another. */
int16_t colour_blend(int from, int to, int percent);

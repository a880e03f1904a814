/* Blends are remembered, since finding the nearest colour tries them all. */
#include "ui/term/colour.h"

#include <limits.h>

enum { FIRST_GREY = 232, COLOURS = 256, REMEMBERED = 1024 };

uint32_t colour_rgb(int colour)
{
    static const uint32_t levels[] = {0, 0x5f, 0x87, 0xaf, 0xd7, 0xff};

    if (colour >= FIRST_GREY)
        return (8 + 10 * (colour - FIRST_GREY)) * 0x010101U;
    if (colour >= COLOUR_BLACK)
        return levels[(colour - COLOUR_BLACK) / 36] << 16 |
               levels[(colour - COLOUR_BLACK) / 6 % 6] << 8 |
               levels[(colour - COLOUR_BLACK) % 6];
    uint32_t channels = (colour & 1 ? 0xff0000 : 0) |
                        (colour & 2 ? 0xff00 : 0) | (colour & 4 ? 0xff : 0);
    return colour == 8  ? 0x7f7f7f
           : colour > 8 ? channels | 0x555555
                        : channels & 0xcdcdcd;
}

uint32_t rgb_blend(uint32_t from, uint32_t to, int percent)
{
    uint32_t blend = 0;

    for (int i = 0; i < 3; i++) {
        int channel = (rgb_channel(from, i) * (100 - percent) +
                       rgb_channel(to, i) * percent) /
                      100;
        blend |= (uint32_t)channel << 8 * i;
    }
    return blend;
}

/* A wrong hue counts for more than a wrong brightness, or every dark colour
 * would turn grey. */
static int16_t nearest(uint32_t wanted)
{
    int least = INT_MAX, best = COLOUR_BLACK;

    for (int colour = COLOUR_BLACK; colour < COLOURS; colour++) {
        int errors[3], distance = 0;
        for (int i = 0; i < 3; i++)
            errors[i] =
                rgb_channel(colour_rgb(colour), i) - rgb_channel(wanted, i);
        for (int i = 0; i < 3; i++)
            distance += 2 * errors[i] * errors[i] +
                        (errors[i] - errors[(i + 1) % 3]) *
                            (errors[i] - errors[(i + 1) % 3]);
        if (distance < least) {
            least = distance;
            best = colour;
        }
    }
    return (int16_t)best;
}

int16_t colour_blend(int from, int to, int percent)
{
    static struct {
        uint32_t key;
        int16_t colour;
    } known[REMEMBERED];

    uint32_t key = (uint32_t)((from * COLOURS + to) * COLOURS + percent) + 1,
             slot = (key * 0x9e3779b1U >> 16) % REMEMBERED;

    if (known[slot].key != key) {
        known[slot].key = key;
        known[slot].colour =
            nearest(rgb_blend(colour_rgb(from), colour_rgb(to), percent));
    }
    return known[slot].colour;
}

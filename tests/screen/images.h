/* A terminal's part in true pictures: it decodes sixel and kitty's images, and
 * says what colour each pixel would have. It shares no code with the encoders.
 */
#pragma once

#include "base/square.h"
#include "base/text.h"

enum { NO_PIXEL = -1, CELL_WIDTH = 10, CELL_HEIGHT = 20 };

typedef struct {
    int id;
    Square size;     /* in pixels */
    int32_t *pixels; /* 0xRRGGBB or NO_PIXEL */
} Image;

/* Kitty's showing of an image, less what is cropped from its top left. */
typedef struct {
    int id, number;
    Square corner, crop;
} Showing;

/* Sixel is painted on the screen, where text rubs it out. Kitty's images float
 * over the text until they are deleted. */
typedef struct {
    Image painted;
    LIST(Image) stored;
    LIST(Showing) showings;
    bool has_changed;
    Text command, payload; /* of an image whose chunks are still coming */
} Images;

/* In characters. What was painted is lost. */
void images_resize(Images *images, Square size);
void images_rub_out(Images *images, Square character);
/* Each takes what is between the introducer and the terminator. */
void images_take_sixel(Images *images, const char *body, Square cursor);
void images_take_kitty(Images *images, const char *body, Square cursor);
/* Brings kitty's part of the screen up to date. */
void images_compose(Images *images);
int32_t images_pixel(const Images *images, Square at);
void images_free(Images *images);

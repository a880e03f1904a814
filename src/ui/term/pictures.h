/* True images beside curses, which knows nothing of them. A frame claims the
 * characters that its pictures cover, and paints their pixels. Whatever is then
 * written over one of them is text again. Only what has changed is sent. */
#pragma once

#include "ui/term/box.h"
#include "ui/term/raster.h"

typedef enum { PROTOCOL_NONE, PROTOCOL_KITTY, PROTOCOL_SIXEL } Protocol;

typedef struct {
    Protocol protocol;
    Square size; /* of the screen, in characters */
    Square cell; /* of a character, in pixels */
    int sixel_colours;
} PictureSetup;

/* Returns whether the setup has changed, and so the screen must be cleared. */
bool pictures_begin_frame(PictureSetup setup);
/* The pixels of a box, which must be on the screen. They are as some earlier
 * frame left them. */
Raster pictures_claim(Box box, Lattice lattice);
/* For each character that is written. `look` stands for it and its style. */
void pictures_note_text(Square at, uint32_t look);
/* After curses has sent the text. It stops early rather than keep a key
 * waiting, and returns whether it has sent everything. */
bool pictures_send(void);
/* Whether sending has lately had to wait for the line. */
bool pictures_are_slow(void);
/* What takes them all off the screen. It is safe to write after a crash. */
const char *pictures_eraser(void);
/* Sends that, and forgets what the terminal was showing. */
void pictures_erase(void);
void pictures_end(void);

/* The pixels go through zlib and base64, in chunks. Every command is quiet, so
 * that no answer comes back among the keys. */
#include "ui/term/kitty.h"

#include "base/base64.h"

#include <zlib.h>

enum { CHUNK = 4096, FIRST_ID = 1000 /* clear of the question's */ };

const char kitty_delete_all[] = "\033_Ga=d,d=A,q=2\033\\";

static Text pack(Raster raster, bool has_alpha)
{
    size_t channels = has_alpha ? 4 : 3;
    size_t size = (size_t)raster.width * raster.height * channels;
    unsigned char *bytes = xmalloc(size + 1);
    unsigned char *at = bytes;
    uLongf length = compressBound(size);
    char *packed = xmalloc(length);
    Text text = {0};

    for (int y = 0; y < raster.height; y++) {
        for (int x = 0; x < raster.width; x++, at += channels) {
            uint32_t pixel = raster_row(raster, y)[x];
            at[0] = pixel >> 16;
            at[1] = pixel >> 8;
            at[2] = pixel;
            at[3] = pixel >> 24; /* or else the next pixel's red goes here */
        }
    }
    compress((Bytef *)packed, &length, bytes, size);
    base64_add(&text, packed, length);
    free(packed);
    free(bytes);
    return text;
}

void kitty_add_picture(Text *out, int number, Raster raster, bool has_alpha)
{
    Text data = pack(raster, has_alpha);

    text_printf(out, "\033_Ga=T,i=%d,p=1,f=%d,o=z,s=%d,v=%d,C=1,",
                FIRST_ID + number, has_alpha ? 32 : 24, raster.width,
                raster.height);
    for (size_t sent = 0; sent < data.length; sent += CHUNK) {
        bool has_more = data.length - sent > CHUNK;
        text_printf(out, "%sq=2,m=%s;", sent ? "\033_G" : "",
                    has_more ? "1" : "0");
        text_append(out, data.chars + sent,
                    has_more ? CHUNK : data.length - sent);
        text_add(out, "\033\\");
    }
    text_free(&data);
}

void kitty_add_deletion(Text *out, int number)
{
    text_printf(out, "\033_Ga=d,d=I,i=%d,q=2\033\\", FIRST_ID + number);
}

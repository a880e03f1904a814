/* The pixels go through zlib and base64, in chunks. Every command is quiet, so
 * that no answer comes back among the keys.
 *
 * An image is placed at a character, and a tile may begin anywhere in one. So
 * each has a clear margin of a character above and to its left, of which a
 * placement shows as much as it needs. */
#include "ui/term/kitty.h"

#include "base/base64.h"

#include <zlib.h>

enum { CHUNK = 4096, CHANNELS = 4, QUESTION_ID = 1 };

const char kitty_delete_all[] = "\033_Ga=d,d=A,q=2\033\\";

static Text pack(KittyTile tile, Square margin, Square size)
{
    size_t raw_length = (size_t)size.x * size.y * CHANNELS;
    unsigned char *bytes = xcalloc(raw_length, 1);
    uLongf length = compressBound(raw_length);
    char *packed = xmalloc(length);
    Text text = {0};

    EACH_SQUARE (at, tile.raster.width, tile.raster.height) {
        uint32_t pixel = raster_row(tile.raster, at.y)[at.x];
        size_t index = (size_t)(margin.y + at.y) * size.x + margin.x + at.x;
        unsigned char *rgba = bytes + index * CHANNELS;
        rgba[0] = pixel >> 16;
        rgba[1] = pixel >> 8;
        rgba[2] = pixel;
        rgba[3] = tile.has_alpha ? pixel >> 24 : UINT8_MAX;
    }
    compress2((Bytef *)packed, &length, bytes, raw_length, Z_BEST_SPEED);
    base64_add(&text, packed, length);
    free(packed);
    free(bytes);
    return text;
}

void kitty_send_image(Text *out, int image, KittyTile tile, Square cell)
{
    Square size = {cell.x + tile.raster.width, cell.y + tile.raster.height};
    Text data = pack(tile, cell, size);

    text_printf(out, "\033_Ga=t,i=%d,o=z,s=%d,v=%d,", QUESTION_ID + image,
                size.x, size.y);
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

void kitty_delete_image(Text *out, int image)
{
    text_printf(out, "\033_Ga=d,d=I,i=%d,q=2\033\\", QUESTION_ID + image);
}

void kitty_place(Text *out, KittyPlacement placement, Square corner,
                 Square cell)
{
    text_printf(out, "\033[%d;%dH\033_Ga=p,i=%d,p=%d,x=%d,y=%d,C=1,q=2\033\\",
                corner.y / cell.y + 1, corner.x / cell.x + 1,
                QUESTION_ID + placement.image, placement.number,
                cell.x - corner.x % cell.x, cell.y - corner.y % cell.y);
}

void kitty_take_away(Text *out, KittyPlacement placement)
{
    text_printf(out, "\033_Ga=d,d=i,i=%d,p=%d,q=2\033\\",
                QUESTION_ID + placement.image, placement.number);
}

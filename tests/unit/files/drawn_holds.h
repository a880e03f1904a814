/* DROD holds that are drawn in the test. In their XML, {text} stands for a
 * message, (bytes in hex) for binary data, and [rows] for a room's squares. */
#pragma once

#include "helpers.h"

#include "files/drod/drod.h"

#include <zlib.h>

static inline void add_base64(Text *xml, Text *bytes)
{
    static const char digits[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    text_add(xml, "'");
    for (size_t bit = 0; bit < 8 * bytes->length; bit += 6) {
        const unsigned char *pair = (unsigned char *)bytes->chars + bit / 8;
        text_add_char(xml,
                      digits[(pair[0] * 256 + pair[1]) >> (10 - bit % 8) & 63]);
    }
    for (size_t size = bytes->length; size % 3; size++)
        text_add_char(xml, '=');
    text_add(xml, "'");
    text_free(bytes);
}

static inline void add_byte(Text *bytes, int byte)
{
    text_append(bytes, &(char){(char)byte}, 1);
}

/* In encoding 3: the terrain, and then marks and items. L is a light, and z a
 * serpent's tail that is joined on its west. */
static inline void add_squares(Text *xml, const char *rows)
{
    static const char tiles[128][2] = {
        ['.'] = {1},     ['#'] = {4},     ['X'] = {3},     ['_'] = {2},
        ['%'] = {5},     ['+'] = {9},     ['o'] = {1, 24}, ['t'] = {1, 35},
        ['>'] = {1, 15}, ['<'] = {1, 19}, ['L'] = {1, 74}, ['z'] = {1, 34},
        ['?'] = {1, 23}, ['!'] = {1, 22}, ['*'] = {1, 43}};
    int width = (int)strcspn(rows, "|");
    Text bytes = {0};

    add_byte(&bytes, 3);
    for (int layer = 0; layer < 2; layer++) {
        for (const char *at = rows; *at; at++) {
            if (*at == '|')
                continue;
            add_byte(&bytes, 1);
            add_byte(&bytes, tiles[(int)*at][layer]);
        }
    }
    text_printf(xml, "RoomCols='%d' RoomRows='%d' Squares=", width,
                ((int)strlen(rows) + 1) / (width + 1));
    add_base64(xml, &bytes);
}

static inline char *expand(const char *drawn)
{
    Text xml = {0};

    for (const char *at = drawn; *at; at++) {
        if (!strchr("{([", *at)) {
            text_add_char(&xml, *at);
            continue;
        }
        char *inside = xstrndup(at + 1, strcspn(at + 1, "})]"));
        Text bytes = {0};
        for (char *next = inside; *at == '(' && *next;)
            add_byte(&bytes, (int)strtol(next, &next, 16));
        for (char *next = inside; *at == '{' && *next; next++)
            text_append(&bytes, (char[]){*next, 0}, 2);
        if (*at == '[')
            add_squares(&xml, inside);
        else
            add_base64(&xml, &bytes);
        at += strlen(inside) + 1;
        free(inside);
    }
    return text_take(&xml);
}

static inline Hold *read_drawn(const char *drawn, Diagnostics *faults)
{
    char *xml = expand(drawn);
    uLongf length = compressBound(strlen(xml));
    unsigned char *packed = xmalloc(length);

    compress(packed, &length, (Bytef *)xml, strlen(xml));
    for (uLongf i = 0; i < length; i++)
        packed[i] ^= 0xff;
    FILE *file = fmemopen(packed, length, "rb");
    Hold *hold = drod_read(file, SCRIPTS_HEEDED, faults);
    fclose(file);
    free(packed);
    free(xml);
    return hold;
}

static inline Hold *hold_of(const char *drawn)
{
    Diagnostics faults = {0};
    Hold *hold = read_drawn(drawn, &faults);

    cr_assert(hold, "%s\n%s", drawn, describe_diagnostics(&faults));
    return hold;
}

/* Room 1, which comes first, with some records inside it and some beside. */
static inline Hold *one_room(const char *rows, const char *inside,
                             const char *beside)
{
    char *xml =
        xformat("<drod><Levels LevelID='1'/><Rooms RoomID='1' LevelID='1' "
                "RoomX='50' RoomY='150' [%s]>%s</Rooms>%s</drod>",
                rows, inside, beside);
    Hold *hold = hold_of(xml);

    free(xml);
    return hold;
}

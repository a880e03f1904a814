/* libsixel writes the picture, but the palette is chosen here. Left to itself
 * it shifts flat colours, and then patches of one floor would not match. Here
 * the commonest colours are kept exactly, and only the rare shades of a smooth
 * edge give way to their neighbours, which also saves most of the bytes. */
#include "ui/term/sixel_picture.h"

#ifdef HAVE_CAIRO

#include "ui/term/colour.h"

#include <limits.h>
/* libsixel's header has a version under the name that autoconf gives ours. */
#undef PACKAGE_VERSION
#include <sixel.h>

enum {
    MOST_COLOURS = 256,
    SLOT_BITS = 12,
    SLOTS = 1 << SLOT_BITS,
    FLAT_PIXELS = 40,   /* a colour with so many is no edge's */
    CLOSE_ENOUGH = 2400 /* as a squared distance */
};

typedef struct {
    uint32_t rgb;
    int count;
    int slot;
} Shade;

typedef struct {
    LIST(Shade) shades;
    uint16_t slots[SLOTS]; /* each an index into the shades, plus one */
} Histogram;

/* When there are too many shades, a new one counts as some old one. */
static int find_slot(Histogram *histogram, uint32_t rgb)
{
    int slot = (int)(rgb * 0x9e3779b1U >> (32 - SLOT_BITS));

    while (histogram->slots[slot] &&
           histogram->shades.items[histogram->slots[slot] - 1].rgb != rgb)
        slot = (slot + 1) % SLOTS;
    if (histogram->slots[slot])
        return slot;
    if (histogram->shades.count == SLOTS / 2) {
        const Shade *nearest = histogram->shades.items;
        LIST_EACH (const Shade, shade, histogram->shades)
            if (rgb_distance2(shade->rgb, rgb) <
                rgb_distance2(nearest->rgb, rgb))
                nearest = shade;
        return nearest->slot;
    }
    LIST_PUSH(histogram->shades, (Shade){rgb, 0, slot});
    histogram->slots[slot] = (uint16_t)histogram->shades.count;
    return slot;
}

/* Returns each pixel's slot. */
static uint16_t *count_shades(Histogram *histogram, Raster raster)
{
    uint16_t *slots = xmalloc(sizeof *slots * raster.width * raster.height);
    uint16_t *next = slots;

    for (int y = 0; y < raster.height; y++) {
        const uint32_t *row = raster_row(raster, y);
        for (int x = 0, slot = 0; x < raster.width; x++) {
            if (!x || row[x] != row[x - 1])
                slot = find_slot(histogram, row[x] & 0xffffff);
            histogram->shades.items[histogram->slots[slot] - 1].count++;
            *next++ = (uint16_t)slot;
        }
    }
    return slots;
}

static int commonest_first(const void *a, const void *b)
{
    return ((const Shade *)b)->count - ((const Shade *)a)->count;
}

typedef struct {
    uint32_t colours[MOST_COLOURS];
    int count;
    uint8_t of_slot[SLOTS];
} Palette;

static void choose_palette(Palette *palette, Histogram *histogram, int most)
{
    LIST_SORT(histogram->shades, commonest_first);
    LIST_EACH (const Shade, shade, histogram->shades) {
        int nearest = 0;
        int least = INT_MAX;
        for (int i = 0; i < palette->count; i++) {
            int distance = rgb_distance2(palette->colours[i], shade->rgb);
            if (distance < least) {
                least = distance;
                nearest = i;
            }
        }
        if (palette->count < most &&
            (least > CLOSE_ENOUGH || shade->count >= FLAT_PIXELS)) {
            nearest = palette->count;
            palette->colours[nearest] = shade->rgb;
            palette->count++;
        }
        palette->of_slot[shade->slot] = (uint8_t)nearest;
    }
}

static int append(char *bytes, int length, void *out)
{
    text_append(out, bytes, length);
    return length;
}

static void encode(Text *out, const Palette *palette, unsigned char *indices,
                   Raster raster)
{
    unsigned char channels[MOST_COLOURS][3] = {{0}};
    sixel_output_t *output = NULL;
    sixel_dither_t *dither = NULL;

    for (int i = 0; i < palette->count; i++)
        for (int channel = 0; channel < 3; channel++)
            channels[i][channel] = palette->colours[i] >> (16 - 8 * channel);
    if (SIXEL_SUCCEEDED(sixel_output_new(&output, append, out, NULL)) &&
        SIXEL_SUCCEEDED(
            sixel_dither_new(&dither, int_max(palette->count, 2), NULL))) {
        sixel_output_set_gri_arg_limit(output, 0);
        sixel_output_set_encode_policy(output, SIXEL_ENCODEPOLICY_SIZE);
        sixel_dither_set_palette(dither, channels[0]);
        sixel_dither_set_pixelformat(dither, SIXEL_PIXELFORMAT_PAL8);
        sixel_encode(indices, raster.width, raster.height, 1, dither, output);
    }
    sixel_dither_unref(dither);
    sixel_output_unref(output);
}

void sixel_add_picture(Text *out, Raster raster, int most_colours)
{
    size_t area = (size_t)raster.width * raster.height;
    Histogram histogram = {0};
    Palette palette = {0};
    uint16_t *slots = count_shades(&histogram, raster);
    unsigned char *indices = xmalloc(area);

    choose_palette(&palette, &histogram, int_min(most_colours, MOST_COLOURS));
    for (size_t i = 0; i < area; i++)
        indices[i] = palette.of_slot[slots[i]];
    encode(out, &palette, indices, raster);
    free(indices);
    free(slots);
    free(histogram.shades.items);
}

#else

void sixel_add_picture(Text *out, Raster raster, int most_colours)
{
    (void)out;
    (void)raster;
    (void)most_colours;
}

#endif

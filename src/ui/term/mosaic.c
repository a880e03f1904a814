/* An image is known by a hash of its pixels, and is numbered by its slot in the
 * table. A frame's tiles come in the same order as the last one's, unless the
 * layout has changed, so each is compared with its predecessor alone. */
#include "ui/term/mosaic.h"

#include "base/rng.h"

enum {
    SLOTS = 1 << 14,
    /* After so many, or so many pixels, those not in use are deleted. */
    MOST_NEW_IMAGES = SLOTS / 4,
    MOST_NEW_PIXELS = 8 << 20
};

typedef struct {
    uint64_t hash; /* 0 for an empty slot */
    int uses;
} Stored;

typedef struct {
    Square corner;
    int image;
} Laid;

static struct {
    Stored stored[SLOTS]; /* the first is never used */
    int new_images, new_pixels;
    LIST(Laid) laid;
    int next; /* of those */
} mosaic;

static uint64_t hash_row(const uint32_t *pixels, int count)
{
    const uint64_t odd = 0x9e3779b97f4a7c15;
    uint64_t hash = count % 2 ? pixels[count - 1] : 0;

    for (int x = 0; x + 1 < count; x += 2) {
        uint64_t pair = 0;
        memcpy(&pair, pixels + x, sizeof pair);
        hash = ((hash << 31 | hash >> 33) ^ pair) * odd;
    }
    return hash;
}

static uint64_t hash_tile(KittyTile tile)
{
    uint64_t hash = 2 * tile.raster.width + (tile.has_alpha ? 1 : 0);

    for (int y = 0; y < tile.raster.height; y++)
        hash = rng_mix(hash +
                       hash_row(raster_row(tile.raster, y), tile.raster.width));
    return hash | 1;
}

/* A deletion may cut a chain of slots, which only costs sending an image twice.
 */
static int find_slot(uint64_t hash)
{
    int slot = 1 + (int)(hash % (SLOTS - 1));

    while (mosaic.stored[slot].hash && mosaic.stored[slot].hash != hash)
        slot = 1 + slot % (SLOTS - 1);
    return slot;
}

static void delete_unused(Text *out)
{
    for (int image = 1; image < SLOTS; image++) {
        if (mosaic.stored[image].hash && !mosaic.stored[image].uses) {
            kitty_delete_image(out, image);
            mosaic.stored[image].hash = 0;
        }
    }
    mosaic.new_images = mosaic.new_pixels = 0;
}

static void take_away(Text *out, int index)
{
    int image = mosaic.laid.items[index].image;

    if (!image)
        return;
    kitty_take_away(out, (KittyPlacement){image, index + 1});
    mosaic.stored[image].uses--;
}

bool mosaic_lay(Text *out, KittyTile tile, Square cell, bool may_wait)
{
    int index = mosaic.next++;
    uint64_t hash = hash_tile(tile);

    if (index == mosaic.laid.count)
        LIST_PUSH(mosaic.laid, (Laid){.corner = tile.corner});
    Laid *laid = &mosaic.laid.items[index];
    bool has_moved = !square_equal(laid->corner, tile.corner);

    if (!has_moved && mosaic.stored[laid->image].hash == hash)
        return true;
    if (mosaic.new_images > MOST_NEW_IMAGES ||
        mosaic.new_pixels > MOST_NEW_PIXELS)
        delete_unused(out);
    int image = find_slot(hash);

    if (!mosaic.stored[image].hash) {
        if (may_wait && !has_moved)
            return false;
        kitty_send_image(out, image, tile, cell);
        mosaic.stored[image].hash = hash;
        mosaic.new_images++;
        mosaic.new_pixels += tile.raster.width * tile.raster.height;
    }
    take_away(out, index);
    kitty_place(out, (KittyPlacement){image, index + 1}, tile.corner, cell);
    mosaic.stored[image].uses++;
    *laid = (Laid){tile.corner, image};
    return true;
}

void mosaic_finish_frame(Text *out)
{
    for (int index = mosaic.next; index < mosaic.laid.count; index++)
        take_away(out, index);
    mosaic.laid.count = mosaic.next;
    mosaic.next = 0;
}

/* Deleting everything reaches only the images that are on the screen. */
void mosaic_clear(Text *out)
{
    delete_unused(out);
    free(mosaic.laid.items);
    memset(&mosaic, 0, sizeof mosaic);
}

/* An open-addressed table, which doubles when it is half full. */
#include "search/explore/numbering.h"

#include "base/alloc.h"

enum { FIRST_SLOTS = 64 };

static Numbered *slot_for(const Numbering *numbering, uint32_t hash)
{
    uint32_t mask = numbering->slot_count - 1;
    uint32_t at = hash & mask;

    while (numbering->slots[at].after && numbering->slots[at].hash != hash)
        at = (at + 1) & mask;
    return &numbering->slots[at];
}

static void grow(Numbering *numbering)
{
    Numbering old = *numbering;

    numbering->slot_count = old.slot_count ? 2 * old.slot_count : FIRST_SLOTS;
    numbering->slots = xcalloc(numbering->slot_count, sizeof(Numbered));
    for (uint32_t i = 0; i < old.slot_count; i++)
        if (old.slots[i].after)
            *slot_for(numbering, old.slots[i].hash) = old.slots[i];
    free(old.slots);
}

int numbering_find(Numbering *numbering, uint64_t hash)
{
    if (2U * (uint32_t)numbering->count >= numbering->slot_count)
        grow(numbering);

    Numbered *slot = slot_for(numbering, (uint32_t)hash);
    if (!slot->after)
        *slot = (Numbered){(uint32_t)hash, ++numbering->count};
    return slot->after - 1;
}

size_t numbering_bytes(const Numbering *numbering)
{
    return sizeof(Numbered) * numbering->slot_count;
}

void numbering_free(Numbering *numbering)
{
    free(numbering->slots);
    *numbering = (Numbering){0};
}

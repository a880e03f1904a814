/* A hash table with linear probing, which is never more than half full. */
#include "base/name_index.h"

#include "base/text.h"

enum { FIRST_CAPACITY = 16 };

/* The one that has the name, or else the empty one where it would go. */
static IndexSlot *slot_for(const NameIndex *index, const char *name)
{
    size_t at = string_hash(0, name) % index->capacity;

    while (index->slots[at].name && strcmp(index->slots[at].name, name) != 0)
        at = (at + 1) % index->capacity;
    return &index->slots[at];
}

static void grow(NameIndex *index)
{
    NameIndex old = *index;

    index->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    index->slots = xcalloc(index->capacity, sizeof(IndexSlot));
    for (int i = 0; i < old.capacity; i++)
        if (old.slots[i].name)
            *slot_for(index, old.slots[i].name) = old.slots[i];
    free(old.slots);
}

void name_index_add(NameIndex *index, const char *name, int number)
{
    if (2 * index->count >= index->capacity)
        grow(index);
    *slot_for(index, name) = (IndexSlot){name, number};
    index->count++;
}

int name_index_find(const NameIndex *index, const char *name)
{
    const IndexSlot *slot = index->count ? slot_for(index, name) : NULL;

    return slot && slot->name ? slot->number : NOT_INDEXED;
}

void name_index_free(NameIndex *index)
{
    free(index->slots);
    *index = (NameIndex){0};
}

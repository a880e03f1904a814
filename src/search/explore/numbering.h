/* Numbers hashes from 0, in the order that they come. Two that share their low
 * 32 bits get one number, which costs a search nothing but time. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t hash;
    int after; /* its number plus one, or 0 for a free slot */
} Numbered;

/* Empty when zeroed. */
typedef struct {
    Numbered *slots;
    uint32_t slot_count;
    int count;
} Numbering;

/* A new hash gets the count as it was before. */
int numbering_find(Numbering *numbering, uint64_t hash);
size_t numbering_bytes(const Numbering *numbering);
void numbering_free(Numbering *numbering);

/* Finds a number by a name, in the same time however many there are. */
#pragma once

enum { NOT_INDEXED = -1 };

typedef struct {
    const char *name;
    int number;
} IndexSlot;

/* Empty when zeroed. It borrows the names. */
typedef struct {
    IndexSlot *slots;
    int count, capacity;
} NameIndex;

/* The name must not be there yet. */
void name_index_add(NameIndex *index, const char *name, int number);
/* Its number, or NOT_INDEXED. */
int name_index_find(const NameIndex *index, const char *name);
void name_index_free(NameIndex *index);

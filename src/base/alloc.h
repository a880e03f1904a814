/* Allocation that cannot fail, growing lists, and the smallest helpers. Running
 * out of memory ends the program here, with the status of giving up, so that no
 * caller has to think of it. */
#pragma once

#include <assert.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))

void *xmalloc(size_t size) __attribute__((returns_nonnull));
void *xcalloc(size_t count, size_t size) __attribute__((returns_nonnull));
void *xrealloc(void *block, size_t size) __attribute__((returns_nonnull));
void *xmemdup(const void *block, size_t size) __attribute__((returns_nonnull));
/* The copy of NULL is NULL. */
char *xstrdup(const char *string);
char *xstrndup(const char *string, size_t length)
    __attribute__((returns_nonnull));
char *xformat(const char *format, ...) PRINTF_LIKE(1)
    __attribute__((returns_nonnull));

/* Called before the program ends for want of memory. May be NULL. */
extern void (*alloc_last_words)(void);
/* So many megabytes, or as much as the process can safely be given. */
size_t alloc_allowance(uint64_t megabytes);

/* A list is empty when zeroed, and again after LIST_FREE. */
#define LIST(Type)           \
    struct {                 \
        Type *items;         \
        int count, capacity; \
    }

#define LIST_PUSH(list, ...)                                                   \
    do {                                                                       \
        if ((list).count == (list).capacity) {                                 \
            (list).capacity = 2 * (list).capacity + 8;                         \
            (list).items =                                                     \
                xrealloc((list).items,                                         \
                         sizeof(__typeof__(*(list).items)) * (list).capacity); \
        }                                                                      \
        (list).items[(list).count] = (__VA_ARGS__);                            \
        (list).count++;                                                        \
    } while (0)

#define LIST_REMOVE(list, index)                                              \
    (memmove(&(list).items[index], &(list).items[(index) + 1],                \
             sizeof(__typeof__(*(list).items)) * ((list).count - (index)-1)), \
     (list).count--)

#define LIST_SORT(list, compare)                                      \
    ((list).count ? qsort((list).items, (list).count,                 \
                          sizeof(__typeof__(*(list).items)), compare) \
                  : (void)0)

#define LIST_FREE(list)                       \
    (free((list).items), (list).items = NULL, \
     (list).count = (list).capacity = 0)

/* Makes a list that was copied by assignment own its items. */
#define LIST_UNSHARE(list)                                                     \
    ((list).items = xmemdup((list).items,                                      \
                            sizeof(__typeof__(*(list).items)) * (list).count), \
     (list).capacity = (list).count)

#define LIST_EACH(Type, item, list) \
    for (Type *item = (list).items; \
         item && item < (list).items + (list).count; item++)

typedef LIST(char *) Strings;

void strings_free(Strings *strings);
void strings_sort(Strings *strings);

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_max(low, int_min(value, high));
}

static inline int int_sign(int value)
{
    return (value > 0) - (value < 0);
}

/* To base 2, of a positive number: in sixteenths, and straight between the
 * powers of two. */
static inline int int_log_sixteenths(int number)
{
    int whole = 31 - __builtin_clz(number);
    return 16 * whole + (int)(((uint64_t)number << 4 >> whole) & 15);
}

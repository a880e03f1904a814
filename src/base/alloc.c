/* The C library's allocators, each checked in one place, and lists of
 * strings. */
#include "base/alloc.h"

#include <stdarg.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

enum { GAVE_UP_STATUS = 3 };

void (*alloc_last_words)(void);

static void *checked(void *block)
{
    if (block)
        return block;
    if (alloc_last_words)
        alloc_last_words();
    fputs("clew: gave up: out of memory\n", stderr);
    _exit(GAVE_UP_STATUS);
}

size_t alloc_allowance(uint64_t megabytes)
{
    static const int resources[] = {RLIMIT_AS, RLIMIT_DATA};
    uint64_t most = SIZE_MAX;

    for (int i = 0; i < COUNT_OF(resources); i++) {
        struct rlimit limit;
        if (!getrlimit(resources[i], &limit) && limit.rlim_cur < most)
            most = limit.rlim_cur;
    }
    /* The rest is for the program, its stacks and the allocator's reserves. */
    most /= 3;
    return (size_t)(megabytes < most >> 20 ? megabytes << 20 : most);
}

void *xmalloc(size_t size)
{
    return checked(malloc(size ? size : 1));
}

void *xcalloc(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *xrealloc(void *block, size_t size)
{
    return checked(realloc(block, size ? size : 1));
}

void *xmemdup(const void *block, size_t size)
{
    void *copy = xmalloc(size);
    return size ? memcpy(copy, block, size) : copy;
}

char *xstrdup(const char *string)
{
    return string ? checked(strdup(string)) : NULL;
}

char *xstrndup(const char *string, size_t length)
{
    return checked(strndup(string, length));
}

char *xformat(const char *format, ...)
{
    va_list arguments;
    char *string = NULL;

    va_start(arguments, format);
    int length = vasprintf(&string, format, arguments);
    va_end(arguments);
    return checked(length < 0 ? NULL : string);
}

void strings_free(Strings *strings)
{
    for (int i = 0; i < strings->count; i++)
        free(strings->items[i]);
    free(strings->items);
    *strings = (Strings){0};
}

static int alphabetical(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void strings_sort(Strings *strings)
{
    LIST_SORT(*strings, alphabetical);
}

#include "base/alloc.h"

#include <stdarg.h>
#include <stdio.h>

static void *checked(void *block)
{
    if (!block) {
        fputs("clew: out of memory\n", stderr);
        abort();
    }
    return block;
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

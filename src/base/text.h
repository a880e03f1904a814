/* Strings that grow, and the handling of words that people typed. */
#pragma once

#include "base/alloc.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <wchar.h>

/* Empty when zeroed. */
typedef struct {
    char *chars;
    size_t length, capacity;
} Text;

void text_append(Text *text, const char *bytes, size_t length);
void text_add(Text *text, const char *string);
void text_add_char(Text *text, char byte);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_vprintf(Text *text, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
/* In a function that takes a format and `...`: adds what they say. */
#define TEXT_ADD_ARGUMENTS(text, format)       \
    do {                                       \
        va_list arguments;                     \
        va_start(arguments, format);           \
        text_vprintf(text, format, arguments); \
        va_end(arguments);                     \
    } while (0)
/* A Unicode character, as UTF-8. */
void text_add_character(Text *text, uint32_t character);
/* Adds the separator unless the text is empty. */
void text_separate(Text *text, const char *separator);
void text_truncate(Text *text, size_t length);
/* Never NULL. */
const char *text_string(const Text *text);
/* Hands the string to the caller and leaves the text empty. */
char *text_take(Text *text);
void text_free(Text *text);

/* Takes one character from a string. Whatever could steer a terminal comes
 * back as '?', and a tab as a space. */
wchar_t string_next_harmless(const char **string);
char *string_harmless(const char *string);
/* How many bytes at the start of a string are UTF-8. */
size_t string_valid_length(const char *string);
/* The number of characters in some bytes of UTF-8. */
int string_characters(const char *string, size_t length);
/* NULL counts as empty. */
bool string_equal(const char *a, const char *b);
/* In any case, and with a space for a hyphen. */
bool word_equal(const char *a, const char *b);
/* As strcmp, but as people sort: "room2" comes before "room10". */
int string_compare_naturally(const char *a, const char *b);
/* The same in every release, and on every machine. */
uint64_t string_hash(uint64_t hash, const char *string);
/* Frees the old string and takes the new one. */
void string_replace(char **string, char *replacement);
bool string_has_suffix(const char *string, const char *suffix);
/* Decimal digits and nothing else. */
bool string_to_number(const char *string, uint64_t most, uint64_t *number);

/* "3,435" */
typedef struct {
    char chars[16];
} Numeral;

Numeral numeral(int number);
const char *plural(long count);
/* "n" or nothing, to follow the "a" before a word. */
const char *article_ending(const char *word);

/* The start of somebody's text, short enough to quote in a message. */
typedef struct {
    char chars[64];
} Excerpt;

Excerpt excerpt(const char *string);

/* Finds the word that a typing mistake was meant to be: start with the word
 * typed, offer every right one, and ask for the advice. */
typedef struct {
    const char *typed;
    const char *meant;
    int distance;
} NearMiss;

void near_miss_offer(NearMiss *miss, const char *word);
/* "; did you mean 'word'?", or nothing. */
Excerpt near_miss_advice(const NearMiss *miss);
/* The index of a word in a list that ends in NULL, in any case, or -1. */
int words_find(const char *const *words, const char *typed);
/* "a, b or c" */
char *words_list(const char *const *words);
Excerpt words_advice(const char *const *words, const char *typed);

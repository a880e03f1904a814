#include "base/text.h"

#include "base/square.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>
#include <wctype.h>

enum { LONGEST_WORD = 32, EXCERPT_BYTES = 40 };

static char *make_room(Text *text, size_t more)
{
    if (text->length + more >= text->capacity) {
        text->capacity = 2 * (text->length + more) + 16;
        text->chars = xrealloc(text->chars, text->capacity);
    }
    return text->chars + text->length;
}

void text_append(Text *text, const char *bytes, size_t length)
{
    char *end = make_room(text, length);

    memcpy(end, bytes, length);
    end[length] = '\0';
    text->length += length;
}

void text_add(Text *text, const char *string)
{
    text_append(text, string, strlen(string));
}

void text_add_char(Text *text, char byte)
{
    text_append(text, &byte, 1);
}

void text_vprintf(Text *text, const char *format, va_list arguments)
{
    va_list again;

    va_copy(again, arguments);
    size_t length = (size_t)int_max(0, vsnprintf(NULL, 0, format, again));
    va_end(again);
    vsnprintf(make_room(text, length), length + 1, format, arguments);
    text->length += length;
}

void text_printf(Text *text, const char *format, ...)
{
    TEXT_ADD_ARGUMENTS(text, format);
}

void text_separate(Text *text, const char *separator)
{
    if (text->length)
        text_add(text, separator);
}

void text_truncate(Text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->chars[length] = '\0';
    }
}

const char *text_string(const Text *text)
{
    return text->chars ? text->chars : "";
}

char *text_take(Text *text)
{
    char *string = text->chars ? text->chars : xstrndup("", 0);

    *text = (Text){0};
    return string;
}

void text_free(Text *text)
{
    free(text->chars);
    *text = (Text){0};
}

static bool reorders_text(wchar_t character)
{
    return (character >= 0x202a && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

wchar_t string_next_harmless(const char **string)
{
    mbstate_t state = {0};
    wchar_t character = 0;
    size_t length = mbrtowc(&character, *string, strnlen(*string, 4), &state);

    if (length == 0 || length > 4) {
        (*string)++;
        return L'?';
    }
    *string += length;
    if (character == L'\t')
        return L' ';
    return iswprint(character) && !reorders_text(character) ? character : L'?';
}

char *string_harmless(const char *string)
{
    Text text = {0};

    while (*string) {
        const char *start = string;
        wchar_t character = string_next_harmless(&string);
        if (character < 128)
            text_add_char(&text, (char)character);
        else
            text_append(&text, start, string - start);
    }
    return text_take(&text);
}

static bool continues_character(char byte)
{
    return (byte & 0xc0) == 0x80;
}

int string_characters(const char *string, size_t length)
{
    int count = 0;

    for (size_t i = 0; i < length; i++)
        count += !continues_character(string[i]);
    return count;
}

bool string_equal(const char *a, const char *b)
{
    return !strcmp(a ? a : "", b ? b : "");
}

void string_replace(char **string, char *replacement)
{
    free(*string);
    *string = replacement;
}

bool string_has_suffix(const char *string, const char *suffix)
{
    size_t length = strlen(string), tail = strlen(suffix);
    return length >= tail && !strcasecmp(string + length - tail, suffix);
}

bool string_to_number(const char *string, uint64_t most, uint64_t *number)
{
    uint64_t value = 0;

    if (!*string)
        return false;
    for (; *string; string++) {
        uint64_t digit = (uint64_t)(*string - '0');
        if (digit > 9 || digit > most || value > (most - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    *number = value;
    return true;
}

const char *plural(long count)
{
    return count == 1 ? "" : "s";
}

Excerpt excerpt(const char *string)
{
    Excerpt result;
    int length = (int)strnlen(string, EXCERPT_BYTES);

    while (length > 0 && continues_character(string[length]))
        length--;
    snprintf(result.chars, sizeof result.chars, "%.*s%s", length, string,
             string[length] ? "..." : "");
    return result;
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* Letters added, dropped, changed or swapped. */
static int edit_distance(const char *a, int rows, const char *b, int columns)
{
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};

    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (!i || !j) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] =
                int_min(int_min(cost[i - 1][j], cost[i][j - 1]) + 1,
                        cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                cost[i][j] = int_min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

void near_miss_offer(NearMiss *miss, const char *word)
{
    int typed = (int)strnlen(miss->typed, LONGEST_WORD);
    int length = (int)strnlen(word, LONGEST_WORD);
    int distance = edit_distance(miss->typed, typed, word, length);
    bool close = distance <= (typed > 4 ? 2 : 1) && distance < typed;
    bool part = typed >= 4 && strcasestr(word, miss->typed);

    if ((close || part) && (!miss->meant || distance < miss->distance)) {
        miss->meant = word;
        miss->distance = distance;
    }
}

Excerpt near_miss_advice(const NearMiss *miss)
{
    Excerpt advice = {""};

    if (miss->meant)
        snprintf(advice.chars, sizeof advice.chars, "; did you mean '%s'?",
                 miss->meant);
    return advice;
}

int words_find(const char *const *words, const char *typed)
{
    for (int i = 0; words[i]; i++)
        if (!strcasecmp(words[i], typed))
            return i;
    return -1;
}

Excerpt words_advice(const char *const *words, const char *typed)
{
    NearMiss miss = {.typed = typed};

    for (int i = 0; words[i]; i++)
        near_miss_offer(&miss, words[i]);
    return near_miss_advice(&miss);
}

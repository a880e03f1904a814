/* Growing strings, and what is done with people's words: making them safe to
 * show, comparing and quoting them, and guessing what a slip of the keys
 * meant. Text is UTF-8, whatever the locale. */
#include "base/text.h"

#include "base/rng.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>
#include <unictype.h>
#include <unistr.h>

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

    if (length) /* an empty text has no bytes to point at */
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

void text_add_character(Text *text, uint32_t character)
{
    uint8_t bytes[4];

    text_append(text, (const char *)bytes,
                int_max(0, u8_uctomb(bytes, character, sizeof bytes)));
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

static bool reorders_text(ucs4_t character)
{
    return (character >= 0x202a && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

wchar_t string_next_harmless(const char **string)
{
    ucs4_t character = 0;
    int length = u8_strmbtouc(&character, (const uint8_t *)*string);

    *string += int_max(length, 1);
    if (length > 0 && character == '\t')
        return L' ';
    return length > 0 && uc_is_print(character) && !reorders_text(character)
               ? (wchar_t)character
               : L'?';
}

size_t string_valid_length(const char *string)
{
    size_t length = strlen(string);
    const uint8_t *fault = u8_check((const uint8_t *)string, length);

    return fault ? (size_t)((const char *)fault - string) : length;
}

char *string_harmless(const char *string)
{
    Text text = {0};

    while (*string)
        text_add_character(&text, string_next_harmless(&string));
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
        if (!continues_character(string[i]))
            count++;
    return count;
}

bool string_equal(const char *a, const char *b)
{
    return !strcmp(a ? a : "", b ? b : "");
}

/* Whatever the locale, in which a capital I need not be a small i. */
static int fold(char letter)
{
    if (letter == ' ')
        return '-';
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool word_equal(const char *a, const char *b)
{
    for (; *a && fold(*a) == fold(*b); a++)
        b++;
    return fold(*a) == fold(*b);
}

int string_compare_naturally(const char *a, const char *b)
{
    static const char digits[] = "0123456789";
    int tie = strcmp(a, b);

    while (*a || *b) {
        size_t length = 1;
        if (isdigit((unsigned char)*a) && isdigit((unsigned char)*b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            length = strspn(a, digits);
            if (length != strspn(b, digits))
                return length < strspn(b, digits) ? -1 : 1;
        }
        int order = strncasecmp(a, b, length);
        if (order)
            return order;
        a += length;
        b += length;
    }
    return tie;
}

uint64_t string_hash(uint64_t hash, const char *string)
{
    for (; string && *string; string++)
        hash = rng_mix(hash + (unsigned char)*string);
    return hash;
}

void string_replace(char **string, char *replacement)
{
    free(*string);
    *string = replacement;
}

bool string_has_suffix(const char *string, const char *suffix)
{
    size_t length = strlen(string);
    size_t tail = strlen(suffix);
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

const char *article_ending(const char *word)
{
    return *word && strchr("aeiou", *word) ? "n" : "";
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
            int change = same_letter(a[i - 1], b[j - 1]) ? 0 : 1;
            cost[i][j] = int_min(int_min(cost[i - 1][j], cost[i][j - 1]) + 1,
                                 cost[i - 1][j - 1] + change);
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
        if (word_equal(words[i], typed))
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

char *words_list(const char *const *words)
{
    Text list = {0};

    for (int i = 0; words[i]; i++) {
        text_separate(&list, words[i + 1] ? ", " : " or ");
        text_add(&list, words[i]);
    }
    return text_take(&list);
}

Numeral numeral(int number)
{
    Numeral words;
    int length = snprintf(words.chars, sizeof words.chars, "%d", number);
    int first_digit = number < 0 ? 1 : 0;

    for (int at = length - 3; at > first_digit; at -= 3) {
        length++;
        memmove(words.chars + at + 1, words.chars + at, length - at);
        words.chars[at] = ',';
    }
    return words;
}

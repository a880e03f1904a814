/* Words is a cursor in a line. It is passed by value to look ahead. */
#include "files/hold/level_words.h"

#include <string.h>
#include <strings.h>

Words words_of(const Line *line)
{
    Span span = value_span(line, VALUE_WORDS);

    return (Words){line, span.start, span.end};
}

bool words_remain(Words *words)
{
    const char *text = words->line->text;

    words->at = skip_blanks(text, words->at);
    while (text[words->at] == ',')
        words->at = skip_blanks(text, words->at + 1);
    words->at = int_min(words->at, words->end);
    return words->at < words->end;
}

Position words_position(Words *words)
{
    words_remain(words);
    return line_position(words->line, words->at);
}

char *words_take(Words *words)
{
    const char *text = words->line->text;

    words_remain(words);
    int start = words->at;
    while (words->at < words->end && text[words->at] != ',' &&
           skip_blanks(text, words->at) == words->at)
        words->at++;
    return xstrndup(text + start, words->at - start);
}

char *words_take_room(Words *words)
{
    char *name = words_take(words);

    if (string_has_suffix(name, ".ini"))
        name[strlen(name) - strlen(".ini")] = '\0';
    path_use_slashes(name);
    return name;
}

bool words_take_square(Words *words, Square *square)
{
    const char *end = words_remain(words)
                          ? square_scan(words->line->text + words->at, square)
                          : NULL;

    if (end)
        words->at = (int)(end - words->line->text);
    return end != NULL;
}

bool words_take_word(Words *words, const char *word)
{
    Words ahead = *words;
    char *typed = words_take(&ahead);
    bool matches = !strcasecmp(typed, word);

    if (matches)
        *words = ahead;
    free(typed);
    return matches;
}

static int find_between(const Levels *levels, const char *text, int start,
                        int end)
{
    char *title = xstrndup(text + start,
                           trim_blanks(text + start, int_max(0, end - start)));
    char *quote = strrchr(title, '"');
    int found = levels_find_title(levels, title);

    if (found < 0 && *title == '"' && quote > title &&
        strchr(";#", quote[skip_blanks(quote, 1)])) {
        *quote = '\0';
        found = levels_find_title(levels, title + 1);
    }
    free(title);
    return found;
}

int words_find_title(Words words, const Levels *levels)
{
    const char *text = words.line->text;
    int start = skip_blanks(text, words.at);
    int found = -1;

    /* The value's own quotes may be the title's too. */
    if (start == value_span(words.line, VALUE_WORDS).start)
        found =
            find_between(levels, text, skip_blanks(text, words.line->value_at),
                         (int)strlen(text));
    const int ends[] = {(int)strlen(text),
                        value_span(words.line, VALUE_TEXT).end, words.end};
    for (int i = 0; i < COUNT_OF(ends) && found < 0; i++)
        found = find_between(levels, text, start, ends[i]);
    return found;
}

Excerpt words_rest(Words words)
{
    words_remain(&words);

    char *rest = xstrndup(words.line->text + words.at, words.end - words.at);
    Excerpt quoted = excerpt(rest);
    free(rest);
    return quoted;
}

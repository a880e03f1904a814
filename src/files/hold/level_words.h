/* The values of a level's keys in hold.ini, taken a piece at a time: names of
 * rooms, squares, words and titles. */
#pragma once
#include "files/ini/value.h"
#include "level/levels.h"

typedef struct {
    const Line *line;
    int at, end;
} Words;

Words words_of(const Line *line);
/* Skips spaces and commas, and returns whether anything is left. */
bool words_remain(Words *words);
/* Of what comes next. */
Position words_position(Words *words);
/* The next word, for the caller to free; empty if there is none. */
char *words_take(Words *words);
/* The same without .ini, and with / for a backslash. */
char *words_take_room(Words *words);
/* Each takes nothing, and returns false, unless that comes next. */
bool words_take_square(Words *words, Square *square);
bool words_take_word(Words *words, const char *word);
/* The entrance whose title is the rest of the line, or -1. A title may hold
 * what would start a comment, so the longest reading wins. */
int words_find_title(Words words, const Levels *levels);
/* What is left, for a message. */
Excerpt words_rest(Words words);

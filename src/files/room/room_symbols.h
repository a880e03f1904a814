/* The room writer's choice of a symbol for each square. */
#pragma once

#include "files/room/room_words.h"

/* Fills in `symbols`, `kept` and `listed`, and brings the legend up to date. */
void writer_choose_symbols(Writer *writer);
void writer_replace_words(Writer *writer, const Line *line, const char *words);

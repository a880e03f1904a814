/* Words with their inks, in paragraphs, for whatever is to lay them out: the
 * screen, a picture or standard output. */
#pragma once

#include "config/theme.h"

typedef struct {
    Ink ink;
    char *text;
} Phrase;

typedef LIST(Phrase) Paragraph;

typedef struct {
    LIST(Paragraph) paragraphs;
    bool is_open; /* the next phrase goes on the last paragraph */
} Prose;

void prose_add(Prose *prose, Ink ink, const char *text);
void prose_printf(Prose *prose, Ink ink, const char *format, ...)
    PRINTF_LIKE(3);
void prose_end_paragraph(Prose *prose);
/* Without its inks. The caller frees it. */
char *paragraph_text(const Paragraph *paragraph);
void prose_free(Prose *prose);

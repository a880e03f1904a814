/* A paragraph is made by its first phrase, so none is ever empty. */
#include "config/prose.h"

void prose_add(Prose *prose, Ink ink, const char *text)
{
    if (!*text)
        return;
    if (!prose->is_open)
        LIST_PUSH(prose->paragraphs, (Paragraph){0});
    prose->is_open = true;
    LIST_PUSH(prose->paragraphs.items[prose->paragraphs.count - 1],
              (Phrase){ink, xstrdup(text)});
}

void prose_printf(Prose *prose, Ink ink, const char *format, ...)
{
    Text text = {0};

    TEXT_ADD_ARGUMENTS(&text, format);
    prose_add(prose, ink, text_string(&text));
    text_free(&text);
}

void prose_end_paragraph(Prose *prose)
{
    prose->is_open = false;
}

char *paragraph_text(const Paragraph *paragraph)
{
    Text text = {0};

    LIST_EACH (const Phrase, phrase, *paragraph)
        text_add(&text, phrase->text);
    return text_take(&text);
}

void prose_free(Prose *prose)
{
    LIST_EACH (Paragraph, paragraph, prose->paragraphs) {
        LIST_EACH (Phrase, phrase, *paragraph)
            free(phrase->text);
        free(paragraph->items);
    }
    free(prose->paragraphs.items);
    *prose = (Prose){0};
}

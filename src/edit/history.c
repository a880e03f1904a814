#include "edit/history.h"

static void forget_after(History *history, int count)
{
    while (history->differences.count > count)
        free(history->differences.items[--history->differences.count].other);
}

void history_add(History *history, const char *text)
{
    const char *old = history->text;
    size_t at = 0, old_end = strlen(old), end = strlen(text);

    while (old[at] && old[at] == text[at])
        at++;
    for (; old_end > at && end > at && old[old_end - 1] == text[end - 1]; end--)
        old_end--;
    forget_after(history, history->present++);
    LIST_PUSH(history->differences,
              (Difference){at, end - at, xstrndup(old + at, old_end - at)});
    string_replace(&history->text, xstrdup(text));
}

bool history_travel(History *history, bool back)
{
    if (history->present == (back ? 0 : history->differences.count))
        return false;
    Difference *difference =
        &history->differences
             .items[back ? --history->present : history->present++];
    char *text = history->text,
         *part = xstrndup(text + difference->at, difference->length);

    history->text =
        xformat("%.*s%s%s", (int)difference->at, text, difference->other,
                text + difference->at + difference->length);
    difference->length = strlen(difference->other);
    string_replace(&difference->other, part);
    free(text);
    return true;
}

void history_amend(History *history, const char *text)
{
    history_travel(history, true);
    history_add(history, text);
}

void history_free(History *history)
{
    forget_after(history, 0);
    free(history->differences.items);
    free(history->text);
}

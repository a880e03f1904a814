/* A step is the one stretch of text between what two versions share at the
 * start and at the end. */
#include "edit/history.h"

static void forget_after(History *history, int count)
{
    while (history->differences.count > count) {
        history->differences.count--;
        free(history->differences.items[history->differences.count].other);
    }
}

void history_add(History *history, const char *text)
{
    const char *old = history->text;
    size_t at = 0, old_end = strlen(old), end = strlen(text);

    while (old[at] && old[at] == text[at])
        at++;
    while (old_end > at && end > at && old[old_end - 1] == text[end - 1]) {
        old_end--;
        end--;
    }
    forget_after(history, history->present);
    history->present++;
    LIST_PUSH(history->differences,
              (Difference){at, end - at, xstrndup(old + at, old_end - at)});
    string_replace(&history->text, xstrdup(text));
}

bool history_travel(History *history, bool back)
{
    if (history->present == (back ? 0 : history->differences.count))
        return false;
    int step = back ? history->present - 1 : history->present;
    Difference *difference = &history->differences.items[step];
    char *text = history->text;
    char *part = xstrndup(text + difference->at, difference->length);

    history->text =
        xformat("%.*s%s%s", (int)difference->at, text, difference->other,
                text + difference->at + difference->length);
    history->present += back ? -1 : 1;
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

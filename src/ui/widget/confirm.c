/* The question is a picker of two lines. */
#include "ui/widget/confirm.h"

#include "ui/widget/picker.h"

enum { ANSWER_NO, ANSWER_YES };

typedef struct {
    char *no, *yes, *note;
    void (*answer)(void *context, bool yes);
    void *context;
} Asked;

static void fill(Picker *picker)
{
    const Asked *asked = picker->context;
    char *foresight =
        asked->note ? xformat("%s: %s", asked->yes, asked->note) : NULL;

    picker_add(picker, ANSWER_NO, asked->no, NULL, foresight);
    picker_add(picker, ANSWER_YES, asked->yes, NULL, asked->note);
    free(foresight);
}

static void choose(Picker *picker, int id)
{
    const Asked *asked = picker->context;

    asked->answer(asked->context, id == ANSWER_YES);
}

static void release(Picker *picker)
{
    Asked *asked = picker->context;

    free(asked->no);
    free(asked->yes);
    free(asked->note);
    free(asked);
}

void confirm_open(App *app, Confirmation question)
{
    static const PickerType type = {
        .fill = fill, .choose = choose, .release = release};
    Asked asked = {xstrdup(question.no), xstrdup(question.yes),
                   xstrdup(question.note), question.answer, question.context};

    picker_open(app, &type, question.title, xmemdup(&asked, sizeof asked),
                ANSWER_NO);
}

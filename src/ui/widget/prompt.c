/* The text is kept as two halves, so that typing only ever adds to an end. */
#include "ui/widget/prompt.h"

#include "base/path.h"

#include <unictype.h>

enum { WIDTH = 70, HEIGHT = 8, CONTROL_U = 21 };

typedef struct {
    Screen screen;
    char *title, *advice, *objection;
    Text before, after; /* either side of the caret */
    bool is_path;
    PromptAccept *accept;
    void *context;
} Prompt;

static size_t last_character(const Text *text)
{
    size_t at = text->length;

    while (at && (text->chars[--at] & 0xc0) == 0x80)
        continue;
    return at;
}

static void draw(Screen *screen, Box box)
{
    Prompt *prompt = (Prompt *)screen;
    const char *before = text_string(&prompt->before);

    box = canvas_frame(box_centred(box, WIDTH, HEIGHT), prompt->title);
    Pen line = pen_in(box_take_top(&box, 2)),
        keys = pen_in(box_take_bottom(&box, 1)), advice = pen_in(box);
    before += prompt->before.length > 4 * (size_t)WIDTH
                  ? prompt->before.length - 4 * (size_t)WIDTH
                  : 0;
    while (canvas_width(before) > box.width - 12)
        string_next_harmless(&before);
    pen_clip(&line, INK_TITLE, before, box.width);
    pen_clip(&line, INK_KEY, canvas_pick("▏", "|"), 1);
    pen_clip(&line, INK_TITLE, text_string(&prompt->after), box.width);
    pen_write(&advice, prompt->objection ? INK_BAD : INK_PLAIN,
              prompt->objection ? prompt->objection : prompt->advice);
    pen_write(&keys, INK_DIM, "Enter accept  Esc cancel  Ctrl-U clear");
}

static void caret_left(Prompt *prompt, size_t to)
{
    Text after = {0};

    text_printf(&after, "%s%s", text_string(&prompt->before) + to,
                text_string(&prompt->after));
    text_truncate(&prompt->before, to);
    text_free(&prompt->after);
    prompt->after = after;
}

/* Takes bytes from after the caret, and keeps or drops them. */
static void caret_right(Prompt *prompt, bool all, bool keep)
{
    const char *start = text_string(&prompt->after),
               *rest = all ? start + prompt->after.length : start;
    Text after = {0};

    if (*rest)
        string_next_harmless(&rest);
    text_append(&prompt->before, start, keep ? rest - start : 0);
    text_add(&after, rest);
    text_free(&prompt->after);
    prompt->after = after;
}

static void submit(Prompt *prompt)
{
    caret_right(prompt, true, true);

    const char *typed = text_string(&prompt->before);
    char *text = prompt->is_path ? path_expand(typed) : xstrdup(typed);
    prompt->objection = prompt->accept(prompt->context, text);
    prompt->screen.closed = !prompt->objection;
    free(text);
}

static bool take_key(Screen *screen, Key key)
{
    Prompt *prompt = (Prompt *)screen;

    string_replace(&prompt->objection, NULL);
    switch (key) {
    case PRESS_ENTER:
        submit(prompt);
        break;
    case PRESS_ESCAPE:
        screen->closed = true;
        screen->app->quitting = false;
        break;
    case PRESS_BACKSPACE:
        text_truncate(&prompt->before, last_character(&prompt->before));
        break;
    case CONTROL_U:
        text_free(&prompt->before);
        text_free(&prompt->after);
        break;
    case PRESS_LEFT:
    case PRESS_HOME:
        caret_left(prompt,
                   key == PRESS_HOME ? 0 : last_character(&prompt->before));
        break;
    case PRESS_RIGHT:
    case PRESS_END:
    case PRESS_DELETE:
        caret_right(prompt, key == PRESS_END, key != PRESS_DELETE);
        break;
    default:
        if (key < PRESS_UP && uc_is_print(key))
            text_add_character(&prompt->before, key);
    }
    return true;
}

/* Lines are joined by spaces, and whatever is not text is left out. */
static void paste(Screen *screen, const char *text)
{
    Prompt *prompt = (Prompt *)screen;

    string_replace(&prompt->objection, NULL);
    while (*(text += strspn(text, "\r\n"))) {
        while (!strchr("\r\n", *text)) {
            bool is_question_mark = *text == '?';
            wchar_t character = string_next_harmless(&text);
            if (character != L'?' || is_question_mark)
                text_add_character(&prompt->before, character);
        }
        text_add(&prompt->before, text[strspn(text, "\r\n")] ? " " : "");
    }
}

static void release(Screen *screen)
{
    Prompt *prompt = (Prompt *)screen;

    free(prompt->title);
    free(prompt->advice);
    free(prompt->objection);
    text_free(&prompt->before);
    text_free(&prompt->after);
}

static const ScreenType type = {.where = ON_MENU,

                                .draw = draw,
                                .take_key = take_key,
                                .paste = paste,
                                .release = release};

void prompt_open(App *app, const char *title, const char *advice,
                 const char *text, PromptAccept *accept, void *context)
{
    Prompt *prompt = app_push(app, &type, sizeof *prompt);

    prompt->screen.is_dialog = true;
    prompt->title = xstrdup(title);
    prompt->advice = xstrdup(advice);
    prompt->accept = accept;
    prompt->context = context;
    text_add(&prompt->before, text ? text : "");
}

void prompt_for_path(App *app, const char *title, const char *advice,
                     const char *text, PromptAccept *accept, void *context)
{
    prompt_open(app, title, advice, text, accept, context);
    ((Prompt *)app->screens.items[app->screens.count - 1])->is_path = true;
}

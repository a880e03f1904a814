/* Each round of questions ends with one that every terminal answers, so that
 * the silence before that answer means "no". */
#include "ui/term/answers.h"

#include "base/clock.h"

#include <stdio.h>

enum {
    MOST_NUMBERS = 32,
    SIXEL_FEATURE = 4,
    PIXEL_MOUSE = 1016,
    LARGEST_CELL = 256
};

static const char attributes_question[] = "\033[c";

static struct {
    Answers answers;
    int awaited;
    double asked_at;
} state;

static void ask(const char *questions)
{
    printf("%s%s", questions, attributes_question);
    fflush(stdout);
    state.awaited++;
    state.asked_at = clock_seconds();
}

void answers_ask(void)
{
    /* To tmux and screen, kitty's question is a new title: hence the first and
     * the third, which keep the old one. The last is for a character's size. */
    ask("\033[22;2t"
        "\033_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
        "\033[23;2t"
        "\033[16t");
}

void answers_ask_more(void)
{
    ask(state.answers.has_sixel ? "\033[?1016$p\033[?1;1;0S" : "\033[?1016$p");
}

/* Returns what ends them. */
static const char *read_numbers(const char *at, int numbers[MOST_NUMBERS])
{
    for (int i = 0; *at && strchr("0123456789;", *at); i++) {
        char *end = NULL;
        long number = strtol(at, &end, 10);
        if (i < MOST_NUMBERS && number < INT16_MAX)
            numbers[i] = (int)number;
        at = *end == ';' ? end + 1 : end;
    }
    return at;
}

static void take_attributes(const int numbers[MOST_NUMBERS])
{
    /* The first is the terminal's class, and the rest are its features. */
    for (int i = 1; i < MOST_NUMBERS; i++)
        if (numbers[i] == SIXEL_FEATURE)
            state.answers.has_sixel = true;
    if (state.awaited)
        state.awaited--;
}

bool answers_take(const char *sequence)
{
    Answers *answers = &state.answers;
    bool is_private = !strncmp(sequence, "[?", 2);
    int numbers[MOST_NUMBERS] = {0};

    if (!strncmp(sequence, "_G", 2)) {
        if (strstr(sequence, ";OK"))
            answers->has_kitty = true;
        return true;
    }
    const char *end = read_numbers(sequence + (is_private ? 2 : 1), numbers);

    if (is_private && *end == 'c')
        take_attributes(numbers);
    else if (is_private && *end == '$' && numbers[0] == PIXEL_MOUSE)
        answers->has_pixel_mouse = numbers[1] == 1 || numbers[1] == 2;
    else if (is_private && *end == 'S' && numbers[0] == 1 && !numbers[1])
        answers->sixel_colours = numbers[2];
    else if (*end == 't' && numbers[0] == 6 && numbers[1] <= LARGEST_CELL &&
             numbers[2] <= LARGEST_CELL)
        answers->cell = (Square){numbers[2], numbers[1]};
    else
        return false;
    return true;
}

Answers answers_so_far(void)
{
    return state.answers;
}

double answers_awaited_for(void)
{
    return state.awaited ? clock_seconds() - state.asked_at : -1;
}

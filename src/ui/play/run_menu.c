/* A run is claimed before it is played or ended, and never ended unasked. */
#include "ui/play/run_menu.h"

#include "base/clock.h"
#include "ui/widget/confirm.h"
#include "ui/widget/prompt.h"

enum { GO_ON, FROM_SEED, END_RUN, FIRST_BEGINNING, FIRST_SCORE = 100 };

enum { SCORES_SHOWN = 5 };

typedef struct {
    const RunType *type;
    RunOpener *open;
    RunOffers beginnings, scores;
    /* What is to follow, if the player agrees to end the run. */
    bool begins_another;
    RunWish another;
} RunMenu;

static void add_offer(Picker *picker, int id, const RunOffer *offer)
{
    picker_add(picker, id, offer->label, offer->detail, offer->note);
}

static void fill(Picker *picker)
{
    RunMenu *menu = picker->context;
    const char *noun = menu->type->noun;
    Saves *saves = picker->screen.app->saves;
    RunGlance run = {0};
    bool is_running = menu->type->glance(saves, &run);
    char *label = xformat("Go on with your %s", noun);

    run_offers_free(&menu->beginnings);
    run_offers_free(&menu->scores);
    menu->type->list(saves, &menu->beginnings, &menu->scores);
    if (is_running)
        picker_add(picker, GO_ON, label, run.where.chars, NULL);
    for (int i = 0; i < menu->beginnings.count; i++)
        add_offer(picker, FIRST_BEGINNING + i, &menu->beginnings.items[i]);
    string_replace(&label, xformat("A %s from a seed", noun));
    picker_add(picker, FROM_SEED, label, NULL,
               "A seed gives the same floors on every machine.");
    string_replace(&label, xformat("End your %s", noun));
    if (is_running)
        picker_add(picker, END_RUN, label, NULL, "Its score is kept.");
    if (menu->scores.count) {
        picker_add_heading(picker, "%s", "");
        picker_add_heading(picker, "Best %ss", noun);
    }
    for (int i = 0; i < int_min(menu->scores.count, SCORES_SHOWN); i++)
        add_offer(picker, FIRST_SCORE + i, &menu->scores.items[i]);
    free(label);
}

static bool claim(Picker *picker)
{
    const RunType *type = ((RunMenu *)picker->context)->type;
    bool is_claimed = saves_claim(picker->screen.app->saves, type->save_type);

    picker->wanted_id = GO_ON;
    picker_refill_soon(picker);
    if (!is_claimed)
        message_set(
            &picker->message, INK_WARNING,
            "Your %s is open in another copy of clew. Leave it there first.",
            type->noun);
    return is_claimed;
}

static void play(Picker *picker, RunWish wish)
{
    const RunMenu *menu = picker->context;

    if (!wish.has_seed)
        wish.seed = seed_from_clock();
    menu->open(picker, menu->type->open(picker->screen.app->saves, wish,
                                        terminal_wake_fd()));
}

static void answer_ending(void *context, bool ends)
{
    Picker *picker = context;
    const RunMenu *menu = picker->context;
    Saves *saves = picker->screen.app->saves;

    if (!ends || !claim(picker))
        return;
    bool has_ended = menu->type->end(saves);
    if (!has_ended)
        message_set(&picker->message, INK_WARNING, "%s", run_is_unended);
    if (has_ended && menu->begins_another)
        play(picker, menu->another);
    else
        saves_release(saves, menu->type->save_type);
}

static void ask_to_end(Picker *picker, const RunGlance *run)
{
    const RunMenu *menu = picker->context;
    char *title =
        xformat("End your %s, at %s?", menu->type->noun, run->where.chars);
    char *keep = xformat("Keep my %s", menu->type->noun);

    confirm_open(
        picker->screen.app,
        (Confirmation){title, keep,
                       menu->begins_another ? "End it, and begin the new one"
                                            : "End it",
                       "The score so far is kept.", answer_ending, picker});
    free(keep);
    free(title);
}

void run_menu_play(Picker *picker, RunWish wish)
{
    RunMenu *menu = picker->context;
    Saves *saves = picker->screen.app->saves;
    RunGlance run;

    if (!claim(picker))
        return;
    if (!menu->type->glance(saves, &run) || run_answers(&run, wish)) {
        play(picker, wish);
        return;
    }
    saves_release(saves, menu->type->save_type);
    menu->begins_another = true;
    menu->another = wish;
    ask_to_end(picker, &run);
}

static char *accept_seed(void *picker, const char *text)
{
    RunWish wish = {.has_seed = true};

    if (!string_to_number(text, UINT64_MAX, &wish.seed))
        return xstrdup("A seed is a whole number.");
    run_menu_play(picker, wish);
    return NULL;
}

static void choose(Picker *picker, int id)
{
    RunMenu *menu = picker->context;
    RunGlance run;

    picker->screen.closed = false;
    if (id >= FIRST_SCORE) {
        run_menu_play(picker, menu->scores.items[id - FIRST_SCORE].wish);
    } else if (id >= FIRST_BEGINNING) {
        run_menu_play(picker,
                      menu->beginnings.items[id - FIRST_BEGINNING].wish);
    } else if (id == FROM_SEED) {
        prompt_open(picker->screen.app, "Seed",
                    "The number that a friend's game showed.", "", accept_seed,
                    picker);
    } else if (id == GO_ON) {
        run_menu_play(picker, (RunWish){0});
    } else if (menu->type->glance(picker->screen.app->saves, &run)) {
        menu->begins_another = false;
        ask_to_end(picker, &run);
    }
}

static void release(Picker *picker)
{
    RunMenu *menu = picker->context;

    run_offers_free(&menu->beginnings);
    run_offers_free(&menu->scores);
    free(menu);
}

Picker *run_menu_open(App *app, const RunType *type, RunOpener *open)
{
    static const PickerType picker = {.fill = fill,
                                      .choose = choose,
                                      .release = release,
                                      .fills_screen = true};
    RunMenu menu = {.type = type, .open = open};

    return picker_open(app, &picker, type->title, xmemdup(&menu, sizeof menu),
                       GO_ON);
}

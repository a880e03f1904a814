/* Starting a Delve run, and the scores of those before. */
#include "base/clock.h"
#include "play/delve.h"
#include "ui/screens.h"

enum {
    GO_ON,
    NEW_RUN,
    DAILY_RUN,
    SHARED_RUN,
    GIVE_UP,
    SCORES_SHOWN = 5,
    FIRST_SCORE = 100
};

static void fill(Picker *picker)
{
    Saves *saves = picker->screen.app->saves;
    DelveSave run;
    bool running = saves_load_delve(saves, &run);
    char *where = xformat("depth %d, %d points", run.depth, run.points),
         *today = xformat("seed %llu", (unsigned long long)seed_of_today());
    const char *note =
        running ? "This ends the run in progress, whose score is kept."
                : "The keeper digs each floor, and you clear it. Death ends "
                  "the run, and undos and hints have to be earned.";

    if (running)
        picker_add(picker, GO_ON, "Go on with your run", where, NULL);
    picker_add(picker, NEW_RUN, "A new run", NULL, note);
    picker_add(picker, DAILY_RUN, "Today's run", today,
               running ? note : "Everyone gets the same floors today.");
    picker_add(picker, SHARED_RUN, "A run from a seed", NULL,
               running ? note
                       : "A seed gives the same floors on every machine.");
    if (running)
        picker_add(picker, GIVE_UP, "End your run", NULL, "Its score is kept.");
    for (int i = 0; i < int_min(saves->records.scores.count, SCORES_SHOWN);
         i++) {
        const DelveScore *score = &saves->records.scores.items[i];
        char *label =
                 xformat("%6d points, depth %d", score->points, score->depth),
             *detail = xformat("seed %llu  %s", (unsigned long long)score->seed,
                               score->date);
        if (!i) {
            picker_add_heading(picker, "%s", "");
            picker_add_heading(picker, "Best runs");
        }
        picker_add(picker, FIRST_SCORE + i, label, detail,
                   "Play this seed again.");
        free(label);
        free(detail);
    }
    free(where);
    free(today);
    delve_save_clear(&run);
}

/* The question before a run is ended, and what is to follow. */
typedef struct {
    Picker *menu;
    bool begins_another;
    uint64_t seed;
} Ending;

static bool claim(Picker *menu)
{
    bool claimed = saves_claim_run(menu->screen.app->saves, RUN_DELVE);

    menu->wanted_id = GO_ON;
    menu->screen.wake_at = 1;
    if (!claimed)
        message_set(&menu->message, INK_WARNING,
                    "Your run is open in another copy of clew. Leave it there "
                    "first.");
    return claimed;
}

static void fill_ending(Picker *picker)
{
    const Ending *ending = picker->context;

    picker_add(picker, false, "Keep my run", NULL, NULL);
    picker_add(picker, true,
               ending->begins_another ? "End it, and begin the new one"
                                      : "End it",
               NULL, "Its score is kept.");
}

static void choose_ending(Picker *picker, int ends)
{
    const Ending *ending = picker->context;
    Saves *saves = picker->screen.app->saves;
    DelveSave run;

    if (!ends || !claim(ending->menu))
        return;
    bool ended = !saves_load_delve(saves, &run) || delve_end(&run, saves);
    if (!ended)
        message_set(&ending->menu->message, INK_WARNING, "%s", delve_unended);
    if (ended && ending->begins_another)
        delve_open(ending->menu, ending->seed);
    else
        saves_release_run(saves, RUN_DELVE);
    delve_save_clear(&run);
}

static void free_ending(Picker *picker)
{
    free(picker->context);
}

/* Returns whether there is a run that the seed, or the lack of one, ends. */
static bool ask_to_end(Picker *menu, const uint64_t *seed)
{
    static const PickerType type = {
        .fill = fill_ending, .choose = choose_ending, .release = free_ending};
    DelveSave run;
    bool ends = saves_load_delve(menu->screen.app->saves, &run) &&
                (!seed || *seed != run.seed);
    Ending ending = {menu, seed != NULL, seed ? *seed : 0};
    char *title = xformat("End your run, at depth %d with %d points?",
                          run.depth, run.points);

    if (ends)
        picker_open(menu->screen.app, &type, title,
                    xmemdup(&ending, sizeof ending), false);
    free(title);
    delve_save_clear(&run);
    return ends;
}

void delve_menu_play(Picker *menu, const uint64_t *seed)
{
    if ((!seed || !ask_to_end(menu, seed)) && claim(menu))
        delve_open(menu, seed ? *seed : seed_from_clock());
}

static char *accept_seed(void *context, const char *text)
{
    Picker *picker = context;
    uint64_t seed = 0;

    if (!string_to_number(text, UINT64_MAX, &seed))
        return xstrdup("A seed is a whole number.");
    delve_menu_play(picker, &seed);
    return NULL;
}

static void choose(Picker *picker, int id)
{
    App *app = picker->screen.app;

    picker->screen.closed = false;
    if (id == SHARED_RUN) {
        prompt_open(app, "Seed", "The number that a friend's run showed.", "",
                    accept_seed, picker);
    } else if (id == GIVE_UP) {
        ask_to_end(picker, NULL);
    } else {
        uint64_t seed =
            id >= FIRST_SCORE
                ? app->saves->records.scores.items[id - FIRST_SCORE].seed
            : id == DAILY_RUN ? seed_of_today()
                              : seed_from_clock();
        delve_menu_play(picker, id == GO_ON ? NULL : &seed);
    }
}

Picker *delve_menu_open(App *app)
{
    static const PickerType type = {
        .fill = fill, .choose = choose, .fills_screen = true};
    return picker_open(app, &type, "Delve", NULL, GO_ON);
}

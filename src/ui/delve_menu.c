/* Starting a Delve run, and the scores of those before. */
#include "base/clock.h"
#include "game/delve.h"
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
         *today = xformat("seed %llu", (unsigned long long)delve_daily_seed());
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
            picker_add(picker, -1, "", NULL, NULL)->is_heading = true;
            picker_add(picker, -1, "Best runs", NULL, NULL)->is_heading = true;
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

static char *accept_seed(void *context, const char *text)
{
    Picker *picker = context;
    uint64_t seed = 0;

    if (!string_to_number(text, UINT64_MAX, &seed))
        return xstrdup("A seed is a whole number.");
    picker->wanted_id = GO_ON;
    delve_open(picker, &seed);
    return NULL;
}

static void choose(Picker *picker, int id)
{
    App *app = picker->screen.app;
    DelveSave run;

    picker->screen.closed = false;
    if (id == SHARED_RUN) {
        prompt_open(app, "Seed", "The number that a friend's run showed.", "",
                    accept_seed, picker);
    } else if (id == GIVE_UP) {
        if (saves_load_delve(app->saves, &run))
            delve_end(&run, app->saves);
        delve_save_clear(&run);
    } else {
        uint64_t seed =
            id >= FIRST_SCORE
                ? app->saves->records.scores.items[id - FIRST_SCORE].seed
            : id == DAILY_RUN ? delve_daily_seed()
                              : seed_from_clock();
        picker->wanted_id = GO_ON;
        delve_open(picker, id == GO_ON ? NULL : &seed);
    }
}

Picker *delve_menu_open(App *app)
{
    static const PickerType type = {
        .fill = fill, .choose = choose, .fills_screen = true};
    return picker_open(app, &type, "Delve", NULL, GO_ON);
}

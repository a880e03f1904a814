/* Starting a raid, and the scores of those before. */
#include "base/clock.h"
#include "saves/raids.h"
#include "ui/screens.h"

enum {
    GO_ON,
    DAILY_RAID,
    SHARED_RAID,
    RESIGN,
    FIRST_RUNG,
    FIRST_SCORE = 100,
    SCORES_SHOWN = 5
};

static void add_scores(Picker *picker, const RaidResults *results)
{
    for (int i = 0, shown = 0; i < results->count && shown < SCORES_SHOWN;
         i++) {
        const RaidResult *result = &results->items[i];
        if (result->is_practice)
            continue;
        char *label = result->is_won
                          ? xformat("%5d gold, beat %s", result->score,
                                    result->keeper.type->name)
                          : xformat("%5d gold, floor %d", result->score,
                                    result->depth),
             *detail = xformat("%s%s", result->is_daily ? "daily  " : "",
                               result->date.chars),
             *note = xformat("Play seed %llu again.",
                             (unsigned long long)result->seed);
        if (!shown++) {
            picker_add_heading(picker, "%s", "");
            picker_add_heading(picker, "Best raids");
        }
        picker_add(picker, FIRST_SCORE + i, label, detail, note);
        free(note);
        free(detail);
        free(label);
    }
}

static void fill(Picker *picker)
{
    Saves *saves = picker->screen.app->saves;
    RaidResults results = raid_results(saves);
    Raid raid, today = raid_of_today(saves, raid_ladder(0));
    bool is_running = raid_load(saves, &raid);
    char *where =
        xformat("floor %d, %d gold", raid.order.depth, raid.purse.gold);

    if (is_running)
        picker_add(picker, GO_ON, "Go on with your raid", where, NULL);
    for (int rung = 0; rung < raid_rungs_earned(&results); rung++) {
        char *note = xformat("Twelve floors, against a keeper that %s. A win "
                             "earns the next keeper.",
                             raid_ladder(rung).type->note);
        picker_add(picker, FIRST_RUNG + rung, "A new raid",
                   raid_ladder(rung).type->name, note);
        free(note);
    }
    picker_add(picker, DAILY_RAID, "Today's raid",
               today.is_practice ? "as practice" : clock_today().chars,
               "Everyone gets the same floors today, and only the first try is "
               "scored.");
    picker_add(picker, SHARED_RAID, "A raid from a seed", NULL,
               "A seed gives the same raid on every machine.");
    if (is_running)
        picker_add(picker, RESIGN, "End the raid", NULL, "Its score is kept.");
    add_scores(picker, &results);
    message_take_trouble(&picker->message, picker->screen.app);
    free(where);
    raid_free(&raid);
    free(results.items);
}

static bool claim(Picker *menu)
{
    bool claimed = saves_claim_run(menu->screen.app->saves, RUN_RAID);

    menu->wanted_id = GO_ON;
    menu->screen.wake_at = 1;
    if (!claimed)
        message_set(
            &menu->message, INK_WARNING,
            "Your raid is open in another copy of clew. Leave it there first.");
    return claimed;
}

static void begin(Picker *menu, RaidWish wish)
{
    Planner keeper = wish.has_keeper ? wish.keeper : raid_ladder(0);

    raid_open(
        menu,
        wish.has_seed && wish.seed == seed_of_today()
            ? raid_of_today(menu->screen.app->saves, keeper)
            : raid_new(wish.has_seed ? wish.seed : seed_from_clock(), keeper));
}

/* The question before a raid is ended, and what is to follow. */
typedef struct {
    Picker *menu;
    bool begins_another;
    RaidWish wish;
} Resignation;

static void fill_resignation(Picker *picker)
{
    picker_add(picker, false, "Keep my raid", NULL, NULL);
    picker_add(picker, true,
               ((Resignation *)picker->context)->begins_another
                   ? "End it, and begin the new one"
                   : "End the raid",
               NULL, "Its score is kept.");
}

static void choose_resignation(Picker *picker, int resigns)
{
    const Resignation *asked = picker->context;
    Saves *saves = picker->screen.app->saves;
    Raid raid;

    if (!resigns || !claim(asked->menu))
        return;
    bool is_running = raid_load(saves, &raid);
    if (is_running)
        raid_give_up(&raid);
    char *morgue = is_running ? raid_bury(saves, &raid) : NULL;
    if (is_running && !morgue)
        message_set(&asked->menu->message, INK_WARNING,
                    "The morgue cannot be written (is the disk full?), so the "
                    "raid is kept.");
    if (asked->begins_another && (morgue || !is_running))
        begin(asked->menu, asked->wish);
    else
        saves_release_run(saves, RUN_RAID);
    free(morgue);
    raid_free(&raid);
}

static void free_resignation(Picker *picker)
{
    free(picker->context);
}

static void ask_to_resign(Resignation asked)
{
    static const PickerType type = {.fill = fill_resignation,
                                    .choose = choose_resignation,
                                    .release = free_resignation};

    picker_open(asked.menu->screen.app, &type, "End the raid in progress?",
                xmemdup(&asked, sizeof asked), false);
}

void raid_menu_play(Picker *menu, RaidWish wish)
{
    Saves *saves = menu->screen.app->saves;
    Raid raid;

    if (!claim(menu))
        return;
    if (!raid_load(saves, &raid)) {
        begin(menu, wish);
    } else if ((wish.has_seed && wish.seed != raid.order.seed) ||
               (wish.has_keeper &&
                strcmp(planner_words(&wish.keeper).chars,
                       planner_words(&raid.order.keeper).chars) != 0)) {
        raid_free(&raid);
        saves_release_run(saves, RUN_RAID);
        ask_to_resign((Resignation){menu, true, wish});
    } else {
        raid_open(menu, raid);
    }
}

static char *accept_seed(void *context, const char *text)
{
    RaidWish wish = {.has_seed = true};

    if (!string_to_number(text, UINT64_MAX, &wish.seed))
        return xstrdup("A seed is a whole number.");
    raid_menu_play(context, wish);
    return NULL;
}

static void choose(Picker *picker, int id)
{
    RaidWish wish = {.has_seed = id != GO_ON,
                     .has_keeper = id >= FIRST_RUNG,

                     .seed = id == DAILY_RAID ? seed_of_today()
                                              : seed_from_clock()};
    RaidResults results = raid_results(picker->screen.app->saves);

    picker->screen.closed = false;
    if (id >= FIRST_SCORE && id - FIRST_SCORE < results.count)
        wish.seed = results.items[id - FIRST_SCORE].seed;
    if (id >= FIRST_RUNG)
        wish.keeper = id >= FIRST_SCORE && id - FIRST_SCORE < results.count
                          ? results.items[id - FIRST_SCORE].keeper
                          : raid_ladder(id < FIRST_SCORE ? id - FIRST_RUNG : 0);
    if (id == SHARED_RAID)
        prompt_open(picker->screen.app, "Seed",
                    "The number in a friend's morgue.", "", accept_seed,
                    picker);
    else if (id == RESIGN)
        ask_to_resign((Resignation){.menu = picker});
    else
        raid_menu_play(picker, wish);
    free(results.items);
}

Picker *raid_menu_open(App *app)
{
    static const PickerType type = {
        .fill = fill, .choose = choose, .fills_screen = true};

    return picker_open(app, &type, "Raid", NULL, GO_ON);
}

/* The two lists that open over a dig: the planner's parameters, and the card
 * that sums up a whole run. */
#include "ui/dig/watch_dialogs.h"

enum { DETOURS_LISTED = 3 };

enum { CARD_TASK = DETOURS_LISTED, CARD_AGAIN, CARD_STAY, CARD_LEAVE };

static Planner planner_of(const Watcher *watcher)
{
    return watch_choices(watcher->watch).planner;
}

static void fill_parameters(Picker *picker)
{
    Planner planner = planner_of(picker->context);

    picker_add(picker, PARAMETER_COUNT, "planner", planner.type->name,
               "Choose it for the next one.");
    for (Parameter parameter = 0; parameter < PARAMETER_COUNT; parameter++)
        if (planner_takes(planner.type, parameter))
            picker_add(picker, parameter, parameters[parameter].name,
                       parameter_word(&planner, parameter).chars,
                       parameters[parameter].note);
}

static char *accept_number(void *context, const char *text)
{
    Watcher *watcher = context;
    Planner planner = planner_of(watcher);
    char *refusal = parameter_parse(text, watcher->parameter, &planner);

    if (refusal)
        string_replace(&refusal, xformat("The %s.", refusal));
    else
        watcher_intervene(
            watcher, (Intervention){INTERVENE_PLANNER, .planner = planner});
    return refusal;
}

static void choose_parameter(Picker *picker, int id)
{
    Watcher *watcher = picker->context;
    Planner planner = planner_of(watcher);

    picker->screen.closed = false;
    if (id < PARAMETER_COUNT && !parameters[id].words) {
        watcher->parameter = (Parameter)id;
        prompt_open(picker->screen.app, parameters[id].name,
                    parameters[id].note, "", accept_number, watcher);
        return;
    }
    if (id < PARAMETER_COUNT)
        planner.parameters[id] =
            (planner.parameters[id] + 1) % (parameters[id].most + 1);
    else
        planner = planner_after(planner);
    watcher_intervene(watcher,
                      (Intervention){INTERVENE_PLANNER, .planner = planner});
}

void parameters_open(Watcher *watcher)
{
    static const PickerType type = {.fill = fill_parameters,
                                    .choose = choose_parameter};

    picker_open(watcher->screen.app, &type, "Tune the planner", watcher,
                PARAMETER_ROUNDS);
}

static void add_tallies(Picker *picker, const Chronicle *chronicle)
{
    picker_add_heading(picker, "%-12s%9s%11s%10s%14s", "", "land", "gold",
                       "entrances", "wasted digs");
    for (int keeper = 0; keeper < OWNER_COUNT; keeper++) {
        if (!chronicle->world->keepers[keeper].plays)
            continue;
        KeeperTally tally = chronicle_tally(chronicle, keeper);
        picker_add_heading(picker, "  Keeper %-3d%9d%11s%10d%14d", keeper,
                           tally.land, numeral(tally.gold).chars, tally.portals,
                           tally.wasted_digs);
    }
    picker_add_heading(picker, "%s", "");
}

static void add_winner(Picker *picker, const Chronicle *chronicle)
{
    static const char *const merits[] = {
        [MERIT_PORTALS] = "entrances",
        [MERIT_LAND] = "land, with entrances level",
        [MERIT_GOLD] = "gold, with all else level"};
    Ranking ranking;

    if (!chronicle_ranking(chronicle, &ranking))
        return;
    if (ranking.merit == MERIT_NONE)
        picker_add_heading(picker,
                           "Keepers %d and %d draw, level in everything.",
                           ranking.winner, ranking.second);
    else
        picker_add_heading(picker, "Keeper %d wins on %s: %s to %s.",
                           ranking.winner, merits[ranking.merit],
                           numeral(ranking.winners_score).chars,
                           numeral(ranking.seconds_score).chars);
}

static void fill_card(Picker *picker)
{
    const Watch *watch = ((Watcher *)picker->context)->watch;
    const Lesson *lesson = &watch->dungeon->lesson;

    if (!lesson->point)
        add_winner(picker, &watch->chronicle);
    add_tallies(picker, &watch->chronicle);
    if (lesson->steps) {
        char *task =
            xformat("Get the keeper there in %d steps by changing %d slab%s",
                    lesson->steps, lesson->slabs, plural(lesson->slabs));
        Scene scene = watcher_scene(picker->context);
        bool is_done = scene_meets_task(&scene);
        picker_add(picker, CARD_TASK, task, is_done ? "done!" : "a task",
                   lesson->point)
            ->detail_ink = is_done ? INK_GOOD : INK_DIM;
        free(scene.rocks.items);
        free(task);
    }
    for (int rank = 0; rank < DETOURS_LISTED && !lesson->point &&
                       chronicle_detour(&watch->chronicle, rank);
         rank++) {
        const Outing *outing = chronicle_detour(&watch->chronicle, rank);
        char *label = xformat("Keeper %d's %s task to %d,%d", outing->keeper,
                              task_words[outing->kind], outing->target.x,
                              outing->target.y);
        char *steps = xformat("%s steps, best %s", numeral(outing->steps).chars,
                              numeral(outing->best.steps).chars);
        picker_add(picker, rank, label, steps,
                   "One of the worst detours, against the cheapest route. "
                   "Choose it to see it again.");
        free(steps);
        free(label);
    }
    picker_add(picker, CARD_AGAIN, "Watch it all again", NULL, lesson->point);
    picker_add(picker, CARD_STAY, "Look round", NULL, lesson->point);
    if (picker->screen.app->screens.count > 2)
        picker_add(picker, CARD_LEAVE, "Choose another", NULL, lesson->point);
}

static void choose_from_card(Picker *picker, int id)
{
    Watcher *watcher = picker->context;
    Watch *watch = watcher->watch;
    const Outing *outing =
        id < DETOURS_LISTED ? chronicle_detour(&watch->chronicle, id) : NULL;

    watcher->screen.closed = id == CARD_LEAVE;
    if (id >= CARD_STAY)
        return;
    watcher->pace.paused = id == CARD_TASK;
    watcher->cursor =
        id == CARD_TASK ? watch->world->keepers[watch->keeper].heart : NOWHERE;
    if (outing)
        watch_go_to(watch, outing->began, outing->keeper, outing->task);
    else
        watch_restart(watch);
    if (id != CARD_TASK)
        return;
    watcher_drop_ghosts(watcher);
    watcher->was = ghost_run(watch->dungeon, &NO_DIG_CHOICES);
    message_set(&watcher->message, INK_TITLE,
                "The dots take %s steps, and you have %d. Move the cursor, and "
                "press %s to drop rock or lift it.",
                route_steps_words(watcher->was.route).chars,
                watch->dungeon->lesson.steps,
                app_key(watcher->screen.app, ACTION_ROCK).chars);
}

void card_open(Watcher *watcher)
{
    static const PickerType type = {.fill = fill_card,
                                    .choose = choose_from_card};
    Chronicle *chronicle = &watcher->watch->chronicle;

    while (!chronicle->is_complete)
        chronicle_advance(chronicle, &watcher->watch->log);
    char *title = xformat("The run ends after %s frames",
                          numeral(chronicle->world->frame).chars);
    picker_open(watcher->screen.app, &type, title, watcher, -1);
    free(title);
}

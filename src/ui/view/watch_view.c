/* What the watcher sees of a dig: the map with the followed task on it, and
 * the panel of keepers and tasks. It changes nothing. */
#include "ui/view/watch_view.h"

#include "dig/planner/hug.h"
#include "dig/planner/keeperfx.h"
#include "files/dungeon/dungeon_file.h"
#include "ui/view/frame.h"
#include "ui/view/legend.h"
#include "ui/view/paint.h"

Square watch_focus(const Watch *watch)
{
    const Task *task = watch_task(watch);
    int walked = task ? watch_trail_length(watch, task) : 0;

    if (!task)
        return watch->world->keepers[watch->keeper].heart;
    return watch->next && walked ? task->trail.items[walked - 1].at
                                 : task->traveller.at;
}

/* The distance that the hug being shown has to beat, or 0 if there is none. */
static int ring_radius(const Watch *watch, const Task *task)
{
    int walked = watch_trail_length(watch, task);

    if (task_has_ended(task) || !task->traveller.planner.type->distance)
        return 0;
    if (watch->wall.best)
        return watch->wall.best;
    return walked && how_is_hugging(task->trail.items[walked - 1].how)
               ? task->traveller.best
               : 0;
}

static void add_ring(const Watch *watch, Sheet *sheet, const Task *task)
{
    const Planner *planner = &task->traveller.planner;
    int best = ring_radius(watch, task);

    /* For the game's digger, as near will do. */
    if (best && best < INT32_MAX && planner_goes_by_footings(planner))
        best++;
    picture_add_ring(sheet, task->request.target, best,
                     planner->type->distance);
}

static void add_imp(Sheet *sheet, const Imp *imp)
{
    bool working = imp->job && !imp->steps_left;
    const char *sign = working && imp->toil % 2 ? "i*" : "i ";
    Glyph glyph = glyph_new(sign, sign, INK_IMP);

    glyph_tint(&glyph, INK_OWNER + imp->keeper);
    sheet_sign(sheet, imp->at, glyph, INK_IMP);
    sheet_at(sheet, imp->at)->sign_owner = INK_OWNER + imp->keeper;
}

static void add_trail(const Watch *watch, Sheet *sheet, const Task *task)
{
    int walked = watch_trail_length(watch, task);

    for (int i = 0; i < walked; i++) {
        const Track *trail = task->trail.items;
        if (map_get(&watch->world->map, trail[i].at).kind != SLAB_HEART)
            picture_add_track(sheet, trail[int_max(i - 1, 0)].at, trail[i].at,
                              trail[int_min(i + 1, walked - 1)].at,
                              how_ink(trail[i].how));
    }
}

Sheet watch_picture(const Watch *watch)
{
    Sheet sheet = picture_of_map(&watch->world->map);
    const Task *task = watch_task(watch);

    if (task) {
        add_ring(watch, &sheet, task);
        picture_add_robots(&sheet, &watch->robots);
        add_trail(watch, &sheet, task);
        picture_add_retreat(&sheet, watch->retreat);
        for (int i = 0; i < task->dry_run.count && !task_has_ended(task) &&
                        (!watch->robots.count || !watch->next);
             i++)
            picture_add_dot(&sheet, task->dry_run.items[i], INK_DIM);
        if (task->wait.failure && !task_has_ended(task))
            sheet_at(&sheet, task->wait.at)->highlight = INK_WARNING;
    }
    LIST_EACH (const Imp, imp, watch->world->imps)
        if (map_slab(&watch->world->map, imp->at)->kind != SLAB_HEART)
            add_imp(&sheet, imp);
    if (task) {
        picture_add_target(&sheet, task->request.target);
        picture_add_traveller(&sheet, watch_focus(watch));
    }
    return sheet;
}

static void list_task(const Watch *watch, Pen *pen, const Task *task)
{
    if (!task->id)
        return;
    if (task->id == watch->task)
        pen_printf(pen, INK_TITLE, "> %s ", task_words[task->kind]);
    else
        pen_printf(pen, task_has_ended(task) ? INK_DIM : INK_PLAIN, "  %s ",
                   task_words[task->kind]);
    Ink ink = INK_DIM;
    if (task->phase == PHASE_FAILED)
        ink = INK_BAD;
    else if (task->id == watch->task && task->wait.failure)
        ink = INK_WARNING;
    Excerpt words = task_state_words(&watch->world->map, task);
    if (task->id == watch->task)
        pen_write(pen, ink, words.chars);
    else
        pen_clip(pen, ink, words.chars, pen->box.width - pen->x);
    pen_break(pen);
}

/* Each sign is put on a square of path by what puts it on the board. */
static void explain_signs(Pen *pen, const Planner *planner)
{
    enum {
        TRAVELLER,
        TARGET,
        LEFT,
        RIGHT,
        RING,
        STOPPED,
        IMP,
        TO_DIG,
        DRY_RUN,
        WHAT_IF,
        RETREAT,
        SIGN_COUNT
    };

    static const char *const names[SIGN_COUNT] = {
        "traveller", "target",  "left hand",    "right",
        "the ring",  "stopped", "imp",          "to dig",
        "dry run",   "what if", "backed off to"};
    PlannerEvent robots[] = {
        {.kind = PLANNER_ROBOT, .how = HOW_LEFT, .at = {LEFT, 0}},
        {.kind = PLANNER_ROBOT, .how = HOW_RIGHT, .at = {RIGHT, 0}},
        {.kind = PLANNER_STOPPED, .how = HOW_LEFT, .at = {STOPPED, 0}}};
    Sheet sheet = sheet_new(SIGN_COUNT, 1);
    Slab marked = slab_new(SLAB_EARTH, OWNER_NEUTRAL);
    int shown = planner_goes_by_footings(planner) ? SIGN_COUNT : RETREAT;

    for (int i = 0; i < SIGN_COUNT; i++)
        sheet.cells[i] = slab_cell(slab_new(SLAB_PATH, OWNER_NEUTRAL));
    marked.marks = 1;
    sheet.cells[TO_DIG] = slab_cell(marked);
    picture_add_traveller(&sheet, (Square){TRAVELLER, 0});
    picture_add_target(&sheet, (Square){TARGET, 0});
    picture_add_robots(&sheet, &(PlannerEvents){robots, COUNT_OF(robots), 0});
    sheet_mark(&sheet, (Square){RING, 0}, "∘∘", "o", INK_RING);
    add_imp(&sheet, &(Imp){.at = {IMP, 0}});
    picture_add_dot(&sheet, (Square){DRY_RUN, 0}, INK_DIM);
    picture_add_dot(&sheet, (Square){WHAT_IF, 0}, INK_GOOD);
    picture_add_retreat(&sheet, (Square){RETREAT, 0});
    for (int i = 0; i < shown; i++) {
        pen->x = i % 2 * 13;
        legend_add_cell(pen, sheet.cells[i]);
        pen_printf(pen, INK_DIM, " %s", names[i]);
        if (i % 2 || i == shown - 1)
            pen_break(pen);
    }
    sheet_free(&sheet);
}

/* The turns and stops are what it can run out of. */
static void tell_digger(const Watch *watch, const Task *task, Pen *pen)
{
    const Traveller *traveller = &task->traveller;
    int turns =
        watch->next && watch->wall.best ? watch->turns : traveller->turns;

    if (task->phase > PHASE_AWAITING_CLAIM)
        return;
    pen_printf(pen, INK_RING, "%d turn%s left, %d stop%s", DIGGER_TURNS - turns,
               plural(DIGGER_TURNS - turns), traveller->digger.stops,
               plural(traveller->digger.stops));
}

static void tell_hug(const Watch *watch, const Task *task, Pen *pen)
{
    int best = task ? ring_radius(watch, task) : 0;

    if (task && planner_goes_by_footings(&task->traveller.planner))
        tell_digger(watch, task, pen);
    else if (best)
        pen_printf(pen, INK_RING, "%s %d, to beat %d",
                   canvas_pick("distance²", "distance^2"),
                   square_distance2(watch_focus(watch), task->request.target),
                   best);
    else if (task && watch->hug_steps)
        pen_printf(pen, INK_RING, "quarter turns %+d, to reach 0",
                   watch->turns);
    else if (task && watch->robots.count && task->traveller.how == HOW_PLANNED)
        pen_printf(pen, INK_RING, "%s slabs in its thoughts",
                   numeral(watch->robots.count).chars);
}

/* One line: its gold, and the followed task or else how many it has. */
static void tell_keeper(const Watch *watch, int number, bool with_tasks,
                        Pen *pen)
{
    const Keeper *keeper = &watch_tasks(watch)->keepers[number];
    const Task *followed = number == watch->keeper ? watch_task(watch) : NULL;
    const char *pointer = watch->keeps_to_keeper ? "=" : ">";
    Text tasks = {0};
    int in_hand = 0;

    pen_printf(pen, INK_OWNER + number, "%sKeeper %d",
               number == watch->keeper ? pointer : " ", number);
    pen_printf(pen, INK_KEY, " %s gold ", numeral(keeper->gold).chars);
    for (int i = 0; i < MOST_TASKS; i++)
        if (keeper->tasks[i].id)
            in_hand++;
    if (followed)
        text_printf(&tasks, "%s: %s ", task_words[followed->kind],
                    task_state_words(&watch->world->map, followed).chars);
    else if (in_hand)
        text_printf(&tasks, "%d task%s", in_hand, plural(in_hand));
    else
        text_add(&tasks, keeper->idle ? "done" : "idle");
    if (with_tasks &&
        (followed || pen->x + (int)tasks.length <= pen->box.width))
        pen_clip(pen, followed ? INK_PLAIN : INK_DIM, tasks.chars,
                 pen->box.width - pen->x);
    if (with_tasks && followed && pen->box.width - pen->x > 26)
        tell_hug(watch, followed, pen);
    pen_break(pen);
    text_free(&tasks);
}

static const Planner *followed_planner(const Watch *watch)
{
    const Task *task = watch_task(watch);

    return task ? &task->traveller.planner
                : &watch_tasks(watch)->keepers[watch->keeper].setup.planner;
}

static void tell_followed(const Watch *watch, Pen *pen)
{
    const Keeper *keeper = &watch_tasks(watch)->keepers[watch->keeper];
    const Task *task = watch_task(watch);
    Flags flags =
        task && !task_has_ended(task) ? task->request.flags : keeper->flags;

    pen_clip(pen, INK_PLAIN, planner_words(followed_planner(watch)).chars,
             pen->box.width);
    if (flags != FLAGS_USUAL)
        pen_printf(pen, INK_DIM, " %s", flags_words(flags));
    pen_break(pen);
    tell_hug(watch, task, pen);
    pen_write(pen, INK_PLAIN, "\n");
    int end = pen->y + MOST_TASKS + 3;
    for (int i = 0; i < MOST_TASKS; i++)
        list_task(watch, pen, &keeper->tasks[i]);
    for (int i = 0; i < REMEMBERED_TASKS && pen->y < end - 1; i++)
        list_task(watch, pen, &keeper->ended[i]);
    pen->y = end;
}

void watch_panel(const Watch *watch, Pen *pen)
{
    bool is_flat = pen->box.height <= LEAST_FOLDED_ROWS;

    for (int i = 0; i < OWNER_COUNT; i++) {
        int number = is_flat ? (watch->keeper + i) % OWNER_COUNT : i;
        if (watch_tasks(watch)->keepers[number].plays)
            tell_keeper(watch, number, is_flat || number != watch->keeper, pen);
    }
    if (is_flat)
        return;
    tell_followed(watch, pen);
    if (watch->dungeon->about) {
        pen_write(pen, INK_PLAIN, watch->dungeon->about);
        pen_gap(pen);
    }
    explain_signs(pen, followed_planner(watch));
    picture_map_legend(pen, &watch->world->map);
}

static void tell_verdict(Verdict verdict, Pen *pen)
{
    static const char *const verdicts[] = {"passable", "to be dug",
                                           "to be bridged",
                                           "only touched, as the target"};

    if (verdict.weight)
        pen_printf(pen, INK_PLAIN, "%s, and weighs %d. ",
                   verdicts[verdict.action], verdict.weight);
    else
        pen_write(pen, INK_PLAIN, "impassable. ");
}

static void tell_footing(Footing footing, Pen *pen)
{
    static const char *const entries[] = {[STRAIGHT_STOP] = "a stop",
                                          [STRAIGHT_WALK] = "walked",
                                          [STRAIGHT_DIG] = "dug",
                                          [STRAIGHT_BUILD] = "bridged"};

    pen_printf(pen, INK_PLAIN, "%s going straight, and %s along a wall. ",
               entries[footing.straight], footing.is_open ? "open" : "closed");
}

void watch_describe_slab(const Watch *watch, Square at, Pen *pen)
{
    static const char *const varieties[] = {[VARIETY_PLAIN] = "",
                                            [VARIETY_UNCLAIMABLE] =
                                                "unclaimable ",
                                            [VARIETY_DENSE] = "dense "};
    Slab slab = *map_slab(&watch->world->map, at);
    const Task *task = watch_task(watch);
    const Marking *marking =
        chronicle_marking(&watch->chronicle, at, watch->world->frame);
    RouteRequest request =
        task ? task->request
             : (RouteRequest){
                   watch->keeper,
                   task_usual_flags(
                       TASK_ROUTE, &watch->world->keepers[watch->keeper].setup),
                   NOWHERE, ARRIVE_ON_TARGET};
    SlabCheck check = check_dry(&watch->world->map, request);

    pen_printf(pen, INK_TITLE, "%d,%d %s%s. ", at.x, at.y,
               varieties[slab.variety], slab_words(slab).chars);
    pen_printf(pen, INK_PLAIN, "To keeper %d, with %s, it is ", request.keeper,
               flags_words(request.flags));
    if (planner_goes_by_footings(followed_planner(watch)))
        tell_footing(grid_footing(&check.grid, at), pen);
    else
        tell_verdict(check_verdict(&check, at), pen);
    if (marking)
        pen_printf(pen, INK_OWNER + marking->keeper,
                   "Keeper %d's %s task marked it in frame %d.",
                   marking->keeper, task_words[marking->kind], marking->frame);
    pen_gap(pen);
    check_free(&check);
}

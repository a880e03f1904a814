/* What the watcher sees of a dig: the map with the followed task on it, the
 * panel of keepers and tasks, and the timeline. It changes nothing. */
#include "ui/view/watch_view.h"

#include "dig/planner/hug.h"
#include "files/dungeon/dungeon_file.h"
#include "ui/view/frame.h"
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
static int ring_radius2(const Watch *watch, const Task *task)
{
    int walked = watch_trail_length(watch, task);

    if (task_has_ended(task) || !task->traveller.planner.type->has_ring)
        return 0;
    if (watch->wall.best)
        return watch->wall.best;
    return walked && how_is_hugging(task->trail.items[walked - 1].how)
               ? task->traveller.best
               : 0;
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
        picture_add_ring(&sheet, task->request.target,
                         ring_radius2(watch, task));
        picture_add_robots(&sheet, &watch->robots);
        add_trail(watch, &sheet, task);
        for (int i = 0; i < task->dry_run.count && !task_has_ended(task) &&
                        (!watch->robots.count || !watch->next);
             i++)
            picture_add_dot(&sheet, task->dry_run.items[i], INK_DIM);
        if (task->wait.failure && !task_has_ended(task))
            sheet_at(&sheet, task->wait.at)->highlight = INK_WARNING;
    }
    LIST_EACH (const Imp, imp, watch->world->imps) {
        bool working = imp->job && !imp->steps_left;
        const char *sign = working && imp->toil % 2 ? "i*" : "i ";
        Glyph glyph = glyph_new(sign, sign, INK_IMP);
        glyph_tint(&glyph, INK_OWNER + imp->keeper);
        if (map_slab(&watch->world->map, imp->at)->kind != SLAB_HEART)
            sheet_sign(&sheet, imp->at, glyph, INK_IMP);
    }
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

static void explain_signs(Pen *pen)
{
    static const struct {
        const char *unicode, *ascii;
        Ink ink;
        const char *name;
    } signs[] = {{"@", "@", INK_TRAVELLER, "traveller"},
                 {"><", "><", INK_TARGET, "target"},
                 {"L", "L", INK_LEFT, "left robot"},
                 {"R", "R", INK_RIGHT, "right"},
                 {"∘∘", "o", INK_RING, "the ring"},
                 {"x", "x", INK_PLAIN, "stopped"},
                 {"i*", "i*", INK_OWNER, "imp at work"},
                 {"▒▒", "xx", INK_MARKED, "to dig"},
                 {"•", "+", INK_DIM, "dry run"},
                 {"•", "+", INK_GOOD, "what if"}};

    for (int i = 0; i < COUNT_OF(signs); i++) {
        pen->x = i % 2 * 15;
        pen_glyph(pen,
                  glyph_new(signs[i].unicode, signs[i].ascii, signs[i].ink));
        pen_printf(pen, INK_DIM, " %s", signs[i].name);
        if (i % 2)
            pen_break(pen);
    }
}

static void tell_hug(const Watch *watch, const Task *task, Pen *pen)
{
    int best = task ? ring_radius2(watch, task) : 0;

    if (best)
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

/* One line: its gold, and the followed task or else what it has in hand. */
static void tell_keeper(const Watch *watch, int number, bool with_tasks,
                        Pen *pen)
{
    const Keeper *keeper = &watch_tasks(watch)->keepers[number];
    const Task *followed = number == watch->keeper ? watch_task(watch) : NULL;
    const char *pointer = watch->keeps_to_keeper ? "=" : ">";
    Text tasks = {0};

    pen_printf(pen, INK_OWNER + number, "%sKeeper %d",
               number == watch->keeper ? pointer : " ", number);
    pen_printf(pen, INK_KEY, " %s gold ", numeral(keeper->gold).chars);
    for (const Task *task = keeper->tasks;
         !followed && task < keeper->tasks + MOST_TASKS; task++)
        if (task->id)
            text_printf(&tasks, "%s%s", tasks.length ? ", " : "",
                        task_words[task->kind]);
    if (followed)
        text_printf(&tasks, "%s: %s ", task_words[followed->kind],
                    task_state_words(&watch->world->map, followed).chars);
    if (!tasks.length)
        text_add(&tasks, keeper->idle ? "done" : "idle");
    if (with_tasks)
        pen_clip(pen, followed ? INK_PLAIN : INK_DIM, tasks.chars,
                 pen->box.width - pen->x);
    if (with_tasks && followed && pen->box.width - pen->x > 30)
        tell_hug(watch, followed, pen);
    pen_break(pen);
    text_free(&tasks);
}

static void tell_followed(const Watch *watch, Pen *pen)
{
    const Keeper *keeper = &watch_tasks(watch)->keepers[watch->keeper];
    const Task *task = watch_task(watch);
    Flags flags =
        task && !task_has_ended(task) ? task->request.flags : keeper->flags;

    pen_clip(
        pen, INK_PLAIN,
        planner_words(task ? &task->traveller.planner : &keeper->setup.planner)
            .chars,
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
    explain_signs(pen);
    picture_map_legend(pen, &watch->world->map);
}

void watch_describe_slab(const Watch *watch, Square at, Pen *pen)
{
    static const char *const verdicts[] = {"passable", "to be dug",
                                           "to be bridged",
                                           "only touched, as the target"};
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
    Verdict verdict = check_verdict(&check, at);

    pen_printf(pen, INK_TITLE, "%d,%d %s. ", at.x, at.y,
               slab_words(*map_slab(&watch->world->map, at)).chars);
    pen_printf(pen, INK_PLAIN, "To keeper %d, with %s, it is ", request.keeper,
               flags_words(request.flags));
    if (verdict.weight)
        pen_printf(pen, INK_PLAIN, "%s, and weighs %d. ",
                   verdicts[verdict.action], verdict.weight);
    else
        pen_write(pen, INK_PLAIN, "impassable. ");
    if (marking)
        pen_printf(pen, INK_OWNER + marking->keeper,
                   "Keeper %d's %s task marked it in frame %d.",
                   marking->keeper, task_words[marking->kind], marking->frame);
    pen_gap(pen);
    check_free(&check);
}

static int last_frame(const Watch *watch)
{
    return int_max(1,
                   int_max(watch->chronicle.world->frame, watch->world->frame));
}

int watch_timeline_frame(const Watch *watch, Box box, int column)
{
    return (column - box.x) * last_frame(watch) / int_max(1, box.width - 1);
}

void watch_draw_timeline(const Watch *watch, Box box)
{
    static const struct {
        wchar_t unicode, ascii;
    } ticks[] = {[MOMENT_WALL] = {L'┴', L'|'},
                 [MOMENT_FAILURE] = {L'×', L'x'},
                 [MOMENT_PORTAL] = {L'Ω', L'E'},
                 [MOMENT_CONTACT] = {L'!', L'!'}};

    bool is_ascii = !canvas_has_unicode();
    int last = last_frame(watch);
    int now = watch->world->frame * (box.width - 1) / last;

    for (int x = 0; x < box.width; x++)
        canvas_put(box.x + x, box.y, is_ascii ? L'-' : L'─',
                   ink_style(x <= now ? INK_PLAIN : INK_DIM));
    /* The rarer are drawn over the commoner. */
    for (MomentKind kind = MOMENT_WALL; kind <= MOMENT_CONTACT; kind++)
        LIST_EACH (const Moment, moment, watch->chronicle.moments)
            if (moment->kind == kind)
                canvas_put(box.x + moment->frame * (box.width - 1) / last,
                           box.y,
                           is_ascii ? ticks[kind].ascii : ticks[kind].unicode,
                           ink_style(kind == MOMENT_CONTACT
                                         ? INK_KEY
                                         : INK_OWNER + moment->keeper));
    canvas_put(box.x + now, box.y, is_ascii ? L'O' : L'●',
               ink_style(INK_TITLE));
}

#include "ui/view/watch_view.h"

#include "dig/planner/hug.h"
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

    if (task_has_ended(task) || !task->traveller.planner->has_ring)
        return 0;
    if (watch->wall.best)
        return watch->wall.best;
    return walked && how_is_hugging(task->trail.items[walked - 1].how)
               ? task->traveller.best
               : 0;
}

static void add_ring(Sheet *sheet, Square target, int best)
{
    EACH_SQUARE (at, best ? sheet->width : 0, sheet->height) {
        Square outward = {at.x + (at.x < target.x ? -1 : 1),
                          at.y + (at.y < target.y ? -1 : 1)};
        bool rim =
            square_distance2((Square){outward.x, at.y}, target) >= best ||
            square_distance2((Square){at.x, outward.y}, target) >= best;
        /* With a blank beside it, the ring would look like a tunnel. */
        Glyph ring = glyph_new("∘", "o", INK_RING);
        if (square_distance2(at, target) >= best || !rim)
            continue;
        ring.chars[1] = canvas_has_shades()
                            ? ring.chars[0]
                            : cell_glyph(sheet_at(sheet, at)).chars[1];
        sheet_sign(sheet, at, ring, INK_RING);
    }
}

static void add_trail(const Watch *watch, Sheet *sheet, const Task *task)
{
    int walked = watch_trail_length(watch, task);

    for (int i = 0; i < walked; i++) {
        const Track *track = &task->trail.items[i];
        if (map_get(&watch->world->map, track->at).kind != SLAB_HEART)
            picture_add_track(sheet, track[-(i > 0)].at, track->at,
                              track[i + 1 < walked].at, how_ink(track->how));
    }
}

static void add_robots(const Watch *watch, Sheet *sheet)
{
    int round = watch->robots.count
                    ? watch->robots.items[watch->robots.count - 1].round
                    : 0;

    LIST_EACH (const PlannerEvent, robot, watch->robots) {
        const Glyph *glyph = &sheet_at(sheet, robot->at)->sign;
        /* The left robot walks in a slab's left column, so both can be seen. */
        bool left = robot->how == HOW_LEFT,
             shared = glyph->chars[left] == (left ? L'r' : L'l');
        Glyph print = {
            {left || shared ? L'l' : L' ', !left || shared ? L'r' : L' '},
            ink_style(how_ink(robot->how))};
        print.style.emphasis = 0;
        sheet_sign(sheet, robot->at, print, how_ink(robot->how));
    }
    LIST_EACH (const PlannerEvent, robot, watch->robots) {
        Glyph head = {{robot->how == HOW_LEFT ? L'L' : L'R',
                       robot->kind == PLANNER_STOPPED ? L'x' : L' '},
                      ink_style(how_ink(robot->how))};
        head.style.emphasis |= STYLE_REVERSE;
        if (robot->round == round || robot->kind == PLANNER_STOPPED)
            sheet_sign(sheet, robot->at, head, how_ink(robot->how));
    }
}

Sheet watch_picture(const Watch *watch)
{
    Sheet sheet = picture_of_map(&watch->world->map);
    const Task *task = watch_task(watch);

    if (task) {
        add_ring(&sheet, task->request.target, ring_radius2(watch, task));
        add_robots(watch, &sheet);
        add_trail(watch, &sheet, task);
    }
    LIST_EACH (const Imp, imp, watch->world->imps) {
        bool working = imp->job && !imp->steps_left;
        Glyph glyph =
            glyph_new(working && imp->toil % 2 ? "i*" : "i ",
                      working && imp->toil % 2 ? "i*" : "i ", INK_IMP);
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
    pen_printf(pen,
               task->id == watch->task ? INK_TITLE
               : task_has_ended(task)  ? INK_DIM
                                       : INK_PLAIN,
               "%s%s ", task->id == watch->task ? "> " : "  ",
               task_words[task->kind]);
    if (task->phase == PHASE_FAILED)
        pen_printf(pen, INK_BAD, "failed: %s", task_state_words(task));
    else
        pen_clip(pen, INK_DIM, task_state_words(task), pen->box.width);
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
                 {"▒▒", "xx", INK_MARKED, "to dig"}};

    for (int i = 0; i < COUNT_OF(signs); i++) {
        pen->x = i % 2 * 15;
        pen_glyph(pen,
                  glyph_new(signs[i].unicode, signs[i].ascii, signs[i].ink));
        pen_printf(pen, INK_DIM, " %s", signs[i].name);
        if (i % 2)
            pen_break(pen);
    }
}

void watch_panel(const Watch *watch, Pen *pen)
{
    const Keeper *keeper = &watch_tasks(watch)->keepers[watch->keeper];
    const Task *task = watch_task(watch);
    int best = task ? ring_radius2(watch, task) : 0;

    pen_printf(pen, INK_OWNER + watch->keeper, "Keeper %d", watch->keeper);
    pen_printf(pen, INK_KEY, "  %d gold\n", keeper->gold);
    pen_printf(pen, INK_PLAIN, "%s ",
               (task ? task->traveller.planner : keeper->setup.planner)->name);
    Flags flags =
        task && !task_has_ended(task) ? task->request.flags : keeper->flags;
    if (flags != FLAGS_USUAL)
        pen_printf(pen, INK_DIM, "flags %s", flags_words(flags));
    pen_break(pen);
    if (best)
        pen_printf(pen, INK_RING, "%s %d, to beat %d",
                   canvas_pick("distance²", "distance^2"),
                   square_distance2(watch_focus(watch), task->request.target),
                   best);
    pen_write(pen, INK_PLAIN, "\n");
    for (int i = 0; i < MOST_TASKS; i++)
        list_task(watch, pen, &keeper->tasks[i]);
    for (int i = 0; i < REMEMBERED_TASKS && pen->y < 8; i++)
        list_task(watch, pen, &keeper->ended[i]);
    pen->y = int_max(pen->y, 8) + (pen->box.height > 20);
    explain_signs(pen);
    if (watch->dungeon->about) {
        pen_gap(pen);
        pen_write(pen, INK_PLAIN, watch->dungeon->about);
        pen_gap(pen);
    }
    picture_map_legend(pen, &watch->world->map);
}

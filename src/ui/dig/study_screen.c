/* One dry run, standing still, a wall at a time: what the robots did there,
 * where the other hand leads, and what change to the map would cure it. */
#include "dig/planner/hug.h"
#include "ui/dig/script_banner.h"
#include "ui/screens.h"
#include "ui/view/map_picture.h"
#include "watch/cure.h"
#include "words/commentary.h"

typedef struct {
    Screen screen;
    Scene scene; /* with its own copies */
    Dungeon *drawn, *dungeon;
    char *path;
    EditorOpener *editor;
    Course course;
    Study study;
    RouteSteps steps, other_steps;
    int fewest_steps;
    Detour detour;
    PlannerEvents robots;
    Cure *cure;
    bool has_unkept_cure; /* of whose loss there has been no warning */
    Viewport viewport;
    Square cursor;
    Message message;
} StudyScreen;

static void go_to_wall(StudyScreen *screen, int index)
{
    const Map *map = &screen->dungeon->map;

    screen->other_steps.count = 0;
    LIST_FREE(screen->robots);
    screen->detour.index = index;
    screen->cursor = screen->course.from;
    if (index < 0)
        return;
    screen->detour = study_detour(map, &screen->course, &screen->study, index,
                                  &screen->other_steps);
    screen->robots = study_robots(map, &screen->course, index);
    screen->cursor = screen->detour.wall.verdict.at;
}

static void run(StudyScreen *screen)
{
    const Map *map = &screen->dungeon->map;

    free(screen->study.walls.items);
    screen->study = study_run(map, &screen->course);
    screen->steps.count = 0;
    course_run(map, &screen->course, &screen->steps);
    screen->fewest_steps =
        route_fewest_steps(map, screen->course.from, screen->course.request);
    go_to_wall(screen,
               study_worst_detour(map, &screen->course, &screen->study).index);
    cure_free(screen->cure);
    screen->cure =
        cure_seek(screen->dungeon, &screen->course, terminal_wake_fd());
}

static void tell_wall(const StudyScreen *screen, Pen *pen)
{
    const Detour *detour = &screen->detour;
    PlannerEvent verdict = detour->wall.verdict;
    How other = how_other_hand(verdict.how);

    pen_printf(pen, INK_TITLE, "Wall %d of %d, at %d,%d:", detour->index + 1,
               screen->study.walls.count, verdict.at.x, verdict.at.y);
    pen_write(pen, INK_PLAIN, " it takes the ");
    pen_printf(pen, how_ink(verdict.how), "%s hand", how_words[verdict.how]);
    pen_printf(pen, INK_PLAIN, "%s, as %s. ",
               verdict.round ? "" : " by default",
               verdict_words(&screen->course.planner, verdict).chars);
    if (detour->other.result == RESULT_REACHED)
        pen_printf(pen, INK_GOOD, "With the %s (dotted) the route is %s steps.",
                   how_words[other], numeral(detour->other.steps).chars);
    else
        pen_printf(pen, INK_GOOD, "With the %s (dotted) it ends as %s.",
                   how_words[other], result_word(detour->other.result));
    if (verdict.stopped) {
        pen_gap(pen);
        pen_printf(pen, INK_DIM,
                   "A %s stops (x) at the first thing in its way after it "
                   "has let go of this wall.",
                   robot_word(&screen->course.planner));
    }
}

/* One bad choice is seldom the whole story. */
static void tell_long_hugs(const StudyScreen *screen, Pen *pen)
{
    int count = 0;
    int steps = 0;

    for (int i = 0; i < screen->study.walls.count && screen->fewest_steps > 0;
         i++) {
        int stretch = study_stretch(&screen->study, i);
        if (stretch > screen->fewest_steps) {
            count++;
            steps += stretch;
        }
    }
    if (count > 1)
        pen_printf(
            pen, INK_PLAIN,
            " It goes the long way round %d times, for %s of its %s steps.",
            count, numeral(steps).chars,
            numeral(screen->study.route.steps).chars);
}

static void tell_cure(const StudyScreen *screen, Pen *pen)
{
    const Cure *cure = screen->cure;
    const SlabChange *change = &cure->remedy.change;

    if (cure->job) {
        pen_write(pen, INK_DIM, "Looking for a cure...");
        return;
    }
    if (!cure_is_found(cure)) {
        pen_printf(pen, INK_DIM, "No harmless change was found that %s.",
                   result_is_success(screen->study.route.result)
                       ? "saves a tenth of its cost"
                       : "makes it arrive, though several slabs together may");
        return;
    }
    pen_write(pen, INK_KEY, "The cure: ");
    pen_printf(pen, INK_PLAIN, "%s at", slab_kinds[change->kind].word);
    for (int i = 0; i < change->count; i++)
        pen_printf(pen, INK_PLAIN, " %d,%d", change->slabs[i].x,
                   change->slabs[i].y);
    pen_printf(pen, INK_PLAIN,
               " (?) makes it %s steps, and no other route over a tenth "
               "dearer. Press %s to try it.",
               numeral(cure->after.route.steps).chars,
               app_key(screen->screen.app, ACTION_CONFIRM).chars);
}

static void tell(const StudyScreen *screen, Pen *pen)
{
    const Course *course = &screen->course;
    Route route = screen->study.route;

    pen_printf(pen, INK_PLAIN, "From %d,%d to %d,%d, %s ", course->from.x,
               course->from.y, course->request.target.x,
               course->request.target.y, planner_words(&course->planner).chars);
    if (route.result == RESULT_REACHED)
        pen_printf(pen, INK_TITLE, "takes %s steps",
                   numeral(route.steps).chars);
    else
        pen_printf(pen, INK_BAD, "ends as %s", result_word(route.result));
    if (planner_goes_by_footings(&course->planner) &&
        result_is_error(route.result))
        pen_printf(pen, INK_PLAIN, " (%s)",
                   ending_words(route.result, route.ending).chars);
    if (screen->fewest_steps < 0)
        pen_write(pen, INK_PLAIN,
                  result_is_success(route.result) ? "."
                                                  : ", and no route exists.");
    else
        pen_printf(pen, INK_PLAIN, ", where %s step%s would do.",
                   numeral(screen->fewest_steps).chars,
                   plural(screen->fewest_steps));
    tell_long_hugs(screen, pen);
    pen_gap(pen);
    tell_cure(screen, pen);
    pen_gap(pen);
    if (screen->detour.index >= 0)
        tell_wall(screen, pen);
    else
        pen_write(pen, INK_PLAIN, "It chooses no hand on the way.");
    pen_gap(pen);
    picture_map_legend(pen, &screen->dungeon->map);
}

/* Only where they got to: their whole tracks would hide the two routes. */
static void add_robots(const PlannerEvents *robots, Sheet *sheet)
{
    LIST_EACH (PlannerEvent, robot, *robots) {
        if (robot->kind == PLANNER_RETREAT)
            picture_add_retreat(sheet, robot->at);
        else if (robot->kind == PLANNER_STOPPED ||
                 robot->round == robots->items[robots->count - 1].round)
            picture_add_robots(sheet, &(PlannerEvents){robot, 1, 0});
    }
}

static void add_cure(const Cure *cure, Sheet *sheet)
{
    for (int i = 0; cure_is_found(cure) && i < cure->remedy.change.count; i++) {
        Glyph glyph = glyph_new("? ", "? ", INK_KEY);
        glyph.style.emphasis |= STYLE_REVERSE;
        sheet_sign(sheet, cure->remedy.change.slabs[i], glyph, INK_KEY);
    }
}

static void draw(Screen *base, Box box)
{
    static const KeyHint keys[] = {{ACTION_CONFIRM, "cure"},
                                   {ACTION_LAST_MOMENT, "walls"},
                                   {ACTION_OVERVIEW, "map"},
                                   {ACTION_SWITCH, "edit"},
                                   {ACTION_PLANNER, "planner"},
                                   {ACTION_RACE, "race"},
                                   {ACTION_BACK, "back"},
                                   {ACTION_N, "scroll"},
                                   {0}};
    StudyScreen *screen = (StudyScreen *)base;
    Sheet sheet = picture_of_map(&screen->dungeon->map);

    script_banner_draw(screen->dungeon, &box);
    Frame frame = frame_lay_out(box, &screen->viewport,
                                (Square){sheet.width, sheet.height});
    Pen pen = pen_with_pages(frame.panel);

    frame_title(frame.title,
                screen->dungeon->name ? screen->dungeon->name : "Dungeon",
                "one route", flags_words(screen->course.request.flags));
    picture_add_route(&sheet, &screen->steps, screen->steps.count);
    picture_add_ghost(&sheet, &screen->other_steps, INK_GOOD);
    add_robots(&screen->robots, &sheet);
    add_cure(screen->cure, &sheet);
    picture_add_target(&sheet, screen->course.request.target);
    picture_add_traveller(&sheet, screen->course.from);
    sheet_at(&sheet, screen->cursor)->has_cursor = true;
    viewport_place(&screen->viewport, frame.map, &sheet);
    viewport_follow(&screen->viewport, screen->course.request.target, 1);
    viewport_follow(&screen->viewport, screen->cursor, 7);
    if (cure_is_found(screen->cure)) {
        viewport_follow(&screen->viewport, screen->cure->remedy.change.slabs[0],
                        1);
        viewport_follow(&screen->viewport, screen->cursor, 2);
    }
    viewport_draw(&screen->viewport, &sheet);
    tell(screen, &pen);
    message_draw(&screen->message, frame.message);
    frame_keys(&base->app->settings.keymap, frame.keys,
               cure_is_found(screen->cure) ? keys : keys + 1);
}

static void take_cure(StudyScreen *screen)
{
    Ghost before = {.route = screen->study.route};
    Ghost after = {.route = screen->cure->after.route};
    Square at = screen->cure->remedy.change.slabs[0];

    cure_apply(screen->cure, &screen->scene.rocks);
    dungeon_free(screen->dungeon);
    screen->dungeon = scene_dungeon(&screen->scene);
    run(screen);
    screen->cursor = at;
    screen->has_unkept_cure = true;
    message_set(
        &screen->message, INK_GOOD, "%s. Press %s to keep it, in the editor.",
        ghost_change_words(&before, &after, canvas_pick("→", "->")).chars,
        app_key(screen->screen.app, ACTION_SWITCH).chars);
}

static void leave(StudyScreen *screen, Action action)
{
    const App *app = screen->screen.app;

    screen->screen.closed = !screen->has_unkept_cure;
    screen->has_unkept_cure = false;
    message_set(&screen->message, INK_WARNING,
                "The cure is not kept yet. Press %s to keep it, or %s again to "
                "drop it.",
                app_key(app, ACTION_SWITCH).chars, app_key(app, action).chars);
}

static bool tick(Screen *base, double now)
{
    (void)now;
    return cure_poll(((StudyScreen *)base)->cure);
}

static void act(Screen *base, Action action)
{
    StudyScreen *screen = (StudyScreen *)base;
    int walls = screen->study.walls.count;

    message_clear(&screen->message);
    screen->scene.focus = screen->cursor;
    screen->scene.choices = (DigChoices){
        screen->course.planner, screen->course.from,
        screen->course.request.target, screen->course.request.flags};
    if (action < ACTION_WAIT) {
        screen->cursor =
            viewport_step(&screen->viewport, screen->cursor, (Direction)action);
    } else if ((action == ACTION_LAST_MOMENT || action == ACTION_NEXT_MOMENT) &&
               walls) {
        go_to_wall(screen, (screen->detour.index +
                            (action == ACTION_NEXT_MOMENT ? 1 : walls - 1)) %
                               walls);
    } else if (action == ACTION_CONFIRM && cure_is_found(screen->cure)) {
        take_cure(screen);
    } else if (action == ACTION_OVERVIEW) {
        screen->viewport.wanted =
            screen->viewport.wanted == SCALE_DOTS ? SCALE_FITTING : SCALE_DOTS;
    } else if (action == ACTION_PLANNER) {
        screen->course.planner = planner_after(screen->course.planner);
        run(screen);
    } else if (action == ACTION_RACE) {
        race_open(base->app, screen->dungeon, screen->scene.choices,
                  (Planners){0});
    } else if (action == ACTION_SWITCH) {
        screen->has_unkept_cure = false;
        screen->message =
            (Message){screen->editor(base->app, &screen->scene), INK_WARNING};
    } else if (action == ACTION_BACK || action == ACTION_WHY) {
        leave(screen, action);
    }
}

static bool lacks(const Screen *screen, Action action)
{
    (void)screen;
    return action >= ACTION_WAIT && action < ACTION_SWITCH &&
           action != ACTION_LAST_MOMENT && action != ACTION_NEXT_MOMENT &&
           action != ACTION_OVERVIEW && action != ACTION_PLANNER &&
           action != ACTION_RACE;
}

static void release(Screen *base)
{
    StudyScreen *screen = (StudyScreen *)base;

    cure_free(screen->cure);
    dungeon_free(screen->drawn);
    dungeon_free(screen->dungeon);
    free(screen->path);
    free(screen->scene.rocks.items);
    free(screen->study.walls.items);
    free(screen->steps.items);
    free(screen->other_steps.items);
    free(screen->robots.items);
    message_clear(&screen->message);
}

bool study_open(App *app, const Scene *scene, EditorOpener *editor)
{
    static const ScreenType type = {
        .where = ON_WATCH,
        .help = "A dry run on the map as drawn. It opens at the wall where the "
                "other hand would save the most. L and R are where that wall's "
                "robots or scouts got to. The cure is a change to the map that "
                "helps "
                "this route and harms none of the survey's; Enter tries it.",
        .lacks = lacks,
        .draw = draw,
        .act = act,
        .tick = tick,
        .release = release};
    Dungeon *dungeon = scene_dungeon(scene);
    Course course;

    if (!race_find_course(dungeon, &scene->choices, &course)) {
        dungeon_free(dungeon);
        return false;
    }
    StudyScreen *screen = app_push(app, &type, sizeof *screen);
    screen->screen.viewport = &screen->viewport;
    screen->scene = *scene;
    screen->scene.dungeon = screen->drawn = dungeon_clone(scene->dungeon);
    screen->scene.path = screen->path = xstrdup(scene->path);
    LIST_UNSHARE(screen->scene.rocks);
    screen->dungeon = dungeon;
    screen->editor = editor;
    screen->course = course;
    screen->viewport.size = (Square){dungeon->map.width, dungeon->map.height};
    run(screen);
    return true;
}

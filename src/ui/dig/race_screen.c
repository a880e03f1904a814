/* Planners racing over one route. */
#include "ui/dig/script_banner.h"
#include "ui/screens.h"
#include "ui/view/map_picture.h"
#include "ui/view/paint.h"
#include "ui/widget/pace.h"
#include "watch/race.h"
#include "words/commentary.h"

typedef struct {
    Screen screen;
    Dungeon *dungeon;
    Race race;
    int step, last_step;
    int shown; /* the one planner to draw on the shared map, or -1 for all */
    Pace pace;
    Viewport viewport;
    Square cursor;
} Racer;

static Ink planner_ink(int planner)
{
    static const Ink inks[MOST_PLANNERS] = {INK_RIGHT, INK_LEFT,  INK_KEY,
                                            INK_GOOD,  INK_TRAIL, INK_WARNING,
                                            INK_RING,  INK_BAD};

    assert(planner >= 0 && planner < MOST_PLANNERS);
    return inks[planner];
}

static const Entrant *entrant(const Racer *racer, int planner)
{
    return &racer->race.entrants.items[planner];
}

/* Its number, if another has the same initial. */
static char sign_of(const Racer *racer, int planner)
{
    const PlannerType *type = entrant(racer, planner)->planner.type;

    for (int other = 0; other < racer->race.entrants.count; other++)
        if (other != planner && entrant(racer, other)->planner.type == type)
            return (char)('1' + planner);
    return type->name[0];
}

static PlannerWords name_of(const Racer *racer, int planner)
{
    return planner_words(&entrant(racer, planner)->planner);
}

static int steps_shown(const Racer *racer, int planner)
{
    return int_min(racer->step + 1, entrant(racer, planner)->steps.count);
}

static Square head_of(const Racer *racer, int planner)
{
    return steps_shown(racer, planner)
               ? entrant(racer, planner)
                     ->steps.items[steps_shown(racer, planner) - 1]
                     .at
               : racer->race.course.from;
}

/* The one with most to show: the first to give up, or else the last to arrive.
 */
static int followed(const Racer *racer)
{
    int longest = 0, failing = -1;

    for (int planner = 0; planner < racer->race.entrants.count; planner++) {
        Route route = entrant(racer, planner)->route;
        if (route.steps > entrant(racer, longest)->route.steps)
            longest = planner;
        if (result_is_error(route.result) && route.steps &&
            (failing < 0 || route.steps < entrant(racer, failing)->route.steps))
            failing = planner;
    }
    return failing < 0 ? longest : failing;
}

static void add_trails(const Racer *racer, Sheet *sheet)
{
    const Map *map = &racer->dungeon->map;
    /* The first planner on each slab, from 1. */
    int *visitors = xcalloc(map_area(map), sizeof *visitors);

    for (int planner = racer->race.entrants.count - 1; planner >= 0;
         planner--) {
        const RouteStep *steps = entrant(racer, planner)->steps.items;
        int count = steps_shown(racer, planner);

        sheet->lane = sheet_lane(planner, racer->race.entrants.count);
        for (int i = 0; i < count; i++) {
            int *first = &visitors[map_index(map, steps[i].at)];
            if (!*first)
                *first = planner + 1;
            picture_add_track(sheet, steps[int_max(i - 1, 0)].at, steps[i].at,
                              steps[int_min(i + 1, count - 1)].at,
                              planner_ink(planner));
            /* A glyph has no lanes. */
            if (*first != planner + 1)
                sheet_at(sheet, steps[i].at)->track_ink = INK_DIM;
        }
    }
    free(visitors);
}

/* Planners sign their trails in turn, so a shared one shows who shares it. */
static void add_initials(const Racer *racer, Sheet *sheet)
{
    enum { SPACING = 2 };

    for (int planner = 0; planner < racer->race.entrants.count; planner++) {
        int count = steps_shown(racer, planner);
        for (int i = 0; i < count; i++) {
            Square at = entrant(racer, planner)->steps.items[i].at;

            if ((at.x + at.y) % (SPACING * racer->race.entrants.count) !=
                    SPACING * planner &&
                i + 1 < count)
                continue;
            Glyph glyph = cell_glyph(sheet_at(sheet, at));
            glyph.chars[0] = (unsigned char)sign_of(racer, planner);
            glyph_tint(&glyph, planner_ink(planner));
            if (i + 1 == count)
                glyph.style.emphasis |= STYLE_REVERSE;
            sheet_sign(sheet, at, glyph, INK_TITLE);
        }
    }
}

static void draw_map(Racer *racer, Viewport *viewport, Box box, int planner)
{
    Sheet sheet = picture_of_map(&racer->dungeon->map);

    if (planner < 0) {
        add_trails(racer, &sheet);
        add_initials(racer, &sheet);
    } else {
        picture_add_route(&sheet, &entrant(racer, planner)->steps,
                          steps_shown(racer, planner));
    }
    picture_add_target(&sheet, racer->race.course.request.target);
    picture_add_traveller(&sheet, planner < 0 ? racer->race.course.from
                                              : head_of(racer, planner));
    sheet_at(&sheet, racer->cursor)->has_cursor = true;
    viewport_fit(viewport, (Square){sheet.width, sheet.height}, box, box);
    viewport_place(viewport, box, &sheet);
    viewport_follow(viewport, racer->race.course.from, 1);
    viewport_follow(viewport, racer->race.course.request.target, 1);
    viewport_follow(
        viewport,
        racer->cursor.x < 0
            ? head_of(racer, planner < 0 ? followed(racer) : planner)
            : racer->cursor,
        2);
    viewport_draw(viewport, &sheet);
}

/* How many maps to put in a row, or 0 if they must share one. */
static int maps_across(const Racer *racer, Box box)
{
    enum { ROOMY_COLUMNS = 70, ROOMY_ROWS = 20 };

    int width = int_min(2 * racer->dungeon->map.width + 2, ROOMY_COLUMNS);
    int height = int_min(racer->dungeon->map.height + 1, ROOMY_ROWS);

    for (int across = racer->race.entrants.count; across >= 2 && box.width > 80;
         across--)
        if (across * width <= box.width &&
            (racer->race.entrants.count + across - 1) / across * height <=
                box.height)
            return across;
    return 0;
}

static void draw_maps(Racer *racer, Box box)
{
    int across = racer->viewport.wanted ? 0 : maps_across(racer, box);

    if (!across) {
        draw_map(racer, &racer->viewport, box, racer->shown);
        return;
    }
    int down = (racer->race.entrants.count + across - 1) / across;
    box = box_centred(box, across * (2 * racer->dungeon->map.width + 4),
                      down * (racer->dungeon->map.height + 2));
    for (int planner = 0; planner < racer->race.entrants.count; planner++) {
        Box part = {box.x + planner % across * (box.width / across),
                    box.y + planner / across * (box.height / down),
                    box.width / across - 2, box.height / down};
        Pen pen = pen_in(box_take_top(&part, 1));
        Viewport viewport = {0};
        pen.x = 1;
        pen_write(&pen, planner_ink(planner), name_of(racer, planner).chars);
        draw_map(racer, &viewport, part, planner);
    }
}

/* A planner's figures so far, or its final ones. */
static Route score_of(const Racer *racer, int planner, bool *ended)
{
    const RouteSteps *steps = &entrant(racer, planner)->steps;

    *ended = racer->step + 1 >= steps->count;
    return *ended ? entrant(racer, planner)->route
                  : steps->items[racer->step].so_far;
}

static void introduce(const Racer *racer, Pen *pen)
{
    if (racer->shown < 0) {
        pen_printf(pen, INK_PLAIN,
                   "One start, one target. Press %s to see each planner alone, "
                   "and its method.",
                   app_key(racer->screen.app, ACTION_PLANNER).chars);
    } else {
        pen_write(pen, planner_ink(racer->shown),
                  name_of(racer, racer->shown).chars);
        const Entrant *shown = entrant(racer, racer->shown);
        if (planner_goes_by_footings(&shown->planner) &&
            result_is_error(shown->route.result) &&
            racer->step + 1 >= shown->steps.count)
            pen_printf(
                pen, INK_BAD, " gives up: %s.",
                ending_words(shown->route.result, shown->route.ending).chars);
        else
            pen_printf(pen, INK_PLAIN, " %s.", shown->planner.type->note);
    }
    pen_break(pen);
}

static void draw_table(const Racer *racer, Box box)
{
    const Race *race = &racer->race;
    Pen pen = pen_in(box_centred(box, 78, racer->race.entrants.count + 3));

    introduce(racer, &pen);
    pen_printf(&pen, INK_DIM, "  %-21s%-10s%6s%5s%8s%6s%10s%9s\n", "planner",
               "result", "steps", "digs", "bridges", "cost", "cost/best",
               "examined");
    for (int planner = 0; planner < racer->race.entrants.count; planner++) {
        bool ended = false;
        Route route = score_of(racer, planner, &ended);
        pen_printf(&pen, planner_ink(planner), "%c %-21.20s",
                   sign_of(racer, planner), name_of(racer, planner).chars);
        if (ended)
            pen_printf(&pen,
                       result_is_success(route.result) ? INK_GOOD : INK_BAD,
                       "%-10s", result_word(route.result));
        else
            pen_printf(&pen, INK_DIM, "%-10s", "...");
        pen_printf(&pen, INK_PLAIN, "%6d%5d%8d%6d", route.steps, route.digs,
                   route.bridges, route.cost);
        if (ended && route.result == RESULT_REACHED && race->fewest_steps > 0)
            pen_printf(&pen, INK_PLAIN, "%10.2f",
                       (double)route.cost / race->lowest_cost);
        else
            pen_printf(&pen, INK_PLAIN, "%10s", "");
        if (ended)
            pen_printf(&pen, INK_PLAIN, "%9d",
                       entrant(racer, planner)->examined);
        pen_break(&pen);
    }
    if (race->fewest_steps < 0)
        pen_write(&pen, INK_TITLE, "  No route exists.");
    else
        pen_printf(&pen, INK_TITLE, "  %-31s%6d%19d", "best possible",
                   race->fewest_steps, race->lowest_cost);
}

static void draw(Screen *screen, Box box)
{
    static const KeyHint keys[] = {
        {ACTION_PAUSE, "pause"},     {ACTION_FRAME, "step"},
        {ACTION_FASTER, "speed"},    {ACTION_PLANNER, "one trail"},
        {ACTION_RESTART, "restart"}, {ACTION_BACK, "back"},
        {ACTION_UNDO, "rewind"},     {0}};
    Racer *racer = (Racer *)screen;
    const Course *course = &racer->race.course;
    char *status = xformat(
        "%d,%d to %d,%d %s  %s", course->from.x, course->from.y,
        course->request.target.x, course->request.target.y,
        flags_words(course->request.flags),
        racer->step == racer->last_step ? "finished"
                                        : pace_words(&racer->pace).chars);
    char *place =
        xformat("race%s%s", racer->shown < 0 ? "" : ": ",
                racer->shown < 0 ? "" : name_of(racer, racer->shown).chars);

    script_banner_draw(racer->dungeon, &box);
    frame_title(box_take_top(&box, 1),
                racer->dungeon->name ? racer->dungeon->name : "Dungeon", place,
                status);
    box = box_centred(box, box.width - 2, box.height);
    frame_keys(&screen->app->settings.keymap, box_take_bottom(&box, 1), keys);
    draw_table(racer, box_take_bottom(&box, racer->race.entrants.count + 3));
    draw_maps(racer, box);
    free(status);
    free(place);
}

static void act(Screen *screen, Action action)
{
    Racer *racer = (Racer *)screen;

    if (action == ACTION_FRAME || action == ACTION_ROBOT_STEP ||
        action == ACTION_REDO || action == ACTION_UNDO) {
        racer->pace.paused = true;
        racer->step = int_clamp(racer->step + (action == ACTION_UNDO ? -1 : 1),
                                0, racer->last_step);
    } else if (action == ACTION_RESTART || action == ACTION_CONFIRM) {
        racer->step = action == ACTION_RESTART ? 0 : racer->last_step;
    } else if (action == ACTION_PLANNER) {
        racer->shown++;
        if (racer->shown == racer->race.entrants.count)
            racer->shown = -1;
    } else if (action == ACTION_FOLLOW) {
        racer->cursor = NOWHERE;
    } else if (action < ACTION_WAIT) {
        racer->cursor = viewport_step(&racer->viewport,
                                      racer->cursor.x < 0
                                          ? head_of(racer, racer->shown < 0
                                                               ? followed(racer)
                                                               : racer->shown)
                                          : racer->cursor,
                                      (Direction)action);
    } else if (!pace_act(&racer->pace, action)) {
        screen->closed = action == ACTION_BACK || action == ACTION_RACE;
    }
}

static bool tick(Screen *screen, double now)
{
    Racer *racer = (Racer *)screen;
    int before = racer->step;

    screen->wake_at = 0;
    while (racer->step < racer->last_step &&
           pace_is_due(&racer->pace, screen, now)) {
        racer->step++;
        /* A straggler is followed to its end, ever faster. */
        double lateness =
            racer->step / (2.0 * int_max(racer->race.fewest_steps, 10));
        pace_spend(&racer->pace, 0.6 / (1 + lateness * lateness));
    }
    return racer->step != before;
}

static void release(Screen *screen)
{
    race_free(&((Racer *)screen)->race);
    dungeon_free(((Racer *)screen)->dungeon);
}

static bool lacks(const Screen *screen, Action action)
{
    (void)screen;
    return action == ACTION_TARGET || action == ACTION_ROCK ||
           action == ACTION_FLAGS || action == ACTION_NEXT_TASK ||
           action == ACTION_OVERVIEW || action == ACTION_ROBOT_STEP ||
           (action >= ACTION_RACE && action <= ACTION_SUMMARY) ||
           action == ACTION_SWITCH;
}

static const ScreenType type = {
    .where = ON_WATCH,
    .help = "Every planner has the same start and target, and they take a step "
            "at a time. Each signs its trail with its initial. Digging and "
            "bridging cost more than walking. 'Examined' counts each look at a "
            "slab, robots' included. Enter skips to the end.",
    .lacks = lacks,
    .draw = draw,
    .act = act,
    .tick = tick,
    .release = release};

bool race_open(App *app, const Dungeon *dungeon, DigChoices choices,
               Planners chosen)
{
    Course course;

    if (!race_pick_course(dungeon, &choices, &course))
        return false;
    Dungeon *copy = dungeon_clone(dungeon);
    Racer *racer = app_push(app, &type, sizeof *racer);
    racer->screen.viewport = &racer->viewport;
    racer->dungeon = copy;
    racer->race = race_run(&copy->map, &course, chosen);
    racer->pace = pace_new();
    racer->shown = -1;
    racer->cursor = NOWHERE;
    racer->viewport.size = (Square){copy->map.width, copy->map.height};
    for (int planner = 0; planner < racer->race.entrants.count; planner++)
        racer->last_step =
            int_max(racer->last_step, entrant(racer, planner)->route.steps);

    return true;
}

/* A map's survey as a list, from which each route can be studied. */
#include "base/disk.h"
#include "base/job.h"
#include "files/dungeon/keeperfx.h"
#include "ui/screens.h"
#include "words/commentary.h"

/* Fewer routes take no longer than a key, and are run at once. */
enum { MANY_ROUTES = 200 };

typedef struct {
    Scene scene; /* with its own copies */
    Dungeon *drawn;
    char *path;
    EditorOpener *editor;
    Findings findings;
    Job *job; /* has the findings to itself until it is done; then NULL */
} SurveyList;

static void run_routes(void *context, const atomic_bool *cancel)
{
    SurveyList *list = context;
    Dungeon *dungeon = scene_dungeon(&list->scene);

    survey_fill_in(dungeon, list->scene.choices.flags, &list->findings, cancel);
    dungeon_free(dungeon);
}

static bool poll_routes(Picker *picker)
{
    SurveyList *list = picker->context;

    if (!job_is_done(list->job))
        return false;
    job_end(&list->job);
    picker->wanted_id = 0;
    return true;
}

static char *cost_words(const Finding *finding)
{
    if (!finding_is_reachable(finding))
        return finding_arrives(finding)
                   ? xformat("costs %s", numeral(finding->route.cost).chars)
                   : xstrdup("unreachable");
    if (!finding_arrives(finding))
        return xformat("%s; best cost %s", result_word(finding->route.result),
                       numeral(finding->best.cost).chars);
    return xformat("costs %s, best %s: %.1f times",
                   numeral(finding->route.cost).chars,
                   numeral(finding->best.cost).chars, finding_waste(finding));
}

static Ink waste_ink(double waste)
{
    if (waste >= 3)
        return INK_BAD;
    return waste >= 2 ? INK_WARNING : INK_DIM;
}

/* Its id is past those of the routes. */
PRINTF_LIKE(2) static void add_warning(Picker *picker, const char *format, ...)
{
    const SurveyList *list = picker->context;
    Text words = {0};

    text_add(&words, "! ");
    TEXT_ADD_ARGUMENTS(&words, format);
    picker_add(picker, list->findings.count + picker->items.count, words.chars,
               NULL, words.chars);
    text_free(&words);
}

/* What the command line says on standard error, which the screen hides. */
static void add_warnings(Picker *picker)
{
    const SurveyList *list = picker->context;
    const Dungeon *dungeon = list->drawn;
    const char *warning = scenario_warning(&dungeon->scenario);
    int skipped = dungeon->scenario.skipped_lines;
    char *patch = list->path && path_is_keeperfx(list->path)
                      ? keeperfx_patch_path(list->path)
                      : NULL;

    if (warning)
        add_warning(picker, "%s; 'clew check' says why", warning);
    if (skipped)
        add_warning(picker,
                    "clew skips %d line%s of the script; 'clew check' says why",
                    skipped, plural(skipped));
    for (int i = 0; i < dungeon->doubts.count; i++)
        add_warning(picker, "%s", dungeon->doubts.items[i]);
    if (patch && disk_exists(patch))
        add_warning(picker,
                    "this is without your saved %s, which the editor will "
                    "add; press %s there for a survey with it",
                    path_base(patch),
                    app_key(picker->screen.app, ACTION_SURVEY).chars);
    free(patch);
}

static void fill(Picker *picker)
{
    const SurveyList *list = picker->context;
    const Findings *findings = &list->findings;

    if (list->job) {
        picker_add(picker, findings->count, "Running the routes...",
                   numeral(findings->count).chars, NULL);
        return;
    }
    add_warnings(picker);
    for (int i = 0; i < findings->count; i++) {
        const Finding *finding = &findings->items[i];
        RouteRequest request = finding->course.request;
        char *label = xformat("Keeper %d, %s at %d,%d", request.keeper,
                              task_words[finding->kind], request.target.x,
                              request.target.y);
        char *words = finding_words(finding);
        char *cost = cost_words(finding);
        string_replace(&words,
                       xformat("%s with %s: %s.",
                               planner_words(&finding->course.planner).chars,
                               flags_words(request.flags), words));
        picker_add(picker, i, label, cost, words)->detail_ink =
            waste_ink(finding_waste(finding));
        free(cost);
        free(words);
        free(label);
    }
}

static void choose(Picker *picker, int index)
{
    SurveyList *list = picker->context;

    picker->screen.closed = false;
    if (index >= list->findings.count)
        return;

    const Course *course = &list->findings.items[index].course;
    list->scene.choices =
        (DigChoices){course->planner, course->from, course->request.target,
                     course->request.flags};
    study_open(picker->screen.app, &list->scene, list->editor);
}

static void release(Picker *picker)
{
    SurveyList *list = picker->context;

    job_end(&list->job);
    dungeon_free(list->drawn);
    free(list->path);
    free(list->scene.rocks.items);
    free(list->findings.items);
    free(list);
}

bool survey_open(App *app, const Scene *scene, EditorOpener *editor)
{
    static const PickerType type = {.fill = fill,
                                    .choose = choose,
                                    .release = release,
                                    .poll = poll_routes,
                                    .fills_screen = true};
    Dungeon *dungeon = scene_dungeon(scene);
    Planner planner = scene->choices.planner;
    Findings findings =
        survey_list(dungeon, &(SurveyTerms){{&planner, planner.type != NULL, 0},
                                            scene->choices.flags,
                                            0});

    dungeon_free(dungeon);
    if (!findings.count)
        return false;

    SurveyList *list = xmalloc(sizeof *list);
    *list = (SurveyList){*scene, .editor = editor, .findings = findings};
    list->scene.dungeon = list->drawn = dungeon_clone(scene->dungeon);
    list->scene.path = list->path = xstrdup(scene->path);
    LIST_UNSHARE(list->scene.rocks);
    if (findings.count < MANY_ROUTES)
        run_routes(list, NULL);
    else
        list->job = job_start(run_routes, list, terminal_wake_fd());
    picker_open(app, &type, "Survey: the most wasteful routes first", list, 0);
    return true;
}

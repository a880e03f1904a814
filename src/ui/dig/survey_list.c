/* A map's survey as a list, from which each route can be studied. */
#include "base/disk.h"
#include "files/dungeon/keeperfx.h"
#include "ui/screens.h"
#include "words/commentary.h"

typedef struct {
    Scene scene; /* with its own copies */
    Dungeon *drawn;
    char *path;
    EditorOpener *editor;
    Findings findings;
} SurveyList;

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
    const Findings *findings = &((SurveyList *)picker->context)->findings;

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
                                    .fills_screen = true};
    Dungeon *dungeon = scene_dungeon(scene);
    Planner planner = scene->choices.planner;
    SurveyList list = {
        *scene, .editor = editor,
        .findings = survey_run(
            dungeon, &(SurveyTerms){{&planner, planner.type != NULL, 0},
                                    scene->choices.flags,
                                    0})};

    dungeon_free(dungeon);
    if (!list.findings.count)
        return false;
    list.scene.dungeon = list.drawn = dungeon_clone(scene->dungeon);
    list.scene.path = list.path = xstrdup(scene->path);
    LIST_UNSHARE(list.scene.rocks);
    picker_open(app, &type, "Survey: the most wasteful routes first",
                xmemdup(&list, sizeof list), 0);
    return true;
}

/* A map's survey as a list, from which each route can be studied. */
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
        return xformat("%s, though %s would do",
                       result_word(finding->route.result),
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

static void fill(Picker *picker)
{
    const Findings *findings = &((SurveyList *)picker->context)->findings;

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
    const Course *course = &list->findings.items[index].course;

    picker->screen.closed = false;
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

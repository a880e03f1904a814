/* The ways into the editor: by a path, from a neighbour and from a dig. */
#include "ui/edit/editor_open.h"

#include <ctype.h>

#include "config/paths.h"
#include "dig/survey.h"
#include "files/dungeon/dungeon_file.h"
#include "files/dungeon/keeperfx.h"
#include "ui/edit/saving.h"
#include "ui/screens.h"

static void keep_first_route(Editor *editor)
{
    DigChoices choices = editor_choices(editor);

    free(editor->ghost.steps.items);
    editor->ghost = ghost_run(editor_design(editor).dungeon, &choices);
}

/* A map's maker has come to mend the worst route, unless a task names one. */
static void show_worst_route(Editor *editor)
{
    const Dungeon *dungeon = editor_design(editor).dungeon;

    if (!dungeon || !dungeon->scenario.is_keeperfx || dungeon->orders.count)
        return;
    Findings findings =
        survey_run(dungeon, &(SurveyTerms){.flags = FLAGS_USUAL});
    if (findings.count) {
        const Course *worst = &findings.items[0].course;
        editor->choices = (DigChoices){
            {0}, worst->from, worst->request.target, worst->request.flags};
        editor->view.cursor = worst->request.target;
        keep_first_route(editor);
    }
    free(findings.items);
}

static Editor *open_draft(App *app, const ScreenType *type, Draft *draft,
                          const Editor *from, int place)
{
    const char *path = draft->path;
    Editor *editor = app_push(app, type, sizeof *editor);
    Design design = draft_design(draft);
    editor->screen.viewport = &editor->view.viewport;
    editor->draft = draft;
    editor->place = place;
    editor->can_walk = from && from->can_walk;
    if (from)
        editor->hold = hold_share(from->hold);
    else if (design.room)
        editor->hold = hold_search(path, &editor->place, &editor->can_walk);
    editor->brush = (Brush){EL_WALL, DIR_S, SLAB_ROCK, 0};
    editor->lured = NOWHERE;
    editor->view.shows_settling = true;
    editor->view.cursor =
        (Square){design_size(design).x / 2, design_size(design).y / 2};
    file_watch_begin(&editor->file_watch, path);
    editor->choices = NO_DIG_CHOICES;
    if (design.dungeon)
        keep_first_route(editor);
    editor_refresh(editor);
    if (!draft->saved)
        message_set(&editor->view.message, INK_PLAIN,
                    "This is a new file: change it as you like, and press %s "
                    "to save it.%s",
                    app_key(app, ACTION_SAVE).chars,
                    strchr(path_base(path), '.')
                        ? ""
                        : " For a folder of levels, end the name with /.");
    if (draft_find_orphan(draft))
        editor_offer_spare(editor);
    return editor;
}

/* A file that is not there begins as the starter, unless that is NULL. */
static Draft *load_draft(const char *path, bool dungeon, const char *starter,
                         char **refusal)
{
    Diagnostics faults = {0};
    char *spares = paths_state("unsaved");
    Draft *draft = starter ? draft_open_from(path, starter, spares, &faults)
                           : draft_open(path, dungeon, spares, &faults);

    *refusal = draft ? NULL : diagnostics_first_error(&faults, path_base(path));
    diagnostics_free(&faults);
    free(spares);
    return draft;
}

char *editor_open_in_hold(App *app, const ScreenType *type, const char *path,
                          bool dungeon, const Editor *from, int place)
{
    char *refusal = NULL;
    Draft *draft = load_draft(path, dungeon, NULL, &refusal);

    if (draft)
        show_worst_route(open_draft(app, type, draft, from, place));
    return refusal;
}

/* The slabs are copied and not toggled, since a saved patch may have them. */
static void set_scene(Editor *editor, const Scene *scene)
{
    Design design = design_clone(editor_design(editor));
    Dungeon *seen = scene_dungeon(scene);

    editor->choices = scene->choices;
    keep_first_route(editor);
    if (map_contains(&design.dungeon->map, scene->focus))
        editor->view.cursor = scene->focus;
    LIST_EACH (const Square, at, scene->rocks)
        if (map_contains(&design.dungeon->map, *at))
            *map_slab(&design.dungeon->map, *at) = map_get(&seen->map, *at);
    editor_commit(editor, design);
    dungeon_free(seen);
}

void editor_resume(App *app, const ScreenType *type, const Scene *scene)
{
    Screen **screen = &app->screens.items[app->screens.count - 1];

    for (; (*screen)->type != type; screen--)
        (*screen)->closed = true;
    if (scene->rocks.count || scene->focus.x >= 0)
        set_scene((Editor *)*screen, scene);
}

char *editor_open_scene(App *app, const ScreenType *type, const Scene *scene)
{
    char *starter = scene->path ? NULL : dungeon_write(scene->dungeon),
         *refusal = NULL,
         *name = xformat("%s.ini", scene->dungeon->name ? scene->dungeon->name
                                                        : "dungeon");

    for (char *at = name; *at; at++)
        *at = (char)(*at == ' ' || *at == '/' ? '-'
                                              : tolower((unsigned char)*at));
    Draft *draft =
        load_draft(scene->path ? scene->path : name, true, starter, &refusal);
    Editor *editor = draft ? open_draft(app, type, draft, NULL, NO_ROOM) : NULL;
    if (editor && editor_design(editor).dungeon)
        set_scene(editor, scene);
    if (editor && scene->path && path_is_keeperfx(scene->path) &&
        disk_exists(draft->path))
        message_set(&editor->view.message, INK_WARNING,
                    "This is the map with your earlier patch, %s.",
                    path_base(draft->path));
    free(starter);
    free(name);
    return refusal;
}

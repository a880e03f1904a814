/* Each room of a level that has been stepped to has an editor of its own. */
#include "ui/edit/editor_beyond.h"

#include <limits.h>

#include "ui/edit/editor_open.h"

static Direction nearest_edge(const Editor *editor)
{
    const Room *room = editor_design(editor).room;
    Direction best = DIR_NONE;
    int nearest = INT_MAX;

    for (Direction edge = DIR_N; editor->hold && edge < DIR_NONE; edge += 2) {
        int distance = square_distance(
            editor->view.cursor,
            room_edge_square(room, edge,
                             edge_offset(edge, editor->view.cursor)));
        if (editor_place(editor)->neighbours[edge / 2] != NO_ROOM &&
            distance < nearest) {
            nearest = distance;
            best = edge;
        }
    }
    return best;
}

/* Brings to the top the editor of a room of the same hold, if one is open. */
static bool raise_editor(const Editor *from, int place)
{
    App *app = from->screen.app;

    for (int i = 0; i < app->screens.count; i++) {
        Screen *screen = app->screens.items[i];
        if (screen->type != from->screen.type ||
            ((Editor *)screen)->hold != from->hold ||
            ((Editor *)screen)->place != place)
            continue;
        LIST_REMOVE(app->screens, i);
        LIST_PUSH(app->screens, screen);
        return true;
    }
    return false;
}

/* The room that is left stays open underneath, with any unsaved work. */
void editor_step_beyond(Editor *editor)
{
    App *app = editor->screen.app;
    Direction edge = nearest_edge(editor);
    int place = edge == DIR_NONE ? NO_ROOM
                                 : editor_place(editor)->neighbours[edge / 2],
        below = app->screens.count;
    const char *path =
        place == NO_ROOM ? NULL : editor->hold->levels->rooms.items[place].path;
    char *refusal = NULL;

    if (place == NO_ROOM)
        refusal = xstrdup("No room of a level lies beside this one.");
    else if (!path)
        refusal = xstrdup("The room on that side is missing.");
    else if (!raise_editor(editor, place))
        refusal = editor_open_in_hold(app, editor->screen.type, path, false,
                                      editor, place);
    if (refusal) {
        message_set(&editor->view.message, INK_WARNING, "%s", refusal);
        free(refusal);
        return;
    }
    Editor *next =
        (Editor *)app->screens.items[int_min(below, app->screens.count - 1)];
    design_free(next->clipboard);
    next->clipboard = design_clone(editor->clipboard);
    next->clipped = editor->clipped;
    next->brush = editor->brush;
    next->view.cursor = viewport_step(
        &next->view.viewport,
        room_edge_square(editor_design(next).room, direction_opposite(edge),
                         edge_offset(edge, editor->view.cursor)),
        DIR_NONE);
}

/* What the editor's parts share: its design, and taking a change to it. */
#include "ui/edit/editor.h"

#include "room/warnings.h"

void editor_refresh(Editor *editor)
{
    Design design = editor_design(editor);
    RoomView *view = &editor->view;

    view->viewport.size = design_size(design);
    view->cursor = viewport_step(&view->viewport, view->cursor, DIR_NONE);
    diagnostics_free(&editor->warnings);
    analysis_free(editor->analysis);
    editor->analysis = NULL;
    if (!design.room)
        return;
    if (editor->hold) {
        room_free(editor_place(editor)->room);
        editor_place(editor)->room = room_clone(design.room);
    }
    game_free(view->game);
    room_view_set_game(view, game_new(room_clone(design.room)));
    room_find_warnings(design.room, WARN_OF_ALL, &editor->warnings);
}

void editor_analyse(Editor *editor)
{
    const Room *room = editor_design(editor).room;

    if (!editor->analysis && room)
        editor->analysis =
            analysis_start(room, setup_alone(room), terminal_wake_fd());
}

void editor_commit(Editor *editor, Design design)
{
    bool was_kept = !editor->draft->spare_error;

    if (draft_commit(editor->draft, design))
        editor_refresh(editor);
    if (was_kept && editor->draft->spare_error)
        message_set(
            &editor->view.message, INK_WARNING,
            "No spare copy of unsaved work can be kept (%s), so save often.",
            strerror(editor->draft->spare_error));
}

DigChoices editor_choices(const Editor *editor)
{
    const Dungeon *dungeon = editor_design(editor).dungeon;
    DigChoices choices = editor->choices;

    if (dungeon && !choices.planner.type)
        choices.planner = race_makers_planner(dungeon, &choices);
    return choices;
}

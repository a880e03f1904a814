/* What the editor's parts share: its design, and taking a change to it. */
#include "ui/edit/editor.h"

#include "files/room/room_file.h"
#include "room/warnings.h"

static void put_in_hold(Editor *editor, const Room *room, int layout)
{
    LevelRoom *place = editor_place(editor);
    Drift drift =
        layouts_drift(&editor->draft->ties.layouts, FIRST_LAYOUT, layout);

    if (!place->room)
        place->room = room_clone(room);
    if (!editor->seat.levels)
        editor->seat = seat_take(editor->hold->levels, editor->place);
    seat_fill(&editor->seat, room, drift);
    free(drift.items);
}

void editor_leave_hold(Editor *editor, int layout)
{
    Diagnostics faults = {0};
    Room *saved =
        editor->hold ? room_load(editor_place(editor)->path, &faults) : NULL;

    if (saved)
        put_in_hold(editor, saved, layout);
    room_free(saved);
    diagnostics_free(&faults);
    seat_leave(&editor->seat);
    hold_free(editor->hold);
    editor->hold = NULL;
    editor->can_walk = false;
}

Game *editor_game_as_drawn(const Room *room)
{
    Game *game = game_new(room_clone(room));

    free(game->state);
    game->state = workspace_new_state(game->workspace);
    return game;
}

void editor_refresh(Editor *editor)
{
    Design design = editor_design(editor);
    RoomView *view = &editor->view;

    editor->has_dabbed = false;
    view->is_in_level = editor->hold != NULL;
    view->viewport.size = design_size(design);
    view->cursor = viewport_step(&view->viewport, view->cursor, DIR_NONE);
    diagnostics_free(&editor->warnings);
    analysis_free(editor->analysis);
    editor->analysis = NULL;
    verdict_clear(&editor->verdict);
    if (!design.room)
        return;
    if (editor->hold)
        put_in_hold(editor, design.room, draft_layout(editor->draft));
    game_free(view->game);
    room_view_set_game(view, editor_game_as_drawn(design.room));
    room_find_warnings(design.room, WARN_OF_ALL, &editor->warnings);
}

void editor_choose_lured(const Editor *editor, RoomView *view)
{
    view->has_chosen = false;
    room_view_choose(view, editor->lured);
    room_view_choose(view, view->cursor);
}

void editor_note_cursor(Editor *editor)
{
    RoomView *view = &editor->view;

    if (!view->game)
        return;
    editor_choose_lured(editor, view);
    if (view->has_chosen)
        editor->lured =
            creature_square(&state_creatures(view->game->state)[view->chosen]);
}

void editor_analyse(Editor *editor)
{
    const Room *room = editor_design(editor).room;

    if (!editor->analysis && room)
        editor->analysis =
            analysis_start(room, setup_alone(room), terminal_wake_fd());
    if (!editor->hold || !room)
        return;
    /* The editor of a neighbour may have opened or shut one. */
    WaysIn ways = level_ways_in(editor->hold->levels, editor->place, NULL);
    if (ways_in_equal(ways, editor->verdict.ways))
        free(ways.items);
    else
        verdict_ask(&editor->verdict, room, ways, terminal_wake_fd());
}

static void note_step(Editor *editor, bool spare_was_kept)
{
    editor_refresh(editor);
    if (spare_was_kept && editor->draft->spare_error)
        message_set(
            &editor->view.message, INK_WARNING,
            "No spare copy of unsaved work can be kept (%s), so save often.",
            strerror(editor->draft->spare_error));
}

void editor_commit(Editor *editor, Design design)
{
    bool was_kept = !editor->draft->spare_error;

    if (draft_commit(editor->draft, design))
        note_step(editor, was_kept);
}

void editor_rearrange(Editor *editor, Mapping mapping, Square size)
{
    bool was_kept = !editor->draft->spare_error;

    editor->lured = mapping_square(mapping, editor->lured);
    if (draft_rearrange(editor->draft, mapping, size))
        note_step(editor, was_kept);
}

DigChoices editor_choices(const Editor *editor)
{
    const Dungeon *dungeon = editor_design(editor).dungeon;
    DigChoices choices = editor->choices;

    if (dungeon && !choices.planner.type)
        choices.planner = race_makers_planner(dungeon, &choices);
    return choices;
}

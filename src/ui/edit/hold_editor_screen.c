/* The editor of a hold: which key makes which change. */
#include "base/disk.h"
#include "files/hold/hold_file.h"
#include "files/ini/value.h"
#include "ui/edit/export_dialog.h"
#include "ui/edit/hold_dialogs.h"
#include "ui/edit/hold_view.h"
#include "ui/edit/trial.h"
#include "ui/screens.h"

static const LevelRoom *room_here(const HoldEditor *editor)
{
    int index = hold_editor_room(editor);

    return index == NO_ROOM ? NULL
                            : &editor->draft->hold->levels->rooms.items[index];
}

/* The line of the list under the cursor if it names a room, or NULL. */
static const Line *listed_here(const HoldEditor *editor)
{
    Listing listing = hold_draft_listing(editor->draft);
    const Line *line = editor->part == PART_CHAPTERS && listing.count
                           ? listing.items[editor->cursor.y]
                           : NULL;

    free((void *)listing.items);
    return line && line->key ? line : NULL;
}

/* Takes a string that may be NULL. */
static void refuse(HoldEditor *editor, char *refusal)
{
    if (refusal)
        message_set(&editor->message, INK_WARNING, "%s", refusal);
    free(refusal);
}

static void edit_room(HoldEditor *editor)
{
    const LevelRoom *room = room_here(editor);
    char *path = room ? xstrdup(room->path) : value_words(listed_here(editor));

    if (!room)
        string_replace(&path, path_join(editor->draft->folder, path));
    refuse(editor, path ? edit_open(editor->screen.app, path, false)
                        : xstrdup("A missing room has no file."));
    editor->was_away = true;
    free(path);
}

/* Takes up whatever has changed on the disk. */
static void reload(HoldEditor *editor)
{
    bool has_changed = hold_draft_reload(editor->draft);

    if (has_changed) {
        string_replace(&editor->carried, NULL);
        message_set(&editor->message, INK_GOOD, "Reloaded from the disk.");
    }
    if (has_changed && editor->was_away) {
        hold_draft_forget_past(editor->draft);
        message_set(
            &editor->message, INK_GOOD,
            "hold.ini has changed with its rooms, so undo starts from here.");
    }
    editor->was_away = false;
    hold_editor_settle(editor);
}

static void walk(HoldEditor *editor)
{
    reload(editor);

    const Levels *levels = editor->draft->hold->levels;
    int index = hold_editor_room(editor);
    if (!editor->draft->is_sound) {
        refuse(editor,
               xstrdup("A level can be walked once the errors are mended."));
        return;
    }
    bool at_entrance =
        index == NO_ROOM || index == levels->entrances.items[editor->part].room;
    const Room *room = at_entrance ? NULL : levels->rooms.items[index].room;
    trial_walk(editor->screen.app, levels,
               room ? (Visit){index, room->start, room->facing, -1, 0}
                    : visit_by_entrance(levels, editor->part));
}

static void export_all(HoldEditor *editor)
{
    Hold *hold = hold_draft_copy(editor->draft);

    if (hold)
        export_dialog_open(editor->screen.app, hold, &editor->message);
    else if (!diagnostics_errors(&editor->draft->faults))
        refuse(editor, xstrdup("There is no room to export."));
    else
        refuse(editor,
               xstrdup("It can be exported once the errors are mended."));
}

static void move_cursor(HoldEditor *editor, Direction way)
{
    int before = editor->cursor.y;

    editor->cursor = square_step(editor->cursor, way);
    hold_editor_settle(editor);
    if (editor->part != PART_CHAPTERS || !editor->carried ||
        editor->cursor.y == before)
        return;
    if (!editor->cursor.y ||
        !hold_editor_commit(editor,
                            hold_draft_shift_room(editor->draft, before,
                                                  editor->cursor.y < before)))
        editor->cursor.y = before;
    hold_editor_settle(editor);
}

static void put_down(HoldEditor *editor)
{
    Square at = editor->cursor;

    if (editor->part != PART_CHAPTERS &&
        hold_editor_commit(editor,
                           hold_draft_place_room(editor->draft, editor->part,
                                                 editor->carried, at)))
        editor->cursor = (Square){int_max(at.x, 0), int_max(at.y, 0)};
    string_replace(&editor->carried, NULL);
}

static void act_on_room(HoldEditor *editor, Action action)
{
    const LevelRoom *room = room_here(editor);
    const HoldDraft *draft = editor->draft;
    int index = hold_editor_room(editor);

    if (action == ACTION_CONFIRM)
        edit_room(editor);
    else if (action == ACTION_CARRY)
        editor->carried = xstrdup(room ? room->name : "");
    else if (action == ACTION_REMOVE && room)
        hold_ask_removal(editor);
    else if (action == ACTION_REMOVE)
        hold_editor_commit(editor,
                           hold_draft_unlist_room(draft, editor->cursor.y));
    else if (action == ACTION_OPTIONAL && room)
        hold_editor_commit(
            editor, hold_draft_set_standing(
                        draft, index,
                        (Standing)((room->standing + 1) % (ROOM_SECRET + 1))));
    else if (action == ACTION_WAY_IN && room)
        hold_editor_commit(editor, hold_draft_set_entrance(draft, index));
    else if (action == ACTION_WAY_DOWN && room)
        hold_ask_stairs(editor);
}

static void act(Screen *screen, Action action)
{
    HoldEditor *editor = (HoldEditor *)screen;

    /* A key may come before the tick that would have seen to this. */
    if (editor->was_away)
        reload(editor);
    bool has_room = room_here(editor) || listed_here(editor);
    message_clear(&editor->message);
    if (action < ACTION_WAIT) {
        move_cursor(editor, (Direction)action);
    } else if (editor->carried &&
               (action == ACTION_CONFIRM || action == ACTION_CARRY)) {
        put_down(editor);
    } else if (editor->carried) {
        string_replace(&editor->carried, NULL);
    } else if (action == ACTION_UNDO || action == ACTION_REDO) {
        refuse(editor, hold_draft_travel(editor->draft, action == ACTION_UNDO));
        hold_editor_settle(editor);
    } else if (action == ACTION_ADD ||
               (action == ACTION_CONFIRM && !has_room)) {
        hold_ask_room(editor);
    } else if (action == ACTION_EXPORT) {
        export_all(editor);
    } else if (action == ACTION_NEXT_PART) {
        hold_ask_part(editor);
    } else if (action == ACTION_SWITCH && editor->part != PART_CHAPTERS) {
        walk(editor);
    } else if (action == ACTION_BACK) {
        screen->closed = screen->app->screens.count > 1;
    } else if (has_room) {
        act_on_room(editor, action);
    } else if (action != ACTION_NONE) {
        refuse(editor, xstrdup("Move to a room first."));
    }
}

/* A second click on a place is Enter. */
static void point(Screen *screen, Input input)
{
    HoldEditor *editor = (HoldEditor *)screen;
    Square at = editor->cursor;

    if (input.kind != INPUT_CLICK || !grid_find(&editor->grid, input.at, &at) ||
        (editor->carried && editor->part == PART_CHAPTERS))
        return;
    bool confirms = editor->carried || square_equal(at, editor->cursor);
    editor->cursor = at;
    hold_editor_settle(editor);
    if (confirms)
        act(screen, ACTION_CONFIRM);
}

static bool tick(Screen *screen, double now)
{
    HoldEditor *editor = (HoldEditor *)screen;
    bool has_news = file_watch_check(&editor->file_watch, screen, now) &&
                    hold_draft_is_stale(editor->draft);

    if (editor->was_away || shelf_glance(editor->draft->shelf))
        has_news = true;
    if (has_news)
        reload(editor);
    return hold_draft_poll(editor->draft, terminal_wake_fd()) || has_news;
}

static void release(Screen *screen)
{
    HoldEditor *editor = (HoldEditor *)screen;

    hold_draft_free(editor->draft);
    file_watch_end(&editor->file_watch);
    message_clear(&editor->message);
    free(editor->outer);
    free(editor->carried);
    free(editor->title);
    free(editor->room_name);
}

static const ScreenType type = {
    .where = ON_PLAN,
    .help = "A level's rooms lie on a grid, and those side by side are "
            "neighbours. Enter edits a room, or adds one on an empty place. "
            "Chapters list the rooms for playing one at a time. Each change is "
            "saved in hold.ini at once, and can be undone.",
    .draw = hold_editor_draw,
    .act = act,
    .point = point,
    .tick = tick,
    .release = release};

char *hold_editor_open(App *app, const char *folder)
{
    Diagnostics faults = {0};
    HoldDraft *draft = hold_draft_open(folder, &faults);
    char *refusal = draft ? NULL : diagnostics_first_error(&faults, "hold.ini");

    diagnostics_free(&faults);
    if (!draft)
        return refusal;
    HoldEditor *editor = app_push(app, &type, sizeof *editor);
    const Levels *levels = draft->hold->levels;
    editor->draft = draft;
    editor->outer = hold_folder_around(folder);
    if (levels && levels->entrances.items[0].room != NO_ROOM)
        editor->cursor =
            levels->rooms.items[levels->entrances.items[0].room].place;
    file_watch_begin(&editor->file_watch, draft->path);
    hold_editor_settle(editor);
    return NULL;
}

/* The dialogs of the hold's editor. */
#include "ui/edit/hold_dialogs.h"

#include <limits.h>
#include <string.h>

#include "edit/new_room.h"
#include "files/hold/level_writer.h"
#include "ui/widget/confirm.h"
#include "ui/widget/picker.h"
#include "ui/widget/prompt.h"

enum { NEW_LEVEL = -2, NEW_CHAPTER = -3 };

enum { SIZE_OF_DROD, SIZE_SMALL };

static const char naming_advice[] =
    "Its file's name, without spaces. A file that is not there yet is made.";

static bool is_laid_out(const HoldEditor *editor, const char *name)
{
    const Levels *levels = editor->draft->hold->levels;

    EACH_ROOM_OF (index, levels, editor->part)
        if (!strcmp(levels->rooms.items[index].name, name))
            return true;
    return false;
}

static void add_room(HoldEditor *editor, const char *name)
{
    const HoldDraft *draft = editor->draft;
    Square at = editor->cursor;

    if (editor->title &&
        hold_editor_commit(editor,
                           hold_draft_add_part(draft, editor->title, name))) {
        editor->part = draft->hold->levels->levels.count - 1;
        editor->cursor = (Square){0, 0};
    } else if (!editor->title && editor->part == PART_CHAPTERS) {
        if (hold_editor_commit(editor, hold_draft_list_room(draft, at.y, name)))
            editor->cursor.y++;
    } else if (!editor->title &&
               hold_editor_commit(editor, hold_draft_place_room(
                                              draft, editor->part, name, at))) {
        editor->cursor = (Square){int_max(at.x, 0), int_max(at.y, 0)};
    }
}

static void fill_sizes(Picker *picker)
{
    picker_add(picker, SIZE_OF_DROD, "38 by 32", "as in DROD",
               "The level is exported as it is, with no padding.");
    picker_add(picker, SIZE_SMALL, "17 by 11", "fits any screen",
               "An export pads each room to 38 by 32, and may join "
               "rooms by stairs in place of a doorway.");
}

static void choose_size(Picker *picker, int id)
{
    HoldEditor *editor = picker->context;
    char *refusal =
        new_room_alone(editor->draft, editor->room_name,
                       id == SIZE_OF_DROD ? DROD_ROOM_SIZE : SMALL_ROOM_SIZE);

    if (refusal)
        message_set(&editor->message, INK_BAD, "%s", refusal);
    else
        add_room(editor, editor->room_name);
    free(refusal);
}

static void ask_size(HoldEditor *editor, const char *name)
{
    static const PickerType type = {.fill = fill_sizes, .choose = choose_size};

    string_replace(&editor->room_name, xstrdup(name));
    picker_open(editor->screen.app, &type, "The size of the level's rooms",
                editor, SIZE_OF_DROD);
}

/* Whether the room is for a level that is there already. */
static bool is_for_level(const HoldEditor *editor)
{
    return !editor->title && editor->part != PART_CHAPTERS;
}

/* Returns NULL, or why not. */
static char *create_and_add(HoldEditor *editor, const char *name)
{
    bool in_level = is_for_level(editor);

    if (in_level && is_laid_out(editor, name))
        return xstrdup("This level has that room already.");
    char *refusal = in_level
                        ? new_room_in_level(editor->draft, editor->part,
                                            editor->cursor, name)
                        : new_room_alone(editor->draft, name, SMALL_ROOM_SIZE);
    if (!refusal)
        add_room(editor, name);
    return refusal;
}

static char *accept_room(void *context, const char *typed)
{
    HoldEditor *editor = context;
    const Hold *hold = editor->draft->hold;
    char *objection = NULL;
    char *name = new_room_name(
        editor->draft,
        is_for_level(editor) ? hold->levels->levels.items[editor->part].folder
                             : NULL,
        typed, &objection);

    if (!name)
        return objection;
    if (editor->title && new_room_is_needed(editor->draft, name))
        ask_size(editor, name);
    else
        objection = create_and_add(editor, name);
    free(name);
    return objection;
}

static char *check_title(const HoldEditor *editor, const char *title,
                         bool of_level)
{
    const Levels *levels = editor->draft->hold->levels;

    if (!title[skip_blanks(title, 0)])
        return xstrdup("Type a title.");
    return of_level && levels && levels_find_title(levels, title) >= 0
               ? xstrdup("That title is taken.")
               : NULL;
}

static char *accept_level(void *context, const char *title)
{
    HoldEditor *editor = context;
    char *objection = check_title(editor, title, true);

    string_replace(&editor->title, xstrdup(title));
    if (!objection)
        prompt_open(editor->screen.app, "The level's first room", naming_advice,
                    "", accept_room, editor);
    return objection;
}

static char *accept_chapter(void *context, const char *title)
{
    HoldEditor *editor = context;
    char *objection = check_title(editor, title, false);

    if (!objection &&
        hold_editor_commit(editor,
                           hold_draft_add_part(editor->draft, title, NULL))) {
        editor->part = PART_CHAPTERS;
        editor->cursor.y = INT_MAX;
        hold_editor_settle(editor);
    }
    return objection;
}

static void fill_parts(Picker *picker)
{
    const Levels *levels = ((HoldEditor *)picker->context)->draft->hold->levels;

    for (int i = 0; levels && i < levels->levels.count; i++)
        picker_add(picker, i, level_title(levels, i), "level",
                   levels->entrances.items[i].about);
    if (((HoldEditor *)picker->context)->draft->hold->chapters.count)
        picker_add(
            picker, PART_CHAPTERS, "The chapters", NULL,
            "The order of the rooms when they are played one at a time.");
    picker_add(picker, NEW_LEVEL, "(add a level)", NULL,
               "Rooms on a grid, which Beethro walks between.");
    picker_add(picker, NEW_CHAPTER, "(add a chapter)", NULL,
               "A list of rooms to play one at a time.");
}

static void choose_part(Picker *picker, int id)
{
    HoldEditor *editor = picker->context;

    if (id == NEW_LEVEL || id == NEW_CHAPTER) {
        prompt_open(picker->screen.app,
                    id == NEW_LEVEL ? "The level's title"
                                    : "The chapter's title",
                    "Any text.", "",
                    id == NEW_LEVEL ? accept_level : accept_chapter, editor);
        return;
    }
    editor->part = id;
    editor->cursor = (Square){0, 0};
    string_replace(&editor->carried, NULL);
    hold_editor_settle(editor);
}

void hold_ask_part(HoldEditor *editor)
{
    static const PickerType type = {.fill = fill_parts, .choose = choose_part};

    picker_open(editor->screen.app, &type, "Levels and chapters", editor,
                editor->part);
}

void hold_ask_room(HoldEditor *editor)
{
    string_replace(&editor->title, NULL);
    if (editor->part == PART_CHAPTERS && !editor->draft->hold->chapters.count)
        hold_ask_part(editor);
    else if (hold_editor_room(editor) != NO_ROOM)
        message_set(&editor->message, INK_WARNING,
                    "Move to an empty place first.");
    else
        prompt_open(editor->screen.app, "Add a room", naming_advice, "",
                    accept_room, editor);
}

static void answer_removal(void *context, bool removes)
{
    HoldEditor *editor = context;

    if (!removes)
        return;
    int index = hold_editor_room(editor);
    bool was_entrance =
        editor->draft->hold->levels->entrances.items[editor->part].room ==
        index;

    if (!hold_editor_commit(editor,
                            hold_draft_remove_room(editor->draft, index)))
        return;
    const Levels *levels = editor->draft->hold->levels;
    int heir = levels->entrances.items[editor->part].room;
    if (was_entrance && heir != NO_ROOM)
        message_set(&editor->message, INK_GOOD,
                    "Saved. The level now starts in '%s'.",
                    levels->rooms.items[heir].name);
}

void hold_ask_removal(HoldEditor *editor)
{
    const Levels *levels = editor->draft->hold->levels;
    int index = hold_editor_room(editor);

    if (levels->levels.items[editor->part].count == 1) {
        message_set(&editor->message, INK_WARNING,
                    "A level keeps at least one room.");
        return;
    }
    char *cost = hold_draft_removal_cost(editor->draft, index);
    char *title = xformat("Remove '%s'%s?",
                          excerpt(levels->rooms.items[index].name).chars,
                          levels->entrances.items[editor->part].room == index
                              ? ", the level's entrance"
                              : ", and what hold.ini says of it");
    if (cost)
        confirm_open(editor->screen.app,
                     (Confirmation){title, "Keep it", "Remove it", cost,
                                    answer_removal, editor});
    else
        answer_removal(editor, true);
    free(title);
    free(cost);
}

static void fill_destinations(Picker *picker)
{
    const Levels *levels = ((HoldEditor *)picker->context)->draft->hold->levels;

    for (int i = 0; i < levels->entrances.count; i++)
        picker_add(picker, i, levels->entrances.items[i].title,
                   i < levels->levels.count ? "level" : "entrance",
                   levels->entrances.items[i].about);
    picker_add(picker, END_OF_HOLD, "The end of the hold", NULL, NULL);
}

static void choose_destination(Picker *picker, int to)
{
    HoldEditor *editor = picker->context;

    editor->stairs.to = to;
    hold_editor_commit(editor, hold_draft_set_stairs(editor->draft,
                                                     hold_editor_room(editor),
                                                     editor->stairs));
}

static void ask_destination(HoldEditor *editor, Stairs stairs)
{
    static const PickerType type = {.fill = fill_destinations,
                                    .choose = choose_destination};

    editor->stairs = stairs;
    picker_open(editor->screen.app, &type, "Where do the stairs lead?", editor,
                stairs.to);
}

static Staircases staircases(const HoldEditor *editor)
{
    return level_staircases(editor->draft->hold->levels,
                            hold_editor_room(editor));
}

static void fill_staircases(Picker *picker)
{
    const HoldEditor *editor = picker->context;
    Staircases all = staircases(editor);

    LIST_EACH (const Stairs, stairs, all) {
        char *label = xformat("At %d,%d", stairs->least.x, stairs->least.y);
        picker_add(
            picker, (int)(stairs - all.items), label,
            stairs->to == END_OF_HOLD
                ? "the end"
                : editor->draft->hold->levels->entrances.items[stairs->to]
                      .title,
            NULL);
        free(label);
    }
    free(all.items);
}

static void choose_staircase(Picker *picker, int index)
{
    Staircases all = staircases(picker->context);

    assert(index < all.count);
    ask_destination(picker->context, all.items[index]);
    free(all.items);
}

void hold_ask_stairs(HoldEditor *editor)
{
    static const PickerType type = {.fill = fill_staircases,
                                    .choose = choose_staircase};
    const LevelRoom *room =
        &editor->draft->hold->levels->rooms.items[hold_editor_room(editor)];
    Staircases all = room->room ? staircases(editor) : (Staircases){0};

    if (!all.count)
        message_set(&editor->message, INK_WARNING,
                    "This room has no stairs. Edit it, and paint some.");
    else if (all.count == 1)
        ask_destination(editor, room->lacks ? all.items[0]
                                            : ALL_STAIRS(all.items[0].to));
    else
        picker_open(editor->screen.app, &type, "Which stairs?", editor, 0);
    free(all.items);
}

/* What the parts of the hold's editor share: its cursor, and taking a change.
 */
#include "ui/edit/hold_editor.h"

int hold_editor_room(const HoldEditor *editor)
{
    return editor->part == PART_CHAPTERS
               ? NO_ROOM
               : level_room_at(editor->draft->hold->levels, editor->part,
                               editor->cursor);
}

void hold_editor_settle(HoldEditor *editor)
{
    const Levels *levels = editor->draft->hold->levels;
    Listing listing = hold_draft_listing(editor->draft);

    editor->part = int_min(editor->part,
                           levels ? levels->levels.count - 1 : PART_CHAPTERS);
    Square size = editor->part == PART_CHAPTERS
                      ? (Square){0, listing.count - 1}
                      : level_size(levels, editor->part);
    int least = editor->part == PART_CHAPTERS ? 0 : -1;
    editor->cursor = (Square){int_clamp(editor->cursor.x, least, size.x),
                              int_clamp(editor->cursor.y, least, size.y)};
    free((void *)listing.items);
}

bool hold_editor_commit(HoldEditor *editor, char *text)
{
    char *refusal = hold_draft_commit(editor->draft, text);
    bool saved = !refusal;

    message_set(&editor->message, saved ? INK_GOOD : INK_BAD, "%s",
                saved ? "Saved." : refusal);
    free(refusal);
    hold_editor_settle(editor);
    return saved;
}

/* Every way in which work could be lost leads to a question here. */
#include "ui/edit/saving.h"

#include <errno.h>

#include "edit/hold_follow.h"
#include "files/hold/hold_file.h"
#include "level/level_check.h"

enum {
    DO_SAVE,
    DO_OVERWRITE,
    DO_SAVE_AS,
    DO_RELOAD,
    DO_DISCARD,
    DO_RECOVER,
    DO_FORGET,
    DO_NOTHING
};

static void close_editor(Editor *editor)
{
    editor->screen.closed = true;
    if (editor->screen.app->quitting)
        editor->screen.app->wants_quit = true;
}

static void tell_of_walk(Text *news, const Hold *hold, int level)
{
    if (!hold || !hold->levels || level >= hold->levels->levels.count)
        return;
    Moves walk = hold->levels->levels.items[level].walk;
    char *fault = walk.count ? level_try_walk(hold->levels, level, walk) : NULL;
    char *advice = hold_walk_advice(hold->path, level);

    if (fault)
        text_printf(news, " The level's walk does not work: %s", advice);
    free(advice);
    free(fault);
}

/* hold.ini has moves through its rooms, and names squares of them, such as
 * stairs, that an edit can take away. */
static void tell_of_hold(Text *news, const Editor *editor)
{
    Diagnostics faults = {0};
    Hold *hold = hold_open(editor->hold->path, &faults);

    if (diagnostics_errors(&faults)) {
        char *fault = diagnostics_first_error(&faults, "hold.ini");
        text_printf(news, " But the hold cannot be played: %s", fault);
        free(fault);
    } else if (!editor->draft->ties.regrets.count) {
        tell_of_walk(news, hold, editor_place(editor)->level);
    }
    hold_free(hold);
    diagnostics_free(&faults);
}

static void tell_saved(Editor *editor)
{
    const Draft *draft = editor->draft;
    const Strings *regrets = &draft->ties.regrets;
    Text news = {0};

    if (draft->broken_moves)
        text_printf(&news, " %s", draft->broken_moves);
    if (regrets->count)
        text_printf(&news, " %s%s", regrets->items[0],
                    regrets->count > 1 ? " Look at its other lines too." : "");
    if (editor->hold)
        tell_of_hold(&news, editor);
    if (news.length)
        message_set(&editor->view.message, INK_WARNING, "Saved.%s", news.chars);
    else
        message_set(&editor->view.message, INK_GOOD, "Saved %s%s.", draft->path,
                    draft->ties.has_written ? ", and its squares in hold.ini"
                                            : "");
    text_free(&news);
}

static void note_saved(Editor *editor)
{
    file_watch_begin(&editor->file_watch, editor->draft->path);
    tell_saved(editor);
    /* It stays open rather than take bad news with it. */
    if (editor->closes_when_saved &&
        (editor->draft->ties.regrets.count || editor->draft->broken_moves))
        editor->screen.app->quitting = false;
    else if (editor->closes_when_saved)
        close_editor(editor);
}

static char *accept_path(void *context, const char *path)
{
    Editor *editor = context;
    int old_layout = editor->draft->ties.saved;
    SaveResult result = draft_save_as(editor->draft, path);

    if (result == SAVE_CLASHES)
        return xstrdup("That file is already there. Choose another name.");
    if (result == SAVE_FAILED)
        return xformat("It cannot be written: %s.", strerror(errno));
    editor_leave_hold(editor, old_layout);
    editor_refresh(editor);
    note_saved(editor);
    return NULL;
}

static void reload(Editor *editor)
{
    Diagnostics faults = {0};

    editor->tool = TOOL_BRUSH;
    if (draft_reload(editor->draft, &faults)) {
        editor_refresh(editor);
        message_set(
            &editor->view.message, INK_GOOD,
            "Reloaded from the disk. Press %s for what was here before.",
            app_key(editor->screen.app, ACTION_UNDO).chars);
    }
    file_watch_take_errors(&editor->file_watch, &faults);
}

static void recover(Editor *editor)
{
    if (!draft_recover(editor->draft)) {
        message_set(&editor->view.message, INK_BAD,
                    "It cannot be read. It is in %s.",
                    editor->draft->orphan.path);
        return;
    }
    editor_refresh(editor);
    editor_notice_file(editor);
}

static void save(Editor *editor, bool force);

static void choose(Picker *picker, int id)
{
    Editor *editor = picker->context;

    switch (id) {
    case DO_SAVE:
    case DO_OVERWRITE:
        save(editor, id == DO_OVERWRITE);
        break;
    case DO_SAVE_AS:
        prompt_for_path(editor->screen.app, "Save as",
                        "A path that is not yet taken.", editor->draft->path,
                        accept_path, editor);
        break;
    case DO_RELOAD:
        reload(editor);
        break;
    case DO_DISCARD:
        spare_discard(&editor->draft->spare);
        close_editor(editor);
        break;
    case DO_FORGET:
        spare_discard(&editor->draft->orphan);
        break;
    case DO_RECOVER:
        recover(editor);
        break;
    default:
        editor->screen.app->quitting = false;
    }
}

static void offer(Picker *picker, int id, const char *label, Key shortcut,
                  const char *note)
{
    picker_add(picker, id, label, (char[]){(char)shortcut, '\0'}, note)
        ->shortcut = shortcut;
}

static void fill_clash(Picker *picker)
{
    offer(picker, DO_SAVE_AS, "Save mine under another name", 'a',
          "Both versions are kept.");
    offer(picker, DO_OVERWRITE, "Overwrite it with mine", 'o',
          "The other changes are lost.");
    offer(picker, DO_RELOAD, "Load the other version", 'r',
          "Undo brings yours back.");
    offer(picker, DO_NOTHING, "Go on editing", 'c', NULL);
}

static void fill_failure(Picker *picker)
{
    offer(picker, DO_SAVE_AS, "Save somewhere else", 'a',
          "Your work is still here.");
    offer(picker, DO_NOTHING, "Go on editing", 'c', "Your work is still here.");
}

static void save(Editor *editor, bool force)
{
    static const PickerType clash = {.fill = fill_clash, .choose = choose},
                            failure = {.fill = fill_failure, .choose = choose};
    SaveResult result = draft_save(editor->draft, force);
    char *title =
        xformat("%s cannot be written: %s",
                result == SAVE_HOLD_FAILED ? "The room's hold.ini" : "The file",
                strerror(errno));

    if (result == SAVE_DONE)
        note_saved(editor);
    else if (result == SAVE_CLASHES)
        picker_open(editor->screen.app, &clash,
                    "The file has changed on the disk meanwhile", editor,
                    DO_SAVE_AS);
    else
        picker_open(editor->screen.app, &failure, title, editor, DO_SAVE_AS);
    free(title);
}

void editor_save(Editor *editor)
{
    editor->closes_when_saved = false;
    save(editor, false);
}

static void fill_closing(Picker *picker)
{
    offer(picker, DO_SAVE, "Save them", 's', NULL);
    offer(picker, DO_DISCARD, "Discard them", 'd', NULL);
    offer(picker, DO_NOTHING, "Go on editing", 'c', NULL);
}

bool editor_may_close(Screen *screen)
{
    static const PickerType type = {.fill = fill_closing, .choose = choose};
    Editor *editor = (Editor *)screen;

    if (!draft_is_changed(editor->draft))
        return true;
    editor->closes_when_saved = true;
    char *title = xformat("There are unsaved changes to %s",
                          excerpt(path_base(editor->draft->path)).chars);
    picker_open(screen->app, &type, title, editor, DO_SAVE);
    free(title);
    return false;
}

static void fill_spare(Picker *picker)
{
    offer(picker, DO_RECOVER, "Recover it", 'r',
          "The file itself changes only when you save.");
    offer(picker, DO_FORGET, "Discard it", 'd', NULL);
    offer(picker, DO_NOTHING, "Leave it for later", 'c',
          "It will be offered again next time.");
}

static void leave_orphan(Picker *picker)
{
    spare_leave(&((Editor *)picker->context)->draft->orphan);
}

void editor_offer_spare(Editor *editor)
{
    static const PickerType type = {
        .fill = fill_spare, .choose = choose, .release = leave_orphan};
    picker_open(editor->screen.app, &type,
                "There is unsaved work from last time", editor, DO_RECOVER);
}

void editor_notice_file(Editor *editor)
{
    if (!draft_is_stale(editor->draft))
        strings_free(&editor->file_watch.errors);
    else if (!draft_is_changed(editor->draft))
        reload(editor);
    else
        message_set(&editor->view.message, INK_WARNING,
                    "The file has changed on the disk. Saving will ask which "
                    "version to keep.");
}

/* The lines are made from the draft as it stands, saved or not. */
#include "ui/edit/mend_dialog.h"

#include "files/dungeon/mend.h"
#include "ui/edit/export_dialog.h"
#include "ui/widget/picker.h"
#include "ui/widget/prompt.h"

#include <errno.h>

enum { DO_WRITE, DO_NOTHING, FIRST_REMARK };

enum { MOST_LINES_SHOWN = 6 };

typedef struct {
    Mend mend;
    Picker *picker;
    Message *message;
    char *offered, *taken; /* paths; see export_confirm_overwrite */
} MendDialog;

static void tell_written(const MendDialog *dialog, const char *path)
{
    char *whole = path_absolute(path);
    char *script = path_absolute(dialog->mend.script_path);
    char *folder = path_folder(whole), *scripts_folder = path_folder(script);

    if (mend_is_for(&dialog->mend, path))
        message_set(dialog->message, INK_GOOD,
                    "Wrote %s, which is now the map's script.", whole);
    else
        message_set(dialog->message, INK_GOOD,
                    "Wrote %s. Paste its lines at the end of %s.", whole,
                    string_equal(folder, scripts_folder) ? path_base(script)
                                                         : script);
    free(scripts_folder);
    free(folder);
    free(script);
    free(whole);
}

static char *accept_path(void *context, const char *path)
{
    MendDialog *dialog = context;
    const char *script = mend_would_replace(&dialog->mend, path);

    if (!string_has_suffix(path, ".txt"))
        return xstrdup("The name should end in .txt.");
    if (script)
        return xformat(
            "That is %s. Write the lines elsewhere, and paste them in.",
            script);
    char *refusal = export_confirm_overwrite(path, &dialog->taken);
    if (refusal)
        return refusal;
    if (!disk_write(path, dialog->mend.lines, SURVIVES_POWER_CUT))
        return xformat("It cannot be written: %s.", strerror(errno));
    tell_written(dialog, path);
    dialog->picker->screen.closed = true;
    return NULL;
}

static void add_lines(Picker *picker, const char *lines)
{
    for (int shown = 0; *lines && shown < MOST_LINES_SHOWN; shown++) {
        int length = (int)strcspn(lines, "\n");
        picker_add_heading(picker, "%.*s", length, lines);
        lines += length + 1;
    }
    picker_add_heading(picker, "%s", *lines ? "..." : "");
}

static void add_remarks(Picker *picker, Strings remarks)
{
    for (int i = 0; i < remarks.count; i++) {
        char *label = xformat("Warning: %s", excerpt(remarks.items[i]).chars);
        picker_add(picker, FIRST_REMARK + picker->items.count, label, NULL,
                   remarks.items[i]);
        free(label);
    }
}

static void fill(Picker *picker)
{
    const Mend *mend = &((MendDialog *)picker->context)->mend;
    char *label = xformat("Write %d slab%s as script lines", mend->slabs,
                          plural(mend->slabs));
    char *note =
        xformat("To a file of their own, to be pasted at the end of %s.",
                path_base(mend->script_path));

    add_lines(picker, mend->lines);
    if (mend->slabs)
        picker_add(picker, DO_WRITE, label, NULL, note);
    picker_add(picker, DO_NOTHING, "Go on editing", NULL, NULL);
    add_remarks(picker, mend->left_out);
    add_remarks(picker, mend->warnings);
    free(note);
    free(label);
}

static void choose(Picker *picker, int id)
{
    MendDialog *dialog = picker->context;

    picker->screen.closed = id == DO_NOTHING;
    if (id == DO_WRITE)
        prompt_open(picker->screen.app, "Export as",
                    "A file whose name ends in .txt.", dialog->offered,
                    accept_path, dialog);
}

static void release(Picker *picker)
{
    MendDialog *dialog = picker->context;

    mend_free(&dialog->mend);
    free(dialog->offered);
    free(dialog->taken);
    free(dialog);
}

static void open_with(App *app, Mend mend, Message *message)
{
    static const PickerType type = {
        .fill = fill, .choose = choose, .release = release};
    MendDialog *dialog = xcalloc(1, sizeof *dialog);
    int stem = (int)(strrchr(mend.script_path, '.') - mend.script_path);

    dialog->mend = mend;
    dialog->message = message;
    dialog->offered = xformat("%.*s-mend.txt", stem, mend.script_path);
    dialog->picker =
        picker_open(app, &type, "Export to KeeperFX", dialog, DO_WRITE);
}

void mend_dialog_open(App *app, const Draft *draft, Message *message)
{
    Diagnostics faults = {0};
    DungeonFile *file = dungeon_file_read(
        document_parse(draft->text, strlen(draft->text), &faults), draft->path,
        &faults);
    Squares patched = dungeon_file_patched(file);

    if (!file->base || !file->dungeon)
        message_set(message, INK_WARNING,
                    "Only a patch over a KeeperFX map can be exported.");
    else if (!patched.count)
        message_set(message, INK_WARNING,
                    "No slab has been changed, so there is nothing to export.");
    else
        open_with(app, mend_new(file), message);
    free(patched.items);
    dungeon_file_free(file);
    diagnostics_free(&faults);
}

/* Asks how and where to export what is being edited. */
#include "ui/edit/export_dialog.h"

#include "base/clock.h"
#include "base/disk.h"
#include "base/job.h"
#include "export/export.h"
#include "ui/widget/picker.h"
#include "ui/widget/prompt.h"

#include <errno.h>

enum { DO_WRITE, DO_NOTHING, FIRST_REMARK };

typedef struct {
    Hold *hold;
    Job *job; /* until the export is made, which is the job's meanwhile */
    Export export;
    Picker *picker;
    Message *message;
    char *path,
        *taken; /* the one to offer, and one that the user knows to be there */
} ExportDialog;

char *export_confirm_overwrite(const char *path, char **taken)
{
    if (!disk_exists(path) || string_equal(path, *taken))
        return NULL;
    string_replace(taken, xstrdup(path));
    return xstrdup("That file is already there. Enter again overwrites it.");
}

static char *accept_path(void *context, const char *path)
{
    ExportDialog *dialog = context;

    if (!string_has_suffix(path, ".hold"))
        return xstrdup("DROD wants a name that ends in .hold.");
    char *refusal = export_confirm_overwrite(path, &dialog->taken);
    if (refusal)
        return refusal;
    char *news = export_write(&dialog->export, path);
    if (!news)
        return xformat("It cannot be written: %s.", strerror(errno));
    message_set(dialog->message, INK_GOOD, "%s", news);
    dialog->picker->screen.closed = true;
    free(news);
    return NULL;
}

static void add_remarks(Picker *picker, const char *heading, Strings remarks)
{
    if (remarks.count)
        picker_add_heading(picker, "%s", heading);
    for (int i = 0; i < remarks.count; i++)
        picker_add(picker, FIRST_REMARK + picker->items.count,
                   path_base(remarks.items[i]), NULL, remarks.items[i]);
}

static void offer(Picker *picker, const Export *export)
{
    char *label =
        xformat("Write %d room%s and %d demo%s", export->rooms,
                plural(export->rooms), export->demos, plural(export->demos));

    if (export->rooms)
        picker_add(
            picker, DO_WRITE, label, NULL,
            export->demos
                ? "As one .hold file, which DROD imports. Each solution goes "
                  "as a demo."
                : "As one .hold file, which DROD imports. Save a room with its "
                  "solution, and that goes as a demo.");
    picker_add(picker, DO_NOTHING, "Go on editing", NULL,
               export->rooms            ? NULL
               : export->left_out.count ? export->left_out.items[0]
                                        : "There is no room to export.");
    add_remarks(picker, "Levels that cannot be finished", export->unfinished);
    add_remarks(picker, "Left out", export->left_out);
    add_remarks(picker, "Warnings", export->warnings);
    add_remarks(picker, "Notes", export->notes);
    free(label);
}

static void make_export(void *context, const atomic_bool *cancel)
{
    ExportDialog *dialog = context;

    dialog->export = export_hold(dialog->hold, clock_unix_time(), cancel);
}

static void fill(Picker *picker)
{
    ExportDialog *dialog = picker->context;

    if (job_is_done(dialog->job))
        job_end(&dialog->job);
    if (!dialog->job) {
        offer(picker, &dialog->export);
        return;
    }
    picker_add(picker, DO_WRITE, "Trying the levels...", NULL,
               "Each is played as DROD will have it. That is quickest if it "
               "has a walk.");
    picker_add(picker, DO_NOTHING, "Go on editing", NULL, NULL);
    picker_refill_soon(picker);
}

static void choose(Picker *picker, int id)
{
    ExportDialog *dialog = picker->context;

    picker->screen.closed = id == DO_NOTHING;
    if (id == DO_WRITE && !dialog->job)
        prompt_for_path(picker->screen.app, "Export as",
                        "A file whose name ends in .hold.", dialog->path,
                        accept_path, dialog);
}

static void release(Picker *picker)
{
    ExportDialog *dialog = picker->context;

    job_end(&dialog->job);
    hold_free(dialog->hold);
    export_free(&dialog->export);
    free(dialog->path);
    free(dialog->taken);
    free(dialog);
}

void export_dialog_open(App *app, Hold *hold, Message *message)
{
    static const PickerType type = {
        .fill = fill, .choose = choose, .release = release};
    ExportDialog *dialog = xcalloc(1, sizeof *dialog);
    char *whole = path_absolute(hold->path), *stem = path_stem(whole);

    dialog->hold = hold;
    if (hold->levels)
        dialog->job = job_start(make_export, dialog, terminal_wake_fd());
    else
        make_export(dialog, NULL);
    dialog->message = message;
    dialog->path = xformat("%s.hold", stem);
    dialog->picker =
        picker_open(app, &type, "Export to DROD", dialog, DO_WRITE);
    free(stem);
    free(whole);
}

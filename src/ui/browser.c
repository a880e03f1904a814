/* Choosing a file to open. */
#include "base/disk.h"
#include "ui/screens.h"

enum { TYPE_A_PATH = -2, PLAY_FOLDER = -3 };

typedef struct {
    char *folder;
    Strings names;
} Browser;

static int naturally(const void *a, const void *b)
{
    return string_compare_naturally(*(char *const *)a, *(char *const *)b);
}

static void list_folder(Browser *browser)
{
    Strings names = {0};

    strings_free(&browser->names);
    LIST_PUSH(browser->names, xstrdup("../"));
    disk_list(browser->folder, &names);
    for (int i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        char *path = path_join(browser->folder, name);
        if (disk_is_folder(path))
            LIST_PUSH(browser->names, xformat("%s/", name));
        else if (string_has_suffix(name, ".ini") ||
                 string_has_suffix(name, ".hold") ||
                 string_has_suffix(name, ".slb"))
            LIST_PUSH(browser->names, xstrdup(name));
        free(path);
    }
    strings_free(&names);
    LIST_SORT(browser->names, naturally);
}

static void fill(Picker *picker)
{
    Browser *browser = picker->context;

    list_folder(browser);
    picker_add(picker, TYPE_A_PATH, "(type a path)", NULL, browser->folder);
    picker_add(picker, PLAY_FOLDER, "(play this folder's rooms)", NULL,
               browser->folder);
    for (int i = 0; i < browser->names.count; i++)
        picker_add(picker, i, browser->names.items[i], NULL, browser->folder);
}

static char *accept_path(void *context, const char *path)
{
    return open_any(context, path);
}

static void choose(Picker *picker, int id)
{
    Browser *browser = picker->context;
    char *path =
             path_join(browser->folder, id < 0 ? "" : browser->names.items[id]),
         *refusal = NULL;

    picker->screen.closed = false;
    if (id == TYPE_A_PATH) {
        prompt_for_path(picker->screen.app, "Open",
                        "A room, folder, hold, dungeon or .slb map.", path,
                        accept_path, picker->screen.app);
    } else if (id >= 0 && disk_is_folder(path)) {
        string_replace(&browser->folder, path_absolute(path));
        picker->wanted_id = 0;
    } else {
        refusal = open_any(picker->screen.app, path);
    }
    if (refusal)
        message_set(&picker->message, INK_BAD, "%s", refusal);
    free(refusal);
    free(path);
}

static void release(Picker *picker)
{
    Browser *browser = picker->context;

    strings_free(&browser->names);
    free(browser->folder);
    free(browser);
}

void browser_open(App *app)
{
    static const PickerType type = {.fill = fill,
                                    .choose = choose,
                                    .release = release,
                                    .fills_screen = true};
    Browser *browser = xcalloc(1, sizeof *browser);

    browser->folder = path_absolute(".");
    picker_open(app, &type, "Open a file", browser, TYPE_A_PATH);
}

/* The list owns a copy of its room, which may be reloaded under it. */
#include "ui/play/demo_list.h"

#include "base/disk.h"
#include "play/victory.h"
#include "ui/screens.h"

enum { WATCH_SOLUTION, WATCH_VICTORY, WATCH_BOTH, SAVE_VICTORY, FIRST_DEMO };

typedef struct {
    Room *room;
    Victory victory; /* with no moves if there is none */
    char *path;      /* to offer for a demo */
    Picker *picker;
    Message *message;
} DemoList;

static void offer(Picker *picker, int id, const char *label, Moves moves,
                  const char *note)
{
    char *length = xformat("%d move%s", moves.count, plural(moves.count));

    if (moves.count)
        picker_add(picker, id, label, length, note);
    free(length);
}

static void fill(Picker *picker)
{
    const DemoList *list = picker->context;
    const Room *room = list->room;
    const Demo *best = &list->victory.demo;

    offer(picker, WATCH_SOLUTION, "The designer's solution", room->solution,
          NULL);
    offer(picker, WATCH_VICTORY, "Your best", best->moves,
          best->start.x < 0
              ? NULL
              : "From where you came in, which is not the room's own start.");
    if (best->moves.count && room->solution.count)
        picker_add(picker, WATCH_BOTH, "Both, side by side", NULL, NULL);
    if (best->moves.count)
        picker_add(
            picker, SAVE_VICTORY, "Save your best as a demo", NULL,
            "A room file with your moves in it, to send to the designer.");
    for (int i = 0; i < room->demos.count; i++)
        if (demo_can_start(room, &room->demos.items[i]))
            offer(picker, FIRST_DEMO + i, room->demos.items[i].title,
                  room->demos.items[i].moves, "A demo in the room's file.");
    if (!picker->items.count)
        picker_add_heading(picker, "None of its demos can be played");
}

static char *accept_path(void *context, const char *path)
{
    DemoList *list = context;
    char *refusal = *path ? victory_save_demo(list->room, &list->victory, path)
                          : xstrdup("Type a file's name.");

    if (!refusal)
        message_set(list->message, INK_GOOD, "Saved your demo in %s.", path);
    list->picker->screen.closed = !refusal;
    return refusal;
}

static void choose(Picker *picker, int id)
{
    DemoList *list = picker->context;
    App *app = picker->screen.app;
    const Room *room = list->room;
    const Demo solution = room_solution_as_demo(room),
               *demo = id >= FIRST_DEMO ? &room->demos.items[id - FIRST_DEMO]
                                        : &solution;

    picker->screen.closed = false;
    if (id == SAVE_VICTORY)
        prompt_for_path(
            app, "Save the demo as",
            "A new file gets a copy of the room. A file that has this "
            "room gets only the demo.",
            list->path, accept_path, list);
    else if (id == WATCH_VICTORY || id == WATCH_BOTH)
        replay_open(app, room, victory_setup(room, &list->victory),
                    list->victory.demo.moves);
    else
        replay_open(app, room, setup_of_demo(room, demo), demo->moves);
    if (id == WATCH_BOTH)
        replay_add_solution(app);
}

static void release(Picker *picker)
{
    DemoList *list = picker->context;

    room_free(list->room);
    save_clear(&victory_type, &list->victory);
    free(list->path);
    free(list);
}

void demo_list_open(App *app, const Room *room, const char *path,
                    Message *message)
{
    static const PickerType type = {
        .fill = fill, .choose = choose, .release = release};
    Victory victory;

    if (victory_load(app->saves, room, &victory) || room->demos.count) {
        char *stem = path_stem(path ? path : "room");
        DemoList *list = xcalloc(1, sizeof *list);
        *list = (DemoList){room_clone(room), victory,
                           xformat("%s-demo.ini", stem), NULL, message};
        list->picker = picker_open(app, &type, room->name ? room->name : stem,
                                   list, WATCH_SOLUTION);
        free(stem);
    } else if (room->solution.count) {
        replay_open(app, room, setup_alone(room), room->solution);
    } else {
        message_set(message, INK_PLAIN,
                    "This room has no stored solution, but %s gives hints.",
                    app_key(app, ACTION_HINT).chars);
    }
}

/* The keys of a screen, in pages. One that names its basics has them first, and
 * alone. */
#include "ui/widget/help.h"

enum {
    COLUMN_WIDTH = 39,
    KEYS_WIDTH = 7,
    MOVEMENT_ROWS = 4,
    LABEL_WIDTH = 6,
    WAY_WIDTH = 24
};

typedef struct {
    Screen screen;
    const Screen *asker;
    const ScreenType *about;
    int page, pages;
} Help;

/* A menu has only the keys that close the table, unless it says otherwise. */
static bool lacks(const Help *help, Action action)
{
    if (help->about->lacks)
        return help->about->lacks(help->asker, action);
    return help->about->where == ON_MENU && action < ACTION_MORE;
}

/* As many of its keys as fit. */
static void draw_way(const Help *help, Action action, Box box)
{
    Pen pen = pen_in(box);

    for (const Key *key = help->screen.app->settings.keymap.keys[action];
         *key && pen.x + canvas_width(key_word(*key).chars) <= box.width;
         key++) {
        pen_clip(&pen, INK_KEY, key_word(*key).chars, box.width);
        pen.x++;
    }
    if (action == ACTION_WAIT)
        pen_clip(&pen, INK_DIM, "(wait)", box.width - pen.x);
}

/* The keys of the eight ways, laid out as they point. After the first page they
 * are those that run. */
static void draw_movement(const Help *help, Box box)
{
    bool can_wait = help->about->where == ON_PLAY;
    bool runs = can_wait && help->page && !lacks(help, ACTION_RUN_N);
    Pen pen = pen_in((Box){box.x, box.y + 1, LABEL_WIDTH, 1});

    pen_write(&pen, INK_PLAIN, runs ? "run" : "move");
    EACH_SQUARE (at, 3, 3) {
        Direction way = direction_of(at.x - 1, at.y - 1);
        Box cell = {box.x + LABEL_WIDTH + at.x * WAY_WIDTH, box.y + at.y,
                    WAY_WIDTH - 1, 1};
        if (way != DIR_NONE)
            draw_way(help, (Action)((runs ? ACTION_RUN_N : ACTION_N) + way),
                     cell);
        else if (can_wait && !runs)
            draw_way(help, ACTION_WAIT, cell);
    }
}

static void draw_act(const Help *help, Action act, Box box)
{
    char *names = keymap_names(&help->screen.app->settings.keymap, act);
    Pen pen = pen_in(box);

    pen_clip(&pen, INK_KEY,
             canvas_width(names) < KEYS_WIDTH
                 ? names
                 : app_key(help->screen.app, act).chars,
             KEYS_WIDTH - 1);
    pen.x = KEYS_WIDTH;
    pen_clip(&pen, INK_PLAIN, actions[act].help, COLUMN_WIDTH - KEYS_WIDTH - 1);
    free(names);
}

static bool is_basic(const Help *help, Action action)
{
    for (const Action *basic = help->about->basics;
         basic && *basic != ACTION_NONE; basic++)
        if (*basic == action)
            return true;
    return false;
}

typedef struct {
    Action items[ACTION_NONE];
    int count;
} Listed;

static Listed list_actions(const Help *help, bool basic)
{
    Listed listed = {0};

    for (Action act = ACTION_WAIT + 1; act < ACTION_NONE; act++)
        if (actions[act].where & help->about->where && !lacks(help, act) &&
            !action_runs(act) && is_basic(help, act) == basic)
            listed.items[listed.count++] = act;
    return listed;
}

/* Draws the present page of them, and counts the pages. */
static void draw_acts(Help *help, Box box)
{
    Listed listed = list_actions(help, false);
    int first_page = help->about->basics ? 1 : 0;
    int rows = int_min(box.height, (listed.count + 1) / 2);

    help->pages = first_page + (listed.count + 2 * rows - 1) / (2 * rows);
    help->page %= help->pages;

    int first = (help->page - first_page) * 2 * rows;
    if (help->page < first_page) {
        listed = list_actions(help, true);
        rows = int_min(box.height, (listed.count + 1) / 2);
        first = 0;
    }
    for (int i = 0; i < 2 * rows && first + i < listed.count; i++)
        draw_act(help, listed.items[first + i],
                 (Box){box.x + i / rows * COLUMN_WIDTH, box.y + i % rows,
                       COLUMN_WIDTH, 1});
}

static void draw(Screen *screen, Box box)
{
    Help *help = (Help *)screen;
    Box title = box_take_top(&box, 1);

    box = box_centred(box, 2 * COLUMN_WIDTH, 36);
    Pen keys = pen_in(box_take_bottom(&box, 1)), pen = pen_in(box);
    pen_write(&pen, INK_PLAIN, help->about->help ? help->about->help : "");
    box_take_top(&box, pen.y + 2);
    draw_movement(help, box_take_top(&box, MOVEMENT_ROWS));
    draw_acts(help, box);
    frame_title(title, "Help", "", "man clew has more");
    pen_write(&keys, INK_DIM,
              help->page + 1 < help->pages
                  ? "Space for more keys; any other key goes back."
                  : "Any key goes back.");
}

static bool take_key(Screen *screen, Key key)
{
    Help *help = (Help *)screen;

    screen->closed = key != ' ' || ++help->page >= help->pages;
    return keymap_action(&screen->app->settings.keymap, ON_MENU, key) !=
           ACTION_QUIT;
}

static const ScreenType type = {
    .where = ON_MENU, .draw = draw, .take_key = take_key};

void help_open(const Screen *about)
{
    Help *help = app_push(about->app, &type, sizeof *help);

    help->asker = about;
    help->about = about->type;
    /* Drawing counts them, but a key may come before that. */
    help->pages = ACTION_NONE;
}

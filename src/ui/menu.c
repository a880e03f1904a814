/* The main menu, and the lists of things to design and to watch that it opens.
 */
#include "base/clock.h"
#include "base/disk.h"
#include "config/paths.h"
#include "dig/generate.h"
#include "files/dungeon/dungeon_file.h"
#include "saves/latest.h"
#include "saves/records.h"
#include "ui/screens.h"
#include "ui/title.h"

enum {
    MENU_CONTINUE,
    MENU_CAMPAIGN,
    MENU_UNDERCROFT,
    MENU_RAID,
    MENU_DELVE,
    MENU_WATCH,
    MENU_SANDBOX,
    MENU_OPEN,
    MENU_SETTINGS
};

static char *go_on(App *app)
{
    Latest latest = latest_find(app->saves);
    char *refusal = NULL;

    if (latest.kind == LATEST_RAID)
        run_menu_play(raid_menu_open(app), (RunWish){0});
    else if (latest.kind == LATEST_DELVE)
        run_menu_play(delve_menu_open(app), (RunWish){0});
    else if (latest.hold)
        refusal = open_any(app, latest.hold);
    else
        refusal = campaign_open(
            app, (PlayChoices){.campaign = latest.kind == LATEST_JOURNEY
                                               ? CAMPAIGN_OF_LEVELS
                                               : CAMPAIGN_OF_ROOMS});
    latest_free(&latest);
    return refusal;
}

static char *open_campaign(App *app)
{
    Records records = records_load(app->saves);
    PlayChoices choices = {.campaign = CAMPAIGN_OF_ROOMS,
                           .starts_with_list = records.rooms.count > 0};

    save_clear(&records_type, &records);
    return campaign_open(app, choices);
}

static void fill(Picker *picker)
{
    Latest latest = latest_find(picker->screen.app->saves);
    char *where =
        latest.kind
            ? xformat("Go on where you left off: %s.", latest.where)
            : xstrdup("Nothing is under way, so this starts the campaign.");

    picker_add(picker, MENU_CONTINUE, "Continue", NULL, where);
    picker_add(picker, MENU_CAMPAIGN, "Campaign", NULL,
               "Rooms that teach the sword, the brain and the pathmap, one "
               "idea at a time.");
    picker_add(picker, MENU_UNDERCROFT, "The Undercroft", NULL,
               "After the campaign: four levels of joined rooms, with tar, "
               "mimics, serpents and potions.");
    picker_add(picker, MENU_RAID, "Raid", NULL,
               "The roguelike: twelve floors down to the heart of a keeper who "
               "digs while you fight.");
    picker_add(
        picker, MENU_DELVE, "Delve", NULL,
        "Floors without end: the keeper digs each, and then you clear it.");
    picker_add(picker, MENU_WATCH, "Watch the keeper", NULL,
               "See it dig by wallhug, robots and all, and race it against "
               "better planners.");
    picker_add(picker, MENU_SANDBOX, "Sandbox", NULL,
               "Design a room or a dungeon, with the solver at your elbow.");
    picker_add(
        picker, MENU_OPEN, "Open a file", NULL,
        "A room, a folder of rooms, a DROD hold, a dungeon or a KeeperFX map.");
    picker_add(picker, MENU_SETTINGS, "Settings", NULL,
               "Keys, theme, glyphs, sprites, motion and pictures.");
    if (!latest.kind && picker->wanted_id == MENU_CONTINUE && !picker->chosen &&
        !picker->list.width)
        picker->wanted_id = MENU_CAMPAIGN;
    latest_free(&latest);
    free(where);
}

static char *accept_room(void *context, const char *path)
{
    return *path ? edit_open(context, path, false)
                 : xstrdup("Type a file's name.");
}

static char *accept_dungeon(void *context, const char *path)
{
    return *path ? edit_open(context, path, true)
                 : xstrdup("Type a file's name.");
}

static char *accept_folder(void *context, const char *path)
{
    return *path ? hold_editor_open(context, path)
                 : xstrdup("Type a folder's name.");
}

enum { DESIGN_ROOM, DESIGN_DUNGEON, DESIGN_LEVELS };

static void fill_sandbox(Picker *picker)
{
    picker_add(picker, DESIGN_ROOM, "A room", NULL,
               "For Beethro and his monsters.");
    picker_add(picker, DESIGN_DUNGEON, "A dungeon", NULL,
               "For the keeper to dig.");
    picker_add(picker, DESIGN_LEVELS, "Levels", NULL,
               "A folder of rooms that Beethro walks between.");
}

static void choose_sandbox(Picker *picker, int id)
{
    static const char *const names[] = {"my-room.ini", "my-dungeon.ini",
                                        "my-hold"};
    static PromptAccept *const accepts[] = {accept_room, accept_dungeon,
                                            accept_folder};

    prompt_for_path(
        picker->screen.app,
        id == DESIGN_LEVELS ? "Which folder?" : "Which file?",
        id == DESIGN_LEVELS
            ? "If it is not there yet, it is made."
            : "If it is not there yet, it starts as a small example.",
        names[id], accepts[id], picker->screen.app);
}

static void dungeons_open(App *app);

static void choose(Picker *picker, int id)
{
    static const PickerType sandbox = {.fill = fill_sandbox,
                                       .choose = choose_sandbox};
    App *app = picker->screen.app;
    char *refusal = NULL;

    picker->screen.closed = false;
    switch (id) {
    case MENU_CONTINUE:
        refusal = go_on(app);
        break;
    case MENU_CAMPAIGN:
        refusal = open_campaign(app);
        break;
    case MENU_UNDERCROFT:
        refusal =
            campaign_open(app, (PlayChoices){.campaign = CAMPAIGN_OF_LEVELS});
        break;
    case MENU_RAID:
        raid_menu_open(app);
        break;
    case MENU_DELVE:
        delve_menu_open(app);
        break;
    case MENU_WATCH:
        dungeons_open(app);
        break;
    case MENU_SANDBOX:
        picker_open(app, &sandbox, "Sandbox: design", NULL, false);
        break;
    case MENU_OPEN:
        browser_open(app);
        break;
    default:
        settings_open(app);
    }
    if (refusal)
        message_set(&picker->message, INK_BAD, "%s", refusal);
    free(refusal);
}

static void adorn(Picker *picker, Box *box, int rows)
{
    enum { NARROWEST_LIST = 32, WIDEST_LIST = 46, WIDEST = 130 };

    static const char *const logo[][2] = {
        {"           ╷", "           |"},
        {"     ╭───  │  ╭───╮ ╷   ╷   ╭", "     .---  |  .---. |   |   ."},
        {"     │     │  ├───╯ │   │   │", "     |     |  |---' |   |   |"},
        {"●╌╌╌ ╰───  ╰─ ╰───  ╰───┴───╯", "O... '---  '- '---  '---^---'"}};
    *box = box_centred(*box, int_min(box->width - 2, WIDEST), box->height);
    Box stage = box_take_right(
        box, box->width -
                 int_clamp(box->width * 3 / 8, NARROWEST_LIST, WIDEST_LIST) -
                 2);

    title_draw(picker->context, stage);
    *box = box_centred(*box, box->width, rows + COUNT_OF(logo) + 4);
    box->width -= 2;
    Pen pen = pen_in(box_take_top(box, COUNT_OF(logo) + 4));
    for (int row = 0; row < COUNT_OF(logo); row++) {
        pen_break(&pen);

        pen_write(&pen, INK_KEY, canvas_pick(logo[row][0], logo[row][1]));
        if (row == 1)
            pen_write(&pen, INK_TITLE, canvas_pick("@→", "@-"));
    }
    pen_write(&pen, INK_DIM,
              "\n\nA roguelike sandbox about pathfinding that you can see.");
}

static void release(Picker *picker)
{
    title_release(picker->context);
    free(picker->context);
}

void menu_open(App *app)
{
    static const PickerType type = {.fill = fill,
                                    .choose = choose,
                                    .release = release,
                                    .adorn = adorn,
                                    .fills_screen = true,
                                    .is_home = true};
    Title title = title_new();

    picker_open(app, &type, "clew", xmemdup(&title, sizeof title),
                MENU_CONTINUE);
}

static void fill_dungeons(Picker *picker)
{
    const Strings *paths = picker->context;

    picker_add(picker, paths->count, "A generated dungeon", "new each time",
               "Two keepers, with ridges, lakes, lava, gold and entrances "
               "between them.");
    for (int i = 0; i < paths->count; i++) {
        Diagnostics faults = {0};
        Dungeon *dungeon = dungeon_load(paths->items[i], &faults);
        if (dungeon)
            picker_add(picker, i,
                       dungeon->name ? dungeon->name
                                     : path_base(paths->items[i]),
                       NULL, dungeon->about);
        dungeon_free(dungeon);
        diagnostics_free(&faults);
    }
}

static void choose_dungeon(Picker *picker, int id)
{
    const Strings *paths = picker->context;

    picker->screen.closed = false;
    if (id == paths->count)
        watch_open(picker->screen.app, dungeon_generate(seed_from_clock()),
                   NULL, NO_DIG_CHOICES, edit_scene);
    else
        free(open_any(picker->screen.app, paths->items[id]));
}

static void free_paths(Picker *picker)
{
    strings_free(picker->context);
    free(picker->context);
}

static int by_number(const void *a, const void *b)
{
    return string_compare_naturally(*(char *const *)a, *(char *const *)b);
}

static void dungeons_open(App *app)
{
    static const PickerType type = {.fill = fill_dungeons,
                                    .choose = choose_dungeon,
                                    .release = free_paths,
                                    .fills_screen = true};
    Strings *paths = xcalloc(1, sizeof *paths);
    char *folder = paths_shipped("data/dungeons");

    disk_list_ini(folder, paths);
    LIST_SORT(*paths, by_number);
    picker_open(app, &type, "Watch the keeper", paths, 0);
    free(folder);
}

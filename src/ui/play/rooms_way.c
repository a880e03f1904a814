/* Playing the rooms of a hold. Any room can be chosen at any time, so that
 * being stuck on one shuts nobody out. */
#include "ui/screens.h"

#include "ui/play/play_files.h"
#include "ui/play/play_screen.h"
#include "ui/play/room_list.h"

typedef struct {
    PlayScreen play;
    RoomSession *rooms;
    Sequel *sequel;
    bool tries_other_rule; /* in the list of rooms */
} RoomsScreen;

enum { ENDING_ROOMS, ENDING_LEVELS, ENDING_RAID, ENDING_LEAVE };

/* After a room has been entered and shown. */
static void greet(RoomsScreen *screen)
{
    const RoomSession *rooms = screen->rooms;
    const HoldRoom *entry = rooms_present(rooms);
    const Chapter *chapter = &rooms->hold->chapters.items[entry->chapter];
    Message *message = &screen->play.view.message;

    screen->play.view.overlay = OVERLAY_NONE;
    if (rooms->resumed >= RESUMED_SOME_MOVES)
        message_set(message, INK_PLAIN,
                    "Back %s, on turn %d. Press %s to restart.",
                    rooms->resumed == RESUMED_ALL_MOVES
                        ? "where you left off"
                        : "as far as your moves still apply",
                    rooms->session.game->state->turn,
                    app_key(screen->play.screen.app, ACTION_RESTART).chars);
    else if (chapter->about &&
             (!rooms->index || entry[-1].chapter != entry->chapter))
        message_set(message, INK_TITLE, "%s: %s", chapter->name,
                    chapter->about);
}

static void fill_rooms(Picker *picker)
{
    const RoomsScreen *screen = picker->context;

    room_list_fill(picker, screen->rooms, screen->tries_other_rule);
}

static void act_on_list(Picker *picker, Action action, int index)
{
    RoomsScreen *screen = picker->context;

    if (action == ACTION_SOLUTION) {
        room_list_watch(picker, screen->rooms, index);
        return;
    }
    screen->tries_other_rule = !screen->tries_other_rule;
    if (screen->tries_other_rule)
        room_list_tell_breakage(picker, screen->rooms);
}

static void choose_room(Picker *picker, int index)
{
    RoomsScreen *screen = picker->context;
    const Game *game = screen->play.session->game;

    if (game && index == screen->rooms->index && !game_has_ended(game))
        return;
    char *refusal = rooms_enter(screen->rooms, index);
    picker->screen.closed = !refusal;
    if (!refusal) {
        play_show(&screen->play);
        greet(screen);
        play_follow(&screen->play);
    }
    free(refusal);
}

/* A hold with nothing to play has only its list, which says why. */
static void close_if_unplayable(Picker *picker)
{
    RoomsScreen *screen = picker->context;

    if (!screen->play.session->game)
        screen->play.screen.closed = true;
}

static void open_list(RoomsScreen *screen)
{
    static const KeyHint list_keys[] = {
        {ACTION_SOLUTION, "watch"}, {ACTION_OTHER_RULE, "other rule"}, {0}};
    static const KeyHint first_keys[] = {{ACTION_SOLUTION, "watch"}, {0}};
    static const PickerType type = {.fill = fill_rooms,
                                    .keys = list_keys,
                                    .act = act_on_list,
                                    .choose = choose_room,
                                    .release = close_if_unplayable,
                                    .fills_screen = true};
    const Hold *hold = screen->rooms->hold;

    screen->tries_other_rule = false;
    Picker *picker = picker_open(
        screen->play.screen.app, &type,
        hold->name && *hold->name ? hold->name : path_base(hold->path), screen,
        screen->rooms->index);
    /* Whoever has a DROD hold has come to see what the other rule breaks. */
    if (!hold->from_drod &&
        !topic_is_learnt(screen->rooms->session.saves, TOPIC_RULES))
        picker->named_keys = first_keys;
}

static void fill_ending(Picker *picker)
{
    const RoomsScreen *screen = picker->context;
    const RoomSession *rooms = screen->rooms;
    int finished = 0, count = 0;

    for (int i = 0; i < rooms->hold->rooms.count; i++) {
        if (!rooms_in_same_part(rooms, i))
            continue;
        count++;
        if (rooms_best(rooms, i) >= 0)
            finished++;
    }
    bool ends_labyrinth =
        screen->sequel && !hold_lays_out(rooms->hold, rooms->index);

    const char *words =
        finished < count
            ? "That was the last room, but some are still waiting for you."
        : ends_labyrinth
            ? "The last brain is still, and the thread has led you out. You "
              "can now read a pathmap, which few delvers can say."
            : "Every room is finished. Well played!";
    picker_add_heading(picker, "%d of %d rooms finished", finished, count);
    picker_add(picker, ENDING_ROOMS,
               finished < count ? "Choose a room" : "Go back for par", NULL,
               words);
    if (ends_labyrinth)
        picker_add(picker, ENDING_LEVELS, "Go down into the Undercroft", NULL,
                   words);
    picker_add(picker, ENDING_RAID, "Raid a keeper", NULL, words);
    picker_add(picker, ENDING_LEAVE, "Leave", NULL, words);
}

static void choose_ending(Picker *picker, int id)
{
    RoomsScreen *screen = picker->context;

    screen->play.screen.closed = id != ENDING_ROOMS;
    if (id == ENDING_ROOMS)
        open_list(screen);
    else if (id == ENDING_LEVELS)
        screen->sequel(picker->screen.app);
    else if (id == ENDING_RAID)
        raid_menu_open(picker->screen.app);
}

static void go_on(PlayScreen *play, Next next)
{
    static const PickerType ending = {.fill = fill_ending,
                                      .choose = choose_ending};
    RoomsScreen *screen = (RoomsScreen *)play;
    App *app = play->screen.app;

    if (next == NEXT_GAME)
        greet(screen);
    else if (next == NEXT_ENDING && screen->rooms->hold->rooms.count == 1)
        play->screen.closed = true;
    else if (next == NEXT_ENDING)
        picker_open(app, &ending, "The End", screen, ENDING_ROOMS);
    else if (game_is_finished(play->view.game))
        message_set(&play->view.message, INK_BAD,
                    "%s. Press %s to choose another room.",
                    screen->rooms->refusal, app_key(app, ACTION_ROOMS).chars);
}

static void next_entry(RoomsScreen *screen)
{
    int number = rooms_next_entry(screen->rooms);

    play_show(&screen->play);
    if (number)
        message_set(&screen->play.view.message, INK_PLAIN, "Entry %d of %d.",
                    number, rooms_present(screen->rooms)->entries.count);
    else
        message_set(&screen->play.view.message, INK_PLAIN,
                    "This room has no other entry.");
}

static void tell(PlayScreen *play, bool has_changed)
{
    const RoomSession *rooms = ((RoomsScreen *)play)->rooms;
    int moves = play->view.game->played;
    int par = play->view.par;
    int best = rooms->is_recorded ? rooms->old_best : -1;
    const char *praise = "";

    if (!game_is_finished(play->view.game))
        return;
    if (par && moves <= par)
        praise = moves < par ? " That beats par!" : " That is par!";
    if (has_changed) {
        occasion_clear(&play->view.banner);
        play->view.banner = room_occasion(moves, par, best);
    }
    message_set(&play->view.message, INK_GOOD,
                "Finished in %d move%s.%s%s Press %s %s.", moves, plural(moves),
                praise, best > moves ? " Your best yet." : "",
                app_key(play->screen.app, ACTION_CONFIRM).chars,
                rooms_next(rooms) >= 0 ? "for the next room" : "to go on");
}

static bool act(PlayScreen *play, Action action)
{
    RoomsScreen *screen = (RoomsScreen *)play;

    if (action == ACTION_ROOMS)
        open_list(screen);
    else if (action == ACTION_ENTRY && screen->rooms->hold->from_drod)
        next_entry(screen);
    else
        return false;
    return true;
}

static const KeyHint keys[] = {
    {ACTION_N, "move"},          {ACTION_ANTICLOCKWISE, "swing"},
    {ACTION_UNDO, "undo"},       {ACTION_LOOK, "look"},
    {ACTION_OVERLAY, "overlay"}, {ACTION_HINT, "hint"},
    {ACTION_STAIRS, "stairs"},   {ACTION_RESTART, "restart"},
    {ACTION_REST, "rest"},       {ACTION_OTHER_RULE, "other rule"},
    {ACTION_ROOMS, "rooms"},     {0}};

static const PlayWay way = {
    .size = sizeof(RoomsScreen),
    .help =
        "Kill every monster, then leave by the stairs or the edge if the room "
        "has a way out. Each turn you step, swing or wait, and your sword "
        "strikes the square that it points at. Then the monsters move.",
    .keys = keys,
    .edit = edit_open,
    .act = act,
    .tell = tell,
    .go_on = go_on};

char *rooms_screen_open(App *app, Hold *hold, PlayChoices choices,
                        Sequel *sequel)
{
    RoomSession *rooms = rooms_open(hold, app->saves, choices);
    char *refusal = rooms_resume(rooms);

    if (refusal && !hold->from_drod) {
        session_close(&rooms->session);
        return refusal;
    }
    RoomsScreen *screen = play_open(app, &way, &rooms->session);
    screen->rooms = rooms;
    screen->sequel = sequel;
    if (!refusal)
        greet(screen);
    if (!hold->levels)
        files_tell_of_hold(&screen->play, hold);
    if (refusal || choices.starts_with_list ||
        (hold->from_drod && !hold->levels))
        open_list(screen);
    free(refusal);
    return NULL;
}

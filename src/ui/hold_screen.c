/* Playing the rooms of a hold. */
#include "ui/hold_screen.h"

#include "files/room/room_file.h"

static const HoldRoom *entry_of(const Play *play)
{
    return &play->hold->rooms.items[play->index];
}

int play_next_playable(const Play *play)
{
    int index = play->index + 1;

    while (index < play->hold->rooms.count && play->hold->from_drod &&
           !play->hold->rooms.items[index].room)
        index++;
    return index < play->hold->rooms.count ? index : -1;
}

static void choose_rule(const Play *play, Room *room)
{
    int setting = play->screen.app->settings.choices[SETTING_RULE];

    if (play->choices.forces_rule)
        room->rule = play->choices.rule;
    else if (setting != RULE_OF_THE_ROOM)
        room->rule = (Rule)(setting - 1);
}

char *play_enter(Play *play, int index)
{
    Diagnostics diagnostics = {0};
    Room *room = hold_load_room(play->hold, index, &diagnostics);
    char *refusal = room ? NULL
                         : diagnostics_first_error(
                               &diagnostics,
                               path_base(play->hold->rooms.items[index].path));

    diagnostics_free(&diagnostics);
    if (!room)
        return refusal;
    play->index = index;
    choose_rule(play, room);
    player_begin(&play->player, play->screen.app, game_new(room));
    play->player.view.overlay = OVERLAY_NONE;
    play->recorded = false;
    file_watch_begin(&play->file_watch,
                     play->hold->from_drod ? NULL : entry_of(play)->path);
    const Chapter *chapter =
        &play->hold->chapters.items[entry_of(play)->chapter];
    if (chapter->about &&
        (!index || entry_of(play)[-1].chapter != entry_of(play)->chapter))
        message_set(&play->player.view.message, INK_TITLE, "%s: %s",
                    chapter->name, chapter->about);
    return NULL;
}

void play_start_at(Play *play, Square start, Rule rule)
{
    Room *room = room_clone(play->player.view.game->room);

    room->rule = rule;
    if (room_contains(room, start) && room_creature_at(room, start) < 0 &&
        !square_equal(start, room->start)) {
        Square middle = {room->width / 2, room->height / 2};
        room->start = start;
        room->facing = square_equal(start, middle)
                           ? room->facing
                           : square_toward(start, middle);
        string_replace(&room->solution, NULL);
    }
    /* The usual entry comes back with its facing and its demo. */
    if (entry_of(play)->room &&
        square_equal(start, entry_of(play)->room->start)) {
        room_free(room);
        room = room_clone(entry_of(play)->room);
        room->rule = rule;
    }
    player_begin(&play->player, play->screen.app, game_new(room));
}

static void next_entry(Play *play)
{
    const Squares *entries = &entry_of(play)->entries;
    const Room *room = play->player.view.game->room;
    int index = 0;

    if (entries->count < 2) {
        message_set(&play->player.view.message, INK_PLAIN,
                    "This room has no other entry.");
        return;
    }
    for (int i = 0; i < entries->count; i++)
        if (square_equal(entries->items[i], room->start))
            index = (i + 1) % entries->count;
    play_start_at(play, entries->items[index], room->rule);
    message_set(&play->player.view.message, INK_PLAIN, "Entry %d of %d.",
                index + 1, entries->count);
}

void play_go_on(Play *play)
{
    int next = play_next_playable(play);
    char *refusal = next < 0 ? NULL : play_enter(play, next);

    if (next < 0 && play->hold->rooms.count == 1)
        play->screen.closed = true;
    else if (next < 0)
        ending_open(play);
    else if (refusal)
        message_set(&play->player.view.message, INK_BAD,
                    "%s. Press %s to choose another room.", refusal,
                    app_key(play->screen.app, ACTION_ROOMS).chars);
    free(refusal);
}

static void open_editor(Play *play)
{
    char *refusal =
        play->hold->from_drod
            ? xstrdup("A room of a hold can be edited once 'clew import' has "
                      "made a file of it.")
            : edit_open(play->screen.app, entry_of(play)->path, false);

    if (refusal)
        message_set(&play->player.view.message, INK_WARNING, "%s", refusal);
    free(refusal);
}

static void act(Screen *screen, Action action)
{
    Play *play = (Play *)screen;

    if (!player_act(&play->player, action)) {
        const Game *game = play->player.view.game;
        if (action == ACTION_CONFIRM && game_is_finished(game))
            play_go_on(play);
        else if (action == ACTION_ROOMS)
            rooms_open(play);
        else if (action == ACTION_ENTRY)
            next_entry(play);
        else if (action == ACTION_SWITCH || action == ACTION_SAVE)
            open_editor(play);
        else if (action == ACTION_SOLUTION && game->room->solution)
            replay_open(screen->app, room_clone(game->room), NULL);
        else if (action == ACTION_SOLUTION)
            message_set(&play->player.view.message, INK_PLAIN,
                        "This room has no stored solution, but %s gives hints.",
                        app_key(screen->app, ACTION_HINT).chars);
        else if (action == ACTION_BACK && screen->app->screens.count > 1)
            screen->closed = true;
        else if (action == ACTION_BACK)
            message_set(&play->player.view.message, INK_PLAIN,
                        "Press %s to quit, or %s to choose a room.",
                        app_key(screen->app, ACTION_QUIT).chars,
                        app_key(screen->app, ACTION_ROOMS).chars);
    }
    play_keep_progress(play);
}

static void reload(Play *play)
{
    Diagnostics diagnostics = {0};
    Room *room = room_load(entry_of(play)->path, &diagnostics);

    file_watch_take_errors(&play->file_watch, &diagnostics);
    if (!room)
        return;
    choose_rule(play, room);
    Game *game = game_new(room);
    int played = play->player.view.game->state->turn;
    bool whole = game_follow(game, play->player.view.game);
    player_begin(&play->player, play->screen.app, game);
    if (whole)
        message_set(&play->player.view.message, INK_GOOD, "Reloaded.");
    else
        message_set(&play->player.view.message, INK_WARNING,
                    "Reloaded. Only %d of your %d moves still apply.",
                    game->state->turn, played);
}

static bool tick(Screen *screen, double now)
{
    Play *play = (Play *)screen;
    bool saved = file_watch_check(&play->file_watch, screen, now);

    if (saved)
        reload(play);
    return player_tick(&play->player) || saved;
}

static void draw(Screen *screen, Box box)
{
    Play *play = (Play *)screen;
    RoomView *view = &play->player.view;
    const Hold *hold = play->hold;
    int chapter = entry_of(play)->chapter, number = 0, count = 0;

    for (int i = 0; i < hold->rooms.count; i++) {
        count += hold->rooms.items[i].chapter == chapter;
        number = i == play->index ? count : number;
    }
    char *place =
        hold->rooms.count == 1
            ? xstrdup("")
            : xformat("%s %d/%d",
                      hold->from_drod ? "room"
                                      : hold->chapters.items[chapter].name,
                      number, count);
    file_watch_draw(&play->file_watch, &box);
    Frame frame = room_view_frame(view, box);
    frame_title(frame.title,
                view->game->room->name ? view->game->room->name
                                       : path_base(entry_of(play)->path),
                place, room_view_status(view).chars);
    room_view_draw(view, screen->app, frame, player_keys);
    free(place);
}

static void release(Screen *screen)
{
    Play *play = (Play *)screen;

    player_release(&play->player);
    file_watch_end(&play->file_watch);
    hold_free(play->hold);
}

static bool lacks(const Screen *screen, Action action)
{
    return action == ACTION_SAVE ||
           (action == ACTION_ENTRY && !((const Play *)screen)->hold->from_drod);
}

static const ScreenType type = {
    .where = ON_PLAY,
    .help =
        "Kill every monster, then leave by the stairs or the edge if the room "
        "has a way out. Each turn you step, swing or wait, and your sword "
        "strikes the square that it points at. Then the monsters move.",
    .lacks = lacks,
    .draw = draw,
    .act = act,
    .point = player_screen_point,
    .tick = tick,
    .release = release};

char *play_open(App *app, Hold *hold, PlayChoices choices)
{
    Play *play = app_push(app, &type, sizeof *play);

    play->hold = hold;
    play->choices = choices;
    char *refusal = choices.resumes && play_resume(play)
                        ? NULL
                        : play_enter_first_unfinished(play);
    if (refusal) {
        play->screen.closed = true;
        if (!hold->from_drod)
            return refusal;
        /* A hold with nothing to play still shows its rooms, and why. */
        unplayable_open(app, hold);
        play->hold = NULL;
        free(refusal);
        return NULL;
    }
    message_take_trouble(&play->player.view.message, app);
    if (choices.starts_with_list || hold->from_drod)
        rooms_open(play);
    return NULL;
}

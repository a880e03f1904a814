/* A raid: plan, play, and go down by way of a landing. */
#include "ui/play/raid/raid_dialogs.h"
#include "ui/play/raid/raid_view.h"
#include "ui/screens.h"
#include "words/narrate.h"

static void greet(Raider *raider)
{
    const RaidFloor *floor = &raider->raid.plan;
    App *app = raider->play.screen.app;
    Message *message = &raider->play.view.message;
    Excerpt tools = app_key(app, ACTION_TOOLS);

    if (floor->ignores_relics)
        message_set(message, INK_WARNING,
                    "The keeper shakes off your relics on this floor: with "
                    "them, no way to clear it was found.");
    else if (floor->hired)
        message_set(message, INK_WARNING,
                    "With the gold that it reached, the keeper has added %d "
                    "monster%s to its barracks.",
                    floor->hired, plural(floor->hired));
    else if (floor->depth == 1)
        message_set(message, INK_TITLE,
                    "The keeper's robots scout its tunnel; numbers say when "
                    "each slab of earth goes. %s tries your boulder in its "
                    "way, and costs nothing until you move.",
                    tools.chars);
    else if (floor->depth == 2)
        message_set(message, INK_TITLE,
                    "Seep (s) live in the walls, and lunge at whoever stands "
                    "beside one. %s shows which moves would kill you.",
                    app_key(app, ACTION_DANGER).chars);
    else if (floor->depth == 3)
        message_set(message, INK_TITLE,
                    "At rock, two robots race round, and the keeper follows "
                    "the first to arrive, or else its right hand. A boulder "
                    "can send it the long way.");
    else if (purse_count_tools(&raider->raid.purse))
        message_set(message, INK_PLAIN,
                    "Press %s to use a tool, before you move.", tools.chars);
}

static void tell_state(Raider *raider, Haul before)
{
    App *app = raider->play.screen.app;
    Message *message = &raider->play.view.message;
    const Haul *haul = &raider->haul;
    char *story = narrate_turn(&raider->game->events);

    if (game_is_finished(raider->game))
        message_set(
            message, INK_GOOD, "%s The stairs pay %d gold. Press %s to go on.",
            haul->is_cleared ? "You have cleared the floor." : "You get away.",
            GOLD_A_FLOOR * raider->raid.order.depth,
            app_key(app, ACTION_CONFIRM).chars);
    else if (game_has_ended(raider->game))
        message_set(message, INK_BAD, "%s Press %s.", story,
                    app_key(app, ACTION_CONFIRM).chars);
    else if (raider_is_trapped(raider) && raider->game->played)
        message_set(message, INK_BAD,
                    "The floor can no longer be left. Press %s.",
                    app_key(app, ACTION_CONFIRM).chars);
    else if (haul->has_prize && !before.has_prize)
        message_set(message, INK_GOOD,
                    "%s The vault's prize, %s, is yours at the stairs.", story,
                    prizes[raider->raid.plan.self.prize].name);
    else if (haul->is_cleared && !before.is_cleared)
        message_set(message, INK_GOOD,
                    "%s The floor is clear, and the green door is open.",
                    story);
    else if (haul->taken != before.taken)
        message_set(message, INK_GOOD, "%s%sYou pick up %d gold.", story,
                    *story ? " " : "", haul->gold - before.gold);
    else if (haul->lost != before.lost)
        message_set(message, INK_WARNING,
                    "%s%sThe keeper has reached the gold.", story,
                    *story ? " " : "");
    free(story);
}

static void place_tool(Raider *raider, Action action)
{
    RoomView *view = &raider->play.view;
    const char *refusal =
        action == ACTION_CONFIRM
            ? raid_use_tool(&raider->raid,
                            (ToolUse){(RaidTool)raider->tool, raider->spot})
            : NULL;

    if (action < ACTION_WAIT)
        raider->spot =
            viewport_step(&view->viewport, raider->spot, (Direction)action);
    if (action == ACTION_BACK || action == ACTION_TOOLS ||
        action == ACTION_UNDO) {
        raider->tool = -1;
        message_clear(&view->message);
    }
    raider_preview(raider);
    if (refusal) {
        message_set(&view->message, INK_WARNING, "%s", refusal);
    } else if (action == ACTION_CONFIRM) {
        raider_show_floor(raider);
        message_set(&view->message, INK_PLAIN,
                    "Until you move, %s takes it back.",
                    app_key(raider->play.screen.app, ACTION_UNDO).chars);
        raider_keep(raider);
    }
}

static void play_on(Raider *raider, Action action)
{
    Haul before = raider->haul;
    bool taken = play_act(&raider->play, action);

    if (raider->game->played == raid_stay(&raider->raid)->moves.count) {
        raider->play.screen.closed = !taken && action == ACTION_BACK;
        if (game_has_ended(raider->game))
            tell_state(raider, before);
        return;
    }
    raid_set_moves(&raider->raid, game_moves_played(raider->game));
    raider->haul = raid_haul(&raider->raid);
    if (game_has_ended(raider->game))
        loss_check_stop(&raider->loss_check);
    else
        loss_check_start(&raider->loss_check, &raider->raid);
    tell_state(raider, before);
    raider_keep(raider);
}

static void act(Screen *screen, Action action)
{
    Raider *raider = (Raider *)screen;
    Raid *raid = &raider->raid;

    if (raid->phase != RAID_FLOOR) {
        screen->closed = action == ACTION_BACK || (action == ACTION_CONFIRM &&
                                                   raid->phase != RAID_LANDING);
    } else if (raider->tool >= 0) {
        place_tool(raider, action);
    } else if (action == ACTION_TOOLS) {
        raid_kit_open(raider);
    } else if (action == ACTION_UNDO && raid_take_tool_back(raid)) {
        raider_show_floor(raider);
        raider_keep(raider);
    } else if (action == ACTION_CONFIRM && raid_leave_floor(raid)) {
        raider->has_shopped = false;
        raider_keep(raider);
    } else if ((action == ACTION_CONFIRM || action == ACTION_UNDO) &&
               raider->game->played && !game_is_finished(raider->game) &&
               (game_has_ended(raider->game) || raider_is_trapped(raider))) {
        raid_defeat_open(raider);
    } else {
        play_on(raider, action);
    }
}

static void point(Screen *screen, Input input)
{
    Raider *raider = (Raider *)screen;
    Square at = viewport_square(&raider->play.view.viewport, input.at);

    if (raider->raid.phase != RAID_FLOOR)
        return;
    if (raider->tool < 0) {
        play_point(screen, input);
    } else if (at.x >= 0 && input.kind == INPUT_CLICK) {
        bool is_second = square_equal(at, raider->spot);
        raider->spot = at;
        place_tool(raider, is_second ? ACTION_CONFIRM : ACTION_NONE);
    }
}

/* Returns whether anything has changed. */
static bool go_down(Raider *raider)
{
    Raid *raid = &raider->raid;

    if (raider->awaits_choice) {
        /* The dialog was left by Esc, and will be there on coming back. */
        raider->play.screen.closed = true;
    } else if (raid->purse.is_owed_relic) {
        raid_relics_open(raider);
    } else if (raid_has_shop(raid) && !raider->has_shopped) {
        raid_shop_open(raider);
    } else {
        RaidFloor floor = floor_builder_take(&raider->builder, raid);
        if (!floor.room || !raid_arrive(raid, floor))
            return false;
        raider_show_floor(raider);
        floor_builder_look_ahead(&raider->builder, raid);
        greet(raider);
        raider_keep(raider);
    }
    return true;
}

static bool tick(Screen *screen, double now)
{
    Raider *raider = (Raider *)screen;

    (void)now;
    if (raider->raid.phase == RAID_LANDING)
        return go_down(raider);
    if (raider->raid.phase != RAID_FLOOR && !raider->play.view.banner.title) {
        raid_ending_open(raider);
        return true;
    }
    if (!loss_check_poll(&raider->loss_check))
        return false;
    if (raider_is_trapped(raider))
        tell_state(raider, raider->haul);
    return true;
}

static void draw(Screen *screen, Box box)
{
    static const KeyHint keys[] = {{ACTION_N, "move"},
                                   {ACTION_ANTICLOCKWISE, "swing"},
                                   {ACTION_TOOLS, "tools"},
                                   {ACTION_DANGER, "danger"},
                                   {ACTION_LOOK, "look"},
                                   {ACTION_REST, "rest"},
                                   {ACTION_PATHMAP, "pathmap"},
                                   {ACTION_TRAVEL, "travel"},
                                   {0}},
                         tool_keys[] = {{ACTION_N, "move it"},
                                        {ACTION_CONFIRM, "place it"},
                                        {ACTION_BACK, "cancel"},
                                        {0}},
                         last_keys[] = {{ACTION_CONFIRM, "the scores"},
                                        {ACTION_QUIT, "quit"},
                                        {0}};
    Raider *raider = (Raider *)screen;
    const Raid *raid = &raider->raid;

    if (raid->phase == RAID_LANDING || !raider->game) {
        frame_title(box_take_top(&box, 1), "Raid",
                    raid_purse_words(raider).chars, "");
        Pen pen = pen_in(box_centred(box, 50, 3));
        pen_printf(&pen, INK_DIM, "Down to floor %d: %s...", raid->order.depth,
                   floor_kinds[raid->order.offer.kind].name);
        return;
    }
    Frame frame = room_view_frame(&raider->play.view, box);
    char *status = xformat("turn %d%s", raider->haul.turn,
                           raid->is_practice ? "  practice" : "");
    frame_title(frame.title,
                raider->game->room->name ? raider->game->room->name : "Raid",
                raid_purse_words(raider).chars, status);
    room_view_draw(&raider->play.view, &screen->app->settings.keymap, frame,
                   raid->phase != RAID_FLOOR ? last_keys
                   : raider->tool >= 0       ? tool_keys
                                             : keys);
    free(status);
}

static void release(Screen *screen)
{
    Raider *raider = (Raider *)screen;

    floor_builder_stop(&raider->builder);
    loss_check_stop(&raider->loss_check);
    play_release(screen);
    game_free(raider->game);
    raid_floor_free(&raider->preview);
    free(raider->thinking.items);
    raid_free(&raider->raid);
    saves_release_run(screen->app->saves, RUN_RAID);
    raider->menu->screen.wake_at = 1;
}

void raid_open(Picker *menu, Raid raid)
{
    static const ScreenType type = {
        .where = ON_PLAY,
        .help =
            "Take either stairs, cleared or not: the list names the floor "
            "below each, and its prize. Clearing opens the vault. The "
            "keeper digs earth, never rock, on the turns shown, and its "
            "tunnel starts at its barracks. Gold marked ! is on its route. "
            "Tools change its plan before your first move. Thread takes back a "
            "death.",
        .lacks = play_lacks,
        .draw = draw,
        .act = act,
        .point = point,
        .tick = tick,
        .release = release};
    Raider *raider = app_push(menu->screen.app, &type, sizeof *raider);

    raider->menu = menu;
    raider->raid = raid;
    raider->tool = -1;
    raider->builder.wake_fd = raider->loss_check.wake_fd = terminal_wake_fd();
    raider->play.view = (RoomView){.adorn = raid_adorn,
                                   .describe = raid_describe,
                                   .annotate = raid_annotate,
                                   .context = raider};
    if (raid.phase == RAID_LANDING || !raid.stays.count) {
        raider_keep(raider);
        return;
    }
    raider_show_floor(raider);
    floor_builder_look_ahead(&raider->builder, &raider->raid);
    if (raider_is_planning(raider))
        greet(raider);
    tell_state(raider, raider->haul);
}

void raid_replay_open(App *app, const Raid *raid)
{
    for (int i = raid->stays.count - 1; i >= 0; i--) {
        const Stay *stay = &raid->stays.items[i];
        RaidFloor floor = raid_floor_clone(&stay->floor);
        LIST_EACH (const ToolUse, use, stay->uses)
            raid_floor_use(&floor, *use);
        if (i + 1 == raid->stays.count)
            replay_open(app, floor.room, setup_alone(floor.room), stay->moves);
        else
            replay_open_in_series(app, floor.room, stay->moves);
        raid_floor_free(&floor);
    }
}

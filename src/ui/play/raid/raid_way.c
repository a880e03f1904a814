/* A raid on the screen: its keys, and what it says of each turn. */
#include "ui/play/raid/raid_dialogs.h"
#include "ui/play/raid/raid_view.h"
#include "ui/play/run_menu.h"
#include "ui/screens.h"
#include "words/narrate.h"

static const KeyHint floor_keys[] = {{ACTION_N, "move"},
                                     {ACTION_ANTICLOCKWISE, "swing"},
                                     {ACTION_TOOLS, "tools"},
                                     {ACTION_DANGER, "danger"},
                                     {ACTION_LOOK, "look"},
                                     {ACTION_REST, "rest"},
                                     {ACTION_OVERLAY, "overlay"},
                                     {ACTION_TRAVEL, "travel"},
                                     {0}};
static const KeyHint tool_keys[] = {{ACTION_N, "move it"},
                                    {ACTION_CONFIRM, "place it"},
                                    {ACTION_BACK, "cancel"},
                                    {0}};
static const KeyHint last_keys[] = {
    {ACTION_CONFIRM, "the scores"}, {ACTION_QUIT, "quit"}, {0}};

static void greet(RaidScreen *screen)
{
    const RaidFloor *floor = &screen->raider->raid.plan;
    App *app = screen->play.screen.app;
    Message *message = &screen->play.view.message;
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
    else if (purse_count_tools(&screen->raider->raid.purse))
        message_set(message, INK_PLAIN,
                    "Press %s to use a tool, before you move.", tools.chars);
}

static void tell(PlayScreen *play, bool has_changed)
{
    RaidScreen *screen = (RaidScreen *)play;
    Haul before = screen->told;
    App *app = screen->play.screen.app;
    Message *message = &screen->play.view.message;
    const Haul *haul = &screen->raider->haul;
    char *story = narrate_turn(&screen->play.view.game->events);

    (void)has_changed;
    screen->told = *haul;
    if (game_is_finished(screen->play.view.game))
        message_set(
            message, INK_GOOD, "%s The stairs pay %d gold. Press %s to go on.",
            haul->is_cleared ? "You have cleared the floor." : "You get away.",
            GOLD_A_FLOOR * screen->raider->raid.order.depth,
            app_key(app, ACTION_CONFIRM).chars);
    else if (game_has_ended(screen->play.view.game))
        message_set(message, INK_BAD, "%s Press %s.", story,
                    app_key(app, ACTION_CONFIRM).chars);
    else if (raider_is_defeated(screen->raider))
        message_set(message, INK_BAD,
                    "The floor can no longer be left. Press %s.",
                    app_key(app, ACTION_CONFIRM).chars);
    else if (haul->has_prize && !before.has_prize)
        message_set(message, INK_GOOD,
                    "%s The vault's prize, %s, is yours at the stairs.", story,
                    prizes[screen->raider->raid.plan.self.prize].name);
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

static void place_tool(RaidScreen *screen, Action action)
{
    RoomView *view = &screen->play.view;
    const char *refusal = action == ACTION_CONFIRM
                              ? raider_use_tool(screen->raider, screen->use)
                              : NULL;

    if (refusal) {
        message_set(&view->message, INK_WARNING, "%s", refusal);
        return;
    }
    if (action == ACTION_CONFIRM) {
        raid_screen_show(screen);
        message_set(&view->message, INK_PLAIN,
                    "Until you move, %s takes it back.",
                    app_key(screen->play.screen.app, ACTION_UNDO).chars);
        return;
    }
    if (action < ACTION_WAIT)
        screen->use.at =
            viewport_step(&view->viewport, screen->use.at, (Direction)action);
    if (action == ACTION_BACK || action == ACTION_TOOLS ||
        action == ACTION_UNDO) {
        screen->is_placing_tool = false;
        message_clear(&view->message);
    }
    raid_screen_preview(screen);
}

static bool act(PlayScreen *play, Action action)
{
    RaidScreen *screen = (RaidScreen *)play;
    RaidPhase phase = screen->raider->raid.phase;

    if (phase != RAID_FLOOR)
        play->screen.closed = action == ACTION_BACK ||
                              (action == ACTION_CONFIRM && screen->has_ending);
    else if (screen->is_placing_tool)
        place_tool(screen, action);
    else if (action == ACTION_TOOLS)
        raid_kit_open(screen);
    else if (action == ACTION_UNDO && raider_take_tool_back(screen->raider))
        raid_screen_show(screen);
    else if (action == ACTION_UNDO && raider_is_defeated(screen->raider))
        raid_defeat_open(screen);
    else
        return false;
    return true;
}

static bool point(PlayScreen *play, Input input)
{
    RaidScreen *screen = (RaidScreen *)play;
    Square at = viewport_square(&play->view.viewport, input);

    if (screen->is_placing_tool && at.x >= 0 && input.kind == INPUT_CLICK) {
        bool is_second = square_equal(at, screen->use.at);
        screen->use.at = at;
        place_tool(screen, is_second ? ACTION_CONFIRM : ACTION_NONE);
        return true;
    }
    return screen->is_placing_tool || screen->raider->raid.phase != RAID_FLOOR;
}

static void go_on(PlayScreen *play, Next next)
{
    if (next == NEXT_DEFEAT)
        raid_defeat_open((RaidScreen *)play);
}

/* Returns whether anything has changed. */
static bool go_down(RaidScreen *screen)
{
    /* The dialog was left by Esc, and will be there on coming back. */
    if (screen->awaits_choice) {
        screen->play.screen.closed = true;
        return true;
    }
    switch (raider_go_down(screen->raider)) {
    case LANDING_RELIC:
        raid_relics_open(screen);
        break;
    case LANDING_SHOP:
        raid_shop_open(screen);
        break;
    case LANDING_LEFT:
        raid_screen_show(screen);
        greet(screen);
        break;
    case LANDING_WAIT:
        return false;
    }
    return true;
}

static bool tick(PlayScreen *play, double now)
{
    RaidScreen *screen = (RaidScreen *)play;
    RaidSession *raider = screen->raider;

    (void)now;
    play->keys = screen->is_placing_tool ? tool_keys : floor_keys;
    if (raider->raid.phase == RAID_LANDING)
        return go_down(screen);
    if (raider->raid.phase != RAID_FLOOR) {
        play->keys = last_keys;
        if (screen->has_ending)
            return false;
        screen->has_ending = true;
        raid_ending_open(screen);
        return true;
    }
    if (!inquiry_poll(&raider->loss_check.inquiry))
        return false;
    if (raider_is_defeated(raider))
        tell(play, false);
    return true;
}

static void draw_between(PlayScreen *play, Box box)
{
    const FloorOrder *order = &((RaidScreen *)play)->raider->raid.order;
    Pen pen = pen_in(box_centred(box, 50, 3));

    pen_printf(&pen, INK_DIM, "Down to floor %d: %s...", order->depth,
               floor_kinds[order->offer.kind].name);
}

static void release(PlayScreen *play)
{
    RaidScreen *screen = (RaidScreen *)play;

    raid_floor_free(&screen->preview);
    free(screen->thinking.items);
    picker_refill_soon(screen->menu);
}

static const PlayWay way = {
    .size = sizeof(RaidScreen),
    .help = "Take either stairs, cleared or not: the list names the floor "
            "below each, and its prize. Clearing opens the vault. The "
            "keeper digs earth, never rock, on the turns shown, and its "
            "tunnel starts at its barracks. Gold marked ! is on its route. "
            "Tools change its plan before your first move. Thread takes back a "
            "death.",
    .keys = floor_keys,
    .act = act,
    .point = point,
    .tell = tell,
    .go_on = go_on,
    .tick = tick,
    .draw_between = draw_between,
    .release = release};

static void open_screen(Picker *menu, Session *session)
{
    RaidScreen *screen = play_open(menu->screen.app, &way, session);
    RoomView *view = &screen->play.view;

    screen->raider = (RaidSession *)session;
    screen->menu = menu;
    view->adorn = raid_adorn;
    view->describe = raid_describe;
    view->annotate = raid_annotate;
    view->context = screen;
    if (!session->game)
        return;
    raid_screen_show(screen);
    if (raider_is_planning(screen->raider))
        greet(screen);
    tell(&screen->play, false);
}

Picker *raid_menu_open(App *app)
{
    return run_menu_open(app, &raid_run_type, open_screen);
}

void raid_replay_open(App *app, const Raid *raid)
{
    for (int i = raid->stays.count - 1; i >= 0; i--) {
        const Stay *stay = &raid->stays.items[i];
        RaidFloor floor = stay_plan(stay);
        if (i + 1 == raid->stays.count)
            replay_open(app, floor.room, setup_alone(floor.room), stay->moves);
        else
            replay_open_in_series(app, floor.room, stay->moves);
        raid_floor_free(&floor);
    }
}

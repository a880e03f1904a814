/* A raid on the screen: its keys, and what it says of each turn. */
#include "ui/play/raid/raid_board.h"
#include "ui/play/raid/raid_dialogs.h"
#include "ui/play/raid/raid_ending.h"
#include "ui/play/raid/raid_panel.h"
#include "ui/play/run_menu.h"
#include "ui/screens.h"
#include "words/explain.h"

static const KeyHint floor_keys[] = {{ACTION_N, "move"},
                                     {ACTION_ANTICLOCKWISE, "swing"},
                                     {ACTION_BELLS, "next bell"},
                                     {ACTION_TOOLS, "tools"},
                                     {ACTION_LOOK, "look"},
                                     {ACTION_REST, "rest"},
                                     {ACTION_OVERLAY, "overlay"},
                                     {ACTION_TRAVEL, "travel"},
                                     {0}};
static const KeyHint tool_keys[] = {{ACTION_N, "move it"},
                                    {ACTION_CONFIRM, "place it"},
                                    {ACTION_BELLS, "next bell"},
                                    {ACTION_BACK, "cancel"},
                                    {0}};
static const KeyHint last_keys[] = {
    {ACTION_CONFIRM, "the scores"}, {ACTION_QUIT, "quit"}, {0}};

static const Keymap *keymap_of(const RaidScreen *screen)
{
    return &screen->play.screen.app->settings.keymap;
}

static void greet(RaidScreen *screen)
{
    raid_screen_say(screen, raid_greeting(screen->raider, keymap_of(screen)));
}

static void tell(PlayScreen *play, bool has_changed)
{
    RaidScreen *screen = (RaidScreen *)play;
    const Stay *stay = raid_screen_stay(screen);
    Phrase news = raid_news(screen->raider, screen->told, keymap_of(screen));
    /* Such as why a walk has stopped. */
    bool has_warning =
        play->view.message.text && play->view.message.ink == INK_WARNING;

    if (has_warning && !*news.text)
        free(news.text);
    else
        raid_screen_say(screen, news);
    screen->told = (RaidTold){stay->haul, stay->floor.rung};
    if (has_changed)
        screen->bells_ahead = 0;
}

static void show_later_bell(RaidScreen *screen)
{
    Message *message = &screen->play.view.message;
    int count = raid_screen_outlook(screen)->count;

    screen->bells_ahead = count ? (screen->bells_ahead + 1) % count : 0;
    if (count < 2)
        message_set(message, INK_PLAIN, "There is no later bell to show.");
    else
        message_set(message, INK_PLAIN, "These are the marks of bell %d%s",
                    raid_screen_bell_map(screen)->bell.number + 1,
                    screen->bells_ahead ? ". A move puts the next bell's back."
                                        : ", the next to ring.");
}

static void use_tool(RaidScreen *screen)
{
    if (raider_use_tool(screen->raider, screen->trial.use))
        return;
    raid_screen_show(screen);
    message_set(&screen->play.view.message, INK_PLAIN,
                "Until you move, %s takes it back.",
                app_key(screen->play.screen.app, ACTION_UNDO).chars);
}

static void place_tool(RaidScreen *screen, Action action)
{
    RoomView *view = &screen->play.view;
    ToolUse use = screen->trial.use;

    if (action == ACTION_CONFIRM) {
        use_tool(screen);
    } else if (action < ACTION_WAIT) {
        use.at = viewport_step(&view->viewport, use.at, (Direction)action);
        raid_screen_try(screen, use);
    } else if (action == ACTION_BACK || action == ACTION_TOOLS ||
               action == ACTION_UNDO) {
        raid_screen_end_trial(screen);
        message_clear(&view->message);
    }
}

/* There is no undo, so a slip of the finger is refused if there is a safe move.
 * Returns whether this is. */
static bool refuse_deadly_move(RaidScreen *screen, Action action)
{
    const unsigned every_move = (1U << MOVE_COUNT) - 1;
    RoomView *view = &screen->play.view;
    bool moves_cursor = view->cursor_use && action < ACTION_WAIT;

    if ((int)action >= MOVE_COUNT || moves_cursor || view->is_placing ||
        game_has_ended(view->game))
        return false;

    unsigned deadly = explain_danger(view->game);
    if (!(deadly >> action & 1) || deadly == every_move)
        return false;
    screen->refusal = REFUSAL_STANDS;
    screen->refused = action;
    message_set(&view->message, INK_BAD,
                "That move would kill you, and another would not. Press %s to "
                "make it all the same.",
                app_key(screen->play.screen.app, ACTION_CONFIRM).chars);
    return true;
}

static void insist(RaidScreen *screen)
{
    screen->refusal = REFUSAL_OVERRULED;
    play_act(&screen->play, screen->refused);
}

static bool act(PlayScreen *play, Action action)
{
    RaidScreen *screen = (RaidScreen *)play;
    RaidPhase phase = screen->raider->raid.phase;
    Refusal refusal = screen->refusal;

    screen->refusal = REFUSAL_NONE;
    if (phase != RAID_FLOOR)
        play->screen.closed = action == ACTION_BACK ||
                              (action == ACTION_CONFIRM && screen->has_ending);
    else if (action == ACTION_BELLS)
        show_later_bell(screen);
    else if (raid_screen_has_trial(screen))
        place_tool(screen, action);
    else if (action == ACTION_TOOLS)
        raid_kit_open(screen);
    else if (action == ACTION_UNDO && raider_take_tool_back(screen->raider))
        raid_screen_show(screen);
    else if (action == ACTION_UNDO && raider_is_defeated(screen->raider))
        raid_defeat_open(screen);
    else if (action == ACTION_CONFIRM && refusal == REFUSAL_STANDS)
        insist(screen);
    else
        return refusal != REFUSAL_OVERRULED &&
               refuse_deadly_move(screen, action);
    return true;
}

static bool point(PlayScreen *play, Input input)
{
    RaidScreen *screen = (RaidScreen *)play;
    Square at = viewport_square(&play->view.viewport, input);

    screen->refusal = REFUSAL_NONE;
    if (!raid_screen_has_trial(screen))
        return false;
    if (input.kind == INPUT_CLICK && square_equal(at, screen->trial.use.at))
        use_tool(screen);
    else if (input.kind == INPUT_CLICK && at.x >= 0)
        raid_screen_try(screen,
                        (ToolUse){.tool = screen->trial.use.tool, .at = at});
    return true;
}

static char *annotate(const void *context, Square at)
{
    const RaidScreen *screen = context;

    return raid_square_note(screen->raider, raid_screen_bell_map(screen), at);
}

static void go_on(PlayScreen *play, Next next)
{
    if (next == NEXT_DEFEAT)
        raid_defeat_open((RaidScreen *)play);
    else if (next == NEXT_ENDING)
        raid_screen_show((RaidScreen *)play);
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
    play->keys = raid_screen_has_trial(screen) ? tool_keys : floor_keys;
    if (raider->raid.phase == RAID_LANDING)
        return go_down(screen);
    if (raider->raid.phase != RAID_FLOOR) {
        play->keys = last_keys;
        if (screen->has_ending)
            return false;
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
    const RaidScreen *screen = (RaidScreen *)play;
    const Raid *raid = &screen->raider->raid;
    Pen pen = pen_in(box_centred(box, 50, 3));

    if (raid->phase == RAID_LANDING)
        pen_printf(
            &pen, INK_DIM, "Down to floor %d: %s...", raid->order.depth,
            twists_name(raid->order.offer.twists, raid->order.depth).chars);
    else
        raid_ending_draw(screen, box);
}

static void release(PlayScreen *play)
{
    RaidScreen *screen = (RaidScreen *)play;

    raid_screen_end_trial(screen);
    picker_refill_soon(screen->menu);
}

static const PlayWay way = {
    .size = sizeof(RaidScreen),
    .help =
        "At each bell the keeper digs to the square where you stand, and opens "
        "whatever is buried beside its tunnel. A mark on the floor shows what "
        "that would be from there; a red one is next to a lurker. Dots are the "
        "tunnel, numbers count down to each dig, and ! is a deadly step. A dig "
        "crushes any seep or waterskipper in it, which pays. Take either "
        "stairs when you like. Only thread takes back a death.",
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
    view->annotate = annotate;
    view->context = screen;
    if (!session->game)
        return;
    raid_screen_show(screen);
    if (session->game->played)
        tell(&screen->play, false);
    else
        greet(screen);
}

Picker *raid_menu_open(App *app)
{
    return run_menu_open(app, &raid_run_type, open_screen);
}

void raid_replay_open(App *app, const Raid *raid)
{
    for (int i = raid->descents.count - 1; i >= 0; i--) {
        const Stay *stay = &raid->descents.items[i].stay;
        const Room *room = stay->floor.room;
        if (i + 1 == raid->descents.count)
            replay_open(app, room, setup_alone(room), stay->log.moves);
        else
            replay_open_in_series(app, room, stay->log.moves);
    }
}

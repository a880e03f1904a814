#include "ui/play/play_screen.h"

#include "play/travel.h"
#include "room/warnings.h"
#include "ui/play/level_map.h"
#include "words/narrate.h"

const KeyHint play_keys[] = {{ACTION_N, "move"},
                             {ACTION_ANTICLOCKWISE, "swing"},
                             {ACTION_UNDO, "undo"},
                             {ACTION_LOOK, "look"},
                             {ACTION_PATHMAP, "pathmap"},
                             {ACTION_HINT, "hint"},
                             {ACTION_RESTART, "restart"},
                             {ACTION_REST, "rest"},
                             {ACTION_OTHER_RULE, "other rule"},
                             {ACTION_ROOMS, "rooms"},
                             {0}};

const KeyHint journey_keys[] = {
    {ACTION_N, "move"},        {ACTION_ANTICLOCKWISE, "swing"},
    {ACTION_UNDO, "undo"},     {ACTION_LEVEL_MAP, "map"},
    {ACTION_TRAVEL, "travel"}, {ACTION_RUN, "run"},
    {ACTION_LOOK, "look"},     {ACTION_HINT, "hint"},
    {ACTION_STAIRS, "stairs"}, {ACTION_RESTART, "restart"},
    {ACTION_ROOMS, "rooms"},   {0}};

static void drop_hint(PlayScreen *play)
{
    job_end(&play->hinting);
    hint_free(play->hint);
    play->hint = NULL;
    play->advised = 0;
    string_replace(&play->view.advice, NULL);
}

/* The mimic starts on Beethro, as in DROD, or where an undo has just taken it
 * from. */
static void notice_placing(RoomView *view)
{
    const Game *game = view->game;
    bool placing = game->state->placing && !game_has_ended(game);
    Move next = game->played < game->moves.count
                    ? game->moves.items[game->played]
                    : MOVE_WAIT;

    if (placing && !view->is_placing)
        view->spot = move_is_placement(next) &&
                             room_contains(game->room, move_square(next))
                         ? move_square(next)
                         : state_beethro(game->state);
    view->is_placing = placing;
}

static void drop_verdict(PlayScreen *play)
{
    analysis_free(play->verdict);
    play->verdict = NULL;
}

static void show_visit(PlayScreen *play, Game *game)
{
    drop_hint(play);
    drop_verdict(play);
    play->offered = -1;
    play->view.cursor_use = CURSOR_NONE;
    room_view_set_game(&play->view, game);
    play->view.par = game->journey ? 0 : room_par(game->room, &game->setup);
    play->view.is_placing = false;
    notice_placing(&play->view);
    if (!game->journey)
        return;
    play->visits = game->journey->visits.count + game->journey->has_ended;
    play->level = journey_room(game->journey)->level;
    play->rooms_left = journey_rooms_left(game->journey, play->level);
}

void play_show(PlayScreen *play, Game *game)
{
    play->screen.viewport = &play->view.viewport;
    play->screen.message = &play->view.message;
    play->view.shown = game->played;
    message_clear(&play->view.message);
    occasion_clear(&play->view.banner);
    show_visit(play, game);
    if (game->journey &&
        (game->played == game->first || game_is_finished(game)))
        play->view.banner = journey_occasion(game, -1);
}

void play_follow(PlayScreen *play)
{
    Game *game = play->view.game;
    const Journey *journey = game->journey;
    int visits = journey ? journey->visits.count + journey->has_ended : 0;

    notice_placing(&play->view);
    if (visits == play->visits)
        return;
    occasion_clear(&play->view.banner);
    if (journey && visits > play->visits)
        play->view.banner = journey_occasion(
            game, play->rooms_left && !journey_rooms_left(journey, play->level)
                      ? play->level
                      : -1);
    show_visit(play, game);
}

static void add_to_message(Message *message, Ink ink, const char *words)
{
    char *old = xstrdup(message->text ? message->text : "");

    message_set(message, message->ink == INK_GOOD ? ink : message->ink,
                "%s%s%s", old, *old ? " " : "", words);
    free(old);
}

void play_judge_room(PlayScreen *play)
{
    const Game *game = play->view.game;
    Setup setup = game->setup;
    Diagnostics warnings = {0};

    room_find_warnings(game->room, WARN_OF_ALL, &warnings);
    if (warnings.count) {
        char *words = warnings.count > 1
                          ? xformat("%d warnings, such as: %s.", warnings.count,
                                    warnings.items[0].message)
                          : xformat("Warning: %s.", warnings.items[0].message);
        add_to_message(&play->view.message, INK_WARNING, words);
        free(words);
    }
    diagnostics_free(&warnings);
    /* With its monsters back, unless he came in where one of them stands. */
    setup.conquered =
        setup.conquered && room_creature_at(game->room, setup.start) >= 0;
    drop_verdict(play);
    play->verdict = analysis_start(game->room, setup, terminal_wake_fd());
}

static void tell_verdict(PlayScreen *play)
{
    const Answer *answer = &play->verdict->own;
    char *words =
        answer->outcome == OUTCOME_SOLVED
            ? xformat("It can be won, in %d move%s%s.", answer->moves.count,
                      plural(answer->moves.count),
                      answer->fewest ? "" : " or fewer")
            : xstrdup(answer->outcome == OUTCOME_IMPOSSIBLE
                          ? "It cannot be won from where you came in."
                          : "The solver found no way to win it.");

    add_to_message(&play->view.message,
                   answer->outcome == OUTCOME_SOLVED ? INK_GOOD : INK_WARNING,
                   words);
    free(words);
    drop_verdict(play);
}

void play_release(Screen *screen)
{
    drop_hint((PlayScreen *)screen);
    drop_verdict((PlayScreen *)screen);
    occasion_clear(&((PlayScreen *)screen)->view.banner);
    message_clear(&((PlayScreen *)screen)->view.message);
}

bool play_lacks(const Screen *screen, Action action)
{
    const Game *game = ((const PlayScreen *)screen)->view.game;

    return game && !game_offers(game, action);
}

/* A click looks, and a second walks there. With no monster to look at, the
 * first does. */
static bool click_travels(const RoomView *view, Square at)
{
    const Game *game = view->game;

    if (!room_contains(game->room, at) ||
        game_board(game)->blocked[cell_at(at)] & BLOCKS_BEETHRO ||
        state_creature_at(game->state, at) >= 0)
        return false;
    return view->cursor_use ? view->cursor_use == CURSOR_LOOK &&
                                  square_equal(view->cursor, at)
                            : game->state->status == STATUS_CLEARED;
}

void play_point(Screen *screen, Input input)
{
    RoomView *view = &((PlayScreen *)screen)->view;

    if (!view->game)
        return;
    Square at = viewport_square(&view->viewport, input.at);
    occasion_clear(&view->banner);
    if (input.kind == INPUT_CLICK && !view->is_placing &&
        click_travels(view, at)) {
        view->cursor = at;
        view->cursor_use = CURSOR_LOOK;
        screen->type->act(screen, ACTION_TRAVEL);
    } else if (!view->is_placing || view->cursor_use ||
               input.kind == INPUT_RIGHT_CLICK) {
        room_view_point(view, input);
    } else if (at.x >= 0 && input.kind == INPUT_CLICK) {
        view->spot = at;
        screen->type->act(screen, ACTION_CONFIRM);
    }
}

/* Says what the last turn did and, if the game has ended badly, what to do. */
static void narrate(PlayScreen *play)
{
    const Game *game = play->view.game;
    Message *message = &play->view.message;
    char *story = narrate_turn(&game->events);
    Excerpt undo = app_key(play->screen.app, ACTION_UNDO),
            restart = app_key(play->screen.app, ACTION_RESTART);

    if (game->state->status == STATUS_DEAD)
        message_set(message, INK_BAD, "%s Press %s to undo, or %s to restart.",
                    story, undo.chars, restart.chars);
    else if (game->state->status == STATUS_FLED && !game_is_finished(game))
        message_set(message, INK_WARNING,
                    "You left with monsters still alive. Press %s to undo, or "
                    "%s to restart.",
                    undo.chars, restart.chars);
    else if (game->state->status == STATUS_CLEARED && !game_is_finished(game) &&
             !game->journey)
        message_set(message, INK_GOOD, "%s%sThe room is clear: now leave it.",
                    story, *story ? " " : "");
    else
        message_set(message, INK_PLAIN, "%s", story);
    free(story);
}

static void ask_hint(PlayScreen *play)
{
    Hint *hint = hint_new(play->view.game, play->hint);

    drop_hint(play);
    play->hint = hint;
    play->hinting = job_start(hint_work, hint, terminal_wake_fd());
    message_set(&play->view.message, INK_DIM, "Thinking... any key cancels.");
}

static Action action_of(Move move)
{
    return move_is_placement(move) ? ACTION_CONFIRM : (Action)move;
}

/* The next move in words, and any more that may be shown as keys. */
static char *hint_words(const PlayScreen *play)
{
    const App *app = play->screen.app;
    int played = game_visit_moves(play->view.game).count;
    Moves rest = moves_from(play->hint->line, played);
    char *keys = keymap_names(&app->settings.keymap, action_of(rest.items[0]));
    Text words = {0};

    text_printf(&words, "Hint: %s%s (%s)",
                rest.items[0] < MOVE_WAIT ? "step " : "",
                move_name(rest.items[0]).chars, keys);
    for (int i = 1; i < play->advised - played; i++)
        text_printf(&words, "%s %s", i == 1 ? ", then" : "",
                    app_key_in_use(app, action_of(rest.items[i])).chars);
    text_printf(&words, ". That way takes %d more move%s.", rest.count,
                plural(rest.count));
    free(keys);
    return text_take(&words);
}

/* A hint that was paid for stays in view for as long as it is followed. */
static void renew_advice(PlayScreen *play)
{
    const Game *game = play->view.game;
    bool holds = game->stakes.limited && game->played < play->advised &&
                 moves_equal(game_moves_played(game),
                             moves_before(play->hint->line, game->played));

    string_replace(&play->view.advice, holds ? hint_words(play) : NULL);
}

static void give_hint(PlayScreen *play)
{
    Game *game = play->view.game;

    play->advised = int_min(game_visit_moves(game).count + game_buy_hint(game),
                            play->hint->line.count);
    renew_advice(play);
    string_replace(&play->view.message.text,
                   play->view.advice ? NULL : hint_words(play));
    play->view.message.ink = INK_GOOD;
    if (play->view.is_placing)
        play->view.spot =
            move_square(play->hint->line.items[game_visit_moves(game).count]);
}

static void tell_loss(PlayScreen *play)
{
    const Game *game = play->view.game;
    const Hint *hint = play->hint;
    char *why = narrate_obstruction(hint->why);
    Text words = {0};

    text_add(&words, hint->winnable < 0 ? "The room cannot be won from here"
                                        : "The room can no longer be won");
    if (why)
        text_printf(&words, ": %s", why);
    if (hint->winnable >= 0) {
        text_printf(&words, ". Press %s to go back to turn %d, when it could.",
                    app_key(play->screen.app, ACTION_CONFIRM).chars,
                    game->past.items[hint->winnable]->turn);
        play->offered = game->first + hint->winnable;
    } else if (game->journey) {
        text_add(&words, ". Leave it, and look for another way in.");
    } else {
        text_add(&words, hint->played.count
                             ? ". No earlier turn was found to be any better."
                             : ".");
    }
    message_set(&play->view.message, INK_BAD, "%s", words.chars);
    text_free(&words);
    free(why);
}

bool play_tick(Screen *screen, double now)
{
    PlayScreen *play = (PlayScreen *)screen;
    const Hint *hint = play->hint;
    Message *message = &play->view.message;

    (void)now;
    if (analysis_poll(play->verdict)) {
        tell_verdict(play);
        return true;
    }
    if (!job_is_done(play->hinting))
        return false;
    job_end(&play->hinting);
    if (hint->outcome == OUTCOME_SOLVED) {
        give_hint(play);
    } else if (hint->outcome == OUTCOME_UNKNOWN) {
        message_set(message, INK_WARNING,
                    "The solver found no way from here in its time, but there "
                    "may be one.");
    } else if (!game_offers(play->view.game, ACTION_RESTART)) {
        message_set(message, INK_BAD,
                    "The floor can no longer be won. Undo, or end the run in "
                    "the Delve menu.");
    } else {
        tell_loss(play);
    }
    return true;
}

static void tell_rest(PlayScreen *play, int turns)
{
    if (game_has_ended(play->view.game) || (turns && *play->view.message.text))
        return;
    State *next = game_foresee(play->view.game, MOVE_WAIT, NULL);
    bool deadly = next->status == STATUS_DEAD;
    free(next);
    if (turns)
        message_set(&play->view.message, INK_PLAIN, "You wait %d turn%s.",
                    turns, plural(turns));
    else
        message_set(&play->view.message, deadly ? INK_WARNING : INK_PLAIN,
                    deadly ? "Waiting now would kill you."
                           : "The monsters have settled.");
}

static void tell_going_back(PlayScreen *play, const char *where)
{
    message_set(&play->view.message, INK_PLAIN, "%s Press %s to redo.", where,
                app_key(play->screen.app, ACTION_REDO).chars);
}

/* `played` is how many moves had been, before the action. */
static void tell_action(PlayScreen *play, Action action, int played)
{
    const Game *game = play->view.game;

    /* A key that comes after the end leaves the news of it standing. */
    if (action <= ACTION_CLOCKWISE && game->played == played)
        return;
    narrate(play);
    if (action == ACTION_REST && game->played >= played) {
        tell_rest(play, game->played - played);
    } else if (action == ACTION_RESTART) {
        tell_going_back(play, "Back at the start.");
    } else if (action == ACTION_CHECKPOINT) {
        tell_going_back(play,
                        game->played > game->first
                            ? "Back at the last checkpoint."
                            : "No checkpoint so far, so back at the start.");
    } else if (action == ACTION_SWITCH_RULE) {
        drop_hint(play);
        room_view_tell_rule(&play->view, played);
    }
}

/* While a mimic waits, the keys that would move Beethro choose its square. */
static bool place_mimic(PlayScreen *play, Action action)
{
    RoomView *view = &play->view;

    if (!view->is_placing || (action > ACTION_REST &&
                              (action != ACTION_CONFIRM || view->cursor_use)))
        return false;
    message_clear(&view->message);
    if (action < ACTION_WAIT)
        view->spot =
            viewport_step(&view->viewport, view->spot, (Direction)action);
    else if (action == ACTION_ANTICLOCKWISE || action == ACTION_CLOCKWISE)
        message_set(
            &view->message, INK_WARNING,
            "The mimic faces as you do, and must be placed before you swing.");
    else if (game_play(view->game, move_placing(view->spot)))
        narrate(play);
    else
        message_set(&view->message, INK_WARNING,
                    "Not there. A mimic needs a marked square: bare floor, "
                    "clear of swords.");
    renew_advice(play);
    return true;
}

static void tell_travel(PlayScreen *play, Travelled result, const char *no_way)
{
    Message *message = &play->view.message;

    narrate(play);
    if (result == TRAVEL_NO_WAY)
        message_set(message, INK_WARNING, "%s", no_way);
    else if (result == TRAVEL_IN_DANGER && !game_has_ended(play->view.game))
        message_set(message, INK_WARNING, "You stop: a monster is near.");
    renew_advice(play);
}

static void go_to_room(void *context, int room, bool goes_back)
{
    PlayScreen *play = context;
    Game *game = play->view.game;

    if (goes_back) {
        game_seek(game, journey_last_arrival(game->journey, room));
        tell_going_back(play, "Back where you came in.");
    } else if (room != journey_visit(game->journey)->room) {
        tell_travel(
            play, travel_to(game, (Destination){TO_ROOM, .room = room}),
            "A shut door, a puzzle or an unconquered room is in the way.");
    }
    play_follow(play);
    /* The screen's own act saves the moves. */
    play->screen.type->act(&play->screen, ACTION_NONE);
}

/* Returns whether the action was one of those that walk a long way. */
static bool travel(PlayScreen *play, Action action, bool runs)
{
    RoomView *view = &play->view;

    if (runs && action < ACTION_WAIT) {
        tell_travel(play, travel_run(view->game, (Direction)action),
                    "That way is blocked.");
    } else if (action == ACTION_RUN) {
        play->runs = true;
        view->cursor_use = CURSOR_NONE;
        message_set(&view->message, INK_TITLE, "Run which way?");
    } else if (action == ACTION_STAIRS) {
        view->cursor_use = CURSOR_NONE;
        Travelled result =
            travel_to(view->game, (Destination){.kind = TO_STAIRS});
        int visits =
            view->game->journey ? view->game->journey->visits.count : 0;
        tell_travel(play, result,
                    view->game->journey
                        ? "No plain way leads to stairs through the rooms that "
                          "you have conquered. They may lie farther on."
                        : "No plain way leads to stairs.");
        if (result == TRAVEL_ARRIVED && !game_has_ended(view->game) &&
            !(visits && view->game->played == view->game->first))
            message_set(
                &view->message, INK_PLAIN,
                "The stairs are a step away. Press %s again to take them.",
                app_key(play->screen.app, ACTION_STAIRS).chars);
    } else if (action == ACTION_TRAVEL && view->cursor_use != CURSOR_LOOK) {
        view->cursor_use = CURSOR_LOOK;
        view->cursor = state_beethro(view->game->state);
        message_set(&view->message, INK_TITLE,
                    "Move the cursor, and press %s again to walk there.",
                    app_key(play->screen.app, ACTION_TRAVEL).chars);
    } else if (action == ACTION_TRAVEL ||
               (action == ACTION_CONFIRM && view->cursor_use == CURSOR_LOOK &&
                game_offers(view->game, ACTION_TRAVEL))) {
        view->cursor_use = CURSOR_NONE;
        if (!square_equal(view->cursor, state_beethro(view->game->state)))
            tell_travel(play,
                        travel_to(view->game,
                                  (Destination){TO_SQUARE, .at = view->cursor}),
                        "No plain way leads there.");
    } else if (action == ACTION_LEVEL_MAP) {
        level_map_open(play->screen.app, view->game, go_to_room, play);
    } else {
        return runs && action == ACTION_BACK;
    }
    return true;
}

bool play_act(PlayScreen *play, Action action)
{
    Game *game = play->view.game;
    const char *refusal = action == ACTION_HINT && play->view.advice
                              ? NULL
                              : game_refusal(game, action);
    int offered = play->offered, played = game->played;

    bool runs = play->runs;

    play->offered = -1;
    play->runs = false;
    if (runs)
        message_clear(&play->view.message);
    if (action != ACTION_NONE) {
        occasion_clear(&play->view.banner);
        drop_verdict(play);
    }
    if (play->hinting) {
        job_end(&play->hinting);
        message_set(&play->view.message, INK_DIM, "The hint is cancelled.");
        if (action == ACTION_BACK)
            return true;
    }
    if (refusal) {
        message_set(&play->view.message, INK_WARNING, "%s", refusal);
    } else if (room_view_act(&play->view, action) ||
               (offered < 0 && place_mimic(play, action)) ||
               travel(play, action, runs)) { /* It has been seen to. */
    } else if (action != ACTION_HINT && game_act(game, action)) {
        tell_action(play, action, played);
        renew_advice(play);
    } else if (action == ACTION_HINT && play->view.advice) {
        message_set(&play->view.message, INK_PLAIN,
                    "Your last hint still holds, so this costs nothing.");
    } else if (action == ACTION_HINT && !game_is_finished(game)) {
        ask_hint(play);
    } else if (action == ACTION_CONFIRM && offered >= 0) {
        game_seek(game, offered);
        tell_going_back(play, "From here the room can still be won.");
    } else {
        return false;
    }
    play_follow(play);
    return true;
}

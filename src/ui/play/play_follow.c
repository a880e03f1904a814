/* The screen notes how the game stood, and so can tell what has happened to it,
 * by whatever means. */
#include "ui/play/play_follow.h"

#include "ui/play/play_files.h"
#include "ui/play/play_hints.h"
#include "words/tutorial_words.h"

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

static int count_visits(const Game *game)
{
    if (!game->journey)
        return 0;
    return game->journey->visits.count + (game->journey->has_ended ? 1 : 0);
}

/* A campaign's hints are free, and so never want the place of a tutorial. */
static void renew_advice(PlayScreen *play)
{
    RoomView *view = &play->view;

    hints_renew_advice(play);
    if (!view->game)
        return;
    if (!play->has_met_rules && room_view_shows_rules(view)) {
        topic_learn(play->screen.app->saves, TOPIC_RULES);
        play->has_met_rules = true;
    }
    tutorial_follow(&play->tutorial, play->session,
                    (Seen){.is_looking = view->cursor_use != CURSOR_NONE,
                           .has_ghost = room_view_has_ghost(view),
                           .has_lure_map = view->overlay == OVERLAY_LURE,
                           .has_pathmap = view->overlay == OVERLAY_PATHMAP});
    if (!view->advice && !game_has_ended(view->game))
        view->advice =
            tutorial_words(&play->tutorial, &play->screen.app->settings.keymap);
}

static void put_visit_away(PlayScreen *play)
{
    hint_clear(&play->hint);
    verdict_clear(&play->verdict);
    play->mode = MODE_PLAYING;
    play->view.cursor_use = CURSOR_NONE;
    play->view.is_placing = false;
    play->view.game = NULL;
}

static void show_visit(PlayScreen *play)
{
    Game *game = play->session->game;

    put_visit_away(play);
    room_view_set_game(&play->view, game);
    play->view.viewport.largest = play->session->largest_room;
    play->view.par = game->journey ? 0 : room_par(game->room, &game->setup);
    play->tutorial = tutorial_begin(play->session);
    play->visits = count_visits(game);
    play->first = game->first;
    if (game->journey) {
        play->level = journey_room(game->journey)->level;
        play->rooms_left = journey_rooms_left(game->journey, play->level);
    }
    notice_placing(&play->view);
    files_watch(play);
}

void play_show(PlayScreen *play)
{
    const Game *game = play->session->game;

    message_clear(&play->view.message);
    occasion_clear(&play->view.banner);
    if (game)
        show_visit(play);
    else
        put_visit_away(play);
    renew_advice(play);
    if (!game)
        return;
    play->revision = game->revision;
    play->view.shown = game->played;
    if (game->journey &&
        (game->played == game->first || game_is_finished(game)))
        play->view.banner = journey_occasion(game, -1);
}

static void tell_of_room_left(PlayScreen *play)
{
    char *words = journey_farewell(play->session->game->journey);

    if (words)
        message_set(&play->view.message, INK_WARNING, "%s", words);
    free(words);
}

static void follow_journey(PlayScreen *play)
{
    const Game *game = play->session->game;
    bool has_completed =
        play->rooms_left && !journey_rooms_left(game->journey, play->level);

    occasion_clear(&play->view.banner);
    if (count_visits(game) > play->visits) {
        play->view.banner =
            journey_occasion(game, has_completed ? play->level : -1);
        tell_of_room_left(play);
    }
    show_visit(play);
}

void play_follow(PlayScreen *play)
{
    const Game *game = play->session->game;

    session_keep(play->session);
    if (!game)
        return;
    bool has_changed = game->revision != play->revision;
    bool is_silent = !play->view.message.text && !play->view.cursor_use;

    play->revision = game->revision;
    /* A dialog can change the game while a hint is being sought. */
    if (has_changed)
        inquiry_cancel(&play->hint.inquiry);
    if (count_visits(game) != play->visits ||
        (game->journey && game->first != play->first))
        follow_journey(play);
    notice_placing(&play->view);
    files_watch(play);
    renew_advice(play);
    if (play->way->tell && (has_changed || (game_has_ended(game) && is_silent)))
        play->way->tell(play, has_changed);
}

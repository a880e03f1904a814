/* For a designer who plays: the files are read again whenever they are saved,
 * the solver judges the room, and the editor is one key away. */
#include "ui/play/play_files.h"

#include "files/hold/hold_file.h"
#include "files/room/room_file.h"
#include "room/warnings.h"

void files_watch(PlayScreen *play)
{
    const Session *session = play->session;

    if (!string_equal(session->index_path, play->index_watch.path))
        file_watch_begin(&play->index_watch, session->index_path);
    if (string_equal(session->room_path, play->room_watch.path))
        return;
    file_watch_begin(&play->room_watch, session->room_path);
    play->room_watch.stamp = session->room_stamp;
}

bool files_reload(PlayScreen *play, double now, Resumed *resumed)
{
    bool room_is_saved =
        file_watch_check(&play->room_watch, &play->screen, now);
    bool index_is_saved =
        file_watch_check(&play->index_watch, &play->screen, now);
    Diagnostics faults = {0};

    *resumed = RESUMED_NOTHING;
    if (!room_is_saved && !index_is_saved)
        return false;
    play->index_is_news = index_is_saved;
    /* The room's own faults say more than a hold's word of them. */
    if (play->room_watch.path)
        room_free(room_load(play->room_watch.path, &faults));
    file_watch_take_errors(&play->room_watch, &faults);
    if (play->room_watch.errors.count)
        return true;
    *resumed = play->session->type->reload(play->session, &faults);
    file_watch_take_errors(play->index_watch.path ? &play->index_watch
                                                  : &play->room_watch,
                           &faults);
    return true;
}

static void add_to_message(Message *message, Ink ink, const char *words)
{
    char *old = xstrdup(message->text ? message->text : "");

    message_set(message, !*old || message->ink == INK_GOOD ? ink : message->ink,
                "%s%s%s", old, *old ? " " : "", words);
    free(old);
}

static void tell_warnings(PlayScreen *play)
{
    Diagnostics warnings = {0};

    room_find_warnings(play->view.game->room, WARN_OF_ALL, &warnings);
    if (warnings.count) {
        char *words = warnings.count > 1
                          ? xformat("%d warnings, such as: %s.", warnings.count,
                                    warnings.items[0].message)
                          : xformat("Warning: %s.", warnings.items[0].message);
        add_to_message(&play->view.message, INK_WARNING, words);
        free(words);
    }
    diagnostics_free(&warnings);
}

void files_tell_of_hold(PlayScreen *play, const Hold *hold)
{
    Diagnostics warnings = {0};
    char *notice = hold_script_notice(hold);

    if (notice) {
        string_replace(&notice, xformat("%s.", notice));
        add_to_message(&play->view.message, INK_WARNING, notice);
    }
    free(notice);
    hold_find_warnings(hold, &warnings);
    if (warnings.count) {
        Text words = {0};
        text_printf(&words, "hold.ini, line %d: %s.",
                    warnings.items[0].position.line, warnings.items[0].message);
        if (warnings.count > 1)
            text_printf(&words, " 'clew check' lists %d more.",
                        warnings.count - 1);
        add_to_message(&play->view.message, INK_WARNING, words.chars);
        text_free(&words);
    }
    diagnostics_free(&warnings);
}

void files_tell_reload(PlayScreen *play, Resumed resumed, int played)
{
    const Game *game = play->view.game;

    occasion_clear(&play->view.banner);
    if (resumed == RESUMED_ALL_MOVES)
        message_set(&play->view.message, INK_GOOD, "Reloaded.");
    else
        message_set(&play->view.message, INK_WARNING,
                    "Reloaded. Only %d of your %d moves still apply.",
                    game_visit_moves(game).count, played);
    tell_warnings(play);
    if (play->way->hold && play->index_is_news)
        files_tell_of_hold(play, play->way->hold(play));
    verdict_ask_of_game(&play->verdict, game, terminal_wake_fd());
}

static char *verdict_on_visit(const Answer *answer)
{
    if (answer->outcome == OUTCOME_SOLVED)
        return xformat("It can be won, in %d move%s%s.", answer->moves.count,
                       plural(answer->moves.count),
                       answer->fewest ? "" : " or fewer");
    return xstrdup(answer->outcome == OUTCOME_IMPOSSIBLE
                       ? "It cannot be won from where you came in."
                       : "The solver found no way to win it.");
}

static char *verdict_on_way_in(const WayIn *way, const Answer *answer)
{
    if (answer->outcome == OUTCOME_SOLVED)
        return xformat("From %s: won in %d.", way_in_name(way).chars,
                       answer->moves.count);
    return xformat("From %s: %s.", way_in_name(way).chars,
                   answer->outcome == OUTCOME_IMPOSSIBLE ? "impossible"
                                                         : "not known");
}

bool files_poll_verdict(PlayScreen *play)
{
    RoomVerdict *verdict = &play->verdict;

    if (!verdict_poll(verdict))
        return false;
    int last = verdict->answered - 1;
    const Answer *answer = &verdict->rulings[last].answer;
    char *words = last ? verdict_on_way_in(&verdict->ways.items[last], answer)
                       : verdict_on_visit(answer);

    add_to_message(&play->view.message,
                   answer->outcome == OUTCOME_SOLVED ? INK_GOOD : INK_WARNING,
                   words);
    free(words);
    /* The message is short, so what is said of the file just saved goes first.
     */
    if (verdict->answered == verdict->ways.count && play->way->hold &&
        !play->index_is_news)
        files_tell_of_hold(play, play->way->hold(play));
    return true;
}

void files_open_editor(PlayScreen *play)
{
    const char *path = play->session->room_path;
    char *refusal =
        path ? play->way->edit(play->screen.app, path, false)
             : xstrdup("This room has no file to edit. 'clew import' makes "
                       "files of a DROD hold's rooms.");

    if (refusal)
        message_set(&play->view.message, INK_WARNING, "%s", refusal);
    free(refusal);
}

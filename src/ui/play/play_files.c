/* For a designer who plays: the files are read again whenever they are saved,
 * the solver judges the room, and the editor is one key away. */
#include "ui/play/play_files.h"

#include "files/room/room_file.h"
#include "play/verdict.h"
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

    message_set(message, message->ink == INK_GOOD ? ink : message->ink,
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
    verdict_ask(&play->verdict, game, terminal_wake_fd());
}

bool files_poll_verdict(PlayScreen *play)
{
    const Answer *answer = &play->verdict.answer;

    if (!inquiry_poll(&play->verdict))
        return false;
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

/* Remembering how far the player has got, and going back there. */
#include "ui/hold_screen.h"

/* A room's path within its hold, which stays the same when the hold moves. */
static const char *inner_path(const Play *play, int index)
{
    const char *path = play->hold->rooms.items[index].path;
    size_t length = strlen(play->hold->path);

    if (play->hold->from_drod || strncmp(path, play->hold->path, length) != 0)
        return path;
    return path[length] ? path + length + strspn(path + length, "/")
                        : path_base(path);
}

/* The name under which a room's record is kept. */
static char *record_name(const Play *play, int index)
{
    if (play->choices.is_campaign)
        return xformat("campaign:%s", inner_path(play, index));
    if (!play->hold->from_drod)
        return path_absolute(play->hold->rooms.items[index].path);

    char *hold = path_absolute(play->hold->path),
         *name = xformat("%s:%s", hold, inner_path(play, index));
    free(hold);
    return name;
}

int play_best(const Play *play, int index)
{
    char *name = record_name(play, index);
    int best = saves_best(play->screen.app->saves, name);

    free(name);
    return best;
}

static Bookmark bookmark_here(const Play *play, int index)
{
    return (Bookmark){.hold = play->choices.is_campaign
                                  ? NULL
                                  : path_absolute(play->hold->path),
                      .room = xstrdup(inner_path(play, index)),
                      .start = NOWHERE};
}

static void record_finish(Play *play)
{
    const Game *game = play->player.view.game;
    char *name = record_name(play, play->index);
    int moves = game->state->turn, par = room_par(game->room),
        best = play_best(play, play->index);
    const char *praise = !par           ? ""
                         : moves < par  ? " That beats par!"
                         : moves == par ? " That is par!"
                                        : "";

    saves_record_room(play->screen.app->saves, name, moves);
    message_set(&play->player.view.message, INK_GOOD,
                "Finished in %d move%s.%s%s Press %s %s.", moves, plural(moves),
                praise, best > moves ? " Your best yet." : "",
                app_key(play->screen.app, ACTION_CONFIRM).chars,
                play_next_playable(play) >= 0 ? "for the next room"
                                              : "to go on");
    free(name);
}

void play_keep_progress(Play *play)
{
    const Game *game = play->player.view.game;
    bool finished = game_is_finished(game);
    Bookmark bookmark = bookmark_here(play, play->index);

    if (finished && !play->recorded)
        record_finish(play);
    play->recorded = finished;
    bookmark.rule = game->room->rule;
    bookmark.moves = game_moves_played(game);
    if (play->hold->from_drod)
        bookmark.start = game->room->start;
    saves_store_bookmark(play->screen.app->saves, BOOKMARK_ROOM, &bookmark);
    bookmark_clear(&bookmark);
    message_take_trouble(&play->player.view.message, play->screen.app);
}

bool play_resume(Play *play)
{
    Bookmark saved;
    bool resumed = false;

    saves_load_bookmark(play->screen.app->saves, BOOKMARK_ROOM, &saved);
    for (int i = 0; saved.room && i < play->hold->rooms.count && !resumed;
         i++) {
        Bookmark here = bookmark_here(play, i);
        char *refusal = string_equal(here.hold, saved.hold) &&
                                string_equal(here.room, saved.room)
                            ? play_enter(play, i)
                            : xstrdup("");
        resumed = !refusal;
        free(refusal);
        bookmark_clear(&here);
    }
    if (resumed && (*saved.moves || saved.start.x >= 0)) {
        play_start_at(play, saved.start,
                      play->choices.forces_rule ? play->choices.rule
                                                : saved.rule);
        Game *game = play->player.view.game;
        bool whole = game_replay(game, saved.moves);
        if (game_is_finished(game)) {
            game_seek(game, 0);
            if (play_next_playable(play) >= 0)
                play_go_on(play);
        } else if (*saved.moves) {
            message_set(&play->player.view.message, INK_PLAIN,
                        "Back %s, on turn %d. Press %s to restart.",
                        whole ? "where you left off"
                              : "as far as your moves still apply",
                        game->state->turn,
                        app_key(play->screen.app, ACTION_RESTART).chars);
        }
    }
    bookmark_clear(&saved);
    return resumed;
}

char *play_enter_first_unfinished(Play *play)
{
    char *refusal = NULL;

    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < play->hold->rooms.count; i++) {
            if (!pass && play_best(play, i) >= 0)
                continue;
            string_replace(&refusal, play_enter(play, i));
            if (!refusal)
                return NULL;
        }
    }
    return refusal;
}

/* A way of playing lists its keys, and of those the ones that are needed here
 * are named. */
#include "ui/play/play_keys.h"

#include "play/needed_keys.h"

bool keys_are_unlisted(const PlayScreen *play, Action action)
{
    const Game *game = play->view.game;

    if (action_is_about_rules(action) &&
        !(game && room_view_shows_rules(&play->view)))
        return true;
    return game && !stakes_offer(&game->stakes, action);
}

static bool is_needed(const PlayScreen *play, Action action)
{
    return !keys_are_unlisted(play, action) &&
           (!play->view.game || game_needs_key(play->view.game, action));
}

Footer keys_for_footer(const PlayScreen *play)
{
    Footer footer = {0};
    int count = 0;

    for (const KeyHint *key = play->keys; key->label; key++)
        if (is_needed(play, key->act))
            footer.items[count++] = *key;
    return footer;
}

static bool is_basic(const PlayScreen *play, Action action)
{
    const Viewport *viewport = &play->view.viewport;

    switch (action) {
    case ACTION_CLOCKWISE:
    case ACTION_CHECKPOINT:
    case ACTION_CONFIRM:
    case ACTION_BACK:
    case ACTION_QUIT:
        return true;
    case ACTION_ZOOM_OUT:
    case ACTION_ZOOM_IN:
        return viewport->wanted || viewport_scrolls(viewport);
    default:
        for (const KeyHint *key = play->keys; key->label; key++)
            if (key->act == action)
                return true;
        return false;
    }
}

void keys_choose_basics(PlayScreen *play)
{
    int count = 0;

    for (Action action = 0; action < ACTION_NONE; action++)
        if (is_basic(play, action) && is_needed(play, action))
            play->basics[count++] = action;
    play->basics[count] = ACTION_NONE;
}

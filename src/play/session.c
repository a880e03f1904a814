/* What all ways of playing have in common. */
#include "play/session.h"

void *session_new(const SessionType *type, size_t size, Saves *saves)
{
    Session *session = xcalloc(1, size);

    *session = (Session){.type = type, .saves = saves};
    return session;
}

void session_close(Session *session)
{
    /* A journey borrows its levels from the session. */
    session_set_game(session, NULL);
    session->type->release(session);
    free(session);
}

void session_set_game(Session *session, Game *game)
{
    game_free(session->game);
    session->game = game;
    session->kept = game ? game->revision : 0;
}

void session_keep(Session *session)
{
    if (!session->game || session->game->revision == session->kept)
        return;
    session->kept = session->game->revision;
    session->type->keep(session);
}

void heading_free(Heading *heading)
{
    free(heading->name);
    free(heading->place);
    free(heading->status);
}

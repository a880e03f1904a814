/* What all ways of playing have in common. */
#include "play/session.h"

#include "files/hold/hold_file.h"

/* More files than this are not read only for their sizes. */
enum { MOST_MEASURED = 200 };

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

static void measure(Session *session, const Room *room)
{
    session->largest_room.x = int_max(session->largest_room.x, room->width);
    session->largest_room.y = int_max(session->largest_room.y, room->height);
}

void session_measure_hold(Session *session, const Hold *hold, bool in_levels)
{
    if (in_levels) {
        LIST_EACH (const LevelRoom, room, hold->levels->rooms)
            measure(session, room->room);
        return;
    }
    for (int i = 0; i < hold->rooms.count && i < MOST_MEASURED; i++) {
        Diagnostics faults = {0};
        Room *room =
            hold_lays_out(hold, i) ? NULL : hold_load_room(hold, i, &faults);
        if (room)
            measure(session, room);
        room_free(room);
        diagnostics_free(&faults);
    }
}

void session_set_game(Session *session, Game *game)
{
    game_free(session->game);
    session->game = game;
    session->kept = game ? game->revision : 0;
    if (game)
        measure(session, game->room);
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

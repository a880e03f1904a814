/* The session that does least. */
#include "play/trial_session.h"

#include "play/journey_session.h"

typedef struct {
    Session session;
    char *name;        /* of a room alone */
    bool is_elsewhere; /* than the room's own start */
} Trial;

static void keep(Session *session)
{
    (void)session;
}

bool trial_has_solution(const Session *trial)
{
    const Game *game = trial->game;

    return !game->journey && game_is_finished(game) && game->played &&
           !((const Trial *)trial)->is_elsewhere &&
           game->setup.rule == game->room->rule;
}

static Next confirm(Session *session)
{
    return trial_has_solution(session) ? NEXT_ENDING : NEXT_NOTHING;
}

static Heading heading(const Session *session)
{
    if (!session->game->journey)
        return (Heading){.name = xstrdup(((const Trial *)session)->name),
                         .place = xstrdup("trying it out")};
    Heading heading = journey_heading(session->game->journey);

    heading.status =
        xformat("trying it out  turn %d", session->game->state->turn);
    return heading;
}

static void release(Session *session)
{
    free(((Trial *)session)->name);
}

static Trial *begin(Game *game)
{
    static const SessionType type = {.keep = keep,
                                     .confirm = confirm,
                                     .heading = heading,
                                     .release = release};
    static const char refusal[] = "That key is not for a room being tried out.";
    Trial *trial = session_new(&type, sizeof *trial, NULL);

    game->stakes.refusals[ACTION_SAVE] = refusal;
    game->stakes.refusals[ACTION_ROOMS] = refusal;
    game->stakes.refusals[ACTION_SOLUTION] = refusal;
    session_set_game(&trial->session, game);
    return trial;
}

Session *trial_of_room(Room *room, const char *path, Square start)
{
    Setup setup = setup_alone(room);
    bool is_elsewhere = !square_equal(start, room->start);

    if (is_elsewhere)
        setup.start = start;
    Game *game = game_new(room);
    game_begin(game, room, setup);
    Trial *trial = begin(game);
    trial->name = xstrdup(path_base(path));
    trial->is_elsewhere = is_elsewhere;
    return &trial->session;
}

Session *trial_of_level(const Levels *levels, Visit first)
{
    return &begin(game_of_journey(journey_new(levels, first, RULE_COUNT)))
                ->session;
}

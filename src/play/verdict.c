/* One inquiry is put again for each way in, so that each answer shows when it
 * comes. */
#include "play/verdict.h"

#include "base/clock.h"
#include "search/way_in.h"

/* The ways and the count of answers stay as they are while this runs. */
static void work(Inquiry *inquiry, const atomic_bool *cancel)
{
    const RoomVerdict *verdict = (const RoomVerdict *)inquiry;
    SolveOptions options = inquiry_options(SOLVE_ANY, cancel);

    inquiry->answer =
        solve_way_in(inquiry->room, &verdict->ways.items[verdict->answered],
                     &options, clock_seconds, &inquiry->setup);
}

static void ask_next(RoomVerdict *verdict, const Room *room)
{
    if (verdict->answered < verdict->ways.count)
        inquiry_start(&verdict->inquiry, room,
                      verdict->ways.items[verdict->answered].setup, NO_MOVES,
                      work, verdict->wake_fd);
}

void verdict_ask(RoomVerdict *verdict, const Room *room, WaysIn ways,
                 int wake_fd)
{
    verdict_clear(verdict);
    verdict->ways = ways;
    verdict->rulings = xcalloc(ways.count, sizeof(Ruling));
    verdict->wake_fd = wake_fd;
    ask_next(verdict, room);
}

void verdict_ask_of_game(RoomVerdict *verdict, const Game *game, int wake_fd)
{
    const Journey *journey = game->journey;
    WayIn taken = {.edge = DIR_NONE, .count = 1, .setup = game->setup};
    WaysIn ways = {0};

    /* Unless he came in where one of them stands. */
    if (room_creature_at(game->room, taken.setup.start) < 0)
        taken.setup.conquered = false;
    LIST_PUSH(ways, taken);

    WaysIn all = journey ? level_ways_in(journey->levels,
                                         journey_visit(journey)->room, NULL)
                         : (WaysIn){0};
    LIST_EACH (WayIn, way, all) {
        way->setup.rule = game->setup.rule;
        LIST_PUSH(ways, *way);
    }
    free(all.items);
    verdict_ask(verdict, game->room, ways, wake_fd);
}

bool verdict_poll(RoomVerdict *verdict)
{
    Inquiry *inquiry = &verdict->inquiry;

    if (!inquiry_poll(inquiry))
        return false;
    verdict->rulings[verdict->answered] =
        (Ruling){inquiry->answer, inquiry->setup};
    verdict->answered++;
    inquiry->answer = (Answer){0};
    ask_next(verdict, inquiry->room);
    return true;
}

void verdict_clear(RoomVerdict *verdict)
{
    inquiry_clear(&verdict->inquiry);
    for (int i = 0; i < verdict->answered; i++)
        free(verdict->rulings[i].answer.moves.items);
    free(verdict->rulings);
    free(verdict->ways.items);
    *verdict = (RoomVerdict){0};
}

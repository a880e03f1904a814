/* Times the lure map of each monster that chases, in each room given, from a
 * workspace that remembers nothing. */
#include "files/room/room_file.h"
#include "play/game.h"
#include "room/lure_guide.h"

#include <stdio.h>
#include <time.h>

static double time_map(const Game *game, Creature monster)
{
    Workspace *workspace = workspace_new(game->room, &game->setup);
    clock_t began = clock();
    LureMap *map =
        lure_map_new(workspace, game->state, monster, game->setup.rule, true);
    Range range = range_of(game_board(game), state_beethro(game->state));
    Lures lures = lures_best(map, game->room, &range);
    double took = (double)(clock() - began) * 1000 / CLOCKS_PER_SEC;

    lures_free(&lures);
    lure_map_free(map);
    workspace_free(workspace);
    return took;
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        Diagnostics faults = {0};
        Room *room = room_load(argv[i], &faults);
        double longest = 0;

        diagnostics_free(&faults);
        if (!room)
            return EXIT_FAILURE;
        Game *game = game_new(room);
        for (const Creature *monster = state_monsters(game->state);
             monster < state_creatures_end(game->state); monster++) {
            double took =
                elements[monster->kind].chases ? time_map(game, *monster) : 0;
            longest = took > longest ? took : longest;
        }
        printf("the slowest lure map of %s: %.1f ms\n", room->name, longest);
        game_free(game);
    }
    return EXIT_SUCCESS;
}

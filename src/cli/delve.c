/* clew delve: playing a run, or printing a floor. */
#include "cli/command.h"

#include "base/clock.h"
#include "delve/generate.h"
#include "files/room/room_writer.h"

static void print_floor(uint64_t seed, int depth)
{
    Floor floor = floor_generate(seed, depth, NULL);
    char *text = room_write(floor.room);

    fputs(text, stdout);
    free(text);
    floor_free(&floor);
}

static ExitStatus run(Call *call)
{
    bool daily =
        call->options[OPT_SEED] && !strcmp(call->options[OPT_SEED], "daily");
    uint64_t seed =
        daily ? seed_of_today() : call_number(call, OPT_SEED, 0, UINT64_MAX, 0);
    int depth = (int)call_number(call, OPT_DEPTH, 1, FLOOR_MOST_DEPTH, 1);

    call_requires(call, OPT_DEPTH, OPT_PRINT);
    call_requires(call, OPT_PRINT, OPT_SEED);
    if (call->misused)
        return EXIT_BAD_INPUT;
    if (call->options[OPT_PRINT]) {
        print_floor(seed, depth);
        return EXIT_DONE;
    }

    App *app = open_app();
    if (!app)
        return EXIT_BAD_INPUT;
    run_menu_play(
        delve_menu_open(app),
        (RunWish){.seed = seed, .has_seed = call->options[OPT_SEED] != NULL});
    return run_app(app, NULL);
}

const Command delve_command = {
    "delve",
    "",
    "Descend through floors that the keeper digs.",
    0,
    0,
    {{OPT_SEED, "N", "which floors; 'daily' for today's"},
     {OPT_PRINT, NULL, "print one floor as a room file"},
     {OPT_DEPTH, "D", "which floor to print"}},
    run};

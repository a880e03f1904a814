/* clew raid: playing, printing a floor, the bot, and replaying a morgue. */
#include "cli/command.h"

#include "base/clock.h"
#include "files/dungeon/dungeon_file.h"
#include "files/raid/floor_file.h"
#include "files/raid/raid_file.h"
#include "raid/keepers.h"

#include <errno.h>

static ExitStatus print_floor(FloorOrder order, int depth, bool as_dungeon)
{
    while (order.depth < depth)
        order = floor_order_below(order, 0);
    RaidFloor drawn = raid_floor_generate(order, NULL);
    RaidFloor floor = raid_floor_as_solved(&drawn);
    Dungeon *dungeon = raid_floor_dungeon(&floor);
    char *text =
        as_dungeon ? dungeon_write(dungeon) : floor_file_text(&floor, true);

    fputs(text, stdout);
    free(text);
    dungeon_free(dungeon);
    raid_floor_free(&floor);
    raid_floor_free(&drawn);
    return EXIT_DONE;
}

/* It clears each floor, takes the first relic on offer, and buys nothing. */
static void play_floor(Raid *raid)
{
    RaidFloor floor = raid_floor_generate(raid->order, NULL);
    Relic offered[RELICS_ON_OFFER];

    raid_floor_fit(&floor, raid->purse.relics, NULL);
    bool plays = raid_arrive(raid, floor) &&
                 raid_play(raid, floor.room->solution) &&
                 raid_leave_floor(raid);
    printf("%d %s: %d moves, %d gold\n", floor.depth,
           twists_name(floor.self.twists, floor.depth).chars,
           floor.room->solution.count, raid->purse.gold);
    if (!plays)
        raid_give_up(raid);
    if (raid->purse.is_owed_relic && raid_relics_on_offer(raid, offered))
        raid_take_relic(raid, offered[0]);
}

static ExitStatus play_raid(Call *call, uint64_t seed, Planner keeper)
{
    const char *morgue = call->options[OPT_MORGUE];

    if (morgue && disk_exists(morgue) && !call->options[OPT_FORCE])
        return call_misuse(call, "%s is already there; --force overwrites it",
                           morgue);
    Raid raid = raid_new(seed, keeper);

    while (raid.phase == RAID_LANDING)
        play_floor(&raid);
    puts(raid_verdict(&raid).chars);

    ExitStatus status = raid.phase == RAID_WON ? EXIT_DONE : EXIT_NO;
    char *text = raid_file_text(&raid, NULL);
    if (morgue && !(call->options[OPT_FORCE]
                        ? disk_write(morgue, text, SURVIVES_POWER_CUT)
                        : disk_create(morgue, text))) {
        complain("cannot write %s: %s", morgue, strerror(errno));
        status = EXIT_BAD_INPUT;
    }
    free(text);
    raid_free(&raid);
    return status;
}

static ExitStatus watch_raid(const Raid *raid)
{
    App *app = open_app();

    if (!app)
        return EXIT_BAD_INPUT;
    raid_replay_open(app, raid);
    return run_app(app, NULL);
}

ExitStatus replay_morgue(Call *call, const Document *document)
{
    const char *path = call->operands[0];
    Diagnostics faults = {0};
    RaidResult stated = {0};
    Raid raid;
    RaidReading reading = raid_file_read(document, &raid, &faults);
    ExitStatus status =
        reading == RAID_READ_DAMAGED ? EXIT_BAD_INPUT : EXIT_DONE;

    report_diagnostics(stderr, path, &faults);
    if (call->options[OPT_MOVES] || call->options[OPT_RULE] ||
        call->options[OPT_TRACE] || call->options[OPT_START] ||
        call->options[OPT_DEMO])
        status = call_misuse(call, "a morgue takes no option but --watch");
    else if (!status && !raid_file_result(document, &stated))
        status = call_misuse(
            call, "%s states no result, so it is not a finished raid", path);
    else if (!status && call->options[OPT_WATCH])
        status = watch_raid(&raid);
    if (!status) {
        puts(raid_verdict(&raid).chars);
        if (reading != RAID_READ_SOUND || stated.score != raid.purse.gold ||
            stated.is_won != (raid.phase == RAID_WON)) {
            complain("the moves do not give the result that %s states: %s %d",
                     path, stated.is_won ? "won" : "lost", stated.score);
            status = EXIT_NO;
        }
    }
    raid_free(&raid);
    return status;
}

static RunWish read_wish(Call *call)
{
    const char *seed = call->options[OPT_SEED],
               *keeper = call->options[OPT_KEEPER];
    RunWish wish = {.has_seed = seed != NULL, .has_keeper = keeper != NULL};
    char *refusal =
        keeper_parse(keeper ? keeper : raid_keepers[0].planner, &wish.keeper);

    wish.seed =
        seed && word_equal(seed, "daily")
            ? seed_of_today()
            : call_number(call, OPT_SEED, 0, UINT64_MAX, seed_from_clock());
    if (refusal)
        call_misuse(call, "--keeper %s", refusal);
    free(refusal);
    return wish;
}

static ExitStatus run(Call *call)
{
    RunWish wish = read_wish(call);
    int depth = (int)call_number(call, OPT_FLOOR, 1, RAID_FLOORS, 1);

    call_requires(call, OPT_PRINT, OPT_SEED);
    call_requires(call, OPT_PRINT, OPT_FLOOR);
    call_requires(call, OPT_FLOOR, OPT_PRINT);
    call_requires(call, OPT_DUNGEON, OPT_PRINT);
    call_requires(call, OPT_BOT, OPT_SEED);
    call_requires(call, OPT_MORGUE, OPT_BOT);
    call_requires(call, OPT_FORCE, OPT_MORGUE);
    call_excludes(call, OPT_BOT, OPT_PRINT);
    if (call->misused)
        return EXIT_BAD_INPUT;
    if (call->options[OPT_PRINT])
        return print_floor(floor_order_first(wish.seed, wish.keeper), depth,
                           call->options[OPT_DUNGEON]);
    if (call->options[OPT_BOT])
        return play_raid(call, wish.seed, wish.keeper);

    App *app = open_app();
    if (!app)
        return EXIT_BAD_INPUT;
    run_menu_play(raid_menu_open(app), wish);
    return run_app(app, NULL);
}

const Command raid_command = {
    "raid",
    "",
    "The roguelike: twelve floors, against a keeper who digs to where you "
    "stand.",
    0,
    0,
    {{OPT_SEED, "N", "which raid, or 'daily' for today's"},
     {OPT_KEEPER, "PLANNER", "how the keeper digs; wallhug by default"},
     {OPT_PRINT, NULL, "print a floor as a room file"},
     {OPT_FLOOR, "D", "which floor, from 1 to 12"},
     {OPT_DUNGEON, NULL, "print it as the keeper sees it"},
     {OPT_BOT, NULL, "have the solver play the whole raid"},
     {OPT_MORGUE, "FILE", "and write its morgue there"},
     {OPT_FORCE, NULL, "even over a file that is there"}},
    run};

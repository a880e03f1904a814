#include "support.h"

#include "base/disk.h"
#include "files/hold/hold_file.h"
#include "play/journey_progress.h"
#include "play/travel.h"

#include <unistd.h>

static char *scratch;

static void write_hold(void)
{
    use_utf8();
    scratch = enter_scratch_folder();
    cr_assert(
        disk_create(
            "hold.ini",
            "[level One]\nrow = a b c\nentrance = b\n[level Two]\nrow = d\n") &&
        disk_create("a.ini", "[map]\n######\n#X.U.@\n######\n") &&
        disk_create(
            "b.ini",
            "[map]\n#1####\n..@.+.\n######\n[legend]\n1 = orb open +\n") &&
        disk_create("c.ini", "[map]\n#####\n@..B#\n#####\n") &&
        disk_create("d.ini", "[map]\n#########\n#@......r\n#X#######\n"));
}

static void remove_hold(void)
{
    leave_scratch_folder(scratch);
}

TestSuite(journey, .timeout = 900, .init = write_hold, .fini = remove_hold);

static Resumed open_journey(JourneyProgress *progress, Saves *saves, int level)
{
    Diagnostics faults = {0};
    Hold *hold = hold_open(".", &faults);

    cr_assert(hold && hold->levels, "%s", describe_diagnostics(&faults));
    return journey_progress_open(progress, hold, saves,
                                 (PlayChoices){.level = level});
}

static void play(JourneyProgress *progress, const char *moves)
{
    Moves list = moves_of(moves);

    LIST_EACH (const Move, move, list)
        cr_assert(game_play(progress->game, *move));
    journey_progress_keep(progress);
}

static const char *where(const JourneyProgress *progress)
{
    return journey_room(progress->game->journey)->name;
}

/* Opens the door, kills the brain and comes back into b. */
static const char conquest[] = "qqqwww666666444";

Test(journey, undo_takes_back_visits_and_conquests_but_restart_does_not)
{
    Saves *saves = saves_open(NULL);
    JourneyProgress progress;

    open_journey(&progress, saves, 0);
    Game *game = progress.game;
    play(&progress, conquest);
    cr_assert_str_eq(where(&progress), "b");
    assert_int(journey_rooms_left(game->journey, 0), 1);
    play(&progress, "5");
    game_act(game, ACTION_RESTART);
    assert_int(game->played, strlen(conquest));
    game_act(game, ACTION_UNDO);
    cr_assert_str_eq(where(&progress), "c");
    assert_int(game->state->status, STATUS_CLEARED);
    assert_int(journey_rooms_left(game->journey, 0), 2);
    game_act(game, ACTION_REDO);
    assert_int(journey_rooms_left(game->journey, 0), 1);
    journey_progress_release(&progress);
    saves_close(saves);
}

Test(journey, going_back_and_forth_ends_as_playing_straight_through)
{
    Saves *saves = saves_open(NULL);
    JourneyProgress progress;
    Rng rng = {15};
    int played = 0;

    open_journey(&progress, saves, 0);
    Game *game = progress.game;
    for (int i = 0; i < 4000; i++) {
        if (game_has_ended(game) || rng_percent(&rng, 3))
            game_seek(game, game->played - rng_below(&rng, 20));
        game_play(game,
                  (Move[]){MOVE_E, MOVE_W, MOVE_CLOCKWISE}[rng_below(&rng, 3)]);
    }
    Journey *straight =
        journey_new(progress.hold->levels,
                    visit_by_entrance(progress.hold->levels, 0), RULE_COUNT);
    State *state =
        journey_replay(straight, game_moves_played(game), false, &played);
    cr_assert(played == game->played && straight->visits.count > 20);
    assert_int(straight->visits.count, game->journey->visits.count);
    assert_int(journey_count_conquered(straight),
               journey_count_conquered(game->journey));
    cr_assert(state_same_picture(state, game->state));
    free(state);
    journey_free(straight);
    journey_progress_release(&progress);
    saves_close(saves);
}

Test(journey, travel_strikes_orbs_keeps_to_conquered_rooms_and_stops_at_danger)
{
    Saves *saves = saves_open(NULL);
    JourneyProgress progress;
    const Destination stairs = {.kind = TO_STAIRS};

    open_journey(&progress, saves, 0);
    Game *game = progress.game;
    assert_int(travel_to(game, stairs), TRAVEL_NO_WAY);
    assert_int(travel_to(game, (Destination){TO_ROOM, .room = 0}),
               TRAVEL_ARRIVED);
    assert_int(travel_to(game, stairs), TRAVEL_NO_WAY);
    assert_int(travel_to(game, (Destination){TO_ROOM, .room = 2}),
               TRAVEL_ARRIVED);
    cr_assert_str_eq(where(&progress), "c");
    game_seek(game, 0);
    play(&progress, "4446666"
                    "4qqqwww666666");
    /* b's door is shut again from this side, so there is no way back. */
    assert_int(travel_to(game, stairs), TRAVEL_NO_WAY);
    journey_progress_begin(&progress, 1);
    assert_int(travel_run(progress.game, DIR_E), TRAVEL_IN_DANGER);
    assert_int(progress.game->played, 2);
    journey_progress_release(&progress);
    saves_close(saves);
}

Test(journey, a_save_outlasts_a_changed_room_and_a_new_journey_until_a_move)
{
    Saves *saves = saves_open("data");
    JourneyProgress progress;
    char *room = read_whole("c.ini");

    open_journey(&progress, saves, 0);
    play(&progress, conquest);
    journey_progress_release(&progress);
    cr_assert(
        disk_write("c.ini", "[map]\n#####\n@#.B#\n#####\n", SURVIVES_KILL));
    assert_int(open_journey(&progress, saves, 0), RESUMED_SOME_MOVES);
    cr_assert(!strcmp(where(&progress), "c") && !progress.game->state->turn);
    journey_progress_keep(&progress);
    journey_progress_release(&progress);
    open_journey(&progress, saves, 2);
    journey_progress_keep(&progress);
    journey_progress_release(&progress);

    cr_assert(disk_write("c.ini", room, SURVIVES_KILL));
    assert_int(open_journey(&progress, saves, 0), RESUMED_ALL_MOVES);
    assert_int(progress.game->played, strlen(conquest));
    cr_assert(!saves->trouble);
    free(room);
    journey_progress_release(&progress);
    saves_close(saves);
}

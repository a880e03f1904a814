#include "play/journey_progress.h"

#include "play/victory.h"

static void begin(JourneyProgress *progress, int level, Rule rule)
{
    const Levels *levels = progress->hold->levels;

    game_free(progress->game);
    progress->game = game_of_journey(
        journey_new(levels, visit_by_entrance(levels, level), rule));
    progress->played = 0;
}

void journey_progress_begin(JourneyProgress *progress, int level)
{
    begin(progress, level,
          progress->choices.rule_choice == RULE_UNCHOSEN
              ? RULE_COUNT
              : progress->choices.rule);
    progress->is_new = true;
}

/* Plays the saved moves as far as each visit ends when it did. */
static bool replay(Game *game, const JourneySave *save)
{
    game_set_future(game, save->moves);
    for (int i = 0; i <= save->arrivals.count; i++) {
        int began = game->played;
        bool arrives = i < save->arrivals.count;
        int until = arrives ? save->arrivals.items[i] : save->played;
        game_seek(game, until);
        if (game->journey->visits.count != i + 1 + arrives ||
            (arrives && game->first != until)) {
            game_seek(game, began);
            return false;
        }
    }
    bool whole = game->played == save->played;
    if (game->state->status == STATUS_DEAD)
        game_seek(game, game->played - 1);
    return whole;
}

Resumed journey_progress_resume(JourneyProgress *progress)
{
    const Levels *levels = progress->hold->levels;
    const JourneySave *save = &progress->save;

    if (!save->level) {
        journey_progress_begin(progress, levels->start);
        return RESUMED_NOTHING;
    }
    int level = levels_find_title(levels, save->level);
    begin(progress,
          level >= 0 && level < levels->levels.count ? level : levels->start,
          progress->choices.rule_choice == RULE_FORCED ? progress->choices.rule
                                                       : save->rule);
    bool whole = replay(progress->game, save);
    progress->is_new = false;
    progress->played = progress->game->played;
    return whole ? RESUMED_ALL_MOVES : RESUMED_SOME_MOVES;
}

Resumed journey_progress_open(JourneyProgress *progress, Hold *hold,
                              Saves *saves, PlayChoices choices)
{
    char *name = hold_save_name(hold, choices);

    *progress =
        (JourneyProgress){.hold = hold, .saves = saves, .choices = choices};
    saves_load_journey(saves, name, &progress->save);
    progress->stamp = saves_journey_stamp(saves, name);
    free(name);
    if (!choices.level)
        return journey_progress_resume(progress);
    journey_progress_begin(progress, choices.level - 1);
    return RESUMED_NOTHING;
}

void journey_progress_release(JourneyProgress *progress)
{
    game_free(progress->game);
    hold_free(progress->hold);
    journey_save_clear(&progress->save);
}

static int first_level(const Game *game)
{
    return game->journey->visits.items[0].entrance;
}

Resumed journey_progress_reload(JourneyProgress *progress, Hold *hold)
{
    Hold *old = progress->hold;
    Resumed resumed = RESUMED_ALL_MOVES;

    progress->hold = hold;
    if (progress->is_new)
        journey_progress_begin(progress,
                               int_min(first_level(progress->game),
                                       hold->levels->levels.count - 1));
    else
        resumed = journey_progress_resume(progress);
    hold_free(old);
    return resumed;
}

bool journey_progress_catch_up(JourneyProgress *progress)
{
    char *name = hold_save_name(progress->hold, progress->choices);
    FileStamp stamp = saves_journey_stamp(progress->saves, name);
    bool is_behind = stamp.exists && !stamps_equal(stamp, progress->stamp);

    if (is_behind) {
        journey_save_clear(&progress->save);
        saves_load_journey(progress->saves, name, &progress->save);
        progress->stamp = stamp;
        journey_progress_resume(progress);
    }
    free(name);
    return is_behind;
}

/* Of the visit that has just ended, if one has and it conquered its room. */
static void keep_victory(const JourneyProgress *progress)
{
    const Game *game = progress->game;
    const Journey *journey = game->journey;
    int end = journey->has_ended ? game->played : game->first,
        index = journey->visits.count - (journey->has_ended ? 1 : 2);

    if (index < 0 || end <= progress->played)
        return;
    const Visit *visit = &journey->visits.items[index];
    const Room *room = journey->levels->rooms.items[visit->room].room;
    Setup setup = journey_setup(journey, *visit);
    if (room_has_monsters(room) &&
        journey->rooms[visit->room].conquered > visit->first + 1)
        victory_keep(progress->saves, room, &setup,
                     moves_from(moves_before(game->moves, end), visit->first));
}

void journey_progress_keep(JourneyProgress *progress)
{
    const Game *game = progress->game;
    const Journey *journey = game->journey;
    JourneySave *save = &progress->save;

    if (game->played == progress->played)
        return;
    if (game->played > progress->played)
        keep_victory(progress);
    journey_save_clear(save);
    *save = (JourneySave){
        .hold = hold_save_name(progress->hold, progress->choices),
        .level = xstrdup(level_title(journey->levels, first_level(game))),
        .place =
            xstrdup(level_title(journey->levels, journey_room(journey)->level)),
        .rule = journey->rule,
        .moves = moves_clone(game->moves),
        .played = game->played};
    for (int i = 1; i < journey->visits.count; i++)
        LIST_PUSH(save->arrivals, journey->visits.items[i].first);
    saves_store_journey(progress->saves, save);
    progress->stamp = saves_journey_stamp(progress->saves, save->hold);
    progress->played = game->played;
    progress->is_new = false;
}

bool journey_progress_yields(const JourneyProgress *progress)
{
    char *name = hold_save_name(progress->hold, progress->choices);
    RoomSave room;
    bool yields = saves_load_room(progress->saves, name, &room) &&
                  room.moves.count && !progress->choices.level &&
                  !progress->choices.campaign &&
                  saves_room_is_later(progress->saves, name);

    room_save_clear(&room);
    free(name);
    return yields;
}

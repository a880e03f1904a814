/* On going back into an earlier room, the save is left as it is, and a new one
 * goes on from there. The old one is removed only when the new has caught up
 * with it, so that undoing a step over an edge leaves no clutter. */
#include "play/journey_session.h"

#include "play/hold_saves.h"
#include "play/journey_upgrade.h"
#include "play/victory.h"

static const Journey *journey_of(const JourneySession *trip)
{
    return trip->session.game->journey;
}

static Strings keys_of(const JourneySession *trip)
{
    return saves_keys(trip->session.saves, &journey_type,
                      save_key_of_hold(trip->hold_name).chars);
}

static void forget_parent(JourneySession *trip)
{
    free(trip->parent.key);
    free(trip->parent.moves.items);
    trip->parent = (Parent){0};
}

/* A room that was saved while he was elsewhere is reloaded as he comes in. */
static void note_present(JourneySession *trip)
{
    Session *session = &trip->session;
    const Journey *journey = journey_of(trip);

    moves_replace(&trip->played, moves_clone(game_moves_played(session->game)));
    trip->visits = journey->visits.count;
    trip->conquests = journey_count_conquered(journey);
    session->room_path = journey_room(journey)->path;
    session->room_stamp = trip->stamps[journey_visit(journey)->room];
}

static void take_game(JourneySession *trip, Resumption resumption)
{
    session_set_game(&trip->session, resumption.game);
    known_rooms_free(&trip->strays);
    trip->strays = resumption.strays;
    trip->resumed = resumption.resumed;
    note_present(trip);
}

static void take_key(JourneySession *trip, const char *key)
{
    string_replace(&trip->key, xstrdup(key));
    trip->time =
        key ? saves_time(trip->session.saves, &journey_type, trip->key) : 0;
    forget_parent(trip);
}

void journey_session_begin(JourneySession *trip, int level)
{
    const Levels *levels = trip->hold->levels;
    const PlayChoices *choices = &trip->choices;

    trip->own_rule =
        choices->rule_choice == RULE_UNCHOSEN ? RULE_COUNT : choices->rule;
    take_game(trip, (Resumption){.game = game_of_journey(journey_new(
                                     levels, visit_by_entrance(levels, level),
                                     trip->own_rule))});
    take_key(trip, NULL);
}

static bool resume(JourneySession *trip, const JourneySave *save)
{
    bool is_forced = trip->choices.rule_choice == RULE_FORCED;
    Resumption resumption = journey_from_save(
        &trip->atlas, save, is_forced ? trip->choices.rule : save->rule,
        is_forced);

    if (!resumption.game)
        return false;
    trip->own_rule = save->rule;
    take_game(trip, resumption);
    return true;
}

/* Returns how many of its visits had to be guessed at, or -1 if there is no
 * such save of this hold. */
static int load(const JourneySession *trip, const char *key, JourneySave *save)
{
    if (!saves_load(trip->session.saves, &journey_type, key, save))
        return -1;
    return save->first_level ? journey_upgrade(&trip->atlas, save) : 0;
}

bool journey_session_take_up(JourneySession *trip, const char *key)
{
    JourneySave save;
    int guesses = load(trip, key, &save);
    bool is_resumed = guesses >= 0 && resume(trip, &save);

    /* What could not be had whole stays as it is, beside what goes on. */
    if (is_resumed)
        take_key(trip,
                 guesses || trip->resumed != RESUMED_ALL_MOVES ? NULL : key);
    save_clear(&journey_type, &save);
    return is_resumed;
}

/* Of the visit that has just ended, if one has and it conquered its room. */
static void keep_victory(const JourneySession *trip)
{
    const Game *game = trip->session.game;
    const Journey *journey = game->journey;
    int end = journey->has_ended ? game->played : game->first;
    int index = journey->visits.count - (journey->has_ended ? 1 : 2);

    if (index < 0 || end <= trip->played.count)
        return;
    const Visit *visit = &journey->visits.items[index];
    Setup setup = journey_past_setup(journey, index);
    if (journey->rooms[visit->room].conquered == end + 1)
        victory_keep(trip->session.saves,
                     journey->levels->rooms.items[visit->room].room, &setup,
                     moves_from(moves_before(game->moves, end), visit->first));
}

static void fork_save(JourneySession *trip)
{
    trip->parent = (Parent){
        trip->key, moves_clone(trip->played), trip->visits, trip->conquests,
        .is_by_undo = trip->session.game->played == trip->played.count - 1};
    trip->key = NULL;
}

/* Whether the journey has all that its parent has. */
static bool has_caught_up(const JourneySession *trip)
{
    const Parent *parent = &trip->parent;
    Moves played = game_moves_played(trip->session.game);

    if (parent->is_by_undo)
        return journey_of(trip)->visits.count >= parent->visits &&
               journey_count_conquered(journey_of(trip)) >= parent->conquests;
    return played.count >= parent->moves.count &&
           moves_equal(moves_before(played, parent->moves.count),
                       parent->moves);
}

static JourneySave to_save(const JourneySession *trip)
{
    JourneySave save =
        journey_to_save(&trip->atlas, journey_of(trip),
                        game_move_log(trip->session.game), trip->strays);

    save.hold = xstrdup(trip->hold_name);
    save.rule = trip->own_rule;
    save.ignores_scripts = trip->hold->scripts == SCRIPTS_IGNORED;
    return save;
}

/* Whether the save holds something that the journey has gone back on, and that
 * its parent does not hold too. */
static bool needs_fork(const JourneySession *trip)
{
    const Moves *kept = &trip->parent.moves;

    if (!trip->key || journey_of(trip)->visits.count >= trip->visits)
        return false;
    if (!trip->parent.key || trip->played.count > kept->count)
        return true;
    return !moves_equal(trip->played, moves_before(*kept, trip->played.count));
}

static bool is_overtaken(const JourneySession *trip)
{
    SaveTime time =
        trip->key ? saves_time(trip->session.saves, &journey_type, trip->key)
                  : 0;

    return time && time != trip->time;
}

static void keep(Session *session)
{
    JourneySession *trip = (JourneySession *)session;
    JourneySave save = to_save(trip);

    keep_victory(trip);
    /* Another copy of clew has played on while a dialog was open here. */
    if (is_overtaken(trip))
        take_key(trip, NULL);
    if (session->game->played < trip->played.count - 1)
        trip->parent.is_by_undo = false;
    if (needs_fork(trip)) {
        forget_parent(trip);
        fork_save(trip);
    }
    if (!trip->key)
        trip->key =
            saves_new_key(session->saves, save_key_of_hold(save.hold).chars);
    bool is_stored =
        saves_store(session->saves, &journey_type, trip->key, &save);
    trip->time = saves_time(session->saves, &journey_type, trip->key);
    if (is_stored && trip->parent.key && has_caught_up(trip)) {
        saves_remove(session->saves, &journey_type, trip->parent.key);
        forget_parent(trip);
    }
    note_present(trip);
    save_clear(&journey_type, &save);
}

void journey_session_make_latest(JourneySession *trip)
{
    keep(&trip->session);
}

static Next confirm(Session *session)
{
    return game_is_finished(session->game) ? NEXT_ENDING : NEXT_NOTHING;
}

static void take_hold(JourneySession *trip, Hold *hold)
{
    const Levels *levels = hold->levels;

    trip->hold = hold;
    atlas_free(&trip->atlas);
    trip->atlas = atlas_new(levels);
    free(trip->stamps);
    trip->stamps = xcalloc(levels->rooms.count, sizeof *trip->stamps);
    for (int i = 0; i < levels->rooms.count; i++)
        if (levels->rooms.items[i].path)
            trip->stamps[i] = disk_stamp(levels->rooms.items[i].path);
}

static Resumed reload(Session *session, Diagnostics *faults)
{
    JourneySession *trip = (JourneySession *)session;
    Hold *old = trip->hold;
    Hold *hold = hold_open_with(old->path, old->scripts, faults);

    if (!hold || !hold->levels) {
        hold_free(hold);
        return RESUMED_NOTHING;
    }
    JourneySave save = to_save(trip);
    int visits = trip->visits;
    take_hold(trip, hold);
    if (!resume(trip, &save)) {
        journey_session_begin(trip, hold->levels->start);
        trip->resumed = RESUMED_SOME_MOVES;
    }
    /* The edit may be taken back, and then the old save is whole again. */
    if (trip->visits != visits)
        take_key(trip, NULL);
    save_clear(&journey_type, &save);
    hold_free(old);
    return trip->resumed;
}

static bool catch_up(Session *session)
{
    JourneySession *trip = (JourneySession *)session;

    return is_overtaken(trip) && journey_session_take_up(trip, trip->key);
}

Heading journey_heading(const Journey *journey)
{
    const LevelRoom *room = journey_room(journey);

    return (Heading){
        .name = xstrdup(room->room->name ? room->room->name : room->name),
        .place = room->lacks ? xformat("missing: lacks %s", room->lacks)
                             : xstrdup(journey_tally(journey).chars)};
}

static Heading heading(const Session *session)
{
    return journey_heading(session->game->journey);
}

static void release(Session *session)
{
    JourneySession *trip = (JourneySession *)session;

    forget_parent(trip);
    known_rooms_free(&trip->strays);
    atlas_free(&trip->atlas);
    hold_free(trip->hold);
    free(trip->stamps);
    free(trip->played.items);
    free(trip->key);
    free(trip->hold_name);
    free(trip->index_path);
}

/* Whether a journey through a hold that has gone is one through this. */
static bool was_moved_here(const JourneySession *trip, JourneySave *save)
{
    bool has_same_name =
        !strcmp(path_base(save->hold), path_base(trip->hold_name));

    if (!save->first_level)
        return atlas_recognises(&trip->atlas, save->rooms);
    if (levels_find_title(trip->hold->levels, save->first_level) < 0 &&
        !has_same_name)
        return false;
    int guesses = journey_upgrade(&trip->atlas, save);
    return guesses == 0 || (guesses > 0 && has_same_name);
}

static void adopt_moved_journeys(const JourneySession *trip)
{
    Saves *saves = trip->session.saves;
    Strings keys = saves_keys(saves, &journey_type, "");

    for (int i = 0; i < keys.count; i++) {
        const char *key = keys.items[i];
        JourneySave save;
        if (saves_load(saves, &journey_type, key, &save) &&
            hold_has_gone(save.hold) && was_moved_here(trip, &save)) {
            char *new_key =
                saves_new_key(saves, save_key_of_hold(trip->hold_name).chars);
            string_replace(&save.hold, xstrdup(trip->hold_name));
            if (saves_store_as_of(saves, &journey_type, new_key, &save,
                                  saves_time(saves, &journey_type, key)))
                saves_remove(saves, &journey_type, key);
            free(new_key);
        }
        save_clear(&journey_type, &save);
    }
    strings_free(&keys);
}

JourneySession *journey_session_open(Hold *hold, Saves *saves,
                                     PlayChoices choices)
{
    static const SessionType type = {keep,     confirm, reload,
                                     catch_up, heading, release};
    JourneySession *trip = session_new(&type, sizeof *trip, saves);

    trip->choices = choices;
    trip->hold_name = hold_save_name(hold, choices);
    trip->session.teaches = !trip->hold_name;
    if (!hold->from_drod)
        trip->index_path = path_join(hold->path, "hold.ini");
    trip->session.index_path = trip->index_path;
    session_measure_hold(&trip->session, hold, true);
    take_hold(trip, hold);
    if (trip->hold_name)
        adopt_moved_journeys(trip);

    Strings keys = {0};
    if (!choices.level)
        keys = keys_of(trip);
    for (int i = 0; i < keys.count && !trip->session.game; i++)
        journey_session_take_up(trip, keys.items[i]);
    if (!trip->session.game)
        journey_session_begin(trip, choices.level ? choices.level - 1
                                                  : hold->levels->start);
    strings_free(&keys);
    return trip;
}

KeptJourneys journey_session_others(const JourneySession *trip)
{
    Strings keys = keys_of(trip);
    KeptJourneys others = {0};

    for (int i = 0; i < keys.count; i++) {
        JourneySave save = {0};
        if (!string_equal(keys.items[i], trip->key) &&
            load(trip, keys.items[i], &save) >= 0) {
            KeptJourney kept = {xstrdup(keys.items[i]), xstrdup(save.place), 0,
                                save.history.played, save.has_ended};
            LIST_EACH (const KnownRoom, room, save.rooms)
                if (room->conquered)
                    kept.conquests++;
            LIST_PUSH(others, kept);
        }
        save_clear(&journey_type, &save);
    }
    strings_free(&keys);
    return others;
}

void kept_journeys_free(KeptJourneys *kept)
{
    LIST_EACH (KeptJourney, journey, *kept) {
        free(journey->key);
        free(journey->place);
    }
    LIST_FREE(*kept);
}

bool journey_session_yields(const JourneySession *trip)
{
    HoldSaves own = {trip->session.saves, trip->hold, trip->hold_name};

    if (trip->choices.level || trip->choices.campaign)
        return false;
    Strings keys = keys_of(trip);
    SaveTime time =
        keys.count ? saves_time(own.saves, &journey_type, keys.items[0]) : 0;
    strings_free(&keys);
    hold_saves_adopt(own);
    return hold_saves_time_in_progress(own) > time;
}

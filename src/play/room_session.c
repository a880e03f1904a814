/* Each room that is left in progress keeps its place. The place of one that is
 * finished, or not begun, lasts only while it is the hold's latest. */
#include "play/room_session.h"

#include "files/room/room_file.h"
#include "play/hold_saves.h"
#include "play/victory.h"

static HoldSaves saves_of(const RoomSession *rooms)
{
    return (HoldSaves){rooms->session.saves, rooms->hold, rooms->hold_name};
}

Setup rooms_setup(const RoomSession *rooms, const Room *room)
{
    const PlayChoices *choices = &rooms->choices;
    Setup setup = setup_alone(room);

    if (choices->rule_choice != RULE_UNCHOSEN)
        setup.rule = choices->rule;
    if (choices->has_start && room_contains(room, choices->start) &&
        !level_obstacle(room, choices->start, false)) {
        setup.start = choices->start;
        setup.facing = choices->facing;
    }
    return setup;
}

/* A start that cannot be used gives way to the room's own. */
static void move_start(Setup *setup, const Room *room, Square start)
{
    Square middle = {room->width / 2, room->height / 2};

    if (!room_contains(room, start) || room_creature_at(room, start) >= 0 ||
        !element_may_be_on(EL_BEETHRO, room_tile(room, start)->item) ||
        square_equal(start, room->start))
        return;
    setup->start = start;
    if (!square_equal(start, middle))
        setup->facing = square_toward(start, middle);
}

static bool is_in_progress(const Game *game)
{
    return (game->moves.count || game->to_undo.count) &&
           !game_is_finished(game);
}

static void leave_place(RoomSession *rooms)
{
    const Game *game = rooms->session.game;

    if (game && !is_in_progress(game) && rooms->time)
        string_replace(&rooms->spent_key, xstrdup(rooms->key));
    string_replace(&rooms->key, NULL);
    rooms->time = 0;
}

static Resumed resume_place(RoomSession *rooms, const Place *place)
{
    Game *game = rooms->session.game;
    Setup setup = game->setup;
    bool is_forced = rooms->choices.rule_choice == RULE_FORCED;

    move_start(&setup, game->room, place->start);
    if (!is_forced && place->history.moves.count)
        setup.rule = place->rule;
    /* The moves that were made under the other rule stay as they are. */
    if (setup.rule != place->rule && place->history.moves.count)
        string_replace(&rooms->key, NULL);
    game_begin(game, game->room, setup);
    bool is_whole = game_resume(game, &place->history);
    if (!place->history.played)
        return RESUMED_ROOM;
    return is_whole ? RESUMED_ALL_MOVES : RESUMED_SOME_MOVES;
}

/* Takes the room. If its place is a finished one, so is the game. */
static void begin_room(RoomSession *rooms, Room *room, PlaceWish wish)
{
    Session *session = &rooms->session;
    Setup setup = rooms_setup(rooms, room);
    Place place = {0};

    leave_place(rooms);
    if (!session->game)
        session_set_game(session, game_new(room));
    if (rooms->hold->from_drod)
        session->game->stakes.refusals[ACTION_ENTRY] = NULL;
    if (wish.has_start)
        move_start(&setup, room, wish.start);
    game_begin(session->game, room, setup);
    rooms->index = wish.index;
    rooms->is_recorded = false;
    rooms->resumed = RESUMED_NOTHING;
    wish.is_rule_forced = rooms->choices.rule_choice == RULE_FORCED;
    wish.rule = rooms->choices.rule;
    if (!rooms->choices.has_start)
        rooms->key = hold_saves_find_place(saves_of(rooms), wish, &place);
    if (rooms->key)
        rooms->resumed = resume_place(rooms, &place);
    if (rooms->key)
        rooms->time = saves_time(session->saves, &place_type, rooms->key);
    save_clear(&place_type, &place);
}

static char *enter_as_left(RoomSession *rooms, int index)
{
    const char *path = rooms->hold->rooms.items[index].path;
    FileStamp stamp = disk_stamp(path);
    Diagnostics faults = {0};
    Room *room = hold_load_room(rooms->hold, index, &faults);
    char *refusal =
        room ? NULL : diagnostics_first_error(&faults, path_base(path));

    diagnostics_free(&faults);
    if (!room)
        return refusal;
    begin_room(rooms, room, (PlaceWish){.index = index});
    rooms->session.room_path = rooms->hold->from_drod ? NULL : path;
    rooms->session.room_stamp = stamp;
    return NULL;
}

static void begin_afresh_if_finished(RoomSession *rooms)
{
    Game *game = rooms->session.game;

    if (game_is_finished(game)) {
        game_begin(game, game->room, game->setup);
        rooms->resumed = RESUMED_ROOM;
    }
}

char *rooms_enter(RoomSession *rooms, int index)
{
    char *refusal = enter_as_left(rooms, index);

    if (refusal)
        return refusal;
    assert(rooms->session.game);
    begin_afresh_if_finished(rooms);
    return NULL;
}

/* Or any room if all are finished. */
static char *enter_first_unfinished(RoomSession *rooms)
{
    char *refusal = NULL;

    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < rooms->hold->rooms.count; i++) {
            if (pass == 0 && rooms_best(rooms, i) >= 0)
                continue;
            string_replace(&refusal, rooms_enter(rooms, i));
            if (!refusal)
                return NULL;
        }
    }
    return refusal;
}

char *rooms_resume(RoomSession *rooms)
{
    Session *session = &rooms->session;
    int last =
        rooms->choices.has_start ? -1 : hold_saves_last_room(saves_of(rooms));
    char *refusal = NULL;

    if (last >= 0)
        free(enter_as_left(rooms, last));
    if (!session->game) {
        refusal = enter_first_unfinished(rooms);
    } else if (game_is_finished(session->game)) {
        begin_afresh_if_finished(rooms);
        if (rooms_next(rooms) >= 0)
            free(rooms_enter(rooms, rooms_next(rooms)));
    }
    /* Only looking changes no save. */
    if (session->game)
        session->kept = session->game->revision;
    return refusal;
}

bool rooms_in_same_part(const RoomSession *rooms, int index)
{
    return !rooms->choices.campaign ||
           hold_lays_out(rooms->hold, index) ==
               hold_lays_out(rooms->hold, rooms->index);
}

int rooms_next(const RoomSession *rooms)
{
    const Hold *hold = rooms->hold;
    int index = rooms->index + 1;

    while (index < hold->rooms.count && hold->from_drod &&
           !hold->rooms.items[index].room)
        index++;
    return index < hold->rooms.count && rooms_in_same_part(rooms, index) ? index
                                                                         : -1;
}

int rooms_next_entry(RoomSession *rooms)
{
    const Squares *entries = &rooms_present(rooms)->entries;
    const Game *game = rooms->session.game;
    int next = 0;

    if (entries->count < 2)
        return 0;
    for (int i = 0; i < entries->count; i++)
        if (square_equal(entries->items[i], game->setup.start))
            next = (i + 1) % entries->count;
    begin_room(rooms, game->room,
               (PlaceWish){.index = rooms->index,
                           .has_start = true,
                           .start = entries->items[next]});
    begin_afresh_if_finished(rooms);
    return next + 1;
}

int rooms_best(const RoomSession *rooms, int index)
{
    uint64_t fingerprint =
        rooms->records.rooms.count ? hold_fingerprint(rooms->hold, index) : 0;

    return fingerprint ? records_best(&rooms->records, fingerprint) : -1;
}

static void record(RoomSession *rooms)
{
    Saves *saves = rooms->session.saves;
    const Game *game = rooms->session.game;

    rooms->old_best = hold_saves_record(saves_of(rooms), rooms->index,
                                        game->room, game->played);
    victory_keep(saves, game->room, &game->setup, game_moves_played(game));
    save_clear(&records_type, &rooms->records);
    rooms->records = records_load(saves);
}

static void store_place(RoomSession *rooms)
{
    Saves *saves = rooms->session.saves;
    const Game *game = rooms->session.game;
    Place place = {.hold = rooms->hold_name,
                   .room = xstrdup(hold_inner_path(rooms->hold, rooms->index)),
                   .fingerprint = room_fingerprint(game->room),
                   .rule = game->setup.rule,
                   .is_rule_forced = rooms->choices.rule_choice == RULE_FORCED,
                   .ignores_scripts = rooms->hold->scripts == SCRIPTS_IGNORED,
                   .start =
                       rooms->hold->from_drod ? game->setup.start : NOWHERE,
                   .history = game_move_log(game)};

    if (!rooms->key)
        rooms->key = saves_new_key(saves, save_key_of_hold(place.hold).chars);
    saves_store(saves, &place_type, rooms->key, &place);
    rooms->time = saves_time(saves, &place_type, rooms->key);
    if (rooms->spent_key && strcmp(rooms->spent_key, rooms->key) != 0)
        saves_remove(saves, &place_type, rooms->spent_key);
    string_replace(&rooms->spent_key, NULL);
    free(place.room);
}

static void keep(Session *session)
{
    RoomSession *rooms = (RoomSession *)session;
    bool is_finished = game_is_finished(session->game);

    if (rooms->choices.has_start)
        return;
    if (is_finished && !rooms->is_recorded)
        record(rooms);
    rooms->is_recorded = is_finished;
    store_place(rooms);
}

static Next confirm(Session *session)
{
    RoomSession *rooms = (RoomSession *)session;

    if (!game_is_finished(session->game))
        return NEXT_NOTHING;
    if (rooms_next(rooms) < 0)
        return NEXT_ENDING;
    string_replace(&rooms->refusal, rooms_enter(rooms, rooms_next(rooms)));
    return rooms->refusal ? NEXT_NOTHING : NEXT_GAME;
}

static Resumed reload(Session *session, Diagnostics *faults)
{
    const RoomSession *rooms = (RoomSession *)session;
    Room *room = room_load(session->room_path, faults);

    if (!room)
        return RESUMED_NOTHING;
    bool is_whole = game_change(session->game, room, rooms_setup(rooms, room));
    /* The save has all the moves, in case the change is taken back. */
    session->kept = session->game->revision;
    return is_whole ? RESUMED_ALL_MOVES : RESUMED_SOME_MOVES;
}

static bool catch_up(Session *session)
{
    RoomSession *rooms = (RoomSession *)session;
    SaveTime time =
        rooms->time ? saves_time(session->saves, &place_type, rooms->key) : 0;

    if (!time || time == rooms->time)
        return false;
    rooms->time = 0;
    begin_room(rooms, session->game->room, (PlaceWish){.index = rooms->index});
    rooms->is_recorded = game_is_finished(session->game);
    session->kept = session->game->revision;
    return true;
}

/* "Still Waters 3/9" */
static char *place_in_hold(const RoomSession *rooms)
{
    const Hold *hold = rooms->hold;
    int chapter = rooms_present(rooms)->chapter;
    int number = 0;
    int count = 0;

    if (hold->rooms.count == 1)
        return xstrdup("");
    for (int i = 0; i < hold->rooms.count; i++) {
        if (hold->rooms.items[i].chapter == chapter)
            count++;
        if (i == rooms->index)
            number = count;
    }
    return xformat("%s %d/%d",
                   hold->from_drod ? "room"
                                   : hold->chapters.items[chapter].name,
                   number, count);
}

static Heading heading(const Session *session)
{
    const RoomSession *rooms = (const RoomSession *)session;
    const char *name = session->game->room->name;

    return (Heading){
        .name = xstrdup(name ? name : path_base(rooms_present(rooms)->path)),
        .place = place_in_hold(rooms)};
}

static void release(Session *session)
{
    RoomSession *rooms = (RoomSession *)session;

    save_clear(&records_type, &rooms->records);
    hold_free(rooms->hold);
    free(rooms->hold_name);
    free(rooms->refusal);
    free(rooms->key);
    free(rooms->spent_key);
}

RoomSession *rooms_open(Hold *hold, Saves *saves, PlayChoices choices)
{
    static const SessionType type = {keep,     confirm, reload,
                                     catch_up, heading, release};
    RoomSession *rooms = session_new(&type, sizeof *rooms, saves);

    hold_sort_naturally(hold);
    session_measure_hold(&rooms->session, hold, false);
    rooms->hold = hold;
    rooms->hold_name = hold_save_name(hold, choices);
    rooms->choices = choices;
    rooms->session.teaches = !rooms->hold_name;
    hold_saves_adopt(saves_of(rooms));
    rooms->records = records_load(saves);
    return rooms;
}

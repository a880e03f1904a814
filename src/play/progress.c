#include "play/progress.h"

#include "base/disk.h"
#include "play/victory.h"

void progress_release(Progress *progress)
{
    game_free(progress->game);
    hold_free(progress->hold);
}

Setup progress_setup(const Progress *progress, const Room *room)
{
    Setup setup = setup_alone(room);

    if (progress->choices.rule_choice != RULE_UNCHOSEN)
        setup.rule = progress->choices.rule;
    if (progress->choices.has_start &&
        room_contains(room, progress->choices.start) &&
        !level_obstacle(room, progress->choices.start, false)) {
        setup.start = progress->choices.start;
        setup.facing = progress->choices.facing;
    }
    return setup;
}

char *progress_enter(Progress *progress, int index)
{
    Diagnostics faults = {0};
    Room *room = hold_load_room(progress->hold, index, &faults);
    char *refusal =
        room ? NULL
             : diagnostics_first_error(
                   &faults, path_base(progress->hold->rooms.items[index].path));

    diagnostics_free(&faults);
    if (!room)
        return refusal;
    if (!progress->game)
        progress->game = game_new(room);
    game_begin(progress->game, room, progress_setup(progress, room));
    progress->game->has_entries = progress->hold->from_drod;
    progress->index = index;
    progress->recorded = false;
    return NULL;
}

char *progress_enter_first_unfinished(Progress *progress)
{
    char *refusal = NULL;

    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < progress->hold->rooms.count; i++) {
            if (!pass && progress_best(progress, i) >= 0)
                continue;
            string_replace(&refusal, progress_enter(progress, i));
            if (!refusal)
                return NULL;
        }
    }
    return refusal;
}

bool progress_in_same_part(const Progress *progress, int index)
{
    return !progress->choices.campaign ||
           hold_lays_out(progress->hold, index) ==
               hold_lays_out(progress->hold, progress->index);
}

int progress_next(const Progress *progress)
{
    const Hold *hold = progress->hold;
    int index = progress->index + 1;

    while (index < hold->rooms.count && hold->from_drod &&
           !hold->rooms.items[index].room)
        index++;
    return index < hold->rooms.count && progress_in_same_part(progress, index)
               ? index
               : -1;
}

/* A start that cannot be used gives way to the room's own. */
static void start_at(Progress *progress, Square start, Rule rule)
{
    Room *room = progress->game->room;
    Setup setup = setup_alone(room);
    Square middle = {room->width / 2, room->height / 2};

    setup.rule = rule;
    if (room_contains(room, start) && room_creature_at(room, start) < 0 &&
        element_may_be_on(EL_BEETHRO, room_tile(room, start)->item) &&
        !square_equal(start, room->start)) {
        setup.start = start;
        if (!square_equal(start, middle))
            setup.facing = square_toward(start, middle);
    }
    game_begin(progress->game, room, setup);
}

int progress_next_entry(Progress *progress)
{
    const Squares *entries = &progress_room(progress)->entries;
    int index = 0;

    if (entries->count < 2)
        return 0;
    for (int i = 0; i < entries->count; i++)
        if (square_equal(entries->items[i], progress->game->setup.start))
            index = (i + 1) % entries->count;
    start_at(progress, entries->items[index], progress->game->setup.rule);
    return index + 1;
}

bool progress_reload(Progress *progress, Room *room)
{
    return game_change(progress->game, room, progress_setup(progress, room));
}

/* A room's path within its hold, which stays the same when the hold moves. */
static const char *inner_path(const Hold *hold, int index)
{
    const char *path = hold->rooms.items[index].path;
    size_t length = strlen(hold->path);

    if (hold->from_drod || strncmp(path, hold->path, length) != 0)
        return path;
    return path[length] ? path + length + strspn(path + length, "/")
                        : path_base(path);
}

char *hold_save_name(const Hold *hold, PlayChoices choices)
{
    return choices.campaign ? NULL : path_absolute(hold->path);
}

/* The name under which a room's record is kept. */
static char *record_name(const Progress *progress, int index)
{
    if (!progress->choices.campaign && !progress->hold->from_drod)
        return path_absolute(progress->hold->rooms.items[index].path);
    char *name = hold_save_name(progress->hold, progress->choices);
    string_replace(&name, xformat("%s:%s", name ? name : "campaign",
                                  inner_path(progress->hold, index)));
    return name;
}

/* 0 if the room cannot be loaded. */
static uint64_t fingerprint_of(const Hold *hold, int index)
{
    Diagnostics faults = {0};
    Room *room = hold_load_room(hold, index, &faults);
    uint64_t fingerprint = room ? room_fingerprint(room) : 0;

    room_free(room);
    diagnostics_free(&faults);
    return fingerprint;
}

int progress_best(const Progress *progress, int index)
{
    uint64_t fingerprint = progress->saves->records.rooms.count
                               ? fingerprint_of(progress->hold, index)
                               : 0;

    return fingerprint ? saves_best(progress->saves, fingerprint) : -1;
}

/* A record of version 1 is taken to be for its room as that now stands. */
static void adopt_old_records(const Progress *progress)
{
    LIST(RoomRecord) adopted = {0};

    for (int i = 0; progress->saves->records.rooms.count &&
                    i < progress->hold->rooms.count;
         i++) {
        char *name = record_name(progress, i);
        int best = saves_best_by_name(progress->saves, name);
        uint64_t fingerprint = best < 0 ? 0 : fingerprint_of(progress->hold, i);
        if (fingerprint)
            LIST_PUSH(adopted, (RoomRecord){name, fingerprint, best});
        else
            free(name);
    }
    if (adopted.count)
        saves_record_rooms(progress->saves, adopted.items, adopted.count);
    LIST_EACH (RoomRecord, record, adopted)
        free(record->room);
    free(adopted.items);
}

Progress progress_open(Hold *hold, Saves *saves, PlayChoices choices)
{
    Progress progress = {.hold = hold, .saves = saves, .choices = choices};

    hold_sort_naturally(hold);
    adopt_old_records(&progress);
    return progress;
}

bool progress_keep(Progress *progress, int *old_best)
{
    const Game *game = progress->game;

    if (progress->choices.has_start)
        return false;
    bool records = game_is_finished(game) && !progress->recorded;
    RoomSave save = {hold_save_name(progress->hold, progress->choices),
                     xstrdup(inner_path(progress->hold, progress->index)),
                     game->setup.rule,
                     progress->hold->from_drod ? game->setup.start : NOWHERE,
                     moves_clone(game_moves_played(game))};

    if (records) {
        RoomRecord record = {record_name(progress, progress->index),
                             room_fingerprint(game->room), game->played};
        *old_best = saves_best(progress->saves, record.fingerprint);
        saves_record_rooms(progress->saves, &record, 1);
        free(record.room);
        victory_keep(progress->saves, game->room, &game->setup, save.moves);
    }
    progress->recorded = game_is_finished(game);
    saves_store_room(progress->saves, &save);
    room_save_clear(&save);
    return records;
}

static bool enters(Progress *progress, int index)
{
    char *refusal = index < 0 ? NULL : progress_enter(progress, index);
    bool entered = index >= 0 && !refusal;

    free(refusal);
    return entered;
}

static Resumed resume_moves(Progress *progress, const RoomSave *save)
{
    if (!save->moves.count && save->start.x < 0)
        return RESUMED_ROOM;
    start_at(progress, save->start,
             progress->choices.rule_choice == RULE_FORCED
                 ? progress->choices.rule
                 : save->rule);
    bool whole = game_replay(progress->game, save->moves);
    if (game_is_finished(progress->game)) {
        game_seek(progress->game, 0);
        enters(progress, progress_next(progress));
        return RESUMED_ROOM;
    }
    return !save->moves.count ? RESUMED_ROOM
           : whole            ? RESUMED_ALL_MOVES
                              : RESUMED_SOME_MOVES;
}

Resumed progress_resume(Progress *progress)
{
    RoomSave save;

    if (progress->choices.has_start)
        return RESUMED_NOTHING;
    char *hold = hold_save_name(progress->hold, progress->choices);
    bool here = saves_load_room(progress->saves, hold, &save);
    Resumed resumed = RESUMED_NOTHING;

    for (int i = 0; here && !resumed && i < progress->hold->rooms.count; i++)
        if (!strcmp(inner_path(progress->hold, i), save.room) &&
            enters(progress, i))
            resumed = resume_moves(progress, &save);
    room_save_clear(&save);
    free(hold);
    return resumed;
}

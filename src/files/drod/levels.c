/* A DROD hold's levels, entrances and exits in our terms. Whatever is absent or
 * unusable takes the default that a hold.ini would. */
#include "files/drod/records.h"

#include <string.h>

#include "base/disk.h"
#include "files/ini/document.h"

typedef struct {
    const Survey *survey;
    const Hold *hold;
    Levels *levels;
    LIST(const Placed *) sources; /* of each room */
    LIST(const Record *) level_records;
    LIST(const Record *) entrance_records; /* an item may be NULL */
} Joiner;

static int by_place(const void *first, const void *second)
{
    const Placed *a = *(const Placed *const *)first,
                 *b = *(const Placed *const *)second;

    if (a->level != b->level)
        return a->level - b->level;
    if (a->y != b->y)
        return a->y - b->y;
    return a->x != b->x ? a->x - b->x : compare_numbers(a - b, 0);
}

static Room *blank_of(const Room *shape)
{
    Room *blank = level_blank(shape->width, shape->height);

    for (int i = 0; i < shape->width * shape->height; i++)
        if (shape->tiles[i].terrain == EL_STAIRS)
            blank->tiles[i].terrain = EL_STAIRS;
    return blank;
}

char *drod_title(const char *name, const char *otherwise)
{
    char *plain = string_harmless(name);
    const char *words = plain + skip_blanks(plain, 0);
    char *title = *words
                      ? xstrndup(words, trim_blanks(words, (int)strlen(words)))
                      : xstrdup(otherwise);

    free(plain);
    return title;
}

/* Its title is made to differ from every other. */
static void add_entrance(Joiner *joiner, const char *name)
{
    char *stem = drod_title(name, "Level");
    char *title = xstrdup(stem);

    for (int number = joiner->levels->entrances.count + 1;
         levels_find_title(joiner->levels, title) >= 0; number++)
        string_replace(&title, xformat("%s (%d)", stem, number));
    LIST_PUSH(joiner->levels->entrances,
              (Entrance){title, NULL, NO_ROOM, NOWHERE, DIR_NONE});
    LIST_PUSH(joiner->entrance_records, NULL);
    free(stem);
}

static Standing standing_of(const Record *room)
{
    bool is_required = room->fields[FIELD_TYPE] == 1;
    bool is_secret = room->fields[FIELD_ORDER] == 1;

    if (is_required)
        return ROOM_REQUIRED;
    return is_secret ? ROOM_SECRET : ROOM_OPTIONAL;
}

static void add_room(Joiner *joiner, const Placed *placed,
                     const Record *level_record)
{
    Levels *levels = joiner->levels;
    const HoldRoom *entry =
        &joiner->hold->rooms.items[placed - joiner->survey->rooms];

    if (!joiner->level_records.count ||
        joiner->level_records.items[joiner->level_records.count - 1] !=
            level_record) {
        LIST_PUSH(levels->levels, (Level){.folder = path_folder(entry->path),
                                          .first = levels->rooms.count});
        LIST_PUSH(joiner->level_records, level_record);
        add_entrance(joiner, joiner->hold->chapters.items[placed->level].name);
        levels->entrances.items[levels->levels.count - 1].room =
            levels->rooms.count;
    }
    levels->levels.items[levels->levels.count - 1].count++;
    LIST_PUSH(levels->rooms,
              (LevelRoom){
                  .name = path_stem(entry->path),
                  .level = levels->levels.count - 1,
                  .place = {placed->x, placed->y},
                  .standing = standing_of(placed->record),
                  .room = entry->lacks.count ? blank_of(placed->shape)
                                             : room_clone(placed->shape),
                  .lacks = entry->lacks.count ? hold_room_lacks(entry) : NULL});
    LIST_PUSH(joiner->sources, placed);
}

static int by_value(const void *first, const void *second)
{
    return **(int *const *)first - **(int *const *)second;
}

/* Starts the columns or rows at 0, and leaves one of each run that is empty. */
static void close_gaps(Levels *levels, int level, bool columns)
{
    LIST(int *) values = {0};
    int last = 0;
    int next = 0;

    EACH_ROOM_OF (index, levels, level)
        LIST_PUSH(values, columns ? &levels->rooms.items[index].place.x
                                  : &levels->rooms.items[index].place.y);
    LIST_SORT(values, by_value);
    for (int i = 0; i < values.count; i++) {
        if (i > 0)
            next += int_min(*values.items[i] - last, 2);
        last = *values.items[i];
        *values.items[i] = next;
    }
    free((void *)values.items);
}

static void add_rooms(Joiner *joiner, const Record *const *by_order)
{
    LIST(const Placed *) sorted = {0};

    for (int i = 0; i < joiner->survey->room_count; i++)
        LIST_PUSH(sorted, &joiner->survey->rooms[i]);
    LIST_SORT(sorted, by_place);
    for (int i = 0; i < sorted.count; i++) {
        const Placed *placed = sorted.items[i];
        if (i == 0 || !placed_together(sorted.items[i - 1], placed))
            add_room(joiner, placed, by_order[placed->level]);
    }
    for (int i = 0; i < joiner->levels->levels.count; i++) {
        close_gaps(joiner->levels, i, false);
        close_gaps(joiner->levels, i, true);
    }
    levels_join(joiner->levels);
    free((void *)sorted.items);
}

static int find_room(const Joiner *joiner, int64_t id)
{
    for (int i = 0; i < joiner->sources.count && id != ABSENT; i++)
        if (joiner->sources.items[i]->record->fields[FIELD_ID] == id)
            return i;
    return NO_ROOM;
}

static void place_entrance(Joiner *joiner, int index, int room,
                           const Record *record)
{
    Entrance *entrance = &joiner->levels->entrances.items[index];

    *entrance =
        (Entrance){entrance->title, record_text(&record->description), room,
                   record_square(record), record_facing(record, DIR_NONE)};
    joiner->entrance_records.items[index] = record;
}

static void add_entrances(Joiner *joiner)
{
    Levels *levels = joiner->levels;

    LIST_EACH (const Record, record, *joiner->survey->records) {
        if (record->tag != TAG_ENTRANCE ||
            levels->entrances.count >= LEVELS_MOST_ROOMS)
            continue;
        int room = find_room(joiner, record->fields[FIELD_OWNER]);
        if (room == NO_ROOM)
            continue;
        int index = levels->rooms.items[room].level;
        if (record->fields[FIELD_TYPE] != 1 ||
            joiner->entrance_records.items[index]) {
            Square at = record_square(record);
            char *name = xformat("%s: %s at %d,%d", level_title(levels, index),
                                 levels->rooms.items[room].name, at.x, at.y);
            index = levels->entrances.count;
            add_entrance(joiner, name);
            free(name);
        }
        place_entrance(joiner, index, room, record);
    }
    /* In 1.6 a level is its own entrance. */
    for (int i = 0; i < levels->levels.count; i++) {
        const Record *record = joiner->level_records.items[i];
        int room = find_room(joiner, record->fields[FIELD_OWNER]);
        if (!joiner->entrance_records.items[i] && room != NO_ROOM &&
            levels->rooms.items[room].level == i)
            place_entrance(joiner, i, room, record);
    }
}

static int find_level(const Joiner *joiner, int64_t id)
{
    for (int i = 0; i < joiner->level_records.count; i++)
        if (joiner->level_records.items[i]->fields[FIELD_ID] == id)
            return i;
    return -1;
}

static int find_entrance(const Joiner *joiner, int64_t id)
{
    for (int i = 0; i < joiner->entrance_records.count; i++) {
        const Record *record = joiner->entrance_records.items[i];
        if (record && record->tag == TAG_ENTRANCE &&
            record->fields[FIELD_ID] == id)
            return i;
    }
    return -1;
}

/* Returns false for an exit that is to be passed over. */
static bool find_destination(const Joiner *joiner, const Record *exit,
                             Stairs *stairs)
{
    bool by_level = exit->fields[FIELD_ID] == ABSENT;
    int64_t id = exit->fields[by_level ? FIELD_OWNER : FIELD_ID];

    /* A negative id reads as a huge one. */
    stairs->to_world_map = !by_level && id > INT32_MAX;
    if (id <= 0 || stairs->to_world_map)
        return true;
    stairs->to = by_level ? find_level(joiner, id) : find_entrance(joiner, id);
    return stairs->to >= 0;
}

static int clamp_side(int64_t value)
{
    return value < ROOM_MOST_SIDE ? (int)value : ROOM_MOST_SIDE - 1;
}

static void add_stairs(const Joiner *joiner, LevelRoom *room,
                       const Record *record)
{
    const Record *end = joiner->survey->records->items + record->end;

    for (const Record *exit = record + 1;
         exit < end && room->stairs.count < ROOM_MOST_SQUARES; exit++) {
        Stairs stairs = {record_square(exit),
                         {clamp_side(exit->fields[FIELD_WIDTH]),
                          clamp_side(exit->fields[FIELD_HEIGHT])},
                         END_OF_HOLD,
                         false};
        if (exit->tag == TAG_EXIT && room_contains(room->room, stairs.least) &&
            room_tile(room->room, stairs.least)->terrain == EL_STAIRS &&
            find_destination(joiner, exit, &stairs))
            LIST_PUSH(room->stairs, stairs);
    }
    LIST_PUSH(room->stairs, ALL_STAIRS(END_OF_HOLD));
}

Levels *drod_levels(const Survey *survey, const Record *const *by_order,
                    const Hold *hold)
{
    Levels *levels = xcalloc(1, sizeof *levels);
    Joiner joiner = {.survey = survey, .hold = hold, .levels = levels};
    bool playable = false;
    bool fits = true;

    assert(survey->room_count > 0);
    add_rooms(&joiner, by_order);
    assert(joiner.sources.items && joiner.level_records.items &&
           joiner.entrance_records.items);
    add_entrances(&joiner);
    for (int i = 0; i < levels->rooms.count; i++) {
        add_stairs(&joiner, &levels->rooms.items[i],
                   joiner.sources.items[i]->record);
        if (!levels->rooms.items[i].lacks)
            playable = true;
        if (level_sides_differ(levels, i, DIR_N) ||
            level_sides_differ(levels, i, DIR_W))
            fits = false;
    }
    LIST_EACH (const Record, record, *survey->records)
        if (record->tag == TAG_HOLD) {
            levels->start =
                int_max(0, find_level(&joiner, record->fields[FIELD_TYPE]));
            break;
        }
    free((void *)joiner.sources.items);
    free((void *)joiner.level_records.items);
    free((void *)joiner.entrance_records.items);
    if (playable && fits)
        return levels;
    levels_free(levels);
    return NULL;
}

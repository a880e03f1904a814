/* Puts a hold's records together: its levels in order, and their rooms. */
#include "files/drod/drod.h"
#include "files/drod/characters.h"

#include <ctype.h>
#include <errno.h>
#include <sys/stat.h>

enum { LONGEST_SLUG = 40 };

typedef struct {
    const Record *record;
    Square origin;
} LevelRecord;

typedef struct {
    Records records;
    LIST(LevelRecord) levels;
    LIST(Placed) placed;
    Hold *hold;
} Assembly;

static const Record *find_record(const Records *records, Tag tag, int64_t id)
{
    LIST_EACH (const Record, record, *records)
        if (record->tag == tag && record->fields[FIELD_ID] == id)
            return record;
    return NULL;
}

static int64_t level_order(const LevelRecord *level)
{
    const int64_t *fields = level->record->fields;
    return fields[FIELD_ORDER] != ABSENT ? fields[FIELD_ORDER]
                                         : fields[FIELD_OLD_ORDER];
}

static int by_level_order(const void *first, const void *second)
{
    const LevelRecord *a = first, *b = second;

    if (level_order(a) != level_order(b))
        return compare_numbers(level_order(a), level_order(b));
    return compare_numbers(a->record - b->record, 0);
}

static int distance_from_entrance(const Placed *room)
{
    return abs(room->x) + abs(room->y);
}

static int by_playing_order(const void *first, const void *second)
{
    const Placed *a = first, *b = second;

    if (a->level != b->level)
        return a->level - b->level;
    if (distance_from_entrance(a) != distance_from_entrance(b))
        return distance_from_entrance(a) - distance_from_entrance(b);
    if (a->y != b->y)
        return a->y - b->y;
    if (a->x != b->x)
        return a->x - b->x;
    return compare_numbers(a->record - b->record, 0);
}

static void place_room(Assembly *assembly, const Record *record,
                       Diagnostics *faults)
{
    Placed placed = {record, 0, (int)(record->fields[FIELD_X] % INT16_MAX),
                     (int)(record->fields[FIELD_Y] % LEVEL_SPAN), NULL};

    while (placed.level < assembly->levels.count &&
           assembly->levels.items[placed.level].record->fields[FIELD_ID] !=
               record->fields[FIELD_OWNER])
        placed.level++;
    if (placed.level == assembly->levels.count)
        diagnostics_error(faults, WHOLE_FILE,
                          "the hold is corrupt: room %lld belongs to no level",
                          (long long)record->fields[FIELD_ID]);
    else
        LIST_PUSH(assembly->placed, placed);
}

/* Rooms are named by their offset from the level's main entrance. */
static void centre_levels(Assembly *assembly)
{
    LIST_EACH (const Record, record, assembly->records) {
        if (record->tag != TAG_LEVEL &&
            (record->tag != TAG_ENTRANCE || record->fields[FIELD_TYPE] <= 0))
            continue;
        LIST_EACH (const Placed, room, assembly->placed)
            if (room->record->fields[FIELD_ID] == record->fields[FIELD_OWNER])
                assembly->levels.items[room->level].origin =
                    (Square){room->x, room->y};
    }
    LIST_EACH (Placed, room, assembly->placed) {
        room->x -= assembly->levels.items[room->level].origin.x;
        room->y -= assembly->levels.items[room->level].origin.y;
    }
}

/* Players and demos come in the same container, but only refer to rooms. NULL
 * if it is neither. */
static const char *other_kind_of_file(const Records *records)
{
    const char *kind = find_record(records, TAG_DEMO, ABSENT) ? "demo" : NULL;

    LIST_EACH (const Record, record, *records) {
        if (record->tag == TAG_ROOM && record->data.chars)
            return NULL;
        if (record->tag == TAG_PLAYER && record->fields[FIELD_TYPE] == 1)
            kind = "player";
    }
    return kind;
}

static void arrange(Assembly *assembly, Diagnostics *faults)
{
    const char *kind = other_kind_of_file(&assembly->records);

    if (kind) {
        diagnostics_error(
            faults, WHOLE_FILE,
            "this is a DROD %s, not a hold: it has no rooms of its own", kind);
        return;
    }
    LIST_EACH (const Record, record, assembly->records)
        if (record->tag == TAG_LEVEL &&
            assembly->levels.count < DROD_MOST_ROOMS)
            LIST_PUSH(assembly->levels,
                      (LevelRecord){record, {USUAL_ORIGIN, USUAL_ORIGIN}});
    LIST_SORT(assembly->levels, by_level_order);
    LIST_EACH (const Record, record, assembly->records)
        if (record->tag == TAG_ROOM && !diagnostics_errors(faults))
            place_room(assembly, record, faults);
    centre_levels(assembly);
    if (assembly->placed.count)
        qsort(assembly->placed.items, assembly->placed.count, sizeof(Placed),
              by_playing_order);
    else if (!diagnostics_errors(faults))
        diagnostics_error(faults, WHOLE_FILE, "the hold has no rooms");
}

/* Only letters, digits and hyphens, so that a name cannot lead anywhere. */
static void add_slug(Text *path, const char *name)
{
    size_t start = path->length;
    bool gap = false;

    for (; *name && path->length - start < LONGEST_SLUG; name++) {
        int letter = (unsigned char)*name;
        if (letter < 128 && isalnum(letter)) {
            text_printf(path, "%s%c", gap && path->length > start ? "-" : "",
                        tolower(letter));
            gap = false;
        } else if (letter != '\'') {
            gap = true;
        }
    }
    if (path->length == start)
        text_add(path, "level");
}

static void name_room(HoldRoom *room, const Placed *placed, const char *level,
                      int twin)
{
    Text where = {0};
    Text path = {0};

    if (placed->y)
        text_printf(&where, "%d %s", abs(placed->y),
                    placed->y < 0 ? "North" : "South");
    if (placed->x) {
        text_separate(&where, ", ");
        text_printf(&where, "%d %s", abs(placed->x),
                    placed->x < 0 ? "West" : "East");
    }
    if (!where.length)
        text_add(&where, "The Entrance");
    if (twin > 1)
        text_printf(&where, " (%d)", twin);
    room->name = placed->record->description.length
                     ? record_text(&placed->record->description)
                     : xformat("%s: %s", level, where.chars);
    text_printf(&path, "%02d-", placed->level + 1);
    add_slug(&path, level);
    text_add(&path, "/");
    add_slug(&path, where.chars);
    text_add(&path, ".ini");
    room->path = text_take(&path);
    text_free(&where);
}

/* Names are repeated in every room, so an absurd one is cut. */
static char *name_of(const Record *record)
{
    enum { LONGEST_NAME_BYTES = 2048 };

    Text name = record ? record->data : (Text){0};

    if (name.length > LONGEST_NAME_BYTES)
        name.length = LONGEST_NAME_BYTES;
    return record_text(&name);
}

static void describe_hold(Assembly *assembly)
{
    const Record *record = find_record(&assembly->records, TAG_HOLD, ABSENT);
    Hold *hold = assembly->hold;

    hold->from_drod = true;
    if (record) {
        hold->name = name_of(record);
        hold->about = record_text(&record->description);
        hold->author = name_of(find_record(&assembly->records, TAG_PLAYER,
                                           record->fields[FIELD_OWNER]));
    }
    LIST_EACH (const LevelRecord, level, assembly->levels)
        LIST_PUSH(hold->chapters, (Chapter){.name = name_of(level->record)});
}

/* The worst of a room's characters. */
static CharacterKind sort_characters(const Records *records, const Cast *cast,
                                     const Record *room)
{
    CharacterKind worst = CHARACTER_SILENT;

    for (const Record *record = room + 1; record < records->items + room->end;
         record = records->items + record->end) {
        CharacterKind kind = record_is_character(record)
                                 ? character_kind(cast, record)
                                 : CHARACTER_SILENT;
        if (kind > worst)
            worst = kind;
    }
    return worst;
}

static void add_rooms(Assembly *assembly, Diagnostics *faults)
{
    Hold *hold = assembly->hold;
    Cast *cast = cast_new(&assembly->records);
    int twin = 0;

    LIST_EACH (Placed, placed, assembly->placed) {
        const Placed *before =
            placed > assembly->placed.items ? placed - 1 : NULL;
        HoldRoom room = {.chapter = placed->level};
        if (before && placed_together(before, placed))
            twin++;
        else
            twin = 1;
        name_room(&room, placed, hold->chapters.items[placed->level].name,
                  twin);
        CharacterKind kind =
            sort_characters(&assembly->records, cast, placed->record);
        if (kind != CHARACTER_SILENT)
            LIST_PUSH(room.lacks, xstrdup("character"));
        room.has_lasting_script = kind == CHARACTER_LASTING;
        room.room = drod_room(&assembly->records,
                              (int)(placed->record - assembly->records.items),
                              &room.lacks);
        placed->shape = room.room;
        if (!room.room)
            diagnostics_error(
                faults, WHOLE_FILE,
                "the hold is corrupt: the squares or monsters of '%s' "
                "do not fit the room",
                excerpt(room.name).chars);
        LIST_PUSH(hold->rooms, room);
    }
    cast_free(cast);
}

/* A changed role or weapon stays through all later rooms and levels. */
static void heed_lasting_scripts(Hold *hold, Scripts scripts)
{
    if (!hold_has_lasting_script(hold))
        return;
    hold->scripts = scripts;
    LIST_EACH (HoldRoom, room, hold->rooms)
        if (scripts == SCRIPTS_HEEDED && !room->lacks.count)
            LIST_PUSH(room->lacks, xstrdup("lasting-script"));
}

static void start_rooms(Assembly *assembly, Scripts scripts)
{
    Survey survey = {.records = &assembly->records,
                     .rooms = assembly->placed.items,
                     .room_count = assembly->placed.count};
    Hold *hold = assembly->hold;

    survey_begin(&survey);
    for (int i = 0; i < hold->rooms.count; i++) {
        HoldRoom *room = &hold->rooms.items[i];
        if (room->lacks.count)
            continue;
        room->room->name = xstrdup(room->name);
        room->room->author = xstrdup(hold->author);
        survey_start_room(&survey, &assembly->placed.items[i], room);
        drod_read_notes(&assembly->records, assembly->placed.items[i].record,
                        room->room);
    }
    heed_lasting_scripts(hold, scripts);
    const Record **by_order = xcalloc(assembly->levels.count, sizeof(Record *));
    for (int i = 0; i < assembly->levels.count; i++)
        by_order[i] = assembly->levels.items[i].record;
    hold->levels = drod_levels(&survey, by_order, hold);
    free((void *)by_order);
    /* The others were kept this long for the sake of their edges and stairs. */
    LIST_EACH (HoldRoom, room, hold->rooms)
        if (room->lacks.count) {
            room_free(room->room);
            room->room = NULL;
        }
    free(survey.starts.items);
}

Hold *drod_read(FILE *file, Scripts scripts, Diagnostics *faults)
{
    Assembly assembly = {0};

    if (records_read(file, &assembly.records, faults))
        arrange(&assembly, faults);
    if (!diagnostics_errors(faults)) {
        assembly.hold = xcalloc(1, sizeof(Hold));
        describe_hold(&assembly);
        add_rooms(&assembly, faults);
    }
    if (diagnostics_errors(faults)) {
        hold_free(assembly.hold);
        assembly.hold = NULL;
    } else {
        start_rooms(&assembly, scripts);
    }
    records_free(&assembly.records);
    free(assembly.levels.items);
    free(assembly.placed.items);
    return assembly.hold;
}

bool drod_recognises(const char *path)
{
    struct stat status;
    FILE *file = !stat(path, &status) && S_ISREG(status.st_mode)
                     ? fopen(path, "rb")
                     : NULL;

    if (!file)
        return false;
    bool is_drods = records_are_in(file);
    fclose(file);
    return is_drods;
}

Hold *drod_load(const char *path, Scripts scripts, Diagnostics *faults)
{
    FILE *file = fopen(path, "rb");

    if (!file) {
        diagnostics_error(faults, WHOLE_FILE, "cannot open the file: %s",
                          strerror(errno));
        return NULL;
    }
    Hold *hold = drod_read(file, scripts, faults);
    fclose(file);
    if (hold)
        hold->path = xstrdup(path);
    return hold;
}

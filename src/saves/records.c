/* A section for each record, [finished] or [delve]. */
#include "saves/records.h"

#include "files/ini/schema.h"
#include "files/ini/value.h"

enum { MOST_SCORES = 100 };

static const char *const room_keys[] = {"room", "fingerprint", "best", NULL};
static const char *const score_keys[] = {"seed", "depth", "points", "date",
                                         NULL};
static const SectionSchema schema[] = {
    {.name = "clew"},
    {.name = "finished", .keys = room_keys, .titled = true},
    {.name = "delve", .keys = score_keys, .titled = true},
    {.name = "end"},
    {0}};

static RoomRecord read_room(const Document *document, const Section *section,
                            Diagnostics *faults)
{
    const Line *best = document_entry_in(document, section, "best");
    RoomRecord record = {
        save_read_string(document_entry_in(document, section, "room")),
        save_read_number(document_entry_in(document, section, "fingerprint"),
                         faults),
        save_read_count(best, faults)};

    if (!record.room || !best)
        diagnostics_error(faults, WHOLE_FILE, "a record in it is damaged");
    return record;
}

static DelveScore read_score(const Document *document, const Section *section,
                             Diagnostics *faults)
{
    char *date = save_read_string(document_entry_in(document, section, "date"));
    DelveScore score = {
        save_read_number(document_entry_in(document, section, "seed"), faults),
        save_read_count(document_entry_in(document, section, "depth"), faults),
        save_read_count(document_entry_in(document, section, "points"), faults),
        excerpt(date ? date : "")};

    free(date);
    return score;
}

static void read_records(const Document *document, void *save,
                         Diagnostics *faults)
{
    Records *records = save;

    schema_check(document, schema, faults);
    LIST_EACH (const Section, section, document->sections) {
        if (word_equal(section->name, "finished"))
            LIST_PUSH(records->rooms, read_room(document, section, faults));
        else if (word_equal(section->name, "delve"))
            LIST_PUSH(records->scores, read_score(document, section, faults));
    }
}

static void write_records(Text *text, const void *save)
{
    const Records *records = save;

    LIST_EACH (const RoomRecord, record, records->rooms) {
        text_add(text, "\n[finished]\n");
        save_add_string(text, "room", record->room);
        if (record->fingerprint)
            text_printf(text, "fingerprint = %llu\n",
                        (unsigned long long)record->fingerprint);
        text_printf(text, "best = %d\n", record->best);
    }
    LIST_EACH (const DelveScore, score, records->scores) {
        text_printf(text, "\n[delve]\nseed = %llu\ndepth = %d\npoints = %d\n",
                    (unsigned long long)score->seed, score->depth,
                    score->points);
        text_add_entry(text, "date", score->date.chars);
    }
}

static void clear_records(void *save)
{
    Records *records = save;

    LIST_EACH (RoomRecord, record, records->rooms)
        free(record->room);
    free(records->rooms.items);
    free(records->scores.items);
}

Records records_load(Saves *saves)
{
    Records records;

    saves_load(saves, &records_type, NULL, &records);
    return records;
}

int records_best(const Records *records, uint64_t fingerprint)
{
    LIST_EACH (const RoomRecord, record, records->rooms)
        if (record->fingerprint == fingerprint)
            return record->best;
    return -1;
}

int records_best_by_name(const Records *records, const char *room)
{
    LIST_EACH (const RoomRecord, record, records->rooms)
        if (!record->fingerprint && !strcmp(record->room, room))
            return record->best;
    return -1;
}

static void add_room(Records *records, RoomRecord record)
{
    record.room = xstrdup(record.room);
    LIST_EACH (RoomRecord, old, records->rooms) {
        if (old->fingerprint ? old->fingerprint == record.fingerprint
                             : !strcmp(old->room, record.room)) {
            record.best = int_min(old->best, record.best);
            free(old->room);
            *old = record;
            return;
        }
    }
    LIST_PUSH(records->rooms, record);
}

void records_add_rooms(Saves *saves, const RoomRecord *rooms, int count)
{
    saves_begin_update(saves);
    Records records = records_load(saves);
    for (int i = 0; i < count; i++)
        add_room(&records, rooms[i]);
    saves_store(saves, &records_type, NULL, &records);
    saves_end_update(saves);
    save_clear(&records_type, &records);
}

/* Below those that it equals. Returns its place. */
static int insert_score(Records *records, DelveScore score)
{
    int place = records->scores.count;

    LIST_PUSH(records->scores, score);
    DelveScore *scores = records->scores.items;
    for (; place && scores[place - 1].points < score.points; place--)
        scores[place] = scores[place - 1];
    scores[place] = score;
    return place;
}

bool records_add_score(Saves *saves, DelveScore score, bool or_nothing)
{
    saves_begin_update(saves);
    Records records = records_load(saves);
    int place = insert_score(&records, score);
    Records best = records;

    best.scores.count = int_min(best.scores.count, MOST_SCORES);
    bool added = saves_store(saves, &records_type, NULL, &best) || !or_nothing;
    if (!added) {
        LIST_REMOVE(records.scores, place);
        saves_store(saves, &records_type, NULL, &records);
    }
    saves_end_update(saves);
    save_clear(&records_type, &records);
    return added;
}

static bool has_score(const Records *records, DelveScore score)
{
    LIST_EACH (const DelveScore, old, records->scores)
        if (old->seed == score.seed && old->points == score.points &&
            !strcmp(old->date.chars, score.date.chars))
            return true;
    return false;
}

static void merge_records(void *save, void *other)
{
    const Records *more = other;

    LIST_EACH (const RoomRecord, record, more->rooms)
        add_room(save, *record);
    LIST_EACH (const DelveScore, score, more->scores)
        if (!has_score(save, *score))
            insert_score(save, *score);
}

const SaveType records_type = {.name = "records",
                               .version = 2,
                               .size = sizeof(Records),
                               .durability = SURVIVES_POWER_CUT,
                               .read = read_records,
                               .write = write_records,
                               .clear = clear_records,
                               .merge = merge_records};

#include "saves/save_format.h"

#include "files/ini/schema.h"
#include "files/ini/value.h"

#include <ctype.h>
#include <limits.h>

enum { MOST_SCORES = 100 };

static const char *const version_keys[] = {"version", NULL};
static const char *const record_keys[] = {"room", "fingerprint", "best", NULL};
static const char *const score_keys[] = {"seed", "depth", "points", "date",
                                         NULL};
static const char *const bookmark_keys[] = {
    "hold",   "room",     "rule",   "start",  "moves", "seed",
    "depth",  "undos",    "hints",  "points", "level", "place",
    "played", "arrivals", "facing", NULL};
static const SectionSchema schema[] = {
    {.name = "clew", .keys = version_keys},
    {.name = "finished", .keys = record_keys, .titled = true},
    {.name = "delve", .keys = score_keys, .titled = true},
    {.name = "bookmark", .keys = bookmark_keys},
    {.name = "end", .keys = version_keys + 1},
    {0}};

/* Adds bytes, with \xHH for each that is a carriage return or no UTF-8. */
static void add_bytes(Text *text, const char *bytes, bool escapes_returns)
{
    for (const char *valid = bytes; *bytes; bytes++) {
        if (bytes >= valid)
            valid = bytes + string_valid_length(bytes);
        if (bytes == valid || (escapes_returns && *bytes == '\r'))
            text_printf(text, "\\x%02x", (unsigned char)*bytes);
        else
            text_add_char(text, *bytes);
    }
}

Document *save_parse(const char *bytes, size_t length, Diagnostics *faults)
{
    char *string = xstrndup(bytes, length);
    Text text = {0};

    add_bytes(&text, string, false);
    Document *document =
        document_parse(text_string(&text), text.length, faults);
    text_free(&text);
    free(string);
    return document;
}

static void add_path(Text *file, const char *key, const char *path)
{
    Text escaped = {0};

    for (const char *at = path; at && *at; at++)
        text_append(&escaped,
                    *at == '\n'   ? "\\n"
                    : *at == '\\' ? "\\\\"
                    : *at == '"'  ? "\\x22"
                                  : at,
                    *at == '"'                   ? 4
                    : *at == '\n' || *at == '\\' ? 2
                                                 : 1);
    if (path) {
        text_printf(file, "%s = \"", key);
        add_bytes(file, text_string(&escaped), true);
        text_add(file, "\"\n");
    }
    text_free(&escaped);
}

static char *read_path(const Line *line)
{
    if (!line)
        return NULL;
    Span span = value_span(line, VALUE_TEXT);
    Text path = {0};

    for (const char *at = line->text + span.start; at < line->text + span.end;
         at++) {
        char byte = *at;
        if (byte == '\\' && at[1] == 'x' && isxdigit((unsigned char)at[2]) &&
            isxdigit((unsigned char)at[3])) {
            byte = (char)strtol((char[]){at[2], at[3], '\0'}, NULL, 16);
            at += 3;
        } else if (byte == '\\' && (at[1] == 'n' || at[1] == '\\')) {
            byte = *++at == 'n' ? '\n' : '\\';
        }
        text_add_char(&path, byte);
    }
    return text_take(&path);
}

static bool check_frame(const Document *document, int latest,
                        Diagnostics *faults)
{
    const Line *version = document_entry(document, "clew", "version");

    if (version && value_number(version, INT_MAX, 0, faults) > latest)
        diagnostics_error(faults, WHOLE_FILE,
                          "it is from a newer version of clew");
    else if (!version || !document_section(document, "end"))
        diagnostics_error(faults, WHOLE_FILE, "it is damaged");
    schema_check(document, schema, faults);
    return !faults->count;
}

static uint64_t read_large_number(const Line *line, Diagnostics *faults)
{
    char *typed = value_words(line);
    uint64_t seed = 0;

    if (!string_to_number(typed, UINT64_MAX, &seed))
        diagnostics_error(faults, value_position(line), "it is damaged");
    free(typed);
    return seed;
}

static void read_record_entry(const Line *line, RoomRecord *record,
                              Diagnostics *faults)
{
    if (!strcasecmp(line->key, "room"))
        string_replace(&record->room, read_path(line));
    else if (!strcasecmp(line->key, "fingerprint"))
        record->fingerprint = read_large_number(line, faults);
    else
        record->best = value_number(line, INT_MAX, 0, faults);
}

static void read_score_entry(const Line *line, DelveScore *score,
                             Diagnostics *faults)
{
    if (!strcasecmp(line->key, "seed"))
        score->seed = read_large_number(line, faults);
    else if (!strcasecmp(line->key, "date"))
        string_replace(&score->date, value_text(line));
    else
        *(!strcasecmp(line->key, "depth") ? &score->depth : &score->points) =
            value_number(line, INT_MAX, 0, faults);
}

bool achievements_read(const Document *document, Achievements *records,
                       Diagnostics *faults)
{
    RoomRecord *room = NULL;
    DelveScore *score = NULL;

    if (!check_frame(document, RECORDS_VERSION, faults))
        return false;
    LIST_EACH (const Line, line, document->lines) {
        bool in_room = document_line_is_in(document, line, "finished"),
             in_delve = document_line_is_in(document, line, "delve");
        if (line->kind == LINE_SECTION && in_room) {
            LIST_PUSH(records->rooms, (RoomRecord){.best = -1});
            room = &records->rooms.items[records->rooms.count - 1];
        } else if (line->kind == LINE_SECTION && in_delve) {
            LIST_PUSH(records->scores, (DelveScore){.date = xstrdup("")});
            score = &records->scores.items[records->scores.count - 1];
        } else if (line->key && in_room && room) {
            read_record_entry(line, room, faults);
        } else if (line->key && in_delve && score) {
            read_score_entry(line, score, faults);
        }
    }
    LIST_EACH (const RoomRecord, record, records->rooms)
        if (!record->room || record->best < 0)
            diagnostics_error(faults, WHOLE_FILE, "a record in it is damaged");
    return !faults->count;
}

char *achievements_text(const Achievements *records)
{
    Text file = {0};

    text_printf(&file, "[clew]\nversion = %d\n", RECORDS_VERSION);
    LIST_EACH (const RoomRecord, record, records->rooms) {
        text_add(&file, "\n[finished]\n");
        add_path(&file, "room", record->room);
        if (record->fingerprint)
            text_printf(&file, "fingerprint = %llu\n",
                        (unsigned long long)record->fingerprint);
        text_printf(&file, "best = %d\n", record->best);
    }
    LIST_EACH (const DelveScore, score, records->scores) {
        text_printf(&file, "\n[delve]\nseed = %llu\ndepth = %d\npoints = %d\n",
                    (unsigned long long)score->seed, score->depth,
                    score->points);
        text_add_entry(&file, "date", score->date);
    }
    text_add(&file, "\n[end]\n");
    return text_take(&file);
}

void achievements_add_room(Achievements *records, RoomRecord record)
{
    record.room = xstrdup(record.room);
    LIST_EACH (RoomRecord, old, records->rooms) {
        if (old->fingerprint && record.fingerprint
                ? old->fingerprint == record.fingerprint
                : !strcmp(old->room, record.room)) {
            string_replace(&old->room, record.room);
            old->best = int_min(old->best, record.best);
            old->fingerprint |= record.fingerprint;
            return;
        }
    }
    LIST_PUSH(records->rooms, record);
}

void achievements_add_score(Achievements *records, DelveScore score)
{
    score.date = xstrdup(score.date);
    LIST_PUSH(records->scores, score);
    for (DelveScore *at = &records->scores.items[records->scores.count - 1];
         at > records->scores.items && at[-1].points < score.points; at--) {
        at[0] = at[-1];
        at[-1] = score;
    }
    if (records->scores.count > MOST_SCORES)
        free(records->scores.items[--records->scores.count].date);
}

void achievements_clear(Achievements *records)
{
    LIST_EACH (RoomRecord, record, records->rooms)
        free(record->room);
    LIST_EACH (DelveScore, score, records->scores)
        free(score->date);
    LIST_FREE(records->rooms);
    LIST_FREE(records->scores);
}

static int read_count(const Document *document, const char *key,
                      Diagnostics *faults)
{
    const Line *line = document_entry(document, "bookmark", key);
    return line ? value_number(line, INT_MAX / 2, 0, faults) : 0;
}

static bool read_moves(const Document *document, Moves *moves)
{
    char *typed = document_text(document, "bookmark", "moves");
    bool sound = !typed || !moves_parse(typed, moves);

    free(typed);
    return sound;
}

static char *end_with_moves(Text *file, Moves moves)
{
    char *text = moves_text(moves);

    text_add_entry(file, "moves", text);
    text_add(file, "\n[end]\n");
    free(text);
    return text_take(file);
}

bool room_save_read(const Document *document, RoomSave *save,
                    Diagnostics *faults)
{
    const Line *rule = document_entry(document, "bookmark", "rule");

    *save = (RoomSave){.start = NOWHERE};
    if (!check_frame(document, ROOM_SAVE_VERSION, faults))
        return false;
    char *start = document_text(document, "bookmark", "start");
    save->hold = read_path(document_entry(document, "bookmark", "hold"));
    save->room = read_path(document_entry(document, "bookmark", "room"));
    save->rule = (Rule)value_choice(rule, rule_words, RULE_CLASSIC, faults);
    if (!read_moves(document, &save->moves) || !save->room ||
        (start && !square_parse(start, &save->start)))
        diagnostics_error(faults, WHOLE_FILE, "it is damaged");
    free(start);
    return !faults->count;
}

char *room_save_text(const RoomSave *save)
{
    Text file = {0};

    text_printf(&file, "[clew]\nversion = %d\n\n[bookmark]\n",
                ROOM_SAVE_VERSION);
    add_path(&file, "hold", save->hold);
    add_path(&file, "room", save->room);
    text_printf(&file, "rule = %s\n", rule_words[save->rule]);
    if (save->start.x >= 0)
        text_printf(&file, "start = %d,%d\n", save->start.x, save->start.y);
    return end_with_moves(&file, save->moves);
}

void room_save_clear(RoomSave *save)
{
    free(save->hold);
    free(save->room);
    free(save->moves.items);
    *save = (RoomSave){0};
}

bool victory_read(const Document *document, Victory *victory,
                  Diagnostics *faults)
{
    const Line *rule = document_entry(document, "bookmark", "rule");
    Demo *demo = &victory->demo;

    *victory = (Victory){.demo.start = NOWHERE};
    if (!check_frame(document, VICTORY_VERSION, faults))
        return false;
    char *start = document_text(document, "bookmark", "start"),
         *facing = document_text(document, "bookmark", "facing");
    victory->rule = (Rule)value_choice(rule, rule_words, RULE_CLASSIC, faults);
    demo->facing = facing ? direction_parse(facing) : DIR_NONE;
    if (!read_moves(document, &demo->moves) || demo->facing == DIR_NONE ||
        (start && !square_parse(start, &demo->start)))
        diagnostics_error(faults, WHOLE_FILE, "it is damaged");
    free(start);
    free(facing);
    return !faults->count;
}

char *victory_text(const Victory *victory)
{
    const Demo *demo = &victory->demo;
    Text file = {0};

    text_printf(&file,
                "[clew]\nversion = %d\n\n[bookmark]\nrule = %s\nfacing = %s\n",
                VICTORY_VERSION, rule_words[victory->rule],
                direction_word(demo->facing));
    if (demo->start.x >= 0)
        text_printf(&file, "start = %d,%d\n", demo->start.x, demo->start.y);
    return end_with_moves(&file, demo->moves);
}

void victory_clear(Victory *victory)
{
    free(victory->demo.moves.items);
    *victory = (Victory){0};
}

/* They are written as the moves from each to the next, which is shorter. */
static bool read_arrivals(const Document *document, JourneySave *save)
{
    char *typed = document_text(document, "bookmark", "arrivals"),
         *place = NULL;
    uint64_t total = 0, moves = 0;
    bool sound = true;

    for (char *word = typed ? strtok_r(typed, " ", &place) : NULL;
         word && sound; word = strtok_r(NULL, " ", &place)) {
        sound = string_to_number(word, MOST_MOVES, &moves) && moves &&
                (total += moves) <= (uint64_t)save->played;
        LIST_PUSH(save->arrivals, (int)total);
    }
    free(typed);
    return sound;
}

bool journey_save_read(const Document *document, JourneySave *save,
                       Diagnostics *faults)
{
    *save = (JourneySave){0};
    if (!check_frame(document, JOURNEY_SAVE_VERSION, faults))
        return false;
    save->hold = read_path(document_entry(document, "bookmark", "hold"));
    save->level = read_path(document_entry(document, "bookmark", "level"));
    save->place = read_path(document_entry(document, "bookmark", "place"));
    save->rule =
        (Rule)value_choice(document_entry(document, "bookmark", "rule"),
                           rule_words, RULE_COUNT, faults);
    save->played = read_count(document, "played", faults);
    if (!read_moves(document, &save->moves) || !read_arrivals(document, save) ||
        !save->level || !save->place || save->played > save->moves.count)
        diagnostics_error(faults, WHOLE_FILE, "it is damaged");
    return !faults->count;
}

char *journey_save_text(const JourneySave *save)
{
    Text file = {0};

    text_printf(&file, "[clew]\nversion = %d\n\n[bookmark]\n",
                JOURNEY_SAVE_VERSION);
    add_path(&file, "hold", save->hold);
    add_path(&file, "level", save->level);
    add_path(&file, "place", save->place);
    if (save->rule != RULE_COUNT)
        text_printf(&file, "rule = %s\n", rule_words[save->rule]);
    text_printf(&file, "played = %d\narrivals =", save->played);
    for (int i = 0; i < save->arrivals.count; i++)
        text_printf(&file, " %d",
                    save->arrivals.items[i] -
                        (i ? save->arrivals.items[i - 1] : 0));
    text_add(&file, "\n");
    return end_with_moves(&file, save->moves);
}

void journey_save_clear(JourneySave *save)
{
    free(save->hold);
    free(save->level);
    free(save->place);
    free(save->moves.items);
    free(save->arrivals.items);
    *save = (JourneySave){0};
}

bool delve_save_read(const Document *document, DelveSave *save,
                     Diagnostics *faults)
{
    const Line *seed = document_entry(document, "bookmark", "seed");

    *save = (DelveSave){.stakes.limited = true};
    if (!check_frame(document, DELVE_SAVE_VERSION, faults))
        return false;
    save->seed = seed ? read_large_number(seed, faults) : 0;
    save->depth = read_count(document, "depth", faults);
    save->stakes.undos = read_count(document, "undos", faults);
    save->stakes.hints = read_count(document, "hints", faults);
    save->points = read_count(document, "points", faults);
    if (!read_moves(document, &save->moves) || !save->depth)
        diagnostics_error(faults, WHOLE_FILE, "it is damaged");
    return !faults->count;
}

char *delve_save_text(const DelveSave *save)
{
    Text file = {0};

    text_printf(&file,
                "[clew]\nversion = %d\n\n[bookmark]\nseed = %llu\ndepth = %d\n"
                "undos = %d\nhints = %d\npoints = %d\n",
                DELVE_SAVE_VERSION, (unsigned long long)save->seed, save->depth,
                save->stakes.undos, save->stakes.hints, save->points);
    return end_with_moves(&file, save->moves);
}

void delve_save_clear(DelveSave *save)
{
    free(save->moves.items);
    *save = (DelveSave){0};
}

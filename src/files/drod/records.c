/* Inflates and parses a hold as a stream, keeping only the records we use. */
#include "files/drod/records.h"
#include "base/base64.h"
#include "files/ini/document.h"

#include <errno.h>
#include <expat.h>

#include <zlib.h>

enum { BLOCK = 1 << 16, MOST_EXPAT_BYTES = 2 * DROD_MOST_ELEMENT };

enum {
    ZLIB_OR_GZIP = MAX_WBITS + 32,
    GZIP_START = 0x1f,
    INVERTED_START = 0x87
};

typedef struct {
    const char *name;
    Field field;
} Attribute;

static const struct {
    const char *name;
    const char *data;
    Attribute attributes[9];
} tags[TAG_COUNT] = {
    [TAG_ROOT] = {"drod", "", {{"Version", FIELD_TYPE}}},
    [TAG_PLAYER] = {"Players",
                    "NameMessage",
                    {{"PlayerID", FIELD_ID}, {"IsLocal", FIELD_TYPE}}},
    [TAG_HOLD] = {"Holds",
                  "NameMessage",
                  {{"GID_PlayerID", FIELD_OWNER}, {"LevelID", FIELD_TYPE}}},
    [TAG_ENTRANCE] = {"Entrances",
                      "",
                      {{"RoomID", FIELD_OWNER},
                       {"IsMainEntrance", FIELD_TYPE},
                       {"EntranceID", FIELD_ID}}},
    [TAG_LEVEL] = {"Levels",
                   "NameMessage",
                   {{"LevelID", FIELD_ID},
                    {"RoomID", FIELD_OWNER},
                    {"OrderIndex", FIELD_ORDER},
                    {"GID_LevelIndex", FIELD_OLD_ORDER}}},
    [TAG_ROOM] = {"Rooms",
                  "Squares",
                  {{"RoomID", FIELD_ID},
                   {"LevelID", FIELD_OWNER},
                   {"RoomX", FIELD_X},
                   {"RoomY", FIELD_Y},
                   {"RoomCols", FIELD_WIDTH},
                   {"RoomRows", FIELD_HEIGHT},
                   {"IsRequired", FIELD_TYPE},
                   {"IsSecret", FIELD_ORDER}}},
    [TAG_MONSTER] = {"Monsters", "ExtraVars", {{"Type", FIELD_TYPE}}},
    [TAG_PIECE] = {"Pieces", "", {{"Type", FIELD_TYPE}}},
    [TAG_ORB] = {"Orbs", "", {{"Type", FIELD_TYPE}}},
    [TAG_AGENT] = {"OrbAgents", "", {{"Type", FIELD_TYPE}}},
    [TAG_SCROLL] = {"Scrolls", "Message", {{0}}},
    [TAG_CHECKPOINT] = {"Checkpoints", "", {{0}}},
    [TAG_EXIT] = {"Exits",
                  "",
                  {{"EntranceID", FIELD_ID},
                   {"LevelID", FIELD_OWNER},
                   {"Left", FIELD_X},
                   {"Top", FIELD_Y},
                   {"Right", FIELD_WIDTH},
                   {"Bottom", FIELD_HEIGHT}}},
    [TAG_SAVED_GAME] = {"SavedGames",
                        "Commands",
                        {{"SavedGameID", FIELD_ID},
                         {"RoomID", FIELD_OWNER},
                         {"StartRoomX", FIELD_X},
                         {"StartRoomY", FIELD_Y},
                         {"StartRoomO", FIELD_FACING},
                         {"StartRoomSwordOff", FIELD_TYPE},
                         {"StartRoomAppearance", FIELD_ROLE},
                         {"StartRoomWeaponType", FIELD_WEAPON}}},
    [TAG_DEMO] = {"Demos", "", {{"SavedGameID", FIELD_OWNER}}},
    [TAG_ABOUT] = {"?" DROD_ABOUT_INSTRUCTION, "", {{0}}},
    [TAG_NEEDS] = {"?" DROD_NEEDS_INSTRUCTION, "", {{0}}},
    [TAG_CHARACTER] = {"Characters", "ExtraVars", {{"CharID", FIELD_ID}}},
};

static const Attribute common_attributes[] = {
    {"X", FIELD_X}, {"Y", FIELD_Y}, {"O", FIELD_FACING}, {0}};

typedef struct {
    XML_Parser parser;
    Records *records;
    Diagnostics *faults;
    bool refused;
    int depth;
    int open[DROD_MOST_DEPTH + 1]; /* the record at each depth, or -1 */
    size_t inflated, last_tag_at;
    Text waiting; /* inflated, but not yet parsed */

    /* For measuring. */
    char head[16]; /* of the present tag */
    size_t tag_length, kept;
    int rooms;
} Reader;

/* Expat keeps every different name that it meets, each in a block of its own. A
 * real hold takes a few hundred blocks. Its allocator gets no context. */
static _Thread_local int blocks_left;

static void *expat_malloc(size_t size)
{
    return blocks_left-- > 0 && size <= MOST_EXPAT_BYTES ? malloc(size) : NULL;
}

static void *expat_realloc(void *block, size_t size)
{
    return size <= MOST_EXPAT_BYTES ? realloc(block, size) : NULL;
}

PRINTF_LIKE(2) static void refuse(Reader *reader, const char *format, ...)
{
    Text message = {0};

    TEXT_ADD_ARGUMENTS(&message, format);
    if (!reader->refused)
        diagnostics_error(reader->faults, WHOLE_FILE, "%s", message.chars);
    text_free(&message);
    reader->refused = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

/* Such a number reads as UINT32_MAX, where any other would be absent. */
static bool may_be_negative(const Record *record, Field field)
{
    if (record->tag == TAG_EXIT)
        return field == FIELD_ID;
    return record->tag == TAG_SAVED_GAME &&
           (field == FIELD_TYPE || field == FIELD_ROLE ||
            field == FIELD_WEAPON);
}

static void read_number(Record *record, const Attribute *known,
                        const char *name, const char *value)
{
    uint64_t number = 0;

    for (; known->name; known++) {
        if (strcmp(known->name, name) != 0)
            continue;
        if (string_to_number(value, INT64_MAX, &number))
            record->fields[known->field] = (int64_t)number;
        else if (may_be_negative(record, known->field) &&
                 strpbrk(value, "123456789"))
            record->fields[known->field] = UINT32_MAX;
    }
}

static void add_record(Reader *reader, Tag tag, const char **attributes)
{
    Record record = {.tag = tag};

    for (Field field = 0; field < FIELD_COUNT; field++)
        record.fields[field] = ABSENT;

    for (; *attributes; attributes += 2) {
        bool description =
            ((tag >= TAG_HOLD && tag <= TAG_LEVEL) || tag == TAG_DEMO) &&
            !strcmp(attributes[0], "DescriptionMessage");
        if (description)
            record.description = base64_decode(attributes[1]);
        else if (!strcmp(attributes[0], tags[tag].data))
            record.data = base64_decode(attributes[1]);
        if (!strcmp(attributes[0], "ExtraVars"))
            record.data_breaks_off = !base64_is_whole(attributes[1]);
        if (tag != TAG_SAVED_GAME && tag != TAG_ROOM)
            read_number(&record, common_attributes, attributes[0],
                        attributes[1]);
        read_number(&record, tags[tag].attributes, attributes[0],
                    attributes[1]);
    }
    reader->open[reader->depth] = reader->records->count;
    LIST_PUSH(*reader->records, record);
}

static void check_root(Reader *reader, const char *name)
{
    if (!strcmp(name, "drodrpg"))
        refuse(reader, "this is a hold for DROD RPG, which is another game");
    else if (strcmp(name, "drod") != 0 && strcmp(name, "flashdrod") != 0)
        refuse(reader, "this is not a DROD hold: its XML starts with <%s>",
               excerpt(name).chars);
}

static void start_tag(void *user, const char *name, const char **attributes)
{
    Reader *reader = user;

    reader->last_tag_at = XML_GetCurrentByteIndex(reader->parser) +
                          XML_GetCurrentByteCount(reader->parser);
    if (reader->depth == DROD_MOST_DEPTH)
        refuse(reader, "the XML nests deeper than the limit of %d",
               DROD_MOST_DEPTH);
    else if (!reader->depth)
        check_root(reader, name);

    if (reader->refused)
        return;
    reader->depth++;
    reader->open[reader->depth] = -1;
    for (Tag tag = 0; tag < TAG_COUNT; tag++)
        if (!strcmp(name, tags[tag].name))
            add_record(reader, tag, attributes);
}

static void end_tag(void *user, const char *name)
{
    Reader *reader = user;

    (void)name;
    if (reader->refused)
        return;
    int record = reader->open[reader->depth];
    reader->depth--;
    if (record >= 0)
        reader->records->items[record].end = reader->records->count;
}

static void read_instruction(void *user, const char *target, const char *data)
{
    enum { LONGEST = 4096 };

    Reader *reader = user;
    const char *value = strchr(data, '\'');
    int open =
        reader->depth && !reader->refused ? reader->open[reader->depth] : -1;
    Record *room = open < 0 ? NULL : &reader->records->items[open];

    if (!room || room->tag != TAG_ROOM || !value)
        return;
    if (!room->description.chars && !strcmp(target, DROD_NAME_INSTRUCTION) &&
        strlen(value) <= LONGEST)
        room->description = base64_decode(value);
    for (Tag tag = TAG_ABOUT; tag <= TAG_NEEDS; tag++)
        if (!strcmp(target, tags[tag].name + 1))
            LIST_PUSH(*reader->records,
                      (Record){.tag = tag,
                               .data = base64_decode(value),
                               .end = reader->records->count + 1});
}

static void start_doctype(void *user, const char *name, const char *system,
                          const char *public, int has_subset)
{
    (void)name;
    (void)system;
    (void)public;
    (void)has_subset;
    refuse(user, "this is not a DROD hold: its XML has a DOCTYPE");
}

static void refuse_xml(Reader *reader)
{
    enum XML_Error error = XML_GetErrorCode(reader->parser);

    if (error == XML_ERROR_NO_MEMORY)
        refuse(reader,
               "the XML has more names of tags and attributes than the limit "
               "of about %d",
               DROD_MOST_NAMES);
    else
        refuse(reader, "the hold is corrupt: its XML has a fault (%s)",
               XML_ErrorString(error));
}

/* Older expats scan an unfinished tag again with each piece they are given, so
 * the pieces grow with the tag. */
static void parse_waiting(Reader *reader, bool last)
{
    size_t unfinished = reader->inflated - reader->last_tag_at;
    if (reader->refused || (!last && reader->waiting.length < unfinished / 4))
        return;
    if (XML_Parse(reader->parser, text_string(&reader->waiting),
                  (int)reader->waiting.length, last) == XML_STATUS_ERROR)
        refuse_xml(reader);
    text_truncate(&reader->waiting, 0);
}

static void measure_tag(Reader *reader)
{
    size_t length = strcspn(reader->head, " \t\r\n/>");

    /* Millions of tags that are of no use to us still take time. */
    if (length)
        reader->kept += 32;
    for (Tag tag = 0; tag < TAG_COUNT && length; tag++) {
        if (*reader->head != *tags[tag].name ||
            strncmp(reader->head, tags[tag].name, length) != 0 ||
            tags[tag].name[length])
            continue;
        reader->kept += 2 * sizeof(Record) + reader->tag_length;
        if (tag == TAG_ROOM)
            reader->rooms++;
    }
    if (reader->kept > DROD_MOST_KEPT)
        refuse(reader, "the hold's records are larger than the limit of %d MB",
               DROD_MOST_KEPT >> 20);
    if (reader->rooms > DROD_MOST_ROOMS)
        refuse(reader, "the hold has more rooms than the limit of %d",
               DROD_MOST_ROOMS);
    memset(reader->head, 0, sizeof reader->head);
    reader->tag_length = 0;
}

/* Holds the XML to the limits on size without parsing it. A '<' can only begin
 * a tag, so a tag is taken to run to the next. */
static void measure(Reader *reader, const char *at, const char *end)
{
    while (at < end && !reader->refused) {
        const char *next = memchr(at, '<', end - at);
        size_t length = (next ? next : end) - at;
        for (size_t i = 0;
             i < length && reader->tag_length + i < sizeof reader->head - 1;
             i++)
            reader->head[reader->tag_length + i] = at[i];
        reader->tag_length += length;
        if (reader->tag_length > DROD_MOST_ELEMENT)
            refuse(reader, "one record is larger than the limit of %d MB",
                   DROD_MOST_ELEMENT >> 20);
        if (next)
            measure_tag(reader);
        at = next ? next + 1 : end;
    }
}

typedef enum { PASS_MEASURES = 1, PASS_PARSES = 2 } Pass;

/* Every container but gzip has its bytes inverted. */
static void inflate_file(Reader *reader, FILE *file, z_stream *stream,
                         Pass pass)
{
    unsigned char in[BLOCK];
    char out[BLOCK];
    bool inverted = false;

    for (int status = Z_OK; status != Z_STREAM_END && !reader->refused;) {
        if (!stream->avail_in) {
            stream->next_in = in;
            stream->avail_in = (unsigned)fread(in, 1, sizeof in, file);
            if (!stream->total_in && stream->avail_in)
                inverted = in[0] != GZIP_START;
            if (!stream->total_in && stream->avail_in > 4 &&
                !memcmp(in, "PK\x03", 3))
                refuse(reader, "%s", document_name_binary("PK\x03"));
            for (unsigned i = 0; inverted && i < stream->avail_in; i++)
                in[i] ^= 0xff;
        }
        stream->next_out = (unsigned char *)out;
        stream->avail_out = sizeof out;
        status = inflate(stream, Z_NO_FLUSH);
        if (ferror(file))
            refuse(reader, "cannot read the file: %s", strerror(errno));
        else if (status == Z_BUF_ERROR)
            refuse(reader, stream->total_in
                               ? "the hold is truncated: the file ends too soon"
                               : "the file is empty, not a DROD hold");
        else if (status != Z_OK && status != Z_STREAM_END)
            refuse(
                reader,
                stream->total_in <= 2
                    ? "this is not a DROD hold: it is not compressed as one is"
                    : "the hold is corrupt: it does not inflate");
        else if (stream->total_in > DROD_MOST_INFLATED)
            refuse(reader, "the hold is larger than the limit of %d MB",
                   DROD_MOST_INFLATED >> 20);
        else if (stream->total_out > DROD_MOST_INFLATED)
            refuse(reader, "the hold inflates to more than the limit of %d MB",
                   DROD_MOST_INFLATED >> 20);
        if (pass & PASS_MEASURES)
            measure(reader, out, out + sizeof out - stream->avail_out);
        if (!(pass & PASS_PARSES))
            continue;
        text_append(&reader->waiting, out, sizeof out - stream->avail_out);
        reader->inflated = stream->total_out;
        parse_waiting(reader, status == Z_STREAM_END);
    }
}

bool records_read(FILE *file, Records *records, Diagnostics *faults)
{
    static const XML_Memory_Handling_Suite memory = {expat_malloc,
                                                     expat_realloc, free};

    blocks_left = DROD_MOST_NAMES;
    Reader reader = {.parser = XML_ParserCreate_MM(NULL, &memory, NULL),
                     .records = records,
                     .faults = faults};
    z_stream stream = {0};

    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, start_tag, end_tag);
    XML_SetProcessingInstructionHandler(reader.parser, read_instruction);
    XML_SetStartDoctypeDeclHandler(reader.parser, start_doctype);
    inflateInit2(&stream, ZLIB_OR_GZIP);
    /* Measuring is far quicker than parsing, so it goes first, unless the file
     * is a pipe. */
    bool rewinds = ftell(file) == 0;
    if (rewinds) {
        inflate_file(&reader, file, &stream, PASS_MEASURES);
        rewind(file);
        inflateReset(&stream);
        stream.avail_in = 0;
    }
    inflate_file(&reader, file, &stream,
                 PASS_PARSES | (rewinds ? 0 : PASS_MEASURES));
    inflateEnd(&stream);
    XML_ParserFree(reader.parser);
    text_free(&reader.waiting);
    return !reader.refused;
}

bool records_are_in(FILE *file)
{
    enum { HEAD = 1024 };

    unsigned char in[HEAD];
    char out[HEAD] = {0};
    z_stream stream = {.next_in = in,
                       .avail_in = (unsigned)fread(in, 1, sizeof in, file),
                       .next_out = (unsigned char *)out,
                       .avail_out = sizeof out - 1};

    if (!stream.avail_in || (in[0] != GZIP_START && in[0] != INVERTED_START))
        return false;
    bool inverted = in[0] != GZIP_START;
    for (unsigned i = 0; inverted && i < stream.avail_in; i++)
        in[i] ^= 0xff;
    inflateInit2(&stream, ZLIB_OR_GZIP);
    inflate(&stream, Z_NO_FLUSH);
    inflateEnd(&stream);
    return strstr(out, "<drod") || strstr(out, "<flashdrod");
}

void records_free(Records *records)
{
    LIST_EACH (Record, record, *records) {
        text_free(&record->data);
        text_free(&record->description);
    }
    free(records->items);
}

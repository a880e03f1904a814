/* ExtraVars is a list of named fields, and DROD has had three ways of keeping a
 * script in them. Each is read in time that goes with its length. */
#include "files/drod/script.h"

#include <ctype.h>

enum { FIRST_VERSION_WITH_TYPES = 201, WORD_BYTES = 4, MOST_PACKED_BYTES = 5 };

/* What is left to read. Taking more than that breaks it for good. */
typedef struct {
    const unsigned char *at; /* NULL for the value of an absent field */
    size_t left;
    bool is_broken;
} Bytes;

static Bytes take(Bytes *bytes, size_t count)
{
    if (count > bytes->left) {
        bytes->is_broken = true;
        bytes->left = 0;
        return (Bytes){0};
    }
    Bytes taken = {bytes->at, count, false};
    bytes->at += count;
    bytes->left -= count;
    return taken;
}

/* The first four bytes, or as many as there are, lowest first. */
static uint32_t number_of(Bytes value)
{
    uint32_t number = 0;

    for (size_t i = 0; i < WORD_BYTES && i < value.left; i++)
        number |= (uint32_t)value.at[i] << (8 * i);
    return number;
}

static uint32_t take_byte(Bytes *bytes)
{
    return number_of(take(bytes, 1));
}

static uint32_t take_word(Bytes *bytes)
{
    return number_of(take(bytes, WORD_BYTES));
}

/* Seven bits a byte, highest first. The last byte has its top bit set. */
static uint32_t take_packed(Bytes *bytes)
{
    uint32_t number = 0;

    for (int i = 0; i < MOST_PACKED_BYTES; i++) {
        uint32_t byte = take_byte(bytes);
        number = number << 7 | (byte & 0x7f);
        if (byte & 0x80)
            return number;
    }
    bytes->is_broken = true;
    return 0;
}

typedef struct {
    Bytes rest;
    bool has_types;
    Bytes name, value; /* of the field that was read last */
} FieldList;

static bool next_field(FieldList *list)
{
    uint32_t name_size = list->rest.left ? take_word(&list->rest) : 0;

    if (!name_size)
        return false;
    list->name = take(&list->rest, name_size);
    if (list->has_types)
        take_word(&list->rest);
    uint32_t value_size = take_word(&list->rest);
    list->value = take(&list->rest, value_size);
    return !list->rest.is_broken;
}

static bool is_called(Bytes name, const char *word)
{
    return name.left == strlen(word) + 1 && !memcmp(name.at, word, name.left);
}

/* The last of that name. */
static Bytes find_field(FieldList list, const char *name)
{
    Bytes value = {0};

    while (next_field(&list))
        if (is_called(list.name, name))
            value = list.value;
    return value;
}

static bool is_whole(FieldList list)
{
    while (next_field(&list))
        continue;
    return !list.rest.is_broken;
}

typedef uint32_t NumberTaker(Bytes *bytes);

/* The two forms that keep all the commands in one field. */
static bool read_commands(Script *script, Bytes bytes,
                          NumberTaker *take_command, NumberTaker *take_argument)
{
    enum { X, Y, W, H, FLAGS, SPEECH, TEXT_BYTES, ARGUMENTS };

    while (bytes.left && !bytes.is_broken) {
        uint32_t number = take_command(&bytes);
        uint32_t arguments[ARGUMENTS];
        for (int i = 0; i < ARGUMENTS; i++)
            arguments[i] = take_argument(&bytes);
        take(&bytes, arguments[TEXT_BYTES]);
        LIST_PUSH(script->commands,
                  (ScriptCommand){number, (int32_t)arguments[X],
                                  (int32_t)arguments[W]});
    }
    return !bytes.is_broken;
}

/* Of a name such as "12x". Returns the letter, or 0 for any other name. */
static char split_name(Bytes name, uint32_t *index)
{
    enum { MOST_DIGITS = 9, LETTER_AND_END = 2 };

    if (name.left <= LETTER_AND_END ||
        name.left > MOST_DIGITS + LETTER_AND_END || name.at[name.left - 1])
        return 0;
    size_t digits = name.left - LETTER_AND_END;
    if (digits > 1 && name.at[0] == '0')
        return 0;
    *index = 0;
    for (size_t i = 0; i < digits; i++) {
        if (!isdigit(name.at[i]))
            return 0;
        *index = *index * 10 + (name.at[i] - '0');
    }
    return (char)name.at[digits];
}

/* The oldest form, with a field for each part of each command. */
static bool read_command_fields(Script *script, FieldList list, uint32_t count)
{
    enum { FEWEST_FIELD_BYTES = 11 };

    if (count > list.rest.left / FEWEST_FIELD_BYTES)
        return false;
    bool *is_there = xcalloc(count + 1, sizeof *is_there);
    for (uint32_t i = 0; i < count; i++)
        LIST_PUSH(script->commands, (ScriptCommand){0});
    while (next_field(&list)) {
        uint32_t index = 0;
        char letter = split_name(list.name, &index);
        if (letter == 'c' && index <= count)
            is_there[index] = true;
        if (index >= count)
            continue;
        ScriptCommand *command = &script->commands.items[index];
        if (letter == 'c')
            command->number = number_of(list.value);
        else if (letter == 'x')
            command->x = (int32_t)number_of(list.value);
        else if (letter == 'w')
            command->w = (int32_t)number_of(list.value);
    }
    uint32_t found = 0;
    while (found <= count && is_there[found])
        found++;
    free(is_there);
    return found == count;
}

static bool read_script(Script *script, FieldList list)
{
    uint32_t count = number_of(find_field(list, "NumCommands"));
    Bytes packed = find_field(list, "Commands");
    Bytes serialized = find_field(list, "SerializedCommands");
    bool is_sound = false;

    if (packed.at)
        is_sound = read_commands(script, packed, take_packed, take_packed);
    else if (serialized.at)
        is_sound = read_commands(script, serialized, take_byte, take_word);
    else
        is_sound = read_command_fields(script, list, count);
    return is_sound && (uint32_t)script->commands.count == count;
}

Script script_read(const Records *records, const Record *owner)
{
    FieldList list = {
        .rest = {(const unsigned char *)text_string(&owner->data),
                 owner->data.length, false},
        .has_types = !records_are_older(records, FIRST_VERSION_WITH_TYPES)};
    Script script = {0};

    if (owner->data_breaks_off || !is_whole(list))
        return script;
    Bytes visible = find_field(list, "visible");
    script.is_visible = take_byte(&visible) != 0;
    script.id = number_of(find_field(list, "id"));
    script.is_readable = read_script(&script, list);
    return script;
}

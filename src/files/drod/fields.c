/* What a record's fields mean: texts, squares and facings. */
#include "files/drod/records.h"

#include <unistr.h>

char *record_text(const Text *data)
{
    const unsigned char *bytes = (const unsigned char *)data->chars;
    size_t count = data->length / 2;
    uint16_t *units = xcalloc(count + 1, sizeof *units);
    Text text = {0};

    for (size_t i = 0; i < count; i++)
        units[i] = (uint16_t)(bytes[2 * i] | bytes[2 * i + 1] << 8);
    for (size_t i = 0; i < count && units[i];) {
        ucs4_t character = 0;
        i += u16_mbtouc(&character, units + i, count - i);
        if (character != '\r' || units[i] != '\n')
            text_add_character(&text, character == '\r' ? '\n' : character);
    }
    free(units);
    return text_take(&text);
}

Square record_square(const Record *record)
{
    int64_t x = record->fields[FIELD_X];
    int64_t y = record->fields[FIELD_Y];
    return x > INT16_MAX || y > INT16_MAX ? NOWHERE : (Square){(int)x, (int)y};
}

Direction record_facing(const Record *record, Direction otherwise)
{
    int64_t facing = record->fields[FIELD_FACING];
    return facing < 0 || facing > 8 || facing == 4
               ? otherwise
               : direction_of((int)facing % 3 - 1, (int)facing / 3 - 1);
}

/* Random bytes would never inflate, so XML is compressed here first. Nor would
 * they get far as base64, so an input that begins with V is put into a hold:
 * its second byte is the version, and after that come a character's ExtraVars
 * and those of any custom characters, with a line break and @ before each of
 * these. Any other input is a file as it stands. */
#include "fuzz.h"

#include "files/drod/drod.h"
#include "files/room/room_writer.h"

#include <zlib.h>

static void add_base64(Text *xml, const uint8_t *bytes, size_t size)
{
    static const char digits[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        size_t at = bit / 8;
        int pair = bytes[at] * 256 + (at + 1 < size ? bytes[at + 1] : 0);
        text_add_char(xml, digits[pair >> (10 - bit % 8) & 63]);
    }
    for (; size % 3; size++)
        text_add_char(xml, '=');
}

static Text hold_around_scripts(int version, const uint8_t *at,
                                const uint8_t *end)
{
    Text xml = {0};

    text_printf(&xml,
                "<drod Version='%d'><Levels LevelID='1'/><Rooms LevelID='1' "
                "RoomCols='2' RoomRows='1' Squares='AwIBAgA='>"
                "<Monsters Type='29' X='1' Y='0' ExtraVars='",
                version);
    for (int id = 1;; id++) {
        const uint8_t *next = memmem(at, end - at, "\n@", 2);
        add_base64(&xml, at, (next ? next : end) - at);
        if (!next)
            break;
        text_printf(&xml, "'/><Characters CharID='%d' ExtraVars='", id);
        at = next + 2;
    }
    text_add(&xml, "'/></Rooms></drod>");
    return xml;
}

static void read_file(unsigned char *bytes, size_t size)
{
    FILE *file = fmemopen(bytes, size, "rb");
    Diagnostics faults = {0};
    Hold *hold = drod_read(file, SCRIPTS_IGNORED, &faults);

    for (int i = 0; hold && i < hold->rooms.count; i++)
        if (hold->rooms.items[i].room)
            free(room_write(hold->rooms.items[i].room));
    if (hold)
        free(hold_script_notice(hold));
    hold_free(hold);
    fclose(file);
    diagnostics_free(&faults);
}

static void read_xml(const uint8_t *xml, size_t size)
{
    uLongf length = compressBound(size);
    unsigned char *packed = xmalloc(length);

    compress2(packed, &length, xml, size, Z_NO_COMPRESSION);
    for (uLongf i = 0; i < length; i++)
        packed[i] ^= 0xff;
    read_file(packed, length);
    free(packed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size >= 2 && data[0] == 'V') {
        Text xml = hold_around_scripts(data[1], data + 2, data + size);
        read_xml((const uint8_t *)xml.chars, xml.length);
        text_free(&xml);
    } else if (!size || data[0] == '<') {
        read_xml(data, size);
    } else {
        unsigned char *copy = memcpy(xmalloc(size), data, size);
        read_file(copy, size);
        free(copy);
    }
    return 0;
}

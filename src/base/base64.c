/* Three bytes make four digits, and '=' stands for those that are missing. */
#include "base/base64.h"

#include <string.h>

static const char digits[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void base64_add(Text *text, const char *bytes, size_t length)
{
    for (size_t at = 0; at < length; at += 3) {
        char group[4] = {'=', '=', '=', '='};
        unsigned bits = 0;
        for (size_t i = at; i < at + 3; i++)
            bits = bits << 8 | (i < length ? (unsigned char)bytes[i] : 0);
        for (size_t i = 0; i < 4 && at + i <= length; i++)
            group[i] = digits[bits >> (18 - 6 * i) & 63];
        text_append(text, group, sizeof group);
    }
}

Text base64_decode(const char *encoded)
{
    Text bytes = {.capacity = strlen(encoded) / 4 * 3 + 4};
    unsigned bits = 0;
    unsigned count = 0;

    bytes.chars = xcalloc(bytes.capacity, 1);
    for (; *encoded; encoded++) {
        const char *digit = strchr(digits, *encoded);
        if (!digit)
            continue;
        bits = (bits << 6 | (unsigned)(digit - digits)) & 0xffff;
        count += 6;
        if (count >= 8) {
            count -= 8;
            bytes.chars[bytes.length++] = (char)(bits >> count);
        }
    }
    return bytes;
}

bool base64_is_whole(const char *encoded)
{
    size_t count = 0;
    size_t pads = 0;

    for (; *encoded; encoded++) {
        if (*encoded == '=')
            pads++;
        else if (!pads && strchr(digits, *encoded))
            count++;
        else if (*encoded != ' ')
            return false;
    }
    return count % 4 == 0 || (count % 4 > 1 && count % 4 + pads >= 4);
}

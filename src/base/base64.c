/* Three bytes make four digits, and '=' stands for those that are missing. */
#include "base/base64.h"

void base64_add(Text *text, const char *bytes, size_t length)
{
    static const char digits[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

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

/* Bytes as the letters of RFC 4648. */
#pragma once

#include "base/text.h"

void base64_add(Text *text, const char *bytes, size_t length);
/* Passes over whatever is no digit. */
Text base64_decode(const char *encoded);
/* Whether it has nothing else, and does not break off. */
bool base64_is_whole(const char *encoded);

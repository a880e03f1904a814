/* Bytes as the letters of RFC 4648. */
#pragma once

#include "base/text.h"

void base64_add(Text *text, const char *bytes, size_t length);

/* Base64, as the attributes of a hold have it. */
#pragma once

#include "base/text.h"

/* Passes over whatever is no digit. */
Text base64_decode(const char *encoded);
/* Whether it has nothing else, and does not break off. */
bool base64_is_whole(const char *encoded);

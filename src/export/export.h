/* Rooms and levels, as a hold for DROD. */
#pragma once

#include "export/result.h"
#include "files/hold/hold.h"

#include <stdatomic.h>

/* It plays the levels, which can take many seconds. `now` is in seconds since
 * 1970. `cancel` may be NULL; once it is set, the export is only to be freed.
 */
Export export_hold(const Hold *hold, long long now, const atomic_bool *cancel);
/* Returns a new string that says what was written, or NULL with the cause in
 * errno. */
char *export_write(const Export *export, const char *path);
void export_free(Export *export);

/* The one input serves as all three of a map's files. */
#include "fuzz.h"

#include "files/dungeon/keeperfx.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diagnostics faults = {0};
    Text bytes = {0};

    text_append(&bytes, (const char *)data, size);
    dungeon_free(
        keeperfx_read(&bytes, size % 2 ? &bytes : NULL, &bytes, &faults));
    text_free(&bytes);
    diagnostics_free(&faults);
    return 0;
}

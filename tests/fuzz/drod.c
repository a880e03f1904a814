/* Random bytes would never inflate, so XML is compressed here first. */
#include "fuzz.h"

#include "files/drod/drod.h"
#include "files/room/room_writer.h"

#include <zlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uLongf length = compressBound(size);
    unsigned char *packed = xmalloc(length);
    Diagnostics faults = {0};

    compress2(packed, &length, data, size, Z_NO_COMPRESSION);
    for (uLongf i = 0; i < length; i++)
        packed[i] ^= 0xff;
    if (size && data[0] != '<') {
        memcpy(packed, data, size);
        length = size;
    }
    FILE *file = fmemopen(packed, length, "rb");
    Hold *hold = drod_read(file, &faults);
    for (int i = 0; hold && i < hold->rooms.count; i++)
        if (hold->rooms.items[i].room)
            free(room_write(hold->rooms.items[i].room));
    hold_free(hold);
    fclose(file);
    diagnostics_free(&faults);
    free(packed);
    return 0;
}

/* A room that is read must also be written, and come back the same. */
#include "fuzz.h"

#include "files/room/room_writer.h"

static void check_reads_back(const Room *room, char *text)
{
    Diagnostics faults = {0};
    Room *again = room_parse(text, &faults);

    if (!again || !room_equal(room, again))
        abort();
    room_free(again);
    diagnostics_free(&faults);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diagnostics faults = {0};
    RoomFile *file =
        room_file_read(fuzz_document(data, size, &faults), &faults);

    if (file->room) {
        room_file_check(file, &faults);
        check_reads_back(file->room, room_write(file->room));
        char *untouched = room_rewrite(file, file->room);
        if (strlen(untouched) != size || memcmp(untouched, data, size) != 0)
            abort();
        free(untouched);
    }
    room_file_free(file);
    diagnostics_free(&faults);
    return 0;
}

/* A raid's save and its morgue, which are read by playing them. */
#include "fuzz.h"

#include "files/raid/raid_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diagnostics faults = {0};
    Document *document = document_parse((const char *)data, size, &faults);
    RaidResult result;
    Raid raid;

    if (document) {
        raid_file_result(document, &result);
        if (raid_file_read(document, &raid, &faults) != RAID_READ_DAMAGED)
            free(raid_file_text(&raid, "2026-01-01"));
        raid_free(&raid);
    }
    document_free(document);
    diagnostics_free(&faults);
    return 0;
}

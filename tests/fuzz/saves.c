#include "fuzz.h"

#include "saves/saves.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diagnostics faults = {0};
    Document *document = save_parse((const char *)data, size, &faults);
    Achievements achievements = {0};
    RoomSave room = {0};
    DelveSave run = {0};
    JourneySave journey = {0};

    if (document && achievements_read(document, &achievements, &faults))
        free(achievements_text(&achievements));
    diagnostics_free(&faults);
    if (document && room_save_read(document, &room, &faults))
        free(room_save_text(&room));
    diagnostics_free(&faults);
    if (document && delve_save_read(document, &run, &faults))
        free(delve_save_text(&run));
    diagnostics_free(&faults);
    if (document && journey_save_read(document, &journey, &faults))
        free(journey_save_text(&journey));
    journey_save_clear(&journey);
    achievements_clear(&achievements);
    room_save_clear(&room);
    delve_save_clear(&run);
    document_free(document);
    diagnostics_free(&faults);
    return 0;
}

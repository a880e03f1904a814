#include "fuzz.h"

#include "files/saves.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Faults faults = {0};
    Document *document = fuzz_document(data, size, &faults);
    Achievements achievements = {0};
    Bookmark bookmark = {0};

    if (document && achievements_read(document, &achievements, &faults))
        free(achievements_text(&achievements));
    faults_free(&faults);
    if (document && bookmark_read(document, &bookmark, &faults))
        free(bookmark_text(&bookmark));
    achievements_clear(&achievements);
    bookmark_clear(&bookmark);
    document_free(document);
    faults_free(&faults);
    return 0;
}

#include "fuzz.h"

#include "files/saves.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diagnostics diagnostics = {0};
    Document *document = fuzz_document(data, size, &diagnostics);
    Achievements achievements = {0};
    Bookmark bookmark = {0};

    if (document && achievements_read(document, &achievements, &diagnostics))
        free(achievements_text(&achievements));
    diagnostics_free(&diagnostics);
    if (document && bookmark_read(document, &bookmark, &diagnostics))
        free(bookmark_text(&bookmark));
    achievements_clear(&achievements);
    bookmark_clear(&bookmark);
    document_free(document);
    diagnostics_free(&diagnostics);
    return 0;
}

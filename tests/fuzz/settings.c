#include "fuzz.h"

#include "files/settings.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diagnostics diagnostics = {0};
    Document *document = fuzz_document(data, size, &diagnostics);
    Settings settings;

    if (document) {
        settings_read(&settings, document, &diagnostics);
        free(settings_revise(document, "keys", "look", "L"));
    }
    document_free(document);
    diagnostics_free(&diagnostics);
    return 0;
}

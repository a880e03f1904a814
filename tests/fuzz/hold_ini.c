#include "fuzz.h"

#include "files/hold.h"
#include "files/hold_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diagnostics faults = {0};
    Document *document = fuzz_document(data, size, &faults);

    if (document)
        hold_free(hold_read(document, SOURCE_FOLDER "/rooms", &faults));
    document_free(document);
    diagnostics_free(&faults);
    return 0;
}

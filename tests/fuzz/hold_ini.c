#include "fuzz.h"

#include "files/hold.h"
#include "files/hold_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Diagnostics diagnostics = {0};
    Document *document = fuzz_document(data, size, &diagnostics);

    if (document)
        hold_free(hold_read(document, SOURCE_FOLDER "/rooms", &diagnostics));
    document_free(document);
    diagnostics_free(&diagnostics);
    return 0;
}

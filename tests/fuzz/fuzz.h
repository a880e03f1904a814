/* Each target is one function for libFuzzer. */
#ifndef CLEW_TESTS_FUZZ_FUZZ_H
#define CLEW_TESTS_FUZZ_FUZZ_H

#include "files/ini/document.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline Document *fuzz_document(const uint8_t *data, size_t size,
                                      Diagnostics *diagnostics)
{
    return document_parse((const char *)data, size, diagnostics);
}

#endif

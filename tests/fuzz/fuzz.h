/* Each target is one function for libFuzzer. */
#pragma once

#include "files/ini/document.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline Document *fuzz_document(const uint8_t *data, size_t size,
                                      Diagnostics *faults)
{
    return document_parse((const char *)data, size, faults);
}

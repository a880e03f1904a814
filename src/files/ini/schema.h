/* Holds a document against the sections and keys that its kind of file has,
 * so that unknown, repeated and stray lines get the same messages
 * everywhere. */
#pragma once

#include "files/ini/document.h"

typedef struct {
    const char *name;        /* NULL ends an outline */
    const char *const *keys; /* NULL if the section's reader judges its keys */
    const char *const
        *repeatable; /* the keys that may be given again, if any */
    bool titled;     /* as in [chapter Still Waters] */
} SectionSchema;

void schema_check(const Document *document, const SectionSchema *schema,
                  Diagnostics *faults);
void schema_report_repeat(const Line *line, int first_line,
                          Diagnostics *faults);

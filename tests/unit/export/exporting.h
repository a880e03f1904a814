/* Exporting files that a test has written, and reading the result back. */
#pragma once

#include "files_at_hand.h"

#include "export/export.h"
#include "files/drod/drod.h"
#include "files/hold/hold_file.h"

static inline Export export_path(const char *path)
{
    Diagnostics faults = {0};
    Hold *hold = hold_open(path, &faults);

    cr_assert(hold && !diagnostics_errors(&faults), "%s",
              describe_diagnostics(&faults));
    Export export = export_hold(hold, 1700000000, NULL);
    diagnostics_free(&faults);
    hold_free(hold);
    return export;
}

static inline Hold *import(Export export)
{
    Diagnostics faults = {0};
    FILE *file = fmemopen(export.bytes.chars, export.bytes.length, "rb");
    Hold *hold = drod_read(file, SCRIPTS_HEEDED, &faults);

    cr_assert(hold, "%s", describe_diagnostics(&faults));
    diagnostics_free(&faults);
    fclose(file);
    return hold;
}

static inline void assert_says(Strings lines, const char *part)
{
    Text all = {0};

    for (int i = 0; i < lines.count; i++)
        text_printf(&all, "%s\n", lines.items[i]);
    assert_contains(text_string(&all), part);
    text_free(&all);
}

static inline void assert_warns(Export export, const char *part)
{
    assert_says(export.warnings, part);
}

#include "ui/view/sheet.h"

Sheet sheet_new(int width, int height)
{
    return (Sheet){.width = width,
                   .height = height,
                   .cells = xcalloc((size_t)width * height, sizeof(Cell))};
}

void sheet_free(Sheet *sheet)
{
    free(sheet->cells);
    sheet->cells = NULL;
}

Cell *sheet_at(Sheet *sheet, Square at)
{
    return square_within(at, sheet->width, sheet->height)
               ? &sheet->cells[at.y * sheet->width + at.x]
               : &sheet->outside;
}

void sheet_sign(Sheet *sheet, Square at, Glyph glyph, Ink ink)
{
    Cell *cell = sheet_at(sheet, at);

    cell->sign = glyph;
    cell->sign_ink = ink;
    cell->label[0] = '\0';
}

void sheet_mark(Sheet *sheet, Square at, const char *unicode, const char *ascii,
                Ink ink)
{
    sheet_sign(sheet, at, glyph_new(unicode, ascii, ink), ink);
}

void sheet_badge(Sheet *sheet, Square at, wchar_t badge, Ink ink)
{
    sheet_at(sheet, at)->badge = badge;
    sheet_at(sheet, at)->badge_ink = ink;
}

void sheet_track(Sheet *sheet, Square at, Square toward, Ink ink)
{
    Cell *cell = sheet_at(sheet, at);

    cell->track_ink = ink;
    if (square_distance(at, toward) == 1)
        cell->track |= 1U << square_toward(at, toward);
}

void sheet_join(Sheet *sheet, Square a, Square b, Ink ink)
{
    sheet_track(sheet, a, b, ink);
    sheet_track(sheet, b, a, ink);
}

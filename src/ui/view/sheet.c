/* A sheet is made for one frame, and freed once it is drawn. */
#include "ui/view/sheet.h"

#include <stdio.h>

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
    LIST_EACH (Way, way, sheet->ways)
        free(way->squares.items);
    LIST_FREE(sheet->ways);
    LIST_FREE(sheet->notes);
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
    cell->sign_owner = INK_PLAIN;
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

void sheet_zone(Sheet *sheet, Square at, wchar_t letter, Ink ink)
{
    Cell *cell = sheet_at(sheet, at);

    cell->tint = cell->reading_ink = ink;
    cell->reading[0] = letter;
    cell->reading[1] = L' ';
}

void sheet_zone_goal(Sheet *sheet, Square at, wchar_t letter, Ink ink)
{
    Cell *cell = sheet_at(sheet, at);
    Style style = ink_style(ink);

    style.emphasis |= STYLE_REVERSE | STYLE_BOLD;
    cell->reading[0] = 0;
    /* A square may be the goal of two zones. */
    if (cell_is_zone_goal(cell)) {
        if (cell->sign.chars[1] == L' ')
            cell->sign.chars[1] = letter;
        return;
    }
    sheet_sign(sheet, at, (Glyph){{letter, L' '}, style}, ink);
}

void sheet_track(Sheet *sheet, Square at, Square toward, Ink ink)
{
    Cell *cell = sheet_at(sheet, at);

    cell->track_ink = ink;
    if (square_distance(at, toward) == 1)
        cell->track |= 1U << square_toward(at, toward);
}

static bool goes_on(const Sheet *sheet, Square from, Ink ink)
{
    if (!sheet->ways.count)
        return false;
    const Way *last = &sheet->ways.items[sheet->ways.count - 1];

    return last->ink == ink && last->lane == sheet->lane &&
           square_equal(last->squares.items[last->squares.count - 1], from);
}

void sheet_add_step(Sheet *sheet, Square from, Square to, Ink ink)
{
    if (square_distance(from, to) != 1)
        return;
    if (!goes_on(sheet, from, ink)) {
        LIST_PUSH(sheet->ways, (Way){.ink = ink, .lane = sheet->lane});
        LIST_PUSH(sheet->ways.items[sheet->ways.count - 1].squares, from);
    }
    LIST_PUSH(sheet->ways.items[sheet->ways.count - 1].squares, to);
}

void sheet_join(Sheet *sheet, Square a, Square b, Ink ink)
{
    sheet_track(sheet, a, b, ink);
    sheet_track(sheet, b, a, ink);
    sheet_add_step(sheet, a, b, ink);
}

void sheet_note(Sheet *sheet, Square at, Ink ink, int number)
{
    Note note = {.at = at, .ink = ink};

    snprintf(note.text, sizeof note.text, "%d", number);
    LIST_PUSH(sheet->notes, note);
}

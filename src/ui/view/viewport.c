#include "ui/view/viewport.h"

Sheet sheet_new(int width, int height)
{
    return (Sheet){.width = width,
                   .height = height,
                   .glyphs = xcalloc((size_t)width * height, sizeof(Glyph))};
}

Glyph *sheet_at(Sheet *sheet, Square at)
{
    return square_within(at, sheet->width, sheet->height)
               ? &sheet->glyphs[at.y * sheet->width + at.x]
               : &sheet->outside;
}

void sheet_mark(Sheet *sheet, Square at, const char *unicode, const char *ascii,
                Ink ink)
{
    glyph_overlay(sheet_at(sheet, at), glyph_new(unicode, ascii, ink));
}

static int columns(const Viewport *viewport)
{
    return viewport->box.width / 2;
}

static void keep_inside(Viewport *viewport)
{
    viewport->origin.x =
        int_clamp(viewport->origin.x, 0, viewport->size.x - columns(viewport));
    viewport->origin.y = int_clamp(viewport->origin.y, 0,
                                   viewport->size.y - viewport->box.height);
}

void viewport_place(Viewport *viewport, Box space, const Sheet *sheet)
{
    viewport->size = (Square){sheet->width, sheet->height};
    viewport->box = box_centred(
        space, 2 * int_min(sheet->width, space.width / 2), sheet->height);
    keep_inside(viewport);
}

static int follow(int origin, int span, int at, int margin)
{
    margin = int_min(margin, (span - 1) / 2);
    return int_clamp(origin, at + margin - span + 1, at - margin);
}

void viewport_follow(Viewport *viewport, Square at, int margin)
{
    if (at.x < 0)
        return;
    viewport->origin.x =
        follow(viewport->origin.x, columns(viewport), at.x, margin);
    viewport->origin.y =
        follow(viewport->origin.y, viewport->box.height, at.y, margin);
    keep_inside(viewport);
}

Square viewport_square(const Viewport *viewport, Square on_screen)
{
    if (!box_contains(viewport->box, on_screen))
        return NOWHERE;
    return (Square){viewport->origin.x + (on_screen.x - viewport->box.x) / 2,
                    viewport->origin.y + on_screen.y - viewport->box.y};
}

static void draw_scroll_signs(const Viewport *viewport)
{
    const wchar_t *signs = canvas_has_unicode() ? L"▴▾◂▸" : L"^v<>";
    Box box = viewport->box;
    Style style = ink_style(INK_KEY);

    if (viewport->origin.y)
        canvas_put(box.x + box.width, box.y, signs[0], style);
    if (viewport->origin.y + box.height < viewport->size.y)
        canvas_put(box.x + box.width, box.y + box.height - 1, signs[1], style);
    if (viewport->origin.x)
        canvas_put(box.x - 1, box.y + box.height / 2, signs[2], style);
    if (viewport->origin.x + columns(viewport) < viewport->size.x)
        canvas_put(box.x + box.width, box.y + box.height / 2, signs[3], style);
}

void viewport_draw(const Viewport *viewport, Sheet *sheet)
{
    Pen pen = pen_in(viewport->box);

    EACH_SQUARE (at, columns(viewport), viewport->box.height)
        pen_glyph(&pen, *sheet_at(sheet, (Square){viewport->origin.x + at.x,
                                                  viewport->origin.y + at.y}));
    draw_scroll_signs(viewport);
    free(sheet->glyphs);
    sheet->glyphs = NULL;
}

void viewport_draw_beside(const Viewport *viewport, Square at, Direction edge,
                          Glyph glyph)
{
    Square on_screen = {viewport->box.x + 2 * (at.x - viewport->origin.x),
                        viewport->box.y + at.y - viewport->origin.y};
    Pen pen = pen_in((Box){on_screen.x + 3 * direction_dx(edge),
                           on_screen.y + 2 * direction_dy(edge), 2, 1});

    if (box_contains(viewport->box, on_screen))
        pen_glyph(&pen, glyph);
}

Square viewport_step(const Viewport *viewport, Square cursor, Direction way)
{
    cursor = square_step(cursor, way);
    return (Square){int_clamp(cursor.x, 0, viewport->size.x - 1),
                    int_clamp(cursor.y, 0, viewport->size.y - 1)};
}

/* A square as two characters and a style, and one laid on another. */
#include "ui/term/canvas.h"

Glyph glyph_new(const char *unicode, const char *ascii, Ink ink)
{
    const char *text = canvas_pick(unicode, ascii);
    Glyph glyph = {{L' ', L' '}, ink_style(ink)};

    for (int i = 0; i < 2 && *text; i++)
        glyph.chars[i] = string_next_harmless(&text);
    return glyph;
}

void glyph_overlay(Glyph *under, Glyph over)
{
    if (over.style.back == NO_COLOUR)
        over.style.back = under->style.back;
    *under = over;
}

void glyph_tint(Glyph *glyph, Ink ink)
{
    Style style = ink_style(ink);

    if (style.fore != NO_COLOUR)
        glyph->style.fore = style.fore;
    if (style.back != NO_COLOUR)
        glyph->style.back = style.back;
    glyph->style.emphasis |= style.emphasis;
}

void glyph_point_at(Glyph *glyph)
{
    Style cursor = ink_style(INK_CURSOR);
    /* Without colour, what is reversed already needs something more. */
    bool clashes =
        !canvas_has_colour() && glyph->style.emphasis & STYLE_REVERSE;

    if (glyph->chars[0] == L'█' || clashes)
        *glyph = (Glyph){
            {clashes ? glyph->chars[0] : L'#', clashes ? L'<' : L'#'}, cursor};
    glyph->style = cursor;
}

/* A poster is laid out twice: once to measure it, and once on a surface of that
 * size. cairo writes text as outlines, so an SVG needs no font, and its words
 * are added as a title and a description for whoever cannot see it. */
#include "ui/view/poster.h"

void poster_free(Poster *poster)
{
    LIST_EACH (Plate, plate, poster->plates) {
        prose_free(&plate->words);
        free(plate->heading);
        free(plate->legend.items);
        sheet_free(&plate->sheet);
    }
    free(poster->plates.items);
    free(poster->title);
}

#ifdef HAVE_CAIRO

#include "ui/view/picture.h"

#include <cairo-svg.h>
#include <stdio.h>

const bool posters_can_be_drawn = true;

/* In pixels. */
enum {
    MARGIN = 16,
    AXIS = 24,
    TEXT_SIZE = 16,
    TITLE_SIZE = 20,
    USUAL_EXTENT = 1100,
    LEAST_SIDE = 8,
    MOST_SIDE = 48,
    LEAST_COLUMN = 480,
    LONGEST = 16000
};

enum { MOST_LINES = 12 /* of one paragraph */ };

/* Words are set from the left of a box, and wrapped. */
typedef struct {
    cairo_t *cairo;
    Box box;
    double size, x;
    int line;
} Typesetter;

static int line_height(const Typesetter *setter)
{
    return (int)(setter->size * 1.4);
}

static void set_phrase(Typesetter *setter, Phrase phrase)
{
    Lettering lettering = {setter->size, ink_fore_rgb(phrase.ink), false};

    for (const char *at = phrase.text; *at && setter->line < MOST_LINES;) {
        size_t length = strcspn(at, " \n");
        char *word = xformat("%.*s%s", (int)length, at, at[length] ? " " : "");
        double width = picture_text_width(setter->cairo, word, setter->size);
        /* A stop stays with the word before it. */
        if (setter->x + width > setter->box.width && !strchr(" .,;:", *at)) {
            setter->x = 0;
            setter->line++;
        }
        picture_write(setter->cairo, word, lettering,
                      setter->box.x + setter->x + width / 2,
                      setter->box.y +
                          (setter->line + 0.5) * line_height(setter));
        setter->x += width;
        at += at[length] ? length + 1 : length;
        free(word);
    }
}

/* Returns where it ends. */
static int set_paragraph(cairo_t *cairo, const Phrase *phrases, int count,
                         double size, Box box)
{
    Typesetter setter = {.cairo = cairo, .box = box, .size = size};

    for (int i = 0; i < count; i++)
        set_phrase(&setter, phrases[i]);
    return box.y + (setter.line + 1) * line_height(&setter);
}

static void draw_axes(cairo_t *cairo, const Sheet *sheet, int side)
{
    Lettering lettering = {11, ink_rgb(INK_DIM), false};
    int step = side < 20 ? 5 : 1;

    for (int x = 0; x < sheet->width; x += step)
        picture_write(cairo, numeral(x).chars, lettering, (x + 0.5) * side,
                      -AXIS / 2.5);
    for (int y = 0; y < sheet->height; y += step)
        picture_write(cairo, numeral(y).chars, lettering, -AXIS / 2.0,
                      (y + 0.5) * side);
}

/* Returns where it ends. */
static int draw_legend(cairo_t *cairo, const Legend *legend, Box box)
{
    enum { SIDE = 22, ROW = SIDE + 6 };

    Lettering lettering = {TEXT_SIZE, ink_fore_rgb(INK_DIM), false};
    int x = 0;

    LIST_EACH (const LegendEntry, entry, *legend) {
        Excerpt name = element_name(entry->element);
        int width = (int)picture_text_width(cairo, name.chars, TEXT_SIZE);
        Cell cell = entry->cell;
        if (x + ROW + width > box.width) {
            x = 0;
            box.y += ROW;
        }
        cairo_save(cairo);
        cairo_translate(cairo, box.x + x, box.y);
        picture_paint(cairo, &(Sheet){.width = 1, .height = 1, .cells = &cell},
                      (Window){{0, 0}, {1, 1}}, SIDE);
        picture_write(cairo, name.chars, lettering, ROW + width / 2.0,
                      SIDE / 2.0);
        cairo_restore(cairo);
        x += ROW + width + MARGIN;
    }
    return legend->count ? box.y + ROW : box.y;
}

/* With `paints` false only the words are drawn. Returns the box that it takes.
 */
static Box draw_plate(cairo_t *cairo, const Plate *plate, Square corner,
                      int axis, bool paints)
{
    const Sheet *sheet = &plate->sheet;
    int side = int_clamp(USUAL_EXTENT / int_max(sheet->width, sheet->height),
                         LEAST_SIDE, MOST_SIDE);
    Box box = {corner.x + axis, corner.y,
               int_max(sheet->width * side, LEAST_COLUMN), 0};

    if (plate->heading)
        box.y = set_paragraph(cairo, &(Phrase){INK_KEY, plate->heading}, 1,
                              TEXT_SIZE, box);
    box.y += axis;
    if (paints) {
        cairo_save(cairo);
        cairo_translate(cairo, box.x, box.y);
        picture_paint(cairo, sheet,
                      (Window){{0, 0}, {sheet->width, sheet->height}}, side);
        if (axis)
            draw_axes(cairo, sheet, side);
        cairo_restore(cairo);
    }
    box.y += sheet->height * side + MARGIN / 2;
    box.y = draw_legend(cairo, &plate->legend, box);
    LIST_EACH (const Paragraph, paragraph, plate->words.paragraphs)
        box.y = set_paragraph(cairo, paragraph->items, paragraph->count,
                              TEXT_SIZE, box) +
                MARGIN / 4;
    return (Box){corner.x, corner.y, axis + box.width, box.y - corner.y};
}

/* Returns its size. The title is wrapped to `width`. */
static Square lay_out(cairo_t *cairo, const Poster *poster, int width,
                      bool paints)
{
    Square size = {MARGIN, 0};

    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    int top =
        set_paragraph(cairo, &(Phrase){INK_TITLE, poster->title}, 1, TITLE_SIZE,
                      (Box){MARGIN, MARGIN / 2, width - 2 * MARGIN, 0});
    LIST_EACH (const Plate, plate, poster->plates) {
        Box box = draw_plate(cairo, plate, (Square){size.x, top + MARGIN / 4},
                             poster->has_axes ? AXIS : 0, paints);
        size = (Square){box.x + box.width + MARGIN,
                        int_max(size.y, box.y + box.height + MARGIN / 2)};
    }
    return size;
}

static Square measure(const Poster *poster)
{
    cairo_surface_t *nothing =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
    cairo_t *cairo = cairo_create(nothing);
    Square size = lay_out(cairo, poster, LONGEST, false);

    size = lay_out(cairo, poster, size.x, false);
    cairo_destroy(cairo);
    cairo_surface_destroy(nothing);
    return size;
}

static cairo_status_t append(void *bytes, const unsigned char *more,
                             unsigned length)
{
    text_append(bytes, (const char *)more, length);
    return CAIRO_STATUS_SUCCESS;
}

static void add_as_xml(Text *xml, const char *text)
{
    while (*text) {
        wchar_t character = string_next_harmless(&text);
        if (character == L'<' || character == L'>' || character == L'&')
            text_printf(xml, "&#%d;", (int)character);
        else if (character == 0xfffe || character == 0xffff)
            text_add_char(xml, '?');
        else
            text_add_character(xml, character);
    }
}

static void add_words(Text *svg, const Poster *poster)
{
    const char *body = strchr(strstr(svg->chars, "<svg"), '>') + 1;
    Text whole = {0};

    text_append(&whole, svg->chars, body - svg->chars);
    text_add(&whole, "\n<title>");
    add_as_xml(&whole, poster->title);
    text_add(&whole, "</title>\n<desc>\n");
    LIST_EACH (const Plate, plate, poster->plates) {
        LIST_EACH (const Paragraph, paragraph, plate->words.paragraphs) {
            LIST_EACH (const Phrase, phrase, *paragraph)
                add_as_xml(&whole, phrase->text);
            text_add(&whole, "\n");
        }
    }
    text_printf(&whole, "</desc>%s", body);
    text_free(svg);
    *svg = whole;
}

Text poster_draw(const Poster *poster, PosterFormat format)
{
    Square size = measure(poster);
    Text bytes = {0};

    if (size.x > LONGEST || size.y > LONGEST)
        return bytes;
    cairo_surface_t *surface =
        format == POSTER_SVG
            ? cairo_svg_surface_create_for_stream(append, &bytes, size.x,
                                                  size.y)
            : cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.x, size.y);
    if (format == POSTER_SVG)
        cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    cairo_t *cairo = cairo_create(surface);
    set_colour(cairo, ink_back_rgb(INK_PLAIN), 1);
    cairo_paint(cairo);
    lay_out(cairo, poster, size.x, true);
    bool is_drawn = cairo_status(cairo) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(cairo);
    if (format == POSTER_PNG)
        cairo_surface_write_to_png_stream(surface, append, &bytes);
    cairo_surface_destroy(surface);
    if (!is_drawn)
        text_free(&bytes);
    else if (format == POSTER_SVG)
        add_words(&bytes, poster);
    return bytes;
}

#else

const bool posters_can_be_drawn = false;

Text poster_draw(const Poster *poster, PosterFormat format)
{
    (void)poster;
    (void)format;
    return (Text){0};
}

#endif

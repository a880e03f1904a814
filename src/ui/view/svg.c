/* A pixel of a sprite is one unit. Squares that look alike share a definition,
 * which keeps a large map small. */
#include "ui/view/svg.h"

#include <string.h>

#include "ui/term/colour.h"
#include "ui/view/paint.h"

enum {
    SIDE = SPRITE_LARGE,
    MARGIN = 2,
    LEAST_WIDTH = 100,
    USUAL_PIXELS = 1100,
    MOST_ZOOM = 8
};

typedef struct {
    int16_t pixels[SIDE * SIDE];
} Block;

static void write_text(FILE *out, const char *text)
{
    Text safe = {0};

    while (*text) {
        wchar_t character = string_next_harmless(&text);
        if (character == L'<' || character == L'>' || character == L'&')
            text_printf(&safe, "&#%d;", (int)character);
        else
            text_add_character(&safe, character == 0xfffe || character == 0xffff
                                          ? L'?'
                                          : character);
    }
    fputs(text_string(&safe), out);
    text_free(&safe);
}

static void define(FILE *out, const Block *block, int id)
{
    fprintf(out, "<defs><g id=\"s%d\">", id);
    for (int at = 0, run = 0; at < SIDE * SIDE; at += run) {
        for (run = 1;
             (at + run) % SIDE && block->pixels[at + run] == block->pixels[at];)
            run++;
        fprintf(out, "<path d=\"M%d %dh%dv1h-%dz\" fill=\"#%06x\"/>", at % SIDE,
                at / SIDE, run, run, colour_rgb(block->pixels[at]));
    }
    fputs("</g></defs>\n", out);
}

static void write_squares(FILE *out, const Sheet *sheet)
{
    int16_t *pixels =
        sprites_render(&canvas_sprites()->large, sheet,
                       (Window){{0, 0}, {sheet->width, sheet->height}});
    LIST(Block) known = {0};

    fputs("<g shape-rendering=\"crispEdges\">\n", out);
    EACH_SQUARE (at, sheet->width, sheet->height) {
        Block block = {0};
        int id = 0;
        EACH_SQUARE (in, SIDE, SIDE)
            block.pixels[in.y * SIDE + in.x] =
                pixels[((at.y * SIDE + in.y) * sheet->width + at.x) * SIDE +
                       in.x];
        while (id < known.count &&
               memcmp(&known.items[id], &block, sizeof block) != 0)
            id++;
        if (id == known.count) {
            LIST_PUSH(known, block);
            define(out, &block, id);
        }
        fprintf(out, "<use xlink:href=\"#s%d\" x=\"%d\" y=\"%d\"/>\n", id,
                at.x * SIDE, at.y * SIDE);
    }
    fputs("</g>\n", out);
    free(known.items);
    free(pixels);
}

static void write_labels(FILE *out, const Sheet *sheet)
{
    EACH_SQUARE (at, sheet->width, sheet->height) {
        const Cell *cell = sheet_cell(sheet, at);
        if (cell->label[0] && !cell->figure.ink)
            fprintf(out,
                    "<text x=\"%d\" y=\"%d\" font-size=\"1.6\" "
                    "text-anchor=\"middle\" fill=\"#%06x\">%s</text>\n",
                    at.x * SIDE + SIDE / 2, at.y * SIDE + 2,
                    colour_rgb(cell->tint
                                   ? int_max(0, ink_style(cell->tint).fore)
                                   : ink_colour(INK_DIM)),
                    cell->label);
    }
}

/* Each is shifted a little, so that those which share a way can all be seen. */
static void write_stroke(FILE *out, const Stroke *stroke, int tenths)
{
    fprintf(out,
            "<polyline fill=\"none\" stroke-width=\"0.9\" "
            "stroke-linejoin=\"round\" stroke=\"#%06x\" points=\"",
            colour_rgb(ink_colour(stroke->ink)));
    LIST_EACH (const Square, at, stroke->squares)
        fprintf(out, "%d.%d,%d.%d ", at->x * SIDE + tenths / 10, tenths % 10,
                at->y * SIDE + tenths / 10, tenths % 10);
    fputs("\"/>\n", out);
}

static void write_line(FILE *out, const char *text, Ink ink, int y, int size)
{
    fprintf(out, "<text y=\"%d\" font-size=\"%d\" fill=\"#%06x\">", y, size,
            colour_rgb(ink_colour(ink)));
    write_text(out, text);
    fputs("</text>\n", out);
}

void strokes_free(Strokes *strokes)
{
    LIST_EACH (Stroke, stroke, *strokes) {
        free(stroke->caption);
        free(stroke->squares.items);
    }
    LIST_FREE(*strokes);
}

void svg_write(FILE *out, const char *title, const Sheet *sheet,
               const Strokes *strokes)
{
    int width = int_max(sheet->width * SIDE, LEAST_WIDTH) + 2 * MARGIN,
        font = width / 45, line = font * 3 / 2, captions = 0;

    LIST_EACH (const Stroke, stroke, *strokes)
        captions += stroke->caption != NULL;
    int top = line + MARGIN,
        height = top + sheet->height * SIDE + captions * line + 2 * MARGIN,
        zoom = int_clamp(USUAL_PIXELS / width, 1, MOST_ZOOM);
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" "
            "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%d\" "
            "height=\"%d\" viewBox=\"%d %d %d %d\" "
            "font-family=\"monospace\">\n<title>",
            width * zoom, height * zoom, -MARGIN, -top, width, height);
    write_text(out, title);
    fprintf(out,
            "</title>\n<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" "
            "fill=\"#%06x\"/>\n",
            -MARGIN, -top, width, height,
            colour_rgb(int_max(0, ink_style(INK_PLAIN).back)));
    write_line(out, title, INK_TITLE, -MARGIN, font);
    write_squares(out, sheet);
    write_labels(out, sheet);
    int y = sheet->height * SIDE, lines = 0;
    LIST_EACH (Stroke, stroke, *strokes) {
        if (stroke->squares.count > 1)
            write_stroke(out, stroke,
                         30 + (lines % 2 ? -9 : 9) * ((lines % 5 + 1) / 2));
        lines += stroke->squares.count > 1;
        if (stroke->caption)
            write_line(out, stroke->caption, stroke->ink, y += line, font);
    }
    fputs("</svg>\n", out);
}

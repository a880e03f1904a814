/* Posters, read back from their pixels. */
#include "support.h"

#include "config/settings.h"
#include "ui/view/poster.h"

#ifdef HAVE_CAIRO

#include <cairo.h>

SUITE(ui_poster);

#define SENTENCE "Each word is set after the last. "

typedef struct {
    Square size;

    struct {
        Square corner, size;
    } ink; /* round all that is not background */
} Print;

static cairo_status_t take_bytes(void *cursor, unsigned char *bytes,
                                 unsigned length)
{
    const char **at = cursor;

    memcpy(bytes, *at, length);
    *at += length;
    return CAIRO_STATUS_SUCCESS;
}

static Print measure(const Text *png, int from_row)
{
    const char *at = png->chars;
    cairo_surface_t *image =
        cairo_image_surface_create_from_png_stream(take_bytes, &at);
    const uint32_t *pixels = (void *)cairo_image_surface_get_data(image);
    Square size = {cairo_image_surface_get_width(image),
                   cairo_image_surface_get_height(image)};
    Square least = size, most = {0, 0};

    EACH_SQUARE (in, size.x, size.y) {
        if (in.y < from_row || pixels[in.y * size.x + in.x] == pixels[0])
            continue;
        least = (Square){int_min(least.x, in.x), int_min(least.y, in.y)};
        most = (Square){int_max(most.x, in.x), int_max(most.y, in.y)};
    }
    cairo_surface_destroy(image);
    return (Print){size, {least, {most.x - least.x, most.y - least.y}}};
}

/* The ink is that of the words alone, which lie under a sheet of one square. */
static Print print_with_legend(const char *words, int plates, int entries)
{
    enum { ROWS_ABOVE_WORDS = 92 };

    static Settings settings;
    static const Art no_art;
    Poster poster = {.title = xstrdup("")};

    settings_read(&settings, NULL, &(Diagnostics){0});
    canvas_use_unseen(&settings, &no_art);
    for (int i = 0; i < plates; i++) {
        Plate plate = {.sheet = sheet_new(1, 1)};
        prose_add(&plate.words, INK_PLAIN, words);
        for (int entry = 0; entry < entries; entry++)
            LIST_PUSH(plate.legend, (LegendEntry){.element = EL_CHECKPOINT});
        LIST_PUSH(poster.plates, plate);
    }
    Text png = poster_draw(&poster, POSTER_PNG);
    Print printed = measure(&png, ROWS_ABOVE_WORDS);
    text_free(&png);
    poster_free(&poster);
    return printed;
}

static Print print(const char *words, int plates)
{
    return print_with_legend(words, plates, 0);
}

Test(ui_poster, a_legend_lies_above_the_words_and_wraps)
{
    Print none = print("Each", 1), one = print_with_legend("Each", 1, 1);
    Print three = print_with_legend("Each", 1, 3);
    Print four = print_with_legend("Each", 1, 4);
    int row = one.size.y - none.size.y;

    cr_assert(row > 20 && one.ink.size.x > 2 * none.ink.size.x);
    cr_assert(three.ink.size.x > 3 * one.ink.size.x);
    assert_int(three.size.y, one.size.y);
    assert_int(print_with_legend("Each", 1, 5).size.y, one.size.y + row);
    cr_assert(four.ink.corner.x + four.ink.size.x < four.size.x - 8);
}

Test(ui_poster, words_run_to_the_right_and_wrap_within_the_margins)
{
    Print word = print("Each", 1), line = print(SENTENCE, 1);
    Print lines = print(SENTENCE SENTENCE SENTENCE SENTENCE SENTENCE, 1);

    cr_assert(word.ink.size.x > 10 && line.ink.size.x > 4 * word.ink.size.x);
    assert_int(line.ink.corner.x, word.ink.corner.x);
    assert_int(line.size.y, word.size.y);
    assert_int(lines.size.x, line.size.x);
    cr_assert(lines.ink.size.y > 2 * line.ink.size.y);
    cr_assert(lines.ink.corner.x + lines.ink.size.x < lines.size.x - 8);
    cr_assert(lines.ink.corner.y + lines.ink.size.y < lines.size.y - 8);
}

Test(ui_poster, plates_stand_side_by_side)
{
    Print one = print(SENTENCE, 1), two = print(SENTENCE, 2);

    assert_int(two.size.y, one.size.y);
    assert_int(two.ink.size.x - one.ink.size.x, two.size.x - one.size.x);
    cr_assert(two.size.x > 3 * one.size.x / 2);
}

#endif

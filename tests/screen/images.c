/* Anything that a real terminal would refuse aborts the test. */
#include "images.h"

#include <assert.h>
#include <ctype.h>
#include <zlib.h>

enum { SIXEL_COLOURS = 256, KITTY_LONGEST_CHUNK = 4096 };

static Image image_new(Square size)
{
    Image image = {.size = size};

    image.pixels = xcalloc((size_t)size.x * size.y, sizeof *image.pixels);
    for (int i = 0; i < size.x * size.y; i++)
        image.pixels[i] = NO_PIXEL;
    return image;
}

static Square in_pixels(Square characters)
{
    return (Square){characters.x * CELL_WIDTH, characters.y * CELL_HEIGHT};
}

/* NULL if it is outside. */
static int32_t *pixel_of(const Image *image, Square at)
{
    if (!square_within(at, image->size.x, image->size.y))
        return NULL;
    return &image->pixels[at.y * image->size.x + at.x];
}

void images_resize(Images *images, Square size)
{
    free(images->painted.pixels);
    images->painted = image_new(in_pixels(size));
    images->has_changed = images->showings.count > 0;
}

static void paint(Images *images, Square at, int32_t colour)
{
    int32_t *pixel = pixel_of(&images->painted, at);

    if (pixel)
        *pixel = colour;
}

void images_rub_out(Images *images, Square character)
{
    Square corner = in_pixels(character);

    EACH_SQUARE (in, CELL_WIDTH, CELL_HEIGHT)
        paint(images, (Square){corner.x + in.x, corner.y + in.y}, NO_PIXEL);
}

static int read_number(const char **at)
{
    char *end = NULL;
    int number = (int)strtol(*at, &end, 10);

    *at = *end == ';' ? end + 1 : end;
    return number;
}

/* Chooses a register, and may define it. */
static int read_colour(const char **at, int32_t palette[SIXEL_COLOURS])
{
    int index = read_number(at);

    assert(index < SIXEL_COLOURS);
    if (isdigit(**at)) {
        int space = read_number(at);
        assert(space == 2);
        palette[index] = 0;
        for (int i = 0; i < 3; i++)
            palette[index] =
                palette[index] << 8 | (read_number(at) * 255 + 50) / 100;
    }
    return index;
}

void images_take_sixel(Images *images, const char *body, Square cursor)
{
    int32_t palette[SIXEL_COLOURS] = {0};
    Square corner = in_pixels(cursor), pen = corner;
    int colour = 0, repeats = 1;

    for (const char *at = strchr(body, 'q') + 1; *at;) {
        char byte = *at++;
        if (byte == '"') {
            at += strspn(at, "0123456789;");
        } else if (byte == '#') {
            colour = read_colour(&at, palette);
        } else if (byte == '!') {
            repeats = read_number(&at);
        } else if (byte == '$' || byte == '-') {
            pen = (Square){corner.x, byte == '-' ? pen.y + 6 : pen.y};
        } else {
            assert(byte >= '?' && byte <= '~');
            EACH_SQUARE (in, repeats, 6)
                if ((byte - '?') & 1 << in.y)
                    paint(images, (Square){pen.x + in.x, pen.y + in.y},
                          palette[colour]);
            pen.x += repeats;
            repeats = 1;
        }
    }
}

/* What follows "KEY=" in a command, or "0". */
static const char *value_of(const char *command, char key)
{
    for (const char *at = command; *at && *at != ';'; at++)
        if (at[0] == key && at[1] == '=' && (at == command || at[-1] == ','))
            return at + 2;
    return "0";
}

static int number_of(const char *command, char key)
{
    return (int)strtol(value_of(command, key), NULL, 10);
}

static Text from_base64(const char *letters)
{
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Text bytes = {0};
    uint32_t bits = 0;

    for (int count = 0; *letters && *letters != '='; letters++) {
        bits = bits << 6 | (uint32_t)(strchr(alphabet, *letters) - alphabet);
        count += 6;
        if (count >= 8) {
            count -= 8;
            text_add_char(&bytes, (char)(bits >> count));
        }
    }
    return bytes;
}

static Image *find_stored(const Images *images, int id)
{
    LIST_EACH (Image, image, images->stored)
        if (image->id == id)
            return image;
    return NULL;
}

/* An id or a number of 0 stands for all. */
static void take_away(Images *images, int id, int number)
{
    for (int i = images->showings.count - 1; i >= 0; i--) {
        Showing showing = images->showings.items[i];
        if ((!id || showing.id == id) && (!number || showing.number == number))
            LIST_REMOVE(images->showings, i);
    }
}

static void forget(Images *images, int id)
{
    Image *image = find_stored(images, id);

    take_away(images, id, 0);
    if (!image)
        return;
    free(image->pixels);
    LIST_REMOVE(images->stored, image - images->stored.items);
}

static void take_deletion(Images *images, const char *command)
{
    char what = *value_of(command, 'd');

    if (what == 'i')
        take_away(images, number_of(command, 'i'), number_of(command, 'p'));
    else if (what == 'I')
        forget(images, number_of(command, 'i'));
    while (what == 'A' && images->showings.count)
        forget(images, images->showings.items[0].id);
}

static void store(Images *images)
{
    const char *command = images->command.chars;
    Image image =
        image_new((Square){number_of(command, 's'), number_of(command, 'v')});
    size_t area = (size_t)image.size.x * image.size.y;
    Text packed = from_base64(images->payload.chars);
    uLongf length = area * 4;
    unsigned char *bytes = xmalloc(length);
    int outcome =
        uncompress(bytes, &length, (Bytef *)packed.chars, packed.length);

    assert(outcome == Z_OK && length == area * 4);
    for (size_t i = 0; i < area; i++) {
        const unsigned char *rgba = bytes + i * 4;
        if (rgba[3])
            image.pixels[i] = rgba[0] << 16 | rgba[1] << 8 | rgba[2];
    }
    image.id = number_of(command, 'i');
    forget(images, image.id);
    LIST_PUSH(images->stored, image);
    free(bytes);
    text_free(&packed);
}

static void take_chunk(Images *images, const char *body)
{
    const char *payload = strchr(body, ';');

    assert(payload && strlen(payload + 1) <= KITTY_LONGEST_CHUNK);
    if (!images->command.length)
        text_add(&images->command, body);
    text_add(&images->payload, payload + 1);
    if (number_of(body, 'm'))
        return;
    store(images);
    text_free(&images->command);
    text_free(&images->payload);
}

static void place(Images *images, const char *command, Square cursor)
{
    Showing showing = {number_of(command, 'i'),
                       number_of(command, 'p'),
                       in_pixels(cursor),
                       {number_of(command, 'x'), number_of(command, 'y')}};

    assert(find_stored(images, showing.id));
    take_away(images, showing.id, showing.number);
    LIST_PUSH(images->showings, showing);
}

void images_take_kitty(Images *images, const char *body, Square cursor)
{
    char action = *value_of(body, 'a');

    /* Otherwise an answer would come among the keys. */
    assert(number_of(body, 'q') == 2);
    if (action == 'd')
        take_deletion(images, body);
    else if (action == 'p')
        place(images, body, cursor);
    else
        take_chunk(images, body);
    images->has_changed = true;
}

void images_compose(Images *images)
{
    if (!images->has_changed)
        return;
    EACH_SQUARE (at, images->painted.size.x, images->painted.size.y)
        paint(images, at, NO_PIXEL);
    LIST_EACH (const Showing, showing, images->showings) {
        const Image *image = find_stored(images, showing->id);
        Square crop = showing->crop, corner = showing->corner;
        EACH_SQUARE (at, image->size.x - crop.x, image->size.y - crop.y) {
            int32_t colour =
                *pixel_of(image, (Square){crop.x + at.x, crop.y + at.y});
            if (colour != NO_PIXEL)
                paint(images, (Square){corner.x + at.x, corner.y + at.y},
                      colour);
        }
    }
    images->has_changed = false;
}

int32_t images_pixel(const Images *images, Square at)
{
    const int32_t *pixel = pixel_of(&images->painted, at);

    return pixel ? *pixel : NO_PIXEL;
}

void images_free(Images *images)
{
    LIST_EACH (Image, image, images->stored)
        free(image->pixels);
    free(images->stored.items);
    free(images->showings.items);
    free(images->painted.pixels);
    text_free(&images->command);
    text_free(&images->payload);
}

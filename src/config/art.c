/* A shape is a line: KIND = [PLACEMENT] PAINT [WIDTH] X,Y... */
#include "config/art.h"

#include "base/disk.h"
#include "config/paths.h"
#include "files/ini/value.h"

enum { MOST_SHAPES = 100, MOST_POINTS = 100, FARTHEST = 2 * ART_RADIUS };

static const char *const kind_words[] = {"box",  "oval",  "polygon", "blob",
                                         "line", "curve", "ring",    NULL};
static const char *const placement_words[] = {"once", "both", "four", "odd",
                                              "even", "top",  "foot", "edge",
                                              "join", "fill", NULL};
static const char *const pigment_words[] = {"fore", "back", NULL};
static const char *const answers[] = {"no", "yes", NULL};

static const struct {
    const char *word;
    uint32_t rgb;
} fixed_pigments[] = {{"white", 0xffffff}, {"black", 0x000000},
                      {"red", 0xe03030},   {"gold", 0xf0b429},
                      {"green", 0x4caf50}, {"blue", 0x3b78e7},
                      {"wood", 0x96602e},  {"skin", 0xffcda5},
                      {"steel", 0xdde6f0}, {"stone", 0x8a8478}};

static bool read_pigment(const char *word, Paint *paint)
{
    int index = words_find(pigment_words, word);

    paint->pigment = index < 0 ? PIGMENT_FIXED : (Pigment)index;
    for (int i = 0; i < COUNT_OF(fixed_pigments); i++) {
        if (word_equal(word, fixed_pigments[i].word)) {
            paint->rgb = fixed_pigments[i].rgb;
            return true;
        }
    }
    if (index >= 0)
        return true;
    paint->rgb = (uint32_t)strtoul(word, NULL, 16);
    return strlen(word) == 6 && strspn(word, "0123456789abcdefABCDEF") == 6;
}

/* Cuts a sign and a number of hundredths off the end of a word. */
static bool cut_hundredths(char *word, const char *signs, int *number)
{
    char *sign = strpbrk(word, signs);
    uint64_t read = 0;

    if (!sign)
        return true;
    if (!string_to_number(sign + 1, 100, &read))
        return false;
    *number = *sign == '-' ? -(int)read : (int)read;
    *sign = '\0';
    return true;
}

static bool read_paint(const char *typed, Paint *paint)
{
    char *word = xstrdup(typed);

    *paint = (Paint){.opacity = 100};
    bool is_sound = cut_hundredths(word, "/", &paint->opacity) &&
                    cut_hundredths(word, "+-", &paint->light) &&
                    read_pigment(word, paint);
    free(word);
    return is_sound;
}

static bool read_point(const char *word, Square *point)
{
    char *end = NULL;
    long x = strtol(word, &end, 10);

    if (end == word || *end != ',')
        return false;
    const char *second = end + 1;
    long y = strtol(second, &end, 10);

    *point = (Square){(int)x, (int)y};
    return end != second && !*end && x >= -FARTHEST && x <= FARTHEST &&
           y >= -FARTHEST && y <= FARTHEST;
}

bool shape_is_stroked(const Shape *shape)
{
    return shape->kind == SHAPE_LINE || shape->kind == SHAPE_CURVE ||
           shape->kind == SHAPE_RING;
}

/* Returns NULL, or a new string that says what is wrong. */
static char *check_shape(const Shape *shape)
{
    bool has_two = shape->kind == SHAPE_BOX || shape->kind == SHAPE_OVAL ||
                   shape->kind == SHAPE_RING;
    int count = shape->points.count;

    if (shape_is_stroked(shape) && !shape->width)
        return xstrdup("it needs a width, before its points");
    if (has_two && count != 2)
        return xstrdup("it takes two points");
    if (count < 2 || count > MOST_POINTS)
        return xformat("it takes from 2 to %d points", MOST_POINTS);
    return NULL;
}

/* The same. */
static char *parse_shape(char *typed, Shape *shape)
{
    char *rest = NULL;
    const char *word = strtok_r(typed, " \t", &rest);
    int placement = word ? words_find(placement_words, word) : -1;
    uint64_t width = 0;

    if (placement >= 0) {
        shape->placement = (Placement)placement;
        word = strtok_r(NULL, " \t", &rest);
    }
    if (!word || !read_paint(word, &shape->paint))
        return xformat("'%s' is no paint, such as fore, back-30 or ff8800/50",
                       excerpt(word ? word : "").chars);
    word = strtok_r(NULL, " \t", &rest);
    if (word && string_to_number(word, FARTHEST, &width)) {
        shape->width = (int)width;
        word = strtok_r(NULL, " \t", &rest);
    }
    for (; word; word = strtok_r(NULL, " \t", &rest)) {
        Square point;
        if (!read_point(word, &point))
            return xformat("'%s' is no point: X,Y without a space, each from "
                           "-%d to %d",
                           excerpt(word).chars, FARTHEST, FARTHEST);
        LIST_PUSH(shape->points, point);
    }
    return check_shape(shape);
}

static void read_shape(const Line *line, ShapeKind kind, Drawing *drawing,
                       Diagnostics *faults)
{
    char *typed = value_words(line);
    Shape shape = {.kind = kind};
    char *fault = drawing->shapes.count < MOST_SHAPES
                      ? parse_shape(typed, &shape)
                      : xformat("a drawing has at most %d shapes", MOST_SHAPES);

    if (fault) {
        diagnostics_error(faults, value_position(line), "%s", fault);
        free(shape.points.items);
    } else {
        LIST_PUSH(drawing->shapes, shape);
    }
    free(fault);
    free(typed);
}

static void read_line(const Line *line, Drawing *drawing, Diagnostics *faults)
{
    const char *key = line->key ? line->key : line->text + line->start;
    int kind = words_find(kind_words, key);

    if (line->key && kind >= 0)
        read_shape(line, (ShapeKind)kind, drawing, faults);
    else if (line->key && word_equal(key, "turns"))
        drawing->turns = value_choice(line, answers, 0, faults) == 1;
    else if (line->key && word_equal(key, "outline"))
        drawing->is_outlined = value_choice(line, answers, 0, faults) == 1;
    else
        diagnostics_error(faults, line_position(line, line->start),
                          "expected a shape, such as 'oval = fore 0,0 30,30', "
                          "not '%s'%s",
                          excerpt(key).chars,
                          words_advice(kind_words, key).chars);
}

static void drawing_free(Drawing *drawing)
{
    LIST_EACH (Shape, shape, drawing->shapes)
        free(shape->points.items);
    free(drawing->shapes.items);
    *drawing = (Drawing){0};
}

static Drawing drawing_clone(Drawing drawing)
{
    LIST_UNSHARE(drawing.shapes);
    LIST_EACH (Shape, shape, drawing.shapes)
        LIST_UNSHARE(shape->points);
    return drawing;
}

/* All arrows have one name. */
static void give_drawing(Art *art, const char *name, const Drawing *drawing,
                         Position position, Diagnostics *faults)
{
    Excerpt words[INK_COUNT];
    NearMiss miss = {.typed = name};
    bool is_known = false;

    for (Ink ink = 0; ink < INK_COUNT; ink++) {
        words[ink] = ink_word(ink);
        if (word_equal(words[ink].chars, name)) {
            drawing_free(&art->of[ink]);
            art->of[ink] = drawing_clone(*drawing);
            is_known = true;
        }
    }
    if (is_known)
        return;
    for (Ink ink = 0; ink < INK_COUNT; ink++)
        near_miss_offer(&miss, words[ink].chars);
    diagnostics_warn(faults, position, "nothing is drawn as '%s'%s",
                     excerpt(name).chars, near_miss_advice(&miss).chars);
}

static void read_section(Art *art, const Document *document, int index,
                         Diagnostics *faults)
{
    const Section *section = &document->sections.items[index];
    char *names = xformat("%s %s", section->name, section->argument);
    char *rest = NULL;
    Drawing drawing = {0};

    for (int i = section->line;
         i < document->lines.count && document->lines.items[i].section == index;
         i++)
        if (document->lines.items[i].kind >= LINE_ENTRY)
            read_line(&document->lines.items[i], &drawing, faults);
    for (const char *name = strtok_r(names, " ", &rest); name;
         name = strtok_r(NULL, " ", &rest))
        give_drawing(art, name, &drawing,
                     document_section_position(document, section), faults);
    drawing_free(&drawing);
    free(names);
}

void art_read(Art *art, const Document *document, Diagnostics *faults)
{
    LIST_EACH (const Line, line, document->lines)
        if (line->section < 0 && line->kind >= LINE_ENTRY)
            diagnostics_error(faults, line_position(line, line->start),
                              "a section such as [roach] must come first");
    for (int i = 0;
         i < document->sections.count && !diagnostics_overflow(faults); i++)
        read_section(art, document, i, faults);
}

static void load_file(Art *art, const char *path, Diagnostics *faults)
{
    Document *document = document_load(path, faults);

    if (document)
        art_read(art, document, faults);
    document_free(document);
}

char *art_load(Art *art, Diagnostics *faults)
{
    char *path = paths_shipped("data/art.ini");

    *art = (Art){0};
    load_file(art, path, faults);
    if (faults->count)
        return path;
    string_replace(&path, paths_config("art.ini"));
    if (path && disk_exists(path))
        load_file(art, path, faults);
    if (!faults->count)
        string_replace(&path, NULL);
    return path;
}

void art_free(Art *art)
{
    for (Ink ink = 0; ink < INK_COUNT; ink++)
        drawing_free(&art->of[ink]);
}

/* Scans a value word by word. Names may be typed with spaces for hyphens, so
 * the scanner looks ahead, on a copy of itself, for the longest one. */
#include "files/room/square_spec.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

typedef struct {
    const Line *line;
    const SquareSpec *under;
    Diagnostics *faults;
    Span span;
    int at;
    int column, column_at; /* so that columns are counted once, not per word */
    SquareSpec spec;
} Scanner;

typedef struct {
    Excerpt text;
    Position position;
} Word;

static const char scroll_word[] = "scroll";

SquareSpec spec_of_element(Element element)
{
    SquareSpec spec = {.facing = DIR_NONE};

    Element habitat = elements[element].habitat;

    if (habitat)
        spec.layers[elements[habitat].layer] = habitat;
    spec.layers[elements[element].layer] = element;
    return spec;
}

ValueStyle spec_style(const Line *line)
{
    Span words = value_span(line, VALUE_WORDS);
    const char *scroll = strcasestr(line->text + words.start, scroll_word);
    return scroll && scroll < line->text + words.end ? VALUE_SCROLL
                                                     : VALUE_WORDS;
}

static Position scanner_position(Scanner *scanner)
{
    scanner->column +=
        string_characters(scanner->line->text + scanner->column_at,
                          scanner->at - scanner->column_at);
    scanner->column_at = scanner->at;
    return (Position){scanner->line->number, scanner->column + 1};
}

static bool skip_to_word(Scanner *scanner)
{
    const char *text = scanner->line->text;

    scanner->at = skip_blanks(text, scanner->at);
    while (text[scanner->at] == ',')
        scanner->at = skip_blanks(text, scanner->at + 1);
    scanner->at = int_min(scanner->at, scanner->span.end);
    return scanner->at < scanner->span.end;
}

static Word next_word(Scanner *scanner)
{
    const char *text = scanner->line->text;

    skip_to_word(scanner);
    Position position = scanner_position(scanner);
    int start = scanner->at;
    while (scanner->at < scanner->span.end && text[scanner->at] != ',' &&
           skip_blanks(text, scanner->at) == scanner->at)
        scanner->at++;
    char *typed = xstrndup(text + start, scanner->at - start);
    Word word = {excerpt(typed), position};
    free(typed);
    return word;
}

/* Takes the longest run of words that is a name with its hyphens left out, such
 * as "open yellow door", or else one word. */
static Word next_name(Scanner *scanner, bool (*is_name)(const char *typed))
{
    enum { MOST_WORDS = 4 };

    const char *text = scanner->line->text;
    Word name = next_word(scanner);
    Word joined = name;
    Scanner ahead = *scanner;

    for (int words = 1;
         words < MOST_WORDS && text[skip_blanks(text, ahead.at)] != ',' &&
         skip_to_word(&ahead);
         words++) {
        size_t length = strlen(joined.text.chars);
        snprintf(joined.text.chars + length, sizeof joined.text.chars - length,
                 "-%.20s", next_word(&ahead).text.chars);
        if (is_name(joined.text.chars)) {
            name = joined;
            scanner->at = ahead.at;
        }
    }
    return name;
}

static bool names_direction(const char *typed)
{
    return direction_parse(typed) != DIR_NONE;
}

static bool names_element(const char *typed)
{
    return element_parse(typed) != EL_NONE;
}

static Element layer_so_far(const Scanner *scanner, Layer layer)
{
    return scanner->spec.layers[layer] || !scanner->under
               ? scanner->spec.layers[layer]
               : scanner->under->layers[layer];
}

static void read_facing(Scanner *scanner, Word facing)
{
    Word word = next_name(scanner, names_direction);
    Direction way = direction_parse(word.text.chars);
    NearMiss miss = {.typed = word.text.chars};

    for (Direction known = DIR_N; known < DIR_NONE; known++)
        near_miss_offer(&miss, direction_name(known));
    if (way == DIR_NONE)
        diagnostics_error(
            scanner->faults, word.position,
            "'facing' takes n, ne, e, se, s, sw, w or nw, not '%s'%s",
            word.text.chars, near_miss_advice(&miss).chars);
    else if (!layer_so_far(scanner, LAYER_CREATURE))
        diagnostics_error(scanner->faults, facing.position,
                          "'facing' must follow a creature");
    else if (element_is_serpent(layer_so_far(scanner, LAYER_CREATURE)))
        diagnostics_error(
            scanner->faults, facing.position,
            "a serpent takes no 'facing': it faces away from its body");
    else if (scanner->spec.facing != DIR_NONE)
        diagnostics_error(scanner->faults, facing.position,
                          "'facing' is given twice");
    else
        scanner->spec.facing = way;
}

/* The length of the next word if it is all steps of a body, or else 0. */
static int steps_ahead(const Scanner *scanner)
{
    Scanner ahead = *scanner;

    skip_to_word(&ahead);
    int start = ahead.at;
    next_word(&ahead);
    return (int)strspn(ahead.line->text + start, "neswNESW") >= ahead.at - start
               ? ahead.at - start
               : 0;
}

static void read_body(Scanner *scanner, Word word)
{
    Text steps = {0};

    for (int length = steps_ahead(scanner); length;
         length = steps_ahead(scanner)) {
        skip_to_word(scanner);
        const char *letters = scanner->line->text + scanner->at;
        for (int i = 0; i < length; i++)
            text_add_char(&steps, (char)tolower((unsigned char)letters[i]));
        scanner->at += length;
    }
    if (!steps.length) {
        word = next_word(scanner);
        diagnostics_error(scanner->faults, word.position,
                          "'body' takes the letters n, e, s and w from the "
                          "head to the tail, as in 'body eess', not '%s'",
                          word.text.chars);
        scanner->at = scanner->span.end;
    } else if (!elements[layer_so_far(scanner, LAYER_CREATURE)].body) {
        diagnostics_error(scanner->faults, word.position,
                          "there is no serpent's head here, and 'body' must "
                          "follow 'serpent'");
    } else if (scanner->spec.body) {
        diagnostics_error(scanner->faults, word.position,
                          "'body' is given twice");
    }
    string_replace(&scanner->spec.body, text_take(&steps));
}

/* Whether "serpent body", just read as one name, was meant as two words. */
static bool begins_body(const Scanner *scanner, Element element)
{
    Scanner ahead = *scanner;

    return elements[element].part_of &&
           scanner->line->text[scanner->at - strlen("-body")] != '-' &&
           skip_to_word(&ahead) &&
           !names_element(next_name(&ahead, names_element).text.chars);
}

static bool read_place(Scanner *scanner, Aim *aim)
{
    const char *text = scanner->line->text;
    int next = skip_blanks(text, scanner->at);
    int after = text[next] == ',' ? skip_blanks(text, next + 1) : next;

    /* A comma is the place itself if no other place follows it. */
    bool comma = text[next] == ',' && next > scanner->at &&
                 (after >= scanner->span.end || text[after] == ',' ||
                  (isalpha((unsigned char)text[after]) &&
                   isalpha((unsigned char)text[after + 1])));
    if (comma)
        scanner->at = next;
    else
        skip_to_word(scanner);
    aim->position = scanner_position(scanner);
    const char *end =
        comma ? text + next + 1 : square_scan(text + scanner->at, &aim->square);
    if (end) {
        aim->symbol = comma ? ',' : 0;
        scanner->at = (int)(end - text);
        return true;
    }
    Word word = next_word(scanner);
    aim->symbol = (unsigned char)word.text.chars[0];
    if (strlen(word.text.chars) == 1)
        return true;
    diagnostics_error(
        scanner->faults, word.position,
        "'%s' takes a place, which is x,y or one symbol, not '%s'",
        verb_words[aim->verb], word.text.chars);
    return false;
}

/* A square or a symbol comes next, and so not a word. */
static bool another_place_follows(const Scanner *scanner)
{
    Scanner ahead = *scanner;
    Square square;

    return skip_to_word(&ahead) &&
           (square_scan(ahead.line->text + ahead.at, &square) ||
            strlen(next_word(&ahead).text.chars) == 1);
}

static void read_aims(Scanner *scanner, Word word, Verb verb)
{
    Aim aim = {.verb = verb};

    while (read_place(scanner, &aim)) {
        if (layer_so_far(scanner, LAYER_ITEM) != EL_ORB) {
            diagnostics_error(scanner->faults, word.position,
                              "'%s' must follow 'orb'", verb_words[verb]);
            return;
        }
        if (scanner->spec.aims.count <= ROOM_MOST_WIRES)
            LIST_PUSH(scanner->spec.aims, aim);
        Scanner ahead = *scanner;
        if (!strcasecmp(next_word(&ahead).text.chars, "and"))
            *scanner = ahead;
        if (!another_place_follows(scanner))
            return;
        skip_to_word(scanner);
    }
}

static void read_scroll_text(Scanner *scanner)
{
    const char *text = scanner->line->text;
    int start = scanner->at;

    if (text[start] == ',')
        start++;
    /* Inside quotes, a text keeps the spaces that it starts with. */
    if (!scanner->span.quoted)
        start = skip_blanks(text, start);
    else if (text[start] == ' ')
        start++;
    string_replace(
        &scanner->spec.text,
        text_unescape(text + start, int_max(0, scanner->span.end - start)));
    scanner->at = scanner->span.end;
}

static void add_element(Scanner *scanner, Word word, Element element)
{
    Layer layer = elements[element].layer;
    /* Terrain from [squares] replaces the map's. Anything else would be
     * lost. */
    Element other = layer == LAYER_TERRAIN ? scanner->spec.layers[layer]
                                           : layer_so_far(scanner, layer);

    if (elements[element].born)
        diagnostics_error(scanner->faults, word.position,
                          "a%s %s arises only in play, and cannot be placed",
                          article_ending(elements[element].word),
                          elements[element].word);
    else if (other && other != element)
        diagnostics_error(scanner->faults, word.position,
                          "a square cannot hold both %s and %s",
                          elements[other].word, elements[element].word);
    else
        scanner->spec.layers[layer] = element;
    if (element == EL_SCROLL)
        read_scroll_text(scanner);
}

static void refuse_word(const Scanner *scanner, Word word)
{
    NearMiss miss = {.typed = word.text.chars};

    for (Element element = EL_FLOOR; element < ELEMENT_COUNT; element++)
        if (!elements[element].born)
            near_miss_offer(&miss, elements[element].word);
    for (int i = 0; verb_words[i]; i++)
        near_miss_offer(&miss, verb_words[i]);
    near_miss_offer(&miss, "facing");
    near_miss_offer(&miss, "body");
    diagnostics_error(scanner->faults, word.position, "unknown word '%s'%s",
                      word.text.chars, near_miss_advice(&miss).chars);
}

SquareSpec spec_read(const Line *line, const SquareSpec *under,
                     Diagnostics *faults)
{
    Scanner scanner = {line, under, faults, value_span(line, spec_style(line)),
                       .spec = {.facing = DIR_NONE, .line = line}};

    scanner.at = scanner.span.start;
    if (!skip_to_word(&scanner))
        diagnostics_error(faults, scanner_position(&scanner),
                          "'%s' is given no words", excerpt(line->key).chars);
    while (skip_to_word(&scanner) && !diagnostics_overflow(faults)) {
        Word word = next_name(&scanner, names_element);
        Element element = element_parse(word.text.chars);
        int verb = words_find(verb_words, word.text.chars);
        bool has_body = begins_body(&scanner, element);
        if (element)
            add_element(&scanner, word,
                        has_body ? elements[element].part_of : element);
        if (has_body || !strcasecmp(word.text.chars, "body"))
            read_body(&scanner, word);
        else if (verb >= 0)
            read_aims(&scanner, word, (Verb)verb);
        else if (!strcasecmp(word.text.chars, "facing"))
            read_facing(&scanner, word);
        else if (!element)
            refuse_word(&scanner, word);
    }
    return scanner.spec;
}

Tile spec_tile(const SquareSpec *spec)
{
    const Element *layers = spec->layers;
    return (Tile){layers[LAYER_TERRAIN] ? layers[LAYER_TERRAIN] : EL_FLOOR,
                  layers[LAYER_MARK], layers[LAYER_ITEM],
                  layers[LAYER_CHECKPOINT] != EL_NONE};
}

void spec_free(SquareSpec *spec)
{
    free(spec->aims.items);
    free(spec->text);
    free(spec->body);
}

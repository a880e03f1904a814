/* Sprites are typed as rows of letters, a letter a pixel. */
#include "config/sprites.h"

#include <string.h>
#include <strings.h>

#include "base/disk.h"
#include "config/paths.h"
#include "files/ini/value.h"

static const char letters[] = ".Xxo+-WKRYFB";

static void read_key(Sprite *sprite, const Line *line, Diagnostics *faults)
{
    char *value = value_words(line);
    char *letter = !strcasecmp(line->key, "edge")     ? &sprite->edge
                   : !strcasecmp(line->key, "corner") ? &sprite->corner
                                                      : NULL;

    if (!letter)
        diagnostics_warn(faults, line_position(line, line->start),
                         "unknown key '%s': a sprite has 'edge' and 'corner'",
                         excerpt(line->key).chars);
    else if (strlen(value) != 1 || !strchr(letters, *value))
        diagnostics_error(faults, value_position(line),
                          "'%s' is one pixel, of %s", line->key, letters);
    else
        *letter = *value;
    free(value);
}

static void read_row(Sprite *sprite, int side, int y, const Line *line,
                     Diagnostics *faults)
{
    int at = line->start, count = 0, end = value_span(line, VALUE_WORDS).end;

    for (; count < 2 && at < end;
         count++, at = skip_blanks(line->text, at + side)) {
        int length = (int)strspn(line->text + at, letters);
        if (length != side) {
            diagnostics_error(
                faults, line_position(line, at + int_min(length, side)),
                "a row is %d pixels, each one of %s", side, letters);
            return;
        }
        memcpy(sprite->pictures[count][y], line->text + at, side);
    }
    if (at < end || (y && sprite->turns != (count == 2)))
        diagnostics_error(
            faults, line_position(line, line->start),
            "every row of a sprite has one picture, or every row two");
    sprite->turns = count == 2;
}

static Sprite read_sprite(const Document *document, const Section *section,
                          int side, Diagnostics *faults)
{
    Sprite sprite = {.is_drawn = true};
    const Line *end = document->lines.items + document->lines.count;
    int rows = 0;

    for (const Line *line = document->lines.items + section->line;
         line < end && line->kind != LINE_SECTION; line++) {
        if (line->key)
            read_key(&sprite, line, faults);
        else if (line->kind == LINE_BARE && rows++ < side)
            read_row(&sprite, side, rows - 1, line, faults);
    }
    if (rows != side)
        diagnostics_error(faults, document_section_position(document, section),
                          "this sprite has %d row%s, and needs %d", rows,
                          plural(rows), side);
    return sprite;
}

void sprites_read(SpriteSet *set, const Document *document, Diagnostics *faults)
{
    Excerpt words[INK_COUNT];

    for (Ink ink = 0; ink < INK_COUNT; ink++)
        words[ink] = ink_word(ink);
    LIST_EACH (const Section, section, document->sections) {
        if (diagnostics_overflow(faults))
            return;
        Sprite sprite = read_sprite(document, section, set->side, faults);
        char *name = xformat("%s%s%s", section->name,
                             *section->argument ? " " : "", section->argument);
        NearMiss miss = {.typed = name};
        bool known = false;
        for (Ink ink = 0; ink < INK_COUNT; ink++)
            if (word_equal(name, words[ink].chars)) {
                set->of[ink] = sprite;
                known = true;
            }
        for (Ink ink = 0; !known && ink < INK_COUNT; ink++)
            near_miss_offer(&miss, words[ink].chars);
        if (!known)
            diagnostics_warn(faults,
                             document_section_position(document, section),
                             "nothing is drawn as '%s'%s", excerpt(name).chars,
                             near_miss_advice(&miss).chars);
        free(name);
    }
}

char *sprites_load(Sprites *sprites, Diagnostics *faults)
{
    char *path = NULL;

    *sprites =
        (Sprites){.small.side = SPRITE_SMALL, .large.side = SPRITE_LARGE};
    for (int i = 0; i < 4 && !diagnostics_errors(faults); i++) {
        SpriteSet *set = i % 2 ? &sprites->large : &sprites->small;
        char *name =
                 xformat("%ssprites/%d.ini", i < 2 ? "data/" : "", set->side),
             *file = (i < 2 ? paths_shipped : paths_config)(name);
        Diagnostics own = {0};
        Document *document = i < 2 || (file && disk_exists(file))
                                 ? document_load(file, &own)
                                 : NULL;
        if (document)
            sprites_read(set, document, &own);
        if (own.count) {
            diagnostics_free(faults);
            *faults = own;
            string_replace(&path, xstrdup(file));
        }
        document_free(document);
        free(name);
        free(file);
    }
    return path;
}

/* A style is words: a colour, "on" and another, and any emphasis. */
#include "config/theme.h"

#include "files/ini/value.h"

#include <stdio.h>
#include <strings.h>

Excerpt ink_word(Ink ink)
{
    static const char *const words[INK_SHADE] = {
        "plain",     "dim",    "title",   "key",    "good",       "bad",
        "warning",   "bar",    "chosen",  "cursor", "selection",  "sword",
        "ghost",     "path",   "route",   "settle", "other-rule", "reach",
        "traveller", "trail",  "target",  "ring",   "left",       "right",
        "marked",    "vacant", "remains", "flash",  "imp",        "gold",
        "prize"};
    Excerpt word;

    if (ink < INK_SHADE)
        return excerpt(words[ink]);
    if (ink < INK_ZONE)
        snprintf(word.chars, sizeof word.chars, "shade-%d", ink - INK_SHADE);
    else if (ink < INK_OWNER)
        snprintf(word.chars, sizeof word.chars, "zone-%d", ink - INK_ZONE);
    else if (ink < INK_ELEMENT)
        snprintf(word.chars, sizeof word.chars, "owner-%d", ink - INK_OWNER);
    else if (ink >= INK_SLAB)
        snprintf(word.chars, sizeof word.chars, "slab-%s",
                 slab_kinds[ink - INK_SLAB].word);
    else
        return excerpt(element_is_arrow((Element)(ink - INK_ELEMENT))
                           ? "arrow"
                           : elements[ink - INK_ELEMENT].word);
    return word;
}

Theme theme_plain(void)
{
    Theme theme;

    for (Ink ink = 0; ink < INK_COUNT; ink++)
        theme.styles[ink] = (Style){NO_COLOUR, NO_COLOUR, 0};
    return theme;
}

bool theme_has_colour(const Theme *theme)
{
    return theme->styles[INK_SLAB + SLAB_WATER].fore != NO_COLOUR;
}

static Style read_style(const Line *line, Diagnostics *faults)
{
    static const char *const words[] = {"bold",  "dim", "reverse", "underline",
                                        "plain", "on",  NULL};

    enum { WORD_PLAIN = 4, WORD_ON };

    Style style = {NO_COLOUR, NO_COLOUR, 0};
    int16_t *colour = &style.fore;
    char *typed = value_words(line), *place = NULL;

    for (char *word = strtok_r(typed, ", \t", &place); word;
         word = strtok_r(NULL, ", \t", &place)) {
        int known = words_find(words, word);
        uint64_t number = 0;
        if (known == WORD_ON)
            colour = &style.back;
        else if (known >= 0)
            style.emphasis |= known == WORD_PLAIN ? 0 : 1U << known;
        else if (string_to_number(word, UINT8_MAX, &number))
            *colour = (int16_t)number;
        else
            diagnostics_error(
                faults, value_position(line),
                "a style is colours from 0 to 255 and words, as in "
                "'231 on 24 bold', not '%s'%s",
                excerpt(word).chars, words_advice(words, word).chars);
    }
    free(typed);
    return style;
}

void theme_read(Theme *theme, const Document *document, Diagnostics *faults)
{
    Excerpt words[INK_COUNT];

    for (Ink ink = 0; ink < INK_COUNT; ink++)
        words[ink] = ink_word(ink);
    LIST_EACH (const Line, line, document->lines) {
        if (!line->key || !document_line_is_in(document, line, "colours") ||
            diagnostics_overflow(faults))
            continue;
        NearMiss miss = {.typed = line->key};
        Style style = read_style(line, faults);
        bool known = false;
        for (Ink ink = 0; ink < INK_COUNT; ink++) {
            if (word_equal(line->key, words[ink].chars)) {
                theme->styles[ink] = style;
                known = true;
            }
        }
        for (Ink ink = 0;
             !known && faults->count < INK_COUNT && ink < INK_COUNT; ink++)
            near_miss_offer(&miss, words[ink].chars);
        if (!known)
            diagnostics_warn(faults, line_position(line, line->start),
                             "nothing is drawn as '%s'%s",
                             excerpt(line->key).chars,
                             near_miss_advice(&miss).chars);
    }
}

/* What ships beside the code must keep up with its tables. */
#include "support.h"

#include "base/disk.h"
#include "config/sprites.h"
#include "config/theme.h"
#include "dig/planner/planners.h"

SUITE(shipped);

static void expect_in(const char *path, const char *format, const char *word)
{
    char *whole_path = path_join(SOURCE_FOLDER, path),
         *text = read_whole(whole_path), *wanted = xformat(format, word);

    /* In a manual a hyphen is escaped. */
    for (char *at = text; (at = strstr(at, "\\-"));)
        memmove(at, at + 1, strlen(at));
    for (char *at = strstr(path, ".7") ? wanted : NULL;
         at && (at = strchr(at, '-'));)
        *at = ' ';
    cr_expect(wanted && strcasestr(text, wanted), "%s lacks '%s'", path, word);
    free(wanted);
    free(text);
    free(whole_path);
}

Test(shipped, every_element_is_in_the_themes_and_the_manual)
{
    for (Element element = EL_FLOOR; element < ELEMENT_COUNT; element++) {
        const char *word =
            element_is_arrow(element) ? "arrow" : elements[element].word;
        expect_in("data/themes/dark.ini", "\n%s =", word);
        expect_in("data/themes/light.ini", "\n%s =", word);
        expect_in("data/themes/colour-blind.ini", "\n%s =", word);
        expect_in("man/clew-room.5", "%s", word);
        if (elements[element].layer == LAYER_CREATURE &&
            !elements[element].born)
            expect_in("man/clew-rules.7", "%s", word);
    }
}

Test(shipped, no_two_elements_share_a_symbol_or_a_glyph)
{
    for (const ElementInfo *a = elements + EL_FLOOR;
         a < elements + ELEMENT_COUNT; a++)
        for (const ElementInfo *b = a + 1; b < elements + ELEMENT_COUNT; b++)
            cr_expect((!*a->symbol || strcmp(a->symbol, b->symbol) != 0) &&
                          strcmp(a->glyph, b->glyph) != 0 &&
                          strcmp(a->ascii, b->ascii) != 0,
                      "%s and %s", a->word, b->word);
}

Test(shipped, every_planner_is_in_the_completions)
{
    for (int i = 0; i < planner_count; i++) {
        expect_in("data/completion/clew", "%s", planners[i]->name);
        expect_in("data/completion/_clew", "%s", planners[i]->name);
    }
}

Test(shipped, every_element_that_can_be_seen_has_its_sprites)
{
    static Sprites sprites;

    setenv("XDG_CONFIG_HOME", "/dev/null", true);
    cr_assert(!sprites_load(&sprites, &(Diagnostics){0}));
    for (Element element = EL_FLOOR; element < ELEMENT_COUNT; element++)
        cr_expect(elements[element].hidden ||
                      (sprites.small.of[INK_ELEMENT + element].is_drawn &&
                       sprites.large.of[INK_ELEMENT + element].is_drawn),
                  "%s", elements[element].word);
}

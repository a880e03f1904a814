/* A whole level on one sheet. */
#include "unseen_screen.h"

#include "level/drawn_levels.h"

#include "ui/view/level_poster.h"

SUITE(ui_level_poster);

Test(ui_level_poster, rooms_are_set_in_a_table_with_one_beethro)
{
    Levels *levels = begin_levels();
    Prose words = {0};
    Sheet sheet;

    open_screen(IN_ASCII);
    add_room(levels, 1, 0, "@.#");
    add_room(levels, 0, 1, "r~|@.");
    add_room(levels, 1, 1, "@##")->lacks = xstrdup("a file");
    levels->entrances.items[0].at = AT(1, 0);
    levels->entrances.items[0].facing = DIR_W;
    cr_assert(picture_of_level(levels, 0, &sheet, &words));
    assert_square(AT(sheet.width, sheet.height), 5, 3);
    assert_text(sheet_text(&sheet), "    --@ ##|r ~~|. .");
    char *text = paragraph_text(words.paragraphs.items);
    assert_text(text, "3 rooms. Beethro is at the entrance. Left blank: 1 that "
                      "clew cannot play.");
    free(text);
    prose_free(&words);
    sheet_free(&sheet);
    levels_free(levels);
}

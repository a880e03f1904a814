/* It is no message, since a key would clear that. */
#include "ui/dig/script_banner.h"

#include "words/commentary.h"

void script_banner_draw(const Dungeon *dungeon, Box *box)
{
    const char *warning = scenario_warning(&dungeon->scenario);

    if (!warning)
        return;
    Pen pen = pen_in(box_take_top(box, 1));
    pen_printf(&pen, INK_BAD, "Warning: %s", warning);
}

/* A whole run as one row, with a tick for each of its moments. */
#include "ui/view/timeline.h"

static const struct {
    wchar_t unicode, ascii;
    const char *name;
} ticks[] = {[MOMENT_WALL] = {L'┴', L'|', "wall"},
             [MOMENT_FAILURE] = {L'×', L'x', "failure"},
             [MOMENT_PORTAL] = {L'Ω', L'E', "entrance"},
             [MOMENT_CONTACT] = {L'!', L'!', "rival"}};

/* The legend has the end of the row or, if that would leave too little, the row
 * below. */
Box timeline_lay_out(Box *box)
{
    enum { LEAST_WIDTH = 36 };

    Text legend = {0};

    for (MomentKind kind = MOMENT_WALL; kind <= MOMENT_CONTACT; kind++) {
        text_add(&legend, " ");
        text_add_character(&legend, canvas_has_unicode() ? ticks[kind].unicode
                                                         : ticks[kind].ascii);
        text_printf(&legend, " %s", ticks[kind].name);
    }
    int width = canvas_width(text_string(&legend));
    Box row = box_take_bottom(box, 1);
    Pen pen = pen_in(row);
    if (row.width - width < LEAST_WIDTH) {
        row = box_take_bottom(box, 1);
    } else {
        row.width -= width;
        pen.x = row.width;
    }
    pen_clip(&pen, INK_DIM, text_string(&legend), width);
    text_free(&legend);
    return row;
}

static int last_frame(const Watch *watch)
{
    return int_max(1,
                   int_max(watch->chronicle.world->frame, watch->world->frame));
}

int timeline_frame(const Watch *watch, Box box, int column)
{
    return (column - box.x) * last_frame(watch) / int_max(1, box.width - 1);
}

void timeline_draw(const Watch *watch, Box box)
{
    bool is_ascii = !canvas_has_unicode();
    int last = last_frame(watch);
    int now = watch->world->frame * (box.width - 1) / last;

    for (int x = 0; x < box.width; x++)
        canvas_put(box.x + x, box.y, is_ascii ? L'-' : L'─',
                   ink_style(x <= now ? INK_PLAIN : INK_DIM));
    /* The rarer are drawn over the commoner. */
    for (MomentKind kind = MOMENT_WALL; kind <= MOMENT_CONTACT; kind++)
        LIST_EACH (const Moment, moment, watch->chronicle.moments)
            if (moment->kind == kind)
                canvas_put(box.x + moment->frame * (box.width - 1) / last,
                           box.y,
                           is_ascii ? ticks[kind].ascii : ticks[kind].unicode,
                           ink_style(kind == MOMENT_CONTACT
                                         ? INK_KEY
                                         : INK_OWNER + moment->keeper));
    canvas_put(box.x + now, box.y, is_ascii ? L'O' : L'●',
               ink_style(INK_TITLE));
}

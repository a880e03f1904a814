/* The first column is the start, and the last the end. */
#include "ui/play/timeline_bar.h"

#include "ui/term/canvas.h"

static int column_of(const TimelineBar *bar, int played)
{
    return bar->box.x + played * (bar->box.width - 1) / int_max(bar->length, 1);
}

static void put(const TimelineBar *bar, int column, const wchar_t *choices,
                Ink ink)
{
    canvas_put(column, bar->box.y,
               canvas_has_unicode() ? choices[0] : choices[1], ink_style(ink));
}

void timeline_bar_draw(const TimelineBar *bar, int played)
{
    static const struct {
        const wchar_t *choices;
        Ink ink;
    } looks[] = {[TICK_KILL] = {L"×x", INK_GOOD},
                 [TICK_ROOM] = {L"┴|", INK_KEY},
                 [TICK_DEATH] = {L"!!", INK_BAD}};

    int now = column_of(bar, played);

    for (int x = bar->box.x; x < bar->box.x + bar->box.width; x++)
        put(bar, x, L"─-", x < now ? INK_PLAIN : INK_DIM);
    for (TickKind kind = TICK_KILL; kind <= TICK_DEATH; kind++)
        LIST_EACH (const Tick, tick, bar->ticks)
            if (tick->kind == kind)
                put(bar, column_of(bar, tick->played), looks[kind].choices,
                    looks[kind].ink);
    put(bar, now, L"●O", INK_TITLE);
}

/* Rounded up, so that the mark comes to the column that was clicked. */
int timeline_bar_moves_at(const TimelineBar *bar, int column)
{
    int span = bar->box.width - 1;

    return ((column - bar->box.x) * bar->length + span - 1) / span;
}

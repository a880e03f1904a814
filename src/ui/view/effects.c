/* An effect is drawn from the last turn's events and the time since, so nothing
 * waits for it, and the next key simply replaces it. */
#include "ui/view/effects.h"

enum {
    FRAMES = 4,
    /* Each figure that glides is sent to the terminal twice, so only a few near
       Beethro do. */
    MOST_GLIDERS = 2,
    GLIDING_RANGE = 3,
    MOST_SPARKS = 32
};

static const double frame_seconds = 0.055;

static void glide(Figure *figure, const Event *step)
{
    figure->is_gliding = true;
    figure->lag = square_toward(step->to, step->from);
}

static bool add_step(Sheet *sheet, const State *state, const Event *step)
{
    Figure *figure = &sheet_at(sheet, step->to)->figure;

    if (square_equal(step->from, step->to) || !figure->ink || figure->joins ||
        square_distance(step->to, state_beethro(state)) > GLIDING_RANGE)
        return false;
    glide(figure, step);
    if (elements[step->who].armed)
        glide(&sheet_at(sheet, square_step(step->to, figure->facing))->sword,
              step);
    return true;
}

static void add_spark(Sheet *sheet, const Event *spark, int frame)
{
    int length = square_distance(spark->from, spark->to),
        head = length * (frame + 1) / FRAMES;

    for (int i = length * frame / FRAMES; i < head; i++) {
        Square to = square_between(spark->from, spark->to, i + 1);
        sheet_join(sheet, square_between(spark->from, spark->to, i), to,
                   INK_KEY);
        sheet_mark(sheet, to, "✶", "*", INK_KEY);
    }
}

/* Returns the frames that the effect lasts, or 0 if the event has none. */
static int add_effect(Sheet *sheet, const Event *event, int frame)
{
    Cell *cell = sheet_at(sheet, event->to);

    switch (event->kind) {
    case EVENT_SLAIN:
    case EVENT_STRANDED:
    case EVENT_WITHERED:
    case EVENT_CRUMBLED:
    case EVENT_CUT:
    case EVENT_DUG:
        if (frame < 2) {
            sheet_mark(sheet, event->to, "✶✶", "**", INK_FLASH);
            cell->tint = INK_FLASH;
        }
        return 2;
    case EVENT_DROPPED:
        if (frame < 2 && !cell->things[THING_ITEM]) {
            cell->things[THING_ITEM] = element_ink(event->who);
            cell->swell = 66 - 33 * frame;
        }
        return 2;
    case EVENT_GREW:
        cell->swell = frame < 2 ? 33 + 33 * frame : 0;
        return 2;
    default:
        return 0;
    }
}

void effects_add(Sheet *sheet, const Game *game, double played_at, double now,
                 bool glides)
{
    double elapsed = (now - played_at) / frame_seconds;
    int frames = 0, gliders = 0, sparks = 0;

    /* After a step into another room, the events are those of the one before.
     */
    if (!canvas_has_motion() || elapsed >= FRAMES ||
        game->played == game->first)
        return;
    int frame = (int)elapsed;
    LIST_EACH (const Event, event, game->events) {
        if (glides && !frame && gliders < MOST_GLIDERS &&
            (event->kind == EVENT_STEPPED || event->kind == EVENT_ACTED) &&
            add_step(sheet, game->state, event))
            gliders++;
        if (event->kind == EVENT_SPARKED && sparks++ < MOST_SPARKS)
            add_spark(sheet, event, frame);
        frames = int_max(frames, add_effect(sheet, event, frame));
    }
    if (frame < frames || sparks || gliders)
        canvas_redraw_at(played_at + (frame + 1) * frame_seconds);
}

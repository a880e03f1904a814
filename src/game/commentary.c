#include "game/commentary.h"

#include "base/text.h"
#include "dig/planner/hug.h"

static const struct {
    const char *brief, *whole;
} phases[] = {
    [PHASE_TRAVELLING] = {"on its way", NULL},
    [PHASE_AWAITING_BRIDGE] = {"needs a bridge",
                               "A bridge needs gold, and claimed land beside "
                               "it, so the traveller waits."},
    [PHASE_AWAITING_DIG] = {"waits for imps",
                            "It waits for the imps to dig the gold that it "
                            "has marked."},
    [PHASE_AWAITING_CLAIM] = {"waits for imps",
                              "An attack waits for the imps to dig and claim "
                              "each slab."},
    [PHASE_RINGING_GEMS] = {"clears round gems",
                            "Gems never run out, so it marks the slabs round "
                            "them for more imps to stand on."},
    [PHASE_MARKING_BLOCK] = {"marks out a room",
                             "It has arrived, and marks out a new room."},
    [PHASE_LAYING_ROOM] = {"lays a room",
                           "It lays the room once the imps have claimed the "
                           "ground."},
    [PHASE_DONE] = {"done", NULL},
    [PHASE_FAILED] = {NULL, NULL}};

static const char *const purposes[TASK_KIND_COUNT] = {
    [TASK_SIMULATE] = "to see if it could be reached",
    [TASK_PASSAGE] = "to make a new room there",
    [TASK_ENTRANCE] = "to join up a portal",
    [TASK_GOLD] = "to mine there",
    [TASK_ATTACK] = "to break into a rival's land",
    [TASK_NEUTRAL] = "to claim a room that nobody owns",
    [TASK_ROUTE] = "as it was told to"};

const char *task_state_words(const Task *task)
{
    return task->phase == PHASE_FAILED ? failure_reason(task->failure)
                                       : phases[task->phase].brief;
}

void commentary_say(Caption *caption, bool bad, const char *format, ...)
{
    Text text = {0};

    TEXT_ADD_ARGUMENTS(&text, format);
    string_replace(&caption->text, text_take(&text));
    caption->is_bad = bad;
}

static bool has_ring(const Task *task)
{
    return task && task->traveller.planner->has_ring;
}

void commentary_wall(Caption *caption, const Task *task)
{
    commentary_say(caption, false,
                   "A wall! %sTwo robots race round it, one with its left hand "
                   "on the wall and one with its right.",
                   has_ring(task)
                       ? "The ring shows how near the target it has come. "
                       : "");
}

void commentary_verdict(Caption *caption, const Task *task, PlannerEvent seen,
                        int robots_stopped)
{
    const char *next =
        has_ring(task)
            ? " The traveller now hugs the wall until it is inside the ring."
            : "";

    if (seen.round)
        commentary_say(caption, false,
                       "The %s hand wins: its robot reached the target first, "
                       "in round %d.%s",
                       how_words[seen.how], seen.round, next);
    else if (robots_stopped == 2)
        commentary_say(caption, false,
                       "Both robots stopped at a second wall (x), so the right "
                       "hand wins by default.%s",
                       next);
    else
        commentary_say(caption, false,
                       "Neither robot arrived in %d rounds, so the right hand "
                       "wins by default.%s",
                       ROBOT_ROUNDS, next);
}

void commentary_phase(Caption *caption, const Task *task)
{
    if (phases[task->phase].whole)
        commentary_say(caption, false, "%s", phases[task->phase].whole);
    else if (task->phase == PHASE_TRAVELLING)
        string_replace(&caption->text, NULL);
}

void commentary_event(Caption *caption, const Task *task, const DigEvent *event)
{
    const char *kind = task_words[event->task_kind];

    if (event->kind == DIG_START)
        commentary_say(caption, false,
                       "The %s task sets out for %d,%d, %s. Its traveller "
                       "marks slabs for the imps to dig.",
                       kind, event->at.x, event->at.y,
                       purposes[event->task_kind]);
    else if (event->kind == DIG_DONE)
        commentary_say(caption, false, "The %s task is done.", kind);
    else if (event->kind == DIG_FAILED && task)
        commentary_say(caption, true, "The %s task fails: %s.", kind,
                       task_state_words(task));
    else if (event->kind == DIG_STEPPED_BACK)
        commentary_say(
            caption, true,
            "The slab under the traveller has become impassable, so it steps "
            "back.");
}

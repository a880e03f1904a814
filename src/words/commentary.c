/* The sentences that go with a dig: captions for the watcher, the state of a
 * task, and why a hand was taken and what it cost. */
#include "words/commentary.h"

#include "base/text.h"
#include "dig/planner/hug.h"
#include "dig/planner/keeperfx.h"

#include <stdio.h>

static const struct {
    const char *brief, *whole;
} phases[] = {
    [PHASE_TRAVELLING] = {"on its way", NULL},
    [PHASE_AWAITING_BRIDGE] = {"needs a bridge", NULL},
    [PHASE_AWAITING_DIG] = {"waits for imps",
                            "It waits for the imps to dig the gold that it "
                            "has marked."},
    [PHASE_AWAITING_CLAIM] = {"waits for imps",
                              "An attack waits for the imps to dig and claim "
                              "each slab."},
    [PHASE_RINGING_GEMS] = {"clears round gems",
                            "Gems never run out, so it opens every face of the "
                            "vein for more imps to work at."},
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
    [TASK_ENTRANCE] = "to join up an entrance",
    [TASK_GOLD] = "to mine there",
    [TASK_ATTACK] = "to break into a rival's land",
    [TASK_NEUTRAL] = "to claim a room that nobody owns",
    [TASK_ROUTE] = "as it was told to"};

/* The keeper whose land lies beside a slab, other than this one, or -1. */
static int rival_beside(const Map *map, Square at, int keeper)
{
    for (Direction way = DIR_N; way < DIR_NONE; way += 2) {
        int owner = map_get(map, square_step(at, way)).owner;
        if (owner != keeper && owner != OWNER_NEUTRAL)
            return owner;
    }
    return -1;
}

Excerpt ending_words(Result result, Ending ending)
{
    Excerpt words;

    if (result == RESULT_TOO_LONG)
        snprintf(words.chars, sizeof words.chars,
                 "it ran out of its %d turns at %d,%d", DIGGER_TURNS,
                 ending.at.x, ending.at.y);
    else if (result != RESULT_STUCK)
        words = excerpt(failure_reason(failure_of(result)));
    else if (square_equal(ending.retreat, NOWHERE))
        snprintf(words.chars, sizeof words.chars, "no side of %d,%d is open",
                 ending.at.x, ending.at.y);
    else
        snprintf(words.chars, sizeof words.chars,
                 "it backed off to %d,%d twice running, by stop %d",
                 ending.retreat.x, ending.retreat.y, ending.stops);
    return words;
}

static bool is_digger(const Task *task)
{
    return task && planner_goes_by_footings(&task->traveller.planner);
}

Excerpt task_state_words(const Map *map, const Task *task)
{
    static const char *const waits[][2] = {{"gold to build at ", ""},
                                           {"its land to reach ", ""},
                                           {"", " to be dug"},
                                           {"", " to be claimed"}};
    const Wait *wait = &task->wait;
    int rival = wait->failure && wait->failure != FAILURE_NO_GOLD
                    ? rival_beside(map, wait->at, task->request.keeper)
                    : -1;
    Excerpt words;

    if (task->phase == PHASE_FAILED && rival >= 0)
        snprintf(words.chars, sizeof words.chars,
                 "keeper %d's land is in the way at %d,%d", rival, wait->at.x,
                 wait->at.y);
    else if (is_digger(task) && (task->failure == FAILURE_STUCK ||
                                 task->failure == FAILURE_TOO_LONG))
        words = ending_words(task->failure == FAILURE_STUCK ? RESULT_STUCK
                                                            : RESULT_TOO_LONG,
                             task->ending);
    else if (task->phase == PHASE_FAILED &&
             task->failure == FAILURE_NO_BRIDGEHEAD)
        snprintf(words.chars, sizeof words.chars,
                 "no land to bridge %d,%d from", wait->at.x, wait->at.y);
    else if (wait->failure && !task_has_ended(task))
        snprintf(words.chars, sizeof words.chars, "waits for %s%d,%d%s",
                 waits[wait->failure - FAILURE_NO_GOLD][0], wait->at.x,
                 wait->at.y, waits[wait->failure - FAILURE_NO_GOLD][1]);
    else
        words =
            excerpt(task->phase == PHASE_FAILED ? failure_reason(task->failure)
                                                : phases[task->phase].brief);
    return words;
}

const char *robot_word(const Planner *planner)
{
    return planner_goes_by_footings(planner) ? "scout" : "robot";
}

Excerpt verdict_words(const Planner *planner, PlannerEvent verdict)
{
    static const char *const endings[][2] = {
        {"both", "s ran out of rounds"},
        {"one", " met a second wall and one ran out of rounds"},
        {"both", "s stopped at a second wall"}};
    Excerpt words = {"no robots run"};

    if (verdict.round)
        snprintf(words.chars, sizeof words.chars,
                 "its %s reached the target first, in round %d",
                 robot_word(planner), verdict.round);
    else if (planner->parameters[PARAMETER_ROUNDS])
        snprintf(words.chars, sizeof words.chars, "%s %s%s",
                 endings[verdict.stopped][0], robot_word(planner),
                 endings[verdict.stopped][1]);
    return words;
}

char *detour_words(const Planner *planner, Route route, const Detour *detour)
{
    PlannerEvent verdict = detour->wall.verdict;
    Text words = {0};

    if (planner_goes_by_footings(planner) && result_is_error(route.result))
        text_printf(&words, "%s; ",
                    ending_words(route.result, route.ending).chars);
    text_printf(&words, "%s hand at %d,%d, as %s; the %s ",
                how_words[verdict.how], verdict.at.x, verdict.at.y,
                verdict_words(planner, verdict).chars,
                how_words[how_other_hand(verdict.how)]);
    if (!result_is_success(detour->other.result))
        text_add(&words, result_is_success(route.result) ? "never arrives"
                                                         : "fails too");
    else if (!result_is_success(route.result))
        text_printf(&words, "arrives, at a cost of %s",
                    numeral(detour->other.cost).chars);
    else if (detour->other.cost == route.cost)
        text_add(&words, "costs the same");
    else
        text_printf(&words,
                    detour->other.cost < route.cost ? "saves %s"
                                                    : "costs %s more",
                    numeral(abs(route.cost - detour->other.cost)).chars);
    return text_take(&words);
}

char *finding_words(const Finding *finding)
{
    if (!finding_is_reachable(finding))
        return xstrdup(finding_arrives(finding)
                           ? "it goes where astar may not with these flags, as "
                             "through gold or gems"
                           : "no route exists with these flags");
    if (finding->detour.index >= 0)
        return detour_words(&finding->course.planner, finding->route,
                            &finding->detour);
    if (result_is_error(finding->route.result))
        return xstrdup(
            ending_words(finding->route.result, finding->route.ending).chars);
    if (finding->route.result == RESULT_REHEARSED)
        return xstrdup("the rehearsal ends at its first bridge");
    if (finding->route.cost <= finding->best.cost)
        return xstrdup("nothing is lost");
    if (finding->course.planner.type->takes)
        return xstrdup(
            "no wall is met, but the straight way is not the cheapest");
    return xstrdup(
        "no hand is chosen, but the planner takes no heed of weights");
}

Excerpt route_steps_words(Route route)
{
    return excerpt(route.result == RESULT_REACHED ? numeral(route.steps).chars
                                                  : result_word(route.result));
}

void commentary_say(Caption *caption, bool bad, const char *format, ...)
{
    Text text = {0};

    TEXT_ADD_ARGUMENTS(&text, format);
    string_replace(&caption->text, text_take(&text));
    caption->is_bad = bad;
    caption->subject = CAPTION_NEWS;
}

static bool has_ring(const Task *task)
{
    return task && task->traveller.planner.type->distance;
}

void commentary_stop(Caption *caption, PlannerEvent retreat)
{
    commentary_say(
        caption, false,
        "Stop %d! It backs off to %d,%d, and two scouts try the wall, "
        "the left first.%s",
        retreat.round, retreat.at.x, retreat.at.y,
        retreat.round + 1 >= DIGGER_PATIENCE
            ? " If its next stop backs it off to there too, it gives up."
            : " The ring shows how near the target it has come.");
}

void commentary_scouts(Caption *caption, PlannerEvent seen)
{
    commentary_say(caption, false,
                   "Its scouts go out after every slab that it digs straight. "
                   "The %s one got there in round %d, so that is now its hand.",
                   how_words[seen.how], seen.round);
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

void commentary_verdict(Caption *caption, const Task *task, PlannerEvent seen)
{
    if (is_digger(task) && !seen.round)
        commentary_say(caption, false,
                       "It keeps the %s hand, as %s. Each step along the wall "
                       "costs a turn, and it has %d left.",
                       how_words[seen.how],
                       verdict_words(&task->traveller.planner, seen).chars,
                       DIGGER_TURNS - seen.turns);
    else if (task)
        commentary_say(caption, false,
                       "The %s hand wins%s: %s. It hugs the wall until %s.",
                       how_words[seen.how], seen.round ? "" : " by default",
                       verdict_words(&task->traveller.planner, seen).chars,
                       has_ring(task) ? "it is inside the ring"
                                      : "its turns add up to nothing");
}

void commentary_plan(Caption *caption, PlannerEvent seen)
{
    if (seen.kind == PLANNER_LINE)
        commentary_say(caption, false,
                       "It draws a line to the target. At each wall a robot "
                       "splits in two, and the first to arrive shows the way.");
    else if (seen.kind == PLANNER_LOOKED)
        commentary_say(caption, false,
                       "It searches outward, most promising slab first, and "
                       "digs nothing until it knows the cheapest way.");
    else
        commentary_say(caption, false,
                       "The wall that it was hugging has gone, and it has come "
                       "right round, so it heads for the target again.");
}

void commentary_phase(Caption *caption, const Task *task)
{
    bool is_bridging = task->phase == PHASE_AWAITING_BRIDGE;

    if (is_bridging && task->wait.failure == FAILURE_NO_GOLD)
        commentary_say(caption, false,
                       "A bridge needs gold, so the traveller waits for the "
                       "imps to mine some.");
    else if (is_bridging)
        commentary_say(
            caption, false,
            "A bridge needs claimed land beside it, so the traveller "
            "waits for the imps.");
    else if (phases[task->phase].whole)
        commentary_say(caption, false, "%s", phases[task->phase].whole);
    else
        return;
    caption->subject = CAPTION_PHASE;
}

void commentary_silence(Caption *caption)
{
    commentary_say(caption, false,
                   "No keeper can do anything just now, so time hurries on.");
    caption->subject = CAPTION_SILENCE;
}

void commentary_drop(Caption *caption, CaptionSubject subject)
{
    if (caption->subject == subject)
        string_replace(&caption->text, NULL);
}

char *remedy_words(const Map *map, const Remedy *remedy, int slab)
{
    Impact impact = remedy->impact;
    int others = remedy->change.count - 1;
    Text words = {0};

    text_printf(
        &words, "It was %s. ",
        slab_kinds[map_slab(map, remedy->change.slabs[slab])->kind].word);
    if (slab) {
        text_add(&words, "This goes on with that opening.");
        return text_take(&words);
    }
    if (others)
        text_printf(&words, "With the next%s, this ", others > 1 ? " two" : "");
    else
        text_add(&words, "This ");
    if (impact.arrivals)
        text_printf(&words, "makes %d failing route%s arrive", impact.arrivals,
                    plural(impact.arrivals));
    if (impact.arrivals && impact.saving)
        text_add(&words, ", and ");
    if (impact.saving > 0)
        text_printf(&words, "makes %d route%s cheaper, by %s in all",
                    impact.cheaper, plural(impact.cheaper),
                    numeral(impact.saving).chars);
    else if (impact.saving < 0)
        text_printf(&words, "adds %s to the cost of others",
                    numeral(-impact.saving).chars);
    text_add(&words, ".");
    return text_take(&words);
}

void commentary_event(Caption *caption, const Map *map, const Task *task,
                      const DigEvent *event)
{
    enum { LONG_WAY_ROUND = 3 }; /* times the fewest steps */

    const char *kind = task_words[event->task_kind];
    int fewest =
        event->kind == DIG_START && task && task->dry_run.count
            ? route_fewest_steps(map, task->dry_run.items[0], task->request)
            : 0;

    if (fewest > 0 && task->dry_steps > LONG_WAY_ROUND * fewest)
        commentary_say(caption, true,
                       "The %s task sets out for %d,%d. Its dry run took %s "
                       "steps, where %s would do.",
                       kind, event->at.x, event->at.y,
                       numeral(task->dry_steps).chars, numeral(fewest).chars);
    else if (event->kind == DIG_START)
        commentary_say(caption, false,
                       "The %s task sets out for %d,%d, %s. Its traveller "
                       "marks slabs for the imps to dig.",
                       kind, event->at.x, event->at.y,
                       purposes[event->task_kind]);
    else if (event->kind == DIG_DONE)
        commentary_say(caption, false, "The %s task is done.", kind);
    else if (event->kind == DIG_FAILED && task)
        commentary_say(caption, true, "The %s task fails: %s.", kind,
                       task_state_words(map, task).chars);
    else if (event->kind == DIG_STEPPED_BACK)
        commentary_say(
            caption, true,
            "The slab under the traveller has become impassable, so it steps "
            "back.");
}

const char *scenario_warning(const Scenario *scenario)
{
    return scenario->is_unread ? "the level script cannot be read, so these "
                                 "routes may not be the game's"
                               : NULL;
}

const char *run_caveat(const Dungeon *dungeon)
{
    for (int owner = 0; owner < OWNER_COUNT; owner++)
        if (planner_goes_by_footings(&dungeon->keepers[owner].planner))
            return "a run's tasks, imps and bridges are clew's own, and may "
                   "fail where the game would not: go by the survey";
    return "this run is not the game's, which digs by --planner keeperfx: go "
           "by the survey";
}

/* Each change is first tried on the one route that suggested it. Only the best
 * of those are tried on all, and only a winner is checked for reachability. */
#include "dig/remedy.h"

/* These keep a real map to a few seconds. */
enum {
    ROUTES_CONSULTED = 24,
    IDEAS_A_ROUTE = 1000,
    WEIGHED_A_ROUTE = 48,
    SHORTLIST_A_ROUTE = 4
};

/* A slab that mends no failure has to save this part of the sum. */
enum { LEAST_SHARE = 50 };

typedef LIST(Remedy) Ideas;

typedef struct {
    Trial trial;
    bool *is_spared; /* for each slab */
    int slabs_left;
    int least_saving;
    bool changes_works; /* walls, floor and path, in place of the ground */
    const atomic_bool *cancel; /* or NULL */
} Search;

/* Arrivals come before savings, and each is reckoned by the slab. */
static int by_worth(const void *first, const void *second)
{
    const Remedy *a = first, *b = second;
    const int ties[] = {b->impact.arrivals * a->change.count -
                            a->impact.arrivals * b->change.count,
                        a->change.count - b->change.count,
                        (b->impact.saving - b->impact.arrival_cost) -
                            (a->impact.saving - a->impact.arrival_cost),
                        a->change.slabs[0].y - b->change.slabs[0].y,
                        a->change.slabs[0].x - b->change.slabs[0].x,
                        a->change.slabs[1].y - b->change.slabs[1].y,
                        a->change.slabs[1].x - b->change.slabs[1].x,
                        (int)a->change.kind - (int)b->change.kind};

    for (int i = 0; i < COUNT_OF(ties); i++)
        if (ties[i])
            return ties[i];
    return 0;
}

static bool is_failure(const Finding *finding)
{
    return finding_is_reachable(finding) && !finding_arrives(finding);
}

/* What there is to gain. */
static int excess(const Finding *finding)
{
    if (is_failure(finding))
        return INT32_MAX - finding->best.cost;
    return finding_is_reachable(finding)
               ? int_max(finding->route.cost - finding->best.cost, 0)
               : -1;
}

static int by_excess(const void *first, const void *second)
{
    const Finding *a = &((const TrialRoute *)first)->finding;
    const Finding *b = &((const TrialRoute *)second)->finding;

    if (excess(a) != excess(b))
        return excess(a) > excess(b) ? -1 : 1;
    return findings_compare(a, b);
}

static bool is_ground(Slab slab)
{
    return slab.kind == SLAB_ROCK || slab.kind == SLAB_EARTH ||
           slab_is_liquid(slab);
}

static bool is_works(Slab slab)
{
    return slab.kind == SLAB_WALL || slab.kind == SLAB_FLOOR ||
           slab.kind == SLAB_PATH;
}

static bool may_become(const Search *search, Square at, SlabKind kind)
{
    const Map *map = &search->trial.dungeon->map;
    Slab slab = map_get(map, at);
    bool is_inside_rim = square_within((Square){at.x - 1, at.y - 1},
                                       map->width - 2, map->height - 2);

    return is_inside_rim && !search->is_spared[map_index(map, at)] &&
           slab.kind != kind &&
           (search->changes_works ? is_works(slab) : is_ground(slab));
}

/* Opening the way that goes from a slab through up to so many others. */
static void suggest_openings(const Search *search, Square from, Direction way,
                             int longest, Ideas *ideas)
{
    SlabChange change = {.kind = SLAB_EARTH};

    for (Square at = square_step(from, way);
         change.count < longest && may_become(search, at, SLAB_EARTH);
         at = square_step(at, way)) {
        change.slabs[change.count] = at;
        change.count++;
        LIST_PUSH(*ideas, (Remedy){.change = change});
    }
}

/* A slab that only a scout has seen may decide the hand. */
static void suggest_all_seen(const Search *search, const TrialRoute *subject,
                             Ideas *ideas)
{
    const Map *map = &search->trial.dungeon->map;

    EACH_SQUARE (at, map->width, map->height)
        for (SlabKind kind = SLAB_ROCK; kind <= SLAB_EARTH; kind++)
            if (trial_depends_on(&search->trial, subject, at) &&
                may_become(search, at, kind))
                LIST_PUSH(*ideas, (Remedy){.change = {{at}, 1, kind}});
}

/* Opening what a route goes past, and opening or blocking what it goes over. A
 * failure is worth a whole tunnel. */
static Ideas suggest(const Search *search, const Finding *finding)
{
    const Map *map = &search->trial.dungeon->map;
    bool *is_done = xcalloc(map_area(map), sizeof *is_done);
    int longest = finding_arrives(finding) ? 1 : search->slabs_left;
    RouteSteps steps = {0};
    Ideas ideas = {0};

    course_run(map, &finding->course, &steps);
    /* From both ends, since that is where a long way round could be cut. */
    for (int i = 0; i < steps.count && ideas.count < IDEAS_A_ROUTE; i++) {
        Square at = steps.items[i % 2 ? steps.count - 1 - i / 2 : i / 2].at;
        if (is_done[map_index(map, at)])
            continue;
        is_done[map_index(map, at)] = true;
        for (Direction way = DIR_N; way < DIR_NONE; way += 2)
            suggest_openings(search, at, way, longest, &ideas);
        if (may_become(search, at, SLAB_ROCK))
            LIST_PUSH(ideas, (Remedy){.change = {{at}, 1, SLAB_ROCK}});
    }
    free(steps.items);
    free(is_done);
    return ideas;
}

static bool is_cancelled(const Search *search)
{
    return search->cancel && atomic_load(search->cancel);
}

static bool helps(Impact impact, int least_saving)
{
    return !impact.does_harm &&
           (impact.arrivals ||
            impact.saving - int_max(impact.futile_cost, 0) >= least_saving);
}

/* Whether some part of a tunnel would do as much for a route. */
static bool has_idle_slab(Search *search, const SlabChange *change,
                          const TrialRoute *subject)
{
    for (int idle = 0; idle < change->count && change->count > 1; idle++) {
        SlabChange rest = *change;
        rest.count--;
        rest.slabs[idle] = rest.slabs[rest.count];
        if (trial_weigh(&search->trial, &rest, subject).arrivals)
            return true;
    }
    return false;
}

/* The changes that help one route, the best first, with their impacts on it. */
static Ideas consult(Search *search, const TrialRoute *subject)
{
    Ideas ideas = suggest(search, &subject->finding);
    Ideas helpful = {0};

    if (is_failure(&subject->finding))
        suggest_all_seen(search, subject, &ideas);
    /* Before they are weighed, this brings repeats together. */
    LIST_SORT(ideas, by_worth);
    for (int i = 0; i < ideas.count && !is_cancelled(search); i++) {
        Remedy idea = ideas.items[i];
        if (i && !by_worth(&ideas.items[i - 1], &idea))
            continue;
        idea.impact = trial_weigh(&search->trial, &idea.change, subject);
        if (helps(idea.impact, 1) &&
            !has_idle_slab(search, &idea.change, subject))
            LIST_PUSH(helpful, idea);
    }
    free(ideas.items);
    LIST_SORT(helpful, by_worth);
    if (!is_failure(&subject->finding))
        helpful.count = int_min(helpful.count, WEIGHED_A_ROUTE);
    return helpful;
}

static const Remedy *find_idea(const Ideas *ideas, const SlabChange *change)
{
    LIST_EACH (const Remedy, idea, *ideas)
        if (!by_worth(&(Remedy){.change = idea->change},
                      &(Remedy){.change = *change}))
            return idea;
    return NULL;
}

/* Weighs a route's best ideas on all routes, until enough have done no harm. */
static void weigh_ideas(Search *search, const TrialRoute *subject,
                        Ideas *weighed)
{
    Ideas ideas = consult(search, subject);
    int harmless = 0;

    for (int i = 0; i < ideas.count && harmless < SHORTLIST_A_ROUTE; i++) {
        Remedy idea = ideas.items[i];
        if (find_idea(weighed, &idea.change))
            continue;
        idea.impact = trial_weigh(&search->trial, &idea.change, NULL);
        LIST_PUSH(*weighed, idea);
        if (!idea.impact.does_harm)
            harmless++;
    }
    free(ideas.items);
}

/* It changes no slab if there is none. */
static Remedy find_next(Search *search)
{
    Trial *trial = &search->trial;
    Ideas weighed = {0};
    Remedy best = {0};

    LIST_SORT(trial->subjects, by_excess);
    for (int i = 0; i < int_min(trial->subjects.count, ROUTES_CONSULTED) &&
                    excess(&trial->subjects.items[i].finding) >= 0;
         i++)
        weigh_ideas(search, &trial->subjects.items[i], &weighed);
    LIST_SORT(weighed, by_worth);
    for (int i = 0; i < weighed.count && !best.change.count; i++)
        if (helps(weighed.items[i].impact, search->least_saving) &&
            trial_keeps_targets(trial, &weighed.items[i].change))
            best = weighed.items[i];
    free(weighed.items);
    return best;
}

static Search search_new(const Dungeon *dungeon, const SurveyTerms *terms,
                         const atomic_bool *cancel)
{
    Search search = {.trial = trial_new(dungeon),
                     .is_spared =
                         xcalloc(map_area(&dungeon->map), sizeof(bool)),
                     .slabs_left = MOST_CHANGED,
                     .cancel = cancel};
    Findings routes = survey_list(dungeon, terms);

    for (int i = 0; i < routes.count && !is_cancelled(&search); i++)
        trial_add(&search.trial, routes.items[i], terms->flags);
    free(routes.items);
    return search;
}

static void search_free(Search *search)
{
    trial_free(&search->trial);
    free(search->is_spared);
}

static void spare(Search *search, const Square *slabs, int count)
{
    for (int i = 0; i < count; i++)
        search->is_spared[map_index(&search->trial.dungeon->map, slabs[i])] =
            true;
}

static void count_dearer(const Trial *trial, Remedies *remedies)
{
    LIST_EACH (const TrialRoute, subject, trial->subjects) {
        int before = subject->first.cost, after = subject->finding.route.cost;
        if (!result_is_success(subject->first.result) || after <= before)
            continue;
        remedies->dearer++;
        if (after - before >
            remedies->dearest_after - remedies->dearest_before) {
            remedies->dearest_before = before;
            remedies->dearest_after = after;
        }
    }
}

static Remedy find_beyond(Search *search)
{
    search->changes_works = true;
    search->slabs_left = 1;
    search->least_saving = INT32_MAX;
    return find_next(search);
}

Remedies remedies_find(const Dungeon *dungeon, const SurveyTerms *terms,
                       Squares spared)
{
    Search search = search_new(dungeon, terms, NULL);
    Remedies remedies = {0};
    int arrivals = 0;

    spare(&search, spared.items, spared.count);
    LIST_EACH (const TrialRoute, subject, search.trial.subjects) {
        const Finding *finding = &subject->finding;
        if (finding_is_reachable(finding) || finding_arrives(finding))
            remedies.cost += finding->route.cost;
        if (is_failure(finding))
            remedies.failures++;
    }
    search.least_saving =
        int_max(1, (remedies.cost + LEAST_SHARE - 1) / LEAST_SHARE);
    while (search.slabs_left) {
        Remedy remedy = find_next(&search);
        if (!remedy.change.count)
            break;
        trial_make(&search.trial, &remedy.change);
        spare(&search, remedy.change.slabs, remedy.change.count);
        search.slabs_left -= remedy.change.count;
        remedies.items[remedies.count] = remedy;
        remedies.count++;
        arrivals += remedy.impact.arrivals;
    }
    count_dearer(&search.trial, &remedies);
    if (arrivals < remedies.failures)
        remedies.beyond = find_beyond(&search);
    search_free(&search);
    return remedies;
}

static Remedy find_for(Search *search, const TrialRoute *subject)
{
    enum { WORTH_TELLING = 10 }; /* the part of its cost that must be saved */

    Trial *trial = &search->trial;
    Ideas ideas = consult(search, subject);
    int least_saving = is_failure(&subject->finding)
                           ? INT32_MAX
                           : subject->first.cost / WORTH_TELLING;
    Remedy best = {0};

    for (int i = 0;
         i < ideas.count && !best.change.count && !is_cancelled(search); i++) {
        const Remedy *idea = &ideas.items[i];
        if (helps(idea->impact, least_saving) &&
            !trial_weigh(trial, &idea->change, NULL).does_harm &&
            trial_keeps_targets(trial, &idea->change))
            best = *idea;
    }
    free(ideas.items);
    return best;
}

Remedy remedy_for(const Dungeon *dungeon, const Course *course,
                  const atomic_bool *cancel)
{
    Planner planner = course->planner;
    Search search = search_new(
        dungeon, &(SurveyTerms){{&planner, 1, 0}, FLAGS_USUAL, 0}, cancel);
    Trial *trial = &search.trial;

    trial_add(trial, (Finding){.course = *course}, course->request.flags);
    const TrialRoute *subject =
        &trial->subjects.items[trial->subjects.count - 1];
    Remedy best = find_for(&search, subject);
    if (!best.change.count && is_failure(&subject->finding)) {
        search.changes_works = true;
        best = find_for(&search, subject);
    }
    search_free(&search);
    return best;
}

/* Each slab is first tried on the one route that suggested it. Only the best of
 * those are tried on all, and only the winner is checked for reachability. */
#include "dig/remedy.h"

/* These keep a real map to a few seconds. */
enum {
    ROUTES_CONSULTED = 16,
    SLABS_A_ROUTE = 500,
    SHORTLIST = 48,
    SHORTLIST_A_ROUTE = 6
};

typedef LIST(Remedy) Shortlist;

typedef struct {
    Dungeon *dungeon; /* with the remedies so far */
    const SurveyTerms *terms;
    Findings findings;
} Trial;

static int by_saving(const void *first, const void *second)
{
    const Remedy *a = first, *b = second;

    if (a->saving != b->saving)
        return b->saving - a->saving;
    if (a->at.y != b->at.y)
        return a->at.y - b->at.y;
    if (a->at.x != b->at.x)
        return a->at.x - b->at.x;
    return (int)a->kind - (int)b->kind;
}

static int excess(const Finding *finding)
{
    return finding_is_reachable(finding)
               ? finding->route.cost - finding->best.cost
               : -1;
}

static int by_excess(const void *first, const void *second)
{
    return excess(first) != excess(second) ? excess(second) - excess(first)
                                           : findings_compare(first, second);
}

static void put(Trial *trial, Square at, SlabKind kind)
{
    *map_slab(&trial->dungeon->map, at) = slab_new(kind, OWNER_NEUTRAL);
}

/* Over so many findings from the first. */
static void weigh(Trial *trial, Remedy *remedy, const Finding *first, int count)
{
    remedy->saving = 0;
    remedy->routes = 0;
    put(trial, remedy->at, remedy->kind);
    for (const Finding *before = first; before < first + count; before++) {
        Finding after = *before;
        if (!finding_is_reachable(before))
            continue;
        survey_retry(trial->dungeon, trial->terms, &after);
        remedy->saving += before->route.cost - after.route.cost;
        if (after.route.cost >= before->route.cost)
            continue;
        remedy->routes++;
        /* A route that now stops short has saved nothing. */
        if (after.route.result != RESULT_REACHED)
            remedy->saving -= before->route.cost;
    }
    put(trial, remedy->at, remedy->was);
}

static bool may_be_changed(const Map *map, Square at)
{
    Slab slab = map_get(map, at);
    bool is_inside_rim = square_within((Square){at.x - 1, at.y - 1},
                                       map->width - 2, map->height - 2);

    return is_inside_rim && (slab.kind == SLAB_ROCK ||
                             slab.kind == SLAB_EARTH || slab_is_liquid(slab));
}

/* For each slab, `seen` has a bit for each kind that has been suggested. */
static void suggest(const Map *map, uint8_t *seen, Shortlist *list, Square at,
                    SlabKind kind)
{
    Slab slab = map_get(map, at);

    if (!may_be_changed(map, at) || slab.kind == kind ||
        seen[map_index(map, at)] & (1U << kind))
        return;
    seen[map_index(map, at)] |= 1U << kind;
    LIST_PUSH(*list, (Remedy){at, slab.kind, kind, 0, 0});
}

/* Opening what it goes past, and blocking what it goes over. */
static void consult(Trial *trial, const Finding *finding, Shortlist *shortlist)
{
    const Map *map = &trial->dungeon->map;
    uint8_t *seen = xcalloc(map_area(map), 1);
    RouteSteps steps = {0};
    Shortlist list = {0};

    course_run(map, &finding->course, &steps);
    /* From both ends, since that is where a long way round could be cut. */
    for (int i = 0; i < steps.count && list.count < SLABS_A_ROUTE; i++) {
        Square at = steps.items[i % 2 ? steps.count - 1 - i / 2 : i / 2].at;
        for (int side = 0; side < SIDES_AND_SELF; side++)
            suggest(map, seen, &list, square_side_or_self(at, side),
                    SLAB_EARTH);
        suggest(map, seen, &list, at, SLAB_ROCK);
    }
    LIST_EACH (Remedy, remedy, list)
        weigh(trial, remedy, finding, 1);
    LIST_SORT(list, by_saving);
    for (int i = 0;
         i < int_min(list.count, SHORTLIST_A_ROUTE) && list.items[i].saving > 0;
         i++)
        LIST_PUSH(*shortlist, list.items[i]);
    free(list.items);
    free(steps.items);
    free(seen);
}

/* Makes the change, and keeps it if every target is as reachable as it was. */
static bool adopt(Trial *trial, const Remedy *remedy)
{
    Findings after = trial->findings;
    bool is_sound = true;

    LIST_UNSHARE(after);
    put(trial, remedy->at, remedy->kind);
    for (int i = 0; i < after.count && is_sound; i++) {
        Finding *finding = &after.items[i];
        survey_retry(trial->dungeon, trial->terms, finding);
        finding->best = route_best(&trial->dungeon->map, finding->course.from,
                                   finding->course.request);
        is_sound = finding_is_reachable(finding) ==
                   finding_is_reachable(&trial->findings.items[i]);
    }
    if (!is_sound) {
        free(after.items);
        put(trial, remedy->at, remedy->was);
        return false;
    }
    free(trial->findings.items);
    trial->findings = after;
    return true;
}

static bool is_taken(const Remedies *remedies, Square at)
{
    for (int i = 0; i < remedies->count; i++)
        if (square_equal(remedies->items[i].at, at))
            return true;
    return false;
}

static bool find_one(Trial *trial, Remedies *remedies)
{
    Shortlist shortlist = {0};
    bool found = false;

    LIST_SORT(trial->findings, by_excess);
    for (int i = 0; i < int_min(trial->findings.count, ROUTES_CONSULTED) &&
                    excess(&trial->findings.items[i]) >= 0;
         i++)
        consult(trial, &trial->findings.items[i], &shortlist);
    LIST_SORT(shortlist, by_saving);
    shortlist.count = int_min(shortlist.count, SHORTLIST);
    LIST_EACH (Remedy, remedy, shortlist)
        weigh(trial, remedy, trial->findings.items, trial->findings.count);
    LIST_SORT(shortlist, by_saving);
    for (int i = 0;
         i < shortlist.count && shortlist.items[i].saving > 0 && !found; i++) {
        found = !is_taken(remedies, shortlist.items[i].at) &&
                adopt(trial, &shortlist.items[i]);
        if (found)
            remedies->items[remedies->count++] = shortlist.items[i];
    }
    free(shortlist.items);
    return found;
}

Remedies remedies_find(const Dungeon *dungeon, const SurveyTerms *terms)
{
    Trial trial = {dungeon_clone(dungeon), terms, survey_run(dungeon, terms)};
    Remedies remedies = {0};

    LIST_EACH (const Finding, finding, trial.findings)
        if (finding_is_reachable(finding))
            remedies.cost += finding->route.cost;
    while (remedies.count < MOST_REMEDIES && find_one(&trial, &remedies))
        continue;
    free(trial.findings.items);
    dungeon_free(trial.dungeon);
    return remedies;
}

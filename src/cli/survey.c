/* clew survey: where maps waste a keeper's digging. */
#include "cli/command.h"

#include "base/disk.h"
#include "files/hold/hold_file.h"
#include "words/commentary.h"

#include <errno.h>
#include <unistd.h>

enum { WORST_MAPS = 5 };

/* The finding comes first, so that these sort as findings do. */
typedef struct {
    Finding finding;
    int map; /* among those surveyed */
} Listing;

typedef LIST(Listing) Listings;

/* Some routes, summed up. */
typedef struct {
    int map;
    int routes, reached, missed;
    int compared; /* with a best route, of those reached */
    double waste; /* the sum for those */
} Totals;

static int compare_listings(const void *first, const void *second)
{
    int order = findings_compare(first, second);

    return order
               ? order
               : ((const Listing *)first)->map - ((const Listing *)second)->map;
}

/* A spreadsheet would take a text that begins with one of these for a formula.
 */
static void add_field(Text *line, const char *field, bool is_csv)
{
    bool is_formula = is_csv && strchr("=+-@\t\r", *field) && *field &&
                      strcmp(field, "-") != 0;
    bool is_quoted = is_formula || strpbrk(field, is_csv ? ",\"" : " \t");

    text_separate(line, is_csv ? "," : " ");
    if (is_quoted)
        text_add(line, "\"");
    if (is_formula)
        text_add(line, "'");
    for (; *field; field++) {
        if (*field == '"' && is_csv)
            text_add(line, "\"");
        text_append(line, field, 1);
    }
    if (is_quoted)
        text_add(line, "\"");
}

static void print_finding(const char *path, const Finding *finding, bool is_csv)
{
    const Course *course = &finding->course;
    char *fields[] = {
        xstrdup(path),
        xstrdup(planner_words(&course->planner).chars),
        xformat("%d,%d", course->from.x, course->from.y),
        xformat("%d,%d", course->request.target.x, course->request.target.y),
        xstrdup(task_words[finding->kind]),
        xstrdup(flags_words(course->request.flags)),
        xstrdup(result_word(finding->route.result)),
        xformat("%d", finding->route.steps),
        xformat("%d", finding->route.cost),
        finding_is_reachable(finding) ? xformat("%d", finding->best.cost)
                                      : xstrdup("-"),
        xformat("%d", finding->examined)};
    char *words = finding_words(finding);
    Text line = {0};

    for (int i = 0; i < COUNT_OF(fields); i++) {
        add_field(&line, fields[i], is_csv);
        free(fields[i]);
    }
    if (is_csv)
        add_field(&line, words, true);
    else
        text_printf(&line, " %s", words);
    print_line(stdout, "%s", line.chars);
    text_free(&line);
    free(words);
}

static void add_to_totals(Totals *totals, const Finding *finding)
{
    totals->routes++;
    if (finding_arrives(finding))
        totals->reached++;
    else if (finding_is_reachable(finding))
        totals->missed++;
    if (finding_arrives(finding) && finding_is_reachable(finding)) {
        totals->compared++;
        totals->waste += finding_waste(finding);
    }
}

static double mean_waste(const Totals *totals)
{
    return totals->waste / int_max(totals->compared, 1);
}

static int worst_first(const void *first, const void *second)
{
    const Totals *a = first, *b = second;

    if (a->missed != b->missed)
        return b->missed - a->missed;
    if (mean_waste(a) != mean_waste(b))
        return mean_waste(a) > mean_waste(b) ? -1 : 1;
    return a->map - b->map;
}

static void name_worst_maps(const Listings *listings, const Strings *paths)
{
    Totals *maps = xcalloc(paths->count, sizeof *maps);

    LIST_EACH (const Listing, listing, *listings) {
        maps[listing->map].map = listing->map;
        add_to_totals(&maps[listing->map], &listing->finding);
    }
    qsort(maps, paths->count, sizeof *maps, worst_first);
    complain("the worst maps:");
    for (int i = 0; i < int_min(paths->count, WORST_MAPS); i++)
        if (maps[i].routes)
            print_line(stderr,
                       "  %s: %d of %d route%s reachable but not reached; %.2f "
                       "times the best cost",
                       paths->items[maps[i].map], maps[i].missed,
                       maps[i].routes, plural(maps[i].routes),
                       mean_waste(&maps[i]));
    free(maps);
}

static void sum_up(const Listings *listings, const Strings *paths)
{
    Totals all = {0};

    LIST_EACH (const Listing, listing, *listings)
        add_to_totals(&all, &listing->finding);
    /* So that it comes last where both streams go to one pipe. */
    fflush(stdout);
    if (!all.routes) {
        complain("there is no route to survey: that takes a keeper's heart, "
                 "and an entrance, vein, neutral room or rival");
        return;
    }
    complain("%d route%s: %d reached, at %.2f times the best cost on average; "
             "%d reachable but not reached; %d unreachable",
             all.routes, plural(all.routes), all.reached, mean_waste(&all),
             all.missed, all.routes - all.reached - all.missed);
    if (all.missed)
        complain("the routes that fail come first, and are not in the average. "
                 "'clew dig MAP --survey' shows why, and --fix seeks a mend");
    if (paths->count > 1)
        name_worst_maps(listings, paths);
}

static double read_worst(Call *call)
{
    const char *typed = call->options[OPT_WORST];
    char *end = NULL;
    double ratio = typed ? strtod(typed, &end) : 0;

    if (typed && (*end || !(ratio > 0 && ratio < INT32_MAX)))
        call_misuse(call, "--worst is a ratio above 0, such as 2.5, not '%s'",
                    excerpt(typed).chars);
    return ratio;
}

/* Its KeeperFX maps and dungeon files. Returns false, after saying why, if it
 * has none. */
static bool add_folder(const char *folder, Strings *paths)
{
    Strings names = {0};
    int before = paths->count;

    if (!disk_list(folder, &names)) {
        complain("cannot read %s: %s", folder, strerror(errno));
        return false;
    }
    strings_sort(&names);
    for (int i = 0; i < names.count; i++) {
        char *path = path_join(folder, names.items[i]);
        if (string_has_suffix(path, ".slb") ||
            (string_has_suffix(path, ".ini") && path_is_dungeon(path)))
            LIST_PUSH(*paths, xstrdup(path));
        free(path);
    }
    strings_free(&names);
    if (paths->count == before)
        complain("%s has no .slb and no dungeon file in it", folder);
    return paths->count > before;
}

/* Returns false if the map is faulty. One of a folder's may lack the keeper. */
static bool add_map(const Strings *paths, int map, bool is_named,
                    SurveyTerms terms, Listings *listings, Strings *warnings)
{
    Dungeon *dungeon = open_dungeon(paths->items[map]);
    Planner usual;

    if (!dungeon)
        return false;
    const char *warning = scenario_warning(&dungeon->scenario);
    if (warning)
        LIST_PUSH(*warnings, xformat("%s: %s", paths->items[map], warning));
    bool is_ready = survey_prepare(paths->items[map], dungeon, &terms, &usual);
    Findings findings = is_ready ? survey_run(dungeon, &terms) : (Findings){0};
    LIST_EACH (const Finding, finding, findings)
        LIST_PUSH(*listings, (Listing){*finding, map});
    free(findings.items);
    dungeon_free(dungeon);
    return is_ready || !is_named;
}

/* Returns false if any is faulty. */
static bool add_operands(const Call *call, const SurveyTerms *terms,
                         Strings *paths, Listings *listings, Strings *warnings)
{
    bool is_sound = true;

    for (int i = 0; i < call->operand_count; i++) {
        bool is_folder = disk_is_folder(call->operands[i]);
        int first = paths->count;
        if (!is_folder)
            LIST_PUSH(*paths, xstrdup(call->operands[i]));
        else if (!add_folder(call->operands[i], paths))
            is_sound = false;
        for (int map = first; map < paths->count; map++)
            if (!add_map(paths, map, !is_folder, *terms, listings, warnings))
                is_sound = false;
    }
    return is_sound;
}

static ExitStatus tabulate(Call *call, const SurveyTerms *terms, double worst)
{
    Listings listings = {0};
    Strings paths = {0};
    Strings warnings = {0}; /* that must have the last word */
    bool is_sound = add_operands(call, terms, &paths, &listings, &warnings);
    bool is_csv = call->options[OPT_CSV];

    LIST_SORT(listings, compare_listings);
    if (is_csv && (listings.count || is_sound))
        puts("map,planner,from,to,kind,flags,status,steps,cost,best-cost,"
             "examined,words");
    if (!is_csv && listings.count && isatty(STDOUT_FILENO))
        complain("map, planner, from, to, kind, flags, status, steps, cost, "
                 "best cost, slabs examined, why:");
    LIST_EACH (const Listing, listing, listings)
        print_finding(paths.items[listing->map], &listing->finding, is_csv);
    if (listings.count || is_sound)
        sum_up(&listings, &paths);
    for (int i = 0; i < warnings.count; i++)
        complain("warning: %s", warnings.items[i]);
    bool is_too_wasteful = call->options[OPT_WORST] && listings.count &&
                           finding_waste(&listings.items[0].finding) > worst;
    free(listings.items);
    strings_free(&paths);
    strings_free(&warnings);
    if (!is_sound)
        return EXIT_BAD_INPUT;
    return is_too_wasteful ? EXIT_NO : EXIT_DONE;
}

static ExitStatus run(Call *call)
{
    SurveyTerms terms = {call_planners(call), call_flags(call, FLAGS_USUAL), 0};
    double worst = read_worst(call);

    if (call->options[OPT_KEEPER])
        terms.owners =
            1U << call_number(call, OPT_KEEPER, 0, OWNER_COUNT - 1, 0);
    call_excludes(call, OPT_FIX, OPT_CSV);
    call_excludes(call, OPT_FIX, OPT_WORST);
    call_requires(call, OPT_SCRIPT, OPT_FIX);
    if (call->options[OPT_FIX] &&
        (call->operand_count > 1 || disk_is_folder(call->operands[0])))
        call_misuse(call, "--fix takes one map");
    ExitStatus status = EXIT_BAD_INPUT;
    if (!call->misused)
        status = call->options[OPT_FIX] ? print_fix(call, terms)
                                        : tabulate(call, &terms, worst);
    free(terms.planners.items);
    return status;
}

const Command survey_command = {
    "survey",
    "MAP|FOLDER...",
    "Find where a map makes a keeper waste its digging.",
    1,
    INT32_MAX,
    {{OPT_PLANNER, "NAME", NULL},
     {OPT_KEEPER, "N", "this owner alone; by default the script's computers"},
     {OPT_FLAGS, "LIST",
      "any of dig,gold,bridge, or none; each task's own by default"},
     {OPT_WORST, "RATIO",
      "exit 1 if a route costs more than this times the best"},
     {OPT_FIX, NULL, "patch up to three slabs; no route gets over 10% dearer"},
     {OPT_SCRIPT, NULL, "print that as lines for the KeeperFX level script"},
     {OPT_CSV, NULL, "for a spreadsheet"}},
    run};

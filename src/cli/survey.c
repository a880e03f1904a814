/* clew survey: where maps waste a keeper's digging. */
#include "cli/command.h"

#include "dig/remedy.h"
#include "files/dungeon/dungeon_file.h"
#include "files/dungeon/keeperfx.h"
#include "words/commentary.h"

/* The finding comes first, so that these sort as findings do. */
typedef struct {
    Finding finding;
    int map; /* among the operands */
} Listing;

typedef LIST(Listing) Listings;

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

static void sum_up(const Listings *listings)
{
    int reachable = 0;
    int missed = 0;
    double waste = 0;

    LIST_EACH (const Listing, listing, *listings) {
        if (!finding_is_reachable(&listing->finding))
            continue;
        reachable++;
        if (listing->finding.route.result == RESULT_REACHED)
            waste += finding_waste(&listing->finding);
        else
            missed++;
    }
    if (!listings->count)
        complain("there is no route to survey: that takes a keeper's heart, "
                 "and an entrance, vein, neutral room or rival");
    else
        complain("%d route%s: %d reached, at %.2f times the best cost on "
                 "average; %d reachable but not reached; %d unreachable",
                 listings->count, plural(listings->count), reachable - missed,
                 waste / int_max(reachable - missed, 1), missed,
                 listings->count - reachable);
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

static ExitStatus tabulate(Call *call, const SurveyTerms *terms, double worst)
{
    Listings listings = {0};
    bool is_faulty = false;
    bool is_csv = call->options[OPT_CSV];

    for (int map = 0; map < call->operand_count; map++) {
        Dungeon *dungeon = open_dungeon(call->operands[map]);
        Findings findings =
            dungeon ? survey_run(dungeon, terms) : (Findings){0};
        if (!dungeon)
            is_faulty = true;
        LIST_EACH (const Finding, finding, findings)
            LIST_PUSH(listings, (Listing){*finding, map});
        free(findings.items);
        dungeon_free(dungeon);
    }
    LIST_SORT(listings, compare_listings);
    if (is_csv && (listings.count || !is_faulty))
        puts("map,planner,from,to,kind,flags,status,steps,cost,best-cost,"
             "examined,words");
    LIST_EACH (const Listing, listing, listings)
        print_finding(call->operands[listing->map], &listing->finding, is_csv);
    if (listings.count || !is_faulty)
        sum_up(&listings);
    bool is_too_wasteful = call->options[OPT_WORST] && listings.count &&
                           finding_waste(&listings.items[0].finding) > worst;
    free(listings.items);
    if (is_faulty)
        return EXIT_BAD_INPUT;
    return is_too_wasteful ? EXIT_NO : EXIT_DONE;
}

static ExitStatus print_fix(const char *path, const SurveyTerms *terms)
{
    Dungeon *dungeon = open_dungeon(path);

    if (!dungeon)
        return EXIT_BAD_INPUT;
    Remedies remedies = remedies_find(dungeon, terms);
    char *whole = path_absolute(path);
    char *text = path_is_keeperfx(path) ? dungeon_write_patch(whole)
                                        : dungeon_write(dungeon);
    printf("; The reachable routes cost %s in all without this patch.\n%s%s",
           numeral(remedies.cost).chars, text,
           path_is_keeperfx(path) ? "" : "\n[patch]\n");
    for (const Remedy *remedy = remedies.items;
         remedy < remedies.items + remedies.count; remedy++)
        printf("; It was %s. This saves %s, on %d route%s.\n%d,%d = %s\n",
               slab_kinds[remedy->was].word, numeral(remedy->saving).chars,
               remedy->routes, plural(remedy->routes), remedy->at.x,
               remedy->at.y, slab_kinds[remedy->kind].word);
    if (!remedies.count)
        complain("no one slab was found that makes the routes cheaper");
    free(text);
    free(whole);
    dungeon_free(dungeon);
    return EXIT_DONE;
}

static ExitStatus run(Call *call)
{
    SurveyTerms terms = {call_planners(call), call_flags(call, FLAGS_USUAL)};
    double worst = read_worst(call);

    if (!terms.planners.count)
        LIST_PUSH(terms.planners, planner_usual(planners[0]));
    call_excludes(call, OPT_FIX, OPT_CSV);
    call_excludes(call, OPT_FIX, OPT_WORST);
    if (call->options[OPT_FIX] && call->operand_count > 1)
        call_misuse(call, "--fix takes one map");
    ExitStatus status = EXIT_BAD_INPUT;
    if (!call->misused)
        status = call->options[OPT_FIX] ? print_fix(call->operands[0], &terms)
                                        : tabulate(call, &terms, worst);
    free(terms.planners.items);
    return status;
}

const Command survey_command = {
    "survey",
    "MAP...",
    "Find where a map makes a keeper waste its digging.",
    1,
    INT32_MAX,
    {{OPT_PLANNER, "NAME", NULL},
     {OPT_FLAGS, "LIST",
      "any of dig,gold,bridge, or none; each task's own by default"},
     {OPT_WORST, "RATIO",
      "exit 1 if a route costs more than this times the best"},
     {OPT_FIX, NULL, "print a patch of up to three slabs that helps the most"},
     {OPT_CSV, NULL, "for a spreadsheet"}},
    run};

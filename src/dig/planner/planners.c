/* The planners by name, and their parameters as people type them:
 * "wallhug:rounds=300:hand=left". A new planner needs only a row here. */
#include "dig/planner/planners.h"

#include <stdio.h>

extern const PlannerType chain_planner, pledge_planner;

const PlannerType *const planners[] = {&wallhug_planner, &chain_planner,
                                       &pledge_planner, &astar_planner,
                                       &keeperfx_planner};
const int planner_count = COUNT_OF(planners);

_Static_assert(COUNT_OF(planners) <= MOST_PLANNERS, "raise MOST_PLANNERS");

PlannerNames planner_names(void)
{
    PlannerNames names = {{NULL}};

    for (int i = 0; i < planner_count; i++)
        names.words[i] = planners[i]->name;
    return names;
}

static const char *const hands[] = {"left", "right", NULL};
static const char *const leaves[] = {"closer", "as-close", NULL};
static const char *const answers[] = {"no", "yes", NULL};

const ParameterInfo parameters[PARAMETER_COUNT] = {
    {"rounds", "How long the robots may run. With 0 they do not.", 150, 100000,
     NULL},
    {"hand", "The hand that is taken when neither robot arrives.", 1, 1, hands},
    {"first", "The robot that moves first, and so wins a tie.", 1, 1, hands},
    {"leave", "How near the target a hug must come before it ends.", 0, 1,
     leaves},
    {"steps-back", "How often a route may step back before it gives up.", 10,
     1000, NULL},
    {"rehearse", "Whether a dry run is the game's own, which ends at a bridge.",
     0, 1, answers}};

Planner planner_usual(const PlannerType *type)
{
    Planner planner = {.type = type};

    for (Parameter parameter = 0; parameter < PARAMETER_COUNT; parameter++)
        planner.parameters[parameter] = parameters[parameter].usual;
    return planner;
}

Planner planner_after(Planner planner)
{
    int next = 0;

    for (int i = 1; i < planner_count; i++)
        if (planners[i - 1] == planner.type)
            next = i;
    Planner after = planner_usual(planners[next]);
    for (Parameter parameter = 0; parameter < PARAMETER_COUNT; parameter++)
        if (planner_takes(after.type, parameter))
            after.parameters[parameter] = planner.parameters[parameter];
    return after;
}

Planner planner_in_earnest(Planner planner)
{
    planner.parameters[PARAMETER_REHEARSE] = 0;
    return planner;
}

/* "is a, b or c, not 'd'", after the subject. */
static char *refuse(const char *subject, const char *const *words,
                    const char *typed)
{
    char *list = words_list(words);
    char *refusal =
        xformat("%sis %s, not '%s'%s", subject, list, excerpt(typed).chars,
                words_advice(words, typed).chars);

    free(list);
    return refusal;
}

char *parameter_parse(const char *typed, Parameter parameter, Planner *planner)
{
    const ParameterInfo *info = &parameters[parameter];
    char *subject = xformat("parameter '%s' ", info->name);
    char *refusal = NULL;
    uint64_t number = 0;

    if (info->words && words_find(info->words, typed) < 0)
        refusal = refuse(subject, info->words, typed);
    else if (!info->words && !string_to_number(typed, info->most, &number))
        refusal = xformat("%sis a whole number from 0 to %d, not '%s'", subject,
                          info->most, excerpt(typed).chars);
    else
        planner->parameters[parameter] =
            info->words ? words_find(info->words, typed) : (int)number;
    free(subject);
    return refusal;
}

/* Cuts the next field off a string, without the blanks round it. */
static char *take_field(char **rest, const char *separator)
{
    char *field = *rest + strspn(*rest, " \t");
    char *end = field + strcspn(field, separator);

    *rest = *end ? end + 1 : NULL;
    while (end > field && (end[-1] == ' ' || end[-1] == '\t'))
        end--;
    *end = '\0';
    return field;
}

static char *read_parameter(char *field, Planner *planner, unsigned *given)
{
    const char *names[PARAMETER_COUNT + 1] = {NULL};
    const char *name = take_field(&field, "=");
    int count = 0;

    for (Parameter parameter = 0; parameter < PARAMETER_COUNT; parameter++) {
        if (!planner_takes(planner->type, parameter))
            continue;
        names[count++] = parameters[parameter].name;
        if (!word_equal(name, parameters[parameter].name))
            continue;
        if (*given & (1U << parameter))
            return xformat("parameter '%s' is given twice",
                           parameters[parameter].name);
        *given |= 1U << parameter;
        return parameter_parse(field ? take_field(&field, "") : "", parameter,
                               planner);
    }
    return count ? refuse("parameter ", names, name)
                 : xformat("%s has no parameters", planner->type->name);
}

char *planner_parse(const char *typed, Planner *planner)
{
    char *copy = xstrdup(typed);
    char *rest = copy;
    char *name = take_field(&rest, ":");
    int index = words_find(planner_names().words, name);
    char *refusal = index < 0 ? refuse("", planner_names().words, name) : NULL;
    unsigned given = 0;

    *planner = planner_usual(planners[int_max(index, 0)]);
    while (rest && !refusal)
        refusal = read_parameter(take_field(&rest, ":"), planner, &given);
    free(copy);
    return refusal;
}

Excerpt parameter_word(const Planner *planner, Parameter parameter)
{
    Excerpt word;

    if (parameters[parameter].words)
        return excerpt(
            parameters[parameter].words[planner->parameters[parameter]]);
    snprintf(word.chars, sizeof word.chars, "%d",
             planner->parameters[parameter]);
    return word;
}

PlannerWords planner_words(const Planner *planner)
{
    PlannerWords words;
    int length =
        snprintf(words.chars, sizeof words.chars, "%s", planner->type->name);

    for (Parameter parameter = 0; parameter < PARAMETER_COUNT; parameter++)
        if (planner->parameters[parameter] != parameters[parameter].usual)
            length +=
                snprintf(words.chars + length, sizeof words.chars - length,
                         ":%s=%s", parameters[parameter].name,
                         parameter_word(planner, parameter).chars);
    return words;
}

/* The table of planners and their parameters, which help, files, races and
 * benchmarks all go by. */
#pragma once
#include "base/text.h"
#include "dig/planner/planner.h"

enum { MOST_PLANNERS = 8 };

/* The first is the default. */
extern const PlannerType *const planners[];
extern const int planner_count;
/* For those who depend on one in particular. */
extern const PlannerType wallhug_planner, astar_planner, keeperfx_planner;

typedef struct {
    const char *name, *note;
    int usual, most;
    const char *const *words; /* for its values, or NULL if it is a number */
} ParameterInfo;

extern const ParameterInfo parameters[PARAMETER_COUNT];

/* Their names, for messages and menus, ending in NULL. */
typedef struct {
    const char *words[MOST_PLANNERS + 1];
} PlannerNames;

typedef LIST(Planner) Planners;

static inline bool planner_takes(const PlannerType *type, Parameter parameter)
{
    return (type->takes & (1U << parameter)) != 0;
}

PlannerNames planner_names(void);
Planner planner_usual(const PlannerType *type);
/* The next of the table, with the parameters that the two share. */
Planner planner_after(Planner planner);
/* The same planner, but that its dry runs are no rehearsals. */
Planner planner_in_earnest(Planner planner);
/* Reads "wallhug:rounds=300". Returns NULL, or for the caller to free, what is
 * wrong, in words that follow "planner". */
char *planner_parse(const char *typed, Planner *planner);
/* The same for one parameter's value. */
char *parameter_parse(const char *typed, Parameter parameter, Planner *planner);
Excerpt parameter_word(const Planner *planner, Parameter parameter);

/* As it is typed, with only the parameters that are not the usual. */
typedef struct {
    char chars[96];
} PlannerWords;

PlannerWords planner_words(const Planner *planner);

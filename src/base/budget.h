/* The limits of a search. Searches count states and never look at a clock,
 * so that they give the same answer on every machine. Their caller may look
 * at one, in `should_stop`. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t states; /* how many more may be made */
    size_t bytes;    /* for everything that one search holds */
    bool (*should_stop)(void *context); /* may be NULL */
    void *context;
} Budget;

/* A `should_stop` whose context is the address of a pointer to a flag. That
 * pointer may be NULL. */
static inline bool budget_is_cancelled(void *context)
{
    const atomic_bool *cancel = *(const atomic_bool **)context;

    return cancel && *cancel;
}

static inline bool budget_is_spent(const Budget *budget)
{
    return !budget->states ||
           (budget->should_stop && budget->should_stop(budget->context));
}

static inline void budget_spend(Budget *budget, uint64_t states)
{
    budget->states -= states < budget->states ? states : budget->states;
}

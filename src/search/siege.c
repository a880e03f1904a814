/* One arrival and the next differ in both place and facing, since those that
 * share either tend to fail alike. */
#include "search/siege.h"

enum { TRIES_A_FRESH_ONE = 3 };

Arrival siege_arrival(const Siege *siege, int places, int facings)
{
    int turn = siege->present % facings;

    return (Arrival){(siege->present / facings + turn) % places, turn};
}

bool siege_note(Siege *siege, const Answer *answer, int arrivals)
{
    bool is_hopeless = answer->outcome == OUTCOME_IMPOSSIBLE;

    if (!is_hopeless) {
        siege->failures++;
        if (!siege->has_best ||
            answer->fewest_monsters < siege->fewest_monsters) {
            siege->best = siege->present;
            siege->fewest_monsters = answer->fewest_monsters;
            siege->has_best = true;
        }
    } else if (siege->best == siege->present) {
        siege->has_best = false;
    }
    bool wants_fresh =
        is_hopeless || (siege->failures + 1) % TRIES_A_FRESH_ONE == 0;

    if (wants_fresh && siege->latest + 1 < arrivals) {
        siege->present = ++siege->latest;
    } else if (siege->has_best) {
        siege->present = siege->best;
    } else {
        *siege = (Siege){.failures = siege->failures};
        return false;
    }
    return true;
}

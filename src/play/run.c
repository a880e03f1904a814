/* The little that needs neither kind of run. */
#include "play/run.h"

const char run_is_unended[] = "The score cannot be stored (is the disk full?), "
                              "so nothing has been ended.";

bool run_answers(const RunGlance *run, RunWish wish)
{
    if (wish.has_seed && wish.seed != run->wish.seed)
        return false;
    return !wish.has_keeper || !strcmp(planner_words(&wish.keeper).chars,
                                       planner_words(&run->wish.keeper).chars);
}

void run_offers_free(RunOffers *offers)
{
    LIST_EACH (RunOffer, offer, *offers) {
        free(offer->label);
        free(offer->detail);
        free(offer->note);
    }
    LIST_FREE(*offers);
}

/* Each way of playing is a room played alone, with some things changed. */
#include "play/stakes.h"

enum {
    MOVES_OF_A_BOUGHT_HINT = 8 /* those are scarce, so each goes further */
};

Stakes stakes_of_a_room(void)
{
    return (Stakes){
        .refusals = {[ACTION_LEVEL_MAP] = "A room played alone has no map.",
                     [ACTION_ENTRY] = "This room has no other entry.",
                     [ACTION_TOOLS] = "Only a raid has tools.",
                     [ACTION_BELLS] = "Only a raid has bells.",
                     [ACTION_SAVE] = "There is no need: every move is saved."},
        .undos = UNLIMITED,
        .hints = UNLIMITED,
        .moves_a_hint = 1};
}

Stakes stakes_of_a_journey(void)
{
    Stakes stakes = stakes_of_a_room();

    stakes.refusals[ACTION_LEVEL_MAP] = NULL;
    stakes.refusals[ACTION_SWITCH_RULE] =
        "A journey keeps its rule. Play the room alone to try the other.";
    return stakes;
}

/* A run has no way back that is free, and no way out to other rooms. */
static Stakes stakes_of_a_run(const char *refusal)
{
    static const Action forbidden[] = {
        ACTION_RESTART, ACTION_CHECKPOINT, ACTION_REDO,       ACTION_SOLUTION,
        ACTION_ROOMS,   ACTION_SWITCH,     ACTION_SWITCH_RULE};
    Stakes stakes = stakes_of_a_room();

    for (int i = 0; i < COUNT_OF(forbidden); i++)
        stakes.refusals[forbidden[i]] = refusal;
    return stakes;
}

Stakes stakes_of_delve(int undos, int hints)
{
    static const char refusal[] = "Delve does without that key. If you are "
                                  "stuck, go back to its menu and end the run.";
    Stakes stakes = stakes_of_a_run(refusal);

    stakes.refusals[ACTION_DANGER] = refusal;
    stakes.refusals[ACTION_SAVE] = NULL;
    stakes.undos = undos;
    stakes.hints = hints;
    stakes.moves_a_hint = MOVES_OF_A_BOUGHT_HINT;
    return stakes;
}

Stakes stakes_of_a_raid(void)
{
    static const char refusal[] =
        "A raid does without that key. Only thread takes moves back.";
    Stakes stakes = stakes_of_a_run(refusal);

    stakes.refusals[ACTION_UNDO] = refusal;
    stakes.refusals[ACTION_HINT] = refusal;
    stakes.refusals[ACTION_TOOLS] = NULL;
    stakes.refusals[ACTION_BELLS] = NULL;
    return stakes;
}

bool stakes_offer(const Stakes *stakes, Action action)
{
    return action == ACTION_NONE || !stakes->refusals[action];
}

const char *stakes_refusal(const Stakes *stakes, Action action)
{
    if (!stakes_offer(stakes, action))
        return stakes->refusals[action];
    if (action == ACTION_UNDO && !stakes->undos)
        return "You have no undos left.";
    if (action == ACTION_HINT && !stakes->hints)
        return "You have no hints left.";
    return NULL;
}

void stakes_spend(int *count)
{
    if (*count != UNLIMITED)
        (*count)--;
}

/* Plays a level's moves, and notes where each visit begins and ends. */
#include "export/walk.h"

#include "room/turn.h"

/* Returns false, and adds nothing, if the moves run out or he dies. */
static bool add_stage(Walk *walk, Journey *journey)
{
    Stage stage = {.visit = *journey_visit(journey)};
    State *state = turn_replay(journey->workspace, NO_MOVES);
    int played = stage.visit.first;

    while (
        played < walk->moves.count && !state_is_over(state) &&
        turn_play(journey->workspace, state, walk->moves.items[played], NULL))
        played++;
    bool has_left = state_has_left(state);
    if (has_left) {
        stage.moves =
            moves_from(moves_before(walk->moves, played), stage.visit.first);
        stage.is_fight = !journey->rooms[stage.visit.room].conquered;
        stage.conquers = stage.is_fight && state->status == STATUS_WON;
        stage.edge = (Direction)state->left_by;
        stage.last_at = state_beethro(state);
        LIST_PUSH(walk->stages, stage);
        journey_go_on(journey, state, played);
    }
    free(state);
    return has_left;
}

Walk walk_new(const Levels *levels, int level, Moves moves)
{
    Walk walk = {.moves = moves_clone(moves)};
    Journey *journey =
        journey_new(levels, visit_by_entrance(levels, level), RULE_COUNT);
    bool is_out = false;

    while (!is_out && add_stage(&walk, journey))
        is_out = journey->has_ended || journey_room(journey)->level != level;
    if (!is_out || journey_rooms_left(journey, level))
        walk_free(&walk);
    journey_free(journey);
    return walk;
}

void walk_free(Walk *walk)
{
    LIST_FREE(walk->moves);
    LIST_FREE(walk->stages);
}

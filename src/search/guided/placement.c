/* Draws a few places for a mimic, since there are too many to try them all.
 * Each draw picks something to be near, and then a vacant square near it. */
#include "search/guided/placement.h"

#include "room/mimics.h"
#include "room/reach.h"

enum {
    TRIES = 40,
    CHANCE_OF_REMOTE = 85,  /* that it is to be out of Beethro's own reach */
    CHANCE_OF_STRIKING = 30 /* that its sword is to land on the thing at once */
};

typedef enum {
    BY_ORB,
    BY_MONSTER,
    BY_BREEDER,
    BY_TRAPDOOR,
    BY_BEETHRO,
    BY_NOTHING,
    ANCHORS
} Anchor;

typedef struct {
    Squares of[ANCHORS];
    Bitboard vacant, walkable;
} Survey;

static void survey_room(Survey *survey, Workspace *workspace,
                        const State *state)
{
    survey->vacant = mimics_vacancies(workspace, state);

    const Board *board = workspace_board(workspace, state);
    reach_by_foot(board, state_beethro(state), REACH_AS_IT_STANDS,
                  &survey->walkable);
    LIST_PUSH(survey->of[BY_BEETHRO], state_beethro(state));
    EACH_SQUARE (at, board->room->width, board->room->height) {
        const Tile *tile = board_tile(board, at);
        if (tile->item == EL_ORB)
            LIST_PUSH(survey->of[BY_ORB], at);
        if (element_is_trapdoor(tile->terrain))
            LIST_PUSH(survey->of[BY_TRAPDOOR], at);
        if (bitboard_has(&survey->vacant, at))
            LIST_PUSH(survey->of[BY_NOTHING], at);
    }
    for (const Creature *monster = state_monsters(state);
         monster < state_creatures_end(state); monster++) {
        const ElementInfo *kind = &elements[monster->kind];
        if (!kind->part_of)
            LIST_PUSH(survey->of[kind->breeds || kind->rooted ? BY_BREEDER
                                                              : BY_MONSTER],
                      creature_square(monster));
    }
}

/* NOWHERE if there is nothing of the kind that it drew. */
static Square draw_square(const Survey *survey, Direction facing, Rng *rng)
{
    Anchor anchor = (Anchor)rng_below(rng, ANCHORS);
    const Squares *anchors = &survey->of[anchor];
    int radius = anchor == BY_NOTHING ? 0 : 1 << rng_below(rng, 3);

    if (!anchors->count)
        return NOWHERE;
    Square at = anchors->items[rng_below(rng, anchors->count)];
    if (anchor <= BY_BREEDER && rng_percent(rng, CHANCE_OF_STRIKING))
        return square_step(at, direction_opposite(facing));
    at.x += rng_between(rng, -radius, radius);
    at.y += rng_between(rng, -radius, radius);
    return at;
}

static Move draw_one(const Survey *survey, const Room *room, Direction facing,
                     Rng *rng)
{
    bool wants_remote = rng_percent(rng, CHANCE_OF_REMOTE);
    Square chosen = survey->of[BY_NOTHING].items[0];

    for (int i = 0; i < TRIES; i++) {
        Square at = draw_square(survey, facing, rng);
        if (!room_contains(room, at) || !bitboard_has(&survey->vacant, at))
            continue;
        chosen = at;
        if (!wants_remote || !bitboard_has(&survey->walkable, at))
            break;
    }
    return move_placing(chosen);
}

int placements_draw(Workspace *workspace, const State *state, Rng *rng,
                    Move *moves, int count)
{
    Survey survey = {0};
    int drawn = 0;

    assert(state->placing);
    survey_room(&survey, workspace, state);
    for (int i = 0; i < count && survey.of[BY_NOTHING].count; i++) {
        int same = 0;
        moves[drawn] = draw_one(&survey, workspace->board.room,
                                state->beethro.facing, rng);
        while (moves[same] != moves[drawn])
            same++;
        if (same == drawn)
            drawn++;
    }
    for (Anchor anchor = 0; anchor < ANCHORS; anchor++)
        free(survey.of[anchor].items);
    return drawn;
}

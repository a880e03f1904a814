#include "search/whim.h"

enum { LATER = 1000, PLACES_TRIED = 100, LEAST_PATIENCE = 12 };

static bool can_walk_to(const Situation *situation, int cell)
{
    Prospect prospect = situation->outlook->prospects[cell];
    return !prospect.doors && !prospect.gap;
}

/* Usually the nearest, and breeders before the rest. */
static bool pick_quarry(const Situation *situation, const Temper *temper,
                        Rng *rng, Quest *quest)
{
    const State *state = situation->state;
    int least = INT32_MAX, noise = rng_percent(rng, 70) ? 2 : 80;
    int others = rng_percent(rng, 80) ? LATER : 0;
    int brains = temper->brain < 0 ? 2 * LATER : 0;

    for (int i = 0; i < state->monster_count; i++) {
        const Monster *monster = &state_monsters(state)[i];
        Prospect prospect = situation->outlook->prospects[monster->cell];
        if (prospect.doors || prospect.gap > 1)
            continue;
        int order = prospect.steps + rng_below(rng, noise) +
                    (element_breeds(monster->kind) ? 0
                     : monster->kind == EL_BRAIN   ? brains
                                                   : others);
        if (order < least) {
            least = order;
            quest->kind = QUEST_SLAY;
            quest->cell = monster->cell;
            quest->quarry = monster->kind;
        }
    }
    return quest->kind == QUEST_SLAY;
}

static bool can_strike(const Situation *situation, int cell)
{
    for (Direction way = DIR_N; way < DIR_NONE; way++)
        if (can_walk_to(situation, cell_step(cell, way)))
            return true;
    return false;
}

/* Any one that would change a door. */
static bool pick_orb(const Situation *situation, Rng *rng, Quest *quest)
{
    const Board *board = situation->board;
    Square last = NOWHERE;
    int count = 0;

    LIST_EACH (const Wire, wire, board->room->wires) {
        bool closed = board_tile(board, wire->door)->terrain == EL_YELLOW_DOOR;
        if (square_equal(last, wire->orb) ||
            wire->verb == (closed ? VERB_CLOSE : VERB_OPEN))
            continue;
        last = wire->orb;
        if (can_strike(situation, cell_at(last)) && !rng_below(rng, ++count)) {
            quest->kind = QUEST_STRIKE;
            quest->cell = cell_at(last);
        }
    }
    return count;
}

static int near(Rng *rng, int centre, int radius, int side)
{
    return rng_between(rng, int_max(0, centre - radius),
                       int_min(side - 1, centre + radius));
}

static bool pick_place(const Situation *situation, bool needs_trapdoor,
                       Rng *rng, Quest *quest)
{
    const Board *board = situation->board;
    Square beethro = state_beethro(situation->state);
    int radius = 2 << rng_below(rng, 6);

    for (int tries = 0; tries < PLACES_TRIED; tries++) {
        int x = near(rng, beethro.x, radius, board->room->width);
        Square at = {x, near(rng, beethro.y, radius, board->room->height)};
        if (can_walk_to(situation, cell_at(at)) && !square_equal(at, beethro) &&
            (!needs_trapdoor ||
             element_is_trapdoor(board_tile(board, at)->terrain))) {
            quest->kind = QUEST_VISIT;
            quest->cell = cell_at(at);
            return true;
        }
    }
    return false;
}

static void pick_purpose(const Situation *situation, const Temper *temper,
                         Rng *rng, Quest *quest)
{
    const Outlook *outlook = situation->outlook;

    if (outlook->meets_red_door && outlook->trapdoor_steps == 1 &&
        rng_percent(rng, temper->sweeping)) {
        quest->kind = QUEST_SWEEP;
        return;
    }
    if (!situation->state->monster_count && !outlook->exit.doors &&
        rng_percent(rng, 50)) {
        quest->kind = QUEST_LEAVE;
        return;
    }
    if ((rng_percent(rng, temper->slaying) &&
         pick_quarry(situation, temper, rng, quest)) ||
        (rng_percent(rng, 30) && pick_orb(situation, rng, quest)) ||
        (outlook->meets_red_door && rng_percent(rng, 60) &&
         pick_place(situation, true, rng, quest)))
        return;
    if (rng_percent(rng, 90))
        pick_place(situation, false, rng, quest);
}

Quest whim_pick(const Situation *situation, const Temper *temper, Rng *rng)
{
    Quest quest = {.kind = QUEST_LINGER,
                   .cell = situation->state->beethro.cell};
    int longest = 4 << rng_below(rng, 4);

    quest.turns = 1 + rng_below(rng, longest);
    quest.zeal = 3 << rng_below(rng, 3);
    /* Twice the patience, half as often. */
    quest.patience = LEAST_PATIENCE << __builtin_ctzll(rng_next(rng) | 256);
    quest.spares_trapdoors = rng_percent(rng, 60);
    /* To lure a monster is to go somewhere and wait. */
    if (!situation->has_just_arrived || rng_percent(rng, 70))
        pick_purpose(situation, temper, rng, &quest);
    return quest;
}

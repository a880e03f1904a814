/* One function for each kind's habits, as clew-rules(7) gives them. Most
 * pick a Step, which `carry_out` then takes. */
#include "room/monsters.h"

#include "room/serpents.h"

enum { WRAITHWING_RANGE = 5, HATCHING_TURNS = 4, HIDING_RANGE = 3 };

/* Staying comes between west and east. */
static const Direction reading_order[9] = {
    DIR_NW, DIR_N, DIR_NE, DIR_W, DIR_NONE, DIR_E, DIR_SW, DIR_S, DIR_SE};

static Step stay(const Creature *monster, Reason reason)
{
    return (Step){DIR_NONE, monster->facing, reason};
}

typedef enum {
    FATE_LIVES,
    FATE_PERISHES,
    FATE_SHRINKS,
    FATE_KILLS_BEETHRO
} Fate;

HOT_INLINE Fate carry_out(Turn *turn, Creature *monster, Step step)
{
    step_take(turn, monster, step);
    if (step.way == DIR_NONE || monster->cell != turn->state->beethro.cell)
        return FATE_LIVES;
    turn->state->status = STATUS_DEAD;
    TURN_REPORT(turn, .kind = EVENT_DEATH, .who = monster->kind,
                .from =
                    square_step(turn->beethro, direction_opposite(step.way)),
                .to = turn->beethro);
    return FATE_KILLS_BEETHRO;
}

static bool is_empty(const Turn *turn, Square at)
{
    return !(turn->board->blocked[cell_at(at)] &
             (BLOCKED_BY_CREATURE | BLOCKED_BY_SWORD | BLOCKED_BY_EDGE)) &&
           !board_tile(turn->board, at)->item &&
           !square_equal(at, turn->beethro);
}

HOT_INLINE bool is_solid(const Turn *turn, int cell)
{
    return elements[turn->board->tiles[cell].terrain].class == CLASS_SOLID;
}

HOT_INLINE Step lunge_or_chase(Turn *turn, const Creature *monster, Mover mover)
{
    Square at = creature_square(monster);

    if ((unsigned)(at.x - turn->beethro.x + 1) <= 2 &&
        (unsigned)(at.y - turn->beethro.y + 1) <= 2) {
        Direction way = square_toward(at, turn->beethro);
        if (board_is_open(turn->board, monster->cell, way, 0) &&
            (mover == MOVER_WALL || !is_solid(turn, turn->state->beethro.cell)))
            return (Step){way, way, REASON_LUNGE};
    }
    return step_chase(turn, monster, mover);
}

bool monsters_eye_sees(const Board *board, const Creature *eye, Square beethro)
{
    Square at = creature_square(eye);
    int distance = square_distance(at, beethro);

    if (at.x + distance * direction_dx(eye->facing) != beethro.x ||
        at.y + distance * direction_dy(eye->facing) != beethro.y)
        return false;
    while (--distance > 0) {
        at = square_step(at, eye->facing);
        const Tile *tile = board_tile(board, at);
        if (elements[tile->terrain].class == CLASS_SOLID ||
            tile->terrain == EL_STAIRS || element_is_bulky(tile->item))
            return false;
    }
    return true;
}

static Step eye_watch(Turn *turn, Creature *eye)
{
    if (!monsters_eye_sees(turn->board, eye, turn->beethro) ||
        !monsters_sense(turn->state, false, creature_square(eye),
                        turn->beethro))
        return stay(eye, REASON_ASLEEP);
    eye->kind = EL_AWAKE_EYE;
    TURN_REPORT(turn, .kind = EVENT_WOKE, .who = EL_EYE,
                .from = creature_square(eye));
    return step_chase(turn, eye, MOVER_GROUND);
}

static bool has_partner(const Turn *turn, const Creature *wing, int distance)
{
    for (int i = 0; i < turn->state->creature_count; i++) {
        const Creature *other = &state_creatures(turn->state)[i];
        if (other->kind == EL_WRAITHWING &&
            square_distance(creature_square(other), creature_square(wing)) >=
                3 &&
            abs(square_distance(creature_square(other), turn->beethro) -
                distance) <= 2)
            return true;
    }
    return false;
}

HOT_INLINE Step wraithwing_circle(Turn *turn, const Creature *wing)
{
    Step chase = step_chase(turn, wing, MOVER_AIR);
    int distance = square_distance(creature_square(wing), turn->beethro);

    if (distance > WRAITHWING_RANGE || has_partner(turn, wing, distance))
        return chase;
    if (distance == WRAITHWING_RANGE)
        return (Step){DIR_NONE, chase.facing, REASON_HOVERS};
    return step_slide(turn, wing, MOVER_AIR, direction_opposite(chase.facing),
                      REASON_SHIES);
}

/* The map that a goblin or nest weighs its choices by, or NULL for none. */
static const Score *weighing_map(Turn *turn, Square at, Mover mover)
{
    if (!turn->brained || !bitboard_has(&turn->board->clear[mover], at))
        return NULL;
    const Score *map = step_map(turn, mover);
    return map[cell_at(at)] > 2 && map[cell_at(at)] < NO_SCORE ? map : NULL;
}

/* In halves, since a diagonal step adds one half to a score. */
HOT_INLINE Score cost_of(const Turn *turn, const Score *map,
                         const Creature *monster, Direction way)
{
    if (!map)
        return 2 *
               (Score)square_distance2(
                   square_step(creature_square(monster), way), turn->beethro);
    Score score = map[cell_step(monster->cell, way)];
    return score < NO_SCORE ? 2 * score + direction_is_diagonal(way) : NO_SCORE;
}

static Step goblin_skirt(Turn *turn, const Creature *goblin)
{
    Square at = creature_square(goblin);
    Square sword = state_sword(turn->state);
    const Score *map = weighing_map(turn, at, MOVER_GROUND);
    const Score beside_sword = NO_SCORE - 1;
    Score cheapest = NO_SCORE;
    Direction best = DIR_NONE;
    bool near = square_distance(at, sword) <= 2;

#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
        Direction way = reading_order[i];
        if (way != DIR_NONE && !board_is_open(turn->board, goblin->cell, way,
                                              step_blockers(MOVER_GROUND)))
            continue;
        if (near && square_equal(square_step(at, way), turn->beethro))
            return (Step){way, way, REASON_LUNGE};
        Score cost = near && square_distance(square_step(at, way), sword) < 2
                         ? beside_sword
                         : cost_of(turn, map, goblin, way);
        if (cost < cheapest) {
            cheapest = cost;
            best = way;
        }
    }
    return (Step){best, best == DIR_NONE ? goblin->facing : best,
                  cheapest == beside_sword ? REASON_CORNERED
                                           : REASON_SKIRTS_SWORD};
}

static Direction first_ranked(const Score *map, int cell)
{
    Score lowest = NO_SCORE;
    Direction best = DIR_NONE;

    for (int rank = 0; rank < 8; rank++) {
        Score score = map[cell_step(cell, rank_order[rank])];
        if (score < lowest) {
            lowest = score;
            best = rank_order[rank];
        }
    }
    return best;
}

static Direction queen_escape(Turn *turn, Square at)
{
    const Room *room = turn->board->room;
    const Tile *tile = board_tile(turn->board, at);
    bool steered = turn->brained && !element_is_arrow(tile->mark) &&
                   tile->item != EL_SCROLL && !element_is_potion(tile->item);
    Direction threat =
        steered ? first_ranked(step_map(turn, MOVER_GROUND), cell_at(at))
                : DIR_NONE;

    if (threat == DIR_NONE)
        return square_toward(turn->beethro, at);
    /* A straight retreat is bent toward the middle of the room. */
    int dx = -direction_dx(threat);
    int dy = -direction_dy(threat);
    if (!dx)
        dx = at.x < room->width / 2 ? 1 : -1;
    if (!dy)
        dy = at.y < room->height / 2 ? 1 : -1;
    return direction_of(dx, dy);
}

static void queen_lay(Turn *turn, Square at, Square left)
{
    for (int i = 0; i < 9; i++) {
        Square to = square_step(at, reading_order[i]);
        if (board_is_vacant(turn->board, cell_at(to)) &&
            !square_equal(to, turn->beethro) && !square_equal(to, left))
            turn_bear(turn, left, to, EL_EGG, DIR_S);
    }
}

static void queen_flee(Turn *turn, Creature *queen)
{
    Square from = creature_square(queen);

    carry_out(turn, queen,
              step_slide(turn, queen, MOVER_GROUND, queen_escape(turn, from),
                         REASON_FLEES));
    if (turn_phase(turn->state, EL_QUEEN) == 0 &&
        monsters_sense(turn->state, turn->brained, creature_square(queen),
                       turn->beethro))
        queen_lay(turn, creature_square(queen), from);
}

static void nest_bear(Turn *turn, const Creature *nest)
{
    Square at = creature_square(nest);
    const Score *map = weighing_map(turn, at, MOVER_WATER);
    Score cheapest = NO_SCORE;
    Square best = NOWHERE;

    for (int i = 0; i < 9; i++) {
        Square to = square_step(at, reading_order[i]);
        if (board_tile(turn->board, to)->terrain != EL_WATER ||
            !is_empty(turn, to))
            continue;
        Score cost = cost_of(turn, map, nest, reading_order[i]);
        if (cost < cheapest) {
            cheapest = cost;
            best = to;
        }
    }
    if (cheapest != NO_SCORE)
        turn_bear(turn, at, best, EL_WATERSKIPPER,
                  square_toward(best, turn->beethro));
}

/* Takes a seep or an egg out of the move order. */
static void perish(Turn *turn, const Creature *monster)
{
    Square at = creature_square(monster);
    int index = (int)(monster - state_creatures(turn->state));

    if (monster->kind == EL_EGG) {
        turn_remove_creature(turn, index);
        turn_bear(turn, at, at, EL_ROACH, DIR_NW);
    } else {
        turn_kill(turn, index, EVENT_STRANDED);
    }
}

void monsters_hide_spider(Creature *spider, Square beethro)
{
    if (square_distance(creature_square(spider), beethro) >= HIDING_RANGE)
        spider->kind = EL_HIDDEN_SPIDER;
}

static Fate spider_creep(Turn *turn, Creature *spider, Step step)
{
    spider->kind = EL_SPIDER;
    if (step.way == DIR_NONE)
        monsters_hide_spider(spider, turn->beethro);
    return carry_out(turn, spider, step);
}

static Fate serpent_slither(Turn *turn, Creature *head)
{
    Step step = serpent_choose(turn, head);
    Fate fate = carry_out(turn, head, step);

    if (step.way == DIR_NONE)
        return FATE_SHRINKS;
    serpent_follow(turn, head);
    return fate;
}

/* Whether a monster that does not sense Beethro therefore sits out its turn. */
static bool idles(Turn *turn, Creature *monster)
{
    Square at = creature_square(monster);

    if (monsters_sense(turn->state, turn->brained, at, turn->beethro) ||
        monster->kind == EL_EGG || monster->kind == EL_SERPENT_BODY ||
        monster->kind == EL_MIMIC ||
        (monster->kind == EL_SEEP && !is_solid(turn, monster->cell)))
        return false;
    if (monster->kind == EL_SPIDER || monster->kind == EL_HIDDEN_SPIDER)
        spider_creep(
            turn, monster,
            (Step){DIR_NONE, square_toward(at, turn->beethro), REASON_UNAWARE});
    else
        carry_out(turn, monster, stay(monster, REASON_UNAWARE));
    return true;
}

HOT_INLINE Fate act(Turn *turn, Creature *monster)
{
    switch (monster->kind) {
    case EL_SEEP:
        if (!is_solid(turn, monster->cell))
            return FATE_PERISHES;
        return carry_out(turn, monster,
                         lunge_or_chase(turn, monster, MOVER_WALL));
    case EL_WATERSKIPPER:
        return carry_out(turn, monster,
                         lunge_or_chase(turn, monster, MOVER_WATER));
    case EL_ROACH:
    case EL_AWAKE_EYE:
    case EL_TAR_BABY:
        return carry_out(turn, monster,
                         step_chase(turn, monster, MOVER_GROUND));
    case EL_EYE:
        return carry_out(turn, monster, eye_watch(turn, monster));
    case EL_WRAITHWING:
        return carry_out(turn, monster, wraithwing_circle(turn, monster));
    case EL_GOBLIN:
        return carry_out(turn, monster, goblin_skirt(turn, monster));
    case EL_QUEEN:
        queen_flee(turn, monster);
        return FATE_LIVES;
    case EL_NEST:
        if (turn_phase(turn->state, EL_NEST) == 0)
            nest_bear(turn, monster);
        break;
    case EL_EGG:
        if (turn_phase(turn->state, EL_EGG) == HATCHING_TURNS)
            return FATE_PERISHES;
        break;
    case EL_SPIDER:
    case EL_HIDDEN_SPIDER:
        return spider_creep(turn, monster,
                            step_chase(turn, monster, MOVER_GROUND));
    case EL_SERPENT:
        return serpent_slither(turn, monster);
    case EL_SERPENT_BODY:
    case EL_MIMIC:
        return FATE_LIVES;
    case EL_TAR_MOTHER:
        if (turn_phase(turn->state, EL_TAR_MOTHER) == 0)
            turn->tar_grows = true;
        break;
    case EL_BRAIN:
        break;
    default:
        assert(!"every monster has a case in act");
    }
    return carry_out(turn, monster, stay(monster, REASON_ROOTED));
}

bool monsters_are_brained(const Setup *setup, const State *state,
                          Square beethro)
{
    const Creature *monster = state_creatures(state),
                   *end = monster + state->creature_count;

    for (; monster < end; monster++)
        if (monster->kind == EL_BRAIN &&
            monsters_sense(state, false, creature_square(monster), beethro))
            return !setup->unsteered;
    return false;
}

void monsters_act(Turn *turn)
{
    State *state = turn->state;
    Creature *monster = state_edit_creatures(state);

    turn->beethro = state_beethro(state);
    turn->brained =
        monsters_are_brained(&turn->workspace->setup, state, turn->beethro);
    const bool unseen = state->invisible && !turn->brained;
    /* Those born during the turn lie beyond the ones counted here. */
    for (const Creature *end = monster + state->creature_count;
         monster < end;) {
        Fate fate = __builtin_expect(unseen, 0) && idles(turn, monster)
                        ? FATE_LIVES
                        : act(turn, monster);
        if (fate == FATE_LIVES) {
            monster++;
        } else if (fate == FATE_PERISHES) {
            perish(turn, monster);
            end--;
        } else if (fate == FATE_SHRINKS) {
            int gone = serpent_shrink(turn, monster);
            if (gone == 1)
                monster++;
            end -= gone;
        } else {
            break;
        }
    }
}

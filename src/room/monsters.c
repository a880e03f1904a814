/* The monsters' half of a turn: one function for each kind's habits. */
#include "room/monsters.h"

#include "room/stride.h"

enum { WRAITHWING_RANGE = 5, HATCHING_TURNS = 4 };

/* Staying comes between west and east. */
static const Direction reading_order[9] = {
    DIR_NW, DIR_N, DIR_NE, DIR_W, DIR_NONE, DIR_E, DIR_SW, DIR_S, DIR_SE};

static Stride stay(const Monster *monster, Reason reason)
{
    return (Stride){DIR_NONE, monster->facing, reason};
}

typedef enum { FATE_LIVES, FATE_PERISHES, FATE_KILLS_BEETHRO } Fate;

HOT_INLINE Fate carry_out(Scene *scene, Monster *monster, Stride stride)
{
    monster->facing = stride.facing;
    SCENE_REPORT(scene, .kind = EVENT_ACTED, .who = monster->kind,
                 .from = monster_square(monster),
                 .to = square_step(monster_square(monster), stride.step),
                 .reason = stride.reason);
    if (stride.step == DIR_NONE)
        return FATE_LIVES;

    uint8_t *bars = scene->board->bars;
    int from = monster->cell, to = cell_step(from, stride.step);
    monster_step(monster, stride.step);
    bars[from] &= ~BARS_MONSTER_THERE;
    bars[to] |= BARS_MONSTER_THERE;
    if (to != scene->state->beethro.cell)
        return FATE_LIVES;
    scene->state->status = STATUS_DEAD;
    SCENE_REPORT(scene, .kind = EVENT_DEATH, .who = monster->kind,
                 .from = cell_square(from), .to = scene->beethro);
    return FATE_KILLS_BEETHRO;
}

static void bear(Scene *scene, Square parent, Square at, Element kind,
                 Direction facing)
{
    state_edit_monsters(scene->state)[scene->state->monster_count++] =
        monster_new(at, kind, facing);
    scene->board->bars[cell_at(at)] |= BARS_MONSTER_THERE;
    SCENE_REPORT(scene, .kind = EVENT_BORN, .who = kind, .from = parent,
                 .to = at);
}

static bool is_vacant(const Scene *scene, Square at)
{
    return !(scene->board->bars[cell_at(at)] &
             (BARS_MONSTER_THERE | BARS_SWORD_THERE | BARS_EDGE)) &&
           !board_tile(scene->board, at)->item &&
           !square_equal(at, scene->beethro);
}

HOT_INLINE bool is_solid(const Scene *scene, int cell)
{
    return elements[scene->board->tiles[cell].terrain].class == CLASS_SOLID;
}

HOT_INLINE Stride lunge_or_chase(Scene *scene, const Monster *monster,
                                 Gait gait)
{
    Square at = monster_square(monster);

    if ((unsigned)(at.x - scene->beethro.x + 1) <= 2 &&
        (unsigned)(at.y - scene->beethro.y + 1) <= 2) {
        Direction way = square_toward(at, scene->beethro);
        if (board_is_open(scene->board, monster->cell, way, 0) &&
            (gait == GAIT_WALL || !is_solid(scene, scene->state->beethro.cell)))
            return (Stride){way, way, REASON_LUNGE};
    }
    return stride_chase(scene, monster, gait);
}

bool monsters_eye_sees(const Board *board, const Monster *eye, Square beethro)
{
    Square at = monster_square(eye);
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

static Stride eye_watch(Scene *scene, Monster *eye)
{
    if (!monsters_eye_sees(scene->board, eye, scene->beethro))
        return stay(eye, REASON_ASLEEP);
    eye->kind = EL_AWAKE_EYE;
    SCENE_REPORT(scene, .kind = EVENT_WOKE, .who = EL_EYE,
                 .from = monster_square(eye));
    return stride_chase(scene, eye, GAIT_GROUND);
}

static bool has_partner(const Scene *scene, const Monster *wing, int distance)
{
    for (int i = 0; i < scene->state->monster_count; i++) {
        const Monster *other = &state_monsters(scene->state)[i];
        if (other->kind == EL_WRAITHWING &&
            square_distance(monster_square(other), monster_square(wing)) >= 3 &&
            abs(square_distance(monster_square(other), scene->beethro) -
                distance) <= 2)
            return true;
    }
    return false;
}

HOT_INLINE Stride wraithwing_circle(Scene *scene, const Monster *wing)
{
    Stride chase = stride_chase(scene, wing, GAIT_AIR);
    int distance = square_distance(monster_square(wing), scene->beethro);

    if (distance > WRAITHWING_RANGE || has_partner(scene, wing, distance))
        return chase;
    if (distance == WRAITHWING_RANGE)
        return (Stride){DIR_NONE, chase.facing, REASON_HOVERS};
    return stride_slide(scene, wing, GAIT_AIR, direction_opposite(chase.facing),
                        REASON_SHIES);
}

/* The map that a goblin or nest weighs its choices by, or NULL for none. */
static const Score *weighing_map(Scene *scene, Square at, Gait gait)
{
    if (!scene->brained || !bitboard_has(&scene->board->clear[gait], at))
        return NULL;
    const Score *map = stride_map(scene, gait);
    return map[cell_at(at)] > 2 && map[cell_at(at)] < NO_SCORE ? map : NULL;
}

/* In halves, since a diagonal step adds one half to a score. */
HOT_INLINE Score cost_of(const Scene *scene, const Score *map,
                         const Monster *monster, Direction way)
{
    if (!map)
        return 2 *
               (Score)square_distance2(
                   square_step(monster_square(monster), way), scene->beethro);
    Score score = map[cell_step(monster->cell, way)];
    return score < NO_SCORE ? 2 * score + direction_is_diagonal(way) : NO_SCORE;
}

static Stride goblin_skirt(Scene *scene, const Monster *goblin)
{
    Square at = monster_square(goblin), sword = state_sword(scene->state);
    const Score *map = weighing_map(scene, at, GAIT_GROUND);
    const Score beside_sword = NO_SCORE - 1;
    Score cheapest = NO_SCORE;
    Direction best = DIR_NONE;
    bool near = square_distance(at, sword) <= 2;

#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
        Direction way = reading_order[i];
        if (way != DIR_NONE && !board_is_open(scene->board, goblin->cell, way,
                                              stride_bars(GAIT_GROUND)))
            continue;
        if (near && square_equal(square_step(at, way), scene->beethro))
            return (Stride){way, way, REASON_LUNGE};
        Score cost = near && square_distance(square_step(at, way), sword) < 2
                         ? beside_sword
                         : cost_of(scene, map, goblin, way);
        if (cost < cheapest) {
            cheapest = cost;
            best = way;
        }
    }
    return (Stride){best, best == DIR_NONE ? goblin->facing : best,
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

static Direction queen_escape(Scene *scene, Square at)
{
    const Room *room = scene->board->room;
    const Tile *tile = board_tile(scene->board, at);
    bool steered = scene->brained && !element_is_arrow(tile->mark) &&
                   tile->item != EL_SCROLL;
    Direction threat =
        steered ? first_ranked(stride_map(scene, GAIT_GROUND), cell_at(at))
                : DIR_NONE;

    if (threat == DIR_NONE)
        return square_toward(scene->beethro, at);
    /* A straight retreat is bent toward the middle of the room. */
    int dx = -direction_dx(threat), dy = -direction_dy(threat);
    if (!dx)
        dx = at.x < room->width / 2 ? 1 : -1;
    if (!dy)
        dy = at.y < room->height / 2 ? 1 : -1;
    return direction_of(dx, dy);
}

static void queen_lay(Scene *scene, Square at, Square left)
{
    for (int i = 0; i < 9; i++) {
        Square to = square_step(at, reading_order[i]);
        const Tile *tile = board_tile(scene->board, to);
        bool soft = tile->terrain == EL_FLOOR ||
                    tile->terrain == EL_OPEN_GREEN_DOOR ||
                    tile->terrain == EL_OPEN_RED_DOOR;
        if (soft && is_vacant(scene, to) && !element_is_arrow(tile->mark) &&
            !square_equal(to, left))
            bear(scene, left, to, EL_EGG, DIR_S);
    }
}

static void queen_flee(Scene *scene, Monster *queen)
{
    Square from = monster_square(queen);

    carry_out(scene, queen,
              stride_slide(scene, queen, GAIT_GROUND, queen_escape(scene, from),
                           REASON_FLEES));
    if (scene->state->turn % QUEEN_CYCLE == 0)
        queen_lay(scene, monster_square(queen), from);
}

static void nest_bear(Scene *scene, const Monster *nest)
{
    Square at = monster_square(nest);
    const Score *map = weighing_map(scene, at, GAIT_WATER);
    Score cheapest = NO_SCORE;
    Square best = NOWHERE;

    for (int i = 0; i < 9; i++) {
        Square to = square_step(at, reading_order[i]);
        if (board_tile(scene->board, to)->terrain != EL_WATER ||
            !is_vacant(scene, to))
            continue;
        Score cost = cost_of(scene, map, nest, reading_order[i]);
        if (cost < cheapest) {
            cheapest = cost;
            best = to;
        }
    }
    if (cheapest != NO_SCORE)
        bear(scene, at, best, EL_WATERSKIPPER,
             square_toward(best, scene->beethro));
}

/* Takes a seep or an egg out of the move order. */
static void perish(Scene *scene, const Monster *monster)
{
    Square at = monster_square(monster);
    Element kind = monster->kind;

    scene_remove_monster(scene, (int)(monster - state_monsters(scene->state)));
    if (kind == EL_EGG)
        bear(scene, at, at, EL_ROACH, DIR_NW);
    else
        SCENE_REPORT(scene, .kind = EVENT_STRANDED, .who = kind, .from = at,
                     .to = at);
}

HOT_INLINE Fate act(Scene *scene, Monster *monster)
{
    switch (monster->kind) {
    case EL_SEEP:
        if (!is_solid(scene, monster->cell))
            return FATE_PERISHES;
        return carry_out(scene, monster,
                         lunge_or_chase(scene, monster, GAIT_WALL));
    case EL_WATERSKIPPER:
        return carry_out(scene, monster,
                         lunge_or_chase(scene, monster, GAIT_WATER));
    case EL_ROACH:
    case EL_AWAKE_EYE:
        return carry_out(scene, monster,
                         stride_chase(scene, monster, GAIT_GROUND));
    case EL_EYE:
        return carry_out(scene, monster, eye_watch(scene, monster));
    case EL_WRAITHWING:
        return carry_out(scene, monster, wraithwing_circle(scene, monster));
    case EL_GOBLIN:
        return carry_out(scene, monster, goblin_skirt(scene, monster));
    case EL_QUEEN:
        queen_flee(scene, monster);
        return FATE_LIVES;
    case EL_NEST:
        if (scene->state->turn % NEST_CYCLE == 0)
            nest_bear(scene, monster);
        break;
    case EL_EGG:
        if (scene->state->turn % QUEEN_CYCLE == HATCHING_TURNS)
            return FATE_PERISHES;
        break;
    default:
        break;
    }
    return carry_out(scene, monster, stay(monster, REASON_ROOTED));
}

bool monsters_are_brained(const Room *room, const State *state)
{
    const Monster *monster = state_monsters(state),
                  *end = monster + state->monster_count;

    for (; monster < end; monster++)
        if (monster->kind == EL_BRAIN)
            return !room->unsteered;
    return false;
}

void monsters_act(Scene *scene)
{
    State *state = scene->state;
    uint8_t *sword =
        &scene->board
             ->bars[cell_step(state->beethro.cell, state->beethro.facing)];
    Monster *monster = state_edit_monsters(state);

    scene->beethro = state_beethro(state);
    scene->brained = monsters_are_brained(scene->board->room, state);
    *sword |= BARS_SWORD_THERE;
    /* Those born during the turn lie beyond the ones counted here. */
    for (const Monster *end = monster + state->monster_count; monster < end;) {
        Fate fate = act(scene, monster);
        if (fate == FATE_KILLS_BEETHRO)
            break;
        if (fate == FATE_LIVES) {
            monster++;
        } else {
            perish(scene, monster);
            end--;
        }
    }
    *sword &= ~BARS_SWORD_THERE;
}

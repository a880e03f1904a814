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

HOT_INLINE void carry_out(Scene *scene, Monster *monster, Stride stride)
{
    Square from = monster_square(monster), to = square_step(from, stride.step);

    monster->facing = stride.facing;
    SCENE_REPORT(scene, .kind = EVENT_ACTED, .who = monster->kind, .from = from,
                 .to = to, .reason = stride.reason);
    if (stride.step == DIR_NONE)
        return;
    scene->board->bars[cell_at(from)] &= ~BARS_MONSTER_THERE;
    scene->board->bars[cell_at(to)] |= BARS_MONSTER_THERE;
    monster->x = (uint8_t)to.x;
    monster->y = (uint8_t)to.y;
    if (square_equal(to, scene->beethro)) {
        scene->state->status = STATUS_DEAD;
        SCENE_REPORT(scene, .kind = EVENT_DEATH, .who = monster->kind,
                     .from = from, .to = to);
    }
}

static void bear(Scene *scene, Square parent, Square at, Element kind,
                 Direction facing)
{
    state_edit_monsters(scene->state)[scene->state->monster_count++] =
        (Monster){(uint8_t)at.x, (uint8_t)at.y, kind, facing};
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

HOT_INLINE bool is_solid(const Scene *scene, Square at)
{
    return elements[board_tile(scene->board, at)->terrain].class == CLASS_SOLID;
}

HOT_INLINE Stride lunge_or_chase(Scene *scene, const Monster *monster,
                                 Gait gait)
{
    Square at = monster_square(monster);

    if ((unsigned)(at.x - scene->beethro.x + 1) <= 2 &&
        (unsigned)(at.y - scene->beethro.y + 1) <= 2) {
        Direction way = square_toward(at, scene->beethro);
        if (board_is_open(scene->board, cell_at(at), way, 0) &&
            (gait == GAIT_WALL || !is_solid(scene, scene->beethro)))
            return (Stride){way, way, REASON_LUNGE};
    }
    return stride_chase(scene, monster, gait);
}

static bool eye_sees_beethro(const Scene *scene, const Monster *eye)
{
    Square at = monster_square(eye);
    int distance = square_distance(at, scene->beethro);

    if (at.x + distance * direction_dx(eye->facing) != scene->beethro.x ||
        at.y + distance * direction_dy(eye->facing) != scene->beethro.y)
        return false;
    while (--distance > 0) {
        at = square_step(at, eye->facing);
        const Tile *tile = board_tile(scene->board, at);
        if (is_solid(scene, at) || tile->terrain == EL_STAIRS ||
            element_is_bulky(tile->item))
            return false;
    }
    return true;
}

static Stride eye_watch(Scene *scene, Monster *eye)
{
    if (!eye_sees_beethro(scene, eye))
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
HOT_INLINE Score cost_of(const Scene *scene, const Score *map, Square to,
                         Direction way)
{
    if (!map)
        return 2 * (Score)square_distance2(to, scene->beethro);
    return map[cell_at(to)] < NO_SCORE
               ? 2 * map[cell_at(to)] + direction_is_diagonal(way)
               : NO_SCORE;
}

static Stride goblin_skirt(Scene *scene, const Monster *goblin)
{
    Square at = monster_square(goblin), sword = state_sword(scene->state);
    const Score *map = weighing_map(scene, at, GAIT_GROUND);
    const Score beside_sword = NO_SCORE - 1;
    Score cheapest = NO_SCORE;
    Direction best = DIR_NONE;

#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
        Direction way = reading_order[i];
        Square to = square_step(at, way);
        if (way != DIR_NONE && !board_is_open(scene->board, cell_at(at), way,
                                              stride_bars(GAIT_GROUND)))
            continue;
        if (square_equal(to, scene->beethro))
            return (Stride){way, way, REASON_LUNGE};
        Score cost = square_distance(to, sword) < 2
                         ? beside_sword
                         : cost_of(scene, map, to, way);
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

static void nest_bear(Scene *scene, Square at)
{
    const Score *map = weighing_map(scene, at, GAIT_WATER);
    Score cheapest = NO_SCORE;
    Square best = NOWHERE;

    for (int i = 0; i < 9; i++) {
        Square to = square_step(at, reading_order[i]);
        if (board_tile(scene->board, to)->terrain != EL_WATER ||
            !is_vacant(scene, to))
            continue;
        Score cost = cost_of(scene, map, to, reading_order[i]);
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

/* Returns false if the monster perishes instead. */
HOT_INLINE bool act(Scene *scene, Monster *monster)
{
    Stride stride = stay(monster, REASON_ROOTED);

    switch (monster->kind) {
    case EL_SEEP:
        if (!is_solid(scene, monster_square(monster)))
            return false;
        stride = lunge_or_chase(scene, monster, GAIT_WALL);
        break;
    case EL_WATERSKIPPER:
        stride = lunge_or_chase(scene, monster, GAIT_WATER);
        break;
    case EL_ROACH:
    case EL_AWAKE_EYE:
        stride = stride_chase(scene, monster, GAIT_GROUND);
        break;
    case EL_EYE:
        stride = eye_watch(scene, monster);
        break;
    case EL_WRAITHWING:
        stride = wraithwing_circle(scene, monster);
        break;
    case EL_GOBLIN:
        stride = goblin_skirt(scene, monster);
        break;
    case EL_QUEEN:
        queen_flee(scene, monster);
        return true;
    case EL_NEST:
        if (scene->state->turn % NEST_CYCLE == 0)
            nest_bear(scene, monster_square(monster));
        break;
    case EL_EGG:
        if (scene->state->turn % QUEEN_CYCLE == HATCHING_TURNS)
            return false;
        break;
    default:
        break;
    }
    carry_out(scene, monster, stride);
    return true;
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
    uint8_t *sword = &scene->board->bars[cell_at(state_sword(state))];
    Monster *monster = state_edit_monsters(state);

    scene->beethro = state_beethro(state);
    scene->brained = monsters_are_brained(scene->board->room, state);
    *sword |= BARS_SWORD_THERE;
    /* Those born during the turn lie beyond the ones counted here. */
    for (int left = state->monster_count; left && state->status != STATUS_DEAD;
         left--) {
        if (act(scene, monster))
            monster++;
        else
            perish(scene, monster);
    }
    *sword &= ~BARS_SWORD_THERE;
}

int monsters_cycle(const State *state)
{
    int cycle = 1;

    for (int i = 0; i < state->monster_count; i++) {
        Element kind = state_monsters(state)[i].kind;
        if (kind == EL_QUEEN || kind == EL_EGG)
            return QUEEN_CYCLE;
        if (kind == EL_NEST)
            cycle = NEST_CYCLE;
    }
    return cycle;
}

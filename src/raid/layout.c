/* Makes a floor out of the drawing of its kind; kinds.c has the symbols. */
#include "raid/layout.h"

enum {
    CHANCE_OF_ROCK = 35,
    CHANCE_OF_PILLAR = 30,
    FIRST_BRAINED_DEPTH = 2,
    FIRST_HALL = 9,
    SAFE_DISTANCE = 3,
    THIN_CROWD = 50
};

typedef struct {
    RaidFloor *floor;
    Rng *rng;
    int crowding;
    bool flips_x, flips_y;
    int stairs;
} Builder;

static char symbol_at(const Builder *builder, Square at)
{
    int x = builder->flips_x ? FLOOR_WIDTH - 1 - at.x : at.x,
        y = builder->flips_y ? FLOOR_HEIGHT - 1 - at.y : at.y;

    return (
        char)(square_within((Square){x, y - 1}, FLOOR_WIDTH, FLOOR_HEIGHT - 2)
                  ? floor_kinds[builder->floor->self.kind].rows[y - 1][x]
                  : '#');
}

static bool is_beside(const Builder *builder, Square at, char symbol)
{
    for (Direction way = DIR_N; way < DIR_NONE; way++)
        if (symbol_at(builder, square_step(at, way)) == symbol)
            return true;
    return false;
}

static Element terrain_of(char symbol)
{
    static const char symbols[] = "#:?s~wN_W=+GX";
    static const Element terrains[] = {
        EL_WALL,        EL_WALL,       EL_WALL,  EL_WALL, EL_WATER,
        EL_WATER,       EL_WATER,      EL_PIT,   EL_PIT,  EL_WATER_TRAPDOOR,
        EL_YELLOW_DOOR, EL_GREEN_DOOR, EL_STAIRS};
    const char *found = strchr(symbols, symbol);

    return found ? terrains[found - symbols] : EL_FLOOR;
}

static void lay_ground(Builder *builder, Square at, char symbol)
{
    RaidFloor *floor = builder->floor;
    Tile *tile = room_tile(floor->room, at);

    tile->terrain = terrain_of(symbol);
    /* Nobody gets into a vault round the corner of its door. */
    if ((symbol == ',' && rng_percent(builder->rng, CHANCE_OF_PILLAR)) ||
        (symbol == '.' && is_beside(builder, at, 'V')))
        tile->terrain = EL_WALL;
    bitboard_put(&floor->rock, at,
                 symbol == '#' || (symbol == '?' &&
                                   rng_percent(builder->rng, CHANCE_OF_ROCK)));
    if (symbol == 'o')
        tile->item = EL_ORB;
    else if (symbol == 't' || symbol == 'M')
        tile->item = EL_TAR;
}

static void note_landmark(Builder *builder, Square at, char symbol)
{
    RaidFloor *floor = builder->floor;
    Tunnel *tunnel = &floor->tunnels[strchr("KT", symbol) ? 0 : 1];

    switch (symbol) {
    case 'K':
    case 'L':
        tunnel->from = at;
        floor->tunnel_count++;
        break;
    case 'T':
    case 'U':
        tunnel->to = at;
        if (floor->depth < RAID_FLOORS)
            LIST_PUSH(floor->piles, at);
        break;
    case '$':
        LIST_PUSH(floor->piles, at);
        break;
    case 'X': /* Where there is only one, it stands for both. */
        for (int i = builder->stairs; i < STAIRS_OF_A_FLOOR; i++)
            floor->stairs[i] = at;
        builder->stairs++;
        break;
    case 'V':
        floor->vault = at;
        break;
    case 'H':
        floor->heart = at;
        break;
    case '@':
        floor->room->start = at;
        break;
    default:
        break;
    }
}

static Element draw_monster(const Builder *builder, char symbol)
{
    static const Element loose[][4] = {
        {EL_ROACH, EL_EYE, EL_EYE, EL_ROACH},
        {EL_EYE, EL_EYE, EL_ROACH, EL_QUEEN},
        {EL_GOBLIN, EL_WRAITHWING, EL_WRAITHWING, EL_EYE}};
    int depth = builder->floor->depth;

    switch (symbol) {
    case 'm':
        return loose[int_min((depth - 1) / 4, 2)][rng_below(builder->rng, 4)];
    case 'k':
    case 'K':
        return depth >= FIRST_HALL && rng_percent(builder->rng, 50)
                   ? EL_WRAITHWING
                   : EL_ROACH;
    case 'l':
    case 'L':
        return symbol == 'L' ? EL_GOBLIN : EL_TAR_BABY;
    case 'B':
    case 'H':
        return depth >= FIRST_BRAINED_DEPTH ? EL_BRAIN : EL_NONE;
    case 's':
        return depth >= FIRST_BRAINED_DEPTH ? EL_SEEP : EL_NONE;
    case 'M':
        return EL_TAR_MOTHER;
    case 'Z':
        return EL_SERPENT;
    default:
        break;
    }
    for (Element element = EL_BRAIN;
         element < ELEMENT_COUNT && strchr("ewNQW", symbol); element++)
        if (*elements[element].symbol == symbol)
            return element;
    return EL_NONE;
}

static void add_serpent(const Builder *builder, Square head)
{
    Room *room = builder->floor->room;
    Direction back = builder->flips_x ? DIR_E : DIR_W;
    int index = room->creatures.count;

    room_add_creature(room, head, EL_SERPENT, direction_opposite(back));
    for (Square at = square_step(head, back); symbol_at(builder, at) == 'z';
         at = square_step(at, back))
        room_add_body(room, index, back);
}

/* What a kind's idea rests on is always there, except in a thin crowd: some
 * keepers never bridge to a nest. A barracks is never full, so
 * that the keeper has room for what it buys. */
static void lodge(Builder *builder, Square at, char symbol)
{
    RaidFloor *floor = builder->floor;
    Element kind = draw_monster(builder, symbol);
    int chance =
        strchr(builder->crowding < THIN_CROWD ? "BHKL" : "BHKLMNQZ", symbol)
            ? 100
        : symbol == 'k' || symbol == 'l' ? builder->crowding * 2 / 5
                                         : builder->crowding;

    if (!kind)
        return;
    if (kind == EL_SERPENT)
        add_serpent(builder, at);
    else if (rng_percent(builder->rng, chance) &&
             (chance == 100 ||
              square_distance(at, floor->room->start) >= SAFE_DISTANCE))
        room_add_creature(floor->room, at, kind,
                          kind == EL_EYE
                              ? (Direction)rng_below(builder->rng, DIR_NONE)
                              : DIR_S);
    else if (symbol == 'k' || symbol == 'l')
        LIST_PUSH(floor->spares, at);
}

void layout_floor(RaidFloor *floor, int crowding, Rng *rng)
{
    Builder builder = {floor, rng, crowding, false, false, 0};
    Room *room = floor->room = room_new(FLOOR_WIDTH, FLOOR_HEIGHT);

    builder.flips_x = rng_percent(rng, 50);
    builder.flips_y = rng_percent(rng, 50);
    floor->vault = floor->heart = NOWHERE;
    EACH_SQUARE (at, FLOOR_WIDTH, FLOOR_HEIGHT) {
        lay_ground(&builder, at, symbol_at(&builder, at));
        note_landmark(&builder, at, symbol_at(&builder, at));
    }
    EACH_SQUARE (at, FLOOR_WIDTH, FLOOR_HEIGHT) {
        lodge(&builder, at, symbol_at(&builder, at));
        EACH_SQUARE (door, symbol_at(&builder, at) == 'o' ? FLOOR_WIDTH : 0,
                     FLOOR_HEIGHT)
            if (symbol_at(&builder, door) == '+')
                LIST_PUSH(room->wires, (Wire){at, VERB_OPEN, door});
    }
    room->facing =
        square_toward(room->start, (Square){FLOOR_WIDTH / 2, FLOOR_HEIGHT / 2});
    while (room_creature_at(room, square_step(room->start, room->facing)) >= 0)
        room->facing = direction_turn(room->facing, 1);
    room->goal = floor->depth == RAID_FLOORS ? GOAL_EXIT : GOAL_ESCAPE;
    room->name = xformat("Floor %d: %s", floor->depth,
                         floor_kinds[floor->self.kind].name);
    room->about = xstrdup(floor_kinds[floor->self.kind].about);
}

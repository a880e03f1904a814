/* Making and copying rooms, and the upkeep of their lists of creatures,
 * wires, scrolls, digs and demos. */
#include "room/room.h"

#include "base/flood.h"

#include <strings.h>

const char *const rule_words[] = {"classic", "direct", NULL};
const char *const goal_words[] = {"clear", "exit", "escape", NULL};
const char *const verb_words[] = {"toggle", "open", "close", NULL};

Room *room_new(int width, int height)
{
    Room *room = xmalloc(sizeof *room);

    *room = (Room){.width = width,
                   .height = height,
                   .goal = GOAL_AS_DRAWN,
                   .facing = DIR_E};
    room->tiles = xmalloc(sizeof(Tile) * width * height);
    for (int i = 0; i < width * height; i++)
        room->tiles[i] = (Tile){.terrain = EL_FLOOR};
    return room;
}

Room *room_clone(const Room *room)
{
    Room *copy = xmemdup(room, sizeof *room);

    copy->name = xstrdup(room->name);
    copy->author = xstrdup(room->author);
    copy->about = xstrdup(room->about);
    copy->solution = moves_clone(room->solution);
    copy->tiles =
        xmemdup(room->tiles, sizeof(Tile) * room->width * room->height);
    LIST_UNSHARE(copy->needs);
    LIST_UNSHARE(copy->guess.ways_in);
    LIST_UNSHARE(copy->creatures);
    LIST_UNSHARE(copy->wires);
    LIST_UNSHARE(copy->scrolls);
    LIST_UNSHARE(copy->digs);
    LIST_UNSHARE(copy->demos);
    LIST_EACH (Demo, demo, copy->demos) {
        demo->title = xstrdup(demo->title);
        demo->moves = moves_clone(demo->moves);
    }
    LIST_EACH (Scroll, scroll, copy->scrolls)
        scroll->text = xstrdup(scroll->text);
    return copy;
}

void room_free(Room *room)
{
    if (!room)
        return;
    free(room->name);
    free(room->author);
    free(room->about);
    free(room->solution.items);
    free(room->needs.items);
    free(room->guess.ways_in.items);
    free(room->tiles);
    free(room->creatures.items);
    free(room->wires.items);
    free(room->digs.items);
    LIST_EACH (Demo, demo, room->demos) {
        free(demo->title);
        free(demo->moves.items);
    }
    free(room->demos.items);
    LIST_EACH (Scroll, scroll, room->scrolls)
        free(scroll->text);
    free(room->scrolls.items);
    free(room);
}

Element tile_top(Tile tile)
{
    if (tile.item)
        return tile.item;
    if (tile.mark)
        return tile.mark;
    return tile.checkpoint ? EL_CHECKPOINT : tile.terrain;
}

static Goal goal_as_drawn(const Room *room)
{
    EACH_SQUARE (at, room->width, room->height) {
        Element terrain = room_tile(room, at)->terrain;
        bool walkable =
            elements[terrain].class == CLASS_GROUND || elements[terrain].door;
        if (terrain == EL_STAIRS || (walkable && room_on_edge(room, at)))
            return GOAL_EXIT;
    }
    return GOAL_CLEAR;
}

Setup setup_alone(const Room *room)
{
    return (Setup){.start = room->start,
                   .facing = room->facing,
                   .rule = room->rule,
                   .goal = room->goal == GOAL_AS_DRAWN ? goal_as_drawn(room)
                                                       : room->goal,
                   .level_is_complete = !room_has_monsters(room)};
}

int room_creature_at(const Room *room, Square at)
{
    for (int i = 0; i < room->creatures.count; i++)
        if (square_equal(creature_square(&room->creatures.items[i]), at))
            return i;
    return -1;
}

void room_add_creature(Room *room, Square at, Element kind, Direction facing)
{
    LIST_PUSH(room->creatures,
              creature_new(at, kind, elements[kind].faces ? facing : DIR_S));
}

void room_add_body(Room *room, int head, Direction way)
{
    int end = head + creature_length(&room->creatures.items[head],
                                     room_creatures_end(room));
    Creature part = creature_new(
        square_step(creature_square(&room->creatures.items[end - 1]), way),
        EL_SERPENT_BODY, way);

    assert(room->creatures.items[head].kind == EL_SERPENT &&
           !direction_is_diagonal(way));
    if (end == head + 1)
        room->creatures.items[head].facing = direction_opposite(way);
    LIST_PUSH(room->creatures, part);
    memmove(&room->creatures.items[end + 1], &room->creatures.items[end],
            sizeof part * (room->creatures.count - 1 - end));
    room->creatures.items[end] = part;
}

int room_head_at(const Room *room, Square at)
{
    int index = room_creature_at(room, at);

    while (index > 0 && room->creatures.items[index].kind == EL_SERPENT_BODY)
        index--;
    return index;
}

bool room_has_monsters(const Room *room)
{
    LIST_EACH (const Creature, creature, room->creatures)
        if (creature->kind != EL_MIMIC)
            return true;
    return false;
}

bool room_has_terrain(const Room *room, Element terrain)
{
    for (int i = 0; i < room->width * room->height; i++)
        if (room->tiles[i].terrain == terrain)
            return true;
    return false;
}

void serpent_write_body(Text *text, const Creature *head, const Creature *end)
{
    for (int i = 1, length = creature_length(head, end); i < length; i++)
        text_add(text, direction_word(head[i].facing));
}

/* Of two creatures in one list. */
static bool moves_no_later(const Creature *a, const Creature *b)
{
    if ((a->kind == EL_MIMIC) != (b->kind == EL_MIMIC))
        return a->kind == EL_MIMIC;
    return a <= b;
}

int creature_rank(const Creature *first, const Creature *end,
                  const Creature *creature)
{
    int rank = 0;

    for (const Creature *other = first; other < end;
         other += creature_length(other, end))
        if (moves_no_later(other, creature))
            rank++;
    return rank;
}

int room_dig_turn(const Room *room, Square at)
{
    LIST_EACH (const Dig, dig, room->digs)
        if (square_equal(dig->at, at))
            return dig->turn;
    return 0;
}

static bool digs_later(const Room *room, Dig a, Dig b)
{
    return a.turn != b.turn ? a.turn > b.turn
                            : room_index(room, a.at) > room_index(room, b.at);
}

void room_set_dig(Room *room, Square at, int turn)
{
    Dig dig = {turn, at};

    for (int i = room->digs.count - 1; i >= 0; i--)
        if (square_equal(room->digs.items[i].at, at))
            LIST_REMOVE(room->digs, i);
    if (!turn)
        return;
    LIST_PUSH(room->digs, dig);
    Dig *place = &room->digs.items[room->digs.count - 1];
    for (; place > room->digs.items && digs_later(room, place[-1], dig);
         place--)
        *place = place[-1];
    *place = dig;
}

bool room_may_be_stood_on(const Room *room, Square at)
{
    Tile tile = *room_tile(room, at);

    /* The digs are a list, so they are searched only if that matters. */
    return tile_may_be_stood_on(tile, false) ||
           tile_may_be_stood_on(tile, room_dig_turn(room, at) > 0);
}

const char *room_scroll_text(const Room *room, Square at)
{
    LIST_EACH (const Scroll, scroll, room->scrolls)
        if (square_equal(scroll->at, at))
            return scroll->text;
    return "";
}

void room_set_scroll_text(Room *room, Square at, const char *text)
{
    for (int i = room->scrolls.count - 1; i >= 0; i--) {
        if (square_equal(room->scrolls.items[i].at, at)) {
            free(room->scrolls.items[i].text);
            LIST_REMOVE(room->scrolls, i);
        }
    }
    if (text && *text)
        LIST_PUSH(room->scrolls, (Scroll){at, xstrdup(text)});
}

void room_unwire(Room *room, Square orb)
{
    int kept = 0;

    LIST_EACH (const Wire, wire, room->wires)
        if (!square_equal(wire->orb, orb))
            room->wires.items[kept++] = *wire;
    room->wires.count = kept;
}

static bool is_same_terrain(const void *room, Square from, Square to)
{
    return room_tile(room, from)->terrain == room_tile(room, to)->terrain;
}

static void number_door(const Room *room, int *doors, Square first, int number)
{
    Flood door = flood_from(
        (FloodRules){room_extent(room), FLOOD_SIDES, is_same_terrain, room},
        first);

    LIST_EACH (const Square, at, door.squares)
        doors[room_index(room, *at)] = number;
    flood_free(&door);
}

int room_number_doors(const Room *room, int *doors)
{
    int count = 0;

    memset(doors, 0, sizeof *doors * room->width * room->height);
    EACH_SQUARE (at, room->width, room->height)
        if (element_is_yellow_door(room_tile(room, at)->terrain) &&
            !doors[room_index(room, at)])
            number_door(room, doors, at, ++count);
    return count;
}

Element room_top_element(const Room *room, Square at)
{
    int monster = room_creature_at(room, at);

    if (monster >= 0)
        return room->creatures.items[monster].kind;
    if (square_equal(at, room->start))
        return EL_BEETHRO;
    return tile_top(*room_tile(room, at));
}

Setup setup_of_demo(const Room *room, const Demo *demo)
{
    Setup setup = setup_alone(room);

    if (demo->start.x >= 0) {
        setup.start = demo->start;
        setup.facing = demo->facing;
    }
    return setup;
}

Demo room_solution_as_demo(const Room *room)
{
    return (Demo){NULL, room->solution, NOWHERE, DIR_NONE};
}

Demo *room_find_demo(const Room *room, const char *title)
{
    LIST_EACH (Demo, demo, room->demos)
        if (!strcasecmp(demo->title, title))
            return demo;
    return NULL;
}

/* Five commands count. One that cannot be used is skipped whole, with a warning
 * that says why. */
#include "files/dungeon/script.h"

#include <strings.h>

enum { ALL_OWNERS = (1U << OWNER_COUNT) - 1 };

static const char *const players[] = {
    "PLAYER0",        "PLAYER1", "PLAYER2", "PLAYER3", "PLAYER_GOOD",
    "PLAYER_NEUTRAL", "PLAYER4", "PLAYER5", "PLAYER6", NULL};
static const char *const colours[] = {"RED",    "BLUE",    "GREEN",  "YELLOW",
                                      "WHITE",  "NEUTRAL", "PURPLE", "BLACK",
                                      "ORANGE", NULL};

const char *const script_commands[] = {"COMPUTER_PLAYER",  "ROOM_AVAILABLE",
                                       "CHANGE_SLAB_TYPE", "CHANGE_SLAB_OWNER",
                                       "LEVEL_VERSION",    NULL};

/* One command being carried out. */
typedef struct {
    const ScriptCommand *command;
    NumberedMap *map;
    bool can_change_slabs;
    Diagnostics *faults;
} Run;

const char *script_player(int owner)
{
    return players[owner];
}

/* Always false, for a reader of an argument to return. */
PRINTF_LIKE(2) static bool skip(const Run *run, const char *format, ...)
{
    Text reason = {0};

    TEXT_ADD_ARGUMENTS(&reason, format);
    diagnostics_warn(run->faults, run->command->position, "%s is skipped: %s",
                     run->command->name, reason.chars);
    run->map->dungeon->scenario.skipped_lines++;
    text_free(&reason);
    return false;
}

static bool is_left_to_chance(const char *argument)
{
    return !strncasecmp(argument, "RANDOM", strlen("RANDOM")) ||
           !strncasecmp(argument, "DRAWFROM", strlen("DRAWFROM"));
}

static bool refuse(const Run *run, int index, const char *wanted)
{
    const char *argument = run->command->arguments[index];

    if (!*argument)
        return skip(run, "argument %d, %s, is missing", index + 1, wanted);
    if (is_left_to_chance(argument))
        return skip(run, "clew cannot know what %s will give",
                    excerpt(argument).chars);
    return skip(run, "'%s' is not %s", excerpt(argument).chars, wanted);
}

static bool parse_number(const char *typed, int *number)
{
    bool is_negative = *typed == '-';
    uint64_t size = 0;

    if (!string_to_number(is_negative ? typed + 1 : typed, INT32_MAX, &size))
        return false;
    *number = is_negative ? -(int)size : (int)size;
    return true;
}

static bool read_number(const Run *run, int index, int *number)
{
    return parse_number(run->command->arguments[index], number) ||
           refuse(run, index, "a number");
}

static bool read_owner(const Run *run, int index, int *owner)
{
    const char *argument = run->command->arguments[index];

    *owner =
        int_max(words_find(players, argument), words_find(colours, argument));
    return *owner >= 0 || refuse(run, index, "the name of one player");
}

/* The first argument, as a bit for each owner. */
static bool read_owners(const Run *run, unsigned *owners)
{
    int owner = 0;

    *owners = ALL_OWNERS;
    if (!strcasecmp(run->command->arguments[0], "ALL_PLAYERS"))
        return true;
    if (!read_owner(run, 0, &owner))
        return false;
    *owners = 1U << owner;
    return true;
}

static bool is_whole(const Run *run)
{
    return run->command->is_closed || skip(run, "a bracket is missing");
}

static void set_computer(const Run *run)
{
    static const char *const others[] = {"OFF", "ROAMING", NULL};
    const char *how = run->command->arguments[1];
    unsigned owners = 0;
    int model = 0;
    bool is_computer = parse_number(how, &model);

    if (!is_whole(run) || !read_owners(run, &owners))
        return;
    if (!is_computer && words_find(others, how) < 0) {
        refuse(run, 1, "a number, OFF or ROAMING");
        return;
    }
    for (int owner = 0; owner < OWNER_COUNT; owner++)
        if (owners & (1U << owner) && owner_is_keeper(owner) &&
            (is_computer || !run->command->is_in_block))
            run->map->dungeon->scenario.is_computer[owner] = is_computer;
}

static Bridges bridges_after(Bridges before, int can_research, int has,
                             bool is_in_block)
{
    if (is_in_block)
        return before == BRIDGES_NEVER && can_research ? BRIDGES_LATER : before;
    if (!can_research)
        return BRIDGES_NEVER;
    if (has || before == BRIDGES_FROM_START)
        return BRIDGES_FROM_START;
    return can_research == 1 || can_research == 2 ? BRIDGES_BY_RESEARCH
                                                  : BRIDGES_LATER;
}

static void set_bridges(const Run *run)
{
    const char *room = run->command->arguments[1];
    Bridges *bridges = run->map->dungeon->scenario.bridges;
    unsigned owners = 0;
    int can_research = 0;
    int has = 0;

    if (is_left_to_chance(room) || !*room)
        refuse(run, 1, "a room");
    if (strcasecmp(room, "BRIDGE") != 0 || !is_whole(run) ||
        !read_owners(run, &owners) || !read_number(run, 2, &can_research) ||
        !read_number(run, 3, &has))
        return;
    for (int owner = 0; owner < OWNER_COUNT; owner++)
        if (owners & (1U << owner))
            bridges[owner] = bridges_after(bridges[owner], can_research, has,
                                           run->command->is_in_block);
}

/* The slab that a CHANGE_SLAB command changes at the start, if it does. */
static bool read_slab(const Run *run, Square *at)
{
    const Map *map = &run->map->dungeon->map;
    const char *fill = run->command->arguments[3];

    if (run->command->is_in_block)
        return false;
    if (!run->can_change_slabs)
        return skip(run, "the game knows it only with LEVEL_VERSION(1)");
    if (!is_whole(run) || !read_number(run, 0, &at->x) ||
        !read_number(run, 1, &at->y))
        return false;
    if (!map_contains(map, *at))
        return skip(run, "%d,%d is off the map, whose last slab is %d,%d",
                    at->x, at->y, map->width - 1, map->height - 1);
    if (*fill && strcasecmp(fill, "NONE") != 0)
        return skip(run, "clew changes single slabs, and does not fill by '%s'",
                    excerpt(fill).chars);
    return true;
}

static void put(NumberedMap *map, Square at, int number, int owner)
{
    map->numbers[map_index(&map->dungeon->map, at)] = (uint16_t)number;
    *map_slab(&map->dungeon->map, at) =
        terrain_slab(map->terrain, number, owner);
}

static int number_at(const NumberedMap *map, Square at)
{
    return map->numbers[map_index(&map->dungeon->map, at)];
}

static void change_type(const Run *run)
{
    const char *name = run->command->arguments[2];
    int number = terrain_number(run->map->terrain, name);
    Square at = NOWHERE;

    if (!read_slab(run, &at))
        return;
    if (number != NO_NUMBER) {
        put(run->map, at, number, map_slab(&run->map->dungeon->map, at)->owner);
    } else if (*name && !is_left_to_chance(name)) {
        skip(run, "'%s' is not the name of a slab%s", excerpt(name).chars,
             terrain_advice(name).chars);
    } else {
        refuse(run, 2, "the name of a slab");
    }
}

static bool is_same_room(const void *context, Square from, Square to)
{
    const NumberedMap *map = context;

    return number_at(map, from) == number_at(map, to) &&
           slab_same(*map_slab(&map->dungeon->map, from),
                     *map_slab(&map->dungeon->map, to));
}

static void give_room(NumberedMap *map, Square first, int owner)
{
    Flood room = flood_from(
        map_flood_rules(&map->dungeon->map, is_same_room, map), first);

    LIST_EACH (const Square, at, room.squares)
        put(map, *at, number_at(map, *at), owner);
    flood_free(&room);
}

static void change_owner(const Run *run)
{
    Square at = NOWHERE;
    int owner = OWNER_NEUTRAL;

    if (!read_slab(run, &at) || !read_owner(run, 2, &owner))
        return;
    SlabKind kind = map_slab(&run->map->dungeon->map, at)->kind;
    int number = number_at(run->map, at);
    if (kind >= SLAB_ROOM && kind != SLAB_DOOR)
        give_room(run->map, at, owner);
    else if (number == NUMBER_PATH && owner != OWNER_NEUTRAL)
        put(run->map, at, NUMBER_FLOOR, owner);
    else
        put(run->map, at, number, owner);
}

/* It has done its work before any command is run. */
static void check_version(const Run *run)
{
    int version = 0;

    if (is_whole(run))
        read_number(run, 0, &version);
}

bool script_can_change_slabs(const Script *script)
{
    int version = 0;

    LIST_EACH (const ScriptCommand, command, script->commands)
        if (!strcasecmp(command->name, "LEVEL_VERSION") && command->is_closed)
            parse_number(command->arguments[0], &version);
    return version != 0;
}

void script_run(const Script *script, NumberedMap *map, Diagnostics *faults)
{
    /* In the order of script_commands. */
    static void (*const carry_out[])(const Run *run) = {
        set_computer, set_bridges, change_type, change_owner, check_version};

    Run run = {NULL, map, script_can_change_slabs(script), faults};

    map->dungeon->scenario.has_script = true;
    LIST_EACH (const ScriptCommand, command, script->commands) {
        int known = words_find(script_commands, command->name);
        run.command = command;
        if (known >= 0)
            carry_out[known](&run);
    }
}

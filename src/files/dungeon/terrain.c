/* The game's slabs are a table. A map's own are judged by their BlockFlags,
 * and their names are sorted, since a script may ask for any number of them. */
#include "files/dungeon/terrain.h"

#include "files/ini/value.h"

#include <strings.h>

enum { NUMBERS = 1 << 16 };

typedef struct {
    const char *name;
    SlabKind kind;
    Variety variety;
} SlabType;

static const SlabType game_slabs[LAST_GAME_NUMBER + 1] = {
    {"HARD", SLAB_ROCK, VARIETY_PLAIN},
    {"GOLD", SLAB_GOLD, VARIETY_PLAIN},
    {"DIRT", SLAB_EARTH, VARIETY_PLAIN},
    {"TORCH_DIRT", SLAB_EARTH, VARIETY_PLAIN},
    {"DRAPE_WALL", SLAB_WALL, VARIETY_PLAIN},
    {"TORCH_WALL", SLAB_WALL, VARIETY_PLAIN},
    {"TWINS_WALL", SLAB_WALL, VARIETY_PLAIN},
    {"WOMAN_WALL", SLAB_WALL, VARIETY_PLAIN},
    {"PAIR_WALL", SLAB_WALL, VARIETY_PLAIN},
    {"DAMAGED_WALL", SLAB_EARTH, VARIETY_PLAIN},
    {"PATH", SLAB_PATH, VARIETY_PLAIN},
    {"PRETTY_PATH", SLAB_FLOOR, VARIETY_PLAIN},
    {"LAVA", SLAB_LAVA, VARIETY_PLAIN},
    {"WATER", SLAB_WATER, VARIETY_PLAIN},
    {"ENTRANCE_ZONE", SLAB_ENTRANCE, VARIETY_PLAIN},
    {"ENTRANCE_WALL", SLAB_WALL, VARIETY_PLAIN},
    {"TREASURY_AREA", SLAB_ROOM, VARIETY_PLAIN},
    {"TREASURY_WALL", SLAB_WALL, VARIETY_PLAIN},
    {"BOOK_SHELVES", SLAB_ROOM, VARIETY_PLAIN},
    {"LIBRARY_WALL", SLAB_WALL, VARIETY_PLAIN},
    {"PRISON_AREA", SLAB_ROOM, VARIETY_PLAIN},
    {"PRISON_WALL", SLAB_WALL, VARIETY_PLAIN},
    {"TORTURE_AREA", SLAB_ROOM, VARIETY_PLAIN},
    {"TORTURE_WALL", SLAB_WALL, VARIETY_PLAIN},
    {"TRAINING_AREA", SLAB_ROOM, VARIETY_PLAIN},
    {"TRAINING_WALL", SLAB_WALL, VARIETY_PLAIN},
    {"HEART_PEDESTAL", SLAB_HEART, VARIETY_PLAIN},
    {"HEART_WALL", SLAB_WALL, VARIETY_PLAIN},
    {"WORKSHOP_AREA", SLAB_ROOM, VARIETY_PLAIN},
    {"WORKSHOP_WALL", SLAB_WALL, VARIETY_PLAIN},
    {"SCAVENGE_AREA", SLAB_ROOM, VARIETY_PLAIN},
    {"SCAVENGER_WALL", SLAB_WALL, VARIETY_PLAIN},
    {"TEMPLE_POOL", SLAB_ROOM, VARIETY_PLAIN},
    {"TEMPLE_WALL", SLAB_WALL, VARIETY_PLAIN},
    {"GRAVE_AREA", SLAB_ROOM, VARIETY_PLAIN},
    {"GRAVE_WALL", SLAB_WALL, VARIETY_PLAIN},
    {"HATCHERY", SLAB_ROOM, VARIETY_PLAIN},
    {"HATCHERY_WALL", SLAB_WALL, VARIETY_PLAIN},
    {"LAIR_AREA", SLAB_ROOM, VARIETY_PLAIN},
    {"LAIR_WALL", SLAB_WALL, VARIETY_PLAIN},
    {"BARRACK_AREA", SLAB_ROOM, VARIETY_PLAIN},
    {"BARRACK_WALL", SLAB_WALL, VARIETY_PLAIN},
    {"DOOR_WOODEN", SLAB_DOOR, VARIETY_PLAIN},
    {"DOOR_WOODEN2", SLAB_DOOR, VARIETY_PLAIN},
    {"DOOR_BRACE", SLAB_DOOR, VARIETY_PLAIN},
    {"DOOR_BRACE2", SLAB_DOOR, VARIETY_PLAIN},
    {"DOOR_STEEL", SLAB_DOOR, VARIETY_PLAIN},
    {"DOOR_STEEL2", SLAB_DOOR, VARIETY_PLAIN},
    {"DOOR_MAGIC", SLAB_DOOR, VARIETY_PLAIN},
    {"DOOR_MAGIC2", SLAB_DOOR, VARIETY_PLAIN},
    {"SLAB50", SLAB_PATH, VARIETY_UNCLAIMABLE},
    {"BRIDGE_FRAME", SLAB_BRIDGE, VARIETY_PLAIN},
    {"GEMS", SLAB_GEMS, VARIETY_PLAIN},
    {"GUARD_AREA", SLAB_ROOM, VARIETY_PLAIN},
    {"PURPLE_PATH", SLAB_PATH, VARIETY_UNCLAIMABLE},
    {"DOOR_SECRET", SLAB_DOOR, VARIETY_PLAIN},
    {"DOOR_SECRET2", SLAB_DOOR, VARIETY_PLAIN},
    {"HARD_FLOOR", SLAB_PATH, VARIETY_UNCLAIMABLE},
    {"DOOR_MIDAS", SLAB_DOOR, VARIETY_PLAIN},
    {"DOOR_MIDAS2", SLAB_DOOR, VARIETY_PLAIN},
    {"DENSE_GOLD", SLAB_GOLD, VARIETY_DENSE},
};

/* What the keys of a [slabN] have said. */
typedef struct {
    bool is_defined;
    bool is_diggable, is_indestructible;
    uint8_t block_flags; /* a bit for each BlockFlag */
} Definition;

typedef enum {
    BLOCK_DOOR,
    BLOCK_ROOM,
    BLOCK_VALUABLE,
    BLOCK_FILLED,
    BLOCK_DIGGABLE,
    BLOCK_BLOCKING
} BlockFlag;

static const char *const block_words[] = {
    "IS_DOOR", "IS_ROOM", "VALUABLE", "FILLED", "DIGGABLE", "BLOCKING", NULL};

typedef struct {
    char *name;
    int number;
} SlabName;

struct Terrain {
    Definition definitions[NUMBERS];
    LIST(SlabName) names;
};

static bool has(Definition definition, BlockFlag flag)
{
    return definition.block_flags & (1U << flag);
}

static SlabKind kind_of(Definition slab)
{
    bool is_soft = has(slab, BLOCK_VALUABLE) || has(slab, BLOCK_FILLED) ||
                   has(slab, BLOCK_DIGGABLE);

    if (has(slab, BLOCK_DOOR))
        return SLAB_DOOR;
    if (has(slab, BLOCK_ROOM))
        return SLAB_ROOM;
    if (!slab.is_defined || (is_soft && !slab.is_diggable))
        return SLAB_ROCK;
    if (has(slab, BLOCK_VALUABLE))
        return slab.is_indestructible ? SLAB_GEMS : SLAB_GOLD;
    if (has(slab, BLOCK_FILLED))
        return SLAB_WALL;
    if (has(slab, BLOCK_DIGGABLE))
        return SLAB_EARTH;
    return has(slab, BLOCK_BLOCKING) ? SLAB_ROCK : SLAB_PATH;
}

/* NO_NUMBER unless it is a [slabN]. */
static int section_number(const Section *section)
{
    static const char prefix[] = "slab";
    uint64_t number = 0;
    bool is_slab =
        !strncasecmp(section->name, prefix, strlen(prefix)) &&
        string_to_number(section->name + strlen(prefix), NUMBERS - 1, &number);

    return is_slab ? (int)number : NO_NUMBER;
}

static uint8_t read_block_flags(char *words)
{
    uint8_t flags = 0;
    char *place = NULL;

    for (char *word = strtok_r(words, ", \t", &place); word;
         word = strtok_r(NULL, ", \t", &place))
        if (words_find(block_words, word) >= 0)
            flags |= 1U << words_find(block_words, word);
    return flags;
}

static void read_key(Terrain *terrain, int number, const Line *line)
{
    Definition *definition = &terrain->definitions[number];
    char *value = value_words(line);

    if (!strcasecmp(line->key, "Name") && *value)
        LIST_PUSH(terrain->names, (SlabName){xstrdup(value), number});
    else if (!strcasecmp(line->key, "BlockFlags"))
        definition->block_flags = read_block_flags(value);
    else if (!strcasecmp(line->key, "IsDiggable"))
        definition->is_diggable = strtol(value, NULL, 10) != 0;
    else if (!strcasecmp(line->key, "Indestructible"))
        definition->is_indestructible = strtol(value, NULL, 10) == 1;
    free(value);
}

static void read_sections(Terrain *terrain, const Document *document,
                          Diagnostics *faults)
{
    int number = NO_NUMBER;
    bool has_warned = false;

    LIST_EACH (const Line, line, document->lines) {
        if (line->key && number > LAST_GAME_NUMBER)
            read_key(terrain, number, line);
        if (line->kind != LINE_SECTION)
            continue;
        number = section_number(&document->sections.items[line->section]);
        if (number > LAST_GAME_NUMBER) {
            terrain->definitions[number].is_defined = true;
        } else if (number != NO_NUMBER && !has_warned) {
            diagnostics_warn(faults, line_position(line, line->start),
                             "clew does not follow changes to the game's own "
                             "slabs, 0 to %d",
                             LAST_GAME_NUMBER);
            has_warned = true;
        }
    }
}

static int against_name(const void *name, const void *entry)
{
    return strcasecmp(name, ((const SlabName *)entry)->name);
}

static int by_name(const void *a, const void *b)
{
    return against_name(((const SlabName *)a)->name, b);
}

Terrain *terrain_read(const Text *cfg, Diagnostics *faults)
{
    Terrain *terrain = xcalloc(1, sizeof *terrain);
    Diagnostics own = {0};
    Document *document = document_parse(text_string(cfg), cfg->length, &own);

    if (document)
        read_sections(terrain, document, faults);
    LIST_EACH (const Diagnostic, fault, own)
        diagnostics_warn(faults, fault->position, "%s", fault->message);
    LIST_SORT(terrain->names, by_name);
    document_free(document);
    diagnostics_free(&own);
    return terrain;
}

void terrain_free(Terrain *terrain)
{
    LIST_EACH (SlabName, name, terrain->names)
        free(name->name);
    free(terrain->names.items);
    free(terrain);
}

bool terrain_defines(const Terrain *terrain, int number)
{
    return terrain->definitions[number].is_defined ||
           number <= LAST_GAME_NUMBER;
}

Slab terrain_slab(const Terrain *terrain, int number, int owner)
{
    bool is_games = number <= LAST_GAME_NUMBER;
    Slab slab = slab_new(is_games ? game_slabs[number].kind
                                  : kind_of(terrain->definitions[number]),
                         owner);

    if (is_games)
        slab.variety = game_slabs[number].variety;
    else if (slab.kind == SLAB_PATH)
        slab.variety = VARIETY_UNCLAIMABLE;
    return slab;
}

int terrain_number(const Terrain *terrain, const char *name)
{
    for (int number = 0; number <= LAST_GAME_NUMBER; number++)
        if (!strcasecmp(game_slabs[number].name, name))
            return number;
    if (!terrain->names.count)
        return NO_NUMBER;
    const SlabName *found =
        bsearch(name, terrain->names.items, terrain->names.count, sizeof *found,
                against_name);
    return found ? found->number : NO_NUMBER;
}

const char *terrain_name(SlabKind kind)
{
    const SlabType *type = game_slabs;

    if (kind > SLAB_FLOOR)
        return NULL;
    while (type->kind != kind)
        type++;
    return type->name;
}

Excerpt terrain_advice(const char *typed)
{
    NearMiss miss = {.typed = typed};

    for (int number = 0; number <= LAST_GAME_NUMBER; number++)
        near_miss_offer(&miss, game_slabs[number].name);
    for (SlabKind kind = 0; kind <= SLAB_FLOOR; kind++)
        if (word_equal(slab_kinds[kind].word, typed))
            miss.meant = terrain_name(kind);
    return near_miss_advice(&miss);
}

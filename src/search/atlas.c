/* A graph, built as it is asked for. Its nodes are regions: squares between
 * which he can walk both ways, under one setting of the doors. Its edges are
 * strikes. */
#include "search/atlas.h"

#include "base/rng.h"
#include "room/scene.h"

enum { MOST_SETTINGS = 256, MOST_REGIONS = 2048 };

typedef struct {
    uint64_t hash;
    State *doors;
    uint16_t *regions; /* for each cell: its region's number plus one, or 0 */
} Setting;

typedef struct {
    int setting;
    Bitboard walkable; /* the region, and what lies beyond its arrows */
    LIST(int) next;
    bool has_next;
    uint8_t *strikes;
} Region;

struct Atlas {
    Workspace *workspace;
    State *scratch;
    uint64_t yellow[BOARD_MOST_WORDS];
    LIST(Setting) settings;
    LIST(Region) regions;
    int most_regions;
    bool given_up;
};

Atlas *atlas_new(const Room *room, size_t most_bytes)
{
    Atlas *atlas = xcalloc(1, sizeof *atlas);
    size_t regions = most_bytes / (2 * sizeof(Region) + 3 * (size_t)CELL_COUNT);

    atlas->workspace = workspace_new(room);
    atlas->scratch = state_new(room, room->rule);
    atlas->scratch->monster_count = 0;
    atlas->most_regions = regions < MOST_REGIONS ? (int)regions : MOST_REGIONS;
    atlas->given_up = !room->wires.count;

    const Board *board = &atlas->workspace->board;
    for (int bit = 0; bit < board->bit_count; bit++)
        if (element_is_yellow_door(
                board->tiles[board->cell_of_bit[bit]].terrain))
            atlas->yellow[bit / 64] |= UINT64_C(1) << bit % 64;
    return atlas;
}

void atlas_free(Atlas *atlas)
{
    LIST_EACH (Setting, setting, atlas->settings) {
        free(setting->doors);
        free(setting->regions);
    }
    LIST_EACH (Region, region, atlas->regions) {
        LIST_FREE(region->next);
        free(region->strikes);
    }
    LIST_FREE(atlas->settings);
    LIST_FREE(atlas->regions);
    workspace_free(atlas->workspace);
    free(atlas->scratch);
    free(atlas);
}

/* The number of the setting that the scratch state has. */
static int find_setting(Atlas *atlas)
{
    const State *doors = atlas->scratch;
    uint64_t hash = 0;

    for (int word = 0; word < doors->terrain_words; word++)
        hash = rng_mix(hash ^ doors->flipped[word]);
    for (int i = 0; i < atlas->settings.count; i++)
        if (atlas->settings.items[i].hash == hash)
            return i;
    LIST_PUSH(atlas->settings,
              (Setting){hash, xmemdup(doors, state_size(doors)),
                        xcalloc(CELL_COUNT, sizeof(uint16_t))});
    atlas->given_up |= atlas->settings.count > MOST_SETTINGS;
    return atlas->settings.count - 1;
}

static bool is_passable(const Board *board, int cell)
{
    Tile tile = board->tiles[cell];

    return !(board->bars[cell] & BARS_BEETHRO) ||
           (elements[tile.terrain].flips_to && !element_is_bulky(tile.item) &&
            tile.terrain != EL_YELLOW_DOOR);
}

static void flood(const Board *board, int start, bool reached[CELL_COUNT],
                  Bitboard *walkable)
{
    uint16_t queue[ROOM_MOST_SQUARES] = {(uint16_t)start};

    reached[start] = true;
    for (int next = 0, count = 1; next < count; next++) {
        bitboard_put(walkable, cell_square(queue[next]), true);
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            int to = cell_step(queue[next], way);
            if (!reached[to] && board->exits[queue[next]] >> way & 1 &&
                is_passable(board, to)) {
                reached[to] = true;
                queue[count++] = (uint16_t)to;
            }
        }
    }
}

static int find_region(Atlas *atlas, int setting, int start)
{
    uint16_t *regions = atlas->settings.items[setting].regions;

    if (regions[start])
        return regions[start] - 1;

    const Board *board =
        workspace_board(atlas->workspace, atlas->settings.items[setting].doors);
    Region region = {.setting = setting};
    bool reached[CELL_COUNT] = {false};
    uint16_t queue[ROOM_MOST_SQUARES] = {(uint16_t)start};
    flood(board, start, reached, &region.walkable);
    LIST_PUSH(atlas->regions, region);
    atlas->given_up |= atlas->regions.count > atlas->most_regions;

    regions[start] = (uint16_t)atlas->regions.count;
    for (int next = 0, count = is_passable(board, start); next < count;
         next++) {
        for (Direction way = DIR_N; way < DIR_NONE; way++) {
            int from = cell_step(queue[next], direction_opposite(way));
            if (reached[from] && !regions[from] &&
                board->exits[from] >> way & 1) {
                regions[from] = regions[start];
                queue[count++] = (uint16_t)from;
            }
        }
    }
    return atlas->regions.count - 1;
}

static void link_strikes_at(Atlas *atlas, int from, Square orb)
{
    const Room *room = atlas->workspace->board.room;
    int after = -1, last = from;

    for (Direction way = DIR_N; way < DIR_NONE; way++) {
        const Region *region = &atlas->regions.items[from];
        Square stand = square_step(orb, way);
        if (!square_within(stand, room->width, room->height) ||
            !bitboard_has(&region->walkable, stand))
            continue;
        if (after < 0) {
            state_copy(atlas->scratch,
                       atlas->settings.items[region->setting].doors);
            Scene scene = scene_of(atlas->scratch, atlas->workspace, NULL);
            doors_fire_orb(&scene, orb);
            after = find_setting(atlas);
        }
        int to = find_region(atlas, after, cell_at(stand));
        if (to != last)
            LIST_PUSH(atlas->regions.items[from].next, to);
        last = to;
    }
}

static void link_strikes(Atlas *atlas, int from)
{
    Square last = NOWHERE;

    atlas->regions.items[from].has_next = true;
    LIST_EACH (const Wire, wire, atlas->workspace->board.room->wires) {
        if (!square_equal(wire->orb, last) && !atlas->given_up)
            link_strikes_at(atlas, from, wire->orb);
        last = wire->orb;
    }
}

static void chart(const Room *room, const Bitboard *walkable, Bitboard *charted,
                  uint8_t *strikes, int count)
{
    for (int y = 0; y < room->height; y++) {
        for (uint64_t new = walkable->rows[y + 1] & ~charted->rows[y + 1]; new;
             new &= new - 1)
            strikes[cell_at((Square){__builtin_ctzll(new), y})] =
                (uint8_t)int_min(count, ATLAS_NEVER - 1);
        charted->rows[y + 1] |= walkable->rows[y + 1];
    }
}

static uint8_t *count_strikes(Atlas *atlas, int start)
{
    uint8_t *strikes = memset(xmalloc(CELL_COUNT), ATLAS_NEVER, CELL_COUNT);
    uint16_t queue[MOST_REGIONS] = {(uint16_t)start},
             depths[MOST_REGIONS] = {0};
    Bitboard charted = {{0}};

    depths[start] = 1;
    for (int next = 0, count = 1; next < count; next++) {
        int from = queue[next];
        if (!atlas->regions.items[from].has_next)
            link_strikes(atlas, from);
        if (atlas->given_up)
            break;
        const Region *region = &atlas->regions.items[from];
        chart(atlas->workspace->board.room, &region->walkable, &charted,
              strikes, depths[from] - 1);
        LIST_EACH (const int, to, region->next) {
            if (!depths[*to]) {
                depths[*to] = depths[from] + 1;
                queue[count++] = (uint16_t)*to;
            }
        }
    }
    return strikes;
}

const uint8_t *atlas_strikes(Atlas *atlas, const Board *board, int beethro)
{
    if (atlas->given_up)
        return NULL;
    for (int word = 0; word < atlas->scratch->terrain_words; word++)
        atlas->scratch->flipped[word] =
            board->flipped[word] & atlas->yellow[word];

    int region = find_region(atlas, find_setting(atlas), beethro);
    if (!atlas->given_up && !atlas->regions.items[region].strikes) {
        uint8_t *strikes = count_strikes(atlas, region);
        atlas->regions.items[region].strikes = strikes;
    }
    return atlas->given_up ? NULL : atlas->regions.items[region].strikes;
}

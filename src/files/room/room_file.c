/* Builds a room from its file: the legend, the map, what [squares] adds, the
 * wiring and the serpents, and last what refers to squares. It goes on after a
 * fault, so that all are reported at once. */
#include "files/room/room_file.h"

#include "files/ini/schema.h"
#include "files/room/room_demos.h"
#include "files/room/room_digs.h"
#include "files/room/room_guess.h"
#include "files/room/room_wiring.h"
#include "files/room/serpent_bodies.h"

static const SectionSchema schema[] = {
    {.name = "room", .keys = room_keys},
    {.name = "map"},
    {.name = "legend"},
    {.name = "squares"},
    {.name = "digs"},
    {.name = "raid"},
    {.name = "guess", .keys = guess_keys},
    {.name = "demo", .keys = demo_keys, .titled = true},
    {0}};

/* A room that is being put together. */
typedef struct {
    RoomFile *file;
    Room *room;
    Diagnostics *faults;
    Position beethro; /* line 0 until he is found */
    Direction facing; /* his, if a spec gives it */
    size_t text_bytes;
    Bitboard bodies; /* drawn as a serpent's */
} Builder;

static void read_legend(RoomFile *file, Diagnostics *faults)
{
    const Line *lines[SYMBOL_COUNT];

    for (Element element = EL_FLOOR; element < ELEMENT_COUNT; element++) {
        int symbol = (unsigned char)elements[element].symbol[0];
        if (symbol) {
            file->symbols[symbol] = spec_of_element(element);
            file->known[symbol] = true;
        }
    }
    legend_find_lines(file->document, lines, faults);
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        if (lines[symbol]) {
            file->symbols[symbol] = spec_read(lines[symbol], NULL, faults);
            file->known[symbol] = true;
        }
    }
}

static const SquareSpec *drawn_at(const RoomFile *file, Square at)
{
    return &file->symbols[map_rows_symbol(&file->map, at)];
}

const Addition *room_file_addition(const RoomFile *file, Square at)
{
    LIST_EACH (const Addition, addition, file->additions)
        if (square_equal(addition->at, at))
            return addition;
    return NULL;
}

static void read_addition(RoomFile *file, const Line *line, Diagnostics *faults)
{
    const MapRows *map = &file->map;
    Position position = line_position(line, line->start);
    Square at = NOWHERE;
    bool named = square_parse(line->key, &at);
    bool inside =
        named && map->symbols && square_within(at, map->width, map->height);
    const Addition *earlier = inside ? room_file_addition(file, at) : NULL;
    SquareSpec spec =
        spec_read(line, inside ? drawn_at(file, at) : NULL, faults);

    if (!named)
        diagnostics_error(faults, position,
                          "a key in [squares] is x,y, not '%s'",
                          excerpt(line->key).chars);
    else if (earlier)
        schema_report_repeat(line, earlier->spec.line->number, faults);
    else if (!inside && map->symbols)
        diagnostics_error(
            faults, position,
            "%d,%d is outside the room, whose last square is %d,%d", at.x, at.y,
            map->width - 1, map->height - 1);
    if (inside && !earlier)
        LIST_PUSH(file->additions, (Addition){at, spec});
    else
        spec_free(&spec);
}

static void place_creature(Builder *builder, Square at, Element kind,
                           Direction facing, Position position)
{
    if (elements[kind].part_of) {
        bitboard_put(&builder->bodies, at, true);
    } else if (kind != EL_BEETHRO) {
        room_add_creature(builder->room, at, kind,
                          facing == DIR_NONE ? DIR_S : facing);
    } else if (builder->beethro.line) {
        diagnostics_error(builder->faults, position,
                          "a second Beethro: the first is at %d,%d, on line %d",
                          builder->room->start.x, builder->room->start.y,
                          builder->beethro.line);
    } else {
        builder->beethro = position;
        builder->facing = facing;
        builder->room->start = at;
    }
}

/* One line of the legend can put a long text on thousands of squares. */
static void place_text(Builder *builder, Square at, const SquareSpec *spec)
{
    if (!spec->text || builder->text_bytes > DOCUMENT_MOST_BYTES)
        return;
    builder->text_bytes += strlen(spec->text);
    if (builder->text_bytes > DOCUMENT_MOST_BYTES)
        diagnostics_error(
            builder->faults, value_position(spec->line),
            "the scrolls' texts add up to more than the limit of %d MB",
            DOCUMENT_MOST_BYTES >> 20);
    else
        room_set_scroll_text(builder->room, at, spec->text);
}

static void place_drawn(Builder *builder, Square at)
{
    const SquareSpec *spec = drawn_at(builder->file, at);

    *room_tile(builder->room, at) = spec_tile(spec);
    place_text(builder, at, spec);
    if (spec->layers[LAYER_CREATURE])
        place_creature(builder, at, spec->layers[LAYER_CREATURE], spec->facing,
                       map_rows_position(&builder->file->map, at));
}

static void place_added(Builder *builder, const Addition *addition)
{
    const SquareSpec *spec = &addition->spec;
    const SquareSpec *drawn = drawn_at(builder->file, addition->at);
    Element creature = drawn->layers[LAYER_CREATURE];
    SquareSpec both = *drawn;

    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        if (spec->layers[layer])
            both.layers[layer] = spec->layers[layer];
    *room_tile(builder->room, addition->at) = spec_tile(&both);
    place_text(builder, addition->at, spec);
    if (!creature && spec->layers[LAYER_CREATURE])
        place_creature(builder, addition->at, spec->layers[LAYER_CREATURE],
                       spec->facing, value_position(spec->line));
    if (!element_takes_facing(creature) || spec->facing == DIR_NONE)
        return;
    if (creature == EL_BEETHRO)
        builder->facing = spec->facing;
    else
        builder->room->creatures
            .items[room_creature_at(builder->room, addition->at)]
            .facing = spec->facing;
}

static void wire_orbs(Builder *builder)
{
    const RoomFile *file = builder->file;
    Room *room = builder->room;
    int doors[ROOM_MOST_SQUARES];
    bool faulty[SYMBOL_COUNT] = {false}; /* so that each is blamed once */

    room_number_doors(room, doors);
    EACH_SQUARE (at, room->width, room->height) {
        int symbol = map_rows_symbol(&file->map, at);
        if (!faulty[symbol] && room->wires.count <= ROOM_MOST_WIRES)
            faulty[symbol] =
                !room_wire_orb(room, doors, file->map.symbols, at,
                               drawn_at(file, at), builder->faults);
    }
    LIST_EACH (const Addition, addition, file->additions)
        if (room->wires.count <= ROOM_MOST_WIRES)
            room_wire_orb(room, doors, file->map.symbols, addition->at,
                          &addition->spec, builder->faults);
}

const char *room_file_body(const RoomFile *file, Square at)
{
    const Addition *addition = room_file_addition(file, at);

    return addition && addition->spec.body ? addition->spec.body
                                           : drawn_at(file, at)->body;
}

void room_file_locate(const RoomFile *file, Diagnostics *faults)
{
    LIST_EACH (Diagnostic, diagnostic, *faults) {
        if (!room_contains(file->room, diagnostic->square))
            continue;
        const Addition *addition = room_file_addition(file, diagnostic->square);
        diagnostic->position =
            addition ? value_position(addition->spec.line)
                     : map_rows_position(&file->map, diagnostic->square);
    }
}

static void check_footing(const Room *room, Element kind, Square at,
                          Diagnostics *faults)
{
    if (room_contains(room, at) &&
        !element_may_be_on(kind, room_tile(room, at)->item))
        diagnostics_add(faults, SEVERITY_ERROR, WHOLE_FILE, at,
                        "a square cannot hold both %s and %s, as %d,%d does",
                        elements[kind].word,
                        elements[room_tile(room, at)->item].word, at.x, at.y);
}

static void join_creatures(Builder *builder)
{
    Room *room = builder->room;
    const char *spelt[ROOM_MOST_SQUARES] = {NULL};

    check_footing(room, EL_BEETHRO, room->start, builder->faults);
    LIST_EACH (const Creature, creature, room->creatures) {
        Square at = creature_square(creature);
        check_footing(room, creature->kind, at, builder->faults);
        if (elements[creature->kind].body)
            spelt[room_index(room, at)] = room_file_body(builder->file, at);
    }
    bodies_attach(room, spelt, builder->bodies, builder->faults);
}

static void place_everything(Builder *builder)
{
    const RoomFile *file = builder->file;

    EACH_SQUARE (at, builder->room->width, builder->room->height)
        place_drawn(builder, at);
    LIST_EACH (const Addition, addition, file->additions)
        place_added(builder, addition);
    wire_orbs(builder);
    if (!builder->beethro.line)
        builder->room->start = NOWHERE;
    if (!file->map.faulty) {
        join_creatures(builder);
        room_digs_read(file->document, builder->room, builder->faults);
    }
    if (!builder->beethro.line && !file->is_part)
        diagnostics_error(
            builder->faults,
            document_section_position(file->document,
                                      document_section(file->document, "map")),
            "there is no Beethro: put one '@' on the map");
}

static void face_beethro(Builder *builder)
{
    const Line *line =
        document_entry(builder->file->document, "room", "facing");

    if (builder->facing == DIR_NONE)
        return;
    if (line && builder->facing != builder->room->facing)
        diagnostics_error(
            builder->faults, value_position(line),
            "Beethro's facing is given twice: %s here, and %s after 'beethro'",
            direction_word(builder->room->facing),
            direction_word(builder->facing));
    builder->room->facing = builder->facing;
}

static Room *build_room(RoomFile *file, Diagnostics *faults)
{
    Builder builder = {.file = file, .faults = faults, .facing = DIR_NONE};

    schema_check(file->document, schema, faults);
    read_legend(file, faults);
    bool drawn = map_rows_read(file->document, file->known, ROOM_MOST_SIDE,
                               &file->map, faults);
    LIST_EACH (const Line, line, file->document->lines)
        if (line->key && document_line_is_in(file->document, line, "squares") &&
            !diagnostics_overflow(faults))
            read_addition(file, line, faults);
    builder.room =
        drawn ? room_new(file->map.width, file->map.height) : room_new(1, 1);
    if (drawn)
        place_everything(&builder);
    room_header_read(file->document, builder.room, drawn && !file->map.faulty,
                     faults);
    face_beethro(&builder);
    room_guess_read(file->document, builder.room, faults);
    if (drawn && !file->map.faulty)
        room_demos_read(file->document, builder.room, faults);
    return builder.room;
}

static RoomFile *read_file(Document *document, bool is_part,
                           Diagnostics *faults)
{
    RoomFile *file = xcalloc(1, sizeof *file);
    const Section *dungeon =
        document ? document_section(document, "dungeon") : NULL;

    file->document = document;
    file->is_part = is_part;
    if (dungeon)
        diagnostics_error(faults, document_section_position(document, dungeon),
                          "this is a dungeon, not a room: 'clew dig' opens it");
    else if (document)
        file->room = build_room(file, faults);
    if (file->room)
        room_file_locate(file, faults);
    if (diagnostics_errors(faults)) {
        room_free(file->room);
        file->room = NULL;
    }
    diagnostics_sort(faults);
    return file;
}

RoomFile *room_file_read(Document *document, Diagnostics *faults)
{
    return read_file(document, false, faults);
}

void room_file_free(RoomFile *file)
{
    if (!file)
        return;
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        spec_free(&file->symbols[symbol]);
    LIST_EACH (Addition, addition, file->additions)
        spec_free(&addition->spec);
    free(file->additions.items);
    map_rows_free(&file->map);
    room_free(file->room);
    document_free(file->document);
    free(file);
}

static Room *room_of(Document *document, bool is_part, Diagnostics *faults)
{
    RoomFile *file = read_file(document, is_part, faults);
    Room *room = file->room;

    file->room = NULL;
    room_file_free(file);
    return room;
}

Room *room_load(const char *path, Diagnostics *faults)
{
    return room_of(document_load(path, faults), false, faults);
}

Room *room_parse(const char *text, Diagnostics *faults)
{
    return room_of(document_parse(text, strlen(text), faults), false, faults);
}

Room *room_parse_part(const char *text, Diagnostics *faults)
{
    return room_of(document_parse(text, strlen(text), faults), true, faults);
}

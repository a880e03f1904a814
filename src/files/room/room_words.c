/* The words for a square of the room that is being written, and whether those
 * of the old file still say the same. */
#include "files/room/room_words.h"

#include "files/room/room_wiring.h"

static const Creature nobody = {.kind = EL_NONE};

Creature creature_to_write(const Room *room, Square at)
{
    int index = room_creature_at(room, at);

    if (square_equal(at, room->start))
        return (Creature){.kind = EL_BEETHRO, .facing = room->facing};
    return index < 0 ? nobody : room->creatures.items[index];
}

/* The steps of the serpent whose head is on a square, or NULL if it needs none.
 */
static char *body_at(const Writer *writer, Square at)
{
    const Room *room = writer->room;
    Text steps = {0};

    if (writer->spelt[room_index(room, at)] &&
        elements[creature_to_write(room, at).kind].body)
        serpent_write_body(&steps,
                           &room->creatures.items[room_creature_at(room, at)],
                           room_creatures_end(room));
    return steps.chars;
}

static bool body_matches(const Writer *writer, Square at, const char *given)
{
    char *steps = body_at(writer, at);
    bool same = string_equal(steps, given);

    free(steps);
    return same;
}

static bool wires_match(const Writer *writer, Square at,
                        const SquareSpec *drawn, const SquareSpec *added)
{
    Room trial = *writer->room;
    Diagnostics faults = {0};

    trial.wires.items = NULL;
    trial.wires.count = 0;
    trial.wires.capacity = 0;
    bool same = room_wire_orb(&trial, writer->doors, writer->symbols, at, drawn,
                              &faults) &&
                room_wire_orb(&trial, writer->doors, writer->symbols, at, added,
                              &faults) &&
                room_same_wiring(&trial, writer->room, writer->doors, at);
    free(trial.wires.items);
    diagnostics_free(&faults);
    return same;
}

bool writer_describes(const Writer *writer, Square at, int symbol,
                      const SquareSpec *added)
{
    const SquareSpec nothing = {.facing = DIR_NONE};
    const SquareSpec *drawn = &writer->file->symbols[symbol];
    const SquareSpec *more = added ? added : &nothing;
    Tile tile = *room_tile(writer->room, at);

    if (!writer->file->known[symbol] || writer->meanings[symbol])
        return false;
    SquareSpec both = *drawn;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        if (!more->layers[layer])
            continue;
        if (layer != LAYER_TERRAIN && drawn->layers[layer] &&
            drawn->layers[layer] != more->layers[layer])
            return false;
        both.layers[layer] = more->layers[layer];
    }
    if (!tile_equal(tile, spec_tile(&both)))
        return false;

    bool listed = creature_is_listed(writer, at);
    Creature creature =
        listed && !added ? nobody : creature_to_write(writer->room, at);
    Direction facing = more->facing != DIR_NONE ? more->facing : drawn->facing;
    if (facing == DIR_NONE)
        facing = creature.kind == EL_BEETHRO ? creature.facing : DIR_S;
    if (elements[creature.kind].part_of && !both.layers[LAYER_CREATURE] &&
        writer->spelt[room_index(writer->room, at)])
        creature = nobody;
    if (both.layers[LAYER_CREATURE] != creature.kind ||
        (element_takes_facing(creature.kind) && facing != creature.facing) ||
        (elements[creature.kind].body &&
         !body_matches(writer, at, more->body ? more->body : drawn->body)))
        return false;
    if (creature.kind > EL_BEETHRO && !elements[creature.kind].part_of &&
        listed == (drawn->layers[LAYER_CREATURE] != EL_NONE))
        return false;
    if (tile.item == EL_SCROLL)
        return string_equal(more->text ? more->text : drawn->text,
                            room_scroll_text(writer->room, at));
    return tile.item != EL_ORB || wires_match(writer, at, drawn, more);
}

static bool names_one_door(const Writer *writer, int symbol, int door)
{
    if (!door || !symbol || symbol == ',' ||
        (!writer->meanings[symbol] && !writer->file->symbols[symbol].line))
        return false;
    for (int i = 0; i < writer->room->width * writer->room->height; i++) {
        /* A door that has no symbol yet might still get this one. */
        if (!writer->symbols[i] && writer->doors[i])
            return false;
        if (writer->symbols[i] == symbol && writer->doors[i] != door)
            return false;
    }
    return true;
}

/* A door goes by its symbol if that names it and no other. */
static void add_place(const Writer *writer, Square door, Text *words)
{
    const Room *room = writer->room;
    int index = room_index(room, door);
    int symbol = (unsigned char)writer->symbols[index];

    if (names_one_door(writer, symbol, writer->doors[index]))
        text_printf(words, " %c", symbol);
    else
        text_printf(words, " %d,%d", door.x, door.y);
}

static void add_word(Text *words, Element element)
{
    if (element) {
        text_separate(words, " ");
        text_add(words, elements[element].word);
    }
}

char *writer_words(const Writer *writer, Square at, unsigned parts)
{
    const Room *room = writer->room;
    Tile tile = parts & WITH_THINGS
                    ? *room_tile(room, at)
                    : (Tile){.terrain = room_tile(room, at)->terrain};
    Creature creature =
        parts & WITH_CREATURE ? creature_to_write(room, at) : nobody;
    bool bare = !tile.mark && !tile.checkpoint && !tile.item && !creature.kind;
    Text words = {0};

    if (parts & WITH_TERRAIN && (tile.terrain != EL_FLOOR || bare))
        add_word(&words, tile.terrain);
    add_word(&words, tile.mark);
    add_word(&words, tile.checkpoint ? EL_CHECKPOINT : EL_NONE);
    add_word(&words, creature.kind);
    if (creature.kind != EL_BEETHRO && element_takes_facing(creature.kind) &&
        creature.facing != DIR_S)
        text_printf(&words, " facing %s", direction_word(creature.facing));
    char *steps = creature.kind ? body_at(writer, at) : NULL;
    if (steps)
        text_printf(&words, " body %s", steps);
    free(steps);
    add_word(&words, tile.item);
    if (tile.item == EL_SCROLL && *room_scroll_text(room, at))
        text_printf(&words, " %s", room_scroll_text(room, at));
    for (int i = 0; tile.item == EL_ORB && i < room->wires.count; i++) {
        const Wire *wire = &room->wires.items[i];
        if (square_equal(wire->orb, at)) {
            text_printf(&words, " %s", verb_words[wire->verb]);
            add_place(writer, wire->door, &words);
        }
    }
    char *value = text_as_value(text_string(&words));
    if (tile.item == EL_SCROLL && *value != '"' &&
        skip_blanks(room_scroll_text(room, at), 0))
        string_replace(&value, xformat("\"%s\"", value));
    text_free(&words);
    return value;
}

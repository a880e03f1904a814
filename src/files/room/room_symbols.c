/* Each square keeps the symbol that it had, if that still says the right thing.
 * Otherwise it takes a symbol that does, or a new one, or is left for [squares]
 * when the symbols run out. Orbs come last, since their wiring may name the
 * symbols of doors. */
#include "files/room/room_symbols.h"

#include "files/room/serpent_bodies.h"

static const Creature nobody = {.kind = EL_NONE};

static Creature creature_at(const Room *room, Square at)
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
        elements[creature_at(room, at).kind].body)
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
    trial.wires.count = trial.wires.capacity = 0;
    bool same = room_wire_orb(&trial, writer->doors, writer->symbols, at, drawn,
                              &faults) &&
                room_wire_orb(&trial, writer->doors, writer->symbols, at, added,
                              &faults) &&
                room_same_wiring(&trial, writer->room, writer->doors, at);
    free(trial.wires.items);
    diagnostics_free(&faults);
    return same;
}

/* Whether a symbol of the old file, with a spec added to it, is this square.
 * With no spec, a listed monster is left for a line of its own. */
static bool describes(const Writer *writer, Square at, int symbol,
                      const SquareSpec *added)
{
    const SquareSpec nothing = {.facing = DIR_NONE},
                     *drawn = &writer->file->symbols[symbol];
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
        listed && !added ? nobody : creature_at(writer->room, at);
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

/* A door goes by its symbol if that names it and no other. */
static void add_place(const Writer *writer, Square door, Text *words)
{
    const Room *room = writer->room;
    int index = room_index(room, door),
        symbol = (unsigned char)writer->symbols[index];
    bool alone =
        writer->doors[index] && symbol && symbol != ',' &&
        (writer->meanings[symbol] || writer->file->symbols[symbol].line);

    for (int i = 0; alone && i < room->width * room->height; i++)
        alone = writer->symbols[i]
                    ? writer->symbols[i] != symbol ||
                          writer->doors[i] == writer->doors[index]
                    : !writer->doors[i];
    if (alone)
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
    Creature creature = parts & WITH_CREATURE ? creature_at(room, at) : nobody;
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

/* A built-in symbol may be redefined in a room that has no use for it. Delve's
 * floors, as printed, depend on that. */
static bool is_free(const Writer *writer, int symbol)
{
    const SquareSpec *spec = &writer->file->symbols[symbol];

    return !spec->line && !writer->meanings[symbol] && !writer->named[symbol] &&
           !(writer->file->known[symbol] && writer->used[spec_subject(spec)]);
}

static int free_symbol(const Writer *writer, Square at)
{
    static const char any[] =
        "abcdfhijklmnpqtuyzACDEFHIJKLMPSTUVYZ!$&()-]{|}1234567890?`\\";
    Tile tile = *room_tile(writer->room, at);
    const char *apt = tile.item == EL_ORB      ? "1234567890"
                      : tile.item == EL_SCROLL ? "?!$&"
                      : element_is_yellow_door(tile.terrain)
                          ? ""
                          : "ACDEFHIJKLMPSTUVYZ";

    for (int pass = 0; pass < 2; pass++, apt = any)
        for (; *apt; apt++)
            if (is_free(writer, *apt))
                return *apt;
    return 0;
}

/* Takes the words. Returns 0 if the symbols have run out. */
static int define_symbol(Writer *writer, Square at, char *words)
{
    int symbol = free_symbol(writer, at);

    if (!symbol) {
        free(words);
        return 0;
    }
    char *line = xformat("%c = %s", symbol, words);
    writer->meanings[symbol] = words;
    patch_add(writer->patch, "legend", line);
    free(line);
    return symbol;
}

/* Whether a symbol of the legend was on the map, and no longer says the right
 * thing anywhere that it was. */
static bool has_fallen_idle(const Writer *writer, int symbol)
{
    const MapRows *old = &writer->file->map;

    if (!writer->file->symbols[symbol].line || writer->meanings[symbol] ||
        !old->symbols ||
        !memchr(old->symbols, symbol, (size_t)old->width * old->height) ||
        memchr(writer->symbols, symbol, sizeof writer->symbols))
        return false;
    EACH_SQUARE (at, writer->room->width, writer->room->height) {
        const Addition *addition = old_addition(writer, at);
        if (match_old_symbol(&writer->match, at) == symbol &&
            !writer->symbols[room_index(writer->room, at)] &&
            describes(writer, at, symbol, addition ? &addition->spec : NULL))
            return false;
    }
    return true;
}

/* A thing keeps its symbol, and so its line's comment, when its words change.
 * That is the symbol of its own square if `own`, and else any. */
static int idle_symbol(const Writer *writer, Square at, bool own)
{
    Element subject = room_subject(writer->room, at);
    int old = match_old_symbol(&writer->match, at);

    for (int symbol = own ? old : '!'; symbol < (own ? old + 1 : SYMBOL_COUNT);
         symbol++)
        if (writer->file->symbols[symbol].line &&
            spec_subject(&writer->file->symbols[symbol]) == subject &&
            has_fallen_idle(writer, symbol))
            return symbol;
    return 0;
}

void writer_replace_words(Writer *writer, const Line *line, const char *words)
{
    /* A scroll's text would swallow the old line's comment. */
    patch_set_value(writer->patch, line,
                    strstr(words, "scroll") ? VALUE_SCROLL : spec_style(line),
                    words);
}

static bool door_is_wired(const Writer *writer, int door)
{
    LIST_EACH (const Wire, wire, writer->room->wires)
        if (writer->doors[room_index(writer->room, wire->door)] == door)
            return true;
    return false;
}

/* A plain square of a door is drawn like the rest of that door. */
static int door_symbol(Writer *writer, Square at, const char *words)
{
    const Room *room = writer->room;
    int door = writer->doors[room_index(room, at)];

    if (!door ||
        strcmp(words, elements[room_tile(room, at)->terrain].word) != 0)
        return 0;
    for (int i = 0; i < room->width * room->height; i++) {
        int symbol = (unsigned char)writer->symbols[i];
        if (writer->doors[i] == door && symbol &&
            (string_equal(writer->meanings[symbol], words) ||
             describes(writer, at, symbol, NULL)))
            return symbol;
    }
    /* A door that has been moved takes its symbol along. */
    for (int old = '!'; old < SYMBOL_COUNT; old++) {
        if (writer->named[old] && describes(writer, at, old, NULL) &&
            has_fallen_idle(writer, old))
            return old;
    }
    /* A letter each makes a few doors easy to follow, and many a long
     * legend. */
    int symbol = free_symbol(writer, at);
    if (!door_is_wired(writer, door) || symbol < 'a' || symbol > 'n')
        return 0;
    writer->named[symbol] = define_symbol(writer, at, xstrdup(words));
    return symbol;
}

static int existing_symbol(const Writer *writer, Square at, const char *words)
{
    int found = 0,
        usual = (unsigned char)elements[room_tile(writer->room, at)->terrain]
                    .symbol[0];

    /* Most squares are bare terrain, and a built-in symbol wins anyway. */
    if (!writer->file->symbols[usual].line &&
        describes(writer, at, usual, NULL))
        return usual;
    for (int symbol = '!'; symbol < SYMBOL_COUNT; symbol++) {
        if (writer->named[symbol] &&
            (writer->meanings[symbol] || writer->file->symbols[symbol].line))
            continue;
        bool fits = writer->meanings[symbol]
                        ? !strcmp(writer->meanings[symbol], words)
                        : describes(writer, at, symbol, NULL);
        if (fits && (!found || (!writer->meanings[symbol] &&
                                !writer->file->symbols[symbol].line)))
            found = symbol;
    }
    return found;
}

/* With no symbol to be had, the square is plain terrain plus a line. */
static int fallback_symbol(Writer *writer, Square at)
{
    int symbol =
        (unsigned char)elements[room_tile(writer->room, at)->terrain].symbol[0];

    writer->listed[room_index(writer->room, at)] = true;
    Element kind = creature_at(writer->room, at).kind;
    if (kind > EL_BEETHRO && !elements[kind].part_of)
        writer->first_listed =
            int_min(writer->first_listed, room_creature_at(writer->room, at));
    return symbol && !writer->file->symbols[symbol].line ? symbol : '#';
}

static int choose_symbol(Writer *writer, Square at)
{
    char *words =
        writer_words(writer, at,
                     WITH_TERRAIN | WITH_THINGS |
                         (creature_is_listed(writer, at) ? 0 : WITH_CREATURE));
    int symbol = door_symbol(writer, at, words),
        idle = symbol || creature_is_listed(writer, at)
                   ? 0
                   : idle_symbol(writer, at, true);

    symbol = symbol || idle ? symbol : existing_symbol(writer, at, words);
    idle = symbol || idle ? idle : idle_symbol(writer, at, false);
    if (idle) {
        if (!describes(writer, at, idle, NULL))
            writer_replace_words(writer, writer->file->symbols[idle].line,
                                 words);
        writer->meanings[idle] = words;
        return idle;
    }
    symbol = symbol ? symbol : define_symbol(writer, at, xstrdup(words));
    free(words);
    return symbol ? symbol : fallback_symbol(writer, at);
}

static void keep_symbol(Writer *writer, Square at)
{
    const Addition *addition = old_addition(writer, at);
    int index = room_index(writer->room, at),
        symbol = match_old_symbol(&writer->match, at);

    /* A line that has followed its thing may bring its symbol along. */
    if (addition && !describes(writer, at, symbol, &addition->spec) &&
        describes(writer, at, map_rows_symbol(&writer->file->map, addition->at),
                  &addition->spec))
        symbol = map_rows_symbol(&writer->file->map, addition->at);
    writer->kept[index] =
        addition && describes(writer, at, symbol, &addition->spec);
    if (writer->kept[index] || describes(writer, at, symbol, NULL))
        writer->symbols[index] = (char)symbol;
    else if (addition && addition->spec.layers[LAYER_ITEM] &&
             addition->spec.layers[LAYER_ITEM] ==
                 room_subject(writer->room, at))
        writer->symbols[index] = (char)fallback_symbol(writer, at);
}

typedef enum { PASS_PLAIN, PASS_MONSTERS, PASS_ORBS } Pass;

static Pass pass_of(const Writer *writer, Square at)
{
    if (room_creature_at(writer->room, at) >= 0)
        return PASS_MONSTERS;
    return room_tile(writer->room, at)->item == EL_ORB ? PASS_ORBS : PASS_PLAIN;
}

static void draw_squares(Writer *writer, Pass pass)
{
    const Room *room = writer->room;

    EACH_SQUARE (at, room->width, room->height)
        if (pass_of(writer, at) == pass)
            keep_symbol(writer, at);
    EACH_SQUARE (at, room->width, room->height)
        if (pass_of(writer, at) == pass &&
            !writer->symbols[room_index(room, at)])
            writer->symbols[room_index(room, at)] =
                (char)choose_symbol(writer, at);
}

/* In move order, since running out of symbols lists all the later ones too. */
static void draw_monsters(Writer *writer)
{
    LIST_EACH (const Creature, monster, writer->room->creatures) {
        Square at = creature_square(monster);
        char *symbol = &writer->symbols[room_index(writer->room, at)];
        keep_symbol(writer, at);
        if (!*symbol)
            *symbol = (char)choose_symbol(writer, at);
    }
}

static bool can_be_traced(const Room *room, Bitboard loose,
                          const Creature *head, int length)
{
    for (int i = 0; i < length; i++) {
        Direction way = DIR_NONE;
        bitboard_put(&loose, creature_square(&head[i]), false);
        if (body_ways_on(room, &loose, creature_square(&head[i]), &way) !=
            (i + 1 < length))
            return false;
    }
    return true;
}

static bool was_spelt(const Writer *writer, Square at)
{
    const Addition *addition = old_addition(writer, at);

    return (addition && addition->spec.body) ||
           writer->file->symbols[match_old_symbol(&writer->match, at)].body;
}

/* A serpent gets a `body` if it had one, or if a reader would trace another. */
static void spell_bodies(Writer *writer)
{
    const Room *room = writer->room;
    Bitboard loose = {{0}};

    LIST_EACH (const Creature, part, room->creatures)
        bitboard_put(&loose, creature_square(part),
                     elements[part->kind].part_of);
    for (int tracing = 0; tracing < 2; tracing++) {
        LIST_EACH (const Creature, head, room->creatures) {
            if (!elements[head->kind].body ||
                was_spelt(writer, creature_square(head)) == tracing)
                continue;
            int length = creature_length(head, room_creatures_end(room));
            bool spelt = !tracing || !can_be_traced(room, loose, head, length);
            for (const Creature *part = head; part < head + length; part++) {
                writer->spelt[room_index(room, creature_square(part))] = spelt;
                bitboard_put(&loose, creature_square(part), false);
            }
        }
    }
}

void writer_choose_symbols(Writer *writer)
{
    const Room *room = writer->room;

    EACH_SQUARE (at, room->width, room->height)
        writer->used[room_tile(room, at)->terrain] =
            writer->used[room_tile(room, at)->item] = true;
    LIST_EACH (const Creature, creature, room->creatures)
        writer->used[creature->kind] = true;
    spell_bodies(writer);
    draw_squares(writer, PASS_PLAIN);
    draw_monsters(writer);
    draw_squares(writer, PASS_ORBS);
    for (int symbol = '!'; symbol < SYMBOL_COUNT; symbol++)
        if (has_fallen_idle(writer, symbol))
            patch_drop(writer->patch, writer->file->symbols[symbol].line);
}

/* Each square keeps the symbol that it had, if that still says the right thing.
 * Otherwise it takes a symbol that does, or a new one, or is left for [squares]
 * when the symbols run out. Orbs come last, since their wiring may name the
 * symbols of doors. */
#include "files/room/room_symbols.h"

#include "files/room/serpent_bodies.h"

/* A built-in symbol may be redefined in a room that has no use for it. Delve's
 * floors, as printed, depend on that. */
static bool is_free(const Writer *writer, int symbol)
{
    const SquareSpec *spec = &writer->file->symbols[symbol];

    return !spec->line && !writer->meanings[symbol] && !writer->named[symbol] &&
           !(writer->file->known[symbol] && writer->used[spec_subject(spec)]);
}

static int first_free(const Writer *writer, const char *symbols)
{
    for (; *symbols; symbols++)
        if (is_free(writer, *symbols))
            return *symbols;
    return 0;
}

static const char *apt_symbols(Tile tile)
{
    if (tile.item == EL_ORB)
        return "1234567890";
    if (tile.item == EL_SCROLL)
        return "?!$&";
    return element_is_yellow_door(tile.terrain) ? "" : "ACDEFHIJKLMPSTUVYZ";
}

static int free_symbol(const Writer *writer, Square at)
{
    static const char any[] =
        "abcdfhijklmnpqtuyzACDEFHIJKLMPSTUVYZ!$&()-]{|}1234567890?`\\";
    int symbol = first_free(writer, apt_symbols(*room_tile(writer->room, at)));

    return symbol ? symbol : first_free(writer, any);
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
            writer_describes(writer, at, symbol,
                             addition ? &addition->spec : NULL))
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
             writer_describes(writer, at, symbol, NULL)))
            return symbol;
    }
    /* A door that has been moved takes its symbol along. */
    for (int old = '!'; old < SYMBOL_COUNT; old++) {
        if (writer->named[old] && writer_describes(writer, at, old, NULL) &&
            has_fallen_idle(writer, old))
            return old;
    }
    /* A letter each makes a few doors easy to follow, and many a long
     * legend. */
    int symbol = free_symbol(writer, at);
    if (!door_is_wired(writer, door) || symbol < 'a' || symbol > 'n')
        return 0;
    define_symbol(writer, at, xstrdup(words));
    writer->named[symbol] = true;
    return symbol;
}

static int existing_symbol(const Writer *writer, Square at, const char *words)
{
    int found = 0;
    int usual =
        (unsigned char)elements[room_tile(writer->room, at)->terrain].symbol[0];

    /* Most squares are bare terrain, and a built-in symbol wins anyway. */
    if (!writer->file->symbols[usual].line &&
        writer_describes(writer, at, usual, NULL))
        return usual;
    for (int symbol = '!'; symbol < SYMBOL_COUNT; symbol++) {
        if (writer->named[symbol] &&
            (writer->meanings[symbol] || writer->file->symbols[symbol].line))
            continue;
        bool fits = writer->meanings[symbol]
                        ? !strcmp(writer->meanings[symbol], words)
                        : writer_describes(writer, at, symbol, NULL);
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
    Element kind = creature_to_write(writer->room, at).kind;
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
    int symbol = door_symbol(writer, at, words);
    int idle = 0;

    if (!symbol && !creature_is_listed(writer, at))
        idle = idle_symbol(writer, at, true);
    if (!symbol && !idle)
        symbol = existing_symbol(writer, at, words);
    if (!symbol && !idle)
        idle = idle_symbol(writer, at, false);
    if (idle) {
        if (!writer_describes(writer, at, idle, NULL))
            writer_replace_words(writer, writer->file->symbols[idle].line,
                                 words);
        writer->meanings[idle] = words;
        return idle;
    }
    if (!symbol)
        symbol = define_symbol(writer, at, xstrdup(words));
    free(words);
    return symbol ? symbol : fallback_symbol(writer, at);
}

static void keep_symbol(Writer *writer, Square at)
{
    const Addition *addition = old_addition(writer, at);
    int index = room_index(writer->room, at);
    int symbol = match_old_symbol(&writer->match, at);

    /* A line that has followed its thing may bring its symbol along. */
    if (addition && !writer_describes(writer, at, symbol, &addition->spec) &&
        writer_describes(writer, at,
                         map_rows_symbol(&writer->file->map, addition->at),
                         &addition->spec))
        symbol = map_rows_symbol(&writer->file->map, addition->at);
    writer->kept[index] =
        addition && writer_describes(writer, at, symbol, &addition->spec);
    if (writer->kept[index] || writer_describes(writer, at, symbol, NULL))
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
                          const Creature *head)
{
    int length = creature_length(head, room_creatures_end(room));

    for (int i = 0; i < length; i++) {
        Direction way = DIR_NONE;
        bitboard_put(&loose, creature_square(&head[i]), false);
        int expected = i + 1 < length ? 1 : 0;
        if (body_ways_on(room, &loose, creature_square(&head[i]), &way) !=
            expected)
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

static void settle_serpent(Writer *writer, const Creature *head, bool spelt,
                           Bitboard *loose)
{
    const Room *room = writer->room;
    int length = creature_length(head, room_creatures_end(room));

    for (const Creature *part = head; part < head + length; part++) {
        writer->spelt[room_index(room, creature_square(part))] = spelt;
        bitboard_put(loose, creature_square(part), false);
    }
}

/* A serpent gets a `body` if it had one, or if a reader would trace another. */
static void spell_bodies(Writer *writer)
{
    const Room *room = writer->room;
    Bitboard loose = {{0}};

    LIST_EACH (const Creature, part, room->creatures)
        bitboard_put(&loose, creature_square(part),
                     elements[part->kind].part_of);
    LIST_EACH (const Creature, head, room->creatures)
        if (elements[head->kind].body &&
            was_spelt(writer, creature_square(head)))
            settle_serpent(writer, head, true, &loose);
    LIST_EACH (const Creature, head, room->creatures)
        if (elements[head->kind].body &&
            !was_spelt(writer, creature_square(head)))
            settle_serpent(writer, head, !can_be_traced(room, loose, head),
                           &loose);
}

void writer_choose_symbols(Writer *writer)
{
    const Room *room = writer->room;

    EACH_SQUARE (at, room->width, room->height) {
        writer->used[room_tile(room, at)->terrain] = true;
        writer->used[room_tile(room, at)->item] = true;
    }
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

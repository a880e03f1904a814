/* Writes the [room] keys, the map and the lines of [squares], keeping each line
 * that still says the right thing. A new file is a patch to an empty one. */
#include "files/room/room_writer.h"

#include "files/room/room_demos.h"
#include "files/room/room_digs.h"
#include "files/room/room_guess.h"
#include "files/room/room_symbols.h"

/* The map can hold monsters for as long as they come in reading order. */
static int count_drawn_monsters(const Writer *writer)
{
    const Room *room = writer->room;
    int count = 0;

    for (int last = -1; count < room->creatures.count; count++) {
        Square at = creature_square(&room->creatures.items[count]);
        const Addition *addition = old_addition(writer, at);
        if (elements[room->creatures.items[count].kind].part_of)
            continue;
        if (room_index(room, at) < last ||
            (addition && addition->spec.layers[LAYER_CREATURE] &&
             !writer->file
                  ->symbols[map_rows_symbol(&writer->file->map, addition->at)]
                  .layers[LAYER_CREATURE]))
            break;
        last = room_index(room, at);
    }
    return count;
}

static unsigned parts_to_list(const Writer *writer, int index)
{
    if (!writer->listed[index])
        return WITH_CREATURE;
    /* Wall stands in for a terrain that has no symbol. */
    if (writer->symbols[index] == '#')
        return WITH_TERRAIN | WITH_THINGS | WITH_CREATURE;
    return WITH_THINGS | WITH_CREATURE;
}

static const Line *squares_heading(const Document *document)
{
    return &document->lines
                .items[document_section(document, "squares")->line - 1];
}

/* Writes a square's line of [squares], which must come after `*last` if that
 * is given, and notes that the old line is spoken for. */
static void list_square(Writer *writer, Square at, const Line **last,
                        bool *reused)
{
    const Addition *addition = old_addition(writer, at);
    const Line *line = addition ? addition->spec.line : NULL;
    int index = room_index(writer->room, at);
    bool in_place = line && (!last || !*last || line->number > (*last)->number);
    unsigned parts = parts_to_list(writer, index);
    Span span = line ? value_span(line, VALUE_SCROLL) : (Span){0};
    char *words = line && writer->kept[index]
                      ? xstrdup(line->text + span_with_quotes(span).start)
                      : writer_words(writer, at, parts);
    char *key = xformat("%d,%d", at.x, at.y);

    if (writer->listed[index] && parts & WITH_TERRAIN &&
        room_tile(writer->room, at)->terrain == EL_FLOOR)
        string_replace(&words, *words == '"' ? xformat("\"floor %s", words + 1)
                                             : xformat("floor %s", words));
    if (in_place) {
        reused[addition - writer->file->additions.items] = true;
        if (!writer->kept[index])
            writer_replace_words(writer, line, words);
        if (!square_equal(addition->at, at))
            patch_set_key(writer->patch, line, key);
        if (last)
            *last = line;
    } else {
        string_replace(&words, xformat("%s = %s", key, words));
        if (last && *last)
            patch_add_after(writer->patch, *last, words);
        else if (last && writer->file->additions.count)
            patch_add_after(writer->patch,
                            squares_heading(writer->file->document), words);
        else
            patch_add(writer->patch, "squares", words);
    }
    free(words);
    free(key);
}

static void list_squares(Writer *writer)
{
    const Room *room = writer->room;
    bool reused[ROOM_MOST_SQUARES] = {false};
    const Line *last = NULL;

    for (int i = writer->first_listed; i < room->creatures.count; i++)
        if (!elements[room->creatures.items[i].kind].part_of)
            list_square(writer, creature_square(&room->creatures.items[i]),
                        &last, reused);
    EACH_SQUARE (at, room->width, room->height) {
        int index = room_index(room, at);
        if ((writer->kept[index] || writer->listed[index]) &&
            !creature_is_listed(writer, at))
            list_square(writer, at, NULL, reused);
    }
    for (int i = 0; i < writer->file->additions.count; i++)
        if (!reused[i])
            patch_drop(writer->patch,
                       writer->file->additions.items[i].spec.line);
}

/* Beethro's old facing may have come from a spec that is now gone. */
static bool may_lose_facing(const Writer *writer)
{
    const Room *old = writer->file->room;
    Square start = writer->room->start;

    if (!old || document_entry(writer->file->document, "room", "facing"))
        return false;
    return !square_equal(old->start, match_old_square(&writer->match, start)) ||
           !tile_equal(*room_tile(old, old->start),
                       *room_tile(writer->room, start));
}

static void write_header(Writer *writer, const Room *old)
{
    for (int i = 0; room_keys[i]; i++) {
        const char *key = room_keys[i];
        char *before = room_header_value(old, key);
        char *value = room_header_value(writer->room, key);
        bool moved = !strcmp(key, "facing") && value && may_lose_facing(writer);
        if (moved || !string_equal(before, value))
            patch_put(writer->patch, "room", key,
                      room_key_is_text(key) ? VALUE_TEXT : VALUE_WORDS, value);
        free(before);
        free(value);
    }
}

static void note_named(Writer *writer, const SquareSpec *spec)
{
    LIST_EACH (const Aim, aim, spec->aims)
        writer->named[aim->symbol] = true;
}

char *room_rewrite(const RoomFile *file, const Room *room)
{
    Writer *writer = xcalloc(1, sizeof *writer);
    const Room blank = {.goal = GOAL_AS_DRAWN, .facing = DIR_E};

    writer->file = file;
    writer->room = room;
    writer->patch = patch_new(file->document);
    room_match(&writer->match, file, room);
    writer->first_listed = count_drawn_monsters(writer);
    room_number_doors(room, writer->doors);
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        note_named(writer, &file->symbols[symbol]);
    LIST_EACH (const Addition, addition, file->additions)
        note_named(writer, &addition->spec);

    write_header(writer, file->room ? file->room : &blank);
    writer_choose_symbols(writer);
    patch_draw(writer->patch, &file->map, writer->symbols, room->width,
               room->height, writer->match.origin);
    list_squares(writer);
    room_digs_write(writer->patch, file->document,
                    file->room ? file->room : &blank, room);
    room_guess_write(writer->patch, file->room ? file->room : &blank, room);
    room_demos_rewrite(writer->patch, file->document, file->room, room);

    Text text = {0};
    char *patched = patch_finish(writer->patch);
    text_add(&text, patched);
    room_demos_append(&text, file->room, room);
    free(patched);
    for (int symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        free(writer->meanings[symbol]);
    free(writer);
    return text_take(&text);
}

char *room_write(const Room *room)
{
    static const char empty[] = "[room]\n\n[map]\n";
    Diagnostics faults = {0};
    RoomFile *file = room_file_read(
        document_parse(empty, sizeof empty - 1, &faults), &faults);
    char *text = room_rewrite(file, room);

    room_file_free(file);
    diagnostics_free(&faults);
    return text;
}

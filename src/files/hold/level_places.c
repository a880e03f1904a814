/* Each check needs the room, so it is passed over for one whose file could not
 * be read: that has an error of its own. */
#include "files/hold/level_places.h"

#include <string.h>

LevelRoom *level_take_room(LevelReader *reader, int level, Words *words)
{
    Words before = *words;
    char *name = words_take_room(words);
    int index = name_index_find(&reader->names[level], name);
    NearMiss miss = {.typed = name};

    assert(reader->levels->rooms.items ||
           !reader->levels->levels.items[level].count);
    if (index == NOT_INDEXED) {
        EACH_ROOM_OF (other, reader->levels, level)
            near_miss_offer(&miss, reader->levels->rooms.items[other].name);
        if (*name)
            diagnostics_error(reader->faults, words_position(&before),
                              "'%s' is not in this level's rows%s",
                              excerpt(name).chars,
                              near_miss_advice(&miss).chars);
        else
            diagnostics_error(reader->faults, words_position(&before),
                              "'%s' needs the name of a room",
                              before.line->key);
    }
    free(name);
    return index == NOT_INDEXED ? NULL : &reader->levels->rooms.items[index];
}

static bool check_inside(LevelReader *reader, const LevelRoom *room, Square at,
                         Position position)
{
    if (room->room && !room_contains(room->room, at))
        diagnostics_error(reader->faults, position,
                          "%d,%d is outside '%s', whose last square is %d,%d",
                          at.x, at.y, excerpt(room->name).chars,
                          room->room->width - 1, room->room->height - 1);
    return room->room && room_contains(room->room, at);
}

int level_take_title(LevelReader *reader, Words words, int among)
{
    int found = words_find_title(words, reader->levels);
    Excerpt typed = words_rest(words);
    NearMiss miss = {.typed = typed.chars};

    if (found >= 0 && found < among)
        return found;
    for (int i = 0; i < among; i++)
        near_miss_offer(&miss, reader->levels->entrances.items[i].title);
    diagnostics_error(reader->faults, words_position(&words),
                      "nothing is called '%s'%s%s", typed.chars,
                      found >= 0 ? " among the levels" : "",
                      near_miss_advice(&miss).chars);
    return -1;
}

/* A blank gets the stairs that it is said to have. Returns whether any are
 * covered. */
static bool cover_stairs(LevelRoom *room, Stairs stairs)
{
    bool any = false;

    EACH_SQUARE (at, room->room->width, room->room->height) {
        Tile *tile = room_tile(room->room, at);
        if (!stairs_cover(stairs, at))
            continue;
        if (room->lacks)
            tile->terrain = EL_STAIRS;
        if (tile->terrain == EL_STAIRS)
            any = true;
    }
    return any;
}

/* Returns whether that is all that is left. */
static bool take_end(Words *words, Stairs *stairs)
{
    if (!words_take_word(words, "end"))
        return false;
    stairs->to_world_map = words_take_word(words, "world-map");
    if (!stairs->to_world_map && words_take_word(words, "world")) {
        stairs->to_world_map = true;
        if (!words_take_word(words, "map"))
            return false;
    }
    return !words_remain(words);
}

void level_read_stairs(LevelReader *reader, int level, Words words)
{
    Position position = words_position(&words);
    LevelRoom *room = level_take_room(reader, level, &words);
    Stairs stairs = ALL_STAIRS(END_OF_HOLD);
    Square first = NOWHERE;
    Square second = NOWHERE;
    bool has_squares = words_take_square(&words, &first);

    if (!words_take_square(&words, &second))
        second = first;
    if (has_squares)
        stairs = stairs_between(first, second);
    if (words_take_word(&words, "to"))
        stairs.to =
            level_take_title(reader, words, reader->levels->entrances.count);
    else if (!take_end(&words, &stairs))
        diagnostics_error(reader->faults, words_position(&words),
                          "'stairs' takes a room, up to two squares, and then "
                          "'to TITLE' or 'end'");
    if (!room || !room->room ||
        (has_squares && !(check_inside(reader, room, first, position) &&
                          check_inside(reader, room, second, position))))
        return;
    if (room->stairs.count > ROOM_MOST_SQUARES)
        return;
    if (room->stairs.count == ROOM_MOST_SQUARES)
        diagnostics_error(reader->faults, position,
                          "'%s' has more 'stairs' lines than the limit of %d",
                          excerpt(room->name).chars, ROOM_MOST_SQUARES);
    else if (room->lacks && !has_squares)
        diagnostics_error(reader->faults, position,
                          "'%s' is missing, and has no stairs but the squares "
                          "that are given here",
                          excerpt(room->name).chars);
    else if (!cover_stairs(room, stairs))
        diagnostics_error(reader->faults, position, "'%s' has no stairs%s",
                          excerpt(room->name).chars,
                          has_squares ? " there" : "");
    LIST_PUSH(room->stairs, stairs);
}

static void read_place(LevelReader *reader, int level, Entrance *entrance,
                       Words words)
{
    Position position = words_position(&words);
    const LevelRoom *room = level_take_room(reader, level, &words);
    bool has_square = words_take_square(&words, &entrance->at);
    bool faces = words_take_word(&words, "facing");

    if (faces)
        entrance->facing = direction_parse(words_rest(words).chars);
    if (faces ? entrance->facing == DIR_NONE : words_remain(&words))
        diagnostics_error(reader->faults, words_position(&words),
                          "'%s' takes a room, and may then have x,y and "
                          "'facing' with a direction, not '%s'",
                          words.line->key, words_rest(words).chars);
    if (!room)
        return;
    entrance->room = (int)(room - reader->levels->rooms.items);
    Square at = has_square || !room->room ? entrance->at : room->room->start;
    Element obstacle = check_inside(reader, room, at, position)
                           ? level_obstacle(room->room, at, false)
                           : EL_NONE;
    if (obstacle)
        diagnostics_error(reader->faults, position,
                          "Beethro cannot stand on the %s at %d,%d of '%s'",
                          elements[obstacle].word, at.x, at.y,
                          excerpt(room->name).chars);
}

void level_read_main_entrance(LevelReader *reader, int level, Words words)
{
    read_place(reader, level, &reader->levels->entrances.items[level], words);
}

void level_read_entrance(LevelReader *reader, const Section *section)
{
    const Document *document = reader->document;
    const Line *level = document_entry_in(document, section, "level");
    const Line *at = document_entry_in(document, section, "at");
    int found = level ? level_take_title(reader, words_of(level),
                                         reader->levels->levels.count)
                      : -1;

    if (!level || !at)
        diagnostics_error(
            reader->faults, document_section_position(document, section),
            "the entrance '%s' needs '%s'", excerpt(section->argument).chars,
            level ? "at" : "level");
    else if (found >= 0)
        read_place(
            reader, found,
            &reader->levels->entrances.items
                 [reader->entrance_of[section - document->sections.items]],
            words_of(at));
}

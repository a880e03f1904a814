/* Goes over the lines in passes, since keys may come in any order: the grids,
 * what is missing, the rooms' files, the stairs, and then all that names a
 * square or a title. */
#include "files/hold/level_reader.h"

#include <string.h>
#include <strings.h>

#include "base/disk.h"
#include "files/hold/level_words.h"
#include "files/room/room_file.h"

typedef struct {
    const Document *document;
    Levels *levels;
    Diagnostics *faults;
    int *entrance_of; /* for each section, or -1 */
    int *rows;        /* read so far, for each level */
} Reader;

/* Reads a line of the level, or the entrance, with that index. */
typedef void LineReader(Reader *reader, int index, Words words);

static void read_lines(Reader *reader, const char *section, const char *key,
                       LineReader *read)
{
    LIST_EACH (const Line, line, reader->document->lines)
        if (line->key && !strcasecmp(line->key, key) &&
            document_line_is_in(reader->document, line, section) &&
            reader->entrance_of[line->section] >= 0 &&
            !diagnostics_overflow(reader->faults))
            read(reader, reader->entrance_of[line->section], words_of(line));
}

static void add_entrances(Reader *reader, const char *kind)
{
    Levels *levels = reader->levels;

    LIST_EACH (const Section, section, reader->document->sections) {
        if (strcasecmp(section->name, kind) != 0 ||
            diagnostics_overflow(reader->faults))
            continue;
        Position position =
            document_section_position(reader->document, section);
        if (levels->entrances.count == LEVELS_MOST_ROOMS) {
            diagnostics_error(
                reader->faults, position,
                "there are more levels and entrances than the limit of %d",
                LEVELS_MOST_ROOMS);
            return;
        }
        if (!*section->argument)
            diagnostics_error(reader->faults, position,
                              "this needs a title, as in [%s The Cellars]",
                              kind);
        reader->entrance_of[section - reader->document->sections.items] =
            levels->entrances.count;
        LIST_PUSH(levels->entrances,
                  (Entrance){xstrdup(section->argument), NULL, NO_ROOM, NOWHERE,
                             DIR_NONE});
        if (!strcmp(kind, "level"))
            LIST_PUSH(levels->levels, (Level){.position = position});
    }
}

static void check_titles(Reader *reader)
{
    bool *seen = xcalloc(reader->levels->entrances.count, sizeof *seen);

    for (int i = 0; i < reader->document->sections.count; i++) {
        const Section *section = &reader->document->sections.items[i];
        int first = reader->entrance_of[i] < 0
                        ? -1
                        : levels_find_title(reader->levels, section->argument);
        if (first < 0)
            continue;
        if (seen[first] && *section->argument)
            diagnostics_error(
                reader->faults,
                document_section_position(reader->document, section),
                "the title '%s' is used twice",
                excerpt(section->argument).chars);
        seen[first] = true;
    }
    free(seen);
}

static int find_room(const Levels *levels, int level, const char *name)
{
    EACH_ROOM_OF (index, levels, level)
        if (!strcmp(levels->rooms.items[index].name, name))
            return index;
    return NO_ROOM;
}

static void read_row(Reader *reader, int index, Words words)
{
    Levels *levels = reader->levels;
    Level *level = &levels->levels.items[index];
    Position position = line_position(words.line, 0);

    level->first = level->count ? level->first : levels->rooms.count;
    for (int x = 0, counted = 0;
         words_remain(&words) && !diagnostics_overflow(reader->faults); x++) {
        position.column +=
            string_characters(words.line->text + counted, words.at - counted);
        counted = words.at;
        char *name = words_take_room(&words);
        if (levels->rooms.count == LEVELS_MOST_ROOMS) {
            diagnostics_error(reader->faults, position,
                              "the levels have more rooms than the limit of %d",
                              LEVELS_MOST_ROOMS);
            words.at = words.end;
        } else if (strchr(name, '"')) {
            diagnostics_error(
                reader->faults, position,
                "a room's name has no space, comma, ; or \", so %s will not do",
                excerpt(name).chars);
        } else if (strcmp(name, ".") != 0 &&
                   find_room(levels, index, name) != NO_ROOM) {
            diagnostics_error(reader->faults, position,
                              "the level lays out '%s' twice",
                              excerpt(name).chars);
        } else if (strcmp(name, ".") != 0) {
            LIST_PUSH(levels->rooms,
                      (LevelRoom){.name = xstrdup(name),
                                  .level = index,
                                  .place = {x, reader->rows[index]},
                                  .position = position});
            level->count++;
        }
        free(name);
    }
    reader->rows[index]++;
}

static void read_about(Reader *reader, int index, Words words)
{
    string_replace(&reader->levels->entrances.items[index].about,
                   value_text(words.line));
}

static void read_folder(Reader *reader, int index, Words words)
{
    char *folder = value_words(words.line);

    for (char *at = folder; (at = strchr(at, '\\'));)
        *at = '/';
    string_replace(&reader->levels->levels.items[index].folder, folder);
}

static void read_walk(Reader *reader, int index, Words words)
{
    Level *level = &reader->levels->levels.items[index];
    char *typed = value_words(words.line);
    const char *bad = moves_parse(typed, &level->walk);

    level->walk_position = words_position(&words);
    if (bad)
        diagnostics_error(
            reader->faults, level->walk_position,
            "the walk has something that is not a move, at '%s': %s",
            excerpt(bad).chars, moves_advice);
    else if (level->walk.count > MOST_MOVES)
        diagnostics_error(reader->faults, level->walk_position,
                          "the walk is longer than the limit of %d moves",
                          MOST_MOVES);
    free(typed);
}

/* NULL after an error. */
static LevelRoom *take_room(Reader *reader, int level, Words *words)
{
    Words before = *words;
    char *name = words_take_room(words);
    int index = find_room(reader->levels, level, name);
    NearMiss miss = {.typed = name};

    assert(reader->levels->rooms.items ||
           !reader->levels->levels.items[level].count);
    if (index == NO_ROOM) {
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
    return index == NO_ROOM ? NULL : &reader->levels->rooms.items[index];
}

static void read_standing(Reader *reader, int level, Words words)
{
    Standing standing =
        strcasecmp(words.line->key, "secret") ? ROOM_OPTIONAL : ROOM_SECRET;

    while (words_remain(&words) && !diagnostics_overflow(reader->faults)) {
        LevelRoom *room = take_room(reader, level, &words);
        if (room)
            room->standing = standing;
    }
}

static void read_missing(Reader *reader, int level, Words words)
{
    LevelRoom *room = take_room(reader, level, &words);
    Position position = words_position(&words);
    char *typed = words_take(&words), *by = strpbrk(typed, "xX");
    Square size = NOWHERE;
    Text lacks = {0};

    if (by)
        *by = ',';
    if (!by || !square_parse(typed, &size) || int_min(size.x, size.y) < 1 ||
        int_max(size.x, size.y) > ROOM_MOST_SIDE) {
        diagnostics_error(reader->faults, position,
                          "'missing' takes a room, a size such as 38x32, up to "
                          "%dx%d, and what it lacks",
                          ROOM_MOST_SIDE, ROOM_MOST_SIDE);
        size = NOWHERE;
    } else if (room && room->lacks) {
        diagnostics_error(reader->faults, position,
                          "'%s' is given as missing twice",
                          excerpt(room->name).chars);
    }
    while (words_remain(&words)) {
        string_replace(&typed, words_take(&words));
        text_separate(&lacks, ", ");
        text_add(&lacks, typed);
    }
    if (room && !room->lacks) {
        room->lacks = xstrdup(lacks.length ? lacks.chars : "something");
        room->room = size.x < 0 ? NULL : level_blank(size.x, size.y);
    }
    text_free(&lacks);
    free(typed);
}

static void load_room(Reader *reader, LevelRoom *room, const char *folder)
{
    const char *inner = reader->levels->levels.items[room->level].folder;
    char *file = xformat("%s.ini", room->name);
    Diagnostics faults = {0};

    if (inner && *inner)
        string_replace(&file, path_join(inner, file));
    room->path = path_join(folder, file);
    if (!disk_exists(room->path) || disk_is_folder(room->path))
        diagnostics_error(reader->faults, room->position,
                          "there is no room file for '%s': %s is not there",
                          excerpt(room->name).chars, excerpt(file).chars);
    else
        room->room = room_load(room->path, &faults);
    if (diagnostics_errors(&faults))
        room->fault = diagnostics_first_error(&faults, file);
    diagnostics_free(&faults);
    free(file);
}

static bool check_inside(Reader *reader, const LevelRoom *room, Square at,
                         Position position)
{
    if (room->room && !room_contains(room->room, at))
        diagnostics_error(reader->faults, position,
                          "%d,%d is outside '%s', whose last square is %d,%d",
                          at.x, at.y, excerpt(room->name).chars,
                          room->room->width - 1, room->room->height - 1);
    return room->room && room_contains(room->room, at);
}

/* Among the first so many entrances; -1 after an error. */
static int take_title(Reader *reader, Words words, int among)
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
        Element *terrain = &room_tile(room->room, at)->terrain;
        *terrain =
            room->lacks && stairs_cover(stairs, at) ? EL_STAIRS : *terrain;
        any |= *terrain == EL_STAIRS && stairs_cover(stairs, at);
    }
    return any;
}

static void read_stairs(Reader *reader, int level, Words words)
{
    Position position = words_position(&words);
    LevelRoom *room = take_room(reader, level, &words);
    Stairs stairs = ALL_STAIRS(END_OF_HOLD);
    Square first = NOWHERE, second = NOWHERE;
    bool has_squares = words_take_square(&words, &first);

    if (!words_take_square(&words, &second))
        second = first;
    if (has_squares)
        stairs = stairs_between(first, second);
    if (words_take_word(&words, "to"))
        stairs.to = take_title(reader, words, reader->levels->entrances.count);
    else if (!words_take_word(&words, "end") || words_remain(&words))
        diagnostics_error(reader->faults, words_position(&words),
                          "'stairs' takes a room, up to two squares, and then "
                          "'to TITLE' or 'end'");
    if (!room || !room->room ||
        (has_squares && !(check_inside(reader, room, first, position) &&
                          check_inside(reader, room, second, position))))
        return;
    if (room->lacks && !has_squares)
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

static void read_place(Reader *reader, int level, Entrance *entrance,
                       Words words)
{
    Position position = words_position(&words);
    const LevelRoom *room = take_room(reader, level, &words);
    bool has_square = words_take_square(&words, &entrance->at),
         faces = words_take_word(&words, "facing");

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

static void read_main_entrance(Reader *reader, int level, Words words)
{
    read_place(reader, level, &reader->levels->entrances.items[level], words);
}

static void read_entrance(Reader *reader, const Section *section)
{
    const Document *document = reader->document;
    const Line *level = document_entry_in(document, section, "level"),
               *at = document_entry_in(document, section, "at");
    int found = level ? take_title(reader, words_of(level),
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

static void check_sizes(Reader *reader, int index)
{
    const LevelRoom *room = &reader->levels->rooms.items[index];

    for (int i = 0; i < 2; i++) {
        Direction edge = i ? DIR_N : DIR_W;
        if (!level_sides_differ(reader->levels, index, edge))
            continue;
        const LevelRoom *other =
            &reader->levels->rooms.items[room->neighbours[edge / 2]];
        diagnostics_error(reader->faults, room->position,
                          "'%s' and its neighbour '%s' differ in %s: %d and %d",
                          excerpt(room->name).chars, excerpt(other->name).chars,
                          i ? "width" : "height",
                          room_edge_length(room->room, edge),
                          room_edge_length(other->room, edge));
    }
}

static void read_rooms(Reader *reader, const char *folder)
{
    Levels *levels = reader->levels;

    read_lines(reader, "level", "row", read_row);
    read_lines(reader, "level", "folder", read_folder);
    read_lines(reader, "level", "optional", read_standing);
    read_lines(reader, "level", "secret", read_standing);
    read_lines(reader, "level", "missing", read_missing);
    levels_join(levels);
    LIST_EACH (LevelRoom, room, levels->rooms)
        if (!room->lacks)
            load_room(reader, room, folder);
    for (int i = 0; i < levels->rooms.count; i++)
        check_sizes(reader, i);
    for (int i = 0; i < levels->levels.count; i++) {
        const Level *level = &levels->levels.items[i];
        levels->entrances.items[i].room = level->count ? level->first : NO_ROOM;
        if (!level->count)
            diagnostics_error(reader->faults, level->position,
                              "the level '%s' needs a 'row' with a room in it",
                              excerpt(level_title(levels, i)).chars);
    }
}

Levels *levels_read(const Document *document, const char *folder,
                    Diagnostics *faults)
{
    Levels *levels = xcalloc(1, sizeof *levels);
    int sections = document->sections.count;
    Reader reader = {document, levels, faults, xmalloc(sizeof(int) * sections),
                     xcalloc(sections, sizeof(int))};
    const Line *start = document_entry(document, "hold", "start");

    for (int i = 0; i < sections; i++)
        reader.entrance_of[i] = -1;
    add_entrances(&reader, "level");
    if (levels->levels.count) {
        add_entrances(&reader, "entrance");
        check_titles(&reader);
        read_rooms(&reader, folder);
        read_lines(&reader, "level", "about", read_about);
        read_lines(&reader, "entrance", "about", read_about);
        read_lines(&reader, "level", "stairs", read_stairs);
        read_lines(&reader, "level", "entrance", read_main_entrance);
        read_lines(&reader, "level", "walk", read_walk);
        for (int i = 0; i < sections && !diagnostics_overflow(faults); i++)
            if (reader.entrance_of[i] >= levels->levels.count)
                read_entrance(&reader, &document->sections.items[i]);
        levels->start = start ? int_max(0, take_title(&reader, words_of(start),
                                                      levels->levels.count))
                              : 0;
    } else {
        if (start || document_section(document, "entrance"))
            diagnostics_warn(
                faults,
                start ? value_position(start)
                      : document_section_position(
                            document, document_section(document, "entrance")),
                "this does nothing, since there is no [level]");
        levels_free(levels);
        levels = NULL;
    }
    free(reader.entrance_of);
    free(reader.rows);
    return levels;
}

void levels_blame_rooms(const Levels *levels, Diagnostics *faults)
{

    for (int i = 0; levels && i < levels->rooms.count; i++) {
        const LevelRoom *room = &levels->rooms.items[i];

        if (room->fault)
            diagnostics_error(faults, room->position,
                              "the room '%s' cannot be read: %s",
                              excerpt(room->name).chars, room->fault);
    }
}

bool levels_are_sound(const Levels *levels, const Diagnostics *faults)
{
    if (!levels || diagnostics_errors(faults) || diagnostics_overflow(faults))
        return false;
    LIST_EACH (const LevelRoom, room, levels->rooms)
        if (!room->room)
            return false;
    return true;
}

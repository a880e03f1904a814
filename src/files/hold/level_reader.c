/* Goes over the lines in passes, since keys may come in any order: the grids,
 * what is missing, the rooms' files, the stairs, and then all that names a
 * square or a title. */
#include "files/hold/level_reader.h"

#include <string.h>
#include <strings.h>

#include "base/disk.h"
#include "files/hold/level_places.h"

/* Reads a line of the level, or the entrance, with that index. */
typedef void LineReader(LevelReader *reader, int index, Words words);

static void read_lines(LevelReader *reader, const char *section,
                       const char *key, LineReader *read)
{
    LIST_EACH (const Line, line, reader->document->lines)
        if (line->key && !strcasecmp(line->key, key) &&
            document_line_is_in(reader->document, line, section) &&
            reader->entrance_of[line->section] >= 0 &&
            !diagnostics_overflow(reader->faults))
            read(reader, reader->entrance_of[line->section], words_of(line));
}

static void add_entrances(LevelReader *reader, const char *kind)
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

static void check_titles(LevelReader *reader)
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

static bool is_too_large(Square grid)
{
    return int_max(grid.x, grid.y) > LEVEL_MOST_SIDE ||
           grid.x * grid.y > LEVEL_MOST_PLACES;
}

/* Counts a row into its level's grid. False if that is past the limits, which
 * is said once. */
static bool measure_row(LevelReader *reader, int index, Words words)
{
    Square *grid = &reader->grids[index];
    int columns = 0;

    if (is_too_large(*grid))
        return false;
    for (; columns <= LEVEL_MOST_SIDE && words_remain(&words); columns++)
        free(words_take(&words));
    *grid = (Square){int_max(grid->x, columns), grid->y + 1};
    if (is_too_large(*grid))
        diagnostics_error(reader->faults, line_position(words.line, 0),
                          "the level's grid is larger than the limit of %d "
                          "columns or rows, and %d places in all",
                          LEVEL_MOST_SIDE, LEVEL_MOST_PLACES);
    return !is_too_large(*grid);
}

static void read_row(LevelReader *reader, int index, Words words)
{
    Levels *levels = reader->levels;
    Level *level = &levels->levels.items[index];
    Position position = line_position(words.line, 0);

    if (!measure_row(reader, index, words))
        return;
    if (!level->count)
        level->first = levels->rooms.count;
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
                   name_index_find(&reader->names[index], name) !=
                       NOT_INDEXED) {
            diagnostics_error(reader->faults, position,
                              "the level lays out '%s' twice",
                              excerpt(name).chars);
        } else if (strcmp(name, ".") != 0) {
            LIST_PUSH(levels->rooms,
                      (LevelRoom){.name = xstrdup(name),
                                  .level = index,
                                  .place = {x, reader->grids[index].y - 1},
                                  .position = position});
            int added = levels->rooms.count - 1;
            name_index_add(&reader->names[index],
                           levels->rooms.items[added].name, added);
            level->count++;
        }
        free(name);
    }
}

static void read_about(LevelReader *reader, int index, Words words)
{
    string_replace(&reader->levels->entrances.items[index].about,
                   value_text(words.line));
}

static void read_folder(LevelReader *reader, int index, Words words)
{
    string_replace(&reader->levels->levels.items[index].folder,
                   value_path(words.line));
}

static void read_walk(LevelReader *reader, int index, Words words)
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

static void read_standing(LevelReader *reader, int level, Words words)
{
    Standing standing =
        strcasecmp(words.line->key, "secret") ? ROOM_OPTIONAL : ROOM_SECRET;

    while (words_remain(&words) && !diagnostics_overflow(reader->faults)) {
        LevelRoom *room = level_take_room(reader, level, &words);
        if (room)
            room->standing = standing;
    }
}

static void read_missing(LevelReader *reader, int level, Words words)
{
    LevelRoom *room = level_take_room(reader, level, &words);
    Position position = words_position(&words);
    char *typed = words_take(&words);
    char *by = strpbrk(typed, "xX");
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

static void load_room(LevelReader *reader, LevelRoom *room, const char *folder)
{
    const char *inner = reader->levels->levels.items[room->level].folder;
    char *file = xformat("%s.ini", room->name);
    Diagnostics faults = {0};

    if (inner && *inner)
        string_replace(&file, path_join(inner, file));
    room->path = path_join(folder, file);
    if (!shelf_has_file(reader->shelf, room->path))
        diagnostics_error(reader->faults, room->position,
                          "there is no room file for '%s': %s is not there",
                          excerpt(room->name).chars, excerpt(file).chars);
    else
        room->room = shelf_room(reader->shelf, room->path, &faults);
    if (diagnostics_errors(&faults))
        room->fault = diagnostics_first_error(&faults, file);
    diagnostics_free(&faults);
    free(file);
}

static void check_size(LevelReader *reader, int index, Direction edge)
{
    const LevelRoom *room = &reader->levels->rooms.items[index];

    if (!level_sides_differ(reader->levels, index, edge))
        return;
    const LevelRoom *other =
        &reader->levels->rooms.items[room->neighbours[edge / 2]];
    diagnostics_error(reader->faults, room->position,
                      "'%s' and its neighbour '%s' differ in %s: %d and %d",
                      excerpt(room->name).chars, excerpt(other->name).chars,
                      edge == DIR_N ? "width" : "height",
                      room_edge_length(room->room, edge),
                      room_edge_length(other->room, edge));
}

static void read_rooms(LevelReader *reader, const char *folder)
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
    for (int i = 0; i < levels->rooms.count; i++) {
        check_size(reader, i, DIR_W);
        check_size(reader, i, DIR_N);
    }
    for (int i = 0; i < levels->levels.count; i++) {
        const Level *level = &levels->levels.items[i];
        levels->entrances.items[i].room = level->count ? level->first : NO_ROOM;
        if (!level->count && !is_too_large(reader->grids[i]))
            diagnostics_error(reader->faults, level->position,
                              "the level '%s' needs a 'row' with a room in it",
                              excerpt(level_title(levels, i)).chars);
    }
}

Levels *levels_read(const Document *document, const char *folder, Shelf *shelf,
                    Diagnostics *faults)
{
    Levels *levels = xcalloc(1, sizeof *levels);
    int sections = document->sections.count;
    LevelReader reader = {document,
                          levels,
                          faults,
                          xmalloc(sizeof(int) * sections),
                          xcalloc(sections, sizeof(Square)),
                          xcalloc(sections, sizeof(NameIndex)),
                          shelf};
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
        read_lines(&reader, "level", "stairs", level_read_stairs);
        read_lines(&reader, "level", "entrance", level_read_main_entrance);
        read_lines(&reader, "level", "walk", read_walk);
        for (int i = 0; i < sections && !diagnostics_overflow(faults); i++)
            if (reader.entrance_of[i] >= levels->levels.count)
                level_read_entrance(&reader, &document->sections.items[i]);
        if (start)
            levels->start =
                int_max(0, level_take_title(&reader, words_of(start),
                                            levels->levels.count));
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
    free(reader.grids);
    for (int i = 0; i < sections; i++)
        name_index_free(&reader.names[i]);
    free(reader.names);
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

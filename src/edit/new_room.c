/* A new room is bare floor within walls. */
#include "edit/new_room.h"

#include <errno.h>

#include "base/disk.h"
#include "files/room/room_writer.h"

static const Room *room_beside(const Levels *levels, int level, Square place,
                               Direction edge)
{
    int index = level_room_at(levels, level, square_step(place, edge));

    return index == NO_ROOM ? NULL : levels->rooms.items[index].room;
}

/* Any neighbour's size will do, except along the side that another shares. */
static Square fitting_size(const Levels *levels, int level, Square place)
{
    const Level *own = &levels->levels.items[level];
    const Room *first =
        own->count ? levels->rooms.items[own->first].room : NULL;
    Square size = first ? room_extent(first) : DROD_ROOM_SIZE;

    for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2) {
        const Room *beyond = room_beside(levels, level, place, edge);
        if (beyond)
            size = room_extent(beyond);
    }
    for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2) {
        const Room *beyond = room_beside(levels, level, place, edge);
        if (beyond && (edge == DIR_N || edge == DIR_S))
            size.x = beyond->width;
        else if (beyond)
            size.y = beyond->height;
    }
    return size;
}

static Room *walled_room(Square size)
{
    Room *room = level_blank(size.x, size.y);

    EACH_SQUARE (at, size.x, size.y)
        if (room_on_edge(room, at) && !square_equal(at, room->start))
            room_tile(room, at)->terrain = EL_WALL;
    return room;
}

static void open_toward(Room *room, Direction edge, const Room *beyond)
{
    int length =
        int_min(room_edge_length(room, edge), room_edge_length(beyond, edge));

    for (int i = 0; i < length; i++) {
        Square there = room_edge_square(beyond, direction_opposite(edge), i);
        const ElementInfo *facing =
            &elements[room_tile(beyond, there)->terrain];
        if (facing->class == CLASS_GROUND || facing->door)
            room_tile(room, room_edge_square(room, edge, i))->terrain =
                EL_FLOOR;
    }
}

/* The inner folder may be NULL. */
static char *path_of(const HoldDraft *draft, const char *inner,
                     const char *name)
{
    return xformat("%s/%s/%s.ini", draft->folder, inner ? inner : ".", name);
}

/* Takes the room and the path. */
static char *create(Room *room, char *path, const char *name)
{
    char *folder = path_folder(path), *text = room_write(room);
    char *refusal =
        disk_exists(path) ||
                (disk_make_folders(folder) && disk_create(path, text))
            ? NULL
            : xformat("%s.ini cannot be written: %s.", name, strerror(errno));

    free(text);
    free(folder);
    free(path);
    room_free(room);
    return refusal;
}

char *new_room_in_level(const HoldDraft *draft, int level, Square place,
                        const char *name)
{
    const Levels *levels = draft->hold->levels;
    Room *room = walled_room(fitting_size(levels, level, place));

    for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2) {
        const Room *beyond = room_beside(levels, level, place, edge);
        if (beyond)
            open_toward(room, edge, beyond);
    }
    return create(
        room, path_of(draft, levels->levels.items[level].folder, name), name);
}

char *new_room_alone(const HoldDraft *draft, const char *name, Square size)
{
    return create(walled_room(size), path_of(draft, NULL, name), name);
}

bool new_room_is_needed(const HoldDraft *draft, const char *name)
{
    char *path = path_of(draft, NULL, name);
    bool is_needed = !disk_exists(path);

    free(path);
    return is_needed;
}

/* NULL unless the file lies inside the hold. It may itself be a link. */
static char *name_of_path(const HoldDraft *draft, const char *inner,
                          const char *path)
{
    char *hold = path_absolute(draft->folder);
    char *given = path_folder(path);
    char *folder = path_absolute(given);
    char *file = path_join(folder, path_base(path));
    char *home = inner ? path_join(hold, inner) : xstrdup(hold);

    string_replace(&home, path_absolute(home));
    char *name = path_is_within(file, hold) ? path_from(home, file) : NULL;
    free(home);
    free(file);
    free(folder);
    free(given);
    free(hold);
    return name;
}

static bool can_be_written(const char *name)
{
    while (!strncmp(name, "../", strlen("../")))
        name += strlen("../");
    return *name && !strpbrk(name, " \t,;\"\\\xa0") && !strchr(".#", *name) &&
           *path_base(name) && !word_equal(path_base(name), "hold");
}

char *new_room_name(const HoldDraft *draft, const char *inner,
                    const char *typed, char **objection)
{
    typed += skip_blanks(typed, 0);

    char *name = xstrndup(typed, trim_blanks(typed, (int)strlen(typed)));
    string_replace(&name, path_expand(name));
    if (*name == '/')
        string_replace(&name, name_of_path(draft, inner, name));
    if (!name) {
        *objection = xstrdup("That lies outside the hold's folder. Copy it in "
                             "first, so that the hold can be moved.");
        return NULL;
    }
    if (string_has_suffix(name, ".ini"))
        name[strlen(name) - strlen(".ini")] = '\0';
    if (can_be_written(name))
        return name;
    *objection = xstrdup("Type a name with no space, comma, ; or \" in it, "
                         "other than 'hold'.");
    free(name);
    return NULL;
}

/* Leaves nothing to the reader's defaults: every entrance has its square, and
 * all stairs have a line. */
#include "files/hold/level_writer.h"

#include <string.h>

#include "files/ini/value.h"
#include "room/board.h"

void section_write(Text *file, const char *kind, const char *title)
{
    const char *quote = strpbrk(title, "]\"") ? "\"" : "";

    text_printf(file, "[%s %s", kind, quote);
    for (; *title; title++)
        text_append(file, *title == '\n' ? " " : title, 1);
    text_printf(file, "%s]\n", quote);
}

char *level_row_value(const char *const *names, const int *widths, int count)
{
    Text row = {0};

    while (count > 1 && !names[count - 1])
        count--;
    for (int x = 0; x < count; x++)
        text_printf(&row, "%-*s", x + 1 < count ? widths[x] + 2 : 0,
                    names[x] ? names[x] : ".");
    return text_take(&row);
}

static void write_rows(Text *file, const Levels *levels, int level)
{
    Square size = level_size(levels, level);
    const char **names = xcalloc(size.x, sizeof *names);
    int *widths = xcalloc(size.x, sizeof *widths);

    EACH_ROOM_OF (index, levels, level) {
        const LevelRoom *room = &levels->rooms.items[index];
        widths[room->place.x] =
            int_max(widths[room->place.x], (int)strlen(room->name));
    }
    EACH_SQUARE (at, size.x, size.y) {
        int index = level_room_at(levels, level, at);
        names[at.x] = index == NO_ROOM ? NULL : levels->rooms.items[index].name;
        if (at.x + 1 < size.x)
            continue;
        char *row = level_row_value(names, widths, size.x);
        text_printf(file, "row = %s\n", row);
        free(row);
    }
    free((void *)names);
    free(widths);
}

static void write_place(Text *file, const char *key, const Levels *levels,
                        int index)
{
    Entrance entrance = level_entrance(levels, index);

    text_printf(file, "%s = %s %d,%d facing %s\n", key,
                levels->rooms.items[entrance.room].name, entrance.at.x,
                entrance.at.y, direction_word(entrance.facing));
}

char *level_stairs_value(const Levels *levels, const LevelRoom *room,
                         Stairs stairs)
{
    Text value = {0};

    text_add(&value, room->name);
    if (stairs.most.x < ROOM_MOST_SIDE)
        text_printf(&value, " %d,%d", stairs.least.x, stairs.least.y);
    if (stairs.most.x < ROOM_MOST_SIDE &&
        !square_equal(stairs.least, stairs.most))
        text_printf(&value, " %d,%d", stairs.most.x, stairs.most.y);
    if (stairs.to == END_OF_HOLD)
        text_add(&value, stairs.to_world_map ? " end world-map" : " end");
    else
        text_printf(&value, " to %s", levels->entrances.items[stairs.to].title);
    return text_take(&value);
}

static bool leads_alike(const Levels *levels, int index, Square at,
                        Stairs stairs)
{
    const Room *room = levels->rooms.items[index].room;

    return room_contains(room, at) &&
           room_tile(room, at)->terrain == EL_STAIRS &&
           level_stairs_lead(levels, index, at) == stairs.to &&
           level_stairs_lead_to_world_map(levels, index, at) ==
               stairs.to_world_map;
}

static bool goes_on_south(const Levels *levels, int room, Stairs stairs)
{
    for (int x = stairs.least.x; x <= stairs.most.x; x++)
        if (!leads_alike(levels, room, (Square){x, stairs.most.y + 1}, stairs))
            return false;
    return true;
}

/* The largest rectangle of stairs that lead where those on its top left square
 * do. */
static Stairs staircase_from(const Levels *levels, int room, Square corner)
{
    Stairs stairs = {corner, corner, level_stairs_lead(levels, room, corner),
                     level_stairs_lead_to_world_map(levels, room, corner)};

    while (leads_alike(levels, room, square_step(stairs.most, DIR_E), stairs))
        stairs.most.x++;
    while (goes_on_south(levels, room, stairs))
        stairs.most.y++;
    return stairs;
}

Staircases level_staircases(const Levels *levels, int index)
{
    const Room *room = levels->rooms.items[index].room;
    Staircases all = {0};
    Bitboard covered = {{0}};

    EACH_SQUARE (at, room->width, room->height) {
        if (room_tile(room, at)->terrain != EL_STAIRS ||
            bitboard_has(&covered, at))
            continue;
        Stairs stairs = staircase_from(levels, index, at);
        EACH_SQUARE (in, stairs.most.x - at.x + 1, stairs.most.y - at.y + 1)
            bitboard_put(&covered, (Square){at.x + in.x, at.y + in.y}, true);
        LIST_PUSH(all, stairs);
    }
    return all;
}

static void write_room(Text *file, const Levels *levels, int index)
{
    const LevelRoom *room = &levels->rooms.items[index];
    Staircases all = level_staircases(levels, index);

    if (room->standing != ROOM_REQUIRED)
        text_printf(file, "%s = %s\n",
                    room->standing == ROOM_SECRET ? "secret" : "optional",
                    room->name);
    if (room->lacks)
        text_printf(file, "missing = %s %dx%d %s\n", room->name,
                    room->room->width, room->room->height, room->lacks);
    LIST_EACH (const Stairs, stairs, all) {
        Stairs whole = ALL_STAIRS(stairs->to);
        whole.to_world_map = stairs->to_world_map;
        char *value = level_stairs_value(
            levels, room, all.count == 1 && !room->lacks ? whole : *stairs);
        text_printf(file, "stairs = %s\n", value);
        free(value);
    }
    free(all.items);
}

void levels_write(Text *file, const Levels *levels)
{
    bool *is_led_to = levels_entrances_led_to(levels);

    for (int i = 0; i < levels->entrances.count; i++) {
        const Entrance *entrance = &levels->entrances.items[i];
        bool is_level = i < levels->levels.count;
        text_add(file, "\n");
        section_write(file, is_level ? "level" : "entrance", entrance->title);
        text_add_entry(file, "about", entrance->about);
        if (!is_level) {
            if (!is_led_to[i])
                text_add(file, "; No stairs lead here. In DROD, a demo or a "
                               "script may use it.\n");
            text_printf(
                file, "level = %s\n",
                level_title(levels, levels->rooms.items[entrance->room].level));
            write_place(file, "at", levels, i);
            continue;
        }
        text_add_entry(file, "folder", levels->levels.items[i].folder);
        write_rows(file, levels, i);
        write_place(file, "entrance", levels, i);
        EACH_ROOM_OF (room, levels, i)
            write_room(file, levels, room);
    }
    free(is_led_to);
}

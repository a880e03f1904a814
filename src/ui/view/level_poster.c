/* Rooms of different sizes are set in a table, as its cells. */
#include "ui/view/level_poster.h"

#include "ui/view/room_picture.h"

/* Where each column of rooms begins, and each row, with one more for the end.
 * Each is as wide, or as tall, as its largest room. */
static Square *lay_out_grid(const Levels *levels, int level, Square size)
{
    int lines = int_max(size.x, size.y) + 1;
    Square *starts = xcalloc(lines, sizeof *starts);

    EACH_ROOM_OF (index, levels, level) {
        const LevelRoom *room = &levels->rooms.items[index];
        Square *column = &starts[room->place.x + 1];
        Square *row = &starts[room->place.y + 1];
        column->x = int_max(column->x, room->room->width);
        row->y = int_max(row->y, room->room->height);
    }
    for (int i = 1; i < lines; i++)
        starts[i] = (Square){starts[i - 1].x + starts[i].x,
                             starts[i - 1].y + starts[i].y};
    return starts;
}

static void add_room(Sheet *whole, const Room *room, Square corner)
{
    Game *game = game_new(room_clone(room));

    /* Turn 0 may already have changed things. */
    free(game->state);
    game->state = workspace_new_state(game->workspace);
    Sheet part = picture_of_ground(game);
    picture_add_creatures(&part, game);
    picture_remove_beethro(&part);
    EACH_SQUARE (at, part.width, part.height)
        *sheet_at(whole, (Square){corner.x + at.x, corner.y + at.y}) =
            *sheet_cell(&part, at);
    sheet_free(&part);
    game_free(game);
}

bool picture_of_level(const Levels *levels, int level, Sheet *sheet,
                      Prose *words)
{
    Square size = level_size(levels, level);
    Square *starts = lay_out_grid(levels, level, size);
    Square extent = {starts[size.x].x, starts[size.y].y};
    Entrance entrance = level_entrance(levels, level);
    int missing = 0;

    if (extent.x > MOST_LEVEL_SIDE || extent.y > MOST_LEVEL_SIDE) {
        free(starts);
        return false;
    }
    *sheet = sheet_new(extent.x, extent.y);
    EACH_ROOM_OF (index, levels, level) {
        const LevelRoom *room = &levels->rooms.items[index];
        Square corner = {starts[room->place.x].x, starts[room->place.y].y};
        if (room->lacks)
            missing++;
        else
            add_room(sheet, room->room, corner);
        if (index != entrance.room)
            continue;
        Square at = {corner.x + entrance.at.x, corner.y + entrance.at.y};
        sheet_at(sheet, at)->figure =
            (Figure){.ink = element_ink(EL_BEETHRO), .facing = entrance.facing};
        sheet_at(sheet, square_step(at, entrance.facing))->sword =
            (Figure){.ink = INK_SWORD, .facing = entrance.facing};
    }
    int count = levels->levels.items[level].count;
    prose_printf(words, INK_PLAIN, "%d room%s. Beethro is at the entrance.",
                 count, plural(count));
    if (missing)
        prose_printf(words, INK_WARNING,
                     " Left blank: %d that clew cannot play.", missing);
    free(starts);
    return true;
}

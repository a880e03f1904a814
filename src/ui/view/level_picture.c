/* A level is shown only as far as the player knows it. */
#include "ui/view/level_picture.h"

#include "ui/view/room_picture.h"

#include <ctype.h>
#include <stdio.h>

enum { MOST_ROWS = 7, COLUMNS_A_ROOM = 3 };

typedef enum {
    KNOWN_UNSEEN,
    KNOWN_MISSING,
    KNOWN_CONQUERED,
    KNOWN_REQUIRED,
    KNOWN_OPTIONAL
} Known;

static const struct {
    const char *unicode, *ascii;
    Ink ink;
    const char *words;
} signs[] = {
    [KNOWN_UNSEEN] = {"?", "?", INK_DIM, "not yet explored"},
    [KNOWN_MISSING] = {"×", "x", INK_WARNING, "missing"},
    [KNOWN_CONQUERED] = {"■", "#", INK_GOOD, "conquered"},
    [KNOWN_REQUIRED] = {"□", "O", INK_BAD, "unconquered"},
    [KNOWN_OPTIONAL] = {"◇", "o", INK_PATH, "unconquered, but optional"}};

static Known known_as(const Journey *journey, int index)
{
    const LevelRoom *room = &journey->levels->rooms.items[index];

    if (!journey->rooms[index].visited)
        return KNOWN_UNSEEN;
    if (room->lacks)
        return KNOWN_MISSING;
    if (journey->rooms[index].conquered)
        return KNOWN_CONQUERED;
    return room->standing == ROOM_REQUIRED ? KNOWN_REQUIRED : KNOWN_OPTIONAL;
}

Glyph level_room_glyph(const Journey *journey, int room)
{
    Known known = known_as(journey, room);
    Glyph glyph =
        glyph_new(signs[known].unicode, signs[known].ascii, signs[known].ink);

    if (room == journey_visit(journey)->room) {
        glyph.chars[1] = L'@';
        glyph.style.emphasis |= STYLE_REVERSE;
    } else if (known != KNOWN_UNSEEN &&
               room_has_terrain(journey->levels->rooms.items[room].room,
                                EL_STAIRS)) {
        glyph.chars[1] = L'>';
    }
    return glyph;
}

const char *level_room_words(const Journey *journey, int room)
{
    return signs[known_as(journey, room)].words;
}

Excerpt level_room_label(const char *name, int columns)
{
    Text label = {0};

    for (const char *at = name; *at && canvas_width(name) > columns;) {
        Direction way = DIR_N;
        while (way < DIR_NONE &&
               !(*at == '-' && !strncmp(at + 1, direction_name(way),
                                        strlen(direction_name(way)))))
            way += 2;
        if (way == DIR_NONE) {
            text_add_char(&label, *at++);
            continue;
        }
        at += 1 + strlen(direction_name(way));
        text_printf(&label, "%c ", toupper(*direction_name(way)));
        if (*at == '-')
            at++;
    }
    Excerpt words = excerpt(label.length ? label.chars : name);
    text_free(&label);
    return words;
}

void picture_level(Pen *pen, const Journey *journey)
{
    const LevelRoom *here = journey_room(journey);
    Square least = here->place, most = here->place;
    int across = pen->box.width / COLUMNS_A_ROOM;

    EACH_ROOM_OF (index, journey->levels, here->level) {
        Square place = journey->levels->rooms.items[index].place;
        if (!journey_knows(journey, index))
            continue;
        least = (Square){int_min(least.x, place.x), int_min(least.y, place.y)};
        most = (Square){int_max(most.x, place.x), int_max(most.y, place.y)};
    }
    least.x =
        int_clamp(here->place.x - across / 2, least.x, most.x - across + 1);
    least.y = int_clamp(here->place.y - MOST_ROWS / 2, least.y,
                        most.y - MOST_ROWS + 1);
    pen_write(pen, INK_TITLE, level_title(journey->levels, here->level));
    pen_printf(pen, INK_DIM, ": %s\n", journey_tally(journey).chars);
    for (int y = least.y; y <= most.y && y < least.y + MOST_ROWS; y++) {
        for (int x = 0; x < across; x++) {
            int index = level_room_at(journey->levels, here->level,
                                      (Square){least.x + x, y});
            pen->x = x * COLUMNS_A_ROOM;
            if (index != NO_ROOM && journey_knows(journey, index))
                pen_glyph(pen, level_room_glyph(journey, index));
        }
        pen_write(pen, INK_PLAIN, "\n");
    }
    pen_gap(pen);
}

void picture_add_exits(Sheet *sheet, const Game *game)
{
    const Board *board = game_board(game);

    for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2) {
        int beyond = journey_room(game->journey)->neighbours[edge / 2];
        bool conquered =
            beyond != NO_ROOM && game->journey->rooms[beyond].conquered;
        const wchar_t *points = !canvas_has_unicode() ? L"^>v<"
                                : conquered           ? L"△▷▽◁"
                                                      : L"▲▶▼◀";
        for (int i = 0; i < room_edge_length(game->room, edge); i++) {
            Square at = room_edge_square(game->room, edge, i);
            const Tile *tile = board_tile(board, at);
            if (!board_is_open(board, cell_at(at), edge, 0) ||
                tile->terrain != EL_FLOOR || tile->item || tile->mark)
                continue;
            Ink ink = conquered ? INK_GOOD : INK_KEY;
            sheet_sign(sheet, at,
                       (Glyph){{points[edge / 2], L' '}, ink_style(ink)}, ink);
        }
    }
}

void picture_miniature(Box box, const Game *game)
{
    Sheet sheet = picture_of_ground(game);
    Square size = {sheet.width, sheet.height};
    /* Any other room is only drawn, with its own Beethro. */
    bool is_present = game->journey != NULL;

    if (canvas_has_pictures()) {
        picture_add_creatures(&sheet, game);
        if (!is_present)
            picture_remove_beethro(&sheet);
        paint_picture(box, &sheet, (Window){{0, 0}, size},
                      picture_side(box, size));
    } else {
        paint_dots(box, &sheet);
    }
    sheet_free(&sheet);
}

/* The map of a level: a miniature of each known room, to choose one from. */
#include "ui/play/level_map.h"

#include "play/victory.h"
#include "ui/view/level_picture.h"
#include "ui/widget/grid.h"

#include <limits.h>

/* In rows, with one for its label. */
enum { LEAST_ROOM_HEIGHT = 7, MOST_ROOM_HEIGHT = 17 };

typedef struct {
    Screen screen;
    const Game *game;
    RoomChosen *chosen;
    void *context;
    int room;      /* under the cursor */
    CellGrid grid; /* as the rooms were last drawn */
} LevelMap;

static const LevelRoom *room_of(const LevelMap *map, int index)
{
    return &map->game->journey->levels->rooms.items[index];
}

static void lay_out(LevelMap *map, Box box)
{
    const Journey *journey = map->game->journey;
    Square at = room_of(map, map->room)->place, least = at, most = at;

    EACH_ROOM_OF (index, journey->levels, journey_room(journey)->level) {
        Square place = room_of(map, index)->place;
        if (!journey_knows(journey, index))
            continue;
        least = (Square){int_min(least.x, place.x), int_min(least.y, place.y)};
        most = (Square){int_max(most.x, place.x), int_max(most.y, place.y)};
    }
    Square count = {most.x - least.x + 1, most.y - least.y + 1};
    int height = int_clamp(
        int_min(box.height / count.y, box.width / count.x * 2 / 5 + 1),
        LEAST_ROOM_HEIGHT, MOST_ROOM_HEIGHT);
    Square cell = {(height - 1) * 12 / 5 + 1, height};
    map->grid = grid_lay_out(box, cell, least, most, at);
}

/* An imported room's name starts with its level's, and its place says more. */
static Excerpt label_of(const LevelRoom *room, int columns)
{
    const char *name = room->room->name;

    return name && *name && !strchr(name, ':')
               ? excerpt(name)
               : level_room_label(room->name, columns);
}

static void draw_room(const LevelMap *map, int index, Box box)
{
    const Journey *journey = map->game->journey;
    Box label = box_take_top(&box, 1);
    Pen pen = pen_in(label);

    if (index == map->room)
        canvas_fill(label, INK_CHOSEN);
    pen_glyph(&pen, level_room_glyph(journey, index));
    pen.x++;
    pen_clip(&pen, index == map->room ? INK_CHOSEN : INK_DIM,
             journey->rooms[index].visited
                 ? label_of(room_of(map, index), label.width - pen.x).chars
                 : "unexplored",
             label.width);
    if (index == journey_visit(journey)->room) {
        picture_miniature(box, map->game);
    } else if (journey->rooms[index].visited) {
        Game *game = game_new(room_clone(room_of(map, index)->room));
        Setup setup = game->setup;
        setup.conquered = journey->rooms[index].conquered;
        setup.level_is_complete = map->game->setup.level_is_complete;
        game_begin(game, game->room, setup);
        picture_miniature(box, game);
        game_free(game);
    } else {
        canvas_frame(box, "");
    }
}

static void tell_best(const LevelMap *map, Pen *pen)
{
    const Room *room = room_of(map, map->room)->room;
    int best = room_has_monsters(room)
                   ? victory_length(map->screen.app->saves, room)
                   : -1;

    if (best >= 0)
        pen_printf(pen, INK_GOOD, " Best: %d move%s.", best, plural(best));
}

static void draw(Screen *screen, Box box)
{
    static const KeyHint keys[] = {{ACTION_N, "choose"},
                                   {ACTION_CONFIRM, "travel there"},
                                   {ACTION_RESTART, "undo to last visit"},
                                   {ACTION_BACK, "back"},
                                   {0}};
    LevelMap *map = (LevelMap *)screen;
    const Journey *journey = map->game->journey;
    int level = journey_room(journey)->level;

    frame_title(box_take_top(&box, 1), level_title(journey->levels, level),
                "map", journey_tally(journey).chars);
    box = box_centred(box, box.width - 2, box.height);
    frame_keys(&screen->app->settings.keymap, box_take_bottom(&box, 1), keys);
    Pen pen = pen_in(box_take_bottom(&box, 1));
    pen_glyph(&pen, level_room_glyph(journey, map->room));
    pen_printf(&pen, INK_PLAIN, " This room is %s",
               level_room_words(journey, map->room));
    if (room_of(map, map->room)->lacks && journey->rooms[map->room].visited)
        pen_printf(&pen, INK_PLAIN, ": clew lacks %s",
                   room_of(map, map->room)->lacks);
    pen_write(&pen, INK_PLAIN, ".");
    tell_best(map, &pen);
    pen_write(&pen, INK_DIM, "  @ is you, and > has stairs.");
    lay_out(map, box);
    EACH_SQUARE (at, map->grid.count.x, map->grid.count.y) {
        int index =
            level_room_at(journey->levels, level, grid_place(&map->grid, at));
        Box cell = grid_cell(&map->grid, at);
        cell.width--; /* a gap between rooms */
        if (index != NO_ROOM && journey_knows(journey, index))
            draw_room(map, index, cell);
    }
}

/* To the nearest known room that lies that way. */
static void move_cursor(LevelMap *map, Direction way)
{
    const Journey *journey = map->game->journey;
    Square from = room_of(map, map->room)->place,
           wanted = square_step(from, way);
    int nearest = INT_MAX;

    EACH_ROOM_OF (index, journey->levels, journey_room(journey)->level) {
        Square place = room_of(map, index)->place;
        int ahead = int_sign(place.x - from.x) * direction_dx(way) +
                    int_sign(place.y - from.y) * direction_dy(way),
            distance = square_straight_steps(place, wanted);
        if (ahead > 0 && distance < nearest && journey_knows(journey, index)) {
            nearest = distance;
            map->room = index;
        }
    }
}

static void act(Screen *screen, Action action)
{
    LevelMap *map = (LevelMap *)screen;
    bool goes = action == ACTION_CONFIRM || action == ACTION_TRAVEL,
         goes_back = action == ACTION_RESTART &&
                     map->game->journey->rooms[map->room].visited;

    if (action < ACTION_WAIT)
        move_cursor(map, (Direction)action);
    screen->closed = goes || goes_back || action == ACTION_BACK ||
                     action == ACTION_LEVEL_MAP;
    if (goes || goes_back)
        map->chosen(map->context, map->room, goes_back);
}

static void point(Screen *screen, Input input)
{
    LevelMap *map = (LevelMap *)screen;
    const Journey *journey = map->game->journey;
    Square place;

    if (input.kind != INPUT_CLICK || !grid_find(&map->grid, input.at, &place))
        return;
    int index =
        level_room_at(journey->levels, journey_room(journey)->level, place);
    if (index == NO_ROOM || !journey_knows(journey, index))
        return;
    map->room = index;
    act(screen, ACTION_CONFIRM);
}

static bool lacks(const Screen *screen, Action action)
{
    (void)screen;
    return action < ACTION_CONFIRM;
}

static const ScreenType type = {
    .where = ON_PLAY,
    .help =
        "The rooms that you have been in, and those that their edges lead to. "
        "Enter or a click walks to one, through conquered rooms. The key that "
        "restarts takes back every move since you last came into it.",
    .lacks = lacks,
    .draw = draw,
    .act = act,
    .point = point};

void level_map_open(App *app, const Game *game, RoomChosen *chosen,
                    void *context)
{
    LevelMap *map = app_push(app, &type, sizeof *map);

    map->game = game;
    map->chosen = chosen;
    map->context = context;
    map->room = journey_visit(game->journey)->room;
}

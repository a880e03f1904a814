/* Draws in the padding what the layout has made of each doorway. */
#include "export/exporter.h"

#include "export/facing.h"

/* For the facings of all the hold's entrances: a few seconds' worth. */
enum { FACING_STATES = 4000000 };

typedef struct {
    Exporter *exporter;
    FacingChoice facings;
    bool has_laid_stairs;
} Mason;

static DrodRoom *placed_room(const Mason *mason, int room)
{
    return &mason->exporter->out.rooms.items[mason->exporter->placed[room]];
}

static int entrance_beyond(Mason *mason, Doorway doorway)
{
    Exporter *exporter = mason->exporter;
    Entrance wanted = {.room = exporter->placed[doorway.beyond],
                       .at = layout_square(&exporter->layout, doorway.beyond,
                                           doorway.arrival)};

    if (exporter_find_entrance(exporter, wanted.room, wanted.at) < 0)
        wanted.facing = facing_choose(
            &mason->facings,
            (Visit){doorway.beyond, doorway.arrival, doorway.edge, -1, 0});
    return exporter_provide_entrance(exporter, wanted);
}

/* The first stairs on a square stay. */
static void lay_stairs(Mason *mason, int room, Square at, Doorway doorway)
{
    DrodRoom *placed = placed_room(mason, room);

    if (!room_contains(placed->room, at) ||
        room_tile(placed->room, at)->terrain == EL_STAIRS)
        return;
    *room_tile(placed->room, at) = (Tile){.terrain = EL_STAIRS};
    mason->has_laid_stairs = true;
    LIST_PUSH(placed->stairs, (Stairs){.least = at,
                                       .most = at,
                                       .to = entrance_beyond(mason, doorway)});
}

/* A diagonal step over an edge does not shift him sideways, so none may take
 * him onto the stairs of the next square, and round a door on it. */
static void bar_diagonals(Room *room, Doorway doorway)
{
    for (int turn = -2; turn <= 2; turn += 4) {
        Square beside =
            square_step(doorway.from, direction_turn(doorway.edge, turn));
        if (room_contains(room, beside) && room_may_be_stood_on(room, beside))
            room_tile(room, doorway.last)->mark = EL_ORTHOSQUARE;
    }
}

/* From a square of the room as drawn, through its padding. */
static void lay_passage(Room *room, Square from, Direction edge)
{
    for (Square at = square_step(from, edge); room_contains(room, at);
         at = square_step(at, edge))
        *room_tile(room, at) = (Tile){.terrain = EL_FLOOR};
}

/* Where two doorways want one square, that of the earlier pass has it. */
typedef enum { PASS_STRAIGHT, PASS_DIAGONAL, PASS_LANDINGS, PASSES } Pass;

static Pass pass_of(Doorway doorway)
{
    if (doorway.kind == DOORWAY_LANDING)
        return PASS_LANDINGS;
    return doorway.step == doorway.edge ? PASS_STRAIGHT : PASS_DIAGONAL;
}

static void lay_doorway(Mason *mason, int room, Doorway doorway)
{
    Exporter *exporter = mason->exporter;
    Room *padded = placed_room(mason, room)->room;
    Direction back = direction_opposite(doorway.edge);

    switch (doorway.kind) {
    case DOORWAY_PASSAGE:
        lay_passage(padded, doorway.from, doorway.edge);
        lay_passage(
            placed_room(mason, doorway.beyond)->room,
            layout_square(&exporter->layout, doorway.beyond, doorway.arrival),
            back);
        break;
    case DOORWAY_STAIRS:
        lay_stairs(mason, room, doorway.last, doorway);
        if (doorway.step == doorway.edge)
            bar_diagonals(padded, doorway);
        break;
    case DOORWAY_LANDING:
        lay_stairs(mason, doorway.beyond,
                   room_edge_square(padded, back,
                                    edge_offset(doorway.edge, doorway.from)),
                   doorway);
        break;
    case DOORWAY_LOST:
        exporter_warn(exporter,
                      "%s: cannot be entered at %d,%d even once it is "
                      "conquered, since an entrance cannot be on a serpent",
                      exporter_label(exporter, doorway.beyond),
                      doorway.arrival.x, doorway.arrival.y);
        break;
    case DOORWAY_NONE:
        break;
    }
}

static void lay_room(Mason *mason, int room, Pass pass)
{
    const Layout *layout = &mason->exporter->layout;
    const Room *drawn = layout->levels->rooms.items[room].room;

    for (Direction edge = DIR_N; edge < DIR_NONE; edge += 2) {
        for (int i = 0; i < room_edge_length(drawn, edge); i++) {
            Doorway doorway = layout_doorway(layout, room, edge, i);
            if (pass_of(doorway) == pass)
                lay_doorway(mason, room, doorway);
        }
    }
}

void exporter_lay_doorways(Exporter *exporter, int level)
{
    const Levels *levels = exporter->hold->levels;
    Mason mason = {exporter,
                   {&exporter->walks[level], journey_blank(levels, RULE_COUNT),
                    FACING_STATES / levels->levels.count, exporter->cancel},
                   false};

    for (Pass pass = 0; pass < PASSES; pass++)
        EACH_ROOM_OF (room, levels, level)
            if (layout_has(&exporter->layout, room))
                lay_room(&mason, room, pass);
    if (mason.has_laid_stairs)
        exporter_note(
            exporter, level,
            "has stairs in place of doorways, so that no monster gets "
            "a start while Beethro crosses the padding");
    journey_free(mason.facings.journey);
}

/* Looks a room over for what its designer can hardly have meant. There is a
 * check for each kind of warning. */
#include "room/warnings.h"

#include "room/turn.h"

bool element_suits_terrain(Element element, Element terrain)
{
    TerrainClass class = elements[terrain].class;

    if (element == EL_ORB)
        return terrain == EL_FLOOR || element_is_trapdoor(terrain) ||
               terrain == EL_WALL || terrain == EL_CRUMBLY_WALL;
    if (element == EL_SCROLL || element_is_potion(element))
        return class == CLASS_GROUND || class == CLASS_SOLID;
    if (element == EL_TAR || element == EL_TAR_MOTHER)
        return class != CLASS_PIT && class != CLASS_WATER;
    if (element == EL_BEETHRO || element_is_arrow(element))
        return class != CLASS_STAIRS;
    if (element == EL_SEEP)
        return class == CLASS_SOLID;
    if (elements[element].layer != LAYER_CREATURE)
        return true;
    return class == CLASS_GROUND || elements[terrain].door ||
           mover_covers(elements[element].mover, terrain);
}

static void check_placement(const Room *room, Square at, Element element,
                            Diagnostics *faults)
{
    Tile tile = *room_tile(room, at);

    if (!element_suits_terrain(element, tile.terrain))
        diagnostics_warn_square(
            faults, at, "the %s at %d,%d is on %s, where it does not belong",
            elements[element].word, at.x, at.y, elements[tile.terrain].word);
    if (elements[element].layer == LAYER_CREATURE &&
        (element_is_bulky(tile.item) ||
         (tile.item == EL_TAR && element != EL_TAR_MOTHER)))
        diagnostics_warn_square(
            faults, at, "the %s at %d,%d shares its square with %s%s",
            elements[element].word, at.x, at.y,
            tile.item == EL_TAR ? "" : "an ", elements[tile.item].word);
}

/* A closed door also opens if an open one beside it closes and joins it. */
static void note_joined_doors(const Room *room, const int *doors, bool *opens)
{
    for (bool changed = true; changed;) {
        changed = false;
        EACH_SQUARE (at, room->width, room->height) {
            int door = doors[room_index(room, at)];
            for (Direction way = DIR_N; door && !opens[door] && way < DIR_NONE;
                 way += 2) {
                Square next = square_step(at, way);
                if (room_contains(room, next) &&
                    opens[doors[room_index(room, next)]])
                    changed = opens[door] = true;
            }
        }
    }
}

static void check_wiring(const Room *room, Diagnostics *faults)
{
    int doors[ROOM_MOST_SQUARES];
    bool wired[ROOM_MOST_SQUARES] = {false};
    bool opens[ROOM_MOST_SQUARES + 1] = {false};

    room_number_doors(room, doors);
    LIST_EACH (const Wire, wire, room->wires) {
        int door = doors[room_index(room, wire->door)];
        wired[room_index(room, wire->orb)] = true;
        if (!door)
            diagnostics_warn_square(
                faults, wire->orb,
                "the orb at %d,%d aims at %d,%d, which is not a yellow door",
                wire->orb.x, wire->orb.y, wire->door.x, wire->door.y);
        else if (wire->verb != VERB_CLOSE)
            opens[door] = true;
    }
    note_joined_doors(room, doors, opens);
    EACH_SQUARE (at, room->width, room->height) {
        int index = room_index(room, at);
        if (room->tiles[index].item == EL_ORB && !wired[index])
            diagnostics_warn_square(
                faults, at, "the orb at %d,%d is wired to nothing", at.x, at.y);
        if (room->tiles[index].terrain == EL_YELLOW_DOOR &&
            !opens[doors[index]]) {
            diagnostics_warn_square(
                faults, at, "nothing opens the door at %d,%d", at.x, at.y);
            opens[doors[index]] = true;
        }
    }
}

/* What is known of one door, as drawn, while the orbs are gone through. */
typedef struct {
    bool may_be_open, may_be_closed; /* at some time */
    bool joins; /* it touches another, so what is done to that may reach it */
    const Wire *last;     /* the present orb's latest action on it */
    int actions, toggles; /* of the present orb */
    bool overruled;
} DoorUse;

static void judge_actions(const DoorUse *use, Diagnostics *faults)
{
    Wire wire = *use->last;
    bool is_fixed = !use->may_be_open || !use->may_be_closed;

    if (!use->joins && use->toggles == use->actions && use->toggles % 2 == 0)
        diagnostics_warn_square(
            faults, wire.orb,
            "the orb at %d,%d toggles the door at %d,%d twice, which cancels "
            "out (squares that touch are one door)",
            wire.orb.x, wire.orb.y, wire.door.x, wire.door.y);
    else if (!use->joins && use->overruled)
        diagnostics_warn_square(
            faults, wire.orb,
            "the orb at %d,%d acts on the door at %d,%d more than once, and "
            "the earlier action does nothing (squares that touch are one door)",
            wire.orb.x, wire.orb.y, wire.door.x, wire.door.y);
    else if (is_fixed)
        diagnostics_warn_square(faults, wire.orb,
                                "the orb at %d,%d %ss the door at %d,%d, which "
                                "does nothing: it is always %s",
                                wire.orb.x, wire.orb.y, verb_words[wire.verb],
                                wire.door.x, wire.door.y,
                                use->may_be_open ? "open" : "closed");
}

static void check_orb(const Room *room, const int *doors, DoorUse *uses,
                      int count, Square orb, Diagnostics *faults)
{
    LIST_EACH (const Wire, wire, room->wires) {
        DoorUse *use = &uses[doors[room_index(room, wire->door)]];
        if (!square_equal(wire->orb, orb))
            continue;
        if (!use->last || !square_equal(use->last->orb, orb))
            *use = (DoorUse){.may_be_open = use->may_be_open,
                             .may_be_closed = use->may_be_closed,
                             .joins = use->joins};
        if (use->actions && wire->verb != VERB_TOGGLE)
            use->overruled = true;
        use->actions++;
        if (wire->verb == VERB_TOGGLE)
            use->toggles++;
        use->last = wire;
    }
    for (const DoorUse *use = uses + 1; use <= uses + count; use++)
        if (use->last && square_equal(use->last->orb, orb))
            judge_actions(use, faults);
}

/* Lets each door that an action may find in one state be in the other: those
 * that it aims at, and those joined to them in that state. Returns whether that
 * was news. */
static bool spread_actions(const Room *room, const int *doors, Verb verb,
                           const bool *before, bool *after)
{
    bool reached[ROOM_MOST_SQUARES] = {false};
    Squares edge = {0};
    bool is_news = false;

    LIST_EACH (const Wire, wire, room->wires)
        if (wire->verb == verb || wire->verb == VERB_TOGGLE)
            LIST_PUSH(edge, wire->door);
    while (edge.count) {
        edge.count--;
        Square at = edge.items[edge.count];
        int index = room_index(room, at);
        if (!room_contains(room, at) || reached[index] || !before[doors[index]])
            continue;
        reached[index] = true;
        is_news = is_news || !after[doors[index]];
        after[doors[index]] = true;
        for (Direction way = DIR_N; way < DIR_NONE; way += 2)
            LIST_PUSH(edge, square_step(at, way));
    }
    free(edge.items);
    return is_news;
}

/* Takes the orbs to be struck in any order, so it errs towards "may". */
static void find_door_states(const Room *room, const int *doors, DoorUse *uses,
                             int count)
{
    bool open[ROOM_MOST_SQUARES + 1] = {false};
    bool closed[ROOM_MOST_SQUARES + 1] = {false};

    for (int i = 0; i < room->width * room->height; i++) {
        open[doors[i]] = room->tiles[i].terrain == EL_OPEN_YELLOW_DOOR;
        closed[doors[i]] = room->tiles[i].terrain == EL_YELLOW_DOOR;
    }
    for (bool is_news = true; is_news;) {
        bool opens = spread_actions(room, doors, VERB_OPEN, closed, open);
        bool closes = spread_actions(room, doors, VERB_CLOSE, open, closed);
        is_news = opens || closes;
    }
    for (int door = 1; door <= count; door++)
        uses[door] =
            (DoorUse){.may_be_open = open[door], .may_be_closed = closed[door]};
}

/* Those that check_wiring lets pass, because they touch a door that an orb is
 * wired to open. */
static void check_shut_doors(const Room *room, const int *doors,
                             const DoorUse *uses, Diagnostics *faults)
{
    bool passed[ROOM_MOST_SQUARES + 1] = {false};

    LIST_EACH (const Wire, wire, room->wires)
        if (wire->verb != VERB_CLOSE && doors[room_index(room, wire->door)])
            passed[doors[room_index(room, wire->door)]] = true;
    note_joined_doors(room, doors, passed);
    EACH_SQUARE (at, room->width, room->height) {
        int door = doors[room_index(room, at)];
        if (passed[door] && !uses[door].may_be_open)
            diagnostics_warn_square(faults, at,
                                    "nothing opens the door at %d,%d (an open "
                                    "door beside it is another door)",
                                    at.x, at.y);
        passed[door] = false;
    }
}

static void check_idle_actions(const Room *room, Diagnostics *faults)
{
    int doors[ROOM_MOST_SQUARES];
    int count = room_number_doors(room, doors);
    DoorUse *uses = xcalloc(count + 1, sizeof *uses);

    find_door_states(room, doors, uses, count);
    check_shut_doors(room, doors, uses, faults);
    EACH_SQUARE (at, room->width, room->height) {
        int door = doors[room_index(room, at)];
        for (Direction way = DIR_N; door && way < DIR_NONE; way += 2) {
            Square next = square_step(at, way);
            int other =
                room_contains(room, next) ? doors[room_index(room, next)] : 0;
            if (other && other != door)
                uses[door].joins = true;
        }
    }
    EACH_SQUARE (at, room->width, room->height)
        if (room_tile(room, at)->item == EL_ORB)
            check_orb(room, doors, uses, count, at, faults);
    free(uses);
}

static void check_brains(const Room *room, Diagnostics *faults)
{
    const Creature *brain = NULL;

    LIST_EACH (const Creature, monster, room->creatures) {
        if (elements[monster->kind].steered || monster->kind == EL_TAR_MOTHER)
            return;
        if (!brain && monster->kind == EL_BRAIN)
            brain = monster;
    }
    for (int i = 0; i < room->width * room->height; i++)
        if (room->tiles[i].item == EL_TAR)
            return; /* It may break into babies. */
    if (brain)
        diagnostics_warn_square(faults, creature_square(brain),
                                "the brain at %d,%d has nothing to steer",
                                brain->x, brain->y);
}

static void check_turn_zero(const Room *room, Diagnostics *faults)
{
    Setup setup = setup_alone(room);
    Workspace *workspace = workspace_new(room, &setup);
    State *state = workspace_new_state(workspace);
    Events events = {0};

    turn_begin(workspace, state, &events);
    LIST_EACH (const Event, event, events) {
        const char *deed = NULL;
        if (event->kind == EVENT_SLAIN || event->kind == EVENT_STRANDED)
            deed = "kills";
        else if (event->kind == EVENT_FIRED)
            deed = "fires";
        else if (event->kind == EVENT_CRUMBLED || event->kind == EVENT_CUT)
            deed = "cuts";
        if (deed)
            diagnostics_warn_square(
                faults, event->to, "turn 0 already %s the %s at %d,%d", deed,
                elements[event->who].word, event->to.x, event->to.y);
    }
    free(events.items);
    free(state);
    workspace_free(workspace);
}

static void check_placements(const Room *room, Diagnostics *faults)
{
    EACH_SQUARE (at, room->width, room->height) {
        check_placement(room, at, room_tile(room, at)->mark, faults);
        check_placement(room, at, room_tile(room, at)->item, faults);
    }
    check_placement(room, room->start, EL_BEETHRO, faults);
    LIST_EACH (const Creature, monster, room->creatures)
        check_placement(room, creature_square(monster), monster->kind, faults);
}

void room_find_warnings(const Room *room, WarningKinds kinds,
                        Diagnostics *faults)
{
    static void (*const checks[])(const Room *, Diagnostics *) = {
        check_placements, check_wiring, check_brains, check_turn_zero,
        check_idle_actions};

    for (int i = 0; i < COUNT_OF(checks); i++)
        if (kinds >> i & 1)
            checks[i](room, faults);
}

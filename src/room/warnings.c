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
    unsigned verbs; /* that any orb has for it, a bit each */
    bool joins; /* it touches another, so what is done to that may reach it */
    const Wire *last;     /* the present orb's latest action on it */
    int actions, toggles; /* of the present orb */
    bool overruled;
} DoorUse;

static void judge_actions(const Room *room, const DoorUse *use,
                          Diagnostics *faults)
{
    Wire wire = *use->last;
    Verb idle = room_tile(room, wire.door)->terrain == EL_YELLOW_DOOR
                    ? VERB_CLOSE
                    : VERB_OPEN;

    if (use->toggles == use->actions && use->toggles % 2 == 0)
        diagnostics_warn_square(
            faults, wire.orb,
            "the orb at %d,%d toggles the door at %d,%d twice, which cancels "
            "out (squares that touch are one door)",
            wire.orb.x, wire.orb.y, wire.door.x, wire.door.y);
    else if (use->overruled)
        diagnostics_warn_square(
            faults, wire.orb,
            "the orb at %d,%d acts on the door at %d,%d more than once, and "
            "the earlier action does nothing (squares that touch are one door)",
            wire.orb.x, wire.orb.y, wire.door.x, wire.door.y);
    else if (use->verbs == 1U << idle)
        diagnostics_warn_square(faults, wire.orb,
                                "the orb at %d,%d %ss the door at %d,%d, which "
                                "does nothing: it is always %s",
                                wire.orb.x, wire.orb.y, verb_words[idle],
                                wire.door.x, wire.door.y,
                                idle == VERB_OPEN ? "open" : "closed");
}

static void check_orb(const Room *room, const int *doors, DoorUse *uses,
                      int count, Square orb, Diagnostics *faults)
{
    LIST_EACH (const Wire, wire, room->wires) {
        DoorUse *use = &uses[doors[room_index(room, wire->door)]];
        if (!square_equal(wire->orb, orb))
            continue;
        if (!use->last || !square_equal(use->last->orb, orb))
            *use = (DoorUse){.verbs = use->verbs, .joins = use->joins};
        if (use->actions && wire->verb != VERB_TOGGLE)
            use->overruled = true;
        use->actions++;
        if (wire->verb == VERB_TOGGLE)
            use->toggles++;
        use->last = wire;
    }
    for (const DoorUse *use = uses + 1; use <= uses + count; use++)
        if (use->last && square_equal(use->last->orb, orb) && !use->joins)
            judge_actions(room, use, faults);
}

static void check_idle_actions(const Room *room, Diagnostics *faults)
{
    int doors[ROOM_MOST_SQUARES];
    int count = room_number_doors(room, doors);
    DoorUse *uses = xcalloc(count + 1, sizeof *uses);

    LIST_EACH (const Wire, wire, room->wires)
        uses[doors[room_index(room, wire->door)]].verbs |= 1U << wire->verb;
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

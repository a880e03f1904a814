/* Lists what might be taken from a room to see whether it is needed. A
 * square in a mass of its own kind is listed only where play touches it. The
 * answers are summed up by mass again, so that a long wall is one finding. */
#include "search/audit.h"

#include "base/flood.h"
#include "room/need.h"
#include "room/turn.h"

static Bitboard find_touched(const Room *room, Moves moves)
{
    Setup setup = setup_alone(room);
    Workspace *workspace = workspace_new(room, &setup);
    State *state = turn_replay(workspace, NO_MOVES);
    Bitboard touched = {{0}};

    bitboard_put(&touched, room->start, true);
    for (int i = 0; i < moves.count && !state_has_ended(state, setup.goal) &&
                    turn_play(workspace, state, moves.items[i], NULL);
         i++) {
        bitboard_put(&touched, state_beethro(state), true);
        for (const Creature *creature = state_creatures(state);
             creature < state_creatures_end(state); creature++)
            bitboard_put(&touched, creature_square(creature), true);
    }
    free(state);
    workspace_free(workspace);
    return touched;
}

static bool is_part_of_a_mass(const Room *room, Square at)
{
    const Tile *tile = room_tile(room, at);
    bool has_like = tile->terrain == EL_WALL;

    if (tile->item == EL_ORB || tile->mark || tile->terrain == EL_CRUMBLY_WALL)
        return false;
    for (Direction way = DIR_N; way < DIR_NONE; way++) {
        Square next = square_step(at, way);
        if (room_contains(room, next) &&
            room_tile(room, next)->terrain == tile->terrain)
            has_like = true;
    }
    return has_like;
}

Needs audit_list(const Room *room, Moves solution)
{
    Bitboard touched = find_touched(room, solution);
    Needs needs = {0};
    bool steers = false;
    bool lurks = false;

    LIST_EACH (const Creature, creature, room->creatures) {
        const ElementInfo *kind = &elements[creature->kind];
        if (kind->steers)
            steers = true;
        if (kind->lurks || (kind->breeds && kind->habitat == EL_WATER))
            lurks = true;
    }
    if (steers)
        LIST_PUSH(needs, (Need){.kind = NEED_STEERING});
    if (steers && lurks)
        LIST_PUSH(needs, (Need){.kind = NEED_RULE});
    if (room->digs.count)
        LIST_PUSH(needs, (Need){.kind = NEED_DIGS});
    EACH_SQUARE (at, room->width, room->height)
        if (need_fits(room, (Need){NEED_SQUARE, at}) &&
            (bitboard_has(&touched, at) || !is_part_of_a_mass(room, at)))
            LIST_PUSH(needs, (Need){NEED_SQUARE, at});
    return needs;
}

/* As need_take_away chooses. Arrows count as one kind, whichever way they
 * point. */
static Element element_taken(const Room *room, Square at)
{
    const Tile *tile = room_tile(room, at);

    if (tile->item == EL_ORB)
        return EL_ORB;
    if (element_is_arrow(tile->mark))
        return EL_ARROW_N;
    return tile->mark ? tile->mark : tile->terrain;
}

/* The squares that are not needed, and are in no finding yet. */
typedef struct {
    const Room *room;
    Bitboard squares;
} Spare;

static bool is_alike(const void *context, Square from, Square to)
{
    const Spare *spare = context;
    Element element = element_taken(spare->room, to);

    return bitboard_has(&spare->squares, to) && element != EL_ORB &&
           element == element_taken(spare->room, from);
}

static AuditNote take_finding(Spare *spare, Square first)
{
    const Room *room = spare->room;
    AuditNote finding = {.need = {NEED_SQUARE, first},
                         .element = element_taken(room, first)};
    Flood mass =
        flood_from((FloodRules){room_extent(room), FLOOD_SIDES_AND_CORNERS,
                                is_alike, spare},
                   first);

    EACH_SQUARE (at, room->width, room->height) {
        if (flood_reaches(&mass, at) ||
            (finding.element == EL_WALL && is_alike(spare, first, at))) {
            LIST_PUSH(finding.squares, at);
            bitboard_put(&spare->squares, at, false);
        }
    }
    flood_free(&mass);
    return finding;
}

/* What a designer put there on purpose comes before the scenery. */
static int rank(const AuditNote *finding)
{
    enum { ORB = NEED_SQUARE, OTHER, WATER, WALL };

    if (finding->need.kind != NEED_SQUARE)
        return (int)finding->need.kind;
    if (finding->element == EL_ORB)
        return ORB;
    if (finding->element == EL_WATER)
        return WATER;
    return finding->element == EL_WALL ? WALL : OTHER;
}

static int by_rank(const void *first, const void *second)
{
    const AuditNote *a = first, *b = second;

    if (rank(a) != rank(b))
        return rank(a) - rank(b);
    return cell_at(a->need.at) - cell_at(b->need.at);
}

AuditSummary audit_sum_up(const Room *room, Needs needs, const Answer *without)
{
    AuditSummary summary = {0};
    Spare spare = {room, {{0}}};

    for (int i = 0; i < needs.count; i++) {
        Need need = needs.items[i];
        if (without[i].outcome == OUTCOME_IMPOSSIBLE)
            LIST_PUSH(summary.needed, need);
        else if (without[i].outcome == OUTCOME_UNKNOWN)
            LIST_PUSH(summary.undecided, need);
        else if (need.kind == NEED_SQUARE)
            bitboard_put(&spare.squares, need.at, true);
        else
            LIST_PUSH(summary.findings, (AuditNote){.need = need});
    }
    EACH_SQUARE (at, room->width, room->height)
        if (bitboard_has(&spare.squares, at))
            LIST_PUSH(summary.findings, take_finding(&spare, at));
    LIST_EACH (AuditNote, finding, summary.findings)
        while (!need_equal(needs.items[finding->index], finding->need) ||
               without[finding->index].outcome != OUTCOME_SOLVED)
            finding->index++;
    LIST_SORT(summary.findings, by_rank);
    return summary;
}

void audit_summary_free(AuditSummary *summary)
{
    LIST_EACH (AuditNote, finding, summary->findings)
        free(finding->squares.items);
    free(summary->findings.items);
    free(summary->needed.items);
    free(summary->undecided.items);
}

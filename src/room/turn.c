/* Beethro's half of a turn, and the order in which things happen. */
#include "room/turn.h"

#include "room/scene.h"

#include <assert.h>

/* Monsters bar squares only while a turn lasts, so that the board is free to
 * show any other state afterwards. */
HOT_INLINE void place_monsters(Scene *scene)
{
    const Monster *monster = state_monsters(scene->state),
                  *end = monster + scene->state->monster_count;
    uint8_t *bars = scene->board->bars;

    for (; monster < end; monster++)
        bars[monster->cell] |= BARS_MONSTER_THERE;
}

HOT_INLINE void lift_monsters(Scene *scene)
{
    const Monster *monster = state_monsters(scene->state),
                  *end = monster + scene->state->monster_count;
    uint8_t *bars = scene->board->bars;

    for (; monster < end; monster++)
        bars[monster->cell] &= ~BARS_MONSTER_THERE;
}

static void swap_red_doors_if_due(Scene *scene)
{
    if (!scene->board->trapdoors && !scene->board->room->red_doors_stuck)
        doors_swap(scene, EL_RED_DOOR);
}

static void leave(State *state)
{
    state->status = state->monster_count ? STATUS_FLED : STATUS_WON;
}

HOT_INLINE void step(Scene *scene, Direction way)
{
    const unsigned bars = BARS_BEETHRO | BARS_MONSTER_THERE;
    Board *board = scene->board;
    Monster *beethro = &scene->state->beethro;
    Square from = monster_square(beethro);
    int cell = beethro->cell;

    if (!board_is_open(board, cell, way, bars)) {
        if (board->bars[cell_step(cell, way)] & BARS_EDGE &&
            board->exits[cell] >> way & 1)
            leave(scene->state);
        else if (scene->events)
            scene_report_barrier(scene, beethro, way, bars);
        return;
    }
    monster_step(beethro, way);
    if (element_is_trapdoor(board->tiles[cell].terrain)) {
        SCENE_REPORT(scene, .kind = EVENT_DROPPED,
                     .who = board->tiles[cell].terrain, .to = from);
        board_flip(board, scene->state, cell);
        swap_red_doors_if_due(scene);
    }
}

static void crumble(Scene *scene, Square at)
{
    board_flip(scene->board, scene->state, cell_at(at));
    SCENE_REPORT(scene, .kind = EVENT_CRUMBLED, .who = EL_CRUMBLY_WALL,
                 .to = at);
}

HOT_INLINE void strike(Scene *scene)
{
    Square sword = state_sword(scene->state);
    int cell =
        cell_step(scene->state->beethro.cell, scene->state->beethro.facing);
    const Tile *tile = &scene->board->tiles[cell];

    if (scene->board->bars[cell] & BARS_MONSTER_THERE) {
        int victim = state_monster_at(scene->state, sword);
        SCENE_REPORT(scene, .kind = EVENT_SLAIN,
                     .who = state_monsters(scene->state)[victim].kind,
                     .from = sword, .to = sword);
        scene_remove_monster(scene, victim);
    }
    if (tile->item == EL_ORB)
        doors_fire_orb(scene, sword);
    if (tile->terrain == EL_CRUMBLY_WALL)
        crumble(scene, sword);
}

static void strand_seep(Scene *scene)
{
    for (int i = scene->state->monster_count - 1; i >= 0; i--) {
        const Monster *monster = &state_monsters(scene->state)[i];
        Square at = monster_square(monster);
        if (monster->kind == EL_SEEP &&
            !gait_covers(GAIT_WALL, board_tile(scene->board, at)->terrain)) {
            SCENE_REPORT(scene, .kind = EVENT_STRANDED, .who = EL_SEEP,
                         .from = at, .to = at);
            scene_remove_monster(scene, i);
        }
    }
}

HOT_INLINE void notice_clearing(Scene *scene)
{
    if (scene->state->status == STATUS_PLAYING &&
        !scene->state->monster_count) {
        scene->state->status = STATUS_CLEARED;
        doors_swap(scene, EL_GREEN_DOOR);
    }
}

void turn_begin(const Room *room, State *state, Workspace *workspace,
                Events *events)
{
    Scene scene = scene_of(state, workspace, events);

    place_monsters(&scene);
    if (room_tile(room, room->start)->terrain == EL_CRUMBLY_WALL)
        crumble(&scene, room->start);
    strand_seep(&scene);
    swap_red_doors_if_due(&scene);
    strike(&scene);
    strand_seep(&scene);
    notice_clearing(&scene);
    lift_monsters(&scene);
}

void turn_play(const Room *room, State *state, Move move, Workspace *workspace,
               Events *events)
{
    Scene scene = scene_of(state, workspace, events);

    assert(room == scene.board->room && !state_is_over(state));
    state->turn++;
    place_monsters(&scene);
    if (move < MOVE_WAIT)
        step(&scene, (Direction)move);
    else if (move != MOVE_WAIT)
        state->beethro.facing = direction_turn(state->beethro.facing,
                                               move == MOVE_CLOCKWISE ? 1 : -1);
    if (!state_is_over(state)) {
        strike(&scene);
        if (scene.board->tiles[state->beethro.cell].terrain == EL_STAIRS)
            leave(state);
        else
            monsters_act(&scene);
        notice_clearing(&scene);
    }
    lift_monsters(&scene);
}

State *turn_replay(const Room *room, Rule rule, const char *moves,
                   Workspace *workspace)
{
    State *state = state_new(room, rule);

    turn_begin(room, state, workspace, NULL);
    for (; moves && *moves && !state_is_over(state); moves++)
        turn_play(room, state, move_parse(*moves), workspace, NULL);
    return state;
}

int turn_moves_to_finish(const Room *room, Rule rule, const char *moves)
{
    Workspace *workspace = workspace_new(room);
    State *state = turn_replay(room, rule, NULL, workspace);
    Goal goal = room_goal(room);

    for (; *moves && !state_is_over(state) && !state_finishes(state, goal);
         moves++)
        turn_play(room, state, move_parse(*moves), workspace, NULL);
    int count = state_finishes(state, goal) ? state->turn : -1;
    free(state);
    workspace_free(workspace);
    return count;
}

/* A turn in progress, as shared by the files that make up the rules. */
#ifndef CLEW_ROOM_SCENE_H
#define CLEW_ROOM_SCENE_H

#include "room/event.h"
#include "room/workspace.h"

typedef struct {
    Workspace *workspace;
    Board *board;
    State *state;
    Events *events; /* or NULL */
    Square beethro;
    Rule rule;
    bool brained;
    const Score *maps[GAIT_COUNT]; /* each fetched when first read */
} Scene;

static inline Scene scene_of(State *state, Workspace *workspace, Events *events)
{
    board_show(&workspace->board, state);
    return (Scene){.workspace = workspace,
                   .board = &workspace->board,
                   .state = state,
                   .events = events,
                   .rule = state->rule};
}

/* Does nothing unless somebody is listening. */
#define SCENE_REPORT(scene, ...)                          \
    do {                                                  \
        if (__builtin_expect((scene)->events != NULL, 0)) \
            scene_record(scene, (Event){__VA_ARGS__});    \
    } while (0)

void scene_record(const Scene *scene, Event event);
/* Reports what, of `bars`, keeps a creature from taking a step. */
void scene_report_barrier(const Scene *scene, const Monster *mover,
                          Direction direction, unsigned bars);
void scene_remove_monster(Scene *scene, int index);

/* doors.c */
void doors_fire_orb(Scene *scene, Square orb);
/* Swaps every door of the colour whose closed form is given. */
void doors_swap(Scene *scene, Element closed);

/* monsters.c */
void monsters_act(Scene *scene);

#endif

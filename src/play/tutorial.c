/* Each step ends when the screen shows what it asked for, by whichever key or
 * click. */
#include "play/tutorial.h"

static Topic topic_of(const ElementInfo *kind)
{
    if (!kind->lurks)
        return TOPIC_BRAIN;
    return kind->pathmap == PATHMAP_WALL ? TOPIC_SEEP : TOPIC_SKIPPER;
}

/* A monster to teach it by, or EL_NONE. */
static Element find_example(const State *state, Topic topic)
{
    Element example = EL_NONE;
    bool has_brain = false;

    for (const Creature *monster = state_monsters(state);
         monster < state_creatures_end(state); monster++) {
        const ElementInfo *kind = &elements[monster->kind];
        if (kind->steers)
            has_brain = true;
        if (!example && kind->chases && !kind->hidden &&
            topic_of(kind) == topic)
            example = monster->kind;
    }
    return topic != TOPIC_BRAIN || has_brain ? example : EL_NONE;
}

Tutorial tutorial_begin(const Session *session)
{
    /* Look goes to a seep or a skipper before any other monster. */
    static const Topic order[] = {TOPIC_SEEP, TOPIC_SKIPPER, TOPIC_BRAIN};

    for (int i = 0; session->teaches && i < COUNT_OF(order); i++) {
        Element monster = find_example(session->game->state, order[i]);
        if (monster && !topic_is_learnt(session->saves, order[i]))
            return (Tutorial){STEP_LOOK, order[i], monster,
                              session->game->played};
    }
    return (Tutorial){0};
}

static TutorialStep next_step(const Tutorial *tutorial, const Game *game,
                              Seen seen)
{
    switch (tutorial->step) {
    case STEP_LOOK:
        return seen.is_looking ? STEP_WHAT_IF : STEP_LOOK;
    case STEP_WHAT_IF:
        if (seen.has_ghost)
            return STEP_LURE_MAP;
        return seen.is_looking ? STEP_WHAT_IF : STEP_LOOK;
    case STEP_LURE_MAP:
        if (!seen.has_lure_map)
            return STEP_LURE_MAP;
        return tutorial->topic == TOPIC_BRAIN ? STEP_PATHMAP : STEP_PUT_AWAY;
    case STEP_PATHMAP:
        if (seen.has_pathmap)
            return STEP_PUT_AWAY;
        return seen.has_lure_map ? STEP_PATHMAP : STEP_LURE_MAP;
    case STEP_PUT_AWAY:
        return seen.is_looking ? STEP_PUT_AWAY : STEP_WALK;
    default:
        return game->played == tutorial->played ? STEP_WALK : STEP_NONE;
    }
}

void tutorial_follow(Tutorial *tutorial, const Session *session, Seen seen)
{
    const Game *game = session->game;

    while (tutorial->step) {
        TutorialStep next = state_has_monsters(game->state)
                                ? next_step(tutorial, game, seen)
                                : STEP_NONE;
        if (next == tutorial->step)
            return;
        tutorial->step = next;
        tutorial->played = game->played;
        if (next == STEP_WALK || next == STEP_NONE)
            topic_learn(session->saves, tutorial->topic);
    }
}

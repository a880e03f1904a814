/* One world for a test to play, and the story of its keeper 0. A test that
 * uses them has `finish` as its .fini. */
#pragma once

#include "support.h"

#include "dig/simulation.h"

/* After a drawing: its keepers do nothing but their orders. */
#define ONLY_ORDERS "|[lesson]|point = none"

static Dungeon *dungeon;
static World *world;
static Text story; /* a line an event */

static inline void tell(const DigEvents *events)
{
    static const char *const words[] = {"mark", "bridge", "room", "start",
                                        "done", "failed", "back"};

    LIST_EACH (const DigEvent, event, *events)
        if (!event->keeper && event->kind != DIG_PLANNER)
            text_printf(
                &story, "%d %s %s %d,%d %s\n", world->frame, words[event->kind],
                task_words[event->task_kind], event->at.x, event->at.y,
                event->kind == DIG_FAILED ? failure_word(event->failure) : "");
}

static inline void finish(void)
{
    text_free(&story);
    world_free(world);
    dungeon_free(dungeon);
    world = NULL;
    dungeon = NULL;
}

static inline void run_to(int frame)
{
    DigEvents events = {0};

    while (world->frame < frame) {
        events.count = 0;
        world_advance(world, &events);
        tell(&events);
    }
    free(events.items);
}

/* Takes the dungeon, in place of any before it. */
static inline void run(Dungeon *drawn, int frames)
{
    finish();
    dungeon = drawn;
    world = world_new(dungeon);
    text_add(&story, "");
    run_to(frames);
}

static inline void intervene(Intervention intervention)
{
    DigEvents events = {0};

    world_intervene(world, intervention, &events);
    tell(&events);
    free(events.items);
}

static inline void toggle_rock(int x, int y)
{
    intervene((Intervention){INTERVENE_ROCK, .at = {x, y}});
}

static inline Slab slab_at(int x, int y)
{
    return *map_slab(&world->map, (Square){x, y});
}

static inline void put_slab(int x, int y, SlabKind kind, int owner)
{
    *map_slab(&world->map, (Square){x, y}) = slab_new(kind, owner);
}

#define assert_told(part) assert_contains(text_string(&story), part)
#define assert_untold(part)                                                \
    cr_assert(!strstr(text_string(&story), part), "'%s' is in:\n%s", part, \
              story.chars)
#define assert_story(whole) cr_assert_str_eq(text_string(&story), whole)

/* One watch for a test, which has `finish` as its .fini. */
#pragma once

#include "support.h"

#include "watch/watch.h"

/* After a drawing: its keepers do nothing but their orders. */
#define ONLY_ORDERS "|[lesson]|point = none"

static Watch *watch;

static inline void finish(void)
{
    watch_free(watch);
    watch = NULL;
}

static inline void begin(const char *drawing)
{
    finish();
    watch = watch_new(draw_dungeon(drawing));
}

static inline void watch_to(int frame)
{
    while (watch->world->frame < frame)
        watch_frame(watch);
}

static inline void toggle_rock(int x, int y)
{
    watch_intervene(watch, (Intervention){INTERVENE_ROCK, .at = {x, y}});
}

static inline SlabKind kind_at(int x, int y)
{
    return map_slab(&watch->world->map, (Square){x, y})->kind;
}

#define assert_caption(part) \
    assert_contains(watch->caption.text ? watch->caption.text : "", part)

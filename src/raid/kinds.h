/* The kinds of floor that a raid has. */
#pragma once

enum {
    FLOOR_WIDTH = 22,
    FLOOR_HEIGHT = 14,
    FLOOR_KIND_COUNT = 15,
    RAID_FLOORS = 12
};

typedef struct {
    const char *name;
    int shallowest, deepest;
    const char *about;
    const char *rows[FLOOR_HEIGHT - 2];
} FloorKind;

extern const FloorKind floor_kinds[FLOOR_KIND_COUNT];

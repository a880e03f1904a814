/* A room or a dungeon on the editor's table, and the ways of changing it. After
 * any of them it can still be saved as a file without errors. */
#pragma once

#include "base/diagnostic.h"
#include "dig/dungeon.h"
#include "edit/mapping.h"
#include "edit/room_edit.h"

/* Exactly one is set. */
typedef struct {
    Room *room;
    Dungeon *dungeon;
} Design;

/* What is painted: the first half in a room, the second in a dungeon. */
typedef struct {
    Element element;
    Direction facing;
    SlabKind slab;
    int owner;
} Brush;

Design design_clone(Design design);
void design_free(Design design);
Square design_size(Design design);
int design_most_side(Design design);

void design_paint(Design design, Square at, Brush brush);
/* Goes on painting from a square that has been painted, in a line to another.
 */
void design_stroke(Design design, Square from, Square to, Brush brush);
/* Takes the top thing off a square. */
void design_erase(Design design, Square at);
void design_fill(Design design, Square at, Brush brush);
void design_paint_rect(Design design, Rect rect, bool filled, Brush brush);
/* Erases every layer. */
void design_clear_rect(Design design, Rect rect);
Brush design_pick(Design design, Square at, Brush brush);

/* Sets the brush to what a built-in map symbol stands for. False if it is none.
 */
bool brush_take_symbol(Brush *brush, Design design, int symbol);

/* arrange.c */
void design_paste(Design design, Design source, Rect rect, Placing placing);
/* Moves a rectangle with its wiring and move order. Returns the new design,
 * which has this size, and leaves the old one alone. */
Design design_rearrange(Design design, Rect rect, Placing placing, Square size);

/* picture.c: reads pasted text as a rectangle of squares of the same kind as
 * `like`. It may be bare rows, rows with keys, or a whole file. If it is not a
 * picture, both halves are NULL and there is an error. A room's start is
 * NOWHERE if it shows no Beethro. */
Design design_from_picture(Design like, const char *text, Diagnostics *faults);

/* fields.c: the keys of the file, as they are typed. */
typedef struct {
    enum { FIELD_OF_HEADER, FIELD_OF_KEEPER, FIELD_OF_TASK } part;

    int index;
    const char *key;
} DesignField;

/* The keys of the same section, ending in NULL. */
const char *const *design_keys_beside(Design design, DesignField field);
/* A text comes as it is, but for \n and \\, and with no quotes round it. */
char *design_get(Design design, DesignField field);
/* An empty value is the default. Returns NULL, or why the value will not do. */
char *design_set(Design design, DesignField field, const char *value);

/* What the pictures are drawn from: a few shapes for each thing, as
 * data/art.ini describes them. */
#pragma once

#include "config/theme.h"

/* A square reaches this far from its middle. */
enum { ART_RADIUS = 50 };

typedef enum {
    SHAPE_BOX,
    SHAPE_OVAL,
    SHAPE_POLYGON,
    SHAPE_BLOB,
    SHAPE_LINE,
    SHAPE_CURVE,
    SHAPE_RING
} ShapeKind;

/* Where, and how often, a shape is drawn. */
typedef enum {
    PLACED_ONCE,
    PLACED_BOTH,
    PLACED_FOUR,
    PLACED_ODD,
    PLACED_EVEN,
    PLACED_TOP,
    PLACED_FOOT,
    PLACED_EDGE,
    PLACED_JOIN,
    PLACED_FILL
} Placement;

typedef enum { PIGMENT_FORE, PIGMENT_BACK, PIGMENT_FIXED } Pigment;

typedef struct {
    Pigment pigment;
    uint32_t rgb; /* if it is fixed */
    int light;    /* in hundredths toward white or, if negative, black */
    int opacity;  /* in hundredths */
} Paint;

typedef struct {
    ShapeKind kind;
    Placement placement;
    Paint paint;
    int width; /* of a line, or the radius of a box's corners */
    Squares points;
} Shape;

typedef struct {
    LIST(Shape) shapes;
    bool turns, is_outlined;
} Drawing;

typedef struct {
    Drawing of[INK_COUNT];
} Art;

/* Whether it is a line of some width, and is not filled. */
bool shape_is_stroked(const Shape *shape);
/* Each section replaces the drawings that it names. */
void art_read(Art *art, const Document *document, Diagnostics *faults);
/* Reads clew's own, and then the user's. Returns NULL, or the path of the file
 * that has the faults. */
char *art_load(Art *art, Diagnostics *faults);
void art_free(Art *art);

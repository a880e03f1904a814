/* Squares are told as straight runs, each as long as it can be made. */
#include "words/audit_words.h"

#include "room/need.h"

#include <stdio.h>

static Square end_of_run(const Bitboard *left, Square at, Direction way)
{
    for (Square next = square_step(at, way);
         square_within(next, ROOM_MOST_SIDE, ROOM_MOST_SIDE) &&
         bitboard_has(left, next);
         next = square_step(at, way))
        at = next;
    return at;
}

char *finding_place(const AuditNote *finding)
{
    Bitboard left = {{0}};
    Text words = {0};

    if (finding->need.kind != NEED_SQUARE)
        return xstrdup(need_word(finding->need).chars);
    bitboard_add(&left, finding->squares);
    LIST_EACH (const Square, at, finding->squares) {
        if (!bitboard_has(&left, *at))
            continue;
        Square east = end_of_run(&left, *at, DIR_E);
        Square south = end_of_run(&left, *at, DIR_S);
        Square end = south.y - at->y > east.x - at->x ? south : east;
        text_separate(&words, " ");
        text_printf(&words, "%d,%d", at->x, at->y);
        if (!square_equal(end, *at))
            text_printf(&words, "-%d,%d", end.x, end.y);
        EACH_SQUARE (step, end.x - at->x + 1, end.y - at->y + 1)
            bitboard_put(&left, (Square){at->x + step.x, at->y + step.y},
                         false);
    }
    return text_take(&words);
}

Excerpt finding_name(const AuditNote *finding)
{
    static const char *const names[] = {[NEED_STEERING] =
                                            "its brains' steering",
                                        [NEED_RULE] = "its pathmap rule",
                                        [NEED_DIGS] = "its digs"};
    Excerpt name;

    if (finding->need.kind != NEED_SQUARE)
        return excerpt(names[finding->need.kind]);
    if (finding->squares.count == 1)
        snprintf(name.chars, sizeof name.chars, "the %.40s",
                 element_name(finding->element).chars);
    else
        snprintf(name.chars, sizeof name.chars, "%d squares of %.40s",
                 finding->squares.count, element_name(finding->element).chars);
    return name;
}

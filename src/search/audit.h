/* What a designer might have put in a room to no purpose, and what comes of
 * taking each such thing away. */
#pragma once
#include "search/answer.h"

/* Everything that `needs` could name and the room has. Of a pool, a wall or a
 * field of trapdoors it lists only the squares that these moves bring a
 * creature to. The caller frees the list. */
Needs audit_list(const Room *room, Moves solution);

/* One thing that a room can be finished without: its steering, rule or digs,
 * or like squares that touch, each taken away alone. All wall counts as one. */
typedef struct {
    Need need;       /* or the first of the squares */
    int index;       /* of that need and its answer */
    Element element; /* that is taken from the squares, if it has any */
    Squares squares; /* in reading order */
} AuditNote;

typedef struct {
    LIST(AuditNote) findings; /* the most telling first, and wall last */
    Needs needed;             /* proved to be */
    Needs undecided;
} AuditSummary;

/* `without` has an answer for each need. */
AuditSummary audit_sum_up(const Room *room, Needs needs, const Answer *without);
void audit_summary_free(AuditSummary *summary);

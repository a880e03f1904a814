/* Changes to a hold.ini. Each returns its new text, in which only those lines
 * differ that must. */
#pragma once
#include "edit/plan.h"

/* Puts a room at a place of a level, which may be just outside its grid. One
 * that is laid out already moves, and swaps with any that is there. */
char *plan_place_room(const Plan *plan, int level, const char *name,
                      Square place);
/* Takes a room off the grid, with all that its level says of it. */
char *plan_remove_room(const Plan *plan, int index);
char *plan_set_standing(const Plan *plan, int index, Standing standing);
char *plan_set_entrance(const Plan *plan, int index);
char *plan_set_stairs(const Plan *plan, int index, Stairs stairs);
/* A level needs its first room, and a chapter takes NULL. */
char *plan_add_part(const Plan *plan, const char *title, const char *room);

/* The chapters as a list: the lines that open one or name a room. The caller
 * frees it. */
typedef LIST(const Line *) Listing;

Listing plan_listing(const Plan *plan);
/* Each takes a place in that list. A room is added after it. */
char *plan_list_room(const Plan *plan, int after, const char *name);
char *plan_unlist_room(const Plan *plan, int index);
/* One place up or down, and so perhaps into another chapter. */
char *plan_shift_room(const Plan *plan, int index, bool up);

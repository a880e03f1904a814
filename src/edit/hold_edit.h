/* Changes to a hold.ini. Each returns its new text, in which only those lines
 * differ that must. */
#pragma once
#include "edit/hold_draft.h"

/* Puts a room at a place of a level, which may be just outside its grid. One
 * that is laid out already moves, and swaps with any that is there. */
char *hold_draft_place_room(const HoldDraft *draft, int level, const char *name,
                            Square place);
/* Takes a room off the grid, with all that its level says of it. */
char *hold_draft_remove_room(const HoldDraft *draft, int index);
/* Not a change, but sentences on what else that one would lose; or NULL. */
char *hold_draft_removal_cost(const HoldDraft *draft, int index);
char *hold_draft_set_standing(const HoldDraft *draft, int index,
                              Standing standing);
char *hold_draft_set_entrance(const HoldDraft *draft, int index);
char *hold_draft_set_stairs(const HoldDraft *draft, int index, Stairs stairs);
/* A level needs its first room, and a chapter takes NULL. */
char *hold_draft_add_part(const HoldDraft *draft, const char *title,
                          const char *room);

/* The chapters as a list: the lines that open one or name a room. The caller
 * frees it. */
typedef LIST(const Line *) Listing;

Listing hold_draft_listing(const HoldDraft *draft);
/* Each takes a place in that list. A room is added after it. */
char *hold_draft_list_room(const HoldDraft *draft, int after, const char *name);
char *hold_draft_unlist_room(const HoldDraft *draft, int index);
/* One place up or down, and so perhaps into another chapter. */
char *hold_draft_shift_room(const HoldDraft *draft, int index, bool up);

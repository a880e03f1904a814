/* What a designer would not notice. Each warning is about one square. */
#pragma once

#include "base/diagnostic.h"
#include "room/room.h"

/* Whether DROD's editor would let this element stand on this terrain. */
bool element_suits_terrain(Element element, Element terrain);
void room_find_warnings(const Room *room, Diagnostics *faults);

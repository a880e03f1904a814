/* The map of a level, large, with each visited room in miniature. */
#pragma once
#include "play/game.h"
#include "ui/screen.h"

/* Called as the map closes: to travel to a room, or to go back to when he last
 * came into it. */
typedef void RoomChosen(void *context, int room, bool goes_back);

/* The game is on a journey, and is borrowed. */
void level_map_open(App *app, const Game *game, RoomChosen *chosen,
                    void *context);

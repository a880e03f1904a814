/* The room that plays itself is a replay on a clock, drawn as any other. */
#include "ui/title.h"

#include "base/clock.h"
#include "config/paths.h"
#include "files/room/room_file.h"
#include "ui/view/room_draw.h"

/* In moves' worth of time, at each end of the solution. */
enum { PAUSE = 3 };

static const double move_seconds = 0.3, playing_seconds = 60;

Title title_new(void)
{
    char *path = paths_shipped("data/title.ini");
    Diagnostics faults = {0};
    Room *room = room_load(path, &faults);
    Title title = {.view.shows_settling = true, .began = clock_seconds()};

    if (room) {
        room_view_set_game(&title.view, game_new(room));
        game_set_future(title.view.game, room->solution);
    }
    diagnostics_free(&faults);
    free(path);
    return title;
}

void title_release(Title *title)
{
    game_free(title->view.game);
}

void title_draw(Title *title, Box box)
{
    Game *game = title->view.game;
    double elapsed = clock_seconds() - title->began;
    bool plays = canvas_has_motion() && elapsed < playing_seconds;
    Square interest = NOWHERE;
    Pen mute = {0};
    Sheet sheet;

    if (!game)
        return;
    int beat = plays ? (int)(elapsed / move_seconds) : 0;
    game_seek(game, beat % (game->moves.count + 2 * PAUSE) - PAUSE);
    if (plays)
        canvas_redraw_at(title->began + (beat + 1) * move_seconds);
    viewport_fit(&title->view.viewport, title->view.viewport.size, box, box);
    room_view_compose(&title->view, &sheet, &mute, &interest);
    room_view_paint(&title->view, &sheet, box, NOWHERE);
}

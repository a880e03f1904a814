/* One room for a test, which has `close_room` as its .fini. */
#pragma once

#include "unseen_screen.h"

#include "ui/view/room_draw.h"

static RoomView view;
static Sheet seen;
static Square interest;
static Text said; /* a line for each paragraph */

static inline void close_room(void)
{
    if (view.game)
        game_free(view.game);
    view = (RoomView){0};
    sheet_free(&seen);
    text_free(&said);
}

static inline void open_room(const char *drawing, const char *typed)
{
    Moves moves = moves_of(typed);

    close_room();
    open_screen(IN_ASCII);
    room_view_set_game(&view, game_new(draw_room(drawing)));
    for (int i = 0; i < moves.count; i++)
        cr_assert(game_play(view.game, moves.items[i]));
}

/* Fills in `seen`, `interest` and `said`. Returns whether anything was on. */
static inline bool compose(void)
{
    Prose prose = {0};
    Pen pen = pen_recording(&prose);

    sheet_free(&seen);
    bool explains = room_view_compose(&view, &seen, &pen, &interest);
    text_truncate(&said, 0);
    LIST_EACH (const Paragraph, paragraph, prose.paragraphs) {
        char *line = paragraph_text(paragraph);
        text_printf(&said, "%s\n", line);
        free(line);
    }
    prose_free(&prose);
    return explains;
}

static inline void look_at(int x, int y)
{
    view.cursor_use = CURSOR_LOOK;
    view.cursor = AT(x, y);
    cr_assert(compose());
}

#define assert_seen(expected) assert_text(sheet_text(&seen), expected)
#define assert_says(part) assert_contains(text_string(&said), part)
#define assert_never_says(part) assert_lacks(text_string(&said), part)
#define SEEN(x, y) sheet_at(&seen, AT(x, y))

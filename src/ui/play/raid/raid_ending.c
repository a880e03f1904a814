/* The keeper's heart, whole or struck, beside the story, and under them a line
 * for each floor. */
#include "ui/play/raid/raid_ending.h"

#include "words/raid_story.h"

enum { WIDEST = 78, TALLEST = 23, HEART_ROWS = 6, HEART_COLUMNS = 17 };

void raid_ending_open(RaidScreen *screen)
{
    Message *message = &screen->play.view.message;
    char *path = NULL;
    bool is_buried =
        raid_bury(screen->play.screen.app->saves, &screen->raider->raid, &path);

    raid_screen_show(screen);
    screen->has_ending = true;
    if (path)
        message_set(message, INK_DIM, "The morgue, for 'clew replay', is %s",
                    path);
    else if (!is_buried)
        message_set(message, INK_WARNING, "%s", run_is_unended);
    free(path);
}

static void draw_heart(Box box, bool is_struck)
{
    static const char *const rows[HEART_ROWS] = {
        " ## ##/", "#####/#", "####/##", " ##/## ", "  /##  ", " / #   "};
    Pen pen = pen_in(box);

    for (int y = 0; y < HEART_ROWS; y++) {
        for (int x = 0; rows[y][x]; x++) {
            bool is_blade = rows[y][x] == '/';
            bool is_within = y > 0 && y < HEART_ROWS - 1;
            if (is_blade && is_struck)
                pen_glyph(&pen, glyph_new("▟▛", "//", INK_SWORD));
            else if (rows[y][x] == '#' || (is_blade && is_within))
                pen_glyph(&pen, is_struck ? glyph_new("▒▒", "::", INK_BAD)
                                          : glyph_new("██", "##", INK_BAD));
            else
                pen.x += 2;
        }
        pen_break(&pen);
    }
}

static const char *name_of(const Descent *descent)
{
    const char *name = descent->stay.floor.room->name;

    return name ? name : "";
}

static void draw_descent(Pen *pen, const Descent *descent, int name_columns)
{
    const Stay *stay = &descent->stay;
    char *deeds = descent_deeds(descent);
    char *gold = xformat("%+5d", descent->earned);

    pen_clip(pen, INK_PLAIN, name_of(descent), name_columns - 1);
    pen->x = name_columns;
    pen_clip(pen, INK_GOLD, gold, pen->box.width - pen->x);
    pen->x += 2;
    pen_clip(pen, stay->haul.killer ? INK_BAD : INK_DIM, deeds,
             pen->box.width - pen->x);
    pen_break(pen);
    free(gold);
    free(deeds);
}

void raid_ending_draw(const RaidScreen *screen, Box box)
{
    const Raid *raid = &screen->raider->raid;
    Occasion occasion = raid_occasion(raid);

    box = box_centred(box, int_min(box.width - 2, WIDEST),
                      int_min(box.height, TALLEST));
    frame_keys(&screen->play.screen.app->settings.keymap,
               box_take_bottom(&box, 1), screen->play.keys);
    message_draw(&screen->play.view.message, box_take_bottom(&box, 2));
    box_take_top(&box, 1);

    Box top = box_take_top(&box, HEART_ROWS + 1);
    Pen pen = pen_with_pages(box_take_right(&top, top.width - HEART_COLUMNS));
    draw_heart(top, raid->phase == RAID_WON);
    pen_write(&pen, raid->phase == RAID_WON ? INK_KEY : INK_BAD,
              occasion.title);
    pen_printf(&pen, INK_DIM, "  seed %llu\n",
               (unsigned long long)raid->order.seed);
    pen_write(&pen, INK_PLAIN, occasion.text);
    pen = pen_with_pages(box);
    int widest = 0;
    LIST_EACH (const Descent, descent, raid->descents)
        widest = int_max(widest, canvas_width(name_of(descent)));
    LIST_EACH (const Descent, descent, raid->descents)
        draw_descent(&pen, descent, int_min(widest + 1, box.width * 3 / 8));
    occasion_clear(&occasion);
}

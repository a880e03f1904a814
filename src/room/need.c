/* Reads and names a room's needs, and takes one away: from the setup or, if
 * it is a square, from the room. */
#include "room/need.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

static const char *const need_words[] = {"steering", "rule", "digs"};

const char *need_scan(const char *typed, Need *need)
{
    for (int kind = NEED_STEERING; kind < NEED_SQUARE; kind++) {
        size_t length = strlen(need_words[kind]);
        if (!strncasecmp(typed, need_words[kind], length) &&
            !isalnum((unsigned char)typed[length])) {
            *need = (Need){.kind = kind};
            return typed + length;
        }
    }
    *need = (Need){.kind = NEED_SQUARE};
    return square_scan(typed, &need->at);
}

Excerpt need_word(Need need)
{
    Excerpt word;

    if (need.kind != NEED_SQUARE)
        return excerpt(need_words[need.kind]);
    snprintf(word.chars, sizeof word.chars, "%d,%d", need.at.x, need.at.y);
    return word;
}

char *needs_text(Needs needs)
{
    Text words = {0};

    LIST_EACH (const Need, need, needs) {
        text_separate(&words, " ");
        text_add(&words, need_word(*need).chars);
    }
    return words.chars;
}

bool need_equal(Need a, Need b)
{
    return a.kind == b.kind &&
           (a.kind != NEED_SQUARE || square_equal(a.at, b.at));
}

bool need_fits(const Room *room, Need need)
{
    if (need.kind != NEED_SQUARE)
        return true;
    if (!room_contains(room, need.at))
        return false;

    Tile tile = *room_tile(room, need.at);
    bool vacant = room_creature_at(room, need.at) < 0 &&
                  !square_equal(room->start, need.at);
    return tile.item == EL_ORB || tile.mark ||
           element_is_trapdoor(tile.terrain) ||
           tile.terrain == EL_CRUMBLY_WALL ||
           (vacant && (tile.terrain == EL_WATER || tile.terrain == EL_WALL));
}

static void take_from_square(Room *room, Setup *setup, Square at)
{
    Tile *tile = room_tile(room, at);

    if (tile->item == EL_ORB) {
        room_unwire(room, at);
    } else if (tile->mark) {
        tile->mark = EL_NONE;
    } else if (element_is_trapdoor(tile->terrain)) {
        tile->terrain = EL_FLOOR;
        setup->red_doors_stuck = true;
    } else {
        tile->terrain = tile->terrain == EL_CRUMBLY_WALL ? EL_WALL : EL_PIT;
    }
}

void need_take_away(Room *room, Setup *setup, Need need)
{
    if (need.kind == NEED_STEERING)
        setup->unsteered = true;
    else if (need.kind == NEED_RULE)
        setup->rule = rule_other(setup->rule);
    else if (need.kind == NEED_DIGS)
        setup->undug = true;
    else
        take_from_square(room, setup, need.at);
}

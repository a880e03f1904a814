/* A floor's own sections lie between [floor N] and [play N]. The lines of the
 * second are what was done. Version 2 adds floors with bells, what each bell
 * dug, and the turn of each tool. */
#include "files/raid/raid_file.h"

#include "files/ini/value.h"
#include "files/raid/floor_file.h"
#include "files/raid/stay_text.h"
#include "files/room/trace.h"
#include "raid/keepers.h"

#include <stdio.h>
#include <strings.h>

static const char *const answers[] = {"no", "yes", NULL};
static const char *const outcomes[] = {"lost", "won", NULL};

static const char *outcome_of(const Raid *raid)
{
    return raid->phase == RAID_WON ? "won" : "lost";
}

Excerpt raid_verdict(const Raid *raid)
{
    Excerpt words;

    snprintf(words.chars, sizeof words.chars, "%s %d", outcome_of(raid),
             raid->purse.gold);
    return words;
}

Excerpt raid_fate(const Raid *raid)
{
    Element killer =
        raid->descents.count ? raid_stay(raid)->haul.killer : EL_NONE;
    Excerpt words =
        excerpt(raid->phase == RAID_WON ? "struck the heart" : "resigned");

    if (killer)
        snprintf(words.chars, sizeof words.chars, "killed by a%s %.30s",
                 article_ending(elements[killer].word),
                 element_name(killer).chars);
    return words;
}

static void add_descent(Text *text, const Descent *descent, bool has_left)
{
    const Stay *stay = &descent->stay;
    char *floor = floor_file_text(&stay->found, false);

    text_printf(text, "\n[floor %d]\n%s\n[play %d]\n", stay->found.depth, floor,
                stay->found.depth);
    for (int i = 0; i < descent->threads; i++)
        text_add(text, "spend = thread\n");
    stay_text_add(text, &stay->log);
    if (has_left)
        text_add(text, "leave = yes\n");
    if (descent->relic >= 0)
        text_printf(text, "relic = %s\n", relics[descent->relic].word);
    LIST_EACH (const int, ware, descent->purchases)
        text_printf(text, "buy = %s\n", wares[*ware].word);
    free(floor);
}

static void add_last_board(Text *text, const Raid *raid)
{
    const Board *board = stay_board(raid_stay(raid));
    const State *state = raid_stay(raid)->state;
    const Room *room = board->room;

    EACH_SQUARE (at, room->width, room->height)
        text_printf(text, "%s%c%s", at.x ? "" : "; ",
                    square_equal(at, state_beethro(state))
                        ? '@'
                        : trace_symbol(board, state, at),
                    at.x + 1 < room->width ? "" : "\n");
}

void raid_file_add(Text *text, const Raid *raid, const char *date)
{
    text_printf(text,
                "\n[raider]\nseed = %llu\nkeeper = %s\ndaily = %s\n"
                "practice = %s\n",
                (unsigned long long)raid->order.seed,
                planner_words(&raid->order.keeper).chars,
                raid->is_daily ? "yes" : "no",
                raid->is_practice ? "yes" : "no");
    LIST_EACH (const Descent, descent, raid->descents)
        add_descent(text, descent, raid_has_left(raid, descent));
    if (raid->phase > RAID_FLOOR) {
        text_printf(
            text,
            "\n[result]\noutcome = %s\nscore = %d\ndepth = %d\nfate = %s\n",
            outcome_of(raid), raid->purse.gold, raid->descents.count,
            raid_fate(raid).chars);
        text_add_entry(text, "date", date);
        if (raid->descents.count)
            add_last_board(text, raid);
    }
}

char *raid_file_text(const Raid *raid, const char *date)
{
    Text text = {0};

    text_printf(&text, "[clew]\nversion = %d\n", RAID_FILE_VERSION);
    raid_file_add(&text, raid, date);
    text_add(&text, "\n[end]\n");
    return text_take(&text);
}

bool document_is_raid(const Document *document)
{
    return document && document_section(document, "raider");
}

static void read_raider(const Document *document, RaidResult *result,
                        Diagnostics *faults)
{
    char *seed = document_text(document, "raider", "seed"),
         *keeper = document_text(document, "raider", "keeper"),
         *refusal = keeper_parse(keeper ? keeper : "", &result->keeper);
    int version = value_number(document_entry(document, "clew", "version"),
                               INT32_MAX, 0, faults);

    result->is_daily = value_choice(document_entry(document, "raider", "daily"),
                                    answers, false, faults);
    result->is_practice = value_choice(
        document_entry(document, "raider", "practice"), answers, false, faults);
    result->is_of_release_1_1 = version == 1;
    if (version > RAID_FILE_VERSION)
        diagnostics_error(faults, WHOLE_FILE,
                          "it is from a newer version of clew");
    else if (!version || refusal || !seed ||
             !string_to_number(seed, UINT64_MAX, &result->seed) ||
             !document_section(document, "end"))
        diagnostics_error(faults, WHOLE_FILE, "it is damaged");
    free(refusal);
    free(keeper);
    free(seed);
}

bool raid_file_result(const Document *document, RaidResult *result)
{
    Diagnostics faults = {0};
    char *date = document_text(document, "result", "date");
    char *fate = document_text(document, "result", "fate");

    *result = (RaidResult){.date = excerpt(date ? date : ""),
                           .fate = excerpt(fate ? fate : "")};
    read_raider(document, result, &faults);
    result->is_won = value_choice(document_entry(document, "result", "outcome"),
                                  outcomes, false, &faults);
    result->score = value_number(document_entry(document, "result", "score"),
                                 INT32_MAX, -1, &faults);
    result->depth = value_number(document_entry(document, "result", "depth"),
                                 RAID_FLOORS, 0, &faults);
    bool is_sound = !diagnostics_errors(&faults) && result->score >= 0;
    diagnostics_free(&faults);
    free(fate);
    free(date);
    return is_sound;
}

static RaidReading allowed_if(bool allowed)
{
    return allowed ? RAID_READ_SOUND : RAID_READ_ILLEGAL;
}

/* The tools and bells of a floor wait in the log until its moves come. */
static RaidReading redo_moves(Raid *raid, StayLog *log, const char *typed)
{
    RaidReading reading = moves_parse(typed, &log->moves)
                              ? RAID_READ_DAMAGED
                              : allowed_if(raid_redo(raid, log));

    stay_log_free(log);
    return reading;
}

static RaidReading redo(Raid *raid, StayLog *log, const char *key,
                        const char *value)
{
    int relic = kit_find(relics, RELIC_COUNT, value);
    int ware = kit_find(wares, WARE_COUNT, value);

    if (stay_text_read(log, key, value))
        return RAID_READ_SOUND;
    if (!strcasecmp(key, "moves"))
        return redo_moves(raid, log, value);
    if (!strcasecmp(key, "spend"))
        return allowed_if(raid_spend_thread(raid, MOST_MOVES));
    if (!strcasecmp(key, "leave"))
        return allowed_if(raid_leave_floor(raid));
    if (!strcasecmp(key, "relic") && relic >= 0)
        return allowed_if(raid_take_relic(raid, (Relic)relic));
    return !strcasecmp(key, "buy") && ware >= 0
               ? allowed_if(raid_buy(raid, ware))
               : RAID_READ_DAMAGED;
}

static RaidReading redo_arrival(Raid *raid, const Text *text)
{
    Diagnostics faults = {0};
    RaidFloor floor = floor_file_parse(text_string(text), &faults);
    RaidReading reading =
        floor.room ? allowed_if(raid_arrive(raid, floor)) : RAID_READ_DAMAGED;

    if (reading != RAID_READ_SOUND)
        raid_floor_free(&floor);
    diagnostics_free(&faults);
    return reading;
}

RaidReading raid_file_read(const Document *document, Raid *raid,
                           Diagnostics *faults)
{
    RaidResult head = {0};
    Text floor = {0};
    StayLog log = {0};
    bool in_floor = false;

    read_raider(document, &head, faults);
    *raid = raid_new(head.seed, head.keeper);
    raid->is_daily = head.is_daily;
    raid->is_practice = head.is_practice;
    RaidReading reading =
        diagnostics_errors(faults) ? RAID_READ_DAMAGED : RAID_READ_SOUND;
    for (int i = 0; i < document->lines.count && reading == RAID_READ_SOUND;
         i++) {
        const Line *line = &document->lines.items[i];
        bool in_play = document_line_is_in(document, line, "play");
        if (line->kind == LINE_SECTION &&
            (log.uses.count || log.ringings.count)) {
            reading = RAID_READ_DAMAGED;
        } else if (in_play && line->kind == LINE_SECTION) {
            reading = redo_arrival(raid, &floor);
            text_free(&floor);
        } else if (in_play && line->kind >= LINE_ENTRY) {
            char *value = value_words(line);
            reading = line->key ? redo(raid, &log, line->key, value)
                                : RAID_READ_DAMAGED;
            free(value);
        } else if (in_floor) {
            text_printf(&floor, "%s\n", line->text);
        }
        in_floor = !in_play &&
                   (in_floor || document_line_is_in(document, line, "floor"));
        if (reading != RAID_READ_SOUND)
            diagnostics_error(faults, line_position(line, line->start),
                              reading == RAID_READ_ILLEGAL
                                  ? "the rules do not allow this here"
                                  : "this, or the floor before it, is damaged");
    }
    if (reading != RAID_READ_SOUND || document_section(document, "result"))
        raid_give_up(raid);
    stay_log_free(&log);
    text_free(&floor);
    return reading;
}

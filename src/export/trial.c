/* A level that can be finished has to stay so. Its walk, or the level bot,
 * shows that it can be as drawn. The export is then read back as any hold is,
 * and that level is played: along the walk, or else by the bot. */
#include "export/exporter.h"

#include "base/clock.h"
#include "export/retrace.h"
#include "files/drod/drod.h"
#include "level/level_check.h"
#include "level/ways_in.h"
#include "play/inquiry.h"
#include "search/level_bot.h"

/* What the bot gets for all the levels as drawn, and again as exported. */
static const double bot_seconds = 20;

/* A level may have half of what is left, and the last one all of it. */
static LevelAnswer ask_bot(const Exporter *exporter, const Levels *levels,
                           int level, double *seconds_left)
{
    LevelOptions options = {.solver =
                                inquiry_options(SOLVE_ANY, exporter->cancel),
                            .clock = clock_seconds};
    double began = clock_seconds();

    options.solver.threads = 0;
    options.solver.seconds =
        level + 1 < levels->levels.count ? *seconds_left / 2 : *seconds_left;
    LevelAnswer answer = level_solve(levels, level, &options);
    *seconds_left -= clock_seconds() - began;
    return answer;
}

/* A missing room does not count: a way across its bare floor proves nothing. */
static bool is_altered(const Levels *levels, int level)
{
    EACH_ROOM_OF (index, levels, level) {
        const LevelRoom *room = &levels->rooms.items[index];
        if (!room->lacks &&
            (level_room_refusal(room) || room->room->width != DROD_ROOM_WIDTH ||
             room->room->height != DROD_ROOM_HEIGHT))
            return true;
    }
    return false;
}

static void warn_of_hopeless_rooms(Exporter *exporter, int level,
                                   const Bitboard *reached)
{
    const Levels *levels = exporter->hold->levels;

    EACH_ROOM_OF (room, levels, level) {
        char *warning = exporter->placed[room] == NO_ROOM
                            ? NULL
                            : level_room_warning(levels, room, reached);
        if (warning)
            exporter_warn(exporter, "%s: %s", exporter_label(exporter, room),
                          warning);
        free(warning);
    }
}

static void find_walk(Exporter *exporter, int level, double *seconds_left)
{
    const Levels *levels = exporter->hold->levels;
    Walk *walk = &exporter->walks[level];

    *walk = walk_new(levels, level, levels->levels.items[level].walk);
    if (walk->stages.count || !is_altered(levels, level))
        return;
    LevelAnswer answer = ask_bot(exporter, levels, level, seconds_left);
    *walk = walk_new(levels, level, answer.moves);
    level_answer_free(&answer);
    if (!walk->stages.count)
        exporter_warn(exporter,
                      "level '%s' goes out untried: it has no walk that "
                      "finishes it, and a short search finds none",
                      excerpt(level_title(levels, level)).chars);
}

void exporter_find_walks(Exporter *exporter)
{
    const Levels *levels = exporter->hold->levels;
    Bitboard *reached = levels_reach(levels);
    double seconds_left = bot_seconds;

    for (int level = 0; level < levels->levels.count; level++) {
        if (exporter_level_of(exporter, level) < 0)
            continue;
        warn_of_hopeless_rooms(exporter, level, reached);
        find_walk(exporter, level, &seconds_left);
    }
    free(reached);
}

static Hold *read_back(Text bytes)
{
    Diagnostics faults = {0};
    FILE *file = fmemopen(bytes.chars, bytes.length, "rb");
    Hold *hold = file ? drod_read(file, SCRIPTS_HEEDED, &faults) : NULL;

    if (file)
        fclose(file);
    diagnostics_free(&faults);
    return hold;
}

static void try_level(Exporter *exporter, int level, const Levels *imported,
                      double *seconds_left)
{
    int room = retrace_walk(exporter, level, imported);

    if (room == NO_ROOM)
        return;
    LevelAnswer answer = ask_bot(
        exporter, imported, exporter_level_of(exporter, level), seconds_left);
    bool is_finished = answer.finished;
    level_answer_free(&answer);
    if (is_finished)
        return;
    LIST_PUSH(
        exporter->export->unfinished,
        xformat("%s: level '%s' can no longer be finished: no way was found %s",
                exporter_label(exporter, room),
                excerpt(level_title(exporter->hold->levels, level)).chars,
                exporter->placed[room] == NO_ROOM
                    ? "without this room"
                    : "through this room as DROD gets it"));
}

void exporter_try_levels(Exporter *exporter)
{
    int count = exporter->hold->levels->levels.count;
    double seconds_left = bot_seconds;
    bool has_walk = false;

    for (int level = 0; level < count; level++)
        if (exporter->walks[level].stages.count)
            has_walk = true;
    if (!has_walk)
        return;
    Hold *hold = read_back(exporter->export->bytes);
    if (!hold || !hold->levels ||
        exporter->out.entrances.count > LEVELS_MOST_ROOMS) {
        exporter_warn(exporter,
                      "the levels go out untried: clew reads back no more than "
                      "%d rooms and as many entrances",
                      LEVELS_MOST_ROOMS);
    } else {
        for (int level = 0; level < count; level++)
            if (exporter->walks[level].stages.count)
                try_level(exporter, level, hold->levels, &seconds_left);
    }
    hold_free(hold);
}

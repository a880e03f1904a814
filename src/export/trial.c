/* A level that can be finished has to stay so. Its walk, or the level bot,
 * shows that it can be as drawn. The export is then read back as any hold is,
 * and that level is played: along the walk, or else by the bot. */
#include "export/exporter.h"

#include "base/clock.h"
#include "export/retrace.h"
#include "files/drod/drod.h"
#include "level/level_check.h"
#include "play/inquiry.h"
#include "search/lost_rooms.h"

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

/* Takes the lines, each of which is about a room. */
static void warn_of_level(Exporter *exporter, int level, const char *words,
                          Strings rooms)
{
    enum { MOST_ROOMS_TOLD = 5 };

    Text told = {0};

    for (int i = 0; i < int_min(rooms.count, MOST_ROOMS_TOLD); i++)
        text_printf(&told, ". Room %s", rooms.items[i]);
    if (rooms.count > MOST_ROOMS_TOLD)
        text_printf(&told, ". And %d more", rooms.count - MOST_ROOMS_TOLD);
    exporter_warn(exporter, "level '%s' %s%s",
                  excerpt(level_title(exporter->hold->levels, level)).chars,
                  words, text_string(&told));
    text_free(&told);
    strings_free(&rooms);
}

/* Returns whether the level is proved to have no walk. */
static bool warn_of_lost_rooms(Exporter *exporter, const Prover *prover,
                               int level)
{
    const Levels *levels = exporter->hold->levels;
    Strings lost = prover_rooms_lost(prover, level);

    if (lost.count)
        warn_of_level(exporter, level,
                      "cannot be finished as it is drawn, and goes out so",
                      lost);
    EACH_ROOM_OF (room, levels, level) {
        if (exporter->placed[room] == NO_ROOM ||
            level_room_is_required(&levels->rooms.items[room]))
            continue;
        char *warning = prover_warning(prover, room);
        if (warning)
            exporter_warn(exporter, "%s: %s", exporter_label(exporter, room),
                          warning);
        free(warning);
    }
    return lost.count > 0;
}

static void find_walk(Exporter *exporter, const Prover *prover, int level,
                      double *seconds_left)
{
    const Levels *levels = exporter->hold->levels;
    Walk *walk = &exporter->walks[level];

    *walk = walk_new(levels, level, levels->levels.items[level].walk);
    if (walk->stages.count)
        return;
    if (!is_altered(levels, level)) {
        exporter_note(exporter, level,
                      "goes out just as it is drawn, and was not played back: "
                      "it has no walk that finishes it");
        return;
    }
    LevelAnswer answer = ask_bot(exporter, levels, level, seconds_left);
    *walk = walk_new(levels, level, answer.moves);
    if (!walk->stages.count)
        warn_of_level(exporter, level,
                      answer.rooms_left
                          ? "goes out untried: it has no walk that finishes "
                            "it, and a short search finds none"
                          : "goes out untried: a short search conquers every "
                            "required room, but finds no way to stairs that "
                            "lead out",
                      prover_rooms_left(prover, level, &answer));
    level_answer_free(&answer);
}

void exporter_find_walks(Exporter *exporter)
{
    const Levels *levels = exporter->hold->levels;
    Prover prover = prover_new(levels, PROVE_BY_SEARCH, exporter->cancel);
    double seconds_left = bot_seconds;

    for (int level = 0; level < levels->levels.count; level++)
        if (exporter_level_of(exporter, level) >= 0 &&
            !warn_of_lost_rooms(exporter, &prover, level))
            find_walk(exporter, &prover, level, &seconds_left);
    prover_free(&prover);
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

static bool is_finished_by_bot(const Exporter *exporter, const Levels *imported,
                               int twin, double *seconds_left)
{
    LevelAnswer answer = ask_bot(exporter, imported, twin, seconds_left);
    bool is_finished = answer.finished;

    level_answer_free(&answer);
    return is_finished;
}

static void note_finished(Exporter *exporter, int level, const Levels *imported)
{
    Moves own = exporter->hold->levels->levels.items[level].walk;
    char *misfit =
        own.count
            ? level_try_walk(imported, exporter_level_of(exporter, level), own)
            : NULL;

    exporter_note(exporter, level,
                  misfit ? "was played back as DROD gets it, and finished, by "
                           "other moves than its walk: DROD's rooms are larger"
                         : "was played back as DROD gets it, and finished");
    free(misfit);
}

static void try_level(Exporter *exporter, int level, const Levels *imported,
                      double *seconds_left)
{
    int room = retrace_walk(exporter, level, imported);

    if (room == NO_ROOM ||
        is_finished_by_bot(exporter, imported,
                           exporter_level_of(exporter, level), seconds_left)) {
        note_finished(exporter, level, imported);
        return;
    }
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

/* Version 2 adds the hint. */
#include "saves/delve_save.h"

#include "base/clock.h"
#include "delve/floor.h"
#include "saves/records.h"

static void read_delve(const Document *document, void *save,
                       Diagnostics *faults)
{
    static const char *const keys[] = {"seed",        "depth",  "undos",
                                       "hints",       "points", "hint",
                                       "hint-length", "moves",  NULL};
    DelveSave *delve = save;

    save_check_keys(document, keys, faults);
    delve->run = (DelveRun){
        .seed = save_read_number(save_entry(document, "seed"), faults),
        .depth = int_min(save_read_count(save_entry(document, "depth"), faults),
                         FLOOR_MOST_DEPTH),
        .points = save_read_count(save_entry(document, "points"), faults),
        .undos = save_read_count(save_entry(document, "undos"), faults),
        .hints = save_read_count(save_entry(document, "hints"), faults)};
    delve->moves = save_read_moves(save_entry(document, "moves"), faults);
    delve->hint = save_read_moves(save_entry(document, "hint"), faults);
    delve->hint_length =
        save_read_count(save_entry(document, "hint-length"), faults);
    if (!delve->run.depth)
        save_is_damaged(faults);
}

static void write_delve(Text *text, const void *save)
{
    const DelveSave *delve = save;
    const DelveRun *run = &delve->run;

    text_printf(text,
                "\n[bookmark]\nseed = %llu\ndepth = %d\nundos = %d\n"
                "hints = %d\npoints = %d\n",
                (unsigned long long)run->seed, run->depth, run->undos,
                run->hints, run->points);
    if (delve->hint.count) {
        save_add_moves(text, "hint", delve->hint);
        text_printf(text, "hint-length = %d\n", delve->hint_length);
    }
    save_add_moves(text, "moves", delve->moves);
}

static void clear_delve(void *save)
{
    DelveSave *delve = save;

    free(delve->moves.items);
    free(delve->hint.items);
}

const SaveType delve_type = {.name = "delve",
                             .version = 2,
                             .size = sizeof(DelveSave),
                             .read = read_delve,
                             .write = write_delve,
                             .clear = clear_delve};

bool delve_save_end(Saves *saves, DelveRun run)
{
    DelveScore score = {run.seed, run.depth, run.points, clock_today()};
    bool ended = records_add_score(saves, score,
                                   saves_is_on_disk(saves, &delve_type, NULL));

    if (ended)
        saves_remove(saves, &delve_type, NULL);
    return ended;
}

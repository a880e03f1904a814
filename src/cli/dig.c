/* clew dig: a keeper's run, on the screen or as a log. */
#include "cli/command.h"

#include "base/clock.h"
#include "dig/generate.h"
#include "dig/simulation.h"
#include "files/dungeon/dungeon_file.h"
#include "words/commentary.h"

enum { MOST_FRAMES = 10000000 };

static void log_event(int frame, const DigEvent *event)
{
    static const char *const words[] = {"mark",  "bridge", "room",
                                        "start", "done",   "failed"};

    if (event->kind > DIG_FAILED)
        return;
    printf("%d %d %s ", frame, event->keeper, words[event->kind]);
    if (event->kind >= DIG_START)
        printf("%s ", task_words[event->task_kind]);
    printf("%d,%d", event->at.x, event->at.y);
    if (event->kind == DIG_FAILED)
        printf(" %s", failure_word(event->failure));
    putchar('\n');
}

static void log_run(const Dungeon *dungeon, int frames)
{
    World *world = world_new(dungeon);
    DigEvents events = {0};

    while (world->frame < frames && !world_is_finished(world) &&
           !ferror(stdout)) {
        events.count = 0;
        world_advance(world, &events);
        LIST_EACH (const DigEvent, item, events)
            log_event(world->frame, item);
    }
    if (world_is_finished(world))
        complain("after frame %d no keeper has anything left to do",
                 world->frame);
    fflush(stdout);
    if (dungeon->scenario.is_keeperfx)
        complain("%s", run_caveat(dungeon));
    free(events.items);
    world_free(world);
}

static DigChoices read_choices(Call *call, const Map *map)
{
    DigChoices choices = {.planner = call_planner(call),
                          .flags = call_flags(call, FLAGS_USUAL)};

    choices.from = call_square(call, OPT_FROM, map->width, map->height);
    choices.to = call_square(call, OPT_TO, map->width, map->height);
    return choices;
}

static ExitStatus show(const Call *call, const Dungeon *dungeon,
                       const char *path, DigChoices choices, Planners chosen,
                       int frame)
{
    App *app = open_app();
    char *refusal = NULL;

    if (!app)
        return EXIT_BAD_INPUT;
    if (call->options[OPT_RACE]) {
        if (!race_open(app, dungeon, choices, chosen))
            refusal =
                xstrdup("there is nowhere to race to: give --from and --to");
    } else if (call->options[OPT_SURVEY]) {
        Scene scene = {dungeon, path, {0}, choices, NOWHERE};
        if (!survey_open(app, &scene, edit_scene))
            refusal = xstrdup("there is no route to survey");
    } else {
        watch_open(app, dungeon_clone(dungeon), path, choices, edit_scene);
        if (call->options[OPT_AT])
            watch_begin_at(app, frame);
    }
    return run_app(app, refusal);
}

static void check_options(Call *call)
{
    static const Option modes[] = {OPT_RACE, OPT_LOG, OPT_PRINT, OPT_AT,
                                   OPT_SURVEY};

    call_requires(call, OPT_LOG, OPT_FRAMES);
    call_requires(call, OPT_FRAMES, OPT_LOG);
    call_requires(call, OPT_FROM, OPT_TO);
    if (!call->options[OPT_RACE] && !call->options[OPT_SURVEY])
        call_requires(call, OPT_FLAGS, OPT_TO);
    for (int i = 0; i < COUNT_OF(modes); i++)
        for (int other = i + 1; other < COUNT_OF(modes); other++)
            call_excludes(call, modes[i], modes[other]);
    if (call->options[OPT_RACE] && call->repeats.count > MOST_PLANNERS)
        call_misuse(call, "a race takes at most %d planners", MOST_PLANNERS);
}

static ExitStatus run(Call *call)
{
    const char *path = call->operand_count ? call->operands[0] : NULL;
    /* A log is for scripts, so it does not change from run to run. */
    uint64_t seed = call_number(
        call, OPT_SEED, 0, UINT64_MAX,
        call->options[OPT_LOG] || call->options[OPT_PRINT] ? 1
                                                           : seed_from_clock());
    int frames = (int)call_number(
        call, call->options[OPT_AT] ? OPT_AT : OPT_FRAMES, 0, MOST_FRAMES, 0);
    Planners chosen = call_planners(call);
    ExitStatus status = EXIT_DONE;

    check_options(call);
    Dungeon *dungeon = NULL;
    if (!call->misused)
        dungeon = path ? open_dungeon(path) : dungeon_generate(seed);
    if (!dungeon) {
        free(chosen.items);
        return EXIT_BAD_INPUT;
    }
    DigChoices choices = read_choices(call, &dungeon->map);
    if (!call->misused && call->options[OPT_LOG]) {
        dungeon_apply_choices(dungeon, &choices);
        log_run(dungeon, frames);
    } else if (!call->misused && call->options[OPT_PRINT]) {
        dungeon_apply_choices(dungeon, &choices);
        char *text = dungeon_write(dungeon);
        fputs(text, stdout);
        free(text);
    } else if (!call->misused) {
        status = show(call, dungeon, path, choices, chosen, frames);
    }
    free(chosen.items);
    dungeon_free(dungeon);
    return status;
}

const Command dig_command = {
    "dig",
    "[MAP]",
    "Watch a keeper dig, in a generated dungeon if there is no MAP.",
    0,
    1,
    {{OPT_SEED, "N", "which dungeon to generate"},
     {OPT_PLANNER, "NAME", NULL},
     {OPT_RACE, NULL,
      "race the planners over one route: all, or each --planner"},
     {OPT_SURVEY, NULL, "list the map's routes, the most wasteful first"},
     {OPT_AT, "FRAME", "open at this frame, paused"},
     {OPT_PRINT, NULL, "print the dungeon as a file"},
     {OPT_FROM, "X,Y", "where the first route starts"},
     {OPT_TO, "X,Y", "where it leads"},
     {OPT_FLAGS, "LIST", "its flags: any of dig,gold,bridge, or none"},
     {OPT_LOG, NULL, "print events instead of showing them"},
     {OPT_FRAMES, "N", "how many frames to log"}},
    run};

/* A command line: sorting it, and reading its options. */
#include "cli/command.h"

#include "files/ini/value.h"

#include <getopt.h>

enum { FIRST_OPTION_CODE = 256, USUAL_SECONDS = 30, MOST_SECONDS = 1000000 };

static const char *const option_names[OPTION_COUNT] = {
    [OPT_RULE] = "rule",
    [OPT_MOVES] = "moves",
    [OPT_TRACE] = "trace",
    [OPT_WATCH] = "watch",
    [OPT_FOR] = "for",
    [OPT_RAW] = "raw",
    [OPT_NEEDS] = "needs",
    [OPT_STATES] = "states",
    [OPT_GOAL] = "goal",
    [OPT_SHORTEST] = "shortest",
    [OPT_WITHOUT] = "without",
    [OPT_TIME] = "time",
    [OPT_MEMORY] = "memory",
    [OPT_THREADS] = "threads",
    [OPT_WRITE] = "write",
    [OPT_SOLVE] = "solve",
    [OPT_SQUARES] = "squares",
    [OPT_FROM] = "from",
    [OPT_TO] = "to",
    [OPT_FLAGS] = "flags",
    [OPT_PLANNER] = "planner",
    [OPT_SEED] = "seed",
    [OPT_RACE] = "race",
    [OPT_FRAMES] = "frames",
    [OPT_LOG] = "log",
    [OPT_DEPTH] = "depth",
    [OPT_PRINT] = "print",
    [OPT_DUNGEON] = "dungeon",
    [OPT_LEVEL] = "level",
    [OPT_PATHMAP] = "pathmap",
    [OPT_START] = "start",
    [OPT_AUDIT] = "audit",
    [OPT_WORST] = "worst",
    [OPT_FIX] = "fix",
    [OPT_SLABS] = "slabs",
    [OPT_SCRIPT] = "script",
    [OPT_CSV] = "csv",
    [OPT_AT] = "at",
    [OPT_OUTPUT] = "output",
    [OPT_SURVEY] = "survey",
    [OPT_KEEPER] = "keeper",
    [OPT_FLOOR] = "floor",
    [OPT_BOT] = "bot",
    [OPT_MORGUE] = "morgue",
    [OPT_DEMO] = "demo",
    [OPT_FORCE] = "force",
    [OPT_IGNORE_SCRIPTS] = "ignore-scripts",
};

const char *option_name(Option option)
{
    return option_names[option];
}

void command_print_help(const Command *command)
{
    printf("Usage: clew %s [OPTIONS]%s%s\n%s\n\n", command->name,
           *command->operands ? " " : "", command->operands, command->summary);
    for (const OptionUse *use = command->options; use->option; use++) {
        int width = printf("  --%s %s", option_names[use->option],
                           use->value ? use->value : "");
        char *help = use->option == OPT_PLANNER
                         ? words_list(planner_names().words)
                         : xstrdup(use->help);
        printf("%*s%s\n", int_max(1, 22 - width), "", help);
        free(help);
    }
    printf("  --help              show this help; 'man clew' has more\n");
}

ExitStatus call_misuse(Call *call, const char *format, ...)
{
    Text message = {0};

    TEXT_ADD_ARGUMENTS(&message, format);
    print_line(stderr, "clew %s: %s", call->command->name, message.chars);
    text_free(&message);
    call->misused = true;
    return EXIT_BAD_INPUT;
}

/* The command's own word for what another command calls so, or NULL. */
static const char *find_synonym(const Command *command, const char *name)
{
    static const Option synonyms[][2] = {{OPT_OUTPUT, OPT_TO},
                                         {OPT_FLOOR, OPT_DEPTH},
                                         {OPT_KEEPER, OPT_PLANNER},
                                         {OPT_FOR, OPT_PATHMAP}};

    for (const OptionUse *use = command->options; use->option; use++)
        for (int i = 0; i < COUNT_OF(synonyms); i++)
            for (int side = 0; side < 2; side++)
                if (synonyms[i][side] == use->option &&
                    !strcmp(option_names[synonyms[i][1 - side]], name))
                    return option_names[use->option];
    return NULL;
}

static void refuse_option(Call *call, const char *typed)
{
    char *name = xstrndup(typed + strspn(typed, "-"),
                          strcspn(typed + strspn(typed, "-"), "="));
    NearMiss miss = {.typed = name};

    for (const OptionUse *use = call->command->options; use->option; use++)
        near_miss_offer(&miss, option_names[use->option]);

    const char *synonym = find_synonym(call->command, name);
    if (synonym || miss.meant)
        call_misuse(call, "unknown option '%s'; did you mean '--%s'?",
                    excerpt(typed).chars, synonym ? synonym : miss.meant);
    else
        call_misuse(call, "unknown option '%s'; see 'clew %s --help'",
                    excerpt(typed).chars, call->command->name);
    free(name);
}

static void count_operands(Call *call)
{
    const Command *command = call->command;

    if (call->operand_count < command->fewest_operands)
        call_misuse(call, "%s is missing; see 'clew %s --help'",
                    command->operands, command->name);
    else if (call->operand_count > command->most_operands)
        call_misuse(call, "unexpected '%s'; see 'clew %s --help'",
                    excerpt(call->operands[command->most_operands]).chars,
                    command->name);
}

bool call_parse(Call *call, int argc, char **argv)
{
    struct option known[COUNT_OF(call->command->options) + 2] = {
        {"help", no_argument, NULL, 'h'}};
    int count = 1;

    for (const OptionUse *use = call->command->options; use->option; use++)
        known[count++] =
            (struct option){option_names[use->option],
                            use->value ? required_argument : no_argument, NULL,
                            FIRST_OPTION_CODE + (int)use->option};
    opterr = 0;
    for (;;) {
        int code = getopt_long(argc, argv, ":h", known, NULL);
        if (code == -1)
            break;
        if (code == 'h') {
            command_print_help(call->command);
            return false;
        }
        if (code == ':')
            call_misuse(call, "%s needs a value", argv[optind - 1]);
        else if (code == '?' && optopt >= FIRST_OPTION_CODE)
            call_misuse(call, "--%s takes no value",
                        option_names[optopt - FIRST_OPTION_CODE]);
        else if (code == '?')
            refuse_option(call, optopt ? (char[]){'-', (char)optopt, '\0'}
                                       : argv[optind - 1]);
        else
            call->options[code - FIRST_OPTION_CODE] = optarg ? optarg : "";
        if (code == FIRST_OPTION_CODE + OPT_WITHOUT ||
            code == FIRST_OPTION_CODE + OPT_PLANNER)
            LIST_PUSH(call->repeats, optarg);
    }
    call->operands = argv + optind;
    call->operand_count = argc - optind;
    if (!call->misused)
        count_operands(call);
    return !call->misused;
}

void call_requires(Call *call, Option option, Option other)
{
    if (call->options[option] && !call->options[other])
        call_misuse(call, "--%s needs --%s", option_names[option],
                    option_names[other]);
}

void call_excludes(Call *call, Option option, Option other)
{
    if (call->options[option] && call->options[other])
        call_misuse(call, "--%s cannot be used with --%s", option_names[option],
                    option_names[other]);
}

int call_choice(Call *call, Option option, const char *const *words,
                int otherwise)
{
    const char *typed = call->options[option];
    int choice = typed ? words_find(words, typed) : otherwise;

    if (!typed || choice >= 0)
        return choice;
    char *list = words_list(words);
    call_misuse(call, "--%s is %s, not '%s'%s", option_names[option], list,
                excerpt(typed).chars, words_advice(words, typed).chars);
    free(list);
    return otherwise;
}

uint64_t call_number(Call *call, Option option, uint64_t least, uint64_t most,
                     uint64_t otherwise)
{
    const char *typed = call->options[option];
    uint64_t number = otherwise;

    if (!typed || (string_to_number(typed, most, &number) && number >= least))
        return number;
    call_misuse(call, "--%s is a whole number from %llu to %llu, not '%s'",
                option_names[option], (unsigned long long)least,
                (unsigned long long)most, excerpt(typed).chars);
    return otherwise;
}

double call_seconds(Call *call)
{
    const char *typed = call->options[OPT_TIME];
    char *end = NULL;

    if (!typed)
        return USUAL_SECONDS;
    double seconds = strtod(typed, &end);
    if (!*end && seconds > 0 && seconds <= MOST_SECONDS)
        return seconds;
    call_misuse(call,
                "--time is a number of seconds above 0 and up to %d, not '%s'",
                MOST_SECONDS, excerpt(typed).chars);
    return USUAL_SECONDS;
}

Square call_square(Call *call, Option option, int width, int height)
{
    const char *typed = call->options[option];
    Square at = NOWHERE;

    if (!typed)
        return NOWHERE;
    if (!square_parse(typed, &at))
        call_misuse(call, "--%s is X,Y, not '%s'", option_names[option],
                    excerpt(typed).chars);
    else if (!square_within(at, width, height))
        call_misuse(call, "--%s %s is off the map, whose far corner is %d,%d",
                    option_names[option], excerpt(typed).chars, width - 1,
                    height - 1);
    return at;
}

Moves call_moves(Call *call, Moves otherwise)
{
    const char *typed = call->options[OPT_MOVES];
    Moves moves = moves_clone(typed ? NO_MOVES : otherwise);
    const char *bad = typed ? moves_parse(typed, &moves) : NULL;

    if (bad)
        call_misuse(call,
                    "--moves has something that is not a move at character %d "
                    "('%s'): %s",
                    string_characters(typed, bad - typed) + 1,
                    excerpt(bad).chars, moves_advice);
    else if (moves.count > MOST_MOVES)
        call_misuse(call, "--moves is longer than the limit of %d moves",
                    MOST_MOVES);
    return moves;
}

Setup call_setup(Call *call, const Room *room)
{
    const char *typed = call->options[OPT_START];
    Setup setup = setup_alone(room);
    Square at = NOWHERE;
    const char *rest = typed ? square_scan(typed, &at) : NULL;
    Direction facing = rest && *rest == ','
                           ? direction_parse(rest + 1 + strspn(rest + 1, " "))
                           : setup.facing;

    setup.rule = (Rule)call_choice(call, OPT_RULE, rule_words, setup.rule);
    if (!typed)
        return setup;
    if (!rest || facing == DIR_NONE || (*rest && *rest != ','))
        call_misuse(call, "--start is X,Y or X,Y,DIR, not '%s'",
                    excerpt(typed).chars);
    else if (!room_contains(room, at))
        call_misuse(
            call,
            "--start %d,%d is outside the room, whose last square is %d,%d",
            at.x, at.y, room->width - 1, room->height - 1);
    else if (level_obstacle(room, at, false))
        call_misuse(call, "--start %d,%d: Beethro cannot stand on the %s there",
                    at.x, at.y, elements[level_obstacle(room, at, false)].word);
    if (!call->misused) {
        setup.start = at;
        setup.facing = facing;
    }
    return setup;
}

static const char *source_of_moves(const Call *call)
{
    if (call->options[OPT_MOVES])
        return "--moves";
    return call->options[OPT_DEMO] ? "the demo" : "the room's solution";
}

void call_check_moves(Call *call, const Room *room, const Setup *setup,
                      Moves moves)
{
    char *refusal =
        call->misused ? NULL : turn_find_refusal(room, setup, moves);

    if (refusal)
        call_misuse(call, "in %s, %s", source_of_moves(call), refusal);
    free(refusal);
}

Flags call_flags(Call *call, Flags otherwise)
{
    const char *typed = call->options[OPT_FLAGS];

    if (typed && !flags_parse(typed, &otherwise))
        call_misuse(call,
                    "--flags is none, or any of dig, gold and bridge with "
                    "commas between, not '%s'",
                    excerpt(typed).chars);
    return otherwise;
}

static Planner read_planner(Call *call, const char *typed)
{
    Planner planner = {0};
    char *refusal = typed ? planner_parse(typed, &planner) : NULL;

    if (refusal)
        call_misuse(call, "--planner %s", refusal);
    free(refusal);
    return planner;
}

Planner call_planner(Call *call)
{
    return read_planner(call, call->options[OPT_PLANNER]);
}

Planners call_planners(Call *call)
{
    Planners list = {0};

    for (int i = 0; i < call->repeats.count; i++)
        LIST_PUSH(list, read_planner(call, call->repeats.items[i]));
    return list;
}

int call_level(Call *call, const Levels *levels)
{
    return (int)call_number(call, OPT_LEVEL, 1, levels->levels.count,
                            levels->start + 1) -
           1;
}

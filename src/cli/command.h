/* What the commands share: their options, their table and their ways of
 * loading and complaining. */
#pragma once

#include "dig/survey.h"
#include "files/dungeon/mend.h"
#include "search/parallel.h"
#include "ui/app.h"
#include "ui/screens.h"

#include <stdio.h>

typedef enum { EXIT_DONE, EXIT_NO, EXIT_BAD_INPUT, EXIT_GAVE_UP } ExitStatus;

typedef enum {
    OPT_END,
    OPT_RULE,
    OPT_MOVES,
    OPT_TRACE,
    OPT_WATCH,
    OPT_FOR,
    OPT_RAW,
    OPT_NEEDS,
    OPT_STATES,
    OPT_GOAL,
    OPT_SHORTEST,
    OPT_WITHOUT,
    OPT_TIME,
    OPT_MEMORY,
    OPT_THREADS,
    OPT_WRITE,
    OPT_SOLVE,
    OPT_SQUARES,
    OPT_FROM,
    OPT_TO,
    OPT_FLAGS,
    OPT_PLANNER,
    OPT_SEED,
    OPT_RACE,
    OPT_FRAMES,
    OPT_LOG,
    OPT_DEPTH,
    OPT_PRINT,
    OPT_DUNGEON,
    OPT_LEVEL,
    OPT_PATHMAP,
    OPT_START,
    OPT_AUDIT,
    OPT_WORST,
    OPT_FIX,
    OPT_CSV,
    OPT_SLABS,
    OPT_SCRIPT,
    OPT_OUTPUT,
    OPT_AT,
    OPT_SURVEY,
    OPT_KEEPER,
    OPT_FLOOR,
    OPT_BOT,
    OPT_MORGUE,
    OPT_DEMO,
    OPT_FORCE,
    OPT_IGNORE_SCRIPTS,
    OPTION_COUNT
} Option;

typedef struct {
    Option option;
    const char *value; /* what its value is called, or NULL if it takes none */
    const char *help;  /* NULL for --planner, which lists the planners */
} OptionUse;

#define IGNORE_SCRIPTS_USE                                             \
    {                                                                  \
        OPT_IGNORE_SCRIPTS, NULL,                                      \
            "take a DROD hold even if a script may change other rooms" \
    }

typedef struct Command Command;

/* A command line, sorted but not yet interpreted. */
typedef struct {
    const Command *command;
    char **operands;
    int operand_count;
    const char
        *options[OPTION_COUNT]; /* NULL if absent, "" if it is a switch */
    LIST(const char *) repeats; /* every --without or --planner, of which no
                                   command has both */
    bool misused;               /* set by whatever finds fault with it */
} Call;

struct Command {
    const char *name, *operands, *summary;
    int fewest_operands, most_operands;
    OptionUse options[16];
    ExitStatus (*run)(Call *call);
};

extern const Command play_command, replay_command, pathmap_command,
    check_command, solve_command, compare_command, edit_command, import_command,
    dig_command, route_command, delve_command, draw_command, survey_command,
    raid_command, export_command, explain_command;

/* call.c. The readers of options set `misused` and return the default. */
bool call_parse(Call *call, int argc, char **argv);
const char *option_name(Option option);
void command_print_help(const Command *command);
ExitStatus call_misuse(Call *call, const char *format, ...) PRINTF_LIKE(2);
/* Complains if `option` is given without, or together with, `other`. */
void call_requires(Call *call, Option option, Option other);
void call_excludes(Call *call, Option option, Option other);
int call_choice(Call *call, Option option, const char *const *words,
                int otherwise);
uint64_t call_number(Call *call, Option option, uint64_t least, uint64_t most,
                     uint64_t otherwise);
double call_seconds(Call *call);
Square call_square(Call *call, Option option, int width, int height);
Flags call_flags(Call *call, Flags otherwise);
/* It has no type if there is no --planner. */
Planner call_planner(Call *call);
/* Every --planner. The caller frees the list. */
Planners call_planners(Call *call);
/* The level of --level, or else the one that the hold starts in. */
int call_level(Call *call, const Levels *levels);
/* The moves of --moves, or else a copy of `otherwise`. */
Moves call_moves(Call *call, Moves otherwise);
/* The room's own, but for --rule and --start. */
Setup call_setup(Call *call, const Room *room);
/* Complains if the rules of placing a mimic refuse one of the moves. */
void call_check_moves(Call *call, const Room *room, const Setup *setup,
                      Moves moves);

/* output.c. Whatever these print is made harmless first. */
void print_line(FILE *stream, const char *format, ...) PRINTF_LIKE(2);
#define complain(...) print_line(stderr, "clew: " __VA_ARGS__)
/* Prints the faults and frees them. */
void report_diagnostics(FILE *stream, const char *path, Diagnostics *faults);
/* A line on a terminal that the next replaces. An empty one wipes it. */
void show_progress(const char *line);

/* input.c. These report faults themselves, and return NULL if there are errors.
 */
Room *open_room(const char *path);
/* A folder opens even if its hold.ini has errors, which set `faulty`. */
Hold *open_hold(const char *path, Scripts scripts, bool *faulty);
/* What --ignore-scripts says. */
Scripts call_scripts(const Call *call);
/* Names the room of a lasting script, if the hold has one. */
void tell_of_scripts(const Hold *hold);
Dungeon *open_dungeon(const char *path);
DungeonFile *open_dungeon_file(const char *path);
/* Whether a path is a folder, its hold.ini or a DROD hold. */
bool path_is_hold(const char *path);
/* One whose levels can be played. */
Hold *open_levels(const char *path, Scripts scripts);

/* Calls `visit` for each room of a hold that can be played, with what to call
 * it, until that returns false. A DROD room that cannot is listed on `skipped`.
 * Returns false if some file is faulty. */
typedef bool RoomVisitor(void *context, const char *label, const Room *room);
bool visit_hold(const Hold *hold, FILE *skipped, RoomVisitor *visit,
                void *context);
/* The same for whatever is at a path. */
bool visit_rooms(const char *path, FILE *skipped, RoomVisitor *visit,
                 void *context);

/* solve_options.c. From --time, --memory and --threads. Ctrl-C then cancels. */
SolveOptions call_solve_options(Call *call, SolveMode mode);
/* As solve_in_time. If the moves are to be stored, it then looks for the
 * fewest. */
Answer solve_for_call(const Call *call, const Room *room, const Setup *setup,
                      Moves opening, const SolveOptions *options);
/* To follow "impossible": says so, and then `more`, if the start is a guess. */
void tell_of_guess(const char *label, const Room *room, const Setup *setup,
                   const char *more);
/* "gave up after ...", with how far it got. */
void complain_of_giving_up(const Answer *answer, const SolveOptions *options);

/* Adds " N", " <=N", " impossible" or " unknown" to a line, by the better of
 * the answer and the room's solution, and returns which that was. */
Outcome add_outcome(Text *line, const Room *room, const Setup *setup,
                    const Answer *answer);

/* explain.c. A game of a room after --moves, from --start; it takes the room.
 * The rule is the room's own unless it is given. */
Game *call_game(Call *call, Room *room, int rule);
/* The creature at --at, or -1 after saying that there is none. */
int call_monster(Call *call, const Game *game);
/* The monster whose lure map is asked for, or -1 after saying why not. */
int call_lured_monster(Call *call, const Game *game);

/* fix.c. Says what a survey of this map will cover, or why it cannot be made.
 * If the terms come to need a planner, `usual` is where it is kept. */
bool survey_prepare(const char *path, const Dungeon *dungeon,
                    SurveyTerms *terms, Planner *usual);
ExitStatus print_fix(Call *call, SurveyTerms terms);
/* export.c. Prints its warnings, and on `stream` what it leaves out. */
ExitStatus report_mend(const Mend *mend, FILE *stream);

/* replay.c. Says if the moves end at a world map, or finish a level by way of a
 * missing room. */
void tell_of_journey(const Levels *levels, Visit first, Rule rule, Moves moves);
void tell_of_world_map(const char *room);
/* On a KeeperFX map with no --planner, that the route is not the game's. */
void tell_of_games_digger(const Call *call, const Dungeon *dungeon);
/* raid.c */
ExitStatus replay_morgue(Call *call, const Document *document);
/* solve_level.c */
ExitStatus solve_level(Call *call);
/* solve_hold.c */
ExitStatus solve_rooms(Call *call);
/* store.c. Makes moves the solution in a room's file, or says why not. A
 * guessed start is moved to the setup's. */
bool store_solution(const char *path, const Setup *from, Moves moves);
/* The same for the walk of a level, in a folder's hold.ini. */
bool store_walk(const char *folder, const char *title, Moves moves);

/* screen.c. Reads the settings and takes the terminal, or says why not. */
App *open_app(void);
/* The same without the terminal. Returns whether they are sound. */
bool load_looks(Settings *settings, Sprites *sprites, Art *art);
/* Runs the screens that have been opened. Takes the refusal, if there was one,
 * and prints it once the terminal has been given back. */
ExitStatus run_app(App *app, char *refusal);

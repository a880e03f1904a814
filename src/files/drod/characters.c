/* A script has the worst kind of any of its commands, whether or not play can
 * reach it. The commands and their meanings are DROD's.
 *
 * Some commands start the default script of a custom character, and default
 * scripts may have those too. So these are sorted in three passes, each of
 * which assumes an answer for what only a later one can tell. */
#include "files/drod/characters.h"

#include "files/drod/script.h"

enum { MONSTER_CHARACTER = 29 };

enum {
    COMMAND_IF = 31,
    COMMAND_SET_VARIABLE = 35,
    COMMAND_SET_ROLE = 37,
    COMMAND_START_GLOBAL_SCRIPT = 51,
    COMMAND_MAKE_CHARACTER = 53,
    COMMAND_SET_WEAPON = 62,
    COMMAND_BECOME_CHARACTER = 88,
    COMMAND_SET_ANOTHERS_VARIABLE = 89,
    COMMAND_OTHER_IF = 121,
};

/* DROD's own variables are negative. */
enum { VARIABLE_WEAPON = -37, LOWEST_LOCAL_VARIABLE = -43 };

typedef struct {
    uint32_t first, last;
} Run;

/* Waits, tests, jumps, counts, speech, sound and pictures. */
static const Run silent_commands[] = {
    {3, 6},     {8, 8},     {11, 20},   {22, 27},  {29, 33}, {36, 36},
    {43, 48},   {52, 52},   {54, 57},   {59, 61},  {63, 66}, {69, 75},
    {79, 79},   {83, 83},   {85, 85},   {90, 97},  {99, 99}, {101, 106},
    {108, 108}, {110, 113}, {116, 118}, {120, 122}};

/* Appearing, moving, striking and building; also questions and cut scenes,
 * which take moves. 50 lasts, but concerns only shallow water: it must leave
 * this list if clew gains that. */
static const Run local_commands[] = {
    {0, 2},   {7, 7},   {9, 10},    {21, 21},   {28, 28},   {34, 34},  {38, 39},
    {41, 42}, {49, 50}, {58, 58},   {67, 68},   {76, 78},   {80, 82},  {84, 84},
    {86, 87}, {98, 98}, {100, 100}, {109, 109}, {114, 115}, {119, 119}};

typedef struct {
    const Record *record;
    Script script;
    bool may_run_everywhere; /* without harm */
    CharacterKind kind;
} Custom;

struct Cast {
    const Records *records;
    LIST(Custom) customs; /* by id, and then in file order */
    CharacterKind making; /* of a command that makes or becomes one of them */
};

/* The kinds of the commands that start default scripts. */
typedef struct {
    const Cast *cast; /* NULL takes every global script as lasting */
    CharacterKind making;
} Assumptions;

static bool is_among(const Run *runs, int count, uint32_t number)
{
    for (int i = 0; i < count; i++)
        if (number >= runs[i].first && number <= runs[i].last)
            return true;
    return false;
}

static CharacterKind worse(CharacterKind a, CharacterKind b)
{
    return a > b ? a : b;
}

static int64_t id_of(const Custom *custom)
{
    return custom->record->fields[FIELD_ID];
}

static int by_id(const void *first, const void *second)
{
    const Custom *a = first, *b = second;

    if (id_of(a) != id_of(b))
        return compare_numbers(id_of(a), id_of(b));
    return compare_numbers(a->record - b->record, 0);
}

/* The first with that id, or NULL. */
static const Custom *find_custom(const Cast *cast, uint32_t id)
{
    int low = 0;
    int high = cast->customs.count;

    while (low < high) {
        int middle = low + (high - low) / 2;
        if (id_of(&cast->customs.items[middle]) < id)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == cast->customs.count || id_of(&cast->customs.items[low]) != id)
        return NULL;
    return &cast->customs.items[low];
}

static CharacterKind kind_of_setting(int32_t variable)
{
    if (variable >= 0)
        return CHARACTER_SILENT;
    if (variable == VARIABLE_WEAPON || variable < LOWEST_LOCAL_VARIABLE)
        return CHARACTER_LASTING;
    return CHARACTER_LOCAL;
}

static CharacterKind kind_of_global_script(const Cast *cast, uint32_t id)
{
    if (!cast)
        return CHARACTER_LASTING;
    const Custom *custom = find_custom(cast, id);
    return !custom || custom->may_run_everywhere ? CHARACTER_SILENT
                                                 : CHARACTER_LASTING;
}

static CharacterKind kind_of_command(ScriptCommand command, bool is_condition,
                                     Assumptions assumed)
{
    switch (command.number) {
    case COMMAND_SET_VARIABLE:
        return kind_of_setting(command.x);
    case COMMAND_SET_ANOTHERS_VARIABLE:
        return worse(CHARACTER_LOCAL, kind_of_setting(command.w));
    case COMMAND_SET_ROLE:
    case COMMAND_SET_WEAPON:
        return is_condition ? CHARACTER_SILENT : CHARACTER_LASTING;
    case COMMAND_START_GLOBAL_SCRIPT:
        return kind_of_global_script(assumed.cast, (uint32_t)command.x);
    case COMMAND_MAKE_CHARACTER:
    case COMMAND_BECOME_CHARACTER:
        return assumed.making;
    default:
        break;
    }
    if (is_among(silent_commands, COUNT_OF(silent_commands), command.number))
        return CHARACTER_SILENT;
    if (is_among(local_commands, COUNT_OF(local_commands), command.number))
        return CHARACTER_LOCAL;
    return CHARACTER_LASTING;
}

static CharacterKind kind_of_script(const Script *script, Assumptions assumed)
{
    CharacterKind kind = CHARACTER_SILENT;
    bool follows_if = false;

    if (!script->is_readable)
        return CHARACTER_LASTING;
    LIST_EACH (const ScriptCommand, command, script->commands) {
        kind = worse(kind, kind_of_command(*command, follows_if, assumed));
        follows_if = command->number == COMMAND_IF ||
                     command->number == COMMAND_OTHER_IF;
    }
    return kind;
}

Cast *cast_new(const Records *records)
{
    Cast *cast = xcalloc(1, sizeof *cast);
    Assumptions alone = {NULL, CHARACTER_LOCAL};
    Assumptions unmade = {cast, CHARACTER_LOCAL};

    cast->records = records;
    cast->making = CHARACTER_LOCAL;
    LIST_EACH (const Record, record, *records)
        if (record->tag == TAG_CHARACTER)
            LIST_PUSH(cast->customs,
                      (Custom){.record = record,
                               .script = script_read(records, record)});
    LIST_SORT(cast->customs, by_id);
    LIST_EACH (Custom, custom, cast->customs)
        custom->may_run_everywhere =
            kind_of_script(&custom->script, alone) == CHARACTER_SILENT;
    LIST_EACH (const Custom, custom, cast->customs)
        cast->making =
            worse(cast->making, kind_of_script(&custom->script, unmade));
    LIST_EACH (Custom, custom, cast->customs)
        custom->kind =
            kind_of_script(&custom->script, (Assumptions){cast, cast->making});
    return cast;
}

void cast_free(Cast *cast)
{
    LIST_EACH (Custom, custom, cast->customs)
        free(custom->script.commands.items);
    free(cast->customs.items);
    free(cast);
}

bool record_is_character(const Record *record)
{
    return record->tag == TAG_MONSTER &&
           record->fields[FIELD_TYPE] == MONSTER_CHARACTER;
}

CharacterKind character_kind(const Cast *cast, const Record *character)
{
    Script script = script_read(cast->records, character);
    CharacterKind kind =
        kind_of_script(&script, (Assumptions){cast, cast->making});
    const Custom *custom =
        script.commands.count ? NULL : find_custom(cast, script.id);

    if (custom)
        kind = worse(kind, custom->kind);
    if (script.is_visible || !character->data.chars)
        kind = worse(kind, CHARACTER_LOCAL);
    free(script.commands.items);
    return kind;
}

/* None of this changes how a map is read, so none of it is a fault. */
#include "files/dungeon/doubts.h"

#include "base/disk.h"
#include "files/dungeon/script.h"

#include <strings.h>

enum { MOST_LINES_DOUBTED = 5 };

static bool changes_slab(const ScriptCommand *command)
{
    return !strcasecmp(command->name, "CHANGE_SLAB_TYPE") ||
           !strcasecmp(command->name, "CHANGE_SLAB_OWNER");
}

/* The command that counts which this one is a slip for, or NULL. */
static const char *meant_by(const ScriptCommand *command)
{
    NearMiss miss = {.typed = command->name};

    /* The game has that one too, two letters from ROOM_AVAILABLE. */
    if (!command->is_closed || !strcasecmp(command->name, "DOOR_AVAILABLE") ||
        words_find(script_commands, command->name) >= 0)
        return NULL;
    for (int i = 0; script_commands[i]; i++)
        near_miss_offer(&miss, script_commands[i]);
    return miss.meant;
}

/* A command that counts, later on the same line, or NULL. */
static const char *follower_of(const ScriptCommand *command)
{
    for (int i = 0; script_commands[i]; i++)
        if (strcasestr(command->rest, script_commands[i]))
            return script_commands[i];
    return NULL;
}

static void doubt_lines(const Script *script, const char *name, Strings *doubts)
{
    int most = doubts->count + MOST_LINES_DOUBTED;

    for (int i = 0; i < script->commands.count && doubts->count < most; i++) {
        const ScriptCommand *command = &script->commands.items[i];
        const char *meant = meant_by(command);
        const char *follower = follower_of(command);
        if (meant)
            LIST_PUSH(
                *doubts,
                xformat(
                    "line %d of %s is ignored: did you mean %s, and not %s?",
                    command->position.line, name, meant,
                    excerpt(command->name).chars));
        else if (follower)
            LIST_PUSH(
                *doubts,
                xformat(
                    "line %d of %s has a second command, %s, which is ignored: "
                    "give it a line of its own",
                    command->position.line, name, follower));
    }
}

/* The last is named, since a mend is pasted near the end. */
static void doubt_blocks(const Script *script, const char *name,
                         Strings *doubts)
{
    int last = 0;

    LIST_EACH (const ScriptCommand, command, script->commands)
        if (command->is_in_block && changes_slab(command))
            last = command->position.line;
    if (last)
        LIST_PUSH(
            *doubts,
            xformat(
                "line %d of %s changes a slab inside an IF, which is no "
                "part of the starting map: a mend goes below the last ENDIF",
                last, name));
    if (script->open_line)
        LIST_PUSH(
            *doubts,
            xformat("line %d of %s opens a block or a comment that is never "
                    "closed, and takes in all that follows",
                    script->open_line, name));
}

void doubt_script(const Script *script, const char *name, Strings *doubts)
{
    doubt_lines(script, name, doubts);
    doubt_blocks(script, name, doubts);
}

/* How many of the names are the stem and the ending, in any case. */
static int count_named(Strings names, const char *stem, const char *ending)
{
    char *wanted = xformat("%s%s", stem, ending);
    int count = 0;

    for (int i = 0; i < names.count; i++)
        if (!strcasecmp(names.items[i], wanted))
            count++;
    free(wanted);
    return count;
}

static void doubt_names(Strings names, const char *stem, Strings *doubts)
{
    static const char *const endings[] = {".slb", ".own", ".lof", ".txt",
                                          ".terrain.cfg"};

    for (int i = 0; i < COUNT_OF(endings); i++)
        if (count_named(names, stem, endings[i]) > 1)
            LIST_PUSH(
                *doubts,
                xformat("%s%s is there more than once, in different letter "
                        "case, and only one is read: keep just one",
                        stem, endings[i]));
    if (!count_named(names, stem, ".own"))
        LIST_PUSH(*doubts,
                  xformat("there is no %s.own, so nothing has an owner unless "
                          "the script gives it one",
                          stem));
    if (!count_named(names, stem, ".txt") && !count_named(names, stem, ".lua"))
        LIST_PUSH(
            *doubts,
            xformat("there is no script %s.txt, so every keeper counts as a "
                    "computer with bridges%s",
                    stem,
                    count_named(names, stem, ".txt.txt")
                        ? "; rename the file that ends in .txt.txt"
                        : ""));
}

void doubt_folder(const char *slb_path, Strings *doubts)
{
    char *stem = path_stem(slb_path);
    char *folder = path_folder(slb_path);
    Strings names = {0};

    if (disk_list(folder, &names))
        doubt_names(names, stem, doubts);
    strings_free(&names);
    free(folder);
    free(stem);
}

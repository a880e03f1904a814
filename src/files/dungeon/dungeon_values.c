/* Reading the single entries of a dungeon's file: a slab, and the keys of a
 * keeper or a task. The editor reads what is typed into its forms with these
 * too. */
#include "files/dungeon/dungeon_values.h"

#include "files/ini/value.h"

#include <strings.h>

static bool read_owner(const char *word, const char *number, const char *rest,
                       int *owner)
{
    uint64_t value = OWNER_NEUTRAL;
    bool sound =
        !word || (!strcasecmp(word, "owner") && number &&
                  string_to_number(number, OWNER_COUNT - 1, &value) && !rest);

    *owner = (int)value;
    return sound;
}

Slab slab_read(const Line *line, Diagnostics *faults)
{
    char *typed = value_words(line);
    char *place = NULL;
    const char *words[4] = {NULL};
    SlabKind kind = 0;
    int owner = OWNER_NEUTRAL;

    for (int i = 0; i < COUNT_OF(words); i++)
        words[i] = strtok_r(i ? NULL : typed, ", \t", &place);
    NearMiss miss = {.typed = words[0] ? words[0] : ""};
    for (; kind < SLAB_KIND_COUNT &&
           strcasecmp(miss.typed, slab_kinds[kind].word) != 0;
         kind++)
        near_miss_offer(&miss, slab_kinds[kind].word);
    Position after = value_position(line);
    if (words[1])
        after.column += (int)(words[1] - typed);
    if (kind == SLAB_KIND_COUNT)
        diagnostics_error(
            faults, value_position(line), "unknown kind of slab '%s'%s",
            excerpt(miss.typed).chars, near_miss_advice(&miss).chars);
    else if (!read_owner(words[1], words[2], words[3], &owner))
        diagnostics_error(
            faults, after,
            "only 'owner N', with N from 0 to 8, may follow the kind%s",
            strcasecmp(words[1], "owner")
                ? words_advice((const char *[]){"owner", NULL}, words[1]).chars
                : "");
    else if (owner != OWNER_NEUTRAL && !slab_kinds[kind].ownable)
        diagnostics_error(faults, after, "%s cannot have an owner",
                          slab_kinds[kind].word);
    free(typed);
    return slab_new(kind % SLAB_KIND_COUNT, owner);
}

static bool key_is(const Line *line, const char *key)
{
    return line->key && !strcasecmp(line->key, key);
}

static Planner read_planner(const Line *line, Diagnostics *faults)
{
    Planner planner;
    char *typed = value_words(line);
    char *refusal = planner_parse(typed, &planner);

    if (refusal)
        diagnostics_error(faults, value_position(line), "planner %s", refusal);
    free(refusal);
    free(typed);
    return planner;
}

void keeper_read_key(KeeperSetup *keeper, const Line *line, Diagnostics *faults)
{
    static const char *const answers[] = {"no", "yes", NULL};

    if (key_is(line, "gold"))
        keeper->gold = value_number(line, MOST_GOLD, keeper->gold, faults);
    else if (key_is(line, "imps"))
        keeper->imps = value_number(line, MOST_IMPS, keeper->imps, faults);
    else if (key_is(line, "bridges"))
        keeper->bridges = value_choice(line, answers, true, faults);
    else if (key_is(line, "planner"))
        keeper->planner = read_planner(line, faults);
    if (key_is(line, "planner"))
        keeper->names_planner = true;
}

/* A map with no slabs is one that could not be read. */
static void read_place(const Line *line, const Map *map, Square *at,
                       Diagnostics *faults)
{
    char *typed = value_words(line);

    if (!square_parse(typed, at))
        diagnostics_error(faults, value_position(line), "%s is x,y, not '%s'",
                          line->key, excerpt(typed).chars);
    else if (map->slabs && !map_contains(map, *at))
        diagnostics_error(faults, value_position(line),
                          "%d,%d is off the map, whose last slab is %d,%d",
                          at->x, at->y, map->width - 1, map->height - 1);
    free(typed);
}

static void read_flags(const Line *line, Flags *flags, Diagnostics *faults)
{
    static const Flags each[] = {0, FLAG_DIG, FLAG_GOLD, FLAG_BRIDGE};
    char *typed = value_words(line);
    char *place = NULL;
    NearMiss miss = {0};

    if (!flags_parse(typed, flags)) {
        Excerpt whole = excerpt(typed);
        Flags one = 0;
        miss.typed = strtok_r(typed, ", \t", &place);
        while (miss.typed && flags_parse(miss.typed, &one))
            miss.typed = strtok_r(NULL, ", \t", &place);
        for (int i = 0; miss.typed && i < COUNT_OF(each); i++)
            near_miss_offer(&miss, flags_words(each[i]));
        diagnostics_error(
            faults, value_position(line),
            "flags is none, or any of dig, gold and bridge, not '%s'%s",
            whole.chars, near_miss_advice(&miss).chars);
    }
    free(typed);
}

void order_read_key(Order *order, const Map *map, const Line *line,
                    Diagnostics *faults)
{
    if (key_is(line, "kind"))
        order->kind =
            (TaskKind)value_choice(line, task_words, TASK_GOLD, faults);
    else if (key_is(line, "keeper"))
        order->keeper = value_number(line, OWNER_COUNT - 1, 0, faults);
    else if (key_is(line, "from"))
        read_place(line, map, &order->from, faults);
    else if (key_is(line, "to"))
        read_place(line, map, &order->to, faults);
    else if (key_is(line, "flags"))
        read_flags(line, &order->flags, faults);
    else if (key_is(line, "planner"))
        order->planner = read_planner(line, faults);
    if (key_is(line, "keeper") && order->keeper == OWNER_NEUTRAL)
        diagnostics_error(faults, value_position(line),
                          "owner 5 is neutral, not a keeper");
}

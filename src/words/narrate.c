/* A turn's events in English. Each sentence is said once, and a death displaces
 * the rest. */
#include "words/narrate.h"

#include <stdio.h>

Excerpt ordinal(int number)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    int last = number / 10 % 10 == 1 || number % 10 > 3 ? 0 : number % 10;
    Excerpt word;

    snprintf(word.chars, sizeof word.chars, "%d%s", number, endings[last]);
    return word;
}

Excerpt narrate_barrier(const Event *blocked)
{
    static const char *const words[] = {[BARRIER_NONE] = "nothing",
                                        [BARRIER_EDGE] = "the edge of the room",
                                        [BARRIER_MARK] =
                                            "an arrow or orthosquare",
                                        [BARRIER_TERRAIN] = "the terrain",
                                        [BARRIER_ITEM] = "tar",
                                        [BARRIER_MONSTER] = "a monster",
                                        [BARRIER_SWORD] = "a sword"};
    Excerpt name = element_name(blocked->item), thing;

    if (blocked->barrier != BARRIER_ITEM || blocked->item == EL_TAR)
        return excerpt(words[blocked->barrier]);
    snprintf(thing.chars, sizeof thing.chars, "a%s %.40s",
             article_ending(name.chars), name.chars);
    return thing;
}

/* What a sword or a foot has done. */
static char *describe_deed(const Event *event, bool by_mimic)
{
    Excerpt who = element_name(event->who);
    const char *name = who.chars, *doer = by_mimic ? "A mimic" : "You",
               *ending = by_mimic ? "s" : "";

    switch (event->kind) {
    case EVENT_DROPPED:
        return xformat("The trapdoor drops behind %s.",
                       by_mimic ? "a mimic" : "you");
    case EVENT_SLAIN:
        return xformat("%s cut%s down a%s %s.", doer, ending,
                       article_ending(name), name);
    case EVENT_FIRED:
        return xformat("%s strike%s the orb.", doer, ending);
    case EVENT_CUT:
        return xformat("%s cut%s the tar.", doer, ending);
    case EVENT_UNCUT:
        return by_mimic ? NULL : xstrdup("Tar can be cut only on a flat edge.");
    case EVENT_DRANK:
        return xformat("You drink the %s.", name);
    default:
        return NULL;
    }
}

static char *describe(const Event *event, bool by_mimic)
{
    Excerpt who = element_name(event->who);
    const char *name = who.chars;

    switch (event->kind) {
    case EVENT_BLOCKED:
        return event->who == EL_BEETHRO ? xformat("You are blocked by %s.",
                                                  narrate_barrier(event).chars)
                                        : NULL;
    case EVENT_PLACED:
        return xformat("A %s appears.", name);
    case EVENT_GREW:
        return xstrdup("The tar grows.");
    case EVENT_SHRANK:
        return xformat("A %s is stuck, and shrinks.", name);
    case EVENT_WITHERED:
        return xformat("A %s shrinks to nothing.", name);
    case EVENT_DUG:
        return xformat("The %s at %d,%d gives way to floor.", name, event->to.x,
                       event->to.y);
    case EVENT_CRUMBLED:
        return xstrdup("The wall crumbles.");
    case EVENT_DOOR:
        return elements[event->who].class == CLASS_SOLID
                   ? xformat("A %s closes.", name)
                   : xformat("A %s opens.",
                             element_name(elements[event->who].flips_to).chars);
    case EVENT_STRANDED:
        return xformat("A %s dies with no %s round it.", name,
                       elements[elements[event->who].habitat].word);
    case EVENT_WOKE:
        return xstrdup("An eye wakes.");
    case EVENT_BORN:
        return xformat("A%s %s %s.", article_ending(name), name,
                       elements[event->who].born ? "is laid" : "is born");
    case EVENT_HATCHED:
        return xformat("A%s %s hatches.", article_ending(name), name);
    case EVENT_DEATH:
        return xformat("A%s %s kills you, from the %s.", article_ending(name),
                       name,
                       direction_name(square_toward(event->to, event->from)));
    default:
        return describe_deed(event, by_mimic);
    }
}

char *narrate_turn(const Events *events)
{
    Text story = {0};
    bool by_mimic = false;

    LIST_EACH (const Event, event, *events) {
        if ((event->kind == EVENT_ACTED || event->kind == EVENT_PLACED) &&
            elements[event->who].armed)
            by_mimic = true;
        char *sentence = describe(event, by_mimic);
        if (event->kind == EVENT_DEATH)
            text_truncate(&story, 0);
        if (sentence && !strstr(text_string(&story), sentence)) {
            text_separate(&story, " ");
            text_add(&story, sentence);
        }
        free(sentence);
    }
    return text_take(&story);
}

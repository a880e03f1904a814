#include "game/narrate.h"

#include <stdio.h>

Excerpt element_name(Element element)
{
    Excerpt name =
        excerpt(element == EL_BEETHRO       ? "Beethro"
                : element_is_arrow(element) ? "arrow"
                                            : elements[element].word);

    for (char *hyphen = name.chars; (hyphen = strchr(hyphen, '-'));)
        *hyphen = ' ';
    return name;
}

Excerpt ordinal(int number)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    int last = number / 10 % 10 == 1 || number % 10 > 3 ? 0 : number % 10;
    Excerpt word;

    snprintf(word.chars, sizeof word.chars, "%d%s", number, endings[last]);
    return word;
}

const char *narrate_barrier(Barrier barrier)
{
    static const char *const words[] = {[BARRIER_NONE] = "nothing",
                                        [BARRIER_EDGE] = "the edge of the room",
                                        [BARRIER_MARK] =
                                            "an arrow or orthosquare",
                                        [BARRIER_TERRAIN] = "the terrain",
                                        [BARRIER_ITEM] = "an item",
                                        [BARRIER_MONSTER] = "a monster",
                                        [BARRIER_SWORD] = "your sword"};
    return words[barrier];
}

static const char *article(const char *name)
{
    return strchr("aeiou", *name) ? "n" : "";
}

static char *describe(const Event *event)
{
    Excerpt who = element_name(event->who);
    const char *name = who.chars;

    switch (event->kind) {
    case EVENT_BLOCKED:
        return event->who == EL_BEETHRO
                   ? xformat("You are blocked by %s.",
                             narrate_barrier(event->barrier))
                   : NULL;
    case EVENT_DROPPED:
        return xstrdup("The trapdoor drops behind you.");
    case EVENT_SLAIN:
        return xformat("You cut down a%s %s.", article(name), name);
    case EVENT_FIRED:
        return xstrdup("You strike the orb.");
    case EVENT_CRUMBLED:
        return xstrdup("The wall crumbles.");
    case EVENT_DOOR:
        return elements[event->who].class == CLASS_SOLID
                   ? xformat("A %s closes.", name)
                   : xformat("A %s opens.",
                             element_name(elements[event->who].flips_to).chars);
    case EVENT_STRANDED:
        return xstrdup("A seep dies with no wall round it.");
    case EVENT_WOKE:
        return xstrdup("An eye wakes.");
    case EVENT_BORN:
        return xformat("A%s %s %s.", article(name), name,
                       elements[event->who].born ? "is laid" : "is born");
    case EVENT_HATCHED:
        return xformat("A%s %s hatches.", article(name), name);
    case EVENT_DEATH:
        return xformat("A%s %s kills you, from the %s.", article(name), name,
                       direction_name(square_toward(event->to, event->from)));
    default:
        return NULL;
    }
}

char *narrate_turn(const Events *events)
{
    Text story = {0};

    LIST_EACH (const Event, event, *events) {
        char *sentence = describe(event);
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

/* The panel is narrow, so each of these is a sentence or two. */
#include "words/lure_words.h"

#include "words/narrate.h"

static void say_monster(Prose *prose, Creature monster)
{
    prose_printf(prose, INK_TITLE, "%s at %d,%d",
                 element_name(monster.kind).chars, monster.x, monster.y);
}

void lure_say_coming(Prose *prose, Creature monster, int coming, int stands)
{
    prose_add(prose, INK_TITLE, "The ");
    say_monster(prose, monster);
    if (!coming)
        prose_add(prose, INK_TITLE, " cannot get to you, wherever you stand.");
    else if (coming == stands)
        prose_add(prose, INK_TITLE, " comes to you, wherever you stand.");
    else
        prose_printf(prose, INK_TITLE,
                     " comes to you if you stand on a %c. Elsewhere it stops "
                     "short.",
                     STRIKE_MARK);
}

void lure_say_key(Prose *prose, Creature monster, const Lures *lures,
                  const char *goal)
{
    if (!lures->count) {
        prose_add(prose, INK_TITLE, "As things are, no square brings the ");
        say_monster(prose, monster);
        prose_add(prose, INK_TITLE, " to where you can strike it.");
        return;
    }
    Exposure least = EXPOSED_ALWAYS;
    LIST_EACH (const Lure, lure, *lures)
        if (lure->exposure < least)
            least = lure->exposure;
    prose_add(prose, INK_TITLE, "Stand on a letter, and the ");
    say_monster(prose, monster);
    prose_printf(prose, INK_TITLE, " goes to that letter's %s%s.", goal,
                 least == EXPOSED_ALWAYS ? ", where you can walk up and hit it"
                                         : "");
}

void lure_say_one(Prose *prose, const Lure *lure, Ink ink)
{
    prose_printf(prose, ink, "%c:", lure->letter);
    if (!lure->haunt.count)
        prose_add(prose, INK_PLAIN, " other spots; look at one to see where");
    else if (lure->varies)
        prose_add(prose, INK_PLAIN, " keeps to ");
    else
        prose_add(prose, INK_PLAIN,
                  lure->haunt.count > 1 ? " paces between " : " stops at ");
    whither_say_squares(prose, INK_PLAIN, &lure->haunt,
                        lure->varies ? "or" : "and");
    if (lure->exposure == EXPOSED_AT_TIMES)
        prose_add(prose, INK_WARNING, ", in and out of reach");
    else if (lure->exposure == EXPOSED_NEVER)
        prose_add(prose, INK_DIM, ", out of reach");
    prose_add(prose, INK_PLAIN, ".");
}

void lure_say_how_to_strike(Prose *prose, bool has_strike_marks)
{
    prose_add(prose, INK_PLAIN,
              "Let it arrive, then step or swing: a sword held there only "
              "blocks it.");
    if (has_strike_marks)
        prose_printf(prose, INK_WARNING, " On a %c it can strike you.",
                     STRIKE_MARK);
}

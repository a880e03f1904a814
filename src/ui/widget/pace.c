/* How fast a replay or a dig run goes. */
#include "ui/widget/pace.h"

#include <stdio.h>

enum { USUAL_SPEED = 2 };

/* In steps a second. */
static const double speeds[] = {1.5, 3, 6, 12, 24, 60, 200, 1000};
static const double shortest_frame = 0.025;

Pace pace_new(void)
{
    return (Pace){.speed = USUAL_SPEED};
}

bool pace_act(Pace *pace, Action act)
{
    if (act == ACTION_PAUSE)
        pace->paused = !pace->paused;
    else if (act == ACTION_FASTER || act == ACTION_SLOWER)
        pace->speed = int_clamp(pace->speed + (act == ACTION_FASTER ? 1 : -1),
                                0, COUNT_OF(speeds) - 1);
    else
        return false;
    pace->next_at = 0;
    return true;
}

bool pace_is_due(Pace *pace, Screen *screen, double now)
{
    if (screen->wake_at <= now)
        screen->wake_at = 0;
    if (pace->paused)
        return false;
    /* After a pause or a dialog there is nothing to catch up on. */
    if (pace->next_at < now - 4 * shortest_frame)
        pace->next_at = now;
    if (pace->next_at > now)
        screen_wake_by(screen, now,
                       pace->next_at > now + shortest_frame
                           ? pace->next_at
                           : now + shortest_frame);
    return pace->next_at <= now;
}

void pace_spend(Pace *pace, double steps)
{
    pace->next_at += steps / speeds[pace->speed];
}

Excerpt pace_words(const Pace *pace)
{
    Excerpt words = {"paused"};

    if (!pace->paused)
        snprintf(words.chars, sizeof words.chars, "speed %d", pace->speed + 1);
    return words;
}

/* Each step says what the last one has put on the screen, and then names one
 * key. It shares a narrow panel with Look, so it is short. */
#include "words/tutorial_words.h"

static void add_request(Text *text, const Tutorial *tutorial,
                        const Keymap *keymap)
{
    Excerpt monster = element_name(tutorial->monster);
    Excerpt overlay = keymap_first(keymap, ACTION_OVERLAY);
    Excerpt back = keymap_first(keymap, ACTION_BACK);
    bool is_of_brain = tutorial->topic == TOPIC_BRAIN;

    switch (tutorial->step) {
    case STEP_LOOK:
        text_printf(text, "Where is the %s going? Press %s to look.",
                    monster.chars, keymap_first(keymap, ACTION_LOOK).chars);
        break;
    case STEP_WHAT_IF:
        text_add(text, "Its way is marked. What if you stood elsewhere? Move "
                       "the cursor on to the floor.");
        break;
    case STEP_LURE_MAP:
        text_printf(
            text, "That is one square. Press %s for all of them: the lure map.",
            overlay.chars);
        break;
    case STEP_PATHMAP:
        text_printf(text, "Press %s again to see how it knows the way.",
                    overlay.chars);
        break;
    case STEP_PUT_AWAY:
        text_printf(text, "%s Press %s to stop looking.",
                    is_of_brain ? "Each digit counts the steps to you (12 "
                                  "shows as 2), and it takes the fewest."
                                : "Let it arrive, then step or swing.",
                    back.chars);
        break;
    default:
        text_printf(text, "%s %s hides the map.",
                    is_of_brain ? "Now swing your sword to meet it."
                                : "Now lure it near, but keep a square away.",
                    back.chars);
    }
}

char *tutorial_words(const Tutorial *tutorial, const Keymap *keymap)
{
    int skipped = tutorial->topic == TOPIC_BRAIN ? 0 : 1;
    int number =
        (int)tutorial->step - (tutorial->step > STEP_PATHMAP ? skipped : 0);
    Text text = {0};

    if (!tutorial->step)
        return NULL;
    text_printf(&text, "Lesson %d/%d: ", number, STEP_WALK - skipped);
    add_request(&text, tutorial, keymap);
    return text_take(&text);
}

/* What a tutorial asks the player to do next. */
#pragma once

#include "play/tutorial.h"

/* A new string with the keys in force, or NULL if there is no tutorial. */
char *tutorial_words(const Tutorial *tutorial, const Keymap *keymap);

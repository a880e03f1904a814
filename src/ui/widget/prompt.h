/* A line to type, over the screen that asks for it. */
#pragma once

#include "ui/screen.h"

/* Returns NULL to accept the text, or else a new string that says why not. */
typedef char *PromptAccept(void *context, const char *text);
void prompt_open(App *app, const char *title, const char *advice,
                 const char *text, PromptAccept *accept, void *context);
/* For a path, in which ~/ stands for the home folder. */
void prompt_for_path(App *app, const char *title, const char *advice,
                     const char *text, PromptAccept *accept, void *context);

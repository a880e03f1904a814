/* A line to type, over the screen that asks for it. */
#ifndef CLEW_UI_PROMPT_H
#define CLEW_UI_PROMPT_H

#include "ui/screen.h"

/* Returns NULL to accept the text, or else a new string that says why not. */
typedef char *PromptAccept(void *context, const char *text);
void prompt_open(App *app, const char *title, const char *advice,
                 const char *text, PromptAccept *accept, void *context);

#endif

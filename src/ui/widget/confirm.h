/* A question with two answers, asked before something is lost for good. */
#pragma once

#include "ui/screen.h"

typedef struct {
    const char *title;
    const char *no, *yes; /* the cursor starts on the first */
    const char *note;     /* on what the second brings, or NULL */
    /* Not called if the dialog is left by Esc. */
    void (*answer)(void *context, bool yes);
    void *context;
} Confirmation;

/* Copies the words. */
void confirm_open(App *app, Confirmation question);

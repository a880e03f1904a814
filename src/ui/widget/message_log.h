/* The last few messages, to be read again. */
#pragma once
#include "ui/screen.h"

/* Keeps a screen's message, unless it is the same as the last. */
void message_log_note(const Screen *screen);
void message_log_open(App *app);

/* The keys in force on a screen, and what it is for. */
#ifndef CLEW_UI_HELP_H
#define CLEW_UI_HELP_H

#include "ui/screen.h"

void help_open(const Screen *about);

#endif

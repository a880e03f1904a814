/* The keys in force on a screen, and what it is for. */
#pragma once

#include "ui/screen.h"

void help_open(const Screen *about);

/* The screen that an Editor is. */
#pragma once

#include "ui/screen.h"

extern const ScreenType editor_screen;

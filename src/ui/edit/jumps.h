/* Taking the editor's cursor to a square, or to the next thing of a kind. */
#pragma once
#include "ui/edit/editor.h"

void jumps_open(Editor *editor);
/* To the next of the kind that was last sought, in reading order. */
void jump_again(Editor *editor);

/* Saving, reloading and recovering, with the questions that they raise. */
#pragma once

#include "ui/edit/editor.h"

void editor_save(Editor *editor);

/* Returns true if there is nothing to lose; otherwise asks. */
bool editor_may_close(Screen *screen);

void editor_offer_spare(Editor *editor);

void editor_notice_file(Editor *editor);

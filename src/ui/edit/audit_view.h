/* The editor's audit: what the room does not need, and the way round each. */
#pragma once
#include "ui/edit/editor.h"

/* Starts it or, if it has begun, lists what it has found. */
void audit_open(Editor *editor);
void audit_draw(const Editor *editor, Sheet *sheet, Pen *pen);
/* Puts the audit away. Returns whether there was one. */
bool audit_close(Editor *editor);

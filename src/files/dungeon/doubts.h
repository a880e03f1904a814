/* What a KeeperFX map's files allow, but its maker is unlikely to have meant:
 * a part that is missing or there twice, and a line that does not count. Each
 * doubt is a sentence with no full stop. */
#pragma once

#include "files/dungeon/script_syntax.h"

/* `name` is that of the script's file. */
void doubt_script(const Script *script, const char *name, Strings *doubts);
/* Of the files beside a map's .slb. */
void doubt_folder(const char *slb_path, Strings *doubts);

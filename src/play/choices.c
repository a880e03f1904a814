/* A hold is known to its saves by its path. */
#include "play/choices.h"

#include "base/disk.h"

char *hold_save_name(const Hold *hold, PlayChoices choices)
{
    return choices.campaign ? NULL : path_absolute(hold->path);
}

bool hold_has_gone(const char *name)
{
    return name && !disk_exists(name);
}

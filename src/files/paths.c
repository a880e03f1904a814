#include "files/paths.h"

#include "base/disk.h"

char *paths_shipped(const char *name)
{
    /* From the program: installed, built in build/, built among the sources. */
    static const char *const nearby[] = {"../share/clew", "..", "."};
    char *program = path_absolute("/proc/self/exe"),
         *folder = path_folder(program);
    char *found = NULL;

    for (int i = 0; i < COUNT_OF(nearby) && !found; i++) {
        char *landmark =
            xformat("%s/%s/data/keys/standard.ini", folder, nearby[i]);
        if (disk_exists(landmark))
            found = xformat("%s/%s/%s", folder, nearby[i], name);
        free(landmark);
    }
    if (!found)
        found = path_join(disk_exists(SOURCE_FOLDER "/data") ? SOURCE_FOLDER
                                                             : INSTALLED_FOLDER,
                          name);
    string_replace(&found, path_absolute(found));
    free(program);
    free(folder);
    return found;
}

static char *users_file(const char *variable, const char *usual,
                        const char *name)
{
    const char *chosen = getenv(variable), *home = getenv("HOME");

    if (chosen && chosen[0] == '/')
        return xformat("%s/clew/%s", chosen, name);
    return home && *home ? xformat("%s/%s/clew/%s", home, usual, name) : NULL;
}

char *paths_config(const char *name)
{
    return users_file("XDG_CONFIG_HOME", ".config", name);
}

char *paths_data(const char *name)
{
    return users_file("XDG_DATA_HOME", ".local/share", name);
}

char *paths_state(const char *name)
{
    return users_file("XDG_STATE_HOME", ".local/state", name);
}

/* Where clew's own files are, and the user's by the XDG rules. */
#include "config/paths.h"

#include "base/disk.h"

/* The way from where the program is installed to where its files are, which
 * still holds when the whole installation has been moved. */
static char *installed_way(void)
{
    static const char bin[] = INSTALLED_BIN "/", data[] = INSTALLED_FOLDER "/";
    Text way = {0};
    size_t shared = 0;

    for (size_t i = 0; bin[i] && bin[i] == data[i]; i++)
        shared = bin[i] == '/' ? i + 1 : shared;
    for (const char *at = bin + shared; *at; at++)
        text_add(&way, *at == '/' && at[-1] != '/' ? "../" : "");
    text_add(&way, data + shared);
    return text_take(&way);
}

char *paths_shipped(const char *name)
{
    char *program = realpath("/proc/self/exe", NULL),
         *folder = path_folder(program ? program : "/"), *way = installed_way();
    /* Installed, or in or below a build folder, where configure makes links.
     * Not every system tells a program where it is. */
    const char *const nearby[] = {program ? way : INSTALLED_FOLDER, ".", "..",
                                  "../..", INSTALLED_FOLDER};
    char *found = NULL;
    bool is_there = false;

    for (int i = 0; i < COUNT_OF(nearby) && !is_there; i++) {
        string_replace(&found, path_join(folder, nearby[i]));
        char *landmark = path_join(found, "data/keys/standard.ini");
        is_there = disk_exists(landmark);
        free(landmark);
    }
    string_replace(&found, path_join(found, name));
    string_replace(&found, path_absolute(found));
    free(program);
    free(folder);
    free(way);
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

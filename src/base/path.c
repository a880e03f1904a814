/* The names of files. Only path_absolute looks at the disk. */
#include "base/path.h"

#include "base/text.h"

#include <limits.h>
#include <unistd.h>

char *path_join(const char *folder, const char *name)
{
    if (name[0] == '/')
        return xstrdup(name);
    return xformat("%s%s%s", folder, string_has_suffix(folder, "/") ? "" : "/",
                   name);
}

const char *path_base(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_folder(const char *path)
{
    size_t length = path_base(path) - path;
    return length ? xstrndup(path, length > 1 ? length - 1 : 1) : xstrdup(".");
}

char *path_stem(const char *path)
{
    const char *base = path_base(path), *dot = strrchr(base, '.');
    return xstrndup(base,
                    dot && dot != base ? (size_t)(dot - base) : strlen(base));
}

char *path_expand(const char *typed)
{
    const char *home = getenv("HOME");
    bool starts_at_home = typed[0] == '~' && (!typed[1] || typed[1] == '/');

    if (!starts_at_home || !home || !*home)
        return xstrdup(typed);
    return xformat("%s%s", home, typed + 1);
}

char *path_absolute(const char *path)
{
    enum { MOST_LINKS = 40 };

    char *real = realpath(path, NULL), target[PATH_MAX];

    if (real)
        return real;
    real = xstrdup(path);
    for (int links = 0; links < MOST_LINKS; links++) {
        char *folder = path_folder(real), *real_folder = realpath(folder, NULL);
        ssize_t length = readlink(real, target, sizeof target - 1);
        target[length > 0 ? length : 0] = '\0';
        string_replace(&real, path_join(real_folder ? real_folder : folder,
                                        length > 0 ? target : path_base(real)));
        free(folder);
        free(real_folder);
        if (length <= 0)
            break;
    }
    return real;
}

bool path_is_within(const char *path, const char *folder)
{
    size_t length = strlen(folder);

    return !strcmp(folder, "/") || (!strncmp(path, folder, length) &&
                                    (!path[length] || path[length] == '/'));
}

char *path_from(const char *folder, const char *path)
{
    char *common = xstrdup(folder);
    Text way = {0};

    while (*common == '/' && !path_is_within(path, common)) {
        string_replace(&common, path_folder(common));
        text_add(&way, "../");
    }
    path += *common == '/' ? strlen(common) : 0;
    text_add(&way, path + strspn(path, "/"));
    if (!way.length)
        text_add(&way, ".");
    free(common);
    return way.chars;
}

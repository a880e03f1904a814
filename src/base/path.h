/* The names of files. Each `char *` that is returned is a new string. */
#pragma once

#include <stdbool.h>

char *path_join(const char *folder, const char *name);
const char *path_base(const char *path);
char *path_folder(const char *path);
/* The base name without its extension. */
char *path_stem(const char *path);
/* With the home folder in place of a leading ~ that stands alone or before /.
 */
char *path_expand(const char *typed);
/* Resolved as far as it exists, and through a link to a file that does not. */
char *path_absolute(const char *path);
/* These two take paths that start from the root, with no . or .. in them. */
bool path_is_within(const char *path, const char *folder);
/* The way from a folder to a path, by .. if need be. */
char *path_from(const char *folder, const char *path);

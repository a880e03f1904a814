/* Where clew's own files are. Each function returns a new string. */
#pragma once

/* A file that ships with clew, such as "rooms" or "data/themes". */
char *paths_shipped(const char *name);
/* The user's files, under the XDG directories. NULL if there is no home. */
char *paths_config(const char *name);
char *paths_data(const char *name);
char *paths_state(const char *name);
